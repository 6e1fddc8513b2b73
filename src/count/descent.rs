//! Knuth's random descents, which estimate a search without running it.
//!
//! Fill the board with random choices, and multiply the numbers of choices on the way. A node is reached with
//! a chance of one over that product, so the products along a descent add up, on average, to the number of
//! nodes. Filling the row with the fewest choices first, as the direct search does, keeps them close together.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::MAX_SIZE;
use crate::Puzzle;
use crate::search::bitset::members;

/// One descent's estimates.
#[derive(Clone, Copy, Debug)]
pub struct Descent {
    pub nodes: f64,
    /// 0 at a dead end.
    #[cfg_attr(not(feature = "threads"), expect(dead_code, reason = "only a forecast asks"))]
    pub solutions: f64,
}

/// Endless descents on a board of at most [`MAX_SIZE`] rows.
pub fn descents(puzzle: &Puzzle, seed: u64) -> impl Iterator<Item = Descent> {
    assert!(puzzle.size() <= MAX_SIZE, "a row must fit 32 bits");
    let mut rows: Vec<(u32, u32)> =
        (0..).zip(puzzle.row_masks()).map(|(row, open)| (row, open as u32)).collect();
    rows.sort_by_key(|&(row, _)| (2 * row + 1).abs_diff(puzzle.size()));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || descend(rows.clone(), &mut random))
}

/// One descent through `rows`, each given with its open columns.
fn descend(mut rows: Vec<(u32, u32)>, random: &mut impl Rng) -> Descent {
    let (mut nodes, mut product) = (1.0, 1.0);
    while let Some(tightest) = (0..rows.len()).min_by_key(|&index| rows[index].1.count_ones()) {
        let (row, open) = rows.remove(tightest);
        let choices = open.count_ones();
        let Some(column) = members(open).nth(random.random_range(0..choices.max(1)) as usize) else {
            return Descent { nodes, solutions: 0.0 };
        };
        product *= f64::from(choices);
        nodes += product;
        let queen = 1u32 << column;
        for (other, open) in &mut rows {
            let distance = other.abs_diff(row);
            *open &= !(queen | queen << distance | queen >> distance);
        }
    }
    Descent { nodes, solutions: product }
}
