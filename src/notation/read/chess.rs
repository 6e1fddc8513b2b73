//! Chess's two notations: squares and FEN.

use super::{MAX_READ_SIZE, at, excerpt, words};
use crate::{Board, Result, Square};

/// The rank and the file of each square, if `text` names squares one after another.
pub fn squares(text: &str) -> Option<Vec<[u32; 2]>> {
    let (label, text) = text.rsplit_once([':', '=']).unwrap_or(("", text));
    let mut tokens =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|t| !t.is_empty() && *t != "and");
    let mut before = 0;
    let first = tokens.by_ref().inspect(|_| before += 1).take(12).find_map(square)?;
    let mut squares = vec![first];
    squares.extend(tokens.by_ref().map_while(square));
    if tokens.any(|token| square(token).is_some()) {
        return None;
    }
    // Many a word ends in a digit, so one square alone must end a line that is about a queen, or fill it.
    let ends_line =
        text.trim_end_matches([' ', '\t', '.', ',', ';', '"']).ends_with(|c: char| c.is_ascii_digit());
    let fills_line = before == 1 && text.is_ascii() && !words::has_letters(label);
    let about_a_queen =
        words::words(label).chain(words::words(text)).any(|w| words::is_one_of(w, &["queen", "后"]))
            || words::names_a_queen(label);
    let tokens = || text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|token| !token.is_empty());
    let is_alone =
        || tokens().next_back().and_then(square).is_some() && ends_line && (fills_line || about_a_queen);
    (squares.len() > 1 || (first[1] <= 26 * 27 && is_alone())).then_some(squares)
}

/// `b4`, `B4` or `Qb4`. Files after `z` are `aa`, `ab` and so on.
fn square(token: &str) -> Option<[u32; 2]> {
    let (file, rank) = token.split_at(token.bytes().position(|byte| byte.is_ascii_digit())?);
    let is_lower = |file: &&str| !file.is_empty() && file.bytes().all(|byte| byte.is_ascii_lowercase());
    let file = file.strip_prefix('Q').filter(is_lower).unwrap_or(file);
    let is_upper = !file.is_empty() && file.bytes().all(|byte| byte.is_ascii_uppercase());
    if file.len() > 6 || !(is_lower(&file) || is_upper) || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let file = file.bytes().fold(0, |file, letter| 26 * file + u32::from(letter & 31));
    Some([rank.parse().unwrap_or(u32::MAX), file])
}

/// The board of each FEN in `text`. Fields after the placement are ignored.
pub fn fens(text: &str, line: usize) -> Result<Vec<Board>> {
    if !text.contains('/') {
        return Ok(Vec::new());
    }
    let is_fen = |token: &&str| {
        let ranks = token.split('/').count();
        let is_empty_board = || token.split('/').all(|rank| rank.parse() == Ok(ranks));
        let is_placement =
            token.bytes().all(|byte| byte.is_ascii_digit() || b"/QqKkRrBbNnPp".contains(&byte));
        ranks > 1 && is_placement && (token.contains(['Q', 'q']) || is_empty_board())
    };
    let tokens = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    tokens.map(|token| token.trim_matches('/')).filter(is_fen).map(|token| fen(token, line)).collect()
}

fn fen(token: &str, line: usize) -> Result<Board> {
    if let Some(piece) = token.chars().find(|c| c.is_alphabetic() && !"Qq".contains(*c)) {
        return Err(at(line, format_args!("this FEN holds `{piece}`, which is not a queen")));
    }
    let size = token.split('/').count();
    if size > MAX_READ_SIZE as usize {
        return Err(at(line, format_args!("this FEN is over the limit of {MAX_READ_SIZE} rows")));
    }
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(token.split('/')) {
        // `11` is eleven empty squares, or on a board too small for that, one and one.
        let gap = |digits: &str| match size {
            ..10 => digits.bytes().map(|digit| u64::from(digit - b'0')).sum(),
            _ if digits.is_empty() => 0,
            _ => u64::from(digits.parse().unwrap_or(u32::MAX)),
        };
        let mut gaps = rank.split(['Q', 'q']).map(gap);
        let mut width = gaps.next().unwrap_or(0);
        for gap in gaps {
            queens.push(Square::new(row, width as u32));
            width += 1 + gap;
        }
        if width != size as u64 {
            let (rank, row) = (excerpt(rank), row + 1);
            return Err(at(
                line,
                format_args!("this FEN has {size} rows, but row {row}, `{rank}`, is not {size} wide"),
            ));
        }
    }
    Board::new(size as u32, queens)
}
