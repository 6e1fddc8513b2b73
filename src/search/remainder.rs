//! What is left of a puzzle once its fixed queens are placed.
//!
//! With k rows free, k columns are free too, and only the k×k squares where they cross can take a queen.
//! A search of those squares costs the same whatever the size of the board.

use std::mem;

use crate::{Puzzle, Square};

/// The free rows and columns of a puzzle. A square among them is named by two indices into those lists.
pub(crate) struct Remainder<'a> {
    puzzle: &'a Puzzle,
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// Whether a fixed queen holds each diagonal, indexed by [`diagonals`].
    held: Vec<bool>,
}

impl<'a> Remainder<'a> {
    /// Places the fixed queens, in time and memory near linear in the size of the board. `None` if one of
    /// them attacks another or stands on a forbidden square.
    pub(crate) fn of(puzzle: &'a Puzzle) -> Option<Remainder<'a>> {
        let size = puzzle.size() as usize;
        let (mut rows, mut columns, mut held) = (vec![false; size], vec![false; size], vec![false; 4 * size]);
        let take = |line: &mut bool| !mem::replace(line, true);
        for queen in puzzle.queens() {
            let fits = !puzzle.forbids(queen)
                && take(&mut rows[queen.row as usize])
                && take(&mut columns[queen.column as usize])
                && diagonals(queen, size).into_iter().all(|diagonal| take(&mut held[diagonal]));
            if !fits {
                return None;
            }
        }
        let free = |taken: Vec<bool>| (0..puzzle.size()).filter(|&line| !taken[line as usize]).collect();
        Some(Remainder { puzzle, rows: free(rows), columns: free(columns), held })
    }

    /// The number of free rows, and of free columns.
    pub(crate) fn size(&self) -> usize {
        self.rows.len()
    }

    /// The square of the whole board where the `row`th free row crosses the `column`th free column.
    pub(crate) fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row], self.columns[column])
    }

    /// Whether that square is neither forbidden nor attacked by a fixed queen.
    pub(crate) fn allows(&self, row: usize, column: usize) -> bool {
        let square = self.square(row, column);
        let [rising, falling] = diagonals(square, self.puzzle.size() as usize);
        !self.held[rising] && !self.held[falling] && !self.puzzle.forbids(square)
    }
}

/// Numbers the diagonals through `square`: the rising ones below twice the size, and the falling ones above.
fn diagonals(square: Square, size: usize) -> [usize; 2] {
    let (row, column) = (square.row as usize, square.column as usize);
    [row + column, 3 * size + column - row]
}
