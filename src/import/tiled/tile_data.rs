//! Decodes the `<data>` of a layer of tiles, in each of Tiled's encodings.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roxmltree::Node;

/// The limit on the tiles in a layer, and on those in a tileset.
pub const MAX_TILES: u64 = 4_000_000;

/// Decodes a layer's global tile IDs, with their flip bits. It is an error if there are not just `count` of them.
pub fn decode_tile_ids(data: Node, count: u64) -> Result<Vec<u32>> {
    ensure!((1..=MAX_TILES).contains(&count), "a layer needs from 1 to 4 million tiles");
    let text = data.text().unwrap_or_default();
    let ids: Vec<u32> = match data.attribute("encoding") {
        None => {
            let tiles = data.children().filter(Node::is_element);
            tiles.map(|tile| parse_id(tile.attribute("gid").unwrap_or("0"))).collect::<Result<_>>()?
        }
        Some("csv") => text.trim().trim_end_matches(',').split(',').map(parse_id).collect::<Result<_>>()?,
        Some("base64") => decode_base64(text, data.attribute("compression").unwrap_or_default(), count)?,
        Some(other) => bail!("the encoding `{other}` is unknown"),
    };
    ensure!(ids.len() as u64 == count, "a layer of {count} tiles has data for {}", ids.len());
    Ok(ids)
}

fn parse_id(word: &str) -> Result<u32> {
    let word = word.trim();
    word.parse().with_context(|| format!("`{word:.20}` is no tile"))
}

fn decode_base64(text: &str, compression: &str, count: u64) -> Result<Vec<u32>> {
    let compressed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>())?;
    let decoder: Box<dyn Read> = match compression {
        "" => Box::new(&compressed[..]),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&compressed[..])),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&compressed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&compressed[..])?),
        other => bail!("the compression `{other}` is unknown"),
    };
    // One ID more than the layer needs shows that there are too many, however far the data would expand.
    let mut bytes = Vec::new();
    decoder.take((count + 1) * 4).read_to_end(&mut bytes).context("a layer's data is damaged")?;
    let (ids, _) = bytes.as_chunks();
    Ok(ids.iter().map(|&id| u32::from_le_bytes(id)).collect())
}
