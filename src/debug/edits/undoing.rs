//! Slips in taking a move back.

use std::collections::BTreeSet;

use super::{Editor, PRINTS};
use crate::debug::tree::{ASSIGNMENT, FUNCTION, INDEX, Node};
use crate::grade::pattern;

impl<'a> Editor<'a> {
    /// The values that might mean the opposite of `value`, the likeliest first.
    fn opposites(&self, value: Node<'a>) -> Vec<&'a str> {
        pattern!(LETTER = r#"'.'|"[^\\%]""#);
        match value.text() {
            "0" => vec!["1"],
            "true" => vec!["false"],
            "false" => vec!["true"],
            "True" => vec!["False"],
            "False" => vec!["True"],
            value if LETTER.is_match(value) => {
                let mut letters =
                    Vec::from_iter(LETTER.find_iter(self.tree.text).map(|it| it.as_str()));
                letters.retain(|it| *it != value);
                letters.sort_by_key(|it| (!it.contains(['.', '-', '0']), *it));
                letters.dedup();
                letters.into_iter().take(3).collect()
            }
            _ => vec!["0", "-1"],
        }
    }

    fn with_opposites(&self, statement: Node<'a>, value: Node<'a>) -> Vec<String> {
        let opposites = self.opposites(value).into_iter();
        opposites
            .map(|it| statement.with(&[value.becomes(it)]))
            .collect()
    }

    /// The statements that might undo `statement`, the likeliest first.
    fn inverses(&self, statement: Node<'a>) -> Vec<String> {
        let (core, text) = (statement.core(), statement.text());
        match (core.sides().filter(|_| core.is(ASSIGNMENT)), core.call()) {
            (Some((target, "=", _)), _) if target.text().contains('[') => {
                self.unmarkings(statement)
            }
            (Some((_, "+=" | "|=", _)), _) => {
                vec![text.replacen("+=", "-=", 1).replacen("|=", "^=", 1)]
            }
            (Some((_, "^=", _)), _) => vec![text.into()],
            _ if core.is("update_expression") && text.contains("++") => {
                vec![text.replace("++", "--")]
            }
            (_, Some((callee, arguments))) if !PRINTS.is_match(callee) => {
                self.inverse_calls(statement, callee, &arguments)
            }
            _ => Vec::new(),
        }
    }

    /// The inverses of a statement that sets elements of arrays.
    fn unmarkings(&self, statement: Node<'a>) -> Vec<String> {
        let last = statement.each(ASSIGNMENT).next_back();
        let is_swap = self.tree.is_python() && statement.each(INDEX).len() > 3;
        match last.and_then(|it| it.field("right")) {
            Some(list) if list.is("expression_list") => {
                let opposite = |it: Node<'a>| Some(it.becomes(*self.opposites(it).first()?));
                vec![statement.with(&Vec::from_iter(
                    list.parts().into_iter().filter_map(opposite),
                ))]
            }
            Some(value) if is_swap && value.is(INDEX) => vec![statement.text().into()],
            Some(value) => self.with_opposites(statement, value),
            None => Vec::new(),
        }
    }

    fn inverse_calls(
        &self,
        statement: Node<'a>,
        callee: &str,
        arguments: &[Node<'a>],
    ) -> Vec<String> {
        let item = arguments.first().map_or("", |it| it.text());
        let own = callee.rsplit('.').next().unwrap_or(callee);
        let undone = match callee.rsplit_once('.') {
            Some((list, "append" | "push")) => vec![format!("{list}.pop()")],
            Some((list, "push_back" | "emplace_back")) => vec![format!("{list}.pop_back()")],
            Some((list, "addLast")) => vec![format!("{list}.removeLast()")],
            Some((set, "insert")) => vec![format!("{set}.erase({item})")],
            Some((set, "add")) => vec![
                format!("{set}.remove({item})"),
                format!("{set}.remove({set}.size() - 1)"),
            ],
            _ if callee.contains("swap") => vec![statement.core().text().into()],
            _ if !self.functions.contains(&own) => Vec::new(),
            _ => {
                return match arguments
                    .last()
                    .filter(|it| it.is_leaf() && !it.is("identifier"))
                {
                    Some(&flag) => self.with_opposites(statement, flag),
                    None => self.like_calls(statement, own),
                };
            }
        };
        undone.into_iter().map(|it| it + self.tree.end()).collect()
    }

    /// Another function with as many parameters as `callee` may be the one that takes a queen away.
    fn like_calls(&self, statement: Node<'a>, callee: &str) -> Vec<String> {
        let count = |it: Node<'a>| {
            Some(
                it.each("parameter_list formal_parameters parameters")
                    .next()?
                    .parts()
                    .len(),
            )
        };
        let all = self.tree.each(FUNCTION);
        let wanted = all.clone().find(|it| it.name() == callee).and_then(count);
        let others = all
            .filter(|&it| count(it) == wanted && it.name() != callee && it != statement.function());
        others
            .map(|it| statement.text().replacen(callee, it.name(), 1))
            .collect()
    }

    /// After `call`, undoes one of the `earlier` statements, or all of them.
    pub(super) fn take_back(&mut self, call: Node<'a>, earlier: &[Node<'a>], extra: u32) {
        let later = call
            .parent()
            .map_or("", |it| &self.tree.text[call.range().end..it.range().end]);
        let mut each = Vec::from_iter(earlier.iter().map(|&it| self.inverses(it)));
        each.retain(|it| !it.is_empty() && !it.iter().any(|it| later.contains(it.as_str())));
        let all = |choice: usize| {
            Vec::from_iter(each.iter().map(|it| it[choice.min(it.len() - 1)].clone()))
        };
        let singly = each.iter().flatten().map(|it| (2, vec![it.clone()]));
        for (cost, undoing) in Vec::from_iter(singly.chain([(3, all(0)), (4, all(1))])) {
            if let Some(first) = undoing.first() {
                let splices = vec![self.between(&[], call, &undoing)];
                self.add(cost + extra, "undo", splices, call.text(), first);
            }
        }
        // `solve(++row)` changes the caller's own row.
        let passed = |kinds| call.each(kinds).filter(|it| it.is_in("argument_list"));
        for step in passed("update_expression") {
            let next = self.joined(step.text().trim_matches('+'), "+", "1");
            self.replace(1, "changed", step, next);
        }
        let is_step = |text: &str| {
            !text.contains('[') && ["++", "+=", "+1", "+ 1"].iter().any(|it| text.contains(it))
        };
        for &step in earlier.iter().filter(|it| is_step(it.text())) {
            let name = step.identifiers().next().map_or("", Node::text);
            if let Some(argument) = passed("identifier").find(|it| it.text() == name) {
                let next = self.joined(name, "+", "1");
                let splices = vec![step.becomes(""), argument.becomes(&next)];
                self.add(2, "changed", splices, step.text(), &next);
            }
        }
    }

    /// A square that two queens attack must stay marked when one of them leaves.
    pub(super) fn marks_as_counts(&mut self) {
        let marks = self
            .tree
            .each(ASSIGNMENT)
            .filter_map(|it| Some((it, it.sides()?)));
        let marks = Vec::from_iter(marks.filter(|it| it.1.0.is(INDEX) && it.1.1 == "="));
        let array = |target: Node<'a>| target.text().split('[').next();
        for name in BTreeSet::from_iter(marks.iter().map(|it| array(it.1.0))) {
            let counted = marks.iter().filter(|it| array(it.1.0) == name).filter_map(
                |&(whole, (target, _, value))| {
                    let step = match value.text() {
                        "1" => self.step(target.text(), "+"),
                        "0" => self.step(target.text(), "-"),
                        _ => return None,
                    };
                    // Where the board is first cleared, 0 is meant.
                    let own = whole.function();
                    let is_move =
                        own.is(FUNCTION) && own.name() != "main" && !own.name().contains("init");
                    is_move.then(|| whole.becomes(step.trim_end_matches(';')))
                },
            );
            let splices = Vec::from_iter(counted);
            if let [first, _, ..] = &splices[..] {
                let (old, new) = (&self.tree.text[first.range.clone()], first.text.clone());
                self.add(3, "counts", splices, old, &new);
            }
        }
    }
}
