//! Chooses the kind of a box from the name of its slice, layer or shape.

use std::collections::{BTreeMap, BTreeSet};

use hitframe_core::files::Project;
use hitframe_core::sprite::{BoxKind, Sprite};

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

/// Whether a property, a class or an object of this name marks a wall on a map, as `collides` and `isSolid` do.
pub fn is_wall_name(name: &str) -> bool {
    let name: String = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    let name = ["is", "has"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let words = [
        "solid",
        "collide",
        "collider",
        "collidable",
        "collision",
        "wall",
        "blocked",
        "blocking",
        "obstacle",
        "impassable",
    ];
    words.contains(&name) || name.strip_suffix('s').is_some_and(|name| words.contains(&name))
}

/// The role of each shape in a file, by its name and by whether it is a point.
pub type Roles<'a> = BTreeMap<(&'a str, bool), Role>;

/// Gives a role to each shape in a file, and reports the choices. The user's options come before the rules.
pub fn choose_roles<'a>(
    shapes: impl Iterator<Item = (&'a str, bool)>,
    options: &Options,
    report: &mut Report,
) -> Roles<'a> {
    let mut distinct = BTreeSet::new();
    distinct.extend(shapes);
    for (given, role) in &options.kinds {
        let is_used = distinct.iter().any(|(name, _)| name.to_lowercase() == given.to_lowercase());
        if !is_used && !matches!(role, Role::Skip | Role::Art) {
            report.warn(format!("no box is named `{given}`"));
        }
    }
    let box_names = || distinct.iter().filter(|(_, is_point)| !is_point).map(|&(name, _)| name);
    let file_names_hurt = box_names().any(|name| name.to_lowercase().contains("hurt"));
    let any_name_is_known = box_names().any(|name| kind_from_name(name, file_names_hurt).is_some());
    let fallback = if any_name_is_known { BoxKind::Sensor } else { BoxKind::Hurt };
    let mut roles = Roles::new();
    for &(name, is_point) in &distinct {
        let role = match options.role_of(name) {
            Some(Role::Skip) => Role::Skip,
            _ if is_point => Role::Point,
            Some(role) => role,
            None => Role::Box(kind_from_name(name, file_names_hurt).unwrap_or(fallback)),
        };
        report.choose(name, role);
        roles.insert((name, is_point), role);
    }
    roles
}

/// Gives each box that is named after one of a project's own kinds that kind, unless the user has chosen another.
pub fn use_project_kinds(sprite: &mut Sprite, project: &Project, options: &Options, report: &mut Report) {
    for hitbox in sprite.box_lists_mut().flatten() {
        let Some(name) = hitbox.name.clone().filter(|name| options.role_of(name).is_none()) else { continue };
        let mut own_kinds = project.kind_names().skip(BoxKind::NAMES.len());
        if let Some(kind) = own_kinds.find(|kind| kind.to_lowercase() == name.to_lowercase()) {
            let old_choice = format!("{name}={}", hitbox.kind_name());
            if let Some(choice) = report.choices.iter_mut().find(|choice| **choice == old_choice) {
                *choice = format!("{name}={kind}");
            }
            *hitbox = hitbox.clone().with_kind_name(kind);
        }
    }
}
