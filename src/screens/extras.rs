//! The menu of tools for makers, and the credits.

use glam::vec2;

use super::dialog::{draw_dialog, draw_menu_keys, top_of};
use super::menu::{Menu, MenuAction, Row, Value, row_height};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::input::{Action, CAN_EDIT, Device};
use crate::view::{Art, Canvas};

#[derive(Clone, Copy)]
enum Choice {
    Editor,
    Boxes,
    Timings,
    StressTest,
    Credits,
}

#[derive(Default)]
pub struct Extras {
    menu: Menu,
}

fn choices(art: &Art) -> Vec<Choice> {
    let all = [
        (Choice::Editor, CAN_EDIT),
        (Choice::Boxes, true),
        (Choice::Timings, true),
        (Choice::StressTest, art.content().rules.stress.is_some()),
        (Choice::Credits, true),
    ];
    all.into_iter().filter(|&(_, is_offered)| is_offered).map(|(choice, _)| choice).collect()
}

impl Choice {
    fn row(self, context: &ScreenContext) -> Row {
        let row = |label, value: &str| Row { value: Value::Text(value.to_owned()), ..Row::new(label) };
        let switch = |label, is_on| row(label, if is_on { "On" } else { "Off" });
        let with_key = |row: Row, action, does: &str| match context.input.device {
            Device::Keys => row.note(format!("{} {does} in play.", context.input.hint(action))),
            Device::Pad | Device::Touch => row,
        };
        match self {
            Self::Editor => with_key(row("Box editor", ""), Action::Edit, "opens it"),
            Self::Boxes => with_key(switch("Show the boxes", context.boxes), Action::Boxes, "does this"),
            Self::Timings => with_key(switch("Show the timings", context.timings.shown), Action::Timings, "does this"),
            Self::StressTest => row("Stress test", "").note("See how many bullets this machine can take."),
            Self::Credits => row("Credits", ""),
        }
    }
}

impl Screen for Extras {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let choices = choices(art);
        match self.menu.tick(context, choices.len()) {
            Some(MenuAction::Chosen) => match choices[self.menu.selected] {
                Choice::Editor => context.wants_editor = true,
                Choice::Boxes => context.boxes ^= true,
                Choice::Timings => context.timings.shown ^= true,
                Choice::StressTest => return Transition::Open(Destination::StressTest),
                Choice::Credits => return Transition::Open(Destination::Credits),
            },
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Adjusted(_)) | None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let rows: Vec<_> = choices(canvas.art).into_iter().map(|choice| choice.row(context)).collect();
        let height = row_height(context) * rows.len() as f32;
        let area = draw_dialog(canvas, "Extras", vec2(360.0, height + 140.0));
        self.menu.draw(canvas, context, top_of(area, height), &rows);
        draw_menu_keys(canvas, context);
    }

    fn caption(&self) -> &str {
        "Extras"
    }
}
