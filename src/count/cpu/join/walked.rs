//! The side of a join that is walked one placement at a time.

use super::WIDE;
use crate::count::cpu::placements::{Placement, Shape};

/// The most groups on the walked side: a group fits a byte, and their counters fit the first-level cache.
pub const MAX_GROUPS: usize = 256;

/// A list of placements, laid out for table look-ups.
#[derive(Debug)]
pub struct Walked {
    /// The rows, taken two at a time. A last pair may lack one row, or both.
    pub rows: Vec<u32>,
    /// The number of columns.
    pub width: u32,
    /// For each placement, its group and then for each pair of rows `first column + width × second column`.
    /// Each is multiplied by the words in an entry of the table that it indexes, to serve as an address.
    records: Vec<u16>,
    /// For each placement, its rising and its falling diagonals. The falling ones are reversed, so
    /// that both run down a column.
    pub diagonals: Vec<[u32; 2]>,
}

impl Walked {
    pub fn new(shape: &Shape, placements: &[Placement]) -> Walked {
        let width = shape.width;
        let mut walked = Walked { rows: shape.rows(), width, records: Vec::new(), diagonals: Vec::new() };
        let pairs = walked.pairs();
        walked.records = vec![0; placements.len() * (pairs + 1)];
        for (record, placement) in walked.records.chunks_exact_mut(pairs + 1).zip(placements) {
            assert!(usize::from(placement.group()) < MAX_GROUPS, "the join does not check its addresses");
            record[0] = 4 * placement.group();
            for (pair, address) in record[1..].iter_mut().enumerate() {
                *address = (4 * WIDE) as u16
                    * (placement.column(2 * pair) + width * placement.column(2 * pair + 1)) as u16;
            }
        }
        walked.diagonals.extend(placements.iter().map(|placement| {
            let [rising, falling] = placement.rising_and_falling();
            [rising, falling.reverse_bits()]
        }));
        walked
    }

    pub fn len(&self) -> usize {
        self.diagonals.len()
    }

    /// The number of pairs of rows: at least one.
    pub fn pairs(&self) -> usize {
        self.rows.len().div_ceil(2).max(1)
    }

    /// One record for each placement, every index in it below 256. `LEN` is one more than the pairs.
    pub fn records<const LEN: usize>(&self) -> &[[u16; LEN]] {
        assert_eq!(LEN, self.pairs() + 1);
        self.records.as_chunks().0
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.records[..]) + size_of_val(&self.diagonals[..])
    }
}
