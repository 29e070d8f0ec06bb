//! Compiles one file of BulletML.

use std::collections::BTreeMap;
use std::path::Path;

use hitframe_core::files::{Problem, unknown_name};
use roxmltree::Node;

use super::elements::{
    Fault, MAX_PARAMS, NUMBERS, OPS, children, fault, needed, number, optional, repeat_round, repeat_times, tag,
};
use super::link::{Element, Import, Kind, NO_TOP, PatternFile};
use crate::formats::xml::parse_xml;
use crate::pattern::{Amount, Basis, Bullet, Call, Fire, Launch, Op, Pattern};

/// A label with this in it, such as `common:ring`, names a pattern and then one of its labels.
const PATTERN_MARK: char = ':';

/// Compiles one file. Its references to other files are left for the linker.
pub fn compile_pattern(path: &Path, text: &str) -> Result<PatternFile, Problem> {
    parse_xml(path, text, |root| compile(path, root))?.map_err(|fault| fault.into_problem(path, text))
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
        compiler.indices.insert(node.id().get(), index);
        // Of two elements with one label, the last wins.
        compiler.labels.extend(node.attribute("label").map(|label| ((tag(*node), label), index)));
    }
    // A round of several commands becomes one more action, after those of the file.
    let repeats = root.descendants().filter(|node| tag(*node) == "repeat");
    let long_repeats: Vec<_> = repeats.filter(|&repeat| repeat_round(repeat).len() > 1).collect();
    compiler.indices.extend(long_repeats.iter().map(|repeat| repeat.id().get()).zip(actions.len()..));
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
    /// By the id of its node, the index of each action, fire and bullet among those of its kind, and of each import.
    indices: BTreeMap<u32, usize>,
    /// The index of each labelled element, by its kind and its label.
    labels: BTreeMap<(&'a str, &'a str), usize>,
}

impl Compiler<'_> {
    /// Gives each reference to another file an index that no element of this file has. A label of this file comes
    /// first, whatever is in it.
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
                self.indices.insert(node.id().get(), index);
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
                let horizontal = optional_amount(node, "horizontal")?;
                let vertical = optional_amount(node, "vertical")?;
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
            return Ok(Call { target: self.indices[&node.id().get()], params: None });
        };
        let label = node.attribute("label").ok_or_else(|| fault(node, format!("<{kind}Ref> needs a label")))?;
        let target = *self.labels.get(&(kind, label)).or(self.indices.get(&node.id().get())).ok_or_else(|| {
            let mut known: Vec<_> = self.labels.keys().filter(|key| key.0 == kind).map(|key| key.1).collect();
            known.sort_unstable();
            fault(node, unknown_name(kind, label, known))
        })?;
        let params = children(node, &["param"])?.into_iter().take(MAX_PARAMS).map(number).collect::<Result<_, _>>()?;
        Ok(Call { target, params: Some(params) })
    }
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
