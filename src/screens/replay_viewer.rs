//! The screen that plays a replay. It pauses, steps, seeks both ways, changes speed and shows the boxes.

use std::path::{Path, PathBuf};

use glam::vec2;
use hitframe_core::geom::Rect;

use super::footer::{BACK, CONFIRM, DOWN, LEFT, RIGHT, UP, draw_footer, tap_anywhere};
use super::{Scene, Screen, ScreenContext, Transition};
use crate::content::TICKS_PER_SECOND;
use crate::input::{Action, Meaning, Nav, Spot};
use crate::platform::{ABILITIES, download};
use crate::replay::{Divergence, Playback};
use crate::sim::Event;
use crate::view::{Art, Canvas, GameView, TextStyle, format_duration, palette};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The index of full speed in `SPEEDS`.
const FULL_SPEED: usize = 3;
const SEEK_TICKS: usize = 5 * TICKS_PER_SECOND as usize;
/// The controls stay on screen for this many ticks after a key.
const HELP_TICKS: u32 = 240;
/// A pointer can seek to this many places along the bar.
const SEEK_STEPS: usize = 113;
/// Where the folder of replays is out of the player's reach, this downloads the file.
const DOWNLOAD: Action = Action::Retry;

pub struct ReplayViewer {
    playback: Playback,
    file: PathBuf,
    view: GameView,
    is_paused: bool,
    /// Whether the overlay of boxes is the opposite of what F1 has set, in this screen only.
    toggles_boxes: bool,
    /// The current speed's index in `SPEEDS`.
    speed: usize,
    /// The share of the next tick that has passed.
    tick_due: f32,
    /// The ticks at which stages start.
    stages: Vec<usize>,
    /// The ticks at which ships are lost.
    deaths: Vec<usize>,
    /// Where the replay stops matching its checksums, until the player has been told.
    divergence: Option<Divergence>,
    idle_ticks: u32,
}

impl ReplayViewer {
    /// Plays the replay through once, unseen, so that any tick can then be reached quickly.
    pub fn new(mut playback: Playback, file: &Path) -> Self {
        let mut stages = vec![0];
        let mut deaths = Vec::new();
        let mut stage = playback.world.schedule().number();
        playback.keep_snapshots();
        let verdict = playback.verify(|world| {
            let tick = world.ticks() as usize;
            if world.schedule().number() != stage {
                stage = world.schedule().number();
                stages.push(tick);
            }
            if world.events().iter().any(|event| matches!(event, Event::ShipLost { .. })) {
                deaths.push(tick);
            }
        });
        playback.seek(0);
        Self {
            playback,
            file: file.to_owned(),
            view: GameView::default(),
            is_paused: false,
            toggles_boxes: false,
            speed: FULL_SPEED,
            tick_due: 0.0,
            stages,
            deaths,
            divergence: verdict.err(),
            idle_ticks: 0,
        }
    }

    fn step(&mut self, art: &Art) {
        if self.playback.step() {
            self.view.observe(art, &self.playback.world);
        } else {
            self.is_paused = true;
        }
    }

    /// Jumps to a tick. The view observes the last moments before it, so that their particles are there.
    fn seek(&mut self, art: &Art, tick: usize) {
        let tick = tick.min(self.playback.length());
        self.playback.seek(tick.saturating_sub(40));
        self.view = GameView::default();
        while self.playback.tick() < tick {
            self.step(art);
        }
        self.view.clear_announcements();
        self.view.cues = Vec::new();
        self.tick_due = 0.0;
    }

    fn handle_nav(&mut self, art: &Art, nav: Nav) {
        let tick = self.playback.tick();
        match nav {
            Nav::Confirm if tick == self.playback.length() => {
                self.seek(art, 0);
                self.is_paused = false;
            }
            Nav::Confirm => self.is_paused ^= true,
            Nav::Step(direction) if direction.x == 0 => {
                self.speed = self.speed.saturating_add_signed((-direction.y).into()).min(SPEEDS.len() - 1)
            }
            Nav::Step(direction) if self.is_paused && direction.x > 0 => self.step(art),
            Nav::Step(direction) => {
                let by = if self.is_paused { 1 } else { SEEK_TICKS as isize };
                self.seek(art, tick.saturating_add_signed(by * isize::from(direction.x)));
            }
            Nav::Back => {}
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let tick = self.playback.tick();
        let length = self.playback.length();
        canvas.fill(Rect::from_xywh([0.0, 548.0, 480.0, 92.0]), palette::INK.faded(0.8));
        let state =
            if self.is_paused { format!("PAUSED   tick {tick}") } else { format!("REPLAY   x{}", SPEEDS[self.speed]) };
        canvas.text(&state, vec2(14.0, 566.0), TextStyle::small(1.1).paint(palette::AMBER));
        canvas.text(
            &format!("{} / {}", format_duration(tick), format_duration(length)),
            vec2(466.0, 566.0),
            TextStyle::small(1.1).right_aligned(),
        );
        let x_at = |tick: usize| 452.0 * tick as f32 / length.max(1) as f32;
        canvas.fill(Rect::from_xywh([14.0, 575.0, 452.0, 5.0]), palette::LABEL.faded(0.25));
        canvas.fill(Rect::from_xywh([14.0, 575.0, x_at(tick), 5.0]), palette::CYAN);
        for (marks, paint) in [(&self.stages, palette::WHITE), (&self.deaths, palette::RED)] {
            for &mark in marks {
                canvas.fill(Rect::from_xywh([13.0 + x_at(mark), 572.0, 2.0, 11.0]), paint);
            }
        }
        let width = 452.0 / SEEK_STEPS as f32;
        let spot = |step| Spot::new(Rect::from_xywh([14.0 + width * step as f32, 556.0, width, 32.0]), Meaning::Pick);
        canvas.spots.extend((0..SEEK_STEPS).map(|step| spot(step).in_row(step)));
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &ScreenContext) {
        let (toggle, earlier, later) = if self.is_paused { ("play", "-1", "+1") } else { ("pause", "-5 s", "+5 s") };
        let first = [(LEFT, earlier), (CONFIRM, toggle), (RIGHT, later), (DOWN, "slower"), (UP, "faster")];
        let mut second =
            vec![(Meaning::Action(Action::Focus), "boxes"), (Meaning::Action(Action::Blade), "next stage")];
        if ABILITIES.exchanges_files {
            second.push((Meaning::Action(DOWNLOAD), "download"));
        }
        second.push((BACK, "back"));
        draw_footer(canvas, context, &[&first, &second]);
    }
}

impl Screen for ReplayViewer {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.idle_ticks = if context.input.is_idle() { self.idle_ticks + 1 } else { 0 };
        if let Some(divergence) = self.divergence.take() {
            context.notify(divergence);
        }
        if context.input.navs().any(|nav| nav == Nav::Back) {
            return Transition::Back;
        }
        for nav in context.input.navs() {
            self.handle_nav(art, nav);
        }
        if let Some(cell) = context.input.presses().iter().find_map(|press| press.cell) {
            self.seek(art, self.playback.length() * cell.row / SEEK_STEPS);
        }
        if context.input.was_pressed(DOWNLOAD) {
            download(&self.file, None);
        }
        self.toggles_boxes ^= context.input.was_pressed(Action::Focus);
        if context.input.was_pressed(Action::Blade) {
            self.seek(art, self.stages.iter().copied().find(|&start| start > self.playback.tick()).unwrap_or(0));
        }
        if !self.is_paused {
            self.tick_due += SPEEDS[self.speed];
        }
        while self.tick_due >= 1.0 {
            self.tick_due -= 1.0;
            self.step(art);
        }
        context.cues.append(&mut self.view.cues);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let world = &self.playback.world;
        let speed = SPEEDS[self.speed];
        let lag = if speed < 1.0 { 1.0 - self.tick_due - (1.0 - lag) * speed } else { lag };
        canvas.options.boxes ^= self.toggles_boxes;
        let has_controls = self.idle_ticks < HELP_TICKS || self.playback.tick() == self.playback.length();
        // A tap that does nothing else brings the controls back.
        tap_anywhere(canvas, Meaning::Pick);
        self.view.draw_over(canvas, world, context.hud(world), if self.is_paused { 0.0 } else { lag }, &|canvas| {
            if has_controls {
                self.draw_progress(canvas);
            } else {
                let state = if self.is_paused { "PAUSED" } else { "REPLAY" };
                canvas.text(state, vec2(410.0, 604.0), TextStyle::small(1.1).centred().paint(palette::AMBER));
            }
        });
        if has_controls {
            self.draw_keys(canvas, context);
        }
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene::of(&self.playback.world))
    }

    fn hot_reload(&mut self, _: &Art) {
        self.view.clear_particles();
    }

    fn caption(&self) -> &str {
        "Replay"
    }
}
