//! Folds a colour's table on an even board, where many of its cells are mirror images of others.
//!
//! A colour's count does not change when its columns alone are reflected, about any line that keeps them on
//! the board. Two such mirrors keep each column's parity:
//!
//! ```text
//!    column  0 1 2 3 4 5 6 7
//!    right     7 6 5 4 3 2 1 0    needs column 0 empty, which is up to the even set alone
//!    left  7 6 5 4 3 2 1 0        needs the last column empty, which is up to the odd set alone
//! ```
//!
//! So the right mirror pairs up the even sets without column 0, and the left one the odd sets without the last
//! column. Only one of each pair is **kept**, and the table is filled for kept sets alone. The other cells
//! are then copied: a mirror takes any of them nearer to a kept one.

use std::collections::HashMap;
use std::rc::Rc;

use super::placements::Group;
use super::table::Table;
use crate::count::split::sets::{Set, reversed};
use crate::count::split::{Colour, Columns};

/// The sets to fill a table for, and how to copy the rest. Sets go by their index in the piece.
#[derive(Debug)]
pub struct Fold {
    /// The kept even sets and odd sets.
    pub kept: [Rc<[Group]>; 2],
    /// Each even set that is not kept, and the kept one that is its image in the right mirror.
    dropped: Vec<[u16; 2]>,
    /// Each even set's image in the left mirror.
    reversals: Vec<u16>,
    /// In an order in which each copies only cells that are final.
    rows: Vec<Row>,
}

/// A kept odd set, and its images.
#[derive(Debug)]
struct Row {
    index: usize,
    right: usize,
    /// Unless that one is kept too.
    left: Option<usize>,
}

impl Fold {
    /// Folds the `sides` that are asked for, as far as `columns` holds the images of its sets.
    pub fn new(columns: [Columns; 2], colour: Colour, sides: [bool; 2]) -> Fold {
        let width = columns[0].width;
        let groups = columns.map(|side| (0..).zip(side.of(colour)).map(|(index, set)| Group { index, set }));
        let indices: [HashMap<Set, u16>; 2] =
            groups.clone().map(|side| side.map(|group| (group.set, group.index)).collect());
        let reverse = |set: Set| reversed(set.into(), width) as Set;
        // On the side that it does not depend on, a mirror just reverses each set. All of those must be there.
        let reversals: [Option<Vec<u16>>; 2] = [0, 1].map(|side| {
            let all = groups[side].clone().map(|group| indices[side].get(&reverse(group.set)).copied());
            sides[1 - side].then(|| all.collect())?
        });
        // The image that is kept in place of a set, which is the lesser of the two.
        let stand_in = |side: usize, set: Set| {
            reversals[1 - side].as_ref()?;
            let image = match side {
                0 => (set & 1 == 0).then(|| reverse(set >> 1))?,
                _ => (reverse(set) & 1 == 0).then(|| reverse(set) >> 1)?,
            };
            indices[side].get(&image).copied().filter(|_| image < set)
        };
        let stand_ins = |side: usize| {
            groups[side].clone().filter_map(move |group| Some([group.index, stand_in(side, group.set)?]))
        };
        let kept: [Rc<[Group]>; 2] = [0, 1]
            .map(|side| groups[side].clone().filter(|group| stand_in(side, group.set).is_none()).collect());

        // A row needs its right image. If that is not kept, it comes from this row's set moved one column
        // to the left, which is a lesser set.
        let mut order = kept[1].to_vec();
        order.sort_unstable_by_key(|group| group.set);
        let lefts: HashMap<u16, u16> = stand_ins(1).map(|[dropped, kept]| (kept, dropped)).collect();
        let row = |Group { index, .. }: Group| Row {
            index: index.into(),
            right: reversals[1].as_ref().map_or(index, |images| images[usize::from(index)]).into(),
            left: lefts.get(&index).map(|&left| left.into()),
        };
        let (dropped, rows) = (stand_ins(0).collect(), order.into_iter().map(row).collect());
        let [reversals, _] = reversals;
        Fold { kept, dropped, reversals: reversals.unwrap_or_default(), rows }
    }

    /// Completes a table that is filled for the kept sets.
    pub fn unfold(&self, table: &mut Table) {
        let stride = table.stride;
        let cells = std::cell::Cell::from_mut(&mut table.cells[..]).as_slice_of_cells();
        let row = |index: usize| &cells[index * stride..][..stride];
        for &Row { index, right, left } in &self.rows {
            let (ours, right) = (row(index), row(right));
            for &[dropped, kept] in &self.dropped {
                ours[usize::from(dropped)].set(right[usize::from(kept)].get());
            }
            for (cell, &image) in left.map_or(&[][..], row).iter().zip(&self.reversals) {
                cell.set(ours[usize::from(image)].get());
            }
        }
    }
}
