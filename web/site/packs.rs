//! Sorts the assets into packs, so that a page fetches only what it needs, in few requests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hitframe::formats::{
    AssetKind, Assets, SheetSources, list_files, list_files_below, read_bytes, sources_for_stage, sources_for_title,
    sources_of,
};
use serde::Serialize;

use crate::output::{Download, Output};

/// Files that are needed at the same times share a pack.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The data, without which nothing can start.
    Always,
    Title,
    /// The pictures of just these stages. Those of no stage are only for the editor.
    Stages(BTreeSet<String>),
    Sounds,
    Music(String),
}

/// The files of each pack, with their paths in the asset folder.
pub type Plan = BTreeMap<Need, BTreeMap<String, PathBuf>>;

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

fn all_sheets(assets: &Assets) -> SheetSources {
    let content = &assets.content;
    sources_of(assets, content.sprites.iter().map(|(id, ..)| id), content.terrains.iter().map(|(id, ..)| id))
}

/// The folders that the game reads. They may be empty, and still must be there.
pub fn folders(assets: &Assets) -> Vec<String> {
    let names = AssetKind::ALL.into_iter().map(AssetKind::folder);
    names.filter(|name| assets.folder.join(name).is_dir()).map(str::to_owned).collect()
}

pub fn plan(assets: &Assets) -> Result<Plan> {
    let name_of = |file: &Path| name_within(&assets.folder, file);
    let names_of = |sheets: SheetSources| sheets.keys().map(|sheet| name_of(sheet)).collect::<Result<BTreeSet<_>>>();
    let mut plan = Plan::new();
    let mut add = |need, name, file| _ = plan.entry(need).or_default().insert(name, file);

    for (_, file) in list_files(&assets.folder, "toml")? {
        add(Need::Always, name_of(&file)?, file);
    }
    if let Some(icon) = assets.icon() {
        add(Need::Always, name_of(&icon)?, icon);
    }
    for kind in AssetKind::ALL.into_iter().filter(|kind| assets.folder.join(kind.folder()).is_dir()) {
        for (_, file) in list_files_below(&assets.folder.join(kind.folder()), kind.extension())? {
            let name = name_of(&file)?;
            let need = match kind {
                AssetKind::Sound => Need::Sounds,
                AssetKind::Music => Need::Music(name.clone()),
                _ => Need::Always,
            };
            add(need, name, file);
        }
    }

    let of_title = names_of(sources_for_title(assets))?;
    let mut of_stages = Vec::new();
    for stage in assets.content.stages.names() {
        of_stages.push((stage, names_of(sources_for_stage(assets, stage))?));
    }
    for sheet in all_sheets(assets).into_keys() {
        let name = name_of(&sheet)?;
        let stages = of_stages.iter().filter(|(_, sheets)| sheets.contains(&name)).map(|&(stage, _)| stage.clone());
        add(if of_title.contains(&name) { Need::Title } else { Need::Stages(stages.collect()) }, name, sheet);
    }
    Ok(plan)
}

/// The path by which a page finds a file. A page has no links, so this goes by how the path is spelled.
fn name_within(folder: &Path, file: &Path) -> Result<String> {
    let outside = || format!("{}: it lies outside the asset folder, so the site cannot have it", file.display());
    let mut steps = Vec::new();
    for step in file.strip_prefix(folder).ok().with_context(outside)? {
        if step == ".." {
            steps.pop().with_context(outside)?;
        } else {
            steps.push(step.to_string_lossy());
        }
    }
    Ok(steps.join("/"))
}

pub fn pack(assets: &Assets, plan: Plan, output: &mut Output) -> Result<Vec<Pack>> {
    let sheets = all_sheets(assets);
    let mut packs = Vec::new();
    for (need, planned) in plan {
        let mut contents = Vec::new();
        let mut files = Vec::new();
        for (name, path) in planned {
            let bytes = read_bytes(&path)?;
            files.push((name, bytes.len(), sheets.get(&path).map(|(size, _)| size.to_array())));
            contents.extend(bytes);
        }
        let download = output.add_compressed("files", &contents)?;
        packs.push(Pack { download, is_data: need == Need::Always, is_for_title: need == Need::Title, files });
    }
    Ok(packs)
}
