//! Prints warnings and errors: on standard error, or in a browser's console.

use std::fmt::Display;

use hitframe_core::files::printable;

use super::{print_error_line, print_warning_line};

/// A message may quote a file, so its control characters are escaped.
pub fn print_warning(warning: impl Display) {
    for line in warning.to_string().lines() {
        print_warning_line(printable(line));
    }
}

pub fn print_error(error: impl Display) {
    for line in error.to_string().lines() {
        print_error_line(printable(line));
    }
}
