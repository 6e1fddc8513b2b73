//! The reader of boards, however they are written.
//!
//! ```text
//! lines      cuts the text at line ends and brackets, into pieces
//! record     says what shape each piece has: numbers, a drawn row, or prose
//! choose     asks the parsers for their readings of each run of records, and picks one
//! account    answers for every line that is left: a tiny board, a lookalike that is an error, or prose
//! totals     answers for every number in that prose, by the role that its words give it
//! settle     decides what only the whole text can tell: the base and the sizes
//! ```
//!
//! The parsers are [`lists`], [`pairs`], [`digits`], [`grid`], [`chess`] and [`json`]. Each is strict, and knows
//! nothing of the others: it offers a reading or declines. Every stage takes linear time.

mod account;
#[cfg_attr(not(feature = "grade"), allow(dead_code))]
pub(crate) mod answers;
mod cells;
mod chess;
mod choose;
mod digits;
mod draft;
mod grid;
mod json;
mod lines;
mod lists;
mod lookalike;
mod marks;
mod numbers;
mod pairs;
mod prose;
mod reading;
mod record;
mod rows;
mod settle;
mod shapes;
mod tiny;
mod totals;

pub(super) use cells::is_queen_mark;
pub(super) use grid::only_drawing;
pub use reading::{Claim, Notation, Reading, Skipped};

use super::decode::{Encoding, decode_named};
use crate::words::Message;
use crate::{Base, By, Error, Monitor, Result, message};

/// The most bytes that [`read`] takes.
pub const MAX_READ_BYTES: usize = 256 << 20;
/// The most rows that a board may have when it is read.
pub const MAX_READ_SIZE: u32 = 20_000_000;
/// The most boards that [`read`] takes from one text.
pub const MAX_READ_BOARDS: usize = 5_000_000;

/// What the caller knows about a text. Whatever is left out, the reader works out or asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of rows of every board.
    pub size: Option<u32>,
    /// The number of the first row and column, in lists and pairs.
    pub base: Option<Base>,
    /// What a list gives. Pairs and drawings do not depend on it.
    pub by: By,
    /// The symbol for a queen in a grid.
    pub queen_mark: Option<char>,
    /// Whether boards may be unfinished: a list may then stop early, or hold -1 for an empty row.
    pub partial: bool,
    /// What rows of bare numbers are.
    pub numbers: Option<NumberRows>,
    /// The encoding of the bytes.
    pub encoding: Option<Encoding>,
}

/// The three things that rows of bare numbers can be. `0 1` over `1 0` could be any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum NumberRows {
    /// Each row is a board
    Lists,
    /// Each row is a queen
    Pairs,
    /// Each row is a row of a board
    Grid,
}

/// Reads every board in a text, in any common notation and any encoding that [`decode`](super::decode) takes.
///
/// ```
/// use bezzel::notation::{ReadOptions, read};
/// use bezzel::{Base, Board};
///
/// let reading = read(b"Enter n: 4\nSolution 1: [1, 3, 0, 2]\nTotal: 1\n", &ReadOptions::default())?;
/// assert_eq!(reading.boards, [Board::from_columns([1, 3, 0, 2])?]);
/// assert_eq!((reading.base, reading.skipped_lines), (Some(Base::Zero), 2));
/// assert_eq!(reading.claims[0].total, 1);
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// There are no boards if the text is empty, or says that there is no solution.
///
/// # Errors
/// [`Error::Invalid`] if the text is malformed, past a limit, or has two readings. [`Error::message`] has the
/// line, and the option that would settle it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    read_until(bytes, options, &Monitor::new())
}

/// As [`read`], and [`Error::Stopped`] if `monitor` is cancelled.
pub(crate) fn read_until(
    bytes: &[u8],
    options: &ReadOptions,
    monitor: &Monitor,
) -> Result<Reading> {
    if bytes.len() > MAX_READ_BYTES {
        return Err(Error::Invalid(message!(
            TooLong,
            limit = MAX_READ_BYTES >> 20
        )));
    }
    if options.size.is_some_and(|size| size > MAX_READ_SIZE) {
        return Err(Error::Invalid(message!(
            SizeOverLimit,
            limit = MAX_READ_SIZE
        )));
    }
    let (text, encoding) = decode_named(bytes, options.encoding)?;
    numbers::refuse_long_list(&text)?;
    let text = lines::with_lost_line_ends(&text);
    let mut chooser = choose::Chooser::default();
    chooser.options = *options;
    lines::cut(&text, |line, pieces| {
        monitor.check().and_then(|()| chooser.take(line, pieces))
    })?;
    chooser.end_section()?;
    let mut reading = Reading {
        encoding,
        by: options.by,
        column_first: chooser.column_first,
        ..Reading::default()
    };
    let drafts = account::account(chooser, &mut reading)?;
    settle::settle(drafts, options, reading, monitor)
}

/// A regular expression, compiled when it is first used. It ignores case, and may name constants as `format!` does.
macro_rules! pattern {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $source:literal) => {
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| super::compile(&format!($source)));
    };
}
use pattern;

/// Digits, spaces and word boundaries are ASCII's, which is what tidied text has, and is far quicker. A line that
/// ends in a backslash goes on in the next.
fn compile(source: &str) -> regex::Regex {
    let classes = [
        (r"\d", "[0-9]"),
        (r"\D", "[^0-9]"),
        (r"\s", "[ \t\n]"),
        (r"\w", "[a-z0-9_一-鿿]"),
    ];
    let others = [
        (r"\W", "[^a-z0-9_一-鿿]"),
        (r"\b", r"(?-u:\b)"),
        (r"\B", r"(?-u:\B)"),
    ];
    let source = source
        .split("\\\n")
        .map(str::trim_start)
        .collect::<String>();
    let source = classes
        .iter()
        .chain(&others)
        .fold(source, |it, (from, to)| it.replace(from, to));
    regex::Regex::new(&format!("(?i){source}")).expect("the pattern is sound")
}

pub(super) fn at(line: usize, message: Message) -> Error {
    Error::Invalid(message.at(line))
}

/// The start of some text, short enough for a message.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = text
        .trim()
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(LENGTH).collect();
    if chars.next().is_some() {
        start + "..."
    } else {
        start
    }
}
