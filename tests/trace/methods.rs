//! What each method does, and what it counts.

use bezzel::trace::{Event, Method, Retreat, State, Step, Timeline, Trace};
use bezzel::{Board, Puzzle, Square, list};
use serde_json::{Value, json};

use super::{json_lines, puzzles, searches, steps};

fn solutions(method: Method, size: u32) -> impl Iterator<Item = Step> {
    steps(method, size)
        .into_iter()
        .filter(|step| step.event() == Event::Solution)
}

#[test]
fn the_marks_method_reproduces_its_tutorial() {
    let mut text = String::new();
    for (index, step) in solutions(Method::Marks, 8).enumerate() {
        text += &format!("i = {index}\n");
        for queen in step.columns().flatten() {
            text.extend(
                (0..8)
                    .map(|column| if column == queen { 'q' } else { '*' })
                    .chain(['\n']),
            );
        }
    }
    assert_eq!(text, include_str!("../data/tutorial/stars-8.txt"));
}

#[test]
fn the_array_method_reproduces_its_tutorial() {
    let line = |step: Step| {
        let State::Array(columns) = step.state() else {
            panic!("{step:?}")
        };
        columns
            .iter()
            .map(|column| (column + 1).to_string())
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    let text: String = solutions(Method::Array, 8).map(line).collect();
    assert_eq!(text, include_str!("../data/tutorial/lines-8.txt"));
}

#[test]
fn every_method_finds_the_boards_of_list_in_order() {
    for (method, size) in searches(9) {
        let found: Vec<Board> = solutions(method, size).map(|step| step.board()).collect();
        assert_eq!(
            found,
            list::solutions(&Puzzle::new(size))
                .unwrap()
                .collect::<Vec<_>>(),
            "{method:?}"
        );
    }
}

#[test]
fn the_counters_are_those_of_the_textbooks() {
    for (size, calls, tests, comparisons, dead_ends, solutions, first) in [
        (4, 17, 60, 84, 4, 2, [26, 8]),
        (8, 2057, 15_720, 46_752, 644, 92, [876, 113]),
    ] {
        for (method, tested, compared) in [("marks", 1, 0), ("array", 1, 1), ("bits", 0, 0)] {
            let args = format!("trace {size} --method {method} --summary --json");
            let expected = json!({
                "calls": calls, "placements": calls - 1, "tests": tests * tested,
                "comparisons": comparisons * compared, "dead_ends": dead_ends, "solutions": solutions,
            });
            assert_eq!(json_lines(&args), [expected]);
            let early = &json_lines(&(args + " --first"))[0];
            assert_eq!(
                [&early["tests"], &early["placements"]],
                [first[0] * tested, first[1]]
            );
        }
    }
}

#[test]
fn every_rejection_names_a_queen_that_really_attacks_and_every_safe_square_is_safe() {
    for method in [Method::Marks, Method::Array] {
        let mut rejections = 0;
        for step in steps(method, 8) {
            let Event::Test { square, attack } = step.event() else {
                continue;
            };
            let board = step.board();
            let first = board
                .queens()
                .iter()
                .find_map(|&queen| Some((queen, queen.attacks(square)?)));
            assert_eq!(attack.map(|attack| (attack.queen, attack.line)), first);
            rejections += usize::from(attack.is_some());
        }
        assert_eq!(rejections, 15_720 - 2056);
    }
}

#[test]
fn the_grid_and_the_masks_hold_exactly_the_attacked_squares() {
    for step in steps(Method::Marks, 6) {
        let State::Marks { grid, .. } = step.state() else {
            panic!("{step:?}")
        };
        for square in (0..36).map(|at| Square::new(at / 6, at % 6)) {
            let attacked = step
                .board()
                .queens()
                .iter()
                .any(|queen| queen.attacks(square).is_some());
            assert_eq!(
                grid.rows().nth(square.row as usize).unwrap()[square.column as usize],
                u8::from(attacked)
            );
        }
    }
    // The largest board uses every bit.
    for step in Trace::of(Method::Bits, &Puzzle::new(32)).unwrap().take(300) {
        for frame in step.stack() {
            let State::Bits(masks) = frame.state else {
                panic!("{step:?}")
            };
            for (column, attack) in (0..).zip(&frame.attacks) {
                let [taken, free] = [masks.columns | masks.falling | masks.rising, masks.free]
                    .map(|mask| mask >> column & 1 == 1);
                assert_eq!(taken, attack.is_some());
                assert_eq!(free, attack.is_none() && Some(column) > frame.column);
            }
        }
    }
}

#[test]
fn each_take_back_says_how_the_call_below_ended() {
    let endings: Vec<Retreat> = (steps(Method::Array, 4).into_iter())
        .filter_map(|step| {
            if let Event::TakeBack { after, .. } = step.event() {
                Some(after)
            } else {
                None
            }
        })
        .collect();
    use Retreat::{DeadEnd, Exhausted, Solution};
    assert_eq!(
        endings[..6],
        [DeadEnd, DeadEnd, Exhausted, Exhausted, Solution, Exhausted]
    );
}

#[test]
fn every_method_solves_puzzles_and_resumes_from_any_step() {
    for (method, puzzle) in puzzles() {
        let mut all = Vec::new();
        Trace::of(method, &puzzle)
            .unwrap()
            .for_each(|step| all.push(step));
        let mut found: Vec<Board> = all
            .iter()
            .filter(|it| it.event() == Event::Solution)
            .map(Step::board)
            .collect();
        assert!(method == Method::Mrv || found.is_sorted());
        found.sort();
        assert_eq!(
            found,
            list::solutions(&puzzle).unwrap().collect::<Vec<_>>(),
            "{method:?} {puzzle:?}"
        );
        assert!(all.is_sorted_by(|a, b| a.bookmark() < b.bookmark()));
        let mut timeline = Timeline::of(method, &puzzle).unwrap();
        for (index, step) in all.iter().enumerate() {
            assert_eq!(Trace::after(*step).next().as_ref(), all.get(index + 1));
            assert_eq!(step.stack().len(), step.depth() as usize + 1);
            assert_eq!(
                timeline.seek_bookmark(&step.bookmark(), u64::MAX),
                Some(*step)
            );
        }
    }
}

#[test]
fn looking_ahead_places_as_many_queens_as_the_textbooks_say() {
    for (args, expected) in [
        ("4", [16, 16]),
        ("8", [1724, 1360]),
        ("8 --first", [88, 75]),
        ("20 --first", [145_151, 145]),
    ] {
        let all = &json_lines(&format!("trace {args} --compare --json"))[0];
        for (method, placements) in ["forward", "mrv"].into_iter().zip(expected) {
            let own = &json_lines(&format!("trace {args} --method {method} --summary --json"))[0];
            assert_eq!(
                (&own["placements"], own),
                (&json!(placements), &all[method])
            );
        }
    }
    let placing = &json_lines("trace 4 --method forward --json --skip 1 --limit 1")[0];
    assert_eq!(placing["domains"], json!([[1], [3, 4], [2, 4], [2, 3]]));
    let gaps = json_lines("trace 8 --method mrv --json --first");
    assert!(
        gaps.iter()
            .any(|step| step["queens"].as_array().unwrap().contains(&Value::Null))
    );
}
