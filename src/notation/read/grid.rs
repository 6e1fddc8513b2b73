//! Cuts a section of drawn rows into boards, and finds their queens.
//!
//! Borders go first, then labels, then the blank margins of a table. What is left must fall into squares.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::{BLANK, Cell, census, character, is_number, is_queen, symbol};
use super::numbers::NO_QUEEN;
use super::{Body, Found, NumberRows, at, is_permutation, lists};
use crate::{Board, Result, Square};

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
    if !queens.iter().all(|&cell| is_queen(cell)) || text.contains(['\t', ',', '|']) {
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
    let may_be_lists = !is_told
        && rows.iter().all(|row| {
            row.cells.iter().all(|&cell| is_number(cell))
                && (row.text.contains([' ', ',', '\t', ';', '|']) || row.cells.len() <= 10)
        });
    let as_lists = may_be_lists.then(|| are_lists(&rows, found));
    if as_lists == Some(true) {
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
        let board = board(&rows[range.clone()], offset, found)?;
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

fn inner<'r>(row: &'r Row) -> &'r [Cell] {
    let cells = &row.cells[..];
    let cells = if row.barred { cells.strip_prefix(&[BLANK]).unwrap_or(cells) } else { cells };
    if row.barred { cells.strip_suffix(&[BLANK]).unwrap_or(cells) } else { cells }
}

/// Whether a row is one symbol throughout, and so an empty row or a separator.
fn is_even(row: &Row) -> bool {
    let cells = inner(row);
    cells.iter().all(|&cell| cell == cells[0] && !is_queen(cell))
}

/// Turns borders, separators and ornaments into gaps. They are the rows that are unlike the body of the grid.
fn drop_decoration(rows: &mut Vec<Row>, found: &mut Found) {
    let width = |place: usize| rows.get(place).map(|row: &Row| row.cells.len());
    let mark = found.options.queen_mark.map(symbol);
    let is_body = |&(place, row): &(usize, &Row)| {
        let near = [place.wrapping_sub(2), place.wrapping_sub(1), place + 1, place + 2];
        let has_company =
            near.iter().any(|&other| width(other) == width(place) && !is_rule(&rows[other].cells));
        row.cells.iter().any(|&cell| is_queen(cell) || Some(cell) == mark)
            || row.cells.iter().all(|&cell| is_number(cell))
            || !is_even(row)
                && !is_rule(&row.cells)
                && (has_company || inner(row).contains(&BLANK) && rows.len() > 2)
    };
    let mut body: Vec<&Row> = rows.iter().enumerate().filter(is_body).map(|(_, row)| row).collect();
    if body.len() == rows.len() {
        return;
    }
    // With no queen in sight, rows that fill a square are an empty board, and so are several rows of dots.
    let is_empty_board = |run: &&[Row]| {
        let (height, width) = (run.len(), inner(&run[0]).len());
        let is_dots = run[0].cells.iter().any(|&cell| cell == symbol('.') || cell == symbol('·'));
        height > 1
            && width > 1
            && (height % width == 0 || is_dots && height > 2)
            && (body.is_empty() || !is_rule(&run[0].cells))
    };
    let empty: Vec<&[Row]> = rows
        .chunk_by(|a, b| a.cells.len() == b.cells.len() && (is_rule(&a.cells) == is_rule(&b.cells)))
        .filter(is_empty_board)
        .collect();
    let has_body = !body.is_empty();
    body.extend(
        empty
            .into_iter()
            .filter(|run| !has_body || run.iter().all(|row| row.cells == run[0].cells))
            .filter(|run| run[0].barred || run[0].cells.iter().any(|&cell| cell != BLANK))
            .flatten(),
    );
    let widths: BTreeSet<usize> = body.iter().map(|row| row.cells.len()).collect();
    let mut symbols = BTreeSet::new();
    for row in body {
        inner(row).chunk_by(|a, b| a == b).for_each(|run| _ = symbols.insert(run[0]));
    }
    let is_open = symbols.contains(&BLANK);
    let mut after_gap = false;
    rows.retain_mut(|row| {
        let is_native = inner(row).iter().all(|cell| symbols.contains(cell));
        let is_plain = is_even(row) || is_rule(&row.cells);
        let keep =
            is_native && (!is_plain || widths.contains(&row.cells.len()) || is_open && row.cells.len() == 1);
        if !keep && !is_plain {
            found.reading.skip(row.line, row.text);
        }
        row.after_gap |= std::mem::replace(&mut after_gap, !keep);
        keep
    });
}

fn is_foldable(cells: &[Cell]) -> bool {
    let size = cells.len().isqrt();
    size >= 4
        && size * size == cells.len()
        && census(cells.iter().copied(), 2)
            .is_some_and(|counts| counts.last().is_some_and(|&(_, count)| count.abs_diff(size) <= 1))
}

/// Folds rows that each hold a whole board, as a flat array does.
fn fold(rows: &mut Vec<Row>) {
    if rows.iter().all(|row| is_foldable(&row.cells)) {
        let fold = |row: &Row<'_>| {
            row.cells.chunks(row.cells.len().isqrt()).map(<[Cell]>::to_vec).collect::<Vec<_>>()
        };
        *rows = (rows.iter())
            .flat_map(|row| {
                fold(row).into_iter().enumerate().map(|(place, cells)| Row {
                    cells,
                    after_gap: place == 0,
                    barred: false,
                    ..*row
                })
            })
            .collect();
    }
}

/// Gives cells to rows that are each one queen after some spaces, if those step evenly.
fn space_out(rows: &mut [Row]) {
    let indent = |row: &Row| row.text.bytes().take_while(|&byte| byte == b' ').count();
    if !rows.iter().all(|row| row.cells.len() == 1) {
        return;
    }
    let indents = Vec::from_iter(rows.iter().map(indent).collect::<BTreeSet<usize>>());
    let [first, second, ..] = indents[..] else { return };
    let step = (1..=second - first)
        .rfind(|step| indents.iter().all(|indent| (indent - first) % step == 0))
        .unwrap_or(1);
    for row in rows {
        row.cells.splice(..0, vec![BLANK; (indent(row) - first) / step]);
    }
}

fn label(row: &Row) -> Option<Cell> {
    let is_label = |&cell: &Cell| is_number(cell) || character(cell).is_some_and(|c| c.is_ascii_alphabetic());
    row.cells.iter().copied().find(|&cell| cell != BLANK).filter(is_label)
}

/// For how many rows the first cells count up or down, in the same column.
fn label_count(rows: &[Row]) -> usize {
    let place = |row: &Row| row.cells.iter().position(|&cell| cell != BLANK);
    let counts = |step: i64| {
        let first = label(&rows[0]).map(i64::from);
        (0..)
            .zip(rows)
            .take_while(|(at, row)| {
                first.is_some()
                    && label(row).map(i64::from) == first.map(|first| first + step * at)
                    && place(row) == place(&rows[0])
            })
            .count()
    };
    counts(1).max(counts(-1))
}

fn drop_labels(rows: &mut [Row]) {
    let count = label_count(rows);
    let is_small = count > 0
        && count < 3
        && rows.len().is_multiple_of(count)
        && inner(&rows[0]).len() == count + 1
        && rows.iter().all(|row| {
            label(row).is_some_and(is_number) && inner(row)[1..].iter().all(|&cell| !is_number(cell))
        });
    if count < 3 && !is_small {
        return;
    }
    let last = |row: &Row| row.cells.iter().rposition(|&cell| cell != BLANK).unwrap_or(0);
    let first = |row: &Row| row.cells.iter().position(|&cell| cell != BLANK).unwrap_or(0);
    let both_sides =
        rows.iter().all(|row| last(row) > first(row) && Some(row.cells[last(row)]) == label(row));
    for row in rows.iter_mut().filter(|row| label(row).is_some()) {
        if both_sides {
            row.cells.truncate(last(row));
        }
        row.cells.drain(..=first(row));
        if row.barred {
            row.cells.insert(0, BLANK);
        }
    }
}

/// Trims what lies outside a frame, or round a table of filled cells. Says whether empty squares are left blank
/// with no frame, so that the width is open.
fn drop_margins(rows: &mut [Row]) -> bool {
    if rows.iter().all(|row| row.barred) {
        if rows.iter().all(|row| row.cells.first() == Some(&BLANK)) {
            rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
        }
        if rows.iter().all(|row| row.cells.last() == Some(&BLANK)) {
            rows.iter_mut().for_each(|row| _ = row.cells.pop());
        }
        rows.iter_mut().for_each(|row| row.barred = false);
        return false;
    }
    if !rows.iter().any(|row| row.cells.contains(&BLANK)) {
        return false;
    }
    let filled = |row: &Row| row.cells.iter().filter(|&&cell| cell != BLANK).count();
    if rows.iter().filter(|row| filled(row) > 2).count() <= rows.iter().filter(|row| filled(row) == 1).count()
    {
        return true;
    }
    for row in rows {
        row.cells.truncate(row.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1));
        row.cells.drain(..row.cells.iter().take_while(|&&cell| cell == BLANK).count());
    }
    false
}

/// The rows of each board and its first column, or else a line and what is wrong there.
type Cut = std::result::Result<Vec<(Range<usize>, usize)>, (usize, String)>;

/// A row of one symbol, such as `********`, is an empty row if that gives square boards, and else a separator.
fn squares(rows: &mut Vec<Row>, is_open: bool) -> Cut {
    let as_rows = pieces(rows, is_open, false);
    if as_rows.is_ok() {
        return as_rows;
    }
    let may_separate = |row: &Row| {
        is_even(row)
            && row.cells.first().is_none_or(|&cell| character(cell).is_some_and(|c| " -=*#_~+".contains(c)))
    };
    let is_a_board = |run: &[Row]| {
        may_separate(&run[0])
            && run[0].cells.first().is_some_and(|&cell| cell != BLANK)
            && run.len() >= run[0].cells.len()
    };
    if rows.iter().any(may_separate) && !rows.chunk_by(|a, b| a.cells == b.cells).any(is_a_board) {
        let after_gap = |place: usize| rows[place].after_gap || place > 0 && may_separate(&rows[place - 1]);
        let kept: Vec<Row> = (0..rows.len())
            .filter(|&place| !may_separate(&rows[place]))
            .map(|place| Row { after_gap: after_gap(place), ..rows[place].clone() })
            .collect();
        if let Ok(boards) = pieces(&kept, is_open, false) {
            *rows = kept;
            return Ok(boards);
        }
    }
    pieces(rows, is_open, true)
}

/// Cuts at gaps. Pieces that are too short are joined, and if `stacked`, those that are too tall are cut.
fn pieces(rows: &[Row], is_open: bool, stacked: bool) -> Cut {
    let mut boards = Vec::new();
    let mut start = 0;
    let ends = (1..=rows.len()).filter(|&end| rows.get(end).is_none_or(|row| row.after_gap));
    let (mut joined, mut previous) = (Vec::new(), 0);
    let mut extent = Extent::NONE;
    for end in ends {
        joined.push(end - previous);
        extent = rows[previous..end].iter().fold(extent, Extent::with);
        previous = end;
        let (piece, height) = (&rows[start..end], end - start);
        let width = if is_open { extent.widest } else { piece[0].cells.len() };
        let is_last = end == rows.len();
        // Equal halves with a gap between them may be boards side by side.
        let is_banded = joined.len() > 1 && joined[0] > 1 && joined.iter().all(|&length| length == joined[0]);
        let span = extent.end.saturating_sub(extent.start);
        let fit = match () {
            () if height == width => Some((height, 0)),
            () if is_open && span == height && (joined.len() == 1 && height > 3 || is_last) => {
                Some((height, extent.start))
            }
            () if is_open
                && is_last
                && stacked
                && height > width
                && height < 2 * width
                && !piece.iter().all(|row| row.cells.len() == width) =>
            {
                Some((height, 0))
            }
            () if stacked && joined.len() == 1 && width > 2 && height % width == 0 => Some((width, 0)),
            () if height < width && !is_last => continue,
            () => None,
        };
        if let Some(row) = piece.iter().find(|row| !is_open && row.cells.len() != width) {
            // The odd one out is the one to blame.
            let (row, usual) = if piece.last().is_some_and(|last| last.cells.len() == row.cells.len())
                && row.line == piece[1].line
                && height > 2
            {
                (&piece[0], row.cells.len())
            } else {
                (row, width)
            };
            return Err((
                row.line,
                format!("this row of the grid has {} squares, but the others have {usual}", row.cells.len()),
            ));
        }
        let Some((size, offset)) = fit.filter(|_| !is_banded) else {
            let height = if joined[0] > 1 { joined[0] } else { height };
            let rows = if height == 1 { "row" } else { "rows" };
            return Err((
                piece[0].line,
                format!(
                    "the grid that starts here has {height} {rows} of {width} squares, so it is not square"
                ),
            ));
        };
        boards.extend((start..end).step_by(size).map(|first| (first..first + size, offset)));
        (start, extent) = (end, Extent::NONE);
        joined.clear();
    }
    Ok(boards)
}

/// The columns that some rows fill, and the length of the longest.
#[derive(Clone, Copy)]
struct Extent {
    start: usize,
    end: usize,
    widest: usize,
}

impl Extent {
    const NONE: Extent = Extent { start: usize::MAX, end: 0, widest: 0 };

    fn with(self, row: &Row) -> Extent {
        Extent {
            start: self.start.min(row.cells.iter().position(|&cell| cell != BLANK).unwrap_or(usize::MAX)),
            end: self.end.max(row.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1)),
            widest: self.widest.max(row.cells.len()),
        }
    }
}

fn name(cell: Cell) -> String {
    character(cell).map_or_else(|| cell.to_string(), String::from)
}

/// The queen is the symbol that was given, or a queen's letter or glyph, or else the rarer of two symbols.
fn board(rows: &[Row], offset: usize, found: &mut Found) -> Result<Board> {
    let cells = || rows.iter().flat_map(|row| &row.cells).copied();
    let given = found.options.queen_mark.map(symbol);
    let mark = match given {
        Some(given) if cells().any(|cell| cell == given) || cells().all(|cell| cell == rows[0].cells[0]) => {
            Mark::Symbol(given)
        }
        Some(given) if !found.options.partial || cells().any(is_queen) => {
            return Err(at(
                rows[0].line,
                format_args!("this grid holds no `{}`, which --queen-mark names", name(given)),
            ));
        }
        Some(given) => Mark::Symbol(given),
        None if cells().any(is_queen) => Mark::Letter,
        None => rarer(rows, &found.reading.queen_marks)?,
    };
    let mut queens = Vec::with_capacity(rows.len());
    for (row, cells) in (0..).zip(rows.iter().map(|row| row.cells.get(offset..).unwrap_or(&[]))) {
        for (column, &cell) in (0..).zip(cells).filter(|&(_, &cell)| mark.is_on(cell)) {
            if queens.is_empty() {
                let name = if matches!(mark, Mark::Numbered) { "№".into() } else { name(cell) };
                let marks = &mut found.reading.queen_marks;
                if marks.len() < 8 && !marks.contains(&name) {
                    marks.push(name);
                }
            }
            queens.push(Square::new(row, column));
        }
    }
    Board::new(rows.len() as u32, queens).map_err(|error| at(rows[0].line, error))
}

#[derive(Clone, Copy)]
enum Mark {
    Letter,
    Symbol(Cell),
    /// The queens are 1, 2, 3 and so on.
    Numbered,
}

impl Mark {
    fn is_on(self, cell: Cell) -> bool {
        match self {
            Mark::Letter => is_queen(cell),
            Mark::Symbol(mark) => cell == mark,
            Mark::Numbered => is_number(cell) && cell != 0,
        }
    }
}

fn rarer(rows: &[Row], earlier: &[String]) -> Result<Mark> {
    let cells = || rows.iter().flat_map(|row| &row.cells).copied();
    let is_ground = |cell: Cell| matches!(character(cell), Some(' ' | '.' | '·' | '_' | 'F'));
    let numbers = cells().filter(|&cell| Mark::Numbered.is_on(cell));
    let others = || census(cells().filter(|&cell| !Mark::Numbered.is_on(cell)), 1);
    if numbers.clone().nth(2).is_some() && is_permutation(numbers) && others().is_some() {
        return Ok(Mark::Numbered);
    }
    // The two colours of a chequered board are one symbol.
    let colour = |parity: usize| {
        let rows = rows.iter().enumerate();
        census(rows.flat_map(|(at, row)| row.cells.iter().copied().skip((at + parity) % 2).step_by(2)), 2)
    };
    let counts = census(cells(), 8).unwrap_or_default();
    let mark = match counts[..] {
        [(only, _)] => {
            Some(if rows.len() == 1 && !is_ground(only) && only != 0 { only } else { symbol('Q') })
        }
        [(a, _), (b, _)] if is_ground(a) != is_ground(b) => Some(if is_ground(a) { b } else { a }),
        [(a, _), (b, _)] if earlier == [name(a)] && b == 0 => Some(a),
        [(a, many), (b, few)] if many == few || rows.len() <= 2 => (a.min(b) == 0).then_some(a.max(b)),
        [_, (rare, _)] => Some(rare),
        [_, _, (rare, _)] => (colour(0).zip(colour(1)))
            .filter(|(light, dark)| light.iter().chain(dark).filter(|&&(cell, _)| cell != rare).count() == 2)
            .map(|_| rare),
        _ => None,
    };
    mark.map(Mark::Symbol).ok_or_else(|| {
        let symbols: Vec<String> = counts.iter().map(|&(cell, _)| format!("`{}`", name(cell))).collect();
        let symbols = if symbols.is_empty() { "many symbols".into() } else { symbols.join(", ") };
        at(
            rows[0].line,
            format_args!(
                "this grid holds {symbols}, and it is unclear which is the queen; give --queen-mark"
            ),
        )
    })
}
