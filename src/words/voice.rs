//! Puts messages into words.

use super::form::{Part, Wording, choose};
use super::{Language, Message, Setting, Value};

/// A language, and a way to name options. The default is English, with such names as `base = 0`.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    language: Language,
    name: fn(Setting, Language) -> String,
    grouped: bool,
}

impl Default for Voice {
    fn default() -> Voice {
        Voice::new(Language::default())
    }
}

impl Voice {
    /// The library's own voice in `language`.
    pub fn new(language: Language) -> Voice {
        let name = |setting: Setting, _| match setting.value {
            Some(value) => format!("`{} = {value}`", setting.name),
            None => format!("`{}`", setting.name),
        };
        Voice {
            language,
            name,
            grouped: false,
        }
    }

    /// The same, with a front end's names for options.
    #[must_use]
    pub fn naming(self, name: fn(Setting, Language) -> String) -> Voice {
        Voice { name, ..self }
    }

    /// The same, with commas between the thousands of a number.
    #[must_use]
    pub fn grouping(self) -> Voice {
        Voice {
            grouped: true,
            ..self
        }
    }

    /// Its language.
    pub fn language(self) -> Language {
        self.language
    }

    /// `message` in words, after its place.
    pub fn say(self, message: &Message) -> String {
        let mut text = String::new();
        self.write(self.language.of(message.form.wordings), message, &mut text);
        self.say_place(message, text)
    }

    /// Each message on a line of its own.
    pub fn say_lines(self, messages: &[Message]) -> String {
        messages
            .iter()
            .map(|message| self.say(message))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn write(self, wording: Wording, message: &Message, text: &mut String) {
        let value = |name| {
            message
                .get(name)
                .expect("a message has the values of its form")
        };
        for part in wording {
            match *part {
                Part::Text(words) => *text += words,
                Part::Variable(name) if name.starts_with("set-") => {
                    *text += &(self.name)(Setting::of(name), self.language)
                }
                Part::Variable(name) => *text += &self.spell(value(name)),
                Part::Choice(&(name, cases)) => {
                    self.write(choose(cases, value(name)), message, text)
                }
            }
        }
    }

    fn say_place(self, message: &Message, text: String) -> String {
        self.say(&match (message.file(), message.line()) {
            (None, None) => return text,
            (Some(file), None) => crate::message!(InFile, file, text),
            (None, Some(line)) => crate::message!(AtLine, line, text),
            (Some(file), Some(line)) => crate::message!(InFileAtLine, file, line, text),
        })
    }

    fn spell(self, value: &Value) -> String {
        match value {
            &Value::Number(number) if self.grouped && number.unsigned_abs() >= 1000 => {
                format!(
                    "{},{:03}",
                    self.spell(&Value::Number(number / 1000)),
                    number.unsigned_abs() % 1000
                )
            }
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            Value::Message(message) => self.say(message),
            Value::Items(items) => {
                let comma = self.say(&crate::message!(BetweenItems));
                items
                    .iter()
                    .map(|item| self.spell(item))
                    .collect::<Vec<_>>()
                    .join(&comma)
            }
            Value::Clauses(clauses) => {
                let comma = self.say(&crate::message!(BetweenClauses));
                // A sentence that leads into another clause gives up its full stop.
                let join = |first: String, next: String| {
                    format!(
                        "{}{comma}{next}",
                        first.strip_suffix(['.', '。']).unwrap_or(&first)
                    )
                };
                clauses
                    .iter()
                    .map(|clause| self.spell(clause))
                    .reduce(join)
                    .unwrap_or_default()
            }
        }
    }
}

/// `text` with its control characters spelt out, so that it can neither drive a terminal nor break a row.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                c.escape_default().collect()
            } else {
                String::from(c)
            }
        })
        .collect()
}
