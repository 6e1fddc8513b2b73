//! `--lang` and `BEZZEL_LANG`, on every command.

use crate::common::{Run, bezzel_with_input, command};

/// Whether there is Chinese, and no run of three English words outside quotations.
fn is_chinese(text: &str) -> bool {
    let unquoted: String = text.split('`').step_by(2).collect();
    let words: Vec<bool> = unquoted
        .split(' ')
        .map(|word| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase()))
        .collect();
    text.chars().any(|c| ('一'..='鿿').contains(&c))
        && !words.windows(3).any(|three| three == [true; 3])
}

#[test]
fn every_command_speaks_chinese_and_keeps_its_exit_status() {
    for (args, input) in [
        ("count 33", ""),
        ("count eight", ""),
        ("count 8 --bogus", ""),
        ("count 8 --shard 3/2", ""),
        ("count --board -", "Q..\n..\n...\n"),
        ("list 3", ""),
        ("list 8 --queen 9,9", ""),
        ("solve 3", ""),
        ("solve 8 --queen 1,1 --queen 2,2", ""),
        ("check -", "2 4 1 3\n2 4 3 1\n"),
        ("check - --ordered", "3 1 4 2\n2 4 1 3\n2 4 1 3\nTotal: 3\n"),
        ("check -", "1 3 0 2\n2 4 1 3\n"),
        ("check --size 8 --count 2113", ""),
        ("check", ""),
        (
            "check - --all",
            "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n",
        ),
        ("grade - --expect count", "46"),
        ("show - --format line", "2 4 1 3\n"),
        ("show no-such-file", ""),
        ("trace 2", ""),
        ("trace 40", ""),
        ("merge no-such-file", ""),
        ("audit Cargo.toml", ""),
        ("completions tcsh", ""),
    ] {
        let [english, chinese] =
            ["en", "zh"].map(|lang| bezzel_with_input(&format!("{args} --lang {lang}"), input));
        assert!(
            is_chinese(&(chinese.out.clone() + &chinese.err)),
            "{args}: {chinese:?}"
        );
        assert!(!is_chinese(&(english.out + &english.err)), "{args}");
        assert_eq!(english.code, chinese.code, "{args}");
    }
}

#[test]
fn the_environment_sets_the_default_and_the_flag_overrides_it() {
    let said = |args| Run::from(command(args).env("BEZZEL_LANG", "zh").output().unwrap()).err;
    assert!(is_chinese(&said("count 33")));
    assert!(said("count 33 --lang en").starts_with("error: counting takes"));
}

#[test]
fn bad_input_to_check_is_an_object_in_json() {
    let run = bezzel_with_input("check - --json", "\n1 3 0 2\n2 4 1 3\n");
    let error = &serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["error"];
    assert_eq!(
        (run.code, error["kind"].as_str(), error["line"].as_u64()),
        (Some(2), Some("two_bases"), Some(2))
    );
    assert!(error["options"][0] == "base" && error["text"].as_str().unwrap().contains("--base"));
}

#[test]
fn captions_are_in_the_language_of_their_style() -> bezzel::Result<()> {
    use bezzel::notation::{Format, Style, Writer};

    for format in [Format::Board, Format::Svg] {
        let (mut text, mut style) = (Vec::new(), Style::new(format));
        style.language = bezzel::words::Language::Chinese;
        let mut writer = Writer::new(&mut text, style).numbered_after(0);
        writer.write_line(4, [1, 3, 0, 2])?;
        writer.finish()?;
        let text = String::from_utf8_lossy(&text);
        assert!(
            text.contains("第 1 个棋盘") && !text.to_lowercase().contains("board"),
            "{text}"
        );
    }
    Ok(())
}
