//! Accounts for each chunk of an Aseprite file, and passes some on to the `aseprite` crate. That crate keeps only one
//! palette, passes over what it does not know, and allocates by any count that it meets.
//!
//! The file is a header and then frames, each of which is a header and then chunks.

use std::io::{self, Read};

use anyhow::{Context, Result, ensure};
use aseprite::AsepriteFile;
use flate2::read::ZlibDecoder;
use hitframe_core::sprite::MAX_FRAMES;

use super::bytes::{DAMAGED, take_block, u16_at, u32_at};
use super::palette::{Colors, Palette};
use super::user_data::{Owner, UserData, read_user_data};
use crate::import::blend::Blend;
use crate::import::catch_panic::catch_panic;
use crate::import::packing::{MAX_PIXELS, MAX_SHEET_SIDE};
use crate::import::report::Report;

const MAGIC_NUMBER: usize = 0xa5e0;
const FILE_HEADER_BYTES: usize = 128;
const FRAME_HEADER_BYTES: usize = 16;
const CHUNK_HEADER_BYTES: usize = 6;
const MAX_TILES: usize = 1 << 20;
const MAX_LAYERS: usize = 4096;
const MAX_GROUP_DEPTH: usize = 32;

// These are the types of chunk.
const OLD_PALETTE: usize = 0x0004;
const OLD_SIX_BIT_PALETTE: usize = 0x0011;
const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const CEL_EXTRA: usize = 0x2006;
const COLOR_PROFILE: usize = 0x2007;
const EXTERNAL_FILES: usize = 0x2008;
const MASK: usize = 0x2016;
const TAGS: usize = 0x2018;
const PALETTE: usize = 0x2019;
const USER_DATA: usize = 0x2020;
const OLD_SLICES: usize = 0x2021;
const SLICE: usize = 0x2022;
const TILESET: usize = 0x2023;

/// Parses a file, and returns it with the palette of each frame and with its user data.
pub fn parse_file(file: &[u8], report: &mut Report) -> Result<(AsepriteFile, Vec<Colors>, UserData)> {
    ensure!(u16_at(file, 4).ok() == Some(MAGIC_NUMBER), "not an Aseprite file");
    let frame_count = u16_at(file, 6)?;
    let size = [u16_at(file, 8)?, u16_at(file, 10)?];
    ensure!(frame_count <= MAX_FRAMES, "its {frame_count} frames are past the limit of 4,096 in a sprite");
    ensure!(
        size.iter().all(|side| (1..=MAX_SHEET_SIDE as usize).contains(side)),
        "a canvas of {size:?} is outside the limit of 8,192 x 8,192"
    );
    let (header, mut rest) = file.split_at_checked(FILE_HEADER_BYTES).context(DAMAGED)?;
    let default_duration = &header[18..20];
    let bytes_per_pixel = u16_at(header, 12)? as u64 / 8;
    let mut reader = ChunkReader {
        palette: Palette::new(),
        bytes_per_pixel,
        pixel_count: 0,
        layer_count: 0,
        slice_count: 0,
        frame: 0,
        owner: Owner::Sprite,
        user_data: UserData::default(),
        report,
    };
    let mut copy = header.to_vec();
    let mut palettes = Vec::new();
    for frame in 0..frame_count {
        reader.frame = frame;
        reader.copy_frame(take_block(&mut rest)?, default_duration, &mut copy)?;
        palettes.push(reader.palette.colors);
    }
    Ok((catch_panic(|| AsepriteFile::from_reader(&copy[..]))?.context(DAMAGED)?, palettes, reader.user_data))
}

struct ChunkReader<'a> {
    palette: Palette,
    bytes_per_pixel: u64,
    /// The pixels of all the cels and tilesets so far.
    pixel_count: u64,
    layer_count: usize,
    slice_count: usize,
    frame: usize,
    /// What the next chunk of user data belongs to.
    owner: Owner,
    user_data: UserData,
    report: &'a mut Report,
}

impl ChunkReader<'_> {
    /// Copies a frame with only the chunks that are for the crate.
    fn copy_frame(&mut self, frame: &[u8], default_duration: &[u8], copy: &mut Vec<u8>) -> Result<()> {
        // Older files leave the wide count at 0, and have only the narrow one.
        let chunk_count = match u32_at(frame, 12)? {
            0 => u16_at(frame, 6)?,
            count => count,
        };
        let mut chunks = Vec::new();
        let mut rest = &frame[FRAME_HEADER_BYTES..];
        for _ in 0..chunk_count {
            let chunk = take_block(&mut rest)?;
            let kind = u16_at(chunk, 4)?;
            self.read_chunk(kind, &chunk[CHUNK_HEADER_BYTES..])?;
            self.owner = self.owner_after(kind, &chunk[CHUNK_HEADER_BYTES..])?;
            if [LAYER, CEL, TAGS, SLICE, TILESET].contains(&kind) {
                chunks.push(chunk);
            }
        }
        let body = chunks.concat();
        let length = ((FRAME_HEADER_BYTES + body.len()) as u32).to_le_bytes();
        let magic_number = &frame[4..6];
        let count = (chunks.len() as u32).to_le_bytes();
        let duration = if u16_at(frame, 8)? == 0 { default_duration } else { &frame[8..10] };
        let reserved = [0; 2];
        copy.extend([&length, magic_number, &count[..2], duration, &reserved, &count, &body].concat());
        Ok(())
    }

    fn read_chunk(&mut self, kind: usize, data: &[u8]) -> Result<()> {
        match kind {
            PALETTE => self.palette.read_new_chunk(data)?,
            OLD_PALETTE => self.palette.read_old_chunk(data, 255)?,
            OLD_SIX_BIT_PALETTE => self.palette.read_old_chunk(data, 63)?,
            LAYER => self.check_layer(data)?,
            CEL => self.check_cel(data)?,
            TILESET => self.check_tileset(data)?,
            SLICE if u32_at(data, 4)? & 1 != 0 => self.report.warn("the 9-patch centres of its slices are not used"),
            SLICE | TAGS => {}
            // This has the exact bounds of a cel on a reference layer, and such layers are left out.
            CEL_EXTRA => {}
            // The types 0 and 1 are no profile and sRGB, and the lowest flag gives a gamma of its own.
            COLOR_PROFILE if u16_at(data, 0)? <= 1 && u16_at(data, 2)? & 1 == 0 => {}
            COLOR_PROFILE => self.report.warn("its colour profile is not used, so its colours are taken as sRGB"),
            USER_DATA => self.keep_user_data(data),
            EXTERNAL_FILES => self.report.warn("the other files and the extensions that it refers to are not used"),
            MASK => self.report.warn("its saved selections are not used"),
            OLD_SLICES => self.report.warn("its slices are in a beta's format, and are dropped; save it again"),
            _ => self.report.warn(format!("its chunks of the unknown type {kind:#06x} are not used")),
        }
        Ok(())
    }

    /// What user data would belong to, if it came after this chunk. That of the tags comes in one chunk for each.
    fn owner_after(&mut self, kind: usize, data: &[u8]) -> Result<Owner> {
        Ok(match (kind, self.owner) {
            (PALETTE | OLD_PALETTE | OLD_SIX_BIT_PALETTE, _) if self.frame == 0 => Owner::Sprite,
            (COLOR_PROFILE | EXTERNAL_FILES, Owner::Sprite) | (CEL_EXTRA, _) => self.owner,
            (LAYER, _) => Owner::Layer(self.layer_count - 1),
            (CEL, _) => Owner::Cel { layer: u16_at(data, 0)?, frame: self.frame },
            (TAGS, _) => Owner::Tag(0),
            (USER_DATA, Owner::Tag(index)) => Owner::Tag(index + 1),
            (SLICE, _) => {
                self.slice_count += 1;
                Owner::Slice(self.slice_count - 1)
            }
            _ => Owner::Other,
        })
    }

    fn keep_user_data(&mut self, chunk: &[u8]) {
        match read_user_data(chunk, self.report) {
            Ok(data) if self.owner != Owner::Other => self.user_data.set(self.owner, data),
            Ok(data) if data.is_empty() => {}
            Ok(_) => self.report.warn("the user data of its tilesets and tiles is not used"),
            // The pictures are whole all the same, and a later Aseprite may have more types.
            Err(why) => self.report.warn(format!("some of its user data is dropped: {why}")),
        }
    }

    fn check_layer(&mut self, data: &[u8]) -> Result<()> {
        self.layer_count += 1;
        ensure!(self.layer_count <= MAX_LAYERS, "it has more layers than the limit of 4,096");
        ensure!(u16_at(data, 4)? <= MAX_GROUP_DEPTH, "its groups nest deeper than the limit of 32");
        let name = String::from_utf8_lossy(data.get(18..18 + u16_at(data, 16)?).context(DAMAGED)?);
        let kind = u16_at(data, 2)?;
        let blend = u16_at(data, 10)?;
        if kind > 2 {
            self.report.warn(format!("the layer `{name}` has the unknown type {kind}, and is read as a plain one"));
        }
        if blend >= Blend::ALL.len() {
            self.report.warn(format!("the layer `{name}` has the unknown blend mode {blend}, and is drawn as Normal"));
        }
        Ok(())
    }

    fn check_cel(&mut self, data: &[u8]) -> Result<()> {
        let area = || anyhow::Ok(u16_at(data, 16)? as u64 * u16_at(data, 18)? as u64);
        // A cel holds raw pixels, a link, compressed pixels or compressed tiles.
        match u16_at(data, 7)? {
            0 => ensure!(area()? * self.bytes_per_pixel + 20 <= data.len() as u64, DAMAGED),
            1 => {
                let layer = u16_at(data, 0)?;
                let linked = u16_at(data, 16)?;
                let shared = self.user_data.of(Owner::Cel { layer, frame: linked });
                self.user_data.set(Owner::Cel { layer, frame: self.frame }, shared);
            }
            2 => self.check_compressed(data.get(20..), area()?, self.bytes_per_pixel)?,
            3 => {
                ensure!(u16_at(data, 20)? == 32, "only tilemaps with 32 bits to a tile can be read");
                self.check_compressed(data.get(48..), area()?, 4)?;
            }
            kind => self.report.warn(format!("its cels of the unknown type {kind} are left out")),
        }
        Ok(())
    }

    fn check_tileset(&mut self, data: &[u8]) -> Result<()> {
        let flags = u32_at(data, 4)?;
        let count = u32_at(data, 8)?;
        ensure!(count <= MAX_TILES, "a tileset has more than a million tiles");
        let is_linked = flags & 1 != 0;
        let is_embedded = flags & 2 != 0;
        if is_embedded {
            let offset = 34 + u16_at(data, 32)? + if is_linked { 8 } else { 0 };
            let length = u32_at(data, offset)?;
            let pixels = count as u64 * u16_at(data, 12)? as u64 * u16_at(data, 14)? as u64;
            self.check_compressed(data[offset + 4..].get(..length), pixels, self.bytes_per_pixel)?;
        }
        Ok(())
    }

    /// Checks that compressed data grows no larger than it claims, and that all the claims stay within the limit.
    fn check_compressed(&mut self, data: Option<&[u8]>, pixels: u64, bytes_per_pixel: u64) -> Result<()> {
        self.pixel_count += pixels;
        ensure!(self.pixel_count <= MAX_PIXELS, "its cels have more pixels than the limit of 268 million");
        let claimed = pixels * bytes_per_pixel;
        let mut decoder = ZlibDecoder::new(data.context(DAMAGED)?).take(claimed + 1);
        ensure!(io::copy(&mut decoder, &mut io::sink()).context(DAMAGED)? <= claimed, DAMAGED);
        Ok(())
    }
}
