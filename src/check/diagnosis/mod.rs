//! Explains a wrong answer by reproducing it.
//!
//! A pattern in the conflicts can mislead, so none is taken for a cause. A mistake is named only if the [`search`] with
//! that [`Fault`] gives the very output, and the output has the [weight](Sample::weight) to rule out chance. That
//! takes least for the few faults that are common. Two mistakes at once are past what output can prove, and are for `debug`.

mod counts;
mod fault;
mod fit;
mod grid;
mod marks;
mod pattern;
mod sample;
mod search;
mod symptom;
#[cfg(test)]
mod tests;

use fault::Fault;
pub(crate) use sample::Sample;
use search::Budget;
pub use symptom::Symptom;

use super::{Mistake, Report};
use crate::words::Message;
use crate::{By, Line, Symmetry};

/// The largest size at which the faulty searches are run, to see what they count.
pub const MAX_DIAGNOSED_SIZE: u32 = 12;

/// The placements that the faults may use, and then a list that was cut short.
const PLACEMENTS: [u64; 2] = [100_000_000, 10_000_000];
/// The weight that a common fault needs, any other, a list's beginning, and a cause that is almost certain.
const COMMON_WEIGHT: f64 = 2.0;
const RARE_WEIGHT: f64 = 5.0;
const BEGINNING_WEIGHT: f64 = 7.0;
const CERTAIN_WEIGHT: f64 = 20.0;

/// What explains a wrong answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Each of these reproduces it.
    pub causes: Vec<Cause>,
    /// What they reproduce, if there are any.
    pub fit: Option<Fit>,
    /// How far to trust them.
    pub sureness: Sureness,
    /// Whether the board was too large for every mistake to be tried.
    pub was_cut_short: bool,
    /// If there is no cause, what the wrong boards have in common, and the missing ones.
    pub patterns: Vec<Message>,
}

/// A program that reproduces the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// Its mistake.
    pub mistake: Mistake,
    /// Whether it fills columns in turn, so that they stand for the rows in what is said of it.
    pub fills_columns: bool,
    /// What goes wrong at the smallest N that shows it.
    pub symptom: Option<Symptom>,
}

/// How much of an answer is reproduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// Its boards, in their order.
    Order,
    /// Its boards, in another order.
    Boards,
    /// Its boards, as the first of a longer list.
    Beginning,
    /// Its counts, for several sizes.
    Counts,
    /// Its one count.
    Count,
}

impl Fit {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["order", "boards", "beginning", "counts", "count"][self as usize]
    }
}

/// How far to trust a diagnosis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sureness {
    /// Several causes fit.
    #[default]
    Possible,
    /// One cause fits.
    Likely,
    /// One cause fits, far too well for chance.
    AlmostCertain,
}

impl Sureness {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["possible", "likely", "almost_certain"][self as usize]
    }
}

impl Diagnosis {
    /// The mistakes of all its causes, each once.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = Vec::new();
        for mistake in self.causes.iter().map(|cause| cause.mistake) {
            mistakes.extend(
                mistakes
                    .iter()
                    .all(|it| it.name() != mistake.name())
                    .then_some(mistake),
            );
        }
        mistakes
    }

    /// Explains one program's answers, in the order in which it gave them. If it cannot, it describes `report`.
    pub(crate) fn of(mut samples: Vec<Sample>, report: Option<&Report>) -> Diagnosis {
        if samples
            .iter()
            .any(|it| !it.passed && it.size <= MAX_DIAGNOSED_SIZE)
        {
            samples.retain(|it| it.size <= MAX_DIAGNOSED_SIZE || it.passed);
        }
        let mut inquiry = Inquiry {
            samples,
            was_cut_short: false,
        };
        let found = inquiry
            .samples
            .iter()
            .any(|it| !it.passed)
            .then(|| inquiry.explain())
            .flatten();
        found.unwrap_or_else(|| Diagnosis {
            was_cut_short: inquiry.was_cut_short
                || inquiry
                    .samples
                    .iter()
                    .any(|it| it.size > MAX_DIAGNOSED_SIZE),
            patterns: match inquiry.samples.iter().all(Sample::is_empty)
                && !inquiry.samples.is_empty()
            {
                true => vec![pattern::of_nothing()],
                false => report.map(pattern::of).unwrap_or_default(),
            },
            ..Diagnosis::default()
        })
    }
}

struct Inquiry {
    samples: Vec<Sample>,
    was_cut_short: bool,
}

/// The programs that fit best, each known by its fault, if it has one. All have the one view.
struct Fits {
    programs: Vec<Option<Fault>>,
    view: Symmetry,
    in_order: bool,
}

impl Inquiry {
    fn explain(&mut self) -> Option<Diagnosis> {
        // If a right program prints these boards, only their order can be at fault.
        let (weight, faults) = (self.weight(), self.faults());
        if let Some(fits) = self.best_fits(&[None], PLACEMENTS[0]) {
            let is_turned = fits.in_order && fits.view != self.views()[0];
            return (is_turned && weight >= RARE_WEIGHT).then(|| self.diagnosis(&fits));
        }
        let faulty = Vec::from_iter(faults.into_iter().map(Some));
        let is_whole = self.lists().all(|list| list.is_whole);
        if !is_whole && weight < BEGINNING_WEIGHT {
            return None;
        }
        if let Some(fits) = self.best_fits(&faulty, PLACEMENTS[0]) {
            return fits
                .programs
                .iter()
                .flatten()
                .any(|&it| self.rules_out_chance(it))
                .then(|| self.diagnosis(&fits));
        }
        // The list may have been cut, by a console or by hand.
        let [
            Sample {
                list: Some(list), ..
            },
        ] = &mut self.samples[..]
        else {
            return None;
        };
        if !(is_whole && list.has_invalid && weight >= CERTAIN_WEIGHT) {
            return None;
        }
        list.is_whole = false;
        self.best_fits(&faulty, PLACEMENTS[1])
            .map(|fits| self.diagnosis(&fits))
    }

    fn rules_out_chance(&self, fault: Fault) -> bool {
        // Finding nothing at N = 1 has no weight, but a search that is right on larger boards leaves little else.
        let is_sound = || {
            self.samples
                .iter()
                .filter(|it| it.passed && it.size > 3)
                .count()
                > 1
        };
        self.weight()
            >= if fault.is_common() {
                COMMON_WEIGHT
            } else {
                RARE_WEIGHT
            }
            || fault == Fault::RefusesSmall && is_sound()
    }

    fn lists(&self) -> impl Iterator<Item = &sample::List> {
        self.samples.iter().filter_map(|it| it.list.as_ref())
    }

    fn weight(&self) -> f64 {
        self.samples.iter().map(Sample::weight).sum()
    }

    /// Those that this kind of output can show.
    fn faults(&self) -> Vec<Fault> {
        let counts = self.samples.iter().filter(|it| it.count.is_some()).count();
        let has_boards = self.lists().any(|list| list.boards.len() > 1);
        let can_show = |&fault: &Fault| match fault {
            // One count that is one too many could be anything.
            Fault::CountsFromOne => counts > 2,
            Fault::KeepsCounter => counts > 1,
            // Any board or two are one of each class, on a small board.
            Fault::Classes if counts == 0 => self.lists().any(|list| list.boards.len() > 2),
            Fault::IgnoresPuzzle => self.samples.iter().any(|it| !it.is_open),
            // Halving by the mirror is no way to solve a puzzle, however well its count fits.
            Fault::Half { .. } if self.samples.iter().any(|it| !it.is_open) => false,
            _ => (counts > 0 || !fault.is_in_counter()) && (has_boards || !fault.needs_boards()),
        };
        Fault::all().into_iter().filter(can_show).collect()
    }

    /// A program may fill the rows, or the columns, or try columns from the right. The first is what was asked for.
    fn views(&self) -> &'static [Symmetry] {
        match self.lists().next().map(|list| list.by) {
            Some(By::Rows) => &[Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror],
            Some(By::Columns) => &[Symmetry::Transpose, Symmetry::Identity],
            None => &[Symmetry::Identity],
        }
    }

    fn best_fits(&mut self, programs: &[Option<Fault>], placements: u64) -> Option<Fits> {
        let (mut budget, mut best) = (Budget::new(placements), None::<Fits>);
        for &view in self.views() {
            let fit = |&fault: &Option<Fault>| Some((fault, self.fit(fault, view, &mut budget)?));
            let found = Vec::from_iter(programs.iter().filter_map(fit));
            let in_order = found.iter().any(|it| it.1);
            if in_order || best.is_none() && !found.is_empty() {
                let programs = found
                    .into_iter()
                    .filter(|it| it.1 == in_order)
                    .map(|it| it.0)
                    .collect();
                best = Some(Fits {
                    programs,
                    view,
                    in_order,
                });
            }
            if in_order {
                break;
            }
        }
        self.was_cut_short |= budget.has_run_out;
        best
    }

    /// Whether the program reproduces every sample; and if so, whether in order.
    fn fit(&self, fault: Option<Fault>, view: Symmetry, budget: &mut Budget) -> Option<bool> {
        let (mut in_order, mut carried) = (true, 0);
        for sample in &self.samples {
            in_order &= sample.fits_boards(fault, view, budget)?;
            sample.fits_count(fault, carried, budget).then_some(())?;
            carried = sample
                .count
                .filter(|_| fault == Some(Fault::KeepsCounter))
                .unwrap_or(0);
        }
        Some(in_order)
    }

    fn diagnosis(&self, fits: &Fits) -> Diagnosis {
        let name = |fault: Option<Fault>| fault.map(|it| it.mistake().name());
        let mut groups: Vec<Vec<Option<Fault>>> = Vec::new();
        for &fault in &fits.programs {
            match groups.iter_mut().find(|ways| name(ways[0]) == name(fault)) {
                Some(ways) => ways.push(fault),
                None => groups.push(vec![fault]),
            }
        }
        let boards_fail = self
            .samples
            .iter()
            .any(|it| !it.passed && it.count.is_none());
        let fit = match self.samples.len() {
            _ if boards_fail && !self.lists().all(|list| list.is_whole) => Fit::Beginning,
            _ if boards_fail && fits.in_order => Fit::Order,
            _ if boards_fail => Fit::Boards,
            1 => Fit::Count,
            _ => Fit::Counts,
        };
        let sureness = match self.weight() {
            _ if groups.len() > 1 => Sureness::Possible,
            weight if weight < CERTAIN_WEIGHT || matches!(fit, Fit::Beginning | Fit::Count) => {
                Sureness::Likely
            }
            _ => Sureness::AlmostCertain,
        };
        let causes = groups
            .iter()
            .map(|ways| cause(ways, fits.view, self.views()[0]))
            .collect();
        Diagnosis {
            causes,
            fit: Some(fit),
            sureness,
            ..Diagnosis::default()
        }
    }
}

/// `ways` make the same mistake. A right program has the view `right`.
fn cause(ways: &[Option<Fault>], view: Symmetry, right: Symmetry) -> Cause {
    // The line is named only if all the ways agree on it.
    let own = ways[0].map(|fault| {
        let mistake = fault.mistake();
        let line = mistake
            .line()
            .filter(|_| ways.iter().flatten().all(|way| way.mistake() == mistake));
        mistake.along(line.map(|line| match line {
            Line::Rising if view == Symmetry::Mirror => Line::Falling,
            Line::Falling if view == Symmetry::Mirror => Line::Rising,
            line => line,
        }))
    });
    let fills_columns = view == Symmetry::Transpose && own.is_some();
    let mistake = own.unwrap_or(match view {
        Symmetry::Mirror => Mistake::RightToLeft,
        _ => Mistake::Transposed,
    });
    let is_modelled = !matches!(ways[0], Some(Fault::SameBoard | Fault::IgnoresPuzzle));
    Cause {
        mistake,
        fills_columns,
        symptom: is_modelled
            .then(|| symptom::first(ways, view, right))
            .flatten(),
    }
}
