//! Where the program writes: links stay links, pipes stay pipes, and a full disk costs no older file.

use std::fs;
use std::os::unix::fs::{FileTypeExt, symlink};
use std::process::Command;

use hitframe::platform::save_atomically;

use crate::support::folder::Folder;
use crate::support::program::{hitframe, outcome};

#[test]
fn saving_follows_links_even_to_a_file_that_is_not_there_yet() {
    let folder = Folder::empty().with("links/other", "");
    symlink("../second", folder.path("links/first")).unwrap();
    symlink("real", folder.path("second")).unwrap();
    for contents in ["new", "newer"] {
        save_atomically(&folder.path("links/first"), contents.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(folder.path("real")).unwrap(), contents);
        assert!(folder.path("links/first").is_symlink() && folder.path("second").is_symlink());
    }
    symlink("loop", folder.path("loop")).unwrap();
    assert!(save_atomically(&folder.path("loop"), b"").is_err() && folder.path("loop").is_symlink());
}

#[test]
fn saving_writes_into_a_pipe() {
    let folder = Folder::empty();
    let pipe = folder.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    save_atomically(&folder.path("pipe"), b"contents").unwrap();
    assert!(folder.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), b"contents");
}

#[test]
fn a_message_that_cannot_be_written_is_no_panic() {
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(hitframe("check missing.toml").stderr(closed).status().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_screenshot_that_does_not_fit_leaves_the_older_file() {
    let folder = Folder::empty().with("shot.png", "older");
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 16; exec \"$0\" simulate --ticks 1 --screenshot \"$1\"";
    let mut command = Command::new("sh");
    let (status, _, errors) =
        outcome(command.args(["-c", script, env!("CARGO_BIN_EXE_hitframe")]).arg(folder.path("shot.png")));
    assert!(status == 1 && errors.contains("shot.png"), "{errors}");
    assert_eq!(fs::read_to_string(folder.path("shot.png")).unwrap(), "older");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}
