//! `parry2d` on its own: its tree finds the candidates, and its shape cast tests them.

use hitframe_core::collide::{Hit, Sweep};
use hitframe_core::geom::RoundedRect;
use parry2d::math::{Pose, Rotation, Vector};
use parry2d::query::{ShapeCastOptions, cast_shapes};
use parry2d::shape::{Ball, Capsule, Cuboid, RoundCuboid, Shape};

use crate::exact::{BroadPhase, Exact};
use crate::input::{Hints, Input, Setting};
use crate::peers::{Boxes, ParryTree};

pub fn settings(_: &Hints) -> Vec<Setting> {
    let setting = |(name, strategy, is_kept): (&str, _, _)| {
        let (mut tree, mut targets) = (ParryTree::<Boxes>::new(strategy, is_kept), Vec::new());
        let level = fearless_simd::Level::new();
        let finder = move |input: &Input, hits: &mut Vec<Hit>| {
            targets.clear();
            targets.extend((0..input.targets.rects().len()).map(|rect| Body::new(input.targets.shape_at(rect))));
            let mut cast = ShapeCast { input: *input, targets: &targets, earliest: None, hits };
            fearless_simd::dispatch!(level, simd => tree.search(simd, input, &mut cast));
        };
        Setting { name: format!("boxes, {name}, its own shape cast"), finder: Box::new(finder) }
    };
    ParryTree::<Boxes>::BUILDS.map(setting).into()
}

/// The simplest of `parry2d`'s shapes that has the form of a box.
enum Form {
    Ball(Ball),
    Capsule(Capsule),
    Cuboid(Cuboid),
    RoundCuboid(RoundCuboid),
}

struct Body {
    pose: Pose,
    form: Form,
}

impl Body {
    fn new(shape: RoundedRect) -> Self {
        let radius = shape.radius();
        let core = Vector::from((shape.rect().size() / 2.0 - radius).to_array());
        let form = if core.max_element() < 1e-3 {
            Form::Ball(Ball::new(radius))
        } else if core.min_element() < 1e-3 {
            Form::Capsule(Capsule::new(-core, core, radius))
        } else if radius == 0.0 {
            Form::Cuboid(Cuboid::new(core))
        } else {
            Form::RoundCuboid(RoundCuboid { inner_shape: Cuboid::new(core), border_radius: radius })
        };
        let rotation = Rotation::from_cos_sin_unchecked(shape.rotation().x, shape.rotation().y);
        Self { pose: Pose::from_parts(shape.center().to_array().into(), rotation), form }
    }

    fn shape(&self) -> &dyn Shape {
        match &self.form {
            Form::Ball(shape) => shape,
            Form::Capsule(shape) => shape,
            Form::Cuboid(shape) => shape,
            Form::RoundCuboid(shape) => shape,
        }
    }
}

struct ShapeCast<'a> {
    input: Input<'a>,
    targets: &'a [Body],
    /// The time and the rect of the bullet's earliest contact so far.
    earliest: Option<(f32, usize)>,
    hits: &'a mut Vec<Hit>,
}

impl Exact for ShapeCast<'_> {
    fn offer(&mut self, bullet: usize, rect: usize, overlaps: bool) {
        if !overlaps || self.earliest.is_some_and(|earliest| earliest <= (0.0, rect)) {
            return;
        }
        let Input { bullets, shapes, targets, .. } = self.input;
        let (start, step) = (bullets.start(bullet) + targets.moved(), bullets.step(bullet) - targets.moved());
        let options = ShapeCastOptions {
            compute_impact_geometry_on_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(1.0)
        };
        let (target, step) = (&self.targets[rect], step.to_array().into());
        for own in shapes.placed(bullets.shape(bullet), start, bullets.rotation(bullet)).map(Body::new) {
            let cast = cast_shapes(&own.pose, step, own.shape(), &target.pose, Vector::ZERO, target.shape(), options);
            if let Some(hit) = cast.expect("any two convex shapes can be cast")
                && self.earliest.is_none_or(|earliest| (hit.time_of_impact, rect) < earliest)
            {
                self.earliest = Some((hit.time_of_impact, rect));
            }
        }
    }

    fn is_settled(&self) -> bool {
        self.earliest.is_some_and(|(time, _)| time == 0.0)
    }

    /// Only Hitframe can make a [`Hit`], so it sweeps the one box that the cast has chosen.
    fn end_bullet(&mut self, bullet: usize) {
        if let Some((_, rect)) = self.earliest.take() {
            let mut sweep = Sweep::new(bullet, self.input.bullets, self.input.shapes, self.input.targets);
            sweep.test(rect);
            self.hits.extend(sweep.hit());
        }
    }
}
