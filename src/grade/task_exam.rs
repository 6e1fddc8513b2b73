//! Tries a program on a task, as its judge would.

use std::time::Duration;

use super::Verdict;
use super::build::Halt;
use super::exam::{Exam, Examiner, Run};
use super::marker::Marker;
use super::marks::Mark;
use super::question::Question;
use super::takes::{Way, decoded};
use super::task::{Case, Task, is_heavy};
use crate::{Result, message};

/// So many runs may go to making a failing input smaller.
const MOST_SHRINKS: usize = 150;

impl Task {
    /// Compares as a judge does: spaces at the ends of lines pass, and nothing else.
    pub(crate) fn mark(self, run: &Run, marker: &Marker) -> Result<Mark> {
        if !run.succeeded() {
            let mut mark = marker.mark_ending(run, &[]);
            if let Some((Verdict::TimedOut, why)) = &mut mark.fault
                && is_heavy(&run.cases)
            {
                *why = message!(TooSlowForTask, why = why.clone(), seconds = self.seconds());
            }
            return Ok(mark);
        }
        let lines = |text: &str| {
            let line = |line: &str| match serde_json::from_str::<Vec<Vec<String>>>(line) {
                Ok(mut boards) if self == Task::LeetCode51 => {
                    boards.sort();
                    serde_json::json!(boards).to_string()
                }
                _ => line.trim_end().to_owned(),
            };
            Vec::from_iter(text.trim_end().lines().map(line))
        };
        let text = String::from_utf8_lossy(&run.finished.output);
        let (came, wanted) = (lines(&text), lines(&self.output(&run.cases)));
        let Some(place) =
            (0..came.len().max(wanted.len())).find(|&it| came.get(it) != wanted.get(it))
        else {
            let (size, boards) = (Some(run.size()), 1);
            return Ok(Mark {
                size,
                boards,
                ..Mark::default()
            });
        };
        let quote = |lines: &[String]| {
            lines
                .get(place)
                .map(|it| String::from_iter(decoded(it.as_bytes()).chars().take(60)))
        };
        let size = run.cases.get(place).map_or(run.size(), |it| it.size);
        let own = match (self.question(), came.get(place)) {
            (Question::All, Some(line)) => {
                marker.mark(line.as_bytes(), size, Question::All, None)?
            }
            (Question::First(3), _) => {
                marker.mark(text.as_bytes(), size, Question::First(3), None)?
            }
            _ => Mark::default(),
        };
        let last = came
            .get(place)
            .and_then(|it| it.rsplit(' ').next()?.parse().ok());
        let why = match &own.fault {
            Some((Verdict::Wrong, why)) if self == Task::LeetCode51 => why.clone(),
            _ => {
                let (is_missing, is_extra) = (place >= came.len(), place >= wanted.len());
                let (came, wanted) = (quote(&came), quote(&wanted));
                message!(
                    LineDiffers,
                    line = place + 1,
                    came,
                    wanted,
                    is_missing,
                    is_extra
                )
            }
        };
        let is_count = self.question() == Question::Count && place + 1 == run.cases.len();
        Ok(Mark {
            total: last.filter(|_| is_count),
            report: own.report,
            boards: own.boards,
            ..Mark::failed(Some(size), Verdict::Wrong, why)
        })
    }
}

impl Examiner<'_> {
    /// Tries the task's inputs up to the first that fails, and makes that as small as it can.
    pub fn examine_for(&self, task: Task) -> Result<Exam, Halt> {
        let (marker, seconds) = (self.marker(), task.seconds());
        let mut limits = self.limits(9);
        let mut notes = self.program.notes.clone();
        let mut runs = Vec::new();
        for cases in task.trials() {
            // The judge's machine is not this one, so a program gets twice its time, and a warning past that time.
            if is_heavy(&cases) {
                limits.time = limits.time.max(Duration::from_secs(2 * seconds));
            }
            let put = |cases: Vec<Case>| {
                let input = task.input(&cases);
                self.put(cases, input, task.takes(), limits)
            };
            let mut run = put(cases)?;
            let verdict = task.mark(&run, &marker)?.verdict();
            let mut tries = if verdict == Verdict::TimedOut {
                MOST_SHRINKS
            } else {
                0
            };
            'shrinking: while verdict != Verdict::Passed
                && (task.has_grids() || run.cases.len() > 1)
            {
                for cases in task.smaller(&run.cases) {
                    tries += 1;
                    if tries > MOST_SHRINKS {
                        break 'shrinking;
                    }
                    let smaller = put(cases)?;
                    if task.mark(&smaller, &marker)?.verdict() == verdict {
                        run = smaller;
                        continue 'shrinking;
                    }
                }
                break;
            }
            runs.push(run);
            if verdict != Verdict::Passed {
                break;
            }
        }
        let slowest = runs.iter().map(|it| it.finished.time).max();
        let slowest = slowest.filter(|_| runs.iter().all(Run::ended_well));
        if let Some(time) = slowest.filter(|it| it.as_secs() >= seconds) {
            notes.push(message!(
                SlowForTask,
                took = format!("{:.1}", time.as_secs_f64()),
                seconds
            ));
        }
        let way = Way::from(task.takes());
        Ok(Exam { way, runs, notes })
    }
}
