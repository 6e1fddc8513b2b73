//! Finds which symbol of a grid is the queen.

use super::super::cells::{Cell, census, character, is_number, is_queen, symbol};
use super::super::{Found, at, is_permutation};
use super::Row;
use crate::{Board, Result, Square};

fn name(cell: Cell) -> String {
    character(cell).map_or_else(|| cell.to_string(), String::from)
}

/// The queen is the symbol that was given, or a queen's letter or glyph, or else the rarer of two symbols.
pub fn board(rows: &[Row], offset: usize, found: &mut Found) -> Result<Board> {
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
    /// A letter, in either case.
    Either(Cell, Cell),
    /// The queens are 1, 2, 3 and so on.
    Numbered,
}

impl Mark {
    fn is_on(self, cell: Cell) -> bool {
        match self {
            Mark::Letter => is_queen(cell),
            Mark::Symbol(mark) => cell == mark,
            Mark::Either(a, b) => cell == a || cell == b,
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
    if let [(ground, _), (a, _), (b, _)] = counts[..]
        && is_ground(ground)
        && name(a).eq_ignore_ascii_case(&name(b))
    {
        return Ok(Mark::Either(a, b));
    }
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
