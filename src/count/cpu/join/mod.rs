//! The join, for a colour with few queens: counts the pairs of placements that share no diagonal.
//!
//! ```text
//! for x in walked:                      // the colour's queens on even columns
//!     for y in sliced:                  // its queens on odd columns
//!         if x.diagonals & y.diagonals == 0:
//!             table[y.group][x.group] += 1
//! ```
//!
//! Four departures from that make it fast.
//!
//! 1. The inner loop takes a layer of 256 `y` at once: the lanes that `x` spares are the AND of the lanes
//!    that each of its queens spares.
//! 2. Those vectors are worked out beforehand for every position of each *pair* of queens, which halves
//!    the look-ups.
//! 3. A byte of lanes holds one group, so the pairs are added up in place and never found one by one.
//! 4. On large boards the `y` of a layer share some queens, and only the `x` that spare those are tested.
//!    Each shared queen drops about two in three.

mod counters;
mod live;
mod sliced;
mod walked;

use counters::{Counters, Rows};
use live::Live;
pub use sliced::Sliced;
use sliced::{Layer, NO_DIAGONAL, PRESENT, Step};
pub use walked::{MAX_GROUPS, Walked};

use super::lanes::{Bits, Lanes};
use super::placements::Offset;
use super::table::Table;
use crate::{Monitor, Result};

/// The most queens on either side: half of a colour with half of 32 queens.
const MAX_QUEENS: usize = 8;
/// The most layers that one pass over the walked side tests.
const WIDE: usize = 3;

/// Two lists to join.
pub struct Join<'a> {
    pub walked: &'a Walked,
    pub sliced: &'a Sliced,
    pub offset: Offset,
    pub monitor: &'a Monitor,
}

/// For each pair of walked rows and each two columns, the lanes of some layers that those two queens spare.
type Spared = [[[Bits; WIDE]; 256]; MAX_QUEENS / 2];

/// For each walked row and column, the slots of a layer that hold the square's two diagonals.
type Slots = [[[u8; 2]; 16]; MAX_QUEENS];

/// A thread's working memory.
pub struct Scratch {
    live: Live,
    spared: Box<Spared>,
    counters: Box<Counters>,
}

impl Scratch {
    pub fn new() -> Scratch {
        let spared = Box::new([[[Bits::default(); WIDE]; 256]; MAX_QUEENS / 2]);
        Scratch { live: Live::default(), spared, counters: Box::new(Counters::new()) }
    }
}

impl Join<'_> {
    /// Adds the compatible pairs to `table`.
    #[inline(always)]
    pub fn run<V: Lanes>(&self, scratch: &mut Scratch, table: &mut Table) -> Result<()> {
        let rows = Rows { cells: &mut table.cells, stride: table.stride, groups: &[] };
        match self.walked.pairs() {
            1 => self.walk::<V, 2>(scratch, rows),
            2 => self.walk::<V, 3>(scratch, rows),
            3 => self.walk::<V, 4>(scratch, rows),
            _ => self.walk::<V, 5>(scratch, rows),
        }
    }

    /// Follows the sliced side's steps. `LEN` is the length of a walked record.
    #[inline(always)]
    fn walk<'a, V: Lanes, const LEN: usize>(
        &'a self,
        scratch: &mut Scratch,
        mut rows: Rows<'a>,
    ) -> Result<()> {
        let (walked, slots) = (self.walked, self.slots());
        scratch.live.reset(walked.len());
        for step in &self.sliced.steps {
            match *step {
                Step::Survey { depth, column } => {
                    scratch.live.survey(depth, &walked.diagonals, self.starts(column))
                }
                Step::Keep { depth, row } => scratch.live.keep::<V>(depth, row),
                Step::Groups(ref groups) => {
                    scratch.counters.empty(&mut rows)?;
                    rows.groups = &self.sliced.groups[groups.clone()];
                }
                Step::Test { depth, .. } if scratch.live.at(depth).is_empty() => {}
                Step::Test { depth, ref layers } => {
                    for layers in self.sliced.layers[layers.clone()].chunks(WIDE) {
                        self.monitor.check()?;
                        for (index, layer) in layers.iter().enumerate() {
                            self.tabulate::<V>(&slots, layer, &mut scratch.spared, index);
                        }
                        match layers.len() {
                            1 => self.test::<V, LEN, 1>(depth, scratch, &mut rows),
                            2 => self.test::<V, LEN, 2>(depth, scratch, &mut rows),
                            _ => self.test::<V, LEN, WIDE>(depth, scratch, &mut rows),
                        }?;
                    }
                }
            }
        }
        scratch.counters.empty(&mut rows)
    }

    /// Counts the lanes of `LAYERS` tabulated layers that each live placement spares.
    #[inline(always)]
    fn test<V: Lanes, const LEN: usize, const LAYERS: usize>(
        &self,
        depth: usize,
        scratch: &mut Scratch,
        rows: &mut Rows,
    ) -> Result<()> {
        let (live, spared, counters) = (&scratch.live, &*scratch.spared, &mut *scratch.counters);
        let records = self.walked.records::<LEN>();
        for &index in live.at(depth) {
            // SAFETY: a live placement is an index below `walked.len()`, the number of records.
            let record = unsafe { records.get_unchecked(index as usize) };
            let mut counts = V::load(&Bits::default());
            for layer in 0..LAYERS {
                let mut lanes = V::load(&Bits([u64::MAX; 4]));
                for pair in 0..LEN - 1 {
                    // SAFETY: the record holds the address, in words, of one of this pair's 256 entries.
                    let entry: &[Bits; WIDE] =
                        unsafe { &*spared[pair].as_ptr().cast::<u64>().add(record[pair + 1].into()).cast() };
                    lanes = lanes.and(V::load(&entry[layer]));
                }
                counts = counts.add_bytes(lanes.ones_in_bytes());
            }
            // SAFETY: a record starts with four times a group below `MAX_GROUPS`.
            if unsafe { counters.add(record[0], counts) } {
                counters.spill(record[0], rows)?;
            }
        }
        Ok(())
    }

    /// Fills place `index` of each entry of `spared` from `layer`.
    #[inline(always)]
    fn tabulate<V: Lanes>(&self, slots: &Slots, layer: &Layer, spared: &mut Spared, index: usize) {
        let (width, queens) = (self.walked.width.clamp(1, 16) as usize, self.walked.rows.len());
        for pair in 0..self.walked.pairs() {
            let mut firsts = [V::load(&Bits::default()); 16];
            for column in 0..width {
                firsts[column] = spared_by_queen(layer, slots[2 * pair][column]);
            }
            for second_column in 0..if 2 * pair + 1 < queens { width } else { 1 } {
                let second: V = spared_by_queen(layer, slots[2 * pair + 1][second_column]);
                let entries = &mut spared[pair][second_column * width..][..width];
                for column in 0..width {
                    firsts[column].and(second).store(&mut entries[column][index]);
                }
            }
        }
    }

    fn slots(&self) -> Slots {
        let [rising, falling] = self.offset.shifts();
        let slot = |diagonal: i32, first: i32| match diagonal {
            0..=30 => (first + diagonal) as u8,
            _ => NO_DIAGONAL as u8,
        };
        let mut slots = [[[NO_DIAGONAL as u8; 2]; 16]; MAX_QUEENS];
        for (slots, &row) in slots.iter_mut().zip(&self.walked.rows) {
            for (column, slots) in (0..).zip(slots) {
                *slots =
                    [slot(column + row as i32 + rising, 0), slot(15 + column - row as i32 + falling, 32)];
            }
        }
        slots
    }

    /// The bits of [`Walked::diagonals`] that cross the top square of a sliced `column`.
    fn starts(&self, column: u32) -> [i32; 2] {
        let ([rising, falling], column) = (self.offset.shifts(), column as i32);
        [column - rising, 31 - (15 + column - falling)]
    }
}

#[inline(always)]
fn spared_by_queen<V: Lanes>(layer: &Layer, [rising, falling]: [u8; 2]) -> V {
    let attacked = V::load(&layer[usize::from(rising) % 64]).or(V::load(&layer[usize::from(falling) % 64]));
    V::load(&layer[PRESENT]).and_not(attacked)
}
