//! Aseprite's JSON, whose tags and slices count the frames of the source and not those of the list.

use hitframe_core::sprite::BoxKind;
use serde_json::{Value, json};

use super::{Imported, boxes};
use crate::support::folder::Folder;

/// Makes an export with these frames and tags. Each frame is one pixel, with its place in the list as its red channel.
fn export(names: &[&str], tags: &[(&str, u32, u32)], more_meta: Value) -> Folder {
    let frame = |(x, name)| json!({ "filename": name, "frame": { "x": x, "y": 0, "w": 1, "h": 1 }, "duration": 50 });
    let mut meta = more_meta;
    meta["image"] = "s.png".into();
    meta["frameTags"] = tags.iter().map(|(name, from, to)| json!({ "name": name, "from": from, "to": to })).collect();
    let text = json!({ "frames": names.iter().enumerate().map(frame).collect::<Vec<_>>(), "meta": meta }).to_string();
    Folder::empty().with_picture("s.png", [16, 1], |x, _| [x as u8, 0, 0, 255]).with("s.json", text)
}

/// A slice whose x is the number of its frame.
fn moving_slice(frames: u32) -> Value {
    let key = |frame| json!({ "frame": frame, "bounds": { "x": frame, "y": 0, "w": 1, "h": 1 } });
    json!({ "slices": [{ "name": "hurt", "keys": (0..frames).map(key).collect::<Vec<_>>() }] })
}

fn slice_places(made: &Imported, animation: &str) -> Vec<f32> {
    made.animation(animation).frames.iter().map(|frame| frame.boxes[0].rect[0]).collect()
}

fn sprite(folder: &Folder, name: &str) -> Imported {
    Imported::load(folder.path(format!("out/{name}.toml")), String::new())
}

#[test]
fn several_sprites_become_several_files_and_each_is_updated() {
    let names = ["fox 0.ase", "fox 1.ase", "fox 2.ase", "../gem.ase", "owl 0.ase", "owl 1.ase"];
    let folder = export(&names, &[("idle", 0, 0), ("run", 1, 2), ("idle", 0, 1)], moving_slice(1));
    folder.imported("s.json", "--scale 2").says("its slices do not say which of its sprites");
    let folder = folder.edited("out/s-owl.toml", "ticks = 3", "ticks = 7");
    folder.imported("s.json", "--update");
    let [fox, gem, owl] = ["s-fox", "s-___gem", "s-owl"].map(|name| sprite(&folder, name));
    assert_eq!(
        [fox.reds("idle"), fox.reds("run"), gem.reds("default"), owl.reds("idle")],
        [&[0][..], &[1, 2], &[3], &[4, 5]]
    );
    assert_eq!((owl.ticks("idle"), owl.sprite.scale), (vec![7, 7], 2.0));
}

#[test]
fn sprites_are_told_apart_by_the_tags_that_their_frames_are_named_after() {
    let names = ["Fox_Idle:0", "Fox_Run:0", "Fox_Run:1", "Owl_Idle:0", "Owl_Dive:0"];
    let folder =
        export(&names, &[("Fox_Idle", 0, 0), ("Fox_Run", 1, 2), ("Owl_Idle", 0, 0), ("Owl_Dive", 1, 1)], json!({}));
    folder.imported("s.json", "").has_no_warning();
    assert_eq!(
        [sprite(&folder, "s-Fox").reds("Fox_Run"), sprite(&folder, "s-Owl").reds("Owl_Dive")],
        [&[1, 2][..], &[4]]
    );
}

#[test]
fn tags_that_could_be_either_sprites_are_refused() {
    let folder = export(&["a 0.ase", "a 1.ase", "b 0.ase", "b 1.ase"], &[("go", 0, 1)], json!({}));
    assert!(folder.refused("s.json", "").contains("it holds 2 sprites"));
}

#[test]
fn one_sprite_stays_one_whatever_its_frames_are_called() {
    let tags = [("idle", 0, 1), ("run", 2, 3)];
    for names in [
        ["idle_0", "idle_1", "run_0", "run_1"],
        ["0", "1", "0", "1"],
        ["a", "b", "c", "d"],
        ["k 1.ase", "k 2.ase", "k 3.ase", "k 4.ase"],
        ["idle 0.ase", "idle 1.ase", "idle 2.ase", "idle 3.ase"],
    ] {
        let made = export(&names, &tags, moving_slice(4)).imported("s.json", "--pivot 0,0");
        assert_eq!((made.reds("run"), slice_places(&made, "run")), (vec![2, 3], vec![2.0, 3.0]), "{names:?}");
        made.has_no_warning();
    }
}

#[test]
fn split_tags_that_overlap_or_leave_gaps_keep_their_pictures_and_boxes() {
    let names = ["k #a 0.ase", "k #a 1.ase", "k #b 0.ase", "k #b 1.ase", "k #c2.ase"];
    let made =
        export(&names, &[("a", 1, 2), ("b", 2, 3), ("c2", 5, 5)], moving_slice(6)).imported("s.json", "--pivot 0,0");
    assert_eq!([made.reds("a"), made.reds("b"), made.reds("c2")], [&[0, 1][..], &[1, 3], &[4]]);
    assert_eq!([slice_places(&made, "b"), slice_places(&made, "c2")], [&[2.0, 3.0][..], &[5.0]]);
    made.has_no_warning();
}

#[test]
fn one_tag_alone_keeps_its_own_boxes() {
    for names in [["k 0.ase", "k 1.ase"], ["k #b 0.ase", "k #b 1.ase"]] {
        let made = export(&names, &[("a", 0, 2), ("b", 3, 4)], moving_slice(5)).imported("s.json", "--pivot 0,0");
        assert_eq!((made.sprite.animations.names().len(), slice_places(&made, "b")), (1, vec![3.0, 4.0]));
        made.says("the tag `a` were not exported");
    }
    export(&["k 0.ase"], &[], moving_slice(3)).imported("s.json", "").says("keys past the last frame");
}

#[test]
fn empty_frames_that_were_left_out_keep_their_places() {
    let folder = export(&["k 0.ase", "k 2.ase", "k 3.ase"], &[("a", 0, 1), ("b", 2, 3)], moving_slice(4));
    let made = folder.imported("s.json", "--pivot 0,0");
    assert_eq!((made.reds("b"), slice_places(&made, "b"), made.colors("a")[1]), (vec![1, 2], vec![2.0, 3.0], [0; 4]));
    made.says("the empty frames of `a`");
}

#[test]
fn split_layers_are_put_together_and_can_hold_boxes() {
    let names = ["k (body) 0.ase", "k (body) 1.ase", "k (glow) 1.ase", "k (hurtbox) 0.ase"];
    let layers =
        json!({ "layers": [{ "name": "body" }, { "name": "glow", "blendMode": "addition" }, { "name": "hurtbox" }] });
    let made = export(&names, &[("idle", 0, 1)], layers).imported("s.json", "--pivot 0,0");
    assert_eq!(made.reds("idle"), [0, 1 + 2]);
    let frames = &made.animation("idle").frames;
    assert_eq!([boxes(&frames[0]), boxes(&frames[1])], [vec![(BoxKind::Hurt, [0.0, 0.0, 1.0, 1.0])], vec![]]);
    made.says("its layers were exported apart");
}
