//! The editor's colours and spacing.

use egui::{Color32, Stroke};
use hitframe_core::files::Project;
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::content::Cell;
use crate::view::{box_rgb, kind_rgb};

pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xb6, 0x3c);
pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x70, 0x60);
pub const GOOD: Color32 = Color32::from_rgb(0x70, 0xe8, 0x98);
pub const POINT: Color32 = Color32::from_rgb(0xff, 0x80, 0xe0);
pub const DIM: Color32 = Color32::from_rgb(0x92, 0xa2, 0xba);
pub const DARK: Color32 = Color32::from_rgb(0x0d, 0x12, 0x1d);
pub const PANEL: Color32 = Color32::from_rgb(0x17, 0x1e, 0x2d);
/// The colour behind pictures. It is a middle tone, so that dark rims and bright glows both show.
pub const BACKDROP: Color32 = Color32::from_rgb(0x2b, 0x3a, 0x4c);

/// The colour of a built-in kind, where no project has a say.
pub fn built_in_color(kind: BoxKind) -> Color32 {
    kind_color(&Project::default(), kind.name())
}

pub fn kind_color(project: &Project, name: &str) -> Color32 {
    lightened(kind_rgb(project, name))
}

/// The colour of one box, which also tells a weak point and a window.
pub fn box_color(project: &Project, hitbox: &Hitbox) -> Color32 {
    lightened(box_rgb(project, hitbox))
}

fn lightened([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::WHITE, 0.15)
}

pub fn cell_color(cell: Cell) -> Color32 {
    match cell {
        Cell::Open => Color32::TRANSPARENT,
        Cell::Wall => built_in_color(BoxKind::Solid),
        Cell::Hazard => built_in_color(BoxKind::Attack),
        Cell::Brick(letter) => {
            [built_in_color(BoxKind::Hurt), Color32::CYAN, Color32::from_rgb(120, 230, 170)][usize::from(letter) % 3]
        }
    }
}

/// Icons follow the text's own font, and come before egui's emoji, some of which have the same code points.
fn fonts_with_icons() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    // The icons stand on the baseline, and look centred a little below that.
    let lowered = egui::FontTweak { y_offset_factor: 0.12, ..egui::FontTweak::default() };
    let icons = egui::FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lowered);
    fonts.font_data.insert("icons".to_owned(), icons.into());
    fonts.families.entry(egui::FontFamily::Proportional).or_default().insert(1, "icons".to_owned());
    fonts
}

/// Draws the letters that the editor's own fonts lack in a game's font, given the bytes of its file.
pub fn set_game_font(context: &egui::Context, font: Option<Vec<u8>>) {
    let mut fonts = fonts_with_icons();
    if let Some(bytes) = font {
        // A variable font's default weight may be its thinnest.
        let coords = egui::epaint::text::VariationCoords::new([(b"wght", 400.0)]);
        let font = egui::FontData::from_owned(bytes).tweak(egui::FontTweak { coords, ..egui::FontTweak::default() });
        fonts.font_data.insert("game".to_owned(), font.into());
        for family in fonts.families.values_mut() {
            family.push("game".to_owned());
        }
    }
    context.set_fonts(fonts);
}

pub fn apply(context: &egui::Context) {
    context.set_fonts(fonts_with_icons());
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.extreme_bg_color = DARK;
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
