//! The verdict on boards. Long lists are written as they are made, since one board may have millions of queens.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Causes, Queens, pair, say_each, write};
use crate::check::{Attack, Coverage, MAX_LISTED, Misplaced, Repeat, Report, breaches, conflicts};
use crate::notation::{Claim, Reading};
use crate::words::{Message, Voice};
use crate::{Base, By};

/// An excerpt has this many boards of each kind, and leaves out the queens of a board that has more than this many.
const EXCERPT_BOARDS: usize = 100;
const EXCERPT_QUEENS: usize = 256;

/// How much of a report to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Every board.
    #[default]
    Whole,
    /// What a person can look through: the first 100 boards of each kind, each with its `quote` and its `reasons`.
    Excerpt,
}

#[derive(Serialize)]
struct ReportObject<'a, B> {
    passed: bool,
    read: usize,
    failed: usize,
    repeats: usize,
    text: String,
    caveats: Vec<String>,
    reading: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<CoverageObject<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_total: Option<Value>,
    #[serde(flatten)]
    causes: Causes,
    boards: B,
}

#[derive(Serialize)]
struct CoverageObject<'a> {
    n: u32,
    solutions: String,
    found: String,
    missing_count: String,
    missing: Vec<Queens<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_quotes: Option<Vec<Option<String>>>,
    repeated: Vec<RepeatObject>,
    wrong: Vec<usize>,
    misplaced_count: usize,
    misplaced: Vec<MisplacedObject>,
    extra: Vec<usize>,
}

#[derive(Serialize)]
struct RepeatObject {
    board: usize,
    first: usize,
}

#[derive(Serialize)]
struct MisplacedObject {
    board: usize,
    after: Option<usize>,
}

#[derive(Default, Serialize)]
struct BoardObject<'a> {
    board: usize,
    line: usize,
    n: u32,
    queens: Option<Queens<'a>>,
    valid: bool,
    passed: bool,
    attacks: Vec<AttackObject>,
    attacking_pairs: u64,
    empty_rows: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quote: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    under_attack: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    on_blocked: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lacks_fixed: Vec<[u32; 2]>,
}

#[derive(Serialize)]
struct AttackObject {
    queens: [[u32; 2]; 2],
    line: &'static str,
}

/// How a text was understood.
fn reading_object(reading: &Reading, voice: Voice) -> Value {
    let skipped = reading
        .skipped
        .iter()
        .map(|it| json!({"line": it.line, "text": it.text}));
    json!({
        "text": voice.say_lines(&reading.account()),
        "encoding": reading.encoding,
        "notations": Vec::from_iter(reading.notations.iter().map(|it| it.name())),
        "base": reading.base.map(Base::first),
        "base_assumed": reading.base_assumed,
        "size_assumed": reading.size_assumed,
        "by": if reading.by == By::Rows { "rows" } else { "columns" },
        "column_first": reading.column_first,
        "queen_marks": reading.queen_marks,
        "restated": reading.restated,
        "skipped_lines": reading.skipped_lines,
        "skipped": Vec::from_iter(skipped),
    })
}

/// An array whose items are made as it is written.
struct Stream<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Report {
    /// The object that `bezzel check` prints as JSON.
    pub fn json(&self) -> impl Display + '_ {
        self.json_in(Voice::default(), Extent::Whole)
    }

    /// As [`Report::json`], with its texts in any voice.
    pub fn json_in(&self, voice: Voice, extent: Extent) -> impl Display + '_ {
        let most = if extent == Extent::Whole {
            usize::MAX
        } else {
            EXCERPT_BOARDS
        };
        fmt::from_fn(move |f| {
            let all = self
                .coverage
                .as_ref()
                .map(|coverage| self.coverage_object(coverage, most));
            let shown = (extent == Extent::Excerpt).then(|| self.excerpt());
            let places = (0..self.reading.boards.len())
                .filter(|place| shown.as_ref().is_none_or(|shown| shown.contains(place)));
            let total = |(claim, note): (Claim, Message)| json!({"line": claim.line, "claimed": claim.total.to_string(), "text": voice.say(&note)});
            write(
                f,
                &ReportObject {
                    passed: self.passed(),
                    read: self.reading.boards.len(),
                    failed: self.failed.len(),
                    repeats: self.repeated.len(),
                    text: voice.say(&self.summary()),
                    caveats: say_each(&self.caveats(), voice),
                    reading: reading_object(&self.reading, voice),
                    all,
                    wrong_total: self.wrong_total.zip(self.total_note()).map(total),
                    causes: Causes::new(&self.diagnosis, &self.advice(), voice),
                    boards: Stream(
                        places.map(|place| self.board_object(place, shown.as_ref().map(|_| voice))),
                    ),
                },
            )
        })
    }

    /// The first boards of each kind, and those that they are compared with.
    fn excerpt(&self) -> BTreeSet<usize> {
        let mut places = BTreeSet::from_iter(self.passing().take(EXCERPT_BOARDS));
        places.extend(self.failed.iter().take(EXCERPT_BOARDS));
        if let Some(coverage) = &self.coverage {
            for copy in coverage.repeated.iter().take(EXCERPT_BOARDS) {
                places.extend([copy.board, copy.first]);
            }
            for moved in coverage.misplaced.iter().take(EXCERPT_BOARDS) {
                places.insert(moved.board);
                places.extend(moved.after);
            }
        }
        places
    }

    fn coverage_object<'a>(&self, coverage: &'a Coverage, most: usize) -> CoverageObject<'a> {
        let numbers = |places: &[usize]| places.iter().take(most).map(|it| it + 1).collect();
        let repeat = |copy: &Repeat| RepeatObject {
            board: copy.board + 1,
            first: copy.first + 1,
        };
        let misplaced = |moved: &Misplaced| MisplacedObject {
            board: moved.board + 1,
            after: moved.after.map(|after| after + 1),
        };
        CoverageObject {
            n: coverage.size,
            solutions: coverage.solutions.to_string(),
            found: coverage.found.to_string(),
            missing_count: coverage.missing_count().to_string(),
            missing: coverage.missing.iter().map(Queens).collect(),
            missing_quotes: (most == EXCERPT_BOARDS).then(|| {
                coverage
                    .missing
                    .iter()
                    .map(|board| self.quote(board))
                    .collect()
            }),
            repeated: coverage.repeated.iter().take(most).map(repeat).collect(),
            wrong: numbers(&self.failed),
            misplaced_count: coverage.misplaced.len(),
            misplaced: coverage
                .misplaced
                .iter()
                .take(most)
                .map(misplaced)
                .collect(),
            extra: numbers(&coverage.extra),
        }
    }

    /// With a voice, it is for an excerpt.
    fn board_object(&self, place: usize, voice: Option<Voice>) -> BoardObject<'_> {
        let (board, passed) = (
            &self.reading.boards[place],
            self.failed.binary_search(&place).is_err(),
        );
        let mut object = BoardObject {
            board: place + 1,
            line: self.reading.lines[place],
            n: board.size(),
            queens: (voice.is_none() || board.queens().len() <= EXCERPT_QUEENS)
                .then_some(Queens(board)),
            valid: passed && board.queens().len() == board.size() as usize,
            passed,
            quote: voice.and_then(|_| self.quote(board)),
            ..BoardObject::default()
        };
        if !object.valid {
            let verdict = self.verdict(place);
            object.valid = verdict.is_valid();
            if let Some(puzzle) = &self.puzzle {
                [object.on_blocked, object.lacks_fixed] =
                    breaches(board, puzzle).map(|it| it.take(MAX_LISTED).map(pair).collect());
            }
            let attack = |attack: &Attack| AttackObject {
                queens: attack.queens.map(pair),
                line: attack.line.name(),
            };
            object.attacks = verdict.attacks.iter().map(attack).collect();
            object.attacking_pairs = verdict.attacking_pairs();
            object.empty_rows = verdict.empty_rows.iter().map(|row| row + 1).collect();
            // Squares are numbered as the text numbers them, so that they can be found in it.
            let reasons = |voice| {
                say_each(
                    &self.reasons(place, self.reading.base.unwrap_or(self.base())),
                    voice,
                )
            };
            object.reasons = voice.map(reasons).unwrap_or_default();
            if voice.is_some() && object.queens.is_some() {
                object.under_attack = conflicts(board).into_iter().map(pair).collect();
            }
        }
        object
    }
}
