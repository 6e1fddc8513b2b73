//! The ways in which a program takes N, and its input and output as text.

use super::pattern;

/// Unless sizes are given, a program is tried from 1 up to this. LeetCode stops at 9.
pub const LARGEST: u32 = 10;
/// Their counts, 10 and 4, are unlike each other and unlike the sizes.
pub const PROBES: [u32; 2] = [5, 6];

/// How a program takes N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Takes {
    /// One size on standard input
    Stdin,
    /// A number of cases, and then a size for each
    Cases,
    /// Sizes until 0, or until the input ends
    UntilEnd,
    /// An argument of its command
    Argument,
    /// Not at all: it is in the source
    Fixed,
    /// As LeetCode's `solveNQueens` or `totalNQueens`
    Function,
}

impl Takes {
    /// Each way.
    pub const ALL: [Takes; 6] = [
        Takes::Stdin,
        Takes::Cases,
        Takes::UntilEnd,
        Takes::Argument,
        Takes::Fixed,
        Takes::Function,
    ];

    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        [
            "stdin",
            "cases",
            "until-end",
            "argument",
            "fixed",
            "function",
        ][self as usize]
    }

    /// The largest size that is usually tried.
    pub(crate) fn largest(self) -> u32 {
        LARGEST - u32::from(self == Takes::Function)
    }

    pub(crate) fn takes_several(self) -> bool {
        matches!(self, Takes::Cases | Takes::UntilEnd | Takes::Function)
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub text: String,
    pub argument: Option<u32>,
}

#[derive(Clone)]
pub struct Way {
    pub takes: Takes,
    /// What is typed after the sizes, to make it stop.
    pub ending: &'static str,
}

impl From<Takes> for Way {
    fn from(takes: Takes) -> Way {
        Way { takes, ending: "" }
    }
}

impl Way {
    pub fn input(&self, sizes: &[u32]) -> Input {
        let lines = String::from_iter(sizes.iter().map(|size| format!("{size}\n")));
        let text = match self.takes {
            Takes::Cases => format!("{}\n{lines}", sizes.len()),
            Takes::Argument | Takes::Fixed => String::new(),
            _ => lines,
        };
        Input {
            text: text + self.ending,
            argument: (self.takes == Takes::Argument).then(|| sizes[0]),
        }
    }
}

/// `text` with 0 for each time in it, so that two runs can be compared.
pub fn without_times(text: &[u8]) -> String {
    pattern!(
        TIME = r"(?i)[0-9]+(?:\.[0-9]+)?(?:e-[0-9]+|( *(?:[mnuµμ]?s\b|m?sec|milli|micro|nano|[毫微纳]?秒)))|[0-9]+\.[0-9][0-9]+|((?:time|elapsed|took|[用耗]时|时间)[^0-9\n]*)[0-9][0-9.:]*"
    );
    TIME.replace_all(&decoded(text), "${2}0$1").into()
}

/// A program's output as text, whatever is in it.
pub fn decoded(text: &[u8]) -> std::borrow::Cow<'_, str> {
    crate::notation::decode(text).unwrap_or_else(|_| String::from_utf8_lossy(text))
}
