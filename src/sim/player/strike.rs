//! A ship's strike: its charge, its release, and what the one in flight has met.

use glam::Vec2;
use hitframe_core::geom::heading;

use super::guns::muzzle;
use super::ship::ShipState;
use super::victims::Victims;
use super::{Shots, Status};
use crate::content::{Content, Strike};
use crate::sim::barriers::Barriers;
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle, Miss};

/// A miss is reported after this many ticks, since another of the strike's shots may yet land.
const MISS_DELAY_TICKS: u32 = 2;

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct StrikeState {
    /// The ticks for which the ship has not fired.
    rested_ticks: u32,
    /// The ticks for which a HITFRAME or a parry still keeps the ship charged.
    stays_charged_ticks: u32,
    flight: Flight,
}

/// The latest strike. A ship has one in flight at a time.
#[derive(Clone, Debug, Default)]
struct Flight {
    damage: f32,
    /// The enemies that have lost HP to it.
    victims: Victims<Handle>,
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Verdict {
    #[default]
    None,
    /// The strike has missed a window, and this is reported in so many ticks.
    Missing {
        at: Vec2,
        miss: Miss,
        ticks: u32,
    },
    Missed,
    Landed,
}

impl StrikeState {
    /// How far the strike is charged, from 0 to 1.
    pub(super) fn charge(&self, content: &Content) -> f32 {
        match &content.rules.hitframe {
            Some(_) if self.stays_charged_ticks > 0 => 1.0,
            Some(rules) => (self.rested_ticks as f32 / rules.charge_ticks as f32).min(1.0),
            None => 0.0,
        }
    }

    /// Charges the strike while the ship rests, and looses it as the ship starts to fire again.
    pub(super) fn update(
        &mut self,
        tick: &mut Tick,
        ship: &ShipState,
        power: usize,
        is_firing: bool,
        barriers: Barriers,
        shots: &mut Shots,
    ) {
        let content = tick.content;
        let (Some(rules), Some(strike)) = (&content.rules.hitframe, &content.ships[ship.kind].strike) else { return };
        self.report_miss(tick);
        if is_firing && self.rested_ticks > 0 && self.charge(content) == 1.0 {
            self.stays_charged_ticks = 0;
            self.flight = Flight { damage: strike.damage[power], ..Flight::default() };
            loose(tick, strike, ship, barriers, shots);
        }
        self.stays_charged_ticks = self.stays_charged_ticks.saturating_sub(1);
        let is_resting = !is_firing && ship.status == Status::Flying;
        self.rested_ticks = if is_resting { self.rested_ticks.saturating_add(1) } else { 0 };
        if self.rested_ticks == rules.charge_ticks {
            tick.events.push(Event::Charged { at: ship.at });
        }
    }

    fn report_miss(&mut self, tick: &mut Tick) {
        let Verdict::Missing { at, miss, ticks } = &mut self.flight.verdict else { return };
        *ticks -= 1;
        if *ticks == 0 {
            tick.events.push(Event::Missed { at: *at, miss: *miss });
            self.flight.verdict = Verdict::Missed;
        }
    }

    /// Keeps the ship charged for a moment, though it fires.
    pub fn stay_charged(&mut self, content: &Content) {
        self.stays_charged_ticks = content.rules.hitframe.as_ref().map_or(0, |rules| rules.stays_charged_ticks);
    }

    /// The damage of the strike in flight.
    pub fn damage(&self) -> f32 {
        self.flight.damage
    }

    /// Notes that the strike in flight damages an enemy. Returns false if it has done so before.
    pub fn add_victim(&mut self, enemy: Handle) -> bool {
        self.flight.victims.add(enemy)
    }

    /// Notes a HITFRAME. Returns whether it is this strike's first.
    pub fn land(&mut self) -> bool {
        std::mem::replace(&mut self.flight.verdict, Verdict::Landed) != Verdict::Landed
    }

    /// Whether the strike in flight has landed or missed already.
    pub fn has_verdict(&self) -> bool {
        self.flight.verdict != Verdict::None
    }

    pub fn miss(&mut self, at: Vec2, miss: Miss) {
        self.flight.verdict = Verdict::Missing { at, miss, ticks: MISS_DELAY_TICKS };
    }
}

fn loose(tick: &mut Tick, strike: &Strike, ship: &ShipState, barriers: Barriers, shots: &mut Shots) {
    let content = tick.content;
    let Some(pose) = ship.pose(content, tick.number) else { return };
    let point = pose.offset_to(Some(&strike.from));
    shots.end_strike();
    for shot in &strike.shots {
        if tick.admit_bullet(shot.bullet) {
            let step = ship.rotation.rotate(heading(shot.direction) * strike.speed);
            let at = muzzle(content, shot.bullet, step, ship.at, ship.rotation.rotate(point + shot.offset), barriers);
            shots.add_to_strike(content, shot.bullet, at, step);
        }
    }
    tick.tally.strikes += 1;
    tick.events.push(Event::StrikeLoosed { at: ship.at + ship.rotation.rotate(point) });
}
