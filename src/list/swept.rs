//! The quick walker, for boards of up to 32 columns on a processor with vectors.
//!
//! A plain walker stops twelve rows short. From a few of its paths at a time, the counter's [`sweep`] finds the boards as keys,
//! and those are sorted. So memory is bounded, and the first boards come after one short sweep.

use std::ops::Range;

use super::frame::{Frame, Mirror, Path};
use super::walker::{self, Walker};
use crate::count::sweep::{self, COLUMN_BITS, NewSweep, ROOT_SHIFT, ROWS, Root, Row, Sweep};
use crate::search::bitset::members;

/// The most columns of a board that is swept.
const MAX_SIZE: u32 = 1 << COLUMN_BITS;
/// A sweep takes as many roots as place about this many queens: a tenth of a millisecond.
const QUEENS_PER_SWEEP: usize = 50_000;
/// The plain walker gets at most this many turns to find them.
const TURNS_PER_SWEEP: usize = 256;
const COLUMNS: u64 = (1 << ROOT_SHIFT) - 1;

pub struct Swept {
    walker: Box<dyn Walker>,
    /// The paths that it has found and no sweep has taken. `None` once it has ended.
    waiting: Option<Range<usize>>,
    /// Its latest path.
    path: Path,
    sweep: Box<dyn Sweep>,
    /// How many roots the next sweep takes.
    batch: usize,
    /// For each of the walker's rows, how far it is above the sweep's first.
    heights: Vec<u32>,
    /// Each free column, and each column's place among those.
    columns: Vec<u32>,
    places: [u8; MAX_SIZE as usize],
    mirror: Option<Mirror>,
    /// The last sweep's roots, each as its path and then the XOR of the places that it leaves; and its sorted keys.
    roots: Vec<u8>,
    keys: Vec<u64>,
}

impl Swept {
    /// `None` unless it suits `frame`.
    pub fn new(frame: &Frame, new_sweep: NewSweep) -> Option<Swept> {
        let goal = frame
            .depth()
            .checked_sub(ROWS)
            .filter(|_| frame.size() <= MAX_SIZE)?;
        let columns: Vec<u32> = (0..frame.depth() as u8)
            .map(|place| frame.square(0, place).column)
            .collect();
        let row = |level: usize| Row {
            row: frame.square(level, 0).row,
            allowed: members(frame.choices(level) as u32)
                .map(|place| 1 << columns[place as usize])
                .sum(),
        };
        Some(Swept {
            walker: walker::plain(frame, goal),
            waiting: None,
            path: vec![0; goal],
            sweep: new_sweep(std::array::from_fn(|level| row(goal + level))),
            batch: 1,
            heights: (0..goal)
                .map(|level| row(goal).row - row(level).row)
                .collect(),
            places: std::array::from_fn(|column| {
                columns.partition_point(|&it| it < column as u32) as u8
            }),
            columns,
            mirror: frame.mirror.clone(),
            roots: Vec::new(),
            keys: Vec::new(),
        })
    }

    /// Moves on to the walker's next path, if it finds one within `turns`.
    fn next_path(&mut self, turns: &mut usize) -> Option<()> {
        loop {
            if let Some(index) = self.waiting.as_mut()?.next() {
                self.walker.read(index, &mut self.path);
                return Some(());
            }
            *turns = turns.checked_sub(1)?;
            self.waiting = self.walker.advance().map(|found| 0..found);
        }
    }

    fn root(&self) -> Root {
        let add = |[down, right, left]: Root, (&place, height): (&u8, &u32)| {
            let queen = 1 << self.columns[usize::from(place)];
            [
                down | queen,
                right | queen << height,
                left | queen >> height,
            ]
        };
        self.path.iter().zip(&self.heights).fold([0; 3], add)
    }

    /// Keeps the keys of each root that comes before its mirror image.
    fn remember(&self, mirror: &Mirror) {
        let last = self.columns.len() as u8 - 1;
        for (number, root) in (0..).zip(self.roots.chunks(self.path.len() + 1)) {
            let path = &root[..self.path.len()];
            let image: Path = path.iter().map(|place| last - place).collect();
            if *path < *image {
                let [start, end] = [number, number + 1]
                    .map(|it| self.keys.partition_point(|key| key >> ROOT_SHIFT < it));
                let lasts = COLUMNS / u64::from(MAX_SIZE - 1) * u64::from(last);
                let keys = self.keys[start..end]
                    .iter()
                    .rev()
                    .map(|key| lasts - (key & COLUMNS))
                    .collect();
                mirror.lock().expect("no worker panics").insert(image, keys);
            }
        }
    }
}

impl Walker for Swept {
    fn start(&mut self, root: &[u8]) {
        self.path[..root.len()].copy_from_slice(root);
        self.walker.start(root);
        self.waiting = Some(0..0);
    }

    fn advance(&mut self) -> Option<usize> {
        self.waiting.as_ref()?;
        self.roots.clear();
        self.keys.clear();
        let (mut roots, mut turns) = (Vec::with_capacity(self.batch), TURNS_PER_SWEEP);
        let all = (0..self.columns.len() as u8).fold(0, |all, place| all ^ place);
        for number in 0..self.batch as u32 {
            if self.next_path(&mut turns).is_none() {
                break;
            }
            self.roots.extend(&self.path);
            self.roots
                .push(self.path.iter().fold(all, |left, place| left ^ place));
            match self
                .mirror
                .as_ref()
                .and_then(|it| it.lock().expect("no worker panics").remove(&self.path))
            {
                Some(keys) => self
                    .keys
                    .extend(keys.iter().map(|key| u64::from(number) << ROOT_SHIFT | key)),
                None => roots.push((number, self.root())),
            }
        }
        if !roots.is_empty() {
            let placed = self.sweep.run(&roots, &mut self.keys);
            self.batch = (roots.len() * QUEENS_PER_SWEEP / placed.max(1))
                .clamp(1, sweep::BATCH.min(2 * self.batch));
            self.keys.sort_unstable();
            self.mirror.iter().for_each(|mirror| self.remember(mirror));
        }
        Some(self.keys.len())
    }

    fn read(&self, index: usize, path: &mut [u8]) {
        let (key, goal) = (self.keys[index], self.path.len());
        let root = &self.roots[(key >> ROOT_SHIFT) as usize * (goal + 1)..][..goal + 1];
        path[..goal].copy_from_slice(&root[..goal]);
        let (rest, mut left) = (&mut path[goal..][..ROWS], root[goal]);
        for (level, place) in (1..ROWS as u32).zip(&mut *rest) {
            *place = self.places
                [(key >> (ROOT_SHIFT - COLUMN_BITS * level)) as usize % MAX_SIZE as usize];
            left ^= *place;
        }
        rest[ROWS - 1] = left;
    }

    fn turns_per_pause(&self) -> u32 {
        16
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::list::walk::{Step, Walk};
    use crate::{Puzzle, Square};

    fn first_paths(frame: &Frame, walker: Box<dyn Walker>) -> Vec<Path> {
        let (mut walk, mut paths) = (Walk::with(walker, frame.depth()), Vec::new());
        walk.start(frame.roots_from(&[]));
        while paths.len() < 80_000 {
            match walk.step() {
                Step::Found(path) => paths.push(path.to_vec()),
                Step::Pause => {}
                Step::Done => break,
            }
        }
        paths
    }

    #[test]
    fn every_sweep_finds_what_the_plain_walker_does() {
        // The widest board, with gaps between its free rows, and its last column free.
        let mut wide = Puzzle::new(32);
        let top = (0..16).map(|row| (row, (2 * row + 15) % 32));
        for (row, column) in top.flat_map(|(row, column)| [(row, column), (31 - row, 31 - column)])
        {
            if row % 2 == 1 {
                wide.fix(Square::new(row, column)).unwrap();
            }
        }
        let mut blocked = Puzzle::new(13);
        blocked.block(Square::new(11, 4)).unwrap();
        for puzzle in [Puzzle::new(12), Puzzle::new(13), blocked, wide] {
            let frame = Frame::new(&puzzle, false).unwrap();
            let expected = first_paths(&frame, walker::plain(&frame, frame.depth()));
            assert!(!expected.is_empty());
            for sweep in sweep::all() {
                let swept = Box::new(Swept::new(&frame, sweep).unwrap());
                assert!(first_paths(&frame, swept) == expected, "{puzzle:?}");
            }
        }
    }
}
