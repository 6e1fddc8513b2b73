//! Java, whatever its files, classes and packages are called.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::{Halt, Program, Recipe};
use crate::grade::language::Language;
use crate::grade::pattern;
use crate::grade::source::Source;

/// A machine that starts quickly, and prints UTF-8.
const MACHINE: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xss64m",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// What LeetCode imports unasked.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

/// The name that Java wants for a file with this text.
pub fn file_name(text: &str) -> String {
    pattern!(
        TYPE = r"[{}]|\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+(\w+)"
    );
    let (code, mut depth) = (Language::Java.code(text), 0);
    let name = TYPE.captures_iter(&code).find_map(|found| {
        depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
        found.get(1).filter(|_| depth == 0)
    });
    format!("{}.java", name.map_or("Main", |it| it.as_str()))
}

pub fn build(program: &mut Program, source: &Source, recipe: &Recipe) -> Result<(), Halt> {
    pattern!(PACKAGE = r"\bpackage\s+[\w.]+\s*;");
    for (place, file) in source.files.iter().enumerate() {
        let mut text = file.text.clone();
        if recipe.function.is_some() {
            let code = Language::Java.code(&text);
            text.insert_str(PACKAGE.find(&code).map_or(0, |it| it.end()), IMPORTS);
        }
        let name = match place {
            0 => file_name(&text),
            _ => format!("{place}/{}", file_name(&text)),
        };
        program.write(&name, text)?;
        program.copies.push(name);
    }
    let mut words = Vec::from_iter(MACHINE.map(|flag| format!("-J{flag}")));
    let flags =
        "-J-XX:TieredStopAtLevel=1 -proc:none -nowarn -Xmaxerrs 9999 -encoding UTF-8 -d classes";
    words.extend(flags.split(' ').map(String::from));
    words.extend(program.copies.iter().map(|name| format!("./{name}")));
    if recipe.function.is_some() {
        program.write("Driver.java", include_str!("support/Driver.java"))?;
        words.push("Driver.java".into());
    }
    let classes = program.write("classes/.keep", "")?.with_file_name("");
    program.compile(words)?;

    let stem = source.files[0].name.file_stem().unwrap_or_default();
    let start = match recipe.function {
        Some(function) => {
            let class = class_with(&classes, function.name(), "Solution");
            class.map(|class| vec!["bezzel.Driver".into(), class, function.name().into()])
        }
        None => class_with(&classes, "main", &stem.to_string_lossy()).map(|class| vec![class]),
    };
    let java = program.tools[0].program.with_file_name("java");
    program.words = vec![java.with_extension(std::env::consts::EXE_EXTENSION).into()];
    program.words.extend(MACHINE.map(Into::into));
    program.words.extend(["-cp", "classes"].map(Into::into));
    let start = start.ok_or_else(|| Halt::not_built(crate::message!(NoMain)))?;
    program.words.extend(start.into_iter().map(Into::into));
    Ok(())
}

/// The compiled class that has `method`, with its package; the one called `likeliest`, if several have.
fn class_with(classes: &Path, method: &str, likeliest: &str) -> Option<String> {
    let constant = [&[0, method.len() as u8], method.as_bytes()].concat();
    let has_it = |path: &Path| {
        fs::read(path).is_ok_and(|bytes| bytes.windows(constant.len()).any(|it| it == constant))
    };
    let paths = WalkDir::new(classes)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let best = paths
        .map(walkdir::DirEntry::into_path)
        .filter(|it| has_it(it) && !it.starts_with(classes.join("bezzel")))
        .min_by_key(|it| it.file_stem() != Some(likeliest.as_ref()))?;
    let within = best.strip_prefix(classes).ok()?.with_extension("");
    Some(within.to_string_lossy().replace(['/', '\\'], "."))
}
