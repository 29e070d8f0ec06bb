//! Prints a command's result as JSON.

use std::fmt::Display;
use std::io::{self, Write, stdout};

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
