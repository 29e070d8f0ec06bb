//! The rows of a form. Each has a label, and a widget for one key of a file.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Response, Ui};
use glam::Vec2;
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::sprite::Table;
use lucide_icons::Icon;

use super::pick::Pick;
use super::theme::DARK;
use super::widgets::{column, drag_value, icon_button, set_accessible_label};
use crate::content::{Difficulties, Difficulty};
use crate::formats::written::Name;

const LABEL_WIDTH: f32 = 84.0;
const NUMBER_WIDTH: f32 = 66.0;
/// The room that a pick list leaves for each button beside it.
const BUTTON_WIDTH: f32 = 30.0;
pub const COORDINATES: RangeInclusive<f32> = -MAX_COORDINATE..=MAX_COORDINATE;
pub const POSITIVE: RangeInclusive<f32> = 0.01..=MAX_COORDINATE;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    label: &'a str,
    hint: &'a str,
    /// The word after a number.
    unit: &'a str,
    /// The change in a number for each point that it is dragged.
    step: f64,
}

pub fn field(label: &str) -> Field<'_> {
    Field { label, hint: "", unit: "", step: 0.5 }
}

impl<'a> Field<'a> {
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// For a number whose hundredths matter.
    pub fn fine(self) -> Self {
        Self { step: 0.02, ..self }
    }

    pub fn row<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let row = ui.horizontal(|ui| {
            let label = column(ui, LABEL_WIDTH, |ui| ui.weak(self.label));
            if !self.hint.is_empty() {
                label.on_hover_text(self.hint);
            }
            let result = contents(ui);
            if !self.unit.is_empty() {
                ui.weak(self.unit);
            }
            result
        });
        row.inner
    }

    fn add_number<N: Numeric>(self, ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) -> bool {
        let response = ui.add_sized([NUMBER_WIDTH, 20.0], drag_value(value, range).speed(self.step));
        set_accessible_label(&response, label);
        response.changed()
    }

    pub fn number<N: Numeric>(self, ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> bool {
        self.row(ui, |ui| self.add_number(ui, self.label, value, range))
    }

    /// For a key that has a default. The key is left out when the number is set to that.
    pub fn number_or<N: Numeric>(self, ui: &mut Ui, value: &mut Option<N>, default: N, range: RangeInclusive<N>) {
        let mut number = value.unwrap_or(default);
        if self.number(ui, &mut number, range) {
            *value = (number != default).then_some(number);
        }
    }

    /// For a key whose absence means something of its own. A tick adds it, with the number `first`.
    pub fn optional_number<N: Numeric>(self, ui: &mut Ui, value: &mut Option<N>, first: N, range: RangeInclusive<N>) {
        Self { unit: if value.is_some() { self.unit } else { "" }, ..self }.row(ui, |ui| {
            if let Some(number) = self.add_presence(ui, value, || first) {
                self.add_number(ui, self.label, number, range);
            }
        });
    }

    /// Adds a tick that adds or removes a key, and lends the key's value while it is there.
    pub fn optional<'v, T>(
        self,
        ui: &mut Ui,
        value: &'v mut Option<T>,
        first: impl FnOnce() -> T,
    ) -> Option<&'v mut T> {
        self.row(ui, |ui| self.add_presence(ui, value, first))
    }

    fn add_presence<'v, T>(
        self,
        ui: &mut Ui,
        value: &'v mut Option<T>,
        first: impl FnOnce() -> T,
    ) -> Option<&'v mut T> {
        let mut is_present = value.is_some();
        let tick = ui.checkbox(&mut is_present, "");
        set_accessible_label(&tick, format!("Use {}", self.label));
        if tick.changed() {
            *value = is_present.then(first);
        }
        value.as_mut()
    }

    pub fn pair(self, ui: &mut Ui, value: &mut Vec2, range: RangeInclusive<f32>) -> bool {
        self.row(ui, |ui| {
            let has_x_changed = self.add_number(ui, &format!("{} x", self.label), &mut value.x, range.clone());
            self.add_number(ui, &format!("{} y", self.label), &mut value.y, range) || has_x_changed
        })
    }

    /// For an optional `[x, y, width, height]`.
    pub fn area(self, ui: &mut Ui, value: &mut Option<[f32; 4]>, first: [f32; 4]) {
        let Some(area) = self.optional(ui, value, || first) else { return };
        let mut corner = Vec2::new(area[0], area[1]);
        let mut size = Vec2::new(area[2], area[3]);
        field("Corner").pair(ui, &mut corner, COORDINATES);
        field("Size").pair(ui, &mut size, 0.0..=MAX_COORDINATE);
        *area = [corner.x, corner.y, size.x, size.y];
    }

    pub fn flag(self, ui: &mut Ui, value: &mut bool) {
        self.row(ui, |ui| set_accessible_label(&ui.checkbox(value, ""), self.label));
    }

    pub fn text(self, ui: &mut Ui, value: &mut String) -> Response {
        self.row(ui, |ui| {
            let response = ui.add(egui::TextEdit::singleline(value).desired_width(ui.available_width() - 8.0));
            set_accessible_label(&response, self.label);
            response
        })
    }

    /// The key is left out when its text is emptied.
    pub fn optional_text(self, ui: &mut Ui, value: &mut Option<String>) {
        let mut text = value.clone().unwrap_or_default();
        if self.text(ui, &mut text).changed() {
            *value = (!text.is_empty()).then_some(text);
        }
    }

    pub fn name(self, ui: &mut Ui, value: &mut Name, names: &[&str]) {
        self.name_with_buttons(ui, value, names, &[]);
    }

    /// Returns the index of the button that has been clicked.
    pub fn name_with_buttons(
        self,
        ui: &mut Ui,
        value: &mut Name,
        names: &[&str],
        buttons: &[(Icon, &str)],
    ) -> Option<usize> {
        self.row(ui, |ui| {
            let width = ui.available_width() - 2.0 - BUTTON_WIDTH * buttons.len() as f32;
            if let Some(Some(name)) = Pick::new(self.label, names, width).show(ui, Some(&value.value)) {
                value.value = name;
            }
            let clicks: Vec<_> = buttons.iter().map(|&(icon, label)| small_button(ui, icon, label)).collect();
            clicks.iter().position(|&is_clicked| is_clicked)
        })
    }

    /// `none` says what the key's absence means.
    pub fn optional_name(self, ui: &mut Ui, value: &mut Option<Name>, names: &[&str], none: &str) {
        self.pick(ui, value, Pick { none: Some(none), ..Pick::new(self.label, names, 0.0) });
    }

    /// For the name that a table holds under `key`, if it has that key.
    pub fn entry(self, ui: &mut Ui, table: &mut Table<Name>, key: &str, names: &[&str], none: &str) {
        let mut value = table.named(key).cloned();
        self.optional_name(ui, &mut value, names, none);
        match (table.find(key), value) {
            (Some(id), Some(value)) => table[id] = value,
            (Some(id), None) => table.remove(id),
            (None, Some(value)) => _ = table.add(key, value),
            (None, None) => {}
        }
    }

    /// For a word that may be one of `known`, or a new one.
    pub fn optional_word(self, ui: &mut Ui, value: &mut Option<Name>, known: &[&str]) {
        self.pick(ui, value, Pick { none: Some("none"), is_open_ended: true, ..Pick::new(self.label, known, 0.0) });
    }

    fn pick(self, ui: &mut Ui, value: &mut Option<Name>, pick: Pick) {
        self.row(ui, |ui| {
            let current = value.as_ref().map(|name| name.value.as_str());
            if let Some(picked) = (Pick { width: ui.available_width() - 2.0, ..pick }).show(ui, current) {
                *value = picked.map(Name::new);
            }
        });
    }

    /// Returns the index of the word that has just been picked, if it is another than `current`.
    pub fn choice(self, ui: &mut Ui, current: usize, words: &[&str]) -> Option<usize> {
        let picked =
            self.row(ui, |ui| Pick::new(self.label, words, ui.available_width() - 2.0).show(ui, Some(words[current])));
        let picked = picked.flatten()?;
        words.iter().position(|&word| word == picked).filter(|&index| index != current)
    }

    /// For a key that is one of some words, and has the type's default.
    pub fn choice_or_default<T: Copy + Default + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut Option<T>,
        choices: &[(&str, T)],
    ) {
        let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
        let current = choices.iter().position(|&(_, choice)| choice == value.unwrap_or_default()).unwrap_or(0);
        if let Some(index) = self.choice(ui, current, &words) {
            *value = Some(choices[index].1).filter(|&choice| choice != T::default());
        }
    }

    /// For a list of names. A click on one removes it.
    pub fn names(self, ui: &mut Ui, value: &mut Vec<Name>, names: &[&str]) {
        self.row(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                let button = |name: &Name| format!("{} {}", name.value, char::from(Icon::X));
                value.retain(|name| !ui.button(button(name)).on_hover_text("Remove").clicked());
                let pick = ui.push_id(self.label, |ui| Pick::new("Add", names, 56.0).show_as_button(ui));
                value.extend(pick.inner.map(Name::new));
            });
        });
    }
}

/// Adds a toggle for each difficulty. The last one that is on cannot be turned off.
pub fn difficulties_field(ui: &mut Ui, value: &mut Vec<Difficulty>) {
    let Difficulties(mut on) = Difficulties::of(value);
    let before = on;
    field("On").hint("The difficulties on which it exists").row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 3.0;
        for ((name, _), is_on) in Difficulty::NAMES.into_iter().zip(&mut on) {
            ui.toggle_value(is_on, egui::RichText::new(name).size(11.0));
        }
    });
    if on != before && on.contains(&true) {
        let listed =
            Difficulty::NAMES.into_iter().map(|(_, difficulty)| difficulty).filter(|&listed| on[listed as usize]);
        *value = if on.contains(&false) { listed.collect() } else { Vec::new() };
    }
}

/// Adds an icon's button with a tooltip, and returns whether it was clicked.
pub fn small_button(ui: &mut Ui, icon: Icon, label: &str) -> bool {
    icon_button(ui, icon, label, None).on_hover_text(label).clicked()
}

/// Adds a card for each item of a list, with buttons that move it up and remove it. At least `min_count` items stay.
pub fn cards<T>(
    ui: &mut Ui,
    noun: &str,
    items: &mut Vec<T>,
    min_count: usize,
    mut form: impl FnMut(&mut Ui, usize, &mut T),
) {
    let count = items.len();
    let mut removed = None;
    let mut raised = None;
    for (index, item) in items.iter_mut().enumerate() {
        let title = format!("{noun} {}", index + 1);
        card(ui, &title, |ui| {
            ui.horizontal(|ui| {
                ui.strong(&title);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if count > min_count && small_button(ui, Icon::Trash2, &format!("Remove {}", title.to_lowercase()))
                    {
                        removed = Some(index);
                    }
                    if index > 0 && small_button(ui, Icon::ArrowUp, &format!("Move {} up", title.to_lowercase())) {
                        raised = Some(index);
                    }
                });
            });
            form(ui, index, item);
        });
    }
    if let Some(index) = removed {
        items.remove(index);
    } else if let Some(index) = raised {
        items.swap(index - 1, index);
    }
}

/// Sets some rows apart on a darker ground. `id` tells their widgets from those of other cards.
pub fn card(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    ui.push_id(id, |ui| {
        egui::Frame::NONE.fill(DARK.gamma_multiply(0.55)).corner_radius(5).inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    });
}
