//! Slips in where a statement stands: one too many, out of order, or on the wrong side of a brace.

use super::{Editor, PRINTS, READS};
use crate::debug::edit::{Splice, one_line};
use crate::debug::tree::{BLOCK, DECLARATION, LOOP, Node};
use crate::grade::language::Language;

/// How many statements one may move past, and how many may move together.
const REACH: usize = 4;

/// Whether `statement` would mean anything where `place` stands: its names are seen there, and its loop is.
fn fits(statement: Node, place: Node) -> bool {
    let (own, there) = (statement.hidden_names(), place.hidden_names());
    let is_lost = |name: Node| there.contains(name.text()) && !own.contains(name.text());
    let leaves =
        !statement.is(LOOP) && statement.each("break_statement continue_statement").len() > 0;
    !statement.identifiers().any(is_lost)
        && (!leaves || place.outwards().skip(1).any(|it| it.is(LOOP)))
}

/// Its text, to stand where `place` does.
fn moved(statement: Node, place: Node) -> String {
    let [from, to] = [statement, place].map(|it| format!("\n{}", it.indent()));
    statement.text().replace(&from, &to)
}

fn all_moved(statements: &[Node], place: Node) -> Vec<String> {
    statements.iter().map(|&it| moved(it, place)).collect()
}

fn removed(statements: &[Node]) -> Vec<Splice> {
    statements.iter().map(|it| it.becomes("")).collect()
}

fn can_leave(statement: Node, control: Node) -> bool {
    !statement.is(DECLARATION) && fits(statement, control)
}

/// Whether others may move past it, or it into a block, with no name lost.
fn is_movable(statement: Node) -> bool {
    statement.is_statement() && !statement.is(DECLARATION)
}

impl<'a> Editor<'a> {
    pub(super) fn statement(&mut self, statement: Node<'a>) {
        let code = self.tree.language.code(statement.text());
        let is_fixed = statement.is(DECLARATION)
            || statement.kind().contains("import")
            || statement.is("labeled_statement global_statement nonlocal_statement");
        if is_fixed || READS.is_match(&code) && statement.body().is_none() || code.trim().is_empty()
        {
            return;
        }
        let (siblings, place) = statement.siblings();
        let (quote, is_small) = (statement.text(), statement.text().lines().count() <= 4);
        if siblings.len() > 1 && is_small && !PRINTS.is_match(&code) && !statement.is(LOOP) {
            self.add(3, "unwanted", vec![statement.becomes("")], quote, "");
        }
        for (other, &target) in siblings.iter().enumerate().filter(|_| is_small) {
            let (distance, own) = (other.abs_diff(place), &[quote.to_owned()][..]);
            let (leading, before, after) = match other < place {
                true => (statement, own, &[][..]),
                false => (target, &[][..], own),
            };
            if (1..=REACH).contains(&distance)
                && is_movable(target)
                && !leading.is_jump()
                && fits(statement, target)
            {
                let splices = vec![statement.becomes(""), self.between(before, target, after)];
                let cost = 2 + distance.min(2) as u32;
                self.add(cost, "order", splices, quote, target.text());
            }
        }
        if let Some(inner) = statement.body() {
            self.braces(statement, inner, &siblings[place + 1..]);
            self.early_else(statement, inner);
        }
    }

    /// Where the body of `control` ends, and what runs on each turn. `later` are the statements after it.
    fn braces(&mut self, control: Node<'a>, inner: Node<'a>, later: &[Node<'a>]) {
        if inner.text() == ";" {
            // In one build for all edits, the statement after it must change with it.
            let next = later.first().map(|it| it.becomes(it.text()));
            let splices = [inner.becomes("")].into_iter().chain(next);
            let whole = control
                .parent()
                .filter(|_| !later.is_empty())
                .map(|it| it.becomes(it.with(&Vec::from_iter(splices))));
            return self.add(1, "semicolon", Vec::from_iter(whole), control.text(), "");
        }
        let inside = inner.statements();
        let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else {
            return;
        };
        // Java refuses a statement that can never run.
        let is_dead_end =
            self.tree.language == Language::Java && !later.is_empty() && last.is_jump();
        let is_open = !inner.is(BLOCK) || !self.tree.is_python() || first.starts_line();
        for count in 1..=REACH {
            let cost = 3 + u32::from(count > 1);
            let (staying, leaving) = inside.split_at(inside.len().saturating_sub(count));
            if !staying.is_empty()
                && !is_dead_end
                && leaving.iter().all(|&it| can_leave(it, control))
            {
                let all = [
                    vec![control.with(&removed(leaving))],
                    all_moved(leaving, control),
                ];
                self.take_out(cost - 1, leaving[0], control, &all.concat());
            }
            let can_enter = |&it: &Node| is_movable(it) && !it.is("labeled_statement");
            if is_open
                && !last.is_jump()
                && let Some(entering) = later.get(..count).filter(|it| it.iter().all(can_enter))
            {
                let mut splices = vec![self.between(&[], last, &all_moved(entering, last))];
                splices.extend(removed(entering));
                self.add(cost, "inside", splices, entering[0].text(), control.text());
            }
        }
        if inside.len() > 1 && control.is(LOOP) && can_leave(first, control) {
            let all = [moved(first, control), control.with(&removed(&[first]))];
            self.take_out(4, first, control, &all);
        }
    }

    /// An edit that puts `statements` for `control`, which `leaving` has left.
    fn take_out(&mut self, cost: u32, leaving: Node<'a>, control: Node<'a>, statements: &[String]) {
        let splices = vec![control.becomes(self.sequence(control, statements))];
        self.add(cost, "outside", splices, leaving.text(), control.text());
    }

    /// `else return true` in a loop ends it at its first turn.
    fn early_else(&mut self, control: Node<'a>, inner: Node<'a>) {
        let last = inner.statements().pop();
        // In Python, a loop may have an `else` too, but it has no consequence.
        let branches =
            |it: Node<'a>| Some((it, it.field("consequence")?, it.field("alternative")?));
        let Some((test, first, other)) = last.and_then(branches) else {
            return;
        };
        let kept = first.range().end;
        let shorter = test.becomes(&self.tree.text[test.range().start..kept]);
        let quote = &self.tree.text[kept..test.range().end];
        self.add(3, "unwanted", vec![shorter.clone()], &one_line(quote), "");
        if let Some(leaving) = other
            .each("return_statement")
            .next()
            .filter(|&it| control.is(LOOP) && fits(it, control))
        {
            let all = [control.with(&[shorter]), leaving.text().into()];
            self.take_out(2, leaving, control, &all);
        }
    }
}
