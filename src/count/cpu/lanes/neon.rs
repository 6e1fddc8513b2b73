//! Vectors as two NEON registers.

use std::arch::aarch64::*;

use super::{Bits, Lanes, POSITIONS};
use crate::count::cpu::task::Instructions;

/// The kernel's entry point, if this build may use NEON, as every ordinary one for 64-bit Arm may.
pub fn detect() -> Option<Instructions> {
    cfg!(target_feature = "neon").then_some(|task| task.run::<Neon>())
}

#[derive(Clone, Copy)]
struct Neon([uint32x4_t; 2]);

/// Calls intrinsics that touch no memory.
macro_rules! neon {
    ($value:expr) => {
        // SAFETY: `Neon` is used only through `detect`, so NEON is present.
        unsafe { $value }
    };
}

/// Works out the same expression for both registers of each named vector.
macro_rules! both {
    ($($name:ident = $vector:expr),* => $value:expr) => {
        Neon([0, 1].map(|register| {
            $(let $name = $vector.0[register];)*
            neon!($value)
        }))
    };
}

impl Neon {
    /// A bit for each element, given that each is all ones or all zeros.
    #[inline(always)]
    fn mask(self) -> u8 {
        let Neon([low, high]) = self.and(Neon::from_array(&[1, 2, 4, 8, 16, 32, 64, 128]));
        neon!(vaddvq_u32(vorrq_u32(low, high))) as u8
    }
}

impl Lanes for Neon {
    #[inline(always)]
    fn load(bits: &Bits) -> Neon {
        // SAFETY: the arrays have one size, and any bits are valid in each.
        Neon(unsafe { std::mem::transmute::<[u64; 4], [uint32x4_t; 2]>(bits.0) })
    }

    #[inline(always)]
    fn store(self, bits: &mut Bits) {
        // SAFETY: as for `load`.
        bits.0 = unsafe { std::mem::transmute::<[uint32x4_t; 2], [u64; 4]>(self.0) };
    }

    #[inline(always)]
    fn from_array(elements: &[u32; 8]) -> Neon {
        // SAFETY: as for `load`.
        Neon(unsafe { std::mem::transmute::<[u32; 8], [uint32x4_t; 2]>(*elements) })
    }

    #[inline(always)]
    fn splat(element: u32) -> Neon {
        Neon([neon!(vdupq_n_u32(element)); 2])
    }

    #[inline(always)]
    fn and(self, other: Neon) -> Neon {
        both!(a = self, b = other => vandq_u32(a, b))
    }

    #[inline(always)]
    fn and_not(self, other: Neon) -> Neon {
        both!(a = self, b = other => vbicq_u32(a, b))
    }

    #[inline(always)]
    fn or(self, other: Neon) -> Neon {
        both!(a = self, b = other => vorrq_u32(a, b))
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Neon {
        both!(a = self => vreinterpretq_u32_u8(vcntq_u8(vreinterpretq_u8_u32(a))))
    }

    #[inline(always)]
    fn add_bytes(self, other: Neon) -> Neon {
        both!(a = self, b = other => vaddq_u32(a, b))
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        neon!(vmaxvq_u8(vreinterpretq_u8_u32(vorrq_u32(self.0[0], self.0[1])))) >= 128
    }

    #[inline(always)]
    fn shift_left(self, by: u32) -> Neon {
        both!(a = self => vshlq_u32(a, vdupq_n_s32(by as i32)))
    }

    #[inline(always)]
    fn shift_right(self, by: u32) -> Neon {
        both!(a = self => vshlq_u32(a, vdupq_n_s32(-(by as i32))))
    }

    #[inline(always)]
    fn shift_by(self, [right, left]: [Neon; 2]) -> Neon {
        both!(a = self, right = right, left = left => vshlq_u32(a, vreinterpretq_s32_u32(vsubq_u32(left, right))))
    }

    #[inline(always)]
    fn lowest_bit(self) -> Neon {
        both!(a = self => vandq_u32(a, vsubq_u32(vdupq_n_u32(0), a)))
    }

    #[inline(always)]
    fn attacks(self, [first, second]: [Neon; 2]) -> Neon {
        both!(queen = self, first = first, second = second => {
            let queen = vreinterpretq_u16_u32(vsliq_n_u32::<16>(queen, queen));
            let (first, second) = (vreinterpretq_u16_u32(first), vreinterpretq_u16_u32(second));
            let (low, high) = (vmull_u16(vget_low_u16(queen), vget_low_u16(second)), vmull_high_u16(queen, second));
            let high_halves = vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high));
            vreinterpretq_u32_u16(vorrq_u16(vmulq_u16(queen, first), high_halves))
        })
    }

    #[inline(always)]
    fn min_halves(self, other: Neon) -> Neon {
        both!(a = self, b = other => vreinterpretq_u32_u16(vminq_u16(vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(b))))
    }

    #[inline(always)]
    fn top_bits(self) -> u8 {
        both!(a = self => vcltzq_s32(vreinterpretq_s32_u32(a))).mask()
    }

    #[inline(always)]
    fn nonzero(self) -> u8 {
        both!(a = self => vtstq_u32(a, a)).mask()
    }

    #[inline(always)]
    fn both_halves_nonzero(self) -> u8 {
        both!(a = self => vceqzq_u32(vreinterpretq_u32_u16(vceqzq_u16(vreinterpretq_u16_u32(a))))).mask()
    }

    #[inline(always)]
    fn pack(self, chosen: u8, out: &mut [u32; 8]) {
        let table = neon!(uint8x16x2_t(vreinterpretq_u8_u32(self.0[0]), vreinterpretq_u8_u32(self.0[1])));
        let packed = both!(positions = Neon::from_array(&POSITIONS.0[usize::from(chosen)]) => {
            let bytes = vmlaq_n_u32(vdupq_n_u32(0x0302_0100), positions, 0x0404_0404);
            vreinterpretq_u32_u8(vqtbl2q_u8(table, vreinterpretq_u8_u32(bytes)))
        });
        // SAFETY: as for `load`.
        *out = unsafe { std::mem::transmute::<[uint32x4_t; 2], [u32; 8]>(packed.0) };
    }
}
