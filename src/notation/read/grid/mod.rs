//! Cuts a section of drawn rows into boards, and finds their queens.
//!
//! Borders go first, then labels, then the blank margins of a table. What is left must fall into squares.

mod queens;
mod squares;
mod trim;

use queens::board;
use squares::squares;
use trim::{drop_decoration, drop_labels, drop_margins, fold, is_foldable, label_count, space_out, unframed};

use super::cells::{BLANK, Cell, character, is_number, is_queen, symbol};
use super::lex::NO_QUEEN;
use super::{Body, Found, NumberRows, at, lists};
use crate::Result;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// A drawn row as it was written, or the label of a list.
    pub text: &'a str,
    pub barred: bool,
    pub after_gap: bool,
}

/// Whether numbers look like a row of a matrix, perhaps after its label, and not like a list.
pub fn is_sparse(numbers: &[u32]) -> bool {
    let count = |wanted: u32| numbers.iter().filter(|&&number| number == wanted).count();
    let (zeros, ones) = (count(0), count(1));
    numbers.len() >= 3
        && (zeros + ones == numbers.len() || numbers.len() >= 4 && 2 * zeros.max(ones) >= numbers.len())
}

/// Whether the cells are all such as borders are drawn with.
pub fn is_rule(cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| {
        matches!(character(cell), Some('-' | '=' | '+' | ':' | '~' | ' ' | '\u{2500}'..='\u{257f}'))
    })
}

/// Whether `rows` are plainly one whole grid.
pub fn is_finished(rows: &[Row]) -> bool {
    let is_whole = |(place, row): (usize, &Row)| {
        row.cells.len() == rows.len() && (place == 0 || !row.after_gap) && !row.barred && !is_rule(&row.cells)
    };
    rows.len() > 2 && rows.iter().enumerate().all(is_whole) && label_count(rows) < 3
}

/// The cells of a row that draws only its queens, each under its column's number in `ruler`.
pub fn under_ruler(ruler: &str, text: &str, cells: &[Cell]) -> Option<Vec<Cell>> {
    let queens = cells.strip_prefix(&cells[..usize::from(is_number(*cells.first()?))])?;
    if !queens.iter().all(|&cell| is_queen(cell))
        || text.contains(['\t', ',', '|'])
        || ruler.len() > text.len() + 128
    {
        return None;
    }
    let ruler = ruler.as_bytes();
    let ends: Vec<usize> = (0..ruler.len())
        .filter(|&at| ruler[at].is_ascii_digit() && !ruler.get(at + 1).is_some_and(u8::is_ascii_digit))
        .collect();
    let label = &cells[..cells.len() - queens.len()];
    let mut row = [label, &vec![BLANK; ends.len()]].concat();
    for (at, c) in text.chars().enumerate().filter(|&(_, c)| is_queen(symbol(c))) {
        row[label.len() + ends.binary_search(&at).ok()?] = symbol(c);
    }
    Some(row)
}

pub fn cut<'a>(mut rows: Vec<Row<'a>>, found: &mut Found<'a>) -> Result<()> {
    drop_decoration(&mut rows, found);
    if rows.is_empty() {
        return Ok(());
    }
    let is_told = found.options.numbers == Some(NumberRows::Grid);
    let may_be_lists = !is_told && rows.iter().flat_map(|row| &row.cells).all(|&cell| is_number(cell));
    if may_be_lists && are_lists(&rows, found) {
        rows.iter_mut().for_each(|row| row.text = "");
        return lists::cut(rows, found);
    }
    fold(&mut rows);
    space_out(&mut rows);
    drop_labels(&mut rows);
    let is_open = drop_margins(&mut rows);
    let hint = if may_be_lists { "; if each row is a board, give --numbers lists" } else { "" };
    let boards = squares(&mut rows, is_open).map_err(|(line, reason)| at(line, reason + hint))?;
    for (range, offset) in boards {
        let inside = unframed(&rows[range.clone()]);
        let board = board(inside.as_deref().unwrap_or(&rows[range.clone()]), offset, found)?;
        found.add(rows[range.start].line, Body::Grid(board))?;
    }
    Ok(())
}

/// Whether sparse rows of numbers are, after all, bad lists such as `0 0 0 0` or `1 1 3 1`.
fn are_lists(rows: &[Row], found: &Found) -> bool {
    let width = rows[0].cells.len();
    let numbers = || rows.iter().flat_map(|row| &row.cells).copied();
    let is_uniform = numbers().all(|number| number == rows[0].cells[0]);
    let is_square = rows.len().is_multiple_of(width) || rows.len() == 1 && is_foldable(&rows[0].cells);
    let is_matrix = numbers().all(|number| number <= 1) && rows.len() > 1
        || label_count(rows) >= 3 && rows.len() + 2 >= width;
    let has_gaps = numbers().any(|number| number == NO_QUEEN) && found.options.partial && rows.len() != width;
    // One grid is rows with no gap between them; the 92 copies of one list are not 11½ grids.
    let one_grid = || rows.chunk_by(|_, next| !next.after_gap).all(|piece| piece.len() == width);
    if is_uniform { rows[0].cells[0] != 0 || !one_grid() } else { has_gaps || !(is_square || is_matrix) }
}
