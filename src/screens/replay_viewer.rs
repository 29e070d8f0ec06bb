//! Plays a replay: it pauses, steps, seeks both ways, changes speed and shows the boxes.

use std::path::Path;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::menu::draw_hint;
use super::replay_list::minutes;
use super::{Scene, Screen, ScreenContext, Transition};
use crate::content::TICKS_PER_SECOND;
use crate::input::{Action, Nav};
use crate::replay::{Divergence, Playback};
use crate::sim::Event;
use crate::view::{Art, Canvas, GameView, TextStyle, music_of, palette};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK: usize = 5 * TICKS_PER_SECOND as usize;
/// Ticks for which the controls stay up after a key.
const HELP_TICKS: u32 = 240;

pub struct ReplayViewer {
    playback: Playback,
    view: GameView,
    is_paused: bool,
    /// Turns the overlay the other way, in the viewer only.
    boxes: bool,
    speed: usize,
    tick_due: f32,
    /// The ticks at which stages start, and at which ships are lost.
    stages: Vec<usize>,
    deaths: Vec<usize>,
    divergence: Option<Divergence>,
    idle: u32,
}

impl ReplayViewer {
    /// Plays it through once, unseen, so that any tick is soon reached.
    pub fn new(mut playback: Playback) -> Self {
        let (mut stages, mut deaths, mut stage) = (vec![0], Vec::new(), playback.world.schedule().number());
        let verdict = playback.verify(|world| {
            let tick = world.ticks() as usize;
            stages.extend((std::mem::replace(&mut stage, world.schedule().number()) != stage).then_some(tick));
            deaths.extend(world.events().iter().any(|event| matches!(event, Event::ShipLost { .. })).then_some(tick));
        });
        playback.seek(0);
        let (view, divergence) = (GameView::default(), verdict.err());
        Self {
            playback,
            view,
            is_paused: false,
            boxes: false,
            speed: 3,
            tick_due: 0.0,
            stages,
            deaths,
            divergence,
            idle: 0,
        }
    }

    pub(super) fn open(path: &Path, context: &mut ScreenContext) -> Transition {
        let playback = Playback::load(path).map_err(|problems| context.notify(&problems[0]));
        playback.map_or(Transition::Stay, |playback| Transition::open(Self::new(playback)))
    }

    fn step(&mut self, art: &Art) {
        if self.playback.step() {
            self.view.observe(art, &self.playback.world);
        } else {
            self.is_paused = true;
        }
    }

    /// The last moments before it are watched, for their particles.
    fn seek(&mut self, art: &Art, tick: usize) {
        let tick = tick.min(self.playback.length());
        self.playback.seek(tick.saturating_sub(40));
        self.view = GameView::default();
        while self.playback.tick() < tick {
            self.step(art);
        }
        self.view.clear_announcements();
        (self.view.cues, self.tick_due) = (Vec::new(), 0.0);
    }

    fn obey(&mut self, art: &Art, nav: Nav) {
        let tick = self.playback.tick();
        match nav {
            Nav::Confirm if tick == self.playback.length() => {
                self.seek(art, 0);
                self.is_paused = false;
            }
            Nav::Confirm => self.is_paused ^= true,
            Nav::Step(way) if way.x == 0 => {
                self.speed = self.speed.saturating_add_signed((-way.y).into()).min(SPEEDS.len() - 1)
            }
            Nav::Step(way) if self.is_paused && way.x > 0 => self.step(art),
            Nav::Step(way) => {
                let by = if self.is_paused { 1 } else { SEEK as isize };
                self.seek(art, tick.saturating_add_signed(by * isize::from(way.x)));
            }
            Nav::Back => {}
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas, context: &ScreenContext) {
        let (tick, length) = (self.playback.tick(), self.playback.length());
        canvas.fill(Rect::from_xywh([0.0, 562.0, 480.0, 78.0]), palette::INK.faded(0.8));
        let state =
            if self.is_paused { format!("PAUSED   tick {tick}") } else { format!("REPLAY   x{}", SPEEDS[self.speed]) };
        canvas.text(&state, vec2(14.0, 580.0), TextStyle::small(1.1).paint(palette::AMBER));
        canvas.text(
            &format!("{} / {}", minutes(tick), minutes(length)),
            vec2(466.0, 580.0),
            TextStyle::small(1.1).right_aligned(),
        );
        let x_at = |tick: usize| 452.0 * tick as f32 / length.max(1) as f32;
        canvas.fill(Rect::from_xywh([14.0, 589.0, 452.0, 5.0]), palette::LABEL.faded(0.25));
        canvas.fill(Rect::from_xywh([14.0, 589.0, x_at(tick), 5.0]), palette::CYAN);
        for (marks, paint) in [(&self.stages, palette::WHITE), (&self.deaths, palette::RED)] {
            marks.iter().for_each(|&mark| canvas.fill(Rect::from_xywh([13.0 + x_at(mark), 586.0, 2.0, 11.0]), paint));
        }
        let ([_, confirm, back], hint) = (context.input.hints(), |action| context.input.hint(action));
        let sideways = if self.is_paused { "step" } else { "seek" };
        let first = format!("{confirm}: pause      Left, right: {sideways}      Up, down: speed");
        canvas.text(&first, vec2(240.0, 615.0), TextStyle::small(0.95).centred().paint(palette::STEEL));
        draw_hint(
            canvas,
            &format!("{}: boxes      {}: next stage      {back}: back", hint(Action::Focus), hint(Action::Blade)),
        );
    }
}

impl Screen for ReplayViewer {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.idle = if context.input.presses().is_empty() { self.idle + 1 } else { 0 };
        self.divergence.take().inspect(|divergence| context.notify(divergence));
        if context.input.navs().any(|nav| nav == Nav::Back) {
            return Transition::Back;
        }
        context.input.navs().for_each(|nav| self.obey(art, nav));
        self.boxes ^= context.input.was_pressed(Action::Focus);
        if context.input.was_pressed(Action::Blade) {
            self.seek(art, self.stages.iter().copied().find(|&start| start > self.playback.tick()).unwrap_or(0));
        }
        self.tick_due += if self.is_paused { 0.0 } else { SPEEDS[self.speed] };
        while self.tick_due >= 1.0 {
            self.tick_due -= 1.0;
            self.step(art);
        }
        context.cues.append(&mut self.view.cues);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let (world, speed) = (&self.playback.world, SPEEDS[self.speed]);
        let lag = if speed < 1.0 { 1.0 - self.tick_due - (1.0 - lag) * speed } else { lag };
        canvas.options.boxes ^= self.boxes;
        self.view.draw(canvas, world, context.hud(world.difficulty()), if self.is_paused { 0.0 } else { lag });
        if self.idle < HELP_TICKS || self.playback.tick() == self.playback.length() {
            self.draw_controls(canvas, context);
        } else {
            let state = if self.is_paused { "PAUSED" } else { "REPLAY" };
            canvas.text(state, vec2(240.0, 614.0), TextStyle::small(1.1).centred().paint(palette::AMBER));
        }
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { stage: self.playback.world.stage_name(), music: music_of(&self.playback.world) })
    }

    fn hot_reload(&mut self, _: &Art) {
        self.view.clear_particles();
    }

    fn caption(&self) -> &str {
        "Replay"
    }
}
