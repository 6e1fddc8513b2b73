//! `cargo xtask bench`: the counter's back ends and other programs, side by side.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::known;
use crate::project::Bezzel;
use crate::race::{Answer, Entrant, Race};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask bench 17..19 --variant avx2:1 --variant avx2:2 \
                        --baseline other='./other-counter {n}'")]
pub struct Args {
    /// Board sizes, and ranges with both ends included
    #[arg(value_parser = sizes, default_value = "16..18")]
    sizes: Vec<RangeInclusive<u32>>,
    /// Runs of each program at each size
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// A way to run bezzel, on all cores unless told. Repeat it for several; ratios are to the first
    #[arg(long = "variant", value_name = "BACKEND[:THREADS]", default_value = "auto")]
    variants: Vec<String>,
    /// Another program, which must print the count among its output. `{n}` stands for the size. The
    /// command is split as by a shell, but not run in one
    #[arg(long = "baseline", value_name = "NAME=COMMAND", value_parser = baseline)]
    baselines: Vec<Baseline>,
    #[command(flatten)]
    bezzel: Bezzel,
}

#[derive(Clone, Debug)]
struct Baseline {
    name: String,
    words: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    let sizes = args.sizes.into_iter().flatten().map(|n| Ok((n, known::count(n)?)));
    let sizes: Vec<(u32, u128)> = sizes.collect::<Result<_>>()?;
    let bezzel = args.bezzel.path()?;
    let mut race = Race::new(args.runs);
    for (n, count) in sizes {
        let variants = args.variants.iter().map(|variant| variant_entrant(&bezzel, variant, n, count));
        let baselines = args.baselines.iter().map(|Baseline { name, words }| {
            let words: Vec<String> = words.iter().map(|word| word.replace("{n}", &n.to_string())).collect();
            Entrant::new(name, &words[0], &words[1..], Answer::Among(count))
        });
        race.heat(n, variants.chain(baselines).collect())?;
    }
    Ok(())
}

fn variant_entrant(bezzel: &Path, variant: &str, n: u32, count: u128) -> Entrant {
    let size = n.to_string();
    let options = match variant.split_once(':') {
        Some((backend, threads)) => vec!["--backend", backend, "--threads", threads],
        None => vec!["--backend", variant],
    };
    let name = format!("bezzel {}", options.join(" "));
    Entrant::new(&name, bezzel, &[vec!["count", &size], options].concat(), Answer::Exactly(count))
}

fn sizes(text: &str) -> Result<RangeInclusive<u32>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let sizes = first.parse()?..=last.parse()?;
    ensure!(!sizes.is_empty(), "the smaller size must come first");
    Ok(sizes)
}

fn baseline(text: &str) -> Result<Baseline> {
    let (name, command) = text.split_once('=').context("expected NAME='COMMAND {n}'")?;
    ensure!(command.contains("{n}"), "the command needs {{n}} where the size goes");
    let words = shlex::split(command).filter(|words| !words.is_empty());
    Ok(Baseline { name: name.to_owned(), words: words.context("the command's quotes do not match")? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_run_upward() {
        assert_eq!(sizes("17..19").unwrap(), 17..=19);
        assert_eq!(sizes("8").unwrap(), 8..=8);
        assert!(sizes("9..4").is_err());
    }

    #[test]
    fn a_baseline_is_split_as_by_a_shell_and_needs_a_size() {
        assert_eq!(baseline("a=sh -c 'x=1 run {n}'").unwrap().words, ["sh", "-c", "x=1 run {n}"]);
        for bad in ["run {n}", "a=run", "a='run {n}"] {
            assert!(baseline(bad).is_err(), "{bad}");
        }
    }
}
