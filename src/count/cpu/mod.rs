//! The vector kernel behind `portable`, `avx2` and `neon`.
//!
//! Within a pattern, a colour's queens on even columns and its queens on odd columns meet only on diagonals.
//! So list the placements on even columns, and for each count those on odd columns that avoid it: by a
//! [`join`] if the colour has at most half of the queens, and else by a [`search`]. That gives one table for
//! each colour, and the pattern's subtotal is their product.
//!
//! Two things are reused. A list depends only on the gaps between its rows, so a tile needs few lists. A
//! table depends only on the gaps between its colour's rows, so one of the two mostly carries over from one
//! pattern of a ring to the next.

mod cache;
mod join;
mod lanes;
mod placements;
mod search;
mod table;
mod task;

use cache::Cache;
use join::{Join, MAX_GROUPS, Sliced, Walked};
use placements::{MAX_PLACEMENTS, Offset, Shape, per_set};
use search::{Roots, Search};
use table::Table;
pub(crate) use task::Instructions;
use task::Task;

use super::Backend;
use super::engine::Counter;
use super::split::sets::Set;
use super::split::{Colour, Columns, Grain, Pattern, Piece, Split, even_parts};
use crate::{Monitor, Result};

/// Work is cut so that the lists on even and on odd columns have about this many placements at most.
const LIST_TARGETS: [f64; 2] = [200_000.0, 500_000.0];
/// A thread's memory for lists that it may need again. With one more list in the making, of at most
/// [`MAX_PLACEMENTS`], and two tables, a thread stays under 256 MB.
const WALKED_BYTES: usize = 12 << 20;
const SLICED_BYTES: usize = 40 << 20;
const ROOTS_BYTES: usize = 24 << 20;

/// `None` if `backend` is not one of this kernel's, or cannot run here.
pub(crate) fn instructions(backend: Backend) -> Option<Instructions> {
    match backend {
        Backend::Portable => Some(lanes::portable::run),
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => lanes::avx2::detect(),
        #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
        Backend::Neon => lanes::neon::detect(),
        _ => None,
    }
}

/// All that a colour's table depends on.
#[derive(Clone, Copy, PartialEq)]
struct Layout<'a> {
    colour: Colour,
    /// The rows on even columns, and on odd columns.
    shapes: [Shape; 2],
    offset: Offset,
    columns: [Columns<'a>; 2],
}

/// All that a list depends on.
type ListKey<'a> = (Shape, Colour, Columns<'a>);

/// One thread's kernel.
pub(crate) struct Kernel<'a> {
    split: &'a Split,
    run: Instructions,
    walked: Cache<ListKey<'a>, Walked>,
    sliced: Cache<ListKey<'a>, Sliced>,
    roots: Cache<ListKey<'a>, Roots>,
    join: join::Scratch,
    search: search::Scratch,
    row_starts: Box<[u32; 1 << Set::BITS]>,
    /// Each colour's last table, and what it was made for.
    tables: [Table; 2],
    layouts: [Option<Layout<'a>>; 2],
    max_placements: usize,
}

impl<'a> Kernel<'a> {
    pub fn new(split: &'a Split, instructions: Instructions) -> Kernel<'a> {
        Kernel {
            split,
            run: instructions,
            walked: Cache::new(WALKED_BYTES),
            sliced: Cache::new(SLICED_BYTES),
            roots: Cache::new(ROOTS_BYTES),
            join: join::Scratch::new(),
            search: search::Scratch::new(),
            row_starts: vec![0; 1 << Set::BITS].try_into().expect("the length is right"),
            tables: Default::default(),
            layouts: [None; 2],
            max_placements: MAX_PLACEMENTS,
        }
    }

    #[cfg(test)]
    pub fn with_max_placements(self, max_placements: usize) -> Kernel<'a> {
        Kernel { max_placements, ..self }
    }

    fn layout(&self, piece: &Piece<'a>, pattern: Pattern, colour: Colour) -> Layout<'a> {
        let rows = pattern.rows(colour);
        let [(evens, even_top), (odds, odd_top)] =
            [0, 1].map(|parity| Shape::new(self.split, rows[parity], parity));
        let offset = Offset(even_top.zip(odd_top).map_or(1, |(even, odd)| even as i32 - odd as i32));
        Layout { colour, shapes: [evens, odds], offset, columns: piece.columns }
    }

    /// Whether a colour with this many queens is joined, and not searched.
    fn joins(&self, queens: usize) -> bool {
        2 * queens <= self.split.size() as usize + 1
    }

    /// Adds the ways to fill `layout` to its colour's table, which is empty.
    fn fill(&mut self, layout: Layout<'a>, monitor: &Monitor) -> Result<()> {
        let ([evens, odds], queens) = (layout.columns, layout.shapes.map(|shape| shape.queens()));
        if self.joins(queens[0] + queens[1]) {
            let sets = (LIST_TARGETS[1] / per_set(queens[1], odds.width)) as usize;
            return even_parts(odds.sets.len(), sets).try_for_each(|rows| {
                self.join(Layout { columns: [evens, odds.part(rows.clone())], ..layout }, rows.start, monitor)
            });
        }
        let stride = evens.sets.len() as u32;
        self.row_starts[..1 << odds.width].fill(odds.sets.len() as u32 * stride);
        (0..)
            .zip(odds.of(layout.colour))
            .for_each(|(row, set)| self.row_starts[usize::from(set)] = row * stride);
        self.search(layout, monitor)
    }

    fn join(&mut self, layout: Layout<'a>, first_row: usize, monitor: &Monitor) -> Result<()> {
        monitor.check()?;
        let Layout { colour, shapes, offset, columns: [evens, odds] } = layout;
        let placements =
            |side: usize| shapes[side].placements(layout.columns[side], colour, self.max_placements);
        let walked = || Some(Walked::new(&shapes[0], evens.width, &placements(0)?));
        let Some(walked) = self.walked.get((shapes[0], colour, evens), walked, Walked::bytes) else {
            return layout.halves(0).into_iter().try_for_each(|half| self.join(half, first_row, monitor));
        };
        let sliced = || {
            Some(Sliced::new(
                &shapes[1],
                &odds.of(colour).collect::<Vec<_>>(),
                &placements(1)?,
                walked.len() as f64,
            ))
        };
        let Some(sliced) = self.sliced.get((shapes[1], colour, odds), sliced, Sliced::bytes) else {
            return layout.halves(1).into_iter().try_for_each(|half| self.join(half, first_row, monitor));
        };
        let join = Join { walked: &walked, sliced: &sliced, offset, first_row, monitor };
        (self.run)(Task::Join(join, &mut self.join, &mut self.tables[colour as usize])).map(drop)
    }

    fn search(&mut self, layout: Layout<'a>, monitor: &Monitor) -> Result<()> {
        monitor.check()?;
        let Layout { colour, shapes, offset, columns: [evens, _] } = layout;
        let roots =
            || Some(Roots::new(&shapes[0].placements(evens, colour, self.max_placements)?, evens.sets.len()));
        let Some(roots) = self.roots.get((shapes[0], colour, evens), roots, Roots::bytes) else {
            return layout.halves(0).into_iter().try_for_each(|half| self.search(half, monitor));
        };
        let search =
            Search { roots: &roots, shape: &shapes[1], offset, row_starts: &self.row_starts, monitor };
        (self.run)(Task::Search(search, &mut self.search, &mut self.tables[colour as usize])).map(drop)
    }
}

impl<'a> Layout<'a> {
    /// Two layouts whose tables add up to this one's, each with a shorter list on `side`.
    fn halves(self, side: usize) -> [Layout<'a>; 2] {
        self.shapes[side].halves().map(|half| {
            let mut layout = self;
            layout.shapes[side] = half;
            layout
        })
    }
}

impl<'a> Counter<'a> for Kernel<'a> {
    fn grain(&self, piece: &Piece) -> Grain {
        let Columns { sets, width, .. } = piece.columns[0];
        let queens = sets.first().map_or(0, |set| set.count_ones());
        let evens = (LIST_TARGETS[0] / per_set(queens.max(width - queens) as usize, width)) as usize;
        Grain { sets: [evens.min(MAX_GROUPS), usize::MAX], ..Grain::WHOLE }
    }

    fn count(&mut self, piece: &Piece<'a>, pattern: Pattern, monitor: &Monitor) -> Result<u128> {
        for colour in [Colour::First, Colour::Second] {
            let (layout, index) = (self.layout(piece, pattern, colour), colour as usize);
            if self.layouts[index].take() != Some(layout) {
                self.tables[index].reset(piece);
                self.fill(layout, monitor)?;
                (self.run)(Task::Seal(&mut self.tables[index]))?;
            }
            self.layouts[index] = Some(layout);
            if self.tables[index].is_zero() {
                return Ok(0);
            }
        }
        (self.run)(Task::Multiply(&self.tables, piece))
    }
}

#[cfg(test)]
mod tests;
