//! What Bezzel says, as data, and the catalogues that put it into English and Chinese.
//!
//! A [`Message`] is a kind with its facts, a place, and the [`Setting`]s that would help. A [`Voice`] is a
//! language, and a front end's way to name a setting.
//!
//! ```
//! use bezzel::check::{Options, check};
//! use bezzel::words::{Language, Voice};
//!
//! let message = check(b"1 3 0 2\n2 4 1 3\n", &Options::default()).unwrap_err().message();
//! assert_eq!((message.kind(), message.line()), ("two_bases", Some(1)));
//! assert_eq!(message.settings().next().unwrap().name, "base");
//!
//! let voice = Voice::new(Language::Chinese).naming(|setting, _| format!("/{}", setting.name));
//! assert!(voice.say(&message).contains("请用 /base"));
//! ```

mod form;
mod language;
mod message;
#[cfg(test)]
mod tests;
mod value;
mod voice;

pub use language::Language;
pub use message::{Message, Setting};
pub use value::{Value, Word};
pub use voice::{Voice, printable};

/// A struct for each message, with a field for each of its values. They serve the front ends, and are not API.
#[doc(hidden)]
pub mod forms {
    pub use super::form::Table;
    use super::form::{Form, Part::*};
    use super::{Message, Value};

    include!(concat!(env!("OUT_DIR"), "/forms.rs"));
}

/// A [`Message`], such as `message!(TooLarge, work = "count", limit, size)`. As in `format!`, a bare name stands for
/// the variable of that name. The compiler holds the names to those in the catalogues.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($kind:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::forms::$kind {
            $($name: $crate::words::Word::value(&$crate::message!(@value $name $($value)?)),)*
        }
        .message()
    };
}
