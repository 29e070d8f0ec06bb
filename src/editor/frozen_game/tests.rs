//! Stepping through a frozen game, and playing it again after an edit.

use std::path::Path;

use glam::I8Vec2;

use super::rewind::Rewind;
use crate::formats::{Assets, Draft, Edits, read_text};
use crate::sim::{Controls, Impact, Request, RewindBuffer, Setup, StartAt, TickControls, World};

fn fixture(draft: Option<&Draft>) -> Assets {
    let edits = Edits { drafts: draft.into_iter().cloned().collect(), previewed: None };
    Assets::load_with(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixture"), &edits).unwrap()
}

#[test]
fn the_last_ten_seconds_step_both_ways_and_run_again_to_show_what_an_edit_changes() {
    let mut world = World::new(fixture(None).content, Setup::default()).unwrap();
    let mut history = RewindBuffer::default();
    let mut sums = Vec::new();
    world.make_invulnerable();
    for _ in 0..800 {
        let controls = Controls { shoot: true, ..Controls::default() };
        history.record(&world, controls);
        world.step(controls);
        sums.push(world.checksum());
    }
    let mut rewind = Rewind::new(&history, &world);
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
        rewind.changes.iter().any(|change| (change.appeared, change.hit.impact) == (appeared, impact))
    };
    assert!(changed(false, Impact::WeakPoint) && changed(true, Impact::Damage) && !changed(true, Impact::WeakPoint));
}

#[test]
fn the_editor_opens_on_a_part_of_the_boss_that_has_boxes_and_on_the_ship_in_an_empty_field() {
    let content = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap().content;
    let mut world = World::new(content.clone(), Setup { at: StartAt::Boss, ..Setup::default() }).unwrap();
    let opened = |world: &World| Rewind::new(&RewindBuffer::default(), world).frame_to_open().unwrap();
    let ship = opened(&world).0.sprite;
    assert_eq!(ship, content.ships[world.player().ship()].sprite);
    world.make_invulnerable();
    for _ in 0..600 {
        world.step(Controls::default());
    }
    let (clip, frame) = opened(&world);
    let boss = content.sprites.name(world.enemies().boss(&content).unwrap().0.pose(&content).clip.sprite);
    assert!(
        content.sprites.name(clip.sprite).starts_with(boss) && !content.animation(clip).frames[frame].boxes.is_empty()
    );
}

#[test]
fn a_game_of_two_steps_back_through_the_joining_and_finds_the_second_ship() {
    let game = read_text(&fixture(None).folder.join("game.toml")).unwrap();
    let draft = Draft { file: "game.toml".to_owned(), text: game + "\n[two_players]" };
    let mut world = World::new(fixture(Some(&draft)).content, Setup::default()).unwrap();
    let mut history = RewindBuffer::default();
    for tick in 0..60 {
        let request = (tick == 40).then_some(Request::Join { ship: 0 });
        let controls =
            TickControls([Controls::default(), Controls { steer: I8Vec2::X, request, ..Controls::default() }]);
        history.record(&world, controls);
        world.step(controls);
    }
    let mut rewind = Rewind::new(&history, &world);
    rewind.seek(40);
    assert_eq!(rewind.world().players().len(), 1);
    rewind.seek(60);
    assert_eq!(rewind.world().checksum(), world.checksum());
    assert!(rewind.thing_at(world.players()[1].at()).is_some());
}
