//! A box that auto-fit is trying, and the small changes that it can make to one.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect, rotation_of};
use hitframe_core::sprite::{BoxKind, Hitbox};

/// The share of its area by which a box must fit better for each way in which it is less simple.
const PRICE_OF_DETAIL: f32 = 0.012;

/// How a box relates to the axis of a picture whose left and right are alike. The number is the axis's x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symmetry {
    None,
    /// The box has its middle on the axis. It is upright, or a square that stands on its corner.
    Centered(f32),
    /// The box has a mirror image.
    Paired(f32),
}

/// A box, measured from the picture's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub center: Vec2,
    pub size: Vec2,
    pub angle: f32,
    /// The radius of its corners, from 0 to 1 for half of the shorter side. So a capsule stays one as it grows.
    pub roundness: f32,
    pub symmetry: Symmetry,
}

impl Candidate {
    pub fn shape(self) -> RoundedRect {
        RoundedRect::new(Rect::around(self.center, self.size), rotation_of(self.angle), self.radius())
    }

    fn radius(self) -> f32 {
        self.roundness * self.size.min_element() / 2.0
    }

    /// The axis in which it has a mirror image, if it has one.
    pub fn mirror_axis(self) -> Option<f32> {
        if let Symmetry::Paired(axis) = self.symmetry { Some(axis) } else { None }
    }

    /// The box itself, and its mirror image if it has one.
    pub fn with_mirror_image(self) -> impl Iterator<Item = Self> {
        let mirrored =
            |axis: f32| Self { center: self.center.with_x(2.0 * axis - self.center.x), angle: -self.angle, ..self };
        [Some(self), self.mirror_axis().map(mirrored)].into_iter().flatten()
    }

    /// What it loses against an upright rectangle or a circle, in pixels.
    pub fn price(self) -> f32 {
        let is_circle = self.roundness == 1.0 && self.size.x == self.size.y;
        let details = [self.angle != 0.0, self.roundness > 0.0 && !is_circle, self.roundness.fract() != 0.0];
        details.into_iter().filter(|&detail| detail).count() as f32 * PRICE_OF_DETAIL * self.size.element_product()
    }

    /// Boxes that differ from this one by about `step` pixels, or by their form.
    pub fn neighbours(self, step: f32) -> Vec<Self> {
        let rotation = rotation_of(self.angle);
        let changed = |shift: Vec2, growth: Vec2| Self {
            center: self.center + rotation.rotate(shift),
            size: self.size + growth,
            ..self
        };
        let length = self.size.max_element();
        let tip = rotation.rotate(if self.size.x > self.size.y { Vec2::X } else { Vec2::Y }) * length / 2.0;
        let mut all = Vec::with_capacity(32);
        for by in [step, -step] {
            for along in [vec2(by, 0.0), vec2(0.0, by)] {
                all.extend([changed(along / 2.0, along), changed(-along / 2.0, along)]);
                all.extend([changed(along, Vec2::ZERO), changed(Vec2::ZERO, along * 2.0)]);
            }
            all.push(changed(Vec2::ZERO, Vec2::splat(by)));
            let roundness = self.roundness + 0.25 * by.signum();
            all.push(Self { roundness, ..changed(Vec2::ZERO, Vec2::splat(by)) });
            let degrees = (step / length).to_degrees().ceil().min(30.0) * by.signum();
            for about in [tip, -tip] {
                let center = self.center + about - rotation_of(degrees).rotate(about);
                all.push(Self { center, angle: self.angle + degrees, ..self });
            }
        }
        all.push(Self { angle: (self.angle / 90.0).round() * 90.0, ..self });
        all.push(Self { size: Vec2::splat(self.size.element_sum() / 2.0), roundness: 1.0, ..self });
        all
    }

    /// The nearest box that keeps its symmetry, is turned by at most 45 degrees, and has a size of whole pixels.
    pub fn tidied(mut self) -> Self {
        self.size = self.size.round().max(Vec2::ONE);
        self.roundness = self.roundness.clamp(0.0, 1.0);
        if self.angle.abs() > 45.0 {
            self.angle -= 90.0 * self.angle.signum();
            self.size = vec2(self.size.y, self.size.x);
        }
        if matches!(self.symmetry, Symmetry::Centered(_)) {
            if self.angle.abs() > 30.0 {
                self.angle = 45.0;
                self.size = Vec2::splat((self.size.element_sum() / 2.0).round());
            } else {
                self.angle = 0.0;
            }
        }
        if self.roundness == 1.0 && self.size.x == self.size.y {
            self.angle = 0.0;
        }
        self.center = (self.center - self.size / 2.0).round() + self.size / 2.0;
        if let Symmetry::Centered(axis) = self.symmetry {
            self.center.x = axis;
        }
        self
    }

    pub fn to_hitbox(self, kind: BoxKind, pivot: Vec2) -> Hitbox {
        // Adding 0 turns -0 into 0, and the rounding hides the float error of a pivot that is not whole.
        let corner = ((self.center - self.size / 2.0 - pivot) * 100.0).round() / 100.0 + 0.0;
        let round = if self.roundness == 1.0 { self.radius() } else { self.radius().round() };
        Hitbox::new(kind, [corner.x, corner.y, self.size.x, self.size.y]).with_angle(self.angle + 0.0).with_round(round)
    }
}
