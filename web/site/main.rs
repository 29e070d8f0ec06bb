//! Puts the site together, for `web/build`.
//!
//! It takes `OUT ASSETS GAME_WASM EDITOR_WASM`. With only the first two, it checks them and writes nothing.

mod code;
mod output;
mod packs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hitframe::formats::{Assets, InterfaceArt, overlooked_files, read_bytes};
use hitframe::platform::{print_error, print_warning};
use serde::Serialize;

use code::Code;
use output::Output;
use packs::Pack;

const PAGE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page");
const ICON: &[u8] = include_bytes!("../../assets/sprites/interface/icon.png");

/// What a page knows of its site. `web/page/site.d.ts` describes the fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Site<'a> {
    root: &'a str,
    is_editor: bool,
    game: &'a Code,
    editor: &'a Code,
    folders: &'a [String],
    packs: &'a [Pack],
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[PathBuf]) -> Result<()> {
    let [out, assets, builds @ ..] = args else { bail!("use web/build") };
    let mut output = Output::to(out)?;
    let assets = Assets::load(assets)?;
    InterfaceArt::new(&assets)?;
    let plan = packs::plan(&assets)?;
    let icon = assets.icon().map_or_else(|| Ok(ICON.to_vec()), |path| read_bytes(&path))?;
    let [game, editor] = builds else { return Ok(()) };
    overlooked_files(&assets.folder).iter().for_each(print_warning);

    let packs = packs::pack(&assets, plan, &mut output)?;
    let folders = packs::folders(&assets);
    let game = Code::bind(game, "files", &mut output)?;
    let editor = Code::bind(editor, "editor/files", &mut output)?;
    let scripts = output.add_folder("files", &page_scripts()?);
    let icon = output.add("files", "png", icon);
    let title = html_escape::encode_text(assets.content.rules.identity.shown_title()).replace('{', "&#123;");
    let template = fs::read_to_string(Path::new(PAGE_FOLDER).join("index.html"))?;
    for (file, root, is_editor) in [("index.html", "./", false), ("editor/index.html", "../", true)] {
        let site = Site { root, is_editor, game: &game, editor: &editor, folders: &folders, packs: &packs };
        // The site comes last, and has no `<`, so that a file's name can be neither a blank to fill nor a tag.
        let page = template
            .replace("{{title}}", &title)
            .replace("{{icon}}", &format!("{root}{icon}"))
            .replace("{{scripts}}", &format!("{root}{scripts}"))
            .replace("{{site}}", &serde_json::to_string(&site)?.replace('<', "\\u003c"));
        output.add_page(file, page);
    }
    output.write()
}

/// The name and the contents of each of the page's scripts.
fn page_scripts() -> Result<Vec<(String, Vec<u8>)>> {
    let files = hitframe::formats::list_files(Path::new(PAGE_FOLDER), "js")?;
    let read = |(name, path): (String, PathBuf)| Ok((format!("{name}.js"), fs::read(&path).context(name)?));
    files.into_iter().map(read).collect()
}
