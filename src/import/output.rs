//! The files that an import writes. Their names come from the imported file's own name alone.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::again::Earlier;
use super::pack::Unpacked;
use super::{Options, Report};
use crate::content::Terrain;
use crate::formats::{
    Images, list_files, load_image, parse_sprite, parse_sprite_with, read_text, rewrite_sprite, sprite_text,
    terrain_text,
};

/// What may be done to files that are there already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    Keep,
    /// Take the new pictures, and keep the edits.
    Update,
    Replace,
}

/// Kept in a hidden file beside a sprite, to tell the edits made here from the artist's changes.
#[derive(Serialize, Deserialize)]
struct Memory {
    format: u32,
    options: Options,
    /// As it was imported, with its sources on the sheet as it now is.
    sprite: String,
}

/// All is worked out, and nothing written yet.
pub struct Outcome {
    /// The sprite or terrain file.
    pub file: PathBuf,
    pub report: Report,
    files: Vec<(PathBuf, Vec<u8>)>,
    existing: Existing,
}

pub struct Target {
    file: PathBuf,
    name: String,
    existing: Existing,
    memory: Option<Memory>,
}

fn png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

impl Target {
    pub fn new(source: &Path, out: &Path, existing: Existing) -> Result<Self> {
        let name = source.file_stem().unwrap_or_default().to_string_lossy().replace('\\', "_");
        let name = Some(name.trim_start_matches('.')).filter(|name| !name.is_empty()).unwrap_or("imported").to_owned();
        let mut target = Self { file: out.join(format!("{name}.toml")), name, existing, memory: None };
        let text = read_text(&target.memory_file()).ok().filter(|_| existing == Existing::Update);
        target.memory = text
            .map(|text| serde_json::from_str(&text))
            .transpose()
            .with_context(|| target.memory_file().display().to_string())?;
        ensure!(
            target.memory.as_ref().is_none_or(|memory| memory.format == 1),
            "{} is from a newer Hitframe",
            target.memory_file().display()
        );
        Ok(target)
    }

    fn memory_file(&self) -> PathBuf {
        self.file.with_file_name(format!(".{}.import.json", self.name))
    }

    pub fn with_remembered(&self, given: &Options) -> Options {
        let old = self.memory.as_ref().map(|memory| memory.options.clone()).unwrap_or_default();
        let kept = old.kinds.into_iter().filter(|(name, _)| given.role_of(name).is_none());
        let kinds = given.kinds.iter().cloned().chain(kept).collect();
        Options {
            pivot: given.pivot.or(old.pivot),
            scale: given.scale.or(old.scale),
            grid: given.grid.or(old.grid),
            kinds,
        }
    }

    /// `NAME.png`, unless that is one of the source's own pictures, or another sprite or terrain shows it.
    fn image(&self, report: &Report) -> String {
        let spoken_for: Vec<_> =
            report.inputs.iter().cloned().chain(self.pictures_of_others()).flat_map(fs::canonicalize).collect();
        let is_free =
            |name: &String| !self.file.with_file_name(name).canonicalize().is_ok_and(|own| spoken_for.contains(&own));
        (0..).map(|extra| format!("{}{}.png", self.name, "-sheet".repeat(extra))).find(is_free).unwrap_or_default()
    }

    fn pictures_of_others(&self) -> impl Iterator<Item = PathBuf> {
        let folders = [".", "../sprites", "../terrain"].map(|folder| self.file.with_file_name(folder));
        let files = folders.into_iter().flat_map(|folder| list_files(&folder, "toml").unwrap_or_default());
        let own = self.file.canonicalize().ok();
        files.filter(move |(_, path)| path.canonicalize().ok() != own).filter_map(|(_, path)| {
            let text = read_text(&path).ok().filter(|text| text.contains(&self.name))?;
            let file: toml_edit::DocumentMut = text.parse().ok()?;
            Some(path.with_file_name(file.get("image")?.as_str()?.replace('\\', "/")))
        })
    }

    fn outcome(self, image: &str, sheet: &RgbaImage, text: String, report: Report) -> Result<Outcome> {
        let files = vec![(self.file.with_file_name(image), png(sheet)?), (self.file.clone(), text.into_bytes())];
        Ok(Outcome { file: self.file, report, files, existing: self.existing })
    }

    pub fn terrain(mut self, terrain: Terrain, sheet: &RgbaImage, report: Report) -> Result<Outcome> {
        // Edits cannot follow tiles that are numbered anew.
        if self.existing == Existing::Update {
            self.existing = Existing::Keep;
        }
        let terrain = Terrain { image: self.image(&report), ..terrain };
        self.outcome(&terrain.image, sheet, terrain_text(&terrain), report)
    }

    /// The file's text, and what it holds.
    fn earlier(&self) -> Result<(String, Earlier)> {
        let text = read_text(&self.file)?;
        let mine = parse_sprite(&self.file, &text)?;
        let base =
            self.memory.as_ref().map(|memory| parse_sprite_with(&self.memory_file(), &memory.sprite, Images::Ignored));
        let unpacked = Unpacked::from_sheet(mine.clone(), &load_image(&self.file.with_file_name(&mine.image))?);
        Ok((text, Earlier { base: base.transpose()?, mine, unpacked }))
    }

    pub fn sprite(mut self, fresh: Unpacked, options: Options, mut report: Report) -> Result<Outcome> {
        let earlier = (self.existing == Existing::Update && self.file.exists()).then(|| self.earlier()).transpose()?;
        let (sprite, sheet) =
            earlier.as_ref().map_or(fresh.clone(), |(_, earlier)| earlier.merge(&fresh, &mut report)).pack()?;
        let sprite = sprite.with_image(self.image(&report));
        if self.existing == Existing::Update
            && earlier.as_ref().is_none_or(|(_, earlier)| earlier.mine.image != sprite.image)
        {
            // The picture that would be written over is not this sprite's own.
            self.existing =
                if self.file.with_file_name(&sprite.image).exists() { Existing::Keep } else { Existing::Update };
        }
        let rewritten =
            earlier.and_then(|(text, earlier)| rewrite_sprite(&self.file, &text, &earlier.mine, &sprite).ok());
        let text = rewritten.unwrap_or_else(|| sprite_text(&sprite));
        parse_sprite_with(&self.file, &text, Images::Ignored).context("the sprite would not be valid")?;

        // The fresh frames come first in the packing, so they lie on the sheet just as the merged ones do.
        let mut base = fresh.sprite.with_image(&sprite.image);
        for (animation, packed) in base.animations.items_mut().iter_mut().zip(sprite.animations.items()) {
            animation.frames.iter_mut().zip(&packed.frames).for_each(|(frame, packed)| frame.source = packed.source);
        }
        let memory =
            (self.memory_file(), serde_json::to_vec(&Memory { format: 1, options, sprite: sprite_text(&base) })?);
        let mut outcome = self.outcome(&sprite.image, &sheet, text, report)?;
        outcome.files.push(memory);
        Ok(outcome)
    }
}

impl Outcome {
    /// A file that is there and may not be written over.
    pub fn obstacle(&self) -> Option<&Path> {
        let mut paths = self.files.iter().take(2).rev().map(|(path, _)| path.as_path());
        paths.find(|path| path.symlink_metadata().is_ok()).filter(|_| self.existing == Existing::Keep)
    }

    /// Every file is written in full under another name before any takes its place.
    pub fn write(&self) -> Result<()> {
        if let Some(path) = self.obstacle() {
            anyhow::bail!(
                "{} exists already. --update takes a sprite's new pictures and keeps your edits; --replace drops them",
                path.display()
            );
        }
        let folder = std::path::absolute(&self.file)?.with_file_name("");
        let stage = |(path, bytes): &(PathBuf, Vec<u8>)| {
            ensure!(
                path.metadata().ok().is_none_or(|old| old.is_file() && !old.permissions().readonly()),
                "{} is read-only",
                path.display()
            );
            fs::create_dir_all(&folder)?;
            let mut file = tempfile::Builder::new().make_in(&folder, |path| fs::File::create_new(path))?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            Ok(file)
        };
        let staged: Vec<_> =
            self.files.iter().map(stage).collect::<Result<_>>().with_context(|| folder.display().to_string())?;
        staged.into_iter().zip(&self.files).try_for_each(|(file, (path, _))| Ok(file.persist(path).map(drop)?))
    }
}
