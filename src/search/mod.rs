//! Searches that visit solutions one by one, as the colour split never does.

pub(crate) mod bitset;
pub(crate) mod direct;
pub(crate) mod parallel;
pub(crate) mod reference;
pub(crate) mod remainder;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use parallel::spread;

use crate::{Error, Puzzle, Result};

/// The most rows without a fixed queen that a search here takes.
const MAX_FREE_ROWS: usize = 32;

fn check_free_rows(puzzle: &Puzzle) -> Result<()> {
    let free = puzzle.free_rows();
    if free as usize <= MAX_FREE_ROWS {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "a count takes at most {MAX_FREE_ROWS} free rows, and this puzzle has {free}"
    )))
}
