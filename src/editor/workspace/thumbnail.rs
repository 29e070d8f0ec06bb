//! The small picture and the caption that stand for a file in the list.

use std::path::{Path, PathBuf};

use image::imageops;
use lucide_icons::Icon;

use super::file_list::{Entry, FileList, is_aseprite};
use super::game_files::read_written;
use crate::editor::shared::sheet::{Sheet, await_picture};
use crate::editor::shared::words::counted;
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
        let mut thumbnail =
            Self { picture: None, caption: String::new(), has_errors: false, sources: Vec::new(), awaited: None };
        let caption = thumbnail.read(context, entry, list);
        thumbnail.has_errors = caption.is_none();
        thumbnail.caption = caption.unwrap_or_else(|| "has errors".to_owned());
        thumbnail
    }

    /// Takes the picture, if the file has one, and gives the caption. It gives `None` if a file cannot be read.
    fn read(&mut self, context: &egui::Context, entry: &Entry, list: &FileList) -> Option<String> {
        let path = &*entry.path;
        self.add_source(path);
        match entry.kind {
            _ if is_aseprite(path) => Some("click to import".to_owned()),
            Some(AssetKind::Pattern) => Some("pattern".to_owned()),
            Some(AssetKind::Stage) => Some(read_written::<StageFile>(path)?.name),
            Some(AssetKind::Enemy) => {
                let enemy = read_written::<EnemyFile>(path)?;
                let mut sprites = list.entries.iter().filter(|other| other.kind == Some(AssetKind::Sprite));
                if let Some(sprite) = sprites.find(|sprite| sprite.name == enemy.sprite.value) {
                    self.add_source(&sprite.path);
                    self.take_picture(context, &Excerpt::of(&sprite.path)?)?;
                }
                Some(if enemy.boss.is_some() { "boss" } else { "enemy" }.to_owned())
            }
            _ => {
                let excerpt = Excerpt::of(path)?;
                self.take_picture(context, &excerpt)?;
                Some(excerpt.caption)
            }
        }
    }

    fn add_source(&mut self, path: &Path) {
        self.sources.push((path.to_owned(), file_stamp(path)));
    }

    /// Gives `None` if the sheet cannot be read.
    fn take_picture(&mut self, context: &egui::Context, excerpt: &Excerpt) -> Option<()> {
        self.add_source(&excerpt.sheet);
        if await_picture(context, &excerpt.sheet).is_err() {
            self.awaited = Some(excerpt.sheet.clone());
            return Some(());
        }
        let sheet = load_image(&excerpt.sheet).ok()?;
        let [x, y, width, height] = excerpt.source.unwrap_or([0, 0, sheet.width(), sheet.height()]);
        let part = imageops::crop_imm(&sheet, x, y, width, height).to_image();
        let [width, height] = [width, height].map(|side| (side * MAX_SIDE / width.max(height).max(MAX_SIDE)).max(1));
        self.picture = Some(Sheet::new(context, imageops::thumbnail(&part, width, height)));
        Some(())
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

/// The part of a picture that stands for a sprite, for terrain or for that picture itself.
struct Excerpt {
    sheet: PathBuf,
    /// Its rectangle in the sheet, unless it is the whole sheet.
    source: Option<[u32; 4]>,
    caption: String,
}

impl Excerpt {
    fn of(path: &Path) -> Option<Self> {
        if is_picture(path) {
            return Some(Self { sheet: path.to_owned(), source: None, caption: "click to cut".to_owned() });
        }
        if is_terrain(path) {
            let terrain = load_terrain(path).ok()?;
            let side = terrain.image_size.min_element().min(2 * MAX_SIDE);
            let sheet = path.with_file_name(terrain.image);
            return Some(Self { sheet, source: Some([0, 0, side, side]), caption: "terrain".to_owned() });
        }
        let sprite = load_sprite(path).ok()?;
        let animations = sprite.animations.items();
        // The first animation that has boxes shows what the sprite is, and a third of the way in it is well under way.
        let with_boxes =
            animations.iter().find(|animation| animation.frames.iter().any(|frame| !frame.boxes.is_empty()));
        let shown = &with_boxes.or(animations.first())?.frames;
        let frames: usize = animations.iter().map(|animation| animation.frames.len()).sum();
        Some(Self {
            sheet: path.with_file_name(&sprite.image),
            source: Some(shown[shown.len() / 3].source),
            caption: counted(frames, "frame"),
        })
    }
}
