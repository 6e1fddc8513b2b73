//! Cuts text at line ends and brackets.
//!
//! A chunk is a whole line, the inside of an innermost pair of brackets, or what stands beside brackets.
//! Outer brackets only part their contents from the rest, as a blank line does. So `[[".Q..", ...], ...]`
//! and `[(0, 1), (1, 3)]` come out as the same rows that a plain listing gives. Brackets round a single
//! cell, as in `[Q]` or `q[1]`, are ordinary text.

use super::{at, words};
use crate::Result;

const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A whole line, less any comment.
    Line,
    /// A line that is all comment.
    Comment,
    /// Within innermost brackets, which open with this byte.
    Inside(u8),
    /// On a line with brackets, outside the innermost.
    Beside,
}

#[derive(Clone, Copy, Debug)]
pub struct Chunk<'a> {
    pub text: &'a str,
    pub line: usize,
    pub place: Place,
    /// Whether a blank line or an outer bracket comes just before it.
    pub after_gap: bool,
    /// How many outer braces have come before it. The chunks of a flat JSON object agree in this.
    pub braces: usize,
}

/// The chunks of a text. A clone looks ahead.
#[derive(Clone, Debug)]
pub struct Chunks<'a> {
    text: &'a str,
    at: usize,
    /// Where the present line ends, and where its comment starts.
    line_end: usize,
    data_end: usize,
    line: usize,
    /// Whether the present line has had a bracket.
    bracketed: bool,
    after_gap: bool,
    braces: usize,
    /// Open square brackets and braces. Prose leaves round ones open too often to count them.
    depth: usize,
    opened_on: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(text: &'a str) -> Chunks<'a> {
        let mut chunks = Chunks {
            text,
            at: 0,
            line_end: 0,
            data_end: 0,
            line: 1,
            bracketed: false,
            after_gap: false,
            braces: 0,
            depth: 0,
            opened_on: 0,
        };
        chunks.find_line_end();
        chunks
    }

    pub fn next(&mut self) -> Result<Option<Chunk<'a>>> {
        loop {
            if self.at > self.data_end {
                if self.line_end >= self.text.len() {
                    let unclosed = || {
                        at(self.opened_on, "a bracket opens here and never closes; is the text cut short?")
                    };
                    return if self.depth == 0 { Ok(None) } else { Err(unclosed()) };
                }
                (self.at, self.line, self.bracketed) = (self.line_end + 1, self.line + 1, false);
                self.find_line_end();
            }
            let start = self.at;
            let Some(bracket) = self.next_bracket(start, self.data_end) else {
                self.at = self.data_end + 1;
                let (rest, whole) = (&self.text[start..self.data_end], &self.text[start..self.line_end]);
                match (self.bracketed, is_filler(rest)) {
                    (true, true) => {}
                    (true, false) => return Ok(Some(self.chunk(rest, Place::Beside))),
                    // A line of tabs is an empty row of a table.
                    _ if whole.bytes().all(|byte| byte == b' ') => self.after_gap = true,
                    _ if whole.trim_ascii().is_empty() => return Ok(Some(self.chunk(whole, Place::Line))),
                    _ if rest.trim_ascii().is_empty() => return Ok(Some(self.chunk(whole, Place::Comment))),
                    _ => return Ok(Some(self.chunk(rest, Place::Line))),
                }
                continue;
            };
            (self.at, self.bracketed) = (bracket, true);
            if !is_filler(&self.text[start..bracket]) {
                return Ok(Some(self.chunk(&self.text[start..bracket], Place::Beside)));
            }
            if let Some(chunk) = self.pass_bracket()? {
                return Ok(Some(chunk));
            }
        }
    }

    fn chunk(&mut self, text: &'a str, place: Place) -> Chunk<'a> {
        let after_gap = std::mem::take(&mut self.after_gap);
        Chunk { text, line: self.line, place, after_gap, braces: self.braces }
    }

    fn find_line_end(&mut self) {
        let rest = &self.text[self.at..];
        let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let may_hold_comment = has_byte(line, |byte| matches!(byte, b'#' | b'%' | b'/' | b'<'));
        self.line_end = self.at + line.len();
        self.data_end = self.at + if may_hold_comment { words::without_comment(line) } else { line }.len();
    }

    /// Steps over the bracket here, and over its contents too if it is innermost.
    fn pass_bracket(&mut self) -> Result<Option<Chunk<'a>>> {
        let (bytes, start) = (self.text.as_bytes(), self.at + 1);
        let bracket = bytes[self.at];
        if is_opener(bracket)
            && let Some(end) = self.next_bracket(start, bytes.len()).filter(|&end| !is_opener(bytes[end]))
            && (end < self.data_end || is_one_sequence(&self.text[start..end]))
        {
            let chunk = self.chunk(&self.text[start..end], Place::Inside(bracket));
            self.at = end + 1;
            if end >= self.data_end {
                self.line += chunk.text.matches('\n').count();
                self.find_line_end();
            }
            return Ok(Some(chunk));
        }
        // A lone `)` ends a label such as `1)`.
        (self.at, self.after_gap) = (start, self.after_gap || bracket != b')');
        self.braces += usize::from(matches!(bracket, b'{' | b'}'));
        match bracket {
            b'[' | b'{' if self.depth == 0 => (self.depth, self.opened_on) = (1, self.line),
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if self.depth > MAX_DEPTH || bytes[start..].starts_with(&[b'('; MAX_DEPTH]) {
            return Err(at(self.line, format_args!("brackets are nested more than {MAX_DEPTH} deep")));
        }
        Ok(None)
    }

    /// The first bracket from `from` to `to` that is not round a single cell.
    fn next_bracket(&self, mut from: usize, to: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        loop {
            from += bytes.get(from..to)?.iter().position(|&byte| IS_BRACKET[usize::from(byte)])?;
            match self.single_cell(from) {
                Some(end) => from = end + 1,
                None => return Some(from),
            }
        }
    }

    /// Where the bracket at `open` closes, if it holds just one short cell or number.
    fn single_cell(&self, open: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        if !is_opener(bytes[open]) {
            return None;
        }
        let ends_cell = |&byte: &u8| IS_BRACKET[usize::from(byte)] || byte == b'\n';
        let close = open + 1 + bytes[open + 1..].iter().take(12).position(ends_cell)?;
        if !matches!(bytes[close], b')' | b']' | b'}') {
            return None;
        }
        let inside = self.text[open + 1..close].trim_matches([' ', ',', '"', '\'']);
        let before = self.text[..open].trim_ascii_end();
        let is_value = before.ends_with("\":");
        let after = self.text[close + 1..].trim_ascii_start();
        let is_element = close == open + 1 && before.ends_with(['[', ',']) && after.starts_with([']', ',']);
        let is_cell = inside.chars().count() <= 1 && !self.text[open..close].contains(',')
            || !inside.is_empty() && inside.bytes().all(|byte| byte.is_ascii_digit());
        (is_cell && !is_value && !is_element).then_some(close)
    }
}

static IS_BRACKET: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    while index < 6 {
        table[b"()[]{}"[index] as usize] = true;
        index += 1;
    }
    table
};

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'(' | b'[' | b'{')
}

/// As `any`, but with no early exit, so that it is vectorised.
fn has_byte(text: &str, wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |found, byte| found | wanted(byte))
}

fn is_filler(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\''))
}

/// Whether the lines inside a pair of brackets run on, each ending in a comma.
fn is_one_sequence(inside: &str) -> bool {
    inside.trim_ascii().lines().rev().skip(1).all(|line| line.trim_ascii_end().ends_with(','))
}
