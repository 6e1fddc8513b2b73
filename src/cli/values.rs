//! Parsers for values that several commands take. Clap puts the flag and the value before each message.

use std::str::FromStr;

use bezzel::Threads;

/// A whole number from 0 up.
pub fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("expected a whole number, 0 or more".into());
    }
    text.parse().map_err(|_| "the number is too large".into())
}

/// The `--threads` flag.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use [default: all cores]
    #[arg(short, long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<Threads>,
}

impl ThreadArgs {
    pub fn get(self) -> Threads {
        self.threads.unwrap_or_default()
    }
}

fn threads(text: &str) -> Result<Threads, String> {
    Threads::new(whole(text).unwrap_or(0)).map_err(|error| error.to_string())
}
