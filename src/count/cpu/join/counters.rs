//! Adds up the pairs that fit in place, and never finds them one by one.
//!
//! A bundle's placements are from one group. So the ones in each byte of a result belong to one cell, and a vector of
//! byte counters for each walked group can collect them.

use bytemuck::{bytes_of, cast_slice};

use super::sliced::LAYERS;
use super::spared::Record;
use crate::count::cpu::lanes::{BLOCK, Lanes, MAX_WORDS};
use crate::count::cpu::planes::transpose;
use crate::count::cpu::table::Table;

/// The most walked groups that are counted at once, so that their counters stay near the first-level cache.
pub const SLOTS: usize = 128;

/// Where a join's counts go.
pub struct Area<'a> {
    pub table: &'a mut Table,
    /// The cell for the first sliced group and the first slot.
    pub origin: usize,
    /// The cells from one sliced group to the next.
    pub stride: usize,
    /// The group of each bundle.
    pub groups: &'a [u16],
}

/// A thread's working memory.
pub struct Counters<V> {
    /// For each slot.
    bytes: Box<[[V; LAYERS]; SLOTS]>,
    /// For each bundle of one layer, its counters side by side for all slots.
    bundles: Box<[[[u8; BLOCK]; SLOTS / BLOCK]; 4 * MAX_WORDS]>,
}

impl<V: Lanes> Counters<V> {
    pub fn new() -> Counters<V> {
        Counters {
            bytes: bytemuck::zeroed_box(),
            bundles: bytemuck::zeroed_box(),
        }
    }

    /// Counts, for `slot`, the lanes that `test` gives for each of `records`. [`Counters::empty`] must follow.
    #[inline(always)]
    pub fn count<const USED: usize>(
        &mut self,
        slot: usize,
        records: &[Record],
        test: impl Fn(&Record) -> [V; USED],
        area: &mut Area,
    ) {
        let counters = &mut self.bytes[slot];
        *counters = [V::zeroed(); LAYERS];
        // A byte holds the ones of 31 bytes, and two counts are added only if both are below 128.
        for records in records.chunks(31) {
            let (mut sums, mut any) = ([V::zeroed(); USED], V::zeroed());
            for record in records {
                for (sum, lanes) in sums.iter_mut().zip(test(record)) {
                    *sum = sum.add(ones(lanes));
                }
            }
            for (counters, sum) in counters.iter().zip(sums) {
                any = any.or(counters.or(sum));
            }
            if any.any_byte_high() {
                spill(counters, slot, area);
            }
            for (counters, sum) in counters.iter_mut().zip(sums) {
                *counters = counters.add(sum);
            }
        }
    }

    /// Moves the counters of `slots` to the table. They are transposed first, so that a bundle's are one run of cells.
    #[inline(always)]
    pub fn empty(&mut self, slots: usize, area: &mut Area) {
        // The slots past the last add zeros to whatever follows.
        let len = slots.next_multiple_of(V::HALVES);
        self.bytes[slots..len].fill([V::zeroed(); LAYERS]);
        let mut columns = [V::zeroed(); BLOCK];
        for (layer, groups) in area.groups.chunks(V::BYTES).enumerate().take(LAYERS) {
            for (sixteen, bytes) in self.bytes[..len].as_chunks::<BLOCK>().0.iter().enumerate() {
                transpose(
                    &mut columns,
                    #[inline(always)]
                    |slot| bytes[slot][layer],
                );
                for (byte, vector) in columns.iter().enumerate() {
                    for (block, counts) in cast_slice(bytes_of(vector)).iter().enumerate() {
                        self.bundles[BLOCK * block + byte][sixteen % (SLOTS / BLOCK)] = *counts;
                    }
                }
            }
            for (counts, &group) in self.bundles.iter().zip(groups) {
                let (start, mut any) =
                    (area.origin + usize::from(group) * area.stride, V::zeroed());
                let (cells, counts) = (
                    &mut area.table.cells_mut()[start..start + len],
                    counts.as_flattened(),
                );
                for at in (0..len / V::HALVES).map(|index| index * V::HALVES) {
                    // SAFETY: there are `len` cells.
                    unsafe {
                        let sums = V::read(cells, at).add(V::widened(&counts[at..]));
                        sums.write(cells, at);
                        any = any.or(sums);
                    }
                }
                if any.and(V::splat(0x8000_8000)).any_byte_high() {
                    area.table.settle(start..start + len);
                }
            }
        }
    }
}

/// The number of ones in each byte, whatever [`Lanes::DEPTH`] is.
#[inline(always)]
pub fn ones<V: Lanes>(lanes: V) -> V {
    if V::DEPTH == 8 {
        return lanes.ones_in_bytes();
    }
    let low = V::splat(0x0f0f_0f0f);
    lanes
        .and(low)
        .ones_in_bytes()
        .add(lanes.shift_right(4).and(low).ones_in_bytes())
}

/// Moves one slot's counters to the table.
#[cold]
fn spill<V: Lanes>(counters: &mut [V; LAYERS], slot: usize, area: &mut Area) {
    for (&count, &group) in cast_slice::<V, u8>(counters).iter().zip(area.groups) {
        let cell = area.origin + usize::from(group) * area.stride + slot;
        area.table.cells_mut()[cell] += u16::from(count);
        area.table.settle(cell..cell + 1);
    }
    *counters = [V::zeroed(); LAYERS];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::cpu::lanes::portable::Words;

    #[test]
    fn no_count_is_lost_when_every_lane_fits() {
        let (mut counters, mut table) = (Counters::<Words<8>>::new(), Table::default());
        table.reset(2 * BLOCK);
        let area = &mut Area {
            table: &mut table,
            origin: 0,
            stride: BLOCK,
            groups: &[0, 1, 1],
        };
        for (slot, records) in [15, 16, 31, 32, 47, 2000].into_iter().enumerate() {
            counters.count(
                slot,
                &vec![[0; _]; records],
                |_| [Words::splat(u32::MAX)],
                area,
            );
        }
        counters.empty(6, area);
        let cells = table.cells_mut();
        assert_eq!(cells[..6], [120, 128, 248, 256, 376, 16_000]);
        assert_eq!(cells[BLOCK..][..6], [240, 256, 496, 512, 752, 32_000]);
    }
}
