//! Small widgets that several panels use.

use egui::{DragValue, Pos2, Response, RichText, Ui};
use hitframe_core::sprite::{Id, Table};

use super::theme::{ACCENT, ERROR};

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.0).color(ACCENT));
}

/// Adds a number to drag or type, after its label. A value from a file that is out of range is left as it is.
pub fn number_field<N: egui::emath::Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) -> Response {
    let label = ui.weak(label);
    let parse = |text: &str| text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    let field = DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(0.25)
        .max_decimals(2)
        .custom_parser(parse);
    ui.add(field.custom_formatter(|number, _| (number as f32).to_string())).labelled_by(label.id)
}

/// Adds a field for a name in a table. Returns the new name when typing ends, if that is free and not empty.
pub fn name_field<T>(ui: &mut Ui, label: &str, table: &Table<T>, id: Id<T>) -> Option<String> {
    let key = ui.make_persistent_id((label, id.index()));
    let is_typing = ui.memory(|memory| memory.had_focus_last_frame(key));
    let typed = if is_typing { ui.data(|data| data.get_temp::<String>(key)) } else { None };
    let mut name = typed.unwrap_or_else(|| table.name(id).to_owned());
    let refused = name.trim().is_empty() || table.find(name.trim()).is_some_and(|other| other != id);
    let field =
        egui::TextEdit::singleline(&mut name).id(key).desired_width(84.0).text_color_opt(refused.then_some(ERROR));
    let response = ui.add(field.hint_text(label)).on_hover_text(label);
    ui.data_mut(|data| data.insert_temp(key, name.clone()));
    let name = name.trim();
    (response.lost_focus() && !name.is_empty() && table.find(name).is_none()).then(|| name.to_owned())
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
