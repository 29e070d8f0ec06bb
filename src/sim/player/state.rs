//! All that belongs to one player, and a ship's life: flying, being struck, being lost, and coming back.

use glam::Vec2;
use hitframe_core::geom::{RoundedRect, degrees_of, shortest_turn};
use hitframe_core::sprite::Id;

use super::aim::{Aim, AimPoint};
use super::blade::BladeState;
use super::bomb::BombState;
use super::guns::{Firing, Guns, Mount, WeaponChoice};
use super::pods::Pods;
use super::ship::ShipState;
use super::{Pod, Score, Shots, Status, StrikeState, sliding};
use crate::content::{BulletKind, Content, PickupKind, Ship};
use crate::sim::barriers::Barriers;
use crate::sim::content_change::ContentChange;
use crate::sim::recoil::Recoil;
use crate::sim::tick::Tick;
use crate::sim::{Cause, Controls, Enemies, Event, Fight, Lasers, Pool, Pose};

/// Pick-ups add no lives beyond this many.
const MAX_LIVES: u32 = 99;

/// The rest of the rules can borrow five of a player's parts one at a time. Each keeps its own fields private.
#[derive(Clone, Debug)]
pub struct Player {
    pub(in crate::sim) score: Score,
    pub(in crate::sim) shots: Shots,
    pub(in crate::sim) strike: StrikeState,
    pub(in crate::sim) blade: BladeState,
    pub(in crate::sim) bomb: BombState,
    /// The player's place in the world's list, counted from 0.
    number: usize,
    /// How far to the right of the game's start the ship starts, if it shares the field.
    start_shift: Option<f32>,
    ship: ShipState,
    /// The power level, counted from 0.
    power: usize,
    guns: Guns,
    pods: Pods,
    /// The memory in which [`Aim`] works.
    aim_points: Vec<AimPoint>,
    lives: u32,
}

/// A ship that has just been lost.
pub(in crate::sim) struct ShipLoss {
    pub at: Vec2,
    /// Whether the player has lost a power level with it.
    pub lost_power: bool,
}

impl Player {
    pub(in crate::sim) fn new(content: &Content, number: usize, ship: Id<Ship>, power: usize) -> Self {
        let mut bomb = BombState::default();
        bomb.fill_to(content.rules.bombs, &content.ships[ship]);
        Self {
            score: Score::default(),
            shots: Shots::new(content),
            strike: StrikeState::default(),
            number,
            start_shift: None,
            blade: BladeState::default(),
            bomb,
            ship: ShipState::new(content, ship),
            power,
            guns: Guns::default(),
            pods: Pods::default(),
            aim_points: Vec::new(),
            lives: content.rules.lives,
        }
    }

    /// The player's place in the world's list, counted from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn ship(&self) -> Id<Ship> {
        self.ship.kind
    }

    /// Where the ship's pivot is.
    pub fn at(&self) -> Vec2 {
        self.ship.at
    }

    /// The ship's move in the last tick.
    pub fn step(&self) -> Vec2 {
        self.ship.step
    }

    pub fn status(&self) -> Status {
        self.ship.status
    }

    pub fn is_on_field(&self) -> bool {
        self.ship.is_on_field()
    }

    /// Whether the last ship has been lost, and the wait for the next is over.
    pub fn is_out(&self) -> bool {
        self.ship.status == Status::Lost(0) && self.lives == 0
    }

    /// The ticks for which nothing can hit the ship.
    pub fn invulnerable_ticks(&self) -> u32 {
        self.ship.invulnerable_ticks
    }

    pub fn is_focused(&self) -> bool {
        self.ship.is_focused
    }

    /// The ships that are left, counting the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn bombs(&self) -> u32 {
        self.bomb.stock
    }

    /// The power level, counted from 0.
    pub fn power(&self) -> usize {
        self.power
    }

    /// The ticks until the ship can swing its blade again.
    pub fn blade_cooldown(&self) -> u32 {
        self.blade.cooldown
    }

    /// How far the strike is charged, from 0 to 1.
    pub fn charge(&self, content: &Content) -> f32 {
        self.strike.charge(content)
    }

    /// Whether the shot at an index of [`Self::shots`] belongs to a strike.
    pub fn is_strike(&self, shot: usize) -> bool {
        self.shots.is_strike(shot)
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn shots(&self) -> &Pool<BulletKind> {
        self.shots.pool()
    }

    pub fn pods(&self) -> &[Pod] {
        self.pods.all()
    }

    pub fn lasers(&self) -> &Lasers {
        self.shots.lasers()
    }

    /// How the ship stands on the game's tick `now`. There is no pose while it is lost.
    pub fn ship_pose<'a>(&self, content: &'a Content, now: u32) -> Option<Pose<'a>> {
        self.ship.pose(content, now)
    }

    pub fn blade_pose<'a>(&self, content: &'a Content) -> Option<Pose<'a>> {
        self.blade.pose(content, &self.ship)
    }

    /// How the bomb that is going off stands.
    pub fn blast_pose<'a>(&self, content: &'a Content) -> Option<Pose<'a>> {
        self.bomb.pose(content, &self.ship)
    }

    /// The ship's move in one tick, if nothing is in the way.
    pub fn wanted_step(&self, content: &Content, controls: Controls) -> Vec2 {
        self.ship.wanted_step(content, controls)
    }

    /// The points for the lives that are left at a stage's end.
    pub fn bonus_for_lives(&self, content: &Content) -> u64 {
        u64::from(self.lives) * u64::from(content.rules.scoring.life_left)
    }

    /// The points for the bombs that are left at a stage's end.
    pub fn bonus_for_bombs(&self, content: &Content) -> u64 {
        u64::from(self.bombs()) * u64::from(content.rules.scoring.bomb_left)
    }

    /// Steers the ship, or counts down to its loss or its return.
    pub(in crate::sim) fn fly(&mut self, tick: &mut Tick, controls: Controls, barriers: Barriers) -> Option<ShipLoss> {
        let ship = &mut self.ship;
        ship.step = Vec2::ZERO;
        ship.invulnerable_ticks = ship.invulnerable_ticks.saturating_sub(1);
        match &mut ship.status {
            Status::Flying => {
                let step = ship.wanted_step(tick.content, controls) + ship.recoil.spend().unwrap_or_default();
                sliding::slide(tick, ship, step, barriers);
                ship.is_focused = controls.focus;
                ship.bank(tick.content, controls);
            }
            Status::Struck(0) => return Some(self.lose_ship(tick)),
            Status::Lost(0) if self.lives == 0 => {}
            Status::Lost(0) => self.respawn(tick.content, tick.number, barriers),
            Status::Struck(ticks) | Status::Lost(ticks) => *ticks -= 1,
        }
        None
    }

    fn lose_ship(&mut self, tick: &mut Tick) -> ShipLoss {
        let loss = ShipLoss { at: self.ship.at, lost_power: self.power > 0 };
        self.ship.status = Status::Lost(tick.content.rules.respawn_ticks);
        self.lives -= 1;
        self.power = self.power.saturating_sub(1);
        self.score.count_death();
        tick.tally.deaths += 1;
        tick.events.push(Event::ShipLost { player: self.number, at: loss.at });
        loss
    }

    /// From now on the ship starts this far to the right of the game's start.
    pub(in crate::sim) fn shift_start(&mut self, by: f32) {
        self.start_shift = Some(by);
    }

    fn start(&self, content: &Content) -> Vec2 {
        let rules = &content.rules;
        self.start_shift.map_or(rules.start, |shift| rules.ship_area().nearest_to(rules.start + Vec2::X * shift))
    }

    pub(in crate::sim) fn respawn(&mut self, content: &Content, now: u32, barriers: Barriers) {
        self.ship = ShipState::new(content, self.ship.kind);
        self.ship.at = self.start(content);
        self.ship.invulnerable_ticks = content.rules.invulnerable_ticks;
        self.guns.reset();
        self.pods.clear();
        self.blade.cooldown = 0;
        self.bomb.fill_to(content.rules.bombs, &content.ships[self.ship.kind]);
        self.bomb.was_held = false;
        sliding::find_room(content, now, &mut self.ship, barriers);
    }

    /// Lets walls and `solid` boxes that have moved onto the ship carry it along, or crush it.
    pub(in crate::sim) fn be_pushed(&mut self, tick: &mut Tick, barriers: Barriers) {
        let crush = sliding::be_pushed(tick, &mut self.ship, barriers);
        if let Some((ship, threat)) = crush
            && self.ship.status == Status::Flying
            && self.ship.invulnerable_ticks == 0
        {
            self.be_struck(tick, ship.into(), threat.into(), Cause::Crushed);
        }
    }

    /// `ship` and `threat` are the two boxes that met.
    pub(in crate::sim) fn be_struck(&mut self, tick: &mut Tick, ship: RoundedRect, threat: RoundedRect, cause: Cause) {
        self.ship.status = Status::Struck(tick.content.rules.deathbomb_ticks);
        tick.events.push(Event::Struck { player: self.number, ship, threat, cause });
    }

    pub(in crate::sim) fn knock_back(&mut self, recoil: Recoil) {
        self.ship.recoil = recoil;
    }

    /// Moves the shots on, fires the strike, the guns and the pods, and swings the blade.
    pub(in crate::sim) fn fire_and_swing(
        &mut self,
        tick: &mut Tick,
        controls: Controls,
        enemies: &Enemies,
        barriers: Barriers,
    ) {
        let content = tick.content;
        let ship = &self.ship;
        let mut aim = Aim::new(content, enemies, &mut self.aim_points);
        self.shots.advance(tick, &mut aim);
        let is_firing = controls.shoot && ship.status == Status::Flying;
        self.strike.update(tick, ship, self.power, is_firing, barriers, &mut self.shots);

        let weapon = &content.ships[ship.kind].weapons[self.power];
        let barrels = if ship.is_focused { &weapon.focus } else { &weapon.spread };
        let mount = ship.pose(content, tick.number).map(|pose| Mount { barrels, pose, is_mirrored: false });
        let weapon = is_firing.then_some(WeaponChoice { power: self.power, is_focused: ship.is_focused });
        let mut firing =
            Firing { tick, shots: &mut self.shots, aim, barriers, weapon, rotation: ship.rotation, turn: ship.turn };
        self.guns.update(&mut firing, mount);
        self.pods.update(&mut firing, ship, self.power);
        self.shots.beams_mut().let_go_of_the_rest(content);
        self.blade.update(tick, &self.ship, controls.blade);
    }

    /// Moves the blast on, and sets off a bomb if the player asks and can. Returns whether one went off.
    pub(in crate::sim) fn try_bomb(&mut self, tick: &mut Tick, controls: Controls) -> bool {
        self.bomb.update(tick, &mut self.ship, controls.bomb)
    }

    pub(in crate::sim) fn collect(&mut self, tick: &mut Tick, pickup: &PickupKind) {
        self.gain_power(tick, pickup.power);
        let bombs = (self.bomb.stock + pickup.bombs).min(tick.content.rules.max_bombs);
        self.bomb.fill_to(bombs, &tick.content.ships[self.ship.kind]);
        if pickup.lives > 0 && self.lives < MAX_LIVES {
            self.lives = (self.lives + pickup.lives).min(MAX_LIVES);
            tick.events.push(Event::Extended { at: self.ship.at });
        }
        self.score.add_multiplied(&tick.content.rules, pickup.score);
    }

    pub(in crate::sim) fn gain_power(&mut self, tick: &mut Tick, levels: u32) {
        let max_power = self.max_power(tick.content);
        if levels > 0 && self.power < max_power {
            self.power = (self.power + levels as usize).min(max_power);
            tick.events.push(Event::PoweredUp { at: self.ship.at });
        }
    }

    fn max_power(&self, content: &Content) -> usize {
        content.ships[self.ship.kind].weapons.len() - 1
    }

    /// Counts down the chain and the multiplier, and gives the extra life that the points have earned if the stage `is_in_play`.
    pub(in crate::sim) fn keep_score(&mut self, tick: &mut Tick, fight: Option<Fight>, is_in_play: bool) {
        tick.tally.best_chain = tick.tally.best_chain.max(self.score.chain());
        self.score.run_timers(&tick.content.rules, fight);
        if is_in_play && self.score.take_extend(&tick.content.rules.scoring) {
            self.lives += 1;
            tick.events.push(Event::Extended { at: self.ship.at });
        }
    }

    /// Puts the ship at the start, with nothing of its own left on the field.
    pub(in crate::sim) fn start_stage(&mut self, content: &Content, now: u32, barriers: Barriers) {
        self.shots = Shots::new(content);
        self.strike = StrikeState::default();
        self.guns.interrupt();
        self.pods.clear();
        self.blade.swing = None;
        self.bomb.blast = None;
        self.ship.at = self.start(content);
        sliding::find_room(content, now, &mut self.ship, barriers);
    }

    /// Gives fresh lives, no score, and at least `least_power`.
    pub(in crate::sim) fn continue_game(
        &mut self,
        content: &Content,
        now: u32,
        least_power: usize,
        barriers: Barriers,
    ) {
        self.score = Score::default();
        self.lives = content.rules.lives;
        self.power = self.power.max(least_power).min(self.max_power(content));
        self.respawn(content, now, barriers);
    }

    pub(in crate::sim) fn make_invulnerable(&mut self) {
        self.ship.invulnerable_ticks = u32::MAX;
    }

    /// Leaves the ship only the safety that it has after coming back.
    pub(in crate::sim) fn end_invulnerability(&mut self, content: &Content) {
        self.ship.invulnerable_ticks = self.ship.invulnerable_ticks.min(content.rules.invulnerable_ticks);
    }

    /// Puts the ship in a place, with its guns turned by the cosine and sine of `rotation`.
    pub(in crate::sim) fn hold_at(&mut self, at: Vec2, rotation: Vec2) {
        self.ship.at = at;
        self.ship.turn = shortest_turn(degrees_of(self.ship.rotation), degrees_of(rotation));
        self.ship.rotation = rotation;
    }

    pub(in crate::sim) fn hot_reload(&mut self, change: ContentChange) {
        let kind = change.new_id(|content| &content.ships, self.ship.kind);
        self.ship.kind = kind.unwrap_or(change.new.rules.ships[0]);
        self.power = self.power.min(self.max_power(change.new));
        self.guns.interrupt();
        self.pods.clear();
        self.shots.hot_reload(change);
    }
}
