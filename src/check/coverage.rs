//! Compares some boards with the list of all solutions.
//!
//! Different valid boards are all the solutions if there are as many as the published count. So no search
//! runs unless some are missing, and then it stops at the last one that is named.

use std::borrow::Cow;

use super::{Options, count};
use crate::notation::Reading;
use crate::{Board, By, Error, Puzzle, Result, Symmetry, list};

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
    /// How many solutions there are.
    pub solutions: u128,
    /// How many different ones are present.
    pub found: usize,
    /// The first [`MAX_NAMED`] that are absent, in order.
    pub missing: Vec<Board>,
    /// Every later copy of a solution.
    pub repeated: Vec<Repeat>,
    /// If order was asked for, the fewest boards that must move to give it.
    pub misplaced: Vec<Misplaced>,
}

impl Coverage {
    /// How many solutions are absent.
    pub fn missing_count(&self) -> u128 {
        self.solutions.saturating_sub(self.found as u128)
    }

    /// Whether nothing is missing, repeated or misplaced.
    pub fn is_exact(&self) -> bool {
        self.missing_count() == 0 && self.repeated.is_empty() && self.misplaced.is_empty()
    }

    pub(super) fn of(reading: &Reading, failed: &[usize], options: &Options) -> Result<Coverage> {
        let size = options.reading.size.or(reading.boards.first().map(Board::size)).unwrap_or(0);
        if let Some(other) = reading.boards.iter().position(|board| board.size() != size) {
            let (line, rows) = (reading.lines[other], reading.boards[other].size());
            return Err(Error::Invalid(format!(
                "line {line}: this board has {rows} rows and the first has {size}, but --all takes one size"
            )));
        }
        let solutions = count::published(size)?;
        // Lists by columns are ordered as their transposes are by rows.
        let turn = |board: &Board| board.transformed(Symmetry::Transpose);
        let by_columns = reading.by == By::Columns;
        let boards: Cow<[Board]> = if by_columns {
            reading.boards.iter().map(turn).collect()
        } else {
            Cow::Borrowed(&reading.boards)
        };

        let mut sorted: Vec<usize> =
            (0..boards.len()).filter(|place| failed.binary_search(place).is_err()).collect();
        sorted.sort_by_key(|&place| boards[place].queens());
        let mut repeated = Vec::new();
        sorted.dedup_by(|&mut board, &mut first| {
            let is_copy = boards[board] == boards[first];
            repeated.extend(is_copy.then_some(Repeat { board, first }));
            is_copy
        });
        repeated.sort_unstable_by_key(|repeat| repeat.board);

        let named = solutions.saturating_sub(sorted.len() as u128).min(MAX_NAMED as u128) as usize;
        let mut present = sorted.iter().map(|&place| &boards[place]).peekable();
        let absent =
            list::solutions(&Puzzle::new(size))?.filter(|board| present.next_if_eq(&board).is_none());
        let missing = absent.take(named).map(|board| if by_columns { turn(&board) } else { board }).collect();
        let misplaced = if options.ordered { misplaced(&sorted) } else { Vec::new() };
        Ok(Coverage { size, solutions, found: sorted.len(), missing, repeated, misplaced })
    }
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
    std::iter::successors(ends.last().copied(), |&rank| before[rank]).for_each(|rank| stays[rank] = true);
    let moved = (0..sorted.len()).filter(|&rank| !stays[rank]);
    let mut moved: Vec<Misplaced> = moved
        .map(|rank| Misplaced { board: sorted[rank], after: rank.checked_sub(1).map(|rank| sorted[rank]) })
        .collect();
    moved.sort_unstable_by_key(|misplaced| misplaced.board);
    moved
}
