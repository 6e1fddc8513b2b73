//! Where a build failed or a run crashed, and what that means in plain words.

use super::edits::syntax::{narrow, unknown_name};
use super::tree::{LOOP, Node, Tree};
use crate::grade::build::{Halt, Mode, Recipe, Workshop};
use crate::grade::exam::Run;
use crate::grade::language::Language;
use crate::grade::source::Source;
use crate::grade::{first_group, pattern};
use crate::words::Message;
use crate::{Result, message};

#[derive(Clone)]
pub struct Trouble {
    /// The file, by its place in the source, and the line.
    pub place: Option<(usize, usize)>,
    pub kind: &'static str,
    pub why: Message,
}

/// The first that the errors hold gives the kind of a crash.
const CRASHES: [(&str, &str); 8] = [
    (
        "recursion",
        "stack-overflow|StackOverflowError|RecursionError|Maximum call stack",
    ),
    (
        "overrun",
        "out of bounds|out of range|OutOfBounds|-overflow|-underflow|out_of_range|__n < this->size|__pos <",
    ),
    ("division", "by zero|ZeroDivision"),
    ("null", "null pointer|NullPointer|NoneType|SEGV on unknown"),
    ("unbound", "UnboundLocalError"),
    ("name", "NameError|AttributeError|ReferenceError"),
    ("input", "EOFError|NoSuchElement"),
    ("type", "TypeError"),
];

/// The place in `source` that `errors` blame: in a trace of calls, the innermost.
fn place(errors: &str, source: &Source) -> Option<(usize, usize)> {
    pattern!(PLACE = r#"([^\s/\\"(]+\.\w+)(?::|", line )(\d+)"#);
    pattern!(ASIDE = r"warning:|note:|included from|java\.base/|jdk\.|bezzel\.[A-Z]");
    let lines = errors.lines().filter(|it| !ASIDE.is_match(it));
    let mut places = lines.filter_map(|line| {
        let found = PLACE.captures(line)?;
        let own = source
            .files
            .iter()
            .position(|it| it.name.ends_with(&found[1]));
        let is_copy = found[1].starts_with("main.") || found[1].ends_with(".java");
        Some((own.or(is_copy.then_some(0))?, found[2].parse().ok()?))
    });
    let (file, line): (usize, usize) = match source.language {
        Language::Python => places.next_back(),
        _ => places.next(),
    }?;
    Some((file, line.min(source.files[file].text.lines().count())))
}

impl Trouble {
    pub fn of_build(errors: &str, source: &Source) -> Trouble {
        pattern!(
            WANTED = r"expected '([;:)\]}])'|'([;:)\]}])' expected|expected ',' or '(;)'|'(\()' was never closed"
        );
        let place = place(errors, source);
        let code = place.map_or(String::new(), |(file, line)| {
            let code = source.language.code(&source.files[file].text);
            code.lines()
                .nth(line.saturating_sub(1))
                .unwrap_or_default()
                .into()
        });
        let is_first =
            |it: &&str| it.contains("error") || it.contains("Error") || it.contains("undefined");
        let first = errors.lines().skip_while(|it| !is_first(it)).take(4);
        let first = Vec::from_iter(first).join("\n");
        let head = first.lines().next().unwrap_or_default();
        let wanted = WANTED.captures(head).and_then(first_group);
        let (kind, what) = match (code.chars().find(|&it| narrow(it).is_some()), wanted) {
            (Some(wide), _) => {
                let why = message!(
                    WideCharacter,
                    wide,
                    narrow = narrow(wide),
                    name = wide_name(wide)
                );
                return Trouble {
                    place,
                    kind: "wide",
                    why,
                };
            }
            _ if head.contains("end of file") || head.contains("end of input") => ("unclosed", ""),
            (_, Some("(")) => ("missing", ")"),
            (_, Some(wanted)) => ("missing", wanted),
            _ if head.contains("Indentation") || head.contains("TabError") => ("indent", ""),
            _ if head.contains("missing return") => ("return", ""),
            _ => unknown_name(&first).map_or(("other", ""), |name| ("name", name)),
        };
        let why = message!(BuildTrouble, kind, what);
        Trouble { place, kind, why }
    }

    /// None if `errors` tell nothing.
    pub fn of_crash(errors: &str, source: &Source) -> Option<Trouble> {
        pattern!(
            INDEX = r"(?i)index (-?\d+) out of bounds for (?:length (\d+)|type '[^\[']*\[(\d+)\])"
        );
        let is_it = |signs: &str| signs.split('|').any(|it| errors.contains(it));
        let kind = CRASHES
            .iter()
            .find(|it| is_it(it.1))
            .map_or("other", |it| it.0);
        let why = match INDEX.captures(errors) {
            Some(found) => message!(
                IndexTrouble,
                index = &found[1],
                length = found.get(2).or(found.get(3)).map(|it| it.as_str())
            ),
            None => message!(CrashTrouble, kind, what = unknown_name(errors)),
        };
        let place = place(errors, source);
        (place.is_some() || kind != "other").then_some(Trouble { place, kind, why })
    }

    /// Of the loops that go on turning, the one that never ends is that which holds or calls the others.
    pub fn endless(tree: &Tree, turning: &[usize]) -> Option<Trouble> {
        let loops = tree.each(LOOP).filter(|it| turning.contains(&it.line()));
        let loops = Vec::from_iter(loops);
        let is_driven = |inner: Node| {
            let drives = |outer: &Node| {
                let calls = outer.function() != inner.function()
                    && outer.calls(&|it| it == inner.function().name());
                calls || inner.outwards().skip(1).any(|it| it == *outer)
            };
            loops.iter().any(drives)
        };
        let outermost = loops.iter().find(|&&it| !is_driven(it)).map(|it| it.line());
        let (line, kind) = (outermost.or(turning.first().copied())?, "endless");
        let (place, why) = (Some((0, line)), message!(CrashTrouble, kind, what = ""));
        Some(Trouble { place, kind, why })
    }

    /// What the compiler's sanitizers find in the first of `runs` where they find anything. Some compilers have none.
    pub fn sanitized<'a>(
        workshop: &Workshop,
        source: &Source,
        recipe: &Recipe,
        runs: impl IntoIterator<Item = &'a Run>,
    ) -> Result<Option<Trouble>> {
        pattern!(FOUND = r"runtime error|ERROR: AddressSanitizer|Assertion '");
        let look = || {
            let program = workshop.build(
                source,
                &Recipe {
                    mode: Mode::Checked,
                    ..recipe.clone()
                },
            )?;
            for Run { input, limits, .. } in runs {
                let errors = program
                    .run(Some(&input.text), input.argument, *limits)?
                    .errors;
                if FOUND.is_match(&errors) {
                    return Ok(Trouble::of_crash(&errors, source));
                }
            }
            Ok(None)
        };
        if !source.language.is_c() {
            return Ok(None);
        }
        look().or_else(Halt::into_none)
    }
}

fn wide_name(wide: char) -> &'static str {
    match narrow(wide) {
        Some(';') => "semicolon",
        Some(',') => "comma",
        Some(':') => "colon",
        Some('(' | ')' | '[' | ']' | '{' | '}') => "bracket",
        Some('"' | '\'') => "quote",
        Some(' ') => "space",
        _ => "other",
    }
}
