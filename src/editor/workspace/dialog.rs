//! The questions that must be answered before editing goes on. `answers.rs` shows them and acts on the answers.

use std::path::{Path, PathBuf};

use super::import_form::ImportForm;
use super::new_asset_form::NewAssetForm;
use super::new_sprite_form::NewSpriteForm;
use super::project_form::ProjectForm;
use crate::editor::shared::recovery::UnsavedEdits;
use crate::formats::has_extension;
use crate::import::{is_animated, is_importable};
use crate::platform::working_folder;

/// What the user wants to do that closes files, and so has to wait until their edits are saved or discarded.
#[derive(Clone)]
pub enum Departure {
    /// Closes the file that shows.
    Close,
    /// Closes all, and opens a folder and perhaps a file in it.
    Folder {
        folder: PathBuf,
        file: Option<PathBuf>,
    },
    Quit,
}

pub enum Dialog {
    /// The file that shows has unsaved edits, and the user wants to close it.
    Unsaved(Departure),
    /// The user wants to save, and perhaps then to leave, but the file has changed on the disk.
    Conflict(Option<Departure>),
    Recover(UnsavedEdits),
    /// The open file is built in, so it can be saved only in a copy of the assets.
    CopyBuiltIn {
        folder: String,
        error: String,
    },
    NewSprite(Box<NewSpriteForm>),
    NewAsset(NewAssetForm),
    Import(Box<ImportForm>),
    Project(Box<ProjectForm>),
    SecondSprite {
        search: String,
    },
    Message {
        title: &'static str,
        text: String,
    },
    Help,
}

impl Dialog {
    pub fn message(title: &'static str, text: impl ToString) -> Self {
        Self::Message { title, text: text.to_string() }
    }

    pub fn new_sprite(picture: Option<&Path>) -> Self {
        Self::NewSprite(Box::new(NewSpriteForm::new(picture)))
    }

    /// The form that makes a sprite or terrain from this file, if it is a picture or another tool's file.
    pub fn to_make_from(path: &Path) -> Option<Self> {
        if has_extension(path, "png") && !is_animated(path) {
            Some(Self::new_sprite(Some(path)))
        } else if is_importable(path) {
            Some(Self::Import(Box::new(ImportForm::new(path))))
        } else {
            None
        }
    }

    pub fn copy_built_in() -> Self {
        Self::CopyBuiltIn {
            folder: working_folder().join("hitframe-assets").display().to_string(),
            error: String::new(),
        }
    }
}
