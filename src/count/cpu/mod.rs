//! The vector kernel behind `portable`, `avx2` and `neon`.
//!
//! Within a pattern, a colour's queens on even columns and its queens on odd columns meet only on diagonals.
//! So list the placements on even columns, and for each count those on odd columns that avoid it: by a
//! [`join`] if the colour has at most half of the queens, and else by a [`search`]. That gives one table for
//! each colour, and the pattern's subtotal is their product.
//!
//! Three things are reused. A list depends only on the gaps between its rows, so a tile needs few lists. A
//! table depends only on the gaps between its colour's rows, so one of the two mostly carries over from one
//! pattern of a ring to the next. And on an even board many cells of a table are copies: see [`fold`].

mod cache;
mod fold;
mod join;
mod lanes;
mod placements;
mod search;
mod table;
mod task;

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use cache::Cache;
use fold::Fold;
use join::{Join, MAX_GROUPS, Sliced, Walked};
use placements::{Group, MAX_PLACEMENTS, Offset, Shape, per_set};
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

/// All that a colour's table depends on, given the piece's columns.
#[derive(Clone, Copy, PartialEq)]
struct Layout {
    /// The rows on even columns, and on odd columns.
    shapes: [Shape; 2],
    offset: Offset,
}

/// All that a list depends on.
#[derive(Clone, PartialEq, Eq)]
struct ListKey(Shape, Rc<[Group]>);

impl Hash for ListKey {
    /// Leaves out most of the groups, which would take as long to hash as a small table takes to fill.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0, self.1.len(), self.1.first()).hash(state);
    }
}

/// What the kernel holds for one colour, for as long as the columns stay the same.
#[derive(Default)]
struct Held {
    /// What the colour's table was last filled for.
    layout: Option<Layout>,
    /// For constrained rows, and for open ones.
    folds: [Option<Rc<Fold>>; 2],
}

/// One thread's kernel.
pub(crate) struct Kernel<'a> {
    split: &'a Split,
    run: Instructions,
    walked: Cache<ListKey, Walked>,
    sliced: Cache<ListKey, Sliced>,
    roots: Cache<ListKey, Roots>,
    join: join::Scratch,
    search: search::Scratch,
    row_starts: Box<[u32; 1 << Set::BITS]>,
    columns: Option<[Columns<'a>; 2]>,
    held: [Held; 2],
    tables: [Table; 2],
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
            columns: None,
            held: Default::default(),
            tables: Default::default(),
            max_placements: MAX_PLACEMENTS,
        }
    }

    #[cfg(test)]
    pub fn with_max_placements(self, max_placements: usize) -> Kernel<'a> {
        Kernel { max_placements, ..self }
    }

    fn layout(&self, pattern: Pattern, colour: Colour) -> Layout {
        let rows = pattern.rows(colour);
        let [(evens, even_top), (odds, odd_top)] =
            [0, 1].map(|parity| Shape::new(self.split, rows[parity], parity));
        let offset = Offset(even_top.zip(odd_top).map_or(1, |(even, odd)| even as i32 - odd as i32));
        Layout { shapes: [evens, odds], offset }
    }

    /// Whether a colour is joined, and not searched.
    fn joins(&self, layout: &Layout) -> bool {
        2 * (layout.shapes[0].queens() + layout.shapes[1].queens()) <= self.split.size() as usize + 1
    }

    /// Fills the table of `colour`, which is empty.
    fn fill(&mut self, piece: &Piece, colour: Colour, layout: Layout, monitor: &Monitor) -> Result<()> {
        let joins = self.joins(&layout);
        let folds = self.split.size().is_multiple_of(2) && layout.shapes.iter().all(Shape::is_open);
        // A search meets all the odd sets whether they are wanted or not.
        let fold = self.held[colour as usize].folds[usize::from(folds)]
            .get_or_insert_with(|| Rc::new(Fold::new(piece.columns, colour, [folds, folds && joins])))
            .clone();
        let [evens, odds] = &fold.kept;
        if joins {
            let sets = LIST_TARGETS[1] / per_set(layout.shapes[1].queens(), piece.columns[1].width);
            for part in even_parts(odds.len(), sets as usize) {
                self.join(colour, layout, [evens, &odds[part].into()], monitor)?;
            }
        } else {
            let stride = self.tables[colour as usize].stride as u32;
            self.row_starts[..1 << piece.columns[1].width].fill(odds.len() as u32 * stride);
            odds.iter().for_each(|odd| self.row_starts[usize::from(odd.set)] = u32::from(odd.index) * stride);
            self.search(colour, layout, evens, monitor)?;
        }
        fold.unfold(&mut self.tables[colour as usize]);
        Ok(())
    }

    fn join(
        &mut self,
        colour: Colour,
        layout: Layout,
        groups: [&Rc<[Group]>; 2],
        monitor: &Monitor,
    ) -> Result<()> {
        monitor.check()?;
        let Layout { shapes, offset } = layout;
        let key = |side: usize| ListKey(shapes[side], groups[side].clone());
        let placements = |side: usize| shapes[side].placements(groups[side], self.max_placements);
        let walked = || Some(Walked::new(&shapes[0], &placements(0)?));
        let Some(walked) = self.walked.get(key(0), walked, Walked::bytes) else {
            return layout
                .halves(0)
                .into_iter()
                .try_for_each(|half| self.join(colour, half, groups, monitor));
        };
        let sliced = || Some(Sliced::new(&shapes[1], groups[1], &placements(1)?, walked.len() as f64));
        let Some(sliced) = self.sliced.get(key(1), sliced, Sliced::bytes) else {
            return layout
                .halves(1)
                .into_iter()
                .try_for_each(|half| self.join(colour, half, groups, monitor));
        };
        let join = Join { walked: &walked, sliced: &sliced, offset, monitor };
        (self.run)(Task::Join(join, &mut self.join, &mut self.tables[colour as usize])).map(drop)
    }

    fn search(
        &mut self,
        colour: Colour,
        layout: Layout,
        evens: &Rc<[Group]>,
        monitor: &Monitor,
    ) -> Result<()> {
        monitor.check()?;
        let Layout { shapes, offset } = layout;
        let roots = || Some(Roots::new(&shapes[0].placements(evens, self.max_placements)?));
        let Some(roots) = self.roots.get(ListKey(shapes[0], evens.clone()), roots, Roots::bytes) else {
            return layout
                .halves(0)
                .into_iter()
                .try_for_each(|half| self.search(colour, half, evens, monitor));
        };
        let search =
            Search { roots: &roots, shape: &shapes[1], offset, row_starts: &self.row_starts, monitor };
        (self.run)(Task::Search(search, &mut self.search, &mut self.tables[colour as usize])).map(drop)
    }
}

impl Layout {
    /// Two layouts whose tables add up to this one's, each with a shorter list on `side`.
    fn halves(self, side: usize) -> [Layout; 2] {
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
        if self.columns.replace(piece.columns) != Some(piece.columns) {
            self.held = Default::default();
        }
        for colour in [Colour::First, Colour::Second] {
            let (layout, index) = (self.layout(pattern, colour), colour as usize);
            if self.held[index].layout.take() != Some(layout) {
                self.tables[index].reset(piece);
                self.fill(piece, colour, layout, monitor)?;
                (self.run)(Task::Seal(&mut self.tables[index]))?;
            }
            self.held[index].layout = Some(layout);
            if self.tables[index].is_zero() {
                return Ok(0);
            }
        }
        (self.run)(Task::Multiply(&self.tables, piece))
    }
}

#[cfg(test)]
mod tests;
