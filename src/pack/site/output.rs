//! Adds the site's files under names that come from their contents, so that no cache can mix two releases.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use crate::pack::contents::Contents;

/// A compressed file of the site.
#[derive(Serialize)]
pub struct Download {
    url: String,
    size: usize,
}

#[derive(Default)]
pub struct Output(pub Contents);

/// Another release of Rust may give other names, which costs a visitor only a new download.
fn name_of(contents: &(impl Hash + ?Sized)) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Output {
    /// Returns the file's path in the site.
    pub fn add(&mut self, folder: &str, extension: &str, contents: &[u8]) -> String {
        let path = format!("{folder}/{}.{extension}", name_of(contents));
        self.0.add(&path, contents);
        path
    }

    /// The page unpacks the file itself, since a host may not compress. It is zlib and not gzip, which itch.io
    /// recognises and has the browser unpack.
    pub fn add_compressed(&mut self, folder: &str, contents: &[u8]) -> Result<Download> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(contents)?;
        let packed = encoder.finish()?;
        Ok(Download { size: packed.len(), url: self.add(folder, "bin", &packed) })
    }

    /// Adds files that refer to each other by name. Returns the path of their folder.
    pub fn add_folder(&mut self, parent: &str, files: &[(String, Vec<u8>)]) -> String {
        let folder = format!("{parent}/{}", name_of(files));
        for (name, contents) in files {
            self.0.add(format!("{folder}/{name}"), contents.as_slice());
        }
        folder
    }
}
