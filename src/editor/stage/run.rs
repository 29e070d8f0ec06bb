//! One run through a stage, recorded so that any tick of it can be shown at once.

use std::sync::Arc;

use hitframe_core::sprite::Id;

use crate::autopilot::Autopilot;
use crate::content::{Content, Difficulty, FIELD, Stage, TICKS_PER_SECOND};
use crate::sim::{Controls, Event, Outcome, Setup, World};

/// The ticks between two snapshots. Reaching any tick takes one copy, and fewer steps than this.
const STRIDE: usize = 16;
/// The run goes on for this many ticks after the last wave, so that there is room to add one.
pub const TAIL_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// Enemies that have held the clock for this long are removed, as they may be waiting for a shot that never comes.
const MAX_FIGHT_TICKS: u32 = 300 * TICKS_PER_SECOND;
const MAX_HOLD_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The run is cut short once its snapshots have this many bullets and enemies in all, or at this many ticks.
const MAX_STORED: usize = 4_000_000;
const MAX_TICKS: usize = 3600 * TICKS_PER_SECOND as usize;

/// A moment of a stage. It stays the same moment when the waves before it are edited.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// The time on the stage's clock.
    pub clock: u32,
    /// The ticks for which the clock has stood at that time, as it does in a boss fight.
    pub held: u32,
}

/// What was done in one tick, and what came of it.
#[derive(Clone, Copy)]
pub struct TickRecord {
    controls: Controls,
    removes_enemies: bool,
    /// The moment as the tick began.
    pub moment: Moment,
    pub bullets: u32,
    /// Whether there was nothing to shoot and nothing to dodge.
    pub is_empty: bool,
    pub has_death: bool,
}

pub struct StageRun {
    /// Without a pilot, the ship stands still and holds its fire, and nothing can hit it.
    pilot: Option<Autopilot>,
    snapshots: Vec<World>,
    records: Vec<TickRecord>,
    /// The world after the last tick that is recorded.
    newest: World,
    held: u32,
    stored: usize,
    last_wave: u32,
}

impl StageRun {
    pub fn new(game: &Content, stage: Id<Stage>, difficulty: Difficulty, pilot: Option<Autopilot>) -> Self {
        let mut content = game.clone();
        content.rules.outro_ticks = u32::MAX;
        // A stage that the game does not list comes after the others.
        content.rules.stages.push(stage);
        let number = content.rules.stages.iter().position(|&listed| listed == stage).unwrap_or_default();
        let last_wave = content.stages[stage].length();
        let setup = Setup { stage: number, difficulty, ..Setup::default() };
        let mut newest = World::new(Arc::new(content), setup).expect("the game has a ship and this stage");
        if pilot.is_none() {
            newest.make_invulnerable();
        }
        Self { pilot, snapshots: Vec::new(), records: Vec::new(), newest, held: 0, stored: 0, last_wave }
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// The time on the clock at which the stage's last enemy enters.
    pub fn last_wave(&self) -> u32 {
        self.last_wave
    }

    pub fn records(&self) -> &[TickRecord] {
        &self.records
    }

    pub fn is_cut_short(&self) -> bool {
        self.stored > MAX_STORED || self.records.len() >= MAX_TICKS
    }

    pub fn is_complete(&self) -> bool {
        self.newest.schedule().clock() > self.last_wave + TAIL_TICKS || self.is_cut_short()
    }

    /// Plays and records one more tick.
    pub fn extend(&mut self) {
        let world = &mut self.newest;
        if self.records.len().is_multiple_of(STRIDE) {
            self.stored += world.bullets().len() + world.enemies().count();
            self.snapshots.push(world.clone());
        }
        let is_fight = self.pilot.is_some() || world.enemies().boss(world.content()).is_some();
        let mut record = TickRecord {
            controls: self.pilot.as_mut().map(|pilot| pilot.controls(world)).unwrap_or_default(),
            removes_enemies: self.held >= if is_fight { MAX_FIGHT_TICKS } else { MAX_HOLD_TICKS },
            moment: Moment { clock: world.schedule().clock(), held: self.held },
            bullets: 0,
            is_empty: false,
            has_death: false,
        };
        record.play(world);
        let content = world.content();
        let mut living = world.enemies().iter().map(|(_, actor)| actor).filter(|actor| actor.is_alive());
        record.bullets = world.bullets().len() as u32;
        record.is_empty = record.bullets == 0 && !living.any(|actor| actor.pose(content).picture().overlaps(FIELD));
        record.has_death = world.events().iter().any(|event| matches!(event, Event::ShipLost { .. }));
        self.held = if world.schedule().clock() == record.moment.clock { self.held + 1 } else { 0 };
        self.records.push(record);
    }

    /// The ticks that begin with the clock at this time, once the run has passed it.
    pub fn ticks_at(&self, clock: u32) -> Option<std::ops::Range<usize>> {
        let end = self.records.partition_point(|record| record.moment.clock <= clock);
        let start = self.records.partition_point(|record| record.moment.clock < clock);
        (end < self.records.len() || self.is_complete()).then_some(start..end)
    }

    /// The tick that is nearest to a moment, once the run has got that far.
    pub fn tick_of(&self, moment: Moment) -> Option<usize> {
        let tick = self.records.partition_point(|record| record.moment.clock < moment.clock) + moment.held as usize;
        if self.records.get(tick).is_some_and(|record| record.moment == moment) {
            return Some(tick);
        }
        self.ticks_at(moment.clock)?.end.checked_sub(1)
    }

    /// The world as a recorded tick begins.
    pub fn world_at(&self, tick: usize) -> World {
        let mut world = self.snapshots[tick / STRIDE].clone();
        for record in &self.records[tick / STRIDE * STRIDE..tick] {
            record.play(&mut world);
        }
        world
    }
}

impl TickRecord {
    pub fn play(&self, world: &mut World) {
        if world.outcome() == Some(Outcome::GameOver) {
            world.continue_game();
        }
        if self.removes_enemies {
            world.remove_enemies();
        }
        world.step(self.controls);
    }
}
