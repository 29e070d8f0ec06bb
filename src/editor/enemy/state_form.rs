//! The form for one state of an enemy.

use egui::{CollapsingHeader, Ui};
use hitframe_core::sprite::{Id, Table};

use super::gun_form::guns_form;
use super::names::Names;
use super::transition_form::transitions_form;
use crate::content::{Content, Facing};
use crate::editor::shared::context::GameContext;
use crate::editor::shared::field::{cards, difficulties_field, field};
use crate::editor::shared::move_form::{kind_field, move_fields};
use crate::editor::shared::pick::Pick;
use crate::editor::shared::widgets::{checked_field, heading};
use crate::formats::AssetKind;
use crate::formats::values::{ANGLES, SPEEDS, TICKS, TICKS_FROM_ONE, TURN_RATES};
use crate::formats::written::{EnemyFile, FACINGS, Move, Name, Part, ShotReturn, Shove, Spawn, State, Turn};

pub fn state_form(ui: &mut Ui, enemy: &mut EnemyFile, id: Id<State>, names: &Names, context: &mut GameContext) {
    let accept = |typed: &str| {
        let is_taken = ["", EnemyFile::ATTACK, EnemyFile::GONE].contains(&typed) || enemy.states.find(typed).is_some();
        (!is_taken).then(|| typed.to_owned())
    };
    let name = enemy.states.name(id).to_owned();
    let hint = if id.index() == 0 { "The enemy starts in this state, as it is the first" } else { "" };
    let renamed = field("Name")
        .hint(hint)
        .row(ui, |ui| checked_field(ui, ("Name of the state", id.index()), &name, ui.available_width() - 8.0, accept));

    let state = &mut enemy.states[id];
    field("Animation").name(ui, &mut state.animation, &names.animations());
    if state.boxes.is_some() || !names.overrides().is_empty() {
        field("Boxes").optional_name(ui, &mut state.boxes, &names.overrides(), "the sprite's own");
    }
    heading(ui, "Move");
    motion_fields(ui, state);
    heading(ui, "Guns");
    guns_form(ui, state, &name, names, context);
    heading(ui, "Next");
    transitions_form(ui, &mut state.next, &name, names, context);
    ui.add_space(6.0);
    if !enemy.parts.items().is_empty() {
        section(ui, "Signals to its parts", !state.signals.items().is_empty(), |ui| {
            signal_fields(ui, &mut state.signals, &enemy.parts, context.content());
        });
    }
    section(ui, "Spawns", !state.spawns.is_empty(), |ui| spawns_form(ui, &mut state.spawns, names, context));
    let has_more = state.effect.is_some() || state.radio.is_some() || state.shove.is_some() || state.returns.is_some();
    section(ui, "More", has_more || state.holds_stage, |ui| rare_fields(ui, state, context));
    if let Some(new) = renamed {
        enemy.rename_state(id, &new);
    }
}

fn section(ui: &mut Ui, title: &str, starts_open: bool, contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(title).default_open(starts_open).show_unindented(ui, contents);
}

fn motion_fields(ui: &mut Ui, state: &mut State) {
    let was_chase = matches!(state.motion, Some(Move::Chase { .. }));
    kind_field(ui, &mut state.motion, Some("as before"));
    if !was_chase && matches!(state.motion, Some(Move::Chase { .. })) {
        // An enemy that faces down would be turned back in every tick.
        state.facing = Some(Facing::Forward);
    }
    if let Some(motion) = &mut state.motion {
        move_fields(ui, motion);
    }
    field("Facing").choice_or_default(ui, &mut state.facing, &FACINGS);
    let turns = [
        ("none", None),
        ("spin", Some(Turn::Spin { rate: 2.0 })),
        ("to an angle", Some(Turn::To { to: 45.0, ticks: 30 })),
        ("swing", Some(Turn::Swing { swing: 40.0, period: 180.0 })),
    ];
    let kind = |turn: &Option<Turn>| turn.as_ref().map(std::mem::discriminant);
    let current = turns.iter().position(|(_, turn)| kind(turn) == kind(&state.turn)).unwrap_or(0);
    if let Some(index) = field("Turning").choice(ui, current, &turns.map(|(word, _)| word)) {
        state.turn = turns[index].1;
    }
    match &mut state.turn {
        None => {}
        Some(Turn::Spin { rate }) => _ = field("Rate").fine().unit("degrees a tick").number(ui, rate, TURN_RATES),
        Some(Turn::To { to, ticks }) => {
            field("Angle").unit("degrees").number(ui, to, ANGLES);
            field("Turn in").unit("ticks").number(ui, ticks, TICKS_FROM_ONE);
        }
        Some(Turn::Swing { swing, period }) => {
            field("Swing").unit("degrees").number(ui, swing, ANGLES);
            field("One swing").unit("ticks").number(ui, period, 2.0..=1e6);
        }
    }
}

/// Each part is offered the words that its own transitions wait for.
fn signal_fields(ui: &mut Ui, signals: &mut Table<Name>, parts: &Table<Part>, content: Option<&Content>) {
    let mut can_signal = false;
    for (_, name, part) in parts.iter() {
        let enemy = content.and_then(|content| content.enemies.named(&part.enemy.value));
        let transitions = enemy.iter().flat_map(|enemy| enemy.states.items()).flat_map(|state| &state.next);
        let mut words: Vec<_> = transitions.filter_map(|transition| transition.signal.as_deref()).collect();
        words.sort_unstable();
        words.dedup();
        if !words.is_empty() || signals.find(name).is_some() {
            can_signal = true;
            field(name).entry(ui, signals, name, &words, "none");
        }
    }
    if !can_signal {
        ui.weak("None of its parts has a transition that waits for a signal.");
    }
}

fn spawns_form(ui: &mut Ui, spawns: &mut Vec<Spawn>, names: &Names, context: &GameContext) {
    let enemies = context.names(AssetKind::Enemy);
    cards(ui, "Spawn", spawns, 0, |ui, _, spawn| {
        field("Enemy").name(ui, &mut spawn.enemy, &enemies);
        field("From").optional_name(ui, &mut spawn.from, &names.attachment_points(), "the pivot");
        field("Attached").flag(ui, &mut spawn.attached);
        field("Mirror").flag(ui, &mut spawn.mirror);
        field("Phase").hint("Where its sway or orbit starts").unit("degrees").number_or(
            ui,
            &mut spawn.phase,
            0.0,
            ANGLES,
        );
        difficulties_field(ui, &mut spawn.on);
    });
    if let Some(enemy) = Pick::new("Add a spawn", &enemies, 130.0).show_as_button(ui) {
        spawns.push(Spawn { enemy: Name::new(enemy), ..Spawn::default() });
    }
}

fn rare_fields(ui: &mut Ui, state: &mut State, context: &GameContext) {
    field("Effect").hint("It plays when the state starts").optional_name(
        ui,
        &mut state.effect,
        &context.names(AssetKind::Effect),
        "none",
    );
    if state.effect.is_some() {
        field("Repeat").unit("ticks").optional_number(ui, &mut state.effect_every, 30, TICKS_FROM_ONE);
    }
    field("Radio").hint("A line that shows when the state starts").optional_text(ui, &mut state.radio);
    field("Holds stage").hint("The stage's clock stands still").flag(ui, &mut state.holds_stage);
    let shoves = field("Shoves").hint("Its attack boxes knock the ship away, and do not destroy it");
    if let Some(shove) = shoves.optional(ui, &mut state.shove, || Shove { distance: 80.0, ticks: 12 }) {
        field("Distance").number(ui, &mut shove.distance, SPEEDS);
        field("Shove in").unit("ticks").number(ui, &mut shove.ticks, TICKS_FROM_ONE);
    }
    let bullets = context.names(AssetKind::Bullet);
    let first = || ShotReturn { bullet: Name::new(context.enemy_bullet()), speed: 3.0, every: Some(20) };
    if let Some(returns) = field("Returns").hint("Its armour sends shots back").optional(ui, &mut state.returns, first)
    {
        field("As").name(ui, &mut returns.bullet, &bullets);
        field("At speed").fine().number(ui, &mut returns.speed, SPEEDS);
        field("Rest").hint("The fewest ticks between two returns").unit("ticks").number_or(
            ui,
            &mut returns.every,
            0,
            TICKS,
        );
    }
}
