//! The reader of boards, however they are written.
//!
//! Text passes through four stages, each in linear time:
//!
//! 1. [`chunks`] cuts it at line ends and brackets.
//! 2. [`cells`], [`numbers`] and [`chess`] say what one chunk is: a drawn row, numbers, squares, FEN or prose.
//! 3. [`sections`] gathers neighbouring chunks of one kind, which [`grid`], [`lists`] and [`pairs`] cut
//!    into drafts of boards.
//! 4. [`settle`] decides what only the whole file can tell: the base, the sizes, and which lone numbers
//!    are totals.
//!
//! No stage guesses in silence. What may be a board and fits no rule is an error, and the [`Reading`] tells
//! what was assumed and what was passed over.

mod cells;
mod chess;
mod chunks;
mod grid;
mod lex;
mod lists;
mod numbers;
mod pairs;
mod reading;
mod sections;
mod settle;
mod words;

use std::fmt::Display;

pub use reading::{Notation, Reading, Skipped};

use super::decode::decode_named;
use crate::{Base, Board, By, Error, Result};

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
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// There are no boards if the text is empty, or says that there is no solution.
///
/// # Errors
/// [`Error::Invalid`] if the text is malformed, past a limit, or has two readings. The message names the
/// line, and the flag of `bezzel check` that would settle it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    if bytes.len() > MAX_READ_BYTES {
        return Err(Error::Invalid(format!("the text is over the limit of {} MiB", MAX_READ_BYTES >> 20)));
    }
    if options.size.is_some_and(|size| size > MAX_READ_SIZE) {
        return Err(Error::Invalid(format!("--size is over the limit of {MAX_READ_SIZE} rows")));
    }
    let (text, encoding) = decode_named(bytes)?;
    let mut found = Found { options, drafts: Vec::new(), reading: Reading::new(encoding, options.by) };
    sections::gather(&text, &mut found)?;
    settle::settle(found)
}

/// A board as it was written, before the base and the size are known.
struct Draft<'a> {
    line: usize,
    body: Body<'a>,
    stated: Stated,
}

enum Body<'a> {
    List(Vec<u32>),
    /// Row and column.
    Pairs(Vec<[u32; 2]>),
    /// Rank and file, both from 1.
    Squares(Vec<[u32; 2]>),
    Grid(Board),
    Fen(Board),
    /// A lone number, and the text around it: a list with no spaces, or else a total or the like.
    Digits(&'a str, &'a str),
}

/// What the keys of a JSON object say about the boards in it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stated {
    size: Option<u32>,
    base: Option<Base>,
    by: Option<By>,
}

/// What has been found so far.
struct Found<'a> {
    options: &'a ReadOptions,
    drafts: Vec<Draft<'a>>,
    reading: Reading,
}

impl<'a> Found<'a> {
    fn add(&mut self, line: usize, body: Body<'a>) -> Result<()> {
        if self.drafts.len() == MAX_READ_BOARDS {
            return Err(at(line, format_args!("this is past the limit of {MAX_READ_BOARDS} boards")));
        }
        self.drafts.push(Draft { line, body, stated: Stated::default() });
        Ok(())
    }
}

fn at(line: usize, reason: impl Display) -> Error {
    Error::Invalid(format!("line {line}: {reason}"))
}

/// The start of some text, short enough for a message.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(LENGTH).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

/// Whether the numbers go up in ones, from 0 or from 1.
fn counts_up(numbers: impl IntoIterator<Item = u32>) -> bool {
    let mut numbers = numbers.into_iter();
    numbers.next().is_some_and(|first| first <= 1 && numbers.zip(first + 1..).all(|(a, b)| a == b))
}

/// Whether the numbers are those from 0, or from 1, each once.
fn is_permutation(numbers: impl Iterator<Item = u32> + Clone) -> bool {
    let mut seen = vec![false; numbers.clone().count()];
    let first = numbers.clone().min().unwrap_or(0).min(1);
    let mut is_new = |n: u32| seen.get_mut((n - first) as usize).is_some_and(|s| !std::mem::replace(s, true));
    numbers.into_iter().all(&mut is_new)
}

/// Cuts `items` before each one that follows a gap. Items that all stand alone are double-spaced, and stay whole.
fn paragraphs<T>(items: &[T], after_gap: impl Fn(&T) -> bool) -> Vec<&[T]> {
    if items.iter().skip(1).all(&after_gap) {
        return vec![items];
    }
    items.chunk_by(|_, next| !after_gap(next)).collect()
}
