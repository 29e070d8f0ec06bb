//! Runs `hitframe import` on files that the tests make, and checks the pixels, pivots, kinds and cells that come out.

mod aseprite_files;
mod atlases;
mod exports;
mod maps;
mod pictures;
mod tilesets;
mod updates;

use std::fs;
use std::path::PathBuf;

use aseprite::{AsepriteFile, Color, ColorMode, LayerOptions, LoopDirection, Pixels, Slice, SliceKey};
use glam::{IVec2, Vec2, vec2};
use hitframe::content::Cell;
use hitframe::formats::{load_image, load_sprite, load_terrain};
use hitframe_core::sprite::{Animation, BoxKind, Frame, Play, Sprite};
use image::{Rgba, RgbaImage};
use rand::SeedableRng;
use serde_json::json;

use crate::support::folder::{Folder, files_in};
use crate::support::program::{hitframe, outcome};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

impl Folder {
    fn with_picture(self, file: &str, size: [u32; 2], color: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        RgbaImage::from_fn(size[0], size[1], |x, y| Rgba(color(x, y))).save(self.path(file)).unwrap();
        self
    }

    /// Imports a file into `out`, and returns the status, the standard output and the errors.
    fn import(&self, file: &str, flags: &str) -> (i32, String, String) {
        outcome(hitframe(&format!("import {flags} --out")).arg(self.path("out")).arg(self.path(file)))
    }

    /// Imports a file that must succeed, and loads the sprite that it became.
    fn imported(&self, file: &str, flags: &str) -> Imported {
        let (status, output, errors) = self.import(file, flags);
        assert_eq!(status, 0, "{errors}");
        let first = output.lines().find_map(|line| line.strip_prefix("wrote ")).unwrap();
        Imported::load(first.into(), output.clone() + &errors)
    }

    /// Imports a file that must be refused, and returns the error.
    fn refused(&self, file: &str, flags: &str) -> String {
        let (status, _, errors) = self.import(file, flags);
        assert!(status == 1 && !self.path("out").exists(), "{errors}");
        errors
    }
}

struct Imported {
    sprite: Sprite,
    sheet: RgbaImage,
    path: PathBuf,
    /// All that the command printed, with its warnings.
    output: String,
}

impl Imported {
    fn load(path: PathBuf, output: String) -> Self {
        let sprite = load_sprite(&path).unwrap();
        Self { sheet: load_image(&path.with_file_name(&sprite.image)).unwrap(), sprite, path, output }
    }

    /// The top left pixel of each frame of an animation.
    fn colors(&self, name: &str) -> Vec<[u8; 4]> {
        self.animation(name).frames.iter().map(|frame| self.sheet[(frame.source[0], frame.source[1])].0).collect()
    }

    /// The red channel of those pixels, by which many tests number their pictures.
    fn reds(&self, name: &str) -> Vec<u8> {
        self.colors(name).iter().map(|color| color[0]).collect()
    }

    fn exported(&self) -> serde_json::Value {
        hitframe::formats::sprite_to_json(&self.sprite)
    }

    fn ticks(&self, name: &str) -> Vec<u32> {
        self.animation(name).frames.iter().map(|frame| frame.ticks).collect()
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.output.contains(words), "no `{words}` in: {}", self.output);
    }

    #[track_caller]
    fn has_no_warning(&self) {
        assert!(!self.output.contains("warning"), "{}", self.output);
    }

    fn animation(&self, name: &str) -> &Animation {
        self.sprite.animations.named(name).unwrap_or_else(|| panic!("no {name}"))
    }

    /// The pixel whose top left is at this place from the pivot.
    fn pixel(&self, frame: &Frame, place: [f32; 2]) -> [u8; 4] {
        let [x, y, width, height] = frame.source;
        let at = (frame.pivot + Vec2::from(place)).floor().as_ivec2().as_uvec2();
        if at.x < width && at.y < height { self.sheet[(x + at.x, y + at.y)].0 } else { [0; 4] }
    }
}

fn boxes(frame: &Frame) -> Vec<(BoxKind, [f32; 4])> {
    frame.boxes.iter().map(|hitbox| (hitbox.kind, hitbox.rect)).collect()
}

/// Makes a 16 x 16 file with a frame for each width, which shows a red bar that is 2 high with its top left at (3, 6).
/// A hidden layer paints a hurt box on every frame, and a slice at `slice` shows on the second frame only.
fn bars(widths: &[u16], mode: ColorMode, slice: [i32; 2]) -> AsepriteFile {
    let mut file = AsepriteFile::new(16, 16, mode);
    let color = |[r, g, b, a]: [u8; 4]| Color { r, g, b, a, name: None };
    file.set_palette(&[color(RED), color(BLUE)]).unwrap();
    file.set_transparent_index(1);
    let ink: &[u8] = match mode {
        ColorMode::Rgba => &RED,
        ColorMode::Indexed => &[0],
        _ => &[76, 255],
    };
    let art = file.add_layer("Body");
    let hidden = file.add_layer_with("HURTBOX", LayerOptions { visible: false, ..Default::default() });
    for &width in widths {
        let frame = file.add_frame(50);
        file.set_cel(art, frame, Pixels::new(ink.repeat(usize::from(width) * 2), width, 2, mode).unwrap(), 3, 6)
            .unwrap();
        file.set_cel(hidden, frame, Pixels::new(ink.repeat(12), 3, 4, mode).unwrap(), 10, 11).unwrap();
    }
    let key =
        |frame, width| SliceKey { frame, x: slice[0], y: slice[1], width, height: 2, nine_patch: None, pivot: None };
    file.add_slice(Slice {
        name: "sword hit".into(),
        keys: vec![key(1, 4), key(2, 0)],
        has_nine_patch: false,
        has_pivot: false,
        user_data: None,
    });
    file
}

fn bytes(file: &AsepriteFile) -> Vec<u8> {
    let mut bytes = Vec::new();
    file.write_to(&mut bytes).unwrap();
    bytes
}

#[test]
fn aseprite_pixels_boxes_and_tags_come_through_in_every_colour_mode() {
    for (mode, ink) in [(ColorMode::Rgba, RED), (ColorMode::Indexed, RED), (ColorMode::Grayscale, [76, 76, 76, 255])] {
        let mut file = bars(&[1, 2, 3], mode, [3, 6]);
        file.add_tag_with("../../up", 0..=2, LoopDirection::PingPongReverse, 2).unwrap();
        file.add_tag("go", 0..=2, LoopDirection::Forward).unwrap();
        file.add_tag("go", 1..=2, LoopDirection::PingPong).unwrap();
        let folder = Folder::fixture().with("bar.ase", bytes(&file));
        let made = folder.imported("bar.ase", "--pivot 4,8 --scale 2");
        let frames = &made.animation("go").frames;
        assert_eq!(
            [[-1.0, -2.0], [0.0, -1.0], [1.0, -1.0], [6.0, 3.0]].map(|place| made.pixel(&frames[1], place)),
            [ink, ink, [0; 4], [0; 4]]
        );
        let hurt = (BoxKind::Hurt, [6.0, 3.0, 3.0, 4.0]);
        assert_eq!(
            frames.iter().map(boxes).collect::<Vec<_>>(),
            [vec![hurt], vec![hurt, (BoxKind::Attack, [-1.0, -2.0, 4.0, 2.0])], vec![hurt]]
        );
        assert_eq!(
            made.animation("../../up").frames.iter().map(|frame| frame.source[2]).collect::<Vec<_>>(),
            [3, 2, 1, 2, 3]
        );
        assert_eq!((made.animation("go-2").play, made.sprite.scale, frames[0].ticks), (Play::PingPong, 2.0, 3));
        assert!(made.output.contains("kind: sword hit=attack"), "{}", made.output);
        assert_eq!(files_in(&folder.path("out")).len(), 3);
    }
}

#[test]
fn a_trimmed_and_turned_frame_lands_on_the_same_pixels() {
    // Upright it is 4 x 2 with a blue top left. Stored a quarter turn clockwise, that is its top right.
    let frame = json!({ "frame": { "x": 1, "y": 1, "w": 4, "h": 2 }, "rotated": true, "pivot": { "x": 0.25, "y": 1 },
        "spriteSourceSize": { "x": 7, "y": 3, "w": 4, "h": 2 }, "sourceSize": { "w": 20, "h": 10 } });
    let sheet = json!({ "frames": { "run_10.png": frame, "run_9.png": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } } },
        "meta": { "image": "C:\\art\\run.png" } });
    let folder = Folder::fixture().with_picture("run.png", [6, 6], |x, y| if (x, y) == (2, 1) { BLUE } else { RED });
    let made = folder.with("run.json", sheet.to_string()).imported("run.json", "");
    let frame = &made.animation("run").frames[1];
    assert_eq!(
        [[2.0, -7.0], [5.0, -6.0], [6.0, -6.0], [2.0, -5.0]].map(|place| made.pixel(frame, place)),
        [BLUE, RED, [0; 4], [0; 4]]
    );
}

#[test]
fn inner_padding_does_not_move_the_picture_under_its_slices() {
    let frame = json!({ "frame": { "x": 0, "y": 0, "w": 6, "h": 6 }, "duration": 100,
        "spriteSourceSize": { "x": 7, "y": 3, "w": 2, "h": 2 }, "sourceSize": { "w": 20, "h": 10 } });
    let slices = json!([{ "name": "Shield", "keys": [{ "frame": 0, "bounds": { "x": 7, "y": 3, "w": 2, "h": 2 } }] }]);
    let folder = Folder::fixture().with_picture("pad.png", [6, 6], |x, y| if (x, y) == (2, 2) { BLUE } else { [0; 4] });
    let made = folder
        .with("pad.json", json!({ "frames": [frame], "meta": { "image": "pad.png", "slices": slices } }).to_string())
        .imported("pad.json", "");
    let frame = &made.animation("default").frames[0];
    assert_eq!((boxes(frame), made.pixel(frame, [-3.0, -2.0])), (vec![(BoxKind::Guard, [-3.0, -2.0, 2.0, 2.0])], BLUE));
}

/// Makes a tileset of two red tiles of 16 pixels, with a margin of 1 and a spacing of 2. The top left quarter of the
/// first is blue, and has a collision shape. The left column of the second has the transparent colour.
fn folder_with_tileset() -> Folder {
    let tileset = r#"<tileset name="set" tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="set.png" trans="00ff00"/>
        <tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" name="gun" x="3" y="12"><point/></object></objectgroup>
        <animation><frame tileid="1" duration="100"/><frame tileid="0" duration="50"/></animation></tile></tileset>"#;
    let color = |x, y| {
        if x < 9 && y < 9 {
            BLUE
        } else if x == 19 {
            [0, 255, 0, 255]
        } else {
            RED
        }
    };
    Folder::fixture().with_picture("set.png", [35, 17], color).with("set.tsx", tileset)
}

#[test]
fn a_tileset_gives_animations_boxes_and_points() {
    let made = folder_with_tileset().imported("set.tsx", "--kind =solid");
    let frames = &made.animation("tile-0").frames;
    assert_eq!((frames[0].ticks, frames[1].ticks, frames[0].point("gun")), (6, 3, Some(vec2(-5.0, 4.0))));
    assert_eq!(boxes(&frames[0]), [(BoxKind::Solid, [-8.0, -8.0, 8.0, 8.0])]);
    assert_eq!(
        [
            made.pixel(&frames[0], [-8.0, 0.0]),
            made.pixel(&frames[0], [-7.0, 0.0]),
            made.pixel(&frames[1], [-1.0, -1.0])
        ],
        [[0; 4], RED, BLUE]
    );
}

const MAP: &str = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="set.tsx"/>
    <layer name="art" width="2" height="2"><data encoding="csv">1,2147483649,1879048193,0</data></layer>
    <layer name="Collision" width="2" height="2" visible="0"><data encoding="base64">AAAAAAAAAAAAAAAAAgAAAA==</data></layer></map>"#;

#[test]
fn a_map_is_centred_and_its_flipped_tiles_carry_their_walls() {
    let folder =
        folder_with_tileset().edited("set.tsx", r#"<frame tileid="1" duration="100"/>"#, "").with("map.tmx", MAP);
    assert_eq!(folder.import("map.tmx", "").0, 0);
    let terrain = load_terrain(&folder.path("out/map.toml")).unwrap();
    let sheet = load_image(&folder.path("out/map.png")).unwrap();
    let row = |y, is_set: &dyn Fn(IVec2) -> bool| {
        (27..33).map(|x| if is_set(IVec2::new(x, y)) { '#' } else { '.' }).collect::<String>()
    };
    let is_blue = |cell: IVec2| {
        terrain
            .tile_source(terrain.tiles.get(cell / 2))
            .is_some_and(|[x, y, ..]| sheet[(x + cell.x as u32 % 2 * 8, y + cell.y as u32 % 2 * 8)].0 == BLUE)
    };
    assert_eq!(
        [0, 1, 2, 3].map(|y| row(y, &|cell| terrain.cells.get(cell) == Cell::Wall)),
        [".#..#.", "......", "...##.", ".#.##."]
    );
    assert_eq!([0, 1, 2, 3].map(|y| row(y, &is_blue)), [".#..#.", "......", "......", ".#...."]);
}

#[test]
fn a_plain_picture_is_cut_on_a_grid_and_never_written_over() {
    let folder = Folder::fixture()
        .with("out/x", "")
        .with_picture("out/strip.png", [12, 4], |x, _| [RED, [0; 4], BLUE][x as usize / 4]);
    let before = fs::read(folder.path("out/strip.png")).unwrap();
    assert_eq!(folder.import("out/strip.png", "--grid 4x4 --replace").0, 0);
    let sprite = load_sprite(&folder.path("out/strip.toml")).unwrap();
    assert_eq!((sprite.image.as_str(), sprite.animations.items()[0].frames.len()), ("strip-sheet.png", 2));
    assert_eq!(fs::read(folder.path("out/strip.png")).unwrap(), before);
}

#[test]
fn importing_again_spares_a_picture_that_another_sprite_shows_and_keeps_a_frame_that_was_copied_here() {
    let folder = Folder::fixture().with_picture("strip.png", [8, 4], |x, _| [RED, BLUE][x as usize / 4]);
    let first = folder.imported("strip.png", "--grid 4x4");
    let text = fs::read_to_string(&first.path).unwrap();
    let sheet = fs::read(folder.path("out/strip.png")).unwrap();
    let copied = format!("{text}\n{}", &text[text.rfind("[[animations").unwrap()..]);
    let folder = folder.with("out/twin.toml", &text).with("out/strip.toml", copied);
    let again = folder.with_picture("strip.png", [8, 4], |x, y| [RED, [0, 0, 250 + y as u8, 255]][x as usize / 4]);
    let updated = again.imported("strip.png", "--update");
    assert_eq!((&*updated.sprite.image, fs::read(again.path("out/strip.png")).unwrap()), ("strip-sheet.png", sheet));
    assert_eq!(["default", "default-removed"].map(|name| updated.animation(name).frames.len()), [2, 1]);
    assert!(updated.output.contains("added, removed or moved here"), "{}", updated.output);
}

#[test]
fn importing_again_keeps_edits_with_their_frames_and_lists_conflicts() {
    let folder = Folder::fixture().with("bar.ase", bytes(&bars(&[2, 5, 8, 12], ColorMode::Rgba, [3, 6])));
    let first = folder.imported("bar.ase", "--pivot 0,0");
    // The hurt boxes of the last three frames are made 7, 8 and 9 wide.
    let text = fs::read_to_string(&first.path).unwrap();
    let parts: Vec<_> = text.split("[10, 11, 3, 4]").collect();
    let edited = format!(
        "# mine\n{}[10, 11, 3, 4]{}[10, 11, 7, 4]{}[10, 11, 8, 4]{}[10, 11, 9, 4]{}",
        parts[0], parts[1], parts[2], parts[3], parts[4]
    );
    // The artist puts a frame first, moves the bar of 8 up, redraws that of 5 as 6, drops that of 12,
    // and moves the slice.
    let folder =
        folder.with("out/bar.toml", &edited).with("bar.ase", bytes(&bars(&[1, 8, 2, 6], ColorMode::Rgba, [1, 1])));
    let (status, _, errors) = folder.import("bar.ase", "");
    assert!(status == 1 && errors.contains("exists already"), "{errors}");
    assert_eq!(fs::read_to_string(&first.path).unwrap(), edited);

    // A second update finds nothing new, so it changes nothing and has no conflicts.
    for conflicts in [3, 0] {
        let again = folder.imported("bar.ase", "--update");
        let widths = |name| {
            again
                .animation(name)
                .frames
                .iter()
                .map(|frame| (frame.source[2], frame.boxes[0].rect[2]))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (widths("default"), widths("default-removed")),
            (vec![(1, 3.0), (8, 8.0), (2, 3.0), (6, 7.0)], vec![(12, 9.0)])
        );
        assert_eq!(again.pixel(&again.animation("default-removed").frames[0], [14.0, 7.0]), RED);
        assert_eq!(again.output.matches("conflict: ").count(), conflicts, "{}", again.output);
        assert!(fs::read_to_string(&first.path).unwrap().starts_with("# mine\n"));
    }
}

#[test]
fn a_damaged_file_is_imported_or_named_and_leaves_nothing_half_written() {
    let folder = folder_with_tileset();
    let rng = &mut rand_pcg::Pcg32::seed_from_u64(5);
    let tileset = fs::read(folder.path("set.tsx")).unwrap();
    let json = br#"{"frames":[{"frame":{"x":1,"y":1,"w":16,"h":16},"duration":50}],"meta":{"image":"set.png","frameTags":[{"name":"a","from":0,"to":0}]}}"#;
    for (name, good) in [
        ("x.ase", &bytes(&bars(&[1, 2, 3], ColorMode::Indexed, [3, 6]))[..]),
        ("x.tsx", &tileset),
        ("x.tmx", MAP.as_bytes()),
        ("x.json", json),
        ("x.xml", br#"<TextureAtlas imagePath="set.png"><SubTexture name="a1" x="1" y="1" width="9" height="8"/></TextureAtlas>"#),
        ("x.atlas", b"set.png\npma:true\na\nindex:1\nbounds:1,1,9,8\noffsets:1,2,12,12\nrotate:90\n"),
    ] {
        for _ in 0..40 {
            fs::write(folder.path(name), crate::support::damage::damaged(good, rng)).unwrap();
            let (status, _, errors) = folder.import(name, "");
            assert!(
                status == 0 || status == 1 && errors.starts_with("error: ") && errors.contains(name),
                "{name}: {errors}"
            );
            assert_eq!(fs::remove_dir_all(folder.path("out")).is_ok(), status == 0);
        }
    }
}
