//! A run's processes on Unix: a session of their own, which the sandbox lets none of them leave. Without the sandbox,
//! those that leave are known by a variable in their environment.

use std::ffi::OsString;
use std::io;
use std::iter::successors;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use rustix::process::{self as unix, Pid, Resource, Rlimit, Signal};
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::{Ending, GRACE, Limits};
use crate::grade::sandbox::{self, Rights};

const MARK: &str = "BEZZEL_RUN";
static RUNS: AtomicU64 = AtomicU64::new(0);

/// The command that runs a line of the system's shell.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

pub struct Group {
    pub child: Child,
    /// The entry in its environment, if it has one.
    mark: Option<OsString>,
}

impl Group {
    pub fn start(
        command: &mut Command,
        limits: Limits,
        rights: Option<&Rights>,
    ) -> io::Result<Group> {
        let limit = |resource, most| {
            let (current, maximum) = (Some(most), Some(most));
            // A lower limit that is there already may stay.
            let _ = unix::setrlimit(resource, Rlimit { current, maximum });
        };
        // SAFETY: between fork and exec, this makes only system calls, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                unix::setsid()?;
                limit(Resource::Fsize, limits.output_bytes);
                limit(Resource::Core, 0);
                libc::signal(libc::SIGXFSZ, libc::SIG_DFL);
                #[cfg(target_os = "linux")]
                unix::set_parent_process_death_signal(Some(Signal::KILL))?;
                Ok(())
            });
        }
        let mut mark = None;
        if let Some(rights) = rights {
            sandbox::confine(command, rights)?;
        } else if limits != Limits::BUILD {
            // A build is not marked, since a compiler's cache may rightly leave its server running.
            let run = format!(
                "{}.{}",
                std::process::id(),
                RUNS.fetch_add(1, Ordering::Relaxed)
            );
            mark = Some(format!("{MARK}={run}").into());
            command.env(MARK, run);
        }
        let child = command.spawn()?;
        Ok(Group { child, mark })
    }

    /// What `visit` gives for each live process.
    fn members<T>(&self, visit: fn(&Process) -> T) -> Vec<T> {
        let (mut system, leader) = (System::new(), sysinfo::Pid::from_u32(self.child.id()));
        let mut wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        if self.mark.is_some() {
            wanted = wanted.with_environ(UpdateKind::Always);
        }
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let is_member = |process: &&Process| {
            let mut line = successors(Some(*process), |it| system.process(it.parent()?)).take(64);
            let is_marked = self.mark.iter().any(|it| process.environ().contains(it));
            process.status() != ProcessStatus::Zombie
                && (is_marked
                    || process.session_id() == Some(leader)
                    || line.any(|it| it.pid() == leader))
        };
        system
            .processes()
            .values()
            .filter(is_member)
            .map(visit)
            .collect()
    }

    /// The bytes that each live process holds.
    pub fn memory(&self) -> Vec<u64> {
        self.members(Process::memory)
    }

    /// Whether any process is left.
    pub fn is_alive(&self) -> bool {
        (self.mark.is_some() || unix::test_kill_process_group(Pid::from_child(&self.child)).is_ok())
            && !self.memory().is_empty()
    }

    pub fn end(mut self) -> io::Result<Ending> {
        let _ = unix::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        // Those outside the group are killed one by one, and may start others meanwhile.
        let start = Instant::now();
        while self.mark.is_some()
            && !self.members(Process::kill).is_empty()
            && start.elapsed() < GRACE
        {}
        let status = self.child.wait()?;
        Ok(match (status.signal(), status.code()) {
            (Some(signal), _) => Ending::Signal(signal),
            (None, Some(0) | None) => Ending::Success,
            (None, Some(status)) => Ending::Status(status),
        })
    }
}
