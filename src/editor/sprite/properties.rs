//! The right panel's lower part: the frame's own numbers, its points, and the lint.

use egui::{RichText, Ui};
use hitframe_core::sprite::{Id, MAX_FRAME_TICKS};

use super::inspector::COORDINATES;
use super::theme::{ACCENT, heading, number, rename};
use super::{Desk, Tab};
use crate::content::BoxList;
use crate::editor::document::OpenFile;
use crate::editor::frames::move_pivot;

const MAX_DOUBTS_SHOWN: usize = 8;

impl Desk<'_> {
    pub(super) fn properties(&mut self, ui: &mut Ui) {
        heading(ui, &format!("Frame {}", self.bench.document.cursor.frame));
        self.frame_fields(ui);
        heading(ui, "Points");
        self.points(ui);
        heading(ui, "Sprite");
        let mut scale = self.bench.document.sprite().scale;
        if ui.horizontal(|ui| number(ui, "Field units to a pixel", &mut scale, 0.01..=1000.0)).inner.changed() {
            self.bench.document.edit().sprite.scale = scale;
        }
    }

    /// Ticks and the pivot go to every frame of the range.
    fn frame_fields(&mut self, ui: &mut Ui) {
        let document = &mut self.bench.document;
        let frame = document.cursor.frame(document.sprite());
        let sheet = self.sheet.as_ref().map_or(document.sprite().image_size, |sheet| sheet.image.dimensions().into());
        let (mut ticks, mut pivot, [mut x, mut y, mut width, mut height]) = (frame.ticks, frame.pivot, frame.source);
        ui.horizontal(|ui| {
            if number(ui, "Ticks", &mut ticks, 1..=MAX_FRAME_TICKS).changed() {
                document.edit().change_range(|frame| frame.ticks = ticks);
            }
            if (number(ui, "Pivot x", &mut pivot.x, COORDINATES) | number(ui, "y", &mut pivot.y, COORDINATES)).changed()
            {
                document.edit().change_range(|frame| move_pivot(frame, pivot));
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let corner = number(ui, "Cut x", &mut x, 0..=sheet.x.saturating_sub(width))
                | number(ui, "y", &mut y, 0..=sheet.y.saturating_sub(height));
            if (corner
                | number(ui, "w", &mut width, 1..=sheet.x.saturating_sub(x).max(1))
                | number(ui, "h", &mut height, 1..=sheet.y.saturating_sub(y).max(1)))
            .changed()
            {
                let editing = document.edit();
                editing.cursor.frame_mut(editing.sprite).source = [x, y, width, height];
            }
        });
    }

    fn points(&mut self, ui: &mut Ui) {
        let document = &mut self.bench.document;
        let points = document.cursor.frame(document.sprite()).points.clone();
        let mut doomed = None;
        for (id, name, &(mut at)) in points.iter() {
            ui.horizontal(|ui| {
                if (number(ui, "x", &mut at.x, COORDINATES) | number(ui, "y", &mut at.y, COORDINATES)).changed() {
                    let editing = document.edit();
                    editing.cursor.frame_mut(editing.sprite).points[id] = at;
                }
                if let Some(new) = rename(ui, "Point name", &points, id) {
                    document.edit().rename_point(name, &new);
                }
                doomed = doomed.or(ui
                    .small_button("x")
                    .on_hover_text("Delete it from every frame")
                    .clicked()
                    .then_some(name));
            });
        }
        if let Some(name) = doomed {
            document.edit().delete_point(name);
        }
        if ui.button("Add a point").on_hover_text("To every frame").clicked() {
            document.edit().add_point();
        }
    }

    /// Each leads to its box. The enemies that show this sprite decide what an override hides.
    pub(super) fn doubts(&mut self, ui: &mut Ui, assets: Option<&crate::formats::Assets>) {
        let (document, (revision, doubts)) = (&self.bench.document, &mut self.bench.doubts);
        let now = Some((document.revision(), assets.map(|assets| std::sync::Arc::as_ptr(&assets.content))));
        if *revision != now && !ui.input(|input| input.pointer.any_down()) {
            let content = assets.map(|assets| &assets.content);
            let users = content.and_then(|content| Some(content.users_of(content.sprites.find(&document.name())?)));
            (*revision, *doubts) = (now, crate::content::lint_sprite(document.sprite(), &users.unwrap_or_default()));
        }
        let mut chosen = None;
        for doubt in doubts.iter().take(MAX_DOUBTS_SHOWN) {
            let name = |id: Id<_>| document.sprite().animations.names().get(id.index()).cloned().unwrap_or_default();
            let place = if let BoxList::Frame(id, frame) = doubt.list {
                format!("{} {frame}: ", name(id))
            } else {
                String::new()
            };
            if ui.link(RichText::new(format!("Warning: {place}{}", doubt.cause)).color(ACCENT)).clicked() {
                chosen = Some(document.cursor.on_box(doubt.list, doubt.index));
            }
        }
        if doubts.len() > MAX_DOUBTS_SHOWN {
            ui.weak(format!("and {} more", doubts.len() - MAX_DOUBTS_SHOWN));
        }
        if let Some(place) = chosen {
            self.bench.put_cursor(place);
            *self.tab = Tab::Canvas;
        }
    }
}
