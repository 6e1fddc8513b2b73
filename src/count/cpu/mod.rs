//! The bit-sliced kernel behind `portable`, `avx2` and `neon`.
//!
//! Within a pattern, a colour's queens on even columns and its queens on odd columns meet only on diagonals.
//! So list the placements of each, and count the pairs that share no diagonal: see [`join`]. That gives one
//! table for each colour, and the pattern's subtotal is their product.
//!
//! Two things are reused. A list depends only on the gaps between its rows, so a tile needs few lists. A
//! table depends only on the gaps between its colour's rows, so one of the two mostly carries over from one
//! pattern of a ring to the next.

mod cache;
mod join;
mod lanes;
mod live;
mod placements;
mod sliced;
mod table;
mod tally;
mod walked;

use cache::Cache;
use join::{Scratch, Task};
use placements::{MAX_PLACEMENTS, Shape, per_set};
use sliced::{Sliced, Style};
use table::Table;
use walked::{MAX_GROUPS, Walked};

use super::Backend;
use super::engine::Counter;
use super::split::{Colour, Columns, Grain, Pattern, Piece, Split};
use crate::{Monitor, Result};

/// Pieces are cut so that the walked and the sliced lists have about this many placements at most.
const LIST_TARGETS: [f64; 2] = [300_000.0, 600_000.0];
/// Memory for the lists of each side, for each thread.
const CACHE_BYTES: usize = 40 << 20;

/// The kernel's hot loops, compiled for an instruction set that this processor has.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    join: fn(&Task, &mut Scratch, &mut Table) -> Result<()>,
    product: fn(&Table, &Table, &Piece) -> u128,
}

/// `None` if `backend` is not one of this kernel's, or cannot run here.
pub(crate) fn instructions(backend: Backend) -> Option<Instructions> {
    match backend {
        Backend::Portable => Some(lanes::portable::INSTRUCTIONS),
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
    /// See [`Task::drop`].
    drop: i32,
    columns: [Columns<'a>; 2],
}

/// One thread's kernel.
pub(crate) struct Kernel<'a> {
    split: &'a Split,
    instructions: Instructions,
    scratch: Scratch,
    walked: Cache<(Shape, Colour, Columns<'a>), Walked>,
    sliced: Cache<(Shape, Colour, Columns<'a>), Sliced>,
    /// Each colour's last table, and what it was made for.
    tables: [Table; 2],
    layouts: [Option<Layout<'a>>; 2],
    max_placements: usize,
}

impl<'a> Kernel<'a> {
    pub fn new(split: &'a Split, instructions: Instructions) -> Kernel<'a> {
        Kernel {
            split,
            instructions,
            scratch: Scratch::new(),
            walked: Cache::new(CACHE_BYTES),
            sliced: Cache::new(CACHE_BYTES),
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
        let drop = even_top.zip(odd_top).map_or(1, |(even, odd)| even as i32 - odd as i32);
        Layout { colour, shapes: [evens, odds], drop, columns: piece.columns }
    }

    fn style(&self, layout: &Layout) -> Style {
        let queens = layout.shapes[0].queens() + layout.shapes[1].queens();
        if 2 * queens <= self.split.size() as usize + 1 { Style::Dense } else { Style::Sparse }
    }

    /// Adds the ways to fill `layout` to its colour's table.
    fn add(&mut self, layout: Layout<'a>, monitor: &Monitor) -> Result<()> {
        monitor.check()?;
        let Layout { colour, shapes, drop, columns: [evens, odds] } = layout;
        let (style, limit) = (self.style(&layout), self.max_placements);
        let Some(walked) = self.walked.get((shapes[0], colour, evens), || {
            let walked =
                Walked::new(&shapes[0], evens.width, &shapes[0].placements(evens, colour, limit)?, style);
            let bytes = walked.bytes();
            Some((walked, bytes))
        }) else {
            return self.add_halves(layout, 0, monitor);
        };
        let Some(sliced) = self.sliced.get((shapes[1], colour, odds), || {
            let (sets, placements) =
                (odds.of(colour).collect::<Vec<_>>(), shapes[1].placements(odds, colour, limit)?);
            let sliced = Sliced::new(&shapes[1], &sets, &placements, style, walked.len() as f64);
            let bytes = sliced.bytes();
            Some((sliced, bytes))
        }) else {
            return self.add_halves(layout, 1, monitor);
        };
        let task = Task { walked: &walked, sliced: &sliced, drop, monitor };
        (self.instructions.join)(&task, &mut self.scratch, &mut self.tables[colour as usize])
    }

    fn add_halves(&mut self, mut layout: Layout<'a>, side: usize, monitor: &Monitor) -> Result<()> {
        layout.shapes[side].halves().into_iter().try_for_each(|half| {
            layout.shapes[side] = half;
            self.add(layout, monitor)
        })
    }
}

impl<'a> Counter<'a> for Kernel<'a> {
    fn grain(&self, piece: &Piece) -> Grain {
        let sets = [0, 1].map(|side| {
            let Columns { sets, width, .. } = piece.columns[side];
            let first = sets.first().map_or(0, |set| set.count_ones());
            (LIST_TARGETS[side] / per_set(first.max(width - first) as usize, width)) as usize
        });
        Grain { sets: [sets[0].min(MAX_GROUPS), sets[1]], ..Grain::WHOLE }
    }

    fn count(&mut self, piece: &Piece<'a>, pattern: Pattern, monitor: &Monitor) -> Result<u128> {
        for colour in [Colour::First, Colour::Second] {
            let (layout, index) = (self.layout(piece, pattern, colour), colour as usize);
            if self.layouts[index].take() != Some(layout) {
                self.tables[index].reset(piece);
                self.add(layout, monitor)?;
            }
            self.layouts[index] = Some(layout);
            if self.tables[index].is_zero() {
                return Ok(0);
            }
        }
        Ok((self.instructions.product)(&self.tables[0], &self.tables[1], piece))
    }
}
