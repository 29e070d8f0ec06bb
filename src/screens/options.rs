//! The options. Each takes effect, and is saved, as it is changed.

use super::menu::{Menu, MenuAction, ROW_HEIGHT, Row, Value, cycle, draw_page, top_of};
use super::rebinding::Rebinding;
use super::{Screen, ScreenContext, Transition};
use crate::saves::{Level, Rotation, Settings};
use crate::view::{Art, Canvas};

#[derive(Clone, Copy)]
enum Setting {
    Level(fn(&mut Settings) -> &mut Level),
    Switch(fn(&mut Settings) -> &mut bool),
    Rotation,
    Controls,
}

const OPTIONS: [(&str, Setting, &str); 14] = [
    ("Controls", Setting::Controls, "Choose the keys and the pad's buttons."),
    ("Auto-fire", Setting::Switch(|all| &mut all.auto_fire), "The ship fires unless the button is held."),
    ("Stick dead zone", Setting::Level(|all| &mut all.dead_zone), "Raise it if the ship drifts."),
    ("Music", Setting::Level(|all| &mut all.music), ""),
    ("Sound effects", Setting::Level(|all| &mut all.effects), ""),
    ("Full screen", Setting::Switch(|all| &mut all.fullscreen), "F11 also does it."),
    ("Vsync", Setting::Switch(|all| &mut all.vsync), "Off is quicker to answer, and may tear."),
    (
        "Low latency",
        Setting::Switch(|all| &mut all.low_latency),
        "Queues one frame, not two. A slow machine may stutter.",
    ),
    ("Rotation", Setting::Rotation, "For a monitor on its side (TATE)."),
    ("Dim the background", Setting::Level(|all| &mut all.dimming), "Bullets stand out more."),
    ("Screen shake", Setting::Level(|all| &mut all.shake), ""),
    ("Flashes", Setting::Level(|all| &mut all.flash), "Of explosions, bombs and hits."),
    (
        "Colour-blind palette",
        Setting::Switch(|all| &mut all.safe_colors),
        "Moves differences of red and green into blue.",
    ),
    ("Always show hurt box", Setting::Switch(|all| &mut all.hurt_box), "Otherwise it shows while you focus."),
];
const ROTATIONS: [(Rotation, &str); 3] =
    [(Rotation::None, "Upright"), (Rotation::Left, "Left"), (Rotation::Right, "Right")];

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

impl Screen for Options {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        let by = match self.menu.tick(context, OPTIONS.len()) {
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Chosen) => 1,
            Some(MenuAction::Adjusted(by)) => by,
            None => return Transition::Stay,
        };
        match OPTIONS[self.menu.selected].1 {
            Setting::Controls => return Transition::open(Rebinding::default()),
            Setting::Level(level) => context.change_settings(|all| *level(all) = level(all).stepped(by)),
            Setting::Switch(switch) => context.change_settings(|all| *switch(all) ^= true),
            Setting::Rotation => {
                context.change_settings(|all| all.rotation = ROTATIONS[cycle(all.rotation as usize, by, 3)].0)
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let (area, mut all) = (draw_page(canvas, context, "Options"), context.settings().clone());
        let rows = OPTIONS.map(|(label, knob, note)| {
            let value = match knob {
                Setting::Level(level) => Value::Level(level(&mut all).share()),
                Setting::Switch(switch) => Value::Choice(if *switch(&mut all) { "On" } else { "Off" }.to_owned()),
                Setting::Rotation => Value::Choice(ROTATIONS[all.rotation as usize].1.to_owned()),
                Setting::Controls => Value::Text("...".to_owned()),
            };
            Row { value, ..Row::new(label).note(note) }
        });
        self.menu.draw(canvas, top_of(area, ROW_HEIGHT * 16.0), &rows);
    }

    fn caption(&self) -> &str {
        "Options"
    }
}
