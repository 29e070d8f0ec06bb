//! The web player: the program's code and the page around it, with which any game makes a site.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::formats::{list_files, read_bytes, read_text};
use crate::pack::contents::Contents;
use crate::pack::manifest::{Manifest, VERSION};
use crate::pack::notices::{NOTICES, NOTICES_FILE};
use crate::platform::is_file;

const TEMPLATE: &str = "index.html";
const PAGE_FOLDER: &str = "page";
const SCRIPT: &str = "game.js";
const WASM: &str = "game.wasm";

/// A build of the program that is ready for a page to load.
pub struct Build {
    /// The script that connects the build to the browser.
    pub script: Vec<u8>,
    pub wasm: Vec<u8>,
}

pub struct Player {
    /// The page, with blanks such as `{{title}}`.
    pub(super) template: String,
    /// The name and the contents of each of the page's scripts.
    pub(super) scripts: Vec<(String, Vec<u8>)>,
    pub(super) game: Build,
}

impl Player {
    /// `page` is the folder of the page and its scripts.
    pub fn new(page: &Path, game: Build) -> Result<Self> {
        let mut scripts = Vec::new();
        for (name, path) in list_files(page, "js")? {
            scripts.push((format!("{name}.js"), read_bytes(&path)?));
        }
        Ok(Self { template: read_text(&page.join(TEMPLATE))?, scripts, game })
    }

    /// Reads a folder that holds [`Self::into_contents`].
    pub fn read(folder: &Path) -> Result<Self> {
        let manifest = if is_file(&folder.join(WASM)) { Manifest::in_folder(folder)? } else { None };
        let manifest = manifest.with_context(|| {
            format!(
                "{}: it is not Hitframe's web player, which a release has and `web/build --player` makes",
                folder.display()
            )
        })?;
        ensure!(
            manifest.hitframe == VERSION,
            "{}: it is the web player of Hitframe {}, and this is {VERSION}",
            folder.display(),
            manifest.hitframe
        );
        for file in &manifest.files {
            let path = folder.join(&file.path);
            ensure!(is_file(&path), "{}: this part of the web player is missing", path.display());
        }
        let game = Build { script: read_bytes(&folder.join(SCRIPT))?, wasm: read_bytes(&folder.join(WASM))? };
        Self::new(&folder.join(PAGE_FOLDER), game)
    }

    pub fn into_contents(self) -> Contents {
        let mut contents = Contents::default();
        contents.add(SCRIPT, self.game.script);
        contents.add(WASM, self.game.wasm);
        contents.add(NOTICES_FILE, NOTICES);
        contents.add(format!("{PAGE_FOLDER}/{TEMPLATE}"), self.template);
        for (name, script) in self.scripts {
            contents.add(format!("{PAGE_FOLDER}/{name}"), script);
        }
        contents
    }
}
