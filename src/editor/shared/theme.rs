//! The editor's colours, and small widgets that several panels share.

use egui::{Color32, DragValue, Response, RichText, Stroke, Ui};
use hitframe_core::sprite::{BoxKind, Id, Table};

use crate::view::box_color;

pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xb6, 0x3c);
pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x70, 0x60);
pub const GOOD: Color32 = Color32::from_rgb(0x70, 0xe8, 0x98);
pub const POINT: Color32 = Color32::from_rgb(0xff, 0x80, 0xe0);
pub const DIM: Color32 = Color32::from_rgb(0x92, 0xa2, 0xba);
pub const WELL: Color32 = Color32::from_rgb(0x0d, 0x12, 0x1d);
pub const PANEL: Color32 = Color32::from_rgb(0x17, 0x1e, 0x2d);
/// Behind pictures: mid-toned, so that dark rims and bright glows both show.
pub const STAGE: Color32 = Color32::from_rgb(0x2b, 0x3a, 0x4c);

pub fn kind_color(kind: BoxKind) -> Color32 {
    let [_, red, green, blue] = box_color(kind).to_be_bytes();
    Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::WHITE, 0.15)
}

pub fn apply(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        visuals.selection.bg_fill = Color32::from_rgb(0x28, 0x55, 0xa8);
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        visuals.weak_text_color = Some(DIM);
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(0xd0, 0xda, 0xe8);
        widgets.noninteractive.bg_stroke.color = Color32::from_rgb(0x2c, 0x38, 0x50);
        widgets.inactive.fg_stroke.color = Color32::from_rgb(0xe4, 0xec, 0xf6);
        for (widget, shade) in
            [(&mut widgets.inactive, 0), (&mut widgets.hovered, 20), (&mut widgets.open, 20), (&mut widgets.active, 36)]
        {
            widget.weak_bg_fill = Color32::from_rgb(0x2a + shade, 0x36 + shade, 0x4e + shade);
            widget.bg_fill = widget.weak_bg_fill;
        }
        style.spacing.button_padding = egui::vec2(7.0, 3.0);
        style.spacing.item_spacing = egui::vec2(6.0, 5.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
    });
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text.to_uppercase()).size(11.0).color(ACCENT));
}

/// A number to drag or type, after its label. A value from a file that is out of range is left as it is.
pub fn number<N: egui::emath::Numeric>(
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

/// A field for a name in a table. It gives the new name when typing ends, if that is free and not empty.
pub fn rename<T>(ui: &mut Ui, label: &str, table: &Table<T>, id: Id<T>) -> Option<String> {
    let key = ui.make_persistent_id((label, id.index()));
    let typed =
        ui.data(|data| data.get_temp::<String>(key)).filter(|_| ui.memory(|memory| memory.had_focus_last_frame(key)));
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
pub fn describe(response: &Response, label: impl ToString) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label.to_string()));
}
