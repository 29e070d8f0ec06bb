//! An open pattern: its sliders and its text, beside one of the guns that fire it.

use egui::{CentralPanel, Panel, Slider, SliderClamping, Ui};

use super::code::code_field;
use super::document::PatternText;
use super::recipe::{ENDLESS, Recipe, Shape};
use crate::content::{Content, FIELD};
use crate::editor::shared::context::{GameContext, GunPlace};
use crate::editor::shared::document::{AnyDocument, Document};
use crate::editor::shared::field::field;
use crate::editor::shared::panes::{Pane, Panes, is_narrow};
use crate::editor::shared::pick::as_strs;
use crate::editor::shared::trial::{TrialPanel, stage_for};
use crate::editor::shared::widgets::set_accessible_label;
use crate::platform::is_same_file;
use crate::sim::{Scope, TrialSetup};

pub struct PatternEditor {
    pub document: Document<PatternText>,
    pub panel: TrialPanel,
    /// The gun that the user has chosen to see it on. It may not have loaded yet.
    pub chosen_gun: Option<GunPlace>,
    /// Every gun that fires the pattern.
    guns: Vec<GunPlace>,
    /// The gun in the preview, and the name of the stage whose pictures that needs.
    shown: Option<(GunPlace, String)>,
}

fn guns_firing(content: &Content, pattern: &str) -> Vec<GunPlace> {
    let mut places = Vec::new();
    for (_, enemy_name, enemy) in content.enemies.iter() {
        for (_, state_name, state) in enemy.states.iter() {
            for (index, &gun) in state.guns.iter().enumerate() {
                if content.patterns.name(content.guns[gun].pattern) == pattern {
                    places.push(GunPlace { enemy: enemy_name.to_owned(), state: state_name.to_owned(), index });
                }
            }
        }
    }
    places
}

impl PatternEditor {
    pub fn new(document: Document<PatternText>) -> Self {
        Self { document, panel: TrialPanel::default(), chosen_gun: None, guns: Vec::new(), shown: None }
    }

    /// The name of the stage whose pictures the preview needs.
    pub fn stage(&self) -> Option<&str> {
        self.shown.as_ref().map(|(_, stage)| stage.as_str())
    }

    /// The name of the enemy that the preview shows, or is about to.
    pub fn enemy(&self) -> Option<&str> {
        self.chosen_gun.as_ref().or(self.guns.first()).map(|gun| gun.enemy.as_str())
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut GameContext, panes: Panes) {
        self.update_trial(context);
        if !is_narrow(ui.ctx()) {
            let panel = Panel::right("pattern").default_size(540.0).size_range(320.0..=ui.available_width() - 200.0);
            panel.show(ui, |ui| self.source(ui, context));
        } else if panes.chosen == Pane::Inspector {
            CentralPanel::default().show(ui, |ui| self.source(ui, context));
            return;
        }
        Panel::top("trial tools").show(ui, |ui| ui.horizontal_wrapped(|ui| self.panel.toolbar(ui, context)));
        CentralPanel::default().frame(egui::Frame::NONE).show(ui, |ui| {
            let (response, painter, view) = self.panel.show_field(ui, FIELD);
            self.panel.play(ui, context, &response, view, true);
            self.panel.draw_notes(&painter, context, "Hold the left button to fly the ship.");
        });
    }

    fn update_trial(&mut self, context: &GameContext) {
        let is_new_content = self.panel.preview.begin_frame(context).is_some();
        let Some(content) = context.content() else { return };
        let name = self.document.name();
        if is_new_content {
            self.guns = guns_firing(content, &name);
        }
        let chosen = self.guns.iter().find(|&gun| Some(gun) == self.chosen_gun.as_ref());
        let gun = chosen.or(self.guns.first()).cloned().unwrap_or_default();
        if is_new_content || self.shown.as_ref().is_none_or(|(shown, _)| *shown != gun) {
            self.shown = Some((gun.clone(), stage_for(content, &gun.enemy).0.to_owned()));
        }
        let Some(stage) = self.stage().and_then(|stage| content.stages.named(stage)) else { return };
        let Some(pattern) = content.patterns.find(&name) else { return };
        let enemy = content.enemies.find(&gun.enemy);
        let scope = match enemy {
            Some(_) => Scope::Gun(gun.index),
            None => Scope::Pattern(pattern, content.bullets.find(context.enemy_bullet()).unwrap_or_default()),
        };
        let setup = TrialSetup {
            enemy: enemy.unwrap_or_default(),
            state: enemy.and_then(|enemy| content.enemies[enemy].states.find(&gun.state)).unwrap_or_default(),
            scope,
            difficulty: self.panel.preview.difficulty,
            rank: self.panel.rank(content, stage),
            scenery: stage.scenery.clone(),
        };
        self.panel.set_up(content, setup, is_new_content);
    }

    fn source(&mut self, ui: &mut Ui, context: &GameContext) {
        let PatternText(mut text) = self.document.contents().clone();
        ui.add_space(6.0);
        self.gun_list(ui);
        let old_recipe = Recipe::of(&text);
        let mut recipe = old_recipe;
        let label = if recipe.is_some() { "Shape" } else { "Start anew" };
        field(label).hint("Sliders write the text. Undo brings the old one back").row(ui, |ui| {
            for (name, shape) in Shape::NAMES {
                let is_current = recipe.is_some_and(|recipe| recipe.shape == shape);
                if ui.add(egui::Button::new(name).selected(is_current)).clicked() && !is_current {
                    recipe = Some(Recipe::new(shape));
                }
            }
        });
        if let Some(recipe) = &mut recipe {
            sliders(ui, recipe);
            if old_recipe != Some(*recipe) {
                text = recipe.text();
            }
        }
        ui.separator();
        let path = self.document.path();
        let errors: Vec<_> = context.errors.iter().filter(|error| is_same_file(&error.file, path)).collect();
        code_field(ui, &mut text, &errors);
        self.document.update(PatternText(text));
    }

    fn gun_list(&mut self, ui: &mut Ui) {
        let Some((shown, _)) = &self.shown else { return };
        let Some(current) = self.guns.iter().position(|gun| gun == shown) else {
            ui.weak("No gun fires this pattern yet.");
            return;
        };
        let describe = |gun: &GunPlace| format!("{}: {}, gun {}", gun.enemy, gun.state, gun.index + 1);
        let words: Vec<_> = self.guns.iter().map(describe).collect();
        if let Some(index) = field("Fired by").choice(ui, current, &as_strs(&words)) {
            self.chosen_gun = Some(self.guns[index].clone());
        }
    }
}

fn sliders(ui: &mut Ui, recipe: &mut Recipe) {
    ui.spacing_mut().slider_width = (ui.available_width() - 180.0).min(300.0);
    let mut add = |label: &str, hint: &str, slider: Slider| {
        field(label)
            .hint(hint)
            .row(ui, |ui| set_accessible_label(&ui.add(slider.clamping(SliderClamping::Edits)), label));
    };
    let [count, angle] = recipe.shape.labels();
    let angles = if matches!(recipe.shape, Shape::Ring | Shape::Spiral) { -60.0..=60.0 } else { 0.0..=60.0 };
    add(count, "At rank 0", Slider::new(&mut recipe.count, 1..=60));
    add("Speed", "In units a tick, at rank 0", Slider::new(&mut recipe.speed, 0.3..=10.0).max_decimals(1));
    add(angle, "In degrees", Slider::new(&mut recipe.angle, angles).step_by(0.5));
    add("Wait", "The ticks between two volleys", Slider::new(&mut recipe.wait, 1..=240).logarithmic(true));
    add(
        "Volleys",
        "The gun also stops when its state ends",
        Slider::new(&mut recipe.volleys, 1..=ENDLESS).logarithmic(true),
    );
    add(
        "Growth",
        "The share by which it is denser and faster at rank 1",
        Slider::new(&mut recipe.growth, 0.0..=2.0).max_decimals(1),
    );
}
