//! The edits that might mend a program, the likeliest first.
//!
//! Each undoes a slip that learners make. None writes a number that depends on the answer, or changes what the program
//! reads, or takes away what it prints.

mod backtracking;
mod declarations;
mod expressions;
mod roles;
mod safety;
mod statements;
pub mod syntax;
mod undoing;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::edit::{Edit, Splice, brief};
use super::tree::{BINARY, BLOCK, FUNCTION, INDEX, MEMBER, NUMBER, Node, Tree, is_among};
use crate::grade::language::Language;
use crate::grade::pattern;

pattern!(PRINTS = r"\b(?:\w*print\w*|cout|puts|putchar|write)\b");
pattern!(
    READS = r"\b(?:scanf\w*|cin|input|raw_input|readline|readLine|next(?:Int|Line)|getch\w*|Scanner|argv|system)\b"
);

/// Collects edits, with what is known of the program's names.
struct Editor<'a> {
    tree: &'a Tree<'a>,
    edits: Vec<Edit>,
    /// How many indexes each name is used with.
    depths: BTreeMap<&'a str, usize>,
    /// The names of variables that belong to no function, or to more than one.
    shared: BTreeSet<&'a str>,
    functions: Vec<&'a str>,
    /// Whether it puts spaces around its operators.
    is_airy: bool,
}

/// Every edit of `tree`. Those near the line that is `suspected` come sooner.
pub fn all(tree: &Tree, suspected: Option<usize>) -> Vec<Edit> {
    let mut editor = Editor::new(tree);
    for node in tree.root().all() {
        if node.is_statement() {
            editor.statement(node);
            editor.backtracking(node);
        }
        editor.declaration(node);
        editor.test_of_safety(node);
        editor.expression(node);
    }
    editor.lengths(suspected.and_then(|it| tree.text.lines().nth(it.saturating_sub(1))));
    editor.marks_as_counts();
    editor.repeat_in_like_places();

    let line = |edit: &Edit| {
        tree.text[..edit.splices[0].range.start]
            .matches('\n')
            .count()
            + 1
    };
    let growth = |edit: &Edit| {
        edit.splices
            .iter()
            .map(|it| it.text.len().abs_diff(it.range.len()))
            .sum::<usize>()
    };
    let mut edits = editor.edits;
    edits.sort_by_cached_key(|it| {
        (
            it.cost,
            suspected.map(|line_| line(it).abs_diff(line_).min(3)),
            growth(it),
        )
    });
    let mut seen = HashSet::from([tree.text.to_owned()]);
    edits.retain(|it| seen.insert(it.applied(tree.text)));
    edits
}

fn depth(node: Node) -> usize {
    let is_array = |it: &Node| {
        it.parent()
            .and_then(Node::indexing)
            .is_some_and(|own| own.0 == *it)
    };
    node.outwards().take_while(is_array).count()
}

/// `text`, in brackets if it `needs` them.
fn bracketed(text: String, needs: bool) -> String {
    if needs { format!("({text})") } else { text }
}

impl<'a> Editor<'a> {
    fn new(tree: &'a Tree<'a>) -> Editor<'a> {
        let (mut depths, mut shared) = (BTreeMap::new(), BTreeSet::new());
        for node in tree.each("identifier attribute") {
            // An object, such as a set, is put with its like.
            let is_object = node.is_in(MEMBER)
                || node.is_in("method_invocation")
                || node.is_field("right", "for_statement");
            let is_container = node
                .operation()
                .is_some_and(|it| it.1.ends_with("in") && it.2 == node);
            let own = depth(node).max(usize::from(is_object || is_container));
            if node.is_variable() {
                let known: &mut usize = depths.entry(node.text()).or_default();
                *known = own.max(*known);
            }
            if !node.is_local() && !node.is_in("parameter_declaration") || node.is("attribute") {
                shared.insert(node.text());
            }
        }
        for library in [
            "cout", "cin", "endl", "System", "Math", "Arrays", "String", "sys", "EOF", "NULL",
            "__name__", "_",
        ] {
            depths.remove(library);
        }
        Editor {
            tree,
            edits: Vec::new(),
            depths,
            shared,
            functions: tree.each(FUNCTION).map(Node::name).collect(),
            is_airy: 2 * tree.text.matches(" = ").count() >= tree.text.matches('=').count() / 2,
        }
    }

    fn add(&mut self, cost: u32, slip: &'static str, splices: Vec<Splice>, old: &str, new: &str) {
        let (old, new) = (brief(old), brief(new));
        self.edits.extend((!splices.is_empty()).then_some(Edit {
            cost,
            slip,
            splices,
            old,
            new,
        }));
    }

    /// An edit that puts `text` for `node`. A sentence quotes the whole of the expression around a lone word.
    fn replace(&mut self, cost: u32, slip: &'static str, node: Node<'a>, text: impl Into<String>) {
        let splices = vec![node.becomes(text)];
        let is_short = |it: &Node| it.range().len() < 50 && !it.is(BLOCK);
        let quoted = match node.parent().filter(|it| node.is_leaf() && is_short(it)) {
            Some(list) if list.is("argument_list subscript_argument_list") => {
                list.parent().unwrap_or(list)
            }
            around => around.unwrap_or(node),
        };
        let new = quoted.with(&splices);
        self.add(cost, slip, splices, quoted.text(), &new);
    }

    /// An edit that adds the statement `new` before `place`, and quotes `old`.
    fn prepend(&mut self, cost: u32, slip: &'static str, place: Node<'a>, old: &str, new: &str) {
        let splice = self.between(&[new.into()], place, &[]);
        self.add(cost, slip, vec![splice], old, new);
    }

    /// An edit that adds the statement `new` after `place`.
    fn append(&mut self, cost: u32, slip: &'static str, place: Node<'a>, new: &str) {
        let splice = self.between(&[], place, &[new.into()]);
        self.add(cost, slip, vec![splice], place.text(), new);
    }

    /// Edits that put `difference` for `node`, moved up by `size` so that it is never negative.
    fn offset(&mut self, node: Node<'a>, difference: Node<'a>, size: &str) {
        let moved = self.joined(difference.text(), "+", size);
        self.replace(3, "offset", node, self.joined(&moved, "-", "1"));
        self.replace(3, "offset", node, moved);
    }

    /// Whether `node` calls one of the program's own functions.
    fn calls_own(&self, node: Node<'a>) -> bool {
        node.calls(&|it| self.functions.contains(&it))
    }

    fn is_scalar(&self, name: &str) -> bool {
        self.depths.get(name) == Some(&0)
    }

    /// The statement `name sign value`.
    fn assignment(&self, name: &str, sign: &str, value: &str) -> String {
        self.joined(name, sign, value) + self.tree.end()
    }

    /// As [`Editor::joined`], of two nodes.
    fn combined(&self, left: Node, sign: &str, right: Node) -> String {
        self.joined(left.text(), sign, right.text())
    }

    /// `left sign right`, spaced as the program spaces it.
    fn joined(&self, left: &str, sign: &str, right: &str) -> String {
        match self.is_airy || sign.starts_with(char::is_alphabetic) {
            true => format!("{left} {sign} {right}"),
            false => format!("{left}{sign}{right}"),
        }
    }

    /// The variables with so many indexes that can be seen from `node`.
    fn names(&self, node: Node<'a>, depth: usize) -> Vec<&'a str> {
        let hidden = if self.tree.is_python() {
            BTreeSet::new()
        } else {
            node.hidden_names()
        };
        let own = node.function().each("identifier attribute");
        let names = BTreeSet::from_iter(own.map(Node::text).chain(self.shared.iter().copied()));
        let fits = |name: &&str| self.depths.get(name) == Some(&depth) && !hidden.contains(name);
        names.into_iter().filter(fits).collect()
    }

    /// What most likely stands for N at `node`: that which loops most often run up to.
    fn sizes(&self, node: Node<'a>) -> Vec<String> {
        pattern!(BOUND = r"(?:<=?|range\((?:[^(),]*,)?)\s*(len\([\w.]+\)|[\w.]+(?:size\(\))?)");
        let (names, mut tally) = (self.names(node, 0), BTreeMap::<&str, usize>::new());
        for found in BOUND
            .captures_iter(self.tree.text)
            .filter_map(|it| it.get(1))
        {
            let name = found.as_str();
            let is_seen = names.contains(&name)
                || node.function().text().contains(name) && name.contains(['.', '(']);
            if is_seen || name.parse().is_ok_and(|it: u32| it > 3) {
                *tally.entry(name).or_default() += 1;
            }
        }
        let mut sizes = Vec::from_iter(tally);
        sizes.sort_by_key(|it| std::cmp::Reverse(it.1));
        let length = |board| match self.tree.language {
            Language::Python => Some(format!("len({board})")),
            Language::Java => Some(format!("{board}.length")),
            _ => self
                .tree
                .text
                .contains("vector")
                .then(|| format!("{board}.size()")),
        };
        let lengths = self.names(node, 2).into_iter().filter_map(length);
        let lengths = Vec::from_iter(lengths.filter(|_| sizes.is_empty()));
        sizes
            .into_iter()
            .map(|it| it.0.into())
            .chain(lengths)
            .take(2)
            .collect()
    }

    /// `statement`, with the statements `before` and `after` it.
    fn between(&self, before: &[String], statement: Node<'a>, after: &[String]) -> Splice {
        let all = [before, &[statement.text().into()], after].concat();
        statement.becomes(self.sequence(statement, &all))
    }

    /// `statements`, laid out to stand in the place of `place`.
    fn sequence(&self, place: Node<'a>, statements: &[String]) -> String {
        let is_bare =
            !place.is_in(BLOCK) && !place.is_in("labeled_statement") && statements.len() > 1;
        match (is_bare, place.starts_line(), self.tree.is_python()) {
            (true, ..) => format!("{{ {} }}", statements.join(" ")),
            (_, true, _) => statements.join(&format!("\n{}", place.indent())),
            (.., true) => statements.join("; "),
            _ => statements.join(" "),
        }
    }

    /// The same slip often stands twice, once for each diagonal, or wherever one index is used.
    fn repeat_in_like_places(&mut self) {
        let mut alike = BTreeMap::<(&str, String), Vec<&Edit>>::new();
        for edit in self.edits.iter().filter(|it| it.cost <= 4) {
            if let [Splice { range, text }] = &edit.splices[..] {
                let node = self.tree.root().at(range);
                if let ("result", Some((name, _))) = (edit.slip, text.split_once('=')) {
                    alike.entry(("", name.into())).or_default().push(edit);
                }
                let is_term = node.is(BINARY) || node.is(INDEX) || node.call().is_some();
                let is_likely_name = edit.slip == "name" && (edit.cost < 4 || node.is(NUMBER));
                if is_term
                    || is_likely_name
                    || is_among(edit.slip, "comparison operator off_by_one")
                {
                    alike
                        .entry((&self.tree.text[range.clone()], text.clone()))
                        .or_default()
                        .push(edit);
                }
            }
        }
        let mut found = Vec::new();
        for group in alike.values().filter(|it| it.len() > 1) {
            let node = |edit: &Edit| self.tree.root().at(&edit.splices[0].range);
            let is_twin = |two: &[&Edit]| {
                let [a, b] = [two[0], two[1]].map(node);
                let place = |it: Node| it.parent().map(|it| it.kind().to_owned());
                let is_same = a.parent().map(Node::text) == b.parent().map(Node::text);
                a.function() == b.function()
                    && a.line().abs_diff(b.line()) < 9
                    && place(a) == place(b)
                    && (two[0].slip != "name" || is_same || a.is(NUMBER))
            };
            let pairs = (0..group.len()).flat_map(|a| {
                (a + 1..group.len().min(a + 4)).map(move |b| vec![group[a], group[b]])
            });
            let is_compound = !node(group[0]).is_leaf();
            let whole = (group.len() > 2 && is_compound).then(|| group.clone());
            for edits in pairs.filter(|it| is_twin(it) || is_compound).chain(whole) {
                let splices = Vec::from_iter(edits.iter().map(|it| it.splices[0].clone()));
                if splices.is_sorted_by(|a, b| a.range.end <= b.range.start) {
                    let cost = edits[0].cost + if is_compound { 1 } else { 2 };
                    found.push(Edit {
                        cost,
                        splices,
                        ..edits[0].clone()
                    });
                }
            }
        }
        self.edits.extend(found);
    }
}
