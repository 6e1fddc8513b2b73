//! Steps and counters as JSON.

use std::io::{self, Write};

use super::state::{Memory, mask_digits};
use super::words::numbers;
use super::{Counters, Event, Language, State, Step};
use crate::Base;

pub fn write_step(
    out: &mut impl Write,
    step: &Step,
    memory: Memory,
    language: Language,
    base: Base,
) -> io::Result<()> {
    let first = base.first();
    write!(out, r#"{{"step":{},"event":"{}""#, step.number, step.event.name())?;
    if step.event != Event::Solution {
        write!(out, r#","row":{}"#, step.row() + first)?;
    }
    if let Some(square) = step.event.square() {
        write!(out, r#","column":{}"#, square.column + first)?;
    }
    match step.event {
        Event::Test { attack: None, .. } => write!(out, r#","safe":true"#)?,
        Event::Test { attack: Some(attack), .. } => {
            let queen = numbers([attack.queen.row, attack.queen.column], base, ",");
            let line = attack.line.name();
            write!(out, r#","safe":false,"attacker":[{queen}],"line":"{line}""#)?;
        }
        Event::TakeBack { after, .. } => write!(out, r#","after":"{}""#, after.name())?,
        Event::Solution => write!(out, r#","solution":{}"#, step.counters.solutions)?,
        Event::Call { .. } | Event::Place { .. } => {}
    }
    write!(out, r#","queens":[{}]"#, numbers(step.queens(), base, ","))?;
    match memory.if_changed(step) {
        Some(State::Marks { grid, .. }) => {
            let rows: Vec<String> = grid.rows().map(|row| row.iter().map(u8::to_string).collect()).collect();
            write!(out, r#","grid":["{}"]"#, rows.join(r#"",""#))?;
        }
        Some(State::Bits(masks)) => {
            let fields =
                masks.named().map(|(name, mask)| format!(r#""{name}":"{}""#, mask_digits(mask, step.size)));
            write!(out, r#","masks":{{{}}}"#, fields.join(","))?;
        }
        _ => {}
    }
    // No sentence holds a character that needs escaping.
    writeln!(out, r#","text":"{}"}}"#, step.sentence(language, base))
}

pub fn write_counters(out: &mut impl Write, counters: Counters) -> io::Result<()> {
    let fields = counters.named().map(|(name, count)| format!(r#""{name}":{count}"#));
    writeln!(out, "{{{}}}", fields.join(","))
}
