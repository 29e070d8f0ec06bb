//! Painting terrain, through the editor's interface.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use glam::ivec2;
use hitframe::content::{Cell, Terrain};
use hitframe::formats::load_terrain;
use image::RgbaImage;

use crate::support::folder::Folder;
use crate::support::session::Session;
use crate::support::walls::terrain;

const FILE: &str = "terrain/map.toml";

fn folder() -> Folder {
    Folder::fixture().with(FILE, format!("# Mine.\n{}", terrain(&[])))
}

impl Session<'_> {
    /// Drags on the map. The ends are positions on the field at the stage's start.
    fn stroke(&mut self, from: [f32; 2], to: [f32; 2]) {
        let area = self.ui.get_by_role_and_label(egui::accesskit::Role::Unknown, "Map").rect();
        let zoom = (area.height() / 640.0).min(area.width() / 580.0);
        let [from, to] = [from, to].map(|[x, y]| area.center_bottom() + vec2(x - 240.0, y - 640.0) * zoom);
        self.button(from, true);
        self.ui.event(Event::PointerMoved(to));
        self.button(to, false);
    }

    fn saved_terrain(&mut self, folder: &Folder) -> Terrain {
        self.press(Modifiers::COMMAND, Key::S);
        load_terrain(&folder.path(FILE)).unwrap()
    }
}

fn count(terrain: &Terrain, wanted: Cell) -> usize {
    terrain.cells.items.iter().filter(|&&cell| cell == wanted).count()
}

#[test]
fn pencil_rectangle_and_fill_paint_cells_and_each_stroke_is_one_undo_step() {
    let folder = folder();
    let before = std::fs::read_to_string(folder.path(FILE)).unwrap();
    let mut session = Session::on(&folder, Some(FILE));
    session.keys(&[Key::E, Key::B]);
    session.stroke([4.0, 604.0], [476.0, 604.0]);
    session.click("Brick a, 5 HP");
    session.keys(&[Key::U]);
    session.stroke([100.0, 500.0], [124.0, 508.0]);
    session.click("Hazard");
    session.keys(&[Key::G]);
    session.stroke([240.0, 620.0], [240.0, 620.0]);
    let painted = session.saved_terrain(&folder);
    assert_eq!([Cell::Wall, Cell::Brick(b'a'), Cell::Hazard].map(|cell| count(&painted, cell)), [60, 8, 240]);
    assert_eq!([ivec2(0, 155), ivec2(12, 142)].map(|at| painted.cells.get(at)), [Cell::Wall, Cell::Brick(b'a')]);

    for _ in 0..3 {
        session.press(Modifiers::COMMAND, Key::Z);
    }
    session.saved_terrain(&folder);
    assert_eq!(std::fs::read_to_string(folder.path(FILE)).unwrap(), before);
}

#[test]
fn one_painted_tile_changes_one_line() {
    let folder = folder();
    let before = std::fs::read_to_string(folder.path(FILE)).unwrap();
    let mut session = Session::on(&folder, Some(FILE));
    session.keys(&[Key::Q, Key::B]);
    session.stroke([80.0, 620.0], [80.0, 620.0]);
    assert_eq!(session.saved_terrain(&folder).tiles.get(ivec2(2, 39)), 1);
    let after = std::fs::read_to_string(folder.path(FILE)).unwrap();
    assert_eq!(before.lines().zip(after.lines()).filter(|(old, new)| old != new).count(), 1);
}

#[test]
fn tiles_that_are_added_to_the_sheet_can_be_painted_at_once() {
    let folder = folder().edited(FILE, "../sprites/sheet.png", "tiles.png");
    RgbaImage::new(32, 32).save(folder.path("terrain/tiles.png")).unwrap();
    let mut session = Session::on(&folder, Some(FILE));
    session.keys(&[Key::Q]);
    RgbaImage::new(96, 32).save(folder.path("terrain/tiles.png")).unwrap();
    let deadline = Instant::now() + Duration::from_secs(30);
    while session.ui.query_by_label("Tile sheet").is_none_or(|sheet| sheet.rect().aspect_ratio() < 2.0) {
        assert!(Instant::now() < deadline, "the palette did not grow");
        session.ui.step();
    }
    session.click("Tile sheet");
    session.stroke([80.0, 620.0], [80.0, 620.0]);
    assert_eq!(session.saved_terrain(&folder).tiles.get(ivec2(2, 39)), 2);
}
