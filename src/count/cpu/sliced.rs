//! The side of a join that is tested 256 placements at a time.
//!
//! A **layer** gives each of 256 placements a lane, and holds for each diagonal the lanes that use it:
//!
//! ```text
//!               lane 0 1 2 3 4 …
//!    diagonal 0      0 0 1 0 0
//!    diagonal 1      1 0 0 0 1
//!    …
//! ```
//!
//! Placements that share some queens go in the same layers, so that the walked placements which attack
//! those queens can be dropped once for all of them. That makes a tree, stored as the steps of its walk.

use std::cmp::Reverse;
use std::ops::Range;

use super::lanes::{Bits, LANES};
use super::placements::{Placement, Shape};
use crate::count::split::sets::{Set, members};

/// The deepest that the tree goes.
pub const MAX_DEPTH: usize = 4;
/// A dense layer has a byte for each of this many groups.
pub const BYTES: usize = LANES / 8;
/// The slot of a layer that no placement uses.
pub const NO_DIAGONAL: usize = 31;
/// The slot of a layer that marks the lanes in use.
pub const PRESENT: usize = 63;

/// How the compatible pairs of a join are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// They are many. A byte of lanes holds one group, and its ones are added up in place. Layers share the
    /// queens of some columns.
    Dense,
    /// They are few, and each is picked out. Layers share the queens of some rows.
    Sparse,
}

/// For each bit of [`Placement::diagonals`], the lanes that have it.
pub type Layer = [Bits; 64];

/// One step of a join. At each depth there is a list of live walked placements; at depth 0, all of them.
#[derive(Clone, Debug)]
pub enum Step {
    /// Note which squares of a row (if sparse) or column (if dense) each live placement spares.
    Survey { depth: usize, line: u32 },
    /// Those that spare one of these squares are live at the next depth.
    Keep { depth: usize, squares: u32 },
    /// Test the live placements against these layers.
    Test { depth: usize, layers: Range<usize> },
    /// Dense only: the bytes stand for these groups, up to the next such step.
    Groups(Range<usize>),
}

/// A list of placements, sliced into layers.
#[derive(Debug)]
pub struct Sliced {
    pub style: Style,
    pub steps: Vec<Step>,
    pub layers: Vec<Layer>,
    /// If sparse, the group of each lane of each layer. If dense, what [`Step::Groups`] points into.
    pub groups: Vec<u16>,
}

impl Sliced {
    /// `placements` come as [`Shape::placements`] gives them, on the column sets `sets`. They will be joined
    /// with about `walked` placements at a time.
    pub fn new(shape: &Shape, sets: &[Set], placements: &[Placement], style: Style, walked: f64) -> Sliced {
        let mut sliced = Sliced { style, steps: Vec::new(), layers: Vec::new(), groups: Vec::new() };
        match style {
            Style::Dense => sliced.add_dense(&shape.rows(), sets, placements, walked),
            Style::Sparse => sliced.add_sparse(&shape.rows(), placements, 0, walked),
        }
        sliced.layers.iter_mut().for_each(transpose);
        sliced.layers.shrink_to_fit();
        sliced
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.layers[..]) + size_of_val(&self.groups[..])
    }

    /// Adds placements that share their first `depth` queens.
    fn add_sparse(&mut self, rows: &[u32], placements: &[Placement], depth: usize, live: f64) {
        let worth_splitting = |len: usize, depth: usize, live: f64| {
            len > 512 && depth < MAX_DEPTH.min(rows.len()) && live > 300.0
        };
        if !worth_splitting(placements.len(), depth, live) {
            return self.add_sparse_layers(placements, depth);
        }
        self.steps.push(Step::Survey { depth, line: rows[depth] });
        let mut branches = placements.chunk_by(|a, b| a.column(depth) == b.column(depth)).peekable();
        let mut start = 0;
        while let Some(branch) = branches.next() {
            // Small neighbours share a layer, and a placement that spares either is live for both.
            let (mut len, mut squares) = (branch.len(), 1 << branch[0].column(depth));
            while let Some(next) = branches.next_if(|next| len + next.len() <= LANES) {
                len += next.len();
                squares |= 1 << next[0].column(depth);
            }
            self.steps.push(Step::Keep { depth, squares });
            self.add_sparse(rows, &placements[start..start + len], depth + 1, live * SPARED);
            start += len;
        }
    }

    fn add_sparse_layers(&mut self, placements: &[Placement], depth: usize) {
        let first = self.add_layers(depth, placements.len().div_ceil(LANES));
        self.groups.extend(placements.iter().map(|placement| placement.group()));
        self.groups.resize(self.layers.len() * LANES, 0);
        for (index, &placement) in placements.iter().enumerate() {
            put(&mut self.layers[first + index / LANES], index % LANES, placement);
        }
    }

    /// Deals the groups into blocks of 32 that are alike in size and share some columns.
    fn add_dense(&mut self, rows: &[u32], sets: &[Set], placements: &[Placement], walked: f64) {
        let mut sizes = vec![0; sets.len()];
        placements.iter().for_each(|placement| sizes[usize::from(placement.group())] += 1);
        let mut waiting: Vec<usize> = (0..sets.len()).filter(|&group| sizes[group] > 0).collect();
        waiting.sort_by_key(|&group| Reverse(sizes[group]));
        let depth = dense_depth(rows.len(), placements.len() as f64 / waiting.len().max(1) as f64, walked);

        // For each group, its block and its byte.
        let (mut homes, mut blocks) = (vec![None; sets.len()], Vec::new());
        while !waiting.is_empty() {
            let (groups, shared) = next_block(&waiting, sets, depth);
            groups.iter().enumerate().for_each(|(byte, &group)| homes[group] = Some((blocks.len(), byte)));
            waiting.retain(|&group| homes[group].is_none());
            let members = Vec::with_capacity(groups.iter().map(|&group| sizes[group]).sum());
            blocks.push((groups, shared, members));
        }
        for &placement in placements {
            let (block, byte) = homes[usize::from(placement.group())].expect("its group is not empty");
            blocks[block].2.push((byte, placement));
        }
        for (groups, shared, members) in blocks {
            self.steps.push(Step::Groups(self.groups.len()..self.groups.len() + groups.len()));
            self.groups.extend(groups.iter().map(|&group| group as u16));
            self.add_dense_branch(rows, &shared, &members, 0);
        }
    }

    /// Adds placements, each with its byte, that share their queens in the first `depth` of `shared`.
    fn add_dense_branch(
        &mut self,
        rows: &[u32],
        shared: &[u32],
        members: &[(usize, Placement)],
        depth: usize,
    ) {
        let Some(&column) = shared.get(depth) else { return self.add_dense_layers(members, depth) };
        self.steps.push(Step::Survey { depth, line: column });
        let mut branches = vec![Vec::new(); rows.len()];
        members.iter().for_each(|&member| branches[member.1.index_of(column)].push(member));
        for (row, branch) in rows.iter().zip(branches).filter(|(_, branch)| !branch.is_empty()) {
            self.steps.push(Step::Keep { depth, squares: 1 << row });
            self.add_dense_branch(rows, shared, &branch, depth + 1);
        }
    }

    fn add_dense_layers(&mut self, members: &[(usize, Placement)], depth: usize) {
        let mut filled = [0usize; BYTES];
        members.iter().for_each(|&(byte, _)| filled[byte] += 1);
        let first = self.add_layers(depth, filled.into_iter().fold(0, usize::max).div_ceil(8));
        for &(byte, placement) in members {
            filled[byte] -= 1;
            put(&mut self.layers[first + filled[byte] / 8], 8 * byte + filled[byte] % 8, placement);
        }
    }

    /// Adds `count` empty layers and the step that tests them, and returns the index of the first.
    fn add_layers(&mut self, depth: usize, count: usize) -> usize {
        let first = self.layers.len();
        self.layers.resize(first + count, [Bits::default(); 64]);
        self.steps.push(Step::Test { depth, layers: first..first + count });
        first
    }
}

/// About the share of walked placements that spare a given queen.
const SPARED: f64 = 0.36;

/// How many columns a dense block should share, given the placements in each group. Each one drops most of
/// the walked side, but divides the groups into smaller parts, which fill their bytes less well.
fn dense_depth(queens: usize, mut per_group: f64, mut live: f64) -> usize {
    let mut depth = 0;
    while depth < MAX_DEPTH.min(queens) && live > 1000.0 {
        per_group /= (queens - depth) as f64;
        if per_group < 4.0 {
            break;
        }
        (depth, live) = (depth + 1, live * SPARED);
    }
    depth
}

/// The first groups of `waiting` that share up to `depth` columns, as central as can be, and those columns.
fn next_block(waiting: &[usize], sets: &[Set], depth: usize) -> (Vec<usize>, Vec<u32>) {
    let used = waiting.iter().fold(0, |used, &group| used | u32::from(sets[group]));
    let mut columns: Vec<u32> = members(used).collect();
    let ends = columns.first().zip(columns.last()).map_or(0, |(first, last)| first + last);
    columns.sort_by_key(|column| (2 * column).abs_diff(ends));
    let (mut groups, mut shared) = (waiting.to_vec(), Vec::new());
    for column in columns {
        let has_column = |&group: &usize| sets[group] >> column & 1 == 1;
        if shared.len() < depth
            && groups.iter().copied().filter(has_column).count() >= groups.len().min(BYTES)
        {
            groups.retain(has_column);
            shared.push(column);
        }
    }
    groups.truncate(BYTES);
    (groups, shared)
}

/// Puts a placement where [`transpose`] will spread it down `lane`.
fn put(layer: &mut Layer, lane: usize, placement: Placement) {
    layer[lane % 64].0[lane / 64] = placement.diagonals | 1 << PRESENT;
}

/// Transposes four 64 × 64 bit matrices side by side, by swapping ever smaller corners.
fn transpose(layer: &mut Layer) {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for block in layer.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                    let change = (*upper >> half ^ *lower) & low_halves;
                    *upper ^= change << half;
                    *lower ^= change;
                }
            }
        }
    }
}
