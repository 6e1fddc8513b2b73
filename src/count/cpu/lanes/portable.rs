//! Vectors as plain arrays, for any processor. The compiler turns most of these loops into what vector
//! instructions the target always has.

use super::{Bits, Lanes, POSITIONS};
use crate::Result;
use crate::count::cpu::task::Task;

pub fn run(task: Task) -> Result<u128> {
    task.run::<Elements>()
}

const EVERY_BYTE: u32 = 0x0101_0101;

#[derive(Clone, Copy)]
struct Elements([u32; 8]);

impl Elements {
    #[inline(always)]
    fn with(mut self, other: Elements, operation: impl Fn(u32, u32) -> u32) -> Elements {
        for index in 0..8 {
            self.0[index] = operation(self.0[index], other.0[index]);
        }
        self
    }

    #[inline(always)]
    fn each(self, operation: impl Fn(u32) -> u32) -> Elements {
        self.with(self, |element, _| operation(element))
    }

    #[inline(always)]
    fn which(self, test: impl Fn(u32) -> bool) -> u8 {
        (0..8).fold(0, |which, index| which | u8::from(test(self.0[index])) << index)
    }

    #[inline(always)]
    fn with_halves(self, other: Elements, operation: impl Fn(u16, u16) -> u16) -> Elements {
        // SAFETY: the arrays have one size, and any bits are valid in each.
        let [mut ours, theirs] =
            unsafe { std::mem::transmute::<[[u32; 8]; 2], [[u16; 16]; 2]>([self.0, other.0]) };
        for index in 0..16 {
            ours[index] = operation(ours[index], theirs[index]);
        }
        // SAFETY: as above.
        Elements(unsafe { std::mem::transmute::<[u16; 16], [u32; 8]>(ours) })
    }
}

impl Lanes for Elements {
    #[inline(always)]
    fn load(bits: &Bits) -> Elements {
        // SAFETY: the arrays have one size, and any bits are valid in each.
        Elements(unsafe { std::mem::transmute::<[u64; 4], [u32; 8]>(bits.0) })
    }

    #[inline(always)]
    fn store(self, bits: &mut Bits) {
        // SAFETY: as for `load`.
        bits.0 = unsafe { std::mem::transmute::<[u32; 8], [u64; 4]>(self.0) };
    }

    #[inline(always)]
    fn from_array(elements: &[u32; 8]) -> Elements {
        Elements(*elements)
    }

    #[inline(always)]
    fn splat(element: u32) -> Elements {
        Elements([element; 8])
    }

    #[inline(always)]
    fn and(self, other: Elements) -> Elements {
        self.with(other, |a, b| a & b)
    }

    #[inline(always)]
    fn and_not(self, other: Elements) -> Elements {
        self.with(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn or(self, other: Elements) -> Elements {
        self.with(other, |a, b| a | b)
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Elements {
        let twos = self.each(|bits| bits.wrapping_sub(bits >> 1 & (0x55 * EVERY_BYTE)));
        let fours =
            twos.each(|twos| (twos & (0x33 * EVERY_BYTE)).wrapping_add(twos >> 2 & (0x33 * EVERY_BYTE)));
        fours.each(|fours| fours.wrapping_add(fours >> 4) & (0x0f * EVERY_BYTE))
    }

    #[inline(always)]
    fn add_bytes(self, other: Elements) -> Elements {
        self.with(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        self.0.into_iter().fold(0, |any, element| any | element) & (0x80 * EVERY_BYTE) != 0
    }

    #[inline(always)]
    fn shift_left(self, by: u32) -> Elements {
        self.each(|element| element << by)
    }

    #[inline(always)]
    fn shift_right(self, by: u32) -> Elements {
        self.each(|element| element >> by)
    }

    #[inline(always)]
    fn shift_by(self, [right, left]: [Elements; 2]) -> Elements {
        self.shift_right(right.0[0]).shift_left(left.0[0])
    }

    #[inline(always)]
    fn lowest_bit(self) -> Elements {
        self.each(|element| element & element.wrapping_neg())
    }

    #[inline(always)]
    fn attacks(self, [first, second]: [Elements; 2]) -> Elements {
        let queen = self.or(self.shift_left(16));
        let high_product = |a: u16, b: u16| ((u32::from(a) * u32::from(b)) >> 16) as u16;
        queen.with_halves(first, u16::wrapping_mul).or(queen.with_halves(second, high_product))
    }

    #[inline(always)]
    fn min_halves(self, other: Elements) -> Elements {
        self.with_halves(other, u16::min)
    }

    #[inline(always)]
    fn top_bits(self) -> u8 {
        self.which(|element| element >> 31 == 1)
    }

    #[inline(always)]
    fn nonzero(self) -> u8 {
        self.which(|element| element != 0)
    }

    #[inline(always)]
    fn both_halves_nonzero(self) -> u8 {
        !self.with_halves(self, |half, _| u16::from(half == 0)).nonzero()
    }

    #[inline(always)]
    fn pack(self, chosen: u8, out: &mut [u32; 8]) {
        *out = Elements(POSITIONS.0[usize::from(chosen)]).each(|position| self.0[position as usize % 8]).0;
    }
}
