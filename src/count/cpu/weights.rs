//! The pass back through a table: each pair of placements that fit has the weight of its cell, and each square of one
//! half is to get the weights of the pairs that use it.
//!
//! The plain join adds up weights for each placement that it walks, and the search for each of its roots. So each serves
//! one half, and for the other the halves swap parts. Slides and folds would move the squares, so none is used.

use std::sync::Arc;

use super::model::Profile;
use super::rows::Rows;
use crate::count::counter::Method;
use crate::count::split::sets::{Set, all, by_parity, members};
use crate::count::split::{Colour, Split};
use crate::count::terms::Terms;

/// A sum for each square of a half's small board.
pub type Sums = [[u128; 16]; 16];

/// A table's weights, and how to pass back through it.
pub struct Weights<'a> {
    /// [`Method::Join`], for the squares of Y, or [`Method::Search`], for those of X.
    pub method: Method,
    /// Whether X stands for the half on odd columns here. Its placements then lie a column further right.
    pub swapped: bool,
    /// With the one table.
    pub rows: Rows,
    /// The column sets of X and of Y.
    pub sets: [Arc<[Set]>; 2],
    /// One even set after another, whichever half has those.
    pub cells: &'a [u64],
    /// The bitwise OR of the cells.
    pub bits: u64,
}

impl<'a> Weights<'a> {
    /// For `half` of `colour`, which has a queen.
    pub fn new(
        split: &Split,
        terms: &Terms,
        (colour, half): (Colour, usize),
        (cells, bits): (&'a [u64], u64),
        insisted: Option<Method>,
    ) -> Weights<'a> {
        let (lines, columns) = (terms.pattern.rows(colour), terms.strip.columns);
        let queens = |half: usize| lines[half].count_ones() as usize;
        // The search's times are fitted to a count, in which even sets share their work.
        let time = |method: Method, x: usize, factor: f64| match insisted {
            Some(insisted) if insisted == method && method.takes(queens(1 - x)) => 0.0,
            _ => factor * Profile::new([columns[x], columns[1 - x]], colour).time(method, 256),
        };
        let (method, x) = if time(Method::Join, 1 - half, 1.0) <= time(Method::Search, half, 2.5) {
            (Method::Join, 1 - half)
        } else {
            (Method::Search, half)
        };
        let halves = [x, 1 - x];
        let allowed = |half: usize| {
            let mut allowed = [0; 16];
            let mut is_open = true;
            for row in members(lines[half]) {
                allowed[row as usize / 2] = split.allowed(row, half);
                is_open &= u32::from(split.allowed(row, half)) == all(columns[half].width);
            }
            (!is_open).then_some(allowed)
        };
        let rows = Rows {
            parity: (lines[half].trailing_zeros() + u32::from(x != half)) % 2,
            allowed: halves.map(allowed),
            widths: halves.map(|half| columns[half].width),
            tables: vec![halves.map(|half| by_parity(lines[half]).into_iter().sum())],
        };
        Weights {
            method,
            swapped: x == 1,
            rows,
            sets: halves.map(|half| columns[half].of(colour).collect()),
            cells,
            bits,
        }
    }
}
