//! Data files other than sprites: each mistake is reported, and no damage to a file can cause a panic.

use hitframe::sim::{Setup, World};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::folder::{Folder, files_in};
use crate::support::play::{FIRE, run};

#[test]
fn a_name_that_refers_to_nothing_gets_its_line_and_the_nearest_name() {
    let mistakes = [
        ("enemies/boss.toml", "\"spray\"", "'spary'", 24, "unknown pattern `spary`; the nearest is `spray`"),
        ("enemies/boss.toml", "curl =", "kurl =", 24, "the nearest is `curl`"),
        ("enemies/boss.toml", "\"shield\"", "'sheild'", 17, "the nearest is `shield`"),
        ("enemies/boss.toml", "at = \"side\"", "at = 'sid'", 4, "unknown point `sid`"),
        ("enemies/boss.toml", "enemy = \"shell\"", "enemy = 'boss'", 4, "cannot be a part of itself"),
        ("enemies/boss.toml", "[states.flee]", "[states.flee]\nsignals.side = 'go'", 27, "waits for the signal `go`"),
        ("enemies/shell.toml", "frame = 1", "frame = 2", 9, "from 0 to 1"),
        ("stages/stage.toml", "\"hunt\",", "'hint',", 7, "the nearest is `hunt`"),
        ("ships/ship.toml", "\"blast\"", "'blats'", 7, "the nearest is `blast`"),
        ("game.toml", "[\"stage\"]", "[]", 3, "at least one"),
        ("sprites/shell.toml", "ticks = 30", "ticks = 0", 10, "`ticks` needs"),
    ];
    for (file, from, to, line, cause) in mistakes {
        let problems = Folder::fixture().edited(file, from, to).load().unwrap_err();
        let found = matches!(&problems[..], [only] if only.file.ends_with(file) && only.line == Some(line) && only.cause.contains(cause));
        assert!(found, "{to}: {problems:?}");
    }
}

#[test]
fn problems_in_several_files_are_all_listed() {
    let folder = Folder::fixture().with("sprites/ship.toml", "[").with("patterns/aimed.xml", "<").edited(
        "stages/stage.toml",
        "scroll",
        "scrol",
    );
    let files: Vec<_> = folder.load().unwrap_err().into_iter().map(|problem| problem.file).collect();
    assert_eq!(
        files,
        ["sprites/ship.toml", "patterns/aimed.xml", "stages/stage.toml", "stages/stage.toml"]
            .map(|file| folder.path(file))
    );
}

#[test]
fn a_damaged_file_is_refused_or_plays_and_never_panics() {
    const WORDS: [&str; 12] = ["0", "-1", "1", "0.00001", "999", "1000000", "1e30", "nan", "", "[]", "shell", "gone"];
    let mut rng = Pcg32::seed_from_u64(1);
    let folder = Folder::fixture();
    let mut files = files_in(&folder.path(""));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml" || extension == "xml"));
    files.sort();
    let mut played = 0;
    for _ in 0..1500 {
        let file = files.choose(&mut rng).unwrap();
        let text = std::fs::read_to_string(file).unwrap();
        let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.';
        let mut pieces: Vec<_> = text.as_bytes().chunk_by(|&a, &b| in_word(a) && in_word(b)).collect();
        // Mostly a number is replaced, as a file with another number in it often still loads.
        let numbers: Vec<_> = (0..pieces.len()).filter(|&index| pieces[index][0].is_ascii_digit()).collect();
        let index = match numbers.choose(&mut rng) {
            Some(&index) if rng.random_ratio(2, 3) => index,
            _ => rng.random_range(0..pieces.len()),
        };
        pieces[index] = WORDS.choose(&mut rng).unwrap().as_bytes();
        std::fs::write(file, pieces.concat()).unwrap();
        if let Ok(assets) = folder.load() {
            let mut world = World::new(assets.content, Setup::default()).unwrap();
            run(&mut world, 600, FIRE);
            played += 1;
        }
        std::fs::write(file, text).unwrap();
    }
    assert!((200..1300).contains(&played), "{played} played");
}
