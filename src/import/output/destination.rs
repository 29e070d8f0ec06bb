//! Works out the names and the contents of an import's files.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hitframe_core::files::document::parse_toml;
use image::{ImageFormat, RgbaImage};

use super::outcome::Outcome;
use super::record::ImportRecord;
use crate::content::Terrain;
use crate::formats::{
    AssetKind, FoundProject, MAX_SUBFOLDER_DEPTH, list_files, list_files_below, load_image, parse_sprite,
    read_back_sprite, read_text, rewrite_sprite, sprite_text, terrain_text,
};
use crate::import::naming_rules::use_project_kinds;
use crate::import::options::{Existing, Options};
use crate::import::packing::UnpackedSprite;
use crate::import::report::Report;
use crate::import::update::{ExistingSprite, Merged};
use crate::platform::{canonical_path, exists, is_file};

/// Where an import goes, and what the last import left there.
pub struct Destination {
    /// The stem that all the files' names are made from.
    name: String,
    /// The path of the sprite or terrain file.
    file: PathBuf,
    record_file: PathBuf,
    /// The picture that the existing file names.
    old_sheet: Option<String>,
    record: Option<ImportRecord>,
    existing: Existing,
}

impl Destination {
    pub fn new(name: String, out: &Path, existing: Existing) -> Result<Self> {
        let file = out.join(format!("{name}.toml"));
        let record_file = file.with_file_name(format!(".{name}.import.json"));
        let old_sheet = if is_file(&file) { read_text(&file).ok().and_then(|text| image_key(&text)) } else { None };
        let record = match existing {
            Existing::Keep => None,
            Existing::Update => ImportRecord::load(&record_file, old_sheet.as_deref())?,
            Existing::Replace => ImportRecord::load(&record_file, old_sheet.as_deref()).unwrap_or_default(),
        };
        Ok(Self { name, file, record_file, old_sheet, record, existing })
    }

    /// In an update, fills in the options that were not given from those of the last import.
    pub fn with_recorded_options(&self, given: &Options) -> Options {
        match &self.record {
            Some(record) if self.existing == Existing::Update => given.or(&record.options),
            _ => given.clone(),
        }
    }

    pub fn add_terrain(&self, terrain: Terrain, sheet: &RgbaImage, outcome: &mut Outcome) -> Result<()> {
        let sheet_name = self.sheet_name(&outcome.report);
        // Terrain cannot be updated, since edits cannot follow tiles that are numbered anew.
        if self.existing != Existing::Replace {
            self.protect(&sheet_name, outcome);
        }
        let text = |image: &str| Ok(terrain_text(&Terrain { image: image.to_owned(), ..terrain.clone() }));
        self.add_writes(&sheet_name, sheet, text, None, outcome)
    }

    pub fn add_sprite(&self, mut new: UnpackedSprite, options: Options, outcome: &mut Outcome) -> Result<()> {
        use_project_kinds(&mut new.sprite, &FoundProject::for_file(&self.file)?.project, &options, &mut outcome.report);
        let old = self.sprite_to_update()?;
        let merged = match &old {
            Some((_, old)) => old.merge(&new, &mut outcome.report),
            None => Merged::unedited(new.clone()),
        };
        let (sprite, sheet) = merged.sprite.pack()?;
        let sheet_name = self.sheet_name(&outcome.report);
        let may_overwrite = match self.existing {
            Existing::Keep => false,
            // An update writes over no picture but the sprite's own.
            Existing::Update => {
                let is_own = |old: &String| *old == sheet_name || self.interim_sheets().contains(old);
                self.old_sheet.as_ref().is_some_and(is_own) || !exists(&self.file.with_file_name(&sheet_name))
            }
            Existing::Replace => true,
        };
        if !may_overwrite {
            self.protect(&sheet_name, outcome);
        }
        let mut has_lost_layout = false;
        let text = |image: &str| {
            let sprite = sprite.clone().with_image(image);
            // Rewriting the old text keeps the user's comments and layout.
            if let Some((text, old)) = &old {
                match rewrite_sprite(&self.file, text, old.edited(), &sprite) {
                    Ok(rewritten) => return Ok(rewritten),
                    Err(_) => has_lost_layout = true,
                }
            }
            let text = sprite_text(&sprite);
            read_back_sprite(&self.file, &text).context("the sprite would not be valid")?;
            Ok(text)
        };
        let record = ImportRecord::new(options, &merged.on_sheet_of(&sprite, new.sprite).with_image(&sheet_name));
        self.add_writes(&sheet_name, &sheet, text, Some(&record), outcome)?;
        if has_lost_layout {
            outcome.report.warn(format!("{}.toml is written anew, without your comments and layout", self.name));
        }
        Ok(())
    }

    fn protect(&self, sheet_name: &str, outcome: &mut Outcome) {
        outcome.protected.extend([self.file.clone(), self.file.with_file_name(sheet_name)]);
    }

    /// Lists the writes in an order that can be stopped after any of them. `text` gives the file that names a sheet.
    ///
    /// A file, its sheet and its record cannot be replaced in one step. So an existing file first moves to a copy of
    /// the new sheet under an interim name, which is the one step at which the import takes effect.
    fn add_writes(
        &self,
        sheet_name: &str,
        sheet: &RgbaImage,
        mut text: impl FnMut(&str) -> Result<String>,
        record: Option<&ImportRecord>,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let png = encode_png(sheet)?;
        let writes = &mut outcome.writes;
        if self.old_sheet.is_some() {
            let names = self.interim_sheets();
            let interim = &names[usize::from(self.old_sheet.as_ref() == Some(&names[0]))];
            if let (Some(old), Some(new)) = (&self.record, record) {
                writes.push((self.record_file.clone(), serde_json::to_vec(&old.followed_by(new, interim))?));
            }
            writes.push((self.file.with_file_name(interim), png.clone()));
            writes.push((self.file.clone(), text(interim)?.into_bytes()));
            outcome.temporary.extend(names.map(|name| self.file.with_file_name(name)));
        }
        if let Some(record) = record {
            writes.push((self.record_file.clone(), serde_json::to_vec(record)?));
        }
        writes.push((self.file.with_file_name(sheet_name), png));
        writes.push((self.file.clone(), text(sheet_name)?.into_bytes()));
        outcome.add_file(&self.file);
        Ok(())
    }

    /// There are two interim names, since an import that was stopped may have left the file on one of them.
    fn interim_sheets(&self) -> [String; 2] {
        [1, 2].map(|number| format!("{}.unfinished-import-{number}.png", self.name))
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
}

/// The value of `image` in the text of a sprite or terrain file, whatever else is wrong with its keys.
fn image_key(text: &str) -> Option<String> {
    let mut image = None;
    _ = parse_toml(Path::new(""), text, |file| image = file.need("image").file_path());
    // A file with a wrong `format` is not read that far, and yet its picture must be spared.
    image.or_else(|| Some(text.parse::<toml_edit::DocumentMut>().ok()?.get("image")?.as_str()?.replace('\\', "/")))
}

fn encode_png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
