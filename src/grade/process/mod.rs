//! Runs one command within limits, and leaves none of its processes behind.
//!
//! Its streams are files, so nothing waits on a pipe that a stray child holds. Its processes form a [`Group`], which
//! is a session on Unix and a job object on Windows.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod group;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::Verdict;
use super::sandbox::Rights;
use crate::words::Message;
use crate::{Monitor, message, notation};
use group::Group;
pub use group::shell;

/// More processes than this at once are taken for a runaway.
const MOST_PROCESSES: usize = 64;
/// All the files of a run's folder may hold this much.
const MOST_FOLDER_BYTES: u64 = 512 << 20;
/// How often a run is counted and weighed, and how long its children get to end after it.
const INSPECTION: Duration = Duration::from_millis(50);
const GRACE: Duration = Duration::from_millis(300);
const LONGEST_NAP: Duration = Duration::from_millis(5);
const KEPT_ERROR_BYTES: u64 = 4 << 20;
const QUOTED_CHARS: usize = 160;

/// Held to write a program and to start one. A process that is forked while a file is open for writing keeps it open for
/// a moment, and Linux will not run such a file.
pub static SPAWNING: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    /// For each stream, and each file that it writes.
    pub output_bytes: u64,
}

impl Limits {
    pub const BUILD: Limits = Limits {
        time: Duration::from_secs(60),
        memory_bytes: 4 << 30,
        output_bytes: 256 << 20,
    };
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    #[default]
    Success,
    Status(i32),
    /// On Windows, the exception that answers to it.
    Signal(i32),
    /// It broke a limit.
    Breach(Verdict),
}

#[derive(Clone, Default)]
pub struct Finished {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    pub errors: String,
    /// Whether it took any of its input.
    pub has_read: bool,
}

/// Runs `command` in `folder`. With no `input`, a read waits, as at a keyboard where nobody types.
pub fn run(
    command: &mut Command,
    folder: &Path,
    input: Option<&str>,
    limits: Limits,
    rights: Option<&Rights>,
    monitor: &Monitor,
) -> io::Result<Finished> {
    // They are in the folder, so that a sandboxed program may open `/dev/stdin`.
    let stream = || tempfile::tempfile_in(folder);
    let [mut given, output, errors] = [stream()?, stream()?, stream()?];
    given.write_all(input.unwrap_or_default().as_bytes())?;
    given.rewind()?;
    command
        .current_dir(folder)
        .stdin(match input {
            Some(_) => given.try_clone()?.into(),
            None => Stdio::piped(),
        })
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?);
    let mut group = {
        let _alone = SPAWNING.lock().unwrap_or_else(PoisonError::into_inner);
        Group::start(command, limits, rights)?
    };
    let start = Instant::now();
    let is_full = |file: &File| {
        file.metadata()
            .is_ok_and(|it| it.len() >= limits.output_bytes)
    };
    let flood = || (is_full(&output) || is_full(&errors)).then_some(Verdict::TooMuchOutput);
    let (mut breach, mut next_inspection) = (None, INSPECTION);
    while breach.is_none() && !monitor.is_cancelled() && group.child.try_wait()?.is_none() {
        if start.elapsed() > limits.time {
            breach = Some(Verdict::TimedOut);
        } else if start.elapsed() > next_inspection {
            breach = flood().or_else(|| inspect(&group, folder, limits));
            next_inspection = start.elapsed() + INSPECTION;
        }
        sleep((start.elapsed() / 8).clamp(LONGEST_NAP / 25, LONGEST_NAP));
    }
    let time = start.elapsed();
    while breach.is_none() && !monitor.is_cancelled() && group.is_alive() {
        breach = (start.elapsed() > time + GRACE).then_some(Verdict::LeftChildren);
        sleep(LONGEST_NAP);
    }
    let ending = group.end()?;
    let ending = flood().or(breach).map_or(ending, Ending::Breach);
    let errors = contents(errors, KEPT_ERROR_BYTES)?;
    let errors = notation::transcode(&errors, None)
        .map_or_else(|_| String::from_utf8_lossy(&errors), |it| it.0)
        .replace(['‘', '’'], "'");
    let lacked_memory = ["bad_alloc", "MemoryError", "memory allocation of"]
        .iter()
        .any(|it| errors.contains(it));
    Ok(Finished {
        ending: match ending {
            Ending::Status(_) | Ending::Signal(_) if lacked_memory => {
                Ending::Breach(Verdict::OutOfMemory)
            }
            ending => ending,
        },
        time,
        output: contents(output, limits.output_bytes)?,
        errors,
        has_read: given.stream_position()? > 0,
    })
}

fn inspect(group: &Group, folder: &Path, limits: Limits) -> Option<Verdict> {
    let memory = group.memory();
    let files = WalkDir::new(folder).into_iter().flatten();
    // Even an empty file takes room.
    let stored = files.filter_map(|it| Some(it.metadata().ok()?.len().max(16 << 10)));
    if memory.len() > MOST_PROCESSES {
        Some(Verdict::LeftChildren)
    } else if memory.iter().sum::<u64>() > limits.memory_bytes {
        Some(Verdict::OutOfMemory)
    } else {
        (stored.sum::<u64>() > MOST_FOLDER_BYTES).then_some(Verdict::TooMuchOutput)
    }
}

fn contents(mut file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Finished {
    /// Of its errors, the line that says most: a compiler's first error, an exception, or else the last.
    pub fn quote(&self) -> Option<String> {
        const SIGNS: [&str; 4] = [": error", " error: ", "undefined reference", "panicked"];
        let lines = self.errors.lines().map(str::trim);
        let mut lines = lines.filter(|line| !line.is_empty());
        let is_telling = |line: &&str| {
            let head = line.split([':', '[', ' ']).next().unwrap_or_default();
            SIGNS.iter().any(|it| line.contains(it))
                || ["error", "Exception"].contains(&head)
                || head.ends_with("Error")
        };
        let line = lines.clone().find(is_telling).or(lines.next_back())?;
        Some(line.chars().take(QUOTED_CHARS).collect())
    }

    /// Why it failed.
    pub fn complaint(&self, limits: Limits) -> Message {
        let ending = match self.ending {
            Ending::Breach(Verdict::TimedOut) => {
                return message!(RanPast, seconds = limits.time.as_secs_f64().to_string());
            }
            Ending::Breach(Verdict::OutOfMemory) => {
                return message!(UsedMemory, limit = limits.memory_bytes >> 20);
            }
            Ending::Breach(Verdict::TooMuchOutput) => {
                return message!(Flooded, limit = limits.output_bytes >> 20);
            }
            Ending::Breach(_) => return message!(LeftChildren),
            Ending::Signal(signal) => message!(EndedBySignal, signal),
            Ending::Status(status) => message!(EndedWithStatus, status),
            Ending::Success => message!(EndedWithStatus, status = 0),
        };
        match self.quote() {
            Some(quote) => message!(Ended, ending, quote),
            None => ending,
        }
    }
}
