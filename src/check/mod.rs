//! Verdicts on boards, on whole lists of them, and on counts.
//!
//! A [`Checker`] judges the boards of a text, or boards as they are, and [`check`] is short for the first.
//! [`Verdict::of`] judges one board, and [`check_count`] a number. Each answer is plain data, which displays in
//! English, and can be put into any [`Voice`](crate::words::Voice) or written as JSON.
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
mod diagnosis;
mod explanation;
mod json;
mod mistake;
mod source;
mod text;
mod verdict;

pub use count::{CountVerdict, check_count};
pub use coverage::{Coverage, MAX_NAMED, Misplaced, Repeat};
pub(crate) use diagnosis::Sample;
pub use diagnosis::{Cause, Diagnosis, Fit, MAX_DIAGNOSED_SIZE, Sureness, Symptom};
pub(crate) use explanation::quoting;
#[cfg(feature = "grade")]
pub(crate) use json::Causes;
pub use json::{Extent, error_json};
pub use mistake::Mistake;
pub use verdict::{Attack, MAX_LISTED, Verdict, conflicts};

use crate::notation::{self, Claim, MAX_READ_BOARDS, ReadOptions, Reading};
use crate::{Board, Error, Monitor, Puzzle, Result, Square, message};

/// A puzzle with more free rows than this is counted only if the verdict depends on it.
const QUICK_ROWS: u32 = 14;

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
    /// That it must hold just this many solutions: the first, in order.
    pub first: Option<usize>,
    /// Whether to leave a wrong answer unexplained, which saves up to a second.
    pub verdict_only: bool,
}

impl Options {
    pub(crate) fn wants_list(&self) -> bool {
        self.all || self.wants_order()
    }

    fn wants_order(&self) -> bool {
        self.ordered || self.first.is_some()
    }
}

/// What [`check`] found. It displays as the report of `bezzel check`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The boards, and how the text was understood.
    pub reading: Reading,
    /// What was asked.
    pub options: Options,
    /// The constraints that the boards had to meet, if there were any.
    pub puzzle: Option<Puzzle>,
    /// The boards that do not pass, as places in `reading.boards`.
    pub failed: Vec<usize>,
    /// How the boards compare with the list of all solutions, if that was asked.
    pub coverage: Option<Coverage>,
    /// How many solutions there are, if the boards have one size and that is known.
    pub solutions: Option<u128>,
    /// Every later copy of a board that passes.
    pub repeated: Vec<Repeat>,
    /// A total that the text prints, and that is not `solutions`. It fails only if all solutions were asked for.
    pub wrong_total: Option<Claim>,
    /// The known mistakes that reproduce the text.
    pub likely: Vec<Mistake>,
    /// All that is known of the cause.
    pub diagnosis: Diagnosis,
}

impl Report {
    /// Whether the text is all that was asked.
    pub fn passed(&self) -> bool {
        self.failed.is_empty()
            && self.reading.crash.is_none()
            && self
                .coverage
                .as_ref()
                .is_none_or(|all| all.is_exact() && self.wrong_total.is_none())
    }

    /// The verdict on one board, worked out now.
    ///
    /// # Panics
    /// If `board` is not a place in `reading.boards`.
    pub fn verdict(&self, board: usize) -> Verdict {
        Verdict::of(&self.reading.boards[board])
    }

    /// The places of the boards that pass.
    fn passing(&self) -> impl Iterator<Item = usize> {
        (0..self.reading.boards.len()).filter(|it| self.failed.binary_search(it).is_err())
    }

    /// A total that is neither the number of solutions nor that of the boards.
    pub(crate) fn stray_total(&self) -> Option<Claim> {
        self.wrong_total
            .filter(|it| it.total != self.reading.boards.len() as i128)
    }

    /// A number in the text that nothing explains, and that would be wrong as its total.
    fn doubt(&self) -> Option<Claim> {
        self.reading
            .unexplained
            .iter()
            .copied()
            .find(|it| self.solutions.is_some_and(|all| all as i128 != it.total))
    }

    /// The size of its boards, if they have one, or else the size that was given.
    pub(crate) fn size(&self) -> Option<u32> {
        let boards = &self.reading.boards;
        let size = boards
            .first()
            .map(Board::size)
            .or(self.options.reading.size)?;
        boards
            .iter()
            .all(|board| board.size() == size)
            .then_some(size)
    }
}

/// The queens of `board` that `puzzle` forbids, and the fixed ones that it lacks.
fn breaches<'a>(
    board: &'a Board,
    puzzle: &'a Puzzle,
) -> [Box<dyn Iterator<Item = Square> + 'a>; 2] {
    let forbidden = board
        .queens()
        .iter()
        .copied()
        .filter(|&queen| puzzle.forbids(queen));
    [
        Box::new(forbidden),
        Box::new(
            puzzle
                .queens()
                .filter(|queen| board.queens().binary_search(queen).is_err()),
        ),
    ]
}

/// Reads the boards of a text, as [`notation::read`] does, and judges them.
///
/// # Errors
/// As [`notation::read`]. Also [`Error::Invalid`] for source code; if there is no board, unless all solutions
/// of a given size are asked for; and if they are asked for but there is no one size, or its count is not known.
pub fn check(text: &[u8], options: &Options) -> Result<Report> {
    Checker::new(options, &Monitor::new()).text(text)
}

/// What to ask, and a monitor that can stop the asking.
///
/// ```
/// use bezzel::check::{Checker, Options};
/// use bezzel::{Monitor, Puzzle, list};
///
/// let (mut options, monitor) = (Options::default(), Monitor::new());
/// options.ordered = true;
/// let boards = list::solutions(&Puzzle::new(8))?.collect();
/// assert!(Checker::new(&options, &monitor).boards(boards)?.passed());
/// # Ok::<(), bezzel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Checker<'a> {
    options: Options,
    puzzle: Option<&'a Puzzle>,
    monitor: &'a Monitor,
}

impl<'a> Checker<'a> {
    /// A checker that ends with [`Error::Stopped`] if `monitor` is cancelled.
    pub fn new(options: &Options, monitor: &'a Monitor) -> Checker<'a> {
        Checker {
            options: *options,
            puzzle: None,
            monitor,
        }
    }

    /// The same, but boards must solve `puzzle`, and a whole list is that of its solutions.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the options give another size.
    pub fn against(mut self, puzzle: &'a Puzzle) -> Result<Checker<'a>> {
        match self.options.reading.size.replace(puzzle.size()) {
            Some(size) if size != puzzle.size() => Err(Error::Invalid(message!(
                SizeDiffersFromPuzzle,
                size,
                rows = puzzle.size()
            ))),
            _ => Ok(Checker {
                puzzle: Some(puzzle).filter(|puzzle| !puzzle.is_open()),
                ..self
            }),
        }
    }

    /// Reads and judges the boards of a text.
    ///
    /// # Errors
    /// As [`check`].
    pub fn text(&self, text: &[u8]) -> Result<Report> {
        self.check_options()?;
        source::refuse(text, self.options.reading.encoding)?;
        self.judge(notation::read_until(
            text,
            &self.options.reading,
            self.monitor,
        )?)
        .map(diagnosed)
    }

    /// Judges boards with no reading. Each one's number, from 1, stands for its line.
    ///
    /// # Errors
    /// As [`check`], and if a board has not the size that the options give.
    pub fn boards(&self, boards: Vec<Board>) -> Result<Report> {
        self.check_options()?;
        if let Some(size) = self.options.reading.size
            && let Some(place) = boards.iter().position(|board| board.size() != size)
        {
            return Err(Error::Invalid(
                message!(NotTheSize, rows = boards[place].size(), size).at(place + 1),
            ));
        }
        self.judge(Reading::of(boards, self.options.reading.by))
            .map(diagnosed)
    }

    fn check_options(&self) -> Result<()> {
        if self.options.wants_list() && self.options.reading.partial {
            return Err(Error::Invalid(message!(PartialList)));
        }
        if self
            .options
            .first
            .is_some_and(|first| !(1..=MAX_READ_BOARDS).contains(&first))
        {
            return Err(Error::Invalid(message!(BadFirst, limit = MAX_READ_BOARDS)));
        }
        Ok(())
    }

    /// The verdict, with no diagnosis.
    pub(crate) fn judge(&self, reading: Reading) -> Result<Report> {
        let options = self.options;
        if reading.boards.is_empty() && !(options.wants_list() && options.reading.size.is_some()) {
            return Err(Error::Invalid(message!(NothingToCheck)));
        }
        let failed = self.failures(&reading.boards)?;
        let (sorted, repeated) = coverage::sort(&reading, &failed);
        let mut report = Report {
            reading,
            options,
            puzzle: self.puzzle.cloned(),
            failed,
            coverage: None,
            solutions: None,
            repeated,
            wrong_total: None,
            likely: Vec::new(),
            diagnosis: Diagnosis::default(),
        };
        let open = Puzzle::new(
            report
                .reading
                .boards
                .first()
                .map(Board::size)
                .or(options.reading.size)
                .unwrap_or(0),
        );
        let puzzle = self.puzzle.unwrap_or(&open);
        if report.size().is_some() && !options.reading.partial {
            let has_claim = !report.reading.claims.is_empty();
            let is_needed =
                options.wants_list() && (options.first.is_none() || has_claim && !puzzle.is_open());
            report.solutions = match is_needed {
                true => Some(self.solutions(puzzle)?),
                false => (puzzle.is_open() || puzzle.free_rows() <= QUICK_ROWS)
                    .then(|| self.solutions(puzzle).ok())
                    .flatten(),
            };
        }
        let is_wrong = |claim: &&Claim| {
            report
                .solutions
                .is_some_and(|it| u128::try_from(claim.total) != Ok(it))
        };
        report.wrong_total = report.reading.claims.iter().find(is_wrong).copied();
        report.coverage = options
            .wants_list()
            .then(|| Coverage::of(&report, puzzle, &sorted, self.monitor))
            .transpose()?;
        match report
            .doubt()
            .filter(|_| options.wants_list() && report.passed())
        {
            Some(doubt) => Err(Error::Invalid(
                message!(MayBeTotal, number = doubt.total).at(doubt.line),
            )),
            None => Ok(report),
        }
    }

    fn failures(&self, boards: &[Board]) -> Result<Vec<usize>> {
        let mut failed = Vec::new();
        for (place, board) in boards.iter().enumerate() {
            self.monitor.check()?;
            let is_sound = if self.options.reading.partial {
                Verdict::brief(board).attacking_pairs() == 0
            } else {
                board.is_solution()
            };
            let breaks = |puzzle| {
                breaches(board, puzzle)
                    .into_iter()
                    .flatten()
                    .next()
                    .is_some()
            };
            failed.extend((!is_sound || self.puzzle.is_some_and(breaks)).then_some(place));
        }
        Ok(failed)
    }
}

fn diagnosed(mut report: Report) -> Report {
    // No model of a mistake crashes.
    let is_modelled = !report.options.reading.partial && report.reading.crash.is_none();
    if !report.passed() && is_modelled && !report.options.verdict_only {
        // One board, where no list was asked for, is a program's first.
        let is_whole = report.options.first.is_none()
            && (report.options.wants_list() || report.reading.boards.len() > 1);
        report.diagnosis = Diagnosis::of(
            Vec::from_iter(Sample::of_report(&report, is_whole)),
            Some(&report),
        );
        report.likely = report.diagnosis.mistakes();
    }
    report
}
