//! `bezzel show`
#![cfg(feature = "cli")]

mod common;

use common::{Run, bezzel, bezzel_with_input};

fn show(flags: &str, input: impl AsRef<[u8]>) -> Run {
    bezzel_with_input(&format!("show - {flags}"), input)
}

#[test]
fn a_board_is_drawn_with_its_conflicts_marked() {
    let run = show("", "1 3 2");
    assert!(run.err.starts_with("Read 1 board of 3×3"));
    assert_eq!(run.answer(), "   1  2  3\n1  ♛  ·  ·\n2  ·  · [♛]\n3  · [♛] ·\n");
}

#[test]
fn every_format_converts_to_every_other() {
    let formats =
        ["line", "board", "grid", "stars", "matrix", "json", "jsonl", "pairs", "squares", "fen", "svg"];
    let lists = formats.map(|format| bezzel(&format!("list 6 --format {format}")).answer());
    for from in &lists[..10] {
        for (format, to) in formats.iter().zip(&lists) {
            assert_eq!(&show(&format!("--format {format}"), from).answer(), to);
        }
    }
}

#[test]
fn the_conventions_of_the_output_can_differ_from_those_of_the_input() {
    assert_eq!(show("-f line", "0 2 4 1 3").answer(), "1 3 5 2 4\n");
    assert_eq!(show("-f line --base 0", "0 2 4 1 3").answer(), "0 2 4 1 3\n");
    assert_eq!(show("-f line --to-base 0 --to-by columns", "1 3 5 2 4").answer(), "0 3 1 4 2\n");
}

#[test]
fn a_long_list_is_cut_to_fit_a_sheet() {
    let list = bezzel("list 11").answer();
    show("-f svg", &list).fails(2, "--limit");
    let sheet = show("-f svg --skip 10 --limit 2", &list).answer();
    assert_eq!(sheet.matches("<use ").count(), 22);
    assert!(sheet.contains(">Board 12<"));
}

#[test]
fn no_text_of_the_input_reaches_a_picture() {
    let picture = show("-f svg", "<script>alert</script>\n2 4 1 3\n").answer();
    assert_eq!(picture, show("-f svg", "2 4 1 3").answer());
}

#[test]
fn what_cannot_be_shown_is_refused_with_the_reason() {
    show("", "").fails(2, "no board");
    show("-f line", "QQ..\n....\n...Q\n..Q.").fails(2, "--format grid");
    show("--size 10001 --partial", "(1,1)").fails(2, "10000 rows");
}
