//! Grades as a table for people, for a spreadsheet, or for programs.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Grade;
use crate::check::{Causes, Sureness};
use crate::message;
use crate::words::{Message, Value, Voice, printable};

/// In a table for people, more causes than this are only counted.
const MOST_CAUSES: usize = 2;

/// A way to write grades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// Columns, for people
    #[default]
    Table,
    /// For a spreadsheet
    Csv,
    /// An object on each line
    Jsonl,
}

#[derive(Serialize)]
pub(crate) struct Row<'a> {
    name: &'a str,
    passed: bool,
    verdict: &'static str,
    smallest_failure: Option<u32>,
    seconds: Option<f64>,
    answers: Option<&'static str>,
    takes: Option<&'static str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    fixed_sizes: &'a [u32],
    text: String,
    #[serde(flatten)]
    causes: Causes,
}

/// The grades in `format`, with a line end after each row.
pub fn table(grades: &[Grade], format: Format, voice: Voice) -> String {
    match format {
        Format::Table => columns(grades, voice),
        Format::Csv => csv(grades, voice),
        Format::Jsonl => grades
            .iter()
            .map(|grade| {
                serde_json::to_string(&row(grade, voice)).expect("a row is plain data") + "\n"
            })
            .collect(),
    }
}

impl Grade {
    fn seconds(&self) -> String {
        self.time
            .map(|time| format!("{:.2}", time.as_secs_f64()))
            .unwrap_or_default()
    }

    fn size(&self) -> String {
        self.smallest_failure
            .map(|size| size.to_string())
            .unwrap_or_default()
    }

    /// What there is to say besides the verdict.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = Message> {
        let sizes = Value::items(&self.fixed_sizes);
        let fixed = (!self.fixed_sizes.is_empty()).then(|| message!(FixedAt, sizes));
        fixed.into_iter().chain(self.notes.iter().cloned())
    }

    fn text(&self) -> Message {
        let parts = [self.summary()].into_iter().chain(self.remarks());
        message!(Other, text = Value::clauses(parts))
    }

    /// The causes in a few words.
    fn cause(&self) -> Option<Message> {
        let causes = &self.diagnosis.causes;
        let titles = causes.iter().take(MOST_CAUSES).map(|it| it.mistake.title());
        let titles = titles.reduce(|first, second| message!(EitherCause, first, second))?;
        let (is_unsure, more) = (
            self.diagnosis.sureness == Sureness::Possible,
            causes.len().saturating_sub(MOST_CAUSES),
        );
        Some(message!(ShortCause, is_unsure, titles, more))
    }
}

pub(crate) fn row(grade: &Grade, voice: Voice) -> Row<'_> {
    Row {
        name: &grade.name,
        passed: grade.passed(),
        verdict: grade.verdict.name(),
        smallest_failure: grade.smallest_failure,
        seconds: grade.time.map(|time| time.as_micros() as f64 / 1e6),
        answers: grade.answers.map(|it| it.name()),
        takes: grade.takes.map(|it| it.name()),
        fixed_sizes: &grade.fixed_sizes,
        text: voice.say(&grade.text()),
        causes: Causes::new(&grade.diagnosis, &grade.advice, voice),
    }
}

fn csv(grades: &[Grade], voice: Voice) -> String {
    // Without a byte order mark, Excel reads Chinese in the system's own encoding.
    let start = "\u{feff}".as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    let heading = [
        "name",
        "passed",
        "verdict",
        "smallest_failure",
        "likely",
        "seconds",
        "text",
        "advice",
        "answers",
        "takes",
    ];
    let row = |grade: &Grade| {
        let likely: Vec<&str> = grade
            .diagnosis
            .mistakes()
            .iter()
            .map(|it| it.name())
            .collect();
        let (passed, verdict) = (grade.passed().to_string(), grade.verdict.name().into());
        let (text, advice) = (
            voice.say(&grade.text()),
            voice.say_lines(&grade.advice).replace('\n', " "),
        );
        [
            as_text(&grade.name),
            passed,
            verdict,
            grade.size(),
            likely.join(" "),
            grade.seconds(),
            as_text(&text),
            advice,
            grade.answers.map_or("", |it| it.name()).into(),
            grade.takes.map_or("", |it| it.name()).into(),
        ]
    };
    let mut rows = std::iter::once(heading.map(String::from)).chain(grades.iter().map(row));
    rows.try_for_each(|row| writer.write_record(row))
        .expect("memory takes every write");
    String::from_utf8(writer.into_inner().expect("memory takes every write"))
        .expect("it was all text")
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let is_formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = text
        .chars()
        .all(|c| c.is_ascii_digit() || ".-/:eE ".contains(c));
    format!(
        "{}{}",
        if is_formula || is_number { "'" } else { "" },
        printable(text)
    )
}

fn columns(grades: &[Grade], voice: Voice) -> String {
    const COLUMNS: [&str; 7] = [
        "name", "verdict", "size", "takes", "answers", "seconds", "cause",
    ];
    let heading = COLUMNS.map(|column| voice.say(&message!(GradeHeading, column)));
    let row = |grade: &Grade| {
        let is_wrong = grade.verdict == super::Verdict::Wrong;
        let detail = grade
            .detail
            .clone()
            .filter(|_| !is_wrong || !(1..=MOST_CAUSES).contains(&grade.diagnosis.causes.len()));
        let why = detail
            .into_iter()
            .chain(grade.cause())
            .chain(grade.remarks());
        let say = |message: Option<Message>| message.map(|it| voice.say(&it)).unwrap_or_default();
        [
            grade.name.clone(),
            voice.say(&grade.verdict.message()),
            grade.size(),
            say(grade
                .takes
                .map(|it| message!(GradeTakes, takes = it.name()))),
            say(grade
                .answers
                .map(|it| message!(GradeAnswers, answers = it.name()))),
            grade.seconds(),
            voice.say(&message!(Other, text = Value::clauses(why))),
        ]
        .map(|it| printable(&it))
    };
    let rows = Vec::from_iter(std::iter::once(heading).chain(grades.iter().map(row)));
    let was_run = grades.iter().any(|grade| grade.time.is_some());
    let mut answers = grades
        .iter()
        .filter(|it| it.passed())
        .filter_map(|it| it.answers);
    let is_mixed = answers
        .next()
        .is_some_and(|first| answers.any(|it| it != first));
    let is_shown = [
        true,
        true,
        true,
        was_run,
        was_run || is_mixed,
        was_run,
        true,
    ];
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; COLUMNS.len()] = std::array::from_fn(width);
    let line = |row: &[String; COLUMNS.len()]| {
        let cells = (0..COLUMNS.len()).filter(|&it| is_shown[it]).map(|column| {
            row[column].clone() + &" ".repeat(widths[column] + 2 - row[column].width())
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}
