//! `bezzel man`

use std::process::Command;

fn output(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_bezzel"))
        .args(arguments)
        .output()
        .unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_page_has_a_section_for_each_command_with_each_of_its_flags() {
    let (page, help) = (output(&["man"]).replace("\\-", "-"), output(&["-h"]));
    assert_eq!(page.matches("\n.TH BEZZEL 1").count(), 1);
    let listed = help.lines().take_while(|&line| line != "Options:");
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> = commands
        .filter(|&command| !["", "help"].contains(&command))
        .collect();
    assert_eq!(commands.len(), page.matches("\n.SH \"BEZZEL ").count());
    for command in commands {
        let heading = format!("\"BEZZEL {}\"", command.to_uppercase());
        let section = page
            .split("\n.SH ")
            .find(|section| section.starts_with(&heading))
            .expect(command);
        let help = output(&[command, "-h"]);
        let words = help.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
        for flag in words.filter(|word| {
            word.starts_with("--") && !["--help", "--quiet", "--lang"].contains(word)
        }) {
            assert!(section.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn all_help_is_in_chinese_too() {
    let is_chinese = |line: &str| line.chars().any(|c| ('一'..='鿿').contains(&c));
    let page = output(&["man", "--lang", "zh"]);
    let commands = page
        .lines()
        .filter_map(|line| line.strip_prefix(".SH \"BEZZEL ")?.strip_suffix('"'));
    let commands: Vec<String> = commands.map(str::to_lowercase).collect();
    assert_eq!(commands.len(), 18);
    for command in commands.iter().map(|it| vec![it.as_str()]).chain([vec![]]) {
        let help = output(&[&command[..], &["--help", "--lang=zh"]].concat());
        let has_prose = |line: &&str| {
            !line.contains("bezzel")
                && line
                    .split(' ')
                    .filter(|it| it.starts_with(char::is_lowercase))
                    .count()
                    > 1
        };
        assert_eq!(
            help.lines()
                .filter(has_prose)
                .find(|line| !is_chinese(line)),
            None,
            "{command:?}"
        );
        assert!(
            help.contains("用法") && !help.contains("Options") && !help.contains("default"),
            "{help}"
        );
    }
}

#[test]
fn braces_in_help_stay_as_they_are_written() {
    for arguments in [
        &["grade", "-h"][..],
        &["grade", "--help", "--lang=zh"],
        &["man"],
    ] {
        assert!(output(arguments).contains("{n} "), "{arguments:?}");
    }
}
