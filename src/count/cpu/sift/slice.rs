//! Layers of live placements: for each square of the tail's rows, the lanes that leave it open.
//!
//! A **slice** is as many placements of each group as [`Lanes::ones_in_bytes`] counts. Where that is half a byte, a layer
//! holds two slices. A stem then tests both at once, and only the last row has a vector for each.

use bytemuck::cast_slice_mut;

use super::walk::{SCALE, TAIL};
use crate::count::cpu::lanes::{BLOCK, Lanes};
use crate::count::cpu::placements::Placements;
use crate::count::cpu::planes::Runs;

/// A vector for each square, and then the last row again for a second slice. Only in the last row are the lanes that
/// have no placement sure to be 0.
pub type Layer<V> = [[V; 16]; TAIL + 1];

/// Makes `layer` of `DEPTH` placements of each run, from number `first` on: one slice, or two. The columns go by
/// their [`numbers`](super::walk::numbers).
///
/// # Safety
/// No run starts past the end of `live`, and `numbers` are from that function.
#[inline(always)]
pub unsafe fn slice<V: Lanes, const DEPTH: usize>(
    live: &Placements,
    runs: &Runs,
    first: usize,
    numbers: &[u8; 16],
    layer: &mut Layer<V>,
    bytes: &mut [[V; BLOCK]; 2],
) {
    let filled = [0, V::DEPTH].map(
        #[inline(always)]
        |skipped| runs.filled::<V>(first + skipped, V::DEPTH),
    );
    let layer = cast_slice_mut::<_, u8>(layer);
    // SAFETY: the words reach past the last start, and a number is below 16 times the scale.
    unsafe {
        let mut put = |row: usize, bit: usize, lanes: V| {
            lanes.write(
                layer,
                16 * row * V::BYTES + usize::from(numbers[bit % 16]) * (V::BYTES / SCALE),
            );
        };
        runs.turn(
            &live.planes[0][first..][..live.len + DEPTH],
            DEPTH,
            bytes,
            #[inline(always)]
            |bit, lanes| put(bit / 16, bit, lanes),
        );
        runs.turn(
            &live.planes[1][first..][..live.len + DEPTH],
            DEPTH,
            bytes,
            #[inline(always)]
            |bit, lanes: V| {
                if bit < 16 {
                    return put(2, bit, lanes);
                }
                put(3, bit, lanes.and(filled[0]));
                if DEPTH > V::DEPTH {
                    put(4, bit, lanes.shift_right(4).and(filled[1]));
                }
            },
        );
    }
}
