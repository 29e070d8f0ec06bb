//! Reads the images and the colours in Tiled's files, and loads the pictures.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use image::{Rgba, RgbaImage};

use crate::import::document::Node;
use crate::import::report::Report;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image {
    path: PathBuf,
    /// The pixels of this colour are clear.
    clear_color: Option<Rgba<u8>>,
}

impl Image {
    /// Reads the image of a tileset, a tile or a layer. XML has an element for it, and JSON has keys of the `owner`.
    pub fn read(owner: &Node) -> Result<Option<Self>> {
        // The picture itself gives its size and its format.
        owner.ignore(&["imagewidth", "imageheight"]);
        let Some(image) = owner.get("image") else { return Ok(None) };
        image.ignore(&["width", "height", "format"]);
        if image.peek("data").is_some() {
            bail!(image.problem("a picture that is inside the file cannot be read; save it beside the file"));
        }
        let source = image.get("source").unwrap_or(image);
        let clear_color = read_color(image, "trans")?.or(read_color(owner, "transparentcolor")?);
        Ok(if source.value.is_empty() { None } else { Some(Self { path: source.path(), clear_color }) })
    }

    fn load(&self, report: &mut Report) -> Option<RgbaImage> {
        let mut picture = match report.load_picture(&self.path) {
            Ok(picture) => picture,
            Err(problem) => {
                report.warn(format!("{problem}; its tiles are blank"));
                return None;
            }
        };
        if let Some(color) = self.clear_color {
            for pixel in picture.pixels_mut().filter(|pixel| pixel.0[..3] == color.0[..3]) {
                pixel.0 = [0; 4];
            }
        }
        Some(picture)
    }
}

/// Reads a colour that is written `#RRGGBB` or `#AARRGGBB`, in which the `#` is optional.
pub fn read_color(node: &Node, key: &str) -> Result<Option<Rgba<u8>>> {
    let digits = node.text(key).trim().trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
        (0, _) => Ok(None),
        (6, Ok([_, red, green, blue])) => Ok(Some(Rgba([red, green, blue, 255]))),
        (8, Ok([alpha, red, green, blue])) => Ok(Some(Rgba([red, green, blue, alpha]))),
        _ => bail!(node.problem(format!("`{key}` has `{digits:.40}`, and needs a colour such as #336699"))),
    }
}

/// The pictures that have been asked for. One that could not be loaded is `None`.
#[derive(Default)]
pub struct PictureCache(HashMap<Image, Option<RgbaImage>>);

impl PictureCache {
    pub fn get(&mut self, image: &Image, report: &mut Report) -> Option<&RgbaImage> {
        if !self.0.contains_key(image) {
            self.0.insert(image.clone(), image.load(report));
        }
        self.0[image].as_ref()
    }
}
