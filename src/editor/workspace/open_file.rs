//! A file that is open, in the editor for its kind.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problems;

use super::game_files::{check_has_editor, place_in_game};
use crate::editor::enemy::editor::EnemyEditor;
use crate::editor::pattern::editor::PatternEditor;
use crate::editor::shared::document::{AnyDocument, Document};
use crate::editor::shared::recovery::RecoveryCopy;
use crate::editor::sprite::cursor::Cursor;
use crate::editor::sprite::editor::SpriteEditor;
use crate::editor::stage::editor::StageEditor;
use crate::editor::terrain::editor::TerrainEditor;
use crate::formats::written::GameFile;
use crate::formats::{AssetKind, is_terrain};
use crate::platform::{FileStamp, file_stamp};

pub enum FileEditor {
    Sprite(Box<SpriteEditor>),
    Terrain(Box<TerrainEditor>),
    Stage(Box<StageEditor>),
    Enemy(Box<EnemyEditor>),
    Pattern(Box<PatternEditor>),
    Game(Box<Document<GameFile>>),
}

pub struct OpenFile {
    pub editor: FileEditor,
    /// The file's path from the asset folder, if it is one of the game's.
    pub asset: Option<String>,
    pub disk: DiskState,
    /// The copy of its unsaved edits, while there is one.
    pub recovery_copy: Option<RecoveryCopy>,
}

/// How an open file stood to the disk when it was last compared.
#[derive(Default)]
pub struct DiskState {
    pub stamp: Option<FileStamp>,
    /// The revision of the document that the recovery copy holds.
    pub recovery_revision: u64,
    /// What the status bar says about a change by another program.
    pub notice: Option<String>,
}

impl DiskState {
    pub fn of(document: &dyn AnyDocument) -> Self {
        Self { stamp: file_stamp(document.path()), recovery_revision: document.revision(), notice: None }
    }
}

impl OpenFile {
    /// A sprite or terrain may lie anywhere. The other kinds are known by their place among the `assets`.
    pub fn open(path: &Path, assets: &Path) -> Result<Self, Problems> {
        let place = place_in_game(assets, path);
        let editor = match place.as_ref().map(|place| place.kind) {
            Some(Some(AssetKind::Stage)) => FileEditor::Stage(Box::new(StageEditor::new(Document::open(path)?))),
            Some(Some(AssetKind::Enemy)) => FileEditor::Enemy(Box::new(EnemyEditor::new(Document::open(path)?))),
            Some(Some(AssetKind::Pattern)) => FileEditor::Pattern(Box::new(PatternEditor::new(Document::open(path)?))),
            Some(None) => FileEditor::Game(Box::new(Document::open(path)?)),
            _ if is_terrain(path) => FileEditor::Terrain(Box::new(TerrainEditor::new(Document::open(path)?))),
            _ => {
                check_has_editor(path)?;
                FileEditor::Sprite(Box::new(SpriteEditor::new(Document::open(path)?)))
            }
        };
        let mut file =
            Self { editor, asset: place.map(|place| place.path), disk: DiskState::default(), recovery_copy: None };
        file.disk = DiskState::of(file.document());
        Ok(file)
    }

    pub fn document(&self) -> &dyn AnyDocument {
        match &self.editor {
            FileEditor::Sprite(editor) => &editor.document,
            FileEditor::Terrain(editor) => &editor.document,
            FileEditor::Stage(editor) => &editor.document,
            FileEditor::Enemy(editor) => &editor.document,
            FileEditor::Pattern(editor) => &editor.document,
            FileEditor::Game(document) => &**document,
        }
    }

    pub fn document_mut(&mut self) -> &mut (dyn AnyDocument + 'static) {
        match &mut self.editor {
            FileEditor::Sprite(editor) => &mut editor.document,
            FileEditor::Terrain(editor) => &mut editor.document,
            FileEditor::Stage(editor) => &mut editor.document,
            FileEditor::Enemy(editor) => &mut editor.document,
            FileEditor::Pattern(editor) => &mut editor.document,
            FileEditor::Game(document) => &mut **document,
        }
    }

    /// The path of the picture that it names, if it is of a kind that names one.
    pub fn image_path(&self) -> Option<PathBuf> {
        match &self.editor {
            FileEditor::Sprite(editor) => Some(editor.document.image_path()),
            FileEditor::Terrain(editor) => Some(editor.document.image_path()),
            _ => None,
        }
    }

    /// Whether the game's renderer draws a preview of it.
    pub fn has_preview(&self) -> bool {
        matches!(self.editor, FileEditor::Stage(_) | FileEditor::Enemy(_) | FileEditor::Pattern(_))
    }

    /// Moves a sprite's cursor. The other kinds have none.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        if let FileEditor::Sprite(editor) = &mut self.editor {
            editor.set_cursor(cursor);
        }
    }

    pub fn end_drag(&mut self) {
        match &mut self.editor {
            FileEditor::Sprite(editor) => editor.end_drag(),
            FileEditor::Terrain(editor) => editor.end_stroke(),
            FileEditor::Stage(editor) => editor.end_drag(),
            _ => {}
        }
    }

    pub fn remove_recovery_copy(&mut self) {
        if let Some(copy) = self.recovery_copy.take() {
            copy.remove();
        }
    }
}
