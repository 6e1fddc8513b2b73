//! A short page for each student.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use super::{Debugger, Finding};
use crate::grade::build::Workshop;
use crate::grade::{Grade, Options, Submission, for_each, grade_one, source_of};
use crate::words::{Language, Voice, printable};
use crate::{Error, Monitor, Result, message};

/// How long `bezzel grade --feedback` looks for each program's bug.
pub const FEEDBACK_SEARCH_TIME: Duration = Duration::from_secs(15);

/// As [`grade_until_stopped`](crate::grade::grade_until_stopped), and writes a page for each submission in `folder`: its
/// verdict, the least input that fails, a board, and for a program the [hint](Finding::hint).
pub fn grade_with_feedback(
    submissions: &[Submission],
    options: &Options,
    folder: &Path,
    search_time: Duration,
    voice: Voice,
    monitor: &Monitor,
) -> (Vec<Grade>, Result<()>) {
    let unwritten = |name: &Path| Error::io(message!(WriteFile, name));
    if let Err(error) = options
        .check()
        .and_then(|()| fs::create_dir_all(folder).map_err(unwritten(folder)))
    {
        return (Vec::new(), Err(error));
    }
    let (workshop, names) = (&Workshop::new(options, monitor), page_names(submissions));
    for_each(submissions, workshop, |place, submission| {
        let (shown, tried) = (&Monitor::new(), AtomicUsize::new(0));
        let debugger = Debugger {
            workshop,
            search_time,
            threads: 1,
            shown,
            tried,
        };
        let finding = match options.run.then(|| source_of(submission, options)) {
            Some(Ok(Some(source))) => debugger.debug(&submission.name, source)?,
            _ => Finding::new(grade_one(submission, workshop)?),
        };
        let path = folder.join(&names[place]);
        fs::write(&path, page(&finding, voice)).map_err(unwritten(&path))?;
        Ok(finding.grade)
    })
}

/// Names that any system takes, and that differ even where case does not count.
fn page_names(submissions: &[Submission]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |submission: &Submission| {
        let plain = submission
            .name
            .replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
        let plain = plain.trim_start_matches(['.', '_']);
        let stem = &plain[plain.ceil_char_boundary(plain.len().saturating_sub(200))..];
        let mut names = (1..).map(|copy| match copy {
            1 => format!("{stem}.html"),
            _ => format!("{stem} ({copy}).html"),
        });
        names
            .find(|it| taken.insert(it.to_lowercase()))
            .unwrap_or_default()
    };
    submissions.iter().map(name).collect()
}

fn page(finding: &Finding, voice: Voice) -> String {
    let escaped = |text: &str| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
    };
    let mut text = finding.hint(voice);
    if finding.file.is_none() && !finding.grade.advice.is_empty() {
        text += &format!("\n{}\n", voice.say_lines(&finding.grade.advice));
    }
    let (name, text) = (escaped(&printable(&finding.grade.name)), escaped(&text));
    let language = if voice.language() == Language::Chinese {
        "zh-CN"
    } else {
        "en"
    };
    let colour = if finding.grade.passed() {
        "#1a7f37"
    } else {
        "#c62828"
    };
    let verdict = voice.say(&finding.grade.verdict.message());
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{name}</title>
<body style="max-width: 50em; margin: 2em auto; padding: 0 1em; font-family: sans-serif">
<h1>{name} <span style="color: {colour}">{verdict}</span></h1>
<pre style="white-space: pre-wrap; font: 1rem/1.4 Consolas, Menlo, monospace">
{text}</pre>
"#
    )
}
