//! `estimate`, `sample`, `count --per-square` and `--symmetry`.

use crate::common::bezzel;
use bezzel::count::{self, Known};
use bezzel::{Board, Monitor, Puzzle, Square, Symmetry, Threads, Turn, list};
use serde_json::Value;

fn object(args: &str) -> Value {
    serde_json::from_str(&bezzel(&format!("{args} --json")).out).unwrap()
}

fn boards(args: &str) -> Vec<Board> {
    let board = |line: &str| {
        Board::from_columns(line.split(' ').map(|number| number.parse().unwrap())).unwrap()
    };
    bezzel(&format!("{args} --base 0"))
        .answer()
        .lines()
        .map(board)
        .collect()
}

#[test]
fn an_estimate_is_near_the_truth_and_the_same_on_any_threads() {
    // At 50, the truth is taken from ln N! − 0.944001 N + 0.940, which is good to about 0.005.
    for (size, truth) in [(27, 39.998), (50, 102.2177)] {
        let [one, three] = [1, 3].map(|threads| {
            object(&format!(
                "estimate {size} --error 0.05 --seed 7 -t {threads}"
            ))
        });
        let [ln, error] = ["ln_estimate", "ln_error"].map(|key| one[key].as_f64().unwrap());
        assert!(
            error <= 0.05 && (ln - truth).abs() < 4.0 * error && one.get("count").is_none(),
            "{one}"
        );
        assert_eq!(
            [&one["ln_estimate"], &one["ln_error"]],
            [&three["ln_estimate"], &three["ln_error"]]
        );
    }
}

#[test]
fn an_estimate_is_exact_where_a_short_search_ends() {
    let counts = [0, 1, 8, 13].map(|size| object(&format!("estimate {size}"))["count"].clone());
    assert_eq!(counts, ["1", "1", "92", "73712"]);
    let args = "estimate --board tests/data/hard/two-solutions-40.txt --time-limit 100";
    assert!(bezzel(args).answer().starts_with("exactly 2 solutions\n"));
    let exact = object(args);
    assert_eq!(
        ["ln_low", "ln_estimate", "ln_high"].map(|key| exact[key].as_f64()),
        [Some(2f64.ln()); 3]
    );
    bezzel("estimate 6 --queen 1,1").says(1, "no solution");
}

#[test]
fn an_end_that_is_not_known_is_left_open() {
    // The solver finds a solution, which no walk comes near.
    let run = bezzel("estimate --board tests/data/hard/half-filled-4002.txt --json");
    let bound: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        (run.code, &bound["ln_low"], &bound["estimate_low"]),
        (Some(3), &0.0.into(), &"1".into())
    );
    assert!(
        ["ln_estimate", "ln_high", "estimate_high", "count"]
            .iter()
            .all(|&key| bound[key].is_null())
    );
}

#[test]
fn a_large_puzzle_with_few_solutions_is_sampled_exactly() {
    let puzzle = "--board tests/data/hard/two-solutions-40.txt";
    assert!(
        !bezzel(&format!("sample {puzzle}"))
            .err
            .contains("approximately")
    );
    let (drawn, listed) = (
        boards(&format!("sample {puzzle} --limit 400 --seed 1")),
        boards(&format!("list {puzzle}")),
    );
    let hits = [0, 1].map(|place| {
        drawn
            .iter()
            .filter(|&board| *board == listed[place])
            .count()
    });
    assert!(
        hits[0] + hits[1] == 400 && (160..240).contains(&hits[0]),
        "{hits:?}"
    );
}

#[test]
fn an_estimate_that_has_nothing_says_so() {
    let proved = bezzel("estimate 3");
    proved.says(1, "no solution");
    assert!(!proved.err.contains("--seed") && bezzel("estimate 3 8").err.contains("--seed"));
    bezzel("estimate --board tests/data/hard/confined-rows-200.txt --seed 1").says(1, "51 rows");
    bezzel("estimate 10000 --time-limit 0.1 --seed 1").says(3, "--time-limit");
    assert_eq!(
        object("estimate 10000 --time-limit 0.1")["ln_estimate"],
        Value::Null
    );
    let late = bezzel("estimate 27 --error 0.00001 --time-limit 1");
    assert!(late.code == Some(3) && late.out.starts_with("about 2."));
}

#[test]
fn exact_samples_come_from_the_whole_list_whatever_the_threads_or_their_number() {
    let drawn = boards("sample 16 --limit 300 --seed 2 -t 1");
    assert_eq!(boards("sample 16 --limit 3 --seed 2 -t 3"), drawn[..3]);
    let left = drawn
        .iter()
        .filter(|board| board.queens()[0].column < 8)
        .count();
    assert!(
        drawn.iter().all(Board::is_solution) && (120..180).contains(&left) && !drawn.is_sorted()
    );
    let mut drawn = boards("sample 8 --block 2,2 --queen 0,3 --limit 2000 --seed 1");
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn, boards("list 8 --block 2,2 --queen 0,3"));
    assert_eq!(bezzel("sample 1 --limit 2 --seed 1").answer(), "1\n1\n");
}

#[test]
fn larger_samples_keep_to_their_puzzle_and_say_that_they_are_approximate() {
    let args = "sample 40 --queen 1,1 --block 2,3 --limit 20 --seed 1";
    assert!(
        bezzel(args).err.contains("approximately")
            && !bezzel("sample 12").err.contains("approximately")
    );
    let fits = |board: &Board| board.queens()[1].column == 1 && board.queens()[2].column != 3;
    assert!(
        boards(args)
            .iter()
            .all(|board| board.is_solution() && fits(board))
    );
}

#[test]
fn the_first_row_of_the_counts_is_the_published_one() {
    for line in include_str!("data/first-row.tsv").lines().skip(1) {
        let (size, counts) = line.split_once('\t').unwrap();
        let answer = bezzel(&format!("count {size} --per-square")).answer();
        assert_eq!(answer.lines().next().unwrap().replace('\t', " "), counts);
    }
    assert_eq!(object("count 4 --per-square")["per_square"][1][3], "1");
    assert_eq!(
        bezzel("count 8 --per-square -f svg")
            .answer()
            .matches("<title>18</title>")
            .count(),
        8
    );
}

#[test]
fn each_square_of_a_puzzle_has_the_listed_solutions_that_use_it() {
    // The direct search takes the first two, and the colour split the rest.
    for (size, fixed, blocked) in [
        (9, vec![(4, 4)], vec![(0, 1), (8, 7)]),
        (9, vec![], vec![(2, 2)]),
        (13, vec![(0, 1)], vec![(5, 5)]),
        (12, vec![], vec![(3, 8)]),
        (12, vec![], vec![]),
        (13, vec![], vec![]),
    ] {
        let mut puzzle = Puzzle::new(size as u32);
        fixed
            .into_iter()
            .for_each(|(row, column)| drop(puzzle.fix(Square::new(row, column))));
        blocked
            .into_iter()
            .for_each(|(row, column)| drop(puzzle.block(Square::new(row, column))));
        let mut expected = vec![vec![0; size]; size];
        for board in list::solutions(&puzzle).unwrap() {
            board
                .queens()
                .iter()
                .for_each(|queen| expected[queen.row as usize][queen.column as usize] += 1);
        }
        assert_eq!(
            count::per_square(&puzzle, &count::Options::default(), &Monitor::new())
                .unwrap()
                .rows,
            expected
        );
    }
}

#[test]
fn symmetric_solutions_are_counted_as_published_and_listed_in_order() {
    for size in 1..=17 {
        let known = Known::for_size(size);
        for (name, turn, symmetry, published) in [
            ("half-turn", Turn::Half, Symmetry::HalfTurn, known.half_turn),
            (
                "quarter-turn",
                Turn::Quarter,
                Symmetry::QuarterTurn,
                known.quarter_turn,
            ),
        ] {
            let counted =
                count::symmetric(&Puzzle::new(size), turn, Threads::ONE, &Monitor::new()).unwrap();
            let listed = boards(&format!("list {size} --symmetry {name}"));
            assert_eq!(
                [Some(counted.solutions), Some(listed.len() as u128)],
                [published; 2]
            );
            assert!(listed.is_sorted_by(|a, b| a < b));
            assert!(
                listed
                    .iter()
                    .all(|board| board.is_solution() && board.transformed(symmetry) == *board)
            );
        }
    }
    assert_eq!(
        boards("list 12 --symmetry half-turn --skip 3 --limit 2"),
        boards("list 12 --symmetry half-turn")[3..5]
    );
    assert_eq!(bezzel("count 12 --symmetry quarter-turn").answer(), "8\n");
}

#[test]
fn what_cannot_be_served_is_refused_with_its_limit() {
    for (args, cause) in [
        ("count 100", "estimate"),
        ("estimate 10001", "up to 10000"),
        ("estimate 8 --error 0", "above 0"),
        ("sample 10001", "up to 10000"),
        ("sample 8 --limit 5000 -f svg", "1000"),
        ("count 4..6 --per-square", "one size"),
        ("count 8 --symmetry half-turn --queen 1,1", "open board"),
        ("list 33 --symmetry half-turn", "at most 32"),
        (
            "list 8 --symmetry half-turn --up-to-symmetry",
            "--up-to-symmetry",
        ),
    ] {
        bezzel(args).fails(2, cause);
    }
}
