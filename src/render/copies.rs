//! Many moving copies of a few pictures, such as bullets. Each copy is only a start, a step and the number of its
//! picture, and the shader works out the rest.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

/// The table has to fit in the 16 KB of uniforms that every device has. `shaders/sprite.wgsl` repeats this number.
pub const MAX_STAMPS: usize = 256;

/// A picture to be copied, as `shaders/sprite.wgsl` describes it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct StampRecord {
    pub corner: Vec2,
    pub size: Vec2,
    pub origin: Vec2,
    pub axis: Vec2,
    pub source: [u16; 4],
    pub page: u32,
    pub tint: [u8; 4],
    pub flash: [u8; 4],
    pub turns: u32,
    pub progress: f32,
    pub padding: u32,
}

/// The columns have one entry for each copy.
#[derive(Default)]
pub struct Copies {
    pub stamps: Vec<StampRecord>,
    /// The start's x and y, and the step's x and y.
    pub moves: [Vec<f32>; 4],
    /// The index in `stamps`.
    pub numbers: Vec<u32>,
}

impl Copies {
    pub fn clear(&mut self) {
        self.stamps.clear();
        self.moves.iter_mut().for_each(Vec::clear);
        self.numbers.clear();
    }
}
