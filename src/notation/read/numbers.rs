//! Tells what the numbers in a chunk are, from what stands between them.
//!
//! Gaps that are all alike make a list: `2, 4, 1, 3`. Gaps that alternate make pairs: `1:2, 2:4` or
//! `q[1]=2 q[2]=4`. So do the words for row and column. Numbers before these are a label, and other
//! numbers are prose.

use std::ops::Range;

use super::lex::{Number, UNFIT, lex};
use super::words::{self, Axis, has_letters};
use super::{MAX_READ_SIZE, at, counts_up, excerpt};
use crate::{Error, Result};

#[derive(Debug)]
pub enum Numbers<'a> {
    /// Lists, and the text before the first.
    Lists(Vec<Vec<u32>>, &'a str),
    /// Pairs, and whether words have put each in the order (row, column).
    Pairs(Vec<[u32; 2]>, bool),
    /// Two numbers with only a separator between them: a pair, unless the board has two rows.
    Two([u32; 2]),
    /// The number that ends the chunk, and the text before it.
    One(&'a str, &'a str),
    Prose,
}

/// The common case, in one pass: whole numbers parted all by spaces, or all by commas.
pub fn plain(text: &str) -> Option<Numbers<'_>> {
    let bytes = text.trim_ascii().as_bytes();
    let (mut list, mut at, mut largest) = (Vec::with_capacity(bytes.len().min(64) / 2 + 1), 0, 0);
    let (mut commas, mut first_gap, mut widest_gap) = (0, 0, 0);
    while at < bytes.len() {
        let (start, mut value) = (at, 0u32);
        while let Some(digit @ 0..10) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            (value, at) = (value.wrapping_mul(10).wrapping_add(digit.into()), at + 1);
        }
        if at == start || at > start + 8 || (at > start + 2 && bytes[start] == b'0') {
            return None;
        }
        list.push(value);
        largest = largest.max(value);
        let gap = at;
        if bytes.get(at) == Some(&b',') {
            (commas, at) = (commas + 1, at + 1);
        }
        while bytes.get(at) == Some(&b' ') {
            at += 1;
        }
        *(if list.len() == 1 { &mut first_gap } else { &mut widest_gap }) = widest_gap.max(at - gap);
    }
    let is_even = (commas == 0 || commas + 1 >= list.len()) && (list.len() < 3 || first_gap < widest_gap + 3);
    match list[..] {
        _ if !is_even || largest > MAX_READ_SIZE => None,
        [] => None,
        [_] => (commas == 0 && (largest < 100 || bytes.iter().any(|&b| b > b'1')))
            .then(|| Numbers::One(text.trim_ascii(), "")),
        [a, b] => (b != 1000 || a > 4).then_some(Numbers::Two([a, b])),
        _ => (largest < 100 || list.len() > 7).then(|| Numbers::Lists(vec![list], "")),
    }
}

/// Reads the numbers of any text. `short_lists` is whether three numbers among words may be part of a board.
pub fn read(text: &str, line: usize, short_lists: bool) -> Result<Numbers<'_>> {
    let scan = Scan { text, line, numbers: lex(text) };
    if let Some(pairs) = scan.named_pairs().or_else(|| scan.alternating_pairs()) {
        return pairs;
    }
    if let Some(lists) = scan.lists(short_lists)? {
        return Ok(lists);
    }
    scan.few()
}

/// Whether a list that no rule took may hide in prose: it has several small numbers and hardly a word.
pub fn hides_a_list(text: &str) -> bool {
    let numbers = lex(text);
    let small = numbers.iter().filter(|number| number.value as usize <= 2 * numbers.len() + 4).count();
    let letters: usize = text.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    let has_ranges = text.contains("0..") || text.contains("1..");
    let is_heading = has_ranges || letters > 0 && counts_up(numbers.iter().map(|number| number.value));
    small >= 3
        && !is_heading
        && letters < 2 * small + if small >= 6 { 12 } else { 0 }
        && small * 2 > numbers.len()
}

/// A gap without its spaces and quotes.
fn marks(gap: &str) -> impl Iterator<Item = u8> + Clone {
    gap.bytes().filter(|byte| !matches!(byte, b' ' | b'\n' | b'"' | b'\''))
}

fn alike(a: &str, b: &str) -> bool {
    a == b || marks(a).eq(marks(b))
}

fn is_separator(gap: &str) -> bool {
    let mut marks = marks(gap);
    marks.next().is_none_or(|mark| b",;\t|".contains(&mark)) && marks.all(|mark| mark == b'\t')
}

/// Whether a gap is one stray character, which may be a number mistyped.
fn is_stray(gap: &str) -> bool {
    let inside = gap.trim_matches([' ', ',', ';', '\t', '|', '"', '\'']);
    matches!(inside.as_bytes(), [b'?' | b'_' | b'A'..=b'Z' | b'a'..=b'z'])
}

struct Scan<'a> {
    text: &'a str,
    line: usize,
    numbers: Vec<Number>,
}

impl<'a> Scan<'a> {
    /// The text before number `index`, or after the last.
    fn gap(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |previous| self.numbers[previous].span.end as usize);
        &self.text
            [start..self.numbers.get(index).map_or(self.text.len(), |number| number.span.start as usize)]
    }

    fn spelling(&self, index: usize) -> &'a str {
        let span = &self.numbers[index].span;
        &self.text[span.start as usize..span.end as usize]
    }

    fn before(&self, index: usize) -> &'a str {
        &self.text[..self.numbers[index].span.start as usize]
    }

    fn value(&self, index: usize) -> Result<u32> {
        let (value, spelling) = (self.numbers[index].value, self.spelling(index));
        if value != UNFIT {
            return Ok(value);
        }
        let is_whole = spelling.bytes().all(|byte| byte.is_ascii_digit());
        let reason = if is_whole {
            format!("is over the limit of {MAX_READ_SIZE}")
        } else {
            "is no row or column".into()
        };
        Err(at(self.line, format_args!("the number {} {reason}", excerpt(spelling))))
    }

    fn pairs(&self, places: impl Iterator<Item = [usize; 2]>, named: bool) -> Result<Numbers<'a>> {
        let pairs = places.map(|[row, column]| Ok([self.value(row)?, self.value(column)?]));
        Ok(Numbers::Pairs(pairs.collect::<Result<_>>()?, named))
    }

    /// The axis named for each number: before it as in `row 1`, or after it as in `第1行` and `1st row`.
    fn axes(&self) -> Vec<Option<Axis>> {
        let count = self.numbers.len();
        let follows = |index: usize| {
            let mut words = words::words(self.gap(index + 1));
            let first = words.next().filter(|first| self.gap(index + 1).trim_start().starts_with(first))?;
            let is_ordinal = words::is_one_of(first, &["st", "nd", "rd", "th"]);
            if is_ordinal {
                words::axis(words.next()?)
            } else {
                words::axis(first).filter(|_| !first.is_ascii())
            }
        };
        let precedes = |index: usize| {
            let mut axes = words::words(self.gap(index)).filter_map(words::axis);
            axes.next().filter(|_| axes.next().is_none())
        };
        let after = (0..count).any(|index| {
            follows(index).is_some() && (index + 1 == count || self.gap(index).trim_end().ends_with('第'))
        });
        (0..count).map(|index| if after { follows(index) } else { precedes(index) }).collect()
    }

    /// `Row 1, column 8`, `Queen 1 is in column 8` or `第1行第8列`.
    fn named_pairs(&self) -> Option<Result<Numbers<'a>>> {
        if !has_letters(self.text) || self.numbers.iter().all(|number| number.value == UNFIT) {
            return None;
        }
        let axes = self.axes();
        let named: Vec<usize> = match axes[..] {
            // A lone letter is too slight to name an axis by itself.
            [Some(_), None] | [None, Some(_)] if words::only_axis(self.text).is_some() => vec![0, 1],
            _ => (0..axes.len()).filter(|&index| axes[index].is_some()).collect(),
        };
        let (pairs, odd) = named.as_chunks::<2>();
        let is_whole = !pairs.is_empty() && odd.is_empty() && pairs.iter().all(|&[a, b]| axes[a] != axes[b]);
        let in_order = |&[a, b]: &[usize; 2]| {
            if axes[a] == Some(Axis::Column) || axes[b] == Some(Axis::Row) { [b, a] } else { [a, b] }
        };
        (is_whole && axes.len() <= 3 * pairs.len() + 2).then(|| self.pairs(pairs.iter().map(in_order), true))
    }

    /// `0: 1, 1: 3, 2: 0`, `1/2 2/4 3/1` or `Q1=2 Q2=4 Q3=1`.
    fn alternating_pairs(&self) -> Option<Result<Numbers<'a>>> {
        let count = self.numbers.len();
        let start = (count % 2..count.saturating_sub(3).min(3)).step_by(2).find(|&start| {
            let (within, between) = (self.gap(start + 1), self.gap(start + 2));
            let is_enough = count - start >= 6 || (start == 0 && !has_letters(self.text));
            let is_label = start == 0 || !is_separator(self.gap(start));
            let repeats = (start + 3..count).all(|index| alike(self.gap(index), self.gap(index - 2)));
            is_enough && is_label && !alike(within, between) && !within.contains("..") && repeats
        })?;
        let axes = [start + 2, start + 1].map(|index| words::only_axis(self.gap(index)));
        let swapped = axes[0] == Some(Axis::Column) || axes[1] == Some(Axis::Row);
        let places = (start..count).step_by(2).map(|at| if swapped { [at + 1, at] } else { [at, at + 1] });
        Some(self.pairs(places, axes != [None, None]))
    }

    /// The stretches of three or more numbers with like gaps.
    fn runs(&self, short_lists: bool) -> Vec<Range<usize>> {
        let (mut runs, mut start, count) = (Vec::new(), 0, self.numbers.len());
        while start + 2 < count {
            let gap = self.gap(start + 1);
            let end = (start + 2..count).find(|&index| !alike(self.gap(index), gap)).unwrap_or(count);
            let mut run = start..end;
            start = end - 1;
            // A first number set well apart is an index, and a last one with a unit is a time.
            if run.len() > 3 && (run.start + 2..end).all(|index| self.gap(index).len() + 3 <= gap.len()) {
                run.start += 1;
            }
            if self.spelling(end - 1).contains('.')
                && self.numbers[end - 1].value == UNFIT
                && has_letters(self.gap(end))
            {
                run.end -= 1;
            }
            let values = || self.numbers[run.clone()].iter().map(|number| number.value);
            let is_thousands =
                gap == "," && run.len() <= 7 && run.clone().skip(1).all(|i| self.spelling(i).len() == 3);
            let is_heading = has_letters(gap) && counts_up(values());
            let is_timings =
                run.clone().all(|i| self.numbers[i].value == UNFIT && self.spelling(i).contains('.'));
            let is_long = run.len() > 3
                || run.len() == 3
                    && (is_separator(gap) || marks(gap).eq(*b".") && gap.len() > 1)
                    && (short_lists
                        || values().all(|value| value <= 3)
                        || !has_letters(self.gap(0)) && !has_letters(self.gap(count)));
            if is_long && !is_thousands && !is_heading && !is_timings {
                runs.push(run);
            }
        }
        runs
    }

    fn lists(&self, short_lists: bool) -> Result<Option<Numbers<'a>>> {
        let count = self.numbers.len();
        let mut runs = self.runs(short_lists);
        if !self.are_apart(&runs) || runs.is_empty() {
            // A list typed by hand may mix commas and spaces.
            let start = (1..count).rfind(|&index| !is_separator(self.gap(index))).unwrap_or(0);
            let is_label = start == 0 || (start <= 2 && self.gap(start).contains(':'));
            let is_small = self.numbers[start..].iter().all(|number| number.value as usize <= count);
            match count - start {
                4.. if is_label && is_small && !is_stray(self.gap(count)) => {
                    runs = std::iter::once(start..count).collect()
                }
                _ if runs.is_empty() => return Ok(None),
                _ => return Err(self.unclear()),
            }
        }
        let label = self.before(runs[0].start);
        let lists = runs.into_iter().map(|run| run.map(|index| self.value(index)).collect());
        Ok(Some(Numbers::Lists(lists.collect::<Result<_>>()?, label)))
    }

    /// Whether the runs stand clear of each other and of the other numbers, so that none is part of a list.
    fn are_apart(&self, runs: &[Range<usize>]) -> bool {
        let count = self.numbers.len();
        let mut covered = 0;
        runs.iter().enumerate().all(|(place, run)| {
            let (gap, before, after) = (self.gap(run.start + 1), self.gap(run.start), self.gap(run.end));
            let label = covered..run.start;
            let is_hole = |other: &str| {
                marks(gap).next().is_some_and(|m| marks(other).count() > 1 && marks(other).all(|o| o == m))
            };
            let starts_clear = run.start == 0
                || (covered <= run.start && !is_stray(before) && !is_hole(before))
                    && (label.len() <= 1
                        || label.clone().skip(1).all(|index| !is_separator(self.gap(index))))
                    && (place == 0
                        || !is_separator(before)
                        || label.is_empty() && run.len() == runs[0].len());
            let is_last = place + 1 == runs.len();
            let ends_clear = !is_stray(after)
                && (!is_last || run.end == count || has_letters(after) || has_letters(self.gap(run.end + 1)));
            covered = run.end;
            starts_clear && ends_clear
        })
    }

    fn unclear(&self) -> Error {
        unclear(self.line, self.text)
    }

    /// A pair or a lone number, after any label.
    fn few(&self) -> Result<Numbers<'a>> {
        let count = self.numbers.len();
        // A table's row may end in a remark.
        let is_table =
            count == 2 && matches!(self.gap(1), "," | ";" | "\t") && self.gap(2).starts_with(self.gap(1));
        if is_table && self.gap(0).is_empty() {
            return Ok(Numbers::Two([self.value(0)?, self.value(1)?]));
        }
        if count == 0 || has_letters(self.gap(count)) {
            return Ok(Numbers::Prose);
        }
        let is_labelled = count == 3 && !is_separator(self.gap(1)) && is_separator(self.gap(2));
        if count == 2 || is_labelled {
            let (a, b) = (count - 2, count - 1);
            let (head, link) = (self.before(a), self.gap(b));
            let is_bare = !has_letters(self.text);
            let is_queens = (words::names_a_queen(head) || head.trim() == "第" && link.contains('后'))
                && (!has_letters(link)
                    || link.contains(['后', '位'])
                    || words::words(link).any(|w| words::is_one_of(w, &["at", "in", "position"])));
            let is_whole = |index| !self.spelling(index).contains('.') || self.numbers[index].value != UNFIT;
            let is_headed = words::fields(head).is_some();
            if (is_bare || is_queens || is_headed) && is_whole(a) && is_whole(b) && !link.contains("..") {
                if is_bare && count == 2 && is_separator(link) {
                    return Ok(Numbers::Two([self.value(a)?, self.value(b)?]));
                }
                let swapped = words::fields(head).is_some_and(|fields| fields.column < fields.row);
                return self.pairs([if swapped { [b, a] } else { [a, b] }].into_iter(), is_headed);
            }
        }
        let last = self.spelling(count - 1);
        let digits = last.strip_suffix(".0").unwrap_or(last);
        let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
        Ok(if is_whole { Numbers::One(digits, self.before(count - 1)) } else { Numbers::Prose })
    }
}

pub fn unclear(line: usize, text: &str) -> Error {
    at(
        line,
        format_args!(
            "`{}` may be a board, but fits no notation; mend it, or start the line with `# `",
            excerpt(text)
        ),
    )
}
