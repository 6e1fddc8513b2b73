//! Counts a whole puzzle, by the method that suits it.

use super::engine::Engine;
use super::split::Split;
use super::{Backend, Count, MAX_SIZE, Options};
use crate::search::{direct, reference};
use crate::{Error, Monitor, Puzzle, Result};

/// Counts the solutions of `puzzle`.
///
/// # Errors
/// [`Error::Invalid`] past the limits of [`check_limits`], [`Error::Unavailable`] if the back end cannot run
/// here, and [`Error::Stopped`] if `monitor` is cancelled.
pub fn count(puzzle: &Puzzle, options: &Options, monitor: &Monitor) -> Result<Count> {
    check_limits(puzzle)?;
    match options.asked_backend()? {
        Backend::Reference => {
            Ok(Count { solutions: reference::count(puzzle, monitor)?, backend: Backend::Reference })
        }
        Backend::Auto | Backend::Cpu if suits_direct_search(puzzle) => {
            Ok(Count { solutions: direct::count(puzzle, options.threads, monitor)?, backend: Backend::Cpu })
        }
        _ => count_by_colour(puzzle, options, monitor),
    }
}

/// Refuses a puzzle that is too large to count.
///
/// # Errors
/// [`Error::Invalid`] if more than [`MAX_SIZE`] rows are free.
pub fn check_limits(puzzle: &Puzzle) -> Result<()> {
    match puzzle.free_rows() {
        0..=MAX_SIZE => Ok(()),
        size if puzzle.is_open() => {
            Err(Error::Invalid(format!("counting takes N up to {MAX_SIZE}, not {size}")))
        }
        free => Err(Error::Invalid(format!(
            "counting takes up to {MAX_SIZE} free rows, and this puzzle has {free}"
        ))),
    }
}

/// The split's cost follows the board's size, and a direct search's the number of free rows.
pub(super) fn suits_direct_search(puzzle: &Puzzle) -> bool {
    puzzle.size() > MAX_SIZE || puzzle.free_rows() + 4 <= puzzle.size()
}

fn count_by_colour(puzzle: &Puzzle, options: &Options, monitor: &Monitor) -> Result<Count> {
    let split = Split::new(puzzle)?;
    let engine = Engine::new(&split, options)?;
    let mut solutions = 0;
    engine.count_chunks(&split.shuffled(), monitor, |_, subtotal| {
        solutions += subtotal;
        Ok(())
    })?;
    Ok(Count { solutions, backend: engine.backend() })
}
