//! The lint's warnings about the open sprite, in the inspector.

use std::sync::Arc;

use egui::{RichText, Ui};

use super::editor::Lint;
use super::options::Tab;
use super::panels::SpritePanels;
use crate::content::{BoxList, lint_sprite};
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::theme::ACCENT;
use crate::formats::Assets;

const MAX_WARNINGS_SHOWN: usize = 8;

impl SpritePanels<'_> {
    /// Runs the lint again if the sprite or the assets have changed.
    fn update_lint(&mut self, assets: Option<&Assets>) {
        let document = &self.editor.document;
        let content = assets.map(|assets| &assets.content);
        let revision = Some(document.revision());
        let seen = content.map(Arc::downgrade).unwrap_or_default();
        if self.editor.lint.revision != revision || !self.editor.lint.content.ptr_eq(&seen) {
            // The enemies that show this sprite decide what an override hides.
            let users = content.and_then(|content| Some(content.users_of(content.sprites.find(&document.name())?)));
            let warnings = lint_sprite(document.sprite(), &users.unwrap_or_default());
            self.editor.lint = Lint { revision, content: seen, warnings };
        }
    }

    /// Lists the lint's warnings. Each is a link to its box.
    pub(super) fn warnings(&mut self, ui: &mut Ui, assets: Option<&Assets>) {
        if !ui.input(|input| input.pointer.any_down()) {
            self.update_lint(assets);
        }
        let document = &self.editor.document;
        let warnings = &self.editor.lint.warnings;
        let mut chosen = None;
        for warning in warnings.iter().take(MAX_WARNINGS_SHOWN) {
            let mut place = String::new();
            if let BoxList::Frame(animation, frame) = warning.list {
                // During a drag the warnings may be about an animation that has gone.
                let name = document.sprite().animations.names().get(animation.index()).map_or("", String::as_str);
                place = format!("{name} {frame}: ");
            }
            if ui.link(RichText::new(format!("Warning: {place}{}", warning.cause)).color(ACCENT)).clicked() {
                chosen = Some(document.cursor.on_box(warning.list, warning.index));
            }
        }
        if warnings.len() > MAX_WARNINGS_SHOWN {
            ui.weak(format!("and {} more", warnings.len() - MAX_WARNINGS_SHOWN));
        }
        if let Some(place) = chosen {
            self.editor.set_cursor(place);
            self.options.tab = Tab::Canvas;
        }
    }
}
