//! One libFuzzer target for each parser. `docs/fuzzing.md` says how to run them.
//!
//! The program runs in a scratch folder, which holds the pictures that inputs refer to.

#![no_main]

use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use hitframe::formats::{load_pattern, load_sprite, pattern_warnings, sprite_to_json, sprite_warnings};
use hitframe::import::{Existing, Options, prepare};
use hitframe::pattern::StandaloneRun;
use hitframe::replay::{Playback, Replay};
use hitframe_core::collide::{Bullets, Collider, Shapes, Targets, nested_loop};
use hitframe_core::geom::Placement;
use hitframe_core::glam::{Vec2, vec2};

/// How long an accepted pattern or replay is played.
const TICKS: usize = 100;
/// A replay's header is this word, and then two bytes each for its format and its rules version.
const REPLAY_MAGIC: &[u8] = b"HITFRAME";
const REPLAY_VERSION_BYTES: usize = 4;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("HITFRAME_FUZZ_TARGET").as_deref() {
    Ok("sprite") => sprite,
    Ok("pattern") => pattern,
    Ok("replay") => replay,
    Ok("import") => import,
    _ => panic!("set HITFRAME_FUZZ_TARGET to sprite, pattern, replay or import"),
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));

fn saved_as<'a>(name: &'a str, contents: &[u8]) -> &'a Path {
    fs::write(name, contents).expect("the scratch folder can be written to");
    Path::new(name)
}

fn sprite(input: &[u8]) {
    let path = saved_as("input.toml", input);
    let Ok(sprite) = load_sprite(path) else { return };
    sprite_to_json(&sprite);
    sprite_warnings(path, &sprite, &[]);

    let placement = Placement::new(Vec2::ZERO, sprite.scale);
    let (mut bullets, mut shapes, mut targets) = (Bullets::default(), Shapes::default(), Targets::default());
    for frame in sprite.animations.items().iter().flat_map(|animation| &animation.frames).take(16) {
        let boxes = || frame.boxes_in_force(&sprite.boxes).iter().map(|hitbox| placement.rounded_rect(hitbox.shape()));
        targets.push_rounded(boxes().enumerate());
        if let Some(shape) = shapes.add_rounded(boxes()) {
            bullets.push(vec2(30.0, 40.0), vec2(-30.0, -50.0), shape);
        }
    }
    let expected: Vec<_> = nested_loop(&bullets, &shapes, &targets).collect();
    assert_eq!(Collider::default().find(&bullets, &shapes, &targets), expected);
}

fn pattern(input: &[u8]) {
    let path = saved_as("input.xml", input);
    let Ok(pattern) = load_pattern(path) else { return };
    pattern_warnings(path);
    let mut run = StandaloneRun::new(&pattern, 0.5);
    for _ in 0..TICKS {
        if run.tick(&pattern, || 0.25).is_err() {
            return;
        }
    }
}

/// An input is a whole replay, or else the versions of one and then its unpacked contents. Those are packed first, as few
/// changes to a packed stream get past its checksum.
fn replay(input: &[u8]) {
    let file = if input.starts_with(REPLAY_MAGIC) {
        input.to_vec()
    } else {
        let Some((versions, contents)) = input.split_at_checked(REPLAY_VERSION_BYTES) else { return };
        let mut packed = GzEncoder::new([REPLAY_MAGIC, versions].concat(), Compression::none());
        packed.write_all(contents).and_then(|()| packed.finish()).expect("memory can be written to")
    };
    let Ok(replay) = Replay::read(&file[..]) else { return };
    let Ok(mut playback) = Playback::new(replay, Path::new("input.replay")) else { return };
    for _ in 0..TICKS {
        playback.step();
    }
}

/// The first line of an input is the file's extension, and the rest is its contents.
fn import(input: &[u8]) {
    let Some(end) = input.iter().position(|&byte| byte == b'\n') else { return };
    let (extension, contents) = (String::from_utf8_lossy(&input[..end]), &input[end + 1..]);
    if extension.len() <= 8 && extension.chars().all(|letter| letter.is_ascii_lowercase()) {
        let name = format!("input.{extension}");
        _ = prepare(saved_as(&name, contents), Path::new("out"), &Options::default(), Existing::Keep);
    }
}
