//! Completions that follow a pattern.
//!
//! A large part of a regular solution closes so many diagonals that hardly any completion is left but its own, which no
//! search would find. So these are simply tried: the formula's board in each of its eight positions, and the boards whose
//! free columns follow each other at a fixed stride.

use super::closed_form;
use crate::search::remainder::Remainder;
use crate::{Monitor, Result, Square, Symmetry};

/// Strides up to this are tried, both ways, and so is the one that the fixed queens keep.
const MAX_STRIDE: usize = 4;
/// Where wrong starts outlast this many queens on average, few lines are closed, and to try them all would take quadratic time.
const WORK_PER_START: usize = 32;

/// The column of each free row's queen, if a pattern fits.
pub fn complete(remainder: &Remainder, monitor: &Monitor) -> Result<Option<Vec<u32>>> {
    let (size, rows, columns) = (
        remainder.puzzle().size(),
        remainder.rows(),
        remainder.columns(),
    );
    let (free, mut work) = (rows.len(), 0);
    if size < 4 {
        return Ok(None);
    }
    for symmetry in Symmetry::ALL {
        monitor.check()?;
        let mut line = vec![0; size as usize];
        for queen in (0..size)
            .map(|row| symmetry.apply(Square::new(row, closed_form::column(size, row)), size))
        {
            line[queen.row as usize] = queen.column;
        }
        if let Some(found) = tried(remainder, &mut work, |place| line[rows[place] as usize]) {
            return Ok(Some(found));
        }
    }
    let mut fixed = remainder.puzzle().queens();
    if let (Some(first), Some(second)) = (fixed.next(), fixed.next()) {
        let [stride, size] = [second.column + size - first.column, size].map(u64::from);
        let column = |place: usize| {
            (u64::from(first.column)
                + stride * (u64::from(rows[place]) + size - u64::from(first.row)))
                % size
        };
        if let Some(found) = tried(remainder, &mut work, |place| column(place) as u32) {
            return Ok(Some(found));
        }
    }
    for stride in (1..=MAX_STRIDE.min(free)).flat_map(|stride| [stride, free - stride]) {
        work = 0;
        for start in 0..free {
            monitor.check()?;
            if work > WORK_PER_START * free {
                break;
            }
            if let Some(found) = tried(remainder, &mut work, |place| {
                columns[(start + stride * place) % free]
            }) {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// These columns, if they complete the board. Each queen that is looked at adds 1 to `work`.
fn tried(
    remainder: &Remainder,
    work: &mut usize,
    column: impl Fn(usize) -> u32,
) -> Option<Vec<u32>> {
    let mut lines = foldhash::HashSet::default();
    let fit = |(place, &row): (usize, &u32)| {
        *work += 1;
        let queen = Square::new(row, column(place));
        let [rising, falling] = remainder.diagonals(queen);
        let fits = remainder.is_open(queen)
            && remainder.columns().binary_search(&queen.column).is_ok()
            && [(0, queen.column as usize), (1, rising), (1, falling)]
                .into_iter()
                .all(|line| lines.insert(line));
        fits.then_some(queen.column)
    };
    remainder.rows().iter().enumerate().map(fit).collect()
}
