//! Aseprite's own files: palettes, blend modes, groups, pivots, nested tags, and what is not used.

use aseprite::{AsepriteFile, ColorMode, LoopDirection, Pixels, Slice, SliceKey};
use glam::vec2;
use serde_json::json;

use super::{BLUE, Imported, RED, bytes};
use crate::support::folder::Folder;

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn chunk(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let data = parts.concat();
    [words(&[data.len() as u16 + 6, 0, kind]), data].concat()
}

/// A visible layer named `a`. Its `kind` is 0 for pixels and 1 for a group.
fn layer(kind: u16, depth: u16, blend: u16, opacity: u16) -> Vec<u8> {
    chunk(0x2004, &[&words(&[1, kind, depth, 0, 0, blend, opacity, 0, 1]), b"a"])
}

/// A cel of one raw pixel.
fn cel(layer: u16, pixel: &[u8]) -> Vec<u8> {
    chunk(0x2005, &[&words(&[layer, 0, 0]), &[255], &[0; 9], &words(&[1, 1]), pixel])
}

/// A file of 1 x 1 pixels, from the chunks of each frame. Its groups are drawn apart.
fn file(bits_per_pixel: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut file = words(&[0, 0, 0xa5e0, frames.len() as u16, 1, 1, bits_per_pixel, 3]);
    file.resize(128, 0);
    for chunks in frames {
        let body = chunks.concat();
        file.extend(words(&[body.len() as u16 + 16, 0, 0xf1fa, chunks.len() as u16, 100, 0, 0, 0]));
        file.extend(body);
    }
    file
}

fn import(file: Vec<u8>, flags: &str) -> Imported {
    Folder::empty().with("it.ase", file).imported("it.ase", flags)
}

/// A file whose frames have their numbers in their red channels.
fn numbered(count: u16, milliseconds: u16) -> AsepriteFile {
    let mut file = AsepriteFile::new(8, 8, ColorMode::Rgba);
    let layer = file.add_layer("art");
    for number in 0..count {
        let frame = file.add_frame(milliseconds);
        let pixels = Pixels::new(vec![number as u8, 0, 0, 255], 1, 1, ColorMode::Rgba).unwrap();
        file.set_cel(layer, frame, pixels, 0, 0).unwrap();
    }
    file
}

fn slice(name: &str, [x, y]: [i32; 2], pivot: Option<(i32, i32)>) -> Slice {
    let keys = vec![SliceKey { frame: 0, x, y, width: 4, height: 4, nine_patch: None, pivot }];
    Slice { name: name.into(), keys, has_nine_patch: false, has_pivot: pivot.is_some(), user_data: None }
}

#[test]
fn a_palette_holds_from_its_frame_on_and_an_old_chunk_never_overrides_a_new_one() {
    let old = |kind, color: [u8; 3]| chunk(kind, &[&[1, 0, 1, 1], &color]);
    let new = |color: [u8; 4]| chunk(0x2019, &[&words(&[2, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1]), &color, &words(&[1]), b"n"]);
    let frames = [
        vec![old(4, [255, 0, 0]), layer(0, 0, 0, 255), cel(0, &[1])],
        vec![old(0x11, [0, 0, 63]), cel(0, &[1])],
        vec![new([9, 8, 7, 100]), old(4, [9, 8, 7]), cel(0, &[1])],
        vec![cel(0, &[1])],
    ];
    let made = import(file(8, &frames), "");
    assert_eq!(made.colors("default"), [RED, BLUE, [9, 8, 7, 100], [9, 8, 7, 100]]);
    made.has_no_warning();
}

#[test]
fn every_blend_mode_has_its_formula() {
    // The colours below and above are (0.2, 0.4, 0.8) and (0.8, 0.6, 0.2).
    let expected: [[u8; 3]; 19] = [
        [204, 153, 51],
        [41, 61, 41],
        [214, 194, 214],
        [82, 122, 173],
        [51, 102, 51],
        [204, 153, 204],
        [255, 255, 255],
        [0, 0, 0],
        [173, 133, 82],
        [89, 114, 180],
        [153, 51, 153],
        [173, 133, 173],
        [141, 94, 0],
        [51, 102, 204],
        [141, 94, 0],
        [114, 162, 255],
        [255, 255, 255],
        [0, 0, 153],
        [64, 170, 255],
    ];
    for (mode, color) in (0..).zip(expected) {
        let layers = [layer(0, 0, 0, 255), layer(0, 0, mode, 255)];
        let cels = [cel(0, &[51, 102, 204, 255]), cel(1, &[204, 153, 51, 255])];
        let made = import(file(32, &[[layers, cels].concat()]), "");
        let got = made.colors("default")[0];
        assert!((0..3).all(|at| got[at].abs_diff(color[at]) <= 1), "mode {mode}: {got:?}");
        made.has_no_warning();
    }
}

#[test]
fn a_group_is_drawn_as_a_whole() {
    let layers = vec![layer(1, 0, 0, 128), layer(0, 1, 0, 255), layer(0, 1, 0, 255), cel(1, &RED), cel(2, &BLUE)];
    assert_eq!(import(file(32, &[layers]), "").colors("default"), [[0, 0, 255, 128]]);
}

#[test]
fn each_chunk_that_is_not_used_is_reported() {
    let cases = [
        (chunk(0x2020, &[&words(&[4, 0, 0, 0, 0xffff, 0xffff])]), "some of its user data is dropped"),
        (chunk(0x2007, &[&words(&[2, 0]), &[0; 16]]), "colour profile"),
        (chunk(0x2021, &[&[0; 12]]), "beta's format"),
        (chunk(0x3333, &[]), "unknown type 0x3333"),
        (layer(7, 0, 0, 255), "unknown type 7"),
        (layer(0, 0, 40, 255), "unknown blend mode 40"),
    ];
    for (extra, warning) in cases {
        import(file(32, &[vec![layer(0, 0, 0, 255), cel(0, &RED), extra]]), "").says(warning);
    }
}

#[test]
fn a_cel_that_claims_too_much_is_refused() {
    let huge = chunk(0x2005, &[&words(&[0, 0, 0]), &[255, 2], &[0; 8], &words(&[60_000, 60_000])]);
    let folder = Folder::empty().with("it.ase", file(32, &[vec![layer(0, 0, 0, 255), huge]]));
    assert!(folder.refused("it.ase", "").contains("limit of 268 million"));
}

#[test]
fn a_point_lies_at_its_slices_pivot_and_another_slice_gives_the_sprites() {
    let mut file = numbered(1, 100);
    file.add_slice(slice("gun", [4, 0], Some((3, 1))));
    file.add_slice(slice("body", [0, 4], Some((2, 4))));
    let made = import(bytes(&file), "--kind gun=point");
    let frame = &made.animation("default").frames[0];
    assert_eq!((frame.pivot, frame.point("gun")), (vec2(2.0, 8.0), Some(vec2(5.0, -7.0))));
    assert!(made.sprite.boxes_turn);
    made.has_no_warning();
}

#[test]
fn a_tag_plays_the_repeats_of_the_tags_inside_it() {
    use LoopDirection::{Forward, PingPong, PingPongReverse, Reverse};
    let cases: [(_, _, &[u8]); 4] = [
        ((Forward, 0), (Forward, 2), &[0, 1, 2, 1, 2, 3]),
        ((Reverse, 0), (Forward, 2), &[3, 2, 1, 2, 1, 0]),
        ((PingPong, 2), (PingPongReverse, 2), &[0, 2, 1, 2, 3, 1, 2, 1, 0]),
        ((Forward, 2), (Forward, 0), &[0, 1, 2, 3, 0, 1, 2, 3]),
    ];
    for (outer, inner, order) in cases {
        let mut file = numbered(4, 100);
        file.add_tag_with("outer", 0..=3, outer.0, outer.1).unwrap();
        file.add_tag_with("inner", 1..=2, inner.0, inner.1).unwrap();
        assert_eq!(import(bytes(&file), "").reds("outer"), order);
    }
}

#[test]
fn frames_that_are_shorter_than_a_tick_bring_a_warning() {
    import(bytes(&numbered(8, 5)), "").says("lasts 8 ticks and not 2");
}

#[test]
fn too_many_boxes_are_refused_before_their_text_is_made() {
    let mut file = numbered(4096, 100);
    for _ in 0..200 {
        file.add_slice(slice("hurt", [0, 0], None));
    }
    let error = Folder::empty().with("it.ase", bytes(&file)).refused("it.ase", "");
    assert!(error.contains("boxes, points and data would not fit"), "{error}");
}

#[test]
fn user_data_goes_to_the_sprite_its_animations_its_frames_and_its_boxes() {
    use aseprite::{PropertiesMap, PropertyValue, UserData};
    let text = |text: &str| UserData { text: Some(text.to_owned()), color: None, properties: Vec::new() };
    let mut file = numbered(2, 100);
    file.set_sprite_user_data(text("Sir Knight, of Kent"));
    file.add_tag("idle", 0..=0, LoopDirection::Forward).unwrap();
    let swing = file.add_tag("swing", 1..=1, LoopDirection::Forward).unwrap();
    file.set_tag_user_data(swing, text("cancels = true\nnext = 'idle'"));
    file.set_cel_user_data(file.layer_ref(0).unwrap(), 1, text("sound = \"whoosh\", shake = 2"));
    let push = vec![("force".to_owned(), PropertyValue::Float(0.1)), ("way".to_owned(), PropertyValue::Point(4, -2))];
    let entries = vec![
        ("push".to_owned(), PropertyValue::Properties(push)),
        ("mixed".to_owned(), PropertyValue::Vector(vec![PropertyValue::Int8(-3), PropertyValue::Bool(true)])),
        ("id".to_owned(), PropertyValue::UInt64(u64::MAX)),
    ];
    let properties = vec![PropertiesMap { key: 0, entries }];
    file.add_slice(slice("hurt", [0, 0], None));
    file.add_slice(Slice {
        user_data: Some(UserData { text: None, color: None, properties }),
        ..slice("attack", [0, 0], None)
    });

    let made = import(bytes(&file), "");
    made.has_no_warning();
    let sprite = made.exported();
    let (idle, swing) = (&sprite["animations"]["idle"], &sprite["animations"]["swing"]);
    assert_eq!(sprite["data"], json!({ "text": "Sir Knight, of Kent" }));
    assert_eq!((idle.get("data"), &swing["data"]), (None, &json!({ "cancels": true, "next": "idle" })));
    assert_eq!(
        (idle["frames"][0].get("data"), &swing["frames"][0]["data"]),
        (None, &json!({ "sound": "whoosh", "shake": 2 }))
    );
    let attack = json!({ "push.force": 0.1, "push.way": [4, -2], "mixed": [-3, true], "id": "18446744073709551615" });
    assert_eq!((swing["frames"][0]["boxes"][0].get("data"), &swing["frames"][0]["boxes"][1]["data"]), (None, &attack));
}

#[test]
fn an_update_keeps_the_users_data_and_takes_the_artists() {
    let with_text = |text: &str| {
        let mut file = numbered(1, 100);
        file.set_sprite_user_data(aseprite::UserData { text: Some(text.into()), color: None, properties: Vec::new() });
        bytes(&file)
    };
    let folder = Folder::empty().with("it.ase", with_text("hp = 1, speed = 1, old = 1"));
    folder.imported("it.ase", "");
    let folder = folder.edited("out/it.toml", "hp = 1", "hp = 5, mine = true").edited("out/it.toml", ", old = 1", "");
    let made = folder.with("it.ase", with_text("hp = 2, speed = 3, old = 1")).imported("it.ase", "--update");
    made.says("the sprite's data has changed on both sides");
    assert_eq!(made.exported()["data"], json!({ "hp": 5, "speed": 3, "mine": true }));
}
