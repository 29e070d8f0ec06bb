//! Decodes the tiles of a layer, in each of Tiled's encodings.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use glam::{I64Vec2, UVec2};

use super::map_tilesets::is_empty_tile;
use crate::import::document::Node;

const MAX_TILES_IN_A_LAYER: u64 = 4_000_000;
const MAX_TILES_IN_A_MAP: u64 = 64_000_000;
/// A chunk of an infinite map lies at most this many tiles from the origin.
const MAX_CHUNK_DISTANCE: i64 = 1_000_000;

/// A rectangle of a layer's tiles. A layer of an infinite map has many, and any other has one.
pub struct Chunk {
    corner: I64Vec2,
    columns: u32,
    /// The global IDs go row by row, and have their flip bits.
    global_ids: Vec<u32>,
}

impl Chunk {
    /// The place and the global ID of each tile that is not empty.
    pub fn tiles(&self) -> impl Iterator<Item = (I64Vec2, u32)> {
        let tiles = (0..).zip(self.global_ids.iter().copied()).filter(|&(_, id)| !is_empty_tile(id));
        tiles.map(|(index, id)| (self.corner + UVec2::new(index % self.columns, index / self.columns).as_i64vec2(), id))
    }
}

/// Reads a layer's tiles, and adds their number to that of the map so far.
pub fn read_chunks(layer: &Node, is_infinite: bool, tiles_in_map: &mut u64) -> Result<Vec<Chunk>> {
    // XML has the encoding and the chunks in `<data>`, and JSON has them in the layer.
    let holder = if layer.name == "layer" { layer.child("data")? } else { layer };
    let encoding = holder.text("encoding");
    let compression = holder.text("compression");
    // An infinite map's layer gives bounds that follow from its chunks, and a size that means nothing.
    layer.ignore(&["startx", "starty", "width", "height"]);
    let mut tiles_in_layer = 0;
    let mut decoded = Vec::new();
    for part in if is_infinite { holder.list("chunk", "chunks") } else { vec![layer] } {
        let size = UVec2::new(part.needed("width")?, part.needed("height")?);
        let count = size.as_u64vec2().element_product();
        let data = part.get("data").unwrap_or(part);
        ensure!(count <= MAX_TILES_IN_A_LAYER - tiles_in_layer, part.problem("a layer has more than 4 million tiles"));
        tiles_in_layer += count;
        *tiles_in_map += count;
        ensure!(*tiles_in_map <= MAX_TILES_IN_A_MAP, part.problem("the layers have more than 64 million tiles"));
        let corner = if is_infinite { I64Vec2::new(part.needed("x")?, part.needed("y")?) } else { I64Vec2::ZERO };
        let is_near = corner.to_array().iter().all(|place| (-MAX_CHUNK_DISTANCE..=MAX_CHUNK_DISTANCE).contains(place));
        ensure!(is_near, part.problem("a chunk lies more than a million tiles from the origin"));
        let global_ids: Vec<u32> = match encoding {
            "" if data.value.is_empty() => {
                data.all(&["tile"]).into_iter().map(|tile| tile.or("gid", 0)).collect::<Result<_, _>>()?
            }
            "" | "csv" => data.parse_list()?,
            "base64" => {
                decode_base64(&data.value, compression, count).map_err(|why| data.problem(format!("{why:#}")))?
            }
            other => bail!(holder.problem(format!("the encoding `{other:.40}` is unknown"))),
        };
        let found = global_ids.len();
        ensure!(found as u64 == count, data.problem(format!("a layer of {count} tiles has data for {found}")));
        decoded.push(Chunk { corner, columns: size.x, global_ids });
    }
    Ok(decoded)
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
