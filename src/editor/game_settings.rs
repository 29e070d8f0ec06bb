//! The form for `game.toml`: whose game it is, and which stages and ships it has.

use egui::{CentralPanel, Ui};
use lucide_icons::Icon;

use crate::editor::shared::context::{GameContext, Link};
use crate::editor::shared::document::Document;
use crate::editor::shared::field::{card, cards, field, small_button};
use crate::editor::shared::pick::{Pick, as_strs};
use crate::editor::shared::widgets::{heading, set_accessible_label};
use crate::formats::AssetKind;
use crate::formats::written::{Credit, GameFile, HelpPage, HelpTip, Name};

const COLUMN_WIDTH: f32 = 440.0;

pub fn show_game_settings(ui: &mut Ui, document: &mut Document<GameFile>, context: &mut GameContext) {
    let mut game = document.contents().clone();
    CentralPanel::default().show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let width = ui.available_width().min(COLUMN_WIDTH);
            let has_two_columns = ui.available_width() > 2.0 * COLUMN_WIDTH + 24.0;
            let layout = if has_two_columns { egui::Layout::left_to_right(egui::Align::Min) } else { *ui.layout() };
            ui.with_layout(layout, |ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    identity_fields(ui, &mut game, context);
                    heading(ui, "Stages");
                    ordered_names(ui, "stage", AssetKind::Stage, &mut game.stages, context);
                    heading(ui, "Ships");
                    ordered_names(ui, "ship", AssetKind::Ship, &mut game.ships, context);
                    heading(ui, "Story");
                    lines_field(ui, "Opening", &mut game.opening);
                    lines_field(ui, "Ending", &mut game.ending);
                });
                ui.add_space(16.0);
                ui.vertical(|ui| {
                    ui.set_width(width);
                    credits_form(ui, &mut game.credits);
                    help_form(ui, &mut game.help);
                });
            });
        });
    });
    document.update(game);
}

fn identity_fields(ui: &mut Ui, game: &mut GameFile, context: &GameContext) {
    heading(ui, "The game");
    field("Title").optional_text(ui, &mut game.title);
    field("Tagline").hint("A line under the title").optional_text(ui, &mut game.tagline);
    let id = field("Id").hint("It keeps its settings and scores under this name: small letters, digits and hyphens");
    id.optional_text(ui, &mut game.id);
    let mut pick = |label: &str, value: &mut Option<String>, names: &[&str], none: &str| {
        let mut name = value.as_ref().map(Name::new);
        field(label).optional_name(ui, &mut name, names, none);
        *value = name.map(|name| name.value);
    };
    pick("Logo", &mut game.logo, &context.names(AssetKind::Sprite), "the title's letters");
    let mut pictures = Vec::from_iter(game.icon.clone());
    if let Some(assets) = context.assets {
        let sheets = assets
            .names_of(AssetKind::Sprite)
            .filter_map(|name| Some(assets.sprite_sheet(assets.content.sprites.find(name)?)));
        pictures.extend(
            sheets.filter_map(|sheet| Some(sheet.strip_prefix(&assets.folder).ok()?.to_str()?.replace('\\', "/"))),
        );
    }
    pictures.sort();
    pictures.dedup();
    pick("Icon", &mut game.icon, &as_strs(&pictures), "Hitframe's");
    field("Font")
        .hint("The path of a TTF or OTF file in the game's folder, for other alphabets")
        .optional_text(ui, &mut game.font);
    field("Pixel art").hint("Draws its pictures with crisp pixels").flag(ui, &mut game.pixel_art);
}

/// A list that needs at least one name, and whose order matters.
fn ordered_names(ui: &mut Ui, noun: &str, kind: AssetKind, names: &mut Vec<String>, context: &mut GameContext) {
    for (index, name) in names.clone().into_iter().enumerate() {
        card(ui, &format!("{noun} {index}"), |ui| {
            ui.horizontal(|ui| {
                ui.label(format!("{}.  {name}", index + 1));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if names.len() > 1 && small_button(ui, Icon::X, &format!("Leave out {name}")) {
                        names.remove(index);
                    }
                    if kind == AssetKind::Stage && small_button(ui, Icon::Pencil, &format!("Edit {name}")) {
                        context.links.push(Link::Open(kind, name.clone()));
                    }
                    if index > 0 && small_button(ui, Icon::ArrowUp, &format!("Move {name} up")) {
                        names.swap(index - 1, index);
                    }
                });
            });
        });
    }
    let mut others = context.names(kind);
    others.retain(|other| !names.iter().any(|name| name == other));
    if !others.is_empty() {
        names.extend(Pick::new(&format!("Add a {noun}"), &others, 130.0).show_as_button(ui));
    }
}

fn lines_field(ui: &mut Ui, label: &str, lines: &mut Vec<String>) {
    let mut text = lines.join("\n");
    field(label).row(ui, |ui| {
        let response =
            ui.add(egui::TextEdit::multiline(&mut text).desired_rows(2).desired_width(ui.available_width() - 8.0));
        set_accessible_label(&response, label);
        if response.changed() {
            *lines = if text.is_empty() { Vec::new() } else { text.split('\n').map(str::to_owned).collect() };
        }
    });
}

fn credits_form(ui: &mut Ui, credits: &mut Vec<Credit>) {
    heading(ui, "Credits");
    cards(ui, "Credit", credits, 0, |ui, _, credit| {
        field("Role").text(ui, &mut credit.role);
        field("Name").text(ui, &mut credit.name);
    });
    if ui.button("Add a credit").clicked() {
        credits.push(Credit::default());
    }
}

fn help_form(ui: &mut Ui, pages: &mut Vec<HelpPage>) {
    heading(ui, "How to play");
    ui.weak("In a tip, {fire}, {focus}, {blade} and {bomb} stand for the player's keys.");
    cards(ui, "Page", pages, 0, |ui, _, page| {
        field("Page title").text(ui, &mut page.title);
        cards(ui, "Tip", &mut page.tips, 1, |ui, _, tip| {
            field("Heading").text(ui, &mut tip.heading);
            field("Text").text(ui, &mut tip.text);
        });
        if ui.button("Add a tip").clicked() {
            page.tips.push(HelpTip::default());
        }
    });
    if ui.button("Add a page").clicked() {
        pages.push(HelpPage { title: String::new(), tips: vec![HelpTip::default()] });
    }
}
