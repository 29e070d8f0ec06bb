//! The files of the site. All but the two pages are named by their contents, so no cache can mix two releases.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;
use sha2::{Digest, Sha256};

/// itch.io takes no more files than this.
const MAX_FILES: usize = 1000;
/// An earlier site's `index.html` has this, and the template does not.
const MARK: &str = r#"id="site">{"root":"#;
/// A file's name has this many bytes of its hash.
const NAME_BYTES: usize = 8;
/// The folders that hold the files with changing names.
const FOLDERS: [&str; 2] = ["files", "editor/files"];

/// A compressed file of the site.
#[derive(Serialize)]
pub struct Download {
    url: String,
    size: usize,
}

pub struct Output {
    folder: PathBuf,
    /// The contents of each file, by its path in the site.
    files: BTreeMap<String, Vec<u8>>,
}

fn name_of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    parts.into_iter().for_each(|part| hash.update(part));
    hash.finalize()[..NAME_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Removes what has a name such as [`name_of`] gives.
fn remove_old_files(folder: &Path) -> std::io::Result<()> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
        if stem.len() == 2 * NAME_BYTES && stem.iter().all(u8::is_ascii_hexdigit) {
            if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
        }
    }
    Ok(())
}

impl Output {
    /// The folder must be new, be empty, or hold an earlier site.
    pub fn to(folder: &Path) -> Result<Self> {
        let is_empty = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        let is_site = fs::read_to_string(folder.join("index.html")).is_ok_and(|page| page.contains(MARK));
        ensure!(
            is_empty || is_site,
            "{}: it is neither an empty folder nor an earlier site; nothing was written",
            folder.display()
        );
        Ok(Self { folder: folder.to_owned(), files: BTreeMap::new() })
    }

    /// Returns the file's path in the site.
    pub fn add(&mut self, folder: &str, extension: &str, contents: Vec<u8>) -> String {
        let path = format!("{folder}/{}.{extension}", name_of([&contents[..]]));
        self.files.insert(path.clone(), contents);
        path
    }

    /// The page unpacks the file itself, since a host may not compress. It is zlib and not gzip, which itch.io
    /// recognises and has the browser unpack.
    pub fn add_compressed(&mut self, folder: &str, contents: &[u8]) -> Result<Download> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(contents)?;
        let packed = encoder.finish()?;
        Ok(Download { size: packed.len(), url: self.add(folder, "bin", packed) })
    }

    /// Adds files that refer to each other by name. Returns the path of their folder.
    pub fn add_folder(&mut self, parent: &str, files: &[(String, Vec<u8>)]) -> String {
        let folder = format!("{parent}/{}", name_of(files.iter().map(|(_, contents)| &contents[..])));
        self.files.extend(files.iter().map(|(name, contents)| (format!("{folder}/{name}"), contents.clone())));
        folder
    }

    pub fn add_page(&mut self, path: &str, html: String) {
        self.files.insert(path.to_owned(), html.into_bytes());
    }

    /// Replaces an earlier site. Anything else in its folder stays.
    pub fn write(self) -> Result<()> {
        let count = self.files.len();
        ensure!(count <= MAX_FILES, "the site would have {count} files, which is past the limit of {MAX_FILES}");
        for folder in FOLDERS.map(|folder| self.folder.join(folder)).iter().filter(|folder| folder.exists()) {
            remove_old_files(folder).with_context(|| folder.display().to_string())?;
        }
        // `index.html` sorts last and is written first, so that a site that is cut short can be built again.
        for (path, contents) in self.files.iter().rev() {
            let path = self.folder.join(path);
            let write = || fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, contents));
            write().with_context(|| path.display().to_string())?;
        }
        let megabytes = self.files.values().map(Vec::len).sum::<usize>() as f64 / 1e6;
        println!("Wrote {count} files, {megabytes:.1} MB in all. To try the site, open http://localhost:8000 after:");
        println!("python3 -m http.server --bind localhost --directory {}", self.folder.display());
        Ok(())
    }
}
