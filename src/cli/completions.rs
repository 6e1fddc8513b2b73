//! `bezzel completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Exit, Outcome, console};

/// Print a shell's completion script
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  bezzel completions bash > ~/.local/share/bash-completion/completions/bezzel"
)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bezzel", &mut script);
    console::answer(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Exit::Done)
}
