//! What the guided search does at a node that it cannot prune. No choice here can lose a solution.

use super::{Guided, Move, Plan, on_lines};
use crate::solve::lanes::{self, Exact};
use crate::solve::moments::Margin;

/// [`Plan::Diagonals`] turns to the diagonals with this little slack, or this few rows left.
const TIGHT_SLACK: i128 = 100;
const TIGHT_ROWS: usize = 22;
/// With this few rows left the lanes are quicker, if all the diagonals are decided, and if they are not.
const COVER_ROWS: usize = 20;
const PLAIN_ROWS: usize = 15;
/// The work of setting up the lanes, for each square.
const SET_UP_WORK: u64 = 200;

impl Guided<'_> {
    pub(super) fn branch(&mut self, margin: &Margin) {
        let (usage, rows) = (self.usage(), self.unplaced());
        let exact = match self.undecided().next() {
            None => (rows <= COVER_ROWS).then_some(Exact::AllLines),
            // The root is left to guess, since the lanes are searching it already.
            Some(_) => (self.plan == Plan::Squares && rows <= PLAIN_ROWS && !self.guesses.is_empty())
                .then_some(Exact::RowsAndColumns),
        };
        self.delegate = exact.and_then(|exact| lanes::search(self.model, &self.cells[..self.open], exact));
        if self.delegate.is_some() {
            self.work += SET_UP_WORK * self.open as u64;
            return;
        }
        let is_tight = self.plan == Plan::Diagonals && (margin.slack <= TIGHT_SLACK || rows <= TIGHT_ROWS);
        let [step, otherwise] = (self.split_quota(&usage))
            .or_else(|| self.split_diagonal(&usage).filter(|_| is_tight))
            .unwrap_or_else(|| self.split_square());
        self.guess(step, otherwise);
    }

    /// For each diagonal's line, its share of a queen.
    fn usage(&self) -> Vec<f64> {
        let mut usage = vec![0.0; self.model.lines()];
        for (cell, share) in self.cells.iter().zip(&self.scaler.shares) {
            cell[2..].iter().for_each(|&line| usage[line as usize] += share);
        }
        usage
    }

    /// If the shares put a fraction of a queen beyond a band: the count rounded one way, or else the other.
    fn split_quota(&self, usage: &[f64]) -> Option<[Move; 2]> {
        self.quotas.iter().enumerate().find_map(|(direction, quota)| {
            let share: f64 = usage[quota.lines.clone()].iter().sum();
            let floor = (share as i32).saturating_add(on_lines(&self.queens, &quota.lines));
            if !(quota.least..quota.most).contains(&floor) || !(0.1..0.9).contains(&share.fract()) {
                return None;
            }
            let (down, up) = (Move::AtMost(direction, floor), Move::AtLeast(direction, floor + 1));
            Some(if share.fract() < 0.5 { [down, up] } else { [up, down] })
        })
    }

    /// The likelier fate of the diagonal that is most in doubt, or else the other.
    fn split_diagonal(&self, usage: &[f64]) -> Option<[Move; 2]> {
        let certainty = |&line: &usize| (usage[line] - 0.5).abs();
        let line = self.undecided().min_by(|first, second| certainty(first).total_cmp(&certainty(second)))?;
        let (used, unused) = (Move::Require(line as u32), Move::Exclude(line as u32));
        Some(if usage[line] > 0.5 { [used, unused] } else { [unused, used] })
    }

    /// A queen on the square with the largest share, or else none there.
    fn split_square(&self) -> [Move; 2] {
        let shares = self.cells.iter().zip(&self.scaler.shares);
        let (&cell, _) = shares.max_by(|first, second| first.1.total_cmp(second.1)).expect("a row is open");
        [Move::Place(cell), Move::Spurn(cell)]
    }
}
