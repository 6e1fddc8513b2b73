//! Tells a drawn row from other text, and splits it into cells.
//!
//! A row is split at the strongest delimiter that it holds: bars, tabs, semicolons, commas, spaces, or
//! none. It is a drawn row if its cells are few symbols, much repeated, as words and lists are not.

use super::words;

/// A number, or a character with the top bit set. Rows of numbers are thus rows of cells as they stand.
pub type Cell = u32;

const SYMBOL: u32 = 1 << 31;
pub const BLANK: Cell = symbol(' ');
const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '丨'];
const QUOTES: [char; 3] = ['"', '\'', '`'];
/// A row holds at most this many different cells.
const MAX_KINDS: usize = 6;

pub const fn symbol(c: char) -> Cell {
    if c.is_ascii_digit() { c as u32 - '0' as u32 } else { SYMBOL | c as u32 }
}

/// The character of a cell that is not a number.
pub fn character(cell: Cell) -> Option<char> {
    char::from_u32(cell ^ SYMBOL)
}

pub fn is_number(cell: Cell) -> bool {
    cell < SYMBOL
}

pub fn is_queen(cell: Cell) -> bool {
    matches!(character(cell), Some('Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '后' | '皇' | 'Ⓠ'))
}

/// How often each cell occurs, most frequent first, unless there are more than `limit` different ones.
pub fn census(cells: impl IntoIterator<Item = Cell>, limit: usize) -> Option<Vec<(Cell, usize)>> {
    let mut counts: Vec<(Cell, usize)> = Vec::new();
    for cell in cells {
        match counts.iter().position(|&(other, _)| other == cell) {
            Some(place) => counts[place].1 += 1,
            None if counts.len() == limit => return None,
            None => counts.push((cell, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    Some(counts)
}

/// A row of a drawing.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub cells: Vec<Cell>,
    /// Whether bars part its cells, so that the first and the last may lie outside a frame.
    pub barred: bool,
    /// Whether it can be nothing else. `1000` is a row only among rows.
    pub sure: bool,
}

/// The rows that `text` draws: one, or several as in `".Q..", "...Q"`. A label before them is left out.
/// Neither a legend such as `queen = Q` nor a heading such as `Q1,Q2,Q3` is a row.
pub fn drawn_rows(text: &str, mark: Option<char>) -> Option<Vec<Drawn>> {
    let rest = without_label(text);
    let is_legend = |row: &Drawn| rest.len() < text.len() && row.cells.len() == 1;
    let is_heading = |row: &Drawn| row.cells.iter().all(|&cell| is_queen(cell)) && rest.contains('1');
    stacked(rest, mark)
        .or_else(|| Some(vec![drawn(rest, mark).filter(|row| !is_legend(row) && !is_heading(row))?]))
}

/// Whether prose holds a stretch that looks like a drawn row with its queen.
pub fn hides_a_row(text: &str) -> bool {
    let cells: Vec<Cell> = text.chars().filter(|c| !" ,|\t'\"".contains(*c)).take(4096).map(symbol).collect();
    cells.windows(4).any(|four| {
        let mut ground = four.iter().filter(|&&cell| !is_queen(cell));
        let is_ground = |&&cell: &&Cell| character(cell).is_some_and(|c| !c.is_alphabetic());
        let Some(first) = ground.next().filter(is_ground) else { return false };
        ground.clone().count() == 2 && ground.all(|cell| cell == first)
    }) && !words::words(text).any(|word| word.len() > 1 && word.contains(['Q', 'q', '后', '皇']))
}

/// What follows a label or a prompt, such as `Row 1:` or `Enter n?`.
fn without_label(text: &str) -> &str {
    let Some(end) = text.bytes().rposition(|byte| matches!(byte, b':' | b'=' | b'?' | b'>')) else {
        return text;
    };
    let (label, mark) = (text[..end].trim_ascii(), char::from(text.as_bytes()[end]));
    let is_label = label.chars().any(|c| c.is_alphanumeric() && !is_queen(symbol(c)))
        || (label.len() <= 1 && !label.starts_with(mark) && !text[end + 1..].starts_with(|c| c != ' '));
    if is_label { &text[end + 1..] } else { text }
}

fn stacked(text: &str, mark: Option<char>) -> Option<Vec<Drawn>> {
    let text = text.trim_ascii();
    let delimiter = [',', ';', '/', '|', ' '].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let parts = text.split(delimiter).map(str::trim_ascii).filter(|part| !part.is_empty());
    let least = if text.starts_with(QUOTES) { 2 } else { 3 };
    let row = |part: &str| {
        let is_long =
            part.len() >= least && plain_cell(part).is_none_or(|cell| is_number(cell) && part.len() > 2);
        is_long.then(|| drawn(part, mark)).flatten().filter(|row| row.cells.len() >= least)
    };
    let mut rows: Vec<Drawn> = parts.map(row).collect::<Option<_>>()?;
    // Spaces and bars also part wide cells, as in `___|_Q_|___|___`.
    let fits = !" |".contains(delimiter) || rows.iter().all(|row| row.cells.len() == rows.len());
    (rows.len() >= 2 && fits && rows.iter().any(|row| row.sure)).then(|| {
        rows.iter_mut().for_each(|row| row.sure = true);
        rows
    })
}

fn drawn(text: &str, mark: Option<char>) -> Option<Drawn> {
    let mut row = Drawn { cells: Vec::new(), barred: false, sure: true };
    let joined = split(text, &mut row)?;
    let cells = &row.cells[..];
    // A label may stand first, and again last.
    let first = cells.iter().position(|&cell| cell != BLANK).unwrap_or(0);
    let is_label = |cell| is_number(cell) || character(cell).is_some_and(|c| c.is_ascii_alphabetic());
    let core = (joined != Some(0) && cells.len() > first + 1 && is_label(cells[first])).then(|| {
        let last = cells.iter().rposition(|&cell| cell != BLANK).unwrap_or(first);
        &cells[first + 1..if last > first + 1 && cells[last] == cells[first] { last } else { cells.len() }]
    });
    let whole = judge(cells, joined.is_some(), mark);
    let labelled = || {
        core.and_then(|core| {
            let enough = core.iter().any(|&cell| is_queen(cell))
                || core.iter().filter(|&&c| !is_number(c)).count() >= 3;
            let could_be_a_pair =
                core.iter().all(|&cell| is_number(cell) || cell == BLANK) && joined.is_none();
            let sure = judge(core, joined.is_some(), mark)?;
            Some(sure && (enough || joined.is_some() && is_number(core[0])) && !could_be_a_pair)
        })
    };
    row.sure = if whole == Some(true) { true } else { labelled().or(whole)? };
    Some(row)
}

/// Whether the cells make a drawn row: surely, only among other rows, or not at all.
fn judge(cells: &[Cell], joined: bool, mark: Option<char>) -> Option<bool> {
    let counts = census(cells.iter().copied(), MAX_KINDS)?;
    let &(ground, most) = counts.first()?;
    let fills_half = 2 * most > cells.len();
    let count = |wanted: &dyn Fn(Cell) -> bool| counts.iter().filter(|&&(cell, _)| wanted(cell)).count();
    let is_wordy = |c: char| c.is_alphabetic() && !"XxOoTF口".contains(c) && Some(c) != mark;
    let letters = count(&|cell| !is_queen(cell) && character(cell).is_some_and(is_wordy));
    let numbers = count(&is_number);
    if count(&|cell| cell == symbol('>')) > 0 && count(&is_queen) == 0 {
        return None;
    }
    if numbers == counts.len() {
        let is_sparse = counts.iter().all(|&(cell, _)| cell <= 1) || (ground == 0 && most + 1 == cells.len());
        return (joined && cells.len() >= 3 && is_sparse).then_some(cells[0] == 0);
    }
    if numbers > 0 {
        let is_plain = if is_number(ground) { ground == 0 || (!joined && ground == 1) } else { true };
        let only_blanks = numbers + count(&|cell| cell == BLANK) == counts.len();
        if only_blanks {
            let lone_one = counts.contains(&(1, 1)) && numbers == 1 && cells[0] != 1;
            return (numbers == 1 && (ground == BLANK || cells.len() == 2)).then_some(lone_one);
        }
        return (cells.len() >= 3 && fills_half && is_plain && letters == 0 && counts.len() <= 3)
            .then_some(true);
    }
    let two_kinds = counts.len() <= 2 && cells.len() >= 4 && fills_half;
    (letters == 0 || two_kinds || (letters == 1 && fills_half)).then_some(true)
}

/// Adds the cells of `text` to `row`. Says where cells with nothing between them start, if there are any.
fn split(text: &str, row: &mut Drawn) -> Option<Option<usize>> {
    let mut parts: Vec<&str> = Vec::new();
    let barred = text.contains(BARS);
    // A long list or sentence is turned away by its start, before it is all split.
    let is_content = |c: &char| !c.is_ascii_digit() || text.len() > 4096;
    census(text.chars().take(256).skip(8).filter(is_content).map(symbol), 24)?;
    if barred {
        parts.extend(text.split(BARS));
    } else if let Some(delimiter) = ['\t', ';', ','].into_iter().find(|&delimiter| text.contains(delimiter)) {
        parts.extend(text.split(delimiter));
        // A table may end in a column of remarks.
        let is_remark = |part: &str| {
            plain_cell(part).is_none()
                && part.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 2
        };
        if let [_, _, _, .., last] = &mut parts[..]
            && is_remark(last)
        {
            *last = "";
        }
    } else {
        let text = text.trim_ascii();
        let inside = text.strip_prefix(QUOTES).and_then(|text| text.strip_suffix(QUOTES));
        let text = inside.filter(|inside| !inside.contains(QUOTES)).unwrap_or(text);
        if !text.contains([' ', '[', '(']) {
            let start = row.cells.len();
            row.cells.extend(text.chars().map(symbol));
            return Some(Some(start));
        }
        parts.extend(spaced(text));
    }
    // One long part, with at most labels beside it, is the row itself.
    let filled: Vec<&str> =
        parts.iter().map(|part| part.trim_ascii()).filter(|p| !p.is_empty()).take(4).collect();
    let is_bits = |part: &str| part.len() >= 3 && part.bytes().all(|byte| byte == b'0' || byte == b'1');
    let is_long = |&(place, part): &(usize, &&str)| {
        plain_cell(part).is_none() || (is_bits(part) && place + 1 == filled.len() && place <= 1)
    };
    let mut long = filled.iter().enumerate().filter(is_long);
    if let (Some((place, part)), None) = (long.next(), long.next())
        && place <= 1
        && filled.len() <= place + 2
        && !(barred && parts.len() > filled.len() + 2 && wide_cell(part).is_some())
        && part.len() < text.len()
    {
        row.cells.extend(filled[..place].iter().filter_map(|label| plain_cell(label)));
        let joined = split(part, row)?;
        row.cells.extend(filled[place + 1..].iter().filter_map(|label| plain_cell(label)));
        return Some(joined);
    }
    row.barred = barred;
    for part in parts {
        row.cells.push(plain_cell(part).or_else(|| wide_cell(part))?);
    }
    Some(None)
}

/// Splits at spaces, keeping such cells as `[ ]` and `' '` whole.
fn spaced(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let closer = match rest.chars().next()? {
            '[' => Some(']'),
            '(' => Some(')'),
            quote @ ('\'' | '"') => Some(quote),
            _ => None,
        };
        let close = rest.char_indices().skip(1).take(6).find(|&(_, c)| Some(c) == closer);
        let next = || rest.char_indices().skip(1).find(|&(_, c)| c == ' ' || c == '[').map(|(at, _)| at);
        let part;
        (part, rest) = rest.split_at(close.map(|(at, _)| at + 1).or_else(next).unwrap_or(rest.len()));
        Some(part)
    })
}

/// A cell that is one symbol, a number, or a word such as `True`, within any quotes or brackets.
fn plain_cell(text: &str) -> Option<Cell> {
    fn unwrapped(text: &str) -> &str {
        let inside =
            text.strip_prefix(['"', '\'', '[', '(']).and_then(|t| t.strip_suffix(['"', '\'', ']', ')']));
        inside.unwrap_or(text).trim_ascii()
    }
    let text = unwrapped(unwrapped(text.trim_ascii()));
    let mut chars = text.chars();
    let Some(first) = chars.next() else { return Some(BLANK) };
    let rest = chars.as_str();
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if rest.is_empty()
        || (is_queen(symbol(first)) && rest.len() <= 3 && is_digits(rest) && !rest.starts_with('0'))
    {
        return Some(symbol(first));
    }
    if is_digits(text) {
        return text.parse().ok().filter(|&number| is_number(number));
    }
    let known: [(&[&str], char); 4] = [
        (&["true", "#t"], 'T'),
        (&["false", "#f"], 'F'),
        (&["queen", "皇后"], 'Q'),
        (&["none", "null", "nil", "nan", "empty"], '.'),
    ];
    known.iter().find(|(names, _)| words::is_one_of(text, names)).map(|&(_, c)| symbol(c))
}

/// A cell drawn wide, such as `---`, `_Q_`, `:-:` or `**Q**`.
fn wide_cell(text: &str) -> Option<Cell> {
    let text = text.trim_ascii();
    let first = text.chars().next()?;
    if text.chars().all(|c| c == '-' || c == ':') || text.chars().all(|c| c == first && !c.is_alphanumeric())
    {
        return Some(symbol(if first == ':' && text.contains('-') { '-' } else { first }));
    }
    let text = text.strip_prefix("**").and_then(|text| text.strip_suffix("**")).unwrap_or(text);
    let mut queens = text.chars().map(symbol).filter(|&cell| is_queen(cell));
    let is_padded =
        text.chars().count() <= 3 && !text.chars().any(|c| c.is_alphanumeric() && !is_queen(symbol(c)));
    queens.next().filter(|_| is_padded)
}
