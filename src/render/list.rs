//! The list of sprites that a frame draws.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, UVec2, Vec2};
use hitframe_core::geom::RoundedRect;

/// One sprite, as `shaders/sprite.wgsl` describes it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    pub corner: Vec2,
    pub across: Vec2,
    pub down: Vec2,
    pub source: [u16; 4],
    pub page: u32,
    pub tint: [u8; 4],
    pub flash: [u8; 4],
}

/// How the edge of a rounded box is drawn. The lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Filled,
    /// Only a line of this width is drawn, just inside the edge.
    Stroke(f32),
    /// The box is filled, and fades away over this distance outside its edge.
    Blur(f32),
}

impl Instance {
    /// A rounded box, given in pixels. The shader works out its edge, so it is sharp at any size.
    pub fn shape(shape: RoundedRect, edge: Edge, [tint, flash]: [[u8; 4]; 2]) -> Self {
        let sixteenths = |pixels: f32| (pixels * 16.0).ceil() as u16;
        let (stroke, blur) = match edge {
            Edge::Filled => (0, 0),
            Edge::Stroke(width) => (sixteenths(width), 0),
            Edge::Blur(distance) => (0, sixteenths(distance)),
        };
        let roundness = shape.radius() * 2.0 / shape.rect().size().min_element();
        // The quad has a pixel to spare on each side, for the smoothed edge.
        let size = shape.rect().size() + 2.0 * (f32::from(blur) / 16.0 + 1.0);
        let across = shape.rotation() * size.x;
        let down = shape.rotation().perp() * size.y;
        let source = [(roundness * f32::from(u16::MAX)) as u16, stroke, blur, 0];
        Self { corner: shape.center() - (across + down) / 2.0, across, down, source, page: u32::MAX, tint, flash }
    }
}

/// A frame's sprites, back to front. Only a change of clip needs a new draw call.
#[derive(Default)]
pub struct DrawList {
    pub instances: Vec<Instance>,
    /// Each clip has the index of the first instance that it applies to, and its top-left and bottom-right pixels.
    pub(super) clips: Vec<(u32, [UVec2; 2])>,
    /// Every colour is multiplied by this matrix.
    pub colors: Mat3,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.clips.clear();
        self.colors = Mat3::IDENTITY;
        self.clip([UVec2::ZERO, UVec2::MAX]);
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
        for (_, corners) in &mut self.clips {
            let [a, b] = corners.map(|corner| (shift + turned(corner.as_vec2().min(size))).as_uvec2());
            *corners = [a.min(b), a.max(b)];
        }
    }

    /// The ranges of instances that each take one draw call, with their clips on a target of this size.
    pub fn draw_calls(&self, size: UVec2) -> impl Iterator<Item = (std::ops::Range<u32>, [UVec2; 2])> {
        let ends = self.clips.iter().skip(1).map(|clip| clip.0).chain([self.instances.len() as u32]);
        let calls = self
            .clips
            .iter()
            .zip(ends)
            .map(move |(&(start, corners), end)| (start..end, corners.map(|corner| corner.min(size))));
        calls.filter(|(sprites, [min, max])| !sprites.is_empty() && min.cmplt(*max).all())
    }

    /// Confines the sprites that follow to the pixels between two corners.
    pub fn clip(&mut self, corners: [UVec2; 2]) {
        self.clips.push((self.instances.len() as u32, corners));
    }
}
