//! The pieces of text that the parsers are offered.

use super::cells::Cell;
use super::draft::{Body, Draft, Stated};
use super::{Skipped, excerpt};

/// A line, or a piece of one.
#[derive(Clone, Default)]
pub struct Record<'a> {
    pub line: usize,
    pub text: &'a str,
    /// The text before its numbers, or before its brackets.
    pub label: Box<str>,
    pub within: Within,
    /// Whether a blank line or an outer bracket comes just before it.
    pub after_gap: bool,
    /// Whether an outer square bracket or brace is open.
    pub is_nested: bool,
    pub stated: Stated,
    pub shape: Shape,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Within {
    #[default]
    Line,
    /// On a line with brackets, outside the innermost.
    Aside,
    /// Innermost brackets, which open with this byte.
    Brackets(u8),
}

#[derive(Clone, Default)]
pub enum Shape {
    #[default]
    Prose,
    /// A row of a grid, or a border. The letters over a grid have no cells.
    Drawn(Vec<Cell>),
    /// One number, and no words.
    Lone,
    List(Vec<u32>),
    Pairs(Vec<[u32; 2]>, Form),
    /// A whole board: FEN, or a JSON object.
    Board(Box<Body>),
}

/// How some pairs are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Just two numbers and a separator, which could also be a list.
    Bare,
    /// Row first, unless a heading says otherwise.
    Plain,
    /// Words have put each in the order (row, column).
    Named,
    /// `A = 4`: a letter's place in the alphabet, and its value.
    Lettered,
    /// Rank and file.
    Chess,
}

impl<'a> Record<'a> {
    pub fn prose(line: usize, text: &'a str) -> Record<'a> {
        Record {
            line,
            text,
            ..Record::default()
        }
    }

    pub fn draft(&self, body: Body) -> Draft {
        Draft {
            line: self.line,
            body,
            stated: self.stated,
        }
    }

    pub fn skipped(&self) -> Skipped {
        let (line, text) = (self.line, excerpt(self.text));
        Skipped { line, text }
    }

    pub fn list(&self) -> &[u32] {
        if let Shape::List(list) = &self.shape {
            list
        } else {
            &[]
        }
    }

    /// The spelling of a lone number.
    pub fn lone(&self) -> &'a str {
        self.text.trim_matches(|c| " \t,;|│\"'[]".contains(c))
    }

    /// The name that its brackets follow with no space, as `queen` does in `queen(1,3)`.
    pub fn functor(&self) -> &str {
        let lead = self
            .label
            .trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        if self.within == Within::Brackets(b'(') {
            &self.label[lead.len()..]
        } else {
            ""
        }
    }
}
