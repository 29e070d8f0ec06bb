//! Reads the user data of an Aseprite file. Each such chunk belongs to the thing whose chunk came before it.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use hitframe_core::sprite::Data;

use super::bytes::DAMAGED;
use crate::import::properties::{Property, add_property, data_from_text};
use crate::import::report::Report;

const HAS_TEXT: u32 = 1;
const HAS_COLOR: u32 = 2;
const HAS_PROPERTIES: u32 = 4;
const MAX_NESTING: usize = 16;

/// What user data can belong to. Layers, tags and slices are counted in the order of the file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Sprite,
    Layer(usize),
    Cel {
        layer: usize,
        frame: usize,
    },
    Tag(usize),
    Slice(usize),
    /// A tileset, one of its tiles, or a thing that is not known.
    Other,
}

#[derive(Default)]
pub struct UserData(HashMap<Owner, Data>);

impl UserData {
    pub fn of(&self, owner: Owner) -> Data {
        self.0.get(&owner).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, owner: Owner, data: Data) {
        if !data.is_empty() {
            self.0.insert(owner, data);
        }
    }
}

/// Reads one chunk. Its colour only marks the thing in Aseprite's timeline, and is passed over.
pub fn read_user_data(chunk: &[u8], report: &mut Report) -> Result<Data> {
    let mut reader = Reader(chunk);
    let flags = reader.dword()?;
    let mut data = if flags & HAS_TEXT == 0 { Data::default() } else { data_from_text(&reader.string()?) };
    if flags & HAS_COLOR != 0 {
        reader.take::<4>()?;
    }
    if flags & HAS_PROPERTIES != 0 {
        let _size = reader.dword()?;
        for _ in 0..reader.dword()? {
            // The map with the key 0 is the user's, and each other is an extension's.
            let is_users = reader.dword()? == 0;
            let properties = reader.table(0)?;
            if !is_users {
                report.warn("the properties that extensions keep in its user data are not used");
                continue;
            }
            for (key, property) in properties {
                add_property(&mut data, &key, property, report);
            }
        }
    }
    Ok(data)
}

/// Takes little-endian values off the front of a chunk. Every value has a byte at least, so no count can outrun it.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().context(DAMAGED)?;
        self.0 = rest;
        Ok(*first)
    }

    fn word(&mut self) -> Result<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn dword(&mut self) -> Result<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn string(&mut self) -> Result<String> {
        let length = usize::from(self.word()?);
        Ok(String::from_utf8_lossy(self.0.split_off(..length).context(DAMAGED)?).into_owned())
    }

    fn longs(&mut self, count: usize) -> Result<Property> {
        let longs = (0..count).map(|_| Ok(Property::Number(i32::from_le_bytes(self.take()?).into())));
        longs.collect::<Result<_>>().map(Property::List)
    }

    fn table(&mut self, depth: usize) -> Result<Vec<(String, Property)>> {
        let mut members = Vec::new();
        for _ in 0..self.dword()? {
            let name = self.string()?;
            let kind = self.word()?;
            members.push((name, self.property(kind, depth)?));
        }
        Ok(members)
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Property>> {
        // If the items have no type in common, each gives its own.
        let count = self.dword()?;
        let shared_kind = self.word()?;
        let mut items = Vec::new();
        for _ in 0..count {
            let kind = if shared_kind == 0 { self.word()? } else { shared_kind };
            items.push(self.property(kind, depth)?);
        }
        Ok(items)
    }

    fn property(&mut self, kind: u16, depth: usize) -> Result<Property> {
        ensure!(depth <= MAX_NESTING, "the properties in its user data nest deeper than the limit of 16");
        Ok(match kind {
            0x01 => Property::Flag(self.take()? != [0]),
            0x02 => Property::whole(i8::from_le_bytes(self.take()?).into()),
            0x03 => Property::whole(u8::from_le_bytes(self.take()?).into()),
            0x04 => Property::whole(i16::from_le_bytes(self.take()?).into()),
            0x05 => Property::whole(self.word()?.into()),
            0x06 => Property::whole(i32::from_le_bytes(self.take()?).into()),
            0x07 => Property::whole(self.dword()?.into()),
            0x08 => Property::whole(i64::from_le_bytes(self.take()?).into()),
            0x09 => Property::whole(u64::from_le_bytes(self.take()?).into()),
            // This has 16 bits before the point and 16 after it.
            0x0a => Property::Number(f64::from(i32::from_le_bytes(self.take()?)) / 65536.0),
            // Going through text keeps 0.1 from becoming 0.10000000149011612.
            0x0b => Property::Number(f32::from_le_bytes(self.take()?).to_string().parse()?),
            0x0c => Property::Number(f64::from_le_bytes(self.take()?)),
            0x0d => Property::Text(self.string()?),
            // These are a point, a size and a rectangle.
            0x0e | 0x0f => self.longs(2)?,
            0x10 => self.longs(4)?,
            0x11 => Property::List(self.list(depth + 1)?),
            0x12 => Property::Table(self.table(depth + 1)?),
            // This is a UUID.
            0x13 => Property::Text(format!("{:032x}", u128::from_be_bytes(self.take()?))),
            _ => bail!("a property in its user data has the unknown type {kind:#x}"),
        })
    }
}
