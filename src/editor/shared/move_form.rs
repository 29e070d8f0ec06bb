//! The form for a move, in a stage or in an enemy's state.

use egui::Ui;
use glam::vec2;
use lucide_icons::Icon;

use super::field::{COORDINATES, POSITIVE, field, small_button};
use crate::formats::values::{FRACTION, SPEEDS, TICKS};
use crate::formats::written::Move;

/// The name of each kind of move, with one that shows what it does.
pub fn examples() -> [(&'static str, Move); 8] {
    [
        ("path", Move::Path { path: vec![vec2(0.0, 180.0), vec2(140.0, 300.0), vec2(320.0, 180.0)], speed: 3.0 }),
        ("drift", Move::Drift { drift: vec2(0.0, 1.5), ease: None }),
        ("glide", Move::Glide { glide: vec2(240.0, 160.0), ticks: 90 }),
        ("sway", Move::Sway { sway: vec2(90.0, 12.0), periods: vec2(360.0, 180.0) }),
        ("orbit", Move::Orbit { orbit: vec2(60.0, 60.0), period: 240.0 }),
        ("chase", Move::Chase { chase: 2.0, speed: 2.5 }),
        ("lunge", Move::Lunge { lunge: 5.0 }),
        ("stalk", Move::Stalk { stalk: vec2(0.0, -320.0), speed: 2.0, within: None }),
    ]
}

/// Adds a pick list for the kind of move. `none` says what having no move means, if that is allowed.
pub fn kind_field(ui: &mut Ui, motion: &mut Option<Move>, none: Option<&str>) {
    let examples = examples();
    let words: Vec<_> = examples.iter().map(|&(word, _)| word).chain(none).collect();
    let kind = motion.as_ref().map(std::mem::discriminant);
    let current = examples.iter().position(|(_, example)| Some(std::mem::discriminant(example)) == kind);
    if let Some(index) = field("Kind").choice(ui, current.unwrap_or(words.len() - 1), &words) {
        *motion = examples.get(index).map(|(_, example)| example.clone());
    }
}

pub fn move_fields(ui: &mut Ui, motion: &mut Move) {
    let speed_field = field("Speed").fine().unit("units a tick");
    match motion {
        Move::Path { path, speed } => {
            speed_field.number(ui, speed, SPEEDS);
            egui::CollapsingHeader::new(format!("{} points", path.len())).id_salt("points").show(ui, |ui| {
                for (index, point) in path.iter_mut().enumerate() {
                    field(&format!("Point {}", index + 1)).hint("Measured from the start").pair(ui, point, COORDINATES);
                }
                ui.horizontal(|ui| {
                    if small_button(ui, Icon::Plus, "Add a point") {
                        path.extend(path.last().map(|&last| last + vec2(0.0, 80.0)));
                    }
                    if path.len() > 1 && small_button(ui, Icon::Minus, "Remove the last point") {
                        path.pop();
                    }
                });
            });
        }
        Move::Chase { chase, speed } => {
            field("Turn").fine().unit("degrees a tick").number(ui, chase, 0.0..=180.0);
            speed_field.number(ui, speed, SPEEDS);
        }
        Move::Glide { glide, ticks } => {
            field("To").hint("A place on the field, or for a part, from its point").pair(ui, glide, COORDINATES);
            field("In").unit("ticks").number(ui, ticks, TICKS);
        }
        Move::Drift { drift, ease } => {
            field("Velocity").fine().hint("In units a tick").pair(ui, drift, COORDINATES);
            field("Ease").fine().hint("How quickly it reaches that velocity").number_or(ui, ease, 1.0, FRACTION);
        }
        Move::Sway { sway, periods } => {
            field("Reach").hint("How far it swings to each side").pair(ui, sway, COORDINATES);
            field("Periods").hint("The ticks of one swing on each axis").pair(ui, periods, POSITIVE);
        }
        Move::Orbit { orbit, period } => {
            field("Radii").pair(ui, orbit, COORDINATES);
            if field("Period").hint("Below 0, it turns anticlockwise").unit("ticks").number(ui, period, COORDINATES) {
                *period = period.abs().max(1.0).copysign(*period);
            }
        }
        Move::Lunge { lunge } => _ = speed_field.number(ui, lunge, SPEEDS),
        Move::Stalk { stalk, speed, within } => {
            field("Offset").hint("The place that it keeps to, from the ship").pair(ui, stalk, COORDINATES);
            speed_field.number(ui, speed, SPEEDS);
            field("Within").hint("An area that it does not leave").area(ui, within, [40.0, 60.0, 400.0, 200.0]);
        }
    }
}
