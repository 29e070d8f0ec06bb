//! The ratios of a run, as a bar chart in SVG.

use crate::table::Row;

/// The layout, in pixels.
const LEFT: f64 = 150.0;
const LONGEST_BAR: f64 = 520.0;
const ROW: f64 = 32.0;
const BAR: f64 = 12.0;
const TOP: f64 = 44.0;
const LIBRARY_COLOR: &str = "#ffa726";
const GRID_COLOR: &str = "#4fc3f7";

pub fn svg(rows: &[Row]) -> String {
    let scale = LONGEST_BAR / rows.iter().flat_map(|row| [row.ratio(), row.grid_ratio()]).fold(1.0, f64::max);
    let (width, bottom) = (LEFT + LONGEST_BAR + 50.0, TOP + ROW * rows.len() as f64);
    let style = r##"font-family="sans-serif" font-size="13" fill="#e8edf5""##;
    let mut lines = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" {style}>"#, bottom + 24.0),
        r##"<rect width="100%" height="100%" fill="#10151f"/>"##.to_owned(),
        format!(
            r#"<text x="12" y="26" font-weight="bold">Times as fast as <tspan fill="{LIBRARY_COLOR}">the best library</tspan>, and as <tspan fill="{GRID_COLOR}">a dense grid</tspan></text>"#
        ),
    ];
    for (index, row) in rows.iter().enumerate() {
        let top = TOP + ROW * index as f64;
        let label = format!("{} {}", row.scene, row.placement);
        lines.push(format!(r#"<text x="{}" y="{}" text-anchor="end">{label}</text>"#, LEFT - 8.0, top + BAR + 4.0));
        for (y, ratio, color) in [(top, row.ratio(), LIBRARY_COLOR), (top + BAR, row.grid_ratio(), GRID_COLOR)] {
            let length = (ratio * scale).round();
            lines.push(format!(r#"<rect x="{LEFT}" y="{y}" width="{length}" height="{}" fill="{color}"/>"#, BAR - 1.0));
            let (x, baseline) = (LEFT + length + 6.0, y + BAR - 2.0);
            lines.push(format!(r#"<text x="{x}" y="{baseline}" font-size="11">{ratio:.1}</text>"#));
        }
    }
    let even = (LEFT + scale).round();
    lines.push(format!(r##"<path d="M{even} {}V{bottom}" stroke="#e8edf5"/>"##, TOP - 4.0));
    lines.push(format!(r#"<text x="{even}" y="{}" text-anchor="middle">as fast</text>"#, bottom + 15.0));
    lines.join("\n") + "\n</svg>\n"
}
