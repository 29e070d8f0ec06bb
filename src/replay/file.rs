//! The replay file: a header of versions, then a gzip stream, whose CRC covers the rest. See `docs/replays.md`.

use std::io::{BufRead, BufReader, Read, Write};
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
use crate::platform::{self, Source};
use crate::sim::{Controls, RulesVersion};

pub const EXTENSION: &str = "replay";
const MAGIC: &[u8; 8] = b"HITFRAME";
/// Format 2 adds drags. A replay that has none is written in format 1, so that older releases can read it.
const FORMAT: u16 = 2;
const MAX_BYTES: u64 = 64_000_000;
const MAX_LABEL_BYTES: u64 = 65_536;
/// The file holds every tick's first byte, then every tick's second byte, and so on, which packs best.
const BYTES_PER_TICK: usize = 5;
const DAMAGED: &str = "the replay is damaged or cut short";

fn tick_to_bytes((controls, check): (Controls, u16)) -> [u8; BYTES_PER_TICK] {
    let buttons = [controls.shoot, controls.focus, controls.blade, controls.bomb, controls.is_drag];
    let buttons = (0..).zip(buttons).map(|(bit, is_down)| u8::from(is_down) << bit).sum();
    let [low, high] = check.to_le_bytes();
    [controls.steer.x as u8, controls.steer.y as u8, buttons, low, high]
}

fn tick_from_bytes([x, y, buttons, low, high]: [u8; BYTES_PER_TICK], format: u16) -> (Controls, u16) {
    let [shoot, focus, blade, bomb, drag] = [0, 1, 2, 3, 4].map(|bit| buttons >> bit & 1 == 1);
    let steer = I8Vec2::new(x as i8, y as i8);
    (Controls { steer, is_drag: drag && format >= 2, shoot, focus, blade, bomb }, u16::from_le_bytes([low, high]))
}

/// Checks the header. Gives its format, its rules version, and the unpacked rest of the file.
fn unpack(mut file: impl BufRead) -> Result<(u16, RulesVersion, impl BufRead)> {
    let mut header = [0; 12];
    let is_replay = file.read_exact(&mut header).is_ok() && header.starts_with(MAGIC);
    ensure!(is_replay, "not a Hitframe replay");
    let [format, rules] = [8, 10].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
    ensure!(format > 0 && rules > 0, "the header is damaged");
    ensure!(format <= FORMAT, "format {format} is newer than this Hitframe, which reads up to format {FORMAT}");
    let version = RulesVersion::new(rules).with_context(|| {
        format!("rules version {rules} is newer than this Hitframe, which has {}", RulesVersion::LATEST)
    })?;
    Ok((format, version, BufReader::new(GzDecoder::new(file))))
}

fn parse_label(line: &[u8], version: RulesVersion) -> Result<Label> {
    let mut label: Label = serde_json::from_slice(line).context(DAMAGED)?;
    label.setup.rules_version = version;
    Ok(label)
}

fn read_file<T>(path: &Path, read: impl FnOnce(Box<dyn Source>) -> Result<T>) -> Result<T, Problem> {
    let file = platform::open(path).map_err(|error| Problem::with_file(path, error))?;
    read(file).map_err(|error| Problem::with_file(path, format!("{error:#}")))
}

impl Label {
    /// Reads only the start of a replay.
    pub fn load(path: &Path) -> Result<Self, Problem> {
        read_file(path, |file| {
            let (_, version, rest) = unpack(file)?;
            let mut line = Vec::new();
            rest.take(MAX_LABEL_BYTES).read_until(b'\n', &mut line).context(DAMAGED)?;
            parse_label(&line, version)
        })
    }
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, Problem> {
        read_file(path, Self::read)
    }

    pub fn read(file: impl BufRead) -> Result<Self> {
        let (format, version, rest) = unpack(file)?;
        let mut bytes = Vec::new();
        rest.take(MAX_BYTES + 1).read_to_end(&mut bytes).context(DAMAGED)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "larger than the limit of 64 MB unpacked");
        let mut parts = bytes.splitn(3, |&byte| byte == b'\n');
        let label = parts.next().unwrap_or_default();
        let rulebook = parts.next().unwrap_or_default();
        let columns = parts.next().unwrap_or_default();
        let count = columns.len() / BYTES_PER_TICK;
        ensure!(columns.len() == count * BYTES_PER_TICK, DAMAGED);
        ensure!(count <= MAX_TICKS, "longer than the limit of 6 hours");
        let tick = |tick: usize| tick_from_bytes(std::array::from_fn(|byte| columns[byte * count + tick]), format);
        Ok(Self {
            label: parse_label(label, version)?,
            rulebook: Arc::new(Rulebook(serde_json::from_slice(rulebook).context(DAMAGED)?)),
            ticks: (0..count).map(tick).collect(),
        })
    }

    /// Fails if a game's data is too large for any replay of it.
    pub fn check_size_of_rules(rulebook: &Rulebook) -> Result<()> {
        check_size(serde_json::to_vec(&rulebook.0)?.len())
    }

    /// Fails if the replay is past a limit, and so could not be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec(&self.label)?;
        ensure!((bytes.len() as u64) < MAX_LABEL_BYTES, "the ship's name is too long for a replay");
        write!(bytes, "\n{}\n", serde_json::to_string(&self.rulebook.0)?)?;
        for byte in 0..BYTES_PER_TICK {
            bytes.extend(self.ticks.iter().map(|&tick| tick_to_bytes(tick)[byte]));
        }
        check_size(bytes.len())?;

        let rules = self.label.setup.rules_version.number();
        let format = if self.ticks.iter().any(|(controls, _)| controls.is_drag) { FORMAT } else { 1 };
        let header = [&MAGIC[..], &format.to_le_bytes(), &rules.to_le_bytes()].concat();
        let mut packed = GzEncoder::new(header, Compression::default());
        packed.write_all(&bytes)?;
        Ok(packed.finish()?)
    }

    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        let bytes = self.to_bytes().map_err(|error| Problem::with_file(path, error))?;
        platform::save_atomically(path, &bytes).map_err(|error| Problem::with_file(path, error))
    }
}

fn check_size(unpacked_bytes: usize) -> Result<()> {
    ensure!(
        unpacked_bytes as u64 <= MAX_BYTES,
        "the game cannot be recorded: with its data files, a replay would pass the limit of 64 MB unpacked"
    );
    Ok(())
}
