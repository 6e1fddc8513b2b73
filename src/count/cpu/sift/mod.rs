//! The sifted join: counts the pairs of placements that share no diagonal, without visiting each.
//!
//! ```text
//! for y in walk:                        // the colour's queens on odd columns
//!     for x in placements:              // its queens on even columns
//!         if x.diagonals & y.diagonals == 0:
//!             table[y's columns][x's columns] += 1
//! ```
//!
//! Under one pair in a thousand fits. Four departures from that make it fast.
//!
//! 1. The `y` are a tree, the [`walk`]. Each queen of a **prefix**, which is all of them but the last four, rules out
//!    about two thirds of the `x`. A [`sieve`] drops those once for all that lies below, along with any that leave no
//!    room in one of the last four rows.
//! 2. The inner loop takes a whole vector of the live `x` at once, one to a bit: those that fit are the AND of the
//!    lanes that leave each of the last four queens' squares open. See [`mod@slice`].
//! 3. A byte of lanes holds one group of `x`, so [`counters`] add the pairs up in place.
//! 4. For each prefix the groups are dealt into [`tiers`] by size, so that few lanes are empty.
//!
//! On an odd board, [`slides`] leave out a quarter of the cells.

mod counters;
mod kernel;
mod sieve;
mod slice;
mod slides;
mod tiers;
mod walk;

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use counters::Area;
pub use kernel::Scratch;
use slides::{Slides, has_room};
use tiers::TIERS;
use walk::Walk;

use super::fold::Folded;
use super::lanes::Lanes;
use super::placements::Shelf;
use super::placements::per_group;
use super::queens::Key;
use super::rows::Rows;
use super::store::Store;
use super::table::Table;
use super::watch::Watch;
use crate::Result;
use crate::count::split::even_parts;
use crate::count::split::sets::{Set, all, members};

/// The queens that Y may have. X has as many, or one more.
pub const QUEENS: RangeInclusive<usize> = walk::TAIL..=9;
/// Y is walked in parts of about this many placements at most, which take 16 MB.
const WALK_LEN: f64 = 8_000_000.0;

/// With each key, whether the walk is for barred sets.
pub type Walks = Store<(Key, bool), Walk>;

/// A sheet's columns, for filling its tables by sifted joins. The kept even sets of a strip go in batches, and for each
/// batch a table has a row of cells for each kept odd set.
pub struct Sift {
    folded: Folded,
    batches: Vec<Batch>,
}

struct Batch {
    evens: Vec<Set>,
    /// Whether they are all barred.
    is_barred: bool,
    /// As in [`Area`].
    origin: usize,
    stride: usize,
}

impl Sift {
    pub fn new(rows: &Rows, columns: [&[Set]; 2]) -> Sift {
        Sift {
            folded: Folded::new(rows, columns),
            batches: Vec::new(),
        }
    }

    /// As [`super::join::Join::place`].
    pub fn place<V: Lanes>(
        &mut self,
        rows: &Rows,
        sets: [&[Set]; 2],
        places: &mut Vec<u32>,
    ) -> usize {
        self.folded.advance(sets[0]);
        let Folded { evens, odds, .. } = &self.folded;
        let slides = Slides::new(rows, evens, odds);
        let evens = slides.as_ref().map_or(&evens[..], |slides| &slides.evens);
        let is_barred = |&index: &usize| {
            slides
                .as_ref()
                .is_some_and(|slides| slides.is_barred(index))
        };
        // Sets that lie about as far from the middle have about as many live placements, and so fill layers best.
        let mut order: Vec<usize> = (0..evens.len()).collect();
        order.sort_by_cached_key(|index| {
            let distances =
                members(evens[*index].into()).map(|column| (2 * column).abs_diff(rows.widths[1]));
            (is_barred(index), Reverse(distances.sum::<u32>()))
        });
        let (mut len, mut cells) = (0, vec![[0; 2]; evens.len()]);
        let batch = |range: Range<usize>| {
            let indices = &order[range];
            let (origin, stride) = (len, indices.len().next_multiple_of(V::HALVES));
            (origin..)
                .zip(indices)
                .for_each(|(cell, &index)| cells[index] = [cell, stride]);
            len += stride * odds.len();
            let evens = indices.iter().map(|&index| evens[index]).collect();
            Batch {
                evens,
                is_barred: indices.iter().all(is_barred),
                origin,
                stride,
            }
        };
        self.batches = divide(
            order.len(),
            order.partition_point(|index| !is_barred(index)),
            V::BYTES,
        )
        .map(batch)
        .collect();
        self.folded.place(sets, places, |even, odd| {
            let [even, odd] = slides
                .as_ref()
                .map_or([even, odd], |slides| slides.image(even, odd));
            cells[even][0] + odd * cells[even][1]
        });
        len
    }

    /// As [`super::join::Join::fill`].
    pub fn fill<V: Lanes>(
        &self,
        rows: &Rows,
        (mut shelf, y): (Shelf, Set),
        table: &mut Table,
        (scratch, walks): (&mut Scratch<V>, &Walks),
        watch: &Watch,
    ) -> Result<()> {
        let (order, width) = (rows.order(y), rows.widths[1]);
        // A part has some of the first queen's columns.
        let parts = per_group(y.count_ones(), width) * self.folded.odds.len() as f64 / WALK_LEN;
        let parts: Vec<_> =
            even_parts(width as usize, (f64::from(width) / parts) as usize).collect();
        let mut steps = parts.len() * self.batches.len();
        for columns in parts {
            let mut order = order.clone();
            order[0].allowed &= (all(columns.end as u32) - all(columns.start as u32)) as Set;
            for batches in self.batches.chunk_by(|a, b| a.is_barred == b.is_barred) {
                let key = (
                    Key::new(&order, width, &self.folded.odds),
                    batches[0].is_barred,
                );
                let loan = walks.lend(&key);
                let walk = loan.get(|| Walk::new(&key.0, |set| !(key.1 && has_room(set))));
                for Batch {
                    evens,
                    origin,
                    stride,
                    ..
                } in batches
                {
                    scratch.load(&mut shelf, evens);
                    let mut area = Area {
                        table,
                        origin: *origin,
                        stride: *stride,
                        sets: &[],
                    };
                    scratch.join(walk, &order, width, &mut area, watch.monitor)?;
                    watch.end_first_of(steps);
                    steps -= 1;
                }
            }
        }
        Ok(())
    }
}

/// Divides `len` sets, which are barred from number `free` on, into the fewest batches of vectors of `bytes`. As many of
/// the barred as that allows get batches of their own.
fn divide(len: usize, free: usize, bytes: usize) -> impl Iterator<Item = Range<usize>> {
    let (vectors, batches) = (len.div_ceil(bytes), |vectors: usize| {
        vectors.div_ceil(TIERS)
    });
    let mut barred = vectors - free.div_ceil(bytes);
    if batches(barred) + batches(vectors - barred) > batches(vectors) {
        barred -= barred % TIERS;
    }
    [(0, vectors - barred), (vectors - barred, barred)]
        .into_iter()
        .flat_map(move |(first, vectors)| {
            even_parts(vectors, TIERS)
                .map(move |part| (first + part.start) * bytes..len.min((first + part.end) * bytes))
        })
}
