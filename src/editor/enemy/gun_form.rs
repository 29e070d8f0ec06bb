//! The forms for the guns of a state.

use egui::Ui;
use hitframe_core::sprite::{Frame, Table};
use lucide_icons::Icon;

use super::names::{Names, common_points};
use crate::editor::shared::context::{GameContext, GunPlace, Link};
use crate::editor::shared::field::{cards, difficulties_field, field};
use crate::formats::AssetKind;
use crate::formats::values::{ANGLES, TICKS, TICKS_FROM_ONE};
use crate::formats::written::{BeamGun, Gun, Located, Name, PatternGun, State};

/// The ticks from one beam to the next, for a gun that has just been added.
const FIRST_BEAM_EVERY: u32 = 240;

pub fn guns_form(ui: &mut Ui, state: &mut State, state_name: &str, names: &Names, context: &mut GameContext) {
    let frames = names.frames_of(&state.animation.value);
    let mut place = GunPlace { enemy: names.enemy.clone(), state: state_name.to_owned(), index: 0 };
    cards(ui, "Gun", &mut state.guns, 0, |ui, _, gun| match gun {
        Gun::Pattern(gun) => {
            pattern_gun_form(ui, gun, frames, &place, context);
            place.index += 1;
        }
        Gun::Beam(gun) => beam_gun_form(ui, gun, frames, context),
    });
    ui.horizontal(|ui| {
        if ui.button("Add a gun").clicked() {
            let mut gun = PatternGun { bullet: Name::new(context.enemy_bullet()), ..PatternGun::default() };
            match context.firing_patterns().first() {
                Some(&pattern) => gun.pattern = Name::new(pattern),
                None => give_new_pattern(&mut gun, &place, context),
            }
            state.guns.push(Gun::Pattern(gun));
        }
        let beams = context.names(AssetKind::Beam);
        let add_beam = ui.add_enabled(!beams.is_empty(), egui::Button::new("Add a beam"));
        if add_beam.on_disabled_hover_text("The game has no kind of beam").clicked() {
            let gun = BeamGun { beam: Name::new(beams[0]), every: Some(FIRST_BEAM_EVERY), ..BeamGun::default() };
            state.guns.push(Gun::Beam(gun));
        }
    });
}

/// Has a pattern made that is named after the enemy, and opens it.
fn give_new_pattern(gun: &mut PatternGun, place: &GunPlace, context: &mut GameContext) {
    let taken: Table<()> = context.names(AssetKind::Pattern).into_iter().map(|name| (name, ())).collect();
    let name = taken.fresh_name(&place.enemy);
    gun.pattern = Name::new(&name);
    gun.labels = Table::default();
    context.links.push(Link::Pattern { name, gun: place.clone(), is_new: true });
}

fn pattern_gun_form(ui: &mut Ui, gun: &mut PatternGun, frames: &[Frame], place: &GunPlace, context: &mut GameContext) {
    let old_pattern = gun.pattern.clone();
    let buttons = [(Icon::Pencil, "Edit the pattern"), (Icon::Plus, "New pattern")];
    match field("Pattern").name_with_buttons(ui, &mut gun.pattern, &context.firing_patterns(), &buttons) {
        Some(0) => {
            context.links.push(Link::Pattern { name: gun.pattern.value.clone(), gun: place.clone(), is_new: false })
        }
        Some(_) => give_new_pattern(gun, place, context),
        None => {}
    }
    if gun.pattern != old_pattern {
        gun.labels = Table::default();
    }
    let bullets = context.names(AssetKind::Bullet);
    field("Bullet").name(ui, &mut gun.bullet, &bullets);

    let pattern = context.content().and_then(|content| content.patterns.named(&gun.pattern.value));
    let known = pattern.iter().flat_map(|pattern| &pattern.bullets).filter_map(|bullet| bullet.label.clone());
    let mut labels: Vec<_> = known.chain(gun.labels.names().iter().cloned()).collect();
    labels.sort();
    labels.dedup();
    for label in labels {
        let row = format!("  {label}");
        field(&row).hint("The kind of the pattern's bullets that have this label").entry(
            ui,
            &mut gun.labels,
            &label,
            &bullets,
            "the same",
        );
    }
    field("From").optional_name(ui, &mut gun.from, &common_points(frames), "the pivot");
    frame_field(ui, &mut gun.frame, frames);
    field("Mirror").flag(ui, &mut gun.mirror);
    difficulties_field(ui, &mut gun.on);
}

fn beam_gun_form(ui: &mut Ui, gun: &mut BeamGun, frames: &[Frame], context: &GameContext) {
    field("Beam").name(ui, &mut gun.beam, &context.names(AssetKind::Beam));
    field("From").optional_name(ui, &mut gun.from, &common_points(frames), "the pivot");
    field("Direction").unit("degrees").number_or(ui, &mut gun.direction, 0.0, ANGLES);
    field("Aim").hint("The direction is measured from the line to the ship").flag(ui, &mut gun.aim);
    frame_field(ui, &mut gun.frame, frames);
    if gun.frame.is_some() {
        gun.after = None;
        gun.every = None;
    } else {
        field("Starts after").unit("ticks").number_or(ui, &mut gun.after, 0, TICKS);
        field("Again every").unit("ticks").optional_number(ui, &mut gun.every, FIRST_BEAM_EVERY, TICKS_FROM_ONE);
    }
    field("Mirror").flag(ui, &mut gun.mirror);
    difficulties_field(ui, &mut gun.on);
}

fn frame_field(ui: &mut Ui, frame: &mut Option<Located<u32>>, frames: &[Frame]) {
    let mut index = frame.as_ref().map(|frame| frame.value);
    let last = frames.len().saturating_sub(1) as u32;
    field("On frame").hint("It starts each time that this frame does. The first is 0").optional_number(
        ui,
        &mut index,
        0,
        0..=last,
    );
    *frame = index.map(Located::new);
}
