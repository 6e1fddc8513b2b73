//! Grids: a symbol for each square, as in `.Q..` or `0 1 0 0`.

use super::cells::{BLANK, Cell, census, character, is_plain, is_queen, symbol};
use super::draft::{Body, Draft, Offer};
use super::numbers::HOLE;
use super::prose::{self, Role};
use super::record::{Record, Shape};
use super::rows::{self, Row};
use super::{NumberRows, ReadOptions, at, excerpt, lines, lookalike, marks, pattern, shapes};
use crate::{Result, message};

pattern!(
    /// Two numbers that may be a label and a row of bits, or a label and a queen among empty fields.
    ROW_OF_TWO = r"\s[01]{{3,}}\s*$|(?:[,;\t|][^,;\t|]*){{4}}"
);

/// Whether a record may be a line of a drawing.
pub fn may_hold(record: &Record, options: &ReadOptions) -> bool {
    let is_mostly_one = |row: &[u32]| {
        census(row.iter().copied(), 3).is_some_and(|it| it[0].1 + 2 >= row.len().max(4))
    };
    match &record.shape {
        Shape::Drawn(_) => true,
        Shape::Board(_) => false,
        _ if options.numbers.is_some() => options.numbers == Some(NumberRows::Grid),
        Shape::List(row) if row.len() < 3 || options.partial && row.contains(&HOLE) => false,
        Shape::List(row) => {
            row[1..].iter().all(|&it| it <= 1) || is_mostly_one(row) || rows::is_ruler(record)
        }
        Shape::Pairs(pairs, _) => {
            pairs.len() == 1 && ROW_OF_TWO.is_match(record.text) || rows::is_ruler(record)
        }
        _ => {
            record.text != record.lone() && !record.text.starts_with(|c: char| c > '1')
                || record.text.ends_with("  ")
                || record.lone().len() < 4
                || !record.text.contains(|c: char| c > '1')
        }
    }
}

/// The readings of a run of such records: none if they are numbers or ornaments, and an error if they are surely a
/// drawing, but not of square boards. `mark` is the queen of the board before them.
pub fn offers(run: &[Record], mark: Option<Cell>, options: &ReadOptions) -> Result<Vec<Offer>> {
    let has_symbols = |it: &Record| {
        matches!(it.shape, Shape::Drawn(_)) && it.text.contains(|c| !"-+=|,; \t".contains(c))
    };
    let may_be_lists = !run.iter().any(has_symbols) && options.numbers.is_none();
    let mut complaint = None;
    for split in [rows::by_symbols, rows::by_positions] {
        let Some((rows, foreign)) = split(run)
            .map(|it| rows::keep_squares(it, &[]))
            .filter(|it| !it.0.is_empty())
        else {
            continue;
        };
        let cut = |rows: Vec<Row>, pad| {
            Cutter {
                options,
                may_be_lists,
                mark,
            }
            .cut(rows, pad)
        };
        let mut tries = vec![cut(rows.clone(), false)];
        if let Some(Ok(drafts)) = without_separators(&rows).map(|rows| cut(rows, false)) {
            refuse_spare_row(&rows)?;
            tries.push(Ok(drafts));
        }
        if tries.iter().all(Result::is_err) && !may_be_lists {
            tries.push(cut(rows.clone(), true));
        }
        let unused = || {
            foreign
                .iter()
                .filter(|row| !is_plain(&row.1) || !has_symbols(row.0) && row.1.contains(&0))
                .map(|row| place_of(row.0, run))
                .collect()
        };
        if tries.iter().any(Result::is_ok) {
            return Ok(tries
                .into_iter()
                .flatten()
                .map(|drafts| Offer {
                    unused: unused(),
                    ..Offer::of(drafts)
                })
                .collect());
        }
        let is_row =
            |row: &Row| row.1.len() > 2 && row.1.iter().all(|&cell| cell <= 1) == may_be_lists;
        let has_queen = rows
            .iter()
            .any(|row| row.1.len() > 2 && row.1.iter().any(|&cell| is_queen(cell)));
        let is_sure = has_queen
            || rows.len() > 2
                && !rows
                    .iter()
                    .all(|row| is_plain(&row.1) && row.1[0] != symbol('.'))
                && (!may_be_lists || rows.iter().all(is_row));
        complaint = complaint.or(tries
            .swap_remove(0)
            .err()
            .filter(|_| is_sure || options.numbers == Some(NumberRows::Grid)));
    }
    complaint.map_or(Ok(Vec::new()), Err)
}

/// The rows of the one drawing in `text`, each with its line and its symbols. A size above it must match.
/// This is for puzzles, whose `known` symbols may fill a row or the whole edge, and so are never a rule or a frame.
pub fn only_drawing(text: &str, known: &[char]) -> Result<Vec<(usize, Vec<char>)>> {
    let (mut run, mut titles) = (Vec::new(), Vec::new());
    lines::cut(text, |line, pieces| {
        let is_data = shapes::add_records(pieces, &ReadOptions::default(), &mut run)?;
        titles.extend((!is_data).then_some(line));
        Ok(())
    })?;
    run.retain(|it| matches!(it.shape, Shape::Drawn(_)) || !prose::has_letters(it.text));
    let known = Vec::from_iter(known.iter().copied().map(symbol));
    let (mut rows, _) = rows::keep_squares(rows::by_symbols(&run).unwrap_or_default(), &known);
    let (height, Some(top)) = (rows.len(), rows.first().map(|it| it.0)) else {
        return Ok(Vec::new());
    };
    if let Some(title) = titles
        .iter()
        .find(|it| (top.line..rows[height - 1].0.line).contains(&it.line))
    {
        return Err(lookalike::unclear(title));
    }
    rows::crop(&mut rows, height, false);
    check_even(&rows)?;
    if rows[0].1.len() != height {
        return Err(at(
            top.line,
            message!(NotSquare, height, width = rows[0].1.len(), numbers = false),
        ));
    }
    for above in titles.iter().chain(&run).filter(|it| it.line < top.line) {
        if let [(role, size)] = prose::figures(above.text)[..]
            && (role == Role::Typed || !prose::has_letters(above.text))
            && size != height as i128
        {
            return Err(at(
                above.line,
                message!(SizeDiffersFromGrid, size, rows = height),
            ));
        }
    }
    let spell = |cell| {
        character(cell)
            .or(char::from_digit(cell, 10))
            .unwrap_or('№')
    };
    Ok(rows
        .into_iter()
        .map(|(it, cells)| (it.line, cells.into_iter().map(spell).collect()))
        .collect())
}

fn check_even(rows: &[Row]) -> Result<()> {
    let usual = rows[usize::from(rows.len() > 2 && rows[1].1.len() == rows[2].1.len())]
        .1
        .len();
    let Some((odd, cells)) = rows.iter().find(|row| row.1.len() != usual) else {
        return Ok(());
    };
    Err(at(
        odd.line,
        message!(UnevenGrid, width = cells.len(), usual),
    ))
}

fn place_of(record: &Record, run: &[Record]) -> usize {
    (std::ptr::from_ref(record).addr() - run.as_ptr().addr()) / size_of::<Record>()
}

/// Whether `b` is right under `a`, with no gap and no line that was dropped.
fn joins(a: &Row, b: &Row) -> bool {
    !b.0.after_gap && std::ptr::from_ref(a.0).wrapping_add(1) == b.0
}

/// Whether a row is of one symbol that lines are drawn with, as `----` is.
fn separates(row: &Row) -> bool {
    is_plain(&row.1) && character(row.1[0]).is_some_and(|c| " -=*#_~+".contains(c))
}

/// Refuses a separator that may as well be an empty row: it has the mark, the width and the spacing of the rows near
/// it. Even so it is plainly none if it stands apart from them, or if such lines part row from row throughout.
fn refuse_spare_row(rows: &[Row]) -> Result<()> {
    let blocks = rows.chunk_by(|a, b| separates(a) == separates(b));
    let heights = Vec::from_iter(blocks.filter(|it| !separates(&it[0])).map(<[Row]>::len));
    if heights.len() > 1 && 3 * heights.len() > 2 * heights.iter().sum::<usize>() {
        return Ok(());
    }
    let is_single_spaced = rows.windows(2).any(|two| joins(&two[0], &two[1]));
    for (place, (record, cells)) in rows.iter().enumerate().filter(|it| separates(it.1)) {
        let near =
            |reach: usize| &rows[place.saturating_sub(reach)..rows.len().min(place + reach + 1)];
        let is_apart = is_single_spaced && !near(1).windows(2).any(|two| joins(&two[0], &two[1]));
        let is_like = |squares: &str| {
            let mut others = near(3).iter().filter(|it| !separates(it));
            others.any(|it| it.1.len() == cells.len() && it.0.text.contains(squares))
        };
        if !is_apart && two_squares(record.text, cells).is_some_and(is_like) {
            let text = excerpt(record.text);
            return Err(at(record.line, message!(SpareRow, text)));
        }
    }
    Ok(())
}

/// The first two marks of a plain row, with what stands between them.
fn two_squares<'a>(text: &'a str, cells: &[Cell]) -> Option<&'a str> {
    let mark = character(*cells.iter().find(|&&it| it != BLANK).unwrap_or(&BLANK))?;
    let text = text.trim();
    let mut places = text.match_indices(mark).map(|it| it.0);
    Some(&text[places.next()?..places.next()? + mark.len_utf8()])
}

/// The rows without the separators, if any of these may part boards and none is a whole board.
fn without_separators<'r, 'a>(rows: &[Row<'r, 'a>]) -> Option<Vec<Row<'r, 'a>>> {
    let is_a_board = |same: &[Row]| {
        separates(&same[0])
            && same.len()
                >= same[0]
                    .1
                    .iter()
                    .filter(|&&it| it == same[0].1[0])
                    .count()
                    .saturating_sub(2)
                    .max(3)
            && (same[0].1[0] != BLANK || same.len() <= same[0].1.len())
    };
    let kept: Vec<Row> = rows.iter().filter(|row| !separates(row)).cloned().collect();
    Some(kept).filter(|kept| {
        (1..rows.len()).contains(&kept.len()) && !rows.chunk_by(|a, b| a.1 == b.1).any(is_a_board)
    })
}

struct Cutter<'o> {
    options: &'o ReadOptions,
    may_be_lists: bool,
    mark: Option<Cell>,
}

impl Cutter<'_> {
    fn cut(&self, mut rows: Vec<Row>, pad: bool) -> Result<Vec<Draft>> {
        // A paragraph ends at a gap or a line that was dropped. Rows that all stand alone are double-spaced, or ruled.

        let lengths: Vec<usize> = rows.chunk_by(joins).map(<[Row]>::len).collect();
        // Gaps also mean nothing among rows that together make one square.
        let (all, (top, first)) = (rows.len(), &rows[0]);
        let is_one =
            all == first.len() && (lengths[0] < 3 || !stands_apart(top.text, all, lengths[0]));
        let heights = Vec::from_iter(
            lengths
                .chunk_by(|&a, &b| is_one || a + b == 2)
                .map(|it| it.iter().sum()),
        );
        rows::crop(&mut rows, heights.iter().copied().max().unwrap_or(1), pad);
        let (mut drafts, mut rest) = (Vec::new(), &rows[..]);
        for height in heights {
            self.squares(
                rest.split_off(..height).expect("the heights add up"),
                all,
                &mut drafts,
            )?;
        }
        Ok(drafts)
    }

    /// Cuts a paragraph into boards: one above another, side by side, or each on one line.
    fn squares(&self, mut rows: &[Row], all: usize, drafts: &mut Vec<Draft>) -> Result<()> {
        let (height, top) = (rows.len(), rows[0].0.line);
        while let Some((record, first)) = rows.first() {
            let (width, side) = (first.len(), first.len().isqrt());
            let is_flat = side >= 4
                && side * side == width
                && !height.is_multiple_of(width)
                && census(first.clone(), 2)
                    .is_some_and(|it| it[it.len() - 1].1.abs_diff(side) <= 1);
            let taken = rows
                .split_off(
                    ..if is_flat {
                        1
                    } else {
                        width.clamp(1, rows.len())
                    },
                )
                .expect("there is a row");
            check_even(taken)?;
            // One queen alone is a board, but not each of several.
            let is_square = taken.len() == width && (width > 1 || all == 1 && is_queen(first[0]));
            let not_square = || message!(NotSquare, height, width, numbers = self.may_be_lists);
            let boards: Vec<Vec<&[Cell]>> = if is_flat {
                vec![first.chunks(side).collect()]
            } else if is_square
                || height > 2 && width > height && stands_apart(record.text, width, taken.len())
            {
                let beside = |left: usize| {
                    taken
                        .iter()
                        .map(|row| &row.1[left..left + taken.len()])
                        .collect()
                };
                (0..width).step_by(taken.len()).map(beside).collect()
            } else {
                return Err(at(top, not_square()));
            };
            for squares in boards.into_iter().map(unframed) {
                let earlier = drafts.last().map_or(self.mark, |it| it.body.mark());
                let (board, mark) = marks::board(&squares, earlier, self.options)
                    .map_err(|it| at(record.line, it))?;
                // Numbers other than 0 and 1 make a matrix only if they are as sparse as one.
                let is_matrix = squares.len() > 2
                    && (mark == Some(1) || board.queens().len() <= 2 * squares.len())
                    && (mark.is_some() || [0, BLANK].contains(&squares[0][0]));
                (is_matrix || !self.may_be_lists)
                    .then_some(())
                    .ok_or_else(|| at(top, not_square()))?;
                drafts.push(record.draft(Body::Grid(board, mark)));
            }
        }
        Ok(())
    }
}

/// Whether the widest spaces part `text` into the rows of several boards.
fn stands_apart(text: &str, width: usize, height: usize) -> bool {
    let gaps = || {
        text.trim()
            .split(|c| !" \t|".contains(c))
            .map(str::len)
            .filter(|&length| length > 0)
    };
    let widest = gaps().max();
    width.is_multiple_of(height)
        && gaps().filter(|&length| Some(length) == widest).count() + 1 == width / height
}

/// The inside of a grid whose edge is all one symbol that occurs nowhere else.
fn unframed(rows: Vec<&[Cell]>) -> Vec<&[Cell]> {
    let [top, between @ .., bottom] = &rows[..] else {
        return rows;
    };
    let inside: Vec<&[Cell]> = between.iter().map(|row| &row[1..row.len() - 1]).collect();
    let has_sides = between
        .iter()
        .all(|row| row[0] == top[0] && row[row.len() - 1] == top[0]);
    let is_framed = top[0] != BLANK && is_plain(top) && top == bottom && has_sides;
    if is_framed && inside.len() > 1 && !inside.iter().any(|row| row.contains(&top[0])) {
        inside
    } else {
        rows
    }
}
