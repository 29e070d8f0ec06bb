//! Turns the names in a data file into ids, and records which other files it depends on.

use std::cell::RefCell;

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::files::unknown_name;
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use super::catalog::{Catalog, Name, is_in_subfolder};
use super::kind::AssetKind;
use super::spelling::find_in_any_encoding;
use crate::content::{Clip, EffectName};

/// Looks up a name that leads to no further file, such as that of a state, an animation or a pick-up. A name of an
/// [`AssetKind`] goes through [`References`].
///
/// Each method reports a wrong name as a problem. `noun` is what that message calls the things in the table.
pub trait Lookup {
    /// The name, unless the value is none. That has then been reported.
    fn name(&self) -> Option<&str>;
    fn refuse_name(&self, cause: impl FnOnce() -> String);

    fn find<T>(&self, noun: &str, table: &Table<T>) -> Option<Id<T>> {
        self.find_named(self.name()?, noun, table)
    }

    /// Looks up `name`, which is this value's key, in place of the value itself.
    fn find_named<T>(&self, name: &str, noun: &str, table: &Table<T>) -> Option<Id<T>> {
        let found = find_in_any_encoding(table, name);
        if found.is_none() {
            self.refuse_name(|| unknown_name(noun, name, table.names().iter().map(String::as_str)));
        }
        found
    }

    /// Looks up the value as [`Self::find`] does, and gives a placeholder for a wrong name.
    fn id<T>(&self, noun: &str, table: &Table<T>) -> Id<T> {
        self.find(noun, table).unwrap_or_default()
    }

    /// Reads the name of a point, which every frame of the animations must have.
    fn point_name<'s>(&self, animations: impl IntoIterator<Item = (&'s str, &'s Animation)>) -> String {
        let Some(name) = self.name() else { return String::new() };
        for (animation, Animation { frames, .. }) in animations {
            if let Some(index) = frames.iter().position(|frame| frame.point(name).is_none()) {
                let known = frames[index].points.names().iter().map(String::as_str);
                self.refuse_name(|| {
                    format!("on frame {index} of `{animation}`: {}", unknown_name("point", name, known))
                });
                break;
            }
        }
        name.to_owned()
    }
}

impl Lookup for Value<'_> {
    fn name(&self) -> Option<&str> {
        self.text()
    }

    fn refuse_name(&self, cause: impl FnOnce() -> String) {
        self.refuse_with(cause);
    }
}

/// Looks up the names by which one file refers to others, and records them. A file in a subfolder is part of the game
/// only if such references lead to it.
pub struct References<'a> {
    pub catalog: &'a Catalog,
    /// The kinds whose names [`Self::name`] accepts without a check.
    trusted: &'a [AssetKind],
    /// Whether the file is one that the rules come from.
    is_for_rules: bool,
    recorded: RefCell<Vec<Name>>,
}

impl<'a> References<'a> {
    pub fn new(file: &str, catalog: &'a Catalog, trusted: &'a [AssetKind]) -> Self {
        let is_for_rules = AssetKind::of_file(file).is_none_or(AssetKind::affects_rules);
        Self { catalog, trusted, is_for_rules, recorded: RefCell::default() }
    }

    pub fn into_names(self) -> Vec<Name> {
        self.recorded.into_inner()
    }

    fn record<'v>(&'v self, kind: AssetKind, value: &'v impl Lookup) -> Option<&'v str> {
        let name = self.catalog.spelling_of(kind, value.name()?);
        self.recorded.borrow_mut().push((kind, name.to_owned()));
        Some(name)
    }

    pub fn find<T>(&self, kind: AssetKind, value: &impl Lookup, table: &Table<T>) -> Option<Id<T>> {
        value.find_named(self.record(kind, value)?, kind.noun(), table)
    }

    /// Looks up the value as [`Self::find`] does, and gives a placeholder for a wrong name.
    pub fn id<T>(&self, kind: AssetKind, value: &impl Lookup, table: &Table<T>) -> Id<T> {
        self.find(kind, value, table).unwrap_or_default()
    }

    /// Reads the name of something that is only drawn or heard. The rules keep such a name, and not an id.
    pub fn name(&self, kind: AssetKind, value: &impl Lookup) -> String {
        let Some(name) = self.record(kind, value) else { return String::new() };
        if self.catalog.file_of(kind, name).is_none() && self.is_checked(kind) {
            let known = self.catalog.definitions(kind).map(|(name, _)| name);
            value.refuse_name(|| unknown_name(kind.noun(), name, known));
        }
        name.to_owned()
    }

    /// Records a name that is looked up later.
    pub fn depend_on(&self, kind: AssetKind, name: &str) {
        self.recorded.borrow_mut().push((kind, self.catalog.spelling_of(kind, name).to_owned()));
    }

    /// A game may do without sounds or music and still name some. Files in subfolders do not end that, as they may be
    /// drafts.
    fn is_checked(&self, kind: AssetKind) -> bool {
        let is_heard = matches!(kind, AssetKind::Sound | AssetKind::Music);
        let is_absent = is_heard && self.catalog.definitions(kind).all(|(_, file)| is_in_subfolder(file));
        !is_absent && !self.trusted.contains(&kind)
    }

    /// Reads the name of an effect, and adds it to `names` if it is new there.
    pub fn effect(&self, value: &impl Lookup, names: &mut Table<EffectName>) -> Id<EffectName> {
        let name = self.name(AssetKind::Effect, value);
        names.find(&name).unwrap_or_else(|| names.add(name, EffectName))
    }

    /// Looks up a sprite. One whose own file has problems gives `None` too, so that those problems are not reported
    /// again by every file that uses it.
    pub fn sprite<'s>(&self, value: &impl Lookup, sprites: &'s Table<Sprite>) -> Option<(Id<Sprite>, &'s Sprite)> {
        let id = self.find(AssetKind::Sprite, value, sprites)?;
        let name = sprites.name(id);
        if self.is_for_rules && self.catalog.is_fallback(AssetKind::Sprite, name) {
            value.refuse_name(|| {
                format!("the game has no sprite `{name}`; the built-in one is only for effects and scenery")
            });
            return None;
        }
        let is_placeholder = sprites[id].animations.items().is_empty();
        if is_placeholder { None } else { Some((id, &sprites[id])) }
    }

    /// Looks up the animation that a table names with its keys `sprite` and `animation`.
    pub fn clip(&self, fields: &Fields, sprites: &Table<Sprite>) -> Option<Clip> {
        let animation = fields.need("animation");
        let (sprite, Sprite { animations, .. }) = self.sprite(&fields.need("sprite"), sprites)?;
        Some(Clip { sprite, animation: animation.find("animation", animations)? })
    }
}
