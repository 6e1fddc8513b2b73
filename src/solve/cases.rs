//! A reason that a student can follow: some line has few squares, and each of them leads, by forced moves, to an empty line.

use crate::search::remainder::Remainder;
use crate::words::{Message, Value};
use crate::{Base, By, Square, message};

/// With more free rows than this, no such reason is looked for.
const MAX_ROWS: usize = 64;
const MAX_CASES: usize = 4;
/// A case names this many queens at most: its own, and those that she forces.
pub const MAX_QUEENS: usize = 6;

/// A row or a column.
type Line = (By, u16);

/// Open squares of one line, and how a queen on each fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cases {
    line: Line,
    cases: [Option<Case>; MAX_CASES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Case {
    /// Rows and columns. Only a board of under 2^16 rows gets such a reason.
    queens: [[u16; 2]; MAX_QUEENS],
    length: u8,
    empty: Line,
}

/// The shortest such reason, if there is one. No line of `remainder` is empty.
pub fn find(remainder: &Remainder) -> Option<Cases> {
    let argue = |(line, squares): (Line, Vec<Square>)| {
        let (cases, spared) = Cases::of(remainder, line, &squares, MAX_QUEENS)?;
        spared.is_none().then_some(cases)
    };
    let reasons = tight_lines(remainder).into_iter().filter_map(argue);
    reasons.min_by_key(Cases::length)
}

/// The lines with few enough open squares to go through, and those squares.
pub fn tight_lines(remainder: &Remainder) -> Vec<(Line, Vec<Square>)> {
    if remainder.size() > MAX_ROWS || u16::try_from(remainder.puzzle().size()).is_err() {
        return Vec::new();
    }
    lines(remainder)
        .filter(|(_, squares)| (1..=MAX_CASES).contains(&squares.len()))
        .collect()
}

/// Each free line, with its open squares.
fn lines<'a>(remainder: &'a Remainder) -> impl Iterator<Item = (Line, Vec<Square>)> + 'a {
    let open = |square: &dyn Fn(usize) -> Square| {
        (0..remainder.size())
            .map(square)
            .filter(|&it| remainder.is_open(it))
            .collect()
    };
    let places = 0..remainder.size();
    let rows = places.clone().map(move |at| {
        (
            (By::Rows, remainder.rows()[at] as u16),
            open(&|it| remainder.square(at, it)),
        )
    });
    rows.chain(places.map(move |at| {
        (
            (By::Columns, remainder.columns()[at] as u16),
            open(&|it| remainder.square(it, at)),
        )
    }))
}

/// How `queen` fails, if that shows within `foresight` queens.
fn follow(remainder: &Remainder, mut queen: Square, foresight: usize) -> Option<Case> {
    let (mut rest, mut queens) = (remainder.clone(), [[0; 2]; MAX_QUEENS]);
    for length in 1..=foresight {
        queens[length - 1] = [queen.row as u16, queen.column as u16];
        rest = rest.with_queen(queen);
        let (line, squares) = lines(&rest).min_by_key(|(_, squares)| squares.len())?;
        match squares[..] {
            [] => {
                return Some(Case {
                    queens,
                    length: length as u8,
                    empty: line,
                });
            }
            [only] => queen = only,
            _ => break,
        }
    }
    None
}

impl Case {
    fn queens(&self) -> impl ExactSizeIterator<Item = Square> {
        let queens = self.queens[..self.length.into()].iter();
        queens.map(|&[row, column]| Square::new(row.into(), column.into()))
    }
}

impl Cases {
    /// Those of a tight line's `squares` that fail within `foresight` queens, and the one that does not, if there is
    /// one. `None` if two do not.
    pub(super) fn of(
        remainder: &Remainder,
        line: Line,
        squares: &[Square],
        foresight: usize,
    ) -> Option<(Cases, Option<Square>)> {
        let (mut cases, mut spared) = ([None; MAX_CASES], None);
        for (case, &square) in cases.iter_mut().zip(squares) {
            *case = follow(remainder, square, foresight);
            if case.is_none() && spared.replace(square).is_some() {
                return None;
            }
        }
        Some((Cases { line, cases }, spared))
    }

    /// How much there is to read.
    pub(super) fn length(&self) -> u8 {
        self.each().map(|case| case.length + 1).sum()
    }

    pub(super) fn line(&self) -> (By, u32) {
        (self.line.0, self.line.1.into())
    }

    /// The squares that fail, and the queens that they force.
    pub(super) fn squares(&self) -> [Vec<Square>; 2] {
        [
            self.each().flat_map(|case| case.queens().take(1)).collect(),
            self.each().flat_map(|case| case.queens().skip(1)).collect(),
        ]
    }

    pub(super) fn message(self, base: Base) -> Message {
        message!(
            EveryCaseFails,
            line = self.line_name(base),
            squares = self.choices(None, base),
            outcomes = self.outcomes(base)
        )
    }

    pub(super) fn line_name(&self, base: Base) -> Message {
        name(self.line, base)
    }

    /// The line's open squares, in order.
    pub(super) fn choices(&self, spared: Option<Square>, base: Base) -> Value {
        let [mut squares, _] = self.squares();
        squares.extend(spared);
        squares.sort_unstable();
        Value::items(squares.into_iter().map(|square| base.pair(square)))
    }

    /// How each fails, unless there is none.
    pub(super) fn outcomes(&self, base: Base) -> Option<Message> {
        let outcome = |case: &Case| {
            let mut queens = case.queens().map(|queen| base.pair(queen));
            let queen = queens.next();
            message!(
                CaseFails,
                queen,
                count = usize::from(case.length) - 1,
                forced = Value::items(queens.by_ref()),
                line = name(case.empty, base)
            )
        };
        self.each()
            .map(outcome)
            .reduce(|text, hint| message!(WithHint, text, hint))
    }

    fn each(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().flatten()
    }
}

fn name((by, line): Line, base: Base) -> Message {
    message!(
        OneLine,
        is_row = by == By::Rows,
        number = base.number(line.into())
    )
}
