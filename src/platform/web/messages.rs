//! Prints in the browser's console.

use std::fmt::Display;

use web_sys::console;

pub(in crate::platform) fn print_warning_line(line: impl Display) {
    console::warn_1(&line.to_string().into());
}

pub(in crate::platform) fn print_error_line(line: impl Display) {
    console::error_1(&line.to_string().into());
}
