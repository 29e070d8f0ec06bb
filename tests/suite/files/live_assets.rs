//! Live reload: every way in which a file can change brings a new load, and nothing else does.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use hitframe::app::LiveAssets;
use image::RgbaImage;

use crate::support::folder::{Folder, files_in, in_checkout};

const SPRITE: &str = "sprites/shell.toml";

/// A scratch folder with the fixture in `assets/`, and room beside it.
fn beside_assets() -> Folder {
    let folder = Folder::empty();
    copy_fixture(&folder.path("assets"));
    folder
}

fn copy_fixture(to: &Path) {
    let fixture = in_checkout("tests/fixture");
    for file in files_in(&fixture) {
        let copy = to.join(file.strip_prefix(&fixture).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}

fn sprite_text(image: &str, ticks: u32) -> String {
    format!("format = 1\nimage = '{image}'\nanimations.still.frames = [{{ source = [0, 0, 8, 8], ticks = {ticks} }}]")
}

fn wait_until(live: &mut LiveAssets, is_done: impl Fn(&LiveAssets) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !is_done(live) {
        assert!(Instant::now() < deadline, "waited in vain, with these errors: {:?}", live.errors());
        live.update();
        sleep(Duration::from_millis(2));
    }
}

/// Runs until nothing has happened for a while, so that only a new notification can bring another load.
fn settle(live: &mut LiveAssets) {
    let mut last_activity = Instant::now();
    while last_activity.elapsed() < Duration::from_millis(250) {
        let changes = live.disk_changes();
        live.update();
        if live.is_busy() || live.disk_changes() != changes {
            last_activity = Instant::now();
        }
        sleep(Duration::from_millis(2));
    }
}

fn watching(folder: &Path) -> LiveAssets {
    let mut live = LiveAssets::in_folder(folder);
    wait_until(&mut live, |live| live.loads() > 0 && live.disk_changes() > 0);
    settle(&mut live);
    assert_eq!(live.watch_failure(), None);
    live
}

/// Waits until the sprite `extra` lasts this many ticks, or with `None` until it has gone.
fn expect_extra(live: &mut LiveAssets, ticks: Option<u32>) {
    wait_until(live, |live| {
        let sprites = &live.assets().unwrap().content.sprites;
        sprites.find("extra").map(|id| sprites[id].animations.items()[0].length()) == ticks
    });
    settle(live);
}

#[test]
fn a_file_is_seen_to_appear_change_in_place_be_replaced_twice_and_go() {
    let folder = Folder::fixture();
    let mut live = watching(&folder.path(""));
    let file = folder.path("sprites/extra.toml");
    for ticks in [1, 2] {
        fs::write(&file, sprite_text("sheet.png", ticks)).unwrap();
        expect_extra(&mut live, Some(ticks));
    }
    for ticks in [3, 4] {
        fs::write(folder.path("sprites/.saving"), sprite_text("sheet.png", ticks)).unwrap();
        fs::rename(folder.path("sprites/.saving"), &file).unwrap();
        expect_extra(&mut live, Some(ticks));
    }
    fs::remove_file(file).unwrap();
    expect_extra(&mut live, None);
}

#[test]
fn a_new_subfolder_is_followed_until_it_is_deleted() {
    let mut folder = Folder::fixture();
    let mut live = watching(&folder.path(""));
    for ticks in [1, 2] {
        folder = folder.with("sprites/a/b/extra.toml", sprite_text("../../sheet.png", ticks));
        expect_extra(&mut live, Some(ticks));
    }
    fs::remove_dir_all(folder.path("sprites/a")).unwrap();
    expect_extra(&mut live, None);
}

#[test]
#[cfg(unix)]
fn new_links_to_a_folder_and_to_a_file_are_followed() {
    for (target, link) in [("other", "sprites/linked"), ("other/extra.toml", "sprites/extra.toml")] {
        let folder = beside_assets();
        let sheet = folder.path("assets/sprites/sheet.png").display().to_string();
        let folder = folder.with("other/extra.toml", sprite_text(&sheet, 1));
        let mut live = watching(&folder.path("assets"));
        std::os::unix::fs::symlink(folder.path(target), folder.path("assets").join(link)).unwrap();
        expect_extra(&mut live, Some(1));
        fs::write(folder.path("other/extra.toml"), sprite_text(&sheet, 2)).unwrap();
        expect_extra(&mut live, Some(2));
    }
}

#[test]
fn a_picture_outside_the_folder_is_followed() {
    let folder = beside_assets().with("assets/sprites/x/extra.toml", sprite_text("../../../art/extra.png", 1));
    fs::create_dir(folder.path("art")).unwrap();
    RgbaImage::new(8, 8).save(folder.path("art/extra.png")).unwrap();
    let mut live = watching(&folder.path("assets"));
    for side in [16, 24] {
        RgbaImage::new(side, side).save(folder.path("art/next.png")).unwrap();
        fs::rename(folder.path("art/next.png"), folder.path("art/extra.png")).unwrap();
        wait_until(&mut live, |live| {
            let sprites = &live.assets().unwrap().content.sprites;
            sprites.find("extra").is_some_and(|id| sprites[id].image_size.x == side)
        });
        settle(&mut live);
    }
}

#[test]
fn a_folder_that_is_replaced_whole_is_followed_and_the_last_good_assets_serve_meanwhile() {
    let folder = beside_assets().with("new/sprites/extra.toml", sprite_text("sheet.png", 1));
    copy_fixture(&folder.path("new"));
    let mut live = watching(&folder.path("assets"));
    fs::rename(folder.path("assets"), folder.path("old")).unwrap();
    wait_until(&mut live, |live| !live.errors().is_empty());
    expect_extra(&mut live, None);
    fs::rename(folder.path("new"), folder.path("assets")).unwrap();
    expect_extra(&mut live, Some(1));
    fs::write(folder.path("assets/sprites/extra.toml"), sprite_text("sheet.png", 2)).unwrap();
    expect_extra(&mut live, Some(2));
    assert_eq!(live.errors(), []);
}

#[test]
fn reads_and_files_that_are_no_assets_bring_no_load() {
    let folder = Folder::fixture();
    let mut live = watching(&folder.path(""));
    let (loads, changes) = (live.loads(), live.disk_changes());
    folder.load().unwrap();
    settle(&mut live);
    assert_eq!(live.disk_changes(), changes);
    fs::copy(folder.path(SPRITE), folder.path("sprites/shell.toml.bak")).unwrap();
    wait_until(&mut live, |live| live.disk_changes() > changes);
    settle(&mut live);
    assert_eq!(live.loads(), loads);
}
