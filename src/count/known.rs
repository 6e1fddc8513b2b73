//! Published counts. They check answers and never give one.
//!
//! They are from OEIS A000170, A002562, A032522 and A033148, except for Q(28) and Q(29). Q(28) is from both
//! pnqueens (github.com/peterallenwebb/pnqueens) and ColorSplit (github.com/SergeyChere/colorsplit-nqueens), and
//! Q(29) from pnqueens alone. The classes at those sizes are derived from them.

use crate::words::{Message, Word};
use crate::{Error, Monitor, Puzzle, Result, message};

/// The size whose count has been computed only once.
const UNCONFIRMED: u32 = 29;

/// What has been published for one size of open board.
///
/// ```
/// let known = bezzel::count::Known::for_size(8);
/// assert_eq!((known.solutions, known.up_to_symmetry), (Some(92), Some(12)));
/// assert!(bezzel::count::Known::for_size(29).unconfirmed);
/// assert_eq!(bezzel::count::Known::for_size(30).solutions, None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// All solutions.
    pub solutions: Option<u128>,
    /// Classes under the board's eight symmetries.
    pub up_to_symmetry: Option<u128>,
    /// Solutions that a half turn leaves unchanged.
    pub half_turn: Option<u128>,
    /// Solutions that a quarter turn leaves unchanged.
    pub quarter_turn: Option<u128>,
    /// Whether the solutions, and so their classes, rest on one computation.
    pub unconfirmed: bool,
}

impl Known {
    /// The published counts for a board of `size` rows.
    pub fn for_size(size: u32) -> Known {
        if size == 0 {
            return Known::for_size(1);
        }
        let prefix = format!("{size}\t");
        let line = include_str!("known.tsv")
            .lines()
            .find_map(|line| line.strip_prefix(&prefix))
            .unwrap_or("");
        let field = |index: usize| line.split('\t').nth(index)?.parse().ok();
        Known {
            solutions: field(0),
            up_to_symmetry: field(1),
            half_turn: field(2),
            quarter_turn: field(3),
            unconfirmed: size == UNCONFIRMED,
        }
    }

    /// What to say of a `total` from journals that differs from the published count of `puzzle`. Only one that
    /// differs from an unconfirmed count is ever given as an answer.
    pub fn objection(puzzle: &Puzzle, total: u128) -> Option<Message> {
        let (
            size,
            Known {
                solutions,
                unconfirmed,
                ..
            },
        ) = (puzzle.size(), Known::for_size(puzzle.size()));
        let published = solutions.filter(|&published| puzzle.is_open() && published != total)?;
        Some(message!(
            DiffersFromPublished,
            size,
            total,
            published,
            unconfirmed
        ))
    }

    /// The confirmed count of `puzzle`, if there is one and `total` differs from it.
    pub(super) fn against(puzzle: &Puzzle, total: u128) -> Option<u128> {
        let known = Known::for_size(puzzle.size());
        known
            .solutions
            .filter(|&published| puzzle.is_open() && !known.unconfirmed && published != total)
    }

    /// Refuses a total that `backend` has just counted, if a confirmed count contradicts it.
    pub(super) fn check(
        puzzle: &Puzzle,
        found: u128,
        backend: impl Word,
        monitor: &Monitor,
    ) -> Result<()> {
        if let Some(known) = Known::against(puzzle, found) {
            return Err(Error::Fault(message!(
                BackendMiscounts,
                backend,
                found,
                size = puzzle.size(),
                known
            )));
        }
        Known::objection(puzzle, found)
            .into_iter()
            .for_each(|doubt| monitor.warn(doubt));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;

    #[test]
    fn a_fresh_total_is_refused_only_against_a_confirmed_count() {
        let check = |puzzle: &Puzzle, found| Known::check(puzzle, found, "scalar", &Monitor::new());
        let passes = [(8, 92), (8, 96), (28, 8), (29, 8), (30, 8)]
            .map(|(size, found)| check(&Puzzle::new(size), found).is_ok());
        assert_eq!(passes, [true, false, false, true, true]);
        assert!(check(Puzzle::new(8).block(Square::new(0, 0)).unwrap(), 88).is_ok());
    }
}
