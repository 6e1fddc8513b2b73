//! Sets of lines that slide or reflect into each other.

use crate::count::split::sets::{Set, reversed};

/// How a set of lines comes from its shape: the lesser of it and its reversal, slid up to line 0.
#[derive(Clone, Copy, Default)]
pub struct Image {
    pub reflected: bool,
    /// Where line 0 of the shape goes.
    pub origin: u32,
}

impl Image {
    pub fn of(set: Set) -> (Set, Image) {
        let Some(last) = set.checked_ilog2() else {
            return Default::default();
        };
        let (slid, reflection) = (
            set >> set.trailing_zeros(),
            reversed(set.into(), last + 1) as Set,
        );
        let reflected = reflection < slid;
        (
            slid.min(reflection),
            Image {
                reflected,
                origin: if reflected {
                    last
                } else {
                    set.trailing_zeros()
                },
            },
        )
    }
}
