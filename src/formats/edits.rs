//! What the editor lays over an asset folder while it works on it.

/// The text of a file that has unsaved edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The file's path from the asset folder, as in `sprites/ships/kestrel.toml`.
    pub file: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits {
    /// These are read in place of their files.
    pub drafts: Vec<Draft>,
    /// The path from the asset folder of the stage, enemy or pattern that is being previewed. It is loaded with all
    /// that it needs, even if the game does not refer to it.
    pub previewed: Option<String>,
}

impl Edits {
    pub(super) fn text_of(&self, file: &str) -> Option<&str> {
        self.drafts.iter().find(|draft| draft.file == file).map(|draft| draft.text.as_str())
    }
}
