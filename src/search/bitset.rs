//! Sets of small numbers, a bit for each.

#[derive(Clone)]
pub(crate) struct BitSet(Vec<u64>);

impl BitSet {
    /// An empty set, with room for the numbers below `end`.
    pub(crate) fn new(end: usize) -> BitSet {
        BitSet(vec![0; end.div_ceil(64)])
    }

    #[inline]
    pub(crate) fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Adds `number`, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, number: usize) -> bool {
        let new = !self.contains(number);
        self.set(number, true);
        new
    }

    #[inline]
    pub(crate) fn set(&mut self, number: usize, present: bool) {
        let word = &mut self.0[number / 64];
        *word = *word & !(1 << (number % 64)) | u64::from(present) << (number % 64);
    }
}

/// The positions of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn members(mut mask: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
