//! Answers go to standard output; notes and errors go to standard error. Words come in the user's language.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use bezzel::words::{Language, Message, Setting, Voice, Word, printable};
use bezzel::{Error, Result, message};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Settles the language, once.
pub fn speak(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// The command's voice, in which options are flags.
pub fn voice() -> Voice {
    let flag = |Setting { name, value, .. }, _| {
        format!(
            "--{}{}",
            name.replace('_', "-"),
            value.map(|value| format!(" {value}")).unwrap_or_default()
        )
    };
    Voice::new(LANGUAGE.get().copied().unwrap_or_default()).naming(flag)
}

/// `message` on one line: a file's name must not drive the terminal.
pub fn say(message: &Message) -> String {
    printable(&voice().say(message))
}

/// Standard error, as far as `--quiet` allows.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    quiet: bool,
}

impl Console {
    pub fn new(quiet: bool) -> Console {
        Console { quiet }
    }

    pub fn is_quiet(self) -> bool {
        self.quiet
    }

    /// Prints a line that is no part of the answer.
    pub fn note(self, message: Message) {
        if !self.quiet {
            tell(message);
        }
    }

    pub fn warn(self, text: impl Word) {
        self.note(message!(Warning, text));
    }
}

/// Prints a line on standard error, even under `--quiet`.
pub fn tell(message: Message) {
    // If standard error is gone there is nowhere left to say so.
    let _ = io::stderr().write_all((say(&message) + "\n").as_bytes());
}

/// Prints a line of the answer, at once.
pub fn answer(text: impl Display) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")
        .and_then(|()| out.flush())
        .map_err(Error::output)
}

/// Prints an answer as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> Result<()> {
    answer(serde_json::to_string(value).expect("an answer's keys are text"))
}
