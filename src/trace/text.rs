//! The indented account, for people.

use std::io::{self, Write};

use super::state::{Memory, mask_digits};
use super::words::say;
use super::{Event, Language, Method, State, Step};
use crate::Base;

pub fn write_heading(
    out: &mut impl Write,
    method: Method,
    n: u32,
    language: Language,
    base: Base,
) -> io::Result<()> {
    let (name, first, s) = (method.label(language), base.first(), if n == 1 { "" } else { "s" });
    let heading = say!(
        language,
        "{n} queen{s}, {name}. A square is (row, column), and the top left is ({first}, {first}).",
        "{n} 皇后问题，{name}。格子用 (行, 列) 表示，左上角为 ({first}, {first})。"
    );
    let key = match method {
        Method::Marks => language.pick(
            "In the grid, Q is a queen, 1 is attacked and 0 is safe.\n",
            "标记表中，Q 是皇后，1 表示受攻击，0 表示安全。\n",
        ),
        Method::Array => "",
        Method::Bits => language.pick(
            "Masks are written as they lie on the board, lowest bit on the left.\n",
            "掩码按棋盘方向书写，最低位在最左边。\n",
        ),
    };
    writeln!(out, "{heading}\n{key}")
}

pub fn write_step(
    out: &mut impl Write,
    step: &Step,
    memory: Memory,
    language: Language,
    base: Base,
) -> io::Result<()> {
    let indent = "  ".repeat(step.row() as usize);
    writeln!(out, "{indent}{}", step.sentence(language, base))?;
    match memory.if_changed(step) {
        Some(State::Marks { grid, .. }) => {
            let mut queens = step.queens();
            for marks in grid.rows() {
                let queen = queens.next();
                let cell = |(column, &mark)| {
                    [' ', if queen == Some(column) { 'Q' } else { char::from(b'0' + mark) }]
                };
                writeln!(out, "{indent}  |{}", (0..).zip(marks).flat_map(cell).collect::<String>())?;
            }
        }
        Some(State::Bits(masks)) => {
            let masks = masks.named().map(|(name, mask)| format!("{name} {}", mask_digits(mask, step.size)));
            writeln!(out, "{indent}  | {}", masks.join("  "))?;
        }
        _ => {}
    }
    Ok(())
}

/// Says why the account ends at `last`.
pub fn write_ending(out: &mut impl Write, last: &Step, finished: bool, language: Language) -> io::Result<()> {
    let (number, solutions) = (last.number, last.counters.solutions);
    let ending = match (finished, solutions) {
        (false, 1) if last.event == Event::Solution => say!(
            language,
            "Stopped at the first solution, step {number}.",
            "在第 {number} 步找到第一个解，搜索到此为止。"
        ),
        (false, _) => say!(language, "Stopped after step {number}.", "在第 {number} 步后停止。"),
        (true, 0) => say!(language, "The search is over: there is no solution.", "搜索结束：无解。"),
        (true, 1) => say!(language, "The search is over: 1 solution.", "搜索结束：共 1 个解。"),
        (true, _) => {
            say!(language, "The search is over: {solutions} solutions.", "搜索结束：共 {solutions} 个解。")
        }
    };
    writeln!(out, "\n{ending}")
}

pub fn write_counters(out: &mut impl Write, last: &Step, language: Language) -> io::Result<()> {
    let digits = last.counters.named().iter().map(|(_, count)| count.to_string().len()).max().unwrap_or(0);
    for (label, count) in last.counters.labelled(last.method, language) {
        // A Chinese character fills two cells of a terminal.
        let gap = " ".repeat(13 - label.chars().count() * language.pick(1, 2));
        writeln!(out, "{label}{gap}{count:>digits$}")?;
    }
    Ok(())
}
