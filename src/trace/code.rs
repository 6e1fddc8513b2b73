//! A method's listing, cut from the source that runs.

use super::{Event, Method};

/// A method's code, in Rust: its own source, less the lines that report events.
///
/// ```
/// use bezzel::trace::{Code, Method, Trace};
///
/// let code = Code::of(Method::Array);
/// let placing = Trace::new(Method::Array, 4)?.nth(2).unwrap();
/// assert_eq!(code.lines()[code.line_of(placing.event())].trim(), "queens.push(column);");
/// # Ok::<(), bezzel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    lines: Vec<&'static str>,
    /// For each `watch!`, the probe's function and the line above it.
    watches: Vec<(&'static str, usize)>,
}

impl Code {
    /// The listing of `method`.
    pub fn of(method: Method) -> Code {
        let mut code = Code { lines: Vec::new(), watches: Vec::new() };
        for line in method.source().lines().skip_while(|line| !line.starts_with("fn solve")) {
            match line.trim_start().strip_prefix("watch!(out.").and_then(|call| call.split_once('(')) {
                Some((function, _)) => code.watches.push((function, code.lines.len() - 1)),
                None => code.lines.push(line),
            }
        }
        code
    }

    /// The lines, with their indentation.
    pub fn lines(&self) -> &[&'static str] {
        &self.lines
    }

    /// The index of the line that has just run at `event`: 0 for an event that this method never has.
    pub fn line_of(&self, event: Event) -> usize {
        let functions: &[&str] = match event {
            Event::Call { .. } => &["call"],
            Event::Test { .. } => &["look", "compare"],
            Event::Place { .. } => &["place"],
            Event::TakeBack { .. } => &["take_back"],
            Event::Solution => &["solved"],
        };
        self.watches.iter().find(|(function, _)| functions.contains(function)).map_or(0, |&(_, line)| line)
    }
}
