//! `bezzel merge`

use std::path::PathBuf;

use bezzel::count::classes_from_total;
use bezzel::count::long::{Ledger, Shard};
use bezzel::{Error, Result};
use serde_json::json;

use super::count::journals;
use super::values::ThreadArgs;
use super::{Console, Exit, Outcome, console, progress};

const EXAMPLES: &str = "\
Examples:
  bezzel merge 24-*.journal
  bezzel merge 24.journal --up-to-symmetry

The exit status is 3 while chunks are missing, and 2 if records conflict.";

/// Missing shards are named for at most this many ways of sharding.
const SHARDINGS_SHOWN: usize = 4;
/// A list in a message has at most this many items.
const ITEMS_SHOWN: usize = 20;

/// Add up the journals of a count
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Journals of one puzzle, in any order; - is standard input
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    /// Count classes under the board's 8 turns and reflections (open boards only)
    #[arg(long)]
    up_to_symmetry: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print a JSON object, with n and count, or else with what is missing
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, console: Console) -> Outcome {
    let ledger = journals::read(&args.journals)?;
    let (plan, puzzle) = (ledger.plan(), ledger.plan().puzzle());
    let Some(mut count) = ledger.subtotal(Shard::WHOLE)? else { return incomplete(&ledger, args.json) };
    journals::compare_with_known(puzzle, count);
    if args.up_to_symmetry {
        count = progress::watch(console, "symmetric solutions", |monitor| {
            classes_from_total(puzzle, count, args.threads.get(), monitor)
        })?;
    }
    if args.json {
        let mut object = json!({"n": puzzle.size(), "count": count.to_string(), "split": plan.split(), "chunks": plan.chunks()});
        if args.up_to_symmetry {
            object["up_to_symmetry"] = true.into();
        }
        console::answer(object)
    } else {
        console::answer(count)
    }?;
    Ok(Exit::Done)
}

fn incomplete(ledger: &Ledger, json: bool) -> Outcome {
    let (plan, mut chunks) = (ledger.plan(), ledger.missing(Shard::WHOLE));
    chunks.sort_unstable();
    let names = |of: u32| Ok(ledger.missing_shards(of)?.iter().map(Shard::to_string).collect());
    let shardings: Vec<Vec<String>> =
        ledger.shard_counts().into_iter().take(SHARDINGS_SHOWN).map(names).collect::<Result<_>>()?;
    if json {
        console::answer(json!({
            "n": plan.puzzle().size(),
            "split": plan.split(),
            "chunks": plan.chunks(),
            "missing_chunks": chunks,
            "missing_shards": shardings,
        }))?;
    }
    let remedy = if shardings.is_empty() {
        format!(" ({}); resume with bezzel count and --journal", list(&chunks))
    } else {
        let ways: Vec<String> = shardings.iter().map(|shards| list(shards)).collect();
        format!("; finish --shard {}", ways.join("; or else "))
    };
    let verb = if chunks.len() == 1 { "is" } else { "are" };
    Err(Error::Fault(format!("{} of {} chunks {verb} missing{remedy}", chunks.len(), plan.chunks())))
}

fn list(items: &[impl ToString]) -> String {
    let shown = items.iter().take(ITEMS_SHOWN).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(ITEMS_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more, which --json lists"),
    }
}
