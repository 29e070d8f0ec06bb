//! The list of sprites that a frame draws.

use std::ops::Range;

use bytemuck::cast_slice;
use glam::{Mat3, UVec2, Vec2};

use super::{Copies, Instance};

/// A frame's sprites, back to front. Only a change of clip, or a run of copies, needs a new draw call.
#[derive(Default)]
pub struct DrawList {
    pub instances: Vec<Instance>,
    pub copies: Copies,
    /// Each section draws its instances, and then its copies.
    sections: Vec<Section>,
    /// Every colour is multiplied by this matrix.
    pub colors: Mat3,
}

#[derive(Clone, Copy)]
struct Section {
    first_instance: u32,
    first_copy: u32,
    /// The top-left and bottom-right pixels that it is confined to.
    clip: [UVec2; 2],
}

#[derive(Clone, Debug)]
pub enum Sprites {
    Instances(Range<u32>),
    Copies(Range<u32>),
}

impl DrawList {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.copies.clear();
        self.sections.clear();
        self.colors = Mat3::IDENTITY;
        self.clip([UVec2::ZERO, UVec2::MAX]);
    }

    /// The number of instances and copies.
    pub fn sprite_count(&self) -> usize {
        self.instances.len() + self.copies.numbers.len()
    }

    /// All that goes to the device in each frame: the instances, the columns of the copies, and their stamps.
    pub fn bytes(&self) -> [&[u8]; 7] {
        let Copies { stamps, moves, numbers } = &self.copies;
        let [x, y, dx, dy] = moves.each_ref().map(|column| cast_slice(column));
        [cast_slice(&self.instances), x, y, dx, dy, cast_slice(numbers), cast_slice(stamps)]
    }

    /// Turns all that was drawn for an area of this `size` by a quarter, onto one whose sides are swapped.
    pub fn turn(&mut self, size: UVec2, clockwise: bool) {
        let sign = if clockwise { 1.0 } else { -1.0 };
        let size = size.as_vec2();
        let shift = if clockwise { Vec2::X * size.y } else { Vec2::Y * size.x };
        let turned = |vector: Vec2| vector.perp() * sign;
        for sprite in &mut self.instances {
            sprite.corner = shift + turned(sprite.corner);
            sprite.across = turned(sprite.across);
            sprite.down = turned(sprite.down);
        }
        for stamp in &mut self.copies.stamps {
            stamp.origin = shift + turned(stamp.origin);
            stamp.axis = turned(stamp.axis);
        }
        for Section { clip, .. } in &mut self.sections {
            let [a, b] = clip.map(|corner| (shift + turned(corner.as_vec2().min(size))).as_uvec2());
            *clip = [a.min(b), a.max(b)];
        }
    }

    /// The sprites of each draw call, with their clip on a target of this size.
    pub fn draw_calls(&self, size: UVec2) -> impl Iterator<Item = (Sprites, [UVec2; 2])> {
        let ends = self.sections.iter().skip(1).copied().chain([self.section_from_here([UVec2::ZERO; 2])]);
        let calls = self.sections.iter().zip(ends).flat_map(move |(start, end)| {
            let instances = Sprites::Instances(start.first_instance..end.first_instance);
            let copies = Sprites::Copies(start.first_copy..end.first_copy);
            [instances, copies].map(|sprites| (sprites, start.clip.map(|corner| corner.min(size))))
        });
        calls.filter(|(Sprites::Instances(range) | Sprites::Copies(range), [min, max])| {
            !range.is_empty() && min.cmplt(*max).all()
        })
    }

    /// Confines the sprites that follow to the pixels between two corners.
    pub fn clip(&mut self, corners: [UVec2; 2]) {
        self.sections.push(self.section_from_here(corners));
    }

    /// Follows a run of copies, so that the next instances go over them.
    pub fn end_copies(&mut self) {
        if let Some(&Section { clip, .. }) = self.sections.last() {
            self.clip(clip);
        }
    }

    fn section_from_here(&self, clip: [UVec2; 2]) -> Section {
        Section { first_instance: self.instances.len() as u32, first_copy: self.copies.numbers.len() as u32, clip }
    }
}
