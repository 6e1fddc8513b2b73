use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cpu::{self, Kernel};
use super::engine::{Counter, Engine};
use super::scalar::Scalar;
use super::split::{Grain, Piece, Split};
use super::*;
use crate::{Diagonal, Error, Monitor, Puzzle, Square};

/// Every chunk's subtotal, in order.
pub(super) fn subtotals(puzzle: &Puzzle) -> Vec<u128> {
    let split = Split::new(puzzle).unwrap();
    let mut subtotals = vec![0; split.chunks() as usize];
    let engine = Engine::new(&split, &on(Backend::Cpu)).unwrap();
    let record = |chunk: u32, subtotal| {
        subtotals[chunk as usize] += subtotal;
        Ok(())
    };
    engine.count_chunks(&split.shuffled(), &Monitor::new(), record).unwrap();
    subtotals
}

fn on(backend: Backend) -> Options {
    Options { backend, ..Options::default() }
}

fn kernels(split: &Split) -> Vec<Kernel<'_>> {
    let instructions = Backend::CONCRETE.iter().filter_map(|&backend| cpu::instructions(backend));
    instructions.map(|instructions| Kernel::new(split, instructions)).collect()
}

/// Checks each kernel against `scalar` on every pattern of `piece`, and returns their sum.
fn compare<'a>(split: &'a Split, kernels: &mut [Kernel<'a>], piece: &Piece<'a>) -> u128 {
    let compare = |&pattern| {
        let expected = Scalar::new(split).count(piece, pattern, &Monitor::new()).unwrap();
        for kernel in kernels.iter_mut() {
            assert_eq!(kernel.count(piece, pattern, &Monitor::new()).unwrap(), expected, "{pattern:?}");
        }
        expected
    };
    piece.patterns.iter().map(compare).sum()
}

#[test]
fn the_back_ends_agree_on_every_pattern_of_small_boards() {
    for size in 0..=14 {
        let split = Split::new(&Puzzle::new(size)).unwrap();
        let mut kernels = kernels(&split);
        for piece in (0..split.chunks()).flat_map(|chunk| split.pieces(chunk)) {
            compare(&split, &mut kernels, &piece);
        }
    }
}

#[test]
fn the_back_ends_agree_on_sampled_patterns_of_large_boards() {
    // The size, then how many chunks to sample, and the patterns and even sets to take from each.
    let samples =
        [(18, 8, 4, 200), (19, 8, 3, 200), (20, 6, 2, 200), (21, 6, 2, 60), (22, 6, 2, 40), (23, 6, 1, 20)];
    let thin = [(24, 6, 1, 12), (25, 4, 1, 4), (26, 4, 1, 2), (27, 3, 1, 1), (28, 3, 1, 1), (29, 2, 1, 1)];
    for (size, chunks, patterns, evens) in samples.into_iter().chain(thin) {
        assert!(sample(size, chunks, patterns, evens) > 0, "nothing was compared at {size}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_back_ends_agree_on_sampled_patterns_of_the_largest_boards() {
    for size in 30..=32 {
        assert!(sample(size, 6, 1, 2) > 0, "nothing was compared at {size}");
    }
}

fn sample(size: u32, chunks: usize, patterns: usize, evens: usize) -> u128 {
    let split = Split::new(&Puzzle::new(size)).unwrap();
    let mut kernels = kernels(&split);
    let compare = |chunk| {
        let tile = split.pieces(chunk).swap_remove(0);
        let grain = Grain { patterns, sets: [evens, kernels[0].grain(&tile).sets[1]] };
        compare(&split, &mut kernels, &tile.cut(grain).next().unwrap())
    };
    split.shuffled().into_iter().take(chunks).map(compare).sum()
}

#[test]
fn lists_that_are_too_long_are_halved_with_the_same_result() {
    for size in [13, 16] {
        let split = Split::new(&Puzzle::new(size)).unwrap();
        let mut kernels: Vec<_> =
            kernels(&split).into_iter().map(|kernel| kernel.with_max_placements(40)).collect();
        let pieces = split.shuffled().into_iter().take(3).flat_map(|chunk| split.pieces(chunk));
        assert!(pieces.map(|piece| compare(&split, &mut kernels, &piece)).sum::<u128>() > 0);
    }
}

#[test]
fn the_named_splits_keep_their_subtotals() {
    let mut actual = String::new();
    for size in [14, 15] {
        let mut blocked = Puzzle::new(size);
        blocked.block(Square::new(2, 5)).unwrap();
        for puzzle in [Puzzle::new(size), blocked] {
            let subtotals: Vec<String> = subtotals(&puzzle).iter().map(u128::to_string).collect();
            actual += &format!("{} {size}: {}\n", Split::new(&puzzle).unwrap().name(), subtotals.join(" "));
        }
    }
    let chunks = (0..=MAX_SIZE).map(|size| Split::new(&Puzzle::new(size)).unwrap().chunks().to_string());
    actual += &format!("chunks: {}\n", chunks.collect::<Vec<_>>().join(" "));
    assert_eq!(actual, include_str!("split/pinned.txt"), "a change to a split needs a new name");
}

#[test]
fn a_cancelled_count_gives_no_number() {
    let monitor = Monitor::new();
    monitor.cancel();
    for backend in [Backend::Auto, Backend::Reference, Backend::Scalar, Backend::Portable] {
        assert!(matches!(count(&Puzzle::new(32), &on(backend), &monitor), Err(Error::Stopped)), "{backend}");
    }
}

#[test]
fn a_failure_to_record_a_chunk_ends_the_run_with_that_failure() {
    let split = Split::new(&Puzzle::new(16)).unwrap();
    let engine = Engine::new(&split, &on(Backend::Cpu)).unwrap();
    let result =
        engine.count_chunks(&split.shuffled(), &Monitor::new(), |_, _| Err(Error::Fault("full".into())));
    assert_eq!(result.unwrap_err().to_string(), "full");
}

#[test]
fn a_total_that_does_not_fall_into_classes_is_refused() {
    let classes = |total| classes_from_total(&Puzzle::new(8), total, crate::Threads::ONE, &Monitor::new());
    assert_eq!(classes(92).unwrap(), 12);
    assert!(matches!(classes(93), Err(Error::Fault(_))));
}

#[test]
fn a_nearly_open_board_takes_the_split_and_a_crowded_one_the_direct_search() {
    let queens =
        [(4, 7), (11, 2), (0, 12), (15, 9), (7, 15), (13, 0)].map(|(row, column)| Square::new(row, column));
    let with_queens = |count: usize| {
        let mut puzzle = Puzzle::new(20);
        queens[..count].iter().for_each(|&queen| _ = puzzle.fix(queen).unwrap());
        method::suits_direct_search(&puzzle)
    };
    assert_eq!([0, 1, 3, 5, 6].map(with_queens), [false, false, false, true, true]);
    let with_one_square_open_in = |every: u32| {
        let mut puzzle = Puzzle::new(24);
        let blocked = (0..24 * 24u32).filter(|index| (index.wrapping_mul(0x9e37_79b9) >> 16) % every != 0);
        blocked.for_each(|index| _ = puzzle.block(Square::new(index / 24, index % 24)).unwrap());
        method::suits_direct_search(&puzzle)
    };
    assert_eq!([1, 3].map(with_one_square_open_in), [false, true]);
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (1..=11u32).prop_flat_map(|size| {
        let squares =
            |most| prop::collection::vec((0..size, 0..size).prop_map(|(r, c)| Square::new(r, c)), 0..=most);
        (squares(2), squares(size as usize), squares(1), 0..2usize).prop_map(
            move |(queens, blocked, lines, way)| {
                let mut puzzle = Puzzle::new(size);
                queens.into_iter().for_each(|square| _ = puzzle.fix(square).unwrap());
                blocked.into_iter().for_each(|square| _ = puzzle.block(square).unwrap());
                let diagonal = |square: Square| -> Diagonal { square.diagonals()[way] };
                lines.into_iter().for_each(|square| _ = puzzle.exclude(diagonal(square)).unwrap());
                puzzle
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn constrained_puzzles_agree_with_the_reference(puzzle in puzzles()) {
        let solutions = |backend| count(&puzzle, &on(backend), &Monitor::new()).unwrap().solutions;
        let expected = solutions(Backend::Reference);
        for backend in [Backend::Auto, Backend::Scalar, Backend::Portable, Backend::best_on_cpu()] {
            prop_assert_eq!(solutions(backend), expected, "{}", backend);
        }
    }
}

#[test]
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
fn arm_chooses_neon() {
    let count = count(&Puzzle::new(15), &on(Backend::Cpu), &Monitor::new()).unwrap();
    assert_eq!((Some(count.solutions), count.backend), (Known::for_size(15).solutions, Backend::Neon));
}
