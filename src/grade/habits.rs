//! What a program prints around its answers, as its larger sizes show.
//!
//! At N = 1 a board, its number and the total are all `1`, and at N = 2 and 3 a program says what it likes. But the
//! same statements print at every size. So a line is known by its [shape], and the total by its place in a line: the
//! place whose number follows the size as the count does, whatever the language of the words around it.

use std::collections::{HashMap, HashSet};

use super::marker::Marker;
use super::question::Question;
use super::{count_of, pattern};
use crate::Board;

use crate::notation::{self, Claim, Reading};

pattern!(pub NUMBER = r"[0-9]+(?:\.[0-9]+)?(?:e-[0-9]+)?");
pattern!(pub WORD = r"[a-pr-zA-PR-WYZ]{2}|[\p{Alphabetic}--[ -~口回王后皇]]");

/// Longer outputs teach nothing more.
const MOST_BYTES: usize = 256 << 10;

/// A line with `#` for each number, and no spaces. Lines from one `printf` have the same.
pub fn shape(line: &str) -> String {
    NUMBER.replace_all(line, "#").replace([' ', '\t'], "")
}

/// Where a total stands.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Slot {
    shape: String,
    /// Which of the line's numbers it is.
    place: usize,
    /// Whether its line is the last of that shape, or the first.
    is_last: bool,
}

#[derive(Default)]
pub struct Habits {
    /// The words that every run starts with.
    prompt: String,
    /// The shapes of the lines of words that come at every size with solutions.
    decorations: HashSet<String>,
    /// Those of the lines that come only where there is none.
    denials: HashSet<String>,
    /// The lines that every run prints, to the letter.
    constants: HashSet<String>,
    /// The lines of one symbol that come at several sizes, to the letter, and so are no rows.
    rules: HashSet<String>,
    total: Option<Slot>,
    /// Whether it shows the empty board before it starts.
    starts_empty: bool,
    queens: Vec<String>,
}

fn slots(text: &str, boards: &[usize], total: i128) -> Vec<Slot> {
    let lines = (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty());
    let lines = Vec::from_iter(lines.map(|(number, line)| (number, line, shape(line))));
    let mut counts = HashMap::<&str, usize>::new();
    lines
        .iter()
        .for_each(|it| *counts.entry(&it.2).or_default() += 1);
    let mut found = Vec::new();
    for (at, (number, line, shape)) in lines.iter().enumerate() {
        // The heading of the last board has the total in it too.
        let is_edge = !WORD.is_match(line) && (at == 0 || at + 1 == lines.len());
        if (counts[shape.as_str()] == 1 || is_edge) && boards.binary_search(number).is_err() {
            let places = NUMBER
                .find_iter(line)
                .enumerate()
                .filter(|it| it.1.as_str().parse() == Ok(total));
            found.extend(places.map(|(place, _)| Slot {
                shape: shape.clone(),
                place,
                is_last: at > 0 || lines.len() == 1,
            }));
        }
    }
    found
}

/// The start that all `texts` share, up to the end of its last words.
fn prompt(texts: &[(u32, String)]) -> String {
    pattern!(
        PROMPT = r"(?s)^.*(?:[a-zA-Z]{2}|\b[nN]|[\p{Alphabetic}--[ -~口回王后皇]])(?:[^\n]*(?:[:?=>]|\.\.\.)| *\([^()\n]*\))?"
    );
    let [first, _, ..] = texts else {
        return String::new();
    };
    let shared = |other: &(u32, String)| {
        first
            .1
            .bytes()
            .zip(other.1.bytes())
            .take_while(|it| it.0 == it.1)
            .count()
    };
    let length = texts.iter().map(shared).min().unwrap_or(0);
    let start = &first.1[..first.1.floor_char_boundary(length)];
    // The heading of a first board is no prompt, and only a run with no board can show that.
    let start = match texts.iter().any(|it| [2, 3].contains(&it.0)) {
        true => start,
        false => start.lines().next().unwrap_or_default(),
    };
    PROMPT.find(start).map_or("", |it| it.as_str()).into()
}

impl Habits {
    /// Learns from outputs that are each for one size.
    pub fn learn(outputs: &[(u32, &[u8])], marker: &Marker) -> Habits {
        let decoded = outputs
            .iter()
            .filter(|it| it.1.len() < MOST_BYTES)
            .filter_map(|&(size, text)| {
                Some((
                    size,
                    notation::decode_as(text, marker.options.reading.encoding)
                        .ok()?
                        .into_owned(),
                ))
            });
        let texts = Vec::from_iter(decoded.take(12));
        let mut habits = Habits {
            prompt: prompt(&texts),
            ..Habits::default()
        };
        let (mut votes, mut shapes) = (
            HashMap::<Slot, [u32; 2]>::new(),
            HashMap::<String, u32>::new(),
        );
        let (mut all_shapes, mut sizes) = (HashSet::new(), HashSet::new());
        for (size, text) in texts
            .iter()
            .filter(|it| (4..=8).contains(&it.0) && sizes.insert(it.0))
        {
            let text = habits.after_prompt(text);
            let reading = marker.read_text(&text, *size).unwrap_or_default();
            let claimed = marker
                .read_count(text.as_bytes(), *size)
                .ok()
                .and_then(|it| it.claims.first().map(|it| it.total));
            let right = count_of(*size);
            for (kind, total) in [right, claimed].into_iter().enumerate() {
                for slot in total.map_or(Vec::new(), |it| slots(&text, &reading.lines, it)) {
                    votes.entry(slot).or_default()[kind] += 1;
                }
            }
            let lines = (1..).zip(text.lines());
            let prose = lines
                .filter(|it| WORD.is_match(it.1) && reading.lines.binary_search(&it.0).is_err());
            for shape in HashSet::<String>::from_iter(prose.map(|it| shape(it.1))) {
                *shapes.entry(shape).or_default() += 1;
            }
            let rules = text
                .lines()
                .filter(|it| rule_length(it).is_some())
                .map(sign);
            habits
                .rules
                .extend(rules.filter(|it| all_shapes.contains(it)));
            all_shapes.extend(text.lines().map(sign));
            habits.starts_empty |= is_led_by_empty(&reading);
            habits.queens.extend(reading.queen_marks);
        }
        let is_constant =
            |line: &&str| texts.len() > 2 && texts.iter().all(|it| it.1.contains(line));
        let first = texts
            .iter()
            .min_by_key(|it| it.1.len())
            .map_or("", |it| &it.1);
        habits.constants = first
            .lines()
            .filter(is_constant)
            .map(String::from)
            .collect();
        habits
            .decorations
            .extend(shapes.into_iter().filter(|it| it.1 > 1).map(|it| it.0));
        let likely = votes.into_iter().filter(|it| it.1[0].max(it.1[1]) > 1);
        habits.total = likely
            .max_by_key(|it| (it.1[0].max(1), it.1[1], it.0.clone()))
            .map(|it| it.0);
        for (_, text) in texts.iter().filter(|it| [2, 3].contains(&it.0)) {
            let mut text = habits.after_prompt(text);
            habits.take_total(&mut text);
            let own = Vec::from_iter(text.lines().map(sign));
            habits.denials.extend(
                own.into_iter()
                    .filter(|it| !it.is_empty() && !all_shapes.contains(it)),
            );
        }
        habits
    }

    pub fn is_learnt(&self) -> bool {
        self.total.is_some() || !self.queens.is_empty() || !self.decorations.is_empty()
    }

    pub fn has_total(&self) -> bool {
        self.total.is_some()
    }

    /// `text` without the prompt, of which a later case of one run has only the end. Each line keeps its number.
    fn after_prompt(&self, text: &str) -> String {
        let last = self.prompt.rsplit('\n').next().unwrap_or_default();
        match text.strip_prefix(&self.prompt) {
            Some(rest) => "\n".repeat(self.prompt.matches('\n').count()) + rest,
            None => text.strip_prefix(last).unwrap_or(text).into(),
        }
    }

    /// Clears the total's line.
    fn take_total(&self, text: &mut String) -> Option<Claim> {
        let slot = self.total.as_ref()?;
        let mut lines = Vec::from_iter(text.lines());
        let mut places = (0..lines.len()).filter(|&it| shape(lines[it]) == slot.shape);
        let at = if slot.is_last {
            places.next_back()
        } else {
            places.next()
        }?;
        let number = NUMBER.find_iter(lines[at]).nth(slot.place)?;
        let total = number.as_str().parse().ok()?;
        lines[at] = "";
        *text = lines.join("\n");
        Some(Claim {
            line: at + 1,
            total,
        })
    }

    /// What `output` says, read with these habits; None if they do not tell.
    pub fn read(
        &self,
        output: &[u8],
        size: u32,
        question: Question,
        marker: &Marker,
    ) -> Option<Reading> {
        let text = notation::decode_as(output, marker.options.reading.encoding).ok()?;
        let mut text = self.after_prompt(&text);
        let total = self.take_total(&mut text);
        let is_decoration = |line: &str| self.decorations.contains(&shape(line));
        let is_denial = |line: &str| self.denials.contains(&sign(line));
        let without = |is_dropped: &dyn Fn(&str) -> bool| {
            Vec::from_iter(text.lines().map(|it| if is_dropped(it) { "" } else { it })).join("\n")
        };
        let denial = text.lines().position(is_denial).map(|at| Claim {
            line: at + 1,
            total: 0,
        });
        let mut reading = match size {
            _ if question == Question::Count && total.is_some() => Reading::default(),
            1 => {
                let is_queen = |line: &str| match &self.queens[..] {
                    [] => line.contains(['0', '1']),
                    marks => marks
                        .iter()
                        .any(|it| line.contains(it.as_str()) || it == "№"),
                };
                let is_board =
                    |line: &str| !is_decoration(line) && !is_denial(line) && is_queen(line);
                let line = text
                    .lines()
                    .position(is_board)
                    .filter(|_| question != Question::Count);
                line.map(drop).or(total.or(denial).map(drop))?;
                let boards = Vec::from_iter(line.and_then(|_| Board::from_columns([0]).ok()));
                let lines = Vec::from_iter(line.map(|it| it + 1));
                Reading {
                    boards,
                    lines,
                    ..Reading::default()
                }
            }
            2 | 3 => {
                // Words with no number but the size or 0 can only say that there is none.
                let is_words = |line: &str| {
                    let mut numbers = NUMBER.find_iter(line).map(|it| it.as_str().parse());
                    WORD.is_match(line)
                        && numbers.all(|it| it == Ok(size) || it == Ok(0))
                        && NUMBER.find_iter(line).count() < 4
                };
                let is_rule =
                    |line: &str| line.trim().len() > 12 && !line.contains(char::is_alphanumeric);
                let rest = without(&|line| is_decoration(line) || is_words(line) || is_rule(line));
                let mut reading = marker.read_text(&rest, size).ok()?;
                let is_count = question == Question::Count && reading.claims.is_empty();
                reading.claims.extend(denial.filter(|_| is_count));
                reading
            }
            _ if question == Question::Count => return None,
            _ => {
                // At one size, a rule is as long as a row.
                let is_rule = |line: &str| {
                    rule_length(line) == Some(size as usize) && self.rules.contains(line.trim())
                };
                let rest = without(&|line| total.is_some() && is_decoration(line) || is_rule(line));
                marker.read_text(&rest, size).ok()?
            }
        };
        // A legend may hold any number. But a total that is never added to is the same in every run too.
        let is_legend = |it: &Claim| {
            it.total != 0
                && text
                    .lines()
                    .nth(it.line - 1)
                    .is_some_and(|it| self.constants.contains(it))
        };
        reading.unexplained.retain(|it| !is_legend(it));
        if self.starts_empty && size < 4 {
            reading.boards.retain(|it| !it.queens().is_empty());
        }
        if let Some(total) = total.or(denial.filter(|_| size == 1 && reading.boards.is_empty())) {
            (reading.claims, reading.unexplained) = (vec![total], Vec::new());
        }
        Some(reading)
    }
}

/// Whether an empty board comes before the others.
pub fn is_led_by_empty(reading: &Reading) -> bool {
    matches!(&reading.boards[..], [first, second, ..] if first.queens().is_empty() && !second.queens().is_empty())
}

/// How many symbols `line` has, if it is one that is no letter or digit, over and over.
fn rule_length(line: &str) -> Option<usize> {
    let mut symbols = line.chars().filter(|c| !c.is_whitespace());
    let first = symbols.clone().next().filter(|c| !c.is_alphanumeric())?;
    symbols.try_fold(0, |length, c| (c == first).then_some(length + 1))
}

/// What tells a line from others: its shape if it has words, or else its very text.
fn sign(line: &str) -> String {
    match WORD.is_match(line) {
        true => shape(line),
        false => line.trim().into(),
    }
}
