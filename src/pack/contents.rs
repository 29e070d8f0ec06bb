//! All that a pack will hold, before any of it is written.

#[derive(Default)]
pub struct Contents {
    /// Each file's path in the pack, with `/` between its parts, and its bytes.
    pub(super) files: Vec<(String, Vec<u8>)>,
    /// The folders that must be there even if they are empty.
    pub(super) folders: Vec<String>,
    /// The path of the file that is marked as a program.
    pub(super) program: Option<String>,
}

impl Contents {
    /// A later file of the same path takes the earlier one's place.
    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let path = path.into();
        self.files.retain(|(known, _)| *known != path);
        self.files.push((path, bytes.into()));
    }

    /// How much there is, in words.
    pub fn size(&self) -> String {
        let megabytes = self.files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() as f64 / 1e6;
        format!("{} files, {megabytes:.1} MB", self.files.len())
    }
}
