//! The whole state of a game, and the order of a tick.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;
use hitframe_core::collide::{Collider, PlacedMask};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::hit_stop::HitStop;
use super::hits::{self, Collision, RecordedPass};
use super::projectiles::{EnemyBullets, Pickups};
use super::random::Random;
use super::ship_positions::ShipPositions;
use super::stage::StageState;
use super::stage_flow::{end_boss_attacks, run_stage};
use super::tick::Tick;
use super::{
    Enemies, Event, Foresight, Handle, Lasers, Player, Pool, RulesVersion, Schedule, Setup, SetupError, Tally,
    TerrainState, TickControls, Window,
};
use crate::content::{Brick, BulletKind, Content, Difficulty, PickupKind};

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
    rules_version: RulesVersion,
    difficulty: Difficulty,
    ticks: u32,
    hit_stop: HitStop,
    pub(super) tally: Tally,
    pub(super) outcome: Option<Outcome>,
    collision: Collision,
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

    /// After a cleared stage, goes on to the next with ships and scores as they are. Returns false if there is none.
    pub fn next_stage(&mut self) -> bool {
        if self.outcome != Some(Outcome::Cleared) || !self.has_next_stage() {
            return false;
        }
        let Ok(stage) = self.stage.following(&self.content) else { return false };
        self.stage = stage;
        self.hit_stop = HitStop::default();
        self.outcome = None;
        self.enemies = Enemies::default();
        self.bullets = EnemyBullets::new(&self.content);
        self.pickups = Pickups::default();
        for player in &mut self.players {
            player.start_stage(&self.content, self.ticks, self.enemies.barriers(&self.content, &self.stage));
        }
        true
    }

    /// Whether a round follows this one, as things stand.
    pub fn has_next_stage(&self) -> bool {
        self.schedule().has_next(&self.content, &self.tally)
    }

    /// A mode is played on one credit.
    pub fn allows_continues(&self) -> bool {
        self.schedule().mode().is_none()
    }

    /// The same game, with another way to run the collision pass.
    pub fn with_collider(self, collider: Collider) -> Self {
        Self { collision: Collision::new(collider), ..self }
    }

    /// From now on it keeps what goes into each run of the collision pass.
    pub fn start_recording_passes(&mut self) {
        self.collision.start_recording();
    }

    pub fn end_recording_passes(&mut self) -> Vec<RecordedPass> {
        self.collision.end_recording()
    }

    /// From now on nothing can hit a ship. No game that is scored or recorded may call this.
    pub fn make_invulnerable(&mut self) {
        self.players.iter_mut().for_each(Player::make_invulnerable);
    }

    /// Lets the ships be hit again, after the safety that they have on coming back.
    pub fn end_invulnerability(&mut self) {
        for player in &mut self.players {
            player.end_invulnerability(&self.content);
        }
    }

    /// Takes every enemy off the field. No game that is scored or recorded may call this.
    pub fn remove_enemies(&mut self) {
        self.enemies = Enemies::default();
    }

    /// A copy to look ahead in. Its random draws are not this game's, and nothing can hit its ships.
    pub fn fork_for_lookahead(&self, seed: u64) -> Self {
        let mut fork = Self { random: Random::new(seed), ..self.clone() };
        fork.make_invulnerable();
        fork
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn rules_version(&self) -> RulesVersion {
        self.rules_version
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The ticks that have been played in the whole game.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The coming ticks for which a HITFRAME or a parry freezes the game.
    pub fn hit_stop_ticks(&self) -> u32 {
        self.hit_stop.ticks_left()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How this stage has ended. Once there is an outcome, steps do nothing until a request leads on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The first player.
    pub fn player(&self) -> &Player {
        &self.players[0]
    }

    /// The player whose ship is nearest to a place. A ship that is off the field counts only if all are.
    pub fn nearest_player(&self, place: Vec2) -> &Player {
        let remoteness = |player: &&Player| (!player.is_on_field(), player.at().distance(place) as u32);
        self.players.iter().min_by_key(remoteness).unwrap_or(self.player())
    }

    /// The points of all the players together.
    pub fn points(&self) -> u64 {
        self.players.iter().map(|player| player.score().points()).sum()
    }

    pub fn enemies(&self) -> &Enemies {
        &self.enemies
    }

    /// An actor's pose now and on the coming ticks, if nothing strikes it or moves.
    pub fn foresee(&self, actor: Handle) -> Foresight<'_> {
        let ship = self.enemies.target_of(&self.content, actor, &ships_to_aim_at(&self.players));
        self.enemies.foresee(&self.content, self.difficulty, actor, ship)
    }

    /// The windows that are open or announced: on `hurt` boxes for a strike, or on `attack` boxes for a parry.
    pub fn windows(&self, kind: BoxKind) -> impl Iterator<Item = Window> {
        let tell_ticks = self.content.rules.tell_ticks(kind);
        self.enemies.iter().filter_map(move |(handle, actor)| {
            let can_open = self.content.enemies[actor.kind()].has_window
                && if kind == BoxKind::Attack { actor.can_ram(&self.content) } else { actor.is_alive() };
            if can_open { self.foresee(handle).first_window(kind, tell_ticks?) } else { None }
        })
    }

    /// The enemies' bullets.
    pub fn bullets(&self) -> &Pool<BulletKind> {
        self.bullets.pool()
    }

    /// The enemies' lasers.
    pub fn lasers(&self) -> &Lasers {
        self.bullets.lasers()
    }

    pub fn pickups(&self) -> &Pool<PickupKind> {
        self.pickups.pool()
    }

    pub fn schedule(&self) -> &Schedule {
        self.stage.schedule()
    }

    /// The stage's file name, without its extension.
    pub fn stage_name(&self) -> &str {
        self.content.stages.name(self.schedule().stage())
    }

    pub fn terrain(&self) -> Option<&TerrainState> {
        self.stage.terrain()
    }

    /// The terrain's walls and standing bricks, where they now lie on the field.
    pub fn walls(&self) -> Option<PlacedMask<'_>> {
        self.stage.walls(&self.content)
    }

    /// The terrain's lethal cells, where they now lie on the field.
    pub fn hazards(&self) -> Option<PlacedMask<'_>> {
        self.stage.hazards(&self.content)
    }

    /// The brick that a cell of [`Self::walls`] belongs to, if it is not plain wall.
    pub fn brick_in(&self, cell: Rect) -> Option<Brick> {
        self.stage.brick_in(&self.content, cell)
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
fn ships_to_aim_at(players: &[Player]) -> ShipPositions {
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
