//! The screen that plays a BulletML file on its own, and starts it again whenever it ends.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::footer::draw_help;
use super::{Scene, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::input::Action;
use crate::pattern::{NOT_FINITE, Pattern, Runaway, StandaloneRun};
use crate::platform::print_warning;
use crate::view::{Art, Canvas, Paint, TextStyle, palette};

/// The target moves this many units a tick.
const TARGET_SPEED: f32 = 4.0;
/// A pattern that makes more bullets than this starts again.
const MAX_BULLETS: usize = 250_000;

pub struct PatternPreview {
    name: String,
    pattern: Pattern,
    rank: f64,
    /// The value that `$rand` always has, if it is not to be random.
    fixed_rand: Option<f64>,
    rng: Pcg32,
    run: StandaloneRun,
    ticks: u32,
    /// Why the pattern was stopped, if it ran away.
    stopped: Option<Runaway>,
    /// The pattern starts again and again, but a value that is not finite is reported once.
    has_reported_not_finite: bool,
}

impl PatternPreview {
    pub fn new(name: String, pattern: Pattern, rank: f64, fixed_rand: Option<f64>) -> Self {
        let run = StandaloneRun::new(&pattern, rank);
        Self {
            name,
            pattern,
            rank,
            fixed_rand,
            rng: Pcg32::seed_from_u64(1),
            run,
            ticks: 0,
            stopped: None,
            has_reported_not_finite: false,
        }
    }
}

impl Screen for PatternPreview {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        let input = &context.input;
        let target = (self.run.target + input.of_player(0).steer().as_vec2().normalize_or_zero() * TARGET_SPEED)
            .clamp(FIELD.min, FIELD.max);
        if self.run.is_over() || self.run.bullets().len() > MAX_BULLETS || input.was_pressed(Action::Retry) {
            self.run = StandaloneRun::new(&self.pattern, self.rank);
            self.ticks = 0;
            self.stopped = None;
        }
        self.run.target = target;
        if self.stopped.is_none() {
            self.ticks += 1;
            self.stopped = self.run.tick(&self.pattern, || self.fixed_rand.unwrap_or_else(|| self.rng.random())).err();
            if let Some(why) = &self.stopped {
                print_warning(format!("{}: {why}", self.name));
            }
            if self.run.met_not_finite && !self.has_reported_not_finite {
                self.has_reported_not_finite = true;
                context.notify(format!("{}: {NOT_FINITE}", self.name));
            }
            self.run.retain(|at, _| FIELD.inflated(Vec2::splat(48.0)).contains(at));
        }
        if context.input.was_pressed(Action::Pause) { Transition::Back } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let interface = &canvas.art.interface;
        canvas.tiled(interface.wall, 0, Vec2::ZERO, canvas.bounds, palette::WHITE);
        canvas.clip(FIELD);
        canvas.fill(FIELD, Paint::rgb(0x1d3548));
        for line in (40..640).step_by(40).map(|units| units as f32) {
            canvas.fill(Rect::from_xywh([line, 0.0, 1.0, FIELD.max.y]), palette::LABEL.faded(0.1));
            canvas.fill(Rect::from_xywh([0.0, line, FIELD.max.x, 1.0]), palette::LABEL.faded(0.1));
        }
        canvas.sprite(interface.halo, 0, StandaloneRun::EMITTER, palette::AMBER);
        canvas.sprite(interface.halo, 0, self.run.target, palette::WHITE);
        canvas.sprite(interface.hurt_marker, 0, self.run.target, palette::WHITE);
        for (at, step) in self.run.bullets() {
            canvas.transformed(
                interface.sample_bullet,
                self.ticks,
                at - step * lag,
                Vec2::ONE,
                step.normalize_or(Vec2::Y).perp(),
                palette::WHITE,
            );
        }
        let status = format!("Tick {}    Bullets {}    Rank {}", self.ticks, self.run.bullets().len(), self.rank);
        let (status, paint) = match self.stopped {
            Some(why) => (why.to_string(), palette::RED),
            None => (status, palette::LABEL),
        };
        canvas.text(&self.name, vec2(12.0, 22.0), TextStyle::small(1.2));
        canvas.text(&status, vec2(12.0, 40.0), TextStyle::small(1.0).paint(paint));
        let input = &context.input;
        let [retry, quit] = [Action::Retry, Action::Pause].map(|action| input.hint(action));
        draw_help(
            canvas,
            &format!("{}: move the target      {retry}: restart      {quit}: quit", input.steering_hint()),
        );
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene::default())
    }

    fn caption(&self) -> &str {
        &self.name
    }
}
