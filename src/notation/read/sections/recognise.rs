//! Says what a chunk holds. Where that is open, as for `1000` or `1 2 3 4`, its neighbours decide.

use super::super::cells::{self, BLANK, Drawn};
use super::super::chunks::{Chunk, Place};
use super::super::numbers::{self, Numbers};
use super::super::{chess, counts_up, grid, lists};
use super::{Gatherer, Section};
use crate::{Board, Result};

/// What one chunk holds.
pub enum Item<'a> {
    Drawn(Vec<Drawn>),
    Numbers(Numbers<'a>),
    Squares(Vec<[u32; 2]>),
    Fens(Vec<Board>),
    /// Lists with no spaces.
    Joined(Vec<&'a str>),
}

impl<'a> Gatherer<'a, '_> {
    pub fn recognise(&self, chunk: Chunk<'a>) -> Result<Item<'a>> {
        let (text, options) = (chunk.text, self.found.options);
        let is_ruled = self.ruler.is_some_and(|ruler| text.len() >= ruler.len() && text.ends_with("  "));
        let may_be_a_pair = chunk.place == Place::Inside(b'(') || matches!(self.section, Section::Pairs(_));
        if !may_be_a_pair
            && options.numbers.is_none()
            && let Some(lists) = lists::several_joined(text)
        {
            return Ok(Item::Joined(lists));
        }
        match numbers::plain(text) {
            // A row with a label and no queen, where only colour drew the squares.
            Some(Numbers::One(label, _)) if is_ruled => {
                let cells = Vec::from_iter(label.parse().ok());
                return Ok(Item::Drawn(vec![Drawn { cells, barred: false, sure: true }]));
            }
            Some(numbers) => return Ok(Item::Numbers(numbers)),
            None => {}
        }
        if let Some(rows) = cells::drawn_rows(text, options.queen_mark) {
            let row = &rows[0];
            let is_bullet =
                chunk.place == Place::Beside && (row.cells.len() < 3 || grid::is_rule(&row.cells));
            if !is_bullet && (row.sure || self.is_among_rows(row)) {
                return Ok(Item::Drawn(rows));
            }
        }
        if !text.bytes().any(|byte| byte.is_ascii_digit()) && !text.contains("None") {
            return Ok(Item::Numbers(Numbers::Prose));
        }
        let fens = chess::fens(text, chunk.line)?;
        if !fens.is_empty() {
            return Ok(Item::Fens(fens));
        }
        let squares = chess::squares(text);
        // `r1 c2` is a row and a column, and so is `R1C2 R2C4`.
        let is_named = |squares: &[[u32; 2]]| {
            squares.len() > 1
                && squares.iter().all(|s| s[1] == 18 || s[1] == 3)
                && squares[0][1] != squares[1][1]
        };
        if let Some(squares) = squares.filter(|squares| !is_named(squares)) {
            return Ok(Item::Squares(squares));
        }
        numbers::read(text, chunk.line, options.partial).map(Item::Numbers)
    }

    /// Whether `row` is an empty row of a table of numbers, and so only a gap.
    pub fn is_empty_record(&self, row: &Drawn) -> bool {
        !matches!(self.section, Section::Grid(_) | Section::None)
            && row.cells.iter().all(|&cell| cell == BLANK)
            && !self.next_row().is_some_and(|next| next.sure)
    }

    /// Whether a grid row of the same width, or one with blank cells, comes just before or after `row`.
    fn is_among_rows(&self, row: &Drawn) -> bool {
        let fits = |other: &[u32]| {
            other.len() == row.cells.len() || other.contains(&BLANK) && row.cells.contains(&BLANK)
        };
        let follows =
            matches!(&self.section, Section::Grid(rows) if rows.last().is_some_and(|last| fits(&last.cells)));
        follows || self.ruler.is_some() || self.next_row().is_some_and(|next| next.sure && fits(&next.cells))
    }

    /// The next row of cells or numbers, past any border. It is sure if it can only be part of a grid.
    pub fn next_row(&self) -> Option<Drawn> {
        let mut ahead = self.chunks.clone();
        for _ in 0..3 {
            let chunk = ahead.next().ok()??;
            let drawn = cells::drawn_rows(chunk.text, self.found.options.queen_mark);
            match drawn.and_then(|rows| rows.into_iter().next()) {
                Some(row) if grid::is_rule(&row.cells) => {}
                Some(row) => return Some(row),
                None => {
                    let numbers =
                        numbers::plain(chunk.text).or_else(|| numbers::read(chunk.text, 0, false).ok());
                    let cells = match numbers? {
                        Numbers::Lists(mut lists, _) => lists.swap_remove(0),
                        Numbers::One(label, "") if chunk.text.ends_with("    ") => {
                            vec![label.parse().ok()?, BLANK]
                        }
                        _ => return None,
                    };
                    return Some(Drawn {
                        sure: grid::is_sparse(&cells) || cells.contains(&BLANK),
                        cells,
                        barred: false,
                    });
                }
            }
        }
        None
    }

    /// Whether `numbers` label the columns of a grid or a table, above it or below.
    pub fn is_ruler(&mut self, chunk: Chunk<'a>, numbers: &[u32]) -> bool {
        if chunk.place != Place::Line
            || !counts_up(numbers.iter().copied())
            || numbers == [0, 1] && !chunk.text.starts_with("  ")
        {
            return false;
        }
        let is_wider =
            |next: &Drawn| next.cells.len() == numbers.len() + 1 && next.cells[0] <= 1 && numbers.len() > 2;
        let heads = |next: Drawn| {
            next.sure && (numbers.len() > 2 || next.cells.iter().any(|&c| !cells::is_number(c)))
                || is_wider(&next) && !chunk.text.starts_with(['0', '1'])
        };
        let is_over = !matches!(self.section, Section::Lists(_) | Section::Pairs(_))
            && self.next_row().is_some_and(heads);
        let is_under =
            !chunk.after_gap && matches!(&self.section, Section::Grid(rows) if rows.len() >= numbers.len());
        if is_over {
            self.ruler = Some(chunk.text);
        }
        self.after_gap |= is_over || is_under;
        is_over || is_under
    }
}
