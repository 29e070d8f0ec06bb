//! The options screen. Each option takes effect, and is saved, as it is changed.

use super::dialog::{draw_page, top_of};
use super::menu::{Menu, MenuAction, Row, Value, cycle};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::input::Device;
use crate::platform::ABILITIES;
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

/// A row's label, its setting and its note.
type OptionRow = (&'static str, Setting, &'static str);

const FOR_KEYS_AND_PADS: [OptionRow; 3] = [
    ("Controls", Setting::Controls, "Choose the keys and the pad's buttons."),
    ("Auto-fire", Setting::Switch(|settings| &mut settings.auto_fire), "The ship fires unless the button is held."),
    ("Stick dead zone", Setting::Level(|settings| &mut settings.dead_zone), "Raise it if the ship drifts."),
];
const FOR_TOUCH: [OptionRow; 1] =
    [("Buttons on the right", Setting::Switch(|settings| &mut settings.buttons_on_right), "The other thumb steers.")];
const SOUND_AND_SCREEN: [OptionRow; 3] = [
    ("Music", Setting::Level(|settings| &mut settings.music), ""),
    ("Sound effects", Setting::Level(|settings| &mut settings.effects), ""),
    ("Full screen", Setting::Switch(|settings| &mut settings.fullscreen), "F11 also does it."),
];
const PACING: [OptionRow; 2] = [
    ("Vsync", Setting::Switch(|settings| &mut settings.vsync), "Off is quicker to answer, and may tear."),
    (
        "Low latency",
        Setting::Switch(|settings| &mut settings.low_latency),
        "Queues one frame, not two. A slow machine may stutter.",
    ),
];
const PICTURE: [OptionRow; 6] = [
    ("Rotation", Setting::Rotation, "For a monitor on its side (TATE)."),
    ("Dim the background", Setting::Level(|settings| &mut settings.dimming), "Bullets stand out more."),
    ("Screen shake", Setting::Level(|settings| &mut settings.shake), ""),
    ("Flashes", Setting::Level(|settings| &mut settings.flash), "Of explosions and hits."),
    (
        "Colour-blind palette",
        Setting::Switch(|settings| &mut settings.safe_colors),
        "Moves differences of red and green into blue.",
    ),
    ("Always show hurt box", Setting::Switch(|settings| &mut settings.hurt_box), "Otherwise it shows while you focus."),
];
const ROTATIONS: [(Rotation, &str); 3] =
    [(Rotation::None, "Upright"), (Rotation::Left, "Left"), (Rotation::Right, "Right")];

/// The height of the rows, which leaves room for a note.
const LIST_HEIGHT: f32 = 442.0;

/// The rows that mean something with this device, on this platform.
fn options(context: &ScreenContext) -> Vec<OptionRow> {
    let controls: &[_] = if context.input.device == Device::Touch { &FOR_TOUCH } else { &FOR_KEYS_AND_PADS };
    let pacing: &[_] = if ABILITIES.paces_frames { &PACING } else { &[] };
    [controls, &SOUND_AND_SCREEN, pacing, &PICTURE].concat()
}

pub struct Options {
    menu: Menu,
    /// The rows as they were when the screen opened. A change of device does not move them.
    options: Vec<OptionRow>,
}

impl Options {
    pub fn new(context: &ScreenContext) -> Self {
        Self { menu: Menu::default(), options: options(context) }
    }
}

impl Screen for Options {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        let by = match self.menu.tick(context, self.options.len()) {
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Chosen) => 1,
            Some(MenuAction::Adjusted(by)) => by,
            None => return Transition::Stay,
        };
        match self.options[self.menu.selected].1 {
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
        let rows = self.options.iter().map(|&(label, setting, note)| {
            let value = match setting {
                Setting::Level(level) => Value::Level(level(&mut settings).share()),
                Setting::Switch(switch) => Value::Choice(if *switch(&mut settings) { "On" } else { "Off" }.to_owned()),
                Setting::Rotation => Value::Choice(ROTATIONS[settings.rotation as usize].1.to_owned()),
                Setting::Controls => Value::Text("...".to_owned()),
            };
            Row { value, ..Row::new(label).note(note) }
        });
        self.menu.draw(canvas, context, top_of(area, LIST_HEIGHT), &rows.collect::<Vec<_>>());
    }

    fn caption(&self) -> &str {
        "Options"
    }
}
