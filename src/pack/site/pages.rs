//! Puts the site together, and writes its pages.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::output::{Download, Output};
use super::packs::{Pack, add_packs};
use super::player::{Build, Player};
use crate::formats::read_bytes;
use crate::pack::contents::Contents;
use crate::pack::destination::Destination;
use crate::pack::game_files::GameFiles;
use crate::pack::notices::{NOTICES_FILE, notices_for};

const ICON: &[u8] = include_bytes!("../../../assets/sprites/interface/icon.png");
/// The heading of a game that has no title of its own.
const HEADING: &str = "HIT<span>FRAME</span>";
/// itch.io takes 1,000 files, and the manifest is one.
const MAX_FILES: usize = 999;

/// What a page knows of its site. `web/page/site.d.ts` describes the fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Site<'a> {
    root: &'a str,
    title: &'a str,
    is_editor: bool,
    game: &'a Code,
    editor: Option<&'a Code>,
    folders: Vec<&'a str>,
    packs: &'a [Pack],
}

#[derive(Serialize)]
struct Code {
    script: String,
    wasm: Download,
}

impl Code {
    fn add(build: &Build, folder: &str, output: &mut Output) -> Result<Self> {
        Ok(Self { script: output.add(folder, "js", &build.script), wasm: output.add_compressed(folder, &build.wasm)? })
    }
}

/// Text that can be neither a tag nor a blank to fill.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('{', "&#123;")
}

/// Returns what it wrote. A site with no build of the editor is for players, and has none of the makers' keys.
pub fn pack_for_web(
    game: &GameFiles,
    player: &Player,
    editor: Option<&Build>,
    destination: Destination,
) -> Result<Contents> {
    let identity = &game.assets.content.rules.identity;
    let title = identity.shown_title();
    let heading = identity.title.as_deref().map_or_else(|| HEADING.to_owned(), escaped);
    let icon = game.assets.icon().map_or_else(|| Ok(ICON.to_vec()), |path| read_bytes(&path))?;

    let mut output = Output::default();
    let packs = add_packs(game, &mut output)?;
    let code = Code::add(&player.game, "files", &mut output)?;
    let editor = editor.map(|build| Code::add(build, "editor/files", &mut output)).transpose()?;
    let scripts = output.add_folder("files", &player.scripts);
    let icon = output.add("files", "png", &icon);
    let Output(mut contents) = output;
    contents.add(NOTICES_FILE, notices_for(game)?);

    let mut pages = vec![("index.html", "./", false)];
    if editor.is_some() {
        pages.push(("editor/index.html", "../", true));
    }
    for (file, root, is_editor) in pages {
        let folders = game.folders().collect();
        let site = Site { root, title, is_editor, game: &code, editor: editor.as_ref(), folders, packs: &packs };
        // The site comes last, and has no `<`, so that a file's name can be neither a blank to fill nor a tag.
        let page = (player.template)
            .replace("{{title}}", &escaped(title))
            .replace("{{heading}}", &heading)
            .replace("{{icon}}", &format!("{root}{icon}"))
            .replace("{{notices}}", &format!("{root}{NOTICES_FILE}"))
            .replace("{{scripts}}", &format!("{root}{scripts}"))
            .replace("{{site}}", &serde_json::to_string(&site)?.replace('<', "\\u003c"));
        contents.add(file, page);
    }
    let count = contents.files.len();
    ensure!(count <= MAX_FILES, "the site would have {count} files, which is past the limit of {MAX_FILES}");
    destination.write(&contents, |_| Ok(()))?;
    Ok(contents)
}
