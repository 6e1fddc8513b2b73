//! Passes a pattern's [`Weights`] back through both of its tables, to the squares.

use super::lanes::Lanes;
use super::sheet::Workshop;
use super::weights::{Sums, Weights};
use crate::count::counter::Method;
use crate::count::split::sets::members;
use crate::count::split::{Colour, Split};
use crate::count::terms::{Squares, Terms};
use crate::{Monitor, Result};

/// The [`PassBack`](crate::count::terms::PassBack) of `terms`. `insisted` is as for a count.
pub fn pass_back<V: Lanes>(
    split: &Split,
    terms: &Terms,
    (shop, cells): (&mut Workshop<V>, &mut Vec<u64>),
    insisted: Option<Method>,
    squares: &mut Squares,
    monitor: &Monitor,
) -> Result<()> {
    for colour in Colour::BOTH {
        let bits = V::compiled(
            #[inline(always)]
            || terms.weights(colour, cells),
        );
        let halves = terms.pattern.rows(colour).into_iter().enumerate();
        for (half, rows) in halves.filter(|&(_, rows)| rows != 0 && bits != 0) {
            let weights = Weights::new(split, terms, (colour, half), (cells, bits), insisted);
            let mut sums = Sums::default();
            shop.weigh(&weights, &mut sums, monitor)?;
            for row in members(rows).map(|row| row as usize) {
                let squares = squares[row][half..].iter_mut().step_by(2);
                squares
                    .zip(&sums[row / 2])
                    .for_each(|(square, sum)| *square += sum);
            }
        }
    }
    Ok(())
}
