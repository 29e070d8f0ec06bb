//! One sprite or rounded box, as the device takes it.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use hitframe_core::geom::RoundedRect;

/// `shaders/sprite.wgsl` draws an instance on this page as a rounded box.
const SHAPE_PAGE: u32 = u32::MAX;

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
        Self { corner: shape.center() - (across + down) / 2.0, across, down, source, page: SHAPE_PAGE, tint, flash }
    }
}
