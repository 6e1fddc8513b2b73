//! `bezzel solve`, and the library behind it.

use std::collections::HashSet;

use crate::common::bezzel;
use bezzel::solve::{self, Answer, Options, Pick, Reason};
use bezzel::{Board, By, Diagonal, Error, Monitor, Puzzle, Square, Threads, list};

fn solve_by(puzzle: &Puzzle, pick: Pick) -> Result<Board, Reason> {
    let mut options = Options::default();
    options.pick = pick;
    match solve::solve(puzzle, &options, &Monitor::new()).unwrap() {
        Answer::Solved(solution) => Ok(solution.to_board()),
        Answer::Impossible(reason) => Err(reason),
    }
}

#[track_caller]
fn assert_completes(puzzle: &Puzzle) {
    let board = solve_by(puzzle, Pick::Any).unwrap();
    assert!(board.is_solution() && board.size() == puzzle.size());
    assert!(
        puzzle
            .queens()
            .all(|queen| board.queens().binary_search(&queen).is_ok())
    );
    assert!(!board.queens().iter().any(|&queen| puzzle.forbids(queen)));
}

/// An open board but for `rows`, whose queens may stand only in `columns`.
fn confined(size: u32, rows: &[u32], columns: &[u32]) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for &row in rows {
        for column in (0..size).filter(|column| !columns.contains(column)) {
            puzzle.block(Square::new(row, column)).unwrap();
        }
    }
    puzzle
}

#[test]
fn an_open_board_is_solved_by_formula() {
    assert_eq!(bezzel("solve 1").answer(), "1\n");
    assert_eq!(bezzel("solve 8").answer(), "2 4 6 8 3 1 7 5\n");
    assert_eq!(
        bezzel("solve 8 --by columns --base 0").answer(),
        "5 0 4 1 7 2 6 3\n"
    );
    assert_eq!(
        bezzel("solve 4 --format grid").answer(),
        ".Q..\n...Q\nQ...\n..Q.\n"
    );
    assert_eq!(bezzel("solve 0").answer(), "\n");
}

#[test]
fn a_billion_queens_start_at_once_and_a_closed_pipe_ends_them_quietly() {
    use std::io::Read;
    let (mut child, mut start) = (
        crate::common::command("solve 1000000000 -q")
            .spawn()
            .unwrap(),
        [0; 8],
    );
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let run = crate::common::Run::from(child.wait_with_output().unwrap());
    assert_eq!(
        (&start, run.code, run.err.as_str()),
        (b"2 4 6 8 ", Some(0), "")
    );
}

#[test]
fn no_solution_is_exit_1_with_the_reason() {
    for (args, reason) in [
        ("3", "3 queens cannot stand on a 3×3 board"),
        ("2 --first", "2 queens cannot stand"),
        (
            "8 --queen 1,1 --queen 4,4",
            "the queens at (1, 1) and (4, 4) attack each other along a diagonal",
        ),
        (
            "8 --queen 0,1 --queen 5,1 --base 0",
            "(0, 1) and (5, 1) attack each other along a column",
        ),
        ("8 --queen 2,1 --queen 2,7", "along a row"),
        (
            "8 --queen 2,3 --block 2,3",
            "the queen at (2, 3) is on a blocked square",
        ),
        (
            "4 --queen 1,1 --queen 2,3",
            "every square of row 3 is blocked or attacked",
        ),
        (
            "4 --block 1,2 --block 2,2 --block 3,2 --block 4,2",
            "every square of column 2",
        ),
        ("6 --queen 1,1", "no solution: "),
    ] {
        let run = bezzel(&format!("solve {args} --quiet"));
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""), "{args}");
        assert!(
            run.err.starts_with("no solution: ") && run.err.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
fn the_time_limit_is_exit_3() {
    bezzel("solve 500 --first --time-limit 0.2 -q").fails(3, "gave up after 0.2 s");
    assert_eq!(
        bezzel("solve 4 --first --time-limit 1e300").answer(),
        "2 4 1 3\n"
    );
}

#[test]
fn a_cancelled_monitor_stops_the_search_and_the_writing() {
    let (puzzle, monitor) = (Puzzle::new(8), Monitor::new());
    let Ok(Answer::Solved(solution)) = solve::solve(&puzzle, &Options::default(), &monitor) else {
        panic!()
    };
    monitor.cancel();
    assert!(matches!(
        solve::solve(&puzzle, &Options::default(), &monitor),
        Err(Error::Stopped)
    ));
    assert!(matches!(
        solution.write(Vec::new(), Default::default(), &monitor),
        Err(Error::Stopped)
    ));
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    for (args, cause) in [
        ("", "give a size N, or --board FILE"),
        ("1000000001", "up to 1000000000"),
        ("100000001 --random --seed 1", "up to 100000000"),
        ("10001 --format grid", "at most 10000 rows"),
        ("10001 --format dimacs", "at most 10000 rows"),
        ("8 --first --random", "cannot be used with"),
        ("8 --first --format dimacs", "leave out --first"),
        ("8 --time-limit -1", "seconds above 0"),
        ("8 --time-limit nan", "seconds above 0"),
        (
            "8 --queen 1,1 --up-to-symmetry",
            "--up-to-symmetry is for count and list",
        ),
    ] {
        bezzel(&format!("solve {args}")).fails(2, cause);
    }
}

#[test]
fn the_first_solution_is_the_first_that_plain_listing_reaches() {
    for size in (0..=25).filter(|size| !matches!(size, 2 | 3)) {
        let puzzle = Puzzle::new(size);
        assert_eq!(
            solve_by(&puzzle, Pick::First(By::Rows)).ok(),
            list::solutions(&puzzle).unwrap().next()
        );
    }
}

#[test]
fn the_first_solution_of_31_rows_is_the_published_one_on_any_number_of_threads() {
    // OEIS A141843.
    let line =
        "1 3 5 2 4 9 11 13 15 6 18 23 26 28 31 25 27 30 7 17 29 14 10 8 20 12 16 19 22 24 21\n";
    for args in [
        "solve 31 --first --threads 1",
        "solve 31 --first --threads 4",
        "list 31 --limit 1",
    ] {
        assert_eq!(bezzel(args).answer(), line);
    }
}

#[test]
fn the_first_solution_of_42_rows_is_found_past_a_prefix_that_only_its_band_refutes() {
    let line = "1 3 5 2 4 9 11 13 15 6 8 19 21 23 25 32 34 36 38 40 42 33 35 37 39 41 16 7 24 20 14 17 26 10 12 30 28 18 31 22 27 29\n";
    assert_eq!(bezzel("solve 42 --first").answer(), line);
}

#[test]
fn a_seed_gives_the_same_board_on_any_number_of_threads() {
    let board = bezzel("solve 5000 --random --seed 9 --threads 1").answer();
    assert_eq!(
        bezzel("solve 5000 --random --seed 9 --threads 3").answer(),
        board
    );
    assert_ne!(bezzel("solve 5000 --random --seed 10").answer(), board);
    let mut options = Options::default();
    (options.pick, options.threads) = (Pick::Random(9), Threads::ONE);
    let answer = solve::solve(&Puzzle::new(5000), &options, &Monitor::new());
    let Ok(Answer::Solved(solution)) = answer else {
        panic!()
    };
    assert!(
        solution.line(By::Rows).eq(board
            .split_whitespace()
            .map(|n| n.parse::<u32>().unwrap() - 1))
    );
}

#[test]
fn without_a_seed_the_note_gives_one_that_repeats_the_board() {
    let run = bezzel("solve 100 --random");
    let seed = run.err.split_whitespace().last().unwrap();
    assert_eq!(
        bezzel(&format!("solve 100 --seed {seed}")).answer(),
        run.out
    );
}

#[test]
fn seeds_reach_every_solution_of_a_small_board_and_differ_on_a_larger() {
    let boards = |size, seeds| -> HashSet<Board> {
        (0..seeds)
            .map(|seed| solve_by(&Puzzle::new(size), Pick::Random(seed)).unwrap())
            .collect()
    };
    assert_eq!(
        [
            boards(6, 100).len(),
            boards(8, 3000).len(),
            boards(30, 200).len()
        ],
        [4, 92, 200]
    );
}

#[test]
fn a_huge_board_is_completed_whether_nearly_empty_or_nearly_full() {
    let board = solve_by(&Puzzle::new(100_000), Pick::Random(5)).unwrap();
    let kept: [fn(u32) -> bool; 4] = [
        |r| r % 100 == 0,
        |r| r % 100 != 0,
        |r| r % 2000 != 0,
        |r| r % 10_000 != 0,
    ];
    for keep in kept {
        let mut puzzle = Puzzle::new(100_000);
        for &queen in board.queens().iter().filter(|queen| keep(queen.row)) {
            puzzle.fix(queen).unwrap();
        }
        assert_completes(&puzzle);
    }
}

#[test]
fn tight_lines_on_a_large_board_are_filled_or_refuted() {
    for size in [200, 5000] {
        let tight = confined(size, &[10, 50, 90], &[20, 21, 22]);
        assert_completes(&tight);
        assert_completes(&tight.transposed());
        let reason = solve_by(&confined(size, &[10, 50, 90], &[20, 21]), Pick::Any)
            .unwrap_err()
            .to_string();
        assert!(
            reason.starts_with("the 3 rows 11, 51, 91 each") && reason.ends_with("only 2 (21, 22)")
        );
        assert_eq!(
            solve_by(&confined(size, &[77], &[]), Pick::Any),
            Err(Reason::EmptyRow(77))
        );
    }
    assert_completes(&confined(20_000, &[10, 50, 90], &[20, 21, 22]).transposed());
    let (rows, columns): (Vec<u32>, Vec<u32>) =
        ((0..30).map(|i| 3 * i).collect(), (40..69).collect());
    let reason = solve_by(&confined(100, &rows, &columns), Pick::Any)
        .unwrap_err()
        .to_string();
    assert!(reason.starts_with("the 30 rows 1, 4, 7, …, 88 each"));
}

#[test]
fn excluding_the_long_diagonals_is_refuted_without_a_search() {
    for size in [40, 3000] {
        let mut puzzle = Puzzle::new(size);
        let (middle, band) = (i64::from(size) - 1, i64::from(size) / 5);
        for offset in -band..=band {
            puzzle
                .exclude(Diagonal::Falling(offset))
                .unwrap()
                .exclude(Diagonal::Rising(middle + offset))
                .unwrap();
        }
        assert_eq!(solve_by(&puzzle, Pick::Any), Err(Reason::Moments));
    }
}
