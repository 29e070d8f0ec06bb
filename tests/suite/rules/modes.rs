//! Modes and the secret stage, in small games made for each test.

use std::path::Path;
use std::sync::Arc;

use hitframe::content::Difficulty;
use hitframe::replay::{Divergence, Playback, Replay};
use hitframe::sim::{Controls, Event, Outcome, Setup, SetupError, StartAt, World};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, run};

/// The fixture with more tables in `game.toml`, and a stage `range` of 90 harmless targets, ten seconds apart.
fn game(tables: &str) -> Folder {
    let waves: String =
        (0..90).map(|wave| format!("{{ at = {}, enemy = 'target', from = [240, 300] }},", wave * 10)).collect();
    Folder::fixture()
        .with_enemy("target", "{ kind = 'hurt', rect = [-30, -8, 60, 16] }", "hp = 1\nscore = 100\nstates.only = { animation = 'still' }")
        .with("stages/range.toml", format!("format = 1\nname = 'Range'\nscenery = 'plain'\nscroll = 1\nwaves = [{waves}]"))
        .with("stages/short.toml", "format = 1\nname = 'Short'\nscenery = 'plain'\nscroll = 1\nwaves = [{ at = 0, enemy = 'target', from = [240, 300] }]")
        .edited("game.toml", "[ranks]", &format!("{tables}\n[ranks]"))
}

fn start(game: &Folder, setup: Setup) -> World {
    World::new(game.load().unwrap().content, setup).unwrap()
}

fn first_mode() -> Setup {
    Setup { mode: Some(0), ..Setup::default() }
}

fn play_out(world: &mut World, controls: Controls) -> Vec<Event> {
    let events = run(world, 20_000, controls);
    assert!(world.outcome().is_some());
    events
}

#[test]
fn a_time_limit_ends_the_game_and_quick_kills_hurry_the_waves() {
    let kills_with = |keys: &str, controls| {
        let mut world = start(
            &game(&format!("[modes.a]\nname = 'A'\nstages = ['range', 'stage']\nseconds = 15\n{keys}")),
            first_mode(),
        );
        let events = play_out(&mut world, controls);
        assert_eq!(events.iter().filter(|&&event| event == Event::TimeUp).count(), 1);
        assert_eq!((world.timed_ticks(), world.ticks_left()), (900, Some(0)));
        assert!(world.has_won() && !world.next_stage());
        assert!(world.enemies().iter().all(|(_, actor)| !actor.is_alive()));
        world.tally().kills
    };
    assert_eq!(kills_with("", FIRE), 2);
    assert!(kills_with("hurry = 60", FIRE) > 8);
    assert!(kills_with("hurry = 10", FIRE) > kills_with("hurry = 60", FIRE));
    assert_eq!(kills_with("hurry = 10", Controls::default()), 0);
}

#[test]
fn a_mode_of_bosses_plays_each_alone_and_its_time_waits_between_them() {
    let two_bosses = "{ at = 5, enemy = 'boss', from = [240, -20] }, { at = 6, enemy = 'target', from = [240, 300] },";
    let game = game("[modes.a]\nname = 'A'\nstages = ['stage']\nbosses_only = true\nranked_by = 'time'").edited(
        "stages/stage.toml",
        "waves = [",
        &format!("waves = [{two_bosses}"),
    );
    let mut world = start(&game, first_mode());
    world.make_invulnerable();
    assert_eq!(world.round_count(), 2);
    for round in 1..=2 {
        world.step(FIRE);
        assert!(world.enemies().boss(world.content()).is_some());
        while world.outcome().is_none() {
            world.step(FIRE);
            let mut kinds = world.enemies().iter().map(|(_, actor)| world.content().enemies.name(actor.kind()));
            assert!(kinds.all(|kind| kind != "target"));
        }
        assert_eq!(world.ticks() - world.timed_ticks(), round * world.schedule().outro());
        assert_eq!(world.has_won(), round == 2);
        assert_eq!(world.next_stage(), round == 1);
    }
    let content = Arc::clone(world.content());
    let error_of = |setup| World::new(Arc::clone(&content), setup).err();
    assert_eq!(error_of(Setup { at: StartAt::Boss, ..first_mode() }), Some(SetupError::WithinBoss));
    assert_eq!(error_of(Setup { mode: Some(1), ..Setup::default() }), Some(SetupError::Mode));
}

#[test]
fn a_replay_carries_its_mode() {
    let assets = game("[modes.a]\nname = 'A'\nstages = ['range']\nseconds = 5\nhurry = 10").load().unwrap();
    let mut world = World::new(assets.content, first_mode()).unwrap();
    let mut replay = Replay::new(assets.rulebook, first_mode(), &world);
    while world.outcome().is_none() {
        world.step(FIRE);
        replay.record(FIRE, &world);
    }
    let mut read = Replay::read(&replay.to_bytes().unwrap()[..]).unwrap();
    let verify = |replay: &Replay| Playback::new(replay.clone(), Path::new("")).unwrap().verify(|_| {});
    assert_eq!(verify(&read), Ok(()));
    assert_eq!(read.label.mode.as_deref(), Some("A"));
    read.label.mode = None;
    assert_eq!(verify(&read), Err(Divergence::Label("mode")));
    read.label.setup.mode = None;
    assert!(verify(&read).is_err());
}

#[test]
fn only_a_whole_game_that_meets_the_terms_reaches_the_secret_stage() {
    let reaches = |terms: &str, setup| {
        let game = game(&format!("[secret]\nstage = 'range'\n{terms}")).edited(
            "game.toml",
            "[\"stage\"]",
            "['short', 'short']",
        );
        let mut world = start(&game, setup);
        while world.secret_in_play().is_none() {
            play_out(&mut world, FIRE);
            assert_eq!(world.outcome(), Some(Outcome::Cleared));
            assert_ne!(world.has_won(), world.clone().next_stage());
            if !world.next_stage() {
                return false;
            }
        }
        world.stage_name() == "range"
    };
    let whole = Setup::default();
    assert!(reaches("on = ['normal']", whole));
    assert!(!reaches("on = ['normal']", Setup { difficulty: Difficulty::Easy, ..whole }));
    assert!(!reaches("hitframes = 1", whole));
    assert!(!reaches("", Setup { stage: 1, ..whole }));
    assert!(!reaches("", Setup { power: Some(0), ..whole }));

    let secret = game("[secret]\nstage = 'range'\nhitframes = 5").load().unwrap().content.rules.secret.clone().unwrap();
    let cases = [(0, 5), (0, 4), (1, 5)];
    assert_eq!(
        cases.map(|(continues, hitframes)| secret.is_earned(Difficulty::Easy, continues, hitframes)),
        [true, false, false]
    );
}

#[test]
fn modes_keep_their_written_order_and_their_stages_are_part_of_the_game() {
    let tables = "[modes.z]\nname = 'Z'\nstages = ['stage']\n[modes.a]\nname = 'A'\nstages = ['range']";
    let content = game(tables).load().unwrap().content;
    assert_eq!(content.rules.modes.names(), ["z", "a"]);
    let is_listed = |name| content.lists_stage(content.stages.find(name).unwrap());
    assert_eq!(["stage", "range", "short"].map(is_listed), [true, true, false]);
}

#[test]
fn a_mode_that_cannot_work_is_refused_or_warned_of() {
    let mode = |keys: &str| game(&format!("[modes.a]\nname = 'A'\n{keys}"));
    let errors = [
        ("stages = ['rang']", "`range`"),
        ("stages = []", "at least one"),
        ("stages = ['range']\nseconds = 9\nranked_by = 'time'", "cannot be ranked by time"),
    ];
    for (keys, cause) in errors {
        let message = mode(keys).load().unwrap_err().to_string();
        assert!(message.contains("game.toml:") && message.contains(cause), "{message}");
    }
    let warns =
        |game: Folder, cause| game.load().unwrap().content.mistakes().iter().any(|found| found.cause.contains(cause));
    assert!(warns(mode("stages = ['range']\nbosses_only = true"), "has no boss"));
    assert!(!warns(mode("stages = ['stage']\nbosses_only = true"), "has no boss"));
    let with_site = mode("stages = ['short']\nhurry = 5").edited(
        "stages/short.toml",
        "at = 0, enemy = 'target', from",
        "enemy = 'target', site",
    );
    assert!(warns(with_site, "`site`"));
    assert!(warns(game("[secret]\nstage = 'range'\nhitframes = 5"), "never be earned"));
}
