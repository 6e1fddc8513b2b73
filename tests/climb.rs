//! Local search, and `bezzel climb`.

use crate::common::bezzel;
use bezzel::climb::{Climb, Event, Method, Options, Stuck};
use serde_json::{Value, json};

fn pairs(queens: &[u32]) -> u64 {
    let attack = |a: usize, b: usize| [0, (a - b) as u32].contains(&queens[a].abs_diff(queens[b]));
    (0..queens.len())
        .map(|a| (0..a).filter(|&b| attack(a, b)).count() as u64)
        .sum()
}

fn object(args: &str) -> Value {
    serde_json::from_str(
        bezzel(&format!("climb {args} --json"))
            .out
            .lines()
            .last()
            .unwrap(),
    )
    .unwrap()
}

#[test]
fn every_step_of_every_method_tells_the_truth() {
    for (&method, seed) in Method::EVERY
        .iter()
        .flat_map(|method| (0..60).map(move |seed| (method, seed)))
    {
        let mut options = Options::default();
        (
            options.method,
            options.seed,
            options.restarts,
            options.steps,
        ) = (method, seed, seed as u32 % 3, Some(25));
        options.sideways = if method == Method::Hill {
            seed as u32 % 4
        } else {
            0
        };
        let mut climb = Climb::new(seed as u32 % 10, &options).unwrap();
        let (mut before, mut last) = (climb.position().clone(), Event::Start);
        while let Some(step) = climb.next() {
            let now = climb.position();
            assert_eq!(step.h, pairs(now.queens()));
            for (row, cells) in now.table().iter().enumerate() {
                for (column, &cell) in (0..).zip(cells) {
                    let mut moved = now.queens().to_vec();
                    moved[row] = column;
                    assert_eq!(cell, (moved != now.queens()).then(|| pairs(&moved)));
                }
            }
            let table = before.table();
            let best = table.iter().flatten().flatten().min().copied();
            match &step.event {
                Event::Move { .. } if method == Method::Hill => {
                    assert!(Some(step.h) == best && step.h <= before.h())
                }
                Event::Move { from, .. } if method == Method::MinConflicts => {
                    assert!(before.attackers(*from) > 0);
                    assert!(
                        table[from.row as usize]
                            .iter()
                            .flatten()
                            .all(|&other| step.h <= other)
                    );
                }
                Event::Generation(birth) => {
                    let cut = birth.cut as usize;
                    let mut child = [&birth.parents[0][..cut], &birth.parents[1][cut..]].concat();
                    birth
                        .mutation
                        .inspect(|square| child[square.row as usize] = square.column);
                    assert_eq!(child, now.queens());
                }
                Event::Refusal { .. } => assert_eq!(*now, before),
                Event::Stuck(Stuck::LocalMinimum) => assert!(best > Some(step.h)),
                Event::Stuck(Stuck::Plateau(_)) => assert_eq!(best, Some(step.h)),
                _ => {}
            }
            (before, last) = (now.clone(), step.event);
        }
        assert!(matches!(last, Event::Solved | Event::Stuck(_)));
        assert_eq!(last == Event::Solved, before.board().is_solution());
    }
}

#[test]
fn the_table_is_that_of_the_textbooks_figure() {
    // Russell and Norvig's board with h = 17, turned so that each row has one queen. Eight moves give 12.
    let start = object("--start 5,6,7,4,5,6,7,6 --steps 0");
    let cells: Vec<u64> = (0..64)
        .filter_map(|at| start["table"][at / 8][at % 8].as_u64())
        .collect();
    assert_eq!((&start["h"], cells.iter().min()), (&json!(17), Some(&12)));
    assert_eq!(cells.iter().filter(|&&h| h == 12).count(), 8);
}

#[test]
fn many_runs_give_the_textbooks_figures() {
    for (flags, expected, slack) in [
        ("", [0.14, 4.0, 3.0], [0.015, 0.2, 0.2]),
        ("--sideways 100", [0.94, 20.0, 63.0], [0.02, 2.0, 6.0]),
    ] {
        let runs = object(&format!("8 --runs 10000 --seed 1 {flags}"));
        assert!(runs.as_object().unwrap().keys().eq([
            "runs",
            "solved",
            "mean_steps_solved",
            "mean_steps_stuck"
        ]));
        let [solved, short, long] = ["solved", "mean_steps_solved", "mean_steps_stuck"]
            .map(|key| runs[key].as_f64().unwrap());
        let found = [solved / 10_000.0, short, long];
        assert!(
            (0..3).all(|it| (found[it] - expected[it]).abs() <= slack[it]),
            "{found:?}"
        );
    }
    assert_eq!(
        object("8 --runs 50 --seed 1 --restarts 200")["mean_steps_stuck"],
        Value::Null
    );
}

#[test]
fn a_solution_is_the_last_line_and_a_stuck_board_never_is() {
    for args in [
        "8 --restarts 99",
        "100000 -m min-conflicts",
        "8 -m anneal --restarts 9",
        "6 -m genetic --restarts 99",
    ] {
        let text = bezzel(&format!("climb {args} --seed 3 --base 0")).answer();
        let columns = text
            .lines()
            .last()
            .unwrap()
            .split(' ')
            .map(|number| number.parse().unwrap());
        assert!(bezzel::Board::from_columns(columns).unwrap().is_solution());
        assert!(text == bezzel(&format!("climb {args} --seed 3 --base 0")).answer());
    }
    for method in Method::EVERY {
        let run = bezzel(&format!(
            "climb 3 --method {} --seed 1 --summary",
            method.name()
        ));
        assert!(
            run.code == Some(1)
                && run.out.contains("has no solution")
                && !run.out.contains("Solved")
        );
    }
    assert!(bezzel("climb 3 --lang zh").out.contains("卡住了"));
    assert!(bezzel("climb 4").err.contains("--seed"));
}

#[test]
fn what_cannot_be_served_gets_a_clear_error() {
    for (args, cause) in [
        ("1001", "up to 1000"),
        ("10000001 -m min-conflicts", "up to 10000000"),
        ("8 --start 1,2,3", "3 numbers"),
        ("--start 1,2,5,3", "queen 3 in --start"),
        ("--start 0,1", "--base"),
        ("--start 1,x", "each row's column"),
        ("8 -m anneal --sideways 3", "only for hill"),
        ("8 -m anneal --temperature -1", "above 0"),
        ("8 -m genetic --population 1", "from 2"),
        ("8 -m genetic --mutation 2", "from 0 to 1"),
        ("8 --runs 0", "at least 1"),
    ] {
        bezzel(&format!("climb {args}")).fails(2, cause);
    }
}
