//! `bezzel merge`

use super::{Console, Outcome};

/// Not in this build
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Console) -> Outcome {
    Err(bezzel::Error::Unavailable("this build has no merge command".into()))
}
