//! Decides what only the whole text can tell, and turns drafts into boards.

use std::mem;

use super::lex::NO_QUEEN;
use super::{Body, Draft, Found, MAX_READ_SIZE, Notation, ReadOptions, Reading, at, lists};
use crate::{Base, Board, By, Error, Result, Square, Symmetry};

pub fn settle(mut found: Found) -> Result<Reading> {
    if found.drafts.iter().any(|draft| matches!(draft.body, Body::Digits(..))) {
        lists::join_digits(&mut found)?;
    }
    drop_stray_pairs(&mut found);
    let Found { options, drafts, mut reading } = found;
    if let (true, false, Some(remark)) = (drafts.is_empty(), reading.says_none, &reading.remark) {
        let is_count = remark.text.bytes().all(|byte| byte.is_ascii_digit());
        let hint = if is_count { "; to check a count, give --size and --count and no file" } else { "" };
        return Err(Error::Invalid(format!(
            "no board was found, only text such as `{}` on line {}{hint}",
            remark.text, remark.line
        )));
    }
    let [pairs_base, lists_base] =
        [Notation::Pairs, Notation::List].map(|notation| base(&drafts, notation, options, &mut reading));
    let (pairs_base, lists_base) = (pairs_base?, lists_base?);

    reading.boards.reserve_exact(drafts.len());
    // The notations in which the last board has been written.
    let mut written: Vec<Notation> = Vec::new();
    for draft in drafts {
        let (line, notation) = (draft.line, notation(&draft.body));
        let base =
            draft.stated.base.unwrap_or(if notation == Notation::List { lists_base } else { pairs_base });
        let board = finish(draft, base, options, &mut reading).map_err(|reason| at(line, reason))?;
        if let Some(size) = options.size.filter(|&size| size != board.size()) {
            return Err(at(line, format_args!("this board has {} rows, but --size is {size}", board.size())));
        }
        if !reading.notations.contains(&notation) {
            reading.notations.push(notation);
        }
        // A list beside its own drawing may give each column's row.
        let is_turned = |last: &Board| {
            (notation == Notation::List || written == [Notation::List])
                && *last == board.transformed(Symmetry::Transpose)
        };
        match reading.boards.last_mut() {
            Some(last) if !written.contains(&notation) && (*last == board || is_turned(last)) => {
                if notation != Notation::List {
                    *last = board;
                }
                reading.restated += 1;
            }
            _ => {
                reading.boards.push(board);
                reading.lines.push(line);
                written.clear();
            }
        }
        written.push(notation);
    }
    Ok(reading)
}

fn notation(body: &Body) -> Notation {
    match body {
        Body::List(_) | Body::Digits(..) => Notation::List,
        Body::Pairs(_) => Notation::Pairs,
        Body::Squares(_) => Notation::Squares,
        Body::Grid(_) => Notation::Grid,
        Body::Fen(_) => Notation::Fen,
    }
}

/// One pair alone, such as `shape (8, 8)` or `8 92`, is a remark if the boards are in another notation.
fn drop_stray_pairs(found: &mut Found) {
    let lone = |draft: &Draft| match &draft.body {
        Body::Pairs(pairs) | Body::Squares(pairs) if draft.stated.size.is_none() => {
            (pairs.len() == 1).then(|| pairs[0])
        }
        _ => None,
    };
    if !found.drafts.iter().any(|draft| lone(draft).is_some()) {
        return;
    }
    let Some(usual) =
        found.drafts.iter().find(|draft| lone(draft).is_none()).map(|draft| notation(&draft.body))
    else {
        return;
    };
    found.drafts.retain(|draft| {
        // `(8, 8)` and `8 92` start with the size, and may stand among pairs too.
        let is_remark =
            |&[a, b]: &[u32; 2]| notation(&draft.body) != usual || !found.options.partial && a > 3 && b >= a;
        let stray = lone(draft).filter(is_remark);
        stray.inspect(|[a, b]| found.reading.skip(draft.line, &format!("{a} {b}"))).is_none()
    });
}

/// The base of one notation: 0 if it holds a 0, and 1 if it holds the size.
fn base(drafts: &[Draft], wanted: Notation, options: &ReadOptions, reading: &mut Reading) -> Result<Base> {
    let (mut zero, mut top, mut stated, mut any) = (None, None, None, false);
    for draft in drafts.iter().filter(|draft| notation(&draft.body) == wanted) {
        let (numbers, count) = match &draft.body {
            Body::List(list) => (&list[..], list.len()),
            Body::Pairs(pairs) => (pairs.as_flattened(), pairs.len()),
            _ => continue,
        };
        stated = stated.or(draft.stated.base);
        if draft.stated.base.is_some() || numbers.iter().all(|&number| number == NO_QUEEN) {
            continue;
        }
        any = true;
        let size = draft.stated.size.or(options.size);
        let largest = numbers.iter().filter(|&&number| number != NO_QUEEN).max();
        if zero.is_none() && numbers.contains(&0) {
            zero = Some(draft.line);
        }
        let size = size.or(Some(count as u32).filter(|_| wanted == Notation::List || !options.partial));
        if top.is_none() && largest.copied() == size {
            top = size.map(|size| (draft.line, size));
        }
    }
    let base = match (options.base, zero, top) {
        (Some(base), ..) => base,
        (None, Some(zero), Some((line, size))) => {
            let other = if line == zero { "it also holds".into() } else { format!("line {line} holds") };
            return Err(at(
                zero,
                format_args!(
                    "this holds 0, as if counted from 0, but {other} {size}, as if counted from 1 on {size} rows; give --base, or --size if the board is larger"
                ),
            ));
        }
        (None, Some(_), None) => Base::Zero,
        (None, None, _) => Base::One,
    };
    reading.base = any.then_some(base).or(stated).or(reading.base);
    reading.base_assumed |= any && options.base.is_none() && zero.is_none() && top.is_none();
    Ok(base)
}

fn finish(
    mut draft: Draft,
    base: Base,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<Board, String> {
    let size = draft.stated.size.or(options.size);
    if size.is_some_and(|size| size > MAX_READ_SIZE) {
        return Err(format!("this board is over the limit of {MAX_READ_SIZE} rows"));
    }
    match &mut draft.body {
        Body::Grid(board) | Body::Fen(board) => {
            Ok(mem::replace(board, Board::new(0, []).map_err(|e| e.to_string())?))
        }
        Body::List(list) => {
            reading.by = draft.stated.by.unwrap_or(reading.by);
            from_list(list, size, base, draft.stated.by.unwrap_or(options.by), options.partial)
        }
        Body::Pairs(pairs) => from_pairs(pairs, size, base, options.partial, reading, |_, square| square),
        Body::Squares(squares) => {
            let from_the_top = |size: u32, square: Square| Square::new(size - 1 - square.row, square.column);
            from_pairs(squares, size, Base::One, options.partial, reading, from_the_top)
        }
        Body::Digits(..) => unreachable!("lone numbers have become lists or been skipped"),
    }
}

fn off_the_board(number: u32, size: u32, base: Base, hint: &str) -> String {
    let (first, last) = (base.first(), (size + base.first()).saturating_sub(1));
    match number {
        NO_QUEEN => "-1 is no row or column; if it stands for an empty row, give --partial".into(),
        _ if number > MAX_READ_SIZE => format!("a number is over the limit of {MAX_READ_SIZE}"),
        _ => {
            let hint = if number == 0 || number == size { "; check --base" } else { hint };
            format!("{number} is off the {size}×{size} board, which runs from {first} to {last}{hint}")
        }
    }
}

fn from_list(list: &[u32], given: Option<u32>, base: Base, by: By, partial: bool) -> Result<Board, String> {
    let count = list.len();
    let size = match given {
        _ if count > MAX_READ_SIZE as usize => {
            return Err(format!("this list is over the limit of {MAX_READ_SIZE} rows"));
        }
        None if count == 0 => return Err("this board is empty, so its size is unknown; give --size".into()),
        None => count as u32,
        Some(size) if count == size as usize || count == 0 || (partial && count < size as usize) => size,
        Some(size) => {
            let hint = if count < size as usize { "; if it is unfinished, give --partial" } else { "" };
            return Err(format!("this list has {count} numbers, but the board has {size} rows{hint}"));
        }
    };
    let may_be_empty = partial || list.iter().all(|&number| number == NO_QUEEN);
    let mut queens = Vec::with_capacity(count);
    for (place, &number) in (0..).zip(list).filter(|&(_, &number)| !(may_be_empty && number == NO_QUEEN)) {
        let other = number.wrapping_sub(base.first());
        if other >= size {
            let hint =
                if given.is_none() { "; if the list is unfinished, give --size and --partial" } else { "" };
            return Err(off_the_board(number, size, base, hint));
        }
        queens.push(if by == By::Rows { Square::new(place, other) } else { Square::new(other, place) });
    }
    Board::new(size, queens).map_err(|error| error.to_string())
}

fn from_pairs(
    pairs: &[[u32; 2]],
    given: Option<u32>,
    base: Base,
    partial: bool,
    reading: &mut Reading,
    place: fn(u32, Square) -> Square,
) -> Result<Board, String> {
    let (first, count) = (base.first(), pairs.len() as u32);
    let numbers = || pairs.as_flattened().iter().copied();
    let reach = numbers().max().map_or(0, |largest| largest.saturating_add(1) - first);
    // Too few queens for their own reach are an unfinished board, up to a point; past it, a number is wrong.
    let size = given.unwrap_or(if partial || reach <= 3 * count + 5 {
        reach.clamp(count, MAX_READ_SIZE.max(count))
    } else {
        count
    });
    reading.size_assumed |= given.is_none() && (size > count || partial && reach != count);
    if let Some(number) = numbers().find(|number| number.wrapping_sub(first) >= size) {
        return Err(off_the_board(
            number,
            size,
            base,
            if given.is_none() { "; if queens are missing, give --size" } else { "" },
        ));
    }
    let mut queens: Vec<Square> =
        pairs.iter().map(|&[a, b]| place(size, Square::new(a - first, b - first))).collect();
    queens.sort_unstable();
    if let Some(twice) = queens.windows(2).find(|two| two[0] == two[1]) {
        let (row, column) = (twice[0].row + first, twice[0].column + first);
        return Err(format!(
            "this board names row {row}, column {column} twice; put a blank line between boards"
        ));
    }
    Board::new(size, queens).map_err(|error| error.to_string())
}
