//! How the user has sized the editor's panels.

use serde::{Deserialize, Serialize};

use super::store::Saved;

/// The sizes are in points. The editor keeps each within its limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EditorLayout {
    pub files_width: u16,
    pub inspector_width: u16,
    pub timeline_height: u16,
    /// The side of a frame's thumbnail in the view of the whole sheet.
    pub thumbnail_side: u16,
}

impl Default for EditorLayout {
    fn default() -> Self {
        Self { files_width: 210, inspector_width: 296, timeline_height: 218, thumbnail_side: 116 }
    }
}

impl Saved for EditorLayout {
    const HAS_CHECKSUM: bool = false;
}
