//! Puzzles with constraints: how they are stated, and that every command agrees on them.

use crate::common::{bezzel, bezzel_with_input};
use bezzel::solve::{self, Answer, Pick};
use bezzel::{Board, By, Monitor, Puzzle, Square, Symmetry, count, list, notation};
use rand::{Rng, SeedableRng};

fn random_puzzle(seed: u64, largest: u32) -> Puzzle {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = random.random_range(1..=largest);
    let amounts = [3, size * size / 2 + 1, size]
        .map(|most| random.random_range(0..most) * random.random_range(0..2));
    let mut square = || Square::new(random.random_range(0..size), random.random_range(0..size));
    let mut puzzle = Puzzle::new(size);
    (0..amounts[0]).for_each(|_| drop(puzzle.fix(square())));
    (0..amounts[1]).for_each(|_| drop(puzzle.block(square())));
    (0..amounts[2])
        .for_each(|index| drop(puzzle.exclude(square().diagonals()[index as usize % 2])));
    puzzle
}

fn brute_force(puzzle: &Puzzle) -> Vec<Board> {
    let mut boards: Vec<Vec<Square>> = vec![Vec::new()];
    for row in 0..puzzle.size() {
        let extend = |board: &Vec<Square>| -> Vec<Vec<Square>> {
            let squares = (0..puzzle.size()).map(|column| Square::new(row, column));
            let safe = squares
                .filter(|&s| !puzzle.forbids(s) && board.iter().all(|q| q.attacks(s).is_none()));
            safe.map(|square| [&board[..], &[square]].concat())
                .collect()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    boards.retain(|board| puzzle.queens().all(|queen| board.contains(&queen)));
    boards
        .into_iter()
        .map(|queens| Board::new(puzzle.size(), queens).unwrap())
        .collect()
}

#[test]
fn count_list_and_solve_agree_with_brute_force() {
    let (monitor, mut solvable) = (Monitor::new(), 0);
    for seed in 0..800 {
        let puzzle = random_puzzle(seed, 9);
        let boards = brute_force(&puzzle);
        solvable += usize::from(!boards.is_empty());
        let counted = count::count(&puzzle, &count::Options::default(), &monitor).unwrap();
        assert_eq!(counted.solutions, boards.len() as u128, "{puzzle:?}");
        assert_eq!(
            list::solutions(&puzzle).unwrap().collect::<Vec<_>>(),
            boards,
            "{puzzle:?}"
        );
        let solved = |pick| {
            let mut options = solve::Options::default();
            options.pick = pick;
            match solve::solve(&puzzle, &options, &monitor).unwrap() {
                Answer::Solved(solution) => Some(solution.to_board()),
                Answer::Impossible(_) => None,
            }
        };
        for pick in [Pick::Any, Pick::Random(seed)] {
            assert!(
                solved(pick).map_or(boards.is_empty(), |board| boards.contains(&board)),
                "{puzzle:?}"
            );
        }
        assert_eq!(
            solved(Pick::First(By::Rows)).as_ref(),
            boards.first(),
            "{puzzle:?}"
        );
        let by_columns = boards
            .iter()
            .min_by_key(|board| board.transformed(Symmetry::Transpose));
        assert_eq!(
            solved(Pick::First(By::Columns)).as_ref(),
            by_columns,
            "{puzzle:?}"
        );
    }
    assert!((200..600).contains(&solvable), "{solvable}");
}

/// Adds every model of `clauses` that extends `values` to `models`. Index 0 is unused.
fn find_models(
    clauses: &[Vec<i32>],
    values: &mut Vec<bool>,
    variables: usize,
    models: &mut Vec<Vec<bool>>,
) {
    let is_false =
        |literal: &i32| values.get(literal.unsigned_abs() as usize) == Some(&(*literal < 0));
    if clauses.iter().any(|clause| clause.iter().all(is_false)) {
        return;
    }
    if values.len() > variables {
        return models.push(values.clone());
    }
    for value in [true, false] {
        values.push(value);
        find_models(clauses, values, variables, models);
        values.pop();
    }
}

#[test]
fn the_formula_has_one_model_for_each_solution() {
    // Six rows are the fewest that need helper variables.
    for puzzle in (0..40)
        .map(|seed| random_puzzle(seed, 5))
        .chain([Puzzle::new(6)])
    {
        let (mut text, n) = (Vec::new(), puzzle.size());
        notation::write_dimacs(&puzzle, &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let numbers = |line: &str| -> Vec<i32> {
            line.split(' ')
                .filter_map(|word| word.parse().ok())
                .collect()
        };
        let mut clauses: Vec<Vec<i32>> = text.lines().skip(1).map(numbers).collect();
        let header = clauses.remove(0);
        assert_eq!(header[1] as usize, clauses.len());
        clauses
            .iter_mut()
            .for_each(|clause| assert_eq!(clause.pop(), Some(0)));
        let mut models = Vec::new();
        find_models(&clauses, &mut vec![false], header[0] as usize, &mut models);
        let board = |model: &Vec<bool>| {
            let queens = (0..n * n).filter(|&index| model[index as usize + 1]);
            Board::new(n, queens.map(|index| Square::new(index / n, index % n))).unwrap()
        };
        assert_eq!(
            models.iter().map(board).collect::<Vec<_>>(),
            brute_force(&puzzle),
            "{puzzle:?}"
        );
    }
}

#[test]
fn the_judges_samples_come_out_right() {
    assert_eq!(
        bezzel("list 8 --queen 1,2 --by columns --limit 1").answer(),
        "3 1 7 5 8 2 4 6\n"
    );
    assert_eq!(
        bezzel("solve 8 --queen 1,2 --by columns --first").answer(),
        "3 1 7 5 8 2 4 6\n"
    );
    assert_eq!(
        bezzel("solve 8 --queen 3,3 --queen 6,4").answer(),
        "7 1 3 8 6 4 2 5\n"
    );
    assert_eq!(
        bezzel("solve 8 --queen 2,2 --queen 5,3 --base 0").answer(),
        "6 0 2 7 5 3 1 4\n"
    );
    assert_eq!(bezzel("solve 99999").answer().split(' ').count(), 99_999);
    let grid = "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........\n";
    assert_eq!(
        bezzel_with_input("list --board -", grid)
            .answer()
            .lines()
            .count(),
        65
    );
    assert_eq!(bezzel_with_input("count --board -", grid).answer(), "65\n");
}

#[test]
fn a_board_file_may_have_its_own_free_mark() {
    let luogu = "4\n**.*\n****\n****\n****\n";
    bezzel_with_input("count --board -", luogu)
        .fails(2, "line 3: a row of `*` may be all free or all blocked");
    for (flags, text) in [
        ("--free-mark .", luogu),
        ("", "....\n****\n....\n...."),
        ("", "##\n##"),
    ] {
        let run = bezzel_with_input(&format!("count --board - {flags}"), text);
        assert!(
            run.out == "0\n" && run.err.contains("wholly blocked"),
            "{run:?}"
        );
    }
    for (mark, text) in [
        ("*", luogu),
        ("1", "n = 4\n1 1 0 1\n1 1 1 1\n1 1 1 1\n1 1 1 1"),
        ("-", "Case\x201:\n--o-\n----\n----\n----"),
    ] {
        let run = bezzel_with_input(&format!("list --board - --free-mark {mark}"), text);
        assert_eq!((run.out.as_str(), run.err.as_str()), ("2 4 1 3\n", ""));
    }
    bezzel_with_input("count --board - --free-mark o", luogu).fails(2, "no square is `o`");
    bezzel_with_input("count --board - --free-mark *", "**.*\n***\n****\n****").fails(2, "line 2");
}

#[test]
fn a_board_file_is_read_however_it_is_written() {
    let mut expected = Puzzle::new(3);
    expected
        .fix(Square::new(0, 1))
        .unwrap()
        .block(Square::new(2, 0))
        .unwrap();
    for text in [
        ".Q.\n...\n*..",
        "\u{feff}.q.\r\n...\r\nX..\r\n\r\n",
        "  . Q .\r  . . .\r  # . .\r",
        "．Ｑ．\n。。。\n＊．．\n",
        "# My puzzle\n第一题\nn = 3\n.\tQ\t.\n\n.\t.\t.\nx\t.\t.\n",
        "3\n.Q.\n...\n*..\n0\n",
        "[\".Q.\",\n \"...\",\n \"*..\"]",
        ",Q,\n,,\n#,,\n",
        "- Q -\n- - -\nx - -\n",
        "3 | |Q| |\n2 | | | |\n1 |#| | |\n   a b c\n",
        "  1 2 3\n +-----+\n1|· ♛ ·|\n2|· · ·|\n3|× · ·|\n +-----+\n",
        "language Essence 1.3\n$ both\nletting n be 3\nletting init = [[0,1]]\nletting blocks = [[3,1],\n]",
        "N=3; INIT=[ [0, 1] ]; Blocks=[[3,1]];",
    ] {
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        let utf16: Vec<u8> = format!("{mark}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [text.as_bytes(), &utf16] {
            let puzzle = notation::read_puzzle(&notation::decode(bytes).unwrap(), None);
            assert_eq!(puzzle.unwrap(), expected, "{text}");
        }
    }
}

#[test]
fn a_grid_has_the_same_queens_as_a_puzzle_and_as_a_board() {
    let mut agreed = 0;
    for entry in ["boards", "outputs"]
        .iter()
        .flat_map(|it| std::fs::read_dir(format!("tests/data/{it}")).unwrap())
    {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        let Ok(reading) = notation::read(&bytes, &Default::default()) else {
            continue;
        };
        if let ([board], ["Q"]) = (
            &reading.boards[..],
            &Vec::from_iter(reading.queen_marks.iter().map(|it| &**it))[..],
        ) {
            let text = notation::decode(&bytes).unwrap();
            // Spaces cannot show where a puzzle's edges are.
            if !text.starts_with("Seven") {
                assert!(
                    notation::read_puzzle(&text, None)
                        .expect(&text)
                        .queens()
                        .eq(board.queens().iter().copied())
                );
                agreed += 1;
            }
        }
    }
    assert!(agreed >= 9, "{agreed}");
}

#[test]
fn only_the_first_diagonals_apply_if_so_asked() {
    let forbidden = |taken| -> Vec<(u32, u32)> {
        let puzzle =
            notation::read_puzzle("n =  3\nnumdiags =  2\ndiags =  [[1, 0], [4, 1]]", taken)
                .unwrap();
        (0..9)
            .map(|i| (i / 3, i % 3))
            .filter(|&(r, c)| puzzle.forbids(Square::new(r, c)))
            .collect()
    };
    assert_eq!(forbidden(Some(0)), []);
    assert_eq!(forbidden(Some(1)), [(0, 1), (1, 2)]);
    assert_eq!(forbidden(None), [(0, 1), (1, 2), (2, 2)]);
}

#[test]
fn a_bad_board_file_is_refused_with_the_place_and_the_cause() {
    for (flags, text, cause) in [
        ("", "", "standard input: the file holds no grid"),
        (
            "",
            "...\n..\n...",
            "line 2: this row of the grid has 2 squares, but the others have 3",
        ),
        (
            "",
            "..\n...\n...",
            "line 1: this row of the grid has 2 squares",
        ),
        (
            "",
            "...\n...",
            "line 1: the grid that starts here has 2 rows of 3 squares",
        ),
        (
            "",
            "..\n..\n\n..\n..",
            "line 1: the grid that starts here has 4 rows of 2 squares",
        ),
        ("", "...\n.R.\n...", "line 2: 'R' is not a square"),
        ("", "..\noops\n..", "line 2: `oops` may be"),
        ("", "4\n..\n..", "line 1: the size is given as 4"),
        ("", "\0\0\0\0", "binary data"),
        ("3", "..\n..", "the board has 2 rows, but N is 3"),
        ("--diagonals 1", "..\n..", "lists no excluded diagonals"),
        ("", "letting init = [[0,0]]", "the size is missing"),
        (
            "",
            "letting n = 4\nletting init = [[0,4]]",
            "line 2: [0,4] is off the 4×4 board (init counts from 0)",
        ),
        (
            "",
            "letting n = 4\nletting blocks = [[1,1],\n[0,1]]",
            "line 3: [0,1] is off the 4×4 board",
        ),
        (
            "",
            "letting n = 4\nletting blocks = [[1,1],",
            "line 2: expected a pair",
        ),
        (
            "",
            "letting n = 4\nletting blocks = [[1,1,1]]",
            "line 2: expected the ] that ends a pair",
        ),
        (
            "",
            "letting n = 99999999999",
            "line 1: expected a whole number",
        ),
        (
            "",
            "letting n = 4\nletting n = 5",
            "line 2: n is given twice",
        ),
        (
            "",
            "letting n = 4\nletting queens = []",
            "line 2: expected n, init",
        ),
        (
            "",
            "n = 4\nnumdiags = 2\ndiags = [[1,0]]",
            "line 2: numdiags is 2, but 1",
        ),
        (
            "",
            "n = 4\ndiags = [[7,0]]",
            "line 2: [7,0] misses the 4×4 board",
        ),
        (
            "",
            "n = 4\ndiags = [[1,2]]",
            "a direction other than 0 or 1",
        ),
        (
            "--diagonals 2",
            "n = 4\ndiags = [[1,0]]",
            "--diagonals is 2, but only 1",
        ),
    ] {
        bezzel_with_input(&format!("solve --board - {flags}"), text).fails(2, cause);
    }
    bezzel_with_input("solve --board -", vec![b'.'; 33 << 20]).fails(2, "over the limit of 32 MiB");
}

#[test]
fn bad_puzzle_flags_are_refused_by_every_command() {
    for command in ["count", "list", "solve"] {
        for (args, cause) in [
            ("8 --queen 9,1", "--queen 9,1 is off the 8×8 board"),
            ("8 --block 0,1", "use --base 0"),
            (
                "8 --block 8,1 --base 0",
                "--block 8,1 is off the 8×8 board, whose rows and columns count from 0",
            ),
            ("8 --queen 3", "such as 3,5"),
            ("8 --queen -1,2", "such as 3,5"),
            ("8 --diagonals 2", "--board"),
            ("--board no-such-file", "no-such-file: cannot read it"),
            ("8 --block 1,1 --up-to-symmetry", "--up-to-symmetry"),
        ] {
            bezzel(&format!("{command} {args}")).fails(2, cause);
        }
    }
}
