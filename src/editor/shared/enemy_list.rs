//! The list from which an enemy is dragged into a stage or onto a boss, and the small picture of an enemy.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Painter, Sense, Ui};
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{Frame, Sprite};

use super::context::GameContext;
use super::paint::fit_view;
use super::theme::BACKDROP;
use super::widgets::{heading, set_accessible_label};
use crate::content::{Content, Enemy};
use crate::formats::AssetKind;

const ROW_HEIGHT: f32 = 36.0;

/// The name of the enemy that is being dragged.
pub struct DraggedEnemy(pub String);

#[derive(Default)]
pub struct EnemyList {
    search: String,
}

/// An enemy's sprite, and the frame with which it enters.
pub fn first_frame<'a>(content: &'a Content, enemy: &Enemy) -> (&'a Sprite, &'a Frame) {
    let sprite = &content.sprites[enemy.sprite];
    (sprite, &sprite.animations[enemy.states.items()[0].animation].frames[0])
}

/// Draws the frame with which an enemy enters. `place` gives the view of it.
pub fn draw_enemy(
    painter: &Painter,
    context: &mut GameContext,
    name: &str,
    tint: Color32,
    place: impl FnOnce(&Sprite, &Frame) -> Placement,
) {
    let Some(assets) = context.assets else { return };
    let Some(enemy) = assets.content.enemies.named(name) else { return };
    let path = assets.sprite_sheet(enemy.sprite);
    // One picture is decoded in a frame, so that scrolling never waits for many.
    if !context.sheets.has(&path) {
        let pass = painter.ctx().cumulative_pass_nr();
        let key = egui::Id::unique("last decoded");
        if painter.ctx().data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, u64::MAX), pass)) == pass {
            painter.ctx().request_repaint();
            return;
        }
    }
    if let Ok(sheet) = context.sheets.get(painter.ctx(), &path) {
        let (sprite, frame) = first_frame(&assets.content, enemy);
        sheet.draw(painter, frame, place(sprite, frame), tint);
    }
}

/// The names of the enemies that are parts of others.
pub fn part_names(content: &Content) -> BTreeSet<&str> {
    let parts = content.enemies.items().iter().flat_map(|enemy| enemy.parts.items());
    parts.map(|part| content.enemies.name(part.enemy)).collect()
}

impl EnemyList {
    /// Lists the game's enemies in the order of `rank`, which gives `None` for one to leave out. Returns the one that
    /// has been double-clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut GameContext,
        rank: impl Fn(&str) -> Option<u8>,
    ) -> Option<String> {
        heading(ui, "Drag an enemy in");
        let search = egui::TextEdit::singleline(&mut self.search).hint_text("Find an enemy");
        set_accessible_label(&ui.add(search.desired_width(f32::INFINITY)), "Find an enemy");
        let wanted = self.search.trim().to_lowercase();
        let mut names = context.names(AssetKind::Enemy);
        names.retain(|name| name.to_lowercase().contains(&wanted) && rank(name).is_some());
        names.sort_by_cached_key(|name| rank(name));
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, names.len(), |ui, rows| {
            for &name in &names[rows] {
                if row(ui, context, name).double_clicked() {
                    chosen = Some(name.to_owned());
                }
            }
        });
        chosen
    }
}

fn row(ui: &mut Ui, context: &mut GameContext, name: &str) -> egui::Response {
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click_and_drag());
    set_accessible_label(&response, format!("Drag {name}"));
    response.dnd_set_drag_payload(DraggedEnemy(name.to_owned()));
    let painter = ui.painter_at(rect);
    if response.hovered() || response.dragged() {
        painter.rect_filled(rect, 4.0, ui.visuals().widgets.hovered.weak_bg_fill);
    }
    let square = egui::Rect::from_min_size(rect.min, egui::Vec2::splat(ROW_HEIGHT)).shrink(2.0);
    painter.rect_filled(square, 3.0, BACKDROP);
    draw_enemy(&painter, context, name, Color32::WHITE, |_, frame| fit_view(frame.picture(), square.shrink(1.0)));
    let text = egui::pos2(square.right() + 6.0, rect.center().y);
    painter.text(text, Align2::LEFT_CENTER, name, FontId::proportional(12.5), ui.visuals().text_color());
    response.on_hover_cursor(egui::CursorIcon::Grab)
}
