//! A program's syntax tree, and the few questions that are asked of it in every language.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use crate::grade::language::Language;
use crate::grade::pattern;

// The names of kinds of node, in all four grammars.
pub const BLOCK: &str = "compound_statement block module";
pub const LOOP: &str =
    "for_statement while_statement do_statement for_range_loop enhanced_for_statement";
pub const FUNCTION: &str = "function_definition method_declaration constructor_declaration";
pub const BINARY: &str = "binary_expression binary_operator boolean_operator comparison_operator";
pub const CALL: &str = "call_expression method_invocation call";
pub const INDEX: &str = "subscript_expression array_access subscript";
pub const NUMBER: &str = "number_literal decimal_integer_literal integer";
pub const ASSIGNMENT: &str = "assignment_expression assignment augmented_assignment";
pub const DECLARATION: &str = "declaration local_variable_declaration field_declaration";
pub const MEMBER: &str = "field_expression field_access attribute";
/// Nothing that follows one of these is ever run.
pub const JUMP: &str = "return_statement break_statement continue_statement";
const COMMENT: &str = "comment line_comment block_comment";

/// Whether `word` is one of `words`, which have spaces between them.
pub fn is_among(word: &str, words: &str) -> bool {
    words.contains(word) && words.split(' ').any(|it| it == word)
}

pub struct Tree<'a> {
    raw: tree_sitter::Tree,
    pub text: &'a str,
    pub language: Language,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    raw: tree_sitter::Node<'a>,
    pub tree: &'a Tree<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'a> Tree<'a> {
    /// None for a language that has no parser here.
    pub fn parse(text: &'a str, language: Language) -> Option<Tree<'a>> {
        let grammar = match language {
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript | Language::Rust => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let raw = parser.parse(text, None)?;
        Some(Tree {
            raw,
            text,
            language,
        })
    }

    pub fn root(&'a self) -> Node<'a> {
        let raw = self.raw.root_node();
        Node { raw, tree: self }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// What ends a statement.
    pub fn end(&self) -> &'static str {
        if self.is_python() { "" } else { ";" }
    }

    pub fn each(&'a self, kinds: &str) -> std::vec::IntoIter<Node<'a>> {
        self.root().each(kinds)
    }

    /// False and true, as the program would write them.
    pub fn truths(&self) -> [&'static str; 2] {
        match self.language {
            Language::Python => ["False", "True"],
            _ if self.text.contains("true") || self.text.contains("false") => ["false", "true"],
            Language::Java => ["false", "true"],
            _ => ["0", "1"],
        }
    }

    /// Or, and, and not.
    pub fn logic(&self) -> [&'static str; 3] {
        [["||", "&&", "!"], ["or", "and", "not "]][usize::from(self.is_python())]
    }
}

impl<'a> Node<'a> {
    fn other(self, raw: tree_sitter::Node<'a>) -> Node<'a> {
        Node { raw, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.raw.kind()
    }

    pub fn is(self, kinds: &str) -> bool {
        is_among(self.kind(), kinds)
    }

    pub fn is_missing(self) -> bool {
        self.raw.is_missing()
    }

    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// From 1.
    pub fn line(self) -> usize {
        self.raw.start_position().row + 1
    }

    pub fn field(self, name: &str) -> Option<Node<'a>> {
        self.raw.child_by_field_name(name).map(|it| self.other(it))
    }

    pub fn parent(self) -> Option<Node<'a>> {
        self.raw.parent().map(|it| self.other(it))
    }

    pub fn is_in(self, kinds: &str) -> bool {
        self.parent().is_some_and(|it| it.is(kinds))
    }

    /// Whether it, or anything that it is in, is of one of `kinds`.
    pub fn is_within(self, kinds: &str) -> bool {
        self.outwards().any(|it| it.is(kinds))
    }

    /// Whether it is its parent's field of that name.
    pub fn is_the(self, field: &str) -> bool {
        let is_it = |parent: Node| {
            let mut cursor = parent.raw.walk();
            let mut fields = parent.raw.children_by_field_name(field, &mut cursor);
            fields.any(|it| it.id() == self.raw.id())
        };
        self.parent().is_some_and(is_it)
    }

    /// It, and what it is in, from the inside out.
    pub fn outwards(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |it| it.parent())
    }

    pub fn children(self) -> Vec<Node<'a>> {
        let mut cursor = self.raw.walk();
        let children = self.raw.children(&mut cursor).map(|it| self.other(it));
        children.filter(|it| !it.is(COMMENT)).collect()
    }

    /// Its children that are more than punctuation and keywords.
    pub fn parts(self) -> Vec<Node<'a>> {
        let mut children = self.children();
        children.retain(|it| it.raw.is_named());
        children
    }

    /// It and all within it, in the order of the text.
    pub fn all(self) -> Vec<Node<'a>> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.children().into_iter().rev());
        }
        found
    }

    pub fn each(self, kinds: &str) -> std::vec::IntoIter<Node<'a>> {
        let mut all = self.all();
        all.retain(|it| it.is(kinds));
        all.into_iter()
    }

    /// The smallest node within it that holds `range`.
    pub fn at(self, range: &Range<usize>) -> Node<'a> {
        let found = self.raw.descendant_for_byte_range(range.start, range.end);
        found.map_or(self, |it| self.other(it))
    }

    /// It without its brackets, or its semicolon.
    pub fn core(self) -> Node<'a> {
        const WRAPPER: &str = "parenthesized_expression condition_clause expression_statement subscript_argument_list";
        match self.parts()[..] {
            [inner] if self.is(WRAPPER) => inner.core(),
            _ => self,
        }
    }

    /// The two sides of an operator, and the operator.
    pub fn sides(self) -> Option<(Node<'a>, &'a str, Node<'a>)> {
        match self.children()[..] {
            [left, sign, right] if self.is(BINARY) || self.is(ASSIGNMENT) => {
                Some((left, sign.text(), right))
            }
            _ => None,
        }
    }

    /// The array and the index of `a[i]`.
    pub fn indexing(self) -> Option<(Node<'a>, Node<'a>)> {
        match self.parts()[..] {
            [array, index] if self.is(INDEX) => Some((array, index.core())),
            _ => None,
        }
    }

    /// What a call calls, such as `Math.abs`, and its arguments.
    pub fn call(self) -> Option<(&'a str, Vec<Node<'a>>)> {
        let arguments = self.field("arguments").filter(|_| self.is(CALL))?;
        let callee = &self.tree.text[self.range().start..arguments.range().start];
        Some((callee.trim(), arguments.parts()))
    }

    /// The function that it is in, or else the whole program.
    pub fn function(self) -> Node<'a> {
        let function = self.outwards().find(|it| it.is(FUNCTION));
        function.unwrap_or(self.tree.root())
    }

    /// The name of a function that is being defined.
    pub fn name(self) -> &'a str {
        pattern!(NAME = r"(\w+)\s*\(");
        let head = self
            .field("declarator")
            .map(Node::text)
            .and_then(|it| NAME.captures(it)?.get(1));
        head.map(|it| it.as_str())
            .or(self.field("name").map(Node::text))
            .unwrap_or("")
    }

    /// Whether it holds a call of a function that `is_wanted` by name.
    pub fn calls(self, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        let mut callees = self
            .each(CALL)
            .filter_map(|it| it.call()?.0.rsplit(['.', '>', ':']).next());
        callees.any(is_wanted)
    }

    /// Whether it stands in a block, or is the whole body of an `if` or a loop.
    pub fn is_statement(self) -> bool {
        self.raw.is_named()
            && (self.is_in(BLOCK) || self.kind().ends_with("_statement") && !self.is(BLOCK))
            && !self.is(FUNCTION)
            && !self.is("class_definition")
    }

    /// The white space that starts its first line.
    pub fn indent(self) -> &'a str {
        let before = &self.tree.text[..self.range().start];
        let line = &self.tree.text[before.rfind('\n').map_or(0, |it| it + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_line(self) -> bool {
        let before = self.tree.text[..self.range().start].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether it is a variable's name, used and not declared.
    pub fn is_variable(self) -> bool {
        const NAMING_FIELDS: [&str; 6] = [
            "function",
            "name",
            "declarator",
            "attribute",
            "field",
            "label",
        ];
        const NAMING_KINDS: &str = "parameters global_statement nonlocal_statement labeled_statement continue_statement break_statement";
        let is_own = self.is("attribute")
            && self.text().starts_with("self.")
            && self.parts()[0].is("identifier");
        (self.is("identifier") && self.text() != "self" || is_own)
            && !NAMING_FIELDS.iter().any(|it| self.is_the(it))
            && !self.is_in(NAMING_KINDS)
            && !self.outwards().any(|it| it.kind().contains("import"))
            && !self.is_within("package_declaration using_declaration type")
    }

    /// The names that are declared in its function, but not where it can see them.
    pub fn hidden_names(self) -> BTreeSet<&'a str> {
        let (mut declared, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let is_declared = |it: &Node| {
            it.is_the("declarator") && !it.is_in("function_declarator")
                || it.is_the("name") && it.is_in("variable_declarator enhanced_for_statement")
        };
        for name in self.function().each("identifier").filter(is_declared) {
            let scope = name
                .outwards()
                .find(|it| it.is(BLOCK) || it.is(LOOP) || it.is(FUNCTION));
            let scope = scope.map_or(usize::MAX, |it| it.range().end);
            declared.insert(name.text());
            if (name.range().end..scope).contains(&self.range().start) {
                seen.insert(name.text());
            }
        }
        &declared - &seen
    }
}
