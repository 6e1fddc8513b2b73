//! What the wrong boards have in common, and the missing ones, for when no cause is found. These are facts, not guesses.

use crate::check::coverage::in_order;
use crate::check::verdict::LINES;
use crate::check::{Attack, Coverage, Mistake, Report, Verdict};
use crate::message;
use crate::words::{Message, Value};

/// Fewer boards than this share something by chance.
const LEAST: usize = 3;

/// Most mistakes find no solution at some size, so these are only places to start.
pub fn of_nothing() -> Message {
    let [first, second] =
        [Mistake::NothingSafe, Mistake::NeverRecorded].map(|it| it.words("advice"));
    message!(NothingFound, first, second)
}

pub fn of(report: &Report) -> Vec<Message> {
    let boards = &report.reading.boards;
    if boards.len() > 1 && boards.iter().all(|board| *board == boards[0]) {
        return vec![message!(AllTheSame)];
    }
    let invalid = (report.failed.len() >= LEAST).then(|| invalid(report));
    let missing = report
        .coverage
        .as_ref()
        .filter(|it| it.missing.len() >= LEAST)
        .and_then(|it| missing(report, it));
    invalid.flatten().into_iter().chain(missing).collect()
}

fn invalid(report: &Report) -> Option<Message> {
    type Trait = (&'static str, fn(&Attack, u32) -> bool);
    let mut traits: Vec<Trait> = vec![
        ("first_row", |it, _| it.queens[0].row == 0),
        ("last_row", |it, last| it.queens[1].row == last),
        ("side", |it, last| {
            it.queens
                .iter()
                .any(|queen| queen.column == 0 || queen.column == last)
        }),
        ("neighbours", |it, _| {
            it.queens[1].row - it.queens[0].row == 1
        }),
        ("apart", |it, _| it.queens[1].row - it.queens[0].row > 1),
    ];
    let (mut seen, mut all_have_gaps) = ([false; 4], true);
    for &place in &report.failed {
        let board = &report.reading.boards[place];
        let verdict = if traits.is_empty() {
            Verdict::brief(board)
        } else {
            Verdict::of(board)
        };
        LINES
            .iter()
            .zip(&mut seen)
            .for_each(|(&line, seen)| *seen |= verdict.pairs_along(line) > 0);
        all_have_gaps &= verdict.empty_row_count > 0;
        let is_all_listed = verdict.attacks.len() as u64 == verdict.attacking_pairs();
        traits.retain(|(_, holds)| {
            is_all_listed && verdict.attacks.iter().all(|it| holds(it, board.size() - 1))
        });
    }
    let lines = match seen {
        [false, false, true, true] => Some("diagonal"),
        _ if seen.iter().filter(|&&it| it).count() == 1 => {
            seen.iter().position(|&it| it).map(|it| LINES[it].name())
        }
        _ => None,
    };
    let of_attacks = lines
        .into_iter()
        .chain(traits.iter().map(|it| it.0))
        .filter(|_| seen.contains(&true));
    let facts: Vec<Message> = all_have_gaps
        .then_some("gaps")
        .into_iter()
        .chain(of_attacks)
        .map(|fact| message!(InvalidFact, fact))
        .collect();
    (!facts.is_empty()).then(|| message!(InvalidShare, facts = Value::clauses(facts)))
}

fn missing(report: &Report, coverage: &Coverage) -> Option<Message> {
    let (missing, boards, base) = (&coverage.missing, &report.reading.boards, report.base());
    let valid = || report.passing().map(|it| &boards[it]);
    let key = |board| in_order(board, report.reading.by);
    if key(&missing[0]) > valid().map(key).max()? {
        return Some(message!(MissingComeLast));
    }
    // A square is telling if no board that was found has a queen on it.
    let is_all = missing.len() as u128 == coverage.missing_count();
    let mut squares = missing[0]
        .queens()
        .iter()
        .filter(|queen| missing.iter().all(|it| it.queens().contains(queen)));
    let square = squares.find(|queen| is_all && !valid().any(|it| it.queens().contains(queen)))?;
    Some(message!(MissingShare, square = base.pair(*square)))
}
