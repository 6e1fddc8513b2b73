//! The side of a join that is tested a vector at a time.

use crate::count::cpu::lanes::Lanes;
use crate::count::cpu::placements::{Placements, Shelf};
use crate::count::cpu::planes::Runs;
use crate::count::split::sets::Set;

/// The placements in a byte of lanes.
pub const BUNDLE: usize = 8;

/// The most layers that are tested at once. They share the work of reading a walked placement.
pub const LAYERS: usize = 3;

/// For each rising diagonal and each falling one, the lanes that have a placement and do not use it.
pub type Layer<V> = [[V; 32]; 2];

/// X's placements, in bundles as they come.
pub struct Sliced<V> {
    pub layers: Vec<Layer<V>>,
    /// The group of each bundle.
    pub groups: Vec<u16>,
}

impl<V: Lanes> Sliced<V> {
    /// The groups on `sets`, and their size in bytes.
    #[inline(always)]
    pub fn new(shelf: &mut Shelf, sets: &[Set]) -> (Sliced<V>, usize) {
        let (mut placements, mut starts) = (Placements::default(), Vec::new());
        shelf.copy::<V>(
            sets.iter().map(|&set| (set, 0)),
            &mut placements,
            &mut starts,
        );
        let (mut all_runs, mut groups) = (Vec::new(), Vec::new());
        for (group, ends) in (0..).zip(starts.windows(2)) {
            for start in (ends[0]..ends[1]).step_by(BUNDLE) {
                all_runs.resize(groups.len() / V::BYTES + 1, Runs::EMPTY);
                let (runs, byte) = (
                    &mut all_runs[groups.len() / V::BYTES],
                    groups.len() % V::BYTES,
                );
                (runs.starts[byte], runs.lens[byte]) = (start, ends[1] - start);
                groups.push(group);
            }
        }
        let mut layers = vec![[[V::zeroed(); 32]; 2]; all_runs.len()];
        let mut bytes = bytemuck::Zeroable::zeroed();
        for (layer, runs) in layers.iter_mut().zip(&all_runs) {
            let filled: V = runs.filled(0, BUNDLE);
            for (diagonals, plane) in layer.iter_mut().zip(&placements.planes) {
                // SAFETY: each run starts at a placement, and the words reach a bundle past the last.
                unsafe {
                    runs.turn(
                        &plane[..placements.len + BUNDLE],
                        BUNDLE,
                        &mut bytes,
                        #[inline(always)]
                        |diagonal, lanes| diagonals[diagonal] = filled.and_not(lanes),
                    );
                }
            }
        }
        let bytes = size_of_val(&layers[..]) + size_of_val(&groups[..]) + size_of_val(sets);
        (Sliced { layers, groups }, bytes)
    }

    /// The layers that are tested at once, with their bundles' groups.
    pub fn batches(&self) -> impl Iterator<Item = (&[Layer<V>], &[u16])> {
        (self.layers.chunks(LAYERS)).zip(self.groups.chunks(LAYERS * V::BYTES))
    }
}
