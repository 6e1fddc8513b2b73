//! `bezzel check`

mod causes;
mod lists;
mod totals;

use std::fs;

use crate::common::{Run, bezzel, bezzel_with_input};
use bezzel::check::{MAX_LISTED, Verdict, conflicts};
use bezzel::{Board, Square};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

fn check(flags: &str, input: impl AsRef<[u8]>) -> Run {
    bezzel_with_input(&format!("check - {flags}"), input)
}

fn report(flags: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&check(&format!("--json {flags}"), input).out).unwrap()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().unwrap().iter()
}

fn causes(report: &Value) -> Vec<&str> {
    items(&report["likely"])
        .map(|it| it["name"].as_str().unwrap())
        .collect()
}

/// What a backtracking program prints, given its test of two queens' row and column distances.
fn program(size: i32, attacks: fn(i32, i32) -> bool) -> String {
    let mut lines: Vec<Vec<i32>> = vec![vec![]];
    for row in 0..size {
        let is_safe = |line: &[i32], new| {
            (0..)
                .zip(line)
                .all(|(r, &c)| c != new && !attacks(row - r, new - c))
        };
        let grow = |line: &Vec<i32>| {
            Vec::from_iter(
                (1..=size)
                    .filter(|&c| is_safe(line, c))
                    .map(|c| [line, &[c][..]].concat()),
            )
        };
        lines = lines.iter().flat_map(grow).collect();
    }
    lines.iter().map(|line| format!("{line:?}\n")).collect()
}

#[test]
fn every_sample_is_read_and_judged_as_expected() {
    for folder in ["tests/data/boards", "tests/data/outputs"] {
        let expected: Value =
            serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
        for (name, case) in expected.as_object().unwrap() {
            let flags: Vec<&str> = items(&case["flags"]).filter_map(Value::as_str).collect();
            let run = bezzel(&format!("check {folder}/{name} --json {}", flags.join(" ")));
            let exits = case["exit"]
                .as_array()
                .cloned()
                .unwrap_or(vec![case["exit"].clone()]);
            assert!(exits.contains(&json!(run.code)), "{name}: {run:?}");
            let report: Value = serde_json::from_str(&run.out).unwrap();
            if run.code == Some(2) {
                assert!(
                    report["error"]["text"].as_str().unwrap().contains(name),
                    "{name}"
                );
            } else if case["boards"].is_array() {
                let boards: Value = items(&report["boards"])
                    .map(|b| b["queens"].clone())
                    .collect();
                assert_eq!(boards, case["boards"], "{name}");
            }
        }
    }
}

#[test]
fn an_encoding_can_be_named() {
    let text: Vec<u8> = "·♛··\n···♛\n♛···\n··♛·\n"
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    check("--encoding utf-16be", &text).answer();
    check("--encoding klingon", &text).fails(2, "klingon");
}

#[test]
fn the_encoding_is_that_of_the_whole_file() {
    // ○ and ● in GBK, after each of two margins, so that any sample ends within a character for one of them.
    let grids = bezzel("list 10 --format grid").answer();
    for margin in ["", " "] {
        let gbk = |byte| match byte {
            b'.' => vec![0xa1, 0xf0],
            b'Q' => vec![0xa1, 0xf1],
            _ => vec![byte],
        };
        let text = grids
            .replacen('\n', &format!("{margin}\n"), 1)
            .into_bytes()
            .into_iter()
            .flat_map(gbk);
        assert_eq!(
            report("--all", Vec::from_iter(text))["reading"]["queen_marks"],
            json!(["●"])
        );
    }
}

#[test]
fn a_cancelled_check_stops() {
    let monitor = bezzel::Monitor::new();
    monitor.cancel();
    let checker = bezzel::check::Checker::new(&Default::default(), &monitor);
    for outcome in [
        checker.text(b"2 4 1 3"),
        checker.boards(vec![Board::from_columns([0]).unwrap()]),
    ] {
        assert!(matches!(outcome, Err(bezzel::Error::Stopped)));
    }
}

#[test]
fn two_readings_stop_with_the_flag_that_settles_them() {
    bezzel("check tests/data/boards/ambiguous-grid-two-marks.txt").fails(2, "--queen-mark");
    bezzel("check tests/data/boards/ambiguous-list-zero-and-n.txt").fails(2, "--base");
    check("", "1 3 0 2\n2 4 1 3\n").fails(2, "--base");
}

#[test]
fn a_verdict_names_the_queens_and_their_line_and_draws_them() {
    let run = check("", "2 4 1 3\n1 4 1 3\n");
    let expected = "\
Board 2 (line 2) is invalid: 1 4 1 3
  The queens at (1, 1) and (3, 1) share column 1.
       1  2  3  4
    1 [♛] ·  ·  ·
    2  ·  ·  ·  ♛
    3 [♛] ·  ·  ·
    4  ·  ·  ♛  ·
1 of 2 boards is invalid.
";
    assert_eq!((run.code, run.out.as_str()), (Some(1), expected));
    assert!(run.err.starts_with("Read 2 boards of 4×4 from lists"));
    assert!(
        check("--base 0", "0 3 0 2")
            .out
            .contains("(0, 0) and (2, 0) share column 0")
    );
    let attack = json!([{"queens": [[1, 1], [3, 1]], "line": "column"}]);
    assert_eq!(
        report("--base 0", "0 3 0 2")["boards"][0]["attacks"],
        attack
    );
}

#[test]
fn verdicts_agree_with_a_comparison_of_every_two_queens() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(8);
    for _ in 0..300 {
        let size = random.random_range(1..120);
        let count = random.random_range(0..2 * size);
        let square = |_| Square::new(random.random_range(0..size), random.random_range(0..size));
        let board = Board::new(size, (0..count).map(square)).unwrap();
        let queens = board.queens();
        let later = |a: Square| {
            queens
                .iter()
                .filter(move |&&b| a < b)
                .filter_map(move |&b| Some(([a, b], a.attacks(b)?)))
        };
        let all: Vec<_> = queens.iter().copied().flat_map(later).collect();
        let verdict = Verdict::of(&board);
        assert_eq!(verdict.attacking_pairs(), all.len() as u64);
        assert!(
            verdict
                .attacks
                .iter()
                .map(|a| (a.queens, a.line))
                .eq(all.iter().copied().take(MAX_LISTED))
        );
        assert_eq!(
            conflicts(&board),
            Board::new(size, all.iter().flat_map(|(two, _)| *two))
                .unwrap()
                .queens()
        );
        let empty: Vec<u32> = (0..size)
            .filter(|&row| queens.iter().all(|queen| queen.row != row))
            .collect();
        assert_eq!(verdict.empty_row_count as usize, empty.len());
        assert_eq!(verdict.empty_rows, empty[..empty.len().min(MAX_LISTED)]);
    }
}

#[test]
fn an_unfinished_board_passes_only_if_allowed_and_is_never_valid() {
    let board = ".Q..\n...Q\n....\n....\n";
    assert!(check("", board).out.contains("Rows 3, 4 have no queen."));
    assert_eq!(
        [check("", board).code, check("--partial", board).code],
        [Some(1), Some(0)]
    );
    assert_eq!(report("--partial", board)["boards"][0]["valid"], false);
}

#[test]
fn a_million_queens_on_one_diagonal_get_a_short_report() {
    let run = check(
        "",
        (1..=1_000_000)
            .map(|column| format!("{column} "))
            .collect::<String>(),
    );
    assert!(
        run.out.len() < 1000 && run.out.contains("499999500000 attacking pairs"),
        "{run:?}"
    );
}

#[test]
fn a_failed_board_is_drawn_on_its_puzzle() {
    let run = check("--block 1,1", "2 1 3 4\n");
    assert!(
        run.code == Some(1) && run.out.contains("1  ×"),
        "{}",
        run.out
    );
}

#[test]
fn what_is_past_a_limit_is_refused() {
    check("", "[".repeat(100_000)).fails(2, "nested");
    check("", [0u8, 1, 2, 3].repeat(1000)).fails(2, "binary");
    check("--size 4000000000", "(1,1)").fails(2, "limit");
    check("--all", "2 4 1 3\n1 3 5 2 4").fails(2, "one size");
    bezzel("check no-such-file").fails(2, "no-such-file");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "1 ".repeat(4096)).unwrap();
    file.as_file().set_len(257 << 20).unwrap();
    bezzel(&format!("check {}", file.path().display())).fails(2, "256 MiB");
}

#[test]
fn text_from_the_input_stays_text() {
    let text = "\x1b]0;title\x07 \"say\" </script> \\ \u{9b}\u{202e}\n2 4 1 3\n";
    assert!(
        !check("", text)
            .err
            .contains(['\x1b', '\x07', '\u{9b}', '\u{202e}'])
    );
    assert!(!check("--json", text).out.contains('<'));
    assert!(
        report("", text)["reading"]["skipped"][0]["text"]
            .as_str()
            .unwrap()
            .contains("\"say\" </script> \\")
    );
}

#[test]
fn source_code_gets_no_verdict_but_a_pointer_to_debug() {
    for syntax in ["cpp", "python", "java", "rust"] {
        for method in ["marks", "array", "bits"] {
            let source = bezzel(&format!("trace --method {method} --code={syntax}")).answer();
            check("--all --size 3", source).fails(2, "`bezzel debug FILE`");
        }
    }
    let source = "def solve(row):\n    return row\nboard = [2, 4, 1, 3]\n";
    check("", source).fails(2, "this is a program");
    let traceback = "Traceback (most recent call last):\n    for c in range(n):\n    if safe(c):";
    assert_eq!(check("", format!("2 4 1 3\n{traceback}")).code, Some(1));
    assert_eq!(
        check("", "using backtracking (N = 4)\n2 4 1 3").code,
        Some(0)
    );
}
