//! What part a node plays in its program: the questions that the kinds of edit share.

use crate::debug::tree::{ASSIGNMENT, BINARY, BLOCK, FUNCTION, JUMP, LOOP, Node, is_among};

impl<'a> Node<'a> {
    pub(super) fn is_leaf(self) -> bool {
        self.children().is_empty()
    }

    pub(super) fn grandparent(self) -> Option<Node<'a>> {
        self.parent()?.parent()
    }

    /// Whether it is that field of a node of one of `kinds`.
    pub(super) fn is_field(self, field: &str, kinds: &str) -> bool {
        self.is_in(kinds) && self.is_the(field)
    }

    pub(super) fn is_local(self) -> bool {
        self.is_within(FUNCTION)
    }

    /// Whether it is outside any function, in a language that only declares there.
    pub(super) fn is_global(self) -> bool {
        !self.is_local() && !self.tree.is_python()
    }

    pub(super) fn is_jump(self) -> bool {
        self.is(JUMP)
    }

    /// Whether it is assigned to, or stepped.
    pub(super) fn is_set(self) -> bool {
        self.is_in("update_expression") || self.is_field("left", ASSIGNMENT)
    }

    /// Whether its operator is one of `signs`.
    pub(super) fn has_sign(self, signs: &str) -> bool {
        self.sides().is_some_and(|it| is_among(it.1, signs))
    }

    pub(super) fn is_sum(self) -> bool {
        self.is(BINARY) && self.has_sign("+ -")
    }

    /// The sides of the operation that it is in.
    pub(super) fn operation(self) -> Option<(Node<'a>, &'a str, Node<'a>)> {
        self.parent()?.sides()
    }

    pub(super) fn is_operand_of(self, signs: &str) -> bool {
        self.parent().is_some_and(|it| it.has_sign(signs))
    }

    /// The call that it is an argument of.
    pub(super) fn passed_to(self) -> Option<(&'a str, Vec<Node<'a>>)> {
        self.grandparent()?.call()
    }

    /// Whether it calls the function that it is in.
    pub(super) fn recurses(self) -> bool {
        let own = self.function().name();
        self.calls(&|it| it == own)
    }

    /// What its function is declared to return. In Python, nothing.
    pub(super) fn return_type(self) -> &'a str {
        self.function().field("type").map_or("", Node::text)
    }

    pub(super) fn identifiers(self) -> impl Iterator<Item = Node<'a>> {
        self.each("identifier")
    }

    /// The names in its condition, if it has one.
    pub(super) fn tested_names(self) -> Vec<&'a str> {
        let names = self
            .field("condition")
            .into_iter()
            .flat_map(Node::identifiers);
        names.map(Node::text).collect()
    }

    /// The part of an `if` or a loop that is run.
    pub(super) fn body(self) -> Option<Node<'a>> {
        let body = self.field("body").or(self.field("consequence"));
        body.filter(|_| self.is(LOOP) || self.is("if_statement"))
    }

    /// The statements of a block, or else itself alone.
    pub(super) fn statements(self) -> Vec<Node<'a>> {
        if self.is(BLOCK) {
            self.parts()
        } else {
            vec![self]
        }
    }

    /// The statements of its block, or else itself alone, and its place among them.
    pub(super) fn siblings(self) -> (Vec<Node<'a>>, usize) {
        let block = self.parent().filter(|it| it.is(BLOCK));
        let siblings = block.map_or(vec![self], Node::parts);
        let place = siblings.iter().position(|&it| it == self).unwrap_or(0);
        (siblings, place)
    }
}
