//! C and C++, in the dialects of Turbo C, Dev-C++ and Visual C++ too.
//!
//! What a dialect needs is learnt from the compiler's errors, since to grant it all at once would break right programs:
//! with every header included, a variable called `count` or `y1` is an error. Each line keeps its number.

use regex::{Captures, Regex};

use super::{Halt, Mode, Program, Recipe, Workshop};
use crate::grade::language::{self, Language};
use crate::grade::source::Source;
use crate::grade::{Verdict, first_group, pattern};
use crate::message;

pattern!(pub VOID_MAIN = r"\bvoid(\s+(?:_t)?main\s*\()");

const SUPPORT: [(&str, &str); 4] = [
    ("dialect.h", include_str!("support/dialect.h")),
    ("dos.h", include_str!("support/dos.h")),
    ("driver.h", include_str!("support/driver.h")),
    ("console.c", include_str!("support/console.c")),
];

/// Headers that other compilers have, and what stands in for each.
const STAND_INS: [(&str, &str); 4] = [
    (
        "conio.h stdafx.h StdAfx.h pch.h tchar.h alloc.h mem.h",
        "#include \"dos.h\"",
    ),
    (
        "windows.h Windows.h",
        match cfg!(windows) {
            // MinGW's own headers may need the real one.
            true => "#include_next <windows.h>\n#define Sleep(time) ((void)0)",
            false => "#include \"dos.h\"",
        },
    ),
    (
        "iostream.h fstream.h iomanip.h",
        "#include <iostream>\n#include <fstream>\n#include <iomanip>\nusing namespace std;",
    ),
    (
        if cfg!(windows) {
            ""
        } else {
            "process.h io.h direct.h"
        },
        "#include <stdlib.h>",
    ),
];

/// The most builds that are tried for one source.
const MOST_TRIES: usize = 6;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Whether a `.c` file is really C++.
    pub is_cpp: bool,
    /// Whether it needs C++20, which breaks some older programs.
    is_new: bool,
    /// Which headers it leaves out: none, C's, or C++'s too.
    pub headers: u8,
    /// Its names that today's headers have taken.
    taken: Vec<String>,
    /// Its loop variables that outlive their loops, as Visual C++ 6 let them.
    leaked: Vec<String>,
    /// Whether a function ends with no `return`, which works only unoptimised.
    lacks_return: bool,
}

impl Dialect {
    /// Grants what `errors` show to be missing.
    fn learn(&mut self, errors: &str, source: &Source) {
        pattern!(
            TAKEN = r"reference to '(\w+)' is ambiguous|(\w+)(?: \[[^']*)?' redeclared as different kind|redefinition of '(\w+)' as different kind"
        );
        pattern!(
            UNKNOWN = r"'(\w+)' (?:was not declared|undeclared|does not name a|is not a member of 'std'|in namespace 'std'|has not been declared|is not a template)|(?:undeclared identifier|type name|template named|member named) '(\w+)'|(incomplete type)"
        );
        pattern!(OLD = r"iostream\.h|(?i:stdafx)");
        let names = |pattern: &Regex| {
            let names = pattern.captures_iter(errors).filter_map(first_group);
            Vec::from_iter(names.map(String::from))
        };
        let (taken, unknown, text) = (names(&TAKEN), names(&UNKNOWN), &source.files[0].text);
        let is_old = OLD.is_match(text) || VOID_MAIN.is_match(text);
        let is_leaked = |name: &String| is_old && text.contains(&format!("(int {name}"));
        let is_cpp = self.is_cpp || source.language == Language::Cpp;
        let before = self.clone();
        for (list, names) in [
            (&mut self.taken, taken),
            (
                &mut self.leaked,
                Vec::from_iter(unknown.iter().filter(|it| is_leaked(it)).cloned()),
            ),
        ] {
            list.extend(names);
            list.sort();
            list.dedup();
        }
        pattern!(
            NEW = r"(?i)c\+\+2[0a]|member named 'contains'|\b(?:ranges|span|format|popcount|countr_zero)' (?:is not a member|has not been|in namespace)"
        );
        self.is_new |= is_cpp && NEW.is_match(errors);
        if *self == before && !unknown.is_empty() && self.headers <= u8::from(is_cpp) {
            self.headers += 1;
        } else if *self == before && !is_cpp {
            (self.is_cpp, self.headers) = (true, 0);
        }
    }

    fn apply(&self, text: &str) -> String {
        pattern!(
            WORD = r#"(?s)"(?:\\.|[^"\\\n])*"|#\s*include[^\n]*|(?:\.|->)\s*\w+\s*\(|std::\w+|(for\s*\(\s*)(\w+)\s*=|\w+"#
        );
        let text = VOID_MAIN.replace_all(text, "int$1");
        let is_in = |list: &[String], name: &str| list.iter().any(|it| it == name);
        let word = |found: &Captures| match found.get(2).map(|it| it.as_str()) {
            Some(name) if is_in(&self.taken, name) => format!("{}{name}_ =", &found[1]),
            Some(name) if is_in(&self.leaked, name) => format!("{}int {name} =", &found[1]),
            None if is_in(&self.taken, &found[0]) => format!("{}_", &found[0]),
            _ => found[0].into(),
        };
        // DOS ended a file with Ctrl-Z.
        WORD.replace_all(&text, word)
            .replace("%I64", "%ll")
            .replace('\x1a', "")
    }
}

pub fn adapt<'a>(
    workshop: &'a Workshop,
    source: &Source,
    recipe: &mut Recipe,
) -> Result<Program<'a>, Halt> {
    // If no try works, the one to report is that whose first error comes latest.
    let mut best: Option<(usize, Dialect, Halt)> = None;
    for _ in 0..MOST_TRIES {
        let tried = recipe.dialect.clone();
        match workshop.build(source, recipe) {
            Ok(program) if program.notes.is_empty() || tried.lacks_return => return Ok(program),
            Ok(_) => recipe.dialect.lacks_return = true,
            Err(Halt::Failed(Verdict::BuildFailed, why, errors)) => {
                pattern!(FIRST = r":(\d+):(?:\d+:)? (?:fatal )?error");
                let line = FIRST.captures(&errors).and_then(|it| it[1].parse().ok());
                let line = line.unwrap_or(usize::MAX);
                recipe.dialect.learn(&errors, source);
                if best.as_ref().is_none_or(|it| it.0 < line) {
                    best = Some((
                        line,
                        tried.clone(),
                        Halt::Failed(Verdict::BuildFailed, why, errors),
                    ));
                }
                if recipe.dialect == tried {
                    break;
                }
            }
            Err(halt) => return best.map_or(Err(halt), |it| Err(it.2)),
        }
    }
    match best {
        Some((_, dialect, halt)) if !recipe.dialect.lacks_return => {
            recipe.dialect = dialect;
            Err(halt)
        }
        _ => workshop.build(source, recipe),
    }
}

pub fn build(program: &mut Program, source: &Source, recipe: &Recipe) -> Result<(), Halt> {
    let dialect = &recipe.dialect;
    let is_cpp = dialect.is_cpp || source.language == Language::Cpp;
    let stand_ins = STAND_INS
        .iter()
        .flat_map(|(names, text)| names.split_whitespace().map(move |name| (name, *text)));
    let code = Vec::from_iter(source.files.iter().map(|it| it.text.as_str())).concat();
    let stand_ins = stand_ins.filter(|it| code.contains(it.0));
    for (name, text) in SUPPORT.into_iter().chain(stand_ins) {
        program.write(&format!("bezzel/{name}"), text)?;
    }
    let headers = recipe.function.map_or(dialect.headers, |_| 2);
    let start = if is_cpp { "main.cpp" } else { "main.c" };
    program.copy(source, start, |text, is_first| {
        let (head, foot) = match recipe.function.filter(|_| is_first) {
            Some(function) => (
                "#define main own_main\n",
                format!(
                    "\n#define BEZZEL_{}\n#include <driver.h>\n",
                    function.name()
                ),
            ),
            None => ("", String::new()),
        };
        format!(
            "#include <dialect.h>\n{head}#line 1\n{}\n{foot}",
            dialect.apply(text)
        )
    })?;

    let is_clang = program.tools[0].banner.contains("clang");
    let mut words = Vec::from_iter(
        match recipe.mode {
            Mode::Optimised if !dialect.lacks_return => "-O2",
            Mode::Plain | Mode::Optimised => "-O0",
            Mode::Checked => {
                "-O0 -g -fsanitize=address,bounds,integer-divide-by-zero,null \
                -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DBEZZEL_CHECKED"
            }
        }
        .split_whitespace()
        .chain(
            match (is_cpp, is_clang) {
                (true, true) => &["-fno-strict-return", "-ferror-limit=0"][..],
                (true, false) if gcc_version(program) >= 13 => {
                    &["-fpermissive", "-fno-unreachable-traps"]
                }
                (true, false) => &["-fpermissive"],
                (false, true) => &[
                    "-std=gnu89",
                    "-fcommon",
                    "-Wno-return-type",
                    "-ferror-limit=0",
                ],
                (false, false) if gcc_version(program) >= 14 => {
                    &["-std=gnu17", "-fcommon", "-fpermissive"]
                }
                (false, false) => &["-std=gnu11", "-fcommon"],
            }
            .iter()
            .copied(),
        )
        .chain(is_cpp.then_some(match gcc_version(program) {
            // Dev-C++ has one of these.
            4 | 5 => "-std=gnu++1y",
            0 | 8.. if dialect.is_new => "-std=gnu++2a",
            _ => "-std=gnu++17",
        }))
        .chain((!is_clang).then_some("-fno-diagnostics-show-caret"))
        .chain([
            "-DONLINE_JUDGE",
            "-Ibezzel",
            "-I.",
            "bezzel/console.c",
            "-o",
        ])
        .map(String::from),
    );
    words.extend([program.executable(), format!("-DBEZZEL_HEADERS={headers}")]);
    for name in &program.copies {
        // A file that another includes must not be built again.
        let own = name.rsplit('/').next().unwrap_or(name);
        if language::is_header(name.as_ref()) {
            words.push(format!("-iquote./{}", name.trim_end_matches(own)));
        } else if name == &program.copies[0] || !code.contains(&format!("{own}\"")) {
            let language = if is_cpp { "c++" } else { "c" };
            words.extend(["-x".into(), language.into(), format!("./{name}")]);
        }
    }
    // Windows would give it a quarter of the stack that Linux does, and some MinGWs have no pthreads.
    let system = match cfg!(windows) {
        true => "-Wl,--stack,8388608",
        false => "-pthread",
    };
    let built = program.compile(words.into_iter().chain(["-lm", system].map(String::from)))?;

    pattern!(
        NO_RETURN =
            r":(\d+):\d+: warning: (?:no return statement|control reaches end|non-void function)"
    );
    let line = NO_RETURN.captures(&built.errors).filter(|_| is_cpp);
    program
        .notes
        .extend(line.map(|found| message!(LacksReturn, line = &found[1])));
    Ok(())
}

fn gcc_version(program: &Program) -> u32 {
    pattern!(VERSION = r"\) (\d+)\.");
    let found = VERSION.captures(&program.tools[0].banner);
    found.and_then(|it| it[1].parse().ok()).unwrap_or(0)
}
