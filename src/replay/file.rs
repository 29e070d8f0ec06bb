//! The replay file: a header of versions, then a gzip stream, whose CRC covers the rest. See `docs/replays.md`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use glam::I8Vec2;
use hitframe_core::files::Problem;

use super::{Label, MAX_TICKS, Replay};
use crate::formats::Rulebook;
use crate::platform::save_atomically;
use crate::sim::{Controls, RULES_VERSION};

const MAGIC: &[u8; 8] = b"HITFRAME";
const FORMAT: u16 = 1;
const MAX_BYTES: u64 = 64_000_000;
const LONGEST_LABEL: u64 = 65_536;
/// Bytes for each tick. All the first bytes come first, and so on, which packs best.
const WIDTH: usize = 5;

fn to_bytes((controls, check): (Controls, u16)) -> [u8; WIDTH] {
    let buttons = [controls.shoot, controls.focus, controls.blade, controls.bomb];
    let buttons = (0..).zip(buttons).map(|(bit, is_down)| u8::from(is_down) << bit).sum();
    let [low, high] = check.to_le_bytes();
    [controls.steer.x as u8, controls.steer.y as u8, buttons, low, high]
}

fn from_bytes([x, y, buttons, low, high]: [u8; WIDTH]) -> (Controls, u16) {
    let [shoot, focus, blade, bomb] = [0, 1, 2, 3].map(|bit| buttons >> bit & 1 == 1);
    (Controls { steer: I8Vec2::new(x as i8, y as i8), shoot, focus, blade, bomb }, u16::from_le_bytes([low, high]))
}

/// Checks the header, and gives the unpacked rest.
fn unpack(mut file: impl BufRead) -> Result<impl BufRead> {
    let mut header = [0; 12];
    let is_replay = file.read_exact(&mut header).is_ok() && header.starts_with(MAGIC);
    ensure!(is_replay, "not a Hitframe replay");
    let [format, rules] = [8, 10].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
    ensure!(format.min(rules) > 0, "the header is damaged");
    ensure!(format <= FORMAT, "format {format} is newer than this Hitframe, which reads format {FORMAT}");
    ensure!(rules <= RULES_VERSION, "rules version {rules} is newer than this Hitframe, which has {RULES_VERSION}");
    Ok(BufReader::new(GzDecoder::new(file)))
}

const DAMAGED: &str = "the replay is damaged or cut short";

fn read<T>(path: &Path, read: impl FnOnce(BufReader<File>) -> Result<T>) -> Result<T, Problem> {
    let file = File::open(path).map_err(|error| Problem::with_file(path, error))?;
    read(BufReader::new(file)).map_err(|error| Problem::with_file(path, format!("{error:#}")))
}

impl Label {
    /// Reads only the start of a replay.
    pub fn load(path: &Path) -> Result<Self, Problem> {
        read(path, |file| {
            let mut line = Vec::new();
            unpack(file)?.take(LONGEST_LABEL).read_until(b'\n', &mut line).context(DAMAGED)?;
            serde_json::from_slice(&line).context(DAMAGED)
        })
    }
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, Problem> {
        read(path, Self::read)
    }

    pub fn read(file: impl BufRead) -> Result<Self> {
        let mut bytes = Vec::new();
        unpack(file)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).context(DAMAGED)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "larger than the limit of 64 MB unpacked");
        let mut parts = bytes.splitn(3, |&byte| byte == b'\n');
        let [label, rulebook, columns] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let count = columns.len() / WIDTH;
        ensure!(columns.len() == count * WIDTH, DAMAGED);
        ensure!(count <= MAX_TICKS, "longer than the limit of 6 hours");
        Ok(Self {
            label: serde_json::from_slice(label).context(DAMAGED)?,
            rulebook: Arc::new(Rulebook(serde_json::from_slice(rulebook).context(DAMAGED)?)),
            ticks: (0..count)
                .map(|tick| from_bytes(std::array::from_fn(|byte| columns[byte * count + tick])))
                .collect(),
        })
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let header = [&MAGIC[..], &FORMAT.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
        let mut packed = GzEncoder::new(header, Compression::default());
        writeln!(packed, "{}\n{}", serde_json::to_string(&self.label)?, serde_json::to_string(&self.rulebook.0)?)?;
        for byte in 0..WIDTH {
            packed.write_all(&self.ticks.iter().map(|&tick| to_bytes(tick)[byte]).collect::<Vec<_>>())?;
        }
        packed.finish()
    }

    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        self.to_bytes().and_then(|bytes| save_atomically(path, &bytes)).map_err(|error| Problem::with_file(path, error))
    }
}
