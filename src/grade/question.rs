//! The questions that an output may answer.

/// What an output gives for a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Every solution.
    All,
    /// Every solution, in order.
    Ordered,
    /// One solution.
    One,
    /// Their number.
    Count,
    /// So many of them, and their number.
    First(usize),
}

impl Question {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Question::All | Question::Ordered => "all",
            Question::One | Question::First(1) => "one",
            Question::Count => "count",
            Question::First(3) => "first-three",
            Question::First(_) => "first-few",
        }
    }
}
