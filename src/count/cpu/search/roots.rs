//! The placements from which the search starts.

use crate::count::cpu::placements::{Placement, by_group};

/// Placements in eights, a field to a vector.
#[derive(Debug)]
pub struct Roots {
    pub eights: Vec<Eight>,
    /// The number of placements. The last eight may have lanes to spare.
    pub len: usize,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Eight {
    pub rising: [u32; 8],
    pub falling: [u32; 8],
    /// The group, in the high half.
    pub tags: [u32; 8],
}

impl Roots {
    pub fn new(placements: &[Placement]) -> Roots {
        // In order of group, the leaves of neighbouring roots fall on the same cache lines of the table.
        let placements = by_group(placements);
        let eight = |placements: &[Placement]| {
            let mut eight = Eight { rising: [0; 8], falling: [0; 8], tags: [0; 8] };
            for (lane, placement) in placements.iter().enumerate() {
                [eight.rising[lane], eight.falling[lane]] = placement.rising_and_falling();
                eight.tags[lane] = u32::from(placement.group()) << 16;
            }
            eight
        };
        Roots { eights: placements.chunks(8).map(eight).collect(), len: placements.len() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.eights[..])
    }
}
