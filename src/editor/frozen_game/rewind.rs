//! A frozen game: its last seconds to step through, and to run again after an edit.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::geom::RoundedRect;

use crate::content::{Clip, Content};
use crate::sim::{Actor, Event, Handle, Impact, Pose, RewindBuffer, TickControls, World};

/// Ticks between the snapshots from which any tick is reached.
const STRIDE: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    /// From the start of the stretch.
    pub tick: usize,
    pub at: Vec2,
    /// An enemy's name; `None` for the ship.
    pub victim: Option<String>,
    pub impact: Impact,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub strike: Strike,
    /// Or else it vanished.
    pub appeared: bool,
}

pub struct Rewind {
    /// With the content that it was played with.
    start: World,
    controls: Vec<TickControls>,
    played: Vec<Strike>,
    /// Of the latest run.
    snapshots: Vec<World>,
    pub strikes: Vec<Strike>,
    /// From the game as it was played to the latest run, in time order.
    pub changes: Vec<Change>,
    pub has_run_again: bool,
    tick: usize,
    world: World,
}

impl Rewind {
    pub fn new(tape: &RewindBuffer, now: &World) -> Self {
        let (start, controls) = tape.contents(now);
        let (snapshots, played) = run(start.clone(), &controls);
        Self {
            tick: controls.len(),
            strikes: played.clone(),
            changes: Vec::new(),
            has_run_again: false,
            world: now.clone(),
            start,
            controls,
            played,
            snapshots,
        }
    }

    /// Plays the same controls from the same start, on other content.
    pub fn run_again(&mut self, content: Arc<Content>) {
        let mut start = self.start.clone();
        start.hot_reload(content);
        (self.snapshots, self.strikes) = run(start, &self.controls);
        let vanished = unmatched(&self.played, &self.strikes).map(|strike| Change { strike, appeared: false });
        self.changes = vanished
            .chain(unmatched(&self.strikes, &self.played).map(|strike| Change { strike, appeared: true }))
            .collect();
        self.changes.sort_by_key(|change| change.strike.tick);
        self.has_run_again = true;
        self.seek(self.tick);
    }

    pub fn length(&self) -> usize {
        self.controls.len()
    }

    pub fn tick(&self) -> usize {
        self.tick
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The latest run, up to the tick that shows.
    pub fn tape(&self) -> RewindBuffer {
        let (mut tape, mut world) = (RewindBuffer::default(), self.snapshots[0].clone());
        for &controls in &self.controls[..self.tick] {
            tape.record(&world, controls);
            world.step(controls);
        }
        tape
    }

    pub fn seek(&mut self, tick: usize) {
        self.tick = tick.min(self.length());
        self.world = self.snapshots[self.tick / STRIDE].clone();
        self.controls[self.tick / STRIDE * STRIDE..self.tick].iter().for_each(|&controls| self.world.step(controls));
    }

    /// The clip and the frame of the boss, or else of the enemy that is nearest to a ship, or else of a ship. For a
    /// boss that has no boxes of its own, it is the nearest part through which the boss takes damage.
    pub fn frame_to_open(&self) -> Option<(Clip, usize)> {
        let (world, content, enemies) = (&self.world, self.world.content(), self.world.enemies());
        let boss = enemies.boss(content).map(|(actor, ..)| actor);
        let is_boss = |actor: Option<&Actor>| actor.zip(boss).is_some_and(|(actor, boss)| std::ptr::eq(actor, boss));
        let rank = |&(handle, actor): &(Handle, &Actor)| {
            let owner = enemies.hp_owner(content, handle).and_then(|owner| enemies.get(owner));
            let at = actor.pose(content).placement.at;
            let distance = world.players().iter().map(|player| at.distance(player.at())).fold(f32::MAX, f32::min);
            (!is_boss(Some(actor)), !is_boss(owner), distance as u32)
        };
        let boxed = enemies.iter().filter(|(_, actor)| actor.is_alive() && !actor.pose(content).boxes.is_empty());
        let enemy = boxed.min_by_key(rank).map(|(_, actor)| actor).or(boss).map(|actor| actor.pose(content));
        let pose =
            enemy.or_else(|| world.players().iter().find_map(|player| player.ship_pose(content, world.ticks())))?;
        Some((pose.clip, pose.frame_index))
    }

    /// The clip, the frame and the outline of the smallest thing whose picture lies at a place on the field.
    pub fn thing_at(&self, place: Vec2) -> Option<(Clip, usize, RoundedRect)> {
        let (world, content) = (&self.world, self.world.content());
        let bullets = world.players().iter().map(|player| player.shots()).chain([world.bullets()]).flat_map(|pool| {
            pool.items().iter().enumerate().map(|(index, item)| {
                let kind = &content.bullets[item.kind()];
                let pose = Pose::new(content, kind.shaped_clip.clip, pool.age(index), pool.moves().end(index), None);
                let rotation = if kind.turns { pool.moves().rotation(index) } else { Vec2::X };
                Pose { placement: pose.placement.with_rotation(rotation), ..pose }
            })
        });
        let pickups = world.pickups().items().iter().enumerate().map(|(index, item)| {
            let clip = content.pickups[item.kind()].shaped_clip.clip;
            Pose::new(content, clip, world.pickups().age(index), world.pickups().moves().end(index), None)
        });
        let actors = world.enemies().iter().map(|(_, actor)| actor.pose(content));
        let poses = actors
            .chain(world.players().iter().filter_map(|player| player.ship_pose(content, world.ticks())))
            .chain(world.players().iter().filter_map(|player| player.blast_pose(content)))
            .chain(bullets)
            .chain(pickups);
        let things =
            poses.map(|pose| (pose.clip, pose.frame_index, pose.placement.rounded_rect(pose.frame.picture().into())));
        let area = |picture: RoundedRect| picture.rect().size().element_product();
        things.filter(|thing| thing.2.distance_to(place) <= 0.0).min_by(|a, b| area(a.2).total_cmp(&area(b.2)))
    }
}

fn run(mut world: World, controls: &[TickControls]) -> (Vec<World>, Vec<Strike>) {
    let (mut snapshots, mut strikes) = (vec![world.clone()], Vec::new());
    for (tick, &controls) in (1_usize..).zip(controls) {
        world.step(controls);
        strikes.extend(world.events().iter().filter_map(|event| match *event {
            Event::Hit { at, enemy, impact, .. } => {
                Some(Strike { tick, at, victim: Some(world.content().enemies.name(enemy).to_owned()), impact })
            }
            Event::Struck { ship, .. } => {
                Some(Strike { tick, at: ship.center(), victim: None, impact: Impact::Damage })
            }
            _ => None,
        }));
        if tick.is_multiple_of(STRIDE) {
            snapshots.push(world.clone());
        }
    }
    (snapshots, strikes)
}

/// Those of `these` that have no like in `others`. A box whose edge has moved a little takes the same shot a tick
/// sooner or later and a little to one side, and that is still the same hit.
fn unmatched<'a>(these: &'a [Strike], others: &'a [Strike]) -> impl Iterator<Item = Strike> + 'a {
    const NEAR: Vec2 = Vec2::new(6.0, 40.0);
    let mut taken = vec![false; others.len()];
    let mut has_like = move |strike: &Strike| {
        let [first, end] = [strike.tick.saturating_sub(1), strike.tick + 2]
            .map(|tick| others.partition_point(|other| other.tick < tick));
        let alike = (first..end).filter(|&index| {
            let other = &others[index];
            !taken[index]
                && (&other.victim, other.impact) == (&strike.victim, strike.impact)
                && (other.at - strike.at).abs().cmple(NEAR).all()
        });
        let distance =
            |&index: &usize| (others[index].tick.abs_diff(strike.tick), others[index].at.distance(strike.at) as u32);
        alike.min_by_key(distance).map(|index| taken[index] = true).is_some()
    };
    these.iter().filter(move |strike| !has_like(strike)).cloned()
}
