//! Reads students' folders and files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::pattern;
use crate::{Error, Result, message};

/// What is in `folder`, by name, without what systems, editors and build tools leave there.
pub fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    pattern!(
        LITTER = r"(?i)^(?:\.|~\$|cmake-build-|(?:__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|CMakeFiles|node_modules|venv)$)"
    );
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth);
    entries
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| !LITTER.is_match(&it.file_name().to_string_lossy()))
}

/// Only a plain file is opened, since a pipe could wait for ever.
pub fn read(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::Invalid(message!(NotAPlainFile)));
    }
    if metadata.len() > most_bytes as u64 {
        return Err(Error::Invalid(message!(TooLong, limit = most_bytes >> 20)));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}

pub fn unreadable(error: io::Error) -> Error {
    Error::Invalid(message!(Unreadable, error))
}
