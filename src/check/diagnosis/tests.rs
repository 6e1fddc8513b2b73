use super::fault::{Blind, Fault, Lines, Reach};
use super::search::Budget;
use super::{Sample, counts};
use crate::Line;

fn count(fault: Fault, size: u32) -> i128 {
    let budget = &mut Budget::new(u64::MAX);
    counts::count(Some(fault), &Sample::open(size), i128::MAX, budget).unwrap()
}

/// These figures come from learners' programs, and not from the model.
#[test]
fn each_fault_counts_what_the_real_mistake_does() {
    let misses = Fault::Misses;
    for (fault, expected) in [
        (
            misses(Lines::Diagonals, Blind::Always),
            [24, 120, 720, 5040, 40320],
        ),
        (
            misses(Lines::One(Line::Rising), Blind::Always),
            [7, 23, 83, 405, 2113],
        ),
        (
            misses(Lines::Diagonals, Blind::BeyondRowAbove),
            [2, 14, 90, 646, 5242],
        ),
        (Fault::Classes, [1, 2, 1, 6, 12]),
        (
            misses(Lines::One(Line::Column), Blind::Always),
            [24, 125, 796, 5635, 48042],
        ),
        (
            misses(Lines::All, Blind::RowAbove),
            [40, 122, 518, 2624, 15380],
        ),
        (
            misses(Lines::All, Blind::FirstRow),
            [16, 60, 240, 658, 2496],
        ),
        (Fault::AbsoluteDifference, [0, 4, 0, 0, 0]),
        (
            Fault::Clears(Reach::Star),
            [75, 1202, 21772, 432_757, 9_556_707],
        ),
        (Fault::StopsAtFirst, [1; 5]),
        (
            Fault::Half {
                middle: false,
                image: None,
                middle_image: false,
            },
            [1, 4, 2, 17, 46],
        ),
        (Fault::FirstColumnOnly, [0, 2, 0, 4, 4]),
    ] {
        assert_eq!(
            [4, 5, 6, 7, 8].map(|size| count(fault, size)),
            expected,
            "{fault:?}"
        );
    }
    assert_eq!(count(misses(Lines::All, Blind::Farthest), 8), 200);
}

#[test]
fn the_closed_forms_agree_with_the_search() {
    for fault in Fault::all()
        .into_iter()
        .filter(|fault| !fault.is_in_counter())
    {
        for size in 0..=6 {
            let (sample, budget) = (&Sample::open(size), &mut Budget::new(u64::MAX));
            let searched = counts::searched(Some(fault), sample, i128::MAX, budget).unwrap();
            assert_eq!(count(fault, size), searched.0, "{fault:?} {size}");
        }
    }
}
