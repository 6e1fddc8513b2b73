//! Slips in what a variable is: too short, never set, shared where it should be a call's own, or stored with no copy.

use std::collections::BTreeMap;

use super::{Editor, bracketed};
use crate::debug::edit::Splice;
use crate::debug::tree::{BLOCK, DECLARATION, FUNCTION, NUMBER, Node};
use crate::grade::language::Language;
use crate::grade::{first_group, pattern};

/// An array that is made longer gets at least so many places: the diagonals of 16 rows.
const ROOMY: u32 = 32;

fn is_short(length: &str) -> bool {
    length.parse().is_ok_and(|it: u32| it < ROOMY)
}

/// Whether `node` says how long a new array is.
fn is_length(node: &Node) -> bool {
    let is_declared =
        node.is_field("size", "array_declarator") && !node.is_within("parameter_list");
    let is_repeat = node
        .operation()
        .is_some_and(|it| it.0.is("list") && it.1 == "*" && it.2 == *node);
    let is_made =
        node.is_in("dimensions_expr new_declarator") && !["[", "]"].contains(&node.text());
    let is_vector = |it: Node| it.is(DECLARATION) && it.text().starts_with("vector");
    let is_sized = node.is_in("argument_list")
        && node.outwards().take(4).any(is_vector)
        && node
            .parent()
            .is_some_and(|it| it.parts().first() == Some(node));
    is_declared || is_repeat || is_made || is_sized
}

/// Whether a function that returns nothing counts in its `parameter`, and so loses the count.
fn is_counted_in(parameter: Node, name: &str) -> bool {
    let function = parameter.function();
    let mut steps = function
        .each("for_statement")
        .filter_map(|it| it.field("update"));
    function.return_type() == "void"
        && function.text().contains(&format!("{name}++;"))
        && !steps.any(|it| it.text().contains(name))
}

impl<'a> Editor<'a> {
    pub(super) fn declaration(&mut self, node: Node<'a>) {
        match self.tree.language {
            Language::Python => self.python_variable(node),
            Language::C | Language::Cpp => self.c_variable(node),
            _ => {}
        }
        self.copies(node);
        // Within a function, this is an edit of an expression.
        let is_value = node.is_the("value") || node.is_the("default_value");
        if node.is(NUMBER) && is_value && node.is_global() && ["1", "-1"].contains(&node.text()) {
            self.replace(2, "value", node, "0");
        }
    }

    fn c_variable(&mut self, node: Node<'a>) {
        if node.is_field("declarator", DECLARATION) && node.is_local() {
            match node.kind() {
                "identifier" => self.replace(3, "unset", node, self.joined(node.text(), "=", "0")),
                "array_declarator" => {
                    self.replace(3, "unset", node, self.joined(node.text(), "=", "{0}"))
                }
                _ => {}
            }
        }
        // A global loop variable is changed by the very calls that the loop makes.
        if let Some((name, "=", _)) = node.sides().filter(|_| node.is_the("initializer"))
            && self.shared.contains(name.text())
        {
            self.replace(2, "shared", node, format!("int {}", node.text()));
        }
        let is_static = node.is("storage_class_specifier") && node.text() == "static";
        if is_static
            && node.is_local()
            && let Some(whole) = node.parent().filter(|it| !it.is(FUNCTION))
        {
            let plain = whole.text().trim_start_matches("static").trim_start();
            self.replace(2, "shared", whole, plain);
        }
        if let Some(("scanf" | "scanf_s", arguments)) = node.call() {
            let bare = arguments.into_iter().filter(|it| it.is("identifier"));
            bare.for_each(|it| self.replace(1, "address", it, format!("&{}", it.text())));
        }
        if node.is("parameter_declaration") {
            self.by_value(node);
        }
    }

    /// A container or a counter that is passed by value is changed only in the copy.
    fn by_value(&mut self, parameter: Node<'a>) {
        let text = parameter.text();
        if text.contains('<') != text.contains('&')
            && let Some(name) = parameter
                .field("declarator")
                .filter(|it| it.is("identifier"))
        {
            self.replace(4, "reference", name, format!("&{}", name.text()));
        }
        if self.tree.language == Language::Cpp
            && let Some(name) = text.strip_prefix("int ")
            && is_counted_in(parameter, name)
        {
            self.replace(4, "reference", parameter, format!("int &{name}"));
        }
    }

    fn python_variable(&mut self, node: Node<'a>) {
        if let Some((row, "*", count)) = node
            .sides()
            .filter(|it| it.0.is("list") && it.0.text().contains('*'))
        {
            let text = format!(
                "[{} for _ in range({})]",
                row.parts()[0].text(),
                count.core().text()
            );
            self.replace(1, "rows", node, text);
        }
        if node.call().is_some_and(|it| it.0 == "input")
            && node.is_in("assignment")
            && !self.tree.text.contains("int(")
        {
            self.replace(1, "text", node, format!("int({})", node.text()));
        }
        let first = node
            .field("body")
            .filter(|_| node.is(FUNCTION))
            .and_then(|it| it.parts().into_iter().next());
        let Some(first) = first.filter(|it| it.is_in(BLOCK)) else {
            return;
        };
        let targets = node
            .each("assignment augmented_assignment")
            .filter_map(|it| it.field("left"));
        for name in targets.filter(|it| it.is("identifier")).map(Node::text) {
            let is_nested = node.parent().is_some_and(|it| it.is_local());
            let word = if is_nested && !self.shared.contains(name) {
                "nonlocal"
            } else {
                "global"
            };
            if is_nested || self.shared.contains(name) {
                self.prepend(2, "global", first, name, &format!("{word} {name}"));
            }
        }
    }

    /// A board that is stored, and then goes on being changed.
    fn copies(&mut self, node: Node<'a>) {
        pattern!(
            SHALLOW = r"^(?:list\(|copy\.copy\()?([\w.]+?)(?:\[:\]|\.copy\(\)|\.clone\(\)|\))?$"
        );
        let call = node.passed_to().filter(|_| node.is_in("argument_list"));
        let is_stored = call.is_some_and(|it| it.0.ends_with(".append") || it.0.ends_with(".add"));
        let is_given = node.is_in("yield list") || node.is_field("right", "assignment");
        let name = SHALLOW.captures(node.text()).and_then(first_group);
        let is_board = |it: &&str| self.depths.get(it) > Some(&0);
        let Some(name) = name.filter(|_| is_stored || is_given).filter(is_board) else {
            return;
        };
        let copies = match self.tree.language {
            Language::Python => vec![format!("{name}[:]"), format!("[row[:] for row in {name}]")],
            Language::Java => vec![
                format!("new ArrayList<>({name})"),
                format!("{name}.clone()"),
                format!("java.util.Arrays.stream({name}).map(int[]::clone).toArray(int[][]::new)"),
                format!(
                    "java.util.Arrays.stream({name}).map(char[]::clone).toArray(char[][]::new)"
                ),
            ],
            _ => Vec::new(),
        };
        for copy in copies {
            self.add(2, "copy", vec![node.becomes(&copy)], node.text(), &copy);
        }
    }

    /// Arrays that are too short. Those of one length are made longer together, and those of one line. The
    /// likeliest are those that the `suspected` line uses.
    pub(super) fn lengths(&mut self, suspected: Option<&str>) {
        let lengths = Vec::from_iter(self.tree.root().all().into_iter().filter(is_length));
        let short = || lengths.iter().copied().filter(|it| is_short(it.text()));
        let longest = short().filter_map(|it| it.text().parse::<u32>().ok()).max();
        let roomy = ROOMY.max(2 * longest.unwrap_or(0)).to_string();
        let is_used = |length: &Node| {
            let array = length
                .outwards()
                .take_while(|it| !it.is_statement() && !it.is(DECLARATION))
                .last();
            let name = array.and_then(|it| it.identifiers().next());
            name.zip(suspected)
                .is_some_and(|(name, line)| line.contains(&format!("{}[", name.text())))
        };
        self.lengthen(2, &Vec::from_iter(short().filter(is_used)), &roomy);
        self.lengthen(5, &Vec::from_iter(short()), &roomy);
        let mut alike = BTreeMap::<&str, Vec<Node<'a>>>::new();
        for &length in &lengths {
            alike.entry(length.text()).or_default().push(length);
        }
        for (length, places) in alike {
            let longer = match length.parse::<u32>() {
                Ok(ROOMY..) => continue,
                Ok(_) => vec![roomy.clone()],
                Err(_) => self.longer(places[0]),
            };
            let by_line = places.chunk_by(|a, b| a.line() == b.line());
            let mut parts = Vec::from_iter(by_line.filter(|it| it.len() < places.len()));
            parts.extend(places.rchunks(2).take(usize::from(places.len() > 2)));
            for text in &longer {
                parts.iter().for_each(|it| self.lengthen(3, it, text));
                self.lengthen(4, &places, text);
            }
        }
        self.constant_lengths();
    }

    fn lengthen(&mut self, cost: u32, places: &[Node<'a>], length: &str) {
        let splices = places.iter().map(|it| it.becomes(length)).collect();
        let old = places.first().map_or("", |it| it.text());
        self.add(cost, "length", splices, old, length);
    }

    /// What may be meant for a length that is computed.
    fn longer(&self, length: Node<'a>) -> Vec<String> {
        let core = length.core();
        let mut longer = vec![self.plus(core, 1), self.plus(core, 2)];
        if !length.text().contains('2') {
            let factor = match core.parts().len() {
                0 | 1 => length.text().into(),
                _ => format!("({})", core.text()),
            };
            longer.push(self.joined("2", "*", &factor));
        }
        // In Python, it stands after a `*`.
        let needs_brackets = |it: &str| self.tree.is_python() && it.contains(['+', '-', '*']);
        longer
            .iter()
            .map(|it| bracketed(it.clone(), needs_brackets(it)))
            .collect()
    }

    /// A constant that is only ever a length.
    fn constant_lengths(&mut self) {
        pattern!(
            CONSTANT = r"(?:#\s*define\s+(\w+)\s+|(?:const|final)\s+int\s+(\w+)\s*=\s*)(\d\d?)\b"
        );
        for found in CONSTANT.captures_iter(self.tree.text) {
            let (value, name) = (found.get(3), first_group(found));
            let is_operand = |it: Node| {
                Some(it.text()) == name && it.is_in("binary_expression") && it.is_local()
            };
            if let Some(value) = value.filter(|it| is_short(it.as_str()))
                && !self.tree.each("identifier").any(is_operand)
            {
                let (range, text) = (value.range(), ROOMY.to_string());
                self.add(
                    3,
                    "length",
                    vec![Splice { range, text }],
                    value.as_str(),
                    &ROOMY.to_string(),
                );
            }
        }
    }
}
