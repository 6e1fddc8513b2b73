//! The walked placements that are still live at each depth of the sliced side's tree.

use super::sliced::MAX_DEPTH;
use crate::count::cpu::lanes::Lanes;

/// Lists of indices of walked placements, each a part of the one before.
#[derive(Debug, Default)]
pub struct Live {
    levels: [Level; MAX_DEPTH + 1],
}

#[derive(Debug, Default)]
struct Level {
    /// Only the first `len` count. The rest is room, kept from earlier joins.
    indices: Vec<u32>,
    len: usize,
    /// For each index, the squares that it spares in the column last surveyed; then zeros to a multiple of 8.
    spared: Vec<u32>,
}

impl Live {
    /// Starts a join of `len` walked placements.
    pub fn reset(&mut self, len: usize) {
        let all = &mut self.levels[0].indices;
        all.extend(all.len() as u32..len.next_multiple_of(8) as u32);
        for level in &mut self.levels {
            level.len = 0;
            level.spared.clear();
        }
        self.levels[0].len = len;
    }

    /// Indices below the `len` of the last [`Live::reset`].
    #[inline(always)]
    pub fn at(&self, depth: usize) -> &[u32] {
        &self.levels[depth].indices[..self.levels[depth].len]
    }

    /// Notes the squares that each placement spares in a column, whose diagonals start at the bits `starts`.
    #[inline(always)]
    pub fn survey(&mut self, depth: usize, diagonals: &[[u32; 2]], starts: [i32; 2]) {
        let Level { indices, len, spared } = &mut self.levels[depth];
        // A start is from -16 to 32, and beyond either end there are no diagonals.
        let [rising_shift, falling_shift] = starts.map(|start| 16 + start);
        let spares = |&[rising, falling]: &[u32; 2]| {
            !((u64::from(rising) << 16 >> rising_shift | u64::from(falling) << 16 >> falling_shift) as u32)
        };
        spared.clear();
        if depth == 0 {
            spared.extend(diagonals[..*len].iter().map(spares));
        } else {
            spared.extend(indices[..*len].iter().map(|&index| spares(&diagonals[index as usize])));
        }
        spared.resize(len.next_multiple_of(8), 0);
    }

    /// Fills the next depth with the placements that spare the square in `row`.
    #[inline(always)]
    pub fn keep<V: Lanes>(&mut self, depth: usize, row: u32) {
        let [from, to] = self.levels.get_disjoint_mut([depth, depth + 1]).expect("the depth is in range");
        if to.indices.len() < from.spared.len() {
            to.indices.resize(from.spared.len(), 0);
        }
        let mut len = 0;
        for (indices, spared) in from.indices.as_chunks().0.iter().zip(from.spared.as_chunks().0) {
            // SAFETY: no more were kept than were read, so there is room for the eight that are read now.
            let kept = unsafe { &mut *to.indices.as_mut_ptr().add(len).cast() };
            let live = V::from_array(spared).shift_left(31 - row).top_bits();
            V::from_array(indices).pack(live, kept);
            len += live.count_ones() as usize;
        }
        to.len = len;
    }
}
