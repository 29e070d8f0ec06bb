//! The form for a boss and its attacks.

use egui::Ui;

use super::edits::new_attack;
use super::names::Names;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::field::{POSITIVE, cards, field};
use crate::editor::shared::pick::as_strs;
use crate::editor::shared::widgets::heading;
use crate::formats::AssetKind;
use crate::formats::values::{POINTS, SECONDS};
use crate::formats::written::EnemyFile;

pub fn boss_form(ui: &mut Ui, enemy: &mut EnemyFile, names: &Names, context: &GameContext) {
    let Some(boss) = &mut enemy.boss else {
        ui.weak("A boss has an HP bar and timed attacks, and the stage waits for it.");
        if ui.button("Make it a boss").clicked() {
            enemy.make_boss(&names.enemy);
        }
        return;
    };
    let states = as_strs(&names.states);
    field("Name").hint("The name that the player sees").text(ui, &mut boss.name);
    field("Music").optional_name(ui, &mut boss.music, &context.names(AssetKind::Music), "the stage's");
    field("Regroup").hint("Its state between two attacks").name(ui, &mut boss.regroup, &states);
    field("Escape").hint("Its state when the last attack's time is up").name(ui, &mut boss.escape, &states);

    heading(ui, "Attacks");
    cards(ui, "Attack", &mut boss.attacks, 1, |ui, _, attack| {
        field("Title").text(ui, &mut attack.name);
        field("State").hint("The state in which it starts").name(ui, &mut attack.state, &states);
        field("HP").number(ui, &mut attack.hp, POSITIVE);
        field("Time limit").unit("seconds").number(ui, &mut attack.seconds, SECONDS);
        field("Bonus").hint("For no death and no bomb").unit("points").number_or(ui, &mut attack.bonus, 0, POINTS);
    });
    if ui.button("Add an attack").clicked()
        && let Some(last) = boss.attacks.last()
    {
        boss.attacks.push(new_attack(&format!("Attack {}", boss.attacks.len() + 1), &last.state.value, last.hp));
    }
    ui.separator();
    if ui.button("Make it an ordinary enemy").clicked() {
        enemy.unmake_boss();
    }
}
