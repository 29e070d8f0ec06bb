//! The options. Each takes effect, and is saved, as it is changed.

use super::controls::Rebinding;
use super::menu::{LINE, Menu, Pick, Row, Value, draw_page, round, top_of};
use super::{Screen, Shared, Turn};
use crate::saves::{Level, Rotation, Settings};
use crate::view::{Art, Canvas};

#[derive(Clone, Copy)]
enum Knob {
    Level(fn(&mut Settings) -> &mut Level),
    Switch(fn(&mut Settings) -> &mut bool),
    Rotation,
    Controls,
}

const OPTIONS: [(&str, Knob, &str); 14] = [
    ("Controls", Knob::Controls, "Choose the keys and the pad's buttons."),
    ("Auto-fire", Knob::Switch(|all| &mut all.auto_fire), "The ship fires unless the button is held."),
    ("Stick dead zone", Knob::Level(|all| &mut all.dead_zone), "Raise it if the ship drifts."),
    ("Music", Knob::Level(|all| &mut all.music), ""),
    ("Sound effects", Knob::Level(|all| &mut all.effects), ""),
    ("Full screen", Knob::Switch(|all| &mut all.fullscreen), "F11 also does it."),
    ("Vsync", Knob::Switch(|all| &mut all.vsync), "Off is quicker to answer, and may tear."),
    ("Low latency", Knob::Switch(|all| &mut all.low_latency), "Queues one frame, not two. A slow machine may stutter."),
    ("Rotation", Knob::Rotation, "For a monitor on its side (TATE)."),
    ("Dim the background", Knob::Level(|all| &mut all.dimming), "Bullets stand out more."),
    ("Screen shake", Knob::Level(|all| &mut all.shake), ""),
    ("Flashes", Knob::Level(|all| &mut all.flash), "Of explosions, bombs and hits."),
    ("Colour-blind palette", Knob::Switch(|all| &mut all.safe_colors), "Moves differences of red and green into blue."),
    ("Always show hurt box", Knob::Switch(|all| &mut all.hurt_box), "Otherwise it shows while you focus."),
];
const ROTATIONS: [(Rotation, &str); 3] =
    [(Rotation::None, "Upright"), (Rotation::Left, "Left"), (Rotation::Right, "Right")];

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

impl Screen for Options {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        let by = match self.menu.tick(shared, OPTIONS.len()) {
            Some(Pick::Back) => return Turn::Back,
            Some(Pick::Chosen) => 1,
            Some(Pick::Turned(by)) => by,
            None => return Turn::Stay,
        };
        match OPTIONS[self.menu.selected].1 {
            Knob::Controls => return Turn::open(Rebinding::default()),
            Knob::Level(level) => shared.change_settings(|all| *level(all) = level(all).stepped(by)),
            Knob::Switch(switch) => shared.change_settings(|all| *switch(all) ^= true),
            Knob::Rotation => {
                shared.change_settings(|all| all.rotation = ROTATIONS[round(all.rotation as usize, by, 3)].0)
            }
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let (room, mut all) = (draw_page(canvas, shared, "Options"), shared.settings().clone());
        let rows = OPTIONS.map(|(label, knob, note)| {
            let value = match knob {
                Knob::Level(level) => Value::Level(level(&mut all).share()),
                Knob::Switch(switch) => Value::Choice(if *switch(&mut all) { "On" } else { "Off" }.to_owned()),
                Knob::Rotation => Value::Choice(ROTATIONS[all.rotation as usize].1.to_owned()),
                Knob::Controls => Value::Text("...".to_owned()),
            };
            Row { value, ..Row::new(label).note(note) }
        });
        self.menu.draw(canvas, top_of(room, LINE * 16.0), &rows);
    }

    fn caption(&self) -> &str {
        "Options"
    }
}
