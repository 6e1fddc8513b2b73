//! Deals a batch's groups into tiers, so that those tested together have about as many live placements.
//!
//! A vector has a byte for each group of a tier, and the tier takes as many slices as its largest group needs. In
//! their own order the groups would fill under half of the lanes. So for each prefix they are sorted by size, and the
//! counts are put back in order afterwards. Bytes move cheaply only within a block, so each block sorts its own:
//!
//! ```text
//!    live placements        block 0       block 1
//!    in the batch's order   3 9 1 4       8 0 2 5         tier 0   9 7 6 4       8 8 5 5      3 slices of 4
//!                           7 0 6 2       1 8 5 3         tier 1   3 2 1 0       3 2 1 0      1 slice
//! ```

use bytemuck::bytes_of_mut;

use crate::count::cpu::lanes::{BLOCK, Lanes, MAX_WORDS};
use crate::count::cpu::planes::Runs;

/// The most tiers in a batch. Putting the counts back takes the square of this.
pub const TIERS: usize = 4;
/// Groups are sorted into this many sizes.
const SIZES: usize = 32;

#[derive(Clone, Copy)]
pub struct Tier {
    /// For each byte of a vector, its group's live placements.
    pub runs: Runs,
    /// And which group of the batch that is.
    pub groups: [u8; 4 * MAX_WORDS],
    /// How many hold all its placements.
    pub slices: usize,
}

/// A thread's working memory.
pub struct Tiers<V> {
    pub tiers: [Tier; TIERS],
    /// For each vector of the batch and each tier, what [`Lanes::pick`] needs to fetch the one's bytes from the other.
    pub picks: [[V; TIERS]; TIERS],
}

impl<V: Lanes> Tiers<V> {
    pub fn new() -> Tiers<V> {
        let tier = Tier {
            runs: Runs::EMPTY,
            groups: [0; _],
            slices: 0,
        };
        Tiers {
            tiers: [tier; TIERS],
            picks: [[V::zeroed(); TIERS]; TIERS],
        }
    }

    /// Deals the groups with these `starts` into `COUNT` tiers, which must hold them.
    #[inline(always)]
    pub fn deal<const COUNT: usize>(&mut self, starts: &[u32]) {
        const MOST: usize = TIERS * 4 * MAX_WORDS;
        let (mut lens, mut sizes) = ([0; MOST], [0; MOST]);
        let mut most = 0;
        for ((len, start), end) in lens.iter_mut().zip(starts).zip(&starts[1..]) {
            *len = end - start;
            most = most.max(*len);
        }
        let coarse = (most / SIZES as u32 * 2 + 1).ilog2();
        for (size, len) in sizes[..COUNT * V::BYTES].iter_mut().zip(lens) {
            *size = (SIZES as u32 - 1 - (len >> coarse)) as u8;
        }
        // A byte's group, such that the low bytes of a vector's halves are one run of cells, and the high the next.
        let group = |vector: usize, byte: usize| {
            let is_high = (byte % 2 == 1) == cfg!(target_endian = "little");
            vector * V::BYTES + usize::from(is_high) * V::HALVES + byte / 2
        };

        self.picks[..COUNT].fill([V::splat(0x8080_8080); TIERS]);
        for block in (0..V::BYTES).step_by(BLOCK) {
            let (mut places, mut earlier) = ([0u8; SIZES], [[0; BLOCK]; COUNT]);
            for (vector, earlier) in earlier.iter_mut().enumerate() {
                for (byte, earlier) in earlier.iter_mut().enumerate() {
                    let count =
                        &mut places[usize::from(sizes[group(vector, block + byte)]) % SIZES];
                    (*earlier, *count) = (*count, *count + 1);
                }
            }
            places
                .iter_mut()
                .fold(0, |before, place| before + std::mem::replace(place, before));
            for (vector, earlier) in earlier.into_iter().enumerate() {
                for (byte, earlier) in earlier.into_iter().enumerate() {
                    let group = group(vector, block + byte);
                    let place = usize::from(places[usize::from(sizes[group]) % SIZES] + earlier);
                    let (tier, lane) = (place / BLOCK % TIERS, place % BLOCK);
                    bytes_of_mut(&mut self.picks[vector][tier])[block + byte] = lane as u8;
                    let Tier { runs, groups, .. } = &mut self.tiers[tier];
                    groups[block + lane] = group as u8;
                    runs.starts[block + lane] = starts[group.min(starts.len() - 1)];
                    runs.lens[block + lane] = lens[group];
                }
            }
        }
        for Tier { runs, slices, .. } in &mut self.tiers[..COUNT] {
            let most = runs.lens[..V::BYTES]
                .iter()
                .fold(0, |most, &len| len.max(most));
            *slices = (most as usize).div_ceil(V::DEPTH);
        }
    }
}
