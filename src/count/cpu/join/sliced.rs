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
//! Each byte of lanes belongs to one group, so a **block** of 32 groups fills as many layers as its largest
//! group needs. Where groups are large, a block's groups have some columns in common, and its placements are
//! divided by the queens in those columns. The walked placements that attack such a queen are then dropped
//! once for a whole branch. That makes a tree, stored as the steps of its walk.

use std::cmp::Reverse;
use std::ops::Range;

use super::WIDE;
use crate::count::cpu::lanes::{Bits, LANES};
use crate::count::cpu::placements::{Group, Placement, Shape, by_group, middle_first};
use crate::count::split::sets::Set;

/// The deepest that the tree goes.
pub const MAX_DEPTH: usize = 4;
/// A layer has a byte for each of this many groups.
pub const BYTES: usize = LANES / 8;
/// The slot of a layer that no placement uses.
pub const NO_DIAGONAL: usize = 31;
/// The slot of a layer that marks the lanes in use.
pub const PRESENT: usize = 63;

/// For each bit of [`Placement::diagonals`], the lanes that have it.
pub type Layer = [Bits; 64];

/// One step of a join. At each depth there is a list of live walked placements; at depth 0, all of them.
#[derive(Clone, Debug)]
pub enum Step {
    /// Note which squares of a column each live placement spares.
    Survey { depth: usize, column: u32 },
    /// Those that spare its square in this row are live at the next depth.
    Keep { depth: usize, row: u32 },
    /// Test the live placements against these layers.
    Test { depth: usize, layers: Range<usize> },
    /// The bytes stand for these groups, up to the next such step.
    Groups(Range<usize>),
}

/// A list of placements, sliced into layers.
#[derive(Debug)]
pub struct Sliced {
    pub steps: Vec<Step>,
    pub layers: Vec<Layer>,
    /// What [`Step::Groups`] points into.
    pub groups: Vec<u16>,
}

impl Sliced {
    /// `placements` come as [`Shape::placements`] gives them, on `groups`. They will be joined with about
    /// `walked` placements at a time.
    pub fn new(shape: &Shape, groups: &[Group], placements: &[Placement], walked: f64) -> Sliced {
        let mut sets = vec![0; groups.last().map_or(0, |last| usize::from(last.index) + 1)];
        groups.iter().for_each(|group| sets[usize::from(group.index)] = group.set);
        let mut sliced = Sliced { steps: Vec::new(), layers: Vec::new(), groups: Vec::new() };
        sliced.add_blocks(&shape.rows(), &sets, placements, walked);
        sliced.layers.iter_mut().for_each(transpose);
        sliced.layers.shrink_to_fit();
        sliced
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.layers[..]) + size_of_val(&self.groups[..])
    }

    /// Deals the groups into blocks of 32 that are alike in size and share some columns.
    fn add_blocks(&mut self, rows: &[u32], sets: &[Set], placements: &[Placement], walked: f64) {
        let sorted = by_group(placements);
        let groups = sorted.chunk_by(|a, b| a.group() == b.group());
        let depth = depth_for(rows.len(), sorted.len() as f64 / groups.clone().count().max(1) as f64, walked);
        // With no columns to share, a large group can as well take several bytes, which leaves fewer gaps.
        let most = if depth == 0 { 8 * WIDE } else { usize::MAX };
        let mut waiting: Vec<&[Placement]> = groups.flat_map(|group| group.chunks(most)).collect();
        waiting.sort_by_key(|group| Reverse(group.len()));
        while !waiting.is_empty() {
            let (block, shared) = take_block(&mut waiting, sets, depth);
            self.steps.push(Step::Groups(self.groups.len()..self.groups.len() + block.len()));
            self.groups.extend(block.iter().map(|group| group[0].group()));
            let bytes = block.iter().enumerate();
            let members: Vec<_> = bytes
                .flat_map(|(byte, group)| group.iter().map(move |&placement| (byte, placement)))
                .collect();
            self.add_branch(rows, &shared, &members, 0);
        }
    }

    /// Adds placements, each with its byte, that share their queens in the first `depth` of `shared`.
    fn add_branch(&mut self, rows: &[u32], shared: &[u32], members: &[(usize, Placement)], depth: usize) {
        let Some(&column) = shared.get(depth) else { return self.add_leaf(members, depth) };
        self.steps.push(Step::Survey { depth, column });
        let mut branches = vec![Vec::new(); rows.len()];
        members.iter().for_each(|&member| branches[member.1.index_of(column)].push(member));
        for (&row, branch) in rows.iter().zip(branches).filter(|(_, branch)| !branch.is_empty()) {
            self.steps.push(Step::Keep { depth, row });
            self.add_branch(rows, shared, &branch, depth + 1);
        }
    }

    fn add_leaf(&mut self, members: &[(usize, Placement)], depth: usize) {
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

/// How many columns a block should share, given the placements in each group. Each one drops most of the
/// walked side, but divides the groups into smaller parts, which fill their bytes less well.
fn depth_for(queens: usize, mut per_group: f64, mut live: f64) -> usize {
    /// About the share of walked placements that spare a given queen.
    const SPARED: f64 = 0.36;
    /// With fewer live placements, tabulating more layers costs more than it saves.
    const FEWEST_LIVE: f64 = 1000.0;
    /// The smallest parts worth making, by depth. The first division also gives up the close packing of
    /// undivided groups.
    const SMALLEST_PARTS: [f64; MAX_DEPTH] = [7.0, 3.0, 3.0, 3.0];
    let mut depth = 0;
    while depth < MAX_DEPTH.min(queens) && live > FEWEST_LIVE {
        per_group /= (queens - depth) as f64;
        if per_group < SMALLEST_PARTS[depth] {
            break;
        }
        (depth, live) = (depth + 1, live * SPARED);
    }
    depth
}

/// Takes the first groups of `waiting` that share up to `depth` columns, as central as can be, and returns
/// them with those columns.
fn take_block<'a>(
    waiting: &mut Vec<&'a [Placement]>,
    sets: &[Set],
    depth: usize,
) -> (Vec<&'a [Placement]>, Vec<u32>) {
    let holds = |group: &[Placement], columns: Set| sets[usize::from(group[0].group())] & columns == columns;
    let used = sets.iter().fold(0, |used, &set| used | u32::from(set));
    let (mut shared, mut mask) = (Vec::new(), 0);
    for column in middle_first(used) {
        let enough = waiting.len().min(BYTES);
        if shared.len() < depth
            && waiting.iter().filter(|group| holds(group, mask | 1 << column)).nth(enough - 1).is_some()
        {
            shared.push(column);
            mask |= 1 << column;
        }
    }
    (waiting.extract_if(.., |group| holds(group, mask)).take(BYTES).collect(), shared)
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
