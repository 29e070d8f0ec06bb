//! Poses a source SVG for one frame and takes it apart into pieces, each a small SVG of its own.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};

use super::posed::{Posed, write_element};
use super::relief::{Finish, Piece};

/// The elements that make a piece each.
pub const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const MAX_DEPTH: usize = 64;
/// The game reads no image that is wider or higher than this, in pixels.
const MAX_SHEET_SIDE: u64 = 8192;

pub struct Source<'a> {
    root: Node<'a, 'a>,
    /// The size of one frame, in pixels.
    pub size: [u32; 2],
    pub frames: u32,
    pub columns: u32,
    /// The width of the dark outline, in pixels.
    pub rim: f32,
    /// Whether the sheet is saved with a palette, and not in full colour.
    pub palette: bool,
    /// The number of colours in the palette.
    pub colors: u32,
}

/// What an element takes from the groups around it.
#[derive(Clone)]
struct Ancestry {
    open_tags: String,
    depth: usize,
    finish: Finish,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self> {
        let root = document.root_element();
        let posed = Posed::new(root, 0)?;
        let side = |name| posed.get(name)?.with_context(|| format!("<svg> needs a whole `{name}`"));
        let frames = posed.get("frames")?.unwrap_or(1);
        let source = Self {
            root,
            size: [side("width")?, side("height")?],
            frames,
            columns: posed.get("columns")?.unwrap_or(frames),
            rim: posed.get("rim")?.unwrap_or(1.5),
            palette: posed.get("palette")?.unwrap_or(true),
            colors: posed.get("colors")?.unwrap_or(256),
        };
        ensure!(source.frames > 0 && source.columns > 0, "`frames` and `columns` must be at least 1");
        ensure!(source.size.iter().all(|&side| side > 0), "`width` and `height` must be at least 1");
        let [width, height] = source.sheet_size();
        ensure!(
            width.max(height) <= MAX_SHEET_SIDE,
            "the sheet would be {width} x {height} pixels, past the limit of 8,192 a side; `r:columns` sets how many \
             frames are in a row"
        );
        Ok(source)
    }

    /// The width and the height of the whole sheet, in pixels.
    pub fn sheet_size(&self) -> [u64; 2] {
        let [width, height] = self.size.map(u64::from);
        [width * u64::from(self.columns), height * u64::from(self.frames.div_ceil(self.columns))]
    }

    /// The pieces of a frame, bottom first.
    pub fn pieces(&self, frame: u32) -> Result<Vec<Piece>> {
        let [width, height] = self.size;
        let view = self.root.attribute("viewBox").map_or(format!("0 0 {width} {height}"), str::to_owned);
        let mut head =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">"#);
        for defs in self.root.children().filter(|node| node.has_tag_name("defs")) {
            write_element(&mut head, defs, frame)?;
        }
        let finish = Posed::new(self.root, frame)?.finish(Finish::default())?;
        let ancestry = Ancestry { open_tags: head, depth: 0, finish };
        let mut pieces = Vec::new();
        for child in self.root.children() {
            self.collect(child, frame, &ancestry, &mut pieces)?;
        }
        Ok(pieces)
    }

    fn collect(&self, node: Node, frame: u32, above: &Ancestry, pieces: &mut Vec<Piece>) -> Result<()> {
        let tag = node.tag_name().name();
        if !(SHAPES.contains(&tag) || tag == "g" || tag == "use") {
            return Ok(());
        }
        let line = node.document().text_pos_at(node.range().start).row;
        let at_line = || format!("line {line}");
        ensure!(above.depth < MAX_DEPTH, "line {line}: nested more than {MAX_DEPTH} deep");
        let posed = Posed::new(node, frame).with_context(at_line)?;
        let finish = posed.finish(above.finish).with_context(at_line)?;
        if posed.text("display") == Some("none") {
            return Ok(());
        }
        if SHAPES.contains(&tag) || posed.is_merged() {
            let mut svg = above.open_tags.clone();
            write_element(&mut svg, node, frame)?;
            svg += &("</g>".repeat(above.depth) + "</svg>");
            pieces.push(Piece { svg, finish, line });
            return Ok(());
        }
        let open_tags = above.open_tags.clone() + &posed.open_tag("g");
        let mut inside = Ancestry { open_tags, depth: above.depth + 1, finish };
        if tag == "g" {
            return node.children().try_for_each(|child| self.collect(child, frame, &inside, pieces));
        }
        let offset = |axis| posed.text(axis).unwrap_or("0");
        write!(inside.open_tags, r#"<g transform="translate({} {})">"#, offset("x"), offset("y"))?;
        inside.depth += 1;
        self.collect(self.used_by(&posed).with_context(at_line)?, frame, &inside, pieces)
    }

    fn used_by(&self, user: &Posed) -> Result<Node<'a, 'a>> {
        let id = user.text("href").context("<use> needs `href`")?.trim_start_matches('#');
        let found = self.root.descendants().find(|node| node.attribute("id") == Some(id));
        found.with_context(|| format!("nothing has the id `{id}`"))
    }
}

#[cfg(test)]
mod tests {
    use super::super::relief::Relief;
    use super::*;

    fn pieces(attributes: &str, body: &str) -> Result<Vec<Piece>> {
        let text = format!("<svg xmlns:r='hitframe:relief' width='8' height='8' {attributes}>{body}</svg>");
        Source::new(&Document::parse(&text)?)?.pieces(0)
    }

    #[test]
    fn a_group_is_one_piece_only_if_it_is_merged() {
        for (merge, count) in [("", 2), ("r:merge='false'", 2), ("r:merge='true'", 1)] {
            assert_eq!(pieces("", &format!("<g {merge}><circle r='1'/><circle r='2'/></g>")).unwrap().len(), count);
        }
    }

    #[test]
    fn an_attribute_may_hold_any_text() {
        let pieces = pieces("", r#"<circle r='3' class='"nuts" &amp; &lt;bolts>'/>"#).unwrap();
        let mut relief = Relief::new([8, 8]);
        relief.add(&pieces[0]).unwrap();
        assert!(relief.surface.samples.iter().any(|sample| sample.alpha > 0.0));
    }

    #[test]
    fn a_sheet_that_the_game_could_not_read_is_refused() {
        assert!(pieces("r:frames='1024'", "").is_ok());
        for attributes in ["r:frames='1025'", "r:frames='4000000000' r:columns='1'"] {
            assert!(pieces(attributes, "").err().unwrap().to_string().contains("past the limit of 8,192"));
        }
    }
}
