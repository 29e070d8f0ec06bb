//! The list of an enemy's parts, and the form for the selected one.

use egui::Ui;
use hitframe_core::sprite::Id;
use lucide_icons::Icon;

use super::editor::EnemyEditor;
use super::names::Names;
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::{GameContext, Link};
use crate::editor::shared::field::{POSITIVE, card, field};
use crate::editor::shared::pick::{Pick, as_strs};
use crate::editor::shared::widgets::{name_field, set_accessible_label};
use crate::formats::AssetKind;
use crate::formats::values::ANGLES;
use crate::formats::written::{EnemyFile, Part};

impl EnemyEditor {
    pub(super) fn parts_form(&mut self, ui: &mut Ui, enemy: &mut EnemyFile, names: &Names, context: &mut GameContext) {
        if enemy.parts.items().is_empty() {
            ui.weak("A part is another enemy, which stays attached to a point of this one. Drag one in from the list.");
        }
        for (id, name, part) in enemy.parts.iter() {
            let point = part.at.as_ref().map_or("pivot", |point| &point.value);
            let row =
                egui::Button::selectable(self.part == Some(id), name).right_text(egui::RichText::new(point).weak());
            let row = ui.add_sized([ui.available_width(), 20.0], row.truncate());
            set_accessible_label(&row, format!("Part {name}"));
            if row.clicked() {
                self.part = Some(id);
            }
        }
        let mut enemies = context.names(AssetKind::Enemy);
        enemies.retain(|&name| name != names.enemy);
        if let Some(name) = Pick::new("Add a part", &enemies, 130.0).show_as_button(ui) {
            self.add_part(enemy, &name);
        }
        if let Some(id) = self.part {
            card(ui, "part", |ui| part_form(ui, enemy, id, &enemies, names, context));
        }
    }
}

fn part_form(
    ui: &mut Ui,
    enemy: &mut EnemyFile,
    id: Id<Part>,
    enemies: &[&str],
    names: &Names,
    context: &mut GameContext,
) {
    if let Some(name) = field("Name").row(ui, |ui| name_field(ui, "Name of the part", &enemy.parts, id)) {
        enemy.rename_part(id, &name);
    }
    let earlier = enemy.parts.names()[..id.index()].to_vec();
    let part = &mut enemy.parts[id];
    if field("Enemy").name_with_buttons(ui, &mut part.enemy, enemies, &[(Icon::Pencil, "Edit the part")]).is_some() {
        context.links.push(Link::Open(AssetKind::Enemy, part.enemy.value.clone()));
    }
    field("At").optional_name(ui, &mut part.at, &names.attachment_points(), "the pivot");
    field("Mirror").flag(ui, &mut part.mirror);
    field("Phase").hint("Where its sway or orbit starts").unit("degrees").number_or(ui, &mut part.phase, 0.0, ANGLES);
    field("Trails").hint("It follows as if on a rope of this length").unit("units").optional_number(
        ui,
        &mut part.gap,
        30.0,
        POSITIVE,
    );
    if part.gap.is_some() {
        field("Behind").optional_name(ui, &mut part.behind, &as_strs(&earlier), "its point");
    } else {
        part.behind = None;
    }
    ui.horizontal(|ui| {
        for (command, name) in [(Command::Duplicate, "Duplicate"), (Command::Delete, "Delete")] {
            if ui.button(name).on_hover_text(command.hint()).clicked() {
                context.commands.push(command);
            }
        }
    });
}
