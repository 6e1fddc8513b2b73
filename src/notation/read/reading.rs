//! The boards of a text, and how they were understood.

use std::fmt;

use super::{excerpt, words};
use crate::{Base, Board, By};

/// How many kinds of skipped line are quoted.
const MAX_QUOTED: usize = 6;

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// A number for each row: `2 4 1 3`.
    List,
    /// A row and a column for each queen: `(1,2) (2,4)`.
    Pairs,
    /// A symbol for each square: `.Q..`.
    Grid,
    /// Chess squares: `b4 d3`.
    Squares,
    /// Chess FEN: `1Q2/3Q/Q3/2Q1`.
    Fen,
}

impl Notation {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Notation::List => "list",
            Notation::Pairs => "pairs",
            Notation::Grid => "grid",
            Notation::Squares => "squares",
            Notation::Fen => "fen",
        }
    }
}

/// A line that was passed over as a heading, a comment or a total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, from 1.
    pub line: usize,
    /// Its start, with no control characters.
    pub text: String,
}

/// What [`read`](super::read) found. It displays as an account, in English, of how the text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The boards, in the order of the text.
    pub boards: Vec<Board>,
    /// The line on which each board starts, from 1.
    pub lines: Vec<usize>,
    /// The notations met, in order.
    pub notations: Vec<Notation>,
    /// The name of the encoding, such as `UTF-8`.
    pub encoding: &'static str,
    /// The base of the lists, or failing those of the pairs.
    pub base: Option<Base>,
    /// Whether nothing in the text showed the base, so that 1 was taken. The verdicts hold under either.
    pub base_assumed: bool,
    /// Whether a board's size was taken from its farthest queen.
    pub size_assumed: bool,
    /// What the lists were taken to give.
    pub by: By,
    /// Whether a heading made pairs (column, row).
    pub column_first: bool,
    /// The symbols that were taken for queens in grids. `№` stands for queens that are numbered.
    pub queen_marks: Vec<String>,
    /// How many boards were written again at once in another notation, and are counted once.
    pub restated: usize,
    /// How many lines of text were passed over. Blank lines, borders and labels are not counted.
    pub skipped_lines: usize,
    /// The first few of those that differ in more than their numbers.
    pub skipped: Vec<Skipped>,
    /// Whether a skipped line says that there is no solution.
    pub(super) says_none: bool,
    /// The first skipped line that says something other than a heading or a prompt does.
    pub(super) remark: Option<Skipped>,
}

impl Reading {
    pub(super) fn new(encoding: &'static str, by: By) -> Reading {
        Reading {
            boards: Vec::new(),
            lines: Vec::new(),
            notations: Vec::new(),
            encoding,
            base: None,
            base_assumed: false,
            size_assumed: false,
            by,
            column_first: false,
            queen_marks: Vec::new(),
            restated: 0,
            skipped_lines: 0,
            skipped: Vec::new(),
            says_none: false,
            remark: None,
        }
    }

    /// Records a line that is not data.
    pub(super) fn skip(&mut self, line: usize, text: &str) {
        self.skipped_lines += 1;
        if self.skipped_lines > 1000 && self.skipped.len() == MAX_QUOTED {
            return;
        }
        let skipped = Skipped { line, text: excerpt(text) };
        self.says_none = self.says_none || (self.skipped_lines <= 1000 && words::says_no_solution(text));
        if self.remark.is_none() && !words::is_heading(text) {
            self.remark = Some(skipped.clone());
        }
        let is_new = !self.skipped.iter().any(|other| words::same_letters(&other.text, &skipped.text));
        if is_new && self.skipped.len() < MAX_QUOTED {
            let place = self.skipped.partition_point(|other| other.line < line);
            self.skipped.insert(place, skipped);
        }
    }

    fn describe(&self, notation: Notation) -> String {
        match (notation, self.by, self.column_first) {
            (Notation::List, By::Rows, _) => "lists of each row's column".into(),
            (Notation::List, By::Columns, _) => "lists of each column's row".into(),
            (Notation::Pairs, _, false) => "(row, column) pairs".into(),
            (Notation::Pairs, _, true) => "(column, row) pairs".into(),
            (Notation::Grid, ..) if self.queen_marks.is_empty() => "grids with no queens".into(),
            (Notation::Grid, ..) => format!("grids with {} for a queen", self.queen_marks.join(" or ")),
            (Notation::Squares, ..) => "chess squares with rank 1 at the bottom".into(),
            (Notation::Fen, ..) => "FEN".into(),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes = self.boards.iter().map(Board::size);
        match (self.boards.len(), sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0)) {
            (0, ..) => write!(f, "Read no boards")?,
            (1, n, _) => write!(f, "Read 1 board of {n}×{n}")?,
            (count, n, most) if n == most => write!(f, "Read {count} boards of {n}×{n}")?,
            (count, n, most) => {
                write!(f, "Read {count} boards of different sizes, {n}×{n} to {most}×{most},")?
            }
        }
        for (place, &notation) in self.notations.iter().enumerate() {
            write!(f, " {} {}", if place == 0 { "from" } else { "and" }, self.describe(notation))?;
        }
        if let Some(base) = self.base {
            write!(f, ", counted from {}", base.first())?;
        }
        if self.encoding != "UTF-8" {
            write!(f, ", in {}", self.encoding)?;
        }
        write!(f, ".")?;
        if self.base_assumed {
            write!(f, "\nNothing shows whether the numbers count from 0 or 1; --base settles it.")?;
        }
        if self.size_assumed {
            write!(f, "\nThe size is the smallest that holds the queens; --size settles it.")?;
        }
        if self.restated > 0 {
            write!(f, "\nBoards written twice running, in two notations, count once ({}).", self.restated)?;
        }
        for (place, Skipped { line, text }) in self.skipped.iter().enumerate() {
            match (place, self.skipped_lines) {
                (0, 1) => write!(f, "\nSkipped ")?,
                (0, all) if all == self.skipped.len() => write!(f, "\nSkipped {all} lines: ")?,
                (0, all) => write!(f, "\nSkipped {all} lines, such as ")?,
                _ => write!(f, ", ")?,
            }
            write!(f, "`{text}` (line {line})")?;
        }
        if self.skipped.is_empty() { Ok(()) } else { write!(f, ".") }
    }
}
