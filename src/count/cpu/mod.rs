//! The vector kernel behind `portable`, `avx2`, `avx512` and `neon`.
//!
//! Within a pattern, a colour's queens on even columns (X) and its queens on odd columns (Y) meet only on
//! diagonals. So list the [`placements`] of X, and count for each those of Y that avoid it: by a plain [`join`] if the
//! queens are few, by one that [`sift`]s if they are more, and by a [`search`] if they are crowded. A [`model`] says which.
//! That gives a [`table`] for each colour, and the pattern's subtotal is their [`product`].
//!
//! A colour's count depends only on the gaps between its rows, and on those between its columns. Most of the rest
//! is there so that nothing is counted twice:
//!
//! ```text
//! layout     finds the different tables that a piece's patterns need, and deals them into sheets
//! schedule   orders them, so that few are held at once
//! sheet      makes them for one strip of even sets after another
//! store      keeps the lists that they are made from, for all threads
//! fold       leaves out the sets of rows, and for a join of columns, whose counts are copies of others
//! ```
//!
//! For a count of each square, [`weights`] go back through each table.

mod finder;
mod fold;
mod image;
mod join;
mod kernel;
mod lanes;
mod layout;
mod model;
mod pass_back;
mod placements;
mod planes;
mod product;
mod queens;
mod rows;
mod schedule;
mod search;
mod sheet;
mod sift;
mod sizing;
mod store;
pub(crate) mod sweep;
mod table;
mod walked;
mod watch;
mod weights;

use kernel::Kernel;
use lanes::Lanes;
pub(super) use lanes::{avx2, avx512, neon, portable};
pub(super) use model::time_for_a_term;

use super::counter::{Build, Counter};
use super::split::Split;

/// What is compiled for one instruction set.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    pub counter: Build,
    pub sweep: sweep::NewSweep,
}

impl Kernels {
    const fn of<V: Lanes>() -> Kernels {
        Kernels {
            counter: build::<V>,
            sweep: sweep::new::<V>,
        }
    }
}

fn build<V: Lanes>(split: &Split) -> Box<dyn Counter + '_> {
    Box::new(Kernel::<V>::new(split, kernel::BUDGETS))
}

/// Evaluates `$body` with `$name` as the constant among `$counts` that equals `$value`.
macro_rules! with_constant {
    ($name:ident = $value:expr, [$($count:literal)*], $body:expr) => {
        match $value {
            $($count => {
                const $name: usize = $count;
                $body
            })*
            value => unreachable!("{} cannot be {value}", stringify!($name)),
        }
    };
}
use with_constant;

#[cfg(test)]
pub(super) mod tests;
