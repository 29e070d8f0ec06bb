use std::sync::Arc;

use hitframe_core::collide::{Collider, Targets};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use slotmap::SlotMap;

use super::blade::Swing;
use super::gunfire::Gunfire;
use super::shots::{Pierced, PiercedKey};
use super::solids::Solids;
use super::weapons::Blast;
use super::{Cast, Controls, Event, Land, Player, Pool, Schedule, Score, Setup, SetupError};
use crate::content::{BulletKind, Content, Difficulty, FIELD, PickupKind};

/// Live bullets of both sides. Further shots are dropped, and counted.
pub const MAX_BULLETS: usize = 250_000;
/// How far outside the field a bullet may go and still come back.
const BULLET_MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cleared,
    GameOver,
}

/// Where a tick's time goes.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Bullets,
    Enemies,
    Collision,
    Other,
}

/// Counts that the rules never read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub kills: u32,
    pub bosses_killed: u32,
    pub deaths: u32,
    pub grazes: u32,
    pub bombs_used: u32,
    pub best_chain: u32,
    pub continues: u32,
    pub peak_bullets: usize,
    pub dropped_shots: u64,
}

/// The whole state of a game. A clone is a snapshot: stepping it again with the same controls gives the same game.
#[derive(Clone)]
pub struct World {
    pub content: Arc<Content>,
    pub difficulty: Difficulty,
    pub ticks: u32,
    pub schedule: Schedule,
    pub player: Player,
    pub cast: Cast,
    pub land: Option<Land>,
    /// The player's.
    pub shots: Pool<BulletKind>,
    /// The enemies'.
    pub bullets: Pool<BulletKind>,
    pub pickups: Pool<PickupKind>,
    pub score: Score,
    pub tally: Tally,
    /// Of the last tick.
    pub events: Vec<Event>,
    /// Of this stage. Once there is one, steps do nothing.
    pub outcome: Option<Outcome>,
    pub(super) blast: Option<Blast>,
    pub(super) swing: Option<Swing>,
    pub(super) pierced: SlotMap<PiercedKey, Pierced>,
    pub(super) solids: Solids,
    pub(super) gunfire: Gunfire,
    pub(super) rng: Pcg32,
    pub(super) collider: Collider,
    pub(super) targets: Targets,
}

impl World {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, SetupError> {
        let ships = &content.rules.ships;
        let ship = *ships.get(setup.ship).ok_or(SetupError::Ship { count: ships.len() })?;
        let (schedule, levels) = (Schedule::new(&content, setup)?, content.ships[ship].weapons.len());
        let power = setup.power.unwrap_or(content.stages[schedule.stage].power.min(levels - 1));
        if power >= levels {
            return Err(SetupError::Power { count: levels });
        }
        let mut world = Self {
            difficulty: setup.difficulty,
            ticks: 0,
            schedule,
            player: Player::new(ship, &content.rules),
            cast: Cast::default(),
            land: None,
            shots: Pool::default(),
            bullets: Pool::default(),
            pickups: Pool::default(),
            score: Score::default(),
            tally: Tally::default(),
            events: Vec::new(),
            outcome: None,
            blast: None,
            swing: None,
            pierced: SlotMap::default(),
            solids: Solids::default(),
            gunfire: Gunfire::new(&content),
            rng: Pcg32::seed_from_u64(setup.seed),
            collider: Collider::default(),
            targets: Targets::default(),
            content,
        };
        world.player.power = power;
        world.set_the_stage();
        Ok(world)
    }

    /// The same game, with the collision pass in plain scalar code.
    pub fn without_simd(self) -> Self {
        Self { collider: Collider::without_simd(), ..self }
    }

    pub fn step(&mut self, controls: Controls) {
        self.step_by_phase(controls, |_| {});
    }

    /// `done` is told as each stretch of work ends.
    pub fn step_by_phase(&mut self, controls: Controls, mut done: impl FnMut(Phase)) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        let content = &*Arc::clone(&self.content);
        self.ticks += 1;

        self.fly_ship(content, controls);
        self.run_schedule(content);
        self.move_bullets(content);
        done(Phase::Bullets);
        self.run_actors(content);
        self.push_ship(content);
        done(Phase::Enemies);
        self.use_weapons(content, controls);
        self.rebound_bullets(content);
        self.move_pickups(content);
        done(Phase::Bullets);

        self.shoot_enemies(content);
        self.cut_with_blade(content);
        self.blast_enemies(content);
        self.endanger_ship(content);
        self.collect_pickups(content);
        done(Phase::Collision);

        self.referee_bosses(content);
        self.keep_score(content);
        self.remove_the_gone(content);
        done(Phase::Other);
    }

    /// After a cleared stage, goes on to the next with ship and score as they are. False if there is none.
    pub fn next_stage(&mut self) -> bool {
        let next = Schedule::new(&self.content, Setup { stage: self.schedule.number + 1, ..Setup::default() });
        let (Some(Outcome::Cleared), Ok(schedule), None) = (self.outcome, next, self.schedule.only_attack) else {
            return false;
        };
        (self.schedule, self.outcome) = (schedule, None);
        (self.shots, self.bullets, self.pickups, self.pierced, self.solids) = Default::default();
        (self.cast, self.blast, self.swing, self.gunfire) = (Cast::default(), None, None, Gunfire::new(&self.content));
        self.player.at = self.content.rules.start;
        self.set_the_stage();
        true
    }

    /// After a game over, goes on from the same moment with fresh lives and no score. False at any other time.
    pub fn continue_game(&mut self) -> bool {
        let (content, is_over) = (Arc::clone(&self.content), self.outcome == Some(Outcome::GameOver));
        if is_over {
            (self.outcome, self.score, self.player.lives) = (None, Score::default(), content.rules.lives);
            self.player.power = self.player.power.max(content.stages[self.schedule.stage].power);
            self.player.power = self.player.power.min(content.ships[self.player.ship].weapons.len() - 1);
            self.tally.continues += 1;
            self.respawn(&content);
        }
        is_over
    }

    fn set_the_stage(&mut self) {
        let content = Arc::clone(&self.content);
        self.land = content.stages[self.schedule.stage].terrain.map(|terrain| Land::new(&content, terrain));
        self.place_ship(&content);
    }

    /// That of its file.
    pub fn stage_name(&self) -> &str {
        self.content.stages.name(self.schedule.stage)
    }

    /// A copy to look ahead in. Its random draws are not this game's, and nothing can hit its ship.
    pub fn imagine(&self, seed: u64) -> Self {
        let mut world = Self { rng: Pcg32::seed_from_u64(seed), ..self.clone() };
        world.player.safety = u32::MAX;
        world
    }

    /// Whether one more bullet fits. If not, it counts as dropped.
    pub(super) fn admit_bullet(&mut self) -> bool {
        let fits = self.shots.items.len() + self.bullets.items.len() + self.gunfire.waiting() < MAX_BULLETS;
        self.tally.dropped_shots += u64::from(!fits);
        fits
    }

    /// Rule 13: nothing is removed before the end of the tick.
    fn remove_the_gone(&mut self, content: &Content) {
        self.tally.peak_bullets = self.tally.peak_bullets.max(self.shots.items.len() + self.bullets.items.len());
        let near_field = FIELD.inflated(glam::Vec2::splat(BULLET_MARGIN));
        self.shots.sweep_up(content, near_field, |shot| drop(shot.pierced.map(|key| self.pierced.remove(key))));
        self.bullets.sweep_up(content, near_field, |bullet| self.gunfire.forget(bullet.script));
        // A pick-up that is tossed over the top falls back in.
        self.pickups.sweep_up(content, near_field.swept(glam::Vec2::NEG_Y * FIELD.max.y), drop);
        self.cast.remove_the_gone();
    }
}
