//! Compares some boards with the list of all solutions.
//!
//! Different valid boards are all the solutions if there are as many as the published count. So no search
//! runs unless some are missing, and then it stops at the last one that is named.

use std::borrow::Cow;
use std::task::Poll;

use super::Report;
use crate::count::Known;
use crate::notation::Reading;
use crate::{Board, By, Error, Monitor, Puzzle, Result, Square, Symmetry, list, message};

/// The most missing boards that are named.
pub const MAX_NAMED: usize = 100;

/// A solution that is there more than once. Boards are given as places in the reading, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The copy.
    pub board: usize,
    /// Where it first stood.
    pub first: usize,
}

/// A solution that is out of order. Boards are given as places in the reading, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misplaced {
    /// The board.
    pub board: usize,
    /// The board that it should follow, or none if it should be the first.
    pub after: Option<usize>,
}

/// How some boards differ from the list of all solutions, besides those that are invalid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The number of rows.
    pub size: u32,
    /// How many solutions are wanted: all that there are, or the first few.
    pub solutions: u128,
    /// How many different ones are present.
    pub found: usize,
    /// The first [`MAX_NAMED`] that are absent, in order.
    pub missing: Vec<Board>,
    /// Every later copy of a solution.
    pub repeated: Vec<Repeat>,
    /// If order was asked for, the fewest boards that must move to give it.
    pub misplaced: Vec<Misplaced>,
    /// If only the first solutions were asked for, the places of later ones.
    pub extra: Vec<usize>,
}

impl Coverage {
    /// How many solutions are absent.
    pub fn missing_count(&self) -> u128 {
        self.solutions.saturating_sub(self.found as u128)
    }

    /// Whether nothing is missing, repeated, misplaced or extra.
    pub fn is_exact(&self) -> bool {
        self.missing_count() == 0
            && self.repeated.is_empty()
            && self.misplaced.is_empty()
            && self.extra.is_empty()
    }

    /// `sorted` is from [`sort`].
    pub(super) fn of(
        report: &Report,
        puzzle: &Puzzle,
        sorted: &[usize],
        monitor: &Monitor,
    ) -> Result<Coverage> {
        let (
            Report {
                reading, options, ..
            },
            size,
        ) = (report, puzzle.size());
        if let Some(other) = reading.boards.iter().position(|board| board.size() != size) {
            let message = message!(MixedSizes, rows = reading.boards[other].size(), size);
            return Err(Error::Invalid(message.at(reading.lines[other])));
        }
        if options.reading.size.is_none() && has_unused_slot(reading, size, sorted.len()) {
            return Err(Error::Invalid(
                message!(UnusedSlot, size, other = size - 1).at(reading.lines[0]),
            ));
        }
        let total = report.solutions.filter(|_| options.first.is_none());
        let named = total.map_or(0, |total| {
            total
                .saturating_sub(sorted.len() as u128)
                .min(MAX_NAMED as u128) as usize
        });
        let mut all = list::solutions(&if reading.by == By::Columns {
            puzzle.transposed()
        } else {
            puzzle.clone()
        })?;
        let (mut listed, mut found, mut missing) = (0, 0, Vec::new());
        while options
            .first
            .map_or(missing.len() < named, |first| listed < first)
        {
            monitor.check()?;
            let Poll::Ready(next) = all.poll() else {
                continue;
            };
            let Some(board) = next else { break };
            listed += 1;
            if sorted
                .get(found)
                .is_some_and(|&place| *in_order(&reading.boards[place], reading.by) == board)
            {
                found += 1;
            } else if missing.len() < MAX_NAMED {
                missing.push(in_order(&board, reading.by).into_owned());
            }
        }
        let (wanted, extra) = sorted.split_at(if total.is_some() { sorted.len() } else { found });
        let mut extra = extra.to_vec();
        extra.sort_unstable();
        Ok(Coverage {
            size,
            solutions: total.unwrap_or(listed as u128),
            found: wanted.len(),
            missing,
            repeated: report.repeated.clone(),
            misplaced: if options.wants_order() {
                misplaced(wanted)
            } else {
                Vec::new()
            },
            extra,
        })
    }
}

/// Lists by columns are ordered as their transposes are by rows.
pub(super) fn in_order(board: &Board, by: By) -> Cow<'_, Board> {
    if by == By::Columns {
        Cow::Owned(board.transformed(Symmetry::Transpose))
    } else {
        Cow::Borrowed(board)
    }
}

/// The places of the different boards that have not `failed`, in the order of their lines; and the later copies.
pub(super) fn sort(reading: &Reading, failed: &[usize]) -> (Vec<usize>, Vec<Repeat>) {
    let boards: Vec<Cow<Board>> = reading
        .boards
        .iter()
        .map(|board| in_order(board, reading.by))
        .collect();
    let mut sorted: Vec<usize> = (0..boards.len())
        .filter(|place| failed.binary_search(place).is_err())
        .collect();
    sorted.sort_by_key(|&place| &boards[place]);
    let mut repeated = Vec::new();
    sorted.dedup_by(|&mut board, &mut first| {
        let is_copy = boards[board] == boards[first];
        repeated.extend(is_copy.then_some(Repeat { board, first }));
        is_copy
    });
    repeated.sort_unstable_by_key(|repeat| repeat.board);
    (sorted, repeated)
}

/// Whether the boards are the whole list for one row fewer, each after a 0 that was never a queen.
fn has_unused_slot(reading: &Reading, size: u32, found: usize) -> bool {
    let is_whole = size > 1
        && found == reading.boards.len()
        && Known::for_size(size - 1).solutions == Some(found as u128);
    is_whole
        && reading.base == Some(crate::Base::Zero)
        && reading
            .boards
            .iter()
            .all(|board| board.queens()[0] == Square::new(0, 0))
}

/// The boards outside a longest run that is already in order, given their places in the right order.
fn misplaced(sorted: &[usize]) -> Vec<Misplaced> {
    // Patience sorting: `ends[k]` is the rank that ends the best increasing run of length k + 1.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::with_capacity(sorted.len()));
    for (rank, &place) in sorted.iter().enumerate() {
        let length = ends.partition_point(|&end| sorted[end] < place);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        if length == ends.len() {
            ends.push(rank);
        }
        ends[length] = rank;
    }
    let mut stays = vec![false; sorted.len()];
    std::iter::successors(ends.last().copied(), |&rank| before[rank])
        .for_each(|rank| stays[rank] = true);
    let moved = (0..sorted.len()).filter(|&rank| !stays[rank]);
    let mut moved: Vec<Misplaced> = moved
        .map(|rank| Misplaced {
            board: sorted[rank],
            after: rank.checked_sub(1).map(|rank| sorted[rank]),
        })
        .collect();
    moved.sort_unstable_by_key(|misplaced| misplaced.board);
    moved
}
