//! The sprite editor's model, with no interface. `tests/suite/editor/sprites.rs` drives the interface.

use std::fs;

use glam::{UVec2, Vec2, vec2};
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{BoxKind, Datum, Frame, Hitbox, Id, Play, Sprite};
use image::{Rgba, RgbaImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

use super::boxes::{Axis, Scope, shifted};
use super::cursor::{Cursor, Level, SpriteEdit};
use super::drag::{Drag, Pointer};
use super::editor::SpriteEditor;
use super::footprint::Footprint;
use super::form::{Form, set_kind};
use super::frames::move_pivot;
use super::handles::Handle;
use super::lanes::Lane;
use super::options::SpriteOptions;
use super::snap::Snap;
use super::tool::{Pen, Tool};
use super::tween::{Path, Tween};
use super::view::SpriteView;
use crate::editor::shared::data_fields::DataEdit;
use crate::editor::shared::document::{AnyDocument, Document};
use crate::formats::{load_sprite, read_text};
use crate::import::Grid;

/// A sprite in the style of the shipped files, with comments.
const SECTIONS: &str = r#"# A crab.
format = 1
image = "art\sheet.png"  # typed on Windows

[overrides]
shield = [{ kind = "guard", rect = [-9, -9, 18, 18] }]

# It snaps.
[animations.snap]
play = "Once"

# Open.
[[animations.snap.frames]]
ticks = 6
source = [0, 0, 16, 16]
boxes = [
  # The shell.
  { kind = "guard", rect = [-8.0, -8, 16, 4] }, # hard
  { kind = "hurt", rect = [-4, 0, 8, 6.5], name = "heart" }, # soft
]

# Shut.
[[animations.snap.frames]]
source = [16, 0, 16, 16]
pivot = [8, 8]  # the middle
ticks = 2
points = { eye = [0, 1] }

[[animations.idle.frames]]
source = [32, 0, 16, 16]
ticks = 1
"#;

const STYLES: [&str; 5] = [
    SECTIONS,
    "format = 1\nimage = 'art/sheet.png'\ndata.push = 1\n[animations.a.data]\n'#' = [1,\n2] # two\n[[animations.a.frames]]\nsource = [0, 0, 8, 8]\nticks = 1\nboxes = [{ kind = 'grab', rect = [0, 0, 1, 1], data.push = 4.0 }]\n[animations.a.frames.data]\npush = '''x'''\n[[animations.a.frames]]\nsource = [8, 0, 8, 8]\nticks = 1\ndata = {}\n",
    "format=1\nimage='art/sheet.png'\nanimations.a.frames=[{source=[0,0,8,8],ticks=1,boxes=[{kind='hurt',rect=[0,0,1,1]},{kind='hurt',rect=[1,1,1,1]}]}]",
    "\u{feff}format = 1\r\nimage = 'art/sheet.png'\r\nboxes = [ # none\r\n]\r\nanimations = { 'a b' = { frames = [\r\n\t{ source = [0, 0, 9, 9], ticks = 1 }, # one\r\n\t{ source = [9, 0, 9, 9], ticks = 1 } # two\r\n] } }\r\n",
    "format = 1\nimage = 'art/sheet.png'\n[[animations.a.frames]]\nsource = [0, 0, 8, 8]\nticks = 1\n[[animations.a.frames.boxes]]\nkind = 'hurt'\nrect = [0, 0, 1, 1]\n[animations.a.frames.points]\neye = [1, 1]\n[overrides]\nx = []\n[[animations.b.frames]]\nsource = [8, 0, 8, 8]\nticks = 1\n[[animations.a.frames]]\nsource = [16, 0, 8, 8]\nticks = 1\n",
];

impl SpriteEdit<'_> {
    fn nudge(&mut self, by: Vec2) {
        self.change_selected(|hitbox| hitbox.rect = shifted(hitbox.rect, by));
    }
}

fn open(text: &str) -> (TempDir, Document<Sprite>) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    RgbaImage::new(64, 32).save(folder.path().join("art/sheet.png")).unwrap();
    fs::write(folder.path().join("it.toml"), text).unwrap();
    fs::write(folder.path().join("hitframe.toml"), "format = 1\n[kinds.grab]\n[kinds.'air \"2\"']").unwrap();
    let document = Document::open(&folder.path().join("it.toml")).unwrap();
    (folder, document)
}

fn saved(document: &mut Document<Sprite>) -> String {
    document.save().unwrap();
    read_text(&document.path).unwrap()
}

/// The pointer at a place in sheet pixels from the pivot, on a canvas with this zoom.
fn pointer(place: Vec2, zoom: f32) -> Pointer {
    Pointer { at: place * zoom, view: SpriteView::new(&Sprite::default(), Placement::new(Vec2::ZERO, zoom)) }
}

fn random_data_edit(rng: &mut Pcg32) -> DataEdit {
    let [key, other] = [(); 2].map(|()| ["push", "a.b", "衝 \"突\"\n", "#"][rng.random_range(0..4)].to_owned());
    let values = [
        Datum::Number(rng.random_range(-9.0..9.0)),
        Datum::Number(-9e15),
        Datum::Number(1e-200),
        Datum::Flag(rng.random()),
        Datum::Text("two\r\nlines # \\ ''' \u{7f}".to_owned()),
        Datum::List(vec![Datum::Number(4.0), Datum::List(Vec::new()), Datum::Text(other.clone())]),
    ];
    match rng.random_range(0..8) {
        0 => DataEdit::Remove(key),
        1 => DataEdit::Rename { old: key, new: other },
        choice => DataEdit::Set(key, values[choice - 2].clone()),
    }
}

fn random_edit(document: &mut Document<Sprite>, rng: &mut Pcg32) {
    let (cursor, sprite) = document.cursor_and_contents();
    let level = [Level::Frame, Level::Frame, Level::Frame, Level::Character, Level::Override(Id::new(0))]
        [rng.random_range(0..5)];
    *cursor = Cursor {
        anchor: rng.random_range(0..4),
        level,
        ..Cursor::at(Id::new(rng.random_range(0..3)), rng.random_range(0..4))
    };
    cursor.selected = (0..4).filter(|_| rng.random()).collect();
    cursor.clamp(sprite);
    let [from, to] = [(); 2].map(|()| vec2(rng.random_range(-9.0..9.0), rng.random_range(-9.0..9.0)));
    let name = ["eye", "a \"b\".c\\", "衝突\n", ""][rng.random_range(0..4)];
    let kind = ["hurt", "guard", "attack", "solid", "sensor", "grab", "air \"2\""][rng.random_range(0..7)];
    let data_edit = random_data_edit(rng);
    let mut editing = document.edit();
    match rng.random_range(0..42) {
        0..4 => {
            let pen = Pen { kind_name: kind.to_owned(), chosen_form: Form::ALL[rng.random_range(0..3)] };
            let tool = if rng.random() { Tool::Select } else { Tool::Draw };
            let options = SpriteOptions { tool, pen, ..SpriteOptions::default() };
            let drag = Drag::begin(editing.sprite, editing.cursor, &options, pointer(from, 2.0), false);
            drag.update(editing, pointer(to, 2.0), rng.random());
        }
        4 => editing.nudge(to),
        5 => editing.mirror([Axis::X, Axis::Y][rng.random_range(0..2)]),
        6 => editing.duplicate(),
        7 => editing.delete(),
        8 => editing.reorder(rng.random()),
        9 => editing.apply([Scope::Range, Scope::Animation, Scope::Sprite][rng.random_range(0..3)]),
        10 => {
            let paths = [Path::Straight, Path::AboutPivot, Path::AboutPoint("eye".to_owned())];
            let tween = Tween { path: paths[rng.random_range(0..3)].clone(), long_way: rng.random() };
            if let Ok(boxes) = tween.boxes(editing.sprite, editing.cursor, rng.random()) {
                editing.put_tweened(boxes);
            }
        }
        11 => editing.change_selected(|hitbox| {
            hitbox.name = rng.random::<bool>().then(|| name.to_owned());
            hitbox.damage = to.x.abs().round();
        }),
        12 => editing.add_frame(UVec2::new(64, 32)),
        13 => editing.duplicate_frames(),
        14 => editing.delete_frames(),
        15 => editing.move_frames(rng.random_range(0..4)),
        16 if rng.random() => editing.duplicate_animation(),
        16 => editing.copy_range_to_new_animation(),
        17 => editing.delete_animation(),
        18 => editing.move_animation(if rng.random() { 1 } else { -1 }),
        19 if rng.random() => editing.add_override(),
        19 => editing.delete_override(),
        20 if rng.random() => editing.add_point(),
        20 => editing.delete_point("eye"),
        21 => editing.rename_point("point", name),
        22 => editing.sprite.animations.rename(editing.cursor.animation, editing.sprite.animations.fresh_name(name)),
        23 => editing.sprite.animations[editing.cursor.animation].play = Play::NAMES[rng.random_range(0..3)].1,
        24 => editing.change_range(|frame| {
            frame.ticks = rng.random_range(1..9);
            frame.source[2] = rng.random_range(1..=frame.source[2]);
        }),
        25 => editing.turn(to.x * 30.0),
        26 => editing.change_selected(|hitbox| set_kind(hitbox, kind)),
        27 => editing.sprite.boxes_turn ^= true,
        28..31 => editing.change_selected(|hitbox| {
            let handles = Handle::all_of(hitbox);
            let snap = Snap::new(&Frame::default(), rng.random());
            *hitbox = handles[rng.random_range(0..handles.len())].dragged(hitbox, [from, to], snap);
        }),
        31..34 => editing.change_selected(|hitbox| data_edit.apply(&mut hitbox.data)),
        34 => editing.change_range(|frame| data_edit.apply(&mut frame.data)),
        35 => data_edit.apply(&mut editing.sprite.animations[editing.cursor.animation].data),
        36 => data_edit.apply(&mut editing.sprite.data),
        37 => editing.move_frames_to(Id::new(rng.random_range(0..editing.sprite.animations.items().len()))),
        38 | 39 => {
            let animation = &editing.sprite.animations[editing.cursor.animation];
            let ends = [(); 2].map(|()| rng.random_range(0..animation.frames.len()));
            if let Some(lane) = Lane::all_of(animation).last() {
                editing.resize_run(lane, lane.runs[0].clone(), ends[0].min(ends[1])..ends[0].max(ends[1]) + 1);
            }
        }
        40 => {
            if let Some(&index) = editing.cursor.selected.first() {
                let hitbox = &editing.cursor.boxes(editing.sprite)[index];
                let handles = Handle::all_of(hitbox);
                let view = pointer(from, 8.0).view;
                let start = Pointer { at: handles[rng.random_range(0..handles.len())].place(hitbox, view), view };
                let drag = Drag::begin(editing.sprite, editing.cursor, &SpriteOptions::default(), start, false);
                drag.update(editing, pointer(to, 8.0), rng.random());
            }
        }
        _ => editing.change_range(|frame| move_pivot(frame, to)),
    }
    document.commit();
}

#[test]
fn any_run_of_edits_saves_and_loads_the_same_and_undone_gives_the_first_bytes() {
    for (seed, text) in (0..600).zip(STYLES.iter().cycle()) {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let (_folder, mut document) = open(text);
        for _ in 0..rng.random_range(1..30) {
            random_edit(&mut document, rng);
        }
        let edited = document.sprite().clone();
        while document.can_undo() {
            document.undo();
        }
        assert!(!document.is_unsaved());
        assert_eq!(saved(&mut document), *text, "seed {seed}");
        while document.can_redo() {
            document.redo();
        }
        assert_eq!(document.save(), Ok(()), "seed {seed}");
        assert_eq!(load_sprite(&document.path).unwrap(), edited, "seed {seed}");
        while document.can_undo() {
            document.undo();
        }
        assert_eq!(saved(&mut document), *text, "seed {seed}, after a save");
    }
}

#[test]
fn one_changed_box_is_a_one_line_diff_whatever_the_line_endings() {
    let crlf = SECTIONS.replace('\n', "\r\n");
    for text in [SECTIONS, &crlf, &format!("\u{feff}{crlf}"), &crlf.replacen("\r\n", "\n", 7), SECTIONS.trim_end()] {
        let (_folder, mut document) = open(text);
        document.cursor.selected = vec![0];
        document.edit().nudge(Vec2::Y);
        assert_eq!(saved(&mut document), text.replace("[-8.0, -8,", "[-8.0, -7,"));
        document.cursor.selected = vec![1];
        document.edit().change_selected(|hitbox| hitbox.damage = 3.0);
        assert_eq!(
            saved(&mut document),
            text.replace("[-8.0, -8,", "[-8.0, -7,").replace("\"heart\" }", "\"heart\", damage = 3 }")
        );
    }
}

#[test]
fn a_box_that_gets_data_or_a_new_kind_is_still_one_changed_line() {
    let (_folder, mut document) = open(SECTIONS);
    document.cursor.selected = vec![1];
    document.edit().change_selected(|hitbox| {
        set_kind(hitbox, "grab");
        hitbox.data.set("push", Datum::List(vec![Datum::Number(4.0), Datum::Number(-0.1)]));
        hitbox.data.set("say", Datum::Text("a\nb".to_owned()));
    });
    let with_data = SECTIONS.replace("\"heart\" }", r#""heart", data = { push = [4, -0.1], say = "a\nb" } }"#);
    assert_eq!(saved(&mut document), with_data.replace("\"hurt\"", "\"grab\""));
}

#[test]
fn a_kind_that_the_project_lacks_is_not_saved() {
    let (_folder, mut document) = open(SECTIONS);
    document.cursor.selected = vec![0];
    document.edit().change_selected(|hitbox| set_kind(hitbox, "throw"));
    assert!(format!("{:?}", document.save()).contains("unknown kind `throw`") && document.is_unsaved());
}

#[test]
fn comments_go_with_their_boxes_frames_and_animations() {
    let between = |from: &str, to: &str| &SECTIONS[SECTIONS.find(from).unwrap()..SECTIONS.find(to).unwrap()];
    let (shell, core) = (between("  # The shell", "  { kind = \"hurt"), between("  { kind = \"hurt", "]\n\n# Shut"));
    let opened = between("\n# Open", "\n# Shut");
    let shut = between("\n# Shut", "\n[[animations.idle");
    let after = |edit: fn(SpriteEdit)| {
        let (_folder, mut document) = open(SECTIONS);
        document.cursor.selected = vec![0];
        edit(document.edit());
        saved(&mut document)
    };
    assert_eq!(after(|mut editing| editing.delete()), SECTIONS.replace(shell, ""));
    assert_eq!(
        after(|mut editing| editing.reorder(false)),
        SECTIONS.replace(&format!("{shell}{core}"), &format!("{core}{shell}"))
    );
    assert_eq!(
        after(|mut editing| editing.move_frames(1)),
        SECTIONS.replace(&format!("{opened}{shut}"), &format!("{shut}{opened}"))
    );
    assert_eq!(
        after(|editing| editing.sprite.animations.rename(Id::new(0), "bite")),
        SECTIONS.replace(".snap", ".bite")
    );
    let added = format!("{core}  {{ kind = \"guard\", rect = [-6, -6, 16, 4] }},\n");
    assert_eq!(after(|mut editing| editing.duplicate()), SECTIONS.replace(core, &added));
}

#[test]
fn what_is_added_and_saved_and_then_undone_leaves_no_empty_key_behind() {
    let text = SECTIONS.replace("[overrides]\nshield = [{ kind = \"guard\", rect = [-9, -9, 18, 18] }]\n\n", "");
    let edits: [fn(SpriteEdit); 6] = [
        |mut editing| editing.add_override(),
        |mut editing| editing.add_point(),
        |mut editing| editing.apply(Scope::Sprite),
        |mut editing| editing.turn(30.0),
        |mut editing| editing.change_selected(|hitbox| hitbox.damage = 2.0),
        |editing| editing.sprite.boxes_turn = true,
    ];
    for edit in edits {
        let (_folder, mut document) = open(&text);
        // An edit that stays keeps the undo from simply bringing back the file's first bytes.
        document.cursor.selected = vec![0];
        document.edit().nudge(Vec2::Y);
        let before = saved(&mut document);
        edit(document.edit());
        assert_ne!(saved(&mut document), before);
        document.undo();
        assert_eq!(saved(&mut document), before);
    }
}

#[test]
fn a_key_that_returns_to_its_default_stays_if_it_has_a_comment() {
    let text = SECTIONS.replace("[overrides]", "# Armour.\n[overrides]");
    let (_folder, mut document) = open(&text);
    document.cursor.level = Level::Override(Id::new(0));
    document.edit().delete_override();
    assert!(saved(&mut document).contains("# Armour.\n[overrides]\n"));
}

#[test]
#[cfg(unix)]
fn saving_keeps_a_link_and_the_files_mode_and_leaves_nothing_else() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, document) = open(SECTIONS);
    fs::set_permissions(&document.path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&document.path, folder.path().join("link.toml")).unwrap();
    let mut linked = Document::<Sprite>::open(&folder.path().join("link.toml")).unwrap();
    linked.edit().add_frame(UVec2::new(64, 32));
    assert_eq!(saved(&mut linked), read_text(&document.path).unwrap());
    assert!(linked.path.is_symlink());
    assert_eq!(document.path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}

#[test]
fn edits_can_be_saved_though_the_picture_has_gone() {
    let (folder, mut document) = open(SECTIONS);
    document.edit().duplicate_frames();
    fs::remove_file(folder.path().join("art/sheet.png")).unwrap();
    assert_eq!(saved(&mut document).matches("\"heart\"").count(), 2);
}

#[test]
fn a_grid_is_guessed_from_a_strip_or_from_clear_gutters() {
    let blobs = RgbaImage::from_fn(120, 66, |x, y| {
        Rgba([0, 0, 0, 255 * u8::from((3..27).contains(&(x % 30)) && (2..20).contains(&(y % 22)))])
    });
    assert_eq!(Grid::guess(&blobs).cell, UVec2::new(30, 22));
    assert_eq!(Grid::guess(&RgbaImage::from_pixel(96, 24, Rgba([9; 4]))).cell, UVec2::splat(24));
    assert_eq!(Grid::guess(&RgbaImage::from_pixel(50, 30, Rgba([9; 4]))).cell, UVec2::new(50, 30));
}

#[test]
fn an_edit_past_a_limit_is_not_saved() {
    let (_folder, mut document) = open(SECTIONS);
    document.cursor.selected = vec![0];
    document.edit().nudge(Vec2::X * 2e6);
    assert!(document.save().is_err() && document.is_unsaved());
    assert_eq!(read_text(&document.path).unwrap(), SECTIONS);
}

#[test]
fn dragging_the_pivot_leaves_boxes_on_their_pixels() {
    let (_folder, mut document) = open(SECTIONS);
    let (cursor, sprite) = document.cursor_and_contents();
    let drag = Drag::begin(sprite, cursor, &SpriteOptions::default(), pointer(Vec2::ZERO, 8.0), false);
    drag.update(document.edit(), pointer(vec2(2.0, 0.0), 8.0), true);
    drag.update(document.edit(), pointer(vec2(1.0, -3.0), 8.0), true);
    let frame = document.frame();
    assert_eq!((frame.pivot, frame.boxes[0].rect), (vec2(11.0, 5.0), [-11.0, -5.0, 16.0, 4.0]));
}

#[test]
fn an_edit_that_makes_too_many_boxes_or_frames_is_taken_back_whole_and_says_why() {
    let double_boxes: fn(SpriteEdit) = |mut editing| {
        editing.cursor.selected = (0..editing.boxes().len()).collect();
        editing.duplicate();
    };
    let double_frames: fn(SpriteEdit) = |mut editing| {
        *editing.cursor = Cursor { anchor: editing.frames().len() - 1, ..Cursor::default() };
        editing.duplicate_frames();
    };
    for (double, times, limit) in [(double_boxes, 7, "256 boxes"), (double_frames, 10, "4096 frames")] {
        let (_folder, mut document) = open(SECTIONS);
        for _ in 0..times {
            double(document.edit());
            document.commit();
        }
        let full = document.sprite().clone();
        assert_eq!(document.refusal(), None);
        double(document.edit());
        document.commit();
        assert!(*document.sprite() == full && document.refusal().unwrap().contains(limit));
        document.undo();
        assert!(*document.sprite() != full && document.refusal().is_none());
    }
}

#[test]
fn painting_cells_keeps_a_solid_box_that_has_a_name() {
    let frame = Frame::new([0, 0, 16, 16], 1);
    let door = Hitbox::new(BoxKind::Solid, [1.0, 1.0, 5.0, 5.0]).with_name(Some("door".to_owned()));
    let corner = Vec2::splat(-4.0);
    let painted = Footprint::new(&frame, 1.0).painted(std::slice::from_ref(&door), corner, corner);
    assert_eq!(painted, [door, Hitbox::new(BoxKind::Solid, [-8.0, -8.0, 8.0, 8.0])]);
}

#[test]
fn the_same_box_stays_selected_while_the_animation_plays() {
    let (_folder, mut document) = open(SECTIONS);
    let mut editing = document.edit();
    editing.duplicate_frames();
    editing.boxes().reverse();
    *editing.cursor = Cursor { selected: vec![1], ..Cursor::default() };
    let mut editor = SpriteEditor::new(document);
    editor.toggle_playing();
    editor.play_for(6.0);
    assert_eq!(editor.document.cursor, Cursor { selected: vec![0], ..Cursor::at(Id::new(0), 1) });
}
