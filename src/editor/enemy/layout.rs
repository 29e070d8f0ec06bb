//! How the panels of an open enemy fit together, and its list of states.

use egui::{Align2, CentralPanel, Panel, RichText, Ui};
use lucide_icons::Icon;

use super::boss_form::boss_form;
use super::editor::{EnemyEditor, Page};
use super::enemy_form::enemy_form;
use super::names::Names;
use super::state_form::state_form;
use crate::content::FIELD;
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::field::small_button;
use crate::editor::shared::paint::draw_label;
use crate::editor::shared::panes::{Pane, Panes, is_narrow};
use crate::editor::shared::theme::GOOD;
use crate::editor::shared::widgets::{heading, set_accessible_label};
use crate::formats::written::EnemyFile;

impl EnemyEditor {
    pub fn show(&mut self, ui: &mut Ui, context: &mut GameContext, mut panes: Panes) {
        let mut enemy = self.document.contents().clone();
        self.check_selection();
        self.update_trial(context);
        let names = &Names::new(self.document.name(), &enemy, context.content());
        panes.show_inspector(ui, 520.0, |ui| self.inspector(ui, &mut enemy, names, context));
        if self.page != Page::Parts {
            self.body_bounds = FIELD;
        }
        if Pane::Work.shows(ui.ctx(), panes.chosen) {
            if !is_narrow(ui.ctx()) {
                Panel::left("states").default_size(160.0).size_range(120.0..=280.0).show(ui, |ui| match self.page {
                    Page::Parts => self.list_enemies(ui, &mut enemy, context),
                    _ => self.list_states(ui, &mut enemy, context),
                });
            }
            Panel::top("trial tools").show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    self.panel.toolbar(ui, context);
                    ui.toggle_value(&mut self.repeats_state, "Repeat the state")
                        .on_hover_text("It does not go on to other states");
                });
            });
            CentralPanel::default().frame(egui::Frame::NONE).show(ui, |ui| match self.page {
                Page::Parts => self.show_body(ui, &mut enemy, names, context),
                _ => self.show_trial(ui, context),
            });
        }
        self.document.update(enemy);
    }

    fn inspector(&mut self, ui: &mut Ui, enemy: &mut EnemyFile, names: &Names, context: &mut GameContext) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (page, name) in
                [(Page::Enemy, "Enemy"), (Page::States, "State"), (Page::Parts, "Parts"), (Page::Boss, "Boss")]
            {
                set_accessible_label(&ui.selectable_value(&mut self.page, page, name), format!("{name} page"));
            }
        });
        ui.separator();
        egui::ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false).show(ui, |ui| match self.page {
            Page::Enemy => enemy_form(ui, enemy, names, context),
            Page::States => {
                if is_narrow(ui.ctx()) {
                    ui.allocate_ui(egui::vec2(ui.available_width(), 160.0), |ui| self.list_states(ui, enemy, context));
                }
                ui.push_id(self.state.index(), |ui| state_form(ui, enemy, self.state, names, context));
            }
            Page::Parts => self.parts_form(ui, enemy, names, context),
            Page::Boss => boss_form(ui, enemy, names, context),
        });
    }

    /// An arrow marks the state that the preview has reached.
    fn list_states(&mut self, ui: &mut Ui, enemy: &mut EnemyFile, context: &mut GameContext) {
        heading(ui, "States");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if small_button(ui, Icon::Plus, "Add a state") {
                self.state = enemy.add_state("state");
                self.page = Page::States;
            }
            let buttons = [
                (Icon::Copy, "Duplicate the state", Command::Duplicate),
                (Icon::ArrowUp, "Move the state up", Command::Reorder { earlier: true }),
                (Icon::ArrowDown, "Move the state down", Command::Reorder { earlier: false }),
                (Icon::Trash2, "Delete the state", Command::Delete),
            ];
            for (icon, label, command) in buttons {
                if small_button(ui, icon, label) {
                    self.page = Page::States;
                    context.commands.push(command);
                }
            }
        });
        let reached = self.reached_state().map(str::to_owned);
        ui.spacing_mut().item_spacing.y = 1.0;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (id, name, _) in enemy.states.iter() {
                let mark = if reached.as_deref() == Some(name) { char::from(Icon::Play) } else { ' ' };
                let row = egui::Button::selectable(id == self.state, name).right_text(RichText::new(mark).color(GOOD));
                let row = ui.add_sized([ui.available_width(), 22.0], row.truncate());
                set_accessible_label(&row, format!("State {name}"));
                if row.clicked() {
                    self.state = id;
                    self.page = Page::States;
                    context.commands.push(Command::Restart);
                }
            }
        });
    }

    fn reached_state(&self) -> Option<&str> {
        let trial = self.panel.trial()?;
        let actor = trial.actor()?;
        Some(trial.world().content().enemies[actor.kind()].states.name(actor.state()))
    }

    fn show_trial(&mut self, ui: &mut Ui, context: &GameContext) {
        let (response, painter, view) = self.panel.show_field(ui, FIELD);
        self.panel.play(ui, context, &response, view, true);
        if let Some(trial) = self.panel.trial()
            && let Some((actor, state)) = trial.actor().zip(self.reached_state())
        {
            let mut text = format!("{state}, tick {}", actor.age());
            if let Some(full) = trial.world().content().enemies[actor.kind()].hp {
                text += &format!("    HP {:.0} of {full:.0}", actor.hp().ceil());
            }
            draw_label(
                &painter,
                response.rect.center_top() + egui::vec2(0.0, 10.0),
                Align2::CENTER_TOP,
                text,
                egui::Color32::WHITE,
            );
        }
        self.panel.draw_notes(
            &painter,
            context,
            "Hold the left button to fly and fire. The right one swings the blade.",
        );
    }
}
