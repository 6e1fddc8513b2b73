//! Verdicts as JSON, for the command, Python and the page. Rows, columns, boards and lines count from 1.

mod causes;

mod report;

use std::fmt::{self, Display, Formatter};
use std::io;

use serde::{Serialize, Serializer};
use serde_json::json;

pub(crate) use causes::Causes;
pub use report::Extent;

use super::CountVerdict;
use crate::count::Known;
use crate::words::{Message, Voice};
use crate::{Board, Error, Square};

#[derive(Serialize)]
struct CountObject {
    passed: bool,
    n: u32,
    claimed: String,
    solutions: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unconfirmed: bool,
    text: String,
    #[serde(flatten)]
    causes: Causes,
}

impl CountVerdict {
    /// The object that `bezzel check` prints as JSON for a count.
    pub fn json(&self) -> impl Display + '_ {
        self.json_in(Voice::default())
    }

    /// As [`CountVerdict::json`], with its texts in any voice.
    pub fn json_in(&self, voice: Voice) -> impl Display + '_ {
        fmt::from_fn(move |f| {
            write(
                f,
                &CountObject {
                    passed: self.passed(),
                    n: self.size,
                    claimed: self.claimed.to_string(),
                    solutions: self.solutions.to_string(),
                    unconfirmed: !self.is_of_puzzle && Known::for_size(self.size).unconfirmed,
                    text: voice.say(&self.summary()),
                    causes: Causes::new(&self.diagnosis, &self.advice(), voice),
                },
            )
        })
    }
}

/// An error as the object `{"error": {"kind", "line", "text", "options"}}`.
pub fn error_json(error: &Error, voice: Voice) -> impl Display + use<> {
    let message = error.message();
    let object = json!({"error": {
        "kind": message.kind(),
        "line": message.line(),
        "text": voice.say(&message),
        "options": Vec::from_iter(message.settings().map(|it| it.name)),
    }});
    fmt::from_fn(move |f| write(f, &object))
}

fn say_each(messages: &[Message], voice: Voice) -> Vec<String> {
    messages.iter().map(|message| voice.say(message)).collect()
}

fn pair(square: Square) -> [u32; 2] {
    [square.row + 1, square.column + 1]
}

struct Queens<'a>(&'a Board);

impl Serialize for Queens<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.queens().iter().copied().map(pair))
    }
}

/// Writes JSON that is also safe inside an HTML `script` element.
fn write(f: &mut Formatter<'_>, value: &impl Serialize) -> fmt::Result {
    struct Escaper<'f, 'a>(&'f mut Formatter<'a>);

    impl io::Write for Escaper<'_, '_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            // serde_json writes whole characters, and `<` only within strings.
            let text = str::from_utf8(bytes).map_err(io::Error::other)?;
            let written = if bytes.contains(&b'<') {
                self.0.write_str(&text.replace('<', "\\u003c"))
            } else {
                self.0.write_str(text)
            };
            written.map(|()| bytes.len()).map_err(io::Error::other)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    serde_json::to_writer(Escaper(f), value).map_err(|_| fmt::Error)
}
