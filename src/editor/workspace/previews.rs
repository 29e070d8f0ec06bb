//! What the program around the editor needs for the previews: the edits to load, the stage to pack, and what to draw.

use super::editor::Editor;
use super::open_file::FileEditor;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::preview::Preview;
use crate::formats::{AssetKind, Assets, Draft, Edits, path_within};
use crate::render::DrawList;
use crate::sim::World;
use crate::view::Art;

/// Stands for [`Editor::edits`]. It is cheaper to get, and changes whenever they do.
#[derive(Default, PartialEq)]
pub struct EditsVersion {
    /// Each draft's file and revision.
    drafts: Vec<(String, u64)>,
    previewed: Option<String>,
}

impl Editor {
    /// The open documents that are the game's and have unsaved edits, each with its path from the asset folder.
    fn unsaved_assets(&self) -> impl Iterator<Item = (&dyn AnyDocument, &String)> {
        let unsaved = self.files.all().iter().filter(|file| file.document().is_unsaved());
        unsaved.filter_map(|file| Some((file.document(), file.asset.as_ref()?)))
    }

    /// The path from the asset folder of the stage, the enemy or the pattern that shows in the preview.
    fn previewed_file(&self, assets: Option<&Assets>) -> Option<String> {
        let file = self.files.current().filter(|file| file.has_preview())?;
        if let FileEditor::Pattern(editor) = &file.editor
            && let Some((assets, enemy)) = assets.zip(editor.enemy())
        {
            return path_within(&assets.folder, &assets.file_of(AssetKind::Enemy, enemy));
        }
        file.asset.clone()
    }

    /// While the editor is not `showing`, nothing is previewed.
    pub fn edits_version(&self, assets: Option<&Assets>, is_showing: bool) -> EditsVersion {
        EditsVersion {
            drafts: self.unsaved_assets().map(|(document, file)| (file.clone(), document.revision())).collect(),
            previewed: if is_showing { self.previewed_file(assets) } else { None },
        }
    }

    /// The edits of that version, if there are any, as a function that another thread can call.
    pub fn edits(&self, version: &EditsVersion) -> Option<impl Fn() -> Edits + Send + Sync + use<>> {
        if *version == EditsVersion::default() {
            return None;
        }
        let texts: Vec<_> =
            self.unsaved_assets().map(|(document, file)| (file.clone(), document.draft_text())).collect();
        let previewed = version.previewed.clone();
        Some(move || Edits {
            drafts: texts.iter().map(|(file, text)| Draft { file: file.clone(), text: text() }).collect(),
            previewed: previewed.clone(),
        })
    }

    pub fn has_preview(&self) -> bool {
        self.files.current().is_some_and(|file| file.has_preview())
    }

    /// The name of the stage whose pictures the preview needs.
    pub fn previewed_stage(&self) -> Option<String> {
        match self.files.editor()? {
            FileEditor::Stage(editor) => Some(editor.document.name()),
            FileEditor::Enemy(editor) => editor.stage().map(str::to_owned),
            FileEditor::Pattern(editor) => editor.stage().map(str::to_owned),
            _ => None,
        }
    }

    /// The preview of the file that shows, and its world, once it has one.
    fn preview(&self) -> Option<(&Preview, &World)> {
        let panel = match self.files.editor()? {
            FileEditor::Stage(editor) => return Some((editor.preview(), editor.world()?)),
            FileEditor::Enemy(editor) => &editor.panel,
            FileEditor::Pattern(editor) => &editor.panel,
            _ => return None,
        };
        Some((&panel.preview, panel.trial()?.world()))
    }

    pub fn previewed_world(&self) -> Option<&World> {
        self.preview().map(|(_, world)| world)
    }

    pub fn draw_preview(&self, art: &Art, list: &mut DrawList) {
        if let Some((preview, world)) = self.preview() {
            preview.draw(art, list, world);
        }
    }
}
