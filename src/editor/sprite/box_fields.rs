//! The inspector's fields for the numbers of the selected boxes.

use std::ops::RangeInclusive;

use egui::{RichText, Ui};
use hitframe_core::files::Project;
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::form::{MIN_LENGTH, WHY_SOLID_IS_PLAIN, set_angle, set_kind, set_round, size_of, to_hundredths};
use super::kinds_menu::kind_choice;
use super::panels::SpritePanels;
use crate::editor::shared::data_fields::data_fields;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::field::COORDINATES;
use crate::editor::shared::widgets::{aligned_label, aligned_number, number_pair};

/// The limits of what can be typed as a size, in sheet pixels.
const SIZES: RangeInclusive<f32> = MIN_LENGTH..=MAX_COORDINATE;

const NAME_WIDTH: f32 = 130.0;

impl SpritePanels<'_> {
    /// Shows the first selected box. A change to any one of its values goes to every selected box, and to the range.
    pub(super) fn selected_boxes(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let pinned = self.editor.renamed_followers.take();
        let renamed = pinned.and_then(|(revision, followers)| (revision == document.revision()).then_some(followers));
        let Some(&index) = document.cursor.selected.first() else {
            ui.weak("Select a box to see its numbers and its data.");
            return;
        };
        let first = document.boxes()[index].clone();
        let mut shown = first.clone();
        let project = &self.options.project;
        let declared = project.kinds.named(first.kind_name()).map(|kind| kind.fields.clone()).unwrap_or_default();
        let is_naming = box_fields(ui, project, &mut shown);
        // A name that is half typed may be other boxes' too, so the followers stay those that it began with.
        let find_followers = || document.cursor.followers(document.sprite()).collect();
        let followers = if first == shown { renamed } else { Some(renamed.unwrap_or_else(find_followers)) };
        let data_edit = data_fields(ui, "box", &first.data, &declared);
        if first != shown {
            let mut editing = document.edit();
            for follower in followers.iter().flatten() {
                let hitbox = follower.hitbox_mut(editing.sprite, editing.cursor);
                add_geometry_changes(&first, &shown, hitbox);
                copy_other_changes(&first, &shown, hitbox);
            }
            editing.change_on_this_frame(|hitbox| {
                copy_geometry_changes(&first, &shown, hitbox);
                copy_other_changes(&first, &shown, hitbox);
            });
        }
        self.editor.renamed_followers = if is_naming { Some(document.revision()).zip(followers) } else { None };
        if let Some(edit) = data_edit {
            document.edit().change_selected(|hitbox| edit.apply(&mut hitbox.data));
        }
    }
}

/// Gives `hitbox` each length and angle in which `new` differs from `old`.
fn copy_geometry_changes(old: &Hitbox, new: &Hitbox, hitbox: &mut Hitbox) {
    for side in 0..4 {
        if new.rect[side] != old.rect[side] {
            hitbox.rect[side] = new.rect[side];
        }
    }
    if new.angle != old.angle && hitbox.kind != BoxKind::Solid {
        hitbox.angle = new.angle;
    }
    if new.round != old.round && hitbox.kind != BoxKind::Solid {
        hitbox.round = new.round;
    }
}

/// Changes each length and angle of `hitbox` by as much as `new` differs from `old`, so that a swing keeps its shape.
fn add_geometry_changes(old: &Hitbox, new: &Hitbox, hitbox: &mut Hitbox) {
    for side in (0..4).filter(|&side| new.rect[side] != old.rect[side]) {
        let least = if side < 2 { *COORDINATES.start() } else { MIN_LENGTH };
        hitbox.rect[side] = to_hundredths(hitbox.rect[side] + new.rect[side] - old.rect[side]).max(least);
    }
    if new.angle != old.angle {
        set_angle(hitbox, hitbox.angle + new.angle - old.angle);
    }
    if new.round != old.round {
        set_round(hitbox, hitbox.round + new.round - old.round);
    }
}

/// Gives `hitbox` each of the other values in which `new` differs from `old`.
fn copy_other_changes(old: &Hitbox, new: &Hitbox, hitbox: &mut Hitbox) {
    if new.kind_name() != old.kind_name() {
        set_kind(hitbox, new.kind_name());
    }
    if new.damage != old.damage {
        hitbox.damage = new.damage;
    }
    if new.window != old.window && hitbox.kind.can_be_window() {
        hitbox.window = new.window;
    }
    if new.name != old.name {
        hitbox.name.clone_from(&new.name);
    }
}

/// Returns whether the name is being typed.
fn box_fields(ui: &mut Ui, project: &Project, hitbox: &mut Hitbox) -> bool {
    let name_field = ui.horizontal(|ui| {
        aligned_label(ui, "Box");
        if let Some(kind) = kind_choice(ui, "Kind", project, hitbox.kind_name()) {
            *hitbox = hitbox.clone().with_kind_name(kind);
        }
        let mut name = hitbox.name.clone().unwrap_or_default();
        let field = ui.add(egui::TextEdit::singleline(&mut name).hint_text("Name").desired_width(NAME_WIDTH));
        if field.changed() {
            hitbox.name = Some(name).filter(|name| !name.is_empty());
        }
        field
    });
    let [x, y, width, height] = &mut hitbox.rect;
    number_pair(ui, [("X", x, COORDINATES), ("Y", y, COORDINATES)]);
    number_pair(ui, [("Width", width, SIZES), ("Height", height, SIZES)]);
    if hitbox.kind == BoxKind::Solid {
        ui.label(RichText::new(WHY_SOLID_IS_PLAIN).weak().size(11.0));
    } else {
        form_fields(ui, hitbox);
    }
    damage_and_window(ui, hitbox);
    name_field.inner.has_focus()
}

/// Adds the damage and the window, for the kinds that have them.
fn damage_and_window(ui: &mut Ui, hitbox: &mut Hitbox) {
    let (label, hint) = match hitbox.kind {
        BoxKind::Attack => ("Window for a parry", "The blade can parry this box, on the frames that have it"),
        BoxKind::Hurt => ("Window for a strike", "A strike on this box is a HITFRAME, on the frames that have it"),
        _ => return,
    };
    ui.horizontal(|ui| {
        if hitbox.kind == BoxKind::Hurt {
            aligned_number(ui, "Damage", &mut hitbox.damage, 0.0..=MAX_COORDINATE)
                .on_hover_text("Multiplies the damage that it takes");
        }
        ui.checkbox(&mut hitbox.window, label).on_hover_text(hint);
    });
}

fn form_fields(ui: &mut Ui, hitbox: &mut Hitbox) {
    ui.horizontal(|ui| {
        aligned_number(ui, "Angle", &mut hitbox.angle, -360.0..=360.0)
            .on_hover_text("Degrees clockwise, about its centre");
        aligned_number(ui, "Round", &mut hitbox.round, 0.0..=MAX_COORDINATE).on_hover_text("The radius of its corners");
    });
    let half = size_of(hitbox).min_element() / 2.0;
    let mut is_wholly_round = hitbox.round > 0.0 && hitbox.round >= half;
    if ui.checkbox(&mut is_wholly_round, "Wholly round").on_hover_text("A circle or a capsule").changed() {
        hitbox.round = if is_wholly_round { half } else { 0.0 };
    }
}
