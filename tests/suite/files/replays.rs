//! Replays: they outlast edits, can fail, survive damage with a clear error, and seek.

use std::path::Path;
use std::sync::Arc;

use hitframe::replay::{Divergence, Label, Playback, Replay};
use hitframe::sim::Setup;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::support::damage::damaged;
use crate::support::folder::{Folder, files_in};
use crate::support::play::random_controls;

/// Records a game of random controls, and also gives its whole checksum after each tick.
fn record(folder: &Folder) -> (Replay, Vec<u64>) {
    let mut world = folder.world();
    let mut replay = Replay::new(folder.load().unwrap().rulebook, Setup::default(), &world);
    let step = |controls| {
        world.step(controls);
        replay.record(controls, &world);
        world.checksum()
    };
    let sums = random_controls(7).take(1300).map(step).collect();
    (replay, sums)
}

fn playback(replay: Replay) -> Playback {
    Playback::new(replay, Path::new("test.replay")).unwrap()
}

#[test]
fn a_replay_verifies_to_the_same_checksum_after_every_box_and_pattern_has_changed() {
    let folder = Folder::fixture();
    let (replay, sums) = record(&folder);
    replay.save(&folder.path("old.replay")).unwrap();
    for file in files_in(&folder.path("sprites")).iter().chain(&files_in(&folder.path("patterns"))) {
        if let Ok(text) = std::fs::read_to_string(file) {
            let changed = text.replace("rect = [-", "rect = [-1").replace("<speed>", "<speed>1+");
            assert_ne!(text, changed, "{}", file.display());
            std::fs::write(file, changed).unwrap();
        }
    }
    assert_ne!(record(&folder).1.last(), sums.last());
    let mut old = Playback::load(&folder.path("old.replay")).unwrap();
    assert_eq!((old.verify(|_| {}), Some(&old.world.checksum())), (Ok(()), sums.last()));
}

#[test]
fn the_verifier_names_the_first_tick_that_differs() {
    let (replay, _) = record(&Folder::fixture());
    let mut steered = replay.clone();
    steered.ticks[99].controls[0].focus ^= true;
    steered.ticks[99].controls[0].steer = glam::I8Vec2::new(3, -7);
    assert_eq!(playback(steered).verify(|_| {}), Err(Divergence::Tick(100)));

    let mut rules = Arc::unwrap_or_clone(Arc::clone(&replay.rulebook));
    rules.0.entry("game.toml".into()).and_modify(|text| *text = text.replace("lives = ", "lives = 1"));
    assert_eq!(playback(Replay { rulebook: Arc::new(rules), ..replay }).verify(|_| {}), Err(Divergence::Tick(1)));
}

#[test]
fn seeking_either_way_gives_the_recorded_game() {
    let (replay, sums) = record(&Folder::fixture());
    let mut with_snapshots = playback(replay.clone());
    with_snapshots.keep_snapshots();
    for mut playback in [with_snapshots, playback(replay)] {
        for tick in [700, 1, 1300, 600, 599, 1201, 5000] {
            playback.seek(tick);
            assert_eq!(playback.world.checksum(), sums[tick.min(1300) - 1], "at {tick}");
        }
    }
}

#[test]
fn verifying_keeps_no_snapshots_unless_asked_to() {
    let (replay, _) = record(&Folder::fixture());
    let bytes_kept =
        |playback: &mut Playback| allocation_counter::measure(|| playback.verify(|_| {}).unwrap()).bytes_current;
    let mut seekable = playback(replay.clone());
    seekable.keep_snapshots();
    let two_worlds = 2 * size_of::<hitframe::sim::World>() as i64;
    assert!(bytes_kept(&mut playback(replay)) + two_worlds < bytes_kept(&mut seekable));
}

#[test]
fn a_label_that_claims_another_result_does_not_verify() {
    let (replay, _) = record(&Folder::fixture());
    let label = || replay.label.clone();
    let claims = [
        ("score", Label { score: 999_999_999, ..label() }),
        ("ship", Label { ship: "Other".into(), ..label() }),
        ("length", Label { ticks: 5, ..label() }),
        ("stage", Label { stage: 5, ..label() }),
        ("outcome", Label { cleared: !label().cleared, ..label() }),
    ];
    for (part, label) in claims {
        assert_eq!(playback(Replay { label, ..replay.clone() }).verify(|_| {}), Err(Divergence::Label(part)));
    }
    let empty = Replay::new(replay.rulebook, Setup::default(), &Folder::fixture().world());
    assert_eq!(playback(empty).verify(|_| {}), Ok(()));
}

#[test]
fn a_replay_that_could_not_be_read_again_is_not_written() {
    let folder = Folder::fixture();
    let (replay, _) = record(&folder);
    let mut rules = Arc::unwrap_or_clone(Arc::clone(&replay.rulebook));
    rules.0.insert("sprites/vast.toml".into(), "#".repeat(64_000_000));
    assert!(Replay::check_size_of_rules(&rules).is_err() && Replay::check_size_of_rules(&replay.rulebook).is_ok());
    let problem = Replay { rulebook: Arc::new(rules), ..replay }.save(&folder.path("vast.replay")).unwrap_err();
    assert!(problem.cause.contains("limit of 64 MB") && !folder.path("vast.replay").exists());
}

#[cfg(feature = "play")]
#[test]
fn no_control_character_from_a_replay_reaches_the_terminal() {
    use crate::support::program::{hitframe, outcome};
    let folder = Folder::fixture().edited("enemies/boss.toml", "\"One\"", "\"\\u009b2J\\u001b[2J\"");
    let verify = || outcome(hitframe("replay --verify").arg(folder.path("a")));
    let is_safe = |text: &str| !text.contains(|character: char| character.is_control() && character != '\n');
    outcome(hitframe("simulate --idle --at boss --assets").arg(folder.path("")).arg("--record").arg(folder.path("a")));
    let (_, out, _) = verify();
    let result: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert!(is_safe(&out) && result["attacks"][0]["name"] == "\u{9b}2J\u{1b}[2J", "{out:?}");

    let mut replay = Replay::load(&folder.path("a")).unwrap();
    Arc::make_mut(&mut replay.rulebook).0.insert("enemies/\u{1b}]0;title\u{7}\n.toml".into(), "broken".into());
    replay.save(&folder.path("a")).unwrap();
    let (status, _, errors) = verify();
    assert!(status == 1 && is_safe(&errors) && errors.lines().count() == 1, "{errors:?}");
}

#[test]
fn a_damaged_replay_is_refused_or_read_as_it_was() {
    let (replay, _) = record(&Folder::fixture());
    let rng = &mut Pcg32::seed_from_u64(1);
    let bytes = replay.to_bytes().unwrap();
    assert_eq!(Replay::read(&bytes[..]).unwrap(), replay);
    for _ in 0..3000 {
        let bytes = damaged(&bytes, rng);
        let used = allocation_counter::measure(|| match Replay::read(&bytes[..]) {
            Ok(read) => assert_eq!(read, replay),
            Err(why) => assert!(
                ["damaged", "not a Hitframe replay", "newer"].iter().any(|cause| why.to_string().contains(cause)),
                "{why}"
            ),
        });
        assert!(used.bytes_max < 20_000_000, "{} bytes", used.bytes_max);
    }
}

#[test]
fn a_replay_past_the_size_limit_or_with_broken_rules_is_refused() {
    let (replay, _) = record(&Folder::fixture());
    let mut packed =
        flate2::write::GzEncoder::new(replay.to_bytes().unwrap()[..12].to_vec(), flate2::Compression::fast());
    std::io::copy(&mut std::io::Read::take(std::io::repeat(0), 65_000_000), &mut packed).unwrap();
    assert!(Replay::read(&packed.finish().unwrap()[..]).unwrap_err().to_string().contains("limit of 64 MB"));

    let mut rules = Arc::unwrap_or_clone(Arc::clone(&replay.rulebook));
    rules.0.remove("patterns/aimed.xml");
    let problems = Playback::new(Replay { rulebook: Arc::new(rules), ..replay }, Path::new("x.replay")).err().unwrap();
    assert!(problems.to_string().starts_with("x.replay/enemies/"), "{problems}");
}

#[cfg(feature = "play")]
#[test]
fn the_binary_verifies_what_it_recorded_and_refuses_a_tampered_replay() {
    use crate::support::program::{hitframe, outcome};
    let folder = Folder::fixture();
    let (status, simulated, _) =
        outcome(hitframe("simulate --ticks 300 --assets").arg(folder.path("")).arg("--record").arg(folder.path("a")));
    assert_eq!((status, simulated), (0, outcome(hitframe("replay --verify").arg(folder.path("a"))).1));
    let mut replay = Replay::load(&folder.path("a")).unwrap();
    replay.ticks[41].checksum ^= 1;
    replay.save(&folder.path("a")).unwrap();
    let (status, _, errors) = outcome(hitframe("replay --verify").arg(folder.path("a")));
    assert!(status == 1 && errors.ends_with("differs from the recording at tick 42\n"), "{errors}");
}

#[test]
fn a_replay_from_newer_rules_is_refused_by_name() {
    let mut bytes = record(&Folder::fixture()).0.to_bytes().unwrap();
    bytes[10] += 1;
    assert!(Replay::read(&bytes[..]).unwrap_err().to_string().starts_with("rules version"));
}
