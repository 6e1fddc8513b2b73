//! Programs that take N in other ways, answer other questions, and print other things besides.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;
use tempfile::TempDir;

use super::{folder, grade};

/// A folder of executable shell scripts.
pub fn scripts(programs: &[(&str, &str)]) -> TempDir {
    let texts = Vec::from_iter(programs.iter().map(|it| format!("#!/bin/sh\n{}\n", it.1)));
    let files = programs
        .iter()
        .zip(&texts)
        .map(|(it, text)| (it.0, text.as_str()));
    let folder = folder(&Vec::from_iter(files));
    for (name, _) in programs {
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Holds each script to its verdict, least failing size, way in and question.
#[track_caller]
fn assert_rows(flags: &str, cases: &[(&str, &str)]) {
    let names = Vec::from_iter((0..cases.len()).map(|it| format!("{it:02}")));
    let programs = Vec::from_iter(
        names
            .iter()
            .zip(cases)
            .map(|(name, it)| (name.as_str(), it.0)),
    );
    let flags = format!("--run --no-sandbox --format jsonl --time-limit 20 {flags}");
    let run = grade(&scripts(&programs), &flags, None);
    assert_eq!(run.out.lines().count(), cases.len(), "{run:?}");
    for (line, (script, expected)) in run.out.lines().zip(cases) {
        let row: Value = serde_json::from_str(line).unwrap();
        let found =
            ["verdict", "smallest_failure", "takes", "answers"].map(|it| row[it].to_string());
        assert_eq!(
            found.join(" ").replace('"', ""),
            *expected,
            "{script}\n{}",
            row["text"]
        );
    }
}

#[test]
fn the_way_in_is_found_by_trying_for_right_and_wrong_programs() {
    assert_rows(
        "--expect any",
        &[
            ("read n; $B count $n", "passed null stdin count"),
            ("[ $1 ] || exit 2; $B list $1", "passed null argument all"),
            ("$B count ${1:-8}", "passed null argument count"),
            ("$B list 8", "passed null fixed all"),
            ("$B solve 8; read key", "passed null fixed one"),
            (
                "$B list 8 --limit 1; read key; $B list 8 --skip 1",
                "passed null fixed all",
            ),
            ("$B count 4..9", "passed null fixed count"),
            (
                "while read n; do $B count $n; done",
                "passed null until-end count",
            ),
            (
                "while read n && [ $n != 0 ]; do $B list $n; echo; done",
                "passed null until-end all",
            ),
            (
                "read t; for k in $(seq $t); do read n && echo Case $k: $($B count $n) || exit; done",
                "passed null cases count",
            ),
            (
                "read t; for k in $(seq $t); do read n; echo 0; done",
                "wrong 1 cases count",
            ),
            // Only a second size in the same run shows this one.
            (
                "s=0; while read n; do s=$((s + $($B count $n))); echo $s; done",
                "wrong 2 until-end count",
            ),
            (
                "read n; $B count $n; read choice && echo Saved; true",
                "passed null stdin count",
            ),
            // It asks for N, and takes no notice.
            (
                "echo Size?; read n; echo Found 92 solutions",
                "wrong 1 stdin count",
            ),
            // A wrong search may count 40 by chance, which is right for N = 7.
            ("echo 40", "wrong 8 fixed count"),
        ],
    );
    assert_rows(
        "--takes stdin --sizes 8,6",
        &[("$B list 8", "unreadable 6 stdin all")],
    );
}

#[test]
fn a_right_answer_to_another_question_is_not_called_wrong() {
    let first = "read n; $B list $n --limit 3; $B count $n";
    assert_rows(
        "--sizes 1..6",
        &[
            ("read n; $B count $n", "other_question null stdin count"),
            ("read n; $B solve $n 2>&1", "other_question null stdin one"),
            (first, "other_question null stdin first-three"),
        ],
    );
    assert_rows(
        "--expect any",
        &[
            (first, "passed null stdin first-three"),
            // None of these is a right answer to any question.
            ("read n; $B list $n --limit 3", "wrong 5 stdin all"),
            (
                "read n; $B list $n --limit 1; echo Total: 1",
                "wrong 2 stdin all",
            ),
            ("read n; $B list $n; echo Total: 0", "wrong 1 stdin all"),
            (
                "read n; $B list $n | tr 1 x; echo Total: $($B count $n)",
                "unreadable 4 stdin all",
            ),
            (
                "read n; c=$($B count $n); echo Total: $((n > 3 ? -c : c))",
                "wrong 4 stdin count",
            ),
            ("read n; $B count $((n - n / 9))", "wrong 9 stdin count"),
        ],
    );
}

#[test]
fn small_sizes_are_read_by_what_larger_ones_showed() {
    let foreign = "printf 'Tamaño 1-20 >>> '; read n; $B list $n -f matrix";
    assert_rows(
        "--expect any",
        &[
            (
                &format!("{foreign}; echo Hay $($B count $n) en total"),
                "passed null stdin all",
            ),
            (
                &format!(
                    "{foreign}; [ $n = 1 ] && echo Hay 2 en total || echo Hay $($B count $n) en total"
                ),
                "wrong 1 stdin all",
            ),
            (
                "read n; echo Для $n ферзей: $($B count $n), за 17 шагов",
                "passed null stdin count",
            ),
            (
                "read n; $B solve $n -f grid 2>/dev/null || echo Нет решений",
                "passed null stdin one",
            ),
            (
                "read n; [ $n -gt 3 ] && $B solve $n || echo Нет решений",
                "wrong 1 stdin one",
            ),
            (
                "read n; $B list $n -f matrix; echo 1 marks a queen",
                "passed null stdin all",
            ),
            (
                "read n; [ $n -gt 3 ] && $B list $n || echo N must be at least 4",
                "passed null stdin all",
            ),
        ],
    );
}

#[test]
fn a_line_like_an_empty_row_is_a_border_only_if_other_sizes_have_it_too() {
    let under = |line: &str| {
        format!(
            "read n; $B list $n -f grid | grep . | tr -d ' ' | tr . - | \
            awk -v n=$n '{{ print }} NR % n == 0 {{ print {line} }}'"
        )
    };
    assert_rows(
        "--sizes 4..7",
        &[
            (&under(r#""------""#), "passed null stdin all"),
            (
                &under(r#"substr("-------", 1, n)"#),
                "unreadable 4 stdin null",
            ),
        ],
    );
}

#[test]
fn a_task_is_judged_to_the_letter_and_its_input_is_shrunk() {
    let cases = |body: &str| format!("read t; for k in $(seq $t); do read b; {body}; done");
    let rank = "$B list 8 --skip $((b - 1)) --limit 1";
    assert_rows(
        "--task openjudge-2754",
        &[
            (&cases(rank), "wrong 8 cases null"),
            (
                &cases(&format!("echo \"$({rank} | tr -d ' ')  \"")),
                "passed null cases one",
            ),
        ],
    );
    // It lets a queen stand on a blocked square of the last row.
    let careless = "(head -n 7; echo ........) | $B count --board - --free-mark .";
    let (folder, pages) = (scripts(&[("a", careless)]), tempfile::tempdir().unwrap());
    let flags = format!(
        "--run --no-sandbox --task cses-1624 --feedback {}",
        pages.path().display()
    );
    assert_eq!(grade(&folder, &flags, None).code, Some(1));
    let page = fs::read_to_string(pages.path().join("a.html")).unwrap();
    let input = page
        .split("input:")
        .nth(1)
        .unwrap()
        .split("Expected")
        .next()
        .unwrap();
    assert_eq!(
        (input.matches('*').count(), input.matches('.').count()),
        (1, 63),
        "{page}"
    );
}

#[test]
fn each_student_gets_a_page_in_which_their_text_stays_text() {
    let programs = [
        (
            "<b>.sh",
            "read n; echo '# <script>alert(1)</script>'; $B list $n --limit 1; $B list $n --skip 2",
        ),
        ("a/x", "read n; $B list $n"),
        ("a_X", "read n; $B list $n"),
    ];
    let (folder, pages) = (scripts(&programs), tempfile::tempdir().unwrap());
    let [table, first] = ["table.csv", "b_.sh.html"].map(|it| pages.path().join(it));
    let flags = format!(
        "--run --no-sandbox --sizes 4..6 --lang zh --feedback {} --output {}",
        pages.path().display(),
        table.display()
    );
    let run = grade(&folder, &flags, None);
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert_eq!(fs::read_dir(pages.path()).unwrap().count(), 4);
    assert!(
        fs::read_to_string(table)
            .unwrap()
            .starts_with("\u{feff}name,passed,")
    );
    let page = fs::read_to_string(first).unwrap();
    for part in [
        "&lt;b&gt;.sh",
        "&lt;script&gt;",
        "出错的最小输入：\n    4\n",
        "它漏掉了这个解",
        "♛",
    ] {
        assert!(
            page.contains(part) && !page.contains("<script"),
            "{part}\n{page}"
        );
    }
}

#[test]
fn a_folder_of_one_program_is_one_submission_and_litter_is_none() {
    let folder = folder(&[
        ("Thumbs.db", ""),
        ("__MACOSX/._a.c", ""),
        ("ada/src/main.cpp", "#include \"board.h\"\nint main() {}"),
        ("ada/src/board.cpp", "/* int main() {} */"),
        ("ada/src/board.h", ""),
        ("ada/notes.txt", ""),
        ("ben/board.py", "size = 8"),
        ("ben/run.py", "import board"),
        ("group/a.c", "int main() {}"),
        ("group/b.c", "int main() {}"),
    ]);
    let mut command = super::command("grade . --run --no-sandbox --format jsonl");
    let run: super::Run = command
        .current_dir(folder.path())
        .env("PATH", "")
        .output()
        .unwrap()
        .into();
    // With no compiler to be found, nobody is failed for it.
    let rows = Vec::from_iter(
        super::rows(&run)
            .iter()
            .map(|it| format!("{} {}", it[0], it[1]).replace('"', "")),
    );
    assert_eq!(
        rows,
        [
            "ada not_run",
            "ben not_run",
            "group/a.c not_run",
            "group/b.c not_run"
        ]
    );
    assert!(run.err.contains("4 could not be run here"), "{run:?}");
}

#[test]
fn a_stub_of_a_compiler_is_the_teachers_problem() {
    let stubs = scripts(&[
        ("gcc", "echo install me"),
        ("python3", "echo see the Store >&2; exit 9"),
    ]);
    let folder = folder(&[("a.c", "int main() {}"), ("b.py", "print(92)")]);
    let mut command = super::command("grade . --run --no-sandbox --format jsonl");
    let run = command
        .current_dir(folder.path())
        .env("PATH", stubs.path())
        .output()
        .unwrap()
        .into();
    assert_eq!(
        Vec::from_iter(super::rows(&run).iter().map(|it| &it[1])),
        ["not_run"; 2]
    );
}
