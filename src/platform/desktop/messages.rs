//! Prints on standard error. If that is full or closed, there is nowhere left to say so.

use std::fmt::Display;
use std::io::{Write, stderr};

pub(in crate::platform) fn print_warning_line(line: impl Display) {
    let _ = writeln!(stderr(), "warning: {line}");
}

pub(in crate::platform) fn print_error_line(line: impl Display) {
    let _ = writeln!(stderr(), "error: {line}");
}
