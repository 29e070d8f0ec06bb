//! Turns names in a file into ids.

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::files::unknown_name;
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use crate::content::{Clip, EffectName, Presentation};

/// A value that names something in another file.
pub trait Reference {
    /// `what` is the kind of thing that the table holds.
    fn find<T>(&self, what: &str, table: &Table<T>) -> Option<Id<T>>;
    /// For a name that is this value's key.
    fn find_named<T>(&self, name: &str, what: &str, table: &Table<T>) -> Option<Id<T>>;
    /// As [`Self::find`], with a placeholder for a name that is wrong.
    fn id<T>(&self, what: &str, table: &Table<T>) -> Id<T>;
    /// The name of something that is only drawn or heard, checked if the table of those is at hand.
    fn name_in<T>(&self, what: &str, table: Option<&Table<T>>) -> String;
    fn effect(&self, names: &mut Table<EffectName>, presentation: Option<&Presentation>) -> Id<EffectName>;
    /// `None` also for a sprite whose own file has problems, so that they do not echo through the files that use it.
    fn sprite<'s>(&self, sprites: &'s Table<Sprite>) -> Option<(Id<Sprite>, &'s Sprite)>;
    /// The name of a point that every frame of the animations has.
    fn point_name<'s>(&self, animations: impl IntoIterator<Item = (&'s str, &'s Animation)>) -> String;
}

impl Reference for Value<'_> {
    fn find<T>(&self, what: &str, table: &Table<T>) -> Option<Id<T>> {
        self.find_named(self.text()?, what, table)
    }

    fn find_named<T>(&self, name: &str, what: &str, table: &Table<T>) -> Option<Id<T>> {
        let found = table.find(name);
        if found.is_none() {
            self.refuse_with(|| unknown_name(what, name, table.names().iter().map(String::as_str)));
        }
        found
    }

    fn id<T>(&self, what: &str, table: &Table<T>) -> Id<T> {
        self.find(what, table).unwrap_or_default()
    }

    fn name_in<T>(&self, what: &str, table: Option<&Table<T>>) -> String {
        let name = self.text();
        name.zip(table).and_then(|(name, table)| self.find_named(name, what, table));
        name.unwrap_or_default().to_owned()
    }

    fn effect(&self, names: &mut Table<EffectName>, presentation: Option<&Presentation>) -> Id<EffectName> {
        let name = self.name_in("effect", presentation.map(|presentation| &presentation.effects));
        names.find(&name).unwrap_or_else(|| names.add(name, EffectName))
    }

    fn sprite<'s>(&self, sprites: &'s Table<Sprite>) -> Option<(Id<Sprite>, &'s Sprite)> {
        let id = self.find("sprite", sprites)?;
        (!sprites[id].animations.items().is_empty()).then_some((id, &sprites[id]))
    }

    fn point_name<'s>(&self, animations: impl IntoIterator<Item = (&'s str, &'s Animation)>) -> String {
        let Some(name) = self.text() else { return String::new() };
        for (animation, Animation { frames, .. }) in animations {
            if let Some(index) = frames.iter().position(|frame| frame.point(name).is_none()) {
                let known = frames[index].points.names().iter().map(String::as_str);
                self.refuse(format!("on frame {index} of `{animation}`: {}", unknown_name("point", name, known)));
                break;
            }
        }
        name.to_owned()
    }
}

/// A table that names an animation of a sprite.
pub trait ClipReference {
    /// From the keys `sprite` and `animation`.
    fn clip(&self, sprites: &Table<Sprite>) -> Option<Clip>;
}

impl ClipReference for Fields<'_> {
    fn clip(&self, sprites: &Table<Sprite>) -> Option<Clip> {
        let animation = self.need("animation");
        let (sprite, Sprite { animations, .. }) = self.need("sprite").sprite(sprites)?;
        Some(Clip { sprite, animation: animation.find("animation", animations)? })
    }
}

/// The table against which names of sounds or music are checked. A game that has no such files takes them on trust.
pub fn unless_empty<T>(table: &Table<T>) -> Option<&Table<T>> {
    (!table.items().is_empty()).then_some(table)
}
