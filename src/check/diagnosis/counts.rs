//! What a program with a fault, or none, counts.

use super::MAX_DIAGNOSED_SIZE;
use super::fault::{Blind, Fault, Lines};
use super::sample::Sample;
use super::search::{self, Budget};
use crate::count::Known;

/// The count at the size of `sample`, if it can be found and is not above `most`.
pub fn count(
    fault: Option<Fault>,
    sample: &Sample,
    most: i128,
    budget: &mut Budget,
) -> Option<i128> {
    let in_search = fault.filter(|it| !it.is_in_counter());
    let mut solutions = |most: i128| match closed_form(in_search, sample) {
        Some(count) => i128::try_from(count).ok(),
        None => searched(in_search, sample, most, budget).map(|(count, _)| count),
    };
    Some(match fault {
        Some(Fault::Doubles) => 2 * solutions(most)?,
        Some(Fault::Divides(by)) => {
            solutions(most.saturating_add(1).saturating_mul(by.into()))? / i128::from(by)
        }
        Some(Fault::ClassesTimesEight) => 8 * closed_form(Some(Fault::Classes), sample)? as i128,
        Some(Fault::CountsFromOne) => solutions(most)? + 1,
        Some(Fault::Overflows { signed: true }) => (sample.solutions? as i32).into(),
        Some(Fault::Overflows { signed: false }) => (sample.solutions? as u32).into(),
        Some(Fault::CountsCalls { first }) => {
            i128::from(searched(in_search, sample, most, budget)?.1) + i128::from(first)
        }
        _ => solutions(most)?,
    })
}

/// The count and the placements.
pub fn searched(
    fault: Option<Fault>,
    sample: &Sample,
    most: i128,
    budget: &mut Budget,
) -> Option<(i128, u64)> {
    let (open, mut count) = (
        sample.open.filter(|_| sample.size <= MAX_DIAGNOSED_SIZE)?,
        0,
    );
    let placements = search::run(fault, sample.size, open, budget, &mut |_, copies| {
        count += i128::from(copies);
        count <= most
    })?;
    Some((count, placements))
}

/// The counts that are too large to search for, and have a shorter way.
fn closed_form(fault: Option<Fault>, sample: &Sample) -> Option<u128> {
    let (size, n) = (sample.size, u128::from(sample.size));
    let factorial = || (1..=n).try_fold(1, u128::checked_mul);
    let Some(fault) = fault else {
        return sample.solutions;
    };
    match fault {
        Fault::Twice => Some(2 * sample.solutions?),
        Fault::InEveryOrder => factorial()?.checked_mul(sample.solutions?),
        Fault::StopsAtFirst => Some(sample.solutions?.min(1)),
        _ if !sample.is_open => None,
        Fault::Classes => Known::for_size(size).up_to_symmetry,
        Fault::Misses(Lines::Diagonals, Blind::Always) => factorial(),
        Fault::Misses(Lines::All, Blind::Always) => n.checked_pow(size),
        Fault::Misses(Lines::Diagonals, Blind::BeyondRowAbove) if size <= MAX_DIAGNOSED_SIZE => {
            Some(without_neighbours(size as usize))
        }
        _ => None,
    }
}

/// The orders of the columns in which no two neighbouring rows have neighbouring columns.
fn without_neighbours(size: usize) -> u128 {
    // The ways to use each set of columns, ending in each column.
    let mut ways = vec![[0u64; MAX_DIAGNOSED_SIZE as usize]; 1 << size];
    for used in 1..ways.len() {
        for last in (0..size).filter(|last| used >> last & 1 == 1) {
            let earlier = used ^ 1 << last;
            let apart = (0..size).filter(|other| other.abs_diff(last) > 1);
            ways[used][last] = if earlier == 0 {
                1
            } else {
                apart.map(|other| ways[earlier][other]).sum()
            };
        }
    }
    u128::from(ways[ways.len() - 1].iter().sum::<u64>()) + u128::from(size == 0)
}
