//! The search, for a colour so crowded that a join would find almost no pairs.
//!
//! ```text
//! for x in roots:                       // the colour's queens on even columns
//!     fill its rows on odd columns by backtracking, avoiding x
//!     for each way:
//!         table[x's columns][its columns] += 1
//! ```
//!
//! Three departures from that make it fast.
//!
//! 1. A node holds the open squares of every row still to fill, and is dropped as soon as one has none.
//!    The row to fill next also loses the squares that would close another row's last.
//! 2. Nodes wait in a **pile** for each number of rows left, and are expanded a vector at a time with no branch.
//!    Each places one queen. Its child goes on the next pile, and it goes back on its own if it has more to
//!    try. The deepest full pile goes first, so piles stay in the first-level cache.
//! 3. Even sets of one shape share a search: see [`windows`].

mod kernel;
mod pile;
mod roots;
mod weigh;
mod windows;

use std::ops::Range;

use kernel::Searcher;
use roots::Roots;
pub use weigh::{Rooted, weigh};
use windows::{Slot, Window};

use super::lanes::Lanes;
use super::placements::Shelf;
use super::placements::per_group;
use super::rows::Rows;
use super::table::{DIGIT_BITS, Table};
use super::watch::Watch;
use crate::Result;
use crate::count::split::even_parts;
use crate::count::split::sets::{Set, reversed};

/// Leaves that no term wants go to this many cells at the start of a slot, so that few wait for each other.
const BINS: u16 = 8;
/// A leaf has its columns, a bit just above the slot's last column, and from this bit on an eighth of the
/// distance from its batch's first cell to its slot's.
const PLACE_SHIFT: u32 = Set::BITS + 1;
/// A batch has about this many roots at most, unless one slot has more.
const BATCH_ROOTS: f64 = 20_000.0;

/// A slot, and its cells in a table.
type Placed = (Slot, Range<usize>);

/// A thread's working memory.
pub struct Scratch {
    searcher: Searcher,
    roots: Roots,
}

impl Scratch {
    pub fn new() -> Scratch {
        Scratch {
            searcher: Searcher::new(),
            roots: Roots::default(),
        }
    }
}

/// A sheet's columns, for filling its tables by searches.
pub struct Search {
    /// The strip's slots, in batches that are searched together.
    batches: Vec<Box<[Placed]>>,
    /// For the low bits of a leaf, its cell in the slot. All slots of one width share these, to stay in the cache.
    cells: Box<[u16; 1 << PLACE_SHIFT]>,
    /// For each width, the cells of a slot; 0 until one is needed.
    lens: [usize; PLACE_SHIFT as usize],
}

impl Search {
    pub fn new() -> Search {
        let cells = vec![0; 1 << PLACE_SHIFT]
            .try_into()
            .expect("the length is right");
        Search {
            batches: Vec::new(),
            cells,
            lens: Default::default(),
        }
    }

    /// As [`super::join::Join::place`].
    pub fn place(
        &mut self,
        rows: &Rows,
        [evens, odds]: [&[Set]; 2],
        places: &mut Vec<u32>,
    ) -> usize {
        let ((slots, windows), span, mut len) = (
            windows::gather(evens, rows.widths[1], rows.are_open()),
            rows.widths[1],
            0,
        );
        let reversals: Vec<Set> = odds
            .iter()
            .map(|&odd| {
                if rows.are_open() {
                    reversed(odd.into(), span) as Set
                } else {
                    odd
                }
            })
            .collect();
        let mut placed = Vec::new();
        for slot in slots {
            let (width, cells) = (
                slot.width as usize,
                &mut self.cells[1 << slot.width..2 << slot.width],
            );
            if self.lens[width] == 0 {
                (0..=u16::MAX)
                    .zip(&mut *cells)
                    .for_each(|(columns, cell)| *cell = columns % BINS);
                let mut next = BINS;
                for start in 0..=slot.width - span {
                    for &odd in odds.iter().chain(&reversals) {
                        let cell = &mut cells[usize::from(odd << start)];
                        (*cell, next) = if *cell < BINS {
                            (next, next + 1)
                        } else {
                            (*cell, next)
                        };
                    }
                }
                self.lens[width] = usize::from(next).next_multiple_of(8);
            }
            placed.push((slot, len..len + self.lens[width]));
            len += self.lens[width];
        }
        for Window {
            slot,
            reflected,
            start,
        } in windows
        {
            let (slot, cells) = &placed[slot];
            let cell = |&odd: &Set| {
                cells.start as u32
                    + u32::from(self.cells[1 << slot.width | usize::from(odd << start)])
            };
            places.extend(if reflected { &reversals } else { odds }.iter().map(cell));
        }
        // A leaf's place must fit its bits.
        let most = (8 << (32 - PLACE_SHIFT)) / self.lens.iter().fold(1, |most, &len| len.max(most));
        let most =
            most.min((BATCH_ROOTS / per_group(evens[0].count_ones(), rows.widths[0])) as usize);
        self.batches = even_parts(placed.len(), most)
            .map(|batch| placed[batch].into())
            .collect();
        len
    }

    /// As [`super::join::Join::fill`].
    pub fn fill<V: Lanes>(
        &self,
        rows: &Rows,
        (mut shelf, y): (Shelf, Set),
        table: &mut Table,
        Scratch { searcher, roots }: &mut Scratch,
        watch: &Watch,
    ) -> Result<()> {
        let order = rows.order(y);
        for (index, slots) in self.batches.iter().enumerate() {
            watch.monitor.check()?;
            let tags = slots.iter().map(|(slot, cells)| {
                (
                    slot,
                    ((cells.start - slots[0].1.start) as u32 / 8) << PLACE_SHIFT | 1 << slot.width,
                )
            });
            V::compiled(
                #[inline(always)]
                || roots.load::<V>(&mut shelf, tags),
            );
            let mut tally = Tally {
                places: &self.cells,
                slots,
                table,
                room: ROOM,
            };
            searcher.search::<V>(
                roots,
                &order,
                rows.widths[1],
                &mut |leaves| tally.count(leaves),
                watch.monitor,
            )?;
            tally.settle();
            watch.end_first_of(self.batches.len() - index);
        }
        Ok(())
    }
}

/// A digit can be raised this many times before its carry must be settled.
const ROOM: usize = 1 << DIGIT_BITS;

/// Counts the leaves of one batch of slots.
struct Tally<'a> {
    /// [`Search::cells`].
    places: &'a [u16; 1 << PLACE_SHIFT],
    slots: &'a [Placed],
    table: &'a mut Table,
    room: usize,
}

impl Tally<'_> {
    fn count(&mut self, leaves: &[u32]) {
        if leaves.len() > self.room {
            self.settle();
        }
        self.room -= leaves.len();
        let (places, cells) = (
            self.places,
            &mut self.table.cells_mut()[self.slots[0].1.start..],
        );
        let mut count = |leaf: u32| {
            let cell = (leaf >> PLACE_SHIFT) as usize * 8
                + usize::from(places[leaf as usize % (1 << PLACE_SHIFT)]);
            cells[cell] += 1;
        };
        let (fours, rest) = leaves.as_chunks::<4>();
        fours
            .iter()
            .for_each(|four| four.iter().for_each(|&leaf| count(leaf)));
        rest.iter().for_each(|&leaf| count(leaf));
    }

    /// Empties the bins, and makes digits of the other cells again.
    fn settle(&mut self) {
        for (_, cells) in self.slots {
            self.table.cells_mut()[cells.start..][..BINS.into()].fill(0);
            self.table.settle(cells.clone());
        }
        self.room = ROOM;
    }
}
