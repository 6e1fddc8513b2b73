//! A small change to a program's text.

use std::ops::Range;

use super::tree::Node;
use crate::message;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// The commoner the slip, and the smaller the change, the lower.
    pub cost: u32,
    /// The kind of slip that it mends, by its name in the catalogues.
    pub slip: &'static str,
    /// They do not overlap.
    pub splices: Vec<Splice>,
    /// What a sentence about it quotes.
    pub old: String,
    pub new: String,
}

impl Node<'_> {
    pub fn becomes(self, text: impl Into<String>) -> Splice {
        let (range, text) = (self.range(), text.into());
        Splice { range, text }
    }

    /// Its text, after `splices` within it.
    pub fn with(self, splices: &[Splice]) -> String {
        spliced(self.tree.text, self.range(), splices)
    }
}

/// The `part` of `text`, after `splices`. A line that is left with no code goes, and a comment stays on its line.
pub fn spliced(text: &str, part: Range<usize>, splices: &[Splice]) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|it| (it.range.start, it.range.end));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut out, mut done) = (String::new(), part.start);
    for Splice { range, text: new } in splices {
        out += &text[done.min(range.start)..range.start];
        done = done.max(range.end);
        let rest = text[done..part.end]
            .split_inclusive('\n')
            .next()
            .unwrap_or_default();
        let is_last = rest.ends_with('\n')
            && (rest.trim().is_empty()
                || ["//", "#", "/*"]
                    .iter()
                    .any(|it| rest.trim().starts_with(it)));
        let margin = out.trim_end_matches([' ', '\t']).len();
        let added = new
            .strip_prefix(&text[range.clone()])
            .filter(|it| is_last && it.starts_with('\n'));
        let new = match added {
            Some(added) => {
                done += rest.trim_end().len();
                [&text[range.start..done], added].concat()
            }
            None if new.is_empty() && is_last && out[..margin].ends_with('\n') => {
                out.truncate(margin);
                done += rest.len();
                continue;
            }
            None if new.is_empty() && done == part.end && out[..margin].ends_with('\n') => {
                out.truncate(out.trim_end().len());
                continue;
            }
            None => new.clone(),
        };
        out += &new.replace("\r\n", "\n").replace('\n', line_end);
    }
    out + &text[done..part.end]
}

/// The start of `text`, to be quoted in a sentence.
pub fn brief(text: &str) -> String {
    let line = one_line(text.lines().next().unwrap_or_default());
    line.trim_end_matches([';', '{', ':', ' '])
        .chars()
        .take(70)
        .collect()
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

impl Edit {
    pub fn applied(&self, text: &str) -> String {
        spliced(text, 0..text.len(), &self.splices)
    }

    /// The first line that it changes, from 1. For a line that is added, it is the line above.
    pub fn line(&self, text: &str) -> usize {
        let new = self.applied(text);
        let same = text
            .lines()
            .zip(new.lines())
            .take_while(|it| it.0 == it.1)
            .count();
        let is_added = new.lines().skip(same).count() > text.lines().skip(same).count()
            && new.trim_end().ends_with(
                Vec::from_iter(text.split_inclusive('\n').skip(same))
                    .concat()
                    .trim_end(),
            );
        (same + usize::from(!is_added)).max(1)
    }

    /// Why it is needed, in a sentence.
    pub fn reason(&self) -> Message {
        message!(
            SlipReason,
            slip = self.slip,
            old = &self.old,
            new = &self.new
        )
    }

    /// A question that leads to it, and does not give it away.
    pub fn question(&self) -> Message {
        message!(SlipQuestion, slip = self.slip)
    }
}
