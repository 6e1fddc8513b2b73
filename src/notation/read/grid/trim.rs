//! Takes from the rows of a grid all that is not a square: borders, labels, margins and frames.

use std::collections::BTreeSet;

use super::super::Found;
use super::super::cells::{BLANK, Cell, census, character, is_number, is_queen, symbol};
use super::{Row, is_rule};

fn inner<'r>(row: &'r Row) -> &'r [Cell] {
    let cells = &row.cells[..];
    let cells = if row.barred { cells.strip_prefix(&[BLANK]).unwrap_or(cells) } else { cells };
    if row.barred { cells.strip_suffix(&[BLANK]).unwrap_or(cells) } else { cells }
}

/// Whether a row is one symbol throughout, and so an empty row or a separator.
pub fn is_even(row: &Row) -> bool {
    let cells = inner(row);
    cells.iter().all(|&cell| cell == cells[0] && !is_queen(cell))
}

/// Turns borders, separators and ornaments into gaps. They are the rows that are unlike the body of the grid.
pub fn drop_decoration(rows: &mut Vec<Row>, found: &mut Found) {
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

pub fn is_foldable(cells: &[Cell]) -> bool {
    let size = cells.len().isqrt();
    size >= 4
        && size * size == cells.len()
        && census(cells.iter().copied(), 2)
            .is_some_and(|counts| counts.last().is_some_and(|&(_, count)| count.abs_diff(size) <= 1))
}

/// Folds rows that each hold a whole board, as a flat array does.
pub fn fold(rows: &mut Vec<Row>) {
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
pub fn space_out(rows: &mut [Row]) {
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
pub fn label_count(rows: &[Row]) -> usize {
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

pub fn drop_labels(rows: &mut [Row]) {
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
pub fn drop_margins(rows: &mut [Row]) -> bool {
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
    let symbols = rows.iter().flat_map(|row| &row.cells).copied().filter(|&cell| cell != BLANK);
    if census(symbols, 1).is_some()
        || rows.iter().filter(|row| filled(row) > 2).count()
            <= rows.iter().filter(|row| filled(row) == 1).count()
    {
        return true;
    }
    for row in rows {
        row.cells.truncate(row.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1));
        row.cells.drain(..row.cells.iter().take_while(|&&cell| cell == BLANK).count());
    }
    false
}

/// The inside of a grid whose edge is all one symbol that occurs nowhere else.
pub fn unframed<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let [top, between @ .., bottom] = rows else { return None };
    let edge =
        *top.cells.first().filter(|&&edge| edge != BLANK && is_even(top) && top.cells == bottom.cells)?;
    let inside = |row: &Row<'a>| {
        let cells = row.cells.strip_prefix(&[edge])?.strip_suffix(&[edge])?;
        (cells.len() > 1 && !cells.contains(&edge)).then(|| Row { cells: cells.to_vec(), ..*row })
    };
    between.iter().map(inside).collect::<Option<Vec<_>>>().filter(|inside| !inside.is_empty())
}
