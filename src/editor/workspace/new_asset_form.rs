//! The form that makes a new enemy or a new stage.

use egui::Ui;
use glam::vec2;

use super::new_file::{check_name, create_file, remove_forbidden_characters, typed_name};
use super::prompt::{FormState, Prompt, is_entered};
use crate::editor::enemy::templates::{Role, new_enemy};
use crate::editor::shared::field::field;
use crate::editor::shared::theme::ERROR;
use crate::formats::written::{Name, Place, StageFile, Wave, WrittenFile};
use crate::formats::{AssetKind, Assets, look_alike, title_from_name};

pub struct NewAssetForm {
    pub kind: AssetKind,
    name: String,
    role: Role,
    /// The sprite of an enemy.
    sprite: Name,
    error: String,
}

impl NewAssetForm {
    /// An enemy starts with the name of its `sprite`.
    pub fn new(kind: AssetKind, sprite: Option<String>) -> Self {
        let name = sprite.unwrap_or_default();
        Self { kind, sprite: Name::new(&name), name, role: Role::default(), error: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, prompt: Prompt, assets: Option<&Assets>) -> FormState {
        let Some(assets) = assets else {
            let answer = prompt.ask(ui, "The game has not loaded", "Mend the errors in the status bar first.", &["OK"]);
            return if answer.is_some() { FormState::Cancelled } else { FormState::Open };
        };
        ui.set_width(ui.available_width().min(360.0));
        ui.heading(if self.kind == AssetKind::Stage { "New stage" } else { "New enemy or boss" });
        let name = field("File name").hint("Other files refer to it by this name").text(ui, &mut self.name);
        let prompt = Prompt { enter_pressed: prompt.enter_pressed || is_entered(&name) };
        if self.name.is_empty() && ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx())
        {
            name.request_focus();
        }
        remove_forbidden_characters(&mut self.name);
        if self.kind == AssetKind::Enemy {
            field("Sprite").name(ui, &mut self.sprite, &assets.names_of(AssetKind::Sprite).collect::<Vec<_>>());
            field("It is").row(ui, |ui| {
                ui.selectable_value(&mut self.role, Role::Enemy, "An enemy");
                ui.selectable_value(&mut self.role, Role::Part, "A part");
                ui.selectable_value(&mut self.role, Role::Boss, "A boss");
            });
        }
        if !self.error.is_empty() {
            ui.colored_label(ERROR, &self.error);
        }
        match prompt.buttons(ui, &["Create", "Cancel"]) {
            Some("Create") => self.create(assets).unwrap_or_else(|why| {
                self.error = why;
                FormState::Open
            }),
            Some(_) => FormState::Cancelled,
            None => FormState::Open,
        }
    }

    fn create(&self, assets: &Assets) -> Result<FormState, String> {
        let name = typed_name(&self.name);
        check_name(name)?;
        if assets.names_of(self.kind).any(|known| look_alike(&known.to_lowercase(), &name.to_lowercase())) {
            return Err(format!("The game has a file named {name} among its {} already.", self.kind.folder()));
        }
        let text = if self.kind == AssetKind::Stage {
            new_stage(name, assets).text()
        } else {
            let sprite = assets.content.sprites.named(&self.sprite.value).ok_or("Choose one of the game's sprites.")?;
            let effects: Vec<_> = assets.names_of(AssetKind::Effect).collect();
            new_enemy(name, self.role, &self.sprite.value, sprite, &effects).text()
        };
        let path = assets.file_of(self.kind, name);
        create_file(&path, text.as_bytes())?;
        Ok(FormState::Created(path))
    }
}

/// A stage with the ground and the music of the game's first, and one enemy.
fn new_stage(name: &str, assets: &Assets) -> StageFile {
    let content = &assets.content;
    let first = &content.stages[content.rules.stages[0]];
    let enemy = content.enemies.name(first.entrances[0].enemy);
    StageFile {
        name: title_from_name(name),
        scenery: Name::new(&first.scenery),
        music: first.music.as_ref().map(Name::new),
        scroll: first.scroll,
        waves: vec![Wave::new(enemy, Place::Timed { at: 2.0, from: vec2(240.0, -40.0) })],
        ..StageFile::default()
    }
}
