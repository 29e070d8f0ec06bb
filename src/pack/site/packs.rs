//! Sorts the assets into packs, so that a page fetches only what it needs, in few requests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::output::{Download, Output};
use crate::formats::{SheetSources, read_bytes, sources_for_stage, sources_for_title};
use crate::pack::game_files::{GameFiles, name_within};

/// Files that are needed at the same times share a pack.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// The data, without which nothing can start.
    Always,
    Title,
    /// The pictures of just these stages.
    Stages(BTreeSet<String>),
    Sounds,
    Music(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pack {
    #[serde(flatten)]
    download: Download,
    is_data: bool,
    is_for_title: bool,
    /// Each file's path and length, and its size if it is a picture. Their contents follow each other in this order.
    files: Vec<(String, usize, Option<[u32; 2]>)>,
}

/// When each file is needed that is not needed always, by its path in the asset folder.
fn later_needs(game: &GameFiles) -> Result<BTreeMap<String, Need>> {
    let assets = game.assets;
    let name_of = |file: &Path| name_within(&assets.folder, file);
    let names_of = |sheets: SheetSources| sheets.keys().map(|sheet| name_of(sheet)).collect::<Result<BTreeSet<_>>>();
    let of_title = names_of(sources_for_title(assets))?;
    let mut of_stages = Vec::new();
    for stage in assets.content.stages.names() {
        of_stages.push((stage, names_of(sources_for_stage(assets, stage))?));
    }

    let mut needs = BTreeMap::new();
    for sheet in game.sheets.keys() {
        let name = name_of(sheet)?;
        let stages = of_stages.iter().filter(|(_, sheets)| sheets.contains(&name)).map(|&(stage, _)| stage.clone());
        let need = if of_title.contains(&name) { Need::Title } else { Need::Stages(stages.collect()) };
        needs.insert(name, need);
    }
    for sound in assets.presentation.sounds.items() {
        needs.insert(name_of(sound)?, Need::Sounds);
    }
    for music in assets.presentation.music.items() {
        needs.insert(name_of(music)?, Need::Music(name_of(music)?));
    }
    // The window takes its icon as it opens, even if that is also a sheet.
    if let Some(icon) = assets.icon() {
        needs.remove(&name_of(&icon)?);
    }
    Ok(needs)
}

pub fn add_packs(game: &GameFiles, output: &mut Output) -> Result<Vec<Pack>> {
    let needs = later_needs(game)?;
    let mut plan: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, path) in &game.needed {
        plan.entry(needs.get(name).cloned().unwrap_or(Need::Always)).or_default().push((name, path));
    }
    let mut sizes = BTreeMap::new();
    for (sheet, (size, _)) in &game.sheets {
        sizes.insert(name_within(&game.assets.folder, sheet)?, size.to_array());
    }

    let mut packs = Vec::new();
    for (need, planned) in plan {
        let mut contents = Vec::new();
        let mut files = Vec::new();
        for (name, path) in planned {
            let bytes = read_bytes(path)?;
            files.push((name.clone(), bytes.len(), sizes.get(name).copied()));
            contents.extend(bytes);
        }
        let download = output.add_compressed("files", &contents)?;
        packs.push(Pack { download, is_data: need == Need::Always, is_for_title: need == Need::Title, files });
    }
    Ok(packs)
}
