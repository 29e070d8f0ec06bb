//! Runs the program `hitframe`.

use std::process::Command;

use super::folder::in_checkout;

pub fn hitframe(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitframe"));
    command.args(arguments.split_whitespace()).current_dir(in_checkout(""));
    command
}

/// Runs a command, and returns its status, standard output and standard error.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}
