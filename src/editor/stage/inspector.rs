//! The forms for the selected wave and its move, and for the stage as a whole.

use egui::Ui;
use glam::Vec2;
use lucide_icons::Icon;

use super::editor::{StageEditor, TOP_OF_FIELD};
use super::waves::{WAVE_LIMIT, seconds_in, tidy_seconds};
use crate::content::{Difficulty, FIELD};
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::{GameContext, Link};
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::field::{COORDINATES, difficulties_field, field};
use crate::editor::shared::move_form::{examples, kind_field, move_fields};
use crate::editor::shared::pick::{Pick, as_strs};
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::{heading, name_field};
use crate::formats::AssetKind;
use crate::formats::values::{FRACTION, SECONDS, SPEEDS, TICKS};
use crate::formats::written::{MAX_WAVE_SIZE, Place, StageFile, Wave};

/// The ticks between the enemies of a wave that has just been given a second one.
const FIRST_EVERY: u32 = 15;

impl StageEditor {
    pub(super) fn inspector(&mut self, ui: &mut Ui, stage: &mut StageFile, context: &mut GameContext) {
        if stage.is_full() {
            ui.colored_label(ACCENT, WAVE_LIMIT);
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match self.selection[..] {
            [] => self.stage_form(ui, stage, context),
            [wave] => {
                wave_form(ui, stage, wave, context);
                move_form(ui, stage, wave, context);
                self.selection_buttons(ui, context);
            }
            ref several => {
                heading(ui, &format!("{} waves", several.len()));
                ui.weak("Drag one on the map or the timeline to move them all.");
                self.selection_buttons(ui, context);
            }
        });
    }

    fn selection_buttons(&self, ui: &mut Ui, context: &mut GameContext) {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (command, name) in
                [(Command::Duplicate, "Duplicate"), (Command::Delete, "Delete"), (Command::Deselect, "The stage")]
            {
                if ui.button(name).on_hover_text(command.hint()).clicked() {
                    context.commands.push(command);
                }
            }
        });
    }

    fn stage_form(&mut self, ui: &mut Ui, stage: &mut StageFile, context: &mut GameContext) {
        heading(ui, "Stage");
        field("Name").hint("The name that the player sees").text(ui, &mut stage.name);
        field("Scenery").name(ui, &mut stage.scenery, &context.names(AssetKind::Scenery));
        field("Terrain").optional_name(ui, &mut stage.terrain, &context.names(AssetKind::Terrain), "none");
        if let Some(terrain) = &stage.terrain
            && field("").row(ui, |ui| ui.button("Paint the terrain here").clicked())
        {
            context.links.push(Link::Terrain { name: terrain.value.clone(), distance: self.scrolled(stage) });
        }
        field("Music").optional_name(ui, &mut stage.music, &context.names(AssetKind::Music), "none");
        let has_sites = stage.waves.iter().any(|wave| matches!(wave.place, Place::Ground { .. }));
        let scrolls = if has_sites { 0.01..=*SPEEDS.end() } else { SPEEDS };
        field("Scroll").fine().unit("units a tick").number(ui, &mut stage.scroll, scrolls);
        field("Power").hint("The ship's level when a game starts here").number_or(ui, &mut stage.power, 1, 1..=99);
        let game_ranks = context.content().map_or([0.0; 4], |content| content.rules.ranks);
        let own_ranks = field("Own ranks").hint("Patterns read the rank, to fire more or faster");
        if let Some(ranks) = own_ranks.optional(ui, &mut stage.ranks, || game_ranks) {
            for ((name, _), rank) in Difficulty::NAMES.into_iter().zip(ranks) {
                field(name).fine().number(ui, rank, FRACTION);
            }
        }
        self.place_in_game(ui, context);

        heading(ui, "Waves");
        ui.weak("Drag an enemy onto the map or the timeline. Click a wave on either to change it.");
        if let Some(name) = Pick::new("Add a wave", &context.names(AssetKind::Enemy), 140.0).show_as_button(ui) {
            self.add_wave(stage, context.content(), &name, TOP_OF_FIELD, self.playhead.moment.clock);
        }
        let unused = stage.moves.iter().filter(|&(id, ..)| stage.users_of(id) == 0);
        let unused: Vec<_> = unused.map(|(_, name, _)| name.to_owned()).collect();
        if !unused.is_empty() && ui.button("Remove the unused moves").on_hover_text(unused.join(", ")).clicked() {
            stage.remove_moves_unused_among(&unused);
        }
    }

    fn place_in_game(&self, ui: &mut Ui, context: &mut GameContext) {
        let Some(content) = context.content() else { return };
        let Some(id) = content.stages.find(&self.document.name()) else { return };
        if !content.lists_stage(id) {
            ui.colored_label(ACCENT, "The game does not list this stage.");
            if ui.button("Choose the game's stages").clicked() {
                context.commands.push(Command::GameSettings);
            }
        }
    }
}

fn wave_form(ui: &mut Ui, stage: &mut StageFile, index: usize, context: &mut GameContext) {
    let scroll = stage.scroll;
    let wave = &mut stage.waves[index];
    heading(ui, "Wave");
    let buttons = [(Icon::Pencil, "Edit the enemy")];
    if field("Enemy").name_with_buttons(ui, &mut wave.enemy, &context.names(AssetKind::Enemy), &buttons).is_some() {
        context.links.push(Link::Open(AssetKind::Enemy, wave.enemy.value.clone()));
    }
    place_fields(ui, wave, scroll);
    let had_one = wave.size() == 1;
    field("Count").number_or(ui, &mut wave.count, 1, 1..=MAX_WAVE_SIZE);
    if wave.size() > 1 {
        if had_one && wave.every.is_none() && wave.step.is_none() {
            wave.every = Some(FIRST_EVERY);
        }
        field("Every").hint("From one enemy to the next").unit("ticks").number_or(ui, &mut wave.every, 0, TICKS);
        let mut step = wave.step.unwrap_or_default();
        if field("Spacing").hint("From one enemy's start to the next").pair(ui, &mut step, COORDINATES) {
            wave.step = (step != Vec2::ZERO).then_some(step);
        }
    }
    field("Mirror").hint("Swaps left and right").flag(ui, &mut wave.mirror);
    difficulties_field(ui, &mut wave.on);
    field("Drops").hint("What its last enemy leaves").optional_name(
        ui,
        &mut wave.drop,
        &context.pickups(),
        "nothing more",
    );
    let enemy = context.content().and_then(|content| content.enemies.named(&wave.enemy.value));
    if enemy.is_some_and(|enemy| enemy.boss.is_some()) || wave.scroll.is_some() {
        field("Scroll").hint("The ground's speed during the fight").fine().number_or(ui, &mut wave.scroll, 0.0, SPEEDS);
    }
}

fn place_fields(ui: &mut Ui, wave: &mut Wave, scroll: f32) {
    let is_on_ground = matches!(wave.place, Place::Ground { .. });
    if scroll > 0.0 && field("Placed").choice(ui, is_on_ground.into(), &["in time", "on the ground"]).is_some() {
        // The wave keeps its time and its place, as nearly as the other kind of place allows.
        let tick = wave.tick_of(0, scroll);
        let bottom = FIELD.max.y + tick as f32 * scroll;
        wave.place = match wave.place {
            Place::Timed { from, .. } => Place::Ground { site: from.with_y(bottom - from.y).round() },
            Place::Ground { site } => {
                Place::Timed { at: tidy_seconds(seconds_in(tick)), from: site.with_y(bottom - site.y).round() }
            }
        };
    }
    match &mut wave.place {
        Place::Timed { at, from } => {
            field("At").fine().unit("seconds").number(ui, at, SECONDS);
            field("From").hint("Where the first enemy starts").pair(ui, from, COORDINATES);
        }
        Place::Ground { site } => {
            _ = field("Site").hint("An x, and a distance along the ground").pair(ui, site, COORDINATES)
        }
    }
}

fn move_form(ui: &mut Ui, stage: &mut StageFile, wave: usize, context: &mut GameContext) {
    heading(ui, "Move");
    field("Move").optional_name(ui, &mut stage.waves[wave].motion, &as_strs(stage.moves.names()), "the enemy's own");
    field("").row(ui, |ui| {
        if ui.button("Draw it").on_hover_text(Command::DrawPath.hint()).clicked() {
            context.commands.push(Command::DrawPath);
        }
        let examples = examples();
        let picked = Pick::new("New", &examples.each_ref().map(|(word, _)| *word), 70.0).show_as_button(ui);
        if let Some((_, example)) = examples.into_iter().find(|(word, _)| picked.as_deref() == Some(word)) {
            stage.give_own_move(wave, example);
        }
    });
    let Some(id) = stage.move_of(wave) else { return };
    let users = stage.users_of(id);
    if users > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(ACCENT, format!("{users} waves share it."));
            if ui.button("Give this one a copy").clicked() {
                stage.give_own_move(wave, stage.moves[id].clone());
            }
        });
    }
    if let Some(name) = field("Name").row(ui, |ui| name_field(ui, "Name of the move", &stage.moves, id)) {
        stage.rename_move(id, &name);
    }
    let mut motion = Some(stage.moves[id].clone());
    kind_field(ui, &mut motion, None);
    if let Some(mut motion) = motion {
        move_fields(ui, &mut motion);
        stage.moves[id] = motion;
    }
}
