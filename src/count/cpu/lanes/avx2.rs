//! Vectors as one AVX2 register.

use std::arch::asm;
use std::arch::x86_64::*;

use super::{Bits, Lanes, POSITIONS};
use crate::Result;
use crate::count::cpu::task::{Instructions, Task};

/// The kernel's entry point, if this processor can run it.
pub fn detect() -> Option<Instructions> {
    let present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the features were detected just above.
    present.then_some(|task| unsafe { run(task) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run(task: Task) -> Result<u128> {
    task.run::<Avx2>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls intrinsics that touch no memory.
macro_rules! avx2 {
    ($value:expr) => {
        // SAFETY: `Avx2` is used only under `run`, where AVX2 is present.
        unsafe { $value }
    };
}

/// `_mm256_mulhi_epu16`, which the compiler turns into seven instructions when a factor is fixed for a loop.
#[inline]
#[target_feature(enable = "avx2")]
fn high_products(a: __m256i, b: __m256i) -> __m256i {
    let products;
    // SAFETY: AVX2 is enabled, and the instruction touches only these registers.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) products, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    products
}

impl Avx2 {
    #[inline(always)]
    fn zero_elements(self) -> Avx2 {
        Avx2(avx2!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256())))
    }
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
    fn from_array(elements: &[u32; 8]) -> Avx2 {
        // SAFETY: AVX2 is present, and the array has a vector's size.
        Avx2(unsafe { _mm256_loadu_si256(elements.as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(element: u32) -> Avx2 {
        Avx2(avx2!(_mm256_set1_epi32(element as i32)))
    }

    #[inline(always)]
    fn and(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn and_not(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn or(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Avx2 {
        let ones =
            avx2!(_mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)));
        let nibble = Avx2::splat(0x0f0f_0f0f);
        let (low, high) = (self.and(nibble), self.shift_right(4).and(nibble));
        Avx2(avx2!(_mm256_add_epi8(_mm256_shuffle_epi8(ones, low.0), _mm256_shuffle_epi8(ones, high.0))))
    }

    #[inline(always)]
    fn add_bytes(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_add_epi8(self.0, other.0)))
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        avx2!(_mm256_movemask_epi8(self.0)) != 0
    }

    #[inline(always)]
    fn shift_left(self, by: u32) -> Avx2 {
        Avx2(avx2!(_mm256_sllv_epi32(self.0, Avx2::splat(by).0)))
    }

    #[inline(always)]
    fn shift_right(self, by: u32) -> Avx2 {
        Avx2(avx2!(_mm256_srlv_epi32(self.0, Avx2::splat(by).0)))
    }

    #[inline(always)]
    fn shift_by(self, [right, left]: [Avx2; 2]) -> Avx2 {
        Avx2(avx2!(_mm256_sllv_epi32(_mm256_srlv_epi32(self.0, right.0), left.0)))
    }

    #[inline(always)]
    fn lowest_bit(self) -> Avx2 {
        self.and(Avx2(avx2!(_mm256_sub_epi32(_mm256_setzero_si256(), self.0))))
    }

    #[inline(always)]
    fn attacks(self, [first, second]: [Avx2; 2]) -> Avx2 {
        let queen = self.or(self.shift_left(16)).0;
        Avx2(avx2!(_mm256_or_si256(_mm256_mullo_epi16(queen, first.0), high_products(queen, second.0))))
    }

    #[inline(always)]
    fn min_halves(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn top_bits(self) -> u8 {
        avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(self.0))) as u8
    }

    #[inline(always)]
    fn nonzero(self) -> u8 {
        !self.zero_elements().top_bits()
    }

    #[inline(always)]
    fn both_halves_nonzero(self) -> u8 {
        Avx2(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()))).zero_elements().top_bits()
    }

    #[inline(always)]
    fn pack(self, chosen: u8, out: &mut [u32; 8]) {
        let packed =
            avx2!(_mm256_permutevar8x32_epi32(self.0, Avx2::from_array(&POSITIONS.0[usize::from(chosen)]).0));
        // SAFETY: AVX2 is present, and the array has a vector's size.
        unsafe { _mm256_storeu_si256(out.as_mut_ptr().cast(), packed) }
    }
}
