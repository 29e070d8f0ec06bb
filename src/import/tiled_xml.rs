//! Reads Tiled's files for the `tiled` crate, which gives no lines, trusts every count, and lacks a few old and new
//! forms. Each file is checked, and those forms are put as it expects them.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use hitframe_core::files::Problem;
use roxmltree::Node;

use super::guarded;
use crate::formats::{parse_xml, read_text};

/// In a layer, or a tileset.
const MAX_TILES: u64 = 4_000_000;
/// Turns a tile of a hexagonal map.
const HEX_BIT: u32 = 0x1000_0000;

type Reader = fn(&Path) -> Result<Cursor<String>, Problem>;

pub fn load<T>(
    load: impl FnOnce(&mut ::tiled::Loader<::tiled::DefaultResourceCache, Reader>) -> ::tiled::Result<T>,
) -> Result<T> {
    guarded(|| load(&mut ::tiled::Loader::with_reader(read as Reader)))?.map_err(|error| match error {
        ::tiled::Error::ResourceLoadingError { err, .. } => {
            err.downcast::<Problem>().map_or_else(|other| anyhow!(other), |problem| anyhow!(*problem))
        }
        other => anyhow!(other.to_string()),
    })
}

fn read(path: &Path) -> Result<Cursor<String>, Problem> {
    let mut text = read_text(path)?;
    let mut changes = Vec::new();
    for node in parse_xml(path, &text)?.descendants().filter(Node::is_element) {
        let line = || Some(node.document().text_pos_at(node.range().start).row as usize);
        changes.extend(change(node, path).map_err(|why| match line() {
            Some(line) => Problem::on_line(path, line, format!("{why:#}")),
            None => Problem::with_file(path, format!("{why:#}")),
        })?);
    }
    changes.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    Ok(Cursor::new(text))
}

fn count(node: Node, attribute: &str) -> Option<u64> {
    node.attribute(attribute)?.trim().parse::<u32>().ok().map(u64::from)
}

fn change(node: Node, path: &Path) -> Result<Option<(Range<usize>, String)>> {
    let name = node.tag_name().name();
    let add = |attributes: String| {
        let after_name = node.range().start + 1 + name.len();
        Ok(Some((after_name..after_name, attributes)))
    };
    match name {
        "map" => ensure!(
            count(node, "infinite").unwrap_or(0) == 0,
            "an endless map cannot be terrain; give it a size in its properties"
        ),
        // These are not needed, and may refer to files that are not there.
        "properties" | "wangsets"
            if !node.ancestors().skip(1).any(|above| ["properties", "wangsets"].contains(&above.tag_name().name())) =>
        {
            return Ok(Some((node.range(), String::new())));
        }
        "tileset" if !node.has_attribute("source") => {
            ensure!(count(node, "tilecount").unwrap_or(0) <= MAX_TILES, "more tiles than the limit of 4 million");
            // Both are worked out from the picture instead.
            return add(["tilecount", "columns"]
                .into_iter()
                .filter(|&key| !node.has_attribute(key))
                .map(|key| format!(" {key}=\"0\""))
                .collect());
        }
        "image" => {
            ensure!(
                node.has_attribute("source"),
                "a picture that is inside the file cannot be read; save it beside the file"
            );
            return add(["width", "height"]
                .into_iter()
                .filter(|&key| !node.has_attribute(key))
                .map(|key| format!(" {key}=\"0\""))
                .collect());
        }
        "template" => {
            ensure!(!node.descendants().any(|inner| inner.has_attribute("template")), "a template cannot use another")
        }
        "data" if node.parent().is_some_and(|layer| layer.has_tag_name("layer")) => {
            let ids =
                tile_ids(node).with_context(|| format!("in {}", path.file_name().unwrap_or_default().display()))?;
            let listed: Vec<_> = ids.into_iter().map(|id| (id & !HEX_BIT).to_string()).collect();
            return Ok(Some((node.range(), format!("<data encoding=\"csv\">{}</data>", listed.join(",")))));
        }
        _ => {}
    }
    Ok(None)
}

fn tile_ids(data: Node) -> Result<Vec<u32>> {
    let side = |attribute| data.parent().and_then(|layer| count(layer, attribute)).unwrap_or(0);
    let (wanted, text) = (side("width") * side("height"), data.text().unwrap_or_default());
    ensure!((1..=MAX_TILES).contains(&wanted), "a layer needs from 1 to 4 million tiles");
    let id = |word: &str| word.trim().parse().with_context(|| format!("`{:.20}` is no tile", word.trim()));
    let ids: Vec<u32> = match data.attribute("encoding") {
        None => data
            .children()
            .filter(Node::is_element)
            .map(|tile| id(tile.attribute("gid").unwrap_or("0")))
            .collect::<Result<_>>()?,
        Some("csv") => text.trim().trim_end_matches(',').split(',').map(id).collect::<Result<_>>()?,
        Some("base64") => {
            let packed = base64::prelude::BASE64_STANDARD.decode(text.split_whitespace().collect::<String>())?;
            let unpacked: Box<dyn Read> = match data.attribute("compression").unwrap_or_default() {
                "" => Box::new(&packed[..]),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..])?),
                other => bail!("the compression `{other}` is unknown"),
            };
            let mut bytes = Vec::new();
            unpacked.take(wanted * 4 + 4).read_to_end(&mut bytes).context("a layer's data is damaged")?;
            bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
        }
        Some(other) => bail!("the encoding `{other}` is unknown"),
    };
    ensure!(ids.len() as u64 == wanted, "a layer of {wanted} tiles has data for {}", ids.len());
    Ok(ids)
}
