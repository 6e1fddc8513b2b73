//! Development tasks, run as `cargo xtask TASK`. Each has a file in `tasks/`; the other modules are shared.

mod fingerprint;
mod known;
mod measure;
mod notices;
mod project;
mod race;
mod tasks;

use clap::Parser;

fn main() -> anyhow::Result<()> {
    tasks::Task::parse().run()
}
