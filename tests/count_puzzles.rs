//! `bezzel count` with fixed queens, blocked squares and board files.

use crate::common::{bezzel, bezzel_with_input};

#[test]
fn fixed_queens_and_blocked_squares_narrow_the_count_on_every_back_end() {
    for backend in ["auto", "reference", "scalar", "portable"] {
        let count = |flags: &str| bezzel(&format!("count 8 {flags} --backend {backend}")).answer();
        assert_eq!(count("--queen 1,1"), "4\n");
        assert_eq!(count("--queen 1,4"), "18\n");
        assert_eq!(count("--base 0 --queen 0,3"), "18\n");
        assert_eq!(count("--block 1,1 --block 1,4"), "70\n");
        assert_eq!(count("--queen 1,1 --queen 2,2"), "0\n");
    }
}

#[test]
fn the_flags_apply_to_each_of_several_sizes() {
    assert_eq!(
        bezzel("count 4..6 --queen 1,2").answer(),
        "4\t1\n5\t2\n6\t1\n"
    );
}

#[test]
fn a_board_file_needs_no_size() {
    let board = ".Q...\n.....\n.....\n.....\n.....\n";
    assert_eq!(bezzel_with_input("count --board -", board).answer(), "2\n");
    assert_eq!(
        bezzel_with_input("count 5 --board - --block 2,4", board).answer(),
        "1\n"
    );
    assert!(
        bezzel_with_input("count --board - --json", board)
            .answer()
            .starts_with(r#"{"n":5,"count":"2""#)
    );
    bezzel_with_input("count 6 --board -", board).fails(2, "has 5 rows");
}

#[test]
fn a_mistake_in_any_puzzle_is_found_before_the_first_is_counted() {
    for (args, cause) in [
        ("count", "give a size N, or --board"),
        ("count 8 4 --queen 5,5", "off the 4×4 board"),
        ("count 8 --queen 0,0", "--base 0"),
        ("count 8 40 --queen 1,1", "32 free rows"),
        (
            "count 8 --block 1,1 --up-to-symmetry",
            "needs an open board",
        ),
    ] {
        bezzel(args).fails(2, cause);
    }
}
