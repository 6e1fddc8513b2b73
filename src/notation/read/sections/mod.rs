//! Gathers neighbouring chunks of one kind. A line of prose, or a change of kind, ends a section.

mod recognise;

use std::mem;

use recognise::Item;

use super::cells::{self, Drawn};
use super::chunks::{Chunk, Chunks, Place};
use super::grid::{self, Row};
use super::lists::{self, Lone};
use super::numbers::{self, Numbers};
use super::pairs::{self, Pair};
use super::words::{self, Fields};
use super::{Body, Found, MAX_READ_BOARDS, MAX_READ_SIZE, NumberRows, Stated, at, counts_up};
use crate::{Base, By, Result};

#[derive(Default)]
enum Section<'a> {
    #[default]
    None,
    Grid(Vec<Row<'a>>),
    Lists(Vec<Row<'a>>),
    Lone(Vec<Lone<'a>>),
    Pairs(Vec<Pair>),
    Squares(Vec<Pair>),
}

/// Adds `$entry` to the open section if that is of `$kind`, and else to a new one.
macro_rules! push {
    ($self:ident, $kind:ident, $limit:expr, $entry:expr) => {{
        let entry = $entry;
        if !matches!($self.section, Section::$kind(_)) {
            $self.close()?;
            $self.section = Section::$kind(Vec::new());
        }
        if let Section::$kind(entries) = &mut $self.section {
            if entries.len() > $limit as usize {
                return Err(at(
                    entry.line as usize,
                    format_args!("this is past the limit of {} rows", $limit),
                ));
            }
            entries.push(entry);
        }
    }};
}

struct Gatherer<'a, 'f> {
    chunks: Chunks<'a>,
    found: &'f mut Found<'a>,
    section: Section<'a>,
    /// Whether a gap has come since the last data.
    after_gap: bool,
    /// The line of column numbers over the grid that is open, or about to be.
    ruler: Option<&'a str>,
    /// The last heading that named the row and the column.
    fields: Option<Fields>,
    /// The text before the present brackets.
    beside: &'a str,
    /// What the present JSON object states, and its first draft.
    stated: Stated,
    first_stated: usize,
    /// The last lines that held data, and that were skipped.
    used_line: usize,
    pending: Option<(usize, &'a str)>,
}

pub fn gather<'a>(text: &'a str, found: &mut Found<'a>) -> Result<()> {
    let mut gatherer = Gatherer {
        chunks: Chunks::new(text),
        found,
        section: Section::None,
        after_gap: false,
        ruler: None,
        fields: None,
        beside: "",
        stated: Stated::default(),
        first_stated: 0,
        used_line: 0,
        pending: None,
    };
    let mut braces = 0;
    while let Some(chunk) = gatherer.chunks.next()? {
        if mem::replace(&mut braces, chunk.braces) != chunk.braces {
            gatherer.end_object()?;
        }
        gatherer.take(chunk)?;
    }
    gatherer.end_object()?;
    gatherer.skip_pending(usize::MAX)?;
    gatherer.close()
}

impl<'a> Gatherer<'a, '_> {
    fn take(&mut self, chunk: Chunk<'a>) -> Result<()> {
        self.skip_pending(chunk.line)?;
        self.after_gap |= chunk.after_gap;
        let key = mem::replace(&mut self.beside, if chunk.place == Place::Beside { chunk.text } else { "" });
        if chunk.place == Place::Comment {
            self.fields = words::fields(chunk.text.trim_start_matches(['#', '%', '/'])).or(self.fields);
            self.found.reading.skip(chunk.line, chunk.text);
            self.after_gap = true;
            return Ok(());
        }
        if self.take_keyed(chunk, key)? {
            return Ok(());
        }
        match self.recognise(chunk)? {
            Item::Drawn(rows) if self.is_empty_record(&rows[0]) => self.after_gap = true,
            Item::Drawn(rows) => {
                self.after_gap |= rows.len() > 1 && chunk.place != Place::Beside;
                let chunk = if rows.len() > 1 { Chunk { text: "", ..chunk } } else { chunk };
                for Drawn { cells, barred, .. } in rows {
                    self.push_grid(chunk, cells, barred)?;
                }
            }
            Item::Fens(boards) => {
                self.close()?;
                boards.into_iter().try_for_each(|board| self.found.add(chunk.line, Body::Fen(board)))?;
            }
            Item::Joined(lists) => {
                self.close()?;
                lists
                    .into_iter()
                    .try_for_each(|digits| self.found.add(chunk.line, Body::Digits(digits, "")))?;
            }
            Item::Squares(squares) => {
                // `c1,c2,c3,c4` over rows of numbers is a table's heading.
                let is_heading = squares.len() > 2 && squares.iter().all(|square| square[1] == squares[0][1]);
                if is_heading
                    && counts_up(squares.iter().map(|square| square[0]))
                    && self.next_row().is_some()
                {
                    return self.prose(chunk);
                }
                for square in squares {
                    push!(self, Squares, MAX_READ_SIZE, self.pair(chunk, square));
                }
            }
            Item::Numbers(numbers) => return self.take_numbers(chunk, numbers, key),
        }
        self.used_line = chunk.line;
        Ok(())
    }

    /// Notes the keys that the `jsonl` format writes, and takes a list whose key leaves no doubt.
    fn take_keyed(&mut self, chunk: Chunk<'a>, key: &str) -> Result<bool> {
        if chunk.place == Place::Beside || chunk.place == Place::Line && chunk.braces % 2 == 1 {
            self.stated.size = words::value_of(chunk.text, "\"n\"").or(self.stated.size);
            let base = words::value_of(chunk.text, "\"base\"");
            self.stated.base =
                base.map(|base| if base == 0 { Base::Zero } else { Base::One }).or(self.stated.base);
        }
        let Place::Inside(_) = chunk.place else { return Ok(false) };
        let key = key.trim_ascii_end().strip_suffix("\":").map(|key| key.rsplit('"').next().unwrap_or(key));
        let list = match (key, self.stated.base) {
            (None | Some("queens" | "columns" | "rows"), _) if chunk.text.trim_ascii().is_empty() => {
                Vec::new()
            }
            (Some(key @ ("columns" | "rows")), Some(_)) => {
                self.stated.by = Some(if key == "rows" { By::Columns } else { By::Rows });
                match numbers::plain(chunk.text) {
                    Some(Numbers::One(digits, _)) => Vec::from_iter(digits.parse().ok()),
                    Some(Numbers::Two(two)) => two.to_vec(),
                    _ => return Ok(false),
                }
            }
            _ => return Ok(false),
        };
        self.close()?;
        self.used_line = chunk.line;
        self.found.add(chunk.line, Body::List(list)).map(|()| true)
    }

    fn end_object(&mut self) -> Result<()> {
        let stated = mem::take(&mut self.stated);
        if stated != Stated::default() || matches!(self.section, Section::Lists(_)) {
            self.close()?;
            self.found.drafts[self.first_stated..].iter_mut().for_each(|draft| draft.stated = stated);
        }
        self.first_stated = self.found.drafts.len();
        Ok(())
    }

    fn take_numbers(&mut self, chunk: Chunk<'a>, numbers: Numbers<'a>, key: &'a str) -> Result<()> {
        let options = self.found.options;
        let in_pairs = matches!(self.section, Section::Pairs(_));
        // `3: 15863724` is a numbered list with no spaces, unless a large board's pairs are under way.
        let last_digits = || {
            chunk
                .text
                .trim_end_matches(|c: char| !c.is_alphanumeric())
                .rsplit(|c: char| !c.is_ascii_digit())
                .next()
        };
        let joined = || {
            last_digits().filter(|digits| {
                !in_pairs
                    && chunk.place == Place::Line
                    && lists::may_be_joined(digits)
                    && !options.partial
                    && chunk.text.matches(|c: char| c.is_ascii_digit()).count() < digits.len() + 4
            })
        };
        match numbers {
            Numbers::Prose => return self.prose(chunk),
            Numbers::One(digits, label) => {
                let is_bare = !label.chars().any(char::is_alphanumeric);
                if chunk.place == Place::Line && is_bare {
                    let after_gap = mem::take(&mut self.after_gap);
                    push!(self, Lone, MAX_READ_SIZE, Lone { line: chunk.line as u32, digits, after_gap });
                } else if (4..=10).contains(&digits.len()) && !numbers::hides_a_list(label) {
                    self.close()?;
                    self.found.add(chunk.line, Body::Digits(digits, chunk.text))?;
                } else {
                    return self.prose(chunk);
                }
            }
            Numbers::Two(two) if self.is_ruler(chunk, &two) => {}
            Numbers::Two(_) | Numbers::Pairs(_, false)
                if !matches!(&numbers, Numbers::Pairs(pairs, _) if pairs.len() > 1) && joined().is_some() =>
            {
                self.close()?;
                self.found.add(chunk.line, Body::Digits(joined().unwrap_or(""), ""))?;
            }
            Numbers::Two(two) => {
                let is_small =
                    options.size == Some(2) && chunk.place != Place::Inside(b'(') && self.fields.is_none();
                match options.numbers {
                    Some(NumberRows::Lists | NumberRows::Grid) => self.take_list(chunk, two.to_vec(), key)?,
                    None if is_small && self.stated.size.is_none() => {
                        self.take_list(chunk, two.to_vec(), key)?
                    }
                    _ if chunk.place == Place::Beside => return self.prose(chunk),
                    _ => self.push_pairs(chunk, &[two], false)?,
                }
            }
            Numbers::Pairs(pairs, false) if pairs.len() == 1 && chunk.place == Place::Beside => {
                return self.prose(chunk);
            }
            Numbers::Pairs(pairs, named) => {
                self.after_gap |= pairs.len() > 1 && matches!(chunk.place, Place::Inside(_));
                self.push_pairs(chunk, &pairs, named)?;
            }
            Numbers::Lists(lists, label) => {
                let mut label = if label.is_empty() { key } else { label };
                let chunk = if lists.len() > 1 { Chunk { text: "", ..chunk } } else { chunk };
                for list in lists {
                    self.take_list(chunk, list, mem::take(&mut label))?;
                }
            }
        }
        self.used_line = chunk.line;
        Ok(())
    }

    fn take_list(&mut self, chunk: Chunk<'a>, cells: Vec<u32>, label: &'a str) -> Result<()> {
        let numbers = self.found.options.numbers;
        if let Some(fields) = self.fields.filter(|fields| fields.count == cells.len() && numbers.is_none()) {
            return self.push_pairs(chunk, &[[cells[fields.row], cells[fields.column]]], true);
        }
        if numbers == Some(NumberRows::Pairs) {
            let (pairs, odd) = cells.as_chunks::<2>();
            return match odd {
                [] => self.push_pairs(chunk, pairs, false),
                _ => Err(at(chunk.line, format_args!("{} numbers do not make pairs", cells.len()))),
            };
        }
        if numbers != Some(NumberRows::Lists) && self.is_ruler(chunk, &cells) {
            return Ok(());
        }
        if numbers.map_or(self.stated.by.is_none() && grid::is_sparse(&cells), |numbers| {
            numbers == NumberRows::Grid
        }) {
            return self.push_grid(chunk, cells, false);
        }
        let after_gap = mem::take(&mut self.after_gap);
        push!(
            self,
            Lists,
            MAX_READ_BOARDS,
            Row { line: chunk.line, cells, text: label, barred: false, after_gap }
        );
        Ok(())
    }

    fn push_grid(&mut self, chunk: Chunk<'a>, cells: Vec<u32>, barred: bool) -> Result<()> {
        let after_gap = mem::take(&mut self.after_gap);
        let ruler = self.ruler;
        // A finished grid need not wait for the end of a long section.
        if after_gap && matches!(&self.section, Section::Grid(rows) if grid::is_finished(rows)) {
            self.close()?;
        }
        let cells = ruler.and_then(|ruler| grid::under_ruler(ruler, chunk.text, &cells)).unwrap_or(cells);
        push!(
            self,
            Grid,
            MAX_READ_BOARDS,
            Row { line: chunk.line, cells, text: chunk.text, barred, after_gap }
        );
        self.ruler = ruler;
        Ok(())
    }

    fn pair(&mut self, chunk: Chunk<'a>, at: [u32; 2]) -> Pair {
        let is_bare = chunk.place != Place::Inside(b'(')
            && !words::has_letters(&chunk.text[..chunk.text.floor_char_boundary(16)]);
        Pair { line: chunk.line as u32, at, after_gap: mem::take(&mut self.after_gap), is_bare }
    }

    fn push_pairs(&mut self, chunk: Chunk<'a>, pairs: &[[u32; 2]], named: bool) -> Result<()> {
        let swapped = !named && self.fields.is_some_and(|fields| fields.column < fields.row);
        self.found.reading.column_first |= swapped;
        for &[a, b] in pairs {
            push!(self, Pairs, MAX_READ_SIZE, self.pair(chunk, if swapped { [b, a] } else { [a, b] }));
        }
        Ok(())
    }

    fn prose(&mut self, chunk: Chunk<'a>) -> Result<()> {
        if numbers::hides_a_list(chunk.text) || cells::hides_a_row(chunk.text) {
            return Err(numbers::unclear(chunk.line, chunk.text));
        }
        self.fields = words::fields(chunk.text).or(self.fields);
        if self.pending.is_none() {
            self.pending = Some((chunk.line, chunk.text));
        }
        Ok(())
    }

    /// Once a line is past, and held only prose, it is skipped and ends the section.
    fn skip_pending(&mut self, line: usize) -> Result<()> {
        match self.pending.take_if(|(pending, _)| *pending != line) {
            Some((line, text)) if line != self.used_line => {
                if text.chars().any(char::is_alphanumeric) || text.trim() == "[]" {
                    self.found.reading.skip(line, text);
                }
                self.close()
            }
            _ => Ok(()),
        }
    }

    fn close(&mut self) -> Result<()> {
        self.ruler = None;
        match mem::take(&mut self.section) {
            Section::None => Ok(()),
            Section::Grid(rows) => grid::cut(rows, self.found),
            Section::Lists(rows) => lists::cut(rows, self.found),
            Section::Lone(numbers) => lists::cut_lone(&numbers, self.found),
            Section::Pairs(pairs) => pairs::cut(&pairs, Body::Pairs, self.found),
            Section::Squares(squares) => pairs::cut(&squares, Body::Squares, self.found),
        }
    }
}
