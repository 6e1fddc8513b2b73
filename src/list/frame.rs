//! A puzzle's [`Remainder`], in the form that a list walks.
//!
//! However large the board, at most 64 rows are free, so a row's choices fit one mask. A **path** gives
//! the choices of the first few free rows, each as a place among the free columns. Paths sort as the
//! boards below them do.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{MAX_FREE_ROWS, canonical};
use crate::search::obstacle;
use crate::search::remainder::Remainder;
use crate::{Puzzle, Result, Square};

pub type Path = Vec<u8>;

/// The second half of an open board's list is the first, mirrored and backwards. This keeps the keys of the first half for it,
/// under the paths of their mirror images. All threads share it, and a path that it lacks is swept.
pub type Mirror = Arc<Mutex<HashMap<Path, Box<[u64]>>>>;

/// Half of the list takes 59 MB at this size, and six times as much at the next.
const MAX_MIRRORED_SIZE: u32 = 16;

#[derive(Debug)]
pub struct Frame {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// For each free row, the free columns where its queen may stand.
    choices: Vec<u64>,
    /// Each row's column, right only in the fixed rows.
    fixed: Vec<u32>,
    /// Whether the puzzle is seen at once to have no solution.
    hopeless: bool,
    up_to_symmetry: bool,
    /// If the list is its own mirror image, and short enough for half to be kept.
    pub mirror: Option<Mirror>,
}

impl Frame {
    pub fn new(puzzle: &Puzzle, up_to_symmetry: bool) -> Result<Frame> {
        puzzle.check_free_rows("list", MAX_FREE_ROWS)?;
        if up_to_symmetry {
            puzzle.check_open()?;
        }
        let mut fixed = vec![0; puzzle.size() as usize];
        puzzle
            .queens()
            .for_each(|queen| fixed[queen.row as usize] = queen.column);
        let Some(remainder) = Remainder::of(puzzle).filter(|_| !obstacle::is_hopeless(puzzle))
        else {
            let (rows, columns, choices) = Default::default();
            return Ok(Frame {
                rows,
                columns,
                choices,
                fixed,
                hopeless: true,
                mirror: None,
                up_to_symmetry,
            });
        };
        let free = remainder.size();
        let allowed = |row: usize, column: usize| {
            // A board whose first queen is right of the middle comes after its mirror image.
            let mirrored = up_to_symmetry && row == 0 && column >= free.div_ceil(2);
            !mirrored && remainder.allows(row, column)
        };
        let mask = |row| {
            (0..free)
                .map(|column| u64::from(allowed(row, column)) << column)
                .sum()
        };
        let (rows, columns) = (remainder.rows().to_vec(), remainder.columns().to_vec());
        Ok(Frame {
            rows,
            columns,
            choices: (0..free).map(mask).collect(),
            fixed,
            hopeless: false,
            mirror: (puzzle.is_open() && !up_to_symmetry && puzzle.size() <= MAX_MIRRORED_SIZE)
                .then(Mirror::default),
            up_to_symmetry,
        })
    }

    pub fn is_hopeless(&self) -> bool {
        self.hopeless
    }

    /// The rows of the whole board.
    pub fn size(&self) -> u32 {
        self.fixed.len() as u32
    }

    /// The length of a solution's path.
    pub fn depth(&self) -> usize {
        self.rows.len()
    }

    /// The length of a path that leaves about a millisecond of work and some thousands of boards. The larger
    /// the board, the more diagonals are taken by then, so the more rows that is. It leaves at least the twelve of a sweep.
    pub fn task_depth(&self) -> usize {
        self.depth().saturating_sub(9 + self.depth() / 4)
    }

    pub fn square(&self, level: usize, choice: u8) -> Square {
        Square::new(self.rows[level], self.columns[usize::from(choice)])
    }

    pub fn choices(&self, level: usize) -> u64 {
        self.choices[level]
    }

    /// The choices that a queen on `queen` takes from the free row `level`, which is not her own.
    pub fn attacked(&self, queen: Square, level: usize) -> u64 {
        let distance = self.rows[level].abs_diff(queen.row);
        let hit = [
            queen.column.checked_sub(distance),
            Some(queen.column),
            queen.column.checked_add(distance),
        ];
        hit.iter()
            .flatten()
            .filter_map(|c| self.columns.binary_search(c).ok())
            .map(|place| 1 << place)
            .sum()
    }

    /// The choices for the row after `path`.
    pub fn children(&self, path: &[u8]) -> impl Iterator<Item = u8> + use<> {
        let level = path.len();
        let queens = path
            .iter()
            .enumerate()
            .map(|(level, &choice)| self.square(level, choice));
        let mask = queens.fold(self.choices[level], |mask, queen| {
            mask & !self.attacked(queen, level)
        });
        (0..self.depth() as u8).filter(move |choice| mask >> choice & 1 == 1)
    }

    /// The subtrees, in order, that hold every solution from `start` on.
    pub fn roots_from(&self, start: &[u8]) -> Vec<Path> {
        if self.hopeless {
            return Vec::new();
        }
        let mut roots = vec![start.to_vec()];
        for level in (0..start.len()).rev() {
            let later = self
                .children(&start[..level])
                .filter(|&choice| choice > start[level]);
            roots.extend(later.map(|choice| [&start[..level], &[choice]].concat()));
        }
        roots
    }

    /// The share of the tree that comes before `path`, if siblings were all of one size.
    pub fn share_before(&self, path: &[u8]) -> f64 {
        (0..path.len()).rev().fold(0.0, |within, level| {
            let earlier = self
                .children(&path[..level])
                .filter(|&choice| choice < path[level])
                .count();
            (earlier as f64 + within) / self.children(&path[..level]).count().max(1) as f64
        })
    }

    /// The path of the solution that has this `line`.
    pub fn path_of(&self, line: &[u32]) -> Path {
        self.rows
            .iter()
            .map(|&row| self.columns.partition_point(|&c| c < line[row as usize]) as u8)
            .collect()
    }

    /// A line for [`Frame::fill`].
    pub fn blank_line(&self) -> Vec<u32> {
        self.fixed.clone()
    }

    /// Puts a solution's path into `line`, and says whether that board belongs in the list.
    #[inline]
    pub fn fill(&self, path: &[u8], line: &mut [u32]) -> bool {
        if path.len() == line.len() {
            // With no fixed queen, a choice is a column.
            (line.iter_mut().zip(path)).for_each(|(column, &choice)| *column = choice.into());
        } else {
            for (&row, &choice) in self.rows.iter().zip(path) {
                line[row as usize] = self.columns[usize::from(choice)];
            }
        }
        !self.up_to_symmetry || canonical::is_first_of_class(line)
    }
}
