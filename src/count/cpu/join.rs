//! The join: counts the pairs of placements that share no diagonal, by their two column sets.
//!
//! ```text
//! for x in walked:                      // a colour's queens on even columns
//!     for y in sliced:                  // the same colour's queens on odd columns
//!         if x.diagonals & y.diagonals == 0:
//!             table[y.group][x.group] += 1
//! ```
//!
//! Four departures from that make it fast.
//!
//! 1. The inner loop takes a layer of 256 `y` at once: the lanes that `x` spares are the AND of the lanes
//!    that each of its queens spares.
//! 2. Those vectors are worked out beforehand for every position of each *pair* of queens, which halves
//!    the look-ups.
//! 3. The `y` of a layer share some queens, and only the `x` that spare those are tested. Each shared queen
//!    drops about two in three.
//! 4. No branch depends on the data. Where pairs are dense, they are added up in bytes without being found
//!    one by one. Where they are sparse, the words that hold any are queued, and emptied a bit at a time.

use super::lanes::{Bits, LANES, Lanes};
use super::live::Live;
use super::sliced::{Layer, NO_DIAGONAL, PRESENT, Sliced, Step, Style};
use super::table::Table;
use super::tally::{Bytes, Hits};
use super::walked::Walked;
use crate::count::split::MAX_QUEENS;
use crate::{Monitor, Result};

/// Two lists to join.
pub struct Task<'a> {
    pub walked: &'a Walked,
    pub sliced: &'a Sliced,
    /// How many real rows the walked side's first row lies below the sliced side's: an odd number.
    pub drop: i32,
    pub monitor: &'a Monitor,
}

/// For each pair of walked rows and each two columns, the lanes of a layer that those two queens spare.
type Spared = [[Bits; 256]; MAX_QUEENS / 2];

/// A thread's working memory.
pub struct Scratch {
    live: Live,
    spared: Box<Spared>,
    bytes: Box<Bytes>,
    hits: Box<Hits>,
}

impl Scratch {
    pub fn new() -> Scratch {
        let spared = Box::new([[Bits::default(); 256]; MAX_QUEENS / 2]);
        Scratch { live: Live::default(), spared, bytes: Box::new(Bytes::new()), hits: Box::new(Hits::new()) }
    }
}

impl Task<'_> {
    /// What to add to a walked placement's rising and falling diagonals to get the sliced side's numbers.
    ///
    /// The walked columns are even and the sliced ones odd, so walked column c lies half a step left of
    /// sliced column c, and walked row r lies `drop` half steps below sliced row r.
    fn shifts(&self) -> [i32; 2] {
        [(self.drop - 1) / 2, -(self.drop + 1) / 2]
    }

    /// For each walked row and column, the slots of a layer that hold the square's two diagonals.
    fn slots(&self) -> [[[u8; 2]; 16]; MAX_QUEENS] {
        let [rising, falling] = self.shifts();
        let slot = |diagonal: i32, first: i32| match diagonal {
            0..=30 => (first + diagonal) as u8,
            _ => NO_DIAGONAL as u8,
        };
        let mut slots = [[[NO_DIAGONAL as u8; 2]; 16]; MAX_QUEENS];
        for (slots, &row) in slots.iter_mut().zip(&self.walked.rows) {
            for (column, slots) in (0..).zip(slots) {
                *slots =
                    [slot(column + row as i32 + rising, 0), slot(15 + column - row as i32 + falling, 32)];
            }
        }
        slots
    }

    /// The bit of a walked placement's [`Walked::diagonals`] at which the squares of a sliced `line` start.
    fn starts(&self, line: u32) -> [i32; 2] {
        let ([rising, falling], line) = (self.shifts(), line as i32);
        match self.sliced.style {
            Style::Sparse => [line - rising, 15 - line - falling],
            Style::Dense => [line - rising, 31 - (15 + line - falling)],
        }
    }
}

/// Adds the compatible pairs of `task` to `table`.
#[inline(always)]
pub fn join<V: Lanes>(task: &Task, scratch: &mut Scratch, table: &mut Table) -> Result<()> {
    match task.walked.pairs() {
        1 => join_records::<V, 2>(task, scratch, table),
        2 => join_records::<V, 3>(task, scratch, table),
        3 => join_records::<V, 4>(task, scratch, table),
        4 => join_records::<V, 5>(task, scratch, table),
        5 => join_records::<V, 6>(task, scratch, table),
        _ => join_records::<V, 7>(task, scratch, table),
    }?;
    table.seal();
    Ok(())
}

#[inline(always)]
fn join_records<V: Lanes, const LEN: usize>(
    task: &Task,
    scratch: &mut Scratch,
    table: &mut Table,
) -> Result<()> {
    let Task { walked, sliced, monitor, .. } = *task;
    let Scratch { live, spared, bytes, hits } = scratch;
    let (records, slots) = (walked.records::<LEN>(), task.slots());
    let mut byte_groups: &[u16] = &[];
    live.reset(walked.len());
    for step in &sliced.steps {
        match *step {
            Step::Survey { depth, line } => live.survey(depth, &walked.diagonals, task.starts(line)),
            Step::Keep { depth, squares } => live.keep::<V>(depth, squares),
            Step::Groups(ref groups) => {
                bytes.empty(byte_groups, table)?;
                byte_groups = &sliced.groups[groups.clone()];
            }
            Step::Test { depth, .. } if live.at(depth).is_empty() => {}
            Step::Test { depth, ref layers } => {
                for layer in layers.clone() {
                    monitor.check()?;
                    tabulate::<V>(walked, &slots, &sliced.layers[layer], spared);
                    let test = |index: u32| {
                        // SAFETY: live placements are indices below `walked.len()`, the number of records.
                        spared_by::<V, LEN>(unsafe { records.get_unchecked(index as usize) }, spared)
                    };
                    match sliced.style {
                        Style::Dense => bytes.add(live.at(depth), test, byte_groups, table)?,
                        Style::Sparse => hits.add(
                            live.at(depth),
                            test,
                            &sliced.groups.as_chunks::<LANES>().0[layer],
                            table,
                        )?,
                    }
                }
            }
        }
    }
    bytes.empty(byte_groups, table)
}

/// Fills `spared` for one layer.
#[inline(always)]
fn tabulate<V: Lanes>(
    walked: &Walked,
    slots: &[[[u8; 2]; 16]; MAX_QUEENS],
    layer: &Layer,
    spared: &mut Spared,
) {
    let width = walked.width.max(1) as usize;
    let by_queen = |[rising, falling]: [u8; 2]| {
        let (rising, falling) = (&layer[usize::from(rising) % 64].0, &layer[usize::from(falling) % 64].0);
        V::load(&Bits(std::array::from_fn(|word| layer[PRESENT].0[word] & !(rising[word] | falling[word]))))
    };
    for (pair, spared) in spared.iter_mut().enumerate().take(walked.pairs()) {
        let mut firsts = [V::load(&Bits::default()); 16];
        for column in 0..width {
            firsts[column] = by_queen(slots[2 * pair][column]);
        }
        let seconds = if 2 * pair + 1 < walked.rows.len() { width } else { 1 };
        for (spared, &second) in spared.chunks_exact_mut(width).zip(&slots[2 * pair + 1][..seconds]) {
            let second = by_queen(second);
            for (spared, first) in spared.iter_mut().zip(&firsts) {
                first.and(second).store(spared);
            }
        }
    }
}

/// A walked placement's group, times four as in its record, and the lanes that it spares.
#[inline(always)]
fn spared_by<V: Lanes, const LEN: usize>(record: &[u16; LEN], spared: &Spared) -> (usize, V) {
    let by_pair = |pair: usize| {
        // SAFETY: an address in a record is four times an index below 256, and a vector is four words.
        V::load(unsafe { &*spared[pair].as_ptr().cast::<u64>().add(record[pair + 1].into()).cast::<Bits>() })
    };
    let mut lanes = by_pair(0);
    for pair in 1..LEN - 1 {
        lanes = lanes.and(by_pair(pair));
    }
    (record[0].into(), lanes)
}
