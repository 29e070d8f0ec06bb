//! A frozen game: its last seconds to step through, and to run again after an edit.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::geom::RoundedRect;

use crate::content::{Clip, Content};
use crate::sim::{Actor, Event, Handle, Impact, Pose, RewindBuffer, TickControls, World};

/// The ticks between the snapshots from which any tick is reached.
const STRIDE: usize = 30;
/// Two hits count as one if they are at most a tick apart, and at most this many field units on each axis.
const SAME_HIT_DISTANCE: Vec2 = Vec2::new(6.0, 40.0);

/// A hit on an enemy or on a ship.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    /// The ticks since the start of the last seconds.
    pub tick: usize,
    pub at: Vec2,
    /// The name of the enemy that was hit, or `None` for a ship.
    pub victim: Option<String>,
    pub impact: Impact,
}

/// A hit that an edit has added or taken away.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub hit: Hit,
    /// Whether the hit is new. Otherwise it has vanished.
    pub appeared: bool,
}

/// One play through the last seconds.
struct Run {
    /// The world at the start, and after every [`STRIDE`] ticks.
    snapshots: Vec<World>,
    /// The hits, in time order.
    hits: Vec<Hit>,
}

pub struct Rewind {
    /// The oldest world that is kept, with the content that it was played with.
    start: World,
    controls: Vec<TickControls>,
    /// The hits of the game as it was played.
    played_hits: Vec<Hit>,
    latest: Run,
    /// How the latest run differs from the game as it was played, in time order.
    pub changes: Vec<Change>,
    pub has_run_again: bool,
    /// The tick that shows, and the world at that tick.
    tick: usize,
    world: World,
}

impl Rewind {
    pub fn new(history: &RewindBuffer, now: &World) -> Self {
        let (start, controls) = history.contents(now);
        let latest = Run::play(start.clone(), &controls);
        Self {
            tick: controls.len(),
            played_hits: latest.hits.clone(),
            changes: Vec::new(),
            has_run_again: false,
            world: now.clone(),
            start,
            controls,
            latest,
        }
    }

    /// Plays the same controls from the same start, on other content.
    pub fn run_again(&mut self, content: Arc<Content>) {
        let mut start = self.start.clone();
        start.hot_reload(content);
        self.latest = Run::play(start, &self.controls);
        let vanished = unmatched(&self.played_hits, self.hits()).into_iter().map(|hit| Change { hit, appeared: false });
        let appeared = unmatched(self.hits(), &self.played_hits).into_iter().map(|hit| Change { hit, appeared: true });
        self.changes = vanished.chain(appeared).collect();
        self.changes.sort_by_key(|change| change.hit.tick);
        self.has_run_again = true;
        self.seek(self.tick);
    }

    /// The hits of the latest run.
    pub fn hits(&self) -> &[Hit] {
        &self.latest.hits
    }

    /// The number of ticks that can be stepped through.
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
    pub fn history(&self) -> RewindBuffer {
        let mut history = RewindBuffer::default();
        let mut world = self.latest.snapshots[0].clone();
        for &controls in &self.controls[..self.tick] {
            history.record(&world, controls);
            world.step(controls);
        }
        history
    }

    pub fn seek(&mut self, tick: usize) {
        self.tick = tick.min(self.length());
        let snapshot = self.tick / STRIDE;
        self.world = self.latest.snapshots[snapshot].clone();
        for &controls in &self.controls[snapshot * STRIDE..self.tick] {
            self.world.step(controls);
        }
    }

    /// The clip and the frame of the boss, or else of the enemy that is nearest to a ship, or else of a ship. For a
    /// boss that has no boxes of its own, it is the nearest part through which the boss takes damage.
    pub fn frame_to_open(&self) -> Option<(Clip, usize)> {
        let world = &self.world;
        let content = world.content();
        let enemies = world.enemies();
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
        let world = &self.world;
        let content = self.world.content();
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
        let under = things.filter(|(.., picture)| picture.distance_to(place) <= 0.0);
        under.min_by(|(.., a), (.., b)| area(*a).total_cmp(&area(*b)))
    }
}

impl Run {
    fn play(mut world: World, controls: &[TickControls]) -> Self {
        let mut snapshots = vec![world.clone()];
        let mut hits = Vec::new();
        for (tick, &controls) in (1_usize..).zip(controls) {
            world.step(controls);
            hits.extend(world.events().iter().filter_map(|event| match *event {
                Event::Hit { at, enemy, impact, .. } => {
                    Some(Hit { tick, at, victim: Some(world.content().enemies.name(enemy).to_owned()), impact })
                }
                Event::Struck { ship, .. } => {
                    Some(Hit { tick, at: ship.center(), victim: None, impact: Impact::Damage })
                }
                _ => None,
            }));
            if tick.is_multiple_of(STRIDE) {
                snapshots.push(world.clone());
            }
        }
        Self { snapshots, hits }
    }
}

/// The `hits` that have no match in `others`. A box whose edge has moved a little takes the same shot a tick sooner or
/// later and a little to one side, and that is still the same hit.
fn unmatched(hits: &[Hit], others: &[Hit]) -> Vec<Hit> {
    let mut is_taken = vec![false; others.len()];
    let mut unmatched = Vec::new();
    for hit in hits {
        let first = others.partition_point(|other| other.tick + 1 < hit.tick);
        let end = others.partition_point(|other| other.tick <= hit.tick + 1);
        let matches = (first..end).filter(|&index| {
            let other = &others[index];
            !is_taken[index]
                && other.victim == hit.victim
                && other.impact == hit.impact
                && (other.at - hit.at).abs().cmple(SAME_HIT_DISTANCE).all()
        });
        let distance =
            |&index: &usize| (others[index].tick.abs_diff(hit.tick), others[index].at.distance(hit.at) as u32);
        match matches.min_by_key(distance) {
            Some(index) => is_taken[index] = true,
            None => unmatched.push(hit.clone()),
        }
    }
    unmatched
}
