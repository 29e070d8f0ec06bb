//! What one frame of the editor's interface costs for a sprite of 100 frames and for one of 1,000, with 16 boxes each.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use egui::{Event, Key, Modifiers, PointerButton, RawInput, pos2};
use hitframe::app::{App, Game};
use hitframe::editor::Recovery;

const SIZES: [usize; 2] = [100, 1000];
const ROUNDS: usize = 20;
/// A round has this many frames. That is half a second, so every round includes the editor's upkeep once.
const FRAMES: u32 = 30;

struct Window {
    app: App,
    context: egui::Context,
    frames: u32,
    dragging: bool,
}

impl Window {
    fn new(folder: &Path, frames: usize, keys: &[Key], dragging: bool) -> Self {
        let hitbox = |i: usize| format!("{{ kind = 'hurt', rect = [{}, {}, 7, 7] }},", i % 4 * 8, i / 4 * 8);
        let frame = |i: usize| {
            let boxes: String = (0..16).map(hitbox).collect();
            format!(
                "[[animations.all.frames]]\nsource = [{}, {}, 32, 32]\npivot = [0, 0]\nticks = 2\nboxes = [{boxes}]\n",
                i % 32 * 32,
                i / 32 * 32
            )
        };
        let folder = folder.join(frames.to_string());
        std::fs::create_dir_all(&folder).unwrap();
        image::RgbaImage::from_pixel(1024, 1024, image::Rgba([200; 4])).save(folder.join("sheet.png")).unwrap();
        let file = folder.join("sprite.toml");
        std::fs::write(
            &file,
            format!("format = 1\nimage = 'sheet.png'\n{}", (0..frames).map(frame).collect::<String>()),
        )
        .unwrap();
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixture");
        let app = App::editing(Game::not_started(&assets), Some(&file), Recovery::in_folder(&folder.join("unsaved")));
        let mut window = Self { app, context: egui::Context::default(), frames: 0, dragging: false };
        std::thread::sleep(std::time::Duration::from_millis(200));
        window.frame(Vec::new());
        for &key in keys {
            window.frame(vec![Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            }]);
        }
        if dragging {
            let pos = pos2(500.0, 200.0);
            window.frame(vec![Event::PointerMoved(pos)]);
            window.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                modifiers: Modifiers::NONE,
            }]);
        }
        Self { dragging, ..window }
    }

    /// Lays out, paints and tessellates one frame.
    fn frame(&mut self, mut events: Vec<Event>) {
        self.frames += 1;
        if self.dragging {
            events.push(Event::PointerMoved(pos2(540.0 + (self.frames % 90) as f32, 300.0)));
        }
        let screen_rect = Some(egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 720.0)));
        let input = RawInput { screen_rect, time: Some(f64::from(self.frames) / 60.0), events, ..RawInput::default() };
        self.app.hot_reload();
        let mut output = self.context.run_ui(input, |ui| self.app.show_editor(ui));
        output.textures_delta.clear();
        black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }

    fn microseconds_a_frame(&mut self) -> f64 {
        let start = Instant::now();
        for _ in 0..FRAMES {
            self.frame(Vec::new());
        }
        start.elapsed().as_secs_f64() * 1e6 / f64::from(FRAMES)
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    println!("activity     ratio  100_frames_us  1000_frames_us");
    // F12 does nothing, and gives a dialog a frame in which to open.
    let activities: [(_, &[Key], _); 6] = [
        ("idle", &[], false),
        ("playing", &[Key::Space], false),
        ("drawing", &[Key::Num2], true),
        ("whole sheet", &[Key::F6], false),
        ("two sprites", &[Key::P, Key::F12, Key::F12, Key::Enter], false),
        ("range", &[Key::F7], false),
    ];
    for (name, keys, dragging) in activities {
        let mut windows = SIZES.map(|frames| Window::new(folder.path(), frames, keys, dragging));
        let mut best = [f64::INFINITY; 2];
        for _ in 0..ROUNDS {
            best = [0, 1].map(|which| best[which].min(windows[which].microseconds_a_frame()));
        }
        assert!(windows.iter().all(|window| window.app.caption().ends_with('*') == dragging), "only drawing edits");
        println!("{name:<12} {:<6.2} {:<14.0} {:.0}", best[1] / best[0], best[0], best[1]);
    }
}
