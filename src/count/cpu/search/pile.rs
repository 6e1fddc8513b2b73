//! Piles of search nodes, and the vector loops that fill and expand them.
//!
//! A node is a 32-bit word in each of a few **planes**. Rows are numbered backwards, so 0 is filled last:
//!
//! ```text
//!                 high half     low half
//!    plane 0      x.group       columns used
//!    plane 1      row 0         row 1
//!    plane 2      row 2         row 3
//!    plane 3      (empty)       row 4       ← the row being filled is always the top plane's low half
//! ```
#![expect(clippy::needless_range_loop, reason = "plain ranges over the planes are what the compiler unrolls")]

use super::roots::Eight;
use crate::count::cpu::lanes::Lanes;
use crate::count::split::MAX_QUEENS;

const MAX_PLANES: usize = 1 + MAX_QUEENS / 2;
/// A pile is expanded when it has this many nodes, and by this many, so none ever holds twice as many.
pub const BATCH: usize = 256;
/// Room for that, and for a whole vector to be stored at the end.
const CAPACITY: usize = 2 * BATCH + 16;

/// Nodes with the same number of rows left.
#[repr(align(64))]
pub struct Pile {
    planes: [[u32; CAPACITY]; MAX_PLANES],
    len: usize,
    /// For each plane, what a queen in the row being filled attacks there: see [`Lanes::attacks`].
    factors: [[u32; 2]; MAX_PLANES],
}

impl Pile {
    pub const EMPTY: Pile =
        Pile { planes: [[0; CAPACITY]; MAX_PLANES], len: 0, factors: [[0; 2]; MAX_PLANES] };

    pub fn len(&self) -> usize {
        self.len
    }

    /// Empties the pile with no rows left, whose nodes are just their first plane.
    pub fn take_leaves(&mut self) -> &[u32] {
        &self.planes[0][..std::mem::take(&mut self.len)]
    }
}

/// How to find one row's open squares from a root.
#[derive(Clone, Copy)]
pub struct Opening<V> {
    pub allowed: V,
    /// What brings a root's rising and falling diagonals over the row: see [`Lanes::shift_by`].
    pub shifts: [[V; 2]; 2],
}

/// Empties the piles and sets them up for `rows`, the last to be filled first.
pub fn prepare(rows: &[u32], piles: &mut [Pile; MAX_QUEENS + 1]) {
    piles[0].len = 0;
    for (current, &row) in rows.iter().enumerate() {
        let pile = &mut piles[current + 1];
        (pile.len, pile.factors) = (0, [[0; 2]; MAX_PLANES]);
        for (index, &other) in rows[..current].iter().enumerate() {
            let (half, distance) = (if index.is_multiple_of(2) { 16 } else { 0 }, row.abs_diff(other));
            let [first, second] = &mut pile.factors[1 + index / 2];
            *first |= (1 | 1 << distance) << half;
            *second |= 1 << (16 - distance) << half;
        }
    }
}

/// Makes nodes of the first `count` roots, and piles up those with an open square in every row.
#[inline(always)]
pub fn plant<V: Lanes, const ROWS: usize>(
    roots: &[Eight],
    count: usize,
    openings: &[Opening<V>; MAX_QUEENS],
    pile: &mut Pile,
) {
    assert!(pile.len + count + 8 <= CAPACITY, "the pile has room");
    let mut born = pile.len;
    for (index, eight) in roots[..count.div_ceil(8)].iter().enumerate() {
        let (rising, falling) = (V::from_array(&eight.rising), V::from_array(&eight.falling));
        let (mut planes, mut fewest) = ([V::splat(0); MAX_PLANES], V::splat(u32::MAX));
        planes[0] = V::from_array(&eight.tags);
        for (row, Opening { allowed, shifts }) in openings[..ROWS].iter().enumerate() {
            let open = allowed.and_not(rising.shift_by(shifts[0]).or(falling.shift_by(shifts[1])));
            planes[1 + row / 2] = planes[1 + row / 2].shift_left(16).or(open);
            fewest = fewest.min_halves(open);
        }
        let alive = fewest.nonzero() & 0xff >> (8 * index + 8).saturating_sub(count);
        for plane in 0..ROWS.div_ceil(2) + 1 {
            // SAFETY: there is room for all `count` roots and a vector.
            planes[plane].pack(alive, unsafe { window(&mut pile.planes[plane], born) });
        }
        born += alive.count_ones() as usize;
    }
    pile.len = born;
}

/// Places one queen in each of the top [`BATCH`] nodes of `pile`, or in all if there are fewer.
#[inline(always)]
pub fn expand<V: Lanes, const ROWS: usize>(pile: &mut Pile, next: &mut Pile) {
    let top = ROWS.div_ceil(2);
    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    assert!(end + 8 <= CAPACITY && next.len + BATCH + 8 <= CAPACITY, "the piles have room");
    // A last vector is filled up with nodes that have no open square. They have no children, except that in
    // the last row they give leaves with no columns, which the table does not want.
    for plane in 0..top + 1 {
        pile.planes[plane][end..end + 8].fill(0);
    }
    let mut factors = [[V::splat(0); 2]; MAX_PLANES];
    for plane in 1..ROWS / 2 + 1 {
        factors[plane] = [V::splat(pile.factors[plane][0]), V::splat(pile.factors[plane][1])];
    }
    let (mut kept, mut born) = (start, next.len);
    let mut at = start;
    while at < end {
        let mut planes = [V::splat(0); MAX_PLANES];
        for plane in 0..top + 1 {
            // SAFETY: `at` is below `end`, after which there is room for a vector.
            planes[plane] = V::from_array(unsafe { window(&mut pile.planes[plane], at) });
        }
        let queen = planes[top].lowest_bit();

        let mut rest = planes;
        rest[top] = planes[top].and_not(queen);
        let has_more = if ROWS % 2 == 1 { rest[top] } else { rest[top].shift_left(16) }.nonzero();
        for plane in 0..top + 1 {
            // SAFETY: no more nodes were kept than were read, so `kept` is at most `at`.
            rest[plane].pack(has_more, unsafe { window(&mut pile.planes[plane], kept) });
        }
        kept += has_more.count_ones() as usize;

        let (mut child, mut fewest) = (planes, V::splat(u32::MAX));
        child[0] = planes[0].or(queen);
        for plane in 1..ROWS / 2 + 1 {
            child[plane] = planes[plane].and_not(queen.attacks(factors[plane]));
            fewest = fewest.min_halves(child[plane]);
        }
        if ROWS.is_multiple_of(2) {
            child[top] = child[top].shift_right(16);
        }
        let alive = if ROWS == 1 { u8::MAX } else { fewest.both_halves_nonzero() };
        for plane in 0..ROWS / 2 + 1 {
            // SAFETY: at most a batch of children is born, and there is room for that and a vector.
            child[plane].pack(alive, unsafe { window(&mut next.planes[plane], born) });
        }
        born += alive.count_ones() as usize;
        at += 8;
    }
    (pile.len, next.len) = (kept, born);
}

/// # Safety
/// `at + 8` is at most [`CAPACITY`].
#[inline(always)]
unsafe fn window(plane: &mut [u32; CAPACITY], at: usize) -> &mut [u32; 8] {
    debug_assert!(at + 8 <= CAPACITY);
    // SAFETY: the caller vouches for the range.
    unsafe { &mut *plane.as_mut_ptr().add(at).cast() }
}
