//! The small picture and the caption that stand for a file in the list.

use std::path::{Path, PathBuf};

use image::imageops;
use lucide_icons::Icon;

use super::file_list::{Entry, FileList, is_aseprite};
use super::game_files::read_written;
use crate::editor::shared::sheet::{Sheet, await_picture};
use crate::formats::written::{EnemyFile, StageFile};
use crate::formats::{AssetKind, is_terrain, load_image, load_sprite, load_terrain};
use crate::import::is_picture;
use crate::platform::{FileStamp, file_stamp};

/// A thumbnail's longer side has at most this many pixels.
const MAX_SIDE: u32 = 96;

pub struct Thumbnail {
    /// There is no picture if the file cannot be read, or is of a kind that has none.
    pub picture: Option<Sheet>,
    pub caption: String,
    has_errors: bool,
    /// The files that it was made from, with the stamps that they had then.
    sources: Vec<(PathBuf, Option<FileStamp>)>,
    /// The picture, if that was still being fetched.
    awaited: Option<PathBuf>,
}

impl Thumbnail {
    pub fn new(context: &egui::Context, entry: &Entry, list: &FileList) -> Self {
        let mut path = &*entry.path;
        let sources = vec![(path.to_owned(), file_stamp(path))];
        let mut thumbnail =
            Self { picture: None, caption: "has errors".to_owned(), has_errors: true, sources, awaited: None };
        let mut role = None;
        match entry.kind {
            _ if is_aseprite(path) => return thumbnail.with_only("click to import".to_owned()),
            Some(AssetKind::Pattern) => return thumbnail.with_only("pattern".to_owned()),
            Some(AssetKind::Stage) => {
                let Some(stage) = read_written::<StageFile>(path) else { return thumbnail };
                return thumbnail.with_only(stage.name);
            }
            Some(AssetKind::Enemy) => {
                let Some(enemy) = read_written::<EnemyFile>(path) else { return thumbnail };
                let caption = if enemy.boss.is_some() { "boss" } else { "enemy" };
                let is_its_sprite =
                    |other: &&Entry| other.kind == Some(AssetKind::Sprite) && other.name == enemy.sprite.value;
                let Some(sprite) = list.entries.iter().find(is_its_sprite) else {
                    return thumbnail.with_only(caption.to_owned());
                };
                role = Some(caption.to_owned());
                path = &sprite.path;
                thumbnail.sources.push((path.to_owned(), file_stamp(path)));
            }
            _ => {}
        }
        let Some((image, part, caption)) = choose_part(path) else { return thumbnail };
        let caption = role.unwrap_or(caption);
        let image = path.with_file_name(image);
        thumbnail.sources.push((image.clone(), file_stamp(&image)));
        if await_picture(context, &image).is_err() {
            thumbnail.caption = caption;
            thumbnail.has_errors = false;
            thumbnail.awaited = Some(image);
        } else if let Ok(sheet) = load_image(&image) {
            let [x, y, width, height] = part.unwrap_or([0, 0, sheet.width(), sheet.height()]);
            let part = imageops::crop_imm(&sheet, x, y, width, height).to_image();
            let [width, height] =
                [width, height].map(|side| (side * MAX_SIDE / width.max(height).max(MAX_SIDE)).max(1));
            thumbnail.picture = Some(Sheet::new(context, imageops::thumbnail(&part, width, height)));
            thumbnail.caption = caption;
            thumbnail.has_errors = false;
        }
        thumbnail
    }

    /// Gives it a caption, and no picture.
    fn with_only(self, caption: String) -> Self {
        Self { caption, has_errors: false, ..self }
    }

    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Whether its picture has been fetched since it was made, so that it should be made again.
    pub fn has_picture_come(&self, context: &egui::Context) -> bool {
        self.awaited.as_ref().is_some_and(|image| await_picture(context, image).is_ok())
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(|(path, _)| path.as_path())
    }

    pub fn is_up_to_date(&self) -> bool {
        self.sources.iter().all(|(path, stamp)| file_stamp(path) == *stamp)
    }
}

pub fn icon_of(kind: AssetKind) -> Icon {
    match kind {
        AssetKind::Stage => Icon::Map,
        AssetKind::Enemy => Icon::Bug,
        AssetKind::Pattern => Icon::Sun,
        AssetKind::Terrain => Icon::BrickWall,
        _ => Icon::Image,
    }
}

/// Gives the name of a file's sheet, the rectangle of it that stands for the file unless all does, and a caption.
fn choose_part(path: &Path) -> Option<(String, Option<[u32; 4]>, String)> {
    if is_picture(path) {
        return Some((path.file_name()?.to_str()?.to_owned(), None, "click to cut".to_owned()));
    }
    if is_terrain(path) {
        let terrain = load_terrain(path).ok()?;
        let side = terrain.image_size.min_element().min(2 * MAX_SIDE);
        return Some((terrain.image, Some([0, 0, side, side]), "terrain".to_owned()));
    }
    let sprite = load_sprite(path).ok()?;
    let animations = sprite.animations.items();
    // The first animation that has boxes shows what the sprite is, and a third of the way in it is well under way.
    let shown =
        animations.iter().rev().max_by_key(|animation| animation.frames.iter().any(|frame| !frame.boxes.is_empty()))?;
    let frames: usize = animations.iter().map(|animation| animation.frames.len()).sum();
    let text = format!("{frames} frame{}", if frames == 1 { "" } else { "s" });
    Some((sprite.image.clone(), Some(shown.frames[shown.frames.len() / 3].source), text))
}
