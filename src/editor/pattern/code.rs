//! The field in which BulletML is typed, with its lines numbered and its errors at their lines.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Ui};
use hitframe_core::files::Problem;

use crate::editor::shared::theme::{ACCENT, DARK, DIM, ERROR};
use crate::editor::shared::widgets::set_accessible_label;

const FONT: FontId = FontId::monospace(12.0);
const GUTTER_WIDTH: f32 = 28.0;
const TAG: Color32 = Color32::from_rgb(0x8c, 0xb8, 0xff);

/// Colours the comments, the tags, and the numbers between them.
fn highlight(text: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut rest = text;
    while !rest.is_empty() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let (length, color) = if rest.starts_with("<!--") {
            (through("-->"), DIM)
        } else if rest.starts_with('<') {
            (through(">"), TAG)
        } else {
            (rest.find('<').unwrap_or(rest.len()), ACCENT)
        };
        job.append(&rest[..length], 0.0, TextFormat::simple(FONT, color));
        rest = &rest[length..];
    }
    job
}

/// `errors` are this file's.
pub fn code_field(ui: &mut Ui, text: &mut String, errors: &[&Problem]) {
    for error in errors {
        let line = error.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
        ui.colored_label(ERROR, format!("{line}{}", error.cause));
    }
    if errors.is_empty() {
        ui.weak("BulletML. The preview follows as you type.");
    }
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 4.0, DARK);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = highlight(text.as_str());
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let field = egui::TextEdit::multiline(text).code_editor().frame(egui::Frame::NONE.inner_margin(4));
        let field = field.desired_width(f32::INFINITY).desired_rows(20).layouter(&mut layouter);
        let shown = ui.horizontal_top(|ui| {
            ui.add_space(GUTTER_WIDTH);
            field.show(ui)
        });
        let output = shown.inner;
        set_accessible_label(&output.response, "BulletML");
        let mut line = 1;
        let mut starts_line = true;
        for row in &output.galley.rows {
            let area = row.rect().translate(output.galley_pos.to_vec2());
            let is_wrong = errors.iter().any(|error| error.line == Some(line));
            if is_wrong {
                let band = egui::Rect::from_x_y_ranges(shown.response.rect.x_range(), area.y_range());
                ui.painter().rect_filled(band, 0.0, ERROR.gamma_multiply(0.22));
            }
            if starts_line && ui.is_rect_visible(area.expand(1.0)) {
                let at = egui::pos2(output.galley_pos.x - 8.0, area.top());
                ui.painter().text(
                    at,
                    Align2::RIGHT_TOP,
                    line,
                    FONT,
                    if is_wrong { ERROR } else { DIM.gamma_multiply(0.6) },
                );
            }
            starts_line = row.ends_with_newline;
            line += usize::from(starts_line);
        }
    });
}
