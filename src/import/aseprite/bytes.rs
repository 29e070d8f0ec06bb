//! Reads the little-endian numbers of an Aseprite file.

use anyhow::{Context, Result};

pub const DAMAGED: &str = "it is damaged or cut short";

/// Takes a frame or a chunk off the front of `bytes`. Each starts with its own length.
pub fn take_block<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8]> {
    bytes.split_off(..u32_at(bytes, 0)?).context(DAMAGED)
}

pub fn u16_at(bytes: &[u8], offset: usize) -> Result<usize> {
    Ok(u16::from_le_bytes(bytes_at(bytes, offset)?).into())
}

pub fn u32_at(bytes: &[u8], offset: usize) -> Result<usize> {
    Ok(u32::from_le_bytes(bytes_at(bytes, offset)?) as usize)
}

pub fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> Result<[u8; N]> {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).copied().context(DAMAGED)
}
