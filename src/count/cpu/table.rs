//! One colour's counts, and the product of two.

use crate::count::split::Piece;
use crate::{Error, Result};

/// The ways to fill one colour, for each odd column set (a row) and each even column set (a column).
///
/// A cell is at most x! y! for x even and y odd columns, which proves 32 bits only for the lighter colour.
/// Every addition is therefore checked.
#[derive(Debug, Default)]
pub struct Table {
    pub cells: Vec<u32>,
    /// The number of even column sets.
    pub stride: usize,
    /// No cell is larger.
    ceiling: u32,
}

impl Table {
    /// Makes this the table of zeros for `piece`, with a last row for counts that are not wanted.
    pub fn reset(&mut self, piece: &Piece) {
        self.stride = piece.columns[0].sets.len();
        self.cells.clear();
        self.cells.resize(self.stride * (piece.columns[1].sets.len() + 1), 0);
    }

    /// Adds `count` to a cell.
    #[inline(always)]
    pub fn add(cell: &mut u32, count: u32) -> Result<()> {
        let wrapped;
        (*cell, wrapped) = cell.overflowing_add(count);
        if wrapped { Err(overflow()) } else { Ok(()) }
    }

    /// Drops that last row, once the cells are final.
    #[inline(always)]
    pub fn seal(&mut self) {
        self.cells.truncate(self.cells.len() - self.stride);
        self.ceiling = self.cells.iter().fold(0, |ceiling, cell| ceiling | cell);
    }

    pub fn is_zero(&self) -> bool {
        self.ceiling == 0
    }

    /// The sum of the two colours' products, weighted as [`Piece::weight`] says.
    #[inline(always)]
    pub fn product(&self, other: &Table, piece: &Piece) -> u128 {
        let [evens, odds] = piece.columns;
        let bound = u128::from(self.ceiling) * u128::from(other.ceiling) * odds.sets.len() as u128;
        // Rows below the tile's key and rows that tie with it weigh differently, so they are summed apart.
        let tie = odds.below * self.stride;
        let mut total = 0;
        for (odd, cells) in [(0, 0..tie), (odds.below, tie..self.cells.len())] {
            let rows =
                self.cells[cells.clone()].chunks(self.stride).zip(other.cells[cells].chunks(self.stride));
            let sums =
                if bound <= u32::MAX.into() { column_sums::<u32>(rows) } else { column_sums::<u128>(rows) };
            let weighted = |even: usize| sums[even] * u128::from(piece.weight(even, odd));
            total += (0..evens.sets.len().min(sums.len())).map(weighted).sum::<u128>();
        }
        total
    }
}

#[cold]
pub fn overflow() -> Error {
    Error::Fault("a colour has more than 2^32 placements on one set of columns; use --backend scalar".into())
}

/// Multiplies pairs of rows cell by cell and adds them up, in a type `T` that holds every sum.
#[inline(always)]
fn column_sums<'a, T>(rows: impl Iterator<Item = (&'a [u32], &'a [u32])>) -> Vec<u128>
where
    T: Copy + From<u32> + Into<u128> + std::ops::Mul<Output = T> + std::ops::AddAssign,
{
    let mut sums: Vec<T> = Vec::new();
    for (ours, theirs) in rows {
        sums.resize(ours.len(), 0.into());
        for ((sum, &ours), &theirs) in sums.iter_mut().zip(ours).zip(theirs) {
            *sum += T::from(ours) * T::from(theirs);
        }
    }
    sums.into_iter().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::split::Columns;

    #[test]
    fn a_product_of_full_cells_passes_64_bits_intact() {
        let side = Columns { sets: &[1, 2, 4], width: 3, below: 2, mirrored: false };
        let piece = Piece { patterns: Vec::new(), columns: [side; 2] };
        for cell in [3, 40_000, u32::MAX] {
            let mut table = Table::default();
            table.reset(&piece);
            table.cells.fill(cell);
            table.seal();
            assert_eq!(table.product(&table, &piece), (2 * 4 + 5) * u128::from(cell).pow(2));
        }
    }
}
