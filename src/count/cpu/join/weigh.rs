//! The plain join, run backwards.
//!
//! A byte of lanes holds one group of X, and so has one weight for each group of Y. The ones in each byte are multiplied by
//! that, and added up for each position of each two walked queens. Weights are taken a byte at a time, and most have just one.

use bytemuck::{bytes_of, cast_slice, pod_read_unaligned};

use super::counters::ones;
use super::sliced::LAYERS;
use super::spared::{Record, Spared};
use super::{Lists, MAX_QUEENS, Scratch};
use crate::count::cpu::lanes::{BLOCK, Lanes, MAX_WORDS};
use crate::count::cpu::placements::Shelf;
use crate::count::cpu::planes::transpose;
use crate::count::cpu::weights::{Sums, Weights};
use crate::count::cpu::with_constant;
use crate::{Monitor, Result};

/// A record adds less than 2¹⁵ to a word, and a block of groups has at most 16 × 6! records. So no word fills if all are
/// emptied after this many.
const RECORDS_PER_EMPTYING: usize = 100_000;

/// A thread's working memory.
pub struct Scales<V> {
    /// One byte of each weight, with a row for each even set; and the same with a row for each odd set.
    digits: [Vec<u8>; 2],
    /// For each entry of [`Spared`], words that add up to its weight so far.
    words: Box<[[V; 256]; MAX_QUEENS / 2]>,
}

impl<V: Lanes> Scales<V> {
    pub fn new() -> Scales<V> {
        Scales {
            digits: Default::default(),
            words: bytemuck::zeroed_box(),
        }
    }
}

/// Adds the weights to the squares of Y. X's rows are on `shelf`.
pub fn weigh<V: Lanes>(
    weights: &Weights,
    shelf: Shelf,
    sums: &mut Sums,
    (Scratch { spared, scales, .. }, lists): (&mut Scratch<V>, &Lists<V>),
    monitor: &Monitor,
) -> Result<()> {
    let (Weights { rows, sets, .. }, Scales { digits, words }) = (weights, scales);
    let (width, mut order) = (rows.widths[1] as usize, rows.order(rows.tables[0][1]));
    for start in order.iter_mut().flat_map(|row| &mut row.starts) {
        *start = start.wrapping_sub(weights.swapped.into());
    }
    let mut loans = lists.lend(shelf, &mut order, rows.widths[1], sets.each_ref());
    let (sliced, walked) = loans.get();
    for shift in (0..64)
        .step_by(8)
        .filter(|shift| weights.bits >> shift & 255 != 0)
    {
        let stride = V::compiled(
            #[inline(always)]
            || take_digits::<V>(weights, shift, digits),
        );
        let digits = &digits[usize::from(weights.swapped)];
        let mut empty = |words: &mut [[V; 256]]| {
            for (words, rows) in words.iter_mut().zip(order.chunks(2)) {
                for second in 0..width.pow(rows.len() as u32 - 1) {
                    for (first, words) in words[width * second..][..width].iter_mut().enumerate() {
                        let all = cast_slice::<u8, u32>(bytes_of(words)).iter();
                        let sum = u128::from(all.map(|&word| u64::from(word)).sum::<u64>());
                        for (row, column) in rows.iter().zip([first, second]) {
                            sums[row.row as usize][column] += sum << shift;
                        }
                        *words = V::zeroed();
                    }
                }
            }
        };
        let mut records = 0;
        for (layers, groups) in sliced.batches() {
            // A cancelled pass leaves no words behind.
            monitor.check().inspect_err(|_| empty(&mut words[..]))?;
            let mut starts = [[0; 4 * MAX_WORDS]; LAYERS];
            for (bundle, &group) in groups.iter().enumerate() {
                starts[bundle / V::BYTES][bundle % V::BYTES] = usize::from(group) * stride;
            }
            with_constant!(USED = layers.len(), [1 2 3], {
                V::compiled(#[inline(always)] || spared.tabulate::<USED>(&order, width, layers));
                for first in (0..sets[1].len()).step_by(BLOCK) {
                    let ends = &walked.starts[first..=sets[1].len().min(first + BLOCK)];
                    with_constant!(PAIRS = order.len().div_ceil(2), [1 2 3], V::compiled(#[inline(always)] || {
                        add::<V, PAIRS, USED>(spared, (&walked.records, ends), (&digits[first..], &starts), words);
                    }));
                    records += ends[ends.len() - 1] - ends[0];
                    if records > RECORDS_PER_EMPTYING {
                        empty(&mut words[..]);
                        records = 0;
                    }
                }
            });
        }
        empty(&mut words[..]);
    }
    Ok(())
}

/// Lays out one byte of each weight with a row for each group of X, and returns the length of a row. Anything may fill it up.
#[inline(always)]
fn take_digits<V: Lanes>(
    weights: &Weights,
    shift: u32,
    [digits, turned]: &mut [Vec<u8>; 2],
) -> usize {
    let odds = weights.sets[usize::from(!weights.swapped)].len();
    let (height, width) = (
        (weights.cells.len() / odds).next_multiple_of(BLOCK),
        odds.next_multiple_of(V::BYTES),
    );
    digits.resize(height * width, 0);
    for (row, cells) in digits
        .chunks_exact_mut(width)
        .zip(weights.cells.chunks_exact(odds))
    {
        for (digit, cell) in row.iter_mut().zip(cells) {
            *digit = (cell >> shift) as u8;
        }
    }
    if !weights.swapped {
        return width;
    }
    turned.resize(digits.len(), 0);
    let mut columns = [V::zeroed(); BLOCK];
    for top in (0..height).step_by(BLOCK) {
        for left in (0..width).step_by(V::BYTES) {
            transpose(
                &mut columns,
                #[inline(always)]
                |row| pod_read_unaligned(&digits[(top + row) * width + left..][..V::BYTES]),
            );
            for (column, vector) in columns.iter().enumerate() {
                for (block, bytes) in bytes_of(vector).chunks_exact(BLOCK).enumerate() {
                    turned[(left + BLOCK * block + column) * height + top..][..BLOCK]
                        .copy_from_slice(bytes);
                }
            }
        }
    }
    height
}

/// Weighs up to a block of groups, whose `records` lie between `ends`. Each bundle's digits for them are at its start.
#[inline(always)]
fn add<V: Lanes, const PAIRS: usize, const USED: usize>(
    spared: &Spared<V>,
    (records, ends): (&[Record], &[usize]),
    (digits, starts): (&[u8], &[[usize; 4 * MAX_WORDS]; LAYERS]),
    words: &mut [[V; 256]; MAX_QUEENS / 2],
) {
    let mut by_group = [[V::zeroed(); BLOCK]; USED];
    for (by_group, starts) in by_group.iter_mut().zip(starts) {
        transpose(
            by_group,
            #[inline(always)]
            |bundle| {
                V::from_blocks(
                    #[inline(always)]
                    |block| pod_read_unaligned(&digits[starts[BLOCK * block + bundle]..][..BLOCK]),
                )
            },
        );
    }
    for (group, ends) in ends.windows(2).enumerate() {
        let (mut weights, mut any) = ([V::zeroed(); USED], V::zeroed());
        for (weights, by_group) in weights.iter_mut().zip(&by_group) {
            *weights = by_group[group % BLOCK];
            any = any.or(*weights);
        }
        if any.zeros() == V::ALL {
            continue;
        }
        for record in &records[ends[0]..ends[1]] {
            // SAFETY: the records have the scale.
            let lanes = unsafe { spared.by::<PAIRS, USED>(record) };
            // A half stays below 3 × 2 × 8 × 256 < 2¹⁴.
            let mut halves = V::zeroed();
            for (lanes, weights) in lanes.into_iter().zip(weights) {
                halves = halves.add(weights.byte_products(ones(lanes)));
            }
            let sum = halves.and(V::splat(0xffff)).add(halves.shift_right(16));
            for (words, address) in words.iter_mut().zip(&record[..PAIRS]) {
                let entry = &mut words[usize::from(address / Spared::<V>::SCALE) % 256];
                *entry = entry.add(sum);
            }
        }
    }
}
