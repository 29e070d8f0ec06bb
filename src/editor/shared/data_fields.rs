//! The fields that edit a table of data: a box's, a frame's, an animation's, a sprite's, or the defaults of a kind.

use egui::{Checkbox, DragValue, Label, RichText, TextEdit, Ui};
use hitframe_core::sprite::{Data, Datum, MAX_DATA_KEYS, MAX_DATUM};
use lucide_icons::Icon;

use super::theme::{DIM, ERROR};
use super::widgets::{checked_field, column, icon_button, parse_number, set_accessible_label};
use crate::formats::{datum_text, parse_datum};

const KEY_WIDTH: f32 = 130.0;
const VALUE_WIDTH: f32 = 98.0;

/// One change to a table of data. It can be made to several tables, whatever else they hold.
#[derive(Clone, Debug)]
pub enum DataEdit {
    Set(String, Datum),
    Remove(String),
    Rename { old: String, new: String },
}

impl DataEdit {
    pub fn apply(&self, data: &mut Data) {
        match self {
            Self::Set(key, _) if data.get(key).is_none() && data.iter().count() == MAX_DATA_KEYS => {}
            Self::Set(key, value) => data.set(key, value.clone()),
            Self::Remove(key) => data.remove(key),
            Self::Rename { new, .. } if data.get(new).is_some() => {}
            Self::Rename { old, new } => {
                *data = data.iter().map(|(key, value)| (if key == old { new } else { key }, value.clone())).collect();
            }
        }
    }
}

/// Adds a row for each `declared` field and for each other key, and a button that adds a key. `owner` says whose data
/// it is, as in `box`.
pub fn data_fields(ui: &mut Ui, owner: &str, data: &Data, declared: &Data) -> Option<DataEdit> {
    let mut edits = Vec::new();
    ui.push_id(owner, |ui| {
        for (key, default) in declared.iter() {
            edits.extend(ui.horizontal(|ui| declared_row(ui, key, data.get(key), default)).inner);
        }
        let is_free = |key: &str| !key.is_empty() && data.get(key).is_none() && declared.get(key).is_none();
        for (index, (key, value)) in data.iter().enumerate().filter(|(_, (key, _))| declared.get(key).is_none()) {
            edits.extend(ui.horizontal(|ui| own_row(ui, index, key, value, is_free)).inner);
        }
        if data.iter().count() >= MAX_DATA_KEYS {
            ui.weak(format!("Data has at most {MAX_DATA_KEYS} keys."));
            return;
        }
        ui.menu_button(format!("Add data to the {owner}"), |ui| {
            for empty in Datum::EMPTY {
                if ui.button(empty.type_name()).clicked() {
                    let mut keys = (1..).map(|number| format!("key{number}"));
                    edits.extend(keys.find(|key| is_free(key)).map(|key| DataEdit::Set(key, empty.clone())));
                }
            }
        });
    });
    // Typing ends as something else is pressed, and that press is a click only in a later frame.
    edits.into_iter().next()
}

fn declared_row(ui: &mut Ui, key: &str, own: Option<&Datum>, default: &Datum) -> Option<DataEdit> {
    let has_wrong_type = own.is_some_and(|own| own.type_name() != default.type_name());
    let color = match own {
        Some(_) if has_wrong_type => ERROR,
        Some(_) => ui.visuals().text_color(),
        None => DIM,
    };
    let name = column(ui, KEY_WIDTH, |ui| ui.add(Label::new(RichText::new(key).color(color)).truncate()));
    name.on_hover_text(format!("A {}, by default {}", default.type_name(), datum_text(default)));
    let changed = value_field(ui, key, own.unwrap_or(default));
    let label = format!("Reset {key}");
    if own.is_some() && icon_button(ui, Icon::RotateCcw, &label, None).on_hover_text("Back to the default").clicked() {
        return Some(DataEdit::Remove(key.to_owned()));
    }
    changed.map(|value| DataEdit::Set(key.to_owned(), value))
}

fn own_row(ui: &mut Ui, index: usize, key: &str, value: &Datum, is_free: impl Fn(&str) -> bool) -> Option<DataEdit> {
    let renamed = checked_field(ui, ("Key", index), key, KEY_WIDTH, |typed| is_free(typed).then(|| typed.to_owned()));
    let changed = value_field(ui, key, value);
    if icon_button(ui, Icon::X, &format!("Remove {key}"), None).on_hover_text("Remove it").clicked() {
        return Some(DataEdit::Remove(key.to_owned()));
    }
    let renamed = renamed.map(|new| DataEdit::Rename { old: key.to_owned(), new });
    renamed.or(changed.map(|value| DataEdit::Set(key.to_owned(), value)))
}

/// Adds the field for a value of this type, and returns the new value if it has been changed.
fn value_field(ui: &mut Ui, key: &str, value: &Datum) -> Option<Datum> {
    let label = format!("Value of {key}");
    let mut shown = value.clone();
    let response = match &mut shown {
        Datum::Number(number) => {
            let field = DragValue::new(number).range(-MAX_DATUM..=MAX_DATUM).speed(0.1).custom_parser(parse_number);
            ui.add_sized([VALUE_WIDTH, 20.0], field.custom_formatter(|number, _| number.to_string()))
        }
        Datum::Text(text) if text.contains('\n') => ui.add(TextEdit::multiline(text).desired_width(VALUE_WIDTH)),
        Datum::Text(text) => ui.add(TextEdit::singleline(text).desired_width(VALUE_WIDTH)),
        Datum::Flag(flag) => ui.add(Checkbox::without_text(flag)),
        Datum::List(_) => return checked_field(ui, (&label, 0), &datum_text(value), VALUE_WIDTH, parse_list),
    };
    set_accessible_label(&response, label);
    (shown != *value).then_some(shown)
}

/// Reads a list as a file spells it, with its brackets or without.
fn parse_list(typed: &str) -> Option<Datum> {
    parse_datum(typed).filter(|datum| matches!(datum, Datum::List(_))).or_else(|| parse_datum(&format!("[{typed}]")))
}
