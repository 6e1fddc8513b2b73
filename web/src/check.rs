//! Check: the library's verdicts, cut down to what a page can show.

use bezzel::check::{self, Mistake, Options, Report, Verdict};
use bezzel::notation::{self, NumberRows, Reading};
use bezzel::{Board, By};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, base, pair};

/// The most boards of each kind that are sent.
const MOST_BOARDS: usize = 100;
/// The largest board whose queens are sent, and the most queens.
const MOST_ROWS: u32 = 64;
const MOST_QUEENS: usize = 256;

/// A file's text, whatever its encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(notation::decode(bytes)?.into_owned())
}

/// Judges a number of solutions. Counts cross as text, since they pass 2^53.
#[wasm_bindgen]
pub fn check_count(size: u32, claimed: &str) -> Result<String> {
    let verdict = check::check_count(size, claimed.parse()?)?;
    let verdict = json!({
        "size": size,
        "claimed": verdict.claimed.to_string(),
        "solutions": verdict.solutions.to_string(),
        "passed": verdict.passed(),
        "likely": mistakes(&verdict.likely),
        "diagnosedUpTo": check::MAX_DIAGNOSED_SIZE,
    });
    Ok(verdict.to_string())
}

/// Judges the boards of a text. `request` is a `CheckRequest` in JSON.
#[wasm_bindgen]
pub fn check_boards(text: &[u8], request: &str) -> Result<String> {
    let report = check::check(text, &options(&serde_json::from_str(request)?))?;
    let Report { reading, failed, coverage, .. } = &report;
    let valid = (0..reading.boards.len()).filter(|place| failed.binary_search(place).is_err());
    let mut groups =
        vec![group("invalid", failed.len() as u128, failed.iter().map(|&at| card(reading, at, None)))];
    if let Some(coverage) = coverage {
        let repeated = coverage.repeated.iter().map(|copy| card(reading, copy.board, Some(copy.first)));
        let misplaced = coverage.misplaced.iter().map(|moved| card(reading, moved.board, moved.after));
        groups.extend([
            group("missing", coverage.missing_count(), coverage.missing.iter().map(|b| board(b, reading))),
            group("repeated", coverage.repeated.len() as u128, repeated),
            group("misplaced", coverage.misplaced.len() as u128, misplaced),
        ]);
    }
    let passes = (reading.boards.len() - failed.len()) as u128;
    groups.push(group("valid", passes, valid.map(|at| card(reading, at, None))));
    let report = json!({
        "passed": report.passed(),
        "boards": reading.boards.len(),
        "failed": failed.len(),
        "reading": account(reading),
        "coverage": coverage.as_ref().map(|coverage| {
            json!({ "size": coverage.size, "solutions": coverage.solutions.to_string(), "found": coverage.found })
        }),
        "likely": mistakes(&report.likely),
        "groups": groups,
    });
    Ok(report.to_string())
}

fn options(request: &Value) -> Options {
    let number = |key: &str| request[key].as_u64().and_then(|number| u32::try_from(number).ok());
    let mut options = Options::default();
    options.all = request["goal"] == "all";
    options.ordered = request["goal"] == "ordered";
    options.reading.partial = request["goal"] == "partial";
    options.reading.size = number("size");
    options.reading.base = number("base").map(base);
    options.reading.by = if request["by"] == "columns" { By::Columns } else { By::Rows };
    options.reading.queen_mark = request["queenMark"].as_str().and_then(|mark| mark.chars().next());
    options.reading.numbers = match request["numbers"].as_str() {
        Some("lists") => Some(NumberRows::Lists),
        Some("pairs") => Some(NumberRows::Pairs),
        Some("grid") => Some(NumberRows::Grid),
        _ => None,
    };
    options
}

fn group(kind: &str, total: u128, cards: impl Iterator<Item = Value>) -> Value {
    json!({ "kind": kind, "total": total.to_string(), "cards": cards.take(MOST_BOARDS).collect::<Value>() })
}

/// A board of the text, and another that the verdict compares it with.
fn card(reading: &Reading, place: usize, other: Option<usize>) -> Value {
    let source = |place: usize| json!({ "number": place + 1, "line": reading.lines[place] });
    let mut card = board(&reading.boards[place], reading);
    card["source"] = source(place);
    card["other"] = other.map(source).into();
    card
}

fn board(board: &Board, reading: &Reading) -> Value {
    let verdict = Verdict::of(board);
    let drawn = (1..=MOST_ROWS).contains(&board.size()) && board.queens().len() <= MOST_QUEENS;
    let attack =
        |attack: &check::Attack| json!({ "queens": attack.queens.map(pair), "line": attack.line.name() });
    json!({
        "size": board.size(),
        "queens": drawn.then(|| board.queens().iter().copied().map(pair).collect::<Value>()),
        "guilty": drawn.then(|| check::conflicts(board).into_iter().map(pair).collect::<Value>()),
        "quote": drawn.then(|| quote(board, reading)),
        "attacks": verdict.attacks.iter().map(attack).collect::<Value>(),
        "attackCount": verdict.attacking_pairs(),
        "emptyRows": verdict.empty_rows,
        "emptyRowCount": verdict.empty_row_count,
    })
}

/// The board as a line, spelt as the text spelt its own.
fn quote(board: &Board, reading: &Reading) -> Option<String> {
    let mut style = notation::Style::new(notation::Format::Line);
    (style.base, style.by) = (reading.base.unwrap_or_default(), reading.by);
    style.text(board, &[]).ok()
}

fn account(reading: &Reading) -> Value {
    let sizes = reading.boards.iter().map(Board::size);
    let notation = |notation: &notation::Notation| match notation.name() {
        "list" if reading.by == By::Columns => "list_by_columns",
        "pairs" if reading.column_first => "pairs_column_first",
        name => name,
    };
    json!({
        "sizes": [sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0)],
        "notations": reading.notations.iter().map(notation).collect::<Value>(),
        "base": reading.base.map(bezzel::Base::first),
        "baseAssumed": reading.base_assumed,
        "sizeAssumed": reading.size_assumed,
        "queenMarks": reading.queen_marks,
        "restated": reading.restated,
        "skippedLines": reading.skipped_lines,
        "skipped": reading.skipped.iter().map(|line| json!([line.line, line.text])).collect::<Value>(),
    })
}

fn mistakes(likely: &[Mistake]) -> Value {
    let name = |mistake: &Mistake| match mistake {
        Mistake::OneDiagonal(Some(missed)) => format!("missed_{}", missed.name()),
        _ => mistake.name().to_owned(),
    };
    likely.iter().map(name).collect()
}
