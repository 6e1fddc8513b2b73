//! Why a puzzle has no solution.

use std::fmt;

use crate::{Base, Line, Puzzle, Square};

/// Why a puzzle has no solution. It displays as a clause, with rows and columns counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board is open, and has 2 or 3 rows.
    TooSmall(u32),
    /// Two fixed queens attack each other along this line.
    Attack(Square, Square, Line),
    /// A fixed queen stands on a blocked square.
    Blocked(Square),
    /// A fixed queen stands on an excluded diagonal.
    Excluded(Square),
    /// Every square of this row is ruled out or attacked.
    EmptyRow(u32),
    /// Every square of this column is ruled out or attacked.
    EmptyColumn(u32),
    /// Fewer diagonals of one direction are open than there are queens to place.
    TooFewDiagonals {
        /// [`Line::Rising`] or [`Line::Falling`].
        direction: Line,
        /// The diagonals that can take a queen.
        open: u32,
        /// The queens still to place.
        queens: u32,
    },
    /// No choice of the open diagonals has the sum, the sum of squares and the parity that the free rows and
    /// columns demand.
    Moments,
    /// A complete search found none, and no shorter reason.
    Exhausted,
}

impl Reason {
    /// Why `queen` cannot join the fixed queens before her.
    pub(super) fn for_misfit(puzzle: &Puzzle, queen: Square) -> Reason {
        let mut earlier = puzzle.queens().take_while(|&other| other < queen);
        match earlier.find_map(|other| Some(Reason::Attack(other, queen, other.attacks(queen)?))) {
            Some(attack) => attack,
            None if puzzle.blocked().any(|square| square == queen) => Reason::Blocked(queen),
            None => Reason::Excluded(queen),
        }
    }

    /// The reason in words, with rows and columns counted from `base`.
    pub fn describe(self, base: Base) -> String {
        let number = |index: u32| u64::from(index) + u64::from(base.first());
        let at = |square: Square| format!("({}, {})", number(square.row), number(square.column));
        let empty =
            |line: &str, index| format!("every square of {line} {} is blocked or attacked", number(index));
        match self {
            Reason::TooSmall(n) => format!("{n} queens cannot stand on a {n}×{n} board without an attack"),
            Reason::Attack(first, second, line) => {
                let line = match line {
                    Line::Row => "row",
                    Line::Column => "column",
                    Line::Rising | Line::Falling => "diagonal",
                };
                format!("the queens at {} and {} attack each other along a {line}", at(first), at(second))
            }
            Reason::Blocked(queen) => format!("the queen at {} is on a blocked square", at(queen)),
            Reason::Excluded(queen) => format!("the queen at {} is on an excluded diagonal", at(queen)),
            Reason::EmptyRow(row) => empty("row", row),
            Reason::EmptyColumn(column) => empty("column", column),
            Reason::TooFewDiagonals { direction, open, queens } => {
                let direction = if direction == Line::Rising { "rising" } else { "falling" };
                format!(
                    "{queens} more queens need {queens} {direction} diagonals, and only {open} can take one"
                )
            }
            Reason::Moments => {
                "no choice of the open diagonals has the sums that the free rows and columns demand".into()
            }
            Reason::Exhausted => "a complete search ruled out every placement".into(),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Base::One))
    }
}
