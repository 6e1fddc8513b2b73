//! Runs many edited programs for the price of one build.
//!
//! C and C++ start a process for each edit. Java and Python, which are slow to start, run them all in one, where a
//! harness writes a record for each: `STATUS OUTPUT_BYTES ERROR_BYTES`, a line end, and those bytes.

mod merge;

use std::process::Command;
use std::time::Duration;

use super::edit::{Edit, Splice, spliced};
use super::tree::Tree;
use crate::grade::Verdict;
use crate::grade::build::{Halt, Mode, Program, Recipe, Workshop};
use crate::grade::language::Language;
use crate::grade::pattern;
use crate::grade::process::{Ending, Finished, Limits};
use crate::grade::source::{File, Source};
use crate::grade::takes::Input;

/// The status of a run that has used up its steps. Its errors name the loops that were still turning.
const OUT_OF_STEPS: i32 = 97;
/// Java finds its errors in three passes.
const MOST_BUILDS: usize = 4;
const MOST_CRASHES: usize = 4;

pub struct Bench<'a> {
    program: Program<'a>,
    recipe: &'a Recipe,
    tree: &'a Tree<'a>,
    edits: &'a [Edit],
    /// The edits that could be built. The number after the last edit stands for the program as it is.
    pub live: Vec<usize>,
}

/// What each run is given.
pub struct Trial<'a> {
    pub input: &'a Input,
    pub steps: u64,
    pub output_bytes: u64,
    /// For Python, which needs no build: more changes, to make a fixed N smaller.
    pub resizing: &'a [Splice],
}

impl Finished {
    /// The lines of the loops that were still turning when it used up its steps.
    pub fn turning_lines(&self) -> Vec<usize> {
        let lines = self.errors.split_once("@loops").map_or("", |it| it.1);
        lines
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|it| it.parse().ok())
            .collect()
    }
}

/// How many bytes an edit adds to a build that it shares. None if it needs a build of its own.
pub fn weight(tree: &Tree, edit: &Edit) -> Option<usize> {
    if tree.is_python() {
        return Some(0);
    }
    Some(
        merge::changes(tree, edit)?
            .iter()
            .map(|it| it.1.split_whitespace().map(str::len).sum::<usize>() + 30)
            .sum(),
    )
}

impl<'a> Bench<'a> {
    /// Builds `source` with all of `edits` that compile. `tree` is that of its first file.
    pub fn build(
        workshop: &'a Workshop,
        source: &Source,
        recipe: &'a Recipe,
        tree: &'a Tree<'a>,
        edits: &'a [Edit],
    ) -> Result<Bench<'a>, Halt> {
        pattern!(
            ERROR = r"(?m)^[^\s:]+:(\d+):(?:\d+:)? +(?:error|required from|note: in (?:expansion|instantiation))"
        );
        let (mut source, mut live) = (source.clone(), Vec::from_iter(0..edits.len()));
        let (name, text) = match tree.language {
            Language::Python => ("bezzel/bench.py", include_str!("bench.py")),
            Language::Java => ("Bench.java", include_str!("Bench.java")),
            _ => ("bezzel/bench.c", include_str!("bench.c")),
        };
        source.files.push(File {
            name: name.into(),
            text: text.into(),
            encoding: "UTF-8",
        });
        let plain = Recipe {
            mode: Mode::Plain,
            ..recipe.clone()
        };
        for tries in 1.. {
            let text = match edits {
                _ if tree.is_python() => tree.text.into(),
                [only] => only.applied(tree.text),
                _ => merge::merged(
                    tree,
                    &Vec::from_iter(live.iter().map(|&it| (it, &edits[it]))),
                ),
            };
            let declared = if tree.language.is_c() {
                "extern int bezzel_edit; void bezzel_step(int);\n#line 1\n"
            } else {
                ""
            };
            source.files[0].text = format!("{declared}{}", merge::counted(&text, tree.language));
            match workshop.build(&source, &plain) {
                Ok(program) => {
                    return Ok(Bench {
                        program,
                        recipe,
                        tree,
                        edits,
                        live,
                    });
                }
                Err(Halt::Failed(verdict, why, errors)) => {
                    let lines = Vec::from_iter(
                        ERROR
                            .captures_iter(&errors)
                            .filter_map(|it| it[1].parse().ok()),
                    );
                    let blamed = merge::blamed(&text, &lines);
                    live.retain(|it| !blamed.contains(it));
                    if blamed.is_empty() || tries == MOST_BUILDS {
                        return Err(Halt::Failed(verdict, why, errors));
                    }
                }
                Err(error) => return Err(error),
            }
        }
        unreachable!("the tries are bounded")
    }

    /// Runs each of `edits`, by number, in turn. It stops early if it cannot go on within `time`.
    pub fn run(
        &self,
        edits: &[usize],
        trial: &Trial,
        time: Duration,
    ) -> Result<Vec<Finished>, Halt> {
        let (start, mut outcomes, mut crashes) = (std::time::Instant::now(), Vec::new(), 0);
        let limits = |time| Limits {
            time,
            ..self.program.workshop.options.limits(1)
        };
        while outcomes.len() < edits.len() && start.elapsed() < time && crashes < MOST_CRASHES {
            let waiting = &edits[outcomes.len()..];
            if self.tree.language.is_c() {
                let limits = Limits {
                    output_bytes: trial.output_bytes,
                    ..limits(Duration::from_secs(2))
                };
                outcomes.push(self.run_process(waiting[0], trial, limits)?);
                continue;
            }
            let limits = Limits {
                output_bytes: Limits::BUILD.output_bytes,
                ..limits(time.saturating_sub(start.elapsed()))
            };
            let records = self.run_harness(waiting, trial, limits)?;
            outcomes.extend(read_records(&records.output));
            // The edit that brought the harness down has no record.
            if outcomes.len() < edits.len() {
                crashes += 1;
                let ending = Ending::Breach(Verdict::OutOfMemory);
                outcomes.push(Finished {
                    ending,
                    ..Finished::default()
                });
            }
        }
        for finished in &mut outcomes {
            if self.recipe.function.is_some() {
                finished.keep_returned();
            }
            if finished.ending == Ending::Status(OUT_OF_STEPS) {
                finished.ending = Ending::Breach(Verdict::TimedOut);
            }
        }
        Ok(outcomes)
    }

    fn run_process(&self, edit: usize, trial: &Trial, limits: Limits) -> Result<Finished, Halt> {
        let mut command = Command::new(&self.program.words[0]);
        command.args(trial.input.argument.map(|it| it.to_string()));
        command.env("BEZZEL_EDIT", format!("{edit} {}", trial.steps));
        self.program
            .start(command, Some(&trial.input.text), limits, false)
    }

    fn run_harness(
        &self,
        edits: &[usize],
        trial: &Trial,
        limits: Limits,
    ) -> Result<Finished, Halt> {
        let (words, text) = (&self.program.words, self.tree.text);
        let (mut command, mut input) = (Command::new(&words[0]), trial.input.text.clone());
        let budget = [trial.steps, trial.output_bytes].map(|it| it.to_string());
        let own = if self.tree.is_python() {
            let texts = edits.iter().map(|&edit| {
                let own = self.edits.get(edit).map_or(&[][..], |it| &it.splices);
                let is_apart = |it: &&Splice| {
                    own.iter().all(|own| {
                        own.range.end <= it.range.start || it.range.end <= own.range.start
                    })
                };
                let splices =
                    Vec::from_iter(trial.resizing.iter().filter(is_apart).chain(own).cloned());
                merge::counted(&spliced(text, 0..text.len(), &splices), Language::Python)
            });
            input = serde_json::json!([input, Vec::from_iter(texts)]).to_string();
            command.args(["-BXutf8", "bezzel/bench.py"]).args(budget);
            words.len() - 2
        } else {
            let own = words
                .iter()
                .position(|it| it == "classes")
                .map_or(1, |it| it + 1);
            let numbers = Vec::from_iter(edits.iter().map(usize::to_string)).join(",");
            command
                .args(["-Xmx256m", "-XX:TieredStopAtLevel=1"])
                .args(&words[1..own]);
            command.arg("bezzel.Bench").args(budget).arg(numbers);
            own
        };
        command
            .args(&words[own..])
            .args(trial.input.argument.map(|it| it.to_string()));
        self.program.start(command, Some(&input), limits, false)
    }
}

fn read_records(mut bytes: &[u8]) -> impl Iterator<Item = Finished> {
    std::iter::from_fn(move || {
        let (head, rest) = bytes.split_at(bytes.iter().position(|&it| it == b'\n')? + 1);
        let numbers = str::from_utf8(head)
            .ok()?
            .split_whitespace()
            .map(|it| it.parse().ok());
        let [status, output, errors]: [u64; 3] =
            numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let (output, rest) = rest.split_at_checked(output as usize)?;
        let (errors, rest) = rest.split_at_checked(errors as usize)?;
        bytes = rest;
        Some(Finished {
            ending: if status == 0 {
                Ending::Success
            } else {
                Ending::Status(status as i32)
            },
            output: output.into(),
            errors: String::from_utf8_lossy(errors).into(),
            ..Finished::default()
        })
    })
}
