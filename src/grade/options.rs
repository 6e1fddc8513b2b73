//! What is asked of each submission.

use std::time::Duration;

use super::process::Limits;
use super::{Takes, Task, has_sandbox};
use crate::count::Known;
use crate::notation::{MAX_READ_BOARDS, MAX_READ_BYTES, MAX_READ_SIZE, ReadOptions};
use crate::{Error, Result, Threads, message};

/// The most sizes in one grading.
pub const MAX_SIZES: usize = 1000;

/// A run may print this much, and this much more for each square of the right answer.
const SPARE_BYTES: u128 = 16 << 20;
const BYTES_A_SQUARE: u128 = 8;

/// What each submission should print for a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Expect {
    /// Every solution once
    #[default]
    All,
    /// Every solution once, in order
    Ordered,
    /// Any one solution
    One,
    /// The number of solutions
    Count,
    /// Any of those, or the first few solutions and their number
    Any,
}

/// How to grade.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What each should print.
    pub expect: Expect,
    /// The sizes, each once unless counts are expected. A saved output answers them in turn. With none, a saved
    /// output is for 8, and a program is tried from 1 to 10.
    pub sizes: Vec<u32>,
    /// How boards are written. Its size and `partial` are not used.
    pub reading: ReadOptions,
    /// Whether the files are programs. Nothing is run without it.
    pub run: bool,
    /// A shell command that runs one, in place of the usual way: `{}` is its file, and `{n}` the size.
    pub command: Option<String>,
    /// How each takes N. With none, that is found by trying.
    pub takes: Option<Takes>,
    /// The problem to judge by, in place of `expect`, `sizes` and `takes`.
    pub task: Option<Task>,
    /// Whether programs are built and run in a sandbox, as they are by default.
    pub sandbox: bool,
    /// For each run. The default is 5 seconds.
    pub time_limit: Duration,
    /// For each run, in MiB. The default is 1024.
    pub memory_limit: u64,
    /// How many submissions are graded at once.
    pub threads: Threads,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            expect: Expect::default(),
            sizes: Vec::new(),
            reading: ReadOptions::default(),
            run: false,
            command: None,
            takes: None,
            task: None,
            sandbox: true,
            time_limit: Duration::from_secs(5),
            memory_limit: 1024,
            threads: Threads::default(),
        }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<()> {
        let sizes = &self.sizes;
        if sizes.len() > MAX_SIZES
            || self.expect != Expect::Count
                && (1..sizes.len()).any(|it| sizes[..it].contains(&sizes[it]))
        {
            return Err(Error::Invalid(message!(BadSizes, limit = MAX_SIZES)));
        }
        let largest = |most: u128| {
            (1..)
                .take_while(|&size| Known::for_size(size).solutions.is_some_and(|it| it <= most))
                .last()
        };
        let limit = match self.expect {
            Expect::One => Some(MAX_READ_SIZE),
            Expect::Count | Expect::Any => largest(u128::MAX),
            Expect::All | Expect::Ordered => largest(MAX_READ_BOARDS as u128),
        };
        if let Some(size) = sizes.iter().find(|&&size| size == 0 || Some(size) > limit) {
            return Err(Error::Invalid(message!(SizeNotGradable, size, limit)));
        }
        let needing = [
            ("command", self.command.is_some()),
            ("takes", self.takes.is_some()),
            ("task", self.task.is_some()),
        ];
        if let Some((option, _)) = needing.into_iter().find(|it| it.1 && !self.run) {
            return Err(Error::Invalid(message!(NeedsRun, option)));
        }
        if self.task.is_some() && (self.takes.is_some() || !sizes.is_empty()) {
            return Err(Error::Invalid(message!(TaskSetsAll)));
        }
        if self.run && self.sandbox && !has_sandbox() {
            return Err(Error::Unavailable(message!(NoSandbox)));
        }
        let takes = self.task.map(Task::takes).or(self.takes);
        match &self.command {
            Some(_) if takes == Some(Takes::Function) => {
                Err(Error::Invalid(message!(CommandHasNoDriver)))
            }
            Some(command) if !command.contains("{}") => {
                Err(Error::Invalid(message!(CommandNeedsFile, braces = "{}")))
            }
            _ => Ok(()),
        }
    }

    /// Whether speed is part of what is asked, so that programs are optimised.
    pub(crate) fn is_timed(&self) -> bool {
        self.task.is_some() || self.sizes.iter().any(|&it| it > super::takes::LARGEST)
    }

    /// The limits of a run for `size`.
    pub(crate) fn limits(&self, size: u32) -> Limits {
        let boards = match self.expect {
            Expect::One | Expect::Count => 1,
            _ => Known::for_size(size).solutions.unwrap_or(0),
        };
        let bytes = SPARE_BYTES + boards * u128::from(size).pow(2) * BYTES_A_SQUARE;
        Limits {
            time: self.time_limit,
            memory_bytes: self.memory_limit.saturating_mul(1 << 20),
            output_bytes: bytes.min(MAX_READ_BYTES as u128) as u64,
        }
    }
}
