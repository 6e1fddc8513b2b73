//! What was found in a program, for people and for programs.

use diffy::{DiffOptions, PatchFormatter};
use serde::Serialize;

use super::Outcome;
use super::trouble::Trouble;
use crate::grade::evidence::indented;
use crate::grade::source::File;
use crate::grade::table::{Row, row};
use crate::grade::{Grade, Takes, Verdict, distinct};
use crate::message;
use crate::words::{Message, Voice, printable};

/// An edit that makes a program right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patch {
    /// A unified diff.
    pub diff: String,
    /// Why each change is needed.
    pub reasons: Vec<Message>,
    /// Where the mended program was found right.
    pub scope: Message,
    encoding: &'static str,
}

/// The verdict on a program, and all that is known of its bug.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// As `grade` gives it.
    pub grade: Grade,
    /// The file that the lines and the patch are in.
    pub file: Option<String>,
    /// The suspect lines, from 1, the most suspect first, each with its text.
    pub lines: Vec<(usize, String)>,
    /// What a compile error, a crash or an endless loop means, with its line.
    pub trouble: Option<Message>,
    /// The edit, if one was found.
    pub patch: Option<Patch>,
    /// A question about the first of the lines, which does not give the edit away.
    pub question: Option<Message>,
    /// How many edits were tried.
    pub tried: usize,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    input: Option<&'a str>,
    argument: Option<u32>,
    file: Option<&'a str>,
    line: Option<usize>,
    suspect_lines: Vec<usize>,
    trouble: Option<String>,
    patch: Option<&'a str>,
    why: Option<String>,
    hint: Option<String>,
}

impl Patch {
    /// The diff in the encoding of the program's file, which is what `patch` needs. It cannot patch UTF-16.
    pub fn bytes(&self) -> Vec<u8> {
        let encoding = encoding_rs::Encoding::for_label(self.encoding.as_bytes());
        encoding
            .unwrap_or(encoding_rs::UTF_8)
            .encode(&self.diff)
            .0
            .into()
    }
}

impl Finding {
    pub(super) fn new(grade: Grade) -> Finding {
        Finding {
            grade,
            file: None,
            lines: Vec::new(),
            trouble: None,
            patch: None,
            question: None,
            tried: 0,
        }
    }

    pub(super) fn of(
        grade: Grade,
        file: &File,
        trouble: Option<Trouble>,
        outcome: Outcome,
        tried: usize,
    ) -> Finding {
        let name = printable(&file.name.to_string_lossy());
        let own = trouble.as_ref().and_then(|it| it.place).map(|it| it.1);
        let (lines, patch, question) = match outcome {
            Ok((mended, proof)) => {
                // In another encoding, a line of context with Chinese in it would not match.
                let context = if file.encoding == "UTF-8" || file.text.is_ascii() {
                    2
                } else {
                    0
                };
                let diff = diff(&name, [&file.text, &mended.text], context);
                let mut in_order = Vec::from_iter(&mended.edits);
                in_order.sort_by_key(|it| it.0);
                let mut reasons = Vec::from_iter(in_order.iter().map(|it| it.1.reason()));
                reasons.dedup();
                reasons.extend(
                    proof
                        .trouble
                        .map(|it| message!(StillOverruns, line = it.place.map(|it| it.1))),
                );
                let patch = Patch {
                    diff,
                    reasons,
                    scope: proof.scope,
                    encoding: file.encoding,
                };
                let lines = Vec::from_iter(mended.edits.iter().map(|it| it.0));
                (
                    lines,
                    Some(patch),
                    mended.edits.first().map(|it| it.1.question()),
                )
            }
            Err(suspects) => {
                let slip = trouble.as_ref().map_or("unknown", |it| match it.kind {
                    "endless" => "step",
                    "overrun" => "length",
                    _ if grade.verdict == Verdict::BuildFailed => "missing",
                    _ => "unknown",
                });
                (
                    own.into_iter().chain(suspects).collect(),
                    None,
                    Some(message!(SlipQuestion, slip)),
                )
            }
        };

        let text = |line: usize| {
            let text = file
                .text
                .lines()
                .nth(line.saturating_sub(1))
                .unwrap_or_default();
            (
                line,
                printable(&text.trim().replace('\t', " "))
                    .chars()
                    .take(160)
                    .collect(),
            )
        };
        Finding {
            file: Some(name),
            lines: distinct(lines).into_iter().take(3).map(text).collect(),
            trouble: trouble.map(|it| it.why),
            patch,
            question,
            tried,
            ..Finding::new(grade)
        }
    }

    /// The most suspect line.
    pub fn line(&self) -> Option<usize> {
        self.lines.first().map(|it| it.0)
    }

    /// The verdict, and what shows it.
    fn verdict(&self, voice: Voice) -> String {
        let grade = &self.grade;
        let summary = match (grade.passed(), grade.answers) {
            (true, Some(answers)) => message!(ProgramIsRight, answers = answers.name()),
            _ if grade.verdict == Verdict::Wrong => grade.summary(),
            _ => message!(Sentence, text = grade.summary()),
        };
        let remarks = grade.remarks().map(|text| message!(Remark, text));
        let lines = [summary]
            .into_iter()
            .chain(remarks)
            .map(|it| printable(&voice.say(&it)) + "\n");
        let is_call = grade.takes == Some(Takes::Function);
        let evidence = grade
            .evidence
            .iter()
            .map(|it| format!("\n{}", it.text(is_call, voice)));
        let trouble = self
            .trouble
            .iter()
            .map(|text| format!("\n{}\n", printable(&voice.say(&message!(Sentence, text)))));
        lines.chain(evidence).chain(trouble).collect()
    }

    fn listing(&self, most: usize) -> String {
        let lines = self
            .lines
            .iter()
            .take(most)
            .map(|(line, text)| format!("{line}: {text}\n"));
        indented(&String::from_iter(lines))
    }

    /// Everything, for people.
    pub fn text(&self, voice: Voice) -> String {
        let say = |message: &Message| printable(&voice.say(message)) + "\n";
        let mut text = self.verdict(voice);
        if let Some(patch) = &self.patch {
            let diff = patch.diff.lines().map(|line| {
                line.split('\t')
                    .map(printable)
                    .collect::<Vec<_>>()
                    .join("\t")
                    + "\n"
            });
            text += &format!("\n{}\n", say(&message!(EditMends, line = self.line())));
            text.extend(
                diff.chain(["\n".into()])
                    .chain(patch.reasons.iter().chain([&patch.scope]).map(say)),
            );
        } else if self.file.is_some() {
            let none = message!(
                NoEditFound,
                tried = self.tried,
                lines = self.lines.len(),
                file = &self.file
            );
            text += &format!("\n{}{}", say(&none), self.listing(3));
            text.extend(
                self.grade
                    .advice
                    .iter()
                    .filter(|it| it.kind() != "no_known_cause")
                    .map(say),
            );
        }
        text
    }

    /// The verdict, a line and a question, with no edit.
    pub fn hint(&self, voice: Voice) -> String {
        let mut text = self.verdict(voice);
        if let (Some(line), Some(question)) = (self.line(), &self.question) {
            let look = message!(
                LookAt,
                line,
                file = &self.file,
                is_sure = self.patch.is_some()
            );
            text += &format!(
                "\n{}\n{}{}\n",
                voice.say(&look),
                self.listing(1),
                voice.say(question)
            );
        }
        text
    }

    /// One JSON object: the row of `grade`, with `input`, `line`, `patch` and more.
    pub fn json(&self, voice: Voice) -> String {
        let evidence = self.grade.evidence.as_ref();
        let json = Json {
            row: row(&self.grade, voice),
            input: evidence.and_then(|it| it.input.as_deref()),
            argument: evidence.and_then(|it| it.argument),
            file: self.file.as_deref(),
            line: self.line(),
            suspect_lines: self.lines.iter().map(|it| it.0).collect(),
            trouble: self.trouble.as_ref().map(|it| voice.say(it)),
            patch: self.patch.as_ref().map(|it| it.diff.as_str()),
            why: self.patch.as_ref().map(|it| voice.say_lines(&it.reasons)),
            hint: self.question.as_ref().map(|it| voice.say(it)),
        };
        serde_json::to_string(&json).expect("it is plain data")
    }
}

/// A unified diff, with `context` lines around each change.
pub(super) fn diff(name: &str, [old, new]: [&str; 2], context: usize) -> String {
    let patch = DiffOptions::new()
        .set_context_len(context)
        .set_original_filename(name.to_owned())
        .set_modified_filename(name.to_owned())
        .create_patch(old, new);
    let formatter = PatchFormatter::new().suppress_blank_empty(false);
    formatter.fmt_patch(&patch).to_string()
}
