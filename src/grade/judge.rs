//! From all of a submission's outputs to its grade.

use super::evidence::Evidence;
use super::exam::{Exam, Run, is_merely_slow};
use super::habits::Habits;
use super::marker::Marker;
use super::marks::Mark;
use super::process::Ending;
use super::question::Question;
use super::takes::without_times;
use super::{Grade, Takes, Verdict, first_group, pattern};
use crate::check::{self, Diagnosis, Report};
use crate::{Result, message};

/// The marks under one question. Those of an exam are in the order of its runs.
pub struct Sheet {
    pub question: Question,
    pub marks: Vec<Mark>,
    /// Whether they are all right, but the question is not the one that was expected.
    pub is_aside: bool,
}

pub fn is_clean(marks: &[Mark]) -> bool {
    marks.iter().all(|it| it.fault.is_none())
}

/// What a run for several sizes printed for the last, given the run for the first alone.
fn last_part<'a>(both: &'a [u8], first: &[u8]) -> &'a [u8] {
    let lines = |text: &'a [u8]| text.split_inclusive(|&it| it == b'\n');
    let mut start = 0;
    for (own, other) in lines(both).zip(first.split_inclusive(|&it| it == b'\n')) {
        if own != other && without_times(own) != without_times(other) {
            start += if own.starts_with(other) {
                other.len()
            } else {
                0
            };
            break;
        }
        start += own.len();
    }
    &both[start..]
}

impl Marker<'_> {
    /// Marks by `mark` under the expected question, and if that fails, under the one that seems to be answered.
    fn sheet(
        &self,
        seeming: Question,
        mark: impl Fn(Question) -> Result<Vec<Mark>>,
    ) -> Result<Sheet> {
        let question = Question::of(self.options.expect).unwrap_or(seeming);
        let marks = mark(question)?;
        if is_clean(&marks) || question.name() == seeming.name() {
            return Ok(Sheet::new(question, marks));
        }
        let mut own = Sheet::new(seeming, mark(seeming)?);
        own.is_aside = is_clean(&own.marks);
        let is_readable = own
            .marks
            .iter()
            .any(|it| it.verdict() != Verdict::Unreadable);
        let says_more =
            seeming == Question::Count || question != Question::Count && seeming != Question::One;
        Ok(match own.is_aside || is_readable && says_more {
            true => own,
            false => Sheet::new(question, marks),
        })
    }

    /// Marks one text that answers `sizes` in turn.
    pub fn mark_text(&self, text: &[u8], sizes: &[u32]) -> Result<Sheet> {
        let mark = |question| self.mark_all(text, sizes, question);
        let seeming = match sizes {
            &[size] => Question::asked_of(&[(size, text)], None, self),
            _ => {
                let is_short = text.split(|&it| it == b'\n').count() <= 4 * sizes.len() + 10;
                let has_boards = !super::fixed::board_sizes(text, self.options).is_empty();
                let passes = |question| mark(question).is_ok_and(|it| is_clean(&it));
                let may_be_counts = is_short && !has_boards;
                match passes(Question::One) && !(may_be_counts && passes(Question::Count)) {
                    true => Question::One,
                    false if may_be_counts => Question::Count,
                    false => Question::All,
                }
            }
        };
        self.sheet(seeming, mark)
    }

    /// Marks each run. `question` is the one to hold it to, if that is settled.
    pub fn mark_exam(&self, exam: &Exam, question: Option<Question>) -> Result<Sheet> {
        if let Some(task) = self.options.task {
            let marks = exam.runs.iter().map(|run| task.mark(run, self));
            return Ok(Sheet::new(task.question(), marks.collect::<Result<_>>()?));
        }
        if let (Takes::Fixed, [run]) = (exam.way.takes, &exam.runs[..])
            && run.cases.len() > 1
            && run.ended_well()
        {
            let sizes = Vec::from_iter(run.cases.iter().map(|it| it.size));
            return self.mark_text(&run.finished.output, &sizes);
        }
        let singles = exam
            .runs
            .iter()
            .filter(|it| it.cases.len() == 1 && it.ended_well());
        let singles = Vec::from_iter(singles.map(|it| (it.size(), &it.finished.output[..])));
        let habits = std::cell::LazyCell::new(|| Habits::learn(&singles, self));
        let habits = || (singles.len() > 1).then(|| &*habits);
        let mark_run = |(place, run): (usize, &Run), question| {
            if !run.ended_well() {
                return Ok(self.mark_ending(run, &exam.runs[..place]));
            }
            let first = singles
                .iter()
                .find(|it| run.cases.len() > 1 && it.0 == run.cases[0].size);
            let output = &run.finished.output[..];
            let output = first.map_or(output, |first| last_part(output, first.1));
            let mut mark = self.mark(output, run.size(), question, habits())?;
            if let (Some((_, why)), true) = (&mut mark.fault, output.trim_ascii().is_empty()) {
                *why = message!(PrintsNothing);
            }
            if let (Some((_, why)), Some(first)) = (&mut mark.fault, first) {
                *why = message!(AfterAnother, size = first.0, why = why.clone());
            } else if mark.fault.is_some() && !run.succeeded() && mark.boards == 0 {
                // With no answer, the way in which it ended is the fault.
                return Ok(self.mark_ending(run, &[]));
            }
            Ok(mark)
        };
        let mark = |question| {
            exam.runs
                .iter()
                .enumerate()
                .map(|it| mark_run(it, question))
                .collect()
        };
        if let Some(question) = question {
            return Ok(Sheet::new(question, mark(question)?));
        }
        let seeming = match Question::asked_of(&singles, habits(), self) {
            Question::One | Question::First(_) if exam.way.takes == Takes::Function => {
                Question::All
            }
            seeming => seeming,
        };
        self.sheet(seeming, mark)
    }

    /// The mark of a run that crashed or broke a limit, after the `earlier` ones.
    pub fn mark_ending(&self, run: &Run, earlier: &[Run]) -> Mark {
        pattern!(LACKING = r"No module named '(\w+)|Cannot find (?:module|package) '([\w@][^']*)");
        let (size, why) = (Some(run.size()), run.finished.complaint(run.limits));
        let Ending::Breach(verdict) = run.finished.ending else {
            return match LACKING.captures(&run.finished.errors) {
                Some(found) => {
                    let module = first_group(found);
                    Mark::failed(None, Verdict::NotRun, message!(ModuleMissing, module))
                }
                None => Mark::failed(size, Verdict::Crashed, why),
            };
        };
        let why = match earlier.last().filter(|_| verdict == Verdict::TimedOut) {
            Some(last) => {
                let seconds = format!("{:.2}", last.finished.time.as_secs_f64());
                let is_slow = is_merely_slow(earlier, run.limits)
                    || run.size() > last.size() + 2 && run.size() > 8;
                message!(RanPastAfter, why, is_slow, size = last.size(), seconds)
            }
            None => why,
        };
        Mark {
            sample: self.beginning(&run.finished.output, run.size()),
            ..Mark::failed(size, verdict, why)
        }
    }
}

impl Sheet {
    fn new(question: Question, marks: Vec<Mark>) -> Sheet {
        Sheet {
            question,
            marks,
            is_aside: false,
        }
    }

    /// The place of the failure that stands: the smallest, except that a tiny board that cannot be read says least,
    /// and that several sizes in one run count only if each is right alone.
    pub fn worst(&self, runs: &[Run]) -> Option<usize> {
        let rank = |&place: &usize| {
            let mark: &Mark = &self.marks[place];
            let is_unclear = mark.verdict() == Verdict::Unreadable && mark.size < Some(4);
            (
                runs.get(place).is_some_and(|it| it.cases.len() > 1),
                is_unclear,
                mark.size,
            )
        };
        let failed = (0..self.marks.len()).filter(|&it| self.marks[it].fault.is_some());
        failed.min_by_key(rank)
    }

    pub fn grade(self, name: &str, exam: Option<&Exam>, marker: &Marker) -> Grade {
        let runs = exam.map_or(&[][..], |it| &it.runs);
        let mut grade = Grade::new(name, Verdict::Passed, None);
        let says_something = self
            .marks
            .iter()
            .any(|it| it.boards > 0 || it.total.is_some());
        grade.answers = (says_something || is_clean(&self.marks)).then_some(self.question);
        if let Some(exam) = exam {
            (grade.takes, grade.notes) = (Some(exam.way.takes), exam.notes.clone());
            grade.time = Some(runs.iter().map(|it| it.finished.time).sum());
            let is_fixed = exam.way.takes == Takes::Fixed;
            let cases = runs.iter().filter(|_| is_fixed).flat_map(|it| &it.cases);
            grade.fixed_sizes = cases.map(|it| it.size).collect();
        }
        if let Some(place) = self.worst(runs) {
            let mark = &self.marks[place];
            (grade.verdict, grade.smallest_failure) = (mark.verdict(), mark.size);
            grade.detail = mark.fault.clone().map(|it| it.1);
            let run = runs.get(place).or(runs.last());
            grade.evidence = Some(Evidence::of(mark, run, self.question, marker.options.task));
        }
        if self.is_aside {
            grade.verdict = Verdict::OtherQuestion;
            grade.detail = Some(message!(AnswersAnother, answers = self.question.name()));
        } else if !grade.passed() && marker.options.task.is_none() {
            diagnose(&mut grade, self.marks, runs, marker);
        }
        grade
    }
}

/// Looks for a known mistake that reproduces all that was seen.
fn diagnose(grade: &mut Grade, mut marks: Vec<Mark>, runs: &[Run], marker: &Marker) {
    let mut places = 0..;
    marks.retain(|_| {
        places
            .next()
            .and_then(|it| runs.get(it))
            .is_none_or(|it| it.cases.len() == 1)
    });
    let is_unmodelled = |it: &Mark| match it.verdict() {
        Verdict::Crashed => true,
        Verdict::Wrong | Verdict::Unreadable => {
            it.sample.is_none() && it.size.is_none_or(|it| it > 2)
        }
        _ => false,
    };
    let is_modelled = !marks.iter().any(is_unmodelled);
    let worst = marks.iter_mut().rev().find_map(|it| it.report.take());
    let samples = marks.into_iter().filter_map(|it| it.sample);
    let mut samples = Vec::from_iter(samples.filter(|_| is_modelled));
    // `1` over `1` may be a board twice or a board and its total, and `0 1` over `1 0` one grid or two lists. So
    // the smallest boards count only if no larger ones fail.
    if samples.iter().any(|it| !it.passed && it.size > 2) {
        samples.retain(|it| it.size > 2 || it.list.is_none());
    }
    let plain = check::quoting(&marker.options.reading, None);
    let style = worst.as_deref().map_or(plain, Report::quoting);
    grade.diagnosis = Diagnosis::of(samples, worst.as_deref());
    let none = (grade.verdict == Verdict::Wrong).then(|| message!(NoKnownCause));
    grade.advice = grade.diagnosis.sentences(style, none);
}
