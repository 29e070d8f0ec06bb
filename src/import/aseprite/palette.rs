//! Reads the chunks that set the colours of a palette. A change holds from its frame on.

use anyhow::Result;

use super::bytes::{bytes_at, u16_at, u32_at};

/// A pixel is one byte, so it can reach only these colours.
pub type Colors = [[u8; 4]; 256];

pub struct Palette {
    pub colors: Colors,
    /// Aseprite may follow a new chunk with an old one for older readers, which has no alpha.
    has_new_chunk: bool,
}

impl Palette {
    pub fn new() -> Self {
        Self { colors: [[0; 4]; 256], has_new_chunk: false }
    }

    /// Reads a chunk that has a range of colours, each with alpha and perhaps with a name.
    pub fn read_new_chunk(&mut self, data: &[u8]) -> Result<()> {
        self.has_new_chunk = true;
        let mut offset = 20;
        for index in u32_at(data, 4)?..=u32_at(data, 8)?.min(self.colors.len() - 1) {
            let has_name = u16_at(data, offset)? & 1 != 0;
            self.colors[index] = bytes_at(data, offset + 2)?;
            offset += 6;
            if has_name {
                offset += 2 + u16_at(data, offset)?;
            }
        }
        Ok(())
    }

    /// Reads a chunk that has packets of opaque colours, whose channels go up to `brightest`.
    pub fn read_old_chunk(&mut self, data: &[u8], brightest: u32) -> Result<()> {
        if self.has_new_chunk {
            return Ok(());
        }
        let mut offset = 2;
        let mut index = 0;
        for _ in 0..u16_at(data, 0)? {
            let [skipped, count] = bytes_at(data, offset)?.map(usize::from);
            offset += 2;
            index += skipped;
            for _ in 0..if count == 0 { 256 } else { count } {
                let to_byte = |channel: u8| ((u32::from(channel) * 255 + brightest / 2) / brightest).min(255) as u8;
                let [red, green, blue] = bytes_at(data, offset)?.map(to_byte);
                if let Some(color) = self.colors.get_mut(index) {
                    *color = [red, green, blue, 255];
                }
                offset += 3;
                index += 1;
            }
        }
        Ok(())
    }
}
