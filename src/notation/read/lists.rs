//! Cuts sections of lists, and of lone numbers, into boards.

use std::mem;

use super::grid::Row;
use super::words::{self, Axis};
use super::{
    Body, Draft, Found, MAX_READ_SIZE, NumberRows, at, counts_up, excerpt, is_permutation, paragraphs,
};
use crate::Result;

/// A number on a line of its own.
#[derive(Clone, Copy, Debug)]
pub struct Lone<'a> {
    pub line: u32,
    pub digits: &'a str,
    pub after_gap: bool,
}

/// Each row is a board, unless it is half of a table of rows and columns, or part of one long list.
pub fn cut<'a>(mut rows: Vec<Row<'a>>, found: &mut Found<'a>) -> Result<()> {
    let is_told = found.options.numbers == Some(NumberRows::Lists);
    if !is_told && has_index(&rows, found.options.size) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    for paragraph in rows.chunk_by_mut(|_, next| !next.after_gap) {
        if !is_told && is_wrapped(paragraph) {
            let list = paragraph.iter().flat_map(|row| &row.cells).copied().collect();
            found.add(paragraph[0].line, Body::List(list))?;
            continue;
        }
        let mut rows = paragraph.iter_mut().peekable();
        while let Some(row) = rows.next() {
            let axis = words::only_axis(row.text);
            let is_other_half = |next: &&mut Row| {
                axis.is_some()
                    && words::only_axis(next.text).is_some_and(|other| Some(other) != axis)
                    && next.cells.len() == row.cells.len()
            };
            let body = match rows.next_if(is_other_half) {
                Some(next) => {
                    let pairs = row.cells.iter().zip(&next.cells);
                    Body::Pairs(
                        pairs.map(|(&a, &b)| if axis == Some(Axis::Row) { [a, b] } else { [b, a] }).collect(),
                    )
                }
                None => Body::List(mem::take(&mut row.cells)),
            };
            found.add(row.line, body)?;
        }
    }
    Ok(())
}

/// Whether the first number of each row only counts the rows.
fn has_index(rows: &[Row], size: Option<u32>) -> bool {
    let width = rows[0].cells.len();
    if width < 4
        || !counts_up(rows.iter().map(|row| row.cells[0]))
        || rows.iter().any(|row| row.cells.len() != width)
    {
        return false;
    }
    let is_led_by_word =
        rows[0].text.trim_end().ends_with(|c: char| c.is_alphabetic() || c == '#' || c == '.');
    let whole =
        |skip: usize| rows.iter().filter(|row| is_permutation(row.cells[skip..].iter().copied())).count();
    match size {
        Some(size) => width == size as usize + 1 && (rows.len() > 1 || whole(1) == 1),
        None => {
            (rows.len() > 1 || is_led_by_word)
                && (rows.len() > width + 1 || whole(1) > whole(0).max(rows.len() / 2))
        }
    }
}

/// Whether the rows are one list that ran over several lines: its numbers are then too large for any of them.
fn is_wrapped(rows: &[Row]) -> bool {
    let total: usize = rows.iter().map(|row| row.cells.len()).sum();
    let too_large = |row: &Row| row.cells.iter().any(|&number| number as usize > row.cells.len());
    let largest = || rows.iter().flat_map(|row| &row.cells).max().map_or(0, |&number| number as usize);
    rows.len() > 1
        && rows.iter().take(2).any(too_large)
        && rows[1..].iter().all(|row| !words::has_letters(row.text))
        && (total - 1..=total).contains(&largest())
}

/// Lone numbers are one list, a number to a line. Failing that, each is left for [`join_digits`].
pub fn cut_lone<'a>(numbers: &[Lone<'a>], found: &mut Found<'a>) -> Result<()> {
    for paragraph in paragraphs(numbers, |number| number.after_gap) {
        let (line, count) = (paragraph[0].line as usize, paragraph.len());
        let values: Vec<u32> = paragraph.iter().map(|lone| lone.digits.parse().unwrap_or(u32::MAX)).collect();
        let size = found.options.size.map(|size| size as usize);
        let small = values.iter().filter(|&&value| value as usize <= size.unwrap_or(count)).count();
        if 2 * small <= count || (count < 3 && size != Some(count)) {
            paragraph
                .iter()
                .try_for_each(|lone| found.add(lone.line as usize, Body::Digits(lone.digits, "")))?;
            continue;
        }
        if let Some(place) = values.iter().position(|&value| value > MAX_READ_SIZE) {
            let Lone { line, digits, .. } = paragraph[place];
            return Err(at(
                line as usize,
                format_args!("the number {} is over the limit of {MAX_READ_SIZE}", excerpt(digits)),
            ));
        }
        // Judges put the size before a list, and a total may follow it.
        let is_whole = |values: &[u32]| is_permutation(values.iter().copied());
        let mut kept = 0..count;
        match size {
            Some(size @ 2..) if count % size == 1 && !found.options.partial => {
                let extra = if values[0] as usize == size
                    && (values[count - 1] as usize != count / size || is_whole(&values[1..=size]))
                {
                    0
                } else {
                    count - 1
                };
                if extra == 0 || values[extra] as usize == count / size {
                    found.reading.skip(paragraph[extra].line as usize, paragraph[extra].digits);
                    kept = if extra == 0 { 1..count } else { 0..extra };
                }
            }
            None if values[0] as usize == count - 1 && !is_whole(&values) && is_whole(&values[1..]) => {
                return Err(at(
                    line,
                    format_args!("{} may be the size or the first row's queen; give --size", values[0]),
                ));
            }
            _ => {}
        }
        let length = size.filter(|&size| size > 0 && kept.len() % size == 0).unwrap_or(kept.len());
        for start in kept.step_by(length) {
            found.add(paragraph[start].line as usize, Body::List(values[start..start + length].to_vec()))?;
        }
    }
    Ok(())
}

fn values(digits: &str) -> impl Iterator<Item = u32> + Clone {
    digits.bytes().map(|digit| u32::from(digit - b'0'))
}

/// The lists of a text such as `15863724 16837425`: two or more with no spaces, all of one length.
pub fn several_joined(text: &str) -> Option<Vec<&str>> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let first = numbers.next().filter(|digits| is_sure(digits))?;
    let rest = numbers.map(|digits| (digits.len() == first.len()).then_some(digits));
    std::iter::once(Some(first)).chain(rest).collect::<Option<Vec<_>>>().filter(|all| all.len() > 1)
}

/// Whether digits can hardly be anything but a list.
fn is_sure(digits: &str) -> bool {
    (4..=10).contains(&digits.len()) && is_permutation(values(digits))
}

pub fn may_be_joined(digits: &str) -> bool {
    (4..=10).contains(&digits.len())
        && (digits.len() >= 6 || values(digits).all(|digit| digit as usize <= digits.len()))
}

/// Decides which lone numbers are lists with no spaces, such as `15863724`. The rest are totals and the like.
pub fn join_digits(found: &mut Found) -> Result<()> {
    let lone = || {
        found.drafts.iter().filter_map(|draft| {
            if let Body::Digits(digits, text) = draft.body { Some((digits, text)) } else { None }
        })
    };
    let is_bare = |text: &str| !words::has_letters(text);
    let other_size = found.drafts.iter().find_map(|draft| match &draft.body {
        Body::List(list) => Some(list.len()),
        Body::Pairs(queens) | Body::Squares(queens) => Some(queens.len()).filter(|&count| count > 1),
        Body::Grid(board) | Body::Fen(board) => Some(board.size() as usize),
        Body::Digits(..) => None,
    });
    let known_size = found.options.size.map(|size| size as usize).or(other_size);
    // The longest sure one shows the size, and the wording that goes with a board.
    let model = lone()
        .rev()
        .filter(|(digits, text)| {
            is_sure(digits) && (is_bare(text) || known_size.is_none_or(|size| size == digits.len()))
        })
        .max_by_key(|(digits, _)| digits.len());
    let fits_itself = |digits: &str| values(digits).all(|digit| digit as usize <= digits.len());
    let plausible = || {
        lone().find(|&(digits, text)| {
            is_bare(text)
                && fits_itself(digits)
                && (digits.len() >= 3 && digits.len() <= 10 || found.drafts.len() == 1 && digits.len() == 1)
        })
    };
    let size = known_size.or(model.or_else(plausible).map(|(digits, _)| digits.len()));

    let mut boards = 0;
    for mut draft in mem::take(&mut found.drafts) {
        if let Draft { line, body: Body::Digits(digits, text), .. } = draft {
            let is_trusted =
                is_bare(text) || model.is_some_and(|(_, other)| words::same_letters(text, other));
            let has_size = size == Some(digits.len())
                && digits.len() <= 10
                && (digits.len() >= 4
                    || other_size.is_none() && fits_itself(digits) && (digits.len() != 1 || boards == 0));
            if is_trusted && (has_size || is_sure(digits)) {
                draft.body = Body::List(values(digits).collect());
            } else if is_trusted && model.is_some() && digits.len() >= 4 && digits.parse() != Ok(boards) {
                let (digits, size) = (excerpt(digits), size.unwrap_or(0));
                return Err(at(
                    line,
                    format_args!("{digits} is neither a board of {size} digits nor the total"),
                ));
            } else if is_bare(text) && digits.len() > 10 && other_size.is_none() && model.is_none() {
                return Err(at(
                    line,
                    format_args!(
                        "the number {} is over the limit of {MAX_READ_SIZE}; a list of more than 10 rows needs spaces",
                        excerpt(digits)
                    ),
                ));
            } else {
                found.reading.skip(line, if text.is_empty() { digits } else { text });
                continue;
            }
        }
        boards += 1;
        found.drafts.push(draft);
    }
    Ok(())
}
