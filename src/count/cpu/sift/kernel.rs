//! One join: a walk of Y against a batch of X's groups.

use super::counters::{self, Area, Counters, SLICES};
use super::sieve::{Level, Sieve};
use super::slice::{Layer, slice};
use super::tiers::{TIERS, Tiers};
use super::walk::{Stem, TAIL, Walk, numbers};
use crate::count::cpu::lanes::{BLOCK, Lanes};
use crate::count::cpu::placements::Shelf;
use crate::count::cpu::rows::Opening;
use crate::count::cpu::with_constant;
use crate::count::split::even_parts;
use crate::count::split::sets::{Set, all};
use crate::{Monitor, Result};

/// A thread's working memory.
pub struct Scratch<V> {
    sieve: Sieve,
    tester: Tester<V>,
}

struct Tester<V> {
    tiers: Tiers<V>,
    layers: Box<[Layer<V>; SLICES]>,
    counters: Box<[Counters<V>; TIERS]>,
    bytes: [[V; BLOCK]; 2],
}

impl<V: Lanes> Scratch<V> {
    pub fn new() -> Scratch<V> {
        let tester = Tester {
            tiers: Tiers::new(),
            layers: bytemuck::zeroed_box(),
            counters: bytemuck::zeroed_box(),
            bytes: bytemuck::Zeroable::zeroed(),
        };
        Scratch {
            sieve: Sieve::default(),
            tester,
        }
    }

    /// Takes the groups on `sets` as the batch.
    pub fn load(&mut self, shelf: &mut Shelf, sets: &[Set]) {
        V::compiled(
            #[inline(always)]
            || self.sieve.load::<V>(shelf, sets),
        );
    }

    /// Adds the pairs that fit to `area`. The walk is of the rows `order`, which have `width` columns.
    pub fn join<'a>(
        &mut self,
        walk: &'a Walk,
        order: &[Opening],
        width: u32,
        area: &mut Area<'a>,
        monitor: &Monitor,
    ) -> Result<()> {
        let (head, tail) = order
            .split_last_chunk::<TAIL>()
            .expect("Y has a tail's queens");
        let mut last: &[u8] = &[];
        for prefix in &walk.prefixes {
            monitor.check()?;
            let columns = &prefix.columns[..head.len()];
            let same = columns
                .iter()
                .zip(last)
                .take_while(|(ours, theirs)| ours == theirs)
                .count();
            for depth in same..head.len() {
                V::compiled(
                    #[inline(always)]
                    || self.sieve.sift::<V>(depth, &head[depth], columns[depth]),
                );
            }
            last = columns;

            let (taken, mut tail) = (columns.iter().map(|column| 1 << column).sum::<u32>(), *tail);
            for row in &mut tail {
                let attacks = head.iter().zip(columns).map(|(hers, column)| {
                    let (queen, distance) = (1u32 << column, hers.row.abs_diff(row.row));
                    queen << distance | queen >> distance
                });
                row.allowed &=
                    attacks.fold(all(width) ^ taken, |open, attack| open & !attack) as Set;
            }
            let live = V::compiled(
                #[inline(always)]
                || self.sieve.live::<V>(head.len(), tail),
            );
            if live.placements.len > 0 {
                area.sets = &walk.sets[prefix.sets.clone()];
                self.tester.test(
                    &walk.stems[prefix.stems.clone()],
                    live,
                    &numbers(taken),
                    area,
                );
            }
        }
        Ok(())
    }
}

impl<V: Lanes> Tester<V> {
    /// Counts the pairs of one prefix.
    fn test(&mut self, stems: &[Stem], live: &Level, numbers: &[u8; 16], area: &mut Area) {
        let Tester {
            tiers,
            layers,
            counters,
            bytes,
        } = self;
        let count = (live.starts.len() - 1).div_ceil(V::BYTES);
        with_constant!(COUNT = count, [1 2 3 4], V::compiled(#[inline(always)] || tiers.deal::<COUNT>(&live.starts)));
        for (tier, counters) in tiers.tiers[..count].iter().zip(&mut **counters) {
            for part in even_parts(tier.slices, SLICES) {
                let (first, end) = (part.start * V::DEPTH, part.end * V::DEPTH);
                for (layer, first) in layers.iter_mut().zip((first..end).step_by(8)) {
                    let depth = if V::DEPTH < 8 && end - first < 8 {
                        4
                    } else {
                        8
                    };
                    // SAFETY: the tiers have just been dealt from these placements.
                    with_constant!(DEPTH = depth, [4 8], V::compiled(#[inline(always)] || unsafe {
                        slice::<V, DEPTH>(&live.placements, &tier.runs, first, numbers, layer, bytes);
                    }));
                }
                with_constant!(USED = part.len(), [1 2 3 4 5 6 7 8], V::compiled(#[inline(always)] || {
                    counters::count::<V, USED>(stems, layers, counters, tier, area);
                }));
            }
        }
        with_constant!(COUNT = count, [1 2 3 4], V::compiled(#[inline(always)] || {
            area.collect::<V, COUNT>(counters, &tiers.picks);
        }));
    }
}
