//! Placements: the ways to put a colour's queens of one column parity on their rows.
//!
//! Those rows have one parity too, so the squares form a small board of their own, with every other line
//! left out. All coordinates here are on that board, with its first queen's row as row 0.

use crate::count::split::sets::{Set, all, members};
use crate::count::split::{MAX_QUEENS, Split};

/// No list is longer than this. A shape with more placements is [`Shape::halves`]d until they fit.
pub const MAX_PLACEMENTS: usize = 1 << 20;

/// A set of columns that placements are wanted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// Its place among the piece's sets, and so in a table.
    pub index: u16,
    pub set: Set,
}

/// Rows to fill, wherever they lie on the real board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: Set,
    /// The number of columns.
    pub width: u32,
    /// The columns that each row may take.
    allowed: [Set; 16],
}

/// Non-attacking queens, one in each row of a shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    /// Bit `row + column` for each queen, and bit `32 + 15 + column - row`. Bits 31 and 63 stay clear.
    pub diagonals: u64,
    /// Each queen's column, four bits each in the order of [`Shape::rows`], and the group on top.
    packed: u64,
}

const GROUP_SHIFT: u32 = 4 * MAX_QUEENS as u32;

impl Placement {
    /// The column of the queen in the `index`-th of [`Shape::rows`]; 0 past the last.
    pub fn column(self, index: usize) -> u32 {
        (self.packed >> (4 * index)) as u32 & 15
    }

    pub fn rising_and_falling(self) -> [u32; 2] {
        [self.diagonals as u32, (self.diagonals >> 32) as u32]
    }

    /// The inverse of [`Placement::column`], for a column that holds a queen.
    pub fn index_of(self, column: u32) -> usize {
        const ONES: u64 = u64::MAX / 15;
        // The lowest nibble that is zero here is the lowest to borrow.
        let differences = self.packed ^ (ONES * u64::from(column));
        (differences.wrapping_sub(ONES) & !differences & ONES << 3).trailing_zeros() as usize / 4
    }

    /// The index of the queens' column set among the piece's.
    pub fn group(self) -> u16 {
        (self.packed >> GROUP_SHIFT) as u16
    }
}

impl Shape {
    /// The shape of the real `rows`, whose queens take columns of `parity`, and the first of those rows.
    pub fn new(split: &Split, rows: u32, parity: usize) -> (Shape, Option<u32>) {
        let mut shape = Shape { rows: 0, width: (split.size() + 1 - parity as u32) / 2, allowed: [0; 16] };
        for row in members(rows) {
            let index = (row - rows.trailing_zeros()) / 2;
            shape.rows |= 1 << index;
            shape.allowed[index as usize] = split.allowed(row, parity);
        }
        (shape, members(rows).next())
    }

    pub fn queens(&self) -> usize {
        self.rows.count_ones() as usize
    }

    /// Whether every row may take every column.
    pub fn is_open(&self) -> bool {
        members(self.rows.into()).all(|row| u32::from(self.allowed(row)) == all(self.width))
    }

    /// The columns that `row` may take.
    pub fn allowed(&self, row: u32) -> Set {
        self.allowed[row as usize]
    }

    /// The rows, in the order in which they are filled.
    pub fn rows(&self) -> Vec<u32> {
        middle_first(self.rows.into())
    }

    /// Two shapes that share this one's placements between them. It must have more than one placement.
    pub fn halves(&self) -> [Shape; 2] {
        let choices = |row: u32| self.allowed[row as usize];
        let row =
            self.rows().into_iter().find(|&row| choices(row).count_ones() > 1).expect("a row has a choice");
        let alternate: Set = members(choices(row).into()).step_by(2).map(|column| 1 << column).sum();
        [alternate, choices(row) ^ alternate].map(|columns| {
            let mut half = *self;
            half.allowed[row as usize] = columns;
            half
        })
    }

    /// Every placement on one of `groups`, in order of their columns.
    /// `None` if there are more than `limit`.
    pub fn placements(&self, groups: &[Group], limit: usize) -> Option<Vec<Placement>> {
        assert!(self.queens() <= MAX_QUEENS, "the columns must fit below the group");
        let rows: Vec<(u32, Set)> =
            self.rows().into_iter().map(|row| (row, self.allowed[row as usize])).collect();
        let mut search = Search { rows: &rows, guide: vec![0; 1 << self.width], found: Vec::new(), limit };
        for &Group { index, set } in groups {
            search.guide[usize::from(set)] = index;
            search.lead_to(set);
        }
        if rows.is_empty() {
            return Some(vec![Placement::default()]);
        }
        search.extend(0, 0, Placement::default());
        (search.found.len() <= limit).then_some(search.found)
    }
}

/// Sorts placements by group, by counting.
pub fn by_group(placements: &[Placement]) -> Vec<Placement> {
    let groups = placements.iter().map(|placement| usize::from(placement.group()) + 1).max().unwrap_or(0);
    let mut starts = vec![0; groups + 1];
    placements.iter().for_each(|placement| starts[usize::from(placement.group()) + 1] += 1);
    (1..groups).for_each(|group| starts[group] += starts[group - 1]);
    let mut sorted = vec![Placement::default(); placements.len()];
    for &placement in placements {
        let next = &mut starts[usize::from(placement.group())];
        sorted[*next] = placement;
        *next += 1;
    }
    sorted
}

/// Lines from the middle outwards, since queens near the middle rule out the most.
pub fn middle_first(lines: u32) -> Vec<u32> {
    let mut lines: Vec<u32> = members(lines).collect();
    let (count, sum) = (lines.len() as u32, lines.iter().sum());
    lines.sort_by_key(|line| (line * count).abs_diff(sum));
    lines
}

struct Search<'a> {
    /// Each row and its allowed columns.
    rows: &'a [(u32, Set)],
    /// For a wanted set, its group. For a part of one, the columns that lead on towards a wanted set.
    guide: Vec<u16>,
    found: Vec<Placement>,
    limit: usize,
}

impl Search<'_> {
    fn lead_to(&mut self, set: Set) {
        for column in members(set.into()) {
            let part = set ^ 1 << column;
            let known = self.guide[usize::from(part)] != 0;
            self.guide[usize::from(part)] |= 1 << column;
            if !known {
                self.lead_to(part);
            }
        }
    }

    fn extend(&mut self, index: usize, used: Set, so_far: Placement) {
        if self.found.len() > self.limit {
            return;
        }
        let (row, allowed) = self.rows[index];
        let (rising, falling) = (row, 32 + 15 - row);
        let attacked = (so_far.diagonals >> rising | so_far.diagonals >> falling) as Set;
        for column in members((self.guide[usize::from(used)] & allowed & !attacked).into()) {
            let used = used | 1 << column;
            let mut next = Placement {
                diagonals: so_far.diagonals | (1 << rising | 1 << falling) << column,
                packed: so_far.packed | u64::from(column) << (4 * index),
            };
            if index + 1 < self.rows.len() {
                self.extend(index + 1, used, next);
            } else {
                next.packed |= u64::from(self.guide[usize::from(used)]) << GROUP_SHIFT;
                self.found.push(next);
            }
        }
    }
}

/// Where a colour's rows on even columns lie against its rows on odd columns: how many real rows lower the
/// first of them is. That is an odd number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offset(pub i32);

impl Offset {
    /// What to add to the even side's rising and falling diagonals to get the odd side's numbers for them.
    /// Even column c lies half a step left of odd column c, and even row r lies `self.0` half steps lower.
    pub fn shifts(self) -> [i32; 2] {
        [(self.0 - 1) / 2, -(self.0 + 1) / 2]
    }
}

/// About how many placements `queens` rows have on one set of columns, on a small board of `width`.
/// It is fitted to measurements, and only sizes the work.
pub fn per_set(queens: usize, width: u32) -> f64 {
    let pair_is_safe = 1.0 - 1.5 / f64::from(width.max(2));
    (1..queens).map(|earlier| (earlier + 1) as f64 * pair_is_safe.powi(earlier as i32)).product()
}
