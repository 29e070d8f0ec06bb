//! Small widgets that several panels use.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Pos2, Response, RichText, Ui};
use hitframe_core::sprite::{Id, Table};
use lucide_icons::Icon;

use super::theme::{ACCENT, ERROR};

/// The widths of the inspector's columns, in points.
const ALIGNED_LABEL_WIDTH: f32 = 50.0;
pub const ALIGNED_FIELD_WIDTH: f32 = 74.0;
const NAME_WIDTH: f32 = 84.0;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.0).color(ACCENT));
}

/// Adds a number to drag or type, after its label. A value from a file that is out of range is left as it is.
pub fn number_field<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) -> Response {
    let label = ui.weak(label);
    ui.add(drag_value(value, range)).labelled_by(label.id)
}

pub fn drag_value<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.25).max_decimals(2);
    // A fraction from a file is an `f32`, whose digits as an `f64` would end in noise.
    let text = |number: f64, _| if N::INTEGRAL { number.to_string() } else { (number as f32).to_string() };
    field.custom_parser(parse_number).custom_formatter(text)
}

/// Reads a finite number, with a decimal point or a decimal comma.
pub fn parse_number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Adds a field for a name in a table. Returns the new name when typing ends, if that is free and not empty.
pub fn name_field<T>(ui: &mut Ui, label: &str, table: &Table<T>, id: Id<T>) -> Option<String> {
    let accept = |typed: &str| Some(typed.to_owned()).filter(|name| !name.is_empty() && table.find(name).is_none());
    checked_field(ui, (label, id.index()), table.name(id), NAME_WIDTH, accept)
}

/// Adds a text field that is named by a label and an index. When typing ends, it returns what `accept` makes of the
/// changed text. Text that it refuses shows in red until then, and changes nothing.
pub fn checked_field<T>(
    ui: &mut Ui,
    (label, index): (&str, usize),
    current: &str,
    width: f32,
    accept: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let key = ui.make_persistent_id((label, index));
    let is_typing = ui.memory(|memory| memory.had_focus_last_frame(key));
    let typed = if is_typing { ui.data(|data| data.get_temp::<String>(key)) } else { None };
    let mut text = typed.unwrap_or_else(|| current.to_owned());
    let is_refused = text != current && text.trim() != current && accept(text.trim()).is_none();
    let field = egui::TextEdit::singleline(&mut text).id(key).desired_width(width);
    let response = ui.add(field.text_color_opt(is_refused.then_some(ERROR)).hint_text(label)).on_hover_text(label);
    set_accessible_label(&response, label);
    ui.data_mut(|data| data.insert_temp(key, text.clone()));
    if response.lost_focus() && text != current { accept(text.trim()) } else { None }
}

pub fn icon_text(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).size(14.0)
}

/// Adds a square button that shows an icon. `label` names it for screen readers. `is_on` is for one that stays pressed.
pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str, is_on: Option<bool>) -> Response {
    let side = ui.spacing().interact_size.y.max(24.0);
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::click());
    icon_face(ui, rect, response, icon, label, is_on)
}

/// Draws an icon's button in a given place, and names it.
pub fn icon_face(
    ui: &Ui,
    rect: egui::Rect,
    response: Response,
    icon: Icon,
    label: &str,
    is_on: Option<bool>,
) -> Response {
    response.widget_info(|| match is_on {
        Some(is_on) => egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), is_on, label),
        None => egui::WidgetInfo::labeled(egui::Role::Button, ui.is_enabled(), label),
    });
    let visuals = ui.style().interact_selectable(&response, is_on == Some(true));
    if is_on == Some(true) || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 4.0, visuals.weak_bg_fill);
    }
    let font = egui::FontId::proportional((rect.height() - 7.0).min(16.0));
    ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, char::from(icon), font, visuals.text_color());
    response
}

/// Names a widget that shows no label, for screen readers and tests.
pub fn set_accessible_label(response: &Response, label: impl ToString) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label.to_string()));
}

/// Whether a press at this position is meant for the widget in `area`, and not for a menu or a dialog over it.
pub fn takes_press(ui: &Ui, area: egui::Rect, position: Pos2) -> bool {
    let is_on_top = ui.ctx().layer_id_at(position).is_none_or(|layer| layer == ui.layer_id());
    area.contains(position) && is_on_top && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Adds two numbers side by side. The labels and the fields of all such rows line up. Returns whether one has changed.
pub fn number_pair<N: Numeric>(ui: &mut Ui, fields: [(&str, &mut N, RangeInclusive<N>); 2]) -> bool {
    let row = ui.horizontal(|ui| fields.map(|(label, value, range)| aligned_number(ui, label, value, range).changed()));
    row.inner.contains(&true)
}

/// Adds a number whose label and field have the same widths as those of every other.
pub fn aligned_number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) -> Response {
    let label = aligned_label(ui, label);
    ui.add_sized([ALIGNED_FIELD_WIDTH, 20.0], drag_value(value, range)).labelled_by(label.id)
}

pub fn aligned_label(ui: &mut Ui, text: &str) -> Response {
    column(ui, ALIGNED_LABEL_WIDTH, |ui| ui.weak(text))
}

/// Gives a label a fixed width within its row, so that what follows it lines up with other rows.
pub fn column(ui: &mut Ui, width: f32, label: impl FnOnce(&mut Ui) -> Response) -> Response {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let column = ui.allocate_ui_with_layout(egui::vec2(width, 20.0), layout, |ui| {
        ui.set_min_width(width);
        label(ui)
    });
    column.inner
}

/// How far the primary button has dragged since its press. Only such a drag is kept as one step of the history.
pub fn primary_drag(response: &Response) -> Option<egui::Vec2> {
    if response.dragged_by(egui::PointerButton::Primary) { response.total_drag_delta() } else { None }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn a_large_whole_number_is_not_rounded_by_a_visit_to_its_field() {
        let form = |ui: &mut Ui, score: &mut u32| _ = number_field(ui, "Score", score, 0..=u32::MAX);
        let mut harness = Harness::new_ui_state(form, 99_999_999);
        harness.get_by_role(egui::Role::SpinButton).click();
        harness.run_steps(3);
        harness.key_press(egui::Key::Enter);
        harness.run_steps(3);
        assert_eq!(*harness.state(), 99_999_999);
        assert_eq!(harness.get_by_role(egui::Role::SpinButton).value().as_deref(), Some("99999999"));
    }
}
