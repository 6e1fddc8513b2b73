//! Judges a class's submissions: saved outputs, or programs that it builds and runs in a sandbox.
//!
//! ```
//! use bezzel::Monitor;
//! use bezzel::grade::{Expect, Options, Verdict, grade, submissions};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("counts.txt"), "7 23 83")?;
//! let mut options = Options::default();
//! (options.expect, options.sizes) = (Expect::Count, vec![4, 5, 6]);
//!
//! let grades = grade(&submissions(&[folder.path().into()], &options)?, &options, &Monitor::new())?;
//! assert_eq!((grades[0].verdict, grades[0].smallest_failure), (Verdict::Wrong, Some(4)));
//! assert_eq!(grades[0].diagnosis.mistakes()[0].name(), "one_diagonal");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A program goes through these in turn:
//
//   files, source   what is a submission, and its text       language   the table of languages
//   build           its dialect, driver and toolchain        process    limits, within the `sandbox`
//   probing, fixed  how it `takes` N, or what its N is       exam       its inputs, or a `task`'s in `task_exam`
//   asked           the `question` that it answers           habits     what it prints around that
//   marks, judge    the verdict at one size, and at all      evidence   what shows that it is wrong

#![cfg_attr(
    not(feature = "debug"),
    allow(dead_code, reason = "some parts serve `debug` alone")
)]

mod asked;
pub(crate) mod build;
mod disk;
pub(crate) mod evidence;
pub(crate) mod exam;
mod files;
pub(crate) mod fixed;
mod habits;
pub(crate) mod judge;
pub(crate) mod language;
mod marker;
pub(crate) mod marks;
mod options;
mod picture;
mod probing;
pub(crate) mod process;
mod question;
mod row;
mod sandbox;
pub(crate) mod source;
pub(crate) mod table;
pub(crate) mod takes;
pub(crate) mod task;
mod task_exam;
pub(crate) mod verdict;

pub use evidence::Evidence;
pub use files::{MAX_SUBMISSIONS, Submission, submissions};
pub use options::{Expect, MAX_SIZES, Options};
pub use question::Question;
pub use row::Grade;
pub use sandbox::has_sandbox;
pub use table::{Format, table};
pub use takes::Takes;
pub use task::Task;
pub use verdict::Verdict;

use std::sync::Mutex;

use crate::count::Known;
use crate::notation::MAX_READ_BYTES;
use crate::search::in_order;
use crate::{Error, Monitor, Result, message};
use build::{Halt, Mode, Program, Recipe, Workshop};
use exam::{Exam, Examiner};
use language::Language;
use source::Source;

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($visibility:vis $name:ident = $source:literal) => {
        $visibility static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("the pattern is sound"));
    };
}
pub(crate) use pattern;

/// What the first group that took part in a match holds.
pub(crate) fn first_group(found: regex::Captures<'_>) -> Option<&str> {
    Some(found.iter().skip(1).flatten().next()?.as_str())
}

/// The first of each of a few different items, in their order.
pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        found.extend((!found.contains(&item)).then_some(item));
    }
    found
}

/// The published count, in the type of a printed total.
pub(crate) fn count_of(size: u32) -> Option<i128> {
    Known::for_size(size).solutions.map(|it| it as i128)
}

/// A grade for each submission, in their order. What is wrong with a submission is its verdict, and never an error.
///
/// # Errors
/// [`Error::Invalid`] if the options are past a limit, [`Error::Unavailable`] if they ask for a sandbox and there is
/// none, [`Error::Io`] if there is no room for scratch folders, and [`Error::Stopped`] if `monitor` is cancelled.
pub fn grade(
    submissions: &[Submission],
    options: &Options,
    monitor: &Monitor,
) -> Result<Vec<Grade>> {
    let (grades, outcome) = grade_until_stopped(submissions, options, monitor);
    outcome.map(|()| grades)
}

/// As [`grade`], but the grades that were made before an error come with it.
pub fn grade_until_stopped(
    submissions: &[Submission],
    options: &Options,
    monitor: &Monitor,
) -> (Vec<Grade>, Result<()>) {
    let workshop = Workshop::new(options, monitor);
    for_each(submissions, &workshop, |_, it| grade_one(it, &workshop))
}

/// Does `work` for each submission, on the options' threads, until it fails.
pub(crate) fn for_each<T: Send>(
    submissions: &[Submission],
    Workshop {
        options, monitor, ..
    }: &Workshop,
    work: impl Fn(usize, &Submission) -> Result<T> + Sync,
) -> (Vec<T>, Result<()>) {
    let done = Mutex::new(std::collections::BTreeMap::new());
    let work = |place: u64, _: &Monitor| {
        let result = work(place as usize, &submissions[place as usize])?;
        monitor.check()?;
        let mut done = done.lock().expect("nothing panics with the lock");
        done.insert(place, result);
        monitor.set_progress(done.len() as f64 / submissions.len() as f64);
        Ok(())
    };
    let (jobs, threads) = (submissions.len() as u64, options.threads.get());
    let outcome = options
        .check()
        .and_then(|()| in_order(jobs, threads, monitor, work, |()| true));
    let done = done.into_inner().expect("nothing panics with the lock");
    (done.into_values().collect(), outcome)
}

pub(crate) fn grade_one(submission: &Submission, workshop: &Workshop) -> Result<Grade> {
    let (Submission { name, path, .. }, options) = (submission, workshop.options);
    let marker = workshop.marker();
    let graded = || -> Result<Grade, Halt> {
        if !options.run {
            if Language::of(path).is_some() {
                return Err(Halt::not_run(message!(RunNeeded)));
            }
            let sizes = Some(&options.sizes[..]).filter(|it| !it.is_empty());
            let sheet =
                marker.mark_text(&disk::read(path, MAX_READ_BYTES)?, sizes.unwrap_or(&[8]))?;
            return Ok(sheet.grade(name, None, &marker));
        }
        let exam = match source_of(submission, options)? {
            Some(source) => sit(&source, workshop, &mut Recipe::default())?.1,
            None => examine(&workshop.adopt(path)?, None, &Recipe::default())?,
        };
        Ok(marker
            .mark_exam(&exam, None)?
            .grade(name, Some(&exam), &marker))
    };
    graded().or_else(|halt| halt.grade(name))
}

/// The source to build, unless the file is to be taken as it is.
pub(crate) fn source_of(submission: &Submission, options: &Options) -> Result<Option<Source>> {
    if submission.leads_out {
        return Err(Error::Invalid(message!(LinkLeadsOut)));
    }
    match options.command {
        Some(_) => Ok(None),
        None => Source::read(&submission.path, options.reading.encoding),
    }
}

/// Builds `source` and examines it. `recipe` is left saying how it was built.
pub(crate) fn sit<'a>(
    source: &Source,
    workshop: &'a Workshop,
    recipe: &mut Recipe,
) -> Result<(Program<'a>, Exam), Halt> {
    let options = workshop.options;
    let insisted = options.task.map(Task::takes).or(options.takes);
    recipe.mode = if options.is_timed() {
        Mode::Optimised
    } else {
        Mode::Plain
    };
    let function = options.task.and_then(Task::function).or(source.function());
    let may_call = function.is_some() && insisted.is_none_or(|it| it == Takes::Function);
    if insisted == Some(Takes::Function)
        && !source
            .code()
            .contains(function.map_or("NQueens(", |it| it.name()))
    {
        let function = function.map_or("solveNQueens", |it| it.name());
        return Err(Halt::not_built(message!(NoFunction, function)));
    }
    if !may_call || insisted.is_none() && source.has_main() {
        let attempt = workshop.adapt(source, recipe).and_then(|program| {
            examine(&program, Some(source), recipe).map(|exam| (program, exam))
        });
        // A file that defines the function, and prints nothing, is meant for a driver.
        let is_silent = |exam: &Exam| {
            exam.runs
                .iter()
                .all(|it| it.finished.output.is_empty() && !it.finished.has_read)
        };
        if !may_call || attempt.as_ref().is_ok_and(|it| !is_silent(&it.1)) {
            return attempt;
        }
    }
    (recipe.function, recipe.dialect) = (function, Default::default());
    let program = workshop.adapt(source, recipe)?;
    examine(&program, Some(source), recipe).map(|exam| (program, exam))
}

fn examine(program: &Program, source: Option<&Source>, recipe: &Recipe) -> Result<Exam, Halt> {
    let (examiner, options) = (Examiner::new(program, source), program.workshop.options);
    let is_passed = options
        .command
        .as_ref()
        .is_some_and(|it| it.contains("{n}"));
    let takes = recipe.function.map(|_| Takes::Function);
    let insisted = takes
        .or(is_passed.then_some(Takes::Argument))
        .or(options.takes);
    match options.task {
        Some(task) => examiner.examine_for(task),
        None => examiner.examine(examiner.find_way(insisted)?, recipe.reach),
    }
}
