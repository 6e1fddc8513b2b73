//! Slips in the test of whether a square is safe: a line of attack that is left out, or followed the wrong way.

use super::{Editor, bracketed};
use crate::debug::edit::Splice;
use crate::debug::tree::{ASSIGNMENT, BINARY, INDEX, NUMBER, Node};
use crate::grade::language::Language;

fn difference(node: Node) -> Option<(Node, Node)> {
    let (left, sign, right) = node.core().sides()?;
    (sign == "-").then_some((left, right))
}

/// Turns `+`, `++` or `+=` into its opposite, or back.
fn flipped(sign: Node) -> Splice {
    let (old, new) = if sign.text().contains('+') {
        ("+", "-")
    } else {
        ("-", "+")
    };
    sign.becomes(sign.text().replace(old, new))
}

/// What `abs(...)` holds.
fn absolute(node: Node) -> Option<Node> {
    let (callee, arguments) = node.call()?;
    arguments
        .first()
        .copied()
        .filter(|_| callee.ends_with("abs"))
}

impl<'a> Editor<'a> {
    pub(super) fn test_of_safety(&mut self, node: Node<'a>) {
        self.diagonals(node);
        self.zipped_ranges(node);
        if node.is("for_statement while_statement") {
            self.directions(node);
        }
        if node.is_field("condition", "if_statement") {
            self.unused_marks(node.core());
        }
    }

    fn diagonals(&mut self, node: Node<'a>) {
        let abs = if self.tree.language == Language::Java {
            "Math.abs"
        } else {
            "abs"
        };
        let within = |it: Node<'a>| it.becomes(format!("{abs}({})", it.core().text()));
        if let Some(inner) = absolute(node) {
            self.replace(4, "extra", node, inner.text());
            // `abs(row - column)` puts two diagonals in one place.
            for size in self.sizes(node).into_iter().filter(|_| !node.is_in(BINARY)) {
                self.offset(node, inner, &size);
            }
        }
        let Some((left, sign @ ("==" | "!="), right)) = node.sides() else {
            return;
        };
        let either = self.tree.logic()[usize::from(sign == "!=")];
        let mut tests = Vec::new();
        for side in [left, right] {
            if difference(side).is_some() {
                self.add(2, "abs", vec![within(side)], side.text(), "");
            }
            // `abs(a) - b` is `abs(a - b)` with a bracket out of place.
            if let Some((inner, b)) = difference(side).and_then(|it| Some((absolute(it.0)?, it.1)))
            {
                self.replace(
                    2,
                    "grouping",
                    side,
                    format!("{abs}({})", self.combined(inner, "-", b)),
                );
            }
            let column = difference(absolute(side).unwrap_or(side));
            tests.extend(column.map(|(a, b)| self.combined(a, sign, b)));
        }
        if let (Some((a, own @ ("+" | "-"), b)), Some((c, _, d))) =
            (left.core().sides(), right.core().sides())
        {
            let other = if own == "+" { "-" } else { "+" };
            let crossed = self.joined(
                &self.combined(a, other, b),
                sign,
                &self.combined(c, other, d),
            );
            tests.extend([
                crossed.clone(),
                self.combined(a, sign, c),
                self.combined(b, sign, d),
            ]);
            self.replace(3, "operator", node, crossed);
            if own == "-" {
                self.add(3, "abs", vec![within(left), within(right)], left.text(), "");
            }
        }
        // With only the column tested, `queens[i] == column`, the row is some other variable.
        let (element, column) = if left.is(INDEX) {
            (left, right)
        } else {
            (right, left)
        };
        if let Some((_, row)) = element
            .indexing()
            .filter(|_| !column.is(NUMBER) && !node.function().text().contains("abs"))
        {
            let gap = format!("{abs}({})", self.combined(element, "-", column));
            for name in self.names(node, 0) {
                tests.push(self.joined(&gap, sign, &self.joined(name, "-", row.text())));
            }
        }
        let needs_brackets = node.operation().is_some_and(|it| it.1 != either);
        for test in tests {
            let both = bracketed(self.joined(node.text(), either, &test), needs_brackets);
            self.add(4, "test", vec![node.becomes(both)], node.text(), &test);
        }
    }

    /// A mark that is set, and never tested.
    fn unused_marks(&mut self, condition: Node<'a>) {
        let [or, and, not] = self.tree.logic();
        let mut tests = Vec::new();
        for node in condition.function().all() {
            if let Some((mark, "=", _)) = node
                .sides()
                .filter(|it| node.is(ASSIGNMENT) && it.0.is(INDEX))
            {
                let (mark, is_numeric) = (
                    mark.text(),
                    condition.text().replace(' ', "").contains("==0"),
                );
                let free = match is_numeric {
                    true => self.joined(mark, "==", "0"),
                    false => format!("{not}{mark}"),
                };
                tests.push((mark, mark.into(), free));
            } else if let Some((set, [item])) = node
                .call()
                .as_ref()
                .and_then(|it| Some((it.0.strip_suffix(".add")?, &it.1[..])))
            {
                let item = item.text();
                tests.push(match self.tree.is_python() {
                    true => (
                        set,
                        format!("{item} in {set}"),
                        format!("{item} not in {set}"),
                    ),
                    false => (
                        set,
                        format!("{set}.contains({item})"),
                        format!("!{set}.contains({item})"),
                    ),
                });
            }
        }
        let is_about_marks = tests.iter().any(|it| condition.text().contains(it.0));
        for (_, taken, free) in tests
            .iter()
            .filter(|it| is_about_marks && !condition.text().contains(it.0))
        {
            for (sign, test) in [(or, taken), (and, free), (and, taken), (or, free)] {
                let splices = vec![condition.becomes(self.joined(condition.text(), sign, test))];
                self.add(3, "test", splices, condition.text(), test);
            }
        }
    }

    /// The ways to make a scan along a line run the other way in `name`: its step, its start and its bound.
    fn reversals(&self, parts: &[Node<'a>], name: &str) -> Vec<Vec<Splice>> {
        let (mut steps, mut bounds) = (Vec::new(), Vec::new());
        for node in parts.iter().flat_map(|it| it.all()) {
            let children = node.children();
            let (sign, other) = match children[..] {
                [a, b]
                    if node.is("update_expression")
                        && node.text().trim_matches(['+', '-']) == name =>
                {
                    (if a.text() == name { b } else { a }, a)
                }
                [own, sign, other] if own.text() == name && own.parent() == Some(node) => {
                    (sign, other)
                }
                _ => continue,
            };
            match (sign.text(), other.sides()) {
                ("++" | "--" | "+=" | "-=", _) => steps.push(flipped(sign)),
                ("=", Some((_, "+" | "-", one))) if one.text() == "1" => {
                    steps.push(flipped(other.children()[1]));
                }
                ("<" | "<=", _) => {
                    bounds = vec![(node, ">=", String::from("0")), (node, ">", "0".into())]
                }
                (">" | ">=", _) => {
                    bounds = self
                        .sizes(node)
                        .into_iter()
                        .flat_map(|it| [(node, "<", it.clone()), (node, "<=", it)])
                        .collect();
                }
                _ => {}
            }
        }
        let bounds = bounds
            .into_iter()
            .map(|(node, sign, to)| node.becomes(self.joined(name, sign, &to)));
        let ways = bounds.flat_map(|bound| [vec![bound.clone()], [&steps[..], &[bound]].concat()]);
        ways.filter(|_| !steps.is_empty()).collect()
    }

    /// The same for Python's `range`.
    fn reversed_ranges(&self, range: Node<'a>) -> Vec<Vec<Splice>> {
        let Some((_, arguments)) = range.call().filter(|it| it.0 == "range" && it.1.len() > 1)
        else {
            return Vec::new();
        };
        let (start, is_down) = (
            arguments[0],
            arguments.len() == 3 && arguments[2].text() == "-1",
        );
        let start = match start.sides() {
            Some((.., one)) if one.text() == "1" => self.plus(start, if is_down { 2 } else { -2 }),
            _ => start.text().into(),
        };
        let ends = if is_down {
            self.sizes(range)
        } else {
            vec!["-1, -1".into()]
        };
        ends.iter()
            .map(|end| vec![range.becomes(format!("range({start}, {end})"))])
            .collect()
    }

    fn directions(&mut self, scan: Node<'a>) {
        let mut names = scan.tested_names();
        names.dedup();
        let siblings = scan.parent().map_or(Vec::new(), Node::parts);
        let place = siblings.iter().position(|&it| it == scan).unwrap_or(0);
        let is_start = |it: &&Node| {
            it.field("body").is_none()
                && it.field("condition").is_none()
                && scan.is("while_statement")
        };
        let starts = siblings[..place]
            .iter()
            .rev()
            .take(2)
            .take_while(is_start)
            .count();
        let parts = [&siblings[place - starts..place], &[scan]].concat();
        let mut ways = Vec::from_iter(names.iter().map(|name| self.reversals(&parts, name)));
        ways.retain(|it| !it.is_empty());
        self.turn(&ways, &parts);
    }

    /// Each way to turn one of a scan's two variables, or both. It may also be a second scan that is missing.
    fn turn(&mut self, ways: &[Vec<Vec<Splice>>], scan: &[Node<'a>]) {
        let ([first, second], Some(&last)) = (ways, scan.last()) else {
            return;
        };
        let both = first
            .iter()
            .flat_map(|a| second.iter().map(move |b| [&a[..], b].concat()));
        for (place, splices) in first.iter().chain(second).cloned().chain(both).enumerate() {
            let is_one = place < first.len() + second.len();
            let own = |part: &Node| {
                let within = splices
                    .iter()
                    .filter(|it| part.range().contains(&it.range.start));
                part.with(&Vec::from_iter(within.cloned()))
            };
            let mut copy = Vec::from_iter(scan.iter().map(own));
            let starts = copy.len() - 1;
            copy[..starts]
                .iter_mut()
                .for_each(|it| *it = it.trim_start_matches("int ").into());
            if is_one && last.is_statement() {
                let added = vec![self.between(&[], last, &copy)];
                self.add(6, "scan", added, last.text(), &copy[starts]);
            }
            self.add(
                if is_one { 3 } else { 4 },
                "direction",
                splices,
                last.text(),
                &copy[starts],
            );
        }
    }

    fn zipped_ranges(&mut self, zip: Node<'a>) {
        if let Some(("zip", ranges)) = zip.call() {
            let ways = Vec::from_iter(ranges.iter().map(|&it| self.reversed_ranges(it)));
            self.turn(
                &ways,
                &Vec::from_iter(zip.outwards().find(|it| it.is_statement())),
            );
        }
    }
}
