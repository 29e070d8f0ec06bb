//! Loads Tiled's XML through the `tiled` crate. That crate gives no line numbers, trusts every count, and lacks a few
//! old and new forms. So each file is checked here first, and those forms are rewritten as the crate expects them.

use std::io::Cursor;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use hitframe_core::files::Problem;
use roxmltree::Node;
use tiled::{Loader, Map, Tileset};

use super::tile_data::{MAX_TILES, decode_tile_ids};
use crate::formats::{parse_xml, read_text};
use crate::import::catch_panic::catch_panic;

/// This bit of a tile's ID turns it on a hexagonal map, and the crate would take it for part of the number.
const HEX_ROTATION_BIT: u32 = 0x1000_0000;

pub fn load_map(path: &Path) -> Result<Map> {
    catch_panic(|| Loader::with_reader(read_checked).load_tmx_map(path))?.map_err(convert_error)
}

pub fn load_tileset(path: &Path) -> Result<Tileset> {
    catch_panic(|| Loader::with_reader(read_checked).load_tsx_tileset(path))?.map_err(convert_error)
}

/// Unwraps a problem that was found here and came back through the crate, so that it keeps its file and line.
fn convert_error(error: tiled::Error) -> anyhow::Error {
    match error {
        tiled::Error::ResourceLoadingError { err, .. } => match err.downcast::<Problem>() {
            Ok(problem) => anyhow!(*problem),
            Err(other) => anyhow!(other),
        },
        other => anyhow!(other.to_string()),
    }
}

/// A replacement for a range of bytes in the XML.
struct Edit {
    range: Range<usize>,
    text: String,
}

/// Reads a map, a tileset or a template for the crate, checked and rewritten.
fn read_checked(path: &Path) -> Result<Cursor<String>, Problem> {
    let mut text = read_text(path)?;
    let mut edits = Vec::new();
    for element in parse_xml(path, &text)?.descendants().filter(Node::is_element) {
        let edit = check_element(element, path).map_err(|why| {
            let line = element.document().text_pos_at(element.range().start).row;
            Problem::on_line(path, line as usize, format!("{why:#}"))
        })?;
        edits.extend(edit);
    }
    // The last edit is made first, so that the ranges of the others stay true.
    for edit in edits.into_iter().rev() {
        text.replace_range(edit.range, &edit.text);
    }
    Ok(Cursor::new(text))
}

/// Checks one element, and returns the edit that it needs, if any.
fn check_element(element: Node, path: &Path) -> Result<Option<Edit>> {
    match element.tag_name().name() {
        "map" => {
            ensure!(
                count(element, "infinite") == 0,
                "an endless map cannot be terrain; give it a size in its properties"
            );
            Ok(None)
        }
        _ if is_unused(element) && !element.ancestors().skip(1).any(is_unused) => {
            Ok(Some(Edit { range: element.range(), text: String::new() }))
        }
        "tileset" if !element.has_attribute("source") => {
            ensure!(count(element, "tilecount") <= MAX_TILES, "more tiles than the limit of 4 million");
            Ok(Some(add_missing_attributes(element, ["tilecount", "columns"])))
        }
        "image" => {
            ensure!(
                element.has_attribute("source"),
                "a picture that is inside the file cannot be read; save it beside the file"
            );
            Ok(Some(add_missing_attributes(element, ["width", "height"])))
        }
        "template" => {
            let uses_another = element.descendants().any(|inner| inner.has_attribute("template"));
            ensure!(!uses_another, "a template cannot use another");
            Ok(None)
        }
        "data" => match element.parent() {
            Some(layer) if layer.has_tag_name("layer") => Ok(Some(rewrite_as_csv(element, layer, path)?)),
            _ => Ok(None),
        },
        _ => Ok(None),
    }
}

/// Whether the importer has no use for an element. It is then removed, since it may refer to files that are missing.
fn is_unused(element: Node) -> bool {
    ["properties", "wangsets"].contains(&element.tag_name().name())
}

/// The value of an attribute that counts something, or 0 if it is missing or no count.
fn count(element: Node, attribute: &str) -> u64 {
    element.attribute(attribute).and_then(|text| text.trim().parse::<u32>().ok()).map_or(0, u64::from)
}

/// Adds attributes that the crate insists on. They are set to 0, as the importer works them out from the picture.
fn add_missing_attributes(element: Node, names: [&str; 2]) -> Edit {
    let after_tag_name = element.range().start + "<".len() + element.tag_name().name().len();
    let missing = names.into_iter().filter(|&name| !element.has_attribute(name));
    Edit { range: after_tag_name..after_tag_name, text: missing.map(|name| format!(" {name}=\"0\"")).collect() }
}

fn rewrite_as_csv(data: Node, layer: Node, path: &Path) -> Result<Edit> {
    let ids = decode_tile_ids(data, count(layer, "width") * count(layer, "height"))
        .with_context(|| format!("in {}", path.file_name().unwrap_or_default().display()))?;
    let ids: Vec<_> = ids.into_iter().map(|id| (id & !HEX_ROTATION_BIT).to_string()).collect();
    Ok(Edit { range: data.range(), text: format!("<data encoding=\"csv\">{}</data>", ids.join(",")) })
}
