//! Judges the answer to one question, at one size.

use super::Verdict;
use super::habits::{Habits, is_led_by_empty};
use super::marker::Marker;
use super::picture::Picture;
use super::question::Question;
use crate::check::{self, Checker, Report, Sample};
use crate::count::Known;
use crate::notation::{Claim, Reading, answers};
use crate::words::Message;
use crate::{Error, Puzzle, Result, message};

/// Of output that was cut off, this much is read, less as many lines as it takes to end on a whole board.
const BEGINNING_BYTES: usize = 64 << 10;
const MOST_DROPPED_LINES: usize = 40;

/// What was found at one size.
#[derive(Default)]
pub struct Mark {
    pub size: Option<u32>,
    pub fault: Option<(Verdict, Message)>,
    /// What a model of a mistake must reproduce. With a fault and none of this, no model can.
    pub sample: Option<Sample>,
    /// The boards, if they are wrong.
    pub report: Option<Box<Report>>,
    pub boards: usize,
    pub total: Option<i128>,
}

impl Mark {
    pub fn failed(size: Option<u32>, verdict: Verdict, why: Message) -> Mark {
        let fault = Some((verdict, why));
        Mark {
            size,
            fault,
            ..Mark::default()
        }
    }

    /// A fault of the text is a mark, and any other error stays one.
    pub fn or_unreadable(size: Option<u32>, outcome: Result<Mark>) -> Result<Mark> {
        match outcome {
            Err(Error::Invalid(why)) => Ok(Mark::failed(size, Verdict::Unreadable, why)),
            outcome => outcome,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Passed, |it| it.0)
    }

    pub fn picture(&self) -> Option<Picture> {
        let of_count = || Picture::of_count(&Puzzle::new(self.size?), self.total?);
        self.report
            .as_deref()
            .and_then(Picture::of_report)
            .or_else(of_count)
    }
}

impl Marker<'_> {
    /// Judges one run's output. Where the reader alone is not sure to be right, `habits` help.
    pub fn mark(
        &self,
        output: &[u8],
        size: u32,
        question: Question,
        habits: Option<&Habits>,
    ) -> Result<Mark> {
        let reading = match question {
            Question::Count => self.read_count(output, size),
            _ => self.read(output, size),
        };
        let weigh = |reading: Result<Reading>| {
            Mark::or_unreadable(
                Some(size),
                reading.and_then(|it| self.weigh(it, size, question)),
            )
        };
        let plain = weigh(reading)?;
        let Some(habits) = habits.filter(|_| plain.verdict() != Verdict::Crashed) else {
            return Ok(plain);
        };
        // At N = 1 the reader may take a total of 0 for a board. Elsewhere, a total that is always 0 may be
        // taken for part of the prompt.
        let is_sure = match plain.fault {
            None => size > 1 || !habits.has_total(),
            Some(_) if size > 3 && plain.total.is_some_and(|it| it < 0) => true,
            Some(_) => {
                size > 3 && plain.total == Some(0) && !habits.has_total()
                    || size == 1 && !habits.is_learnt() && plain.verdict() == Verdict::Wrong
            }
        };
        let Some(reading) = (!is_sure)
            .then(|| habits.read(output, size, question, self))
            .flatten()
        else {
            return Ok(plain);
        };
        let denies = reading.claims.first().is_some_and(|it| it.total != 1);
        let learnt = weigh(Ok(reading))?;
        Ok(match (plain.verdict(), learnt.verdict()) {
            (_, Verdict::Unreadable) => plain,
            (Verdict::Passed, _) if !denies => plain,
            _ => learnt,
        })
    }

    /// Judges a text that answers `sizes` in turn.
    pub fn mark_all(&self, text: &[u8], sizes: &[u32], question: Question) -> Result<Vec<Mark>> {
        if let &[size] = sizes {
            return Ok(vec![self.mark(text, size, question, None)?]);
        }
        let options = &self.reading(None);
        let readings = match question {
            Question::Count => {
                answers::read_counts(text, sizes, options, self.monitor).map(|whole| {
                    let last = whole.claims.len().min(sizes.len() - 1);
                    let part = |place| Reading {
                        claims: Vec::from_iter(whole.claims.get(place).copied()),
                        crash: whole.crash.clone().filter(|_| place == last),
                        ..Reading::default()
                    };
                    (0..sizes.len()).map(part).collect()
                })
            }
            _ => answers::read_boards(text, sizes, options, self.monitor),
        };
        let marks = readings.and_then(|readings| {
            let each = readings.into_iter().zip(sizes);
            each.map(|(reading, &size)| self.weigh(reading, size, question))
                .collect()
        });
        marks.or_else(|error| Ok(vec![Mark::or_unreadable(None, Err(error))?]))
    }

    /// What the first boards of a run that was stopped can tell.
    pub fn beginning(&self, text: &[u8], size: u32) -> Option<Sample> {
        let text = &text[..text.len().min(BEGINNING_BYTES)];
        let ends = (0..text.len()).rev().filter(|&end| text[end] == b'\n');
        let read = |end: usize| self.read(&text[..end], size).ok();
        let mut reading = ends.take(MOST_DROPPED_LINES).find_map(read)?;
        // The last may be only a part of a board.
        reading.boards.pop();
        Sample::of_report(&self.judge(reading, size, Question::One).ok()?, false)
    }

    fn weigh(&self, mut reading: Reading, size: u32, question: Question) -> Result<Mark> {
        // An empty board is no answer where it is shown before the search, or beside the words that there is none.
        let is_denied = reading.claims.iter().any(|it| it.total == 0) && reading.boards.len() == 1;
        if is_led_by_empty(&reading) || is_denied && reading.boards[0].queens().is_empty() {
            reading.boards.remove(0);
            reading.lines.remove(0);
        }
        let (boards, claim) = (reading.boards.len(), reading.claims.first().copied());
        let mut mark = Mark {
            size: Some(size),
            boards,
            total: claim.map(|it| it.total),
            ..Mark::default()
        };
        let wrong = |why| Some((Verdict::Wrong, why));
        let solutions = Known::for_size(size).solutions.unwrap_or(u128::MAX);
        let wanted = match question {
            Question::One => solutions.min(1),
            Question::First(first) => solutions.min(first as u128),
            _ => solutions,
        };
        // A program may list the small boards, and only count the large.
        let is_spared = self.options.expect == super::Expect::Any
            && size > 8
            && boards == 0
            && claim.is_some_and(|it| it.total > 0);
        if let Some(crash) = &reading.crash {
            let why = message!(SkippedLine, text = &crash.text, line = crash.line);
            mark.fault = Some((Verdict::Crashed, why));
        } else if question == Question::Count || is_spared && question != Question::One {
            self.weigh_count(claim, size, &mut mark)?;
        } else if (wanted < solutions || question == Question::One && wanted == 1)
            && boards as u128 != wanted
        {
            mark.fault = wrong(message!(NotSoManyBoards, size, wanted, boards));
            mark.report = self.judge(reading, size, Question::All).ok().map(Box::new);
        } else {
            let is_whole = wanted == solutions && (question != Question::One || wanted == 0);
            let asked = match question {
                Question::Ordered => question,
                _ if is_whole => Question::All,
                _ => Question::One,
            };
            let report = self.judge(reading, size, asked)?;
            mark.sample = Sample::of_report(
                &report,
                matches!(question, Question::All | Question::Ordered),
            );
            if !report.passed() || report.stray_total().is_some() || !report.repeated.is_empty() {
                (mark.fault, mark.report) = (wrong(report.summary()), Some(Box::new(report)));
            } else if matches!(question, Question::First(_)) && size > 3 {
                self.weigh_count(claim, size, &mut mark)?;
            }
        }
        Ok(mark)
    }

    fn weigh_count(&self, claim: Option<Claim>, size: u32, mark: &mut Mark) -> Result<()> {
        let Some(claim) = claim else {
            mark.fault = Some((Verdict::Wrong, message!(NoCountFor, size)));
            return Ok(());
        };
        let (puzzle, checker) = (
            Puzzle::new(size),
            Checker::new(&check::Options::default(), self.monitor),
        );
        let verdict = checker.judge_count(&puzzle, claim.total)?;
        mark.fault = (!verdict.passed()).then(|| (Verdict::Wrong, verdict.summary()));
        mark.sample = Some(verdict.sample(&puzzle));
        Ok(())
    }

    fn judge(&self, reading: Reading, size: u32, question: Question) -> Result<Report> {
        let options = check::Options {
            reading: self.reading(Some(size)),
            all: question != Question::One,
            ordered: question == Question::Ordered,
            ..Default::default()
        };
        Checker::new(&options, self.monitor).judge(reading)
    }
}
