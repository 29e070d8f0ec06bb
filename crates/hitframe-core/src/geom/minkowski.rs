//! The exact test of two rounded rectangles, in closed form.
//!
//! Each shape is a sharp *core* with a radius added all round. Two shapes touch where the centre of one is within both
//! radii of the Minkowski sum of their cores. That sum is a polygon of eight sides, in four opposite pairs, and each pair
//! takes one lane of a `Vec4`. Lanes are only added, multiplied, divided and compared, which every machine does alike.

use glam::{Vec2, Vec4, Vec4Swizzles, vec2, vec4};

/// A rounded rectangle without its radius. It may be as thin as a line or a point.
#[derive(Clone, Copy)]
pub(super) struct Core {
    pub center: Vec2,
    pub half_size: Vec2,
    pub rotation: Vec2,
}

impl Core {
    /// A direction of the world, along the core's own axes.
    #[inline]
    pub fn unturned(self, direction: Vec2) -> Vec2 {
        vec2(self.rotation.dot(direction), self.rotation.perp_dot(direction))
    }

    /// A place in the world, measured from the core's centre along its own axes.
    #[inline]
    pub fn to_local(self, place: Vec2) -> Vec2 {
        self.unturned(place - self.center)
    }
}

/// Four vectors, one in each lane.
#[derive(Clone, Copy)]
struct Lanes {
    x: Vec4,
    y: Vec4,
}

impl Lanes {
    #[inline]
    fn splat(vector: Vec2) -> Self {
        Self { x: Vec4::splat(vector.x), y: Vec4::splat(vector.y) }
    }

    #[inline]
    fn dot(self, other: Self) -> Vec4 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    fn perp_dot(self, other: Self) -> Vec4 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    fn lane(self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }
}

/// Half of the sum's polygon, in the frame of the second core. The other half is its mirror image through the origin.
pub(super) struct MinkowskiSum {
    /// The sides' outward normals, in order of angle from the x axis.
    normals: Lanes,
    /// The corner between each side and the next.
    corners: Lanes,
}

impl MinkowskiSum {
    #[inline]
    pub fn new(own: Core, frame: Core) -> Self {
        // A rectangle is the same after a quarter turn if its sides are swapped, so its turn can be kept below 90 degrees.
        let turn = frame.unturned(own.rotation);
        let both = Vec4::from((turn.abs(), own.half_size));
        let is_swapped = Vec4::splat(turn.x * turn.y).cmplt(Vec4::ZERO);
        let [cos, sin, across, down] = Vec4::select(is_swapped, both.yxwz(), both).to_array();

        let signs_of_frame = vec4(1.0, 1.0, -1.0, -1.0);
        let across = vec4(1.0, 1.0, 1.0, -1.0) * across;
        let down = vec4(-1.0, 1.0, 1.0, 1.0) * down;
        Self {
            normals: Lanes { x: vec4(1.0, cos, 0.0, -sin), y: vec4(0.0, sin, 1.0, cos) },
            corners: Lanes {
                x: signs_of_frame * frame.half_size.x + (across * cos - down * sin),
                y: frame.half_size.y + (across * sin + down * cos),
            },
        }
    }

    /// The distance from the origin to each side.
    #[inline]
    fn extents(&self) -> Vec4 {
        self.normals.dot(self.corners)
    }

    /// The corner that is the polygon's nearest point to `place`. There is none if a side is nearer, or if it is inside.
    #[inline]
    fn nearest_corner(&self, place: Vec2) -> Option<Vec2> {
        let before = self.normals;
        let last_is_mirrored = vec4(1.0, 1.0, 1.0, -1.0);
        let after = Lanes { x: before.x.yzwx() * last_is_mirrored, y: before.y.yzwx() };
        let place = Lanes::splat(place);
        // Each lane mirrors the place onto its own half of the polygon.
        let sides = (place.dot(before) + place.dot(after)).signum();
        let away = Lanes { x: place.x * sides - self.corners.x, y: place.y * sides - self.corners.y };
        let least = before.perp_dot(away).min(away.perp_dot(after)).min(away.dot(before));
        let lane = least.cmpgt(Vec4::ZERO).bitmask().trailing_zeros() as usize;
        (lane < 4).then(|| self.corners.lane(lane) * sides[lane])
    }

    /// The distance from the polygon to `place`, which is negative inside, and the outward direction there.
    pub fn distance_to(&self, place: Vec2) -> (f32, Vec2) {
        if let Some(corner) = self.nearest_corner(place) {
            return (place.distance(corner), (place - corner).normalize_or(Vec2::X));
        }
        let along = self.normals.dot(Lanes::splat(place));
        let beyond = along.abs() - self.extents();
        let lane = beyond.max_position();
        (beyond[lane], self.normals.lane(lane) * along[lane].signum())
    }

    /// When a point that goes from `start` by `step` first comes nearer than `radius` to the polygon: from 0 to 1.
    #[inline]
    pub fn cast_ray(&self, start: Vec2, step: Vec2, radius: f32) -> Option<f32> {
        // First the sides are moved out by the radius, and the corners stay sharp.
        let extents = self.extents() + radius;
        let speeds = self.normals.dot(Lanes::splat(step));
        let starts = self.normals.dot(Lanes::splat(start)) * speeds.signum();
        let (to_near, to_far, speeds) = (-extents - starts, extents - starts, speeds.abs());
        if !(to_near.cmplt(speeds) & to_far.cmpgt(Vec4::ZERO)).all() {
            return None;
        }
        // A pair of sides with no motion across it holds the point throughout, and dividing by zero says just that.
        let (enter, leave) = ((to_near / speeds).max_element(), (to_far / speeds).min_element());
        if enter >= leave {
            return None;
        }
        let enter = if enter > 0.0 { enter } else { 0.0 };
        let entry = start + step * enter;
        match self.nearest_corner(entry) {
            // A ray that enters beside a corner and misses its circle can only leave again.
            Some(corner) if radius > 0.0 => cast_at_circle(entry - corner, step, radius, enter),
            _ => Some(enter),
        }
    }
}

/// When a point that is at `place` at `time`, and goes by `step` a tick, enters the circle about the origin.
#[inline]
fn cast_at_circle(place: Vec2, step: Vec2, radius: f32, time: f32) -> Option<f32> {
    let outside = place.length_squared() - radius * radius;
    if outside < 0.0 {
        return Some(time);
    }
    let (closing, aside) = (-place.dot(step), place.perp_dot(step));
    let discriminant = step.length_squared() * radius * radius - aside * aside;
    if closing <= 0.0 || discriminant <= 0.0 {
        return None;
    }
    let time = time + outside / (closing + discriminant.sqrt());
    (time < 1.0).then_some(time)
}
