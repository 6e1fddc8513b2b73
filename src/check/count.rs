//! The verdict on a bare count.

use super::diagnosis::{Diagnosis, Sample};
use super::{Checker, Mistake, Options, source};
use crate::count::{self, Known};
use crate::notation::{Skipped, answers};
use crate::words::forms;
use crate::{Error, Monitor, Puzzle, Result, message};

/// Whether a count is right, and if not, what may have caused it. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountVerdict {
    /// The number of rows.
    pub size: u32,
    /// The count that was claimed. An overflow can make it negative.
    pub claimed: i128,
    /// The published count, or the puzzle's.
    pub solutions: u128,
    /// The known mistakes that give exactly the claimed count.
    pub likely: Vec<Mistake>,
    /// All that is known of the cause.
    pub diagnosis: Diagnosis,
    /// Whether the count is that of a puzzle with constraints.
    pub is_of_puzzle: bool,
}

impl CountVerdict {
    /// Whether the claim is right.
    pub fn passed(&self) -> bool {
        u128::try_from(self.claimed) == Ok(self.solutions)
    }

    pub(crate) fn sample(&self, puzzle: &Puzzle) -> Sample {
        Sample::of_count(puzzle, self.claimed, self.solutions)
    }
}

/// Compares `claimed` with the published count for `size` rows, and then with what each mistake gives.
///
/// ```
/// use bezzel::check::{Mistake, check_count};
///
/// assert!(check_count(8, 92)?.passed());
/// assert_eq!(check_count(8, 2113)?.likely, [Mistake::OneDiagonal(None)]);
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// # Errors
/// [`Error::Invalid`] if no count has been published for `size`.
pub fn check_count(size: u32, claimed: i128) -> Result<CountVerdict> {
    Checker::new(&Options::default(), &Monitor::new()).count(&Puzzle::new(size), claimed)
}

impl Checker<'_> {
    /// As [`check_count`], for any puzzle. One with constraints is counted now.
    ///
    /// # Errors
    /// As [`check_count`] and [`count::count`].
    pub fn count(&self, puzzle: &Puzzle, claimed: i128) -> Result<CountVerdict> {
        let mut verdict = self.judge_count(puzzle, claimed)?;
        if !verdict.passed() {
            verdict.diagnosis = Diagnosis::of(vec![verdict.sample(puzzle)], None);
            verdict.likely = verdict.diagnosis.mistakes();
        }
        Ok(verdict)
    }

    /// As [`Checker::count`], for the one count that a program's output gives, in any words.
    ///
    /// # Errors
    /// As that, and [`Error::Invalid`] if the text has no count or several, tells of a crash, or is source code.
    pub fn count_in(&self, puzzle: &Puzzle, text: &[u8]) -> Result<CountVerdict> {
        let options = &self.options.reading;
        source::refuse(text, options.encoding)?;
        let reading = answers::read_counts(text, &[puzzle.size()], options, self.monitor);
        let reading = reading.map_err(|error| match error.message().kind() {
            forms::TooManyCounts::KIND => Error::Invalid(message!(WantOneCount)),
            _ => error,
        })?;
        match (reading.crash, reading.claims.first()) {
            (Some(Skipped { line, text }), _) => {
                Err(Error::Invalid(message!(CrashSeen, line, text)))
            }
            (None, Some(claim)) => self.count(puzzle, claim.total),
            (None, None) => Err(Error::Invalid(message!(WantOneCount))),
        }
    }

    /// The verdict, with no diagnosis.
    pub(crate) fn judge_count(&self, puzzle: &Puzzle, claimed: i128) -> Result<CountVerdict> {
        let (size, solutions, is_of_puzzle) =
            (puzzle.size(), self.solutions(puzzle)?, !puzzle.is_open());
        Ok(CountVerdict {
            size,
            claimed,
            solutions,
            likely: Vec::new(),
            diagnosis: Diagnosis::default(),
            is_of_puzzle,
        })
    }

    pub(super) fn solutions(&self, puzzle: &Puzzle) -> Result<u128> {
        if !puzzle.is_open() {
            return Ok(count::count(puzzle, &count::Options::default(), self.monitor)?.solutions);
        }
        let size = puzzle.size();
        Known::for_size(size)
            .solutions
            .ok_or_else(|| Error::Invalid(message!(UnknownCount, size)))
    }
}
