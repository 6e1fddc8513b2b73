//! Puzzles as text: board files in, and CNF out.

mod csplib;
mod dimacs;
mod grid;

pub use dimacs::{MAX_DIMACS_SIZE, write_dimacs};

use super::read::at;
use crate::message;
use crate::words::{Message, Value};
use crate::{Base, Error, Puzzle, Result};

/// The most bytes of a board file that the command and the Python package read.
pub const MAX_PUZZLE_BYTES: usize = 32 << 20;

/// Reads a board file: a grid (`Q` a fixed queen, `.` a free square, and `*`, `#` or `x` a blocked one), or
/// one of CSPLib's three formats. With `diagonals`, only that many of a file's excluded diagonals apply.
/// Pass a file's bytes through [`decode`](super::decode) first.
///
/// ```
/// use bezzel::notation::read_puzzle;
///
/// let grid = read_puzzle(".Q..\n....\n....\n....", None)?;
/// assert_eq!(grid, read_puzzle("letting n = 4\nletting init = [[0, 1]]", None)?);
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// # Errors
/// [`Error::Invalid`], with the line and the cause, if the text is no puzzle or has too few diagonals.
pub fn read_puzzle(text: &str, diagonals: Option<usize>) -> Result<Puzzle> {
    read_puzzle_marked(text, diagonals, None)
}

/// As [`read_puzzle`], but if there is a `free_mark`, it is a grid's free square, and all others but queens are blocked.
///
/// # Errors
/// As [`read_puzzle`], and if no square has the mark.
pub fn read_puzzle_marked(
    text: &str,
    diagonals: Option<usize>,
    free_mark: Option<char>,
) -> Result<Puzzle> {
    match (csplib::recognises(text), free_mark, diagonals) {
        (true, None, _) => csplib::read(text, diagonals),
        (true, Some(_), _) => Err(Error::Invalid(message!(FreeMarkNotForCsplib))),
        (false, _, None) => grid::read(text, free_mark),
        (false, _, Some(_)) => Err(no_diagonals()),
    }
}

/// A warning for a puzzle from a file that blocks whole rows, which mostly means that its symbols were misunderstood.
pub fn blocked_rows_warning(puzzle: &Puzzle, base: Base) -> Option<Message> {
    const MOST_NAMED: usize = 5;
    let blocked: Vec<u64> = puzzle
        .blocked()
        .map(|square| base.number(square.row))
        .collect();
    let whole = blocked
        .chunk_by(|a, b| a == b)
        .filter(|row| row.len() == puzzle.size() as usize);
    let (count, rows) = (
        whole.clone().count(),
        Value::items(whole.map(|row| row[0]).take(MOST_NAMED)),
    );
    (count > 0).then(|| {
        message!(
            RowsBlocked,
            count,
            rows,
            more = count.saturating_sub(MOST_NAMED)
        )
    })
}

fn no_diagonals() -> Error {
    Error::Invalid(message!(NoDiagonalsListed))
}
