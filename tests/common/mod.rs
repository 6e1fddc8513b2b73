//! Runs the built command.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// What a finished command left behind.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    /// Standard output, given that the command succeeded.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    /// Asserts that the command gave no answer, only one line of error that holds `cause`.
    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(code), ""), "{self:?}");
        assert_eq!(self.err.lines().count(), 1, "{self:?}");
        assert!(
            self.err.starts_with("error: ") && self.err.contains(cause),
            "{self:?}"
        );
    }

    /// It printed no answer, and said why, perhaps among notes.
    #[track_caller]
    pub fn says(&self, code: i32, why: &str) {
        assert!(
            self.code == Some(code) && self.out.is_empty() && self.err.contains(why),
            "{self:?}"
        );
    }
}

/// The command with `args`, split at spaces, and its three streams piped.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bezzel"));
    command
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // The tests may themselves have been started with signals ignored, which the command would respect.
    #[cfg(unix)]
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            [libc::SIGINT, libc::SIGHUP]
                .into_iter()
                .for_each(|signal| _ = libc::signal(signal, libc::SIG_DFL));
            Ok(())
        });
    }
    command
}

/// The command with `args`, after a line of `sh` that sets it up, such as `ulimit -f 1`.
pub fn command_after(setup: &str, args: &str) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{setup} && exec \"$0\" {args}"),
        env!("CARGO_BIN_EXE_bezzel"),
    ]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn bezzel(args: &str) -> Run {
    command(args).output().unwrap().into()
}

pub fn bezzel_with_input(args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A command that refuses its input may close the pipe early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}
