//! Vectors as one AVX2 register.

use std::arch::x86_64::*;

use super::{Bits, Lanes, positions};
use crate::Result;
use crate::count::cpu::Instructions;
use crate::count::cpu::join::{Scratch, Task, join};
use crate::count::cpu::table::Table;
use crate::count::split::Piece;

/// The kernel's entry points, if this processor can run them.
pub fn detect() -> Option<Instructions> {
    let present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    present.then_some(Instructions {
        // SAFETY: the features were detected just above.
        join: |task, scratch, table| unsafe { join_avx2(task, scratch, table) },
        // SAFETY: as above.
        product: |first, second, piece| unsafe { product_avx2(first, second, piece) },
    })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn join_avx2(task: &Task, scratch: &mut Scratch, table: &mut Table) -> Result<()> {
    join::<Avx2>(task, scratch, table)
}

#[target_feature(enable = "avx2")]
fn product_avx2(first: &Table, second: &Table, piece: &Piece) -> u128 {
    first.product(second, piece)
}

/// Used only under [`join_avx2`], so its methods may assume AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[repr(align(32))]
struct Permutations<const MASKS: usize>([[u32; 8]; MASKS]);

/// For each mask of 32-bit elements, the permutation that moves them to the front.
static PACK_ELEMENTS: Permutations<256> = Permutations(positions());

/// For each mask of 64-bit words, the permutation that moves the *other* words to the front.
static DROP_WORDS: Permutations<16> = {
    let mut table = [[0; 8]; 16];
    let mut mask = 0;
    while mask < 16 {
        let halves = (mask & 1) * 3 + (mask & 2) * 6 + (mask & 4) * 12 + (mask & 8) * 24;
        table[mask] = PACK_ELEMENTS.0[halves ^ 0xff];
        mask += 1;
    }
    Permutations(table)
};

#[inline(always)]
fn load(elements: &[u32; 8]) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid in each.
    unsafe { std::mem::transmute(*elements) }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(bits: &Bits) -> Avx2 {
        // SAFETY: AVX2 is present, and `Bits` has a vector's size and alignment.
        Avx2(unsafe { _mm256_load_si256(std::ptr::from_ref(bits).cast()) })
    }

    #[inline(always)]
    fn store(self, bits: &mut Bits) {
        // SAFETY: as for `load`.
        unsafe { _mm256_store_si256(std::ptr::from_mut(bits).cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Avx2) -> Avx2 {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn add_ones(self, other: Avx2) -> Avx2 {
        // SAFETY: AVX2 is present.
        unsafe {
            let ones =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(other.0, nibble));
            let high = _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16(other.0, 4), nibble));
            Avx2(_mm256_add_epi8(self.0, _mm256_add_epi8(low, high)))
        }
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        // SAFETY: AVX2 is present.
        unsafe { _mm256_movemask_epi8(self.0) != 0 }
    }

    #[inline(always)]
    fn pack_words(self, words: &mut [u64; 4]) -> usize {
        // SAFETY: AVX2 is present, and `words` has a vector's size.
        unsafe {
            let zeros = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            let zeros = _mm256_movemask_pd(_mm256_castsi256_pd(zeros)) as usize;
            let packed = _mm256_permutevar8x32_epi32(self.0, load(&DROP_WORDS.0[zeros % 16]));
            _mm256_storeu_si256(words.as_mut_ptr().cast(), packed);
            zeros ^ 15
        }
    }

    #[inline(always)]
    fn keep(items: &[u32; 8], spared: &[u32; 8], squares: u32, kept: &mut [u32; 8]) -> usize {
        // SAFETY: AVX2 is present, and `kept` has a vector's size.
        unsafe {
            // A line has at most 16 squares, so what is left of a word is never negative.
            let met = _mm256_and_si256(load(spared), _mm256_set1_epi32(squares as i32));
            let live = _mm256_cmpgt_epi32(met, _mm256_setzero_si256());
            let live = _mm256_movemask_ps(_mm256_castsi256_ps(live)) as usize;
            let packed = _mm256_permutevar8x32_epi32(load(items), load(&PACK_ELEMENTS.0[live % 256]));
            _mm256_storeu_si256(kept.as_mut_ptr().cast(), packed);
            live.count_ones() as usize
        }
    }
}
