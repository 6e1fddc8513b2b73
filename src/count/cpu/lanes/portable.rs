//! Vectors as four words, for any processor.

use super::{Bits, Lanes};
use crate::count::cpu::Instructions;
use crate::count::cpu::join::join;

pub const INSTRUCTIONS: Instructions = Instructions {
    join: |task, scratch, table| join::<Words>(task, scratch, table),
    product: |first, second, piece| first.product(second, piece),
};

const EVERY_BYTE: u64 = u64::MAX / 255;

#[derive(Clone, Copy)]
struct Words([u64; 4]);

impl Lanes for Words {
    #[inline(always)]
    fn load(bits: &Bits) -> Words {
        Words(bits.0)
    }

    #[inline(always)]
    fn store(self, bits: &mut Bits) {
        bits.0 = self.0;
    }

    #[inline(always)]
    fn and(self, other: Words) -> Words {
        Words(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn add_ones(self, other: Words) -> Words {
        Words(std::array::from_fn(|word| {
            let twos = other.0[word] - (other.0[word] >> 1 & (0x55 * EVERY_BYTE));
            let fours = (twos & (0x33 * EVERY_BYTE)) + (twos >> 2 & (0x33 * EVERY_BYTE));
            self.0[word] + ((fours + (fours >> 4)) & (0x0f * EVERY_BYTE))
        }))
    }

    #[inline(always)]
    fn any_byte_high(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2] | self.0[3]) & (0x80 * EVERY_BYTE) != 0
    }

    #[inline(always)]
    fn pack_words(self, words: &mut [u64; 4]) -> usize {
        Bits(self.0).pack_words(words)
    }
}
