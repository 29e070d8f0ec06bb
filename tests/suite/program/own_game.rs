//! A game of one's own: its title, icon and saves, what it leaves to the built-in files, and the blank game.

use std::fs;
use std::process::Command;

use hitframe::autopilot::Autopilot;
use hitframe::formats::{AssetKind, InterfaceArt};
use hitframe::sim::{Controls, Event};
use hitframe::view::Art;

use crate::support::folder::{Folder, files_in, in_checkout};
use crate::support::play::{FIRE, run};
use crate::support::program::{hitframe, outcome};
use crate::support::window::{Game, eventually};

pub fn with_keys(folder: Folder, keys: &str) -> Folder {
    folder.edited("game.toml", "format = 1", &format!("format = 1\n{keys}"))
}

pub fn blank() -> Folder {
    let folder = Folder::empty();
    assert_eq!(outcome(hitframe("new --blank").arg(folder.path(""))).0, 0);
    folder
}

/// The status of `check`, and its errors and warnings.
pub fn check(folder: &Folder) -> (i32, String) {
    let (status, _, problems) = outcome(hitframe("check --fit").arg(folder.path("")));
    (status, problems)
}

#[test]
fn the_blank_game_is_small_and_checks_clean() {
    let folder = blank();
    assert!(files_in(&folder.path("")).len() <= 40);
    assert_eq!(check(&folder), (0, String::new()));
    assert_eq!(outcome(hitframe("new --blank").arg(folder.path(""))).0, 1);
}

#[test]
fn the_autopilot_wins_the_blank_game_on_every_difficulty() {
    let folder = blank();
    for difficulty in ["easy", "normal", "hard", "insane"] {
        let command = format!("simulate --autopilot --difficulty {difficulty} --assets");
        let summary: serde_json::Value =
            serde_json::from_str(&outcome(hitframe(&command).arg(folder.path(""))).1).unwrap();
        assert!(
            summary["outcome"] == "cleared" && summary["bosses_killed"] == 1 && summary["continues"] == 0,
            "{summary}"
        );
    }
}

#[test]
fn the_blank_game_is_named_after_its_folder() {
    let parent = Folder::empty();
    for (name, title, id) in [
        ("crab-attack", "Crab Attack", "crab-attack"),
        ("my-game 2", "My Game 2", "my-game-2"),
        ("Bob's_big  FORE\u{302}T", "Bob's Big FORÊT", "bob-s-big-foret"),
        ("夜の森", "夜の森", "591c306e68ee"),
        ("!", "My Game", "my-game"),
    ] {
        assert_eq!(outcome(hitframe("new --blank").arg(parent.path(name))).0, 0);
        let identity = hitframe::formats::Assets::load(&parent.path(name)).unwrap().content.rules.identity.clone();
        assert_eq!((identity.title.as_deref(), identity.id.as_deref()), (Some(title), Some(id)));
    }
}

#[test]
fn a_game_gets_the_interface_effects_and_sounds_that_it_lacks_and_no_replay_carries_them() {
    let assets = blank().load().unwrap();
    assert!(assets.is_fallback(AssetKind::Sprite, "hud") && assets.is_fallback(AssetKind::Effect, "hit"));
    assert!(assets.presentation.sounds.items().iter().all(|file| hitframe::formats::read_bytes(file).is_ok()));
    assert!(!assets.names_of(AssetKind::Sprite).any(|name| name == "hud"));
    assert!(assets.names_of(AssetKind::Effect).any(|name| name == "small"));
    assert!(assets.rulebook.0.keys().all(|file| !file.contains("built-in")));
    assert!(assets.content.sprites.find("logo").is_none() && assets.presentation.music.names() == ["flight", "title"]);

    // Every sound that the source names is built in.
    let source: String = files_in(&in_checkout("src/view"))
        .into_iter()
        .chain(files_in(&in_checkout("src/screens")))
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let own = hitframe::formats::Assets::load(&in_checkout("assets")).unwrap();
    for name in own.presentation.sounds.names().iter().filter(|name| source.contains(&format!("(\"{name}\""))) {
        assert!(assets.presentation.sounds.find(name).is_some(), "{name}");
    }
}

#[test]
fn a_mod_with_no_title_that_leaves_a_sound_out_stays_silent_there() {
    let folder = Folder::copy_of("blank").edited("game.toml", "title = ", "# title = ");
    assert!(hitframe::formats::Assets::load(&folder.path("")).unwrap().presentation.sounds.items().is_empty());
}

#[test]
fn a_games_own_sprite_effect_or_sound_wins_even_from_a_subfolder() {
    let copy = |file: &str| fs::read(in_checkout("assets/sprites/interface").join(file)).unwrap();
    let folder = blank()
        .with("sprites/a/b/c/hud-wall.toml", copy("hud-wall.toml"))
        .with("sprites/a/b/c/hud-wall.png", copy("hud-wall.png"))
        .with("effects/z/z/common.toml", "format = 1\neffects.hit.shake = 7")
        .with("sounds/shot.ogg", fs::read(in_checkout("assets/sounds/bomb.ogg")).unwrap());
    assert_eq!(check(&folder), (0, String::new()));
    let assets = folder.load().unwrap();
    assert_eq!(
        assets.sprite_sheet(assets.content.sprites.find("hud-wall").unwrap()),
        folder.path("sprites/a/b/c/hud-wall.png")
    );
    assert_eq!(assets.presentation.effects.named("hit").unwrap().shake, 7.0);
    assert_eq!(assets.presentation.sounds.named("shot"), Some(&folder.path("sounds/shot.ogg")));
    assert!(assets.is_fallback(AssetKind::Effect, "graze") && assets.is_fallback(AssetKind::Sound, "bomb"));
    assert!(Art::new(assets, "first").is_ok());
}

#[test]
fn a_clash_with_a_built_in_sprite_is_explained() {
    let (status, errors) = check(&blank().edited("enemies/drone.toml", "\"drone\"", "'marker'"));
    assert!(status == 1 && errors.contains("drone.toml:3: the game has no sprite `marker`"), "{errors}");

    let like_drone = |folder: Folder, name: &str| {
        let text = fs::read(folder.path("sprites/drone.toml")).unwrap();
        folder.with(format!("sprites/{name}.toml"), text)
    };
    let (status, errors) = check(&like_drone(blank(), "marker"));
    assert!(status == 1 && errors.contains("marker.toml: the interface shows a sprite of this name"), "{errors}");
    let (status, errors) = check(&like_drone(blank(), "fx-crack"));
    assert!(status == 1 && errors.contains("has the name of one that this built-in effect shows"), "{errors}");

    // A game that needs no built-in effect may use such a name freely.
    let effects = fs::read_to_string(in_checkout("assets/effects/common.toml")).unwrap();
    let folder = Folder::copy_of("assets")
        .with("effects/common.toml", effects.replace("effects.hitframe", "effects.old").replace("\"crack\"", "'split'"))
        .edited("sprites/shared/fx-crack.toml", "animations.crack", "animations.split");
    let assets = folder.load().unwrap();
    assert!(assets.warnings().is_empty() && InterfaceArt::new(&assets).is_ok());
}

#[test]
fn a_ship_with_no_bomb_never_has_one_and_loses_its_blast_in_a_reload() {
    let bomb = Controls { bomb: true, ..FIRE };
    let folder = blank();
    let mut armed = folder.world();
    assert!(run(&mut armed, 2, bomb).iter().any(|event| matches!(event, Event::Bombed { .. })));

    let folder =
        folder.edited("ships/ship.toml", "\nbomb =", "\n# bomb =").edited("stages/first.toml", "\"power\"", "'bomb'");
    assert_eq!(check(&folder), (0, String::new()));
    let mut world = folder.world();
    assert!(!world.content().has_bombs(world.player().ship()));
    let mut autopilot = Autopilot::default();
    let mut collected = 0;
    for tick in 0..900 {
        world.step(Controls { bomb: tick % 2 == 0, ..autopilot.controls(&world) });
        let is_bomb = |event: &&Event| matches!(event, Event::Collected { pickup, .. } if world.content().pickups[*pickup].bombs > 0);
        collected += world.events().iter().filter(is_bomb).count();
        assert_eq!(world.player().bombs(), 0);
    }
    assert!(collected > 0 && world.tally().bombs_used == 0);

    armed.hot_reload(folder.load().unwrap().content);
    run(&mut armed, 1, bomb);
    assert!(armed.player().bombs() == 0 && armed.player().blast_pose(armed.content()).is_none());

    let keys = ["bombs =", "most_bombs =", "last_chance =", "bomb_left ="];
    let folder = keys.iter().fold(folder, |folder, key| folder.edited("game.toml", &format!("\n{key}"), "\n#"));
    assert_eq!(check(&folder), (0, String::new()));
}

#[test]
fn a_wrong_key_of_the_games_identity_is_an_error_with_its_line() {
    let many = format!("credits = [{}]", "{ role = 'a', name = 'b' },".repeat(8));
    for (keys, cause) in [
        ("id = '../other'", "`id` needs from 1 to 64 lower-case letters"),
        ("id = ''", "`id` needs from 1 to 64"),
        ("icon = 'icon.ico'", "`icon` needs the path of a PNG file"),
        ("help = [{ title = 'Fly', tips = [] }]", "`tips` needs at least one entry"),
        (&many, "more credits than the limit of 7"),
    ] {
        let problems = with_keys(Folder::fixture(), keys).load().unwrap_err();
        assert!(
            problems.len() == 1 && problems[0].line.is_some() && problems[0].cause.starts_with(cause),
            "{problems}"
        );
    }
}

#[test]
fn a_title_needs_no_logo_and_a_missing_logo_or_icon_is_reported() {
    let folder = with_keys(Folder::without_warnings(), "title = 'Crab Attack'");
    assert_eq!(check(&folder).0, 0);
    let folder = with_keys(folder, "icon = 'crab.png'");
    assert!(check(&folder).1.contains("crab.png"));
    assert!(check(&with_keys(folder, "logo = 'claw'")).1.contains("claw.toml"));
}

#[test]
fn a_program_plays_the_game_that_lies_beside_it() {
    let game = Folder::fixture();
    let folder = Folder::empty();
    let expected = outcome(hitframe("simulate --ticks 200 --assets").arg(game.path("")));
    fs::rename(game.path(""), folder.path("assets")).unwrap();
    let program = folder.path("crab");
    fs::copy(env!("CARGO_BIN_EXE_hitframe"), &program).unwrap();
    // Another test's child may hold the new file open for a moment, and it cannot run until then.
    let output =
        eventually("the copy to run", || Command::new(&program).args(["simulate", "--ticks", "200"]).output().ok());
    assert_eq!((expected.0, String::from_utf8(output.stdout).unwrap()), (0, expected.1));
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn a_game_shows_its_own_title_and_keeps_its_saves_apart() {
    let folder = with_keys(Folder::copy_of("assets"), "title = 'Crab Attack'\nid = 'crab-attack'");
    let game = Game::start_in(Folder::empty(), hitframe("--ship 2 --assets").arg(folder.path("")));
    game.expect_title("Crab Attack");
    assert!(game.home.path("hitframe/game-crab-attack/settings.json").exists());
    assert!(!game.home.path("hitframe/settings.json").exists());
}
