//! The smallest board on which a fault shows, and how.

use std::collections::HashSet;

use super::counts;
use super::fault::Fault;
use super::grid::Grid;
use super::sample::Sample;
use super::search::{self, Budget};
use crate::{Board, Symmetry};

/// Boards are compared up to the first size, and counts up to the second, where 32 bits overflow.
const LARGEST_LISTED: u32 = 8;
const LARGEST_COUNTED: u32 = 19;
const MOST_BOARDS: usize = 1000;
const PLACEMENTS: u64 = 200_000;

/// The first thing that goes wrong, on an open board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// This is taken for a solution.
    Invalid(Board),
    /// This solution comes more than once.
    Repeated(Board),
    /// This solution is never found.
    Missing(Board),
    /// This solution comes too early.
    Misplaced(Board),
    /// Only the count is wrong.
    Count {
        /// The number of rows.
        size: u32,
        /// What is counted.
        count: i128,
    },
}

impl Symptom {
    /// The number of rows.
    pub fn size(&self) -> u32 {
        match self {
            &Symptom::Count { size, .. } => size,
            _ => self.board().map_or(0, Board::size),
        }
    }

    /// The board that shows it.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Symptom::Invalid(it)
            | Symptom::Repeated(it)
            | Symptom::Missing(it)
            | Symptom::Misplaced(it) => Some(it),
            Symptom::Count { .. } => None,
        }
    }

    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Symptom::Invalid(_) => "invalid",
            Symptom::Repeated(_) => "repeated",
            Symptom::Missing(_) => "missing",
            Symptom::Misplaced(_) => "misplaced",
            Symptom::Count { .. } => "count",
        }
    }
}

/// The first symptom that all these ways to make a mistake share, or else that of the first way. A right program has the
/// view `right`.
pub fn first(ways: &[Option<Fault>], view: Symmetry, right: Symmetry) -> Option<Symptom> {
    let at = |fault: Option<Fault>, size| symptom(fault, size, view, right);
    let shared = |size| {
        at(ways[0], size).filter(|it| {
            ways[1..]
                .iter()
                .all(|&way| at(way, size).as_ref() == Some(it))
        })
    };
    (1..=LARGEST_LISTED)
        .find_map(shared)
        .or_else(|| (1..=LARGEST_COUNTED).find_map(|size| at(ways[0], size)))
}

fn symptom(fault: Option<Fault>, size: u32, view: Symmetry, right: Symmetry) -> Option<Symptom> {
    let sample = Sample::open(size);
    let list = |fault: Option<Fault>, view| {
        let mut boards: Vec<Grid> = Vec::new();
        search::run(
            fault,
            size,
            sample.open?,
            &mut Budget::new(PLACEMENTS),
            &mut |board, copies| {
                boards.extend((0..copies.min(2)).map(|_| board.transformed(view, size)));
                boards.len() < MOST_BOARDS
            },
        );
        Some(boards)
    };
    let in_boards = || {
        let (printed, solutions, mut seen) =
            (list(fault, view)?, list(None, right)?, HashSet::new());
        let shown = |grid: Option<&Grid>, kind: fn(Board) -> Symptom| grid?.board(size).map(kind);
        let invalid = printed.iter().find(|it| !solutions.contains(it));
        let repeated = printed.iter().find(|&&it| !seen.insert(it));
        let missing = solutions.iter().find(|it| !printed.contains(it));
        let early = printed
            .iter()
            .zip(&solutions)
            .find(|it| it.0 != it.1 && fault.is_none());
        shown(invalid, Symptom::Invalid)
            .or(shown(repeated, Symptom::Repeated))
            .or(shown(missing, Symptom::Missing))
            .or(shown(early.map(|it| it.0), Symptom::Misplaced))
    };
    let in_count = || {
        let count = counts::count(fault, &sample, i128::MAX, &mut Budget::new(PLACEMENTS))?;
        (u128::try_from(count).ok() != sample.solutions).then_some(Symptom::Count { size, count })
    };
    (size <= LARGEST_LISTED)
        .then(in_boards)
        .flatten()
        .or_else(in_count)
}
