//! What shows a student that a program is wrong: the input, what was expected, what came, and a board.

use super::exam::Run;
use super::marks::Mark;
use super::picture::Picture;
use super::question::Question;
use super::task::Task;
use super::{Verdict, takes};
use crate::check::conflicts;
use crate::count::Known;
use crate::message;
use crate::notation::{Format, Ground, Style};
use crate::words::{Message, Value, Voice, printable};

/// How much of a text is shown.
const MOST_LINES: usize = 12;
const MOST_CHARS: usize = 100;

/// The least run that fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Its standard input. A function gets these sizes, one for each call.
    pub input: Option<String>,
    /// Its argument.
    pub argument: Option<u32>,
    /// What it should have printed.
    pub expected: Message,
    /// The start of what it printed.
    pub output: Option<String>,
    picture: Option<Picture>,
}

fn start_of(text: &str) -> String {
    let cut = |line: &str| {
        let start = String::from_iter(line.trim_end().chars().take(MOST_CHARS));
        let dots = if start.len() < line.trim_end().len() {
            " ..."
        } else {
            ""
        };
        printable(&start.replace('\t', " ")) + dots
    };
    let mut lines = text.trim_end().trim_start_matches('\n').lines();
    let mut shown = Vec::from_iter(lines.by_ref().take(MOST_LINES).map(cut));
    shown.extend(lines.next().map(|_| "...".into()));
    shown.join("\n")
}

/// `text`, set in from the margin.
pub fn indented(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    lines.collect()
}

impl Evidence {
    pub(crate) fn of(
        mark: &Mark,
        run: Option<&Run>,
        question: Question,
        task: Option<Task>,
    ) -> Evidence {
        let size = mark.size.unwrap_or(0);
        let wanted = |size| {
            let (solutions, answers) = (Known::for_size(size).solutions, question.name());
            let first = if let Question::First(first) = question {
                first
            } else {
                1
            };
            message!(ExpectedAnswer, size, solutions, answers, first)
        };
        let is_counted = mark.verdict() == Verdict::Wrong;
        let (expected, picture) = match (task, run) {
            (Some(task), Some(run)) => {
                let text =
                    "\n".to_owned() + indented(&start_of(&task.output(&run.cases))).trim_end();
                let of_count = || Picture::of_count(&run.cases.last()?.puzzle(), mark.total?);
                let of_boards = mark.report.as_deref().and_then(Picture::of_report);
                (message!(Other, text), of_boards.or_else(of_count))
            }
            (_, Some(run)) if run.cases.len() == 2 => {
                let each = run.cases.iter().map(|it| wanted(it.size));
                (message!(Other, text = Value::clauses(each)), mark.picture())
            }
            _ => (wanted(size), mark.picture()),
        };
        let output = run.map(|run| &run.finished.output[..run.finished.output.len().min(1 << 16)]);
        Evidence {
            input: run.map(|it| it.input.text.clone()),
            argument: run.and_then(|it| it.input.argument),
            expected,
            output: output.map(|it| start_of(&takes::decoded(it))),
            picture: picture.filter(|_| is_counted),
        }
    }

    /// All of it, for people. `is_call` is whether the program is a function.
    pub(crate) fn text(&self, is_call: bool, voice: Voice) -> String {
        let input = self.input.as_deref().unwrap_or_default().trim_end();
        let mut text = match self.argument {
            Some(size) => voice.say(&message!(FailingArgument, size)) + "\n",
            None if input.is_empty() => String::new(),
            None if is_call => {
                voice.say(&message!(FailingCalls, sizes = Value::items(input.lines()))) + "\n"
            }
            None => format!(
                "{}\n{}",
                voice.say(&message!(FailingInput)),
                indented(&input.lines().take(40).collect::<Vec<_>>().join("\n"))
            ),
        };
        text += &voice
            .say(&message!(Expected, what = &self.expected))
            .replace(" \n", "\n");
        text += "\n";
        if let Some(output) = &self.output {
            let came = message!(Came, is_call, is_empty = output.is_empty());
            text += &format!("{}\n{}", voice.say(&came), indented(output));
        }
        if let Some(Picture {
            caption,
            board,
            puzzle,
        }) = &self.picture
        {
            let drawing =
                Style::new(Format::Board).text_on(&Ground::of(puzzle), board, &conflicts(board));
            text += &format!(
                "{}\n{}",
                voice.say(caption),
                indented(&drawing.unwrap_or_default())
            );
        }
        text
    }
}
