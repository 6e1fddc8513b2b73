//! Pausing, seeking and bookmarks.

use std::ops::ControlFlow;

use bezzel::trace::{Event, Method, Step, Timeline, Trace};
use bezzel::{Puzzle, list};
use rand::{Rng, SeedableRng};

use super::{TUTORIAL_METHODS, searches, steps};

#[test]
fn a_search_paused_and_copied_at_every_step_goes_on_as_if_it_never_stopped() {
    for (method, size) in searches(7) {
        let all = steps(method, size);
        assert_eq!(
            Trace::of(method, &Puzzle::new(size)).unwrap().next(),
            Some(all[0])
        );
        for (index, &step) in all.iter().enumerate() {
            assert_eq!(step.number(), index as u64 + 1);
            assert_eq!(Trace::after(step).next().as_ref(), all.get(index + 1));
            assert_eq!(Trace::after(step).nth(40).as_ref(), all.get(index + 41));
        }
        assert!(all.is_sorted_by(
            |a, b| a.progress() <= b.progress() + 1e-12 && b.progress() < 1.0 + 1e-12
        ));
    }
}

#[test]
fn any_walk_along_a_timeline_agrees_with_plain_stepping() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(3);
    for (method, size) in searches(8) {
        let all = steps(method, size);
        let (mut timeline, mut at, last) = (
            Timeline::of(method, &Puzzle::new(size)).unwrap(),
            0,
            all.len() - 1,
        );
        let solved = |&index: &usize| all[index].event() == Event::Solution;
        for _ in 0..400 {
            let (moved, expected) = match random.random_range(0..6) {
                0 => (Some(timeline.forward()), Some((at + 1).min(last))),
                1 => (Some(timeline.back()), Some(at.saturating_sub(1))),
                2 => (
                    timeline.next_solution(u64::MAX),
                    (at + 1..=last).find(solved),
                ),
                3 => (timeline.previous_solution(), (0..at).rfind(solved)),
                4 => {
                    let goal = (timeline.explored() + 100).min(all.len() as u64);
                    assert_eq!(
                        (timeline.explore(100), timeline.explored()),
                        (timeline.end(), goal)
                    );
                    (None, None)
                }
                _ => {
                    let number = random.random_range(0..last + 4);
                    (
                        Some(timeline.seek(number as u64)),
                        Some(number.saturating_sub(1).min(last)),
                    )
                }
            };
            assert_eq!(moved, expected.map(|index| all[index]));
            at = expected.unwrap_or(at);
            assert_eq!(timeline.step(), all[at]);
            let length = all.len() as u64;
            assert_eq!(
                timeline.end(),
                (timeline.explored() == length).then_some(length)
            );
        }
    }
}

#[test]
fn seeking_millions_of_steps_in_agrees_with_plain_stepping() {
    for method in TUTORIAL_METHODS {
        let mut samples = Vec::new();
        Trace::of(method, &Puzzle::new(13)).unwrap().run(|step| {
            if step.number() % 40_009 < 2 {
                samples.push(*step);
            }
            if step.number() < 3_000_000 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        assert_eq!(samples.len(), 149);
        let mut timeline = Timeline::of(method, &Puzzle::new(13)).unwrap();
        for &sample in samples.iter().rev().chain(&samples) {
            assert_eq!(timeline.seek(sample.number()), sample);
        }
    }
}

#[test]
fn a_far_solution_is_reached_in_slices_that_keep_to_their_budget() {
    let mut timeline = Timeline::of(Method::Array, &Puzzle::new(14)).unwrap();
    let mut slices = 0;
    while timeline.next_solution(1000).is_none() {
        slices += 1;
        assert_eq!(
            (timeline.step().number(), timeline.explored()),
            (1, 1 + slices * 1000)
        );
    }
    assert!(slices > 10);
    assert_eq!(
        Some(timeline.step().board()),
        list::solutions(&Puzzle::new(14)).unwrap().next()
    );
}

#[test]
fn a_bookmark_keeps_the_place_from_one_tutorial_method_to_another() {
    let mut bits = Timeline::of(Method::Bits, &Puzzle::new(6)).unwrap();
    for step in steps(Method::Array, 6) {
        let there = bits.seek_bookmark(&step.bookmark(), u64::MAX).unwrap();
        let work = |step: Step| {
            (
                step.board(),
                step.counters().calls,
                step.counters().solutions,
            )
        };
        assert_eq!(work(there), work(step));
    }
    assert_eq!(
        Timeline::of(Method::Bits, &Puzzle::new(12))
            .unwrap()
            .seek_bookmark(&[u32::MAX], 100),
        None
    );
}
