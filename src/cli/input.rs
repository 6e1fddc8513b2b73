//! Reading a file or standard input.
#![allow(dead_code, reason = "the commands that read files are not all in this build")]

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use bezzel::{Error, Result, notation};

/// Enough to tell text from binary data.
const HEAD_BYTES: u64 = 4096;

/// The bytes of a text file, and its name for messages.
#[derive(Debug)]
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input for `-`. Binary data, and more than `limit` bytes, are refused as soon
    /// as they show. Every failure is bad input, and names the file.
    pub fn read(path: &Path, limit: usize) -> Result<Input> {
        let piped = path == Path::new("-");
        let name = if piped { "standard input".into() } else { path.display().to_string() };
        let mut input = Input { name, bytes: Vec::new() };
        let outcome = if piped {
            input.fill(io::stdin().lock(), 0, limit as u64)
        } else {
            File::open(path).map_err(unreadable).and_then(|file| {
                let length = file.metadata().map_or(0, |metadata| metadata.len());
                input.fill(file, length, limit as u64)
            })
        };
        outcome.map_err(|error| input.blame(error))?;
        Ok(input)
    }

    /// Puts the file's name before a complaint about what it holds.
    pub fn blame(&self, error: Error) -> Error {
        match error {
            Error::Invalid(reason) => Error::Invalid(format!("{}: {reason}", self.name)),
            other => other,
        }
    }

    fn fill(&mut self, mut source: impl Read, length: u64, limit: u64) -> Result<()> {
        let too_long = || Error::Invalid(format!("it is over the limit of {} MiB", limit >> 20));
        source.by_ref().take(HEAD_BYTES).read_to_end(&mut self.bytes).map_err(unreadable)?;
        notation::refuse_binary(&self.bytes)?;
        if length > limit {
            return Err(too_long());
        }
        // A terminal gives its end of input once, and would wait if it were read again.
        if self.bytes.len() as u64 == HEAD_BYTES {
            self.bytes.reserve_exact(length as usize);
            let rest = (limit + 1).saturating_sub(HEAD_BYTES);
            source.take(rest).read_to_end(&mut self.bytes).map_err(unreadable)?;
        }
        if self.bytes.len() as u64 > limit { Err(too_long()) } else { Ok(()) }
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::Invalid(format!("cannot read it: {error}"))
}
