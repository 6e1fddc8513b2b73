//! The search, for a colour with many queens, where a join would find almost no pairs.
//!
//! ```text
//! for x in roots:                       // the colour's queens on even columns
//!     fill its rows on odd columns by backtracking, avoiding x
//!     for each way:
//!         table[its columns][x.group] += 1
//! ```
//!
//! Two departures from that make it fast.
//!
//! 1. A node holds the open squares of every row still to fill, and is dropped as soon as one has none.
//! 2. Nodes wait in a **pile** for each number of rows left, and are expanded eight at a time with no branch.
//!    Each places one queen. Its child goes on the next pile, and it goes back on its own if it has more to
//!    try. The deepest full pile goes first, so piles stay in the first-level cache.

mod pile;
mod roots;

use pile::{BATCH, Opening, Pile, expand, plant, prepare};
pub use roots::Roots;

use super::lanes::Lanes;
use super::placements::{Offset, Shape};
use super::table::Table;
use crate::count::split::MAX_QUEENS;
use crate::count::split::sets::Set;
use crate::{Monitor, Result};

/// A colour to search.
pub struct Search<'a> {
    pub roots: &'a Roots,
    /// The rows on odd columns: at least one.
    pub shape: &'a Shape,
    pub offset: Offset,
    /// For each set of odd columns, where its row starts in the table. Unwanted sets share the last.
    pub row_starts: &'a [u32; 1 << Set::BITS],
    pub monitor: &'a Monitor,
}

/// A thread's working memory: the piles, by rows left.
pub struct Scratch(Box<[Pile; MAX_QUEENS + 1]>);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(Box::new([Pile::EMPTY; MAX_QUEENS + 1]))
    }
}

/// Calls `$function::<V, ROWS>` with `$rows`, from 1 to [`MAX_QUEENS`], as the constant.
macro_rules! with_rows {
    ($rows:expr, $function:ident $arguments:tt) => {
        with_rows!($rows, $function $arguments, 1 2 3 4 5 6 7 8 9 10 11)
    };
    ($rows:expr, $function:ident $arguments:tt, $($count:literal)*) => {
        match $rows {
            $($count => $function::<V, $count> $arguments,)*
            _ => $function::<V, MAX_QUEENS> $arguments,
        }
    };
}

impl Search<'_> {
    /// Adds the ways to fill the colour to `table`.
    #[inline(always)]
    pub fn run<V: Lanes>(&self, Scratch(piles): &mut Scratch, table: &mut Table) -> Result<()> {
        let rows: Vec<u32> = self.shape.rows().into_iter().rev().collect();
        let (top, openings) = (rows.len(), self.openings::<V>(&rows));
        prepare(&rows, piles);
        for first in (0..self.roots.len).step_by(BATCH) {
            let count = BATCH.min(self.roots.len - first);
            with_rows!(top, plant(&self.roots.eights[first / 8..], count, &openings, &mut piles[top]));
            self.expand_from::<V>(top, BATCH, piles, table)?;
        }
        for rows in (0..=top).rev() {
            self.expand_from::<V>(rows, 1, piles, table)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn openings<V: Lanes>(&self, rows: &[u32]) -> [Opening<V>; MAX_QUEENS] {
        let [rising, falling] = self.offset.shifts();
        let mut openings = [Opening { allowed: V::splat(0), shifts: [[V::splat(0); 2]; 2] }; MAX_QUEENS];
        for (opening, &row) in openings.iter_mut().zip(rows) {
            opening.allowed = V::splat(self.shape.allowed(row).into());
            // The bits that cross the row's first square, each from -15 to 31.
            let starts = [row as i32 - rising, 15 - row as i32 - falling];
            for (shift, start) in opening.shifts.iter_mut().zip(starts) {
                *shift = [V::splat(start.max(0) as u32), V::splat((-start).max(0) as u32)];
            }
        }
        openings
    }

    /// Expands the pile with `top` rows left until it has fewer than `goal` nodes, and those below it
    /// whenever they have a batch.
    #[inline(always)]
    fn expand_from<V: Lanes>(
        &self,
        top: usize,
        goal: usize,
        piles: &mut [Pile; MAX_QUEENS + 1],
        table: &mut Table,
    ) -> Result<()> {
        let mut rows = top;
        while rows <= top {
            if piles[rows].len() < if rows == top { goal } else { BATCH } {
                rows += 1;
                continue;
            }
            let Some(below) = rows.checked_sub(1) else {
                self.count_leaves(&mut piles[0], table)?;
                continue;
            };
            let [pile, next] = piles.get_disjoint_mut([rows, below]).expect("there is a pile for each row");
            with_rows!(rows, expand(pile, next));
            if rows == top {
                self.monitor.check()?;
            }
            rows = below;
        }
        Ok(())
    }

    #[inline(always)]
    fn count_leaves(&self, leaves: &mut Pile, table: &mut Table) -> Result<()> {
        let cells = &mut table.cells[..];
        for &leaf in leaves.take_leaves() {
            let start = self.row_starts[usize::from(leaf as Set)];
            Table::add(&mut cells[(start + (leaf >> 16)) as usize], 1)?;
        }
        Ok(())
    }
}
