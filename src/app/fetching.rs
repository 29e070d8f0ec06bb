//! Has each stage's files fetched when they are needed, and the next stage's before that.

use std::path::PathBuf;

use crate::content::Content;
use crate::formats::{Assets, music_for_stage, sources_for_stage};
use crate::platform::{Fetch, fetch_ahead, fetch_now, fetch_state};
use crate::screens::Scene;
use crate::sim::World;
use crate::view::ending_music;

#[derive(Default)]
pub struct Fetching {
    /// The stage that is shown, and whether it is only a backdrop.
    shown: Option<(String, bool)>,
    /// The pictures that the screens have to wait for.
    pictures: Vec<PathBuf>,
    state: Fetch,
}

impl Fetching {
    /// It is called every frame.
    pub fn update(&mut self, assets: &Assets, scene: Scene) {
        let shown = self.shown.as_ref().map(|(stage, is_backdrop)| (stage.as_str(), *is_backdrop));
        let is_new = shown != Some((scene.stage, scene.is_backdrop));
        if is_new {
            self.shown = Some((scene.stage.to_owned(), scene.is_backdrop));
            self.pictures = if scene.is_backdrop { Vec::new() } else { pictures_of(assets, scene.stage) };
            fetch_now(&self.pictures);
            fetch_ahead(&files_ahead(assets, scene));
        }
        if is_new || self.state != Fetch::Done {
            self.state = fetch_state(&self.pictures);
        }
    }

    /// The fetch that the screens have to wait for, if any.
    pub fn awaited(&self) -> Option<&Fetch> {
        if self.state == Fetch::Done { None } else { Some(&self.state) }
    }
}

fn pictures_of(assets: &Assets, stage: &str) -> Vec<PathBuf> {
    sources_for_stage(assets, stage).into_keys().collect()
}

/// The files that will probably be needed soon, the soonest first.
fn files_ahead(assets: &Assets, scene: Scene) -> Vec<PathBuf> {
    let (stages, ending) = match scene.world {
        Some(world) if !is_lesson(world) => (stages_from(world), ending_after(world)),
        _ => (first_stages(&assets.content), None),
    };
    let mut files = assets.presentation.sounds.items().to_vec();
    files.extend(stages.iter().flat_map(|stage| pictures_of(assets, stage)));
    files.extend(stages.iter().flat_map(|stage| music_for_stage(assets, stage)));
    files.extend(ending.and_then(|name| assets.presentation.music.named(name).cloned()));
    files
}

fn is_lesson(world: &World) -> bool {
    world.content().rules.lesson == Some(world.schedule().stage())
}

/// The first two stages that a new player meets.
fn first_stages(content: &Content) -> Vec<&str> {
    content.rules.lesson.iter().chain(&content.rules.stages).take(2).map(|&id| content.stages.name(id)).collect()
}

/// The world's stage, and the next other one of its game or mode. That may be a secret stage, which is not yet earned.
fn stages_from(world: &World) -> Vec<&str> {
    let content = world.content();
    let schedule = world.schedule();
    let mut rounds = content.rounds(schedule.mode(), world.difficulty()).skip(schedule.number());
    let next = rounds.find(|round| round.stage != schedule.stage()).map(|round| round.stage);
    [schedule.stage()].into_iter().chain(next).map(|id| content.stages.name(id)).collect()
}

/// The music of the ending that can follow the world's stage.
fn ending_after(world: &World) -> Option<&str> {
    let is_last = world.mode().is_none() && world.schedule().number() + 1 >= world.content().rules.stages.len();
    is_last.then(|| ending_music(world))
}
