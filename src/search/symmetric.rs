//! Counts the solutions that a half turn or a quarter turn leaves unchanged.
//!
//! In such a solution a queen brings her whole **orbit** with her: the two or four squares that the turn
//! carries her through. So the search places orbits, and is only a half or a quarter as deep as the usual
//! one. The lines taken are always symmetric too, so if one square of an orbit is safe, all are.
//!
//! ```text
//! . Q . .
//! . . . Q      one orbit of the quarter turn,
//! Q . . .      or two of the half turn
//! . . Q .
//! ```
//!
//! On an odd board the middle row maps to itself under a half turn, so its queen is on the centre square.
//! Mirroring left to right then pairs the solutions up: the first row searched takes only its left half.

use std::iter;

use super::bitset::members;
use super::tree::{self, Tree};
use crate::{Monitor, Puzzle, Result, Threads};

/// The number of solutions of the open `n`×`n` board that a half turn leaves unchanged, for `n` to 32.
pub(crate) fn half_turn(n: u32, threads: Threads, monitor: &Monitor) -> Result<u128> {
    count(n, 2, threads, monitor)
}

/// The number of solutions of the open `n`×`n` board that a quarter turn leaves unchanged, for `n` to 32.
pub(crate) fn quarter_turn(n: u32, threads: Threads, monitor: &Monitor) -> Result<u128> {
    count(n, 4, threads, monitor)
}

fn count(n: u32, orbit_size: usize, threads: Threads, monitor: &Monitor) -> Result<u128> {
    super::check_free_rows(&Puzzle::new(n))?;
    let n = n as usize;
    // The queens off the centre must fall into whole orbits.
    if n % orbit_size > 1 {
        return Ok(0);
    }
    let half = n / 2;
    let centre = if n % 2 == 1 { Lines::through(n, half, half) } else { Lines::default() };
    let mut search = Search { n, top_rows: (1 << half) - 1, starts: vec![0; half], orbits: Vec::new() };
    for (row, column) in (0..half).flat_map(|row| (0..n).map(move |column| (row, column))) {
        let orbit = Lines::of_orbit(n, orbit_size, row, column);
        search.starts[row] |= u32::from(orbit.is_some()) << column;
        search.orbits.push(orbit.unwrap_or_default());
    }
    let mut mirror_images = 1;
    if let Some(first_row) = search.starts.last_mut() {
        *first_row &= (1 << half) - 1;
        mirror_images = 2;
    }
    Ok(mirror_images * tree::count(&search, centre, threads, monitor)?)
}

/// The lines that some queens take, a bit for each.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u32,
    columns: u32,
    /// By row + column.
    rising: u64,
    /// By column − row + n − 1.
    falling: u64,
}

impl Lines {
    fn through(n: usize, row: usize, column: usize) -> Lines {
        Lines {
            rows: 1 << row,
            columns: 1 << column,
            rising: 1 << (row + column),
            falling: 1 << (column + n - 1 - row),
        }
    }

    /// The lines of the orbit of a square, or `None` if its queens attack each other.
    fn of_orbit(n: usize, orbit_size: usize, row: usize, column: usize) -> Option<Lines> {
        let quarter_turn = |&(row, column): &(usize, usize)| Some((column, n - 1 - row));
        let mut orbit = iter::successors(Some((row, column)), quarter_turn).take(4).step_by(4 / orbit_size);
        orbit.try_fold(Lines::default(), |lines, (row, column)| {
            let safe = lines.rows >> row & 1 == 0 && lines.attacked_in(n, row) >> column & 1 == 0;
            safe.then(|| lines.with(Lines::through(n, row, column)))
        })
    }

    fn with(self, other: Lines) -> Lines {
        Lines {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }

    /// The columns of `row` that are attacked from other rows. Bits from `n` up mean nothing.
    fn attacked_in(self, n: usize, row: usize) -> u32 {
        self.columns | (self.rising >> row) as u32 | (self.falling >> (n - 1 - row)) as u32
    }
}

struct Search {
    n: usize,
    /// The rows above the middle. Every orbit has a queen in one of them.
    top_rows: u32,
    /// For each top row, the columns from which to try an orbit.
    starts: Vec<u32>,
    /// At `row * n + column`, the lines of that square's orbit.
    orbits: Vec<Lines>,
}

impl Tree for Search {
    type Node = Lines;

    fn is_solution(&self, taken: &Lines) -> bool {
        self.top_rows & !taken.rows == 0
    }

    fn branch(&self, taken: &Lines, mut visit: impl FnMut(&Lines)) {
        // Work outward from the middle, whose long diagonals rule out the most.
        let row = (self.top_rows & !taken.rows).ilog2() as usize;
        for column in members(self.starts[row] & !taken.attacked_in(self.n, row)) {
            visit(&taken.with(self.orbits[row * self.n + column as usize]));
        }
    }
}
