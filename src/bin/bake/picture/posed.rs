//! An element's attributes on one frame, and the plain SVG that they make.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use roxmltree::Node;

use super::pose;
use super::relief::{Finish, Form};

const POSE: &str = "hitframe:pose";

/// An element's attributes on one frame, by local name.
pub struct Posed<'a>(BTreeMap<&'a str, String>);

impl<'a> Posed<'a> {
    pub fn new(node: Node<'a, 'a>, frame: u32) -> Result<Self> {
        let (keyed, still): (Vec<_>, Vec<_>) = node.attributes().partition(|a| a.namespace() == Some(POSE));
        let mut values: BTreeMap<_, _> = still.iter().map(|a| (a.name(), a.value().to_owned())).collect();
        for attribute in keyed {
            values.insert(attribute.name(), pose::value_at(attribute.value(), frame)?);
        }
        Ok(Self(values))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse = |value: &str| value.parse().map_err(|_| anyhow!("`{value}` is no value for `{name}`"));
        self.text(name).map(parse).transpose()
    }

    /// Whether a group is one piece, with all that is in it.
    pub fn is_merged(&self) -> bool {
        self.text("filter").is_some() || self.text("merge").is_some_and(|merge| merge != "false")
    }

    pub fn finish(&self, inherited: Finish) -> Result<Finish> {
        Ok(Finish {
            form: match self.text("form") {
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

    pub fn open_tag(&self, tag: &str) -> String {
        let escaped = |value: &str| value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let attributes: String =
            self.0.iter().map(|(name, value)| format!(r#" {name}="{}""#, escaped(value))).collect();
        format!("<{tag}{attributes}>")
    }
}

/// Writes an element and the elements in it, as they are on a frame.
pub fn write_element(svg: &mut String, node: Node, frame: u32) -> Result<()> {
    let tag = node.tag_name().name();
    *svg += &Posed::new(node, frame)?.open_tag(tag);
    for child in node.children().filter(Node::is_element) {
        write_element(svg, child, frame)?;
    }
    Ok(write!(svg, "</{tag}>")?)
}
