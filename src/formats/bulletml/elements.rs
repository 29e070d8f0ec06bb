//! What BulletML's elements may hold, and how their children and their numbers are read.

use std::path::Path;

use hitframe_core::files::{Problem, unknown_name};
use roxmltree::Node;

use crate::pattern::Expr;

/// The elements that an `<action>` may hold.
pub const OPS: [&str; 10] =
    ["action", "actionRef", "repeat", "fire", "fireRef", "changeDirection", "changeSpeed", "accel", "wait", "vanish"];

/// The elements that hold a number.
pub const NUMBERS: [&str; 8] = ["direction", "speed", "horizontal", "vertical", "term", "times", "wait", "param"];
/// Only `$1` to `$9` can be read.
pub const MAX_PARAMS: usize = 9;

/// A mistake in a pattern's text.
pub struct Fault {
    /// The byte at which the element starts.
    offset: usize,
    cause: String,
}

impl Fault {
    pub fn into_problem(self, path: &Path, text: &str) -> Problem {
        Problem::at(path, text.as_bytes(), self.offset, self.cause)
    }
}

pub fn fault(node: Node, cause: impl ToString) -> Fault {
    Fault { offset: node.range().start, cause: cause.to_string() }
}

pub fn tag<'a>(node: Node<'a, 'a>) -> &'a str {
    node.tag_name().name()
}

/// The child elements, which must all be of the allowed kinds.
pub fn children<'a>(node: Node<'a, 'a>, allowed: &[&str]) -> Result<Vec<Node<'a, 'a>>, Fault> {
    let check = |child: Node<'a, 'a>| match tag(child) {
        name if allowed.contains(&name) => Ok(child),
        name => {
            Err(fault(child, format!("in <{}>: {}", tag(node), unknown_name("element", name, allowed.iter().copied()))))
        }
    };
    node.children().filter(Node::is_element).map(check).collect()
}

/// The child that is of any of these kinds. A second one is a mistake.
pub fn optional<'a>(node: Node<'a, 'a>, kinds: &[&str]) -> Result<Option<Node<'a, 'a>>, Fault> {
    let mut found = node.children().filter(|child| kinds.contains(&tag(*child)));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(fault(second, format!("<{}> takes only one <{}>", tag(node), kinds[0]))),
        (first, None) => Ok(first),
    }
}

pub fn needed<'a>(node: Node<'a, 'a>, kinds: &[&str]) -> Result<Node<'a, 'a>, Fault> {
    optional(node, kinds)?.ok_or_else(|| fault(node, format!("<{}> needs a <{}>", tag(node), kinds[0])))
}

pub fn number(node: Node) -> Result<Expr, Fault> {
    children(node, &[])?;
    let text: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
    text.parse().map_err(|cause| fault(node, format!("in <{}>: {cause}", tag(node))))
}

pub fn repeat_times<'a>(repeat: Node<'a, 'a>) -> Option<Node<'a, 'a>> {
    repeat.children().find(|child| tag(*child) == "times")
}

/// What one round of a `<repeat>` runs. In libBulletML that is its action, and then any commands that follow it.
pub fn repeat_round<'a>(repeat: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let first = |kind| repeat.children().find(|child| tag(*child) == kind);
    let action = first("action").or_else(|| first("actionRef"));
    action.iter().flat_map(Node::next_siblings).filter(|node| OPS.contains(&tag(*node))).collect()
}
