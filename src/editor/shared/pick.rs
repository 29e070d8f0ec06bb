//! A list from which a name is picked.

use egui::{ComboBox, Key, PopupCloseBehavior, RichText, Ui};

use super::theme::{DIM, ERROR};
use super::widgets::set_accessible_label;

/// A list with more names than this has a field to search it.
const MAX_UNSEARCHED: usize = 10;

pub struct Pick<'a> {
    /// The label for screen readers, which also tells the list from its neighbours.
    pub label: &'a str,
    pub names: &'a [&'a str],
    /// What shows in place of a name, if the list may have none.
    pub none: Option<&'a str>,
    /// Whether a name that is not listed may be typed.
    pub is_open_ended: bool,
    pub width: f32,
}

impl<'a> Pick<'a> {
    pub fn new(label: &'a str, names: &'a [&'a str], width: f32) -> Self {
        Self { label, names, none: None, is_open_ended: false, width }
    }

    /// Adds a button that opens the list, and returns the name that has just been picked from it.
    pub fn show_as_button(self, ui: &mut Ui) -> Option<String> {
        self.show_with_face(ui, RichText::new(self.label), None).flatten()
    }

    /// Returns the choice that has just been made, which is `Some(None)` for no name.
    pub fn show(&self, ui: &mut Ui, current: Option<&str>) -> Option<Option<String>> {
        let face = match current {
            Some(name) if self.is_open_ended || self.names.contains(&name) => RichText::new(name),
            Some(name) => RichText::new(name).color(ERROR),
            None => RichText::new(self.none.unwrap_or_default()).color(DIM),
        };
        self.show_with_face(ui, face, current)
    }

    fn show_with_face(&self, ui: &mut Ui, face: RichText, current: Option<&str>) -> Option<Option<String>> {
        let search_key = ui.make_persistent_id((self.label, "search"));
        let list = ComboBox::from_id_salt(self.label).selected_text(face).width(self.width).height(340.0).truncate();
        let list = list.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        // The button would otherwise grow with a long name.
        let shown = ui.allocate_ui(egui::vec2(self.width, 20.0), |ui| {
            list.show_ui(ui, |ui| {
                let mut search = ui.data(|data| data.get_temp::<String>(search_key)).unwrap_or_default();
                let picked = self.entries(ui, &mut search, current);
                ui.data_mut(|data| data.insert_temp(search_key, search));
                if picked.is_some() {
                    ui.close();
                }
                picked
            })
        });
        set_accessible_label(&shown.inner.response, self.label);
        if shown.inner.inner.is_none() {
            ui.data_mut(|data| data.remove::<String>(search_key));
        }
        shown.inner.inner.flatten()
    }

    fn entries(&self, ui: &mut Ui, search: &mut String, current: Option<&str>) -> Option<Option<String>> {
        // While the game does not load there are no names, and yet a wrong one has to be mended.
        let takes_any = self.is_open_ended || self.names.is_empty();
        let mut is_entered = false;
        if takes_any || self.names.len() > MAX_UNSEARCHED {
            let hint = if takes_any { "Type a name" } else { "Search" };
            let field = ui.add(egui::TextEdit::singleline(search).hint_text(hint).desired_width(self.width));
            is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !field.has_focus() && !is_entered {
                field.request_focus();
            }
        }
        let typed = search.trim();
        let lower = typed.to_lowercase();
        let mut found: Vec<_> =
            self.names.iter().copied().filter(|name| name.to_lowercase().contains(&lower)).collect();
        found.sort_by_key(|&name| name != typed);
        if is_entered && !typed.is_empty() {
            let name = if takes_any { Some(typed) } else { found.first().copied() };
            return name.map(|name| Some(name.to_owned()));
        }
        let mut picked = None;
        if let Some(none) = self.none
            && ui.selectable_label(current.is_none(), RichText::new(none).color(DIM)).clicked()
        {
            picked = Some(None);
        }
        for name in found {
            if ui.selectable_label(current == Some(name), name).clicked() {
                picked = Some(Some(name.to_owned()));
            }
        }
        picked
    }
}

pub fn as_strs(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}
