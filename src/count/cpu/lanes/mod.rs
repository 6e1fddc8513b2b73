//! The few operations on 256 bits that the join needs, for each instruction set.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub mod neon;
pub mod portable;

/// The bits in a vector.
pub const LANES: usize = 256;

/// A vector in memory. Lane `i` is bit `i % 64` of word `i / 64`, and byte `j` holds lanes `8 j` to `8 j + 7`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Bits(pub [u64; 4]);

impl Bits {
    #[inline(always)]
    pub fn byte(&self, index: usize) -> u8 {
        (self.0[index / 8] >> (8 * (index % 8))) as u8
    }

    /// [`Lanes::pack_words`], a word at a time.
    #[inline(always)]
    fn pack_words(self, words: &mut [u64; 4]) -> usize {
        let (mut count, mut mask) = (0, 0);
        for (index, word) in self.0.into_iter().enumerate() {
            words[count % 4] = word;
            count += usize::from(word != 0);
            mask |= usize::from(word != 0) << index;
        }
        mask
    }
}

/// A vector in registers. Each implementation is private to a file that uses it only once the processor
/// is known to have its instructions.
pub trait Lanes: Copy {
    fn load(bits: &Bits) -> Self;

    fn store(self, bits: &mut Bits);

    fn and(self, other: Self) -> Self;

    /// Adds to each byte the number of ones in the same byte of `other`. Every byte is below 128.
    fn add_ones(self, other: Self) -> Self;

    /// Whether any byte has reached 128.
    fn any_byte_high(self) -> bool;

    /// Writes the words that are not zero at the start of `words`, and returns a mask of which they were.
    fn pack_words(self, words: &mut [u64; 4]) -> usize;

    /// Writes at the start of `kept` each of `items` whose word in `spared` meets `squares`. Returns how many.
    #[inline(always)]
    fn keep(items: &[u32; 8], spared: &[u32; 8], squares: u32, kept: &mut [u32; 8]) -> usize {
        let mut count = 0;
        for (&item, &spared) in items.iter().zip(spared) {
            kept[count % 8] = item;
            count += usize::from(spared & squares != 0);
        }
        count
    }
}

/// For each mask of `N` bits, the positions of its ones, lowest first, and then zeros.
pub const fn positions<const MASKS: usize, const N: usize>() -> [[u32; N]; MASKS] {
    let mut table = [[0; N]; MASKS];
    let mut mask = 0;
    while mask < MASKS {
        let (mut rest, mut found) = (mask, 0);
        while rest != 0 {
            table[mask][found] = rest.trailing_zeros();
            rest &= rest - 1;
            found += 1;
        }
        mask += 1;
    }
    table
}
