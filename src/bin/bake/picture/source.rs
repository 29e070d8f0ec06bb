//! Poses a source SVG for one frame and takes it apart into pieces, each a small SVG of its own.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use roxmltree::{Document, Node};

use super::pose;
use super::relief::{Finish, Form};

const POSE: &str = "hitframe:pose";
const DRAWN: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const MAX_DEPTH: usize = 64;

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

/// One shape of a frame, which is raised and lit as a whole.
pub struct Piece {
    pub svg: String,
    pub finish: Finish,
    /// The line of the source file on which the shape starts.
    pub line: u32,
}

/// An element's attributes on one frame, by local name.
struct Posed<'a>(BTreeMap<&'a str, String>);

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
        ensure!(source.size.iter().all(|side| (1..=8192).contains(side)), "a frame is 1 to 8,192 pixels a side");
        Ok(source)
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
        if !(DRAWN.contains(&tag) || tag == "g" || tag == "use") {
            return Ok(());
        }
        let line = node.document().text_pos_at(node.range().start).row;
        let at_line = || format!("line {line}");
        ensure!(above.depth < MAX_DEPTH, "line {line}: nested more than {MAX_DEPTH} deep");
        let posed = Posed::new(node, frame).with_context(at_line)?;
        let finish = posed.finish(above.finish).with_context(at_line)?;
        if posed.0.get("display").is_some_and(|display| display == "none") {
            return Ok(());
        }
        if DRAWN.contains(&tag) || posed.0.contains_key("filter") || posed.0.contains_key("merge") {
            let mut svg = above.open_tags.clone();
            write_element(&mut svg, node, frame)?;
            svg += &("</g>".repeat(above.depth) + "</svg>");
            pieces.push(Piece { svg, finish, line });
            return Ok(());
        }
        let mut inside = Ancestry { open_tags: above.open_tags.clone() + &posed.open_tag("g"), finish, ..*above };
        inside.depth += 1;
        if tag == "g" {
            return node.children().try_for_each(|child| self.collect(child, frame, &inside, pieces));
        }
        let offset = |axis| posed.0.get(axis).map_or("0", String::as_str);
        write!(inside.open_tags, r#"<g transform="translate({} {})">"#, offset("x"), offset("y"))?;
        inside.depth += 1;
        self.collect(self.used_by(&posed).with_context(at_line)?, frame, &inside, pieces)
    }

    fn used_by(&self, user: &Posed) -> Result<Node<'a, 'a>> {
        let id = user.0.get("href").context("<use> needs `href`")?.trim_start_matches('#');
        let found = self.root.descendants().find(|node| node.attribute("id") == Some(id));
        found.with_context(|| format!("nothing has the id `{id}`"))
    }
}

impl<'a> Posed<'a> {
    fn new(node: Node<'a, 'a>, frame: u32) -> Result<Self> {
        let (keyed, still): (Vec<_>, Vec<_>) = node.attributes().partition(|a| a.namespace() == Some(POSE));
        let mut values: BTreeMap<_, _> = still.iter().map(|a| (a.name(), a.value().to_owned())).collect();
        for attribute in keyed {
            values.insert(attribute.name(), pose::value_at(attribute.value(), frame)?);
        }
        Ok(Self(values))
    }

    fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse = |value: &String| value.parse().map_err(|_| anyhow!("`{value}` is no value for `{name}`"));
        self.0.get(name).map(parse).transpose()
    }

    fn finish(&self, inherited: Finish) -> Result<Finish> {
        Ok(Finish {
            form: match self.0.get("form").map(String::as_str) {
                None => inherited.form,
                Some("plate") => Form::Plate,
                Some("dome") => Form::Dome,
                Some("ridge") => Form::Ridge,
                Some("paint") => Form::Paint,
                Some("bump") => Form::Bump,
                Some("flat") => Form::Flat,
                Some(other) => bail!("unknown form `{other}`"),
            },
            z: self.get("z")?,
            rise: self.get("rise")?.or(inherited.rise),
            bevel: self.get("bevel")?.unwrap_or(inherited.bevel),
            gloss: self.get("gloss")?.unwrap_or(inherited.gloss),
            glow: self.get("glow")?.unwrap_or(inherited.glow),
            ink: self.get("ink")?.unwrap_or(inherited.ink),
        })
    }

    fn open_tag(&self, tag: &str) -> String {
        let attributes: String = self.0.iter().map(|(name, value)| format!(r#" {name}="{value}""#)).collect();
        format!("<{tag}{attributes}>")
    }
}

fn write_element(svg: &mut String, node: Node, frame: u32) -> Result<()> {
    let tag = node.tag_name().name();
    *svg += &Posed::new(node, frame)?.open_tag(tag);
    for child in node.children().filter(Node::is_element) {
        write_element(svg, child, frame)?;
    }
    Ok(write!(svg, "</{tag}>")?)
}
