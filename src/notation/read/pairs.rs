//! Cuts a section of pairs, or of chess squares, into boards.

use super::{Body, Found, NumberRows, is_permutation, paragraphs};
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
    for paragraph in paragraphs(pairs, |pair| pair.after_gap) {
        let lines = || paragraph.chunk_by(|a, b| a.line == b.line);
        let is_wrapped = || {
            !options.partial && (0..2).any(|axis| is_permutation(paragraph.iter().map(|pair| pair.at[axis])))
        };
        let by_line = lines().nth(1).is_some() && lines().any(|line| line.len() > 1) && !is_wrapped();
        for group in paragraph.chunk_by(|a, b| !by_line || a.line == b.line) {
            for board in group.chunks(period(group)) {
                let body = match board {
                    [Pair { is_bare: true, at, .. }]
                        if at[0].max(at[1]) <= 2
                            && options.size.is_none()
                            && !options.partial
                            && options.numbers != Some(NumberRows::Pairs)
                            && !board[0].after_gap =>
                    {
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
