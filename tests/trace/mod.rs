//! The tutorial methods, seeking, the search tree and `bezzel trace`.

mod methods;
mod output;
mod programs;
mod timeline;
mod tree;

use crate::common::bezzel;
use bezzel::trace::{Method, Step, Trace};
use bezzel::{Puzzle, Square};
use rand::{Rng, SeedableRng};
use serde_json::Value;

/// These make the same calls in the same order.
const TUTORIAL_METHODS: [Method; 3] = [Method::Marks, Method::Array, Method::Bits];

/// The steps of one unbroken run.
fn steps(method: Method, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    Trace::of(method, &Puzzle::new(size))
        .unwrap()
        .for_each(|step| steps.push(step));
    steps
}

fn searches(largest: u32) -> impl Iterator<Item = (Method, u32)> {
    TUTORIAL_METHODS
        .into_iter()
        .flat_map(move |method| (0..=largest).map(move |size| (method, size)))
}

fn json_lines(args: &str) -> Vec<Value> {
    bezzel(args)
        .answer()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Seeded puzzles, some of which contradict themselves, and some open boards.
fn puzzles() -> impl Iterator<Item = (Method, Puzzle)> {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(5);
    let puzzles = (0..90).map(move |index| {
        let mut puzzle = Puzzle::new(1 + index % 6);
        for place in 0..index / 12 {
            let [row, column] = [(); 2].map(|()| random.random_range(0..puzzle.size()));
            let add = if place % 4 == index % 3 {
                Puzzle::fix
            } else {
                Puzzle::block
            };
            add(&mut puzzle, Square::new(row, column)).unwrap();
        }
        puzzle
    });
    puzzles.flat_map(|puzzle| {
        Method::EVERY
            .iter()
            .map(move |&method| (method, puzzle.clone()))
    })
}
