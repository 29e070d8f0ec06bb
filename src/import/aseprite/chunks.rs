//! Checks an Aseprite file's chunks before the `aseprite` crate parses them, since it allocates by any count it meets.
//!
//! The file is a header and then frames, each of which is a header and then chunks. All numbers are little-endian.

use anyhow::{Context, Result, ensure};
use aseprite::AsepriteFile;
use hitframe_core::sprite::MAX_FRAMES;

use crate::import::catch_panic::catch_panic;
use crate::import::packing::MAX_SHEET_SIDE;

const DAMAGED: &str = "it is damaged or cut short";
const MAGIC_NUMBER: usize = 0xa5e0;
const FILE_HEADER_BYTES: usize = 128;
const FRAME_HEADER_BYTES: usize = 16;
/// The limit on the colours in a palette, and on the tiles in a tileset.
const MAX_ENTRIES: usize = 1 << 20;

// These are the types of the chunks that the importer uses.
const OLD_PALETTE: usize = 0x0004;
const OLD_SIX_BIT_PALETTE: usize = 0x0011;
const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;
const PALETTE: usize = 0x2019;
const SLICE: usize = 0x2022;
const TILESET: usize = 0x2023;

pub fn parse_file(bytes: &[u8]) -> Result<AsepriteFile> {
    let checked = checked_copy(bytes)?;
    catch_panic(|| AsepriteFile::from_reader(&checked[..]))?.context(DAMAGED)
}

/// Copies a file with only the chunks that the importer uses, and checks its sizes and counts on the way.
fn checked_copy(file: &[u8]) -> Result<Vec<u8>> {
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
    let mut copy = header.to_vec();
    for _ in 0..frame_count {
        copy_frame(take_block(&mut rest)?, default_duration, &mut copy)?;
    }
    Ok(copy)
}

fn copy_frame(frame: &[u8], default_duration: &[u8], copy: &mut Vec<u8>) -> Result<()> {
    // Older files leave the wide count at 0, and have only the narrow one.
    let chunk_count = match u32_at(frame, 12)? {
        0 => u16_at(frame, 6)?,
        count => count,
    };
    let mut chunks = Vec::new();
    let mut rest = &frame[FRAME_HEADER_BYTES..];
    for _ in 0..chunk_count {
        let chunk = take_block(&mut rest)?;
        let entries = match u16_at(chunk, 4)? {
            PALETTE => u32_at(chunk, 6)?.max(u32_at(chunk, 14)?),
            TILESET => u32_at(chunk, 14)?,
            OLD_PALETTE | OLD_SIX_BIT_PALETTE | LAYER | CEL | TAGS | SLICE => 0,
            _ => continue,
        };
        ensure!(entries <= MAX_ENTRIES, "a palette or a tileset has more than a million entries");
        chunks.push(chunk);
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

/// Takes a frame or a chunk off the front of `bytes`. Each starts with its own length.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8]> {
    bytes.split_off(..u32_at(bytes, 0)?).context(DAMAGED)
}

fn u16_at(bytes: &[u8], offset: usize) -> Result<usize> {
    Ok(u16::from_le_bytes(bytes_at(bytes, offset)?).into())
}

fn u32_at(bytes: &[u8], offset: usize) -> Result<usize> {
    Ok(u32::from_le_bytes(bytes_at(bytes, offset)?) as usize)
}

fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> Result<[u8; N]> {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).copied().context(DAMAGED)
}
