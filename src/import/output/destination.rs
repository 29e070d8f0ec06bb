//! Works out the names and the contents of an import's files. The names come from the imported file's name alone.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hitframe_core::sprite::Sprite;
use image::{ImageFormat, RgbaImage};

use super::outcome::Outcome;
use super::record::ImportRecord;
use crate::content::Terrain;
use crate::formats::{
    AssetKind, Images, MAX_SUBFOLDER_DEPTH, list_files, list_files_below, load_image, parse_sprite, parse_sprite_with,
    read_text, rewrite_sprite, sprite_text, terrain_text,
};
use crate::import::options::{Existing, Options};
use crate::import::packing::UnpackedSprite;
use crate::import::report::Report;
use crate::import::update::ExistingSprite;
use crate::platform::{canonical_path, exists};

/// Where an import goes, and what the last import left there.
pub struct Destination {
    /// The stem that all the files' names are made from.
    name: String,
    /// The path of the sprite or terrain file.
    file: PathBuf,
    record_file: PathBuf,
    /// The record of the last import is loaded only for an update.
    record: Option<ImportRecord>,
    existing: Existing,
}

impl Destination {
    pub fn new(source: &Path, out: &Path, existing: Existing) -> Result<Self> {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy().replace('\\', "_");
        let name = match stem.trim_start_matches('.') {
            "" => "imported",
            name => name,
        };
        let file = out.join(format!("{name}.toml"));
        let record_file = file.with_file_name(format!(".{name}.import.json"));
        let record = if existing == Existing::Update { ImportRecord::load(&record_file)? } else { None };
        Ok(Self { name: name.to_owned(), file, record_file, record, existing })
    }

    /// Fills in the options that were not given from those of the last import.
    pub fn with_recorded_options(&self, given: &Options) -> Options {
        match &self.record {
            Some(record) => given.or(&record.options),
            None => given.clone(),
        }
    }

    pub fn prepare_terrain(&self, terrain: Terrain, sheet: &RgbaImage, report: Report) -> Result<Outcome> {
        let terrain = Terrain { image: self.sheet_name(&report), ..terrain };
        // Terrain cannot be updated, since edits cannot follow tiles that are numbered anew.
        let may_overwrite = self.existing == Existing::Replace;
        self.outcome(terrain_text(&terrain), &terrain.image, sheet, may_overwrite, report)
    }

    pub fn prepare_sprite(&self, new: UnpackedSprite, options: Options, mut report: Report) -> Result<Outcome> {
        let old = self.sprite_to_update()?;
        let (sprite, sheet) = match &old {
            Some((_, old)) => old.merge(&new, &mut report).pack()?,
            None => new.pack()?,
        };
        let sprite = sprite.with_image(self.sheet_name(&report));
        let may_overwrite = match self.existing {
            Existing::Keep => false,
            // An update writes over no picture but the sprite's own.
            Existing::Update => {
                let is_own_sheet = old.as_ref().is_some_and(|(_, old)| old.edited().image == sprite.image);
                is_own_sheet || !exists(&self.file.with_file_name(&sprite.image))
            }
            Existing::Replace => true,
        };
        // Rewriting the old text keeps the user's comments and layout.
        let rewritten = old.and_then(|(text, old)| rewrite_sprite(&self.file, &text, old.edited(), &sprite).ok());
        let text = rewritten.unwrap_or_else(|| sprite_text(&sprite));
        parse_sprite_with(&self.file, &text, Images::Ignored).context("the sprite would not be valid")?;

        let record = ImportRecord::new(options, &on_sheet_of(&sprite, new.sprite));
        let mut outcome = self.outcome(text, &sprite.image, &sheet, may_overwrite, report)?;
        outcome.files.push((self.record_file.clone(), serde_json::to_vec(&record)?));
        Ok(outcome)
    }

    /// Loads the text of the sprite file and what it holds, if this import updates one.
    fn sprite_to_update(&self) -> Result<Option<(String, ExistingSprite)>> {
        if self.existing != Existing::Update || !exists(&self.file) {
            return Ok(None);
        }
        let text = read_text(&self.file)?;
        let edited = parse_sprite(&self.file, &text)?;
        let sheet = load_image(&self.file.with_file_name(&edited.image))?;
        let base = self.record.as_ref().map(|record| record.imported_sprite(&self.record_file)).transpose()?;
        Ok(Some((text, ExistingSprite::new(base, edited, &sheet))))
    }

    /// Names the sheet `NAME.png`, and adds `-sheet` while the source or another sprite or terrain uses that picture.
    fn sheet_name(&self, report: &Report) -> String {
        let pictures = report.source_pictures().iter().cloned().chain(self.pictures_of_others());
        let in_use: Vec<_> = pictures.filter_map(|path| canonical_path(&path).ok()).collect();
        let is_in_use =
            |name: &str| canonical_path(&self.file.with_file_name(name)).is_ok_and(|path| in_use.contains(&path));
        let mut stem = self.name.clone();
        while is_in_use(&format!("{stem}.png")) {
            stem.push_str("-sheet");
        }
        format!("{stem}.png")
    }

    /// The pictures of the other sprites and terrain nearby, as far as they could have the name of this import's sheet.
    fn pictures_of_others(&self) -> Vec<PathBuf> {
        let own = canonical_path(&self.file).ok();
        let mut pictures = Vec::new();
        for path in self.neighbours() {
            if canonical_path(&path).ok() != own
                && let Ok(text) = read_text(&path)
                && text.contains(&self.name)
                && let Some(image) = image_key(&text)
            {
                pictures.push(path.with_file_name(image));
            }
        }
        pictures
    }

    /// The TOML files beside the new one, and all the sprites and terrain of any asset folder that it goes into.
    fn neighbours(&self) -> Vec<PathBuf> {
        let folder = self.file.with_file_name(".");
        let mut files = list_files(&folder, "toml").unwrap_or_default();
        let mut assets = folder;
        for _ in 0..=MAX_SUBFOLDER_DEPTH {
            assets.push("..");
            for kind in [AssetKind::Sprite, AssetKind::Terrain] {
                files.extend(list_files_below(&assets.join(kind.folder()), "toml").unwrap_or_default());
            }
        }
        files.into_iter().map(|(_, path)| path).collect()
    }

    fn outcome(
        &self,
        text: String,
        sheet_name: &str,
        sheet: &RgbaImage,
        may_overwrite: bool,
        report: Report,
    ) -> Result<Outcome> {
        let sheet_file = self.file.with_file_name(sheet_name);
        let protected = if may_overwrite { Vec::new() } else { vec![self.file.clone(), sheet_file.clone()] };
        let files = vec![(sheet_file, encode_png(sheet)?), (self.file.clone(), text.into_bytes())];
        Ok(Outcome { file: self.file.clone(), report, files, protected })
    }
}

/// The value of `image` in the text of a sprite or terrain file.
fn image_key(text: &str) -> Option<String> {
    let document: toml_edit::DocumentMut = text.parse().ok()?;
    Some(document.get("image")?.as_str()?.replace('\\', "/"))
}

/// Points the `new` sprite's frames at the sheet of the `packed` one, whose first animations have the same pictures.
fn on_sheet_of(packed: &Sprite, new: Sprite) -> Sprite {
    let mut new = new.with_image(&packed.image);
    for (animation, packed) in new.animations.items_mut().iter_mut().zip(packed.animations.items()) {
        for (frame, packed) in animation.frames.iter_mut().zip(&packed.frames) {
            frame.source = packed.source;
        }
    }
    new
}

fn encode_png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
