//! Finds what in a pattern has no effect, is out of place, or divides by zero.

use std::path::Path;

use hitframe_core::files::{Problem, unknown_name};
use roxmltree::Node;

use super::elements::{Fault, MAX_PARAMS, NUMBERS, fault, number, repeat_round, repeat_times, tag};
use crate::content::Difficulty;
use crate::formats::file::read_text;
use crate::formats::warning_limit::{MAX_WARNINGS_PER_FILE, first_warnings};
use crate::formats::xml::parse_xml;

/// The warnings about a pattern's file by itself. One that cannot be read gives none, as loading reports it.
pub fn pattern_warnings(path: &Path) -> Vec<Problem> {
    pattern_warnings_at(path, None)
}

/// The warnings about a pattern's file. `ranks` are its game's, one for each difficulty.
pub fn pattern_warnings_at(path: &Path, ranks: Option<[f32; 4]>) -> Vec<Problem> {
    let text = read_text(path).unwrap_or_default();
    let warnings = parse_xml(path, &text, |root| {
        let elements = root.descendants().filter(Node::is_element);
        let faults = elements.flat_map(|node| ignored_in(node).into_iter().chain(division_by_zero(node, ranks)));
        first_warnings(MAX_WARNINGS_PER_FILE, faults.map(|fault| fault.into_problem(path, &text)))
    });
    warnings.unwrap_or_default()
}

fn division_by_zero(node: Node, ranks: Option<[f32; 4]>) -> Option<Fault> {
    if !NUMBERS.contains(&tag(node)) {
        return None;
    }
    let expression = number(node).ok()?;
    let cause = format!("in <{}>: the expression divides by zero", tag(node));
    if expression.is_never_finite(None) {
        return Some(fault(node, cause));
    }
    let mut difficulties = Difficulty::NAMES.into_iter().zip(ranks?);
    let ((name, _), rank) = difficulties.find(|&(_, rank)| expression.is_never_finite(Some(rank.into())))?;
    Some(fault(node, format!("{cause} on {name}, where `$rank` is {rank}")))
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
        let times = repeat_times(node);
        let round = repeat_round(node);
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
