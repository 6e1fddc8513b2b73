//! Searches a program's edits for one that makes it right, and then the edits of those that bring it nearer.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::bench::{self, Bench};
use super::draft::Draft;
use super::edit::Edit;
use super::goal::{Goal, Proof};
use super::screen::{Near, screen};
use super::tree::Tree;
use super::trouble::Trouble;
use super::{Debugger, Outcome, edits, suspects};
use crate::grade::build::{Halt, Recipe};
use crate::search::in_order;
use crate::{Monitor, Result, message};

/// One build holds no more edits than this, nor more of their text: a Java method may have 64 KiB of code.
const BATCH_EDITS: usize = 300;
const BATCH_BYTES: usize = 50_000;
/// Of edits that need a build each, only so many are tried.
const MOST_ALONE: usize = 16;
/// So many that pass every probe are built alone.
const MOST_PROVED: usize = 5;
/// The most edits in one patch, and the greatest cost of any but the first.
const MOST_EDITS: usize = 3;
const MOST_LATER_COST: u32 = 3;

#[derive(Default)]
struct Harvest {
    mended: Vec<(Draft, Proof)>,
    near: Vec<Near>,
}

pub(super) struct Search<'a> {
    pub debugger: &'a Debugger<'a>,
    pub goal: &'a Goal<'a>,
    pub recipe: &'a Recipe,
    pub trouble: Option<&'a Trouble>,
    pub deadline: Instant,
}

fn is_clean(mended: &(Draft, Proof)) -> bool {
    mended.1.trouble.is_none()
}

impl Search<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub fn run(&self, start: &Draft) -> Result<Outcome> {
        let (mut waiting, mut seen) = (vec![(0.0, start.clone())], HashSet::new());
        let mut suspects = None;
        while let Some((_, draft)) = waiting.pop().filter(|_| !self.time_left().is_zero()) {
            let is_first = draft.edits.len() == start.edits.len();
            let Harvest {
                mut mended,
                mut near,
            } = self.round(&draft, is_first)?;
            mended.sort_by_key(|it| !is_clean(it));
            if let Some(best) = mended.into_iter().next() {
                return self.pared(best, start.edits.len()).map(Ok);
            }
            let own = near
                .iter()
                .find(|it| it.edit.is_none())
                .map(|it| (it.distance, it.answers));
            let (own, answers) = own.unwrap_or((f64::MAX, 0));
            seen.insert(answers);
            let rank =
                |it: &Near| it.distance + 0.03 * it.edit.as_ref().map_or(0.0, |it| it.cost.into());
            near.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
            near.retain(|it| it.distance < own + 0.3 && it.answers != answers);
            suspects.get_or_insert_with(|| {
                let gains = near
                    .iter()
                    .filter_map(|it| Some((it.edit.as_ref()?, own.min(4.0) - it.distance)));
                suspects::lines(
                    &draft.text,
                    self.goal.source.language,
                    self.goal.symptom,
                    gains,
                )
            });
            if draft.edits.len() + 1 - start.edits.len() < MOST_EDITS && !self.goal.is_weak() {
                let fresh = near
                    .iter()
                    .filter(|it| (is_first || it.distance < own) && seen.insert(it.answers));
                let deeper = 0.15 * draft.edits.len() as f64;
                waiting.extend(
                    fresh
                        .take(40)
                        .filter_map(|it| Some((rank(it) + deeper, draft.then(it.edit.as_ref()?)))),
                );
                waiting.sort_by(|a, b| b.0.total_cmp(&a.0));
            }
        }
        Ok(Err(suspects.unwrap_or_default()))
    }

    /// Takes out each edit, past the first `kept`, that only seemed to help on the way.
    fn pared(&self, mut best: (Draft, Proof), kept: usize) -> Result<(Draft, Proof)> {
        for place in (kept..best.0.edits.len() - 1).rev() {
            if let Some(shorter) = best.0.without(place)
                && let Some(proof) = self.goal.prove(&shorter.text)?
                && (proof.trouble.is_none() || !is_clean(&best))
            {
                best = (shorter, proof);
            }
        }
        Ok(best)
    }

    /// Tries the edits of `draft`, up to the first batch that mends it.
    fn round(&self, draft: &Draft, is_first: bool) -> Result<Harvest> {
        let mut all = Harvest::default();
        let Some(tree) = Tree::parse(&draft.text, self.goal.source.language) else {
            return Ok(all);
        };
        let line = self.trouble.and_then(|it| it.place).map(|it| it.1);
        let mut edits = edits::all(
            &tree,
            line.filter(|_| is_first)
                .or(draft.edits.last().map(|it| it.0)),
        );
        edits.retain(|it| is_first || it.cost <= MOST_LATER_COST && !draft.is_undone_by(it));
        let batches = self.batches(&tree, edits, is_first);
        let work = |place: u64, wanted: &Monitor| {
            self.batch(draft, &tree, batches[place as usize].clone(), wanted)
        };
        let monitor = self.goal.workshop.monitor;
        in_order(
            batches.len() as u64,
            self.debugger.threads,
            monitor,
            work,
            |harvest| {
                all.mended.extend(harvest.mended);
                all.near.extend(harvest.near);
                !all.mended.iter().any(is_clean) && !self.time_left().is_zero()
            },
        )?;
        Ok(all)
    }

    fn batches(&self, tree: &Tree, edits: Vec<Edit>, is_first: bool) -> Vec<Vec<Edit>> {
        let (mut shared, mut alone, mut bytes) = (vec![Vec::new()], Vec::new(), 0);
        let most = if tree.is_python() {
            BATCH_EDITS / 2
        } else {
            BATCH_EDITS
        };
        for edit in edits {
            let Some(weight) = bench::weight(tree, &edit) else {
                alone.push(vec![edit]);
                continue;
            };
            bytes += weight;
            if bytes > BATCH_BYTES || shared[shared.len() - 1].len() == most {
                shared.push(Vec::new());
                bytes = weight;
            }
            shared.last_mut().expect("there is one").push(edit);
        }
        // A longer array is the likely cure only for an overrun, and a wrong index is likelier still.
        let is_overrun = self.trouble.is_some_and(|it| it.kind == "overrun");
        alone.retain(|it| is_overrun || is_first || it[0].slip != "length");
        alone.truncate(if is_first { MOST_ALONE } else { 3 });
        let (early, late): (Vec<_>, Vec<_>) = alone
            .into_iter()
            .partition(|it| it[0].cost < 3 || is_overrun);
        shared.splice(1..1, early);
        shared.into_iter().chain(late).collect()
    }

    fn batch(
        &self,
        draft: &Draft,
        tree: &Tree,
        mut edits: Vec<Edit>,
        wanted: &Monitor,
    ) -> Result<Harvest> {
        let (goal, mut harvest) = (self.goal, Harvest::default());
        if self.time_left().is_zero() || wanted.is_cancelled() {
            return Ok(harvest);
        }
        let ranks = Vec::from_iter(edits.iter().map(|it| it.splices.clone()));
        edits.sort_by_key(|it| it.splices[0].range.start);
        let built = Bench::build(
            goal.workshop,
            &goal.source.with(&draft.text),
            self.recipe,
            tree,
            &edits,
        );
        let mut passed = match built.and_then(|it| screen(goal, &it, &edits, self.deadline, wanted))
        {
            Ok(screened) => {
                let tried = self.debugger.tried.fetch_add(screened.tried, Relaxed) + screened.tried;
                self.debugger
                    .shown
                    .set_status(Some(message!(EditsTried, tried)));
                harvest.near = screened.near;
                screened.passed
            }
            Err(Halt::Error(error)) => return Err(error),
            // Some edit breaks the build, and the compiler does not say which.
            Err(Halt::Failed(..)) if edits.len() > BATCH_EDITS / 10 => {
                for half in edits.chunks(edits.len().div_ceil(2)) {
                    let own = self.batch(draft, tree, half.into(), wanted)?;
                    harvest.mended.extend(own.mended);
                    harvest.near.extend(own.near);
                }
                return Ok(harvest);
            }
            Err(Halt::Failed(..)) => Vec::new(),
        };
        passed.sort_by_key(|&it| ranks.iter().position(|own| *own == edits[it].splices));
        for mended in passed
            .into_iter()
            .take(MOST_PROVED)
            .map(|it| draft.then(&edits[it]))
        {
            if wanted.is_cancelled() || harvest.mended.iter().any(is_clean) {
                break;
            }
            // An overrun that the learner's program had all along is no fault of the edit.
            let is_excused = |trouble: &Trouble| {
                let is_old = self.trouble.is_none_or(|it| it.place == trouble.place)
                    && trouble.kind == "overrun";
                is_old
                    && mended
                        .edits
                        .iter()
                        .all(|it| trouble.place.is_some_and(|own| own.1.abs_diff(it.0) > 1))
            };
            let proof = goal
                .prove(&mended.text)?
                .filter(|it| it.trouble.as_ref().is_none_or(is_excused));
            harvest.mended.extend(proof.map(|it| (mended, it)));
        }
        Ok(harvest)
    }
}
