use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::formats::{Assets, load_image, load_pattern, load_sprite};
use crate::view::Art;

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, a BulletML file or an asset folder [default: the assets]
    path: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(assets);
    if args.path.is_none() || path.is_dir() {
        Art::new(Assets::load(path)?)?;
    } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
        load_pattern(path)?;
    } else {
        load_image(&path.with_file_name(load_sprite(path)?.image))?;
    }
    Ok(writeln!(stdout(), "{}: no problems", path.display())?)
}
