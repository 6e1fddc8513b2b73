//! The edits that are offered. `.ci/run learners` runs the whole search, which needs compilers.

use super::draft::Draft;
use super::edit::{Edit, Splice};
use super::edits::{self, syntax};
use super::tree::Tree;
use crate::grade::language::Language::{self, C, Cpp, Java, Python};

const PYTHON: &str = "\
count = 0
def safe(q, row, col):
    for i in range(row):
        if q[i] == col or abs(q[i] - col) == row - i:
            return False
    return True
def place(q, row, seen, found):
    global count
    if row == n:
        count += 1  # one more
        found.append(q[:])
        return
    for col in range(n):
        if safe(q, row, col):
            q[row] = col
            seen.add(col)
            place(q, row + 1, seen, found)
            seen.remove(col)
n = int(input())
board = [[0] * n for _ in range(n)]
place([0] * n, 0, set(), [])
print(count)
";

const CPP: &str = "\
int n, total, i, board[9][9], rising[32], falling[32];
bool safe(int row, int col) {
    for (int r = row - 1, c = col + 1; r >= 0 && c < n; r--, c++)
        if (board[r][c]) return false;
    return true;
}
int place(int row) {
    int sum = 0;
    if (row == n) return 1;
    for (int i = 0; i < n; i++) {
        if (safe(row, i) && !rising[row + i] && !falling[row - i + n]) {
            rising[row + i] = 1;
            falling[row - i + n] = 1;
            sum += place(row + 1);
            rising[row + i] = 0;
            falling[row - i + n] = 0;
        }
    }
    return sum;
}
int main() {
    while (scanf(\"%d\", &n) == 1) printf(\"%d\", place(0) + ((1 << n) - 1));
}
";

/// The slips of the edits that make `right` of it again, once `old` has become `new`.
fn slips(language: Language, right: &str, old: &str, new: &str) -> Vec<&'static str> {
    let wrong = right.replace(old, new);
    assert_ne!(wrong, right);
    let edits = edits::all(&Tree::parse(&wrong, language).unwrap(), None);
    let mending = edits.iter().filter(|it| it.applied(&wrong) == right);
    mending.map(|it| it.slip).collect()
}

#[test]
fn each_slip_has_an_edit_that_gives_back_the_very_text() {
    let undo = "            rising[row + i] = 0;\n            falling[row - i + n] = 0;\n";
    let scan = "c = col + 1; r >= 0 && c < n; r--, c++";
    for (language, old, new, slip) in [
        (Python, "range(row)", "range(row - 1)", "off_by_one"),
        (Python, "range(row)", "range(1, row)", "off_by_one"),
        (Python, " or ", " and ", "logic"),
        (Python, "abs(q[i] - col)", "q[i] - col", "abs"),
        (Python, "    return True", "        return True", "outside"),
        (Python, "    global count\n", "", "global"),
        (Python, "q[:]", "q", "copy"),
        (Python, "        return\n", "", "return"),
        (Python, "            seen.remove(col)\n", "", "undo"),
        (Python, "    seen.remove", "seen.remove", "inside"),
        (
            Python,
            "safe(q, row, col):\n            q",
            "safe(q, col, row):\n            q",
            "swapped",
        ),
        (
            Python,
            "[[0] * n for _ in range(n)]",
            "[[0] * n] * n",
            "rows",
        ),
        (Cpp, "r >= 0", "r > 0", "comparison"),
        (
            Cpp,
            scan,
            "c = col - 1; r >= 0 && c >= 0; r--, c--",
            "direction",
        ),
        (Cpp, "(row == n)", "(row = n)", "equals"),
        (Cpp, "int sum = 0", "int sum", "unset"),
        (Cpp, "for (int i", "for (i", "shared"),
        (Cpp, " && !falling[row - i + n]", "", "test"),
        (Cpp, "row - i + n", "row - i", "offset"),
        (Cpp, "sum += place", "place", "result"),
        (Cpp, undo, "", "undo"),
        (
            Cpp,
            "rising[32], falling[32]",
            "rising[15], falling[15]",
            "length",
        ),
    ] {
        let right = if language == Python { PYTHON } else { CPP };
        for line_end in ["\n", "\r\n"] {
            let [right, old, new] = [right, old, new].map(|it| it.replace('\n', line_end));
            assert_eq!(
                slips(language, &right, &old, &new),
                [slip],
                "{old:?} as {new:?}"
            );
        }
    }
}

#[test]
fn no_edit_changes_what_is_read_or_adds_to_what_is_printed() {
    for edit in edits::all(&Tree::parse(PYTHON, Python).unwrap(), None) {
        let text = edit.applied(PYTHON);
        let printed = text
            .split("print(")
            .nth(1)
            .and_then(|it| it.split_once(')'));
        assert!(text.contains("n = int(input())"), "{edit:?}");
        assert!(
            printed.is_some_and(|it| it.0.chars().all(char::is_alphabetic)),
            "{edit:?}"
        );
    }
}

#[test]
fn a_loop_with_an_else_can_be_edited() {
    let right = "for row in rows:\n    for q in queens:\n        if q == row:\n            break\n    else:\n        found += 1\n";
    assert_eq!(slips(Python, right, "==", "!="), ["comparison"]);
}

#[test]
fn punctuation_and_spelling_are_mended_where_the_compiler_stops() {
    let java =
        "class A {\n    void f() {\n        if (x) {\n            total++;\n        }\n    }\n}\n";
    for (language, right, old, new, line, errors) in [
        (C, CPP, "return sum;", "return sum；", 19, ""),
        (C, CPP, "int sum = 0;", "int sum = 0", 9, ""),
        (C, CPP, "(row == n)", "(row == n", 9, ""),
        (C, CPP, "return sum", "return sun", 19, "'sun' undeclared"),
        (Java, java, "        }\n", "", 6, ""),
        (Python, PYTHON, "row == n:", "row == n", 9, ""),
        (Python, PYTHON, "row == n:", "row = n:", 9, ""),
        (Python, PYTHON, "        found.", "         found.", 11, ""),
    ] {
        let wrong = right.replace(old, new);
        let edits = syntax::all(&Tree::parse(&wrong, language).unwrap(), line, errors);
        assert!(
            edits.iter().take(20).any(|it| it.applied(&wrong) == right),
            "{new}"
        );
    }
}

#[test]
fn an_edit_can_be_taken_out_from_among_others() {
    let change = |draft: &Draft, old: &str, new: &str| {
        let start = draft.text.find(old).unwrap();
        let (range, text) = (start..start + old.len(), new.into());
        let (splices, old, new) = (vec![Splice { range, text }], old.into(), new.into());
        draft.then(&Edit {
            cost: 1,
            slip: "",
            splices,
            old,
            new,
        })
    };
    let first = change(&Draft::new(CPP), "return sum;", "total++;\n    return sum;");
    let both = change(&first, "r >= 0", "r > 0");
    assert_eq!(
        both.without(0).unwrap().text,
        CPP.replace("r >= 0", "r > 0")
    );
    assert_eq!(both.without(1).unwrap().text, first.text);
    assert!(change(&first, "total++", "total--").without(0).is_none());
}

#[test]
fn a_diff_is_as_patch_reads_it() {
    let diff = |texts, context| super::finding::diff("八.c", texts, context);
    let header = "--- 八.c\n+++ 八.c\n";
    assert_eq!(
        diff(["a\r\nb\r\nc\r\n", "a\r\nx\r\nb\r\n"], 0),
        format!("{header}@@ -1,0 +2 @@\n+x\r\n@@ -3 +3,0 @@\n-c\r\n")
    );
    let no_end = "\\ No newline at end of file\n";
    assert_eq!(
        diff(["\na", "\nb"], 2),
        format!("{header}@@ -1,2 +1,2 @@\n \n-a\n{no_end}+b\n{no_end}")
    );
}
