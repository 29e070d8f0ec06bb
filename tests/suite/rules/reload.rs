//! A running game taking in edited assets, and the lint.

use hitframe::sim::{Controls, World};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, hp, run};

/// In the middle of the fixture's boss fight, with curling bullets in the air.
fn fighting() -> World {
    let mut world = Folder::fixture().world();
    world.make_invulnerable();
    run(&mut world, 560, Controls::default());
    assert!(world.enemies().boss(world.content()).is_some() && !world.bullets().is_empty());
    world
}

fn fighting_after_reload(folder: &Folder) -> World {
    let mut world = fighting();
    world.hot_reload(folder.load().unwrap().content);
    world
}

#[test]
fn new_files_that_shift_every_id_change_nothing() {
    let folder = Folder::fixture()
        .with_enemy("a", "", "states.only = { animation = 'still', move = { drift = [1, 1] }, guns = [{ pattern = 'a', bullet = 'dot' }] }")
        .with("patterns/a.xml", "<bulletml><action label='top'/></bulletml>")
        .edited("bullets/all.toml", "[bullets]", "[bullets]\na = { sprite = 'a', animation = 'still' }")
        .edited("pickups.toml", "[pickups]", "[pickups]\na = { sprite = 'a', animation = 'still' }");
    let (mut plain, mut reloaded) = (fighting(), fighting_after_reload(&folder));
    for _ in 0..900 {
        plain.step(FIRE);
        reloaded.step(FIRE);
        assert_eq!(plain.checksum(), reloaded.checksum());
    }
}

#[test]
fn a_live_enemy_whose_frame_is_removed_goes_on_with_the_frames_that_are_left() {
    let frame_of_boss =
        |world: &World| world.enemies().boss(world.content()).unwrap().0.pose(world.content()).frame_index;
    assert_eq!(frame_of_boss(&fighting()), 1);
    let folder = Folder::fixture().edited("enemies/shell.toml", ", frame = 1", "");
    let text = std::fs::read_to_string(folder.path("sprites/shell.toml")).unwrap();
    let mut world = fighting_after_reload(&folder.with("sprites/shell.toml", &text[..text.rfind("[[").unwrap()]));
    assert_eq!(frame_of_boss(&world), 0);
    let before = hp(&world).iter().copied().fold(0.0, f32::max);
    run(&mut world, 200, FIRE);
    assert_eq!(world.enemies().boss(world.content()).unwrap().0.hp(), before, "only the armoured frame is left");
}

#[test]
fn bullets_whose_running_pattern_is_removed_fly_straight_on() {
    let folder = Folder::fixture().edited(
        "enemies/boss.toml",
        "\"spray\", bullet = \"swell\", labels = { curl = \"dot\" }",
        "'aimed', bullet = 'dot'",
    );
    std::fs::remove_file(folder.path("patterns/spray.xml")).unwrap();
    let turns = |mut world: World| {
        let before: Vec<_> = (0..world.bullets().len()).map(|index| world.bullets().moves().step(index)).collect();
        world.step(Controls::default());
        let older = (0..world.bullets().len()).filter(|&index| world.bullets().age(index) > 0);
        older.map(|index| world.bullets().moves().step(index)).any(|step| !before.contains(&step))
    };
    assert!(turns(fighting()) && !turns(fighting_after_reload(&folder)));
}

#[test]
fn a_game_plays_out_whatever_is_removed_from_under_it() {
    let second_attack = "  { name = \"Two\", state = \"fight\", hp = 60, seconds = 10, bonus = 2000 },\n";
    let edits = [
        Folder::fixture().edited("enemies/boss.toml", "fight", "battle"),
        Folder::fixture().edited("enemies/boss.toml", "parts = { side", "parts = { other"),
        Folder::fixture().edited("enemies/boss.toml", second_attack, ""),
        Folder::fixture().edited("enemies/boss.toml", "\"swell\"", "'dot'").edited(
            "bullets/all.toml",
            "\nswell",
            "\n#",
        ),
        Folder::fixture().with_enemy(
            "boss",
            "",
            "states.only = { animation = 'still', next = [{ after = 9, to = 'gone' }] }",
        ),
        Folder::fixture().staging(&[("shell", [9, 9])]),
    ];
    for (index, folder) in edits.iter().enumerate() {
        for ticks in [0, 200, 700] {
            let mut world = fighting();
            run(&mut world, ticks, Controls::default());
            world.hot_reload(folder.load().unwrap().content);
            run(&mut world, 3000, FIRE);
            assert!(world.outcome().is_some(), "edit {index} after {ticks} ticks");
        }
    }
}

#[test]
fn the_lint_gives_each_warning_its_line() {
    let warnings = |folder: Folder| {
        let root = folder.path("");
        let short = |warning: hitframe_core::files::Problem| {
            (warning.file.strip_prefix(&root).unwrap().to_owned(), warning.line.unwrap(), warning.cause)
        };
        folder.load().unwrap().warnings().into_iter().map(short).collect::<Vec<_>>()
    };
    assert_eq!(warnings(Folder::without_warnings()), []);
    let cases = [
        ("sprites/shell.toml", "[-3, 0, 6, 12]", "[16, 0, 6, 12]", "sprites/shell.toml", 17, "wholly off its picture"),
        (
            "sprites/ship.toml",
            "ticks = 1",
            "ticks = 1, boxes = [{ kind = 'hurt', rect = [0, 0, 1, 1] }]",
            "sprites/ship.toml",
            9,
            "always hide",
        ),
        (
            "enemies/shell.toml",
            "[states.only]",
            "[states.only]\nboxes = 'shield'",
            "enemies/shell.toml",
            2,
            "`shell` has HP but can never be hurt",
        ),
    ];
    for (file, from, to, at, line, cause) in cases {
        let found = warnings(Folder::without_warnings().edited(file, from, to));
        assert!(
            matches!(&found[..], [only] if only.0.ends_with(at) && only.1 == line && only.2.contains(cause)),
            "{found:?}"
        );
    }
}
