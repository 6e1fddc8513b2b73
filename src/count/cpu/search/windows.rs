//! Lets one search serve every even set of one shape.
//!
//! A colour's count stays the same when its columns are slid or reflected. So move them until X's are on their
//! shape. The board's odd columns are then a **window**, which lies differently for each set of that shape:
//!
//! ```text
//!    X's shape           X   X   .   X
//!    one set's window      o   o   o   o   o
//!    the next slide    o   o   o   o   o
//! ```
//!
//! The windows mostly overlap. One search over all their columns, which only keeps Y within some window, shares
//! most of its steps between them, and meets a pair that is in several windows only once.

use crate::count::cpu::image::Image;
use crate::count::split::sets::Set;

/// The columns of X that roots are placed on, and the windows round them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub columns: Set,
    /// How far X is moved to the right, so that the first window starts at column 0.
    pub right: u32,
    /// The columns that the windows cover.
    pub width: u32,
}

/// How an even set sees the leaves of its slot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub slot: usize,
    /// Whether the board's odd columns run backwards there.
    pub reflected: bool,
    /// The first column of the slot that they take.
    pub start: u32,
}

/// Slots for `evens` and a window for each, on a board with `width` odd columns. With constraints on the squares
/// no move is `free`, and each set is alone.
pub fn gather(evens: &[Set], width: u32, free: bool) -> (Vec<Slot>, Vec<Window>) {
    let moved = |(index, &even): (usize, &Set)| {
        let (columns, Image { reflected, origin }) = if free {
            Image::of(even)
        } else {
            (even, Image::default())
        };
        // Reflecting about even column `origin` takes odd column c to `origin - 1 - c`.
        (
            columns,
            if reflected {
                origin as i32 - width as i32
            } else {
                -(origin as i32)
            },
            reflected,
            index,
        )
    };
    let mut moved: Vec<(Set, i32, bool, usize)> = evens.iter().enumerate().map(moved).collect();
    moved.sort_unstable();
    let (mut slots, mut windows) = (Vec::<Slot>::new(), vec![Window::default(); evens.len()]);
    for (columns, start, reflected, index) in moved {
        let end = |slot: &Slot| start.wrapping_add_unsigned(slot.right + width) as u32;
        if !slots
            .last()
            .is_some_and(|slot| slot.columns == columns && end(slot) <= Set::BITS)
        {
            slots.push(Slot {
                columns,
                right: start.unsigned_abs(),
                width,
            });
        }
        let last = slots.len() - 1;
        slots[last].width = end(&slots[last]);
        windows[index] = Window {
            slot: last,
            reflected,
            start: slots[last].width - width,
        };
    }
    (slots, windows)
}
