//! The licence notices that go with every copy of the program.

use anyhow::Result;

use super::game_files::GameFiles;
use crate::formats::read_text;

/// Hitframe's licence, and those of all that is linked into it. `licences/update` writes them.
pub const NOTICES: &str = include_str!("../../licences/NOTICES.txt");
pub const NOTICES_FILE: &str = "NOTICES.txt";

/// The game's own licence files, and then the program's notices.
pub fn notices_for(game: &GameFiles) -> Result<String> {
    let mut notices = String::new();
    for name in &game.licences {
        let text = read_text(&game.assets.folder.join(name))?;
        let text = text.trim_start_matches('\u{feff}').trim_end();
        notices += &format!("> The game's {name}\n\n{text}\n\n{}\n", "=".repeat(100));
    }
    Ok(notices + NOTICES)
}
