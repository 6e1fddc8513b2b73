//! Slips that stop a program from being built: punctuation, spelling and indentation.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::debug::edit::{Edit, Splice, brief};
use crate::debug::tree::Tree;
use crate::grade::{first_group, pattern};

/// The ASCII character that a Chinese keyboard's `wide` one was meant for.
pub fn narrow(wide: char) -> Option<char> {
    let pairs = "。.、,“\"”\"‘'’'【[】]《<》>\u{3000} \u{a0} −-"
        .chars()
        .collect::<Vec<_>>();
    match wide {
        '！'..='～' => char::from_u32(wide as u32 - 0xfee0),
        _ => pairs.chunks(2).find(|it| it[0] == wide).map(|it| it[1]),
    }
}

/// The name that `errors` say is unknown.
pub fn unknown_name(errors: &str) -> Option<&str> {
    pattern!(
        UNKNOWN = r"'(\w+)' (?:was not declared|undeclared|is not defined|does not name a)|(?:undeclared identifier|has no attribute|no member named) '(\w+)'|symbol: +\w+ (\w+)|undefined reference to `(\w+)"
    );
    first_group(UNKNOWN.captures(errors)?)
}

fn edit(cost: u32, slip: &'static str, range: Range<usize>, text: &str, old: &str) -> Edit {
    let splices = vec![Splice {
        range,
        text: text.into(),
    }];
    let (old, new) = (brief(old), text.trim().into());
    Edit {
        cost,
        slip,
        splices,
        old,
        new,
    }
}

fn missing(cost: u32, place: usize, text: &str, near: &str) -> Edit {
    edit(cost, "missing", place..place, text, near)
}

/// How many more of the first bracket `code` has than of the second.
fn surplus(code: &str, brackets: [char; 2]) -> i64 {
    let [open, closed] = brackets.map(|it| code.matches(it).count() as i64);
    open - closed
}

/// Edits for a misspelt name.
pub fn spellings(tree: &Tree, errors: &str) -> Vec<Edit> {
    const WORDS: &str = "main return else while printf println print range len True False true false cout endl String System length append";
    let (Some(name), nodes) = (unknown_name(errors), tree.root().all()) else {
        return Vec::new();
    };
    let words = nodes.iter().filter(|it| it.kind().ends_with("identifier"));
    let known = BTreeSet::from_iter(words.clone().map(|it| it.text()).chain(WORDS.split(' ')));
    let likeness = |other: &str| strsim::jaro(&name.to_lowercase(), &other.to_lowercase());
    let mut near = Vec::from_iter(
        known
            .into_iter()
            .filter(|&it| it != name && likeness(it) > 0.7),
    );
    near.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    let places = |word: &str, new: &str| {
        Vec::from_iter(
            words
                .clone()
                .filter(|it| it.text() == word)
                .map(|it| it.becomes(new)),
        )
    };
    let mut edits = Vec::new();
    for other in near.into_iter().take(3) {
        // `mian` is unknown to nobody, but `main` is.
        let (old, new) = if name == "main" {
            (other, name)
        } else {
            (name, other)
        };
        edits.push(Edit {
            splices: places(old, new),
            ..edit(1, "spelling", 0..0, new, old)
        });
    }
    let start = words
        .clone()
        .find(|it| it.text() == name && it.is_the("left") && !tree.is_python());
    edits.extend(start.map(|it| edit(2, "undeclared", it.range(), &format!("int {name}"), name)));
    edits.retain(|it| !it.splices.is_empty());
    edits
}

/// Edits for a program whose build failed at `line`, with `errors`.
pub fn all(tree: &Tree, line: usize, errors: &str) -> Vec<Edit> {
    let code = tree.language.code(tree.text);
    let wide = code.char_indices().filter_map(|(at, c)| {
        Some(Splice {
            range: at..at + c.len_utf8(),
            text: narrow(c)?.into(),
        })
    });
    let splices = Vec::from_iter(wide);
    if let Some(first) = splices.first().cloned() {
        return vec![Edit {
            splices,
            old: code[first.range].into(),
            ..edit(1, "wide", 0..0, &first.text, "")
        }];
    }
    let mut edits = spellings(tree, errors);
    // Each line of code, as where it starts and where it ends. A string is code, and a comment is not.
    let (absent, mut leaves): (Vec<_>, Vec<_>) = tree
        .root()
        .all()
        .into_iter()
        .partition(|it| it.is_missing());
    leaves.retain(|it| it.is_leaf());
    let lines = leaves.chunk_by(|a, b| a.line() == b.line());
    let lines =
        Vec::from_iter(lines.map(|it| (it[0], it[0].range().start..it[it.len() - 1].range().end)));
    let at = lines.partition_point(|it| it.0.line() <= line);
    for (first, range) in lines[at.saturating_sub(2)..at].iter().rev() {
        let (text, end) = (&tree.text[range.clone()], range.end);
        let surplus = surplus(&code[range.clone()], ['(', ')']);
        let before_last = range.start + text.trim_end_matches([';', '{', ':', ' ']).len();
        let closers = text
            .match_indices([' ', ';', '{', ')'])
            .map(|it| range.start + it.0)
            .rev()
            .take(6);
        for place in [before_last]
            .into_iter()
            .chain(closers)
            .filter(|_| surplus > 0)
        {
            edits.push(missing(2, place, ")", text));
        }
        for (place, _) in text.rmatch_indices(')').take(3).filter(|_| surplus < 0) {
            let place = range.start + place;
            edits.push(edit(2, "unwanted", place..place + 1, "", ")"));
        }
        if !text.ends_with([';', '{', ':']) {
            edits.push(missing(
                1,
                end,
                if tree.is_python() { ":" } else { ";" },
                text,
            ));
        }
        let habits: &[(&str, &str)] = match tree.is_python() {
            true => &[
                (" = ", " == "),
                ("else if", "elif"),
                ("&&", "and"),
                ("||", "or"),
                ("++", " += 1"),
                ("!", "not "),
            ],
            false if text.starts_with("for") => &[(",", ";")],
            false => &[
                (" = ", " == "),
                ("=", "=="),
                ("length()", "length"),
                ("cout >>", "cout <<"),
                ("cin <<", "cin >>"),
            ],
        };
        for (old, new) in habits.iter().filter(|it| text.contains(it.0)) {
            for count in [1, 9] {
                let mended = text.replacen(old, new, count);
                edits.push(Edit {
                    new: brief(&mended),
                    ..edit(3, "operator", range.clone(), &mended, text)
                });
            }
        }
        if tree.is_python() {
            let indents = BTreeSet::from_iter(
                lines
                    .iter()
                    .map(|it| it.0.indent().to_owned())
                    .chain([first.indent().to_owned() + "    "]),
            );
            let margin = range.start - first.indent().len().min(range.start)..range.start;
            edits.extend(
                indents
                    .iter()
                    .filter(|_| first.starts_line())
                    .map(|it| edit(2, "indent", margin.clone(), it, text)),
            );
        }
    }
    for node in absent
        .iter()
        .filter(|it| it.kind().len() == 1 && it.kind() != "}")
    {
        let near = node.parent().map_or("", |it| it.text());
        edits.push(edit(2, "missing", node.range(), node.kind(), near));
    }
    edits.extend(braces(tree.text, &code).filter(|_| !tree.is_python()));
    edits.sort_by_key(|it| it.cost);
    edits
}

/// Where the indentation says that a brace is missing, or is one too many.
fn braces(text: &str, code: &str) -> Option<Edit> {
    let surplus = surplus(code, ['{', '}']);
    let (mut open, mut start) = (Vec::<&str>::new(), 0);
    for line in code.split_inclusive('\n').filter(|_| surplus != 0) {
        let (own, indent) = (line.trim(), &line[..line.len() - line.trim_start().len()]);
        let level = |indent: &str| indent.replace('\t', "    ").len();
        let is_closed =
            |outer: &&&str| level(indent) + usize::from(own.starts_with('}')) <= level(outer);
        let is_statement = !own.is_empty() && !own.ends_with(':') && !own.starts_with('#');
        if surplus > 0
            && is_statement
            && let Some(outer) = open.last().filter(is_closed)
        {
            return Some(missing(1, start, &format!("{outer}}}\n"), &text[start..]));
        }
        if own == "}" && surplus < 0 && open.last().is_none_or(|it| level(it) < level(indent)) {
            return Some(edit(1, "unwanted", start..start + line.len(), "", "}"));
        }
        for brace in own.matches(['{', '}']) {
            match brace {
                "{" => open.push(indent),
                _ => open.truncate(open.len().saturating_sub(1)),
            }
        }
        start += line.len();
    }
    let end = text.trim_end().len();
    (surplus > 0).then(|| missing(1, end, "\n}", ""))
}
