//! The whole state of a game, and the order of a tick.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::hit_stop::HitStop;
use super::hits::{self, Collision};
use super::projectiles::{EnemyBullets, Pickups};
use super::random::Random;
use super::ship_positions::ShipPositions;
use super::stage::StageState;
use super::stage_flow::{end_boss_attacks, run_stage};
use super::tick::Tick;
use super::{Enemies, Event, Player, RulesVersion, Setup, SetupError, Tally, TickControls};
use crate::content::{Content, Difficulty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cleared,
    GameOver,
}

/// The parts of a tick that are timed separately.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Bullets,
    Enemies,
    Collision,
    Other,
}

/// The whole state of a game. A clone is a snapshot: stepping it again with the same controls gives the same game.
#[derive(Clone)]
pub struct World {
    pub(super) content: Arc<Content>,
    pub(super) stage: StageState,
    /// There is at least one player.
    pub(super) players: Vec<Player>,
    pub(super) enemies: Enemies,
    pub(super) bullets: EnemyBullets,
    pub(super) pickups: Pickups,
    pub(super) random: Random,
    pub(super) events: Vec<Event>,
    pub(super) rules_version: RulesVersion,
    pub(super) difficulty: Difficulty,
    pub(super) ticks: u32,
    pub(super) hit_stop: HitStop,
    pub(super) tally: Tally,
    pub(super) outcome: Option<Outcome>,
    pub(super) collision: Collision,
}

impl World {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, SetupError> {
        let ships = &content.rules.ships;
        let ship = *ships.get(setup.ship).ok_or(SetupError::Ship { count: ships.len() })?;
        let stage = StageState::new(&content, setup)?;
        let levels = content.ships[ship].weapons.len();
        let power = setup.power.unwrap_or(stage.schedule().starting_power(&content).min(levels - 1));
        if power >= levels {
            return Err(SetupError::Power { count: levels });
        }
        let enemies = Enemies::default();
        let mut player = Player::new(&content, 0, ship, power);
        player.start_stage(&content, 0, enemies.barriers(&content, &stage));
        Ok(Self {
            stage,
            players: vec![player],
            enemies,
            bullets: EnemyBullets::new(&content),
            pickups: Pickups::default(),
            random: Random::new(setup.seed),
            events: Vec::new(),
            rules_version: setup.rules_version,
            difficulty: setup.difficulty,
            ticks: 0,
            hit_stop: HitStop::default(),
            tally: Tally::default(),
            outcome: None,
            collision: Collision::default(),
            content,
        })
    }

    /// Plays one tick.
    pub fn step(&mut self, controls: impl Into<TickControls>) {
        self.step_by_phase(controls.into(), |_| {});
    }

    /// Plays one tick. `done` is told as each stretch of work ends.
    pub fn step_by_phase(&mut self, controls: TickControls, mut done: impl FnMut(Phase)) {
        self.events.clear();
        self.grant_requests(controls);
        if self.outcome.is_some() {
            return;
        }
        self.ticks += 1;
        let Some(controls) = &self.hit_stop.pass(&controls.0[..self.players.len()]) else { return };
        let Self { stage, players, enemies, bullets, pickups, collision, outcome, .. } = self;
        let content = &*self.content;
        let tick = &mut Tick {
            content,
            corrections: self.rules_version.corrections(),
            difficulty: self.difficulty,
            rank: enemies.raised_rank(content, stage.rank(content, self.difficulty)),
            number: self.ticks,
            live_bullets: 0,
            random: &mut self.random,
            events: &mut self.events,
            tally: &mut self.tally,
        };

        let scorers = still_scoring(players);
        if players.iter().all(Player::is_out) {
            *outcome = Some(Outcome::GameOver);
        }
        for (player, &controls) in players.iter_mut().zip(controls) {
            if let Some(loss) = player.fly(tick, controls, enemies.barriers(content, stage)) {
                hits::lose_ship(tick, loss, enemies, bullets, pickups);
            }
        }
        if run_stage(tick, stage, &mut players[scorers.clone()], enemies, bullets, pickups) {
            *outcome = Some(Outcome::Cleared);
        }
        tick.live_bullets =
            players.iter().map(|player| player.shots.weight(content)).sum::<usize>() + bullets.weight(content);
        let ships = ships_to_aim_at(players);
        bullets.advance(tick, &ships);
        done(Phase::Bullets);

        enemies.take_turns(tick, stage, &ships, bullets);
        for player in players.iter_mut() {
            player.be_pushed(tick, enemies.barriers(content, stage));
        }
        done(Phase::Enemies);

        for (player, &controls) in players.iter_mut().zip(controls) {
            player.fire_and_swing(tick, controls, enemies, enemies.barriers(content, stage));
            if player.try_bomb(tick, controls) {
                enemies.forfeit_no_miss_bonus();
            }
        }
        bullets.meet_walls(tick, stage.walls(content), &hits::exposed_ships(tick, players));
        bullets.follow_trails();
        let present = players.iter().filter(|player| player.is_on_field()).map(Player::at).collect();
        pickups.advance(content, &present, stage.schedule().outro() > 0);
        done(Phase::Bullets);

        hits::resolve(tick, collision, stage, players, enemies, bullets, pickups);
        done(Phase::Collision);

        let players = &mut players[scorers];
        if end_boss_attacks(tick, players, enemies, bullets, pickups) && stage.schedule().is_one_attack() {
            outcome.get_or_insert(Outcome::Cleared);
        }
        for player in players.iter_mut() {
            player.keep_score(tick, enemies.boss(content).map(|(.., fight)| fight), outcome.is_none());
        }
        self.hit_stop.start(&content.rules, &self.events);
        self.remove_finished();
        done(Phase::Other);
    }

    /// Nothing is removed before the end of the tick (rule 13).
    fn remove_finished(&mut self) {
        let shots: usize = self.players.iter().map(|player| player.shots().len()).sum();
        self.tally.peak_bullets = self.tally.peak_bullets.max(shots + self.bullets().len());
        for player in &mut self.players {
            player.shots.remove_finished(&self.content);
        }
        self.bullets.remove_finished(&self.content);
        self.pickups.remove_finished(&self.content);
        self.enemies.remove_finished();
    }
}

/// The players who earn bonuses and extra lives, which one who is out does not while the other plays on.
fn still_scoring(players: &[Player]) -> Range<usize> {
    match players {
        [first, second] if first.is_out() && !second.is_out() => 1..2,
        [first, second] if second.is_out() && !first.is_out() => 0..1,
        _ => 0..players.len(),
    }
}

/// The ships that are on the field. While there is none, enemies aim at where they were lost.
pub(super) fn ships_to_aim_at(players: &[Player]) -> ShipPositions {
    let is_field_empty = !players.iter().any(Player::is_on_field);
    players.iter().filter(|player| is_field_empty || player.is_on_field()).map(Player::at).collect()
}

/// Shows all that can change in play, so two games that show alike are in the same state.
impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            content: _,
            collision: _,
            stage,
            players,
            enemies,
            bullets,
            pickups,
            random,
            events,
            rules_version,
            difficulty,
            ticks,
            hit_stop,
            tally,
            outcome,
        } = self;
        let parts: &[&dyn fmt::Debug] = &[
            stage,
            players,
            enemies,
            bullets,
            pickups,
            random,
            events,
            rules_version,
            difficulty,
            ticks,
            hit_stop,
            tally,
            outcome,
        ];
        f.debug_list().entries(parts).finish()
    }
}
