//! The colour split: a count as a sum of independent chunks.
//!
//! A diagonal has one colour, so black and white queens meet only along rows and columns. Once it is fixed
//! which rows and columns each colour takes, the two are counted apart and multiplied. `docs/method.md`
//! explains the method, and `docs/splits.md` states exactly what this module fixes.
//!
//! ```text
//! split ─ chunks ─ tiles ─ patterns × even column sets × odd column sets
//!         (recorded)       └──────── cut into pieces for a back end ───┘
//! ```
//!
//! Journals store chunk subtotals, so everything here that bears on one is a file format: a change needs a
//! new name. The order of patterns in a tile, and which reflection stands for the others, bear on none.

mod pattern;
mod piece;
pub(crate) mod sets;

use foldhash::HashSet;
pub(crate) use pattern::{Colour, Pattern};
pub(crate) use piece::{Columns, Grain, Piece, even_parts};
use sets::{Classes, Set, by_parity, interleaved, reversed};

use super::MAX_SIZE;
use crate::message;
use crate::{Error, Puzzle, Result};

const MAX_CHUNKS: usize = 65_536;

/// The most queens that one colour has on columns of one parity: at N = 32 a colour has at most 24.
pub(crate) const MAX_QUEENS: usize = 12;

/// Every split that a journal may name, and whether it uses symmetry, which needs an open board. A new count takes
/// the first that suits its puzzle.
const SPLITS: [(&str, bool); 2] = [("colour-1", true), ("colour-plain-1", false)];

/// A puzzle's count, divided into chunks.
#[derive(Debug)]
pub(crate) struct Split {
    /// The name under which its subtotals are stored.
    pub name: &'static str,
    size: u32,
    /// Whether symmetry is used.
    pub symmetric: bool,
    /// For each row, the even columns and the odd columns that its queen may take.
    allowed: Vec<[Set; 2]>,
    /// The rows that may take no even column, and those that may take no odd one.
    lacking: [u32; 2],
    families: Vec<Family>,
    tiles: Vec<Tile>,
    tiles_per_chunk: usize,
    /// Whether the puzzle is seen at once to have no solution. It then has the same chunks, with no patterns in them.
    pub is_hopeless: bool,
}

/// The sets for one number of queens in the first colour, by parity.
#[derive(Debug)]
struct Family {
    rows: [Classes; 2],
    /// The same sets, less the mirror images that others stand for.
    columns: [Classes; 2],
    /// Whether the two colours have equally many queens.
    balanced: bool,
}

/// The patterns whose first colour has its even rows and its odd rows in two given classes.
#[derive(Clone, Copy, Debug)]
struct Tile {
    family: u16,
    keys: [u16; 2],
}

impl Split {
    /// The split that a new count of `puzzle` takes.
    pub fn new(puzzle: &Puzzle) -> Result<Split> {
        Split::named(puzzle, None)
    }

    /// The split called `wanted`, if one is given.
    pub fn named(puzzle: &Puzzle, wanted: Option<&str>) -> Result<Split> {
        let size = puzzle.size();
        if size > MAX_SIZE {
            return Err(Error::too_large("split", MAX_SIZE, size));
        }
        let suits = |&(name, symmetric): &(&str, bool)| {
            wanted.is_none_or(|wanted| wanted == name) && (puzzle.is_open() || !symmetric)
        };
        let (name, symmetric) = SPLITS.into_iter().find(suits).ok_or_else(|| {
            Error::Invalid(message!(NoSuchSplit, name = wanted.unwrap_or_default()))
        })?;
        let families: Vec<Family> = first_colour_sizes(size)
            .map(|queens| Family::new(size, queens, symmetric))
            .collect();
        let mut tiles = Vec::new();
        for (
            family,
            Family {
                rows: [evens, odds],
                ..
            },
        ) in (0..).zip(&families)
        {
            for even in 0..evens.len() as u16 {
                // On an even board the top-bottom flip swaps the two classes, so a tile holds both orders.
                let odds = if size.is_multiple_of(2) {
                    even + 1
                } else {
                    odds.len() as u16
                };
                tiles.extend((0..odds).map(|odd| Tile {
                    family,
                    keys: [even, odd],
                }));
            }
        }
        let allowed: Vec<[Set; 2]> = puzzle
            .row_masks()
            .into_iter()
            .map(|mask| by_parity(mask as u32))
            .collect();
        let lacking = [0, 1].map(|parity| {
            (0..size)
                .map(|row| u32::from(!symmetric && allowed[row as usize][parity] == 0) << row)
                .sum()
        });
        let tiles_per_chunk = tiles.len().div_ceil(MAX_CHUNKS).max(1);
        let is_hopeless = crate::search::obstacle::is_hopeless(puzzle);
        Ok(Split {
            name,
            size,
            symmetric,
            allowed,
            lacking,
            families,
            tiles,
            tiles_per_chunk,
            is_hopeless,
        })
    }

    pub fn size(&self) -> u32 {
        self.size
    }

    /// The columns of `parity` that the queen of `row` may take.
    pub fn allowed(&self, row: u32, parity: usize) -> Set {
        self.allowed[row as usize][parity]
    }

    /// The even columns and the odd columns in which a queen may stand on black, or else on white. With symmetry, all.
    pub fn usable_columns(&self, black: bool) -> [Set; 2] {
        [0, 1].map(|parity| {
            let rows = (0..self.size)
                .filter(|row| self.symmetric || (row + parity).is_multiple_of(2) == black);
            rows.fold(0, |columns, row| {
                columns | self.allowed(row, parity as usize)
            })
        })
    }

    /// The number of chunks: from 1 to 65,536.
    pub fn chunks(&self) -> u32 {
        self.tiles.len().div_ceil(self.tiles_per_chunk).max(1) as u32
    }

    /// Every chunk, in a fixed order of which any stretch is a fair sample, so that time left is honest.
    pub fn shuffled(&self) -> Vec<u32> {
        // Multiples of the golden ratio fall evenly round a circle.
        let mut chunks: Vec<u32> = (0..self.chunks()).collect();
        chunks.sort_unstable_by_key(|chunk| (chunk + 1).wrapping_mul(0x9e37_79b9));
        chunks
    }

    /// The work of `chunk`: one piece for each of its tiles.
    pub fn pieces(&self, chunk: u32) -> Vec<Piece<'_>> {
        self.tiles_of(chunk)
            .map(|tile| Piece {
                patterns: self.patterns(tile),
                columns: self.columns(tile),
            })
            .collect()
    }

    /// The total [`Piece::cost`] of `chunk`, found without listing its patterns. It is too high if
    /// constraints rule some of them out.
    pub fn cost(&self, chunk: u32) -> u64 {
        let cost = |tile: Tile| {
            let (family, [even, odd]) = (
                &self.families[usize::from(tile.family)],
                tile.keys.map(usize::from),
            );
            let mut patterns = family.rows[0].class(even).len() * family.rows[1].class(odd).len();
            if self.size.is_multiple_of(2) {
                patterns <<= u32::from(even != odd) + u32::from(!family.balanced);
            }
            self.columns(tile)
                .iter()
                .fold(patterns as u64, |cost, side| cost * side.sets.len() as u64)
        };
        self.tiles_of(chunk).map(cost).sum()
    }

    /// The family of `chunk`'s first tile, from 0. A term takes about the same time throughout a family.
    pub fn family(&self, chunk: u32) -> u16 {
        self.tiles_of(chunk).next().map_or(0, |tile| tile.family)
    }

    /// The column sets of `chunk`'s first tile. Its others have nearly the same.
    pub fn first_columns(&self, chunk: u32) -> Option<[Columns<'_>; 2]> {
        self.tiles_of(chunk).next().map(|tile| self.columns(tile))
    }

    fn tiles_of(&self, chunk: u32) -> impl Iterator<Item = Tile> {
        assert!(chunk < self.chunks(), "there is no chunk {chunk}");
        self.tiles
            .iter()
            .skip(chunk as usize * self.tiles_per_chunk)
            .take(self.tiles_per_chunk)
            .copied()
    }

    /// A tile's patterns, ring by ring. With symmetry, the first met of each orbit stands for the rest.
    fn patterns(&self, tile: Tile) -> Vec<Pattern> {
        let rows = &self.families[usize::from(tile.family)].rows;
        let [even, odd] = tile.keys.map(usize::from);
        if self.is_hopeless || !self.may_have_room(tile) {
            return Vec::new();
        }
        let swapped = (self.size.is_multiple_of(2) && !self.symmetric).then_some([odd, even]);
        let (mut patterns, mut seen) = (Vec::new(), HashSet::default());
        let mut visit = |pattern: Pattern| {
            let (pattern, id) = if self.symmetric {
                pattern.with_reflections()
            } else {
                (pattern, pattern.id())
            };
            let new = seen.insert(id);
            patterns.extend((new && self.cramped(pattern) == 0).then_some(pattern));
            new
        };
        for [even, odd] in [[even, odd]].into_iter().chain(swapped) {
            for &evens in rows[0].class(even) {
                for &odds in rows[1].class(odd) {
                    let start = Pattern::new(self.size, interleaved([evens, odds]));
                    if visit(start) {
                        start.rest_of_ring().for_each(|pattern| _ = visit(pattern));
                    }
                }
            }
        }
        patterns
    }

    /// The rows that have no square of the parity that `pattern` gives them.
    fn cramped(&self, pattern: Pattern) -> u32 {
        pattern.id() & self.lacking[0] | !pattern.id() & self.lacking[1]
    }

    /// False only if no pattern of `tile` has room. It judges the even rows and the odd rows apart, which is quick.
    fn may_have_room(&self, tile: Tile) -> bool {
        let (rows, [even, odd]) = (
            &self.families[usize::from(tile.family)].rows,
            tile.keys.map(usize::from),
        );
        // The first colour is black or, on an even board, white: then black has the other rows.
        let fits = |parity: usize, key: usize, white: u32| {
            let pattern = |set: Set| {
                Pattern::new(
                    self.size,
                    (interleaved([set, 0]) << parity ^ white) & sets::all(self.size),
                )
            };
            rows[parity]
                .class(key)
                .iter()
                .any(|&set| self.cramped(pattern(set)) & 0x5555_5555 << parity == 0)
        };
        let ways = [
            (even, odd, 0),
            (odd, even, 0),
            (even, odd, u32::MAX),
            (odd, even, u32::MAX),
        ];
        let ways = &ways[..if self.size.is_multiple_of(2) { 4 } else { 1 }];
        self.symmetric
            || ways
                .iter()
                .any(|&(even, odd, white)| fits(0, even, white) && fits(1, odd, white))
    }

    /// The column sets that weigh anything in `tile`: with symmetry, those whose key is at most the tile's.
    fn columns(&self, tile: Tile) -> [Columns<'_>; 2] {
        let (family, key) = (
            &self.families[usize::from(tile.family)],
            usize::from(tile.keys[0]),
        );
        let odd_board = self.size % 2 == 1;
        [0, 1].map(|parity| {
            let classes = &family.columns[parity];
            let (below, end) = match (self.symmetric, odd_board && parity == 1) {
                (false, _) => (0, classes.len()),
                // On an odd board only the even lines have a say in the key.
                (true, true) => (classes.len(), classes.len()),
                (true, false) => (key, key + 1),
            };
            Columns {
                sets: classes.below(end),
                width: widths(self.size)[parity],
                below: classes.below(below).len(),
                mirrored: self.symmetric && odd_board && parity == 0,
            }
        })
    }
}

impl Family {
    fn new(size: u32, queens: u32, symmetric: bool) -> Family {
        let ([evens, odds], balanced) = (widths(size), 2 * queens == size);
        let rows = [
            Classes::new(evens, queens.div_ceil(2), balanced),
            Classes::new(odds, queens / 2, balanced),
        ];
        let mut columns = rows.clone();
        if symmetric && size % 2 == 1 {
            columns[0] = rows[0].filtered(|set| u32::from(set) <= reversed(set.into(), evens));
        }
        Family {
            rows,
            columns,
            balanced,
        }
    }
}

/// The number of even lines and of odd lines.
fn widths(size: u32) -> [u32; 2] {
    [size.div_ceil(2), size / 2]
}

/// How many queens the first colour can have. It is black on an odd board, and else the one with fewer.
///
/// Each colour of an even board has as many queens on even rows as on odd rows, and black on an odd board
/// has one more. Measured from the centre, the squares of the queens' diagonal numbers total (n³ − n) / 3,
/// and m diagonals of one colour and direction give at least (m³ − m) / 3, so 3 (b − w)² ≤ n² + 2.
fn first_colour_sizes(size: u32) -> impl Iterator<Item = u32> {
    let most = if size.is_multiple_of(2) {
        size / 2
    } else {
        size
    };
    (size % 2..=most)
        .step_by(2)
        .filter(move |&queens| 3 * size.abs_diff(2 * queens).pow(2) <= size * size + 2)
}

#[cfg(test)]
mod tests;
