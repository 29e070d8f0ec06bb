//! The replay file: a header of versions, then a gzip stream, whose CRC covers the rest. See `docs/replays.md`.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use hitframe_core::files::Problem;

use super::columns::{self, NEWEST_FORMAT};
use super::{Label, MAX_TICKS, Replay};
use crate::formats::Rulebook;
use crate::platform::{self, Source};
use crate::sim::RulesVersion;

pub const EXTENSION: &str = "replay";
const MAGIC: &[u8; 8] = b"HITFRAME";
const MAX_BYTES: u64 = 64_000_000;
const MAX_LABEL_BYTES: u64 = 65_536;
const DAMAGED: &str = "the replay is damaged or cut short";

/// Checks the header. Gives its format, its rules version, and the unpacked rest of the file.
fn unpack(mut file: impl BufRead) -> Result<(u16, RulesVersion, impl BufRead)> {
    let mut header = [0; 12];
    let is_replay = file.read_exact(&mut header).is_ok() && header.starts_with(MAGIC);
    ensure!(is_replay, "not a Hitframe replay");
    let [format, rules] = [8, 10].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
    ensure!(format > 0 && rules > 0, "the header is damaged");
    ensure!(
        format <= NEWEST_FORMAT,
        "format {format} is newer than this Hitframe, which reads up to format {NEWEST_FORMAT}"
    );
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
        let ticks = columns::read(parts.next().unwrap_or_default(), format).context(DAMAGED)?;
        ensure!(ticks.len() <= MAX_TICKS, "longer than the limit of 6 hours");
        Ok(Self {
            label: parse_label(label, version)?,
            rulebook: Arc::new(Rulebook(serde_json::from_slice(rulebook).context(DAMAGED)?)),
            ticks: ticks.collect(),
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
        let format = columns::format_for(&self.ticks);
        bytes.extend(columns::write(&self.ticks, format));
        check_size(bytes.len())?;

        let rules = self.label.setup.rules_version.number();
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
