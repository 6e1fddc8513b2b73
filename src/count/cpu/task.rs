//! The kernel's hot loops, behind one entry point that each instruction set compiles for itself.

use super::join::{self, Join};
use super::lanes::Lanes;
use super::search::{self, Search};
use super::table::Table;
use crate::Result;
use crate::count::split::Piece;

/// [`Task::run`], compiled for an instruction set that this processor has.
pub type Instructions = fn(Task) -> Result<u128>;

pub enum Task<'a> {
    Join(Join<'a>, &'a mut join::Scratch, &'a mut Table),
    Search(Search<'a>, &'a mut search::Scratch, &'a mut Table),
    Seal(&'a mut Table),
    Multiply(&'a [Table; 2], &'a Piece<'a>),
}

impl Task<'_> {
    /// Returns the product for [`Task::Multiply`], and else 0.
    #[inline(always)]
    pub fn run<V: Lanes>(self) -> Result<u128> {
        match self {
            Task::Join(join, scratch, table) => join.run::<V>(scratch, table)?,
            Task::Search(search, scratch, table) => search.run::<V>(scratch, table)?,
            Task::Seal(table) => table.seal(),
            Task::Multiply([first, second], piece) => return Ok(first.product(second, piece)),
        }
        Ok(0)
    }
}
