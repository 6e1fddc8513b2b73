//! Verdicts on boards, on whole lists of them, and on counts.
//!
//! [`check`] reads a text and judges its boards, [`Verdict::of`] judges one board, and [`check_count`] judges
//! a number. Each answer is plain data, which also displays in English and can be written as JSON.
//!
//! ```
//! use bezzel::Line;
//! use bezzel::check::{Options, check};
//!
//! let report = check(b"2 4 1 3\n2 4 3 1\n", &Options::default())?;
//! assert!(!report.passed());
//! assert_eq!(report.failed, [1]);
//! assert_eq!(report.verdict(1).attacks[0].line, Line::Rising);
//! assert!(report.to_string().contains("(2, 4) and (3, 3) share a rising diagonal"));
//! # Ok::<(), bezzel::Error>(())
//! ```

mod count;
mod coverage;
mod json;
mod mistake;
mod text;
mod verdict;

pub use count::{CountVerdict, MAX_DIAGNOSED_SIZE, check_count};
pub use coverage::{Coverage, MAX_NAMED, Misplaced, Repeat};
pub use mistake::Mistake;
pub use verdict::{Attack, MAX_LISTED, Verdict, conflicts};

use crate::notation::{self, ReadOptions, Reading};
use crate::{Board, Error, Result};

/// How to read a text, and what to ask of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How to read it. With [`partial`](ReadOptions::partial), a board passes if no two queens attack.
    pub reading: ReadOptions,
    /// Whether the text must hold every solution once.
    pub all: bool,
    /// Whether it must hold every solution once, in order.
    pub ordered: bool,
}

/// What [`check`] found. It displays as the report of `bezzel check`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The boards, and how the text was understood.
    pub reading: Reading,
    /// What was asked.
    pub options: Options,
    /// The boards that do not pass, as places in `reading.boards`.
    pub failed: Vec<usize>,
    /// How the boards compare with the list of all solutions, if that was asked.
    pub coverage: Option<Coverage>,
    /// The known mistakes that fit the evidence. Mostly there is one or none.
    pub likely: Vec<Mistake>,
}

impl Report {
    /// Whether the text is all that was asked.
    pub fn passed(&self) -> bool {
        self.failed.is_empty() && self.coverage.as_ref().is_none_or(Coverage::is_exact)
    }

    /// The verdict on one board, worked out now.
    ///
    /// # Panics
    /// If `board` is not a place in `reading.boards`.
    pub fn verdict(&self, board: usize) -> Verdict {
        Verdict::of(&self.reading.boards[board])
    }
}

/// Reads the boards of a text, as [`notation::read`] does, and judges them.
///
/// # Errors
/// As [`notation::read`]. Also [`Error::Invalid`] if there is no board, unless all solutions of a given size
/// are asked for; and if they are asked for but there is no one size, or its count is not known.
pub fn check(text: &[u8], options: &Options) -> Result<Report> {
    let (whole_list, partial) = (options.all || options.ordered, options.reading.partial);
    if whole_list && partial {
        return Err(Error::Invalid("--partial does not go with --all or --ordered".into()));
    }
    let reading = notation::read(text, &options.reading)?;
    if reading.boards.is_empty() && !(whole_list && options.reading.size.is_some()) {
        return Err(Error::Invalid(
            "there is no board to check; if that is the answer, give --all and --size".into(),
        ));
    }
    let passes = |board: &Board| {
        if partial { Verdict::brief(board).attacking_pairs() == 0 } else { board.is_solution() }
    };
    let failed: Vec<usize> =
        (0..reading.boards.len()).filter(|&place| !passes(&reading.boards[place])).collect();
    let coverage = whole_list.then(|| Coverage::of(&reading, &failed, options)).transpose()?;
    let mut report = Report { reading, options: *options, failed, coverage, likely: Vec::new() };
    if !report.passed() {
        report.likely = mistake::diagnose(&report);
    }
    Ok(report)
}
