//! `bezzel grade`. The programs here are shell scripts; `.ci/run learners` tries those that need a compiler.
#![cfg(unix)]

mod sandbox;
mod shapes;

use std::fs;

use crate::common::{Run, bezzel, bezzel_with_input, command};
use serde_json::{Value, json};
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
    }
    folder
}

fn grade(folder: &TempDir, flags: &str, template: Option<&str>) -> Run {
    let mut command = command(&format!("grade . {flags}"));
    command.args(
        template
            .into_iter()
            .flat_map(|it| ["--run", "--no-sandbox", "--command", it]),
    );
    command
        .current_dir(folder.path())
        .env("B", env!("CARGO_BIN_EXE_bezzel"))
        .env("HERE", folder.path());
    command.output().unwrap().into()
}

/// Each row's name, verdict, smallest failure and likely mistakes.
fn rows(run: &Run) -> Vec<Value> {
    let row = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        let likely: Vec<&str> = row["likely"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].as_str().unwrap())
            .collect();
        assert_eq!(row["passed"], row["verdict"] == "passed");
        json!([
            row["name"],
            row["verdict"],
            row["smallest_failure"],
            likely.join(" ")
        ])
    };
    run.out.lines().map(row).collect()
}

/// The verdict and the smallest failure in a row.
fn outcome(row: &Value) -> String {
    format!("{} {}", row[1].as_str().unwrap(), row[2])
}

/// The row of one saved output.
fn saved(flags: &str, text: &str) -> Value {
    let run = bezzel_with_input(&format!("grade - --format jsonl {flags}"), text);
    rows(&run).remove(0)
}

fn verdict(flags: &str, text: &str) -> String {
    outcome(&saved(flags, text))
}

#[test]
fn a_folder_of_outputs_becomes_a_table() {
    let (all, half) = (
        bezzel("list 8 -f grid").answer(),
        bezzel("list 8 --limit 46").answer(),
    );
    let files = [
        ("a.txt", &*all),
        ("b/out.txt", &half),
        ("c.txt", "Segmentation fault"),
        ("d.py", "1"),
        (".DS_Store", ""),
    ];
    let run = grade(&folder(&files), "--format jsonl", None);
    let expected = [
        json!(["a.txt", "passed", null, ""]),
        json!(["b/out.txt", "wrong", 8, "left_half"]),
        json!(["c.txt", "unreadable", 8, ""]),
        json!(["d.py", "not_run", null, ""]),
    ];
    assert_eq!((run.code, rows(&run)), (Some(1), expected.into()));
    assert!(
        grade(&folder(&files[..1]), "--expect ordered --lang zh", None)
            .answer()
            .contains("通过")
    );
}

#[test]
fn a_saved_output_answers_the_sizes_in_turn() {
    let passed = "passed null";
    for format in [
        "line", "grid", "stars", "matrix", "pairs", "json", "jsonl", "squares",
    ] {
        let text: String = (1..=6)
            .map(|size| bezzel(&format!("list {size} -f {format}")).answer() + "\n")
            .collect();
        assert_eq!(
            verdict("--sizes 1..6 --expect ordered", &text),
            passed,
            "{format}"
        );
        assert_eq!(verdict("--sizes 1..7", &text), "wrong 7", "{format}");
    }
    assert_eq!(
        verdict(
            "--sizes 1..10 --expect count",
            &bezzel("count 1..10").answer()
        ),
        passed
    );
    assert_eq!(
        verdict(
            "--sizes 3..5 --expect one",
            "No solution\n2 4 1 3\n1 3 5 2 4\n"
        ),
        passed
    );
    for (text, size, cause) in [
        ("2 12 16 56 148", 5, "counter_kept"),
        ("0 4 0 0 0", 4, ""),
        ("0 0 0 0 0", 4, ""),
        ("0 2 1 10 23", 4, "count_scaled"),
        ("0 2 0 4 4", 4, ""),
        ("3 11 5 41 93", 4, "counter_from_one"),
        ("12 48 360 2160 20160", 4, ""),
        ("2 10 4 41 92", 7, ""),
        ("2\n10\n4\n40", 8, ""),
    ] {
        assert_eq!(
            saved("--sizes 4..8 --expect count", text)
                .as_array()
                .unwrap()[1..],
            [json!("wrong"), json!(size), json!(cause)],
            "{text}"
        );
    }
}

#[test]
fn answers_for_several_sizes_are_found_among_prompts_sizes_and_timings() {
    for text in [
        "2\n10\n4",
        "2 10 4",
        "4\t2\n5\t10\n6\t4",
        "N = 4: 2\nN = 5: 10\nN = 6: 4\nTime: 3 ms",
        "Q(4) = 2\nQ(5) = 10\nQ(6) = 4",
        "4 queens: 2\n5 queens: 10\n6 queens: 4",
        "Enter n: 2\nEnter n: 10\nEnter n: 4",
        "Enter n: 4\nans=2\nEnter n: 5\nans=10\nEnter n: 6\nans=4",
        "4皇后共有2种解\n用时1毫秒\n5皇后共有10种解\n6皇后共有4种解",
        "Case 1: 2\nCase 2: 10\nCase 3: 4",
    ] {
        assert_eq!(
            verdict("--expect count --sizes 4..6", text),
            "passed null",
            "{text}"
        );
        assert_eq!(
            verdict("--expect count --sizes 4..6", &text.replace("10", "11")),
            "wrong 5",
            "{text}"
        );
    }
    for text in ["Time: 92 ms", "92\n93", "92.5", "line 92, in solve"] {
        assert_eq!(verdict("--expect count", text), "unreadable 8", "{text}");
    }
    for (flags, text, expected) in [
        ("4 --expect count", "2 4 1 3\n3 1 4 2\n2\n", "passed null"),
        ("3 --expect count", "No solution", "passed null"),
        ("1..4", "1\n1\n0\n0\n2 4 1 3\n3 1 4 2\n2\n", "passed null"),
        (
            "1..4",
            "N = 1\n[0]\nTotal: 1\nN = 2\nTotal: 0\nN = 3\nTotal: 0\nN = 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\nTotal: 2",
            "passed null",
        ),
        (
            "1..4",
            "Solution 1: 1\nNo solution\nNo solution\nSolution 1: 2 4 1 3\nSolution 2: 3 1 4 2",
            "passed null",
        ),
        (
            "1..4",
            "X\nI found 1\nI found 0\nI found 6\n2 4 1 3\n3 1 4 2\nI found 2",
            "wrong 3",
        ),
        (
            "1..4",
            "Q\n\n.Q..\n...Q\nQ...\n..Q.\n",
            "other_question null",
        ),
        ("1..4", "1\n2 1\n3 2 1\n2 4 1 3\n", "wrong 2"),
        ("1..4", "0\n0\n0\n2 4 1 3\n3 1 4 2\n2\n", "wrong 1"),
    ] {
        assert_eq!(
            verdict(&format!("--sizes {flags}"), text),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_cause_must_reproduce_every_run() {
    let folder = folder(&[
        ("1 fixed, and right", "$B solve 8 --first"),
        (
            "2 fixed, and wrong",
            "$B list 8; $B list 8; echo 1 2 3 4 5 6 7 8",
        ),
        ("3 finds nothing", "echo No solution"),
        ("4 twice", "$B list $1; $B list $1"),
        (
            "5 twice, then a crash",
            "$B list $1; $B list $1; [ $1 != 8 ]",
        ),
        ("6 refuses small boards", "[ $1 -lt 4 ] || $B list $1"),
    ]);
    let rows = rows(&grade(
        &folder,
        "--sizes 1..8 --format jsonl",
        Some("sh {} {n}"),
    ));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[3])),
        ["", "", "", "twice", "", "small_boards_refused"]
    );
}

#[test]
fn a_saved_crash_or_a_wrong_total_fails_whatever_is_expected() {
    for (flags, text, verdict) in [
        (
            "--sizes 4",
            "2 4 1 3\n3 1 4 2\nSegmentation fault",
            "crashed",
        ),
        (
            "--sizes 4 --expect count",
            "2\nSegmentation fault",
            "crashed",
        ),
        (
            "--sizes 4 --expect one",
            "2 4 1 3\nI found 3 solutions",
            "wrong",
        ),
        (
            "--sizes 4 --expect one",
            "2 4 1 3\nI found 2 solutions",
            "passed",
        ),
        (
            "--sizes 3,4",
            "No solution\nTotal: 0\n2 4 1 3\n3 1 4 2\nTotal: 3",
            "wrong",
        ),
        ("--sizes 3,4", "2 4 1 3\n3 1 4 2\nTotal: 3", "wrong"),
    ] {
        assert_eq!(saved(flags, text)[1], verdict, "{text}");
    }
}

#[test]
fn each_way_to_fail_has_its_verdict_and_stops_no_other() {
    let folder = folder(&[
        ("1 right", "read n; $B list $n"),
        ("2 crash", "read n; [ $n = 5 ] && kill -SEGV $$; $B list $n"),
        ("3 loop", "while :; do sleep 1; done"),
        ("4 flood", "yes 1 2 3 4"),
        (
            "5 child",
            "sleep 1000 & echo $! > $HERE/.child; read n; $B list $n",
        ),
        ("6 status", "read n; $B list $n; echo oops >&2; exit 3"),
        (
            "7 alone",
            "[ -e seen ] || [ $(ls | wc -l) = 1 ] || exit 1; touch seen; $B list $1",
        ),
    ]);
    let run = grade(
        &folder,
        "--sizes 4..6 --time-limit 2 --format jsonl",
        Some("sh {} {n}"),
    );
    let found = Vec::from_iter(rows(&run).iter().map(outcome));
    let expected = [
        "passed null",
        "crashed 5",
        "timed_out 4",
        "too_much_output 4",
        "left_children 4",
        "crashed 4",
        "passed null",
    ];
    assert_eq!(found, expected);
    assert!(run.out.contains("exit status 3: oops"));
    let child = fs::read_to_string(folder.path().join(".child")).unwrap();
    assert!(
        fs::read(format!("/proc/{}/environ", child.trim()))
            .unwrap_or_default()
            .is_empty()
    );
}

#[test]
fn nothing_runs_unless_asked() {
    let folder = shapes::scripts(&[("script", "touch $HERE/.ran; $B list 8")]);
    assert_eq!(grade(&folder, "", None).code, Some(1));
    grade(&folder, "--command {}", None).fails(2, "--run");
    assert!(!folder.path().join(".ran").exists());
    grade(&folder, "--run --no-sandbox", None).answer();
    assert!(folder.path().join(".ran").exists());
}

#[test]
fn names_stay_text() {
    let names = [
        "$(touch $HERE.owned).sh",
        "-rf",
        "007",
        "=1+1",
        "a,\"b\"\n\x1b[2J",
        "x.`false`",
        "张 三.sh",
    ];
    let folder = folder(&names.map(|name| (name, "echo 92")));
    let run = |format| {
        grade(
            &folder,
            &format!("--expect count --format {format}"),
            Some("sh {} < /dev/null"),
        )
        .answer()
    };
    let csv = run("csv");
    let starts = [
        "\u{feff}name,passed,",
        "$(touch $HERE.owned).sh,true",
        "'-rf,",
        "'007,",
        "'=1+1,",
        r#""a,""b""\n\u{1b}[2J","#,
        "x.`false`,",
        "张 三.sh,true,passed,,,",
    ];
    assert!(
        csv.split("\r\n")
            .zip(starts)
            .all(|(row, start)| row.starts_with(start))
            && csv.lines().count() == 8,
        "{csv}"
    );
    assert!(!run("table").contains('\x1b') && !folder.path().with_extension("owned").exists());
}

#[test]
fn bad_usage_is_refused_at_once() {
    let one = folder(&[("a", "")]);
    grade(&one, "--sizes 16", None).fails(2, "1 to 15");
    grade(&one, "--sizes 0..4000000000", None).fails(2, "1000 sizes");
    grade(&one, "--sizes 4,4", None).fails(2, "each only once");
    grade(&one, "--run --task hdu-2553 --expect one", None).fails(2, "--expect");
    grade(&one, "", Some("true")).fails(2, "{}");
    grade(&one, "missing", None).fails(2, "missing");
    grade(&folder(&[]), "", None).fails(2, "no file");
}

#[test]
fn a_judge_may_ask_for_one_count_twice() {
    let files = folder(&[("a.txt", "1\n92\n10\n92\n"), ("b.txt", "1\n92\n10\n184\n")]);
    let rows = rows(&grade(
        &files,
        "--expect count --sizes 1,8,5,8 --format jsonl",
        None,
    ));
    assert_eq!([&rows[0][1], &rows[1][1]], ["passed", "wrong"]);
}

#[test]
fn a_count_for_a_puzzle_is_not_blamed_on_the_middle_column() {
    let run = bezzel("check --size 8 --block 3,3 --block 6,6 --block 6,7 --block 7,4 --count 64");
    assert!(
        run.code == Some(1) && !run.out.contains("middle"),
        "{}",
        run.out
    );
}
