//! `bezzel list`

use super::{Console, Outcome};

/// List every solution, in order
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Console) -> Outcome {
    Err(bezzel::Error::Unavailable("this build cannot list".into()))
}
