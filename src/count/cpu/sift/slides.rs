//! Folds the columns of an odd board.
//!
//! A colour's count stays the same when all its columns slide by two, or are reflected. So turn each even set until it
//! would slide towards column 0 to reach its shape. If it has room to, it is **barred**: together with an odd set that has
//! room too, it has the count of the two slid sets. A barred set is then joined only with the odd sets that have column 0,
//! and a quarter of the cells go uncounted.

use foldhash::HashMap;

use crate::count::cpu::image::Image;
use crate::count::cpu::rows::Rows;
use crate::count::split::sets::{Set, reversed};

/// Whether a set can slide towards column 0.
pub fn has_room(set: Set) -> bool {
    set & 1 == 0
}

pub struct Slides {
    /// The even sets, turned.
    pub evens: Vec<Set>,
    /// For each, whether it was reflected,
    reflected: Vec<bool>,
    /// and if it is barred, the index of the set that it slides to.
    slid: Vec<Option<usize>>,
    /// For each odd set.
    moves: Vec<Moves>,
}

/// The indices of an odd set's images.
struct Moves {
    reflection: usize,
    slid: Option<usize>,
}

impl Slides {
    /// `None` unless the board is odd and open, and `odds` are all the sets of their size.
    pub fn new(rows: &Rows, evens: &[Set], odds: &[Set]) -> Option<Slides> {
        if rows.widths[0] == rows.widths[1] || !rows.are_open() {
            return None;
        }
        let reverse = |half: usize, set: Set| reversed(set.into(), rows.widths[half]) as Set;
        let turned = |&set: &Set| {
            let ways = [(set, false), (reverse(0, set), true)];
            std::cmp::min_by_key(ways[0], ways[1], |&(set, _)| {
                (Image::of(set).1.reflected, set)
            })
        };
        let (evens, reflected): (Vec<Set>, _) = evens.iter().map(turned).unzip();
        let indices = [&evens[..], odds].map(|sets| {
            sets.iter()
                .copied()
                .zip(0..)
                .collect::<HashMap<Set, usize>>()
        });
        let index = |half: usize, set: Set| indices[half].get(&set).copied();
        let slid = evens
            .iter()
            .map(|&set| index(0, set >> 1).filter(|_| has_room(set)))
            .collect();
        let moves = |&set: &Set| {
            let slid = if has_room(set) {
                Some(index(1, set >> 1)?)
            } else {
                None
            };
            Some(Moves {
                reflection: index(1, reverse(1, set))?,
                slid,
            })
        };
        Some(Slides {
            moves: odds.iter().map(moves).collect::<Option<_>>()?,
            evens,
            reflected,
            slid,
        })
    }

    pub fn is_barred(&self, even: usize) -> bool {
        self.slid[even].is_some()
    }

    /// The indices of a pair that is counted, and has the count of this one.
    #[inline]
    pub fn image(&self, mut even: usize, odd: usize) -> [usize; 2] {
        let mut odd = if self.reflected[even] {
            self.moves[odd].reflection
        } else {
            odd
        };
        while let Some(both) = self.slid[even].zip(self.moves[odd].slid) {
            (even, odd) = both;
        }
        [even, odd]
    }
}
