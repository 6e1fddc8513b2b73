//! The two ways to get a layer's compatible pairs into the table.
//!
//! Both take the live placements and a `test`, which gives one's group, times four, and the lanes it spares.

use super::lanes::{Bits, LANES, Lanes, positions};
use super::table::Table;
use super::walked::MAX_GROUPS;
use crate::{Error, Result};

/// Dense pairs: for each walked group, a byte of counter for each sliced group.
pub struct Bytes([Bits; MAX_GROUPS]);

impl Bytes {
    pub fn new() -> Bytes {
        Bytes([Bits::default(); MAX_GROUPS])
    }

    /// A byte is below 128 before it gains at most 8, and is moved to the table when it gets there.
    #[inline(always)]
    pub fn add<V: Lanes>(
        &mut self,
        live: &[u32],
        test: impl Fn(u32) -> (usize, V),
        groups: &[u16],
        table: &mut Table,
    ) -> Result<()> {
        for &index in live {
            let (address, lanes) = test(index);
            // SAFETY: the address is four times a group below `MAX_GROUPS`, and a vector is four words.
            let counters = unsafe { &mut *self.0.as_mut_ptr().cast::<u64>().add(address).cast::<Bits>() };
            let sums = V::load(counters).add_ones(lanes);
            sums.store(counters);
            if sums.any_byte_high() {
                spill(counters, address / 4, groups, table)?;
            }
        }
        Ok(())
    }

    /// Moves every counter to the table.
    #[inline(always)]
    pub fn empty(&mut self, groups: &[u16], table: &mut Table) -> Result<()> {
        let (counters, mut wrapped) = (&mut self.0[..table.stride], false);
        // Eight bytes at a time, so that the loops below read whole words that lie side by side.
        for (word, groups) in groups.chunks(8).enumerate() {
            let mut words = [0; MAX_GROUPS];
            for (slot, counters) in words.iter_mut().zip(&mut *counters) {
                *slot = std::mem::take(&mut counters.0[word]);
            }
            for (byte, &group) in groups.iter().enumerate() {
                let row = &mut table.cells[usize::from(group) * table.stride..][..table.stride];
                for (cell, word) in row.iter_mut().zip(&words) {
                    let count = (word >> (8 * byte)) as u32 & 0xff;
                    *cell = cell.wrapping_add(count);
                    wrapped |= *cell < count;
                }
            }
        }
        if wrapped { Err(overflow()) } else { Ok(()) }
    }
}

#[cold]
#[inline(never)]
fn spill(counters: &mut Bits, walked_group: usize, groups: &[u16], table: &mut Table) -> Result<()> {
    for (byte, &group) in groups.iter().enumerate() {
        let cell = &mut table.cells[usize::from(group) * table.stride + walked_group];
        *cell = cell.checked_add(counters.byte(byte).into()).ok_or_else(overflow)?;
    }
    *counters = Bits::default();
    Ok(())
}

/// Placements are tested this many at a time, so that the queue stays in the first-level cache.
const BATCH: usize = 256;

/// For each mask of words, the first lane of each, as four 16-bit numbers.
static FIRST_LANES: [u64; 16] = {
    let (words, mut table, mut mask) = (positions::<16, 4>(), [0; 16], 0);
    while mask < 16 {
        let [a, b, c, d] = words[mask];
        table[mask] = 64 * (a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48);
        mask += 1;
    }
    table
};

/// Sparse pairs: a queue of the words that hold any.
pub struct Hits {
    words: [u64; 4 * BATCH],
    /// For each word, its first lane and its walked group.
    tags: [[u8; 2]; 4 * BATCH],
}

impl Hits {
    pub fn new() -> Hits {
        Hits { words: [0; 4 * BATCH], tags: [[0; 2]; 4 * BATCH] }
    }

    #[inline(always)]
    pub fn add<V: Lanes>(
        &mut self,
        live: &[u32],
        test: impl Fn(u32) -> (usize, V),
        groups: &[u16; LANES],
        table: &mut Table,
    ) -> Result<()> {
        /// Copies four times a group into the high byte of four tags.
        const EVERY_TAG: u64 = u64::MAX / 0xffff * 64;
        for batch in live.chunks(BATCH) {
            let mut len = 0;
            for &index in batch {
                let (address, lanes) = test(index);
                // SAFETY: each placement of the batch adds at most four words, so four more always fit.
                let (words, tags) = unsafe {
                    (
                        &mut *self.words.as_mut_ptr().add(len).cast(),
                        &mut *self.tags.as_mut_ptr().add(len).cast::<[u8; 8]>(),
                    )
                };
                let mask = lanes.pack_words(words) % 16;
                *tags = (FIRST_LANES[mask] + address as u64 * EVERY_TAG).to_le_bytes();
                len += mask.count_ones() as usize;
            }
            while len > 0 {
                len = self.take_one_from_each(len, groups, table)?;
            }
        }
        Ok(())
    }

    /// Counts the lowest lane of each queued word, and returns how many words have more.
    #[inline(always)]
    fn take_one_from_each(&mut self, len: usize, groups: &[u16; LANES], table: &mut Table) -> Result<usize> {
        let (cells, stride) = (&mut table.cells[..], table.stride);
        let mut kept = 0;
        for index in 0..len.min(4 * BATCH) {
            let (word, tag) = (self.words[index], self.tags[index]);
            let lane = tag[0].wrapping_add(word.trailing_zeros() as u8);
            let cell = &mut cells[usize::from(groups[usize::from(lane)]) * stride + usize::from(tag[1])];
            *cell = cell.checked_add(1).ok_or_else(overflow)?;
            let rest = word & word.wrapping_sub(1);
            // SAFETY: `kept` is at most `index`.
            unsafe {
                *self.words.get_unchecked_mut(kept) = rest;
                *self.tags.get_unchecked_mut(kept) = tag;
            }
            kept += usize::from(rest != 0);
        }
        Ok(kept)
    }
}

#[cold]
fn overflow() -> Error {
    Error::Fault("a colour has more than 2^32 placements on one set of columns; use --backend scalar".into())
}
