//! The scenes that are taken from replays.

use std::path::Path;

use anyhow::{Context, Result};
use glam::Vec2;
use hitframe::content::{FIELD, TICKS_PER_SECOND};
use hitframe::replay::Playback;
use hitframe::sim::{PassKind, RecordedPass};
use hitframe_core::collide::Bullets;

use super::job::{Boxes, Job, Scene};

pub const TICKS_A_SECOND: usize = TICKS_PER_SECOND as usize;
/// In a tick, the game runs each kind of pass at most once for each of so many players.
const MAX_PLAYERS: usize = 2;

/// Which part of a replay is searched.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    BossFights,
    All,
}

/// The second in which the game tests the most bullets and boxes, with just the passes that it ran. It comes with the
/// tick on which it starts.
pub fn busiest_second(file: &Path, part: Part) -> Result<(Scene, usize)> {
    let mut playback = Playback::load(file)?;
    playback.verify(|_| {}).with_context(|| file.display().to_string())?;
    playback.seek(0);
    let mut loads = Vec::new();
    while let Some(passes) = next_passes(&mut playback) {
        let counts = part == Part::All || playback.world.enemies().boss(playback.world.content()).is_some();
        loads.push(if counts { passes.iter().map(load).sum() } else { 0 });
    }
    let seconds = loads.windows(TICKS_A_SECOND).map(|second| second.iter().sum::<usize>());
    let busiest = seconds.enumerate().filter(|&(_, load)| load > 0).max_by_key(|&(_, load)| load);
    let (first, _) =
        busiest.with_context(|| format!("{}: it has no whole second with a bullet to test", file.display()))?;

    playback.seek(first);
    let ticks: Vec<_> = std::iter::from_fn(|| next_passes(&mut playback)).take(TICKS_A_SECOND).collect();
    let mut jobs = Vec::new();
    for kind in PassKind::ALL {
        jobs.extend((0..MAX_PLAYERS).filter_map(|nth| job_of(kind, nth, &ticks)));
    }
    Ok((Scene::new(playback.world.content().shapes.clone(), FIELD.size(), jobs), first))
}

/// Plays one tick, unless the replay has ended.
fn next_passes(playback: &mut Playback) -> Option<Vec<RecordedPass>> {
    playback.world.start_recording_passes();
    let has_stepped = playback.step();
    let passes = playback.world.end_recording_passes();
    has_stepped.then_some(passes)
}

/// The number of bullets and boxes in a pass that has both.
fn load(pass: &RecordedPass) -> usize {
    let boxes: usize = pass.targets.iter().map(|(_, boxes)| boxes.len()).sum();
    if boxes == 0 || pass.bullets.is_empty() { 0 } else { boxes + pass.bullets.len() }
}

/// Each tick's `nth` pass of one kind, unless the game ran none that had anything to test.
fn job_of(kind: PassKind, nth: usize, ticks: &[Vec<RecordedPass>]) -> Option<Job> {
    let passes = ticks.iter().map(|passes| passes.iter().filter(|pass| pass.kind == kind).nth(nth));
    if passes.clone().flatten().all(|pass| load(pass) == 0) {
        return None;
    }
    let parts = |pass: &RecordedPass| (pass.bullets.clone(), (pass.targets.clone(), pass.moved));
    let (bullets, ticks) = passes.map(|pass| pass.map(parts).unwrap_or_default()).unzip();
    let name = match kind {
        PassKind::Shots => "shots against enemies",
        PassKind::Blade => "bullets against the blade",
        PassKind::Hurt => "bullets against the ship",
        PassKind::Graze => "bullets against the ship's graze box",
        PassKind::Pickups => "pick-ups against the ship",
    };
    Some(Job { name, bullets, boxes: Boxes::Listed { ticks, area: (kind == PassKind::Shots).then_some(FIELD) } })
}

/// Every fourth tick of the second with the most enemy bullets: the bullets of both sides, against the enemies' boxes.
pub fn both_sides(file: &Path) -> Result<Scene> {
    let mut playback = Playback::load(file)?;
    let mut busiest = (0, 0);
    playback.verify(|world| busiest = busiest.max((world.bullets().len(), world.ticks() as usize)))?;
    let (_, busiest_tick) = busiest;
    let content = playback.world.content().clone();
    let mut take = |tick| -> (Bullets, _) {
        playback.seek(tick);
        let world = &playback.world;
        let (mut all, shots) = (world.bullets().moves().clone(), world.player().shots().moves());
        for shot in 0..shots.len() {
            all.push(shots.start(shot), shots.step(shot), shots.shape(shot));
        }
        let living = world.enemies().iter().filter(|(_, actor)| actor.is_alive());
        let targets = living.map(|(_, actor)| {
            let pose = actor.pose(&content);
            (pose.box_placement(), pose.boxes.iter().filter(|hitbox| hitbox.stops_shots()).cloned().collect())
        });
        (all, (targets.collect(), Vec2::ZERO))
    };
    let (bullets, ticks) = (0..16).rev().map(|back| take(busiest_tick - 4 * back)).unzip();
    let job = Job { name: "shots and bullets against enemies", bullets, boxes: Boxes::Listed { ticks, area: None } };
    Ok(Scene::new(content.shapes.clone(), FIELD.size(), [job]))
}
