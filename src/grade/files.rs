//! Finds the submissions.

use std::fs;
use std::path::{Path, PathBuf};

use super::Options;
use super::disk::{unreadable, walk};
use super::language;
use super::source::Source;
use crate::{Error, Result, message};

/// The most submissions in one grading.
pub const MAX_SUBMISSIONS: usize = 100_000;

/// One file to grade, or a folder that holds one program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// What the table calls it.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// Whether it was found in a folder, as a link that leads out of it. A student's link could bring a file of the
    /// teacher's into the sandbox, so such a one is not run.
    pub(super) leads_out: bool,
}

impl Submission {
    /// The file or folder at `path`.
    pub fn new(name: impl Into<String>, path: impl Into<PathBuf>) -> Submission {
        Submission {
            name: name.into(),
            path: path.into(),
            leads_out: false,
        }
    }
}

/// The submissions at `paths`. A folder stands for the files in and below it, by name, and those of a lone folder are
/// named from there. Where programs are to be built, a folder that holds just one is one submission.
///
/// # Errors
/// [`Error::Invalid`] if a path or a folder cannot be read, or there are no files, or too many.
pub fn submissions(paths: &[PathBuf], options: &Options) -> Result<Vec<Submission>> {
    let mut found = Vec::new();
    for root in paths {
        fs::metadata(root).map_err(|error| unreadable(error).in_file(root.as_path()))?;
        gather(root, root, paths.len() == 1, options, &mut found)?;
    }
    if found.is_empty() {
        return Err(Error::Invalid(message!(NoSubmissions)));
    }
    let name = |path: PathBuf| {
        let within = path.strip_prefix(&paths[0]).ok();
        let within = within.filter(|it| paths.len() == 1 && *it != Path::new(""));
        let is_inside = |root: &PathBuf| {
            let [target, root] = [&path, root].map(|it| it.canonicalize().ok());
            target.zip(root).is_some_and(|it| it.0.starts_with(it.1))
        };
        Submission {
            leads_out: path.is_symlink() && !paths.iter().any(is_inside),
            name: within.unwrap_or(&path).display().to_string(),
            path,
        }
    };
    Ok(found.into_iter().map(name).collect())
}

fn gather(
    path: &Path,
    root: &Path,
    is_lone: bool,
    options: &Options,
    found: &mut Vec<PathBuf>,
) -> Result<()> {
    let builds = options.run && options.command.is_none();
    // A lone folder is a class, though it be a class of one, unless it is plainly a program in several files.
    let is_whole = |source: Source| {
        let is_on_top = source.files[0].name.parent() == Some("".as_ref());
        path != root
            || !is_lone
            || is_on_top && source.files.len() > 1 && source.function().is_none()
    };
    let is_program =
        || Source::read(path, options.reading.encoding).is_ok_and(|it| it.is_some_and(is_whole));
    if !path.is_dir() || builds && is_program() {
        found.push(path.into());
    } else {
        for entry in walk(path, 1) {
            let entry = entry.map_err(|error| unreadable(error.into()).in_file(path))?;
            if entry.path_is_symlink() {
                found.push(entry.into_path());
            } else if !(builds && language::is_header(entry.path())) {
                gather(entry.path(), root, is_lone, options, found)?;
            }
        }
    }
    if found.len() > MAX_SUBMISSIONS {
        let limit = MAX_SUBMISSIONS;
        return Err(Error::Invalid(message!(TooManySubmissions, limit)));
    }
    Ok(())
}
