//! Reads the custom properties of a tileset, a tile or an object as data.

use hitframe_core::sprite::Data;

use crate::import::document::Node;
use crate::import::properties::{Property, add_property};
use crate::import::report::Report;

/// Reads the properties of some nodes. Those of an earlier node win, as an object's do over its template's.
pub fn read_properties(nodes: &[&Node], report: &mut Report) -> Data {
    let mut data = Data::default();
    for node in nodes.iter().rev() {
        node.ignore(&["propertytypes"]);
        for (key, property) in node.get("properties").map(members).unwrap_or_default() {
            add_property(&mut data, &key, property, report);
        }
    }
    data
}

/// The properties in a list. In JSON, the members of a class are plain keys, and so is all from before Tiled 1.2.
fn members(list: &Node) -> Vec<(String, Property)> {
    let member = |node: &Node| match node.name.as_str() {
        "" => (node.text("name").to_owned(), typed(node)),
        "property" if node.peek("name").is_some() => (node.text("name").to_owned(), typed(node)),
        key => (key.to_owned(), untyped(node)),
    };
    list.own_items().into_iter().map(member).collect()
}

/// Reads a property, or an item of a list, that says which type it has.
fn typed(node: &Node) -> Property {
    node.ignore(&["propertytype"]);
    // XML has a text of several lines, and the items of a list, as the element's own contents.
    let value = node.get("value").unwrap_or(node);
    match node.text("type") {
        "class" => Property::Table(node.get("properties").or(node.get("value")).map(members).unwrap_or_default()),
        "list" => Property::List(value.own_items().into_iter().map(typed).collect()),
        "int" | "float" | "object" | "bool" => untyped(value),
        // JSON shows by itself what a value is, while XML leaves the type out for text.
        "" if node.name.is_empty() => untyped(value),
        _ => Property::Text(value.value.clone()),
    }
}

/// Reads a value by what it looks like.
fn untyped(node: &Node) -> Property {
    let members = members(node);
    match (node.value.as_str(), node.value.parse::<f64>()) {
        _ if !members.is_empty() => Property::Table(members),
        ("true", _) => Property::Flag(true),
        ("false", _) => Property::Flag(false),
        (_, Ok(number)) if number.is_finite() => Property::Number(number),
        (text, _) => Property::Text(text.to_owned()),
    }
}
