//! What is found about one submission.

use std::time::Duration;

use super::build::Halt;
use super::{Evidence, Question, Takes, Verdict};
use crate::check::Diagnosis;
use crate::words::Message;
use crate::{Result, message};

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

impl Halt {
    pub fn grade(self, name: &str) -> Result<Grade> {
        match self {
            Halt::Failed(verdict, why, _) => Ok(Grade::new(name, verdict, Some(why))),
            Halt::Error(error) => Err(error),
        }
    }
}
