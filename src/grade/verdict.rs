//! What is found about one submission.

use std::time::Duration;

use super::{Evidence, Question, Takes};
use crate::check::Diagnosis;
use crate::message;
use crate::words::Message;

/// How a submission ended, at the smallest size at which it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer is right.
    Passed,
    /// An answer is wrong.
    Wrong,
    /// Every answer is right, but to another question than the one that was expected.
    OtherQuestion,
    /// The output, or the file, cannot be read with certainty.
    Unreadable,
    /// There is no way to run it here, which is no fault of its own.
    NotRun,
    /// It does not compile.
    BuildFailed,
    /// It ended by a signal, or with an error.
    Crashed,
    /// It passed the time limit.
    TimedOut,
    /// It passed the memory limit.
    OutOfMemory,
    /// It passed the limit on output.
    TooMuchOutput,
    /// It left processes running, or started too many.
    LeftChildren,
}

impl Verdict {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::Wrong => "wrong",
            Verdict::OtherQuestion => "other_question",
            Verdict::Unreadable => "unreadable",
            Verdict::NotRun => "not_run",
            Verdict::BuildFailed => "build_failed",
            Verdict::Crashed => "crashed",
            Verdict::TimedOut => "timed_out",
            Verdict::OutOfMemory => "out_of_memory",
            Verdict::TooMuchOutput => "too_much_output",
            Verdict::LeftChildren => "left_children",
        }
    }

    /// It, in words.
    pub fn message(self) -> Message {
        message!(GradeVerdict, verdict = self.name())
    }
}

/// One row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The submission's name.
    pub name: String,
    /// The verdict.
    pub verdict: Verdict,
    /// The smallest size at which it fails, if the failure belongs to a size.
    pub smallest_failure: Option<u32>,
    /// What went wrong there.
    pub detail: Option<Message>,
    /// What reproduces its answers at all sizes.
    pub diagnosis: Diagnosis,
    /// That, in sentences.
    pub advice: Vec<Message>,
    /// How long its runs took together, if it was run.
    pub time: Option<Duration>,
    /// What its output answers, if it answers anything.
    pub answers: Option<Question>,
    /// How it takes N, if it was run.
    pub takes: Option<Takes>,
    /// The sizes that it was judged at, if it takes none.
    pub fixed_sizes: Vec<u32>,
    /// What was forgiven, or left untried.
    pub notes: Vec<Message>,
    /// What shows that it fails.
    pub evidence: Option<Evidence>,
}

impl Grade {
    pub(crate) fn new(name: &str, verdict: Verdict, detail: Option<Message>) -> Grade {
        Grade {
            name: name.into(),
            verdict,
            smallest_failure: None,
            detail,
            diagnosis: Diagnosis::default(),
            advice: Vec::new(),
            time: None,
            answers: None,
            takes: None,
            fixed_sizes: Vec::new(),
            notes: Vec::new(),
            evidence: None,
        }
    }

    /// The verdict and its reason.
    pub fn summary(&self) -> Message {
        let verdict = self.verdict.message();
        match &self.detail {
            Some(detail) if self.verdict == Verdict::Wrong => detail.clone(),
            Some(detail) => message!(Ended, ending = verdict, quote = detail),
            None => verdict,
        }
    }

    /// Whether every answer is right.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}
