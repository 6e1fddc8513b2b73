//! What `bezzel trace` prints, and what it refuses.

use std::io::{BufRead, BufReader};

use bezzel::trace::{self, Event, Language, Method};
use bezzel::{Base, Error, Monitor, Puzzle};
use serde_json::json;

use super::{TUTORIAL_METHODS, json_lines, steps};
use crate::common::{self, bezzel, command};

#[test]
fn json_lines_tell_the_same_story_as_the_library_in_either_language_and_base() {
    for method in TUTORIAL_METHODS {
        for (language, base) in [
            (Language::English, Base::One),
            (Language::Chinese, Base::Zero),
        ] {
            let (name, code, first) = (method.name(), language.code(), base.first());
            let lines = json_lines(&format!(
                "trace 5 -m {name} -f jsonl --lang {code} --base {first}"
            ));
            let all = steps(method, 5);
            assert_eq!(lines.len(), all.len());
            for (line, step) in lines.iter().zip(all) {
                assert_eq!(
                    (&line["step"], &line["event"]),
                    (&json!(step.number()), &json!(step.event().name()))
                );
                assert_eq!(
                    line["queens"],
                    json!(
                        step.columns()
                            .flatten()
                            .map(|c| c + first)
                            .collect::<Vec<_>>()
                    )
                );
                assert_eq!(
                    line["column"],
                    json!(step.event().square().map(|square| square.column + first))
                );
                let text = step.sentence(language, base);
                assert_eq!(line["text"], text);
                assert_eq!(
                    text.contains(|c: char| c.is_ascii_alphabetic()),
                    language == Language::English
                );
                if let Event::Test { attack, .. } = step.event() {
                    let queen = attack
                        .map(|attack| [attack.queen.row + first, attack.queen.column + first]);
                    assert_eq!(
                        (&line["safe"], &line["attacker"]),
                        (&json!(attack.is_none()), &json!(queen))
                    );
                }
            }
        }
    }
}

#[test]
fn skip_and_limit_cut_a_slice_from_the_stream() {
    let all = json_lines("trace 5 --method marks --json");
    assert_eq!(
        json_lines("trace 5 --method marks --json --skip 100 --limit 7"),
        all[100..107]
    );
    let run = bezzel("trace 4 --json --skip 500");
    assert!(run.err.contains("the last step is 111") && run.answer().is_empty());
}

#[test]
fn small_boards_say_plainly_whether_they_have_a_solution() {
    for (size, ending) in [
        (0, "1 solution."),
        (1, "1 solution."),
        (2, "no solution."),
        (3, "no solution."),
    ] {
        assert!(bezzel(&format!("trace {size}")).answer().contains(ending));
        assert!(
            bezzel(&format!("trace {size} --first --format svg"))
                .answer()
                .ends_with("</svg>\n")
        );
    }
    assert!(
        bezzel("trace 3 --first --lang zh-CN")
            .answer()
            .contains("无解")
    );
}

#[test]
fn what_cannot_be_served_gets_a_clear_error() {
    for (args, cause) in [
        ("33", "tracing takes N up to 32, not 33"),
        ("33 --format svg", "tracing takes N up to 32, not 33"),
        ("-1", "whole number"),
        ("99999999999", "too large"),
        ("", "<N>"),
        ("4 --lang fr", "en, zh"),
        ("4 --method dfs", "marks, array, bits, forward, mrv"),
        ("4 --limit 0", "at least 1"),
        ("4 --depth 2", "--format svg"),
        ("4 --format svg --summary", "--summary"),
        ("4 --summary --skip 3", "--skip"),
        ("4 --format svg --branch 0", "--base 0"),
        ("4 --format svg --branch 5", "off the 4×4 board"),
        ("4 --format svg --branch 2,4,1,3,1", "off the 4×4 board"),
        ("4 --format svg --branch 1,2", "(1, 1) attacks (2, 2)"),
        ("4 --format svg --branch 2,4 --depth 1", "above the branch"),
        ("4 --format svg --branch 3 --first", "before it reaches"),
    ] {
        bezzel(&format!("trace {args}")).fails(2, cause);
    }
    assert_eq!("zh-CN".parse::<Language>().unwrap(), Language::Chinese);
    assert!(
        "fr".parse::<Language>()
            .unwrap_err()
            .to_string()
            .contains("en or zh")
    );
    assert_eq!("bits".parse::<Method>().unwrap(), Method::Bits);
}

#[test]
fn an_endless_trace_streams_in_flat_memory_and_ends_quietly_with_its_pipe() {
    let mut child = command("trace 32 --quiet").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut peak_after = |count| {
        lines.nth(count).unwrap().unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status
            .split("VmHWM:")
            .nth(1)?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    };
    match (peak_after(10_000), peak_after(500_000)) {
        (Some(early), Some(late)) => assert!(late < early + 1024, "{early} kB, then {late} kB"),
        _ => eprintln!("skipped the memory check: this system has no /proc"),
    }
    drop(lines);
    let run = common::Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_cancelled_trace_gives_no_counters() {
    let (monitor, mut options, mut text) = (Monitor::new(), trace::Options::default(), Vec::new());
    options.output = trace::Output::Summary;
    monitor.cancel();
    assert!(matches!(
        trace::write(&Puzzle::new(30), &options, &mut text, &monitor),
        Err(Error::Stopped)
    ));
    assert!(text.is_empty());
}
