//! Estimates the number of solutions by Knuth's random descents.
//!
//! Fill the board with random choices, and multiply the numbers of choices on the way; a dead end scores 0.
//! A solution is reached with a chance of one over its score, so the mean score is the number of solutions.
//! Filling the row with the fewest choices first keeps the scores close together.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Estimate, spread};
use crate::count::MAX_SIZE;
use crate::count::long::Plan;
use crate::count::split::sets::members;
use crate::{Monitor, Result};

/// Enough for about 2% at N = 32.
const DESCENTS: u32 = 200_000;

/// Estimates the whole count of `plan`, in under a second. It shares no code with the counters, so it also
/// checks a finished count for gross errors. If the sample meets no solution, the range is from 0 to infinity.
///
/// ```
/// use bezzel::count::long::{Plan, estimate_solutions};
/// use bezzel::{Monitor, Puzzle};
///
/// let estimate = estimate_solutions(&Plan::new(&Puzzle::new(27))?, 1, &Monitor::new())?;
/// assert!((2.2e17..2.5e17).contains(&estimate.value));
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// # Errors
/// [`Error::Stopped`](crate::Error::Stopped) if `monitor` is cancelled.
pub fn estimate_solutions(plan: &Plan, seed: u64, monitor: &Monitor) -> Result<Estimate> {
    let size = plan.puzzle().size();
    let mut rows: Vec<(u32, u32)> =
        (0..).zip(plan.puzzle().row_masks()).map(|(row, open)| (row, open as u32)).collect();
    rows.sort_by_key(|&(row, _)| (2 * row + 1).abs_diff(size));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut hits, mut sum, mut squares) = (0, 0.0, 0.0);
    let mut left = Vec::with_capacity(MAX_SIZE as usize);
    for _ in 0..DESCENTS {
        monitor.check()?;
        left.clone_from(&rows);
        let score = descend(&mut left, &mut random);
        hits += usize::from(score > 0.0);
        sum += score;
        squares += score * score;
    }
    if hits == 0 {
        return Ok(Estimate::within(0.0, f64::INFINITY));
    }
    let relative_variance = (squares / (sum * sum) - 1.0 / f64::from(DESCENTS)).max(0.0);
    Ok(Estimate::within(sum / f64::from(DESCENTS), spread(hits) * relative_variance.sqrt()))
}

/// One descent through `rows`, each given with its open columns.
fn descend(rows: &mut Vec<(u32, u32)>, random: &mut impl Rng) -> f64 {
    let mut score = 1.0;
    while let Some(tightest) = (0..rows.len()).min_by_key(|&index| rows[index].1.count_ones()) {
        let (row, open) = rows.remove(tightest);
        let choices = open.count_ones();
        let Some(column) = members(open).nth(random.random_range(0..choices.max(1)) as usize) else {
            return 0.0;
        };
        score *= f64::from(choices);
        let queen = 1u32 << column;
        for (other, open) in rows.iter_mut() {
            let distance = other.abs_diff(row);
            *open &= !(queen | queen << distance | queen >> distance);
        }
    }
    score
}
