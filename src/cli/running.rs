//! The flags that `grade` and `debug` share: what a program is asked, and how it is run.

use std::io::{self, IsTerminal};
use std::time::Duration;

use bezzel::grade::{self, MAX_SIZES, Options, Takes, Task};
use bezzel::message;

use super::console;
use super::input::{EncodingArgs, NotationArgs};
use super::sizes::{self, Sizes};
use super::values::{ThreadArgs, seconds, whole};

#[derive(Debug, clap::Args)]
pub struct RunArgs {
    #[arg(long, value_parser = sizes::parse, value_delimiter = ',')]
    sizes: Vec<Sizes>,
    #[arg(long, value_enum, value_name = "WAY")]
    takes: Option<Takes>,
    #[arg(
        long,
        value_enum,
        value_name = "NAME",
        ignore_case = true,
        conflicts_with = "expect"
    )]
    task: Option<Task>,
    #[arg(long)]
    no_sandbox: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    time_limit: Duration,
    #[arg(long, value_name = "MiB", value_parser = whole::<u64>, default_value = "1024")]
    memory_limit: u64,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl RunArgs {
    /// Where there is no sandbox, this asks on a terminal whether to `run` all the same.
    pub fn options(self, run: bool) -> Options {
        let mut options = Options::default();
        let sizes = self.sizes.into_iter().flat_map(|sizes| sizes.range);
        options.sizes = sizes.take(MAX_SIZES + 1).collect();
        (options.run, options.takes, options.task) = (run, self.takes, self.task);
        (options.time_limit, options.memory_limit) = (self.time_limit, self.memory_limit);
        (options.reading, options.threads) =
            (self.notation.options(self.encoding), self.threads.get());
        options.sandbox = !self.no_sandbox && (!run || grade::has_sandbox() || !agrees());
        options
    }
}

fn agrees() -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    console::tell(message!(AskToRun));
    let answer = io::stdin().lines().next().and_then(Result::ok);
    answer.is_some_and(|it| ["y", "yes", "是"].contains(&it.trim().to_lowercase().as_str()))
}
