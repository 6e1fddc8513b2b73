//! The search in words, in English and Chinese.

use std::str::FromStr;

use super::{Attack, Counters, Event, Method, Retreat, Step};
use crate::{Base, Error, Line, Square};

const CHINESE_ALIASES: [&str; 3] = ["zh-CN", "zh_CN", "zh-Hans"];

/// A language for sentences and labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// English
    #[default]
    #[cfg_attr(feature = "cli", value(name = "en"))]
    English,
    /// Simplified Chinese (简体中文)
    #[cfg_attr(feature = "cli", value(name = "zh", aliases = CHINESE_ALIASES))]
    Chinese,
}

impl Language {
    /// `en` or `zh`.
    pub const fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    pub(super) const fn pick<T: Copy>(self, english: T, chinese: T) -> T {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Language, Error> {
        let is = |name: &str| name.eq_ignore_ascii_case(code);
        if is(Language::English.code()) {
            Ok(Language::English)
        } else if is(Language::Chinese.code()) || CHINESE_ALIASES.into_iter().any(is) {
            Ok(Language::Chinese)
        } else {
            Err(Error::Invalid(format!("there is no language {code:?}; use en or zh")))
        }
    }
}

/// Formats whichever of an English and a Chinese template suits the language.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal) => {
        match $language {
            Language::English => format!($english),
            Language::Chinese => format!($chinese),
        }
    };
}
pub(super) use say;

impl Method {
    /// The method's name for people, such as "array method".
    pub const fn label(self, language: Language) -> &'static str {
        match self {
            Method::Marks => language.pick("marks method", "标记法"),
            Method::Array => language.pick("array method", "数组法"),
            Method::Bits => language.pick("bits method", "位运算法"),
        }
    }
}

impl Counters {
    /// The counters that `method` has, each with its name for people.
    pub fn labelled(self, method: Method, language: Language) -> Vec<(&'static str, u64)> {
        let all = [
            (true, "calls", "调用次数", self.calls),
            (true, "placements", "放置次数", self.placements),
            (method != Method::Bits, "tests", "检查次数", self.tests),
            (method == Method::Array, "comparisons", "比较次数", self.comparisons),
            (true, "dead ends", "死路数", self.dead_ends),
            (true, "solutions", "解的个数", self.solutions),
        ];
        (all.into_iter().filter(|counter| counter.0))
            .map(|(_, english, chinese, count)| (language.pick(english, chinese), count))
            .collect()
    }
}

impl Attack {
    /// Says why `square`, which this attack is on, is rejected.
    pub fn sentence(self, square: Square, language: Language, base: Base) -> String {
        let (square, queen) = (pair(square, base), pair(self.queen, base));
        let line = match self.line {
            Line::Row => language.pick("in the same row", "同一行"),
            Line::Column => language.pick("in the same column", "同一列"),
            Line::Rising => language.pick("on the same ╱ diagonal", "同一条斜线（╱）上"),
            Line::Falling => language.pick("on the same ╲ diagonal", "同一条斜线（╲）上"),
        };
        say!(
            language,
            "{square} is attacked by the queen on {queen}, {line}.",
            "{square} 不能放：与 {queen} 的皇后在{line}。"
        )
    }
}

impl Step {
    /// Says what has just happened, and why.
    pub fn sentence(&self, language: Language, base: Base) -> String {
        let marks = self.method == Method::Marks;
        let here = self.event.square().map(|square| pair(square, base)).unwrap_or_default();
        match self.event {
            Event::Call { row } => self.call_sentence(row, language, base),
            Event::Test { attack: None, .. } => say!(language, "{here} is safe.", "{here} 安全。"),
            Event::Test { square, attack: Some(attack) } => attack.sentence(square, language, base),
            Event::Place { .. } if marks => say!(
                language,
                "Save the grid, place a queen on {here} and mark what she attacks.",
                "备份标记表，在 {here} 放置皇后，并标记其攻击范围。"
            ),
            Event::Place { .. } => say!(language, "Place a queen on {here}.", "在 {here} 放置皇后。"),
            Event::TakeBack { square, after } => {
                let below = square.row + 1 + base.first();
                let why = match after {
                    Retreat::DeadEnd => {
                        say!(language, "Row {below} is a dead end", "第 {below} 行无处可放，回溯")
                    }
                    Retreat::Exhausted => {
                        say!(language, "Row {below} has nothing left to try", "第 {below} 行已全部试过，回溯")
                    }
                    Retreat::Solution => say!(language, "Look for more", "继续找下一个解"),
                };
                let restore =
                    if marks { language.pick(" and restore the grid", "，并恢复标记表") } else { "" };
                say!(
                    language,
                    "{why}: take back the queen on {here}{restore}.",
                    "{why}：撤回 {here} 的皇后{restore}。"
                )
            }
            Event::Solution => {
                let ordinal = self.counters.solutions;
                let line = match self.size {
                    0 => language.pick("the empty board", "空棋盘").into(),
                    _ => numbers(self.queens(), base, " "),
                };
                say!(language, "Solution {ordinal}: {line}", "找到第 {ordinal} 个解：{line}")
            }
        }
    }

    fn call_sentence(&self, row: u32, language: Language, base: Base) -> String {
        let number = row + base.first();
        if row == self.size {
            return say!(language, "Every row holds a queen.", "每一行都放好了皇后。");
        }
        if self.method != Method::Bits {
            return say!(
                language,
                "Row {number}: try each column from the left.",
                "第 {number} 行：从左到右逐列尝试。"
            );
        }
        let free = (0..self.size).filter(|&column| self.attack_on(Square::new(row, column)).is_none());
        let list = numbers(free.clone(), base, language.pick(", ", "、"));
        match free.count() {
            0 => say!(
                language,
                "Row {number}: the masks leave no column free.",
                "第 {number} 行：由掩码可知，没有可放的列。"
            ),
            1 => say!(
                language,
                "Row {number}: the masks leave column {list} free.",
                "第 {number} 行：由掩码可知，只有第 {list} 列可放。"
            ),
            _ => say!(
                language,
                "Row {number}: the masks leave columns {list} free.",
                "第 {number} 行：由掩码可知，第 {list} 列可放。"
            ),
        }
    }
}

fn pair(square: Square, base: Base) -> String {
    let [row, column] = [square.row, square.column].map(|line| u64::from(line) + u64::from(base.first()));
    format!("({row}, {column})")
}

/// Rows or columns as people count them.
pub(super) fn numbers(lines: impl IntoIterator<Item = u32>, base: Base, separator: &str) -> String {
    let numbers = lines.into_iter().map(|line| (line + base.first()).to_string());
    numbers.collect::<Vec<String>>().join(separator)
}
