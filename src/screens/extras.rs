//! The menu of tools for makers, and the credits.

use glam::vec2;

use super::menu::{Menu, MenuAction, ROW_HEIGHT, Row, Value, draw_dialog, top_of};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::input::Action;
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
        (Choice::Editor, cfg!(feature = "editor")),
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
        let key = |action| context.input.hint(action);
        match self {
            Self::Editor => row("Box editor", "").note(format!("{} opens it in play.", key(Action::Edit))),
            Self::Boxes => {
                switch("Show the boxes", context.boxes).note(format!("{} does this in play.", key(Action::Boxes)))
            }
            Self::Timings => switch("Show the timings", context.timings.shown)
                .note(format!("{} does this in play.", key(Action::Timings))),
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
        let height = ROW_HEIGHT * rows.len() as f32;
        let area = draw_dialog(canvas, "Extras", vec2(360.0, height + 140.0));
        self.menu.draw(canvas, top_of(area, height), &rows);
    }

    fn caption(&self) -> &str {
        "Extras"
    }
}
