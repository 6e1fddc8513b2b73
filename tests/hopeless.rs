//! Puzzles that every command sees through at once, and the reasons that `solve` gives.

use crate::common::bezzel;
use bezzel::solve::{self, Answer, Reason};
use bezzel::{Monitor, Puzzle, Square, Symmetry, count};
use rand::{Rng, SeedableRng};

#[test]
fn no_command_searches_a_board_whose_rows_cannot_have_a_column_each() {
    let folder = tempfile::tempdir().unwrap();
    for (name, reason) in [
        ("blocked-column-30", "every square of column"),
        ("three-rows-two-columns-24", "the 3 rows"),
    ] {
        let board = format!("--board tests/data/hard/{name}.txt");
        for flags in [
            "",
            "--backend portable",
            "--backend scalar",
            "--backend reference",
        ] {
            assert_eq!(bezzel(&format!("count {board} {flags}")).answer(), "0\n");
        }
        let forecast = bezzel(&format!("count {board} --forecast"));
        assert!(forecast.answer().contains("0: the puzzle has no solution"));
        assert_eq!(bezzel(&format!("list {board}")).answer(), "");
        for command in ["solve", "solve --first", "sample", "estimate --seed 1"] {
            bezzel(&format!("{command} {board}")).says(1, reason);
        }
    }
    let journal = folder.path().join("journal");
    let recorded = format!(
        "count --board tests/data/hard/three-rows-two-columns-24.txt --journal {}",
        journal.display()
    );
    assert_eq!(bezzel(&recorded).answer(), "0\n");
    bezzel("solve --board tests/data/hard/confined-rows-200.txt").says(1, "the 51 rows");
}

#[test]
fn a_large_part_of_a_regular_solution_is_completed() {
    assert_eq!(
        bezzel("solve --board tests/data/hard/half-filled-4002.txt")
            .answer()
            .split(' ')
            .count(),
        4002
    );
    bezzel("sample --board tests/data/hard/half-filled-4002.txt").says(2, "too tight");
    let solved =
        |puzzle: &Puzzle| match solve::solve(puzzle, &solve::Options::default(), &Monitor::new())
            .unwrap()
        {
            Answer::Solved(solution) => solution.to_board(),
            Answer::Impossible(reason) => panic!("{reason}"),
        };
    let lattice = bezzel::Board::from_columns((0..1001).map(|row| (3 * row + 17) % 1001)).unwrap();
    for board in [
        solved(&Puzzle::new(998)),
        solved(&Puzzle::new(999)).transformed(Symmetry::QuarterTurn),
        lattice,
    ] {
        let mut puzzle = Puzzle::new(board.size());
        board.queens()[300..900]
            .iter()
            .for_each(|&queen| drop(puzzle.fix(queen)));
        assert!(solved(&puzzle).is_solution());
    }
}

#[test]
fn a_small_puzzle_is_refused_in_plain_words_and_only_if_plain_backtracking_agrees() {
    bezzel("solve 4 --queen 1,1").says(
        1,
        "row 3 has only (3, 2), (3, 4): a queen on (3, 2) leaves row 4 no square",
    );
    let (mut random, mut crowded) = (rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for trial in 0..1500 {
        let mut puzzle = Puzzle::new(4 + trial % 6);
        let size = puzzle.size();
        for square in (0..size * size).map(|at| Square::new(at / size, at % size)) {
            if random.random_bool(f64::from(trial % 7) / 10.0) {
                puzzle.block(square).unwrap();
            }
        }
        let fits =
            |board: bezzel::Board| board.queens().iter().all(|&queen| !puzzle.forbids(queen));
        let expected = bezzel::list::solutions(&Puzzle::new(size))
            .unwrap()
            .map(fits)
            .filter(|&it| it)
            .count();
        assert_eq!(
            count::count(&puzzle, &count::Options::default(), &Monitor::new())
                .unwrap()
                .solutions,
            expected as u128
        );
        match solve::solve(&puzzle, &solve::Options::default(), &Monitor::new()).unwrap() {
            Answer::Solved(_) => assert!(expected > 0),
            Answer::Impossible(reason) => {
                assert!(expected == 0 && reason != Reason::Moments);
                crowded += usize::from(
                    matches!(reason, Reason::Crowded { lines, crossings, .. } if lines.count > crossings.count),
                );
            }
        }
    }
    assert!(crowded > 10);
}
