//! Has each stage's files fetched when they are needed, and the next stage's before that.

use std::path::PathBuf;

use crate::formats::{Assets, music_for_stage, sources_for_stage};
use crate::platform::{Fetch, fetch_ahead, fetch_now, fetch_state};
use crate::screens::Scene;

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
    let content = &assets.content;
    let order: Vec<_> =
        content.rules.lesson.iter().chain(&content.rules.stages).map(|&id| content.stages.name(id)).collect();
    let place = if scene.is_backdrop { 0 } else { order.iter().position(|&stage| stage == scene.stage).unwrap_or(0) };
    let stages: Vec<_> = order[place..].iter().take(2).collect();

    let mut files = assets.presentation.sounds.items().to_vec();
    files.extend(stages.iter().flat_map(|stage| pictures_of(assets, stage)));
    files.extend(stages.iter().flat_map(|stage| music_for_stage(assets, stage)));
    if !scene.is_backdrop && place + 1 == order.len() {
        files.extend(assets.presentation.music.named("ending").cloned());
    }
    files
}
