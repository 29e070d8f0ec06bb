//! The exact test of two rounded rectangles, in closed form.
//!
//! Each shape is a sharp *core* with a radius added all round. Two shapes touch where the centre of one is within both
//! radii of the Minkowski sum of their cores. That sum is a polygon of eight sides, in four opposite pairs.
//!
//! The same code tests one pair of shapes, or a pair in each lane of a vector, so the two cannot disagree.

use glam::Vec2;

use super::real::{Real, Real2};

/// A rounded rectangle, as a sharp core and a radius around it. The core may be as thin as a line or a point.
#[derive(Clone, Copy)]
pub struct Core<T> {
    pub center: Real2<T>,
    pub rotation: Real2<T>,
    pub half_size: Real2<T>,
    pub radius: T,
}

impl<T: Real> Core<T> {
    /// The core of a shape whose outer rectangle, before it is turned, has these corners.
    #[inline(always)]
    pub fn new(min: Real2<T>, max: Real2<T>, rotation: Real2<T>, radius: T) -> Self {
        let (zero, half) = (radius.constant(0.0), radius.constant(0.5));
        let outer = (max - min) * half;
        let half_size = Real2::new(zero.at_least(outer.x - radius), zero.at_least(outer.y - radius));
        Self { center: (min + max) * half, rotation, half_size, radius }
    }

    /// The same shape, turned about the origin and then moved to `at`.
    #[inline(always)]
    pub fn placed(self, at: Real2<T>, rotation: Real2<T>) -> Self {
        let center = self.center * rotation.x + self.center.perp() * rotation.y + at;
        Self { center, rotation: self.rotation * rotation.x + self.rotation.perp() * rotation.y, ..self }
    }

    /// A direction of the world, along the core's own axes.
    #[inline(always)]
    fn unturned(self, direction: Real2<T>) -> Real2<T> {
        Real2::new(self.rotation.dot(direction), self.rotation.perp_dot(direction))
    }

    /// A place in the world, measured from the core's centre along its own axes.
    #[inline(always)]
    pub fn to_local(self, place: Real2<T>) -> Real2<T> {
        self.unturned(place - self.center)
    }

    /// When the shape starts to overlap `target` as it goes by `step`: from 0 to 1, or infinity if it never does.
    #[inline(always)]
    pub fn time_of_contact(self, step: Real2<T>, target: Self) -> T {
        let sum = MinkowskiSum::new(self, target);
        sum.cast_ray(target.to_local(self.center), target.unturned(step), self.radius + target.radius)
    }
}

/// Half of the sum's polygon, in the frame of the second core. The other half is its mirror image through the origin.
pub(super) struct MinkowskiSum<T> {
    /// The outward normal of the second side. Those of the first and the third are the axes.
    turn: Real2<T>,
    /// The corner between each side and the next.
    corners: [Real2<T>; 4],
}

impl<T: Real> MinkowskiSum<T> {
    #[inline(always)]
    pub fn new(own: Core<T>, frame: Core<T>) -> Self {
        // A rectangle is the same after a quarter turn if its sides are swapped, so its turn can be kept below 90 degrees.
        let Real2 { x: cos, y: sin } = frame.unturned(own.rotation);
        let is_swapped = (cos * sin).is_below(cos.constant(0.0));
        let (cos, sin) = (cos.magnitude(), sin.magnitude());
        let turn = Real2::choose(is_swapped, Real2::new(sin, cos), Real2::new(cos, sin));
        let half_size = Real2::choose(is_swapped, Real2::new(own.half_size.y, own.half_size.x), own.half_size);

        let (across, down) = (turn * half_size.x, turn.perp() * half_size.y);
        let (right, left) = (frame.half_size, Real2::new(-frame.half_size.x, frame.half_size.y));
        let (upper, lower) = (across - down, across + down);
        Self { turn, corners: [right + upper, right + lower, left + lower, left - upper] }
    }

    /// How far a vector goes along the normal of each of the eight sides, in clockwise order.
    #[inline(always)]
    fn along(&self, vector: Real2<T>) -> [T; 8] {
        let [a, b, c, d] = [vector.x, self.turn.dot(vector), vector.y, self.turn.perp_dot(vector)];
        [a, b, c, d, -a, -b, -c, -d]
    }

    /// The distance from the origin to each side.
    #[inline(always)]
    fn extents(&self) -> [T; 4] {
        let [a, b, c, d] = self.corners;
        [self.along(a)[0], self.along(b)[1], self.along(c)[2], self.along(d)[3]]
    }

    /// The way to `place` from the corner that is the polygon's nearest point to it. It is zero if a side is nearer, or
    /// if the place is inside.
    #[inline(always)]
    fn beyond_corner(&self, place: Real2<T>) -> Real2<T> {
        let zero = place.x.constant(0.0);
        let beyond = self.try_corner::<0>(place, Real2::new(zero, zero));
        let beyond = self.try_corner::<1>(place, beyond);
        let beyond = self.try_corner::<2>(place, beyond);
        self.try_corner::<3>(place, beyond)
    }

    /// The way to `place` from the corner after a side, or from its mirror image, if that is the nearest point.
    #[inline(always)]
    fn try_corner<const SIDE: usize>(&self, place: Real2<T>, otherwise: Real2<T>) -> Real2<T> {
        let zero = place.x.constant(0.0);
        let facing = self.along(place)[SIDE] + self.along(place)[SIDE + 1];
        let away = place - self.corners[SIDE].times_sign_of(facing);
        let outward = self.along(away.times_sign_of(facing));
        // Two sides further on, the normal has made a quarter turn, so it runs along the side.
        let is_past_both_sides = zero.is_below(outward[SIDE + 2]) & outward[SIDE + 3].is_below(zero);
        Real2::choose(is_past_both_sides & zero.is_below(outward[SIDE]), away, otherwise)
    }

    /// When a point that goes from `start` by `step` first comes nearer than `radius` to the polygon.
    #[inline(always)]
    fn cast_ray(&self, start: Real2<T>, step: Real2<T>, radius: T) -> T {
        let (zero, never) = (radius.constant(0.0), radius.constant(f32::INFINITY));
        // First the sides are moved out by the radius, and the corners stay sharp.
        let (extents, starts, speeds) = (self.extents(), self.along(start), self.along(step));
        let a = Slab::new(extents[0] + radius, starts[0], speeds[0]);
        let b = Slab::new(extents[1] + radius, starts[1], speeds[1]);
        let c = Slab::new(extents[2] + radius, starts[2], speeds[2]);
        let d = Slab::new(extents[3] + radius, starts[3], speeds[3]);
        let is_reached = a.is_reached() & b.is_reached() & c.is_reached() & d.is_reached();
        if !T::any(is_reached) {
            return never;
        }
        let enter = zero.at_least(a.enter().at_least(b.enter()).at_least(c.enter().at_least(d.enter())));
        let leave = a.leave().at_most(b.leave()).at_most(c.leave().at_most(d.leave()));

        // A ray that enters beside a corner and misses its circle can only leave again.
        let beyond = self.beyond_corner(start + step * enter);
        let is_beside_corner = zero.is_below(radius * radius) & (radius * radius).is_at_most(beyond.dot(beyond));
        let time = T::choose(is_beside_corner, enter + cast_at_circle(beyond, step, radius), enter);
        let is_in_time = time.is_below(T::choose(is_beside_corner, radius.constant(1.0), never));
        T::choose(is_reached & enter.is_below(leave) & is_in_time, time, never)
    }
}

impl MinkowskiSum<f32> {
    /// The distance from the polygon to `place`, which is negative inside, and the outward direction there.
    pub fn distance_to(&self, place: Real2<f32>) -> (f32, Vec2) {
        let beyond = Vec2::from(self.beyond_corner(place));
        if beyond != Vec2::ZERO {
            return (beyond.length(), beyond.normalize_or(Vec2::X));
        }
        let (along, extents) = (self.along(place), self.extents());
        let normals = [Vec2::X, self.turn.into(), Vec2::Y, self.turn.perp().into()];
        let from_side = |side: usize| (along[side].abs() - extents[side], normals[side] * along[side].signum());
        (1..4).map(from_side).fold(from_side(0), |best, next| if next.0 > best.0 { next } else { best })
    }
}

/// The band between two opposite sides, as a moving point sees it.
#[derive(Clone, Copy)]
struct Slab<T> {
    to_near_side: T,
    to_far_side: T,
    /// It is never negative. If it is 0 the band holds the point throughout, and dividing by zero says just that.
    speed: T,
}

impl<T: Real> Slab<T> {
    /// The band reaches `extent` each way from 0, and the point goes from `start` by `step`.
    #[inline(always)]
    fn new(extent: T, start: T, step: T) -> Self {
        let start = start.times_sign_of(step);
        Self { to_near_side: -extent - start, to_far_side: extent - start, speed: step.magnitude() }
    }

    #[inline(always)]
    fn is_reached(self) -> T::Mask {
        self.to_near_side.is_below(self.speed) & self.speed.constant(0.0).is_below(self.to_far_side)
    }

    #[inline(always)]
    fn enter(self) -> T {
        self.to_near_side / self.speed
    }

    #[inline(always)]
    fn leave(self) -> T {
        self.to_far_side / self.speed
    }
}

/// When a point that goes from `place` by `step` enters the circle about the origin from outside, or else infinity.
#[inline(always)]
fn cast_at_circle<T: Real>(place: Real2<T>, step: Real2<T>, radius: T) -> T {
    let zero = radius.constant(0.0);
    let outside = place.dot(place) - radius * radius;
    let (closing, aside) = (-place.dot(step), place.perp_dot(step));
    let discriminant = step.dot(step) * radius * radius - aside * aside;
    let time = outside / (closing + discriminant.square_root());
    T::choose(zero.is_below(closing) & zero.is_below(discriminant), time, radius.constant(f32::INFINITY))
}
