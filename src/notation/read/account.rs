//! Answers for every line that is no part of a board. It is a total, plainly not data, or an error.

use super::cells::is_plain;
use super::choose::Chooser;
use super::draft::Draft;
use super::lookalike::{Boards, unclear};
use super::prose::{self, Role};
use super::record::{Record, Shape};
use super::{Claim, Reading, at, digits, excerpt, tiny, totals};
use crate::{Result, message};

/// Of a line of boards, this many bytes at each end are searched for a total.
const EDGE_BYTES: usize = 100;

/// Fills in what `reading` says of the lines that were skipped, and returns the boards in order.
pub fn account(chooser: Chooser, reading: &mut Reading) -> Result<Vec<Draft>> {
    let Chooser {
        options,
        mut drafts,
        mut rest,
        labels,
        crash,
        edges,
        ..
    } = chooser;
    rest.sort_by_key(|line| line.line);
    drafts.append(&mut digits::take_joined(
        &mut rest,
        drafts.first().map(|it| it.body.size()),
        &options,
    )?);
    tiny::take(&mut rest, &mut drafts, &options);
    drafts.sort_by_key(|draft| draft.line);
    let boards = Boards::new(&drafts, labels);
    for same in rest.chunk_by(|a, b| a.text == b.text && a.line + 1 == b.line) {
        if boards.are_like(same) {
            return Err(unclear(&same[0]));
        }
        same.iter()
            .for_each(|line| reading.skip(line.line, line.text));
    }
    // A total may share a line with the first board or the last. What shares a line with both is a running count.
    let edges = edges
        .iter()
        .filter(|line| rest.binary_search_by_key(&line.line, |it| it.line).is_err());
    reading.claims = Some(Vec::from_iter(edges.filter_map(total_beside)))
        .filter(|it| it.len() == 1)
        .unwrap_or_default();
    totals::account(&rest, &drafts, options.size, reading)?;
    reading.crash = crash.as_ref().map(Record::skipped);
    if drafts.is_empty() {
        check_says_none(&rest, reading)?;
    }
    Ok(drafts)
}

fn total_beside(&Record { line, text, .. }: &Record) -> Option<Claim> {
    let end = text.ceil_char_boundary(text.len().saturating_sub(EDGE_BYTES));
    let ends = [&text[..text.floor_char_boundary(EDGE_BYTES)], &text[end..]].into_iter();
    let figures = ends
        .filter(|it| prose::COUNTS.is_match(it))
        .flat_map(prose::figures);
    figures
        .filter(|it| it.0 == Role::Total && it.1 > 1)
        .map(|it| Claim { line, total: it.1 })
        .next()
}

/// A text with no boards must say that there are none, or say only what any program might.
fn check_says_none(rest: &[Record], reading: &Reading) -> Result<()> {
    let no_board = |line, text| Err(at(line, message!(NoBoardFound, text = excerpt(text))));
    if let Some(crash) = &reading.crash {
        return no_board(crash.line, &crash.text);
    }
    if let Some(claim) = reading.claims.iter().find(|claim| claim.total > 0) {
        return Err(at(claim.line, message!(OnlyCount, count = claim.total)));
    }
    let says_none =
        !reading.claims.is_empty() || rest.iter().any(|it| prose::NOTHING.is_match(it.text));
    let is_on_topic = rest.iter().any(|it| prose::TOPIC.is_match(it.text));
    let is_odd = |line: &&Record| {
        let text = prose::without_comment(line.text);
        let is_strange = prose::has_letters(text) && !is_on_topic || prose::TROUBLE.is_match(text);
        let is_drawn =
            matches!(&line.shape, Shape::Drawn(cells) if !is_plain(cells) && cells.len() > 1);
        is_drawn
            || !says_none
                && (is_strange
                    || reading
                        .unexplained
                        .iter()
                        .take(1)
                        .any(|it| it.line == line.line))
    };
    rest.iter()
        .find(is_odd)
        .map_or(Ok(()), |line| no_board(line.line, line.text))
}
