//! The rows of a sheet: all that its joins and searches need to know of it.

use super::image::Image;
use crate::count::split::sets::{Set, members};

/// The rows of a sheet, on the small boards of X and of Y.
#[derive(Debug)]
pub struct Rows {
    /// The parity of X's real rows. Y has the other.
    pub parity: u32,
    /// For each half that meets a constraint, the columns that each row may take.
    pub allowed: [Option<[Set; 16]>; 2],
    /// The number of each half's columns.
    pub widths: [u32; 2],
    /// For each table, the rows of X and of Y.
    pub tables: Vec<[Set; 2]>,
}

/// A row of Y, and how to find its open squares from a placement of X.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub row: u32,
    pub allowed: Set,
    /// The bits of X's rising and falling diagonals that cross the row's first square.
    pub starts: [u32; 2],
}

impl Rows {
    pub fn are_open(&self) -> bool {
        self.allowed == [None; 2]
    }

    /// Y's rows `y` in the order to fill them: those with one square first, and then from the middle outwards. Rows
    /// that slide or reflect into each other get the same order.
    pub fn order(&self, y: Set) -> Vec<Opening> {
        Rows::order_within(y, self.allowed[1], self.parity)
    }

    /// The same for rows that may take the `allowed` columns, where X's rows have `parity`.
    pub fn order_within(y: Set, allowed: Option<[Set; 16]>, parity: u32) -> Vec<Opening> {
        // Y's board lies half a step to the right of X's, and half a step down or up. So by X's numbers, its
        // diagonals of one direction are one higher.
        let opening = |row: u32| Opening {
            row,
            allowed: allowed.map_or(Set::MAX, |allowed| allowed[row as usize]),
            starts: [row + 1 - parity, 15 - row + parity],
        };
        let mut order: Vec<Opening> = members(y.into()).map(opening).collect();
        if Image::of(y).1.reflected {
            order.reverse();
        }
        let sum: u32 = members(y.into()).sum();
        order.sort_by_key(|it| {
            (
                it.allowed.count_ones() > 1,
                (it.row * y.count_ones()).abs_diff(sum),
            )
        });
        order
    }
}
