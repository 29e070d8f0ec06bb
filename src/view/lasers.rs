//! Draws beams and trails. The white core of each is exactly the shape that hits, and all around it is harmless.

use glam::Vec2;
use hitframe_core::geom::{RoundedRect, rotation_of};

use super::field::FieldView;
use super::{Canvas, Paint, palette};
use crate::content::Blend;
use crate::sim::{Beam, BeamPhase, Lasers, Trail};

/// The widths in units of the coloured rim round a core, and of the dark edge that sets it off from a bright ground.
const RIM: f32 = 2.5;
const DARK_EDGE: f32 = 1.2;
/// Half the width of a warning line, in units.
const WARNING_RADIUS: f32 = 0.7;
/// The distances along a warning line at which arrows show the way that it will sweep.
const ARROW_SPACING: f32 = 90.0;

impl FieldView<'_> {
    pub fn draw_lasers(self, canvas: &mut Canvas, lasers: &Lasers, opacity: f32) {
        for trail in lasers.trails() {
            self.draw_trail(canvas, trail, opacity);
        }
        for beam in lasers.beams() {
            self.draw_beam(canvas, beam, opacity);
        }
    }

    fn draw_beam(self, canvas: &mut Canvas, beam: &Beam, opacity: f32) {
        let kind = &self.content.beams[beam.kind()];
        let color = Paint::new(kind.color).faded(opacity);
        let lagging = |shape| beam.swing().shape_at(shape, 1.0 - self.lag);
        let [origin, tip] = [beam.origin(), beam.tip()].map(|end| lagging(RoundedRect::circle(end, 1.0)).center());
        let radius = beam.shape(self.content).radius();
        match beam.phase(self.content) {
            BeamPhase::Warning(share) => {
                let turn = beam.own_turn(self.content).unwrap_or(0.0);
                draw_warning(canvas, [origin, tip], kind.width / 2.0, turn, share, color);
            }
            BeamPhase::Burning => {
                let shimmer = 1.0 + 0.12 * canvas.options.flash * (self.world.ticks() as f32 * 1.3).sin();
                draw_flare(canvas, origin, radius * shimmer, color);
                if beam.is_stopped(self.content) {
                    draw_flare(canvas, tip, radius * shimmer, color);
                }
                canvas.draw_beam(RoundedRect::capsule(origin, tip, radius), color, opacity);
            }
            BeamPhase::Fading(share) => {
                let afterglow = RoundedRect::capsule(origin, tip, radius * share * share);
                canvas.glow(afterglow, radius + RIM * 2.0, color.faded(share * 0.7).blended(Blend::Additive));
            }
        }
    }

    /// Each layer is drawn along the whole trail before the next, so that its capsules merge into one ribbon.
    fn draw_trail(self, canvas: &mut Canvas, trail: &Trail, opacity: f32) {
        let places = trail.places();
        let place = |index: usize| places[index].lerp(*places.get(index + 1).unwrap_or(&places[index]), self.lag);
        let radii = trail.capsules().map(RoundedRect::radius).enumerate();
        let capsules = radii.map(|(index, radius)| RoundedRect::capsule(place(index), place(index + 1), radius));
        let color = Paint::new(trail.kind().color);
        let full_radius = trail.kind().width / 2.0;
        let reach = full_radius + RIM * 3.0;
        // Where capsules overlap their light adds up, so each gives only its share.
        let share = |capsule: RoundedRect, margin: f32| {
            let length = capsule.rect().size().max_element();
            (length - capsule.radius() * 2.0) / (length + margin)
        };
        for capsule in capsules.clone() {
            let strength = 0.7 * opacity * share(capsule, reach) * capsule.radius() / full_radius;
            canvas.glow(capsule, reach, color.faded(strength).blended(Blend::Additive));
        }
        for (margin, paint) in [(RIM + DARK_EDGE, palette::INK), (RIM, color), (0.0, palette::WHITE)] {
            for capsule in capsules.clone() {
                let margin = margin * (0.4 + 0.6 * capsule.radius() / full_radius);
                let opacity = 1.0 - (1.0 - opacity).powf(share(capsule, margin).max(0.05));
                canvas.fill_shape(capsule.inflated(margin), paint.faded(opacity));
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws a burning beam, whose core is `capsule`.
    pub fn draw_beam(&mut self, capsule: RoundedRect, color: Paint, opacity: f32) {
        let rim = RIM + capsule.radius() * 0.2;
        self.glow(capsule.inflated(rim), rim * 2.0, palette::INK.faded(0.45 * opacity));
        self.glow(capsule.inflated(rim), capsule.radius() * 1.5 + RIM * 4.0, color.faded(0.6).blended(Blend::Additive));
        self.fill_shape(capsule.inflated(rim), color);
        self.glow(capsule, rim, palette::WHITE.faded(0.5 * opacity));
        self.fill_shape(capsule, palette::WHITE.faded(opacity));
    }
}

/// Draws the line of a beam to come, over a faint band of its full `radius`. `share` of the warning has passed.
fn draw_warning(canvas: &mut Canvas, [origin, tip]: [Vec2; 2], radius: f32, turn: f32, share: f32, color: Paint) {
    let line = RoundedRect::capsule(origin, tip, WARNING_RADIUS);
    canvas.fill_shape(RoundedRect::capsule(origin, tip, radius), color.faded(0.06 + 0.2 * share * share));
    canvas.fill_shape(line.inflated(DARK_EDGE), palette::INK.faded(0.35));
    canvas.fill_shape(line, color.faded(0.7 + 0.3 * share));
    draw_flare(canvas, origin, radius * share, color);
    if turn == 0.0 {
        return;
    }
    let along = (tip - origin).normalize_or_zero();
    let sideways = along.perp() * turn.signum();
    for count in 1..=(origin.distance(tip) / ARROW_SPACING) as u32 {
        let point =
            origin + along * ARROW_SPACING * count as f32 + sideways * (radius + 9.0 + 6.0 * (share * 3.0).fract());
        for barb in [135.0, -135.0].map(|degrees| rotation_of(degrees).rotate(sideways) * 7.0) {
            canvas.fill_shape(RoundedRect::capsule(point, point + barb, 1.0), color.faded(0.85));
        }
    }
}

/// Draws the light at one end of a beam.
fn draw_flare(canvas: &mut Canvas, at: Vec2, radius: f32, color: Paint) {
    let spot = RoundedRect::circle(at, radius);
    canvas.glow(spot, radius * 2.5 + 12.0, color.blended(Blend::Additive));
    canvas.glow(spot, radius + 5.0, palette::WHITE.faded(0.6).blended(Blend::Additive));
}
