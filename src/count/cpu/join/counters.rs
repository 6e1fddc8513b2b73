//! A byte of counter for each walked group and each group of the current block.

use super::walked::MAX_GROUPS;
use crate::Result;
use crate::count::cpu::lanes::{Bits, Lanes};
use crate::count::cpu::table::{Table, overflow};

/// Every byte is below 128 between additions, and an addition is at most 128.
pub struct Counters([Bits; MAX_GROUPS]);

/// The rows of the table that the bytes stand for.
pub struct Rows<'a> {
    pub cells: &'a mut [u32],
    pub stride: usize,
    pub groups: &'a [u16],
}

impl Rows<'_> {
    #[inline(always)]
    fn row(&mut self, group: u16) -> &mut [u32] {
        &mut self.cells[usize::from(group) * self.stride..][..self.stride]
    }
}

impl Counters {
    pub fn new() -> Counters {
        Counters([Bits::default(); MAX_GROUPS])
    }

    /// Adds `counts` to a walked group's bytes, and says whether they must now be [`Counters::spill`]ed.
    ///
    /// # Safety
    /// `address` is four times a group below [`MAX_GROUPS`].
    #[inline(always)]
    pub unsafe fn add<V: Lanes>(&mut self, address: u16, counts: V) -> bool {
        // SAFETY: a vector is four words, so this is that group's vector.
        let bytes = unsafe { &mut *self.0.as_mut_ptr().cast::<u64>().add(address.into()).cast::<Bits>() };
        let sums = V::load(bytes).add_bytes(counts);
        sums.store(bytes);
        sums.any_byte_high()
    }

    /// Moves one walked group's bytes to the table.
    #[inline(always)]
    pub fn spill(&mut self, address: u16, rows: &mut Rows) -> Result<()> {
        let walked = usize::from(address / 4);
        let bytes = std::mem::take(&mut self.0[walked]);
        for (byte, &group) in rows.groups.iter().enumerate() {
            Table::add(&mut rows.row(group)[walked], bytes.byte(byte).into())?;
        }
        Ok(())
    }

    /// Moves every byte to the table.
    #[inline(always)]
    pub fn empty(&mut self, rows: &mut Rows) -> Result<()> {
        let (counters, mut wrapped) = (&mut self.0[..rows.stride], 0);
        // Four bytes at a time are first laid side by side, so that the loop over cells is a vector loop.
        let mut fours = [0u32; MAX_GROUPS];
        for (four, groups) in rows.groups.chunks(4).enumerate() {
            for (slot, bytes) in fours.iter_mut().zip(&*counters) {
                *slot = (bytes.0[four / 2 % 4] >> (four % 2 * 32)) as u32;
            }
            for (byte, &group) in groups.iter().enumerate() {
                for (cell, four) in rows.row(group).iter_mut().zip(&fours) {
                    let before = std::mem::replace(cell, cell.wrapping_add(four >> (8 * byte) & 0xff));
                    wrapped |= before & !*cell;
                }
            }
        }
        counters.fill(Bits::default());
        // Adding less than 2³¹ wraps exactly when it clears the top bit.
        if wrapped >> 31 == 0 { Ok(()) } else { Err(overflow()) }
    }
}
