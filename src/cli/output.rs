//! Prints a command's results, so that text from a file cannot command the terminal.

use std::fmt::Display;
use std::io::{self, Write, stdout};
use std::path::PathBuf;

use hitframe_core::files::printable;

/// JSON lets a string hold the control characters from U+007F to U+009F, which a terminal may obey. They are escaped.
pub fn print_json(json: impl Display) -> io::Result<()> {
    let mut safe = String::new();
    for character in json.to_string().chars() {
        match character {
            '\u{7f}'..='\u{9f}' => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    writeln!(stdout(), "{safe}")
}

pub fn list_written<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> io::Result<()> {
    for file in files {
        writeln!(stdout(), "wrote {}", printable(&file.to_string_lossy()))?;
    }
    Ok(())
}
