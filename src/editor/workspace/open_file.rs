//! The file that is open, in the editor for its kind.

use std::path::Path;

use hitframe_core::files::Problems;

use crate::editor::shared::document::{AnyDocument, Document};
use crate::editor::sprite::cursor::Cursor;
use crate::editor::sprite::editor::SpriteEditor;
use crate::editor::terrain::editor::TerrainEditor;
use crate::formats::is_terrain;

pub enum OpenFile {
    Sprite(Box<SpriteEditor>),
    Terrain(Box<TerrainEditor>),
}

impl OpenFile {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        if is_terrain(path) {
            Ok(Self::Terrain(Box::new(TerrainEditor::new(Document::open(path)?))))
        } else {
            Ok(Self::Sprite(Box::new(SpriteEditor::new(Document::open(path)?))))
        }
    }

    pub fn document(&self) -> &dyn AnyDocument {
        match self {
            Self::Sprite(editor) => &editor.document,
            Self::Terrain(editor) => &editor.document,
        }
    }

    pub fn document_mut(&mut self) -> &mut (dyn AnyDocument + 'static) {
        match self {
            Self::Sprite(editor) => &mut editor.document,
            Self::Terrain(editor) => &mut editor.document,
        }
    }

    /// Moves a sprite's cursor. Terrain has none.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        if let Self::Sprite(editor) = self {
            editor.set_cursor(cursor);
        }
    }

    pub fn end_drag(&mut self) {
        match self {
            Self::Sprite(editor) => editor.end_drag(),
            Self::Terrain(editor) => editor.end_stroke(),
        }
    }
}
