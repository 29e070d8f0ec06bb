//! Prints warnings and errors on standard error.

use std::fmt::Display;
use std::io::{Write, stderr};

use hitframe_core::files::printable;

pub fn print_warning(warning: impl Display) {
    print_lines("warning", &warning.to_string());
}

pub fn print_error(error: impl Display) {
    print_lines("error", &error.to_string());
}

/// A message may quote a file, so its control characters are escaped.
fn print_lines(severity: &str, message: &str) {
    for line in message.lines() {
        // If standard error is full or closed, there is nowhere left to say so.
        let _ = writeln!(stderr(), "{severity}: {}", printable(line));
    }
}
