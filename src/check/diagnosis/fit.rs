//! Whether the model, with a fault or none, reproduces a program's output.

use std::collections::BTreeSet;

use super::counts;
use super::fault::Fault;
use super::grid::Grid;
use super::sample::{Sample, hash};
use super::search::{self, Budget};
use crate::Symmetry;

impl Sample {
    /// Whether the program with `fault` gives this count, having counted `carried` before.
    pub fn fits_count(&self, fault: Option<Fault>, carried: i128, budget: &mut Budget) -> bool {
        let own = self.count.map(|count| count.saturating_sub(carried));
        own.is_none_or(|own| counts::count(fault, self, own, budget) == Some(own))
    }

    /// Whether the program with `fault` prints these boards once `view` has turned them; and if so, whether in order.
    pub fn fits_boards(
        &self,
        fault: Option<Fault>,
        view: Symmetry,
        budget: &mut Budget,
    ) -> Option<bool> {
        let (Some(list), Some(open)) = (&self.list, self.open) else {
            return Some(true);
        };
        let (size, length) = (self.size, list.boards.len());
        if fault == Some(Fault::SameBoard) {
            let mut has_its_length =
                || counts::count(None, self, length as i128, budget) == Some(length as i128);
            return (list.different.len() <= 1 && (!list.is_whole || has_its_length()))
                .then_some(true);
        }
        if fault == Some(Fault::Classes) {
            // Programs differ in which board of a class they keep.
            let class = |grid: &Grid| {
                Symmetry::ALL
                    .map(|it| grid.transformed(it, size).board(size))
                    .into_iter()
                    .min()
            };
            let fits = !list.has_invalid
                && counts::count(fault, self, 0, budget) == Some(length as i128)
                && list.boards.iter().map(class).collect::<BTreeSet<_>>().len() == length;
            return fits.then_some(true);
        }
        let (mut printed, mut in_order, mut checksum) = (0, true, 0u64);
        let ended = search::run(
            fault,
            size,
            open.transformed(view, size),
            budget,
            &mut |board, copies| {
                let board = board.transformed(view, size);
                (0..copies).all(|_| {
                    let Some(&expected) = list.boards.get(printed) else {
                        return false;
                    };
                    in_order &= board == expected;
                    let belongs = in_order || list.is_whole && list.different.contains(&board);
                    (printed, checksum) = (
                        printed + usize::from(belongs),
                        checksum.wrapping_add(hash(board)),
                    );
                    belongs && (list.is_whole || printed < length)
                })
            },
        );
        (printed == length && checksum == list.checksum && (ended.is_some() || !list.is_whole))
            .then_some(in_order)
    }
}
