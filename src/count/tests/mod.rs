//! The counter's tests, and what they share.

mod choice;
mod engine;
mod kernels;
#[cfg(feature = "toolkit")]
mod ranking;
mod squares;
mod totals;

use std::cell::Cell;
use std::sync::Arc;

use super::counter::{Build, Counter, Method};
use super::engine::Engine;
use super::queue::Done;
use super::split::{Piece, Split};
use super::*;
use crate::{Monitor, Puzzle, Square};

/// Every chunk's subtotal, in order.
pub(super) fn subtotals(puzzle: &Puzzle) -> Vec<u128> {
    let split = Arc::new(Split::new(puzzle).unwrap());
    let mut subtotals = vec![0; split.chunks() as usize];
    let engine = Engine::new(split.clone(), &on(Backend::Cpu)).unwrap();
    let record = |done: Done| {
        subtotals[done.id as usize] += done.subtotal;
        Ok(())
    };
    engine
        .count_chunks(&split.shuffled(), &Monitor::new(), record)
        .unwrap();
    subtotals
}

fn on(backend: Backend) -> Options {
    Options {
        backend,
        ..Options::default()
    }
}

/// Each vector back end that runs here. On x86-64, a portable twin stands in for a missing `avx512`.
fn builds() -> Vec<Build> {
    let wants_twin = cfg!(target_arch = "x86_64") && cpu::avx512().is_none();
    let vectors = Backend::CONCRETE
        .iter()
        .filter(|&&backend| backend != Backend::Scalar);
    vectors
        .filter_map(|backend| backend.on_threads().ok())
        .chain(wants_twin.then_some(cpu::tests::WIDE))
        .collect()
}

fn kernels(split: &Split) -> Vec<Box<dyn Counter + '_>> {
    builds().into_iter().map(|build| build(split)).collect()
}

/// Those, and each again for each method, which it insists on.
fn kernels_by_each_method(split: &Split) -> Vec<Box<dyn Counter + '_>> {
    let insisting = |method| {
        kernels(split)
            .into_iter()
            .map(move |mut kernel| (kernel.insist(method), kernel).1)
    };
    kernels(split)
        .into_iter()
        .chain(Method::ALL.into_iter().flat_map(insisting))
        .collect()
}

/// The subtotal of `piece`, whose cost `counter` must report in full.
pub(super) fn subtotal(counter: &mut dyn Counter, piece: &Piece) -> u128 {
    let done = Cell::new(0);
    let subtotal = counter
        .count(piece, &Monitor::new(), &|cost| done.set(done.get() + cost))
        .unwrap();
    assert_eq!(done.get(), piece.cost());
    subtotal
}

/// Checks each kernel against `scalar` on `piece`, and returns its subtotal.
pub(super) fn compare(split: &Split, kernels: &mut [Box<dyn Counter + '_>], piece: &Piece) -> u128 {
    let expected = subtotal(&mut *scalar::build(split), piece);
    for kernel in kernels {
        assert_eq!(subtotal(&mut **kernel, piece), expected, "{piece:?}");
    }
    expected
}

/// A board with about one square in so many blocked.
fn pitted(size: u32, one_in: u32) -> Puzzle {
    let mut puzzle = Puzzle::new(size);
    for index in
        (0..size * size).filter(|index| (index.wrapping_mul(0x9e37_79b9) >> 16) % one_in == 1)
    {
        puzzle
            .block(Square::new(index / size, index % size))
            .unwrap();
    }
    puzzle
}
