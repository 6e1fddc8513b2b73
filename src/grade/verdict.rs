//! The verdicts.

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
