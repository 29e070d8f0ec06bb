//! Merges three versions of a sprite. The *base* is what the last import made, *edited* is what the user has made of
//! that, and *new* is what the source gives now.

use hitframe_core::sprite::{Animation, Id, Sprite, Table};
use image::RgbaImage;

use super::animation::ExistingAnimation;
use super::renames::find_origins;
use super::values::{Merge, merge_data, merge_value};
use crate::import::packing::{MAX_SHEET_SIDE, UnpackedSprite};
use crate::import::report::Report;

/// The new sprite, with the user's edits.
pub struct Merged {
    pub sprite: UnpackedSprite,
    /// What each of the new sprite's animations has become. One that the user has deleted has no place.
    places: Vec<Option<Id<Animation>>>,
}

impl Merged {
    pub fn unedited(sprite: UnpackedSprite) -> Self {
        let places = sprite.sprite.animations.iter().map(|(id, ..)| Some(id)).collect();
        Self { sprite, places }
    }

    /// Points the `new` sprite's frames at their pictures on the sheet of this one, once that is `packed`.
    pub fn on_sheet_of(&self, packed: &Sprite, mut new: Sprite) -> Sprite {
        // The pictures of a deleted animation are on no sheet, and no frame can be taken for one of them.
        let nowhere = [MAX_SHEET_SIDE - 1, MAX_SHEET_SIDE - 1, 1, 1];
        for (animation, place) in new.animations.items_mut().iter_mut().zip(&self.places) {
            for (index, frame) in animation.frames.iter_mut().enumerate() {
                frame.source = place.map_or(nowhere, |id| packed.animations[id].frames[index].source);
            }
        }
        new
    }
}

/// The sprite that an update is about to replace.
pub struct ExistingSprite {
    /// The base is unknown if the last import's record is missing. Its sources are on the edited sprite's sheet.
    base: Option<Sprite>,
    edited: Sprite,
    /// The edited sprite again, with its pictures cut out.
    unpacked: UnpackedSprite,
}

impl ExistingSprite {
    pub fn new(base: Option<Sprite>, edited: Sprite, sheet: &RgbaImage) -> Self {
        let unpacked = UnpackedSprite::from_sheet(edited.clone(), sheet);
        Self { base, edited, unpacked }
    }

    pub fn edited(&self) -> &Sprite {
        &self.edited
    }

    /// Applies the user's edits to the new sprite. Its animations keep their places, and any that are kept follow them.
    pub fn merge(&self, new: &UnpackedSprite, report: &mut Report) -> Merged {
        if self.base.is_none() {
            report.warn("there is no record of an earlier import, so all that the sprite has is kept as your edits");
        }
        let mut scale = new.sprite.scale;
        if merge_value(self.base.as_ref().map(|base| &base.scale), &self.edited.scale, &mut scale) == Merge::Conflict {
            report.conflicts.push("the scale has changed on both sides; yours is kept".to_owned());
        }
        let no_animations = Table::default();
        let base = self.base.as_ref().map_or(&no_animations, |base| &base.animations);
        let origins = find_origins(base, &self.edited.animations);
        let successors = self.find_successors(base, &origins, &new.sprite.animations);

        let mut animations = Table::default();
        let mut places = Vec::new();
        for (id, name, animation) in new.sprite.animations.iter() {
            let merged_name = match successors.iter().position(|&successor| successor == Some(id)) {
                Some(edited) => Some(self.edited.animations.names()[edited].clone()),
                None if base.find(name).is_some() => {
                    report.warn(format!("`{name}` was deleted here, and stays so; --replace brings it back"));
                    None
                }
                None => Some(self.name_for_newcomer(name, &new.sprite.animations, report)),
            };
            places.push(merged_name.map(|name| animations.add(name, animation.clone())));
        }
        let mut sprite = self.edited.clone().with_scale(scale).with_animations(animations);
        sprite.data = new.sprite.data.clone();
        if merge_data(self.base.as_ref().map(|base| &base.data), &self.edited.data, &mut sprite.data) == Merge::Conflict
        {
            report.conflicts.push("the sprite's data has changed on both sides; yours is kept".to_owned());
        }
        let mut merged = UnpackedSprite { sprite, pictures: new.pictures.clone() };
        for (id, name, unpacked) in self.unpacked.sprite.animations.iter() {
            let existing = ExistingAnimation {
                name,
                base: origins[id.index()].map(|origin| &base[origin]),
                edited: &self.edited.animations[id],
                unpacked,
                pictures: &self.unpacked,
            };
            match successors[id.index()].and_then(|successor| places[successor.index()]) {
                Some(place) => {
                    let matches = existing.apply_edits(&mut merged.sprite.animations[place], new, report);
                    existing.keep_removed_frames(&matches, &mut merged, report);
                }
                None => existing.keep_whole_if_edited(&mut merged, report),
            }
        }
        Merged { sprite: merged, places }
    }

    /// For each edited animation, the new one that has the name which it was imported under, or else its own name.
    fn find_successors(
        &self,
        base: &Table<Animation>,
        origins: &[Option<Id<Animation>>],
        new: &Table<Animation>,
    ) -> Vec<Option<Id<Animation>>> {
        let mut successors: Vec<_> = origins.iter().map(|&origin| new.find(base.name(origin?))).collect();
        for (id, name, _) in self.edited.animations.iter() {
            if successors[id.index()].is_none() && !successors.contains(&new.find(name)) {
                successors[id.index()] = new.find(name);
            }
        }
        successors
    }

    /// The name for an animation that the source has gained. The user may have given its own to another.
    fn name_for_newcomer(&self, name: &str, new: &Table<Animation>, report: &mut Report) -> String {
        if self.edited.animations.find(name).is_none() {
            return name.to_owned();
        }
        let taken: Table<()> =
            self.edited.animations.names().iter().chain(new.names()).map(|name| (name, ())).collect();
        let fresh = taken.fresh_name(name);
        report.conflicts.push(format!("`{name}` is your name for another animation; the source's is `{fresh}`"));
        fresh
    }
}
