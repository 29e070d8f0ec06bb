//! The options screen. Each option takes effect, and is saved, as it is changed.

use super::menu::{Menu, MenuAction, ROW_HEIGHT, Row, Value, cycle, draw_page, top_of};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::saves::{Level, Rotation, Settings};
use crate::view::{Art, Canvas};

/// What a row changes. A level or a switch comes with the function that finds its field.
#[derive(Clone, Copy)]
enum Setting {
    Level(fn(&mut Settings) -> &mut Level),
    Switch(fn(&mut Settings) -> &mut bool),
    Rotation,
    Controls,
}

/// The label, the setting and the note of each row.
const OPTIONS: [(&str, Setting, &str); 14] = [
    ("Controls", Setting::Controls, "Choose the keys and the pad's buttons."),
    ("Auto-fire", Setting::Switch(|settings| &mut settings.auto_fire), "The ship fires unless the button is held."),
    ("Stick dead zone", Setting::Level(|settings| &mut settings.dead_zone), "Raise it if the ship drifts."),
    ("Music", Setting::Level(|settings| &mut settings.music), ""),
    ("Sound effects", Setting::Level(|settings| &mut settings.effects), ""),
    ("Full screen", Setting::Switch(|settings| &mut settings.fullscreen), "F11 also does it."),
    ("Vsync", Setting::Switch(|settings| &mut settings.vsync), "Off is quicker to answer, and may tear."),
    (
        "Low latency",
        Setting::Switch(|settings| &mut settings.low_latency),
        "Queues one frame, not two. A slow machine may stutter.",
    ),
    ("Rotation", Setting::Rotation, "For a monitor on its side (TATE)."),
    ("Dim the background", Setting::Level(|settings| &mut settings.dimming), "Bullets stand out more."),
    ("Screen shake", Setting::Level(|settings| &mut settings.shake), ""),
    ("Flashes", Setting::Level(|settings| &mut settings.flash), "Of explosions, bombs and hits."),
    (
        "Colour-blind palette",
        Setting::Switch(|settings| &mut settings.safe_colors),
        "Moves differences of red and green into blue.",
    ),
    ("Always show hurt box", Setting::Switch(|settings| &mut settings.hurt_box), "Otherwise it shows while you focus."),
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
            Setting::Controls => return Transition::Open(Destination::Rebinding),
            Setting::Level(level) => context.change_settings(|settings| *level(settings) = level(settings).stepped(by)),
            Setting::Switch(switch) => context.change_settings(|settings| *switch(settings) ^= true),
            Setting::Rotation => context.change_settings(|settings| {
                settings.rotation = ROTATIONS[cycle(settings.rotation as usize, by, ROTATIONS.len())].0
            }),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, "Options");
        let mut settings = context.settings().clone();
        let rows = OPTIONS.map(|(label, knob, note)| {
            let value = match knob {
                Setting::Level(level) => Value::Level(level(&mut settings).share()),
                Setting::Switch(switch) => Value::Choice(if *switch(&mut settings) { "On" } else { "Off" }.to_owned()),
                Setting::Rotation => Value::Choice(ROTATIONS[settings.rotation as usize].1.to_owned()),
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
