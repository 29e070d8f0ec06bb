//! Merges three versions of a sprite. The *base* is what the last import made, *edited* is what the user has made of
//! that, and *new* is what the source gives now.

use glam::Vec2;
use hitframe_core::sprite::{Animation, Data, Frame, Id, Sprite, Table};
use image::RgbaImage;

use super::frame_matching::{Frames, match_frames};
use super::renames::find_origins;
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

/// One animation of the existing sprite.
struct ExistingAnimation<'a> {
    name: &'a str,
    base: Option<&'a Animation>,
    edited: &'a Animation,
    /// The edited animation again, with sources that refer to `pictures`.
    unpacked: &'a Animation,
    pictures: &'a UnpackedSprite,
}

impl ExistingAnimation<'_> {
    /// The frame that an edited frame was imported as. It has the same place on the sheet, and is the nearest in order.
    fn base_frame(&self, index: usize) -> Option<&Frame> {
        let source = self.edited.frames[index].source;
        let same_picture = self.base?.frames.iter().enumerate().filter(|(_, frame)| frame.source == source);
        same_picture.min_by_key(|(other, _)| other.abs_diff(index)).map(|(_, frame)| frame)
    }

    fn is_frame_edited(&self, index: usize) -> bool {
        self.base_frame(index) != Some(&self.edited.frames[index])
    }

    /// Whether the user has added, removed or moved frames.
    fn is_rearranged(&self) -> bool {
        let Some(base) = self.base else { return false };
        self.edited.frames.iter().map(|frame| frame.source).ne(base.frames.iter().map(|frame| frame.source))
    }

    /// How far the user has moved a frame's pivot.
    fn pivot_shift(&self, index: usize) -> Vec2 {
        self.base_frame(index).map_or(Vec2::ZERO, |base| self.edited.frames[index].pivot - base.pivot)
    }

    /// Applies the edits to the `new` animation of the same name, and returns the old index of each of its frames.
    fn apply_edits(&self, new: &mut Animation, new_sprite: &UnpackedSprite, report: &mut Report) -> Vec<Option<usize>> {
        let name = self.name;
        // A pivot that the user moved is put back for the comparison, and moved again after it.
        let mut old_frames = self.unpacked.frames.clone();
        for (index, frame) in old_frames.iter_mut().enumerate() {
            move_pivot(frame, -self.pivot_shift(index));
        }
        let matches = match_frames(
            Frames { sprite: self.pictures, frames: &old_frames },
            Frames { sprite: new_sprite, frames: &new.frames },
        );
        for (index, frame) in new.frames.iter_mut().enumerate() {
            let Some(old_index) = matches[index] else { continue };
            let base = self.base_frame(old_index);
            let edited = &old_frames[old_index];
            let merges = [
                ("boxes", merge_value(base.map(|base| &base.boxes), &edited.boxes, &mut frame.boxes)),
                ("points", merge_value(base.map(|base| &base.points), &edited.points, &mut frame.points)),
                ("data", merge_data(base.map(|base| &base.data), &edited.data, &mut frame.data)),
                ("ticks", merge_value(base.map(|base| &base.ticks), &edited.ticks, &mut frame.ticks)),
            ];
            for (what, merge) in merges {
                if merge == Merge::Conflict {
                    let conflict = format!("`{name}` frame {index}: its {what} changed on both sides; yours are kept");
                    report.conflicts.push(conflict);
                }
            }
            move_pivot(frame, self.pivot_shift(old_index));
        }
        if merge_value(self.base.map(|base| &base.play), &self.edited.play, &mut new.play) == Merge::Conflict {
            report.conflicts.push(format!("`{name}`: its play changed on both sides; yours is kept"));
        }
        if merge_data(self.base.map(|base| &base.data), &self.edited.data, &mut new.data) == Merge::Conflict {
            report.conflicts.push(format!("`{name}`: its data changed on both sides; yours is kept"));
        }
        matches
    }

    /// Keeps the edited frames that matched no new frame, in an animation of their own.
    fn keep_removed_frames(&self, matches: &[Option<usize>], merged: &mut UnpackedSprite, report: &mut Report) {
        let name = self.name;
        let is_rearranged = self.is_rearranged();
        if is_rearranged {
            let conflict =
                format!("`{name}`: its frames were added, removed or moved here; the source's order is used");
            report.conflicts.push(conflict);
        }
        let unmatched = (0..self.edited.frames.len()).filter(|&index| !matches.contains(&Some(index)));
        let kept: Vec<_> = unmatched.filter(|&index| is_rearranged || self.is_frame_edited(index)).collect();
        if !kept.is_empty() {
            let kept_as = self.copy_frames(&kept, &format!("{name}-removed"), merged);
            self.report_kept_frames(&kept, &kept_as, report);
        }
    }

    /// Keeps an animation that the source lacks, if the user has edited its data or any frame of it.
    fn keep_whole_if_edited(&self, merged: &mut UnpackedSprite, report: &mut Report) {
        let all: Vec<_> = (0..self.edited.frames.len()).collect();
        let has_own_data = self.base.is_some_and(|base| base.data != self.edited.data);
        if !has_own_data && !all.iter().any(|&index| self.is_frame_edited(index)) {
            return;
        }
        let kept_as = self.copy_frames(&all, self.name, merged);
        // An animation that the user made was never in the source, so it is no conflict.
        if self.base_frame(0).is_some() {
            self.report_kept_frames(&all, &kept_as, report);
        }
    }

    /// Copies frames and their pictures to a new animation of `merged`, and returns the name that it got.
    fn copy_frames(&self, indices: &[usize], wanted_name: &str, merged: &mut UnpackedSprite) -> String {
        let mut frames = Vec::new();
        for &index in indices {
            let frame = &self.unpacked.frames[index];
            merged.pictures.push(self.pictures.picture(frame).clone());
            frames.push(frame.clone().with_source(UnpackedSprite::source(&merged.pictures, merged.pictures.len() - 1)));
        }
        let name = merged.sprite.animations.fresh_name(wanted_name);
        merged
            .sprite
            .animations
            .add(name.clone(), Animation::new(self.edited.play, frames).with_data(self.edited.data.clone()));
        name
    }

    fn report_kept_frames(&self, indices: &[usize], kept_as: &str, report: &mut Report) {
        let name = self.name;
        let conflict =
            format!("`{name}`: the source lacks the edited frames {indices:?}; they are kept as `{kept_as}`");
        report.conflicts.push(conflict);
    }
}

#[derive(PartialEq)]
enum Merge {
    Clean,
    /// The user and the artist changed the value in different ways.
    Conflict,
}

/// Replaces `new` with the edited value if the user has changed it. An edit wins even in a conflict.
fn merge_value<T: Clone + PartialEq>(base: Option<&T>, edited: &T, new: &mut T) -> Merge {
    if base == Some(edited) {
        return Merge::Clean;
    }
    let is_conflict = base != Some(new) && edited != new;
    new.clone_from(edited);
    if is_conflict { Merge::Conflict } else { Merge::Clean }
}

/// Merges key by key, so that the user and the artist can each add their own.
fn merge_data(base: Option<&Data>, edited: &Data, new: &mut Data) -> Merge {
    let base = base.cloned().unwrap_or_default();
    let mut outcome = Merge::Clean;
    for (key, _) in edited.iter().chain(base.iter()) {
        let mut value = new.get(key).cloned();
        if merge_value(Some(&base.get(key).cloned()), &edited.get(key).cloned(), &mut value) == Merge::Conflict {
            outcome = Merge::Conflict;
        }
        match value {
            Some(value) => new.set(key, value),
            None => new.remove(key),
        }
    }
    outcome
}

/// Moves a frame's pivot, and leaves its boxes and points where they are on the picture.
fn move_pivot(frame: &mut Frame, by: Vec2) {
    frame.pivot += by;
    if by != Vec2::ZERO {
        for hitbox in &mut frame.boxes {
            hitbox.rect[0] -= by.x;
            hitbox.rect[1] -= by.y;
        }
    }
    for point in frame.points.items_mut() {
        *point -= by;
    }
}
