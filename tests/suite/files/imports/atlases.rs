//! Atlases with no timing: TexturePacker's JSON, Starling's XML and libGDX's own format.

use serde_json::{Value, json};

use super::{BLUE, Imported, RED};
use crate::support::folder::Folder;

/// Makes a sheet of 8 x 8 pixels, each with ten times its y plus its x in its red channel.
fn folder() -> Folder {
    Folder::empty().with_picture("s.png", [8, 8], |x, y| [(10 * y + x) as u8, 0, 0, 255])
}

fn pixel_at(x: u32) -> Value {
    json!({ "frame": { "x": x, "y": 0, "w": 1, "h": 1 } })
}

/// The red channels of a frame's picture, row by row, and its pivot.
fn picture(made: &Imported, animation: &str, frame: usize) -> (Vec<Vec<u8>>, [f32; 2]) {
    let frame = &made.animation(animation).frames[frame];
    let [x, y, width, height] = frame.source;
    ((y..y + height).map(|y| (x..x + width).map(|x| made.sheet[(x, y)][0]).collect()).collect(), frame.pivot.into())
}

#[test]
fn numbers_in_brackets_order_the_frames() {
    let frames = json!({ "Go (11).png": pixel_at(3), "Go (2).png": pixel_at(2), "Go (1).png": pixel_at(1) });
    let sheet = json!({ "frames": frames, "meta": { "image": "s.png" } });
    assert_eq!(folder().with("s.json", sheet.to_string()).imported("s.json", "").reds("Go"), [1, 2, 3]);
}

#[test]
fn a_multipack_is_followed_from_file_to_file() {
    let pack = |name: &str, x, image, related: &[&str]| {
        json!({ "frames": { name: pixel_at(x) }, "meta": { "image": image, "related_multi_packs": related } })
            .to_string()
    };
    let made = folder()
        .with_picture("t.png", [1, 1], |_, _| RED)
        .with("a.json", pack("go3", 3, "s.png", &["b.json", "gone.json"]))
        .with("b.json", pack("go2", 0, "t.png", &["a.json", "c.json"]))
        .with("c.json", pack("go1", 1, "s.png", &["b.json"]))
        .imported("a.json", "");
    assert_eq!(made.reds("go"), [1, 255, 3]);
    made.says("`gone.json` of its multipack is not there");
}

#[test]
fn a_frame_that_is_trimmed_to_a_polygon_has_only_its_own_pixels() {
    let frame = json!({ "frame": { "x": 2, "y": 2, "w": 2, "h": 2 }, "vertices": [],
        "verticesUV": [[2, 2], [4, 2], [4, 3], [2, 3], [2, 4], [3, 3], [3, 4]],
        "triangles": [[0, 1, 2], [0, 2, 3], [3, 5, 6], [3, 6, 4]] });
    let made = folder().with("s.json", json!({ "frames": { "a": frame } }).to_string()).imported("s.json", "");
    assert_eq!(picture(&made, "a", 0).0, [[22, 23], [32, 0]]);
}

#[test]
fn a_key_that_is_not_used_is_reported_once_with_its_line() {
    let frame = r#"{ "frame": { "x": 0, "y": 0, "w": 1, "h": 1 }, "scale9Borders": { "x": 1 } }"#;
    let text = format!("{{ \"frames\": [\n{frame},\n{frame}],\n\"meta\": {{ \"image\": \"s.png\", \"glow\": 3\n}} }}");
    let made = folder().with("s.json", text).imported("s.json", "");
    made.says("s.json:2: `scale9Borders` in `frames` is not used, nor are 1 more");
    made.says("s.json:4: `glow` in `meta` is not used\n");
}

#[test]
fn a_starling_atlas_is_untrimmed_and_turned_back() {
    let xml = r#"<TextureAtlas imagePath="s.png">
        <SubTexture name="hit20001" x="1" y="1" width="2" height="3" rotated="true" frameX="-4" frameY="-1" frameWidth="10" frameHeight="6"/>
        <SubTexture name="hit20000" x="5" y="0" width="1" height="1" pivotX="7" pivotY="2" tint="red"/>
        <SubTexture name="hit10000" x="6" y="0" width="2" height="1"/></TextureAtlas>"#;
    let made = folder().with("s.xml", xml).imported("s.xml", "");
    assert_eq!(picture(&made, "hit2", 1), (vec![vec![12, 22, 32], vec![11, 21, 31]], [3.0, 1.0]));
    assert_eq!(picture(&made, "hit1", 0), (vec![vec![6, 7]], [1.0, 0.5]));
    made.says("s.xml:3: `tint` in `SubTexture` is not used");
}

#[test]
fn a_libgdx_atlas_is_read_in_its_old_form_and_its_new() {
    let old = "\ns.png\nsize: 8, 8\nformat: RGBA8888\ngo\n  rotate: true\n  xy: 1, 1\n  size: 3, 2\n  orig: 10, 6\n  offset: 4, 1\n  index: 2\n";
    let new = "s.png\r\nsize:8,8\r\ngo\r\nindex:2\r\nbounds:1,1,3,2\r\noffsets:4,1,10,6\r\nrotate:90\r\n";
    for first_page in [old, new] {
        let text =
            format!("{first_page}\nt.png\npma:true\ngo\nindex:1\nbounds:0,0,1,1\nsplit:1,1,1,1\nsky\nbounds:1,0,1,1\n");
        let folder = folder().with_picture("t.png", [2, 1], |x, _| [[51, 0, 0, 51], BLUE][x as usize]);
        let made = folder.with("s.atlas", text).imported("s.atlas", "");
        assert_eq!(picture(&made, "go", 1), (vec![vec![31, 21, 11], vec![32, 22, 12]], [1.0, 0.0]));
        assert_eq!((made.colors("go")[0], made.colors("sky")), ([255, 0, 0, 51], vec![BLUE]));
        made.says("`split` in `region` is not used");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let cases = [
        ("s.atlas", "s.png\ngo\nbounds:1,2,3\n", "s.atlas:3: `bounds` needs 4 numbers"),
        ("s.atlas", "s.png\ngo\nbounds:7,0,2,2\n", "`go` reaches outside its picture"),
        (
            "s.xml",
            "<TextureAtlas imagePath='s.png'>\n<SubTexture width='a' height='1'/></TextureAtlas>",
            "s.xml:2: `width` has `a`",
        ),
        ("s.xml", "<bulletml/>", "not <bulletml>"),
        ("s.json", "{ \"frames\": [\n{}] }", "s.json:2: `frame` is missing"),
    ];
    for (file, text, cause) in cases {
        let error = folder().with(file, text).refused(file, "");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn frames_that_share_a_picture_count_once_toward_the_limit_on_pixels() {
    let frame = json!({ "frame": { "x": 0, "y": 0, "w": 512, "h": 512 } });
    let folder = Folder::empty().with_picture("s.png", [512, 512], |_, _| RED);
    let made = folder.with("s.json", json!({ "frames": vec![frame; 1100] }).to_string()).imported("s.json", "");
    assert_eq!((made.animation("default").frames.len(), made.sheet.dimensions()), (1100, (512, 512)));
}
