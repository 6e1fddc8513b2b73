//! The few operations on 256 bits that the kernel needs, for each instruction set.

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
}

/// A vector in registers, seen as 256 bits, 32 bytes, or eight 32-bit elements of two halves each.
///
/// Each implementation is private to a file that uses it only once the processor is known to have its
/// instructions. A `u8` here has a bit for each element.
pub trait Lanes: Copy {
    fn load(bits: &Bits) -> Self;
    fn store(self, bits: &mut Bits);
    fn from_array(elements: &[u32; 8]) -> Self;
    fn splat(element: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;

    /// The number of ones in each byte.
    fn ones_in_bytes(self) -> Self;
    /// No sum may pass 255.
    fn add_bytes(self, other: Self) -> Self;
    /// Whether any byte has reached 128.
    fn any_byte_high(self) -> bool;

    /// Shifts each element by less than 32.
    fn shift_left(self, by: u32) -> Self;
    fn shift_right(self, by: u32) -> Self;
    /// Shifts each element right and then left, by two [`Lanes::splat`] amounts of which one is 0.
    fn shift_by(self, by: [Self; 2]) -> Self;
    /// The lowest set bit of each element.
    fn lowest_bit(self) -> Self;
    /// The squares that a queen, a bit in the low half of each element, attacks in two other rows.
    ///
    /// For a row d away, the first factor's half is 1 + 2^d and the second's is 2^(16 − d). The result's half
    /// is the low half of the queen times the first, ORed with the high half of the queen times the second.
    fn attacks(self, factors: [Self; 2]) -> Self;
    /// The lesser of each two halves.
    fn min_halves(self, other: Self) -> Self;

    fn top_bits(self) -> u8;
    fn nonzero(self) -> u8;
    fn both_halves_nonzero(self) -> u8;
    /// Writes the `chosen` elements at the start of `out`, and anything after them.
    fn pack(self, chosen: u8, out: &mut [u32; 8]);
}

/// For each choice of eight elements, their positions, lowest first, and then zeros.
#[repr(align(32))]
struct Positions([[u32; 8]; 256]);

static POSITIONS: Positions = {
    let mut table = [[0; 8]; 256];
    let mut chosen = 0;
    while chosen < 256 {
        let (mut rest, mut found) = (chosen, 0);
        while rest != 0 {
            table[chosen][found] = rest.trailing_zeros();
            rest &= rest - 1;
            found += 1;
        }
        chosen += 1;
    }
    Positions(table)
};
