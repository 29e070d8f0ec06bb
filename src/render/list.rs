use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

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

/// A frame's sprites, back to front. It takes one draw call for each change of clip, whatever is blended how.
#[derive(Default)]
pub struct DrawList {
    pub instances: Vec<Instance>,
    /// From which instance on, and the top-left and bottom-right pixel corners.
    pub(super) clips: Vec<(u32, [UVec2; 2])>,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.clips.clear();
        self.clip([UVec2::ZERO, UVec2::MAX]);
    }

    /// Confines the sprites that follow.
    pub fn clip(&mut self, corners: [UVec2; 2]) {
        self.clips.push((self.instances.len() as u32, corners));
    }
}
