//! A program's output for one size.

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::grid::{self, Grid};
use super::search;
use crate::check::Report;
use crate::count::Known;
use crate::{By, Puzzle};

/// Of a list longer than the first of these, only as many as the second are compared.
const MOST_BOARDS: usize = 500_000;
const FIRST_BOARDS: usize = 10_000;

pub struct Sample {
    pub size: u32,
    pub passed: bool,
    pub solutions: Option<u128>,
    pub is_open: bool,
    /// The squares to try, if the board is small enough for the model.
    pub open: Option<Grid>,
    pub list: Option<List>,
    pub count: Option<i128>,
}

pub struct List {
    pub boards: Vec<Grid>,
    /// Whether the program printed no more.
    pub is_whole: bool,
    pub has_invalid: bool,
    pub by: By,
    pub different: HashSet<Grid, FixedState>,
    /// The sum of the boards' hashes, which does not depend on their order.
    pub checksum: u64,
}

impl Sample {
    fn new(puzzle: &Puzzle, passed: bool, solutions: Option<u128>) -> Sample {
        let open = (puzzle.size() <= grid::MAX_SIZE).then(|| search::squares_to_try(puzzle));
        Sample {
            size: puzzle.size(),
            passed,
            solutions,
            is_open: puzzle.is_open(),
            open,
            list: None,
            count: None,
        }
    }

    /// What a right program gives for an open board, as a question for the model.
    pub fn open(size: u32) -> Sample {
        Sample::new(&Puzzle::new(size), true, Known::for_size(size).solutions)
    }

    pub fn of_count(puzzle: &Puzzle, claimed: i128, solutions: u128) -> Sample {
        Sample {
            count: Some(claimed),
            ..Sample::new(
                puzzle,
                u128::try_from(claimed) == Ok(solutions),
                Some(solutions),
            )
        }
    }

    /// None if the boards have several sizes, or are too large for the model. `is_whole` is whether the program meant
    /// to print every solution, and was let finish.
    pub fn of_report(report: &Report, is_whole: bool) -> Option<Sample> {
        let (boards, size) = (&report.reading.boards, report.size()?);
        let mut sample = Sample::new(
            report.puzzle.as_ref().unwrap_or(&Puzzle::new(size)),
            report.passed(),
            report.solutions,
        );
        // A total that is only the length of the list says nothing more.
        let total = report
            .wrong_total
            .or(report.reading.claims.first().copied())
            .map(|it| it.total);
        let is_telling =
            |&total: &i128| total != boards.len() as i128 || report.options.first.is_some();
        sample.count = total.filter(|it| !sample.passed && is_telling(it));
        if sample.open.is_none() {
            return sample.count.is_some().then_some(sample);
        }
        let kept = if boards.len() > MOST_BOARDS {
            &boards[..FIRST_BOARDS]
        } else {
            boards
        };
        let grids: Vec<Grid> = kept
            .iter()
            .map(|board| Grid::of(board.queens().iter().copied()))
            .collect();
        sample.list = Some(List {
            is_whole: is_whole && kept.len() == boards.len() || boards.is_empty(),
            has_invalid: report
                .failed
                .first()
                .is_some_and(|&place| place < kept.len()),
            by: report.reading.by,
            different: grids.iter().copied().collect(),
            checksum: grids
                .iter()
                .map(|&grid| hash(grid))
                .fold(0, u64::wrapping_add),
            boards: grids,
        });
        Some(sample)
    }

    /// Whether it found nothing.
    pub fn is_empty(&self) -> bool {
        self.count.unwrap_or(0) == 0 && self.list.as_ref().is_none_or(|list| list.boards.is_empty())
    }

    /// Roughly how many bits of luck a wrong explanation would need to fit this. Finding nothing takes none.
    pub fn weight(&self) -> f64 {
        let size = f64::from(self.size.max(1));
        let boards = self.list.as_ref().map_or(0.0, |list| {
            // A valid board is only one of the solutions.
            let solutions = self.solutions.filter(|_| !list.has_invalid);
            let each = solutions.map_or(size * size.log2() / 2.0, |all| (all.max(1) as f64).log2());
            list.different.len().min(8) as f64 * each + (list.boards.len().max(1) as f64).log2()
        });
        let count = self.count.map_or(0.0, |count| {
            (1.0 + count.unsigned_abs() as f64 / 4.0).log2()
        });
        if self.passed { 0.0 } else { boards + count }
    }
}

pub fn hash(grid: Grid) -> u64 {
    FixedState::default().hash_one(grid)
}
