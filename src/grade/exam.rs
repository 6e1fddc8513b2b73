//! Runs a built program on each input that it is to be judged by.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::build::{Halt, Program, RETURNED, VOID_MAIN};
use super::marker::Marker;
use super::process::{Ending, Finished, Limits};
use super::question::Question;
use super::source::Source;
use super::takes::{Input, LARGEST, PROBES, Takes, Way, without_times};
use super::task::Case;
use super::{Expect, Options, Verdict, fixed, pattern};
use crate::message;
use crate::words::{Message, Value};

/// Past this size, such a program may be too slow, or decline, and still pass.
const LARGEST_NEEDED: u32 = 8;
/// Of a run that broke a limit, only the output's start tells anything, and all of it could take seconds to read.
const KEPT_WHEN_CUT: usize = 128 << 10;
/// Sizes for one run of a program that takes several: a step up, a step down, and one size again.
const PAIRS: [[u32; 2]; 5] = [[1, 2], [4, 5], [6, 4], [5, 5], [8, 3]];

#[derive(Clone)]
pub struct Run {
    /// What it was asked. Outside a task, the last is judged, and any before it are judged by their own runs.
    pub cases: Vec<Case>,
    pub input: Input,
    pub limits: Limits,
    pub finished: Arc<Finished>,
    /// Whether its exit status says nothing.
    pub is_status_free: bool,
}

/// All that a program did.
pub struct Exam {
    pub way: Way,
    pub runs: Vec<Run>,
    pub notes: Vec<Message>,
}

pub struct Examiner<'a> {
    pub program: &'a Program<'a>,
    pub source: Option<&'a Source>,
    is_status_free: bool,
    done: RefCell<HashMap<Input, Arc<Finished>>>,
}

impl Run {
    pub fn size(&self) -> u32 {
        self.cases.last().map_or(0, |it| it.size)
    }

    pub fn is_late(&self) -> bool {
        self.finished.ending == Ending::Breach(Verdict::TimedOut)
    }

    /// Whether it was stopped at any limit.
    pub fn is_cut(&self) -> bool {
        matches!(self.finished.ending, Ending::Breach(_))
    }

    pub fn succeeded(&self) -> bool {
        self.finished.ending == Ending::Success
    }

    /// Its output, as it is compared with another's.
    pub fn said(&self) -> String {
        without_times(&self.finished.output)
    }

    /// Whether it ended as a right program may: meeting the end of its input as it waits for more, or with no
    /// complaint and a status of its own, where that is free or there is no solution. Those above 125 are a shell's,
    /// for a crash or a missing command.
    pub fn ended_well(&self) -> bool {
        pattern!(
            NO_MORE = r"(?m)^EOFError|NoSuchElementException(?:: No line found|\s+at java.base/java.util.Scanner)"
        );
        let Finished { errors, output, .. } = &*self.finished;
        match self.finished.ending {
            Ending::Success => true,
            Ending::Status(_) if NO_MORE.is_match(errors) => !output.is_empty(),
            Ending::Status(status) => {
                (self.is_status_free || [2, 3].contains(&self.size()))
                    && errors.is_empty()
                    && !(126..255).contains(&status)
            }
            _ => false,
        }
    }
}

impl Finished {
    /// Keeps, of a driver's output, only what the function returned.
    pub fn keep_returned(&mut self) {
        let lines = self.output.split_inclusive(|&it| it == b'\n');
        let returned = lines.filter_map(|it| it.strip_prefix(RETURNED.as_bytes()));
        self.output = Vec::from_iter(returned).concat();
    }
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program<'a>, source: Option<&'a Source>) -> Examiner<'a> {
        let is_void = source.is_some_and(|it| it.language.is_c() && VOID_MAIN.is_match(&it.code()));
        let is_status_free = is_void || program.workshop.options.expect == Expect::Any;
        let done = RefCell::default();
        Examiner {
            program,
            source,
            is_status_free,
            done,
        }
    }

    pub fn options(&self) -> &'a Options {
        self.program.workshop.options
    }

    pub fn marker(&self) -> Marker<'a> {
        self.program.workshop.marker()
    }

    pub fn limits(&self, size: u32) -> Limits {
        self.options().limits(size)
    }

    pub fn run(&self, way: &Way, sizes: &[u32]) -> Result<Run, Halt> {
        let largest = sizes.iter().copied().max().unwrap_or(LARGEST);
        self.run_within(way, sizes, self.limits(largest))
    }

    /// Runs it at the first of the sizes that ways in are tried by.
    pub fn probe(&self, way: &Way) -> Result<Run, Halt> {
        self.run(way, &PROBES[..1])
    }

    pub fn run_within(&self, way: &Way, sizes: &[u32], limits: Limits) -> Result<Run, Halt> {
        let mut input = way.input(sizes);
        // A command with `{n}` gets the size on its input too.
        if self.options().command.is_some() && way.takes == Takes::Argument {
            input.text = Way::from(Takes::Stdin).input(sizes).text;
        }
        let cases = sizes.iter().copied().map(Case::open).collect();
        self.put(cases, input, way.takes, limits)
    }

    /// Runs it on `input`, unless that has been done.
    pub fn put(
        &self,
        cases: Vec<Case>,
        input: Input,
        takes: Takes,
        limits: Limits,
    ) -> Result<Run, Halt> {
        let known = self.done.borrow().get(&input).cloned();
        let finished = match known {
            Some(finished) => finished,
            None => {
                let mut finished = self
                    .program
                    .run(Some(&input.text), input.argument, limits)?;
                if takes == Takes::Function {
                    finished.keep_returned();
                }
                if let Ending::Breach(_) = finished.ending {
                    finished.output.truncate(KEPT_WHEN_CUT);
                }
                let mut done = self.done.borrow_mut();
                done.entry(input.clone()).or_insert(finished.into()).clone()
            }
        };
        Ok(Run {
            cases,
            input,
            limits,
            finished,
            is_status_free: self.is_status_free,
        })
    }

    /// Whether its output, read alone, is a right answer to any question.
    pub fn is_right(&self, run: &Run) -> Result<bool, Halt> {
        let (marker, text) = (self.marker(), &run.finished.output[..]);
        let question = Question::asked_of(&[(run.size(), text)], None, &marker);
        Ok(marker
            .mark(text, run.size(), question, None)?
            .fault
            .is_none())
    }

    /// Whether it has printed more than a prompt.
    pub fn has_answered(&self, run: &Run) -> bool {
        let text = run.said();
        text.lines().count() > 3
            || self.is_right(run).unwrap_or(false)
            || text.contains(|c: char| c.is_ascii_digit())
    }

    /// Tries it at the options' sizes, or else at the usual ones, and then on up to `reach`. A crash or a broken limit ends that.
    pub fn examine(&self, way: Way, reach: Option<u32>) -> Result<Exam, Halt> {
        let (given, mut notes) = (&self.options().sizes, self.program.notes.clone());
        if way.takes == Takes::Fixed {
            let typed = self.probe(&Takes::Stdin.into())?;
            let mut run = match typed.finished.has_read {
                true => self.run(&way, &[])?,
                false => typed,
            };
            // It may wait for Enter again and again.
            if !run.ended_well() && self.has_answered(&run) {
                let entered = self.run(
                    &Way {
                        ending: "\n\n\n\nn\n",
                        ..way
                    },
                    &[],
                )?;
                run = if entered.ended_well() { entered } else { run };
            }
            run.input.text = run.input.text.replace("5\n", "");
            let code = self.source.map(Source::code);
            let sizes = fixed::sizes(&run.finished.output, code.as_deref(), self.options());
            run.cases = sizes.into_iter().map(Case::open).collect();
            let runs = vec![run];
            return Ok(Exam { way, runs, notes });
        }

        let usual = 1..=way.takes.largest();
        let mut sizes = if given.is_empty() {
            usual.collect()
        } else {
            given.clone()
        };
        sizes.extend(sizes.iter().max().map_or(1, |it| it + 1)..=reach.unwrap_or(0));
        let (mut runs, mut declined) = (Vec::<Run>::new(), Vec::new());
        for size in sizes {
            let is_spare = !given.contains(&size) && size > LARGEST_NEEDED;
            let forecast = forecast(&runs);
            if is_spare && size > LARGEST_NEEDED + 1 && forecast > self.options().time_limit {
                notes.push(message!(TooSlowFor, size));
                break;
            }
            let run = self.run(&way, &[size])?;
            if run.is_late() && is_merely_slow(&runs, run.limits) && is_spare {
                notes.push(message!(TooSlowFor, size));
                break;
            }
            if given.is_empty()
                && size == LARGEST
                && self.ends_at_nine()
                && !(run.ended_well() && self.is_right(&run)?)
                && runs.iter().all(Run::ended_well)
            {
                notes.push(message!(ArraysEndAtNine));
                break;
            }
            if given.is_empty() && (size < 4 || is_spare) && self.declines(&way, &run)? {
                declined.push(size);
                continue;
            }
            let is_last = !run.ended_well();
            runs.push(run);
            if is_last {
                break;
            }
        }
        if !declined.is_empty() {
            notes.push(message!(Declines, sizes = Value::items(declined)));
        }
        if way.takes.takes_several() && runs.iter().all(Run::ended_well) {
            let tried = Vec::from_iter(runs.iter().map(Run::size));
            let usual = PAIRS
                .into_iter()
                .filter(|it| it.iter().all(|size| tried.contains(size)));
            let own = [tried.first(), tried.iter().min()].map(|it| it.copied().unwrap_or(1));
            for pair in Some(Vec::from_iter(usual))
                .filter(|it| !it.is_empty())
                .unwrap_or(vec![own])
            {
                let mut limits = self.limits(pair[0].max(pair[1]));
                (limits.time, limits.output_bytes) = (2 * limits.time, 2 * limits.output_bytes);
                runs.push(self.run_within(&way, &pair, limits)?);
                if !runs.iter().all(Run::ended_well) {
                    break;
                }
            }
        }
        Ok(Exam { way, runs, notes })
    }

    /// Whether it has the textbooks' `x[10]`, counted from 1, and nowhere says that it is meant for more.
    fn ends_at_nine(&self) -> bool {
        pattern!(TEN = r"\[\s*10\s*\]|(?:define\s+\w+\s+|(?:const|final)\s+int\s+\w+\s*=\s*)10\b");
        pattern!(
            MORE = r"(?i)(?:<=?|≤|to|max\w*|most|[-~到至过]|最[大多]为?)[ :=]*(?:1[0-6]|20)(?:[^0-9/-]|$)"
        );
        self.source.is_some_and(|source| {
            let (code, text) = (source.code(), &source.files[0].text);
            TEN.is_match(&code) && MORE.find_iter(text).count() <= MORE.find_iter(&code).count()
        })
    }

    /// Whether it turns a size down: it says that the size is out of its range, or asks for another.
    fn declines(&self, way: &Way, run: &Run) -> Result<bool, Halt> {
        pattern!(
            REFUSAL = r"(?i)must|should|at (?:least|most)|invalid|illegal|out of range|too (?:small|large|big|many)|again|between|(?:greater|larger|smaller|less) than|必须|应该?[大小在]|至少|不能[大小超]|超[出过]|范围|重新输入|不合法|非法|无效|有误|输入错误|请输入"
        );
        pattern!(DENIAL = r"(?i)no solution|not? (?:exist|possible)|无解|没有解");
        let is_quiet = run.finished.output.len() < 1000 && run.ended_well();
        let errors = Some(run.finished.errors.trim())
            .filter(|it| !it.contains(['\n', ':']) || it.starts_with("Error: "));
        let said = match is_quiet || matches!(run.finished.ending, Ending::Status(_)) {
            true => run.said() + "\n" + errors.unwrap_or_default(),
            false => String::new(),
        };
        let is_usual = run.succeeded() && !(is_quiet && REFUSAL.is_match(&said));
        if is_usual || way.takes == Takes::Function {
            return Ok(false);
        }
        let usual = self.run(way, &PROBES[1..])?;
        let text = usual.said();
        let is_refusal = |word: regex::Match| {
            said.matches(word.as_str()).count() > text.matches(word.as_str()).count()
        };
        if usual.ended_well() && REFUSAL.find_iter(&said).any(is_refusal) && !DENIAL.is_match(&said)
        {
            return Ok(true);
        }
        if way.takes != Takes::Stdin
            || !usual.ended_well()
            || run.ended_well() && run.finished.errors.is_empty()
        {
            return Ok(false);
        }
        let again = self.run(way, &[run.size(), PROBES[1]])?;
        let last = text.trim_end().lines().last().unwrap_or("\0");
        let again = again.said();
        Ok(again.len() >= text.len()
            && again.trim_end().ends_with(last)
            && again.len() < 2 * text.len() + 200)
    }
}

/// How long the next size would take, if the time goes on growing as it has. The first run's is the cost of starting.
fn forecast(runs: &[Run]) -> Duration {
    let [first, .., before, last] = runs else {
        return Duration::ZERO;
    };
    let [before, last] =
        [before, last].map(|it| it.finished.time.saturating_sub(first.finished.time));
    last.mul_f64((last.as_secs_f64() / before.as_secs_f64().max(0.02)).clamp(1.0, 8.0))
}

/// Whether a run that passed the time limit, after these, is explained by growth alone. Trying every way to fill the
/// rows takes 23 times as long at N = 9 as at 8.
pub fn is_merely_slow(runs: &[Run], limits: Limits) -> bool {
    let quickest = runs
        .iter()
        .map(|it| it.finished.time)
        .min()
        .unwrap_or_default();
    let last = runs.last().map(|it| it.finished.time - quickest);
    last.is_some_and(|it| 50 * it > limits.time)
}
