//! One solution, or a proof that there is none.
//!
//! ```
//! use bezzel::solve::{self, Answer, Options};
//! use bezzel::{By, Monitor, Puzzle, Square};
//!
//! let mut puzzle = Puzzle::new(8);
//! puzzle.fix(Square::new(2, 2))?.fix(Square::new(5, 3))?;
//! match solve::solve(&puzzle, &Options::default(), &Monitor::new())? {
//!     Answer::Solved(solution) => assert!(solution.line(By::Rows).eq([6, 0, 2, 7, 5, 3, 1, 4])),
//!     Answer::Impossible(reason) => panic!("no solution: {reason}"),
//! }
//! # Ok::<(), bezzel::Error>(())
//! ```
//!
//! To set a time limit, use [`Monitor::within`]. Budgets count work, so within a release a
//! request gets the same board on every machine.

mod band;
mod cases;
mod closed_form;
mod first;
mod guided;
mod hint;
mod lanes;
mod model;
mod moments;
mod portfolio;
mod reason;
mod regular;
mod repair;
mod resumable;
mod solution;
mod step;
#[cfg(test)]
mod tests;
mod weights;
mod wide;

pub use cases::Cases;
pub use hint::{Hint, Moves, hint};
pub use reason::{Lines, Reason};
pub use solution::Solution;
pub(crate) use step::rate;
pub use step::{Difficulty, Step};

use crate::message;
use crate::search::direct;
use crate::search::remainder::Remainder;
use crate::{By, Error, Monitor, Puzzle, Result, Threads, memory};

/// The most rows that a puzzle may have. Any solution of an open board takes constant memory.
pub const MAX_SIZE: u32 = 1_000_000_000;
/// The most rows where a search is needed: with constraints, or for a random or the first solution.
pub const MAX_SEARCHED_SIZE: u32 = 100_000_000;
/// A search holds at least the free rows, the free columns and its own board, and some bits for each line.
const BYTES_PER_ROW: u64 = 13;

/// Which solution to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// Whichever comes quickest.
    #[default]
    Any,
    /// The one whose line comes first in lexicographic order.
    First(By),
    /// One that this seed picks. Seeds give varied boards, but not each board equally often.
    Random(u64),
}

/// How to solve.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which solution to find.
    pub pick: Pick,
    /// Only [`Pick::First`] uses more than one. The answer does not depend on them.
    pub threads: Threads,
}

/// What a puzzle comes to.
#[derive(Clone, Debug)]
pub enum Answer {
    /// It has this solution.
    Solved(Solution),
    /// It has none. This is proved, in whole numbers.
    Impossible(Reason),
}

/// Finds one solution of `puzzle`, or proves that there is none. A board that was searched for is checked
/// against the puzzle before it is returned.
///
/// # Errors
/// [`Error::Invalid`] past [`MAX_SIZE`] or [`MAX_SEARCHED_SIZE`]; [`Error::Unavailable`] if the memory is not
/// there; [`Error::Stopped`] if `monitor` is cancelled; [`Error::Fault`] if the board fails its check.
pub fn solve(puzzle: &Puzzle, options: &Options, monitor: &Monitor) -> Result<Answer> {
    let size = puzzle.size();
    let has_formula = puzzle.is_open() && options.pick == Pick::Any;
    check_size(size, has_formula)?;
    monitor.check()?;
    if puzzle.is_open() && matches!(size, 2 | 3) {
        return Ok(Answer::Impossible(Reason::TooSmall(size)));
    }
    if has_formula {
        return Ok(Answer::Solved(Solution::closed_form(size)));
    }
    memory::require(u64::from(size) * BYTES_PER_ROW, || {
        message!(SearchOfRows, size)
    })?;
    let remainder = match Remainder::or_misfit(puzzle, monitor)? {
        Ok(remainder) => remainder,
        Err(queen) => return Ok(Answer::Impossible(Reason::for_misfit(puzzle, queen))),
    };
    let verdict = match options.pick {
        Pick::Any => portfolio::complete(&remainder, 0, monitor)?,
        Pick::Random(seed) => portfolio::complete(&remainder, seed, monitor)?,
        Pick::First(by) => first::complete(&remainder, by, options.threads, monitor)?,
    };
    Ok(match verdict {
        Ok(columns) => Answer::Solved(Solution::checked(remainder, columns, monitor)?),
        Err(reason) => Answer::Impossible(simplest(reason, &remainder, monitor)?),
    })
}

/// Whether there is a solution, if a fraction of a second's work tells.
pub(crate) fn attempt(
    remainder: &Remainder,
    monitor: &Monitor,
) -> Result<Option<Result<(), Reason>>> {
    const WORK: u64 = 500_000_000;
    let conclude = |verdict: Verdict| match verdict {
        Ok(columns) => Solution::checked(remainder.clone(), columns, monitor).map(|_| Ok(())),
        Err(reason) => simplest(reason, remainder, monitor).map(Err),
    };
    portfolio::within(WORK, remainder, 0, monitor)?
        .map(conclude)
        .transpose()
}

/// The reason that is easiest to follow, of `found` and those that are quick to look for.
fn simplest(found: Reason, remainder: &Remainder, monitor: &Monitor) -> Result<Reason> {
    /// With this few free rows, a plain search is over at once.
    const FEW_ROWS: usize = 14;
    if !matches!(found, Reason::Moments | Reason::Exhausted) {
        return Ok(found);
    }
    if let Some(cases) = cases::find(remainder).map(Reason::Cases) {
        return Ok(cases);
    }
    let is_searched = remainder.size() <= FEW_ROWS
        && direct::count(remainder.puzzle(), Threads::ONE, &monitor.child())? == 0;
    Ok(if is_searched {
        Reason::Exhausted
    } else {
        found
    })
}

/// The column of each free row's queen, or why there are none.
type Verdict = Result<Vec<u32>, Reason>;

fn check_size(size: u32, has_formula: bool) -> Result<()> {
    let (limit, what) = if has_formula {
        (MAX_SIZE, "solve")
    } else {
        (MAX_SEARCHED_SIZE, "search")
    };
    if size <= limit {
        Ok(())
    } else {
        Err(Error::too_large(what, limit, size))
    }
}
