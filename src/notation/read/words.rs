//! The few words that the reader knows, in English and Chinese.

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// The words of `text`. Each Chinese character is one.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let first = rest.chars().next()?;
        let latin = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let word;
        (word, rest) = rest.split_at(latin.max(first.len_utf8()));
        Some(word)
    })
}

pub fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

pub fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// Whether two texts differ only in their numbers and punctuation.
pub fn same_letters(a: &str, b: &str) -> bool {
    a.chars().filter(|c| c.is_alphabetic()).eq(b.chars().filter(|c| c.is_alphabetic()))
}

pub fn axis(word: &str) -> Option<Axis> {
    if is_one_of(word, &["row", "r", "行"]) {
        return Some(Axis::Row);
    }
    is_one_of(word, &["column", "col", "c", "列"]).then_some(Axis::Column)
}

/// The axis that a label such as `Rows:` names, if it names just one.
pub fn only_axis(text: &str) -> Option<Axis> {
    let singular = words(text).map(|word| word.strip_suffix(['s', 'S']).unwrap_or(word));
    let mut axes = singular.filter(|word| word.len() > 1).filter_map(axis);
    axes.next().filter(|_| axes.next().is_none())
}

/// Whether `text` may stand before a queen's number, as in `Queen 1 -> 2` or `q[0] = 1`.
pub fn names_a_queen(text: &str) -> bool {
    let names = ["queen", "q", "qs", "x", "pos", "position", "board", "后"];
    words(text).any(|word| is_one_of(word, &names))
}

/// Where a heading such as `queen,column,row` puts the row and the column.
#[derive(Clone, Copy, Debug)]
pub struct Fields {
    pub count: usize,
    pub row: usize,
    pub column: usize,
}

pub fn fields(text: &str) -> Option<Fields> {
    if text.len() > 200 || text.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let delimited = text.contains([',', ';', '\t', '|']);
    let is_delimiter = |c| if delimited { ",;\t|():".contains(c) } else { " /():".contains(c) };
    let names: Vec<&str> = text.split(is_delimiter).filter(|name| name.chars().any(|c| c > ' ')).collect();
    let place = |axis| {
        let is_named = |name: &&str| only_axis(name).or_else(|| self::axis(name.trim())) == Some(axis);
        names.iter().position(|name| is_named(name) && name.split_whitespace().count() <= 2)
    };
    let (row, column) = (place(Axis::Row)?, place(Axis::Column)?);
    (delimited || row.abs_diff(column) == 1).then_some(Fields { count: names.len(), row, column })
}

/// The whole number after `"key":`.
pub fn value_of(text: &str, key: &str) -> Option<u32> {
    let after = text.split_once(key)?.1.trim_start().strip_prefix(':')?.trim_start();
    after[..after.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}

/// `text` without a comment, whether that fills the line or ends it.
pub fn without_comment(text: &str) -> &str {
    let mut marks = text.match_indices(['#', '%', '/', '<']).filter(|&(at, _)| {
        let (before, rest) = text.split_at(at);
        let Some(after) = ["//", "<-", "#", "%"].iter().find_map(|mark| rest.strip_prefix(mark)) else {
            return false;
        };
        // `#1` is a label, and `# Q # #` is a row.
        let mut next = after.trim_start_matches(' ').chars();
        let (first, second) = (next.next().unwrap_or(' '), next.next().unwrap_or(' '));
        let is_prose = first.is_alphabetic() && second.is_alphabetic() && first != second;
        let opens_line = || before.bytes().rev().all(|byte| byte == b' ' || byte == b'\t');
        let is_data = first.is_ascii_digit() && after.starts_with(' ') || "[({".contains(first);
        (is_prose && before.ends_with([' ', '\t'])) || ((is_prose || is_data) && opens_line())
    });
    marks.next().map_or(text, |(at, _)| &text[..at])
}

/// Whether a skipped line only introduces what may follow.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim();
    text.ends_with([':', '?']) || without_comment(text).is_empty() || words(text).any(is_prompt)
}

fn is_prompt(word: &str) -> bool {
    is_one_of(word, &["enter", "input", "请"])
}

pub fn says_no_solution(text: &str) -> bool {
    const ALONE: [&str; 8] = ["no", "none", "false", "null", "nil", "[]", "-1", "0"];
    const PHRASES: [&str; 19] = [
        "no sol",
        "no answer",
        "no valid",
        "no possible",
        "no way",
        "no result",
        "no placement",
        "not exist",
        "n't exist",
        "not possible",
        "not found",
        "impossible",
        "unsat",
        "unsolvable",
        "infeasible",
        "无解",
        "没有",
        "不存在",
        "无法",
    ];
    let text: String = text.trim().chars().take(200).flat_map(char::to_lowercase).collect();
    let last_part = text.rsplit([':', '=']).next().unwrap_or("").trim_matches([' ', '.', '!']);
    let counts_none = text.split(|c: char| !c.is_ascii_digit() && c != '.').any(|number| number == "0")
        && ["solution", "total", "count", "解", "共"].iter().any(|word| text.contains(word));
    counts_none || ALONE.contains(&last_part) || PHRASES.iter().any(|phrase| text.contains(phrase))
}
