//! Online judges' own problems: their inputs, and their exact outputs.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::question::Question;
use super::source::Function;
use super::takes::{Input, Takes};
use crate::{Board, Monitor, Puzzle, Square, count, list};

/// A problem of an online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Task {
    /// A function returns all boards
    #[cfg_attr(feature = "cli", value(name = "leetcode-51"))]
    LeetCode51,
    /// A function returns the count
    #[cfg_attr(feature = "cli", value(name = "leetcode-52"))]
    LeetCode52,
    /// The first three boards, and the count
    #[cfg_attr(feature = "cli", value(name = "luogu-p1219"))]
    LuoguP1219,
    /// A count for each size, until 0
    #[cfg_attr(feature = "cli", value(name = "hdu-2553"))]
    Hdu2553,
    /// The count
    #[cfg_attr(feature = "cli", value(name = "baekjoon-9663"))]
    Baekjoon9663,
    /// The count on eight rows with blocked squares
    #[cfg_attr(feature = "cli", value(name = "cses-1624"))]
    Cses1624,
    /// A count for each board with blocked squares
    #[cfg_attr(feature = "cli", value(name = "uva-11195"))]
    Uva11195,
    /// The board of each rank among the 92
    #[cfg_attr(feature = "cli", value(name = "openjudge-2754"))]
    OpenJudge2754,
}

/// Each task's name, its way in, its least and greatest size, and the judge's seconds.
const RULES: [(Task, &str, Takes, [u32; 2], u64); 8] = [
    (Task::LeetCode51, "leetcode-51", Takes::Function, [1, 9], 5),
    (Task::LeetCode52, "leetcode-52", Takes::Function, [1, 9], 5),
    (Task::LuoguP1219, "luogu-p1219", Takes::Stdin, [6, 13], 1),
    (Task::Hdu2553, "hdu-2553", Takes::UntilEnd, [1, 10], 1),
    (
        Task::Baekjoon9663,
        "baekjoon-9663",
        Takes::Stdin,
        [1, 14],
        10,
    ),
    (Task::Cses1624, "cses-1624", Takes::Stdin, [8, 8], 1),
    (Task::Uva11195, "uva-11195", Takes::UntilEnd, [3, 14], 5),
    (
        Task::OpenJudge2754,
        "openjudge-2754",
        Takes::Cases,
        [8, 8],
        1,
    ),
];

/// One question within an input.
#[derive(Clone)]
pub struct Case {
    pub size: u32,
    blocked: Vec<Square>,
    /// Which solution is wanted, from 1.
    rank: usize,
}

impl Case {
    pub fn open(size: u32) -> Case {
        let (blocked, rank) = (Vec::new(), 1);
        Case {
            size,
            blocked,
            rank,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::new(self.size);
        for &square in &self.blocked {
            puzzle.block(square).expect("it is on the board");
        }
        puzzle
    }

    fn count(&self) -> u128 {
        let counted = count::count(&self.puzzle(), &count::Options::default(), &Monitor::new());
        counted.expect("a small board can be counted").solutions
    }

    fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        list::solutions(&self.puzzle()).expect("a small board can be listed")
    }

    fn grid(&self) -> String {
        let mark = |row, column| {
            if self.blocked.contains(&Square::new(row, column)) {
                '*'
            } else {
                '.'
            }
        };
        let row = |row| String::from_iter((0..self.size).map(|column| mark(row, column))) + "\n";
        (0..self.size).map(row).collect()
    }
}

/// Whether a right program may well be too slow for so large an input.
pub fn is_heavy(cases: &[Case]) -> bool {
    cases.len() > 100 || cases.iter().any(|it| it.size > 11)
}

fn numbers(board: &Board, between: &str) -> String {
    Vec::from_iter(board.queens().iter().map(|it| (it.column + 1).to_string())).join(between) + "\n"
}

impl Task {
    /// Each task.
    pub fn all() -> [Task; 8] {
        RULES.map(|it| it.0)
    }

    /// Such as `leetcode-51`.
    pub fn name(self) -> &'static str {
        RULES[self as usize].1
    }

    pub(crate) fn takes(self) -> Takes {
        RULES[self as usize].2
    }

    pub(crate) fn function(self) -> Option<Function> {
        [Function::Boards, Function::Count]
            .get(self as usize)
            .copied()
    }

    pub(crate) fn question(self) -> Question {
        match self {
            Task::LeetCode51 => Question::All,
            Task::LuoguP1219 => Question::First(3),
            Task::OpenJudge2754 => Question::One,
            _ => Question::Count,
        }
    }

    /// The time that the judge allows.
    pub(crate) fn seconds(self) -> u64 {
        RULES[self as usize].4
    }

    pub(crate) fn has_grids(self) -> bool {
        matches!(self, Task::Cses1624 | Task::Uva11195)
    }

    pub(crate) fn input(self, cases: &[Case]) -> Input {
        let one = |case: &Case| match self {
            Task::Cses1624 => case.grid(),
            Task::Uva11195 => format!("{}\n{}", case.size, case.grid()),
            Task::OpenJudge2754 => format!("{}\n", case.rank),
            _ => format!("{}\n", case.size),
        };
        let text = String::from_iter(cases.iter().map(one));
        let text = match self.takes() {
            Takes::Cases => format!("{}\n{text}", cases.len()),
            Takes::UntilEnd => text + "0\n",
            _ => text,
        };
        Input {
            text,
            argument: None,
        }
    }

    pub(crate) fn output(self, cases: &[Case]) -> String {
        let mut counts = std::collections::HashMap::new();
        let mut one = |(number, case): (usize, &Case)| match self {
            Task::LeetCode51 => {
                let row = |it: &Square| {
                    let dots = |length| ".".repeat(length as usize);
                    dots(it.column) + "Q" + &dots(case.size - 1 - it.column)
                };
                let boards = Vec::from_iter(
                    case.boards()
                        .map(|it| Vec::from_iter(it.queens().iter().map(row))),
                );
                serde_json::json!(boards).to_string() + "\n"
            }
            Task::LuoguP1219 => {
                let first = String::from_iter(case.boards().take(3).map(|it| numbers(&it, " ")));
                format!("{first}{}\n", case.count())
            }
            Task::Hdu2553 => format!(
                "{}\n",
                counts.entry(case.size).or_insert_with(|| case.count())
            ),
            Task::Uva11195 => format!("Case {number}: {}\n", case.count()),
            Task::OpenJudge2754 => {
                String::from_iter(case.boards().nth(case.rank - 1).map(|it| numbers(&it, "")))
            }
            _ => format!("{}\n", case.count()),
        };
        (1..).zip(cases).map(&mut one).collect()
    }

    /// The inputs to try, from the least up. The last is the largest that the task allows.
    pub(crate) fn trials(self) -> Vec<Vec<Case>> {
        let [least, most] = RULES[self as usize].3;
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(self as u64);
        let mut strewn = |size: u32, share: f64| {
            let squares = (0..size * size).map(|it| Square::new(it / size, it % size));
            let blocked = squares.filter(|_| random.random_bool(share)).collect();
            Case {
                blocked,
                ..Case::open(size)
            }
        };
        let ranked = |rank| Case {
            rank,
            ..Case::open(8)
        };
        let mut trials = Vec::from_iter((least..=most.min(11)).map(|size| vec![Case::open(size)]));
        match self {
            Task::Cses1624 => {
                let shares = [0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 1.0].repeat(3);
                trials.extend(shares.into_iter().map(|share| vec![strewn(8, share)]));
                trials.push(vec![strewn(8, 0.02)]);
            }
            Task::Uva11195 => {
                trials.extend((4..=10).map(|size| vec![strewn(size, 0.1)]));
                trials.push(
                    [8, 5, 9, 4, 8, 3, 7, 10, 6, 8]
                        .map(|it| strewn(it, 0.08))
                        .into(),
                );
                trials.push([14, 13, 12, 14, 13].map(|it| strewn(it, 0.04)).into());
            }
            Task::OpenJudge2754 => {
                trials.extend([2, 46, 47, 91, 92].map(|rank| vec![ranked(rank)]));
                trials.push((1..=92).rev().chain(1..=92).map(ranked).collect());
            }
            Task::LuoguP1219 | Task::Baekjoon9663 => {
                trials.extend((12..=most).map(|it| vec![Case::open(it)]))
            }
            _ => {
                let there_and_back = || (least..=most).chain((least..=most).rev()).map(Case::open);
                trials.push(there_and_back().collect());
                // The judge does not say how many lines it gives, but a search for each is known to be too slow.
                let lines = if self == Task::Hdu2553 { 5000 } else { 1 };
                trials.push(there_and_back().skip(8).cycle().take(lines).collect());
            }
        }
        trials
    }

    /// Inputs that are a step smaller than `cases`, the longest steps first.
    pub(crate) fn smaller(self, cases: &[Case]) -> Vec<Vec<Case>> {
        fn parts<T: Clone>(all: &[T]) -> impl Iterator<Item = Vec<T>> {
            let lengths =
                std::iter::successors(Some(all.len()), |it| Some(it / 2)).take_while(|&it| it > 0);
            let cuts = lengths.flat_map(move |length| {
                (0..all.len())
                    .step_by(length)
                    .take(40)
                    .map(move |it| (it, all.len().min(it + length)))
            });
            cuts.map(|(start, end)| [&all[..start], &all[end..]].concat())
        }
        let mut found = Vec::from_iter(parts(cases).filter(|it| !it.is_empty()));
        for (place, case) in cases.iter().enumerate().filter(|_| cases.len() < 4) {
            let lower = (RULES[self as usize].3[0]..case.size).map(|size| {
                let blocked = case
                    .blocked
                    .iter()
                    .copied()
                    .filter(|it| it.row.max(it.column) < size);
                Case {
                    size,
                    blocked: blocked.collect(),
                    ..*case
                }
            });
            let fewer = parts(&case.blocked).map(|blocked| Case { blocked, ..*case });
            let ranks = [1, case.rank / 2, case.rank - 1]
                .into_iter()
                .filter(|it| (1..case.rank).contains(it));
            let earlier = ranks.map(|rank| Case {
                rank,
                ..case.clone()
            });
            for new in lower.chain(fewer).chain(earlier) {
                found.push([&cases[..place], &[new], &cases[place + 1..]].concat());
            }
        }
        found
    }
}
