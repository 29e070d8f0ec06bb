//! The forms for the transitions of a state. Each shows only the conditions that it has.

use egui::Ui;

use super::edits::transition_after;
use super::names::Names;
use crate::content::{Difficulty, State};
use crate::editor::shared::context::GameContext;
use crate::editor::shared::field::{cards, difficulties_field, field};
use crate::editor::shared::pick::{Pick, as_strs};
use crate::formats::values::{FRACTION, TICKS};
use crate::formats::written::{Name, Transition};

const FIRST_AFTER: u32 = 120;
const FIRST_AREA: [f32; 4] = [-60.0, 0.0, 120.0, 400.0];

/// Gives a transition one more condition.
type AddCondition = fn(&mut Transition, &Names);

const CONDITIONS: [(&str, AddCondition); 13] = [
    ("a time has passed", |transition, _| transition.after = transition.after.or(Some(FIRST_AFTER))),
    ("the animation ends", |transition, _| transition.animation_ends = true),
    ("its HP is low", |transition, _| transition.hp_below = transition.hp_below.or(Some(0.5))),
    ("parts are dead", |transition, names| transition.parts_dead = names.parts.iter().map(Name::new).collect()),
    ("its owner signals", |transition, _| _ = transition.signal.get_or_insert_with(|| Name::new(State::NO_SIGNAL))),
    ("the ship is near", |transition, _| transition.ship_in = transition.ship_in.or(Some(FIRST_AREA))),
    ("it has been hit", |transition, _| transition.hits = transition.hits.or(Some(1))),
    ("it has been bladed", |transition, _| transition.bladed = true),
    ("it has taken a HITFRAME", |transition, _| transition.hitframed = true),
    ("its boss has taken HITFRAMEs", |transition, _| transition.hitframes = transition.hitframes.or(Some(1))),
    ("it has been parried", |transition, _| transition.parried = true),
    ("a wall stops it", |transition, _| transition.blocked = true),
    ("on some difficulties", |transition, _| transition.on = vec![Difficulty::Hard, Difficulty::Insane]),
];

pub fn transitions_form(
    ui: &mut Ui,
    transitions: &mut Vec<Transition>,
    state: &str,
    names: &Names,
    context: &GameContext,
) {
    cards(ui, "Transition", transitions, 0, |ui, _, transition| {
        field("Go to").name(ui, &mut transition.to, &names.destinations());
        condition_fields(ui, transition, names, context);
        let words = CONDITIONS.map(|(word, _)| word);
        let picked =
            field("").row(ui, |ui| Pick::new("Add a condition", &words, ui.available_width() - 2.0).show_as_button(ui));
        if let Some((_, add)) = CONDITIONS.iter().find(|(word, _)| picked.as_deref() == Some(word)) {
            add(transition, names);
        }
    });
    if ui.button("Add a transition").on_hover_text("The first whose conditions all hold is taken").clicked() {
        transitions.push(transition_after(FIRST_AFTER, state));
    }
}

fn condition_fields(ui: &mut Ui, transition: &mut Transition, names: &Names, context: &GameContext) {
    let counts = [
        ("After", "ticks", &mut transition.after),
        ("Hits", "or more", &mut transition.hits),
        ("HITFRAMEs", "or more", &mut transition.hitframes),
    ];
    for (label, unit, count) in counts.into_iter().filter(|(.., count)| count.is_some()) {
        field(label).unit(unit).optional_number(ui, count, 1, TICKS);
    }
    if transition.hp_below.is_some() {
        field("HP below").fine().unit("of all").optional_number(ui, &mut transition.hp_below, 0.5, FRACTION);
    }
    if !transition.parts_dead.is_empty() {
        field("Parts dead").names(ui, &mut transition.parts_dead, &as_strs(&names.parts));
    }
    if transition.signal.is_some() {
        let enemies = context.content().into_iter().flat_map(|content| content.enemies.items());
        let sent = enemies.flat_map(|enemy| enemy.states.items()).flat_map(|state| &state.signals);
        let mut words: Vec<_> = sent.map(String::as_str).collect();
        words.sort_unstable();
        words.dedup();
        field("Signal").hint("The word that its owner sends").optional_word(ui, &mut transition.signal, &words);
    }
    if transition.ship_in.is_some() {
        field("Ship in").hint("An area, measured from its pivot").area(ui, &mut transition.ship_in, FIRST_AREA);
    }
    let flags = [
        ("Played once", &mut transition.animation_ends),
        ("Bladed", &mut transition.bladed),
        ("HITFRAME", &mut transition.hitframed),
        ("Parried", &mut transition.parried),
        ("Blocked", &mut transition.blocked),
    ];
    for (label, flag) in flags.into_iter().filter(|(_, flag)| **flag) {
        field(label).flag(ui, flag);
    }
    if !transition.on.is_empty() {
        difficulties_field(ui, &mut transition.on);
    }
}
