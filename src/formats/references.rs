//! Turns names in a file into ids.

use super::document::{Fields, Value};
use super::problem::unknown;
use crate::content::{Animation, Clip, EffectName, Id, Look, Sprite, Table};

impl Value<'_> {
    /// `what` is the kind of thing that the table holds.
    pub fn find<T>(&self, what: &str, table: &Table<T>) -> Option<Id<T>> {
        self.find_named(self.text()?, what, table)
    }

    /// For a name that is this value's key.
    pub fn find_named<T>(&self, name: &str, what: &str, table: &Table<T>) -> Option<Id<T>> {
        let found = table.find(name);
        if found.is_none() {
            self.refuse_with(|| unknown(what, name, table.names().iter().map(String::as_str)));
        }
        found
    }

    /// As [`Self::find`], with a placeholder for a name that is wrong.
    pub fn id<T>(&self, what: &str, table: &Table<T>) -> Id<T> {
        self.find(what, table).unwrap_or_default()
    }

    /// The name of something that is only drawn or heard, checked if the table of those is at hand.
    pub fn name_in<T>(&self, what: &str, table: Option<&Table<T>>) -> String {
        let name = self.text();
        name.zip(table).and_then(|(name, table)| self.find_named(name, what, table));
        name.unwrap_or_default().to_owned()
    }

    pub fn effect(&self, names: &mut Table<EffectName>, look: Option<&Look>) -> Id<EffectName> {
        let name = self.name_in("effect", look.map(|look| &look.effects));
        names.find(&name).unwrap_or_else(|| names.add(name, EffectName))
    }

    /// `None` also for a sprite whose own file has problems, so that they do not echo through the files that use it.
    pub fn sprite<'s>(&self, sprites: &'s Table<Sprite>) -> Option<(Id<Sprite>, &'s Sprite)> {
        let id = self.find("sprite", sprites)?;
        (!sprites[id].animations.items().is_empty()).then_some((id, &sprites[id]))
    }

    /// The name of a point that every frame of the animations has.
    pub fn point_name<'s>(&self, animations: impl IntoIterator<Item = (&'s str, &'s Animation)>) -> String {
        let Some(name) = self.text() else { return String::new() };
        for (animation, Animation { frames, .. }) in animations {
            if let Some(index) = frames.iter().position(|frame| frame.point(name).is_none()) {
                let known = frames[index].points.names().iter().map(String::as_str);
                self.refuse(format!("on frame {index} of `{animation}`: {}", unknown("point", name, known)));
                break;
            }
        }
        name.to_owned()
    }
}

impl Fields<'_> {
    /// From the keys `sprite` and `animation`.
    pub fn clip(&self, sprites: &Table<Sprite>) -> Option<Clip> {
        let animation = self.need("animation");
        let (sprite, Sprite { animations, .. }) = self.need("sprite").sprite(sprites)?;
        Some(Clip { sprite, animation: animation.find("animation", animations)? })
    }
}
