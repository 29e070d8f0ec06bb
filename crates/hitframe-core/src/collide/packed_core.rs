//! A rounded rectangle as two vectors of four numbers, which are quick to move and to load into lanes.

use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

use crate::geom::{Core, Real2, RoundedRect};

/// A [`Core`], packed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PackedCore {
    /// The centre, and then the cosine and sine of the turn.
    pub pose: Vec4,
    /// Half of the core's size, then the radius, and then a spare number.
    pub size: Vec4,
}

impl PackedCore {
    #[inline]
    pub fn new(shape: RoundedRect) -> Self {
        let Core { center, rotation, half_size, radius } = shape.core();
        Self {
            pose: vec4(center.x, center.y, rotation.x, rotation.y),
            size: vec4(half_size.x, half_size.y, radius, 0.0),
        }
    }

    /// The same shape, turned about the origin and then moved to `at`.
    #[inline(always)]
    pub fn placed(self, at: Vec2, rotation: Vec2) -> Self {
        let quarter_turned = self.pose.yxwz() * vec4(-1.0, 1.0, -1.0, 1.0);
        Self { pose: self.pose * rotation.x + quarter_turned * rotation.y + Vec4::from((at, Vec2::ZERO)), ..self }
    }

    #[inline(always)]
    pub fn has_square_corners(self) -> bool {
        self.size.z == 0.0
    }

    #[inline(always)]
    pub fn unpacked(self) -> Core<f32> {
        unpack(self.pose.to_array(), self.size.to_array())
    }
}

/// The core that has the numbers of a [`PackedCore`], or that has those of one in each lane.
#[inline(always)]
pub fn unpack<T>([x, y, cos, sin]: [T; 4], [width, height, radius, _]: [T; 4]) -> Core<T> {
    let half_size = Real2 { x: width, y: height };
    Core { center: Real2 { x, y }, rotation: Real2 { x: cos, y: sin }, half_size, radius }
}
