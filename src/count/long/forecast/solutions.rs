//! Estimates the number of solutions, as the mean of many random descents.

use super::{Estimate, spread};
use crate::count::descent::descents;
use crate::count::long::Plan;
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
    let (mut hits, mut sum, mut squares) = (0, 0.0, 0.0);
    for score in descents(plan.puzzle(), seed).take(DESCENTS as usize).map(|descent| descent.solutions) {
        monitor.check()?;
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
