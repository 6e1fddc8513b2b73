//! Finds out, by trying, how a program takes N.
//!
//! It is given two sizes in each way, to see whether its output follows. A wrong program must be placed too, so what
//! counts is that the output changes with the size, and not that it is right.

use std::time::Duration;

use super::build::Halt;
use super::exam::{Examiner, Run};
use super::source::Source;
use super::takes::{PROBES, Takes, Way, without_times};
use super::{fixed, pattern};

/// How much longer than a like run one is waited for, where a wait is all that can be expected.
const PATIENCE: Duration = Duration::from_millis(400);

fn is_alike(a: &Run, b: &Run) -> bool {
    a.finished.ending == b.finished.ending && (a.is_cut() || a.said() == b.said())
}

fn words(run: &Run) -> usize {
    let words = run.finished.output.split(u8::is_ascii_whitespace);
    words.filter(|it| !it.is_empty()).count()
}

impl Examiner<'_> {
    /// The way in, which is `insisted` if there is one.
    pub fn find_way(&self, insisted: Option<Takes>) -> Result<Way, Halt> {
        match insisted {
            Some(takes @ (Takes::Stdin | Takes::UntilEnd)) => Ok(Way {
                takes,
                ..self.typed_way()?
            }),
            Some(takes) => Ok(takes.into()),
            None => self.try_each_way(),
        }
    }

    fn try_each_way(&self) -> Result<Way, Halt> {
        let typed = self.probe(&Takes::Stdin.into())?;
        // What is read by opening `/dev/stdin` leaves no trace.
        let may_open = |source: &Source| source.files.iter().any(|it| it.text.contains("/dev/"));
        if typed.finished.has_read || self.source.is_some_and(may_open) {
            if !self.is_right(&typed)? && self.takes_cases()? {
                return Ok(Takes::Cases.into());
            }
            let way = self.typed_way()?;
            if self.follows(&way)? {
                return Ok(way);
            }
        }
        let is_fixed = fixed::is_plain(&typed.finished.output, self.options());
        if self.options().command.is_none() && !typed.is_late() {
            let passed = self.probe(&Takes::Argument.into())?;
            // One that works with no argument may well refuse one.

            let is_refused =
                !passed.succeeded() && (is_fixed || typed.succeeded() && words(&typed) > 40);
            let is_heeded = !is_alike(&typed, &passed) && !is_refused;
            let is_only_way = !typed.finished.has_read && !is_fixed;
            if is_heeded && (is_only_way || self.follows(&Takes::Argument.into())?) {
                return Ok(Takes::Argument.into());
            }
        }
        if typed.finished.has_read && self.needs_input(&typed, is_fixed)? {
            return self.typed_way();
        }
        Ok(Takes::Fixed.into())
    }

    /// Whether its output changes with the size, and is not of boards of another.
    fn follows(&self, way: &Way) -> Result<bool, Halt> {
        let first = self.probe(way)?;
        if first.is_cut() {
            return Ok(false);
        }
        let second = self.run(way, &PROBES[1..])?;
        let sizes =
            [&first, &second].map(|it| fixed::board_sizes(&it.finished.output, self.options()));
        Ok(!is_alike(&first, &second) && (sizes[0].is_empty() || sizes[0] != sizes[1]))
    }

    /// It does if it heeds the number after a 1, and no number after that.
    fn takes_cases(&self) -> Result<bool, Halt> {
        let run = |sizes: &[u32]| self.run(&Takes::Stdin.into(), sizes);
        let one = run(&[1, PROBES[0]])?;
        if !one.ended_well() || !is_alike(&one, &run(&[1, PROBES[0], PROBES[1]])?) {
            return Ok(false);
        }
        Ok(!is_alike(&one, &run(&[1, PROBES[1]])?)
            || words(&one) > 0 && words(&run(&[3, 4, 5, 6])?) == 3 * words(&one))
    }

    /// For a program that reads a size: whether it goes on to more, and what makes it stop.
    fn typed_way(&self) -> Result<Way, Halt> {
        let way = |takes, ending| Way { takes, ending };
        let (plain, until_zero) = (way(Takes::Stdin, ""), way(Takes::UntilEnd, "0\n"));
        let alone = self.probe(&plain)?;

        // One that hangs before it has answered is not waiting for more.
        if alone.is_late() && self.source.is_some() && !self.has_answered(&alone) {
            return Ok(plain);
        }
        let is_over = !alone.is_cut();
        if !is_over && !self.probe(&until_zero)?.ended_well() {
            // It may ask whether to go on, or wait for a key and then for Enter.
            let declining = way(Takes::Stdin, "n\n\n\n\n");
            let stops = self.probe(&declining)?.ended_well();
            return Ok(if stops { declining } else { plain });
        }
        let once = match is_over {
            true => alone.clone(),
            false => self.probe(&until_zero)?,
        };
        let twice = self.run(if is_over { &plain } else { &until_zero }, &PROBES)?;

        let is_longer = twice.said().len() > once.said().len()
            && (words(&twice) > words(&once) || words(&once) == 1);
        // A second number may as well be a choice from a menu, and then the output does not follow it.
        let is_menu = || {
            Ok::<_, Halt>(
                self.is_right(&once)? && is_alike(&twice, &self.run(&plain, &[PROBES[0], 7])?),
            )
        };
        if !is_longer || is_over && is_menu()? {
            return Ok(if is_over {
                plain
            } else {
                way(Takes::Stdin, "0\n")
            });
        }
        if !is_over {
            return Ok(until_zero);
        }
        // A 0 is given only to a program that stops at it.
        let mut quick = self.limits(PROBES[0]);
        quick.time = quick.time.min(4 * alone.finished.time + PATIENCE);
        let closed = self.run_within(&until_zero, &PROBES[..1], quick)?;
        let stops = closed.succeeded() && (!alone.succeeded() || is_alike(&alone, &closed));
        Ok(way(Takes::UntilEnd, if stops { "0\n" } else { "" }))
    }

    /// For a program that reads, but prints the same for each size: whether it reads a size, and not just a key.
    fn needs_input(&self, typed: &Run, is_fixed: bool) -> Result<bool, Halt> {
        pattern!(KEY = r"(?i)press|any key|任意键|回车");
        if !typed.ended_well() && !is_fixed {
            return Ok(true);
        }
        let all = typed.said();
        let digits = |text: &str| text.matches(|c: char| c.is_ascii_digit()).count();
        // With no input, it prints as much as it can, and then waits.
        let waits_first = |patience: Duration| {
            let mut limits = self.limits(PROBES[0]);
            limits.time = 2 * typed.finished.time + patience;
            let output = self.program.run(None, None, limits)?.output;
            let said = without_times(&output);
            let is_early =
                said.len() * 2 < all.len() || digits(&said) < digits(&all) && all.len() < 200;
            // An executable, or an optimised build, may hold its output back while it waits.
            let is_held =
                said.is_empty() && is_fixed && (self.source.is_none() || self.options().is_timed());
            let has_boards = !fixed::board_sizes(&output, self.options()).is_empty();
            Ok::<_, Halt>(
                (all.is_empty() || is_early) && !is_held && !has_boards && !KEY.is_match(&said),
            )
        };
        // A busy machine must not make a right program seem to wait.
        Ok(waits_first(PATIENCE)? && (!is_fixed || waits_first(6 * PATIENCE)?))
    }
}
