//! The moment of the stage that shows, and the run from which its world is taken.

use std::time::Duration;

use egui::Ui;

use super::flight::Flight;
use super::run::{Moment, StageRun};
use crate::autopilot::Autopilot;
use crate::content::Content;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::preview::Preview;
use crate::platform::Instant;
use crate::sim::World;

/// How long one frame may spend on the run: while the map or the autopilot is waited for, and otherwise.
const URGENT_WORK: Duration = Duration::from_millis(30);
const SPARE_WORK: Duration = Duration::from_millis(6);

#[derive(Default)]
pub struct Playhead {
    pub moment: Moment,
    pub preview: Preview,
    /// The autopilot's last flight, as far as it has got.
    pub flight: Option<Flight>,
    run: Option<StageRun>,
    /// After an edit, the world of the old run shows until the new one has caught up.
    world: Option<World>,
    /// The tick of the present run that `world` is at, if it is of that run.
    shown_tick: Option<usize>,
}

impl Playhead {
    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    pub fn run(&self) -> Option<&StageRun> {
        self.run.as_ref()
    }

    pub fn go_to(&mut self, clock: u32) {
        self.moment = Moment { clock, held: 0 };
    }

    /// Starts a new run through the stage of that name.
    pub fn start_run(&mut self, content: &Content, stage: &str, pilot: Option<Autopilot>) {
        let Some(stage) = content.stages.find(stage) else { return };
        self.run = Some(StageRun::new(content, stage, self.preview.difficulty, pilot));
        self.shown_tick = None;
        if let Some(flight) = &mut self.flight {
            flight.is_stale = true;
        }
    }

    /// Takes the run further, plays on if it is playing, and brings the world to the moment.
    pub fn update(&mut self, ui: &Ui, context: &GameContext) {
        let Some(run) = &mut self.run else { return };
        if !run.is_complete() {
            let start = Instant::now();
            let is_urgent = |run: &StageRun| run.has_pilot() || run.tick_of(self.moment).is_none();
            while !run.is_complete() && start.elapsed() < if is_urgent(run) { URGENT_WORK } else { SPARE_WORK } {
                run.extend();
            }
            if run.has_pilot() {
                self.flight = Some(Flight::of(run.records(), run.last_wave()));
            }
            ui.ctx().request_repaint();
        }
        let ticks_due = self.preview.ticks_due(ui) as usize;
        let Some(mut tick) = run.tick_of(self.moment) else { return };
        if self.shown_tick != Some(tick) {
            self.preview.forget_effects();
            self.preview.observe(context, self.world.insert(run.world_at(tick)));
        }
        let Some(world) = &mut self.world else { return };
        for pair in run.records()[tick..].windows(2).take(ticks_due) {
            pair[0].play(world);
            self.preview.observe(context, world);
            self.moment = pair[1].moment;
            tick += 1;
        }
        self.shown_tick = Some(tick);
        if run.is_complete() && tick + 1 == run.records().len() {
            self.preview.is_playing = false;
        }
    }

    /// Moves by some ticks of the run, so that a boss fight is passed through and not over.
    pub fn step(&mut self, by: isize) {
        let Some((run, tick)) = self.run.as_ref().zip(self.shown_tick) else { return };
        self.moment = run.records()[tick.saturating_add_signed(by).min(run.records().len() - 1)].moment;
        self.preview.is_playing = false;
    }
}
