//! Chooses the kind of a box from the name of its slice, layer or shape.

use std::collections::BTreeSet;

use hitframe_core::sprite::{BoxKind, Table};

use super::options::{Options, Role};
use super::report::Report;

/// A name gets the kind of the first row that has a word in that name.
const KEYWORDS: [(&[&str], BoxKind); 4] = [
    (&["hurt"], BoxKind::Hurt),
    (&["attack"], BoxKind::Attack),
    (&["guard", "shield", "armour", "armor"], BoxKind::Guard),
    (&["solid", "push", "collision"], BoxKind::Solid),
];

/// Whether a layer of this name holds boxes, and no art.
pub fn is_box_layer_name(name: &str) -> bool {
    let name = name.to_lowercase();
    ["hurt", "box", "collision"].iter().any(|word| name.contains(word))
}

/// Whether a word in the name starts with "hit", as in `sword hit` or `swordHit` but not `white`.
fn has_word_hit(name: &str) -> bool {
    let starts_a_word = |at: usize| match name[..at].chars().next_back() {
        Some(before) => !before.is_alphabetic() || (before.is_lowercase() && name[at..].starts_with('H')),
        None => true,
    };
    name.to_ascii_lowercase().match_indices("hit").any(|(at, _)| starts_a_word(at))
}

/// The kind that a name suggests. A "hitbox" attacks if the file also names a "hurtbox", and otherwise it is hurt.
pub fn kind_from_name(name: &str, file_names_hurt: bool) -> Option<BoxKind> {
    let lower = name.to_lowercase();
    for (words, kind) in KEYWORDS {
        if words.iter().any(|word| lower.contains(word)) {
            return Some(kind);
        }
    }
    if has_word_hit(name) {
        Some(if file_names_hurt { BoxKind::Attack } else { BoxKind::Hurt })
    } else if lower.contains("body") {
        Some(BoxKind::Hurt)
    } else {
        None
    }
}

/// Gives a role to the name of each box in a file, and reports the choices. The user's options come before the rules.
pub fn choose_roles<'a>(names: impl Iterator<Item = &'a str>, options: &Options, report: &mut Report) -> Table<Role> {
    let names: BTreeSet<_> = names.collect();
    for (given, role) in &options.kinds {
        let is_used = names.iter().any(|name| name.to_lowercase() == given.to_lowercase());
        if !is_used && matches!(role, Role::Box(_) | Role::Point) {
            report.warn(format!("no box is named `{given}`"));
        }
    }
    let file_names_hurt = names.iter().any(|name| name.to_lowercase().contains("hurt"));
    let any_name_is_known = names.iter().any(|name| kind_from_name(name, file_names_hurt).is_some());
    let fallback = if any_name_is_known { BoxKind::Sensor } else { BoxKind::Hurt };
    let mut roles = Table::default();
    for name in names {
        let kind = kind_from_name(name, file_names_hurt).unwrap_or(fallback);
        let role = options.role_of(name).unwrap_or(Role::Box(kind));
        report.choices.push(format!("{name}={}", <&str>::from(role)));
        roles.add(name, role);
    }
    roles
}
