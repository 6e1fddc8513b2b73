//! Slips within an expression: an operator, a number or a name that is nearly right.

use super::{Editor, PRINTS, READS, bracketed, depth};
use crate::debug::tree::{
    ASSIGNMENT, BINARY, BLOCK, CALL, DECLARATION, FUNCTION, INDEX, LOOP, MEMBER, NUMBER, Node,
};
use crate::grade::language::Language;

/// Each word, and what it is written for by mistake: the likeliest first.
const FAMILIES: [(&str, &str); 15] = [
    ("comparison", "< <= > >= =="),
    ("comparison", "== != <= >= >"),
    ("comparison", "!= <"),
    ("operator", "+ -"),
    ("operator", "++ --"),
    ("operator", "<< >>"),
    ("operator", "| & ^"),
    ("operator", "|= ^= &="),
    ("operator", "/ //"),
    ("logic", "&& ||"),
    ("logic", "and or"),
    ("logic", "any all"),
    ("value", "true false"),
    ("value", "True False"),
    ("leave", "break continue"),
];

/// The expression or the simple statement that `node` is in. The head of a loop or an `if` is not judged by its body.
fn whole(node: Node) -> Option<Node> {
    let has_body =
        |it: &Node| it.is_statement() && it.field("body").or(it.field("consequence")).is_some();
    let whole = node
        .outwards()
        .take_while(|it| !it.is(BLOCK) && !has_body(it))
        .last();
    whole.filter(|it| !it.is(FUNCTION) || !node.is_in(FUNCTION))
}

/// Whether it is an array's length, a parameter or a string, and so is not computed as the search goes.
fn is_inert(node: Node) -> bool {
    node.is_global()
        || node.is_within("array_declarator dimensions_expr parameter_list parameters string")
            && !node.is_within("interpolation")
}

/// Whether `assignment` stands where its value is used, as a comparison would.
fn is_used_as_value(assignment: Node) -> bool {
    ![
        BLOCK,
        ASSIGNMENT,
        "expression_statement for_statement comma_expression",
    ]
    .iter()
    .any(|it| assignment.is_in(it))
}

/// Whether it is a sequence that a loop goes through.
fn is_walked(node: Node) -> bool {
    let is_enumerated = node
        .passed_to()
        .is_some_and(|it| it.0 == "enumerate" && it.1.first() == Some(&node));
    is_enumerated || node.tree.is_python() && node.is_field("right", "for_statement for_in_clause")
}

impl<'a> Editor<'a> {
    pub(super) fn expression(&mut self, node: Node<'a>) {
        let Some(whole) = whole(node).filter(|_| !is_inert(node)) else {
            return;
        };
        let code = self.tree.language.code(whole.text());
        if READS.is_match(&code) {
            return;
        }
        let (start, prints) = (self.edits.len(), PRINTS.is_match(&code));
        self.word(node, prints);
        // To add to a printed count would hide the bug, and not mend it.
        if !prints
            || node.is_within(INDEX)
            || node.is_within("conditional_expression ternary_expression")
        {
            self.off_by_one(node);
        }
        self.variable(node);
        self.rearrange(node);
        self.edits[start..]
            .iter_mut()
            .for_each(|it| it.cost += u32::from(prints));
    }

    fn word(&mut self, node: Node<'a>, prints: bool) {
        let (word, parent) = (node.text(), node.parent().unwrap_or(node));
        let is_word = node.is_leaf() || node.is("not in");
        let is_output = prints && (word == "<<" || parent.text().contains('"'));
        let is_of_type = node
            .is_in("template_argument_list type_arguments pointer_expression reference_declarator");
        if !is_word || is_output || is_of_type {
            return;
        }
        for (slip, family) in FAMILIES {
            let family = Vec::from_iter(family.split(' '));
            let Some(own) = family.iter().position(|&it| it == word) else {
                continue;
            };
            for (place, &other) in family.iter().enumerate().filter(|it| it.1 != &word) {
                if other != "//" || self.tree.is_python() {
                    self.replace(if place / 2 == own / 2 { 1 } else { 3 }, slip, node, other);
                }
            }
        }
        let is_whole_statement = parent.is_in("expression_statement") || parent.is_in(BLOCK);
        let is_flag = ["rue", "alse", "'"]
            .iter()
            .any(|end| parent.text().ends_with(end));
        match word {
            "=" if parent.is(ASSIGNMENT) && is_used_as_value(parent) => {
                self.replace(1, "equals", node, "==")
            }
            "==" if is_whole_statement => self.replace(1, "equals", node, "="),
            "=" | "+=" | "-=" if node.is_in(ASSIGNMENT) && !is_flag => {
                for other in ["=", "+=", "-="] {
                    self.replace(if other == "-=" { 3 } else { 2 }, "operator", node, other);
                }
            }
            "in" if node.is_in(BINARY) => self.replace(2, "logic", node, "not in"),
            "not in" => self.replace(2, "logic", node, "in"),
            "~" => self.replace(3, "operator", node, "-"),
            "break" | "continue" if matches!(node.return_type(), "" | "void") => {
                self.replace(3, "leave", node, "return")
            }
            "return" if parent.parts().is_empty() && node.is_within(LOOP) => {
                self.replace(2, "leave", node, "continue")
            }
            _ => {}
        }
    }

    /// `node` plus `step`, as a person would write it.
    pub(super) fn plus(&self, node: Node<'a>, step: i64) -> String {
        let (rest, constant) = match node.sides().filter(|_| node.is_sum()) {
            Some((left, sign, right)) if right.is(NUMBER) => {
                (left.text(), format!("{sign}{}", right.text()).parse().ok())
            }
            _ => (node.text(), Some(0)),
        };
        match (
            node.text().parse::<i64>(),
            constant.map(|it: i64| it + step),
        ) {
            (Ok(number), _) => (number + step).to_string(),
            (_, Some(0) | None) => rest.into(),
            (_, Some(sum)) => self.joined(
                rest,
                if sum < 0 { "-" } else { "+" },
                &sum.abs().to_string(),
            ),
        }
    }

    /// Whether `node` is a whole number that is computed with, and no part of a longer sum.
    fn is_term(&self, node: Node<'a>) -> bool {
        let is_scalar = node.is_variable() && self.is_scalar(node.text());
        let is_length = node.text().ends_with(".length")
            || node.text().ends_with(".size()")
            || node.call().is_some_and(|it| it.0 == "len");
        let is_element = node.is(INDEX) && depth(node) == 0 && !node.is_operand_of("&& || and or");
        let is_target = node.is_the("left") && !node.is_in(BINARY)
            || node.is_in(
                "update_expression pattern_list unary_expression not_operator pointer_expression",
            );
        let is_number = node.is(NUMBER) || node.text() == "-1";
        let is_part = node.parent().is_some_and(Node::is_sum)
            || node.is_in(MEMBER)
            || node.is_in("unary_operator");
        let is_test = node.is_the("condition") || node.is_in("condition_clause");
        (is_scalar || is_length || is_element || is_number || node.is_sum())
            && !(is_target || is_part || is_test)
    }

    fn off_by_one(&mut self, node: Node<'a>) {
        if !self.is_term(node) {
            return;
        }
        let binds = node.is_operand_of("* / // % << >> & | ^");
        for step in [-1, 1] {
            let text = self.plus(node, step);
            let is_shorter = text.len() <= node.text().len();
            let text = bracketed(text, binds && !is_shorter && !node.is(NUMBER));
            let is_flag = node.is(NUMBER)
                && ["0", "1"].contains(&text.as_str())
                && node.is_in("return_statement");
            let cost = if node.is(INDEX) {
                5
            } else if is_shorter {
                2
            } else {
                3
            };
            self.replace(
                cost,
                if is_flag { "value" } else { "off_by_one" },
                node,
                text,
            );
        }
        // A difference that is an index must not be negative.
        let is_difference = |it: Node| it.sides().is_some_and(|it| it.1 == "-" && !it.2.is(NUMBER));
        let is_index = node.outwards().skip(1).take(2).any(|it| it.is(INDEX));
        for size in self.sizes(node) {
            if is_difference(node) && (is_index || node.is_the("value") || node.is_the("right")) {
                self.offset(node, node, &size);
            }
            if node.is(NUMBER) && (node.is_in(BINARY) || node.is_in("argument_list")) {
                let is_large = node.text().parse().is_ok_and(|it: u32| it > 3);
                self.replace(if is_large { 2 } else { 4 }, "name", node, size);
            }
        }
    }

    fn variable(&mut self, node: Node<'a>) {
        if node.is(NUMBER) && node.text() == "1" && node.parent().is_some_and(Node::is_sum) {
            for name in self.names(node, 0) {
                self.replace(4, "name", node, name);
            }
        }
        let Some(&own) = self.depths.get(node.text()).filter(|_| node.is_variable()) else {
            return;
        };
        if node.is_field("left", "for_statement for_in_clause") {
            return;
        }
        // A name that stands near is the likelier.
        let near = node
            .outwards()
            .find(|it| it.is_statement())
            .and_then(Node::grandparent);
        let near = near.map_or("", Node::text);

        let is_constant = |name: &str| {
            !name.contains(char::is_lowercase)
                || self.tree.text.contains(&format!("final int {name}"))
        };
        let mut names = self.names(node, own);
        let sides = node.operation().filter(|_| !node.is_in(ASSIGNMENT));
        let is_beside = |name| sides.is_some_and(|it| it.0.text() == name || it.2.text() == name);
        names.retain(|&name| !(is_beside(name) || node.is_set() && is_constant(name)));
        for name in names {
            let is_near = near
                .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
                .any(|it| it == name);
            self.replace(if is_near { 3 } else { 4 }, "name", node, name);
        }
        if own == 0 && node.is_the("value") || node.is_field("right", ASSIGNMENT) {
            self.replace(4, "value", node, "0");
        }
    }

    fn rearrange(&mut self, node: Node<'a>) {
        if let Some(sides) = node.sides().filter(|_| node.is(BINARY)) {
            if node.text().contains('"') {
                return;
            }
            self.operands(node, sides);
        }
        self.indexes(node);
        self.arguments(node);
        self.negation(node);
        if is_walked(node) {
            let cost = if node.is(CALL) { 5 } else { 3 };
            self.replace(cost, "reversed", node, format!("reversed({})", node.text()));
        }
        // A reference lets a call change its caller's board, and a copy does not.
        if self.tree.language == Language::Cpp && node.is(DECLARATION) && node.text().contains("& ")
        {
            self.replace(4, "copy", node, node.text().replacen("& ", " ", 1));
        }
    }

    fn swap(&mut self, node: Node<'a>, a: Node<'a>, b: Node<'a>) {
        let splices = [a.becomes(b.text()), b.becomes(a.text())];
        self.replace(3, "swapped", node, node.with(&splices));
    }

    fn operands(&mut self, node: Node<'a>, (left, sign, right): (Node<'a>, &str, Node<'a>)) {
        let adds_constant = node.is_sum() && right.is(NUMBER);
        if node.has_sign("&& || and or | + - * % /") && !adds_constant {
            self.replace(5, "extra", node, left.text());
            self.replace(5, "extra", node, right.text());
        }
        if node.has_sign("&& and") || sign == "-" && !adds_constant && !left.is(BINARY) {
            self.swap(node, left, right);
        }
        // `1 << n - 1` and `left | bit << 1` do not group as they look.
        let is_bitwise = |it: Node| it.has_sign("<< >> & |");
        let misleading = |side: Node<'a>| {
            let inner = Some(side.core()).filter(|&it| is_bitwise(it) || is_bitwise(node));
            inner?.sides().filter(|it| it.1 != sign)
        };
        let group = |a, b| format!("({})", self.combined(a, sign, b));
        let mut regrouped = Vec::new();
        if let Some((a, own, b)) = misleading(left) {
            regrouped.push(self.joined(a.text(), own, &group(b, right)));
            // `left << 1 | bit` shifts before the new queen is added.
            regrouped.extend((sign == "|").then(|| self.joined(&group(a, right), own, b.text())));
        }
        if let Some((a, own, b)) = misleading(right) {
            regrouped.push(self.joined(&group(left, a), own, b.text()));
        }
        for text in regrouped {
            self.replace(3, "grouping", node, text);
        }
    }

    fn indexes(&mut self, node: Node<'a>) {
        let Some((array, index)) = node.indexing() else {
            return;
        };
        if let Some((array, first)) = array.indexing() {
            let text = format!("{}[{}][{}]", array.text(), index.text(), first.text());
            self.replace(2, "swapped", node, text);
        }
        // An array is set, tested and cleared at the same index.
        if index.is_sum() {
            let others = node.function().each(INDEX).filter_map(Node::indexing);
            for (_, other) in others.filter(|it| it.0.text() == array.text() && it.1.is_sum()) {
                let splices = vec![index.becomes(other.text())];
                let new = node.with(&splices);
                self.add(1, "unlike", splices, node.text(), &new);
            }
        }
    }

    fn arguments(&mut self, node: Node<'a>) {
        let Some((callee, arguments)) = node.call() else {
            return;
        };
        for two in arguments.windows(2).filter(|_| !PRINTS.is_match(callee)) {
            self.swap(node, two[0], two[1]);
        }
        let (cost, bounds) = match arguments[..] {
            _ if !matches!(callee, "range" | "xrange") => return,
            [end] => (3, format!("1, {}", end.text())),
            [start, end] => (if start.is(NUMBER) { 1 } else { 3 }, end.text().into()),
            _ => return,
        };
        self.replace(cost, "off_by_one", node, format!("{callee}({bounds})"));
    }

    fn negation(&mut self, node: Node<'a>) {
        let ([or, and, not], test) = (self.tree.logic(), node.core());
        if !(node.is_the("condition") || node.is_operand_of(or) || node.is_operand_of(and)) {
            return;
        }
        if test.is("unary_expression not_operator")
            && let Some(plain) = test.text().strip_prefix(not.trim_end())
        {
            self.replace(2, "negated", test, plain.trim_start());
        } else if test.is(CALL) || test.is(INDEX) || test.is("identifier") {
            self.replace(2, "negated", test, format!("{not}{}", test.text()));
        }
    }
}
