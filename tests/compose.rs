//! `bezzel puzzle`, and the hints by which it measures difficulty.

use std::collections::HashSet;

use crate::common::{bezzel, bezzel_with_input};
use bezzel::compose::{self, Collection, Difficulty, Options};
use bezzel::notation::read_puzzle;
use bezzel::solve::{Hint, Moves, hint};
use bezzel::{Base, Error, Monitor, Puzzle, Square};

fn make(size: u32, difficulty: Difficulty, limit: usize) -> Collection {
    let mut options = Options::default();
    (options.difficulty, options.limit, options.seed) = (difficulty, limit, 1848);
    let made = compose::puzzles(size, &options, &Monitor::new());
    made.unwrap().unwrap()
}

/// The squares of each free row and column that take a queen, by the rules alone.
fn open_lines(size: u32, queens: &[Square], blocked: &[Square]) -> Vec<Vec<Square>> {
    let rows = (0..size).map(|row| (0..size).map(|it| Square::new(row, it)).collect::<Vec<_>>());
    let columns = rows
        .clone()
        .map(|row| row.into_iter().map(Square::transposed).collect());
    let is_open =
        |it: &Square| !blocked.contains(it) && queens.iter().all(|q| q.attacks(*it).is_none());
    rows.chain(columns)
        .filter(|line| !line.iter().any(|it| queens.contains(it)))
        .map(|line| line.into_iter().filter(is_open).collect())
        .collect()
}

/// The number of solutions, up to 2.
fn solutions(size: u32, queens: &[Square], blocked: &[Square]) -> usize {
    let lines = open_lines(size, queens, blocked);
    let Some(line) = lines.into_iter().min_by_key(Vec::len) else {
        return 1;
    };
    line.into_iter().fold(0, |found, square| match found {
        2 => 2,
        _ => (found + solutions(size, &[queens, &[square]].concat(), blocked)).min(2),
    })
}

fn clues(puzzle: &Puzzle) -> [Vec<Square>; 2] {
    [puzzle.queens().collect(), puzzle.blocked().collect()]
}

fn each_puzzle(check: impl Fn(&Puzzle, &[Square], Difficulty)) {
    for size in [1, 4, 5, 6, 7, 8, 9, 12] {
        for difficulty in Difficulty::ALL {
            let made = make(size, difficulty, if size < 7 { 1 } else { 3 });
            let exists = match size {
                1 => difficulty == Difficulty::Easy,
                4 => difficulty != Difficulty::Medium,
                6 => difficulty == Difficulty::Hard,
                _ => true,
            };
            assert_eq!(made.difficulty == difficulty, exists, "{size}");
            assert_eq!(made.warnings.is_empty(), exists, "{size}");
            for (puzzle, solution) in &made.puzzles {
                check(puzzle, solution.queens(), made.difficulty);
            }
        }
    }
}

#[test]
fn a_puzzle_has_one_solution_and_no_clue_to_spare() {
    each_puzzle(|puzzle, answer, _| {
        let (size, [queens, blocked]) = (puzzle.size(), clues(puzzle));
        assert_eq!(solutions(size, &queens, &blocked), 1, "{puzzle:?}");
        assert!(queens.iter().all(|it| answer.contains(it)));
        assert!(blocked.iter().all(|it| !answer.contains(it)));
        for spare in queens.iter().chain(&blocked) {
            let without =
                |all: &[Square]| Vec::from_iter(all.iter().copied().filter(|it| it != spare));
            let count = solutions(size, &without(&queens), &without(&blocked));
            assert_eq!(count, 2, "{puzzle:?} without {spare}");
        }
    });
}

#[test]
fn hints_solve_a_puzzle_with_a_reason_for_each_queen_and_its_difficulty_is_theirs() {
    each_puzzle(|puzzle, answer, difficulty| {
        let ([mut queens, blocked], size) = (clues(puzzle), puzzle.size());
        let (mut moves, mut hardest) = (Moves::default(), Difficulty::Easy);
        while let Hint::Deduce(step) = hint(puzzle, &moves, &Monitor::new()).unwrap() {
            let lines = open_lines(size, &queens, &blocked);
            let fails_at_once = |square: &Square| {
                open_lines(size, &[&queens[..], &[*square]].concat(), &blocked).contains(&vec![])
            };
            let is_plain = |line: &Vec<Square>| {
                line.len() <= 4 && line.iter().filter(|it| !fails_at_once(it)).count() == 1
            };
            let expected = match lines.iter().any(|line| line.len() == 1) {
                true => Difficulty::Easy,
                false if lines.iter().any(is_plain) => Difficulty::Medium,
                false => Difficulty::Hard,
            };
            assert_eq!(step.difficulty, expected, "{puzzle:?} after {moves:?}");
            let [mut named, _] = step.squares();
            named.push(step.square);
            named.sort_unstable();
            assert!(lines.contains(&named) && answer.contains(&step.square));
            hardest = hardest.max(step.difficulty);
            moves.queens.push(step.square);
            queens.push(step.square);
        }
        assert_eq!((queens.len(), hardest), (answer.len(), difficulty));
    });
}

#[test]
fn a_hint_says_why() {
    let mut puzzle = Puzzle::new(4);
    puzzle.fix(Square::new(0, 1)).unwrap();
    let Ok(Hint::Deduce(step)) = hint(&puzzle, &Moves::default(), &Monitor::new()) else {
        panic!("no reason");
    };
    let why = step.message(Base::One).to_string();
    assert_eq!(why, "row 2 has only (2, 4) left");
}

#[test]
fn a_hint_blames_a_mark_before_a_queen_who_fits() {
    let mut puzzle = Puzzle::new(8);
    puzzle.fix(Square::new(0, 0)).unwrap();
    let blamed = |queens: &[Square], marks: &[Square]| {
        let (queens, marks) = (queens.to_vec(), marks.to_vec());
        match hint(&puzzle, &Moves { queens, marks }, &Monitor::new()) {
            Ok(Hint::TakeBack(_, moves)) => [moves.queens, moves.marks],
            other => panic!("{other:?}"),
        }
    };
    let [right, wrong, mark, harmless] =
        [(1, 4), (3, 1), (2, 7), (7, 6)].map(|(row, column)| Square::new(row, column));
    assert_eq!(blamed(&[right], &[mark, harmless]), [vec![], vec![mark]]);
    assert_eq!(blamed(&[right, wrong], &[harmless]), [vec![wrong], vec![]]);
    assert_eq!(blamed(&[right, wrong], &[mark]), [vec![wrong], vec![mark]]);
}

#[test]
fn the_grid_is_a_board_file_and_a_seed_repeats_it() {
    for size in [1, 4, 5, 8] {
        let grid = bezzel(&format!("puzzle {size} --difficulty hard --seed 1848")).answer();
        let made = make(size, Difficulty::Hard, 1);
        assert_eq!(read_puzzle(&grid, None).unwrap(), made.puzzles[0].0);
        assert_eq!(bezzel_with_input("count --board -", grid).answer(), "1\n");
    }
    let run = bezzel("puzzle 8 --limit 4");
    let seed = run.err.split(|c: char| !c.is_ascii_digit()).max().unwrap();
    assert_eq!(
        bezzel(&format!("puzzle 8 --limit 4 --seed {seed}")).out,
        run.out
    );
    assert_eq!(
        HashSet::<&str>::from_iter(run.out.trim().split("\n\n")).len(),
        4
    );
}

#[test]
fn a_worksheet_keeps_the_answers_to_their_own_page() {
    let sheet = bezzel("puzzle 8 --limit 7 --seed 1848 --format svg").answer();
    let pages: Vec<&str> = sheet.split(r#"class="page""#).skip(1).collect();
    let made = make(8, Difficulty::Medium, 7).puzzles;
    let given = |some: &[(Puzzle, _)]| some.iter().map(|it| it.0.queens().len()).sum::<usize>();
    let queens = pages.iter().map(|page| page.matches("<use ").count());
    assert!(queens.eq([given(&made[..6]), given(&made[6..]), 7 * 8]));
    assert!(pages[1].contains(">Puzzle 7<") && pages[2].contains(">Answers<"));
    assert_eq!(
        HashSet::<_>::from_iter(made.iter().map(|it| &it.1)).len(),
        7
    );
}

#[test]
fn what_cannot_be_made_is_said() {
    bezzel("puzzle 2").says(1, "no solution");
    bezzel("puzzle 3 --format svg").says(1, "no solution");
    bezzel("puzzle 0").fails(2, "from 1 to 20");
    bezzel("puzzle 21").fails(2, "from 1 to 20");
    bezzel("puzzle 8 --limit 0").fails(2, "--limit must be from 1 to 1000");
    let run = bezzel("puzzle 6 --difficulty easy --seed 1");
    assert!(run.err.contains("so the difficulty is hard"), "{run:?}");
    let run = bezzel("puzzle 4 --difficulty easy --limit 20 --seed 1");
    assert!(run.err.contains("only 8 different easy"), "{run:?}");
    assert_eq!(run.answer().matches('Q').count(), 8);

    let monitor = Monitor::new();
    monitor.cancel();
    let stopped = compose::puzzles(8, &Options::default(), &monitor);
    assert!(matches!(stopped, Err(Error::Stopped)));
}
