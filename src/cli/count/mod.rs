//! `bezzel count`

mod sizes;

use std::time::Instant;

use bezzel::Puzzle;
use bezzel::count::{self, Count, Options};
use serde_json::json;

use super::backend::BackendArgs;
use super::{Console, Exit, Outcome, console, progress};
use sizes::Sizes;

const EXAMPLES: &str = "\
Examples:
  bezzel count 8                     92
  bezzel count 8 --up-to-symmetry    12
  bezzel count 4..8 10               a line for each: N, a tab, the count
  bezzel count 18 --threads 1 --json";

/// Count the solutions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Board sizes from 0 to 32, or ranges such as 4..8 (ends included)
    #[arg(value_name = "N", required = true, value_parser = sizes::parse, allow_negative_numbers = true)]
    sizes: Vec<Sizes>,
    /// Count classes under the board's 8 turns and reflections
    #[arg(long)]
    up_to_symmetry: bool,
    #[command(flatten)]
    backend: BackendArgs,
    /// Print a JSON object for each size, with n, count, backend and seconds
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, console: Console) -> Outcome {
    let options = args.backend.options();
    for sizes in &args.sizes {
        count::check_limits(&Puzzle::new(*sizes.range.end()))?;
    }
    for size in args.sizes.iter().flat_map(|sizes| sizes.range.clone()) {
        count_one(&Puzzle::new(size), &args, &options, console)?;
    }
    Ok(Exit::Done)
}

fn count_one(puzzle: &Puzzle, args: &Args, options: &Options, console: Console) -> bezzel::Result<()> {
    let (size, start) = (puzzle.size(), Instant::now());
    let method = if args.up_to_symmetry { count::up_to_symmetry } else { count::count };
    let Count { solutions, backend, .. } =
        progress::watch(console, &format!("N = {size}"), |monitor| method(puzzle, options, monitor))?;
    if args.json {
        let seconds = start.elapsed().as_micros() as f64 / 1e6;
        let mut object =
            json!({"n": size, "count": solutions.to_string(), "backend": backend.name(), "seconds": seconds});
        if args.up_to_symmetry {
            object["up_to_symmetry"] = true.into();
        }
        console::answer(object)
    } else if let [Sizes { is_range: false, .. }] = args.sizes[..] {
        console::answer(solutions)
    } else {
        console::answer(format_args!("{size}\t{solutions}"))
    }
}
