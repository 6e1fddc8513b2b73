//! A submission's source: one file, or those of a folder that make one program.

use std::path::{Path, PathBuf};

use super::language::{self, Language};
use super::{disk, pattern};
use crate::Result;
use crate::notation::{self, Encoding};

/// A program has no more files than this, nor a longer one.
const MOST_FILES: usize = 200;
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct File {
    /// Its path within the submission.
    pub name: PathBuf,
    pub text: String,
    pub encoding: &'static str,
}

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// The first is where the program starts.
    pub files: Vec<File>,
}

/// The two functions that LeetCode asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Boards,
    Count,
}

impl Function {
    pub fn name(self) -> &'static str {
        match self {
            Function::Boards => "solveNQueens",
            Function::Count => "totalNQueens",
        }
    }
}

impl File {
    fn read(folder: &Path, name: &Path, encoding: Option<Encoding>) -> Result<File> {
        let bytes = disk::read(&folder.join(name), MOST_BYTES)?;
        let (text, encoding) = match notation::transcode(&bytes, encoding) {
            Ok(decoded) => decoded,
            // Comments that were pasted in another encoding do not matter to a compiler.
            Err(_) => notation::refuse_binary(&bytes)
                .map(|()| (String::from_utf8_lossy(&bytes), "UTF-8"))?,
        };
        let (name, text) = (name.into(), text.into());
        Ok(File {
            name,
            text,
            encoding,
        })
    }

    fn code(&self) -> Option<(Language, String)> {
        Language::of(&self.name).map(|it| (it, it.code(&self.text)))
    }

    fn function(&self) -> Option<Function> {
        pattern!(
            FUNCTION = r"(?x) \b(solve|total)NQueens \s* (?:=\s*(?:function)?\s*)? \(
            (?: \s*self\s*, | \s*(?:const|final)\s )? \s* (?:int\s+)? [A-Za-z_]\w* \s* (?::\s*int\s*)?
            (?: \)[^;\n]*?\s*[{:=] | ,\s*int\s*\*\s*returnSize )"
        );
        // Where there are both, the count is usually made from the boards.
        let (_, code) = self.code()?;
        let kinds = Vec::from_iter(FUNCTION.captures_iter(&code).map(|it| &it[1] == "total"));
        let is_count = kinds.into_iter().max()?;
        Some([Function::Boards, Function::Count][usize::from(is_count)])
    }

    /// Whether a program starts here: it has a `main`, or it is a script that none of `others` imports.
    fn is_start(&self, others: &[File]) -> bool {
        let stem = self.name.file_stem().unwrap_or_default().to_string_lossy();
        let imports = |other: &File| {
            let mut lines = other.text.lines();
            other.name != self.name
                && lines.any(|line| {
                    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
                    (line.contains("import ") || line.contains("require("))
                        && words.any(|word| word == stem)
                })
        };
        self.code().is_some_and(|(language, code)| {
            let is_script = || !code.trim().is_empty() && !others.iter().any(imports);
            language.has_main(&code).unwrap_or_else(is_script)
        })
    }
}

impl Source {
    /// The program at `path`, or None if it is in no known language, or is a folder of no program or of several.
    pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Option<Source>> {
        if path.is_dir() {
            return Ok(Source::of_folder(path, encoding));
        }
        let (Some(language), Some(folder), Some(name)) =
            (Language::of(path), path.parent(), path.file_name())
        else {
            return Ok(None);
        };
        let mut files = vec![File::read(folder, name.as_ref(), encoding)?];
        // The headers that lie beside it are part of it.
        pattern!(INCLUDE = r#"#\s*include\s*"([^"/\\]+)""#);
        let text = files[0].text.clone();
        let headers = INCLUDE.captures_iter(&text).filter_map(|found| {
            let name = Path::new(&found[1]);
            let is_own = language::is_header(name) && !folder.join(name).is_symlink();
            File::read(folder, is_own.then_some(name)?, encoding).ok()
        });
        files.extend(headers.take(MOST_FILES));
        Ok(Some(Source { language, files }))
    }

    fn of_folder(folder: &Path, encoding: Option<Encoding>) -> Option<Source> {
        let entries = disk::walk(folder, usize::MAX).flatten();
        let names = entries
            .filter(|it| it.file_type().is_file())
            .filter_map(|it| Some(it.path().strip_prefix(folder).ok()?.to_owned()))
            .filter(|it| Language::of(it).is_some() || language::is_header(it));
        let names = Vec::from_iter(names.take(MOST_FILES + 1));
        let read = |name: &PathBuf| File::read(folder, name, encoding).ok();
        let mut files: Vec<File> = names.iter().map(read).collect::<Option<_>>()?;
        files.retain(|it| {
            !it.text.contains("import org.junit") && !it.name.ends_with("module-info.java")
        });
        let is_start = |file: &File| file.is_start(&files);
        let has_main = files.iter().any(is_start);
        // Beside a `main`, a function is its helper.
        let starts = Vec::from_iter((0..files.len()).filter(|&place| {
            is_start(&files[place]) || !has_main && files[place].function().is_some()
        }));
        let (&[start], true) = (&starts[..], names.len() <= MOST_FILES) else {
            return None;
        };
        files[..=start].rotate_right(1);
        let languages = Vec::from_iter(files.iter().filter_map(|it| Language::of(&it.name)));
        let is_kin = |it: &Language| *it == languages[0] || it.is_c() && languages[0].is_c();
        let language = *languages.iter().max_by_key(|&&it| it as usize)?;
        languages
            .iter()
            .all(is_kin)
            .then_some(Source { language, files })
    }

    /// The same, with `text` for its first file.
    pub fn with(&self, text: &str) -> Source {
        let mut source = self.clone();
        source.files[0].text = text.into();
        source
    }

    /// Puts first the file at `place`, or else the one that has most loops. A script must start where it did.
    pub fn lead_with(&mut self, place: Option<usize>) {
        let is_movable = |&place: &usize| {
            let is_compiled = self.language.is_c() || self.language == Language::Java;
            is_compiled
                && self.function().is_none()
                && !language::is_header(&self.files[place].name)
        };
        let loops = |&place: &usize| {
            let text = &self.files[place].text;
            text.matches("for").count() + text.matches("while").count()
        };
        let busiest = (0..self.files.len())
            .rev()
            .filter(is_movable)
            .max_by_key(loops);
        let first = place.filter(is_movable).or(busiest).unwrap_or(0);
        self.files[..=first].rotate_right(1);
    }

    /// The function of LeetCode's that it defines.
    pub fn function(&self) -> Option<Function> {
        self.files.iter().find_map(File::function)
    }

    pub fn has_main(&self) -> bool {
        self.files[0].is_start(&[])
    }

    /// All its code, without comments and strings.
    pub fn code(&self) -> String {
        let each = self.files.iter().map(|it| self.language.code(&it.text));
        Vec::from_iter(each).join("\n")
    }
}
