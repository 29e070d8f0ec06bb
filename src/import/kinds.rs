//! What the name of a slice, a layer or a shape makes of it.

use std::str::FromStr;

use hitframe_core::sprite::{BoxKind, Table};
use serde::{Deserialize, Serialize};

use super::{Options, Report};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Role {
    Box(BoxKind),
    /// At its middle.
    Point,
    Skip,
    /// A layer that is part of the picture, whatever its name.
    Art,
}

impl Role {
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let others = [("point", Self::Point), ("skip", Self::Skip), ("art", Self::Art)];
        BoxKind::NAMES.iter().map(|&(name, kind)| (name, Self::Box(kind))).chain(others)
    }
}

impl From<Role> for &'static str {
    fn from(role: Role) -> Self {
        Role::all().find(|known| known.1 == role).map_or("", |known| known.0)
    }
}

impl FromStr for Role {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|known| known.0.eq_ignore_ascii_case(name.trim()));
        found.map(|known| known.1).ok_or("the kind must be hurt, guard, attack, solid, sensor, point, skip or art")
    }
}

impl TryFrom<String> for Role {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl Options {
    pub(super) fn role_of(&self, name: &str) -> Option<Role> {
        self.kinds.iter().find(|(given, _)| given.to_lowercase() == name.to_lowercase()).map(|given| given.1)
    }
}

const WORDS: [(&[&str], BoxKind); 4] = [
    (&["hurt"], BoxKind::Hurt),
    (&["attack"], BoxKind::Attack),
    (&["guard", "shield", "armour", "armor"], BoxKind::Guard),
    (&["solid", "push", "collision"], BoxKind::Solid),
];

/// Whether a layer of this name holds boxes, and no art.
pub fn names_a_box_layer(name: &str) -> bool {
    ["hurt", "box", "collision"].iter().any(|word| name.to_lowercase().contains(word))
}

/// "Hit" must start a word, or "white" would count.
fn says_hit(name: &str) -> bool {
    let starts_a_word = |at: usize| {
        let before = name[..at].chars().next_back();
        before.is_none_or(|before| !before.is_alphabetic() || before.is_lowercase() && name[at..].starts_with('H'))
    };
    name.to_ascii_lowercase().match_indices("hit").any(|(at, _)| starts_a_word(at))
}

/// `has_hurt` says whether any name in the file has "hurt" in it.
pub fn kind_named(name: &str, has_hurt: bool) -> Option<BoxKind> {
    let lower = name.to_lowercase();
    let by_word = WORDS.iter().find(|(words, _)| words.iter().any(|word| lower.contains(word))).map(|found| found.1);
    let by_hit = says_hit(name).then_some(if has_hurt { BoxKind::Attack } else { BoxKind::Hurt });
    by_word.or(by_hit).or(lower.contains("body").then_some(BoxKind::Hurt))
}

pub fn choose_roles<'a>(names: impl Iterator<Item = &'a str>, options: &Options, report: &mut Report) -> Table<Role> {
    let names: std::collections::BTreeSet<_> = names.collect();
    let has_hurt = names.iter().any(|name| name.to_lowercase().contains("hurt"));
    let any_known = names.iter().any(|name| kind_named(name, has_hurt).is_some());
    let is_used = |given: &str| names.iter().any(|name| name.to_lowercase() == given.to_lowercase());
    for (given, _) in
        options.kinds.iter().filter(|(given, role)| !is_used(given) && matches!(role, Role::Box(_) | Role::Point))
    {
        report.warn(format!("no box is named `{given}`"));
    }
    let role = |name: &&str| {
        let kind = kind_named(name, has_hurt).unwrap_or(if any_known { BoxKind::Sensor } else { BoxKind::Hurt });
        let role = options.role_of(name).unwrap_or(Role::Box(kind));
        report.choices.push(format!("{name}={}", <&str>::from(role)));
        (name.to_string(), role)
    };
    names.iter().map(role).collect()
}
