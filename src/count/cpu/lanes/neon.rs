//! Vectors as two NEON registers.

use std::arch::aarch64::*;

use super::{Bits, Lanes};
use crate::count::cpu::Instructions;
use crate::count::cpu::join::join;

/// The kernel's entry points, if this build may use NEON, as every ordinary one for 64-bit Arm may.
pub fn detect() -> Option<Instructions> {
    cfg!(target_feature = "neon").then_some(Instructions {
        join: |task, scratch, table| join::<Neon>(task, scratch, table),
        product: |first, second, piece| first.product(second, piece),
    })
}

/// Used only through [`detect`], so its methods may assume NEON.
#[derive(Clone, Copy)]
struct Neon(uint8x16x2_t);

impl Lanes for Neon {
    #[inline(always)]
    fn load(bits: &Bits) -> Neon {
        // SAFETY: NEON is present, and `Bits` is 32 bytes.
        Neon(unsafe { vld1q_u8_x2(std::ptr::from_ref(bits).cast()) })
    }

    #[inline(always)]
    fn store(self, bits: &mut Bits) {
        // SAFETY: as for `load`.
        unsafe { vst1q_u8_x2(std::ptr::from_mut(bits).cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Neon) -> Neon {
        // SAFETY: NEON is present.
        Neon(unsafe { uint8x16x2_t(vandq_u8(self.0.0, other.0.0), vandq_u8(self.0.1, other.0.1)) })
    }

    #[inline(always)]
    fn add_ones(self, other: Neon) -> Neon {
        // SAFETY: NEON is present.
        Neon(unsafe {
            uint8x16x2_t(vaddq_u8(self.0.0, vcntq_u8(other.0.0)), vaddq_u8(self.0.1, vcntq_u8(other.0.1)))
        })
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        // SAFETY: NEON is present.
        unsafe { vmaxvq_u8(vorrq_u8(self.0.0, self.0.1)) >= 128 }
    }

    #[inline(always)]
    fn pack_words(self, words: &mut [u64; 4]) -> usize {
        let mut bits = Bits::default();
        self.store(&mut bits);
        bits.pack_words(words)
    }
}
