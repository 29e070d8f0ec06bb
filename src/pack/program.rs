//! The build of Hitframe that goes into a pack, and the name that it takes there.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::manifest::{ASSETS, VERSION};
use crate::formats::Assets;
use crate::platform::{canonical_path, is_file, open, this_program};

/// A packed program shows this in its help, so the file of every build holds these bytes.
pub const STAMP: &str = concat!("Packed with Hitframe ", env!("CARGO_PKG_VERSION"), ".");

const WINDOWS_MAGIC: &[u8] = b"MZ";
/// How a program starts on Linux, on macOS, and on macOS when it is built for two processors.
const UNIX_MAGICS: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// A name of this many characters fits any file system, even at four bytes each.
const MAX_NAME_LENGTH: usize = 60;

pub struct Program {
    pub(super) bytes: Vec<u8>,
}

/// Reads a file of any size. A program may be larger than a data file is allowed to be.
pub(super) fn read_whole(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path).and_then(|mut file| file.read_to_end(&mut bytes)).with_context(|| path.display().to_string())?;
    Ok(bytes)
}

impl Program {
    pub fn running() -> Result<Self> {
        Ok(Self { bytes: read_whole(&this_program().context("this program's own file cannot be found")?)? })
    }

    /// Another version might not read the game, would need other notices, or would not know that it is packed.
    pub fn read(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(is_file(path), "{shown}: there is no such file");
        let bytes = read_whole(path)?;
        if !bytes.starts_with(WINDOWS_MAGIC) && !UNIX_MAGICS.iter().any(|magic| bytes.starts_with(magic)) {
            bail!("{shown}: it is not a program for Linux, Windows or macOS. If it is an archive, unpack it first");
        }
        let has_stamp = bytes.windows(STAMP.len()).any(|window| window == STAMP.as_bytes());
        ensure!(has_stamp, "{shown}: it is not a build of Hitframe {VERSION} that can play a packed game");
        Ok(Self { bytes })
    }

    pub fn is_for_windows(&self) -> bool {
        self.bytes.starts_with(WINDOWS_MAGIC)
    }

    /// The program is named after the game's title, or else its id, or else its folder.
    pub fn name_for(&self, assets: &Assets) -> String {
        let identity = &assets.content.rules.identity;
        let folder = canonical_path(&assets.folder).unwrap_or_default();
        let folder_name = folder.file_name().and_then(|name| name.to_str());
        let names = [identity.title.as_deref(), identity.id.as_deref(), folder_name];
        let name = names.into_iter().flatten().find_map(file_name_from).unwrap_or_else(|| "game".to_owned());
        if self.is_for_windows() { name + ".exe" } else { name }
    }
}

/// The text's words in lower case, joined by hyphens. It gives `None` if there are none, or if that name is taken.
fn file_name_from(text: &str) -> Option<String> {
    let text: String = text.to_lowercase().replace(['\'', '’'], "").chars().take(MAX_NAME_LENGTH).collect();
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = words.join("-");
    // Windows keeps these names for devices.
    let is_device = matches!(
        name.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    if name.is_empty() || name == ASSETS || is_device { None } else { Some(name) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_gives_a_name_that_every_system_allows() {
        for (title, name) in [
            ("Crab Attack", Some("crab-attack")),
            ("../Ann's Game: II?", Some("anns-game-ii")),
            ("Forêt 夜の森", Some("forêt-夜の森")),
            ("!!!", None),
            ("Assets", None),
            ("COM1", None),
        ] {
            assert_eq!(file_name_from(title).as_deref(), name);
        }
        assert_eq!(file_name_from(&"森".repeat(200)).unwrap().len(), 180);
    }
}
