//! What an edited program must do to count as mended. A false patch is worse than none.

use std::sync::Arc;

use super::bench::Trial;
use super::edit::{Splice, spliced};
use super::suspects::Symptom;
use super::trouble::Trouble;
use crate::count::Known;
use crate::grade::build::{Halt, Recipe, Workshop};
use crate::grade::exam::{Exam, Examiner, Run};
use crate::grade::judge::{Sheet, is_clean};
use crate::grade::language::Language;
use crate::grade::marks::Mark;
use crate::grade::source::Source;
use crate::grade::takes::{Input, LARGEST, Way};
use crate::grade::task::Case;
use crate::grade::{Question, Takes, Verdict, distinct, fixed, pattern, sit};
use crate::words::Message;
use crate::{Result, message};

/// An input that edits are screened by.
pub struct Probe {
    /// What the program itself did, if it was tried on this.
    pub run: Run,
    pub resizing: Vec<Splice>,
}

/// What a program's output holds, right or wrong. No edit may make it hold less.
#[derive(Clone, Copy)]
struct Shape {
    question: Question,
    boards: usize,
    has_total: bool,
}

pub struct Goal<'a> {
    pub workshop: &'a Workshop<'a>,
    pub source: &'a Source,
    pub way: Way,
    shape: Shape,
    /// The N of a program that takes none.
    fixed: Option<u32>,
    /// The least size that fails.
    failing: u32,
    declined: usize,
    pub probes: Vec<Probe>,
    pub symptom: Symptom,
    /// How many bytes it prints for each square of a board.
    bytes_a_square: u64,
}

pub struct Proof {
    /// Where the mended program was found right.
    pub scope: Message,
    /// What the sanitizers still find in it.
    pub trouble: Option<Trouble>,
}

impl Shape {
    fn of(sheet: &Sheet) -> Shape {
        let telling = || sheet.marks.iter().filter(|it| it.size > Some(3));
        Shape {
            question: sheet.question,
            boards: telling().map(|it| it.boards).max().unwrap_or(0),
            has_total: telling().any(|it| it.total.is_some_and(|it| it != 0)),
        }
    }

    fn keeps(self, old: Shape) -> bool {
        (old.boards < 2
            || self.question == Question::All
            || self.question.name() == old.question.name())
            && (old.boards == 0 || self.boards > 0)
            && (self.has_total || !old.has_total)
    }
}

fn declined(exam: &Exam) -> usize {
    exam.notes
        .iter()
        .filter(|it| it.kind() == "declines")
        .count()
}

/// The changes that give a program with a fixed `size` the size `other`. None unless that is sure to work: every
/// number in its code is the size, or is too small or too round to depend on it.
fn resizing(source: &Source, text: &str, size: u32, other: u32) -> Option<Vec<Splice>> {
    pattern!(NUMBER = r"\b[0-9]\w*");
    let (code, mut splices) = (source.language.code(text), Vec::new());
    for found in NUMBER.find_iter(&code) {
        match found.as_str().parse::<u32>().ok()? {
            own if own == size => splices.push(Splice {
                range: found.range(),
                text: other.to_string(),
            }),
            own if own < 4 || own >= 20 && own % 5 == 0 => {}
            _ => return None,
        }
    }
    Some(splices).filter(|it| !it.is_empty() && source.files.len() == 1)
}

/// How far a mark is from right: 0 if it is right, up to 1 if it is wrong, and more if it is no answer.
pub fn distance(mark: &Mark) -> f64 {
    let solutions = mark
        .size
        .and_then(|it| Known::for_size(it).solutions)
        .unwrap_or(0) as f64;
    let coverage = mark.report.as_ref().and_then(|it| it.coverage.as_ref());
    let share = match (mark.verdict(), coverage, mark.total) {
        (Verdict::Passed, ..) => return 0.0,
        (Verdict::Wrong, Some(coverage), _) => {
            let found = coverage.found as f64;
            1.0 - found / (solutions + mark.boards as f64 - found).max(1.0)
        }
        (Verdict::Wrong, _, Some(total @ 1..)) => {
            1.0 - solutions.min(total as f64) / solutions.max(total as f64)
        }
        (Verdict::Wrong, ..) => 1.0 - 0.1 * mark.boards.min(1) as f64,
        (Verdict::Unreadable, ..) => 1.2,
        _ => 2.0,
    };
    0.1 + 0.9 * share
}

impl<'a> Goal<'a> {
    pub fn new(
        workshop: &'a Workshop<'a>,
        source: &'a Source,
        exam: &Exam,
        sheet: &Sheet,
    ) -> Goal<'a> {
        let (way, options, worst) = (exam.way.clone(), workshop.options, sheet.worst(&exam.runs));
        let worst = &exam.runs[worst.unwrap_or(0).min(exam.runs.len() - 1)];
        let probe = |cases: Vec<Case>, input: Input| {
            let own = exam.runs.iter().find(|it| it.input == input);
            let finished = own.map_or_else(Arc::default, |it| it.finished.clone());
            let run = Run {
                cases,
                input,
                finished,
                ..*worst
            };
            Probe {
                run,
                resizing: Vec::new(),
            }
        };
        let of_sizes = |sizes: &[u32]| {
            probe(
                sizes.iter().copied().map(Case::open).collect(),
                way.input(sizes),
            )
        };
        let fixed = (way.takes == Takes::Fixed).then(|| match fixed::declared(&source.code()) {
            // Boards of 7 from a program that says 8 are its bug.
            8 if worst.size().abs_diff(8) == 1 => 8,
            _ => worst.size(),
        });
        let mut probes = Vec::new();
        if let Some(task) = options.task {
            let small = task
                .trials()
                .into_iter()
                .filter(|it| it.len() <= 20 && it.iter().all(|it| (5..=8).contains(&it.size)));
            probes.extend(
                [worst.cases.clone()]
                    .into_iter()
                    .chain(small.take(4))
                    .map(|it| probe(it.clone(), task.input(&it))),
            );
        } else if let Some(size) = fixed {
            let is_worth = size > 6 && source.language == Language::Python;
            let smaller = [6, 5].map(|it| {
                Some((
                    it,
                    resizing(source, &source.files[0].text, size, it).filter(|_| is_worth)?,
                ))
            });
            let own = |size| probe(vec![Case::open(size)], worst.input.clone());
            probes.extend(smaller.into_iter().flatten().map(|(size, resizing)| Probe {
                resizing,
                ..own(size)
            }));
            probes.push(own(size));
        } else {
            // A size that fails refutes most edits, and then one that passes shows which of them do harm.
            let passes = |size| {
                sheet
                    .marks
                    .iter()
                    .find(|it| it.size == Some(size))
                    .is_some_and(|it| it.fault.is_none())
            };
            let first = (5..=8).find(|&it| !passes(it)).unwrap_or(5);
            let second = [6, 5, 4]
                .into_iter()
                .filter(|&it| it != first)
                .min_by_key(|&it| !passes(it));
            let alone = worst.cases.iter().map(|it| it.size);
            let least = options.sizes.iter().min().copied().unwrap_or(0);
            let tiny = [3, 1]
                .into_iter()
                .filter(|&it| it >= least && declined(exam) == 0);
            let sizes = [first].into_iter().chain(second).chain(alone);
            let sizes = distinct(sizes.chain([4, 7]).chain(tiny));
            probes.extend(sizes.iter().map(|&it| of_sizes(&[it])));
            if let [a, b] = &worst.cases[..] {
                let place = sizes
                    .iter()
                    .rposition(|it| [a.size, b.size].contains(it))
                    .map_or(0, |it| it + 1);
                probes.insert(place, of_sizes(&[a.size, b.size]));
            }
        }
        let own = sheet
            .marks
            .iter()
            .zip(&exam.runs)
            .filter(|it| it.0.boards > 0 && it.1.size() > 3);
        let own = own.map(|(mark, run)| {
            run.finished.output.len() / mark.boards / run.size().pow(2) as usize
        });
        let bytes_a_square = own.max().map_or(8, |it| it as u64 + 1);
        let (shape, failing, declined) = (Shape::of(sheet), worst.size(), declined(exam));
        Goal {
            workshop,
            source,
            way,
            shape,
            fixed,
            failing,
            declined,
            probes,
            symptom: Symptom::of(sheet),
            bytes_a_square,
        }
    }

    /// What a run may use: several times what a plain search of that size needs.
    pub fn trial<'p>(&self, probe: &'p Probe) -> Trial<'p> {
        let sizes = || probe.run.cases.iter().map(|it| it.size);
        // A program that takes many sizes may make a table of them first.
        let least = if self.way.takes == Takes::UntilEnd {
            8
        } else {
            6
        };
        let scale: u64 = sizes().map(|it| 4u64.pow(it.clamp(least, 13) - 6)).sum();
        let boards =
            |size| 3 * Known::for_size(size).solutions.unwrap_or(0).min(1 << 20) as u64 + 30;
        let squares: u64 = sizes().map(|it| boards(it) * u64::from(it).pow(2)).sum();
        Trial {
            input: &probe.run.input,
            steps: scale
                * if self.source.language == Language::Python {
                    12_000
                } else {
                    100_000
                },
            output_bytes: (4096 + squares * self.bytes_a_square).min(16 << 20),
            resizing: &probe.resizing,
        }
    }

    /// The marks of `runs`, and whether they are all that is wanted.
    pub fn screen(&self, runs: Vec<Run>) -> Result<(Sheet, bool)> {
        let exam = Exam {
            way: self.way.clone(),
            runs,
            notes: Vec::new(),
        };
        let is_settled = self.shape.boards > 1 && self.shape.question == Question::All;
        let sheet = self
            .workshop
            .marker()
            .mark_exam(&exam, is_settled.then_some(Question::All))?;
        let is_met = self.is_met(&sheet);
        Ok((sheet, is_met))
    }

    fn is_met(&self, sheet: &Sheet) -> bool {
        let is_right = !sheet.is_aside && is_clean(&sheet.marks);
        is_right && (self.workshop.options.task.is_some() || Shape::of(sheet).keeps(self.shape))
    }

    /// Whether a right answer may be luck: it is one count or one board, at the only size that can be tried.
    pub fn is_weak(&self) -> bool {
        let can_vary = |size| resizing(self.source, &self.source.files[0].text, size, 6).is_some();
        self.fixed.is_some_and(|it| !can_vary(it)) && self.shape.boards < 2
    }

    /// Builds `text` alone, as the learner would, and tries it at sizes well beyond those of the probes.
    pub fn prove(&self, text: &str) -> Result<Option<Proof>> {
        self.try_to_prove(text).or_else(Halt::into_none)
    }

    fn try_to_prove(&self, text: &str) -> Result<Option<Proof>, Halt> {
        let source = self.source.with(text);

        let mut recipe = Recipe {
            reach: Some(self.way.takes.largest().max(self.failing.min(9) + 3)),
            ..Recipe::default()
        };
        let (_, exam) = sit(&source, self.workshop, &mut recipe)?;
        let sheet = self.workshop.marker().mark_exam(&exam, None)?;
        let mut sizes = Vec::from_iter(exam.runs.iter().map(Run::size));
        let is_as_before = match self.fixed {
            Some(size) => exam.way.takes == Takes::Fixed && sizes == [size],
            None => {
                exam.way.takes != Takes::Fixed
                    && sizes.contains(&self.failing)
                    && declined(&exam) <= self.declined
            }
        };
        if !self.is_met(&sheet) || !is_as_before && self.workshop.options.task.is_none() {
            return Ok(None);
        }
        // One count or one board may be right by luck, so a fixed N is varied where it can be.
        let varied = self
            .fixed
            .filter(|_| sheet.question != Question::All)
            .into_iter();
        let varied = varied.flat_map(|size| {
            [6, 7, 9].map(|other| Some((other, resizing(&source, text, size, other)?)))
        });
        for (size, splices) in varied.flatten() {
            let other = source.with(&spliced(text, 0..text.len(), &splices));
            let program = self.workshop.build(&other, &recipe)?;
            let input = exam.runs[0].input.clone();
            let run = Examiner::new(&program, None).put(
                vec![Case::open(size)],
                input,
                Takes::Fixed,
                exam.runs[0].limits,
            )?;
            let is_slow = size > 8 && !run.ended_well() && run.finished.time >= run.limits.time;
            if !is_slow && !self.screen(vec![run])?.1 {
                return Ok(None);
            }
            sizes.extend((!is_slow).then_some(size));
        }
        let quick = exam.runs.iter().filter(|it| {
            it.finished.time.as_millis() < 200 && it.size() <= LARGEST.max(self.failing)
        });
        let trouble = Trouble::sanitized(self.workshop, &source, &recipe, quick)?;
        let (least, most) = (sizes.iter().min().copied(), sizes.iter().max().copied());
        let scope = match self.workshop.options.task {
            Some(task) => message!(ProvedForTask, task = task.name()),
            None => message!(ProvedAt, least, most, is_one = least == most),
        };
        Ok(Some(Proof { scope, trouble }))
    }
}
