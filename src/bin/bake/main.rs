//! Bakes the sources in `assets/source/` into sheets, sounds and music; see `docs/art.md` and `docs/sound.md`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod picture;
mod sound;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hitframe::formats::{has_extension, list_files, list_files_below};

const USAGE: &str = "usage: bake [SOURCE...], or bake --notes SCORE";

/// Bakes the sources named on the command line, or all of them. With `--notes`, prints a score's notes instead.
fn main() -> Result<()> {
    let mut sources: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if let [flag, score] = &sources[..]
        && flag == Path::new("--notes")
    {
        return sound::print_notes(score).with_context(|| score.display().to_string());
    }
    ensure!(!sources.iter().any(|source| source.to_string_lossy().starts_with("--")), USAGE);
    if sources.is_empty() {
        let pictures = list_files_below(Path::new("assets/source"), "svg")?;
        let scores = list_files(Path::new("assets/source/music"), "toml")?;
        sources.extend(pictures.into_iter().chain(scores).map(|(_, path)| path));
        sources.push("assets/source/sounds.toml".into());
    }
    for source in &sources {
        bake(source).with_context(|| source.display().to_string())?;
    }
    Ok(())
}

fn bake(source: &Path) -> Result<()> {
    if has_extension(source, "svg") {
        println!("{}", picture::bake(source)?.display());
        Ok(())
    } else if source.ends_with("sounds.toml") {
        sound::bake_effects(source)
    } else {
        sound::bake_music(source)
    }
}
