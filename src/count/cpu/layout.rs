//! Deals the colours of a piece's patterns into sheets.
//!
//! On an open board there is one sheet for each colour. Constraints
//! stop a fold, so the patterns in which a half meets one get sheets of their own, and the rest fold as before.

use foldhash::HashMap;

use super::fold::Fold;
use super::image::Image;
use super::model::{self, Profile};
use super::rows::Rows;
use super::schedule::{self, Turn};
use crate::count::counter::Method;
use crate::count::split::sets::{Set, all, by_parity, interleaved, members, reversed};
use crate::count::split::{Colour, Pattern, Piece, Split};

/// What the colours on one sheet have in common.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    /// Whose column sets it has.
    colour: Colour,
    /// Of X's real rows.
    parity: u32,
    /// For each half, whether all its rows may take every column.
    open: [bool; 2],
}

/// A piece's sheets, and the turns in which its patterns use their tables.
pub struct Layout {
    pub plans: Vec<Plan>,
    pub turns: Vec<Turn>,
}

/// What a sheet is made from.
pub struct Plan {
    pub rows: Rows,
    pub colour: Colour,
    pub method: Method,
    /// The model's nanoseconds for all its tables and their lists.
    pub time: f64,
}

impl Layout {
    /// `lanes` are those of a vector.
    pub fn new(split: &Split, piece: &Piece, lanes: usize) -> Layout {
        let mut drafts: Vec<(Kind, Vec<[Set; 2]>)> = Vec::new();
        let mut enter = |pattern: Pattern, colour: Colour| {
            let (kind, rows) = describe(split, pattern, colour);
            let sheet = drafts
                .iter()
                .position(|draft| draft.0 == kind)
                .unwrap_or_else(|| {
                    drafts.push((kind, Vec::new()));
                    drafts.len() - 1
                });
            drafts[sheet].1.push(rows);
            (sheet, drafts[sheet].1.len() - 1)
        };
        let entries: Vec<_> = piece
            .patterns
            .iter()
            .map(|&pattern| Colour::BOTH.map(|colour| enter(pattern, colour)))
            .collect();

        let (mut plans, mut tables) = (Vec::new(), Vec::new());
        for (kind, wanted) in drafts {
            let (rows, indices) = rows(split, kind, &wanted);
            plans.push(Plan::new(rows, piece, kind.colour, lanes));
            tables.push(indices);
        }
        let names = entries
            .into_iter()
            .map(|entry| entry.map(|(sheet, index)| (sheet, tables[sheet][index])));
        let patterns: Vec<_> = names
            .zip(piece.patterns.iter().map(|pattern| pattern.copies()))
            .collect();
        Layout {
            plans,
            turns: schedule::turns(&patterns),
        }
    }
}

impl Plan {
    fn new(rows: Rows, piece: &Piece, colour: Colour, lanes: usize) -> Plan {
        let typical = Profile::new(piece.columns, colour);
        let profiles: Vec<Profile> = rows
            .tables
            .iter()
            .map(|&halves| typical.on(&rows, halves))
            .collect();
        let shapes = [0, 1].map(|half| {
            distinct(rows.tables.iter().map(|rows| Image::of(rows[half]).0)).len() as f64
        });
        let (method, time) = model::quickest(|method| {
            let lists = typical.time_for_lists(method);
            profiles
                .iter()
                .map(|table| table.time(method, lanes))
                .sum::<f64>()
                + shapes[0] * lists[0]
                + shapes[1] * lists[1]
        });
        Plan {
            rows,
            colour,
            method,
            time,
        }
    }
}

/// The number of rows of X and of Y, if X's have `parity`.
fn heights(split: &Split, parity: u32) -> [u32; 2] {
    [parity, 1 - parity].map(|parity| (split.size() + 1 - parity) / 2)
}

/// The same for any rows that slide or reflect into each other.
fn shape(parity: u32, [x, y]: [Set; 2]) -> [u32; 2] {
    let rows = [
        interleaved([x, 0]) << parity,
        interleaved([y, 0]) << (1 - parity),
    ];
    let slid =
        |rows: [u32; 2]| rows.map(|half| half.unbounded_shr((rows[0] | rows[1]).trailing_zeros()));
    slid(rows).min(slid(rows.map(u32::reverse_bits)))
}

/// A colour's kind of sheet, and the rows of its two halves there.
fn describe(split: &Split, pattern: Pattern, colour: Colour) -> (Kind, [Set; 2]) {
    let (size, mut rows) = (split.size(), pattern.rows(colour));
    let open = [0, 1].map(|half| {
        let columns = all(heights(split, 0)[half]);
        members(rows[half]).all(|row| u32::from(split.allowed(row, half)) == columns)
    });
    let parity = |[x, y]: [u32; 2]| u32::from(x & 0xaaaa_aaaa | y & 0x5555_5555 != 0);
    // Upside down is as good. That puts X on even rows of an even board, and halves its sets on an odd one.
    let flipped = rows.map(|half| reversed(half, size));
    if open == [true; 2] && (parity(flipped), flipped) < (parity(rows), rows) {
        rows = flipped;
    }
    let sets = rows.map(|half| by_parity(half)[0] | by_parity(half)[1]);
    (
        Kind {
            colour,
            parity: parity(rows),
            open,
        },
        sets,
    )
}

/// The rows of a sheet that has the counts for all of `wanted`, and the table for each of those.
fn rows(split: &Split, Kind { parity, open, .. }: Kind, wanted: &[[Set; 2]]) -> (Rows, Vec<usize>) {
    let (widths, heights, free) = (heights(split, 0), heights(split, parity), open == [true; 2]);
    let allowed = [0, 1].map(|half| {
        let allowed = |row: usize| {
            if (row as u32) < heights[half] {
                split.allowed(2 * row as u32 + (parity ^ half as u32), half)
            } else {
                0
            }
        };
        (!open[half]).then(|| std::array::from_fn(allowed))
    });
    // A fold leaves fewer sets to make lists for, and going by shape then leaves no table twice.
    let sets = [0, 1].map(|half| distinct(wanted.iter().map(|rows| rows[half])));
    let (fold, mut by_shape) = (
        Fold::new([&sets[0], &sets[1]], heights, free),
        HashMap::default(),
    );
    let image = |&rows: &[Set; 2]| {
        let [x, y] = fold.image(rows);
        let image = [fold.kept[0][x], fold.kept[1][y]];
        if free {
            *by_shape.entry(shape(parity, rows)).or_insert(image)
        } else {
            image
        }
    };
    let images: Vec<[Set; 2]> = wanted.iter().map(image).collect();
    let tables = distinct(images.iter().copied());
    let indices = images
        .iter()
        .map(|image| tables.partition_point(|other| other < image))
        .collect();
    (
        Rows {
            parity,
            allowed,
            widths,
            tables,
        },
        indices,
    )
}

/// In order.
fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
