//! Where to look when no edit mends a program: at the lines that its symptom points to, and those whose edits help most.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::tree::{LOOP, Tree};

use crate::grade::judge::Sheet;
use crate::grade::language::Language;
use crate::grade::marks::Mark;
use crate::grade::{count_of, pattern};

/// What the wrong answers have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    /// Only odd sizes fail, which have a middle column.
    OddOnly,
    /// Queens that attack each other pass as safe.
    TooMany,
    Other,
}

impl Symptom {
    pub fn of(sheet: &Sheet) -> Symptom {
        let telling = sheet.marks.iter().filter(|it| it.size > Some(3));
        let (wrong, right): (Vec<&Mark>, Vec<&Mark>) = telling.partition(|it| it.fault.is_some());
        let is_over = |mark: &&Mark| match &mark.report {
            Some(report) => !report.failed.is_empty(),
            None => mark.total > mark.size.and_then(count_of),
        };
        if wrong.len() > 1
            && right.len() > 1
            && wrong.iter().all(|it| it.size.is_some_and(|it| it % 2 == 1))
        {
            Symptom::OddOnly
        } else if wrong.iter().any(is_over) {
            Symptom::TooMany
        } else {
            Symptom::Other
        }
    }

    fn lines(self, tree: &Tree) -> Vec<usize> {
        pattern!(HALVES = r"(?:/|\*=?)\s*2\b|\b2\s*\*\s*\w+\s*(?:[;)]|$)");
        pattern!(DIAGONAL = r"abs|[+-][^<>=]*(?:[=!]=|\])|[=!]=.*[+-]");
        match self {
            Symptom::OddOnly => {
                let code = tree.language.code(tree.text);
                let lines = (1..).zip(code.lines());
                lines
                    .filter(|it| HALVES.is_match(it.1))
                    .map(|it| it.0)
                    .collect()
            }
            Symptom::TooMany => {
                let tests = tree.each("if_statement").filter(|it| it.is_within(LOOP));
                let tests = tests.filter_map(|it| it.field("condition"));
                tests
                    .filter(|it| DIAGONAL.is_match(it.text()))
                    .map(|it| it.line())
                    .collect()
            }
            Symptom::Other => Vec::new(),
        }
    }
}

/// The most suspect first. `gains` are edits, the best first, with how much nearer to right each brings the answers.
pub fn lines<'a>(
    text: &str,
    language: Language,
    symptom: Symptom,
    gains: impl Iterator<Item = (&'a Edit, f64)>,
) -> Vec<usize> {
    let mut scores = BTreeMap::<usize, f64>::new();
    for (place, (edit, gain)) in gains.take(30).enumerate() {
        *scores.entry(edit.line(text)).or_default() += (gain.max(0.0) + 0.1) / (place + 2) as f64;
    }
    let pointed = Tree::parse(text, language).map_or(Vec::new(), |it| symptom.lines(&it));
    for &line in &pointed {
        *scores.entry(line).or_default() += 1.0 / pointed.len() as f64;
    }
    let mut lines = Vec::from_iter(scores);
    lines.sort_by(|a, b| b.1.total_cmp(&a.1));
    lines.into_iter().take(3).map(|it| it.0).collect()
}
