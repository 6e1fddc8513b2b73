//! Cuts a section of pairs, or of chess squares, into boards.

use super::{Body, Found, is_permutation, paragraphs};
use crate::Result;

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub line: u32,
    pub at: [u32; 2],
    pub after_gap: bool,
    /// Whether it is just two numbers, which could be a list for two rows.
    pub is_bare: bool,
}

/// A board ends at a gap, at the end of a line of several queens, or where the rows start again.
pub fn cut<'a>(pairs: &[Pair], body: fn(Vec<[u32; 2]>) -> Body<'a>, found: &mut Found<'a>) -> Result<()> {
    let options = found.options;
    // Queens that hold each row once are one board, however they are spaced or wrapped.
    let is_one_board = |pairs: &[Pair]| {
        !options.partial && (0..2).any(|axis| is_permutation(pairs.iter().map(|pair| pair.at[axis])))
    };
    let spaced = !is_one_board(pairs);
    for paragraph in paragraphs(pairs, |pair| spaced && pair.after_gap) {
        let lines = || paragraph.chunk_by(|a, b| a.line == b.line);
        let by_line =
            lines().nth(1).is_some() && lines().any(|line| line.len() > 1) && !is_one_board(paragraph);
        for group in paragraph.chunk_by(|a, b| !by_line || a.line == b.line) {
            for board in group.chunks(period(group)) {
                // `2 1` is more likely a list for two rows than one queen.
                let is_open = options.size.is_none() && !options.partial && options.numbers.is_none();
                let body = match board {
                    [Pair { is_bare: true, at: at @ [0..=2, 0..=2], after_gap: false, .. }] if is_open => {
                        Body::List(at.to_vec())
                    }
                    _ => body(board.iter().map(|pair| pair.at).collect()),
                };
                found.add(board[0].line as usize, body)?;
            }
        }
    }
    Ok(())
}

/// The number of queens after which the rows, or the columns, go round again in the same order.
fn period(pairs: &[Pair]) -> usize {
    let largest = pairs.iter().map(|pair| pair.at[0].max(pair.at[1])).max().unwrap_or(0) as usize;
    let repeats = |length: usize, axis: usize| {
        length >= 3
            && length < pairs.len()
            && pairs.len() >= 2 * length
            && pairs.iter().zip(&pairs[length..]).all(|(a, b)| a.at[axis] == b.at[axis])
            && is_permutation(pairs[..length].iter().map(|pair| pair.at[axis]))
    };
    let lengths = [largest, largest.saturating_add(1)];
    lengths.into_iter().find(|&length| repeats(length, 0) || repeats(length, 1)).unwrap_or(pairs.len().max(1))
}
