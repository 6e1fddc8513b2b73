//! Finds the line that is wrong in a learner's program, and the edit that mends it.
//!
//! The right answer is known for every input, and the programs are short. So the bug can be searched for: hundreds of
//! small edits of the syntax tree are tried, and the simplest that makes the program right is shown.
//!
//! ```no_run
//! use bezzel::grade::{Expect, Options, Submission};
//! use bezzel::{Monitor, debug};
//!
//! let mut options = Options::default();
//! (options.run, options.expect) = (true, Expect::Any);
//! let program = Submission::new("queens.cpp", "queens.cpp");
//! let finding = debug::debug(&program, &options, debug::SEARCH_TIME, &Monitor::new())?;
//! println!("{}", finding.patch.map_or(String::new(), |patch| patch.diff));
//! # Ok::<(), bezzel::Error>(())
//! ```

mod bench;
mod draft;
mod edit;
mod edits;
mod feedback;
mod finding;
mod goal;
mod screen;
mod search;
mod suspects;
#[cfg(test)]
mod tests;
mod tree;
mod trouble;

pub use feedback::{FEEDBACK_SEARCH_TIME, grade_with_feedback};
pub use finding::{Finding, Patch};

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::grade::build::{Halt, Recipe, Workshop};
use crate::grade::exam::{Exam, is_merely_slow};
use crate::grade::source::Source;
use crate::grade::task::is_heavy;
use crate::grade::{Options, Submission, Verdict, sit};
use crate::{Error, Monitor, Result, message};
use bench::{Bench, Trial};
use draft::Draft;
use goal::{Goal, Proof};
use search::Search;
use tree::Tree;
use trouble::Trouble;

/// How long `bezzel debug` looks for an edit.
pub const SEARCH_TIME: Duration = Duration::from_secs(60);
/// So many slips that stop the build are mended one after another, each with so many tries.
const MOST_SYNTAX_EDITS: usize = 5;
const MOST_SYNTAX_TRIES: usize = 20;

/// Judges one program as [`grade`](crate::grade::grade) does, and looks for its bug for up to `search_time`. An edit that
/// has been found is still checked after that. The program's own file is never changed.
///
/// # Errors
/// As `grade`. Also [`Error::Invalid`] if it is not a program, and [`Error::Unavailable`] if it cannot be run here.
pub fn debug(
    submission: &Submission,
    options: &Options,
    search_time: Duration,
    monitor: &Monitor,
) -> Result<Finding> {
    options.check()?;
    let source = Source::read(&submission.path, options.reading.encoding)
        .and_then(|it| it.ok_or_else(|| Error::Invalid(message!(NotOneProgram))))
        .map_err(|error| error.in_file(&submission.name))?;
    let debugger = Debugger {
        workshop: &Workshop::new(options, monitor),
        search_time,
        threads: options.threads.get(),
        shown: monitor,
        tried: AtomicUsize::new(0),
    };
    let finding = debugger.debug(&submission.name, source)?;
    match (finding.grade.verdict, &finding.grade.detail) {
        (Verdict::NotRun, Some(why)) => Err(Error::Unavailable(why.clone())),
        _ => Ok(finding),
    }
}

struct Debugger<'a> {
    workshop: &'a Workshop<'a>,
    search_time: Duration,
    threads: usize,
    /// Where the number of edits tried is shown.
    shown: &'a Monitor,
    tried: AtomicUsize,
}

/// The mended text, or else the most suspect lines.
type Outcome = Result<(Draft, Proof), Vec<usize>>;

impl Debugger<'_> {
    fn debug(&self, name: &str, mut source: Source) -> Result<Finding> {
        let mut recipe = Recipe::default();
        let (grade, mut trouble, exam) = match sit(&source, self.workshop, &mut recipe) {
            Ok((_, exam)) => {
                let sheet = self.workshop.marker().mark_exam(&exam, None)?;
                let worst = sheet
                    .worst(&exam.runs)
                    .map(|it| it.min(exam.runs.len() - 1));
                let grade = sheet.grade(name, Some(&exam), &self.workshop.marker());
                let is_slow = |&it: &usize| {
                    let run = &exam.runs[it];
                    grade.verdict == Verdict::TimedOut
                        && (is_merely_slow(&exam.runs[..it], run.limits) || is_heavy(&run.cases))
                };
                let Some(worst) =
                    worst.filter(|it| !is_slow(it) && grade.verdict != Verdict::NotRun)
                else {
                    return Ok(Finding::new(grade));
                };
                let trouble = self.trouble(&source, &recipe, &exam, worst, grade.verdict)?;
                (grade, trouble, Ok(exam))
            }
            Err(Halt::Failed(Verdict::BuildFailed, why, errors)) if !errors.is_empty() => {
                let grade = Halt::not_built(why).grade(name)?;
                (
                    grade,
                    Some(Trouble::of_build(&errors, &source)),
                    Err(errors),
                )
            }
            Err(halt) => return halt.grade(name).map(Finding::new),
        };
        let place = trouble.as_ref().and_then(|it| it.place);
        let troubled = place.map(|it| source.files[it.0].name.clone());
        source.lead_with(place.map(|it| it.0));
        if let Some(Trouble { place, why, .. }) = &mut trouble {
            *why = place.iter().fold(why.clone(), |why, it| why.at(it.1));
            match troubled.filter(|it| *it != source.files[0].name) {
                Some(other) => (*place, *why) = (None, why.clone().in_file(other.as_path())),
                None => *place = place.map(|it| (0, it.1)),
            }
        }

        let deadline = Instant::now() + self.search_time.min(Duration::from_secs(1 << 30));
        let draft = Draft::new(&source.files[0].text);
        let outcome = match exam {
            Ok(exam) => {
                self.mend_run(&source, &draft, &recipe, &exam, trouble.as_ref(), deadline)?
            }
            Err(errors) => self.mend_build(&source, &draft, &errors, deadline)?,
        };
        Ok(Finding::of(
            grade,
            &source.files[0],
            trouble,
            outcome,
            self.tried.load(Relaxed),
        ))
    }

    /// Where the run that fails goes wrong, if it crashes, overruns an array or never ends.
    fn trouble(
        &self,
        source: &Source,
        recipe: &Recipe,
        exam: &Exam,
        worst: usize,
        verdict: Verdict,
    ) -> Result<Option<Trouble>> {
        let run = &exam.runs[worst];
        if !matches!(
            verdict,
            Verdict::TimedOut | Verdict::TooMuchOutput | Verdict::OutOfMemory
        ) {
            let checked = Trouble::sanitized(self.workshop, source, recipe, [run])?;
            let own = || {
                Trouble::of_crash(&run.finished.errors, source)
                    .filter(|_| verdict == Verdict::Crashed)
            };
            return Ok(checked.or_else(own));
        }
        let Some(tree) = Tree::parse(&source.files[0].text, source.language) else {
            return Ok(None);
        };
        let steps = if tree.is_python() { 300_000 } else { 3_000_000 };
        let trial = Trial {
            input: &run.input,
            steps,
            output_bytes: run.limits.output_bytes,
            resizing: &[],
        };
        let bench = Bench::build(self.workshop, source, recipe, &tree, &[]);
        let runs = bench.and_then(|it| it.run(&[0], &trial, run.limits.time));
        runs.map(|it| Trouble::endless(&tree, &it.first()?.turning_lines()))
            .or_else(Halt::into_none)
    }

    /// Mends `draft`, which is the first file of `source`, and did as `exam` says.
    fn mend_run(
        &self,
        source: &Source,
        draft: &Draft,
        recipe: &Recipe,
        exam: &Exam,
        trouble: Option<&Trouble>,
        deadline: Instant,
    ) -> Result<Outcome> {
        let sheet = self.workshop.marker().mark_exam(exam, None)?;
        let goal = &Goal::new(self.workshop, source, exam, &sheet);
        if sheet.worst(&exam.runs).is_none() {
            return Ok(goal
                .prove(&draft.text)?
                .map(|it| (draft.clone(), it))
                .ok_or(Vec::new()));
        }
        // Python finds a misspelt name only when it comes to it.
        let errors = exam.runs.last().map_or("", |it| &it.finished.errors);
        let tree = Tree::parse(&draft.text, source.language);
        for edit in tree
            .iter()
            .flat_map(|tree| edits::syntax::spellings(tree, errors))
        {
            let mended = draft.then(&edit);
            if let Some(proof) = goal.prove(&mended.text)? {
                return Ok(Ok((mended, proof)));
            }
        }
        let search = Search {
            debugger: self,
            goal,
            recipe,
            trouble,
            deadline,
        };
        search.run(draft)
    }

    /// Mends `draft`, whose build failed with `errors`, and then whatever else is wrong with it.
    fn mend_build(
        &self,
        source: &Source,
        draft: &Draft,
        errors: &str,
        deadline: Instant,
    ) -> Result<Outcome> {
        let line_of = |errors: &str, text: &str| {
            Trouble::of_build(errors, &source.with(text))
                .place
                .map(|it| it.1)
        };
        let line = line_of(errors, &draft.text).unwrap_or(1);
        let tree = Tree::parse(&draft.text, source.language)
            .filter(|_| draft.edits.len() < MOST_SYNTAX_EDITS);
        let edits = tree
            .iter()
            .flat_map(|tree| edits::syntax::all(tree, line, errors));
        let (mut seen, mut built, mut further) = (vec![draft.text.clone()], None, None);
        for mended in edits.map(|it| draft.then(&it)).take(MOST_SYNTAX_TRIES) {
            if Instant::now() > deadline || seen.contains(&mended.text) {
                continue;
            }
            seen.push(mended.text.clone());
            self.tried.fetch_add(1, Relaxed);
            let (own, mut recipe) = (source.with(&mended.text), Recipe::default());
            match sit(&own, self.workshop, &mut recipe) {
                Ok((_, exam))
                    if self
                        .workshop
                        .marker()
                        .mark_exam(&exam, None)?
                        .worst(&exam.runs)
                        .is_none() =>
                {
                    return self.mend_run(&own, &mended, &recipe, &exam, None, deadline);
                }
                Ok((_, exam)) => drop(built.get_or_insert((own, mended, recipe, exam))),
                Err(Halt::Failed(_, _, errors)) if line_of(&errors, &mended.text) > Some(line) => {
                    further.get_or_insert((mended, errors));
                }
                Err(Halt::Failed(..)) => {}
                Err(Halt::Error(error)) => return Err(error),
            }
        }
        match (built, further) {
            (Some((own, mended, recipe, exam)), _) => {
                self.mend_run(&own, &mended, &recipe, &exam, None, deadline)
            }
            (_, Some((mended, errors))) => self.mend_build(source, &mended, &errors, deadline),
            _ => Ok(Err(Vec::new())),
        }
    }
}
