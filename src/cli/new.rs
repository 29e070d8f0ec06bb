//! The `new` command, which copies the built-in assets to a folder.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;

use crate::platform::copy_built_in_assets;

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    copy_built_in_assets(&args.dir)?;
    writeln!(stdout(), "Copied the assets to {0}. Use them with --assets {0}", args.dir.display())?;
    Ok(())
}
