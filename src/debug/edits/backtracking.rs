//! Slips in the search itself: a result that is lost, or a step, a reset or a `return` that is missing.

use std::collections::BTreeSet;

use super::Editor;
use crate::debug::edit::one_line;
use crate::debug::tree::{ASSIGNMENT, BLOCK, DECLARATION, FUNCTION, LOOP, Node};
use crate::grade::language::Language;
use crate::grade::{first_group, pattern};

impl<'a> Editor<'a> {
    pub(super) fn backtracking(&mut self, statement: Node<'a>) {
        let (siblings, place) = statement.siblings();
        if statement.body().is_none() || statement.is("if_statement") {
            let head = statement.field("condition").unwrap_or(statement);
            let (recurses, calls_own) = (head.recurses(), self.calls_own(head));
            if recurses || calls_own && statement.is_within(LOOP) {
                self.take_back(statement, &siblings[..place], u32::from(!recurses));
            }
            if calls_own {
                self.result(statement);
                if !statement.function().recurses() {
                    self.reset(statement);
                }
            }
        }
        if statement.is(LOOP) {
            self.turns(statement, &siblings[..place]);
        }
        if place + 1 == siblings.len() && !statement.is_jump() {
            self.ending(statement);
        }
    }

    /// What the program adds to.
    fn counters(&self, near: Node<'a>) -> BTreeSet<&'a str> {
        pattern!(
            ADDED = r"([\w.]+(?:\[0\])?)\s*(?:\+\+\s*[;,)<]|\+=|=\s*[\w.]+\s*\+\s*1\b|=\s*0\s*(?:[;,\r\n]|$))|\+\+(\w+)\b[^\[]"
        );
        let names = self.names(near, 0);
        let loops = self
            .tree
            .each("for_statement")
            .filter_map(|it| it.field("update").or(it.field("left")));
        let steps = String::from_iter(
            loops.map(|it| format!(" {} ", it.text().replace(['+', '-', ','], " "))),
        );
        let added = ADDED.captures_iter(self.tree.text).filter_map(first_group);
        added
            .filter(|it| {
                (names.contains(it) || it.ends_with("[0]")) && !steps.contains(&format!(" {it} "))
            })
            .collect()
    }

    pub(super) fn step(&self, name: &str, sign: &str) -> String {
        match self.tree.is_python() {
            true => self.joined(name, &format!("{sign}="), "1"),
            false => format!("{name}{sign}{sign};"),
        }
    }

    /// What is done with what a call returns.
    fn result(&mut self, statement: Node<'a>) {
        let (end, [_, yes]) = (self.tree.end(), self.tree.truths());
        let is_own = |it: &Node| it.call().is_some() && self.calls_own(*it);
        let is_short_if = statement.is("if_statement")
            && statement.text().lines().count() <= 3
            && statement.text().contains("return");
        let call = match statement.field("condition") {
            Some(condition) => Some(condition.core()).filter(|_| is_short_if),
            None if statement.is("return_statement") => statement.parts().pop().map(Node::core),
            None => Some(statement.core()),
        };
        let Some(call) = call.filter(is_own).map(Node::text) else {
            return;
        };
        let callee = self
            .tree
            .each(FUNCTION)
            .find(|it| statement.calls(&|name| name == it.name()));
        let (given, own) = (
            callee.map_or("", Node::return_type),
            statement.return_type(),
        );
        let mut uses = vec![(2, format!("{call}{end}"))];
        if given == own && own != "void" {
            uses.push((3, format!("return {call}{end}")));
            uses.extend(match (self.tree.language, own) {
                (Language::Python, _) => Some((
                    2,
                    format!("if {call}:\n{}    return True", statement.indent()),
                )),
                (Language::Java, "int" | "long") => None,
                _ => Some((2, format!("if ({call}) return {yes};"))),
            });
        }
        let counters = self.counters(statement);
        for counter in counters
            .iter()
            .filter(|_| !matches!(given, "void" | "boolean"))
        {
            uses.push((2, self.assignment(counter, "+=", call)));
        }
        // What is handed down to a call must be taken back from it.
        for counter in counters
            .iter()
            .filter(|it| call.contains(*it) && given != "void")
        {
            uses.push((3, self.assignment(counter, "=", call)));
        }
        if self.tree.is_python() {
            uses.push((2, format!("yield from {call}")));
            for list in self.names(statement, 1) {
                uses.push((4, format!("{list} += {call}")));
            }
        }
        for (cost, text) in uses {
            let splices = vec![statement.becomes(&text)];
            self.add(cost, "result", splices, call, &one_line(&text));
        }
    }

    /// Before a search starts, clears what the last one left.
    fn reset(&mut self, call: Node<'a>) {
        pattern!(LIST = r"([\w.]+)\.(?:append|push_back|add|emplace_back)\(");
        let (text, counters) = (self.tree.text, self.counters(call));
        let mut resets = Vec::from_iter(counters.iter().map(|it| self.assignment(it, "=", "0")));
        for list in BTreeSet::from_iter(LIST.captures_iter(text).filter_map(first_group)) {
            resets.push(match self.tree.is_python() && list.contains('.') {
                true => format!("{list} = []"),
                false => format!("{list}.clear(){}", self.tree.end()),
            });
        }
        let has_memset = text.contains("string") || text.contains("bits/");
        if self.tree.language.is_c() && has_memset {
            let arrays = [1, 2].into_iter().flat_map(|depth| self.names(call, depth));
            resets.extend(arrays.map(|it| format!("memset({it}, 0, sizeof {it});")));
        }
        for reset in resets {
            self.prepend(3, "reset", call, call.text(), &reset);
        }
    }

    /// If `node` gives a name a first value, that name, and a statement that gives it the value again.
    fn start(&self, node: Node<'a>) -> Option<(&'a str, String)> {
        let [name, sign, value] = node.children()[..] else {
            return None;
        };
        let sets = sign.text() == "=" && (node.is(ASSIGNMENT) || node.is_in(DECLARATION));
        (sets && value.call().is_none())
            .then(|| (name.text(), self.assignment(name.text(), "=", value.text())))
    }

    /// What a loop must do on each turn, and before its first.
    fn turns(&mut self, control: Node<'a>, earlier: &[Node<'a>]) {
        let inside = control.body().map_or(Vec::new(), Node::statements);
        let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else {
            return;
        };
        let simple = earlier.iter().filter(|it| it.body().is_none());
        let starts = Vec::from_iter(
            simple
                .flat_map(|it| it.all())
                .filter_map(|it| self.start(it)),
        );
        if control.is("while_statement") {
            let tested = BTreeSet::from_iter(control.tested_names());
            for name in tested.iter().filter(|_| !last.is_jump()) {
                if self.is_scalar(name) && name.contains(char::is_lowercase) {
                    self.append(2, "step", last, &self.step(name, "+"));
                    self.append(2, "step", last, &self.step(name, "-"));
                }
            }
            let is_tested = |names: &str| names.split(',').any(|it| tested.contains(it.trim()));
            let again = Vec::from_iter(
                starts
                    .iter()
                    .filter(|it| is_tested(it.0))
                    .map(|it| it.1.clone()),
            );
            for again in again.chunks(1).chain(again.rchunks(2).take(1)) {
                let splices = vec![self.between(again, control, &[])];
                self.add(3, "reset", splices, control.text(), &again.join(" "));
            }
        }
        for (_, start) in starts.iter().filter(|it| control.text().contains(it.0)) {
            self.prepend(4, "reset", first, control.text(), start);
        }
    }

    /// What may be missing at the end of a block.
    fn ending(&mut self, last: Node<'a>) {
        let owner = last
            .outwards()
            .skip(1)
            .find(|it| !it.is(BLOCK) && !it.is("else_clause"));
        let ends_branch = owner.is_some_and(|it| it.is("if_statement"));
        if !ends_branch && !owner.is_some_and(|it| it.is(FUNCTION)) {
            return;
        }
        let (mut returns, kind) = (last.function().each("return_statement"), last.return_type());
        let is_void = kind == "void" || kind.is_empty() && returns.all(|it| it.parts().is_empty());
        let mut values = self.counters(last);
        match kind {
            "bool" | "boolean" => values = self.tree.truths().into(),
            "" => values.extend(self.tree.truths()),
            _ => values.extend(["0", "1"]),
        }
        values.retain(|_| !is_void || self.tree.is_python());
        let mut endings = Vec::from_iter(
            values
                .iter()
                .map(|it| (3, "return", format!("return {it}"))),
        );
        if ends_branch {
            endings.extend(is_void.then(|| (2, "return", "return".into())));
            // A branch of a loop may lack a step that another has.
            if let Some(around) = last
                .outwards()
                .find(|it| it.is("while_statement do_statement"))
            {
                let steps = around.each("update_expression augmented_assignment");
                let steps = BTreeSet::from_iter(
                    steps
                        .filter(|it| !it.is_in("for_statement"))
                        .map(Node::text),
                );
                endings.extend(steps.into_iter().map(|it| (3, "step", it.into())));
            }
            if last.is_within(LOOP) {
                endings.extend(["break", "continue"].map(|it| (4, "return", it.into())));
            }
        }
        endings.retain(|it| last.is_local() || it.1 == "step");
        for (cost, slip, ending) in endings {
            self.append(cost, slip, last, &(ending + self.tree.end()));
        }
    }
}
