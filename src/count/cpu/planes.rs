//! Turns placements on their side, so that one instruction tests hundreds.
//!
//! Each byte of a vector takes a **bundle** of placements from one group, and gives each a bit, or **lane**. A bit of
//! the placements' words then makes a vector:
//!
//! ```text
//!              bundle 0   bundle 1   …
//!    bit 0     0 1 1 0    1 0 0 0
//!    bit 1     1 1 0 0    0 0 1 0
//!    …
//! ```

use bytemuck::bytes_of_mut;

use super::lanes::{BLOCK, Lanes, MAX_WORDS};

/// For each byte of a vector, where some placements start, and how many they are.
#[derive(Clone, Copy)]
pub struct Runs {
    pub starts: [u32; 4 * MAX_WORDS],
    pub lens: [u32; 4 * MAX_WORDS],
}

impl Runs {
    pub const EMPTY: Runs = Runs {
        starts: [0; _],
        lens: [0; _],
    };

    /// The lanes that have a placement, in bundles of `depth` from number `first` of each run on.
    #[inline(always)]
    pub fn filled<V: Lanes>(&self, first: usize, depth: usize) -> V {
        let mut filled = V::zeroed();
        for (lanes, &len) in bytes_of_mut(&mut filled).iter_mut().zip(&self.lens) {
            *lanes = ((1u32 << len.saturating_sub(first as u32).min(depth as u32)) - 1) as u8;
        }
        filled
    }

    /// Gives `take` each bit and its vector, for bundles of 4 or 8 of `words`. Anything may be in the other lanes.
    /// `bytes` is only room to work in, and need not be clear.
    ///
    /// # Safety
    /// `words` has `depth` more from each start on.
    #[inline(always)]
    pub unsafe fn turn<V: Lanes>(
        &self,
        words: &[u32],
        depth: usize,
        bytes: &mut [[V; BLOCK]; 2],
        mut take: impl FnMut(usize, V),
    ) {
        for (four, bytes) in bytes[..depth / 4].iter_mut().enumerate() {
            transpose(
                bytes,
                #[inline(always)]
                |bundle| {
                    V::from_blocks(
                        #[inline(always)]
                        |block| {
                            let start = self.starts[BLOCK * block + bundle] as usize + 4 * four;
                            debug_assert!(start + 4 <= words.len());
                            // SAFETY: the caller vouches for the range.
                            unsafe { words.as_ptr().add(start).cast::<[u32; 4]>().read() }
                        },
                    )
                },
            );
        }
        for byte in 0..4 {
            let mut bits = [V::zeroed(); 8];
            for (lane, bits) in bits[..depth].iter_mut().enumerate() {
                *bits = bytes[lane / 4][lane % 4 * 4 + byte];
            }
            transpose_bits(&mut bits, depth);
            let byte = if cfg!(target_endian = "little") {
                byte
            } else {
                3 - byte
            };
            for (bit, lanes) in bits.into_iter().enumerate() {
                take(8 * byte + bit, lanes);
            }
        }
    }
}

/// Transposes the 16 × 16 bytes that each block of 16 rows holds. It goes four at a time, to stay in registers.
#[inline(always)]
pub fn transpose<V: Lanes>(columns: &mut [V; BLOCK], mut row: impl FnMut(usize) -> V) {
    /// Within each block, a byte from each of the four in turn.
    #[inline(always)]
    fn interleaved<V: Lanes>([a, b, c, d]: [V; 4]) -> [V; 4] {
        let ([ac, later_ac], [bd, later_bd]) = (a.zip(c), b.zip(d));
        let ([first, second], [third, fourth]) = (ac.zip(bd), later_ac.zip(later_bd));
        [first, second, third, fourth]
    }
    for low in 0..4 {
        let vectors = interleaved([row(low), row(4 + low), row(8 + low), row(12 + low)]);
        for (high, vector) in vectors.into_iter().enumerate() {
            columns[4 * high + low] = vector;
        }
    }
    for four in columns.as_chunks_mut().0 {
        *four = interleaved(*four);
    }
}

/// Transposes the bits that each byte of the first `depth` vectors holds, by swapping ever larger corners.
#[inline(always)]
fn transpose_bits<V: Lanes>(rows: &mut [V; 8], depth: usize) {
    #[inline(always)]
    fn swap<V: Lanes, const BY: usize>(rows: &mut [V; 8], depth: usize, low: u32) {
        for pair in 0..depth / 2 {
            let upper = pair / BY * 2 * BY + pair % BY;
            let change = rows[upper]
                .shift_right(BY as u32)
                .xor(rows[upper + BY])
                .and(V::splat(low));
            rows[upper] = rows[upper].xor(change.shift_left(BY as u32));
            rows[upper + BY] = rows[upper + BY].xor(change);
        }
    }
    swap::<V, 1>(rows, depth, 0x5555_5555);
    swap::<V, 2>(rows, depth, 0x3333_3333);
    if depth == 8 {
        return swap::<V, 4>(rows, depth, 0x0f0f_0f0f);
    }
    for row in 0..4 {
        rows[row + 4] = rows[row].shift_right(4);
    }
}
