//! Compiles one file of BulletML, and finds what in it has no effect.

#![allow(clippy::disallowed_types, reason = "its maps are only looked up, and never listed")]

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use hitframe_core::files::{Problem, unknown_name};
use roxmltree::{Document, Node, NodeId, ParsingOptions};

use super::link::{Element, Import, Kind, NO_TOP, PatternFile};
use crate::formats::file::read_text;
use crate::pattern::{Amount, Basis, Bullet, Call, Expr, Fire, Launch, MAX_NESTING, Op, Pattern};

/// The elements that an `<action>` may hold.
const OPS: [&str; 10] =
    ["action", "actionRef", "repeat", "fire", "fireRef", "changeDirection", "changeSpeed", "accel", "wait", "vanish"];

/// The elements that hold a number.
const NUMBERS: [&str; 8] = ["direction", "speed", "horizontal", "vertical", "term", "times", "wait", "param"];
/// Only `$1` to `$9` can be read.
const MAX_PARAMS: usize = 9;
const MAX_WARNINGS: usize = 100;
/// A label with this in it, such as `common:ring`, names a pattern and then one of its labels.
const PATTERN_MARK: char = ':';

/// The byte offset of a mistake, and its cause.
type Fault = (usize, String);

fn fault(node: Node, cause: impl ToString) -> Fault {
    (node.range().start, cause.to_string())
}

/// Compiles one file. Its references to other files are left for the linker.
pub fn compile_pattern(path: &Path, text: &str) -> Result<PatternFile, Problem> {
    let text = &*with_declaration_first(text);
    let document = parse_xml(path, text)?;
    compile(path, document.root_element()).map_err(|(offset, cause)| Problem::at(path, text.as_bytes(), offset, cause))
}

/// Lists all in a pattern's file that has no effect, or is out of place. A file that cannot be read gives nothing, as loading reports it.
pub fn pattern_warnings(path: &Path) -> Vec<Problem> {
    let text = read_text(path).unwrap_or_default();
    let Ok(document) = parse_xml(path, &text) else { return Vec::new() };
    let faults = document.descendants().filter(Node::is_element).flat_map(ignored_in).take(MAX_WARNINGS);
    faults.map(|(offset, cause)| Problem::at(path, text.as_bytes(), offset, cause)).collect()
}

/// The attributes, the text and the children of an element that the compiler passes over.
fn ignored_in(node: Node) -> Vec<Fault> {
    let name = tag(node);
    let known: &[&str] = match name.trim_end_matches("Ref") {
        "action" | "fire" | "bullet" => &["label"],
        "bulletml" | "direction" | "speed" | "horizontal" | "vertical" => &["type"],
        _ => &[],
    };
    let mut faults = Vec::new();
    // An attribute in a namespace, such as a schema's address, is meant for another reader.
    for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
        if !known.contains(&attribute.name()) {
            let cause = unknown_name("attribute", attribute.name(), known.iter().copied());
            faults.push(fault(node, format!("ignored in <{name}>: {cause}")));
        }
    }
    if !NUMBERS.contains(&name) {
        let texts = node.children().filter(Node::is_text).filter_map(|child| child.text()).map(str::trim);
        let ignored = |text| fault(node, format!("ignored in <{name}>: the text `{text:.40}`"));
        faults.extend(texts.filter(|text| !text.is_empty()).map(ignored));
    }
    let children = node.children().filter(Node::is_element);
    if name == "repeat" {
        let (times, round) = (repeat_times(node), repeat_round(node));
        for stray in children.filter(|&child| Some(child) != times && Some(&child) != round.first()) {
            let cause = if round.contains(&stray) {
                format!("<{}> is outside the action of its <repeat>, and runs after it in each round", tag(stray))
            } else {
                format!("ignored in <repeat>: <{}>, as it is outside the action", tag(stray))
            };
            faults.push(fault(stray, cause));
        }
    } else if name.ends_with("Ref") {
        faults.extend(children.skip(MAX_PARAMS).map(|param| fault(param, "ignored: a <param> after the ninth")));
    }
    faults
}

fn repeat_times<'a>(repeat: Node<'a, 'a>) -> Option<Node<'a, 'a>> {
    repeat.children().find(|child| tag(*child) == "times")
}

/// What one round of a `<repeat>` runs. In libBulletML that is its action, and then any commands that follow it.
fn repeat_round<'a>(repeat: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let first = |kind| repeat.children().find(|child| tag(*child) == kind);
    let action = first("action").or_else(|| first("actionRef"));
    action.iter().flat_map(Node::next_siblings).filter(|node| OPS.contains(&tag(*node))).collect()
}

/// XML allows nothing before its declaration, and yet people leave a blank line there. This moves such space to after
/// the declaration, so every element keeps its offset and its line.
fn with_declaration_first(text: &str) -> Cow<'_, str> {
    let (mark, unmarked) = text.split_at(if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 });
    let (space, rest) = unmarked.split_at(unmarked.len() - unmarked.trim_ascii_start().len());
    match rest.split_once("?>") {
        Some((declaration, body)) if !space.is_empty() && declaration.starts_with("<?xml") => {
            format!("{mark}{declaration}?>{space}{body}").into()
        }
        _ => text.into(),
    }
}

/// Parses XML within the limit on nesting. A DOCTYPE is accepted, and never fetched.
pub fn parse_xml<'a>(path: &Path, text: &'a str) -> Result<Document<'a>, Problem> {
    check_nesting(text).map_err(|(offset, cause)| Problem::at(path, text.as_bytes(), offset, cause))?;
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
        .map_err(|error| Problem::on_line(path, error.pos().row as usize, error))
}

/// The XML parser recurses, so depth is checked before it runs, by a tokenizer that does not.
fn check_nesting(text: &str) -> Result<(), Fault> {
    use xmlparser::{ElementEnd, Token, Tokenizer};
    let mut depth = 0_usize;
    for token in Tokenizer::from(text).map_while(Result::ok) {
        match token {
            Token::ElementEnd { end: ElementEnd::Open, span } if depth == MAX_NESTING => {
                return Err((span.start(), format!("elements nest deeper than the limit of {MAX_NESTING}")));
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            Token::EntityDeclaration { span, .. } => {
                return Err((span.start(), "entities are not supported".to_owned()));
            }
            _ => {}
        }
    }
    Ok(())
}

fn compile(path: &Path, root: Node) -> Result<PatternFile, Fault> {
    if !root.has_tag_name("bulletml") {
        return Err(fault(root, format!("expected <bulletml>, not <{}>", tag(root))));
    }
    children(root, &["action", "fire", "bullet"])?;
    let [actions, fires, bullets] = ["action", "fire", "bullet"]
        .map(|kind| root.descendants().filter(|node| tag(*node) == kind).collect::<Vec<_>>());
    let mut compiler = Compiler::default();
    for (index, node) in [&actions, &fires, &bullets].into_iter().flat_map(|nodes| nodes.iter().enumerate()) {
        compiler.indices.insert(node.id(), index);
        // Of two elements with one label, the last wins.
        compiler.labels.extend(node.attribute("label").map(|label| ((tag(*node), label), index)));
    }
    // A round of several commands becomes one more action, after those of the file.
    let repeats = root.descendants().filter(|node| tag(*node) == "repeat");
    let long_repeats: Vec<_> = repeats.filter(|&repeat| repeat_round(repeat).len() > 1).collect();
    compiler.indices.extend(long_repeats.iter().map(Node::id).zip(actions.len()..));
    let imports = compiler.find_imports(root);
    let is_top = |node: &Node| node.attribute("label").is_some_and(|label| label.starts_with("top"));
    let mut pattern = Pattern {
        actions: actions.iter().map(|&node| compiler.action(node)).collect::<Result<_, _>>()?,
        fires: fires.iter().map(|&node| compiler.fire(node)).collect::<Result<_, _>>()?,
        bullets: Vec::new(),
        tops: (0..actions.len()).filter(|&index| is_top(&actions[index])).collect(),
        horizontal: type_attribute(root, &[("none", false), ("vertical", false), ("horizontal", true)])?
            .unwrap_or(false),
    };
    for repeat in long_repeats {
        let round = repeat_round(repeat).into_iter().map(|node| compiler.op(node));
        pattern.actions.push(round.collect::<Result<_, _>>()?);
    }
    for node in bullets {
        let bullet = compiler.bullet(node, &mut pattern.actions)?;
        pattern.bullets.push(bullet);
    }
    if compiler.labels.is_empty() {
        return Err(fault(root, NO_TOP));
    }
    let labels = compiler.labels.iter().map(|(&(kind, label), &index)| ((kind_of(kind), label.to_owned()), index));
    let line = root.document().text_pos_at(root.range().start).row as usize;
    Ok(PatternFile { path: path.to_owned(), line, pattern, labels: labels.collect(), imports })
}

fn kind_of(tag: &str) -> Kind {
    match tag {
        "action" => Kind::Action,
        "fire" => Kind::Fire,
        _ => Kind::Bullet,
    }
}

#[derive(Default)]
struct Compiler<'a> {
    /// The index of each action, fire and bullet among the elements of its kind, and that of each import.
    indices: HashMap<NodeId, usize>,
    /// The index of each labelled element, by its kind and its label.
    labels: HashMap<(&'a str, &'a str), usize>,
}

impl Compiler<'_> {
    /// Gives each reference to another file an index that no element of this file has. A label of this file comes first,
    /// whatever is in it.
    fn find_imports(&mut self, root: Node) -> BTreeMap<Element, Import> {
        let text = root.document().input_text();
        let mut imports = BTreeMap::new();
        let mut line = 1;
        let mut counted = 0;
        for node in root.descendants() {
            if let Some(kind) = tag(node).strip_suffix("Ref")
                && let Some(label) = node.attribute("label")
                && !self.labels.contains_key(&(kind, label))
                && let Some((pattern, label)) = label.split_once(PATTERN_MARK)
            {
                line += text[counted..node.range().start].matches('\n').count();
                counted = node.range().start;
                let index = usize::MAX - imports.len();
                self.indices.insert(node.id(), index);
                let import = Import { pattern: pattern.trim().to_owned(), label: label.trim().to_owned(), line };
                imports.insert((kind_of(kind), index), import);
            }
        }
        imports
    }

    fn action(&self, node: Node) -> Result<Vec<Op>, Fault> {
        children(node, &OPS)?.into_iter().map(|child| self.op(child)).collect()
    }

    fn op(&self, node: Node) -> Result<Op, Fault> {
        let term = || number(needed(node, &["term"])?);
        Ok(match tag(node) {
            "action" | "actionRef" => Op::Action(self.call(node)?),
            "fire" | "fireRef" => Op::Fire(self.call(node)?),
            "repeat" => {
                children(node, &[&OPS[..], &NUMBERS, &["bullet", "bulletRef"]].concat())?;
                let action = match repeat_round(node)[..] {
                    [] => return Err(fault(node, "<repeat> needs an <action>")),
                    [action] => self.call(action)?,
                    _ => self.call(node)?,
                };
                let times = repeat_times(node).ok_or_else(|| fault(node, "<repeat> needs a <times>"))?;
                Op::Repeat { times: number(times)?, action }
            }
            "changeDirection" => {
                children(node, &["direction", "term"])?;
                Op::ChangeDirection { direction: amount(needed(node, &["direction"])?)?, term: term()? }
            }
            "changeSpeed" => {
                children(node, &["speed", "term"])?;
                Op::ChangeSpeed { speed: amount(needed(node, &["speed"])?)?, term: term()? }
            }
            "accel" => {
                children(node, &["horizontal", "vertical", "term"])?;
                let (horizontal, vertical) = (optional_amount(node, "horizontal")?, optional_amount(node, "vertical")?);
                Op::Accel { horizontal, vertical, term: term()? }
            }
            "wait" => Op::Wait(number(node)?),
            _ => children(node, &[]).map(|_| Op::Vanish)?,
        })
    }

    fn fire(&self, node: Node) -> Result<Fire, Fault> {
        children(node, &["direction", "speed", "bullet", "bulletRef"])?;
        Ok(Fire { launch: launch(node)?, bullet: self.call(needed(node, &["bullet", "bulletRef"])?)? })
    }

    /// Compiles a bullet. Its actions, and then its references to actions, become one new action that runs them in
    /// turn.
    fn bullet(&self, node: Node, actions: &mut Vec<Vec<Op>>) -> Result<Bullet, Fault> {
        let mut own = children(node, &["direction", "speed", "action", "actionRef"])?;
        own.retain(|child| tag(*child).starts_with("action"));
        own.sort_by_key(|child| tag(*child) == "actionRef");
        let ops: Vec<_> = own.into_iter().map(|child| self.op(child)).collect::<Result<_, _>>()?;
        let action = (!ops.is_empty()).then(|| {
            actions.push(ops);
            actions.len() - 1
        });
        Ok(Bullet { label: node.attribute("label").map(str::to_owned), launch: launch(node)?, action })
    }

    fn call(&self, node: Node) -> Result<Call, Fault> {
        let Some(kind) = tag(node).strip_suffix("Ref") else {
            return Ok(Call { target: self.indices[&node.id()], params: None });
        };
        let label = node.attribute("label").ok_or_else(|| fault(node, format!("<{kind}Ref> needs a label")))?;
        let target = *self.labels.get(&(kind, label)).or(self.indices.get(&node.id())).ok_or_else(|| {
            let mut known: Vec<_> = self.labels.keys().filter(|key| key.0 == kind).map(|key| key.1).collect();
            known.sort_unstable();
            fault(node, unknown_name(kind, label, known))
        })?;
        let params = children(node, &["param"])?.into_iter().take(MAX_PARAMS).map(number).collect::<Result<_, _>>()?;
        Ok(Call { target, params: Some(params) })
    }
}

fn tag<'a>(node: Node<'a, 'a>) -> &'a str {
    node.tag_name().name()
}

/// The child elements, which must all be of the allowed kinds.
fn children<'a>(node: Node<'a, 'a>, allowed: &[&str]) -> Result<Vec<Node<'a, 'a>>, Fault> {
    let check = |child: Node<'a, 'a>| match tag(child) {
        name if allowed.contains(&name) => Ok(child),
        name => {
            Err(fault(child, format!("in <{}>: {}", tag(node), unknown_name("element", name, allowed.iter().copied()))))
        }
    };
    node.children().filter(Node::is_element).map(check).collect()
}

/// The child that is of any of these kinds. A second one is a mistake.
fn optional<'a>(node: Node<'a, 'a>, kinds: &[&str]) -> Result<Option<Node<'a, 'a>>, Fault> {
    let mut found = node.children().filter(|child| kinds.contains(&tag(*child)));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(fault(second, format!("<{}> takes only one <{}>", tag(node), kinds[0]))),
        (first, None) => Ok(first),
    }
}

fn needed<'a>(node: Node<'a, 'a>, kinds: &[&str]) -> Result<Node<'a, 'a>, Fault> {
    optional(node, kinds)?.ok_or_else(|| fault(node, format!("<{}> needs a <{}>", tag(node), kinds[0])))
}

fn launch(node: Node) -> Result<Launch, Fault> {
    Ok(Launch { direction: optional_amount(node, "direction")?, speed: optional_amount(node, "speed")? })
}

fn optional_amount(node: Node, kind: &str) -> Result<Option<Amount>, Fault> {
    optional(node, &[kind])?.map(amount).transpose()
}

fn amount(node: Node) -> Result<Amount, Fault> {
    const BASES: [(&str, Basis); 4] = [
        ("aim", Basis::Aim),
        ("absolute", Basis::Absolute),
        ("relative", Basis::Relative),
        ("sequence", Basis::Sequence),
    ];
    // The first allowed basis is the default.
    let allowed = if tag(node) == "direction" { &BASES[..] } else { &BASES[1..] };
    Ok(Amount { basis: type_attribute(node, allowed)?.unwrap_or(allowed[0].1), value: number(node)? })
}

/// The choice that the `type` attribute names, in any letter case.
fn type_attribute<T: Copy>(node: Node, choices: &[(&str, T)]) -> Result<Option<T>, Fault> {
    let choose = |given: &str| {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given.trim()));
        found
            .map(|choice| choice.1)
            .ok_or_else(|| fault(node, unknown_name("type", given, choices.iter().map(|choice| choice.0))))
    };
    node.attribute("type").map(choose).transpose()
}

fn number(node: Node) -> Result<Expr, Fault> {
    children(node, &[])?;
    let text: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
    text.parse().map_err(|cause| fault(node, format!("in <{}>: {cause}", tag(node))))
}
