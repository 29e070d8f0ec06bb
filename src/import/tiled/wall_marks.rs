//! Finds the class or the property that marks a tile, an object or a layer as a wall.

use hitframe_core::sprite::BoxKind;

use crate::import::document::Node;
use crate::import::naming_rules::is_wall_name;
use crate::import::options::{Options, Role};
use crate::import::report::Report;

/// A property with one of these values is off.
const OFF: [&str; 6] = ["", "false", "0", "0.0", "no", "none"];

/// A class, or a property with whether it is on.
pub struct Mark<'a> {
    name: &'a str,
    is_on: bool,
}

impl<'a> Mark<'a> {
    pub fn class(name: &'a str) -> Self {
        Self { name, is_on: true }
    }

    /// The properties in a list. JSON from before Tiled 1.2 has them as plain keys.
    pub fn properties(list: &'a Node) -> Vec<Self> {
        let read = |property: &'a Node| {
            property.ignore_all();
            let name = property.get("name").map_or(&property.name, |name| &name.value);
            let value = &property.get("value").unwrap_or(property).value;
            // A property that is a class has members, and no value of its own.
            let has_members = property.peek("propertytype").is_some() && value.is_empty();
            Self { name, is_on: has_members || !OFF.contains(&value.trim().to_lowercase().as_str()) }
        };
        list.own_items().into_iter().map(read).collect()
    }

    pub fn properties_of(node: &'a Node) -> Vec<Self> {
        node.ignore(&["propertytypes"]);
        node.get("properties").map_or_else(Vec::new, Self::properties)
    }
}

/// The role that these marks give, if one of them makes walls. Of two with one name, the first counts.
pub fn wall_role(marks: &[Mark], options: &Options, report: &mut Report) -> Option<Role> {
    let mut seen = std::collections::BTreeSet::new();
    let mut found = None;
    for &Mark { name, is_on } in marks.iter().filter(|mark| !mark.name.is_empty() && seen.insert(mark.name)) {
        let by_name = if is_wall_name(name) { Some(Role::Box(BoxKind::Solid)) } else { None };
        let role = options.role_of(name).or(by_name);
        report.choose(name, role.unwrap_or(Role::Skip));
        match role {
            Some(role) if is_on && role.makes_walls() => found = Some(role),
            Some(_) => {}
            None => report.warn(format!("the class or property `{name}` is not used")),
        }
    }
    found
}
