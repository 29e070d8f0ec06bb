//! Stepping through a frozen game, and playing it again after an edit.

use std::path::Path;

use super::rewind::Rewind;
use crate::formats::{Assets, Draft, read_text};
use crate::sim::{Controls, Impact, RewindBuffer, Setup, World};

fn fixture(draft: Option<&Draft>) -> Assets {
    Assets::load_with(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixture"), draft).unwrap()
}

#[test]
fn the_last_ten_seconds_step_both_ways_and_run_again_to_show_what_an_edit_changes() {
    let (mut world, mut tape, mut sums) =
        (World::new(fixture(None).content, Setup::default()).unwrap(), RewindBuffer::default(), Vec::new());
    world.make_invulnerable();
    for _ in 0..800 {
        let controls = Controls { shoot: true, ..Controls::default() };
        tape.record(&world, controls);
        world.step(controls);
        sums.push(world.checksum());
    }
    let mut rewind = Rewind::new(&tape, &world);
    for ago in [1, 600, 31, 0] {
        rewind.seek(rewind.length() - ago);
        assert_eq!(rewind.world().checksum(), sums[799 - ago]);
    }
    rewind.run_again(fixture(None).content);
    assert_eq!((rewind.changes.len(), rewind.world().checksum()), (0, sums[799]));

    let shell = read_text(&fixture(None).folder.join("sprites/shell.toml")).unwrap();
    let text = shell.replace("[-3, 0, 6, 12]", "[-3, -90, 1, 1]");
    rewind.run_again(fixture(Some(&Draft { file: "sprites/shell.toml".to_owned(), text })).content);
    let changed = |appeared, impact| {
        rewind.changes.iter().any(|change| (change.appeared, change.strike.impact) == (appeared, impact))
    };
    assert!(changed(false, Impact::WeakPoint) && changed(true, Impact::Damage) && !changed(true, Impact::WeakPoint));
}
