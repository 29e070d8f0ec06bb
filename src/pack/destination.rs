//! The folder that a pack goes to. Only files that an earlier pack wrote, and that are as it wrote them, are replaced.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::contents::Contents;
use super::manifest::{Listed, MANIFEST, Manifest};
use super::program::read_whole;
use crate::platform::{
    ScratchFolder, create_file, create_folder, is_file, is_folder, is_link, is_taken, list_folder, remove_empty_folder,
    remove_file, rename, resolved_path, save_atomically,
};

const UNTOUCHED: &str = "nothing was written";

pub struct Destination {
    folder: PathBuf,
    /// The files of an earlier pack that are still there.
    earlier: Vec<String>,
}

fn named<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    result.with_context(|| path.display().to_string())
}

/// Hidden entries do not count, as a file manager or git may have put them there.
fn is_new_or_empty(folder: &Path) -> Result<bool> {
    let is_hidden = |path: &PathBuf| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    Ok(!is_taken(folder) || named(folder, list_folder(folder))?.iter().all(is_hidden))
}

/// The folders that lead to a path in the pack, from the deepest.
fn folders_above(path: &str) -> impl Iterator<Item = &Path> {
    Path::new(path).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty())
}

impl Destination {
    /// The folder must be new, be empty, or hold an earlier pack. It must lie apart from the folders that are packed.
    pub fn new(folder: &Path, sources: &[&Path]) -> Result<Self> {
        let shown = folder.display();
        let folder = named(folder, resolved_path(folder))?;
        for source in sources {
            let resolved = named(source, resolved_path(source))?;
            ensure!(
                !folder.starts_with(&resolved) && !resolved.starts_with(&folder),
                "{shown}: it overlaps {}, which is being packed. Choose a folder beside that one; {UNTOUCHED}",
                source.display()
            );
        }
        let mut destination = Self { folder, earlier: Vec::new() };
        match Manifest::in_folder(&destination.folder)? {
            Some(manifest) => {
                for file in manifest.files {
                    destination.add_earlier(file)?;
                }
            }
            None => ensure!(
                is_new_or_empty(&destination.folder)?,
                "{shown}: it is neither an empty folder nor an earlier pack; {UNTOUCHED}"
            ),
        }
        Ok(destination)
    }

    /// Notes a file of an earlier pack, to be replaced. It fails if the file has been changed since.
    fn add_earlier(&mut self, file: Listed) -> Result<()> {
        self.check_folders(folders_above(&file.path))?;
        let path = self.folder.join(&file.path);
        if !is_taken(&path) {
            return Ok(());
        }
        ensure!(
            is_file(&path) && file.matches(&read_whole(&path)?),
            "{}: it has been changed since it was packed. Move it away or delete it, and pack again; {UNTOUCHED}",
            path.display()
        );
        self.earlier.push(file.path);
        Ok(())
    }

    /// Through a link, packing would change files that lie elsewhere.
    fn check_folders<'a>(&self, folders: impl Iterator<Item = &'a Path>) -> Result<()> {
        for folder in folders.map(|folder| self.folder.join(folder)) {
            if is_link(&folder) || (is_taken(&folder) && !is_folder(&folder)) {
                bail!("{}: it is a link or a file, where the pack has a folder; {UNTOUCHED}", folder.display());
            }
        }
        Ok(())
    }

    /// Replaces an earlier pack, and leaves all else in its folder. The new files are first written to a folder of
    /// their own, and if that fails, or `check` finds fault with that folder, nothing has changed.
    pub fn write(self, contents: &Contents, check: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let earlier: BTreeSet<_> = self.earlier.iter().collect();
        self.check_folders(contents.folders.iter().map(Path::new))?;
        for (path, _) in &contents.files {
            self.check_folders(folders_above(path))?;
            let file = self.folder.join(path);
            ensure!(
                earlier.contains(path) || !is_taken(&file),
                "{}: it is in the way, and is not from an earlier pack; {UNTOUCHED}",
                file.display()
            );
        }
        named(&self.folder, create_folder(&self.folder))?;
        let staged = named(&self.folder, ScratchFolder::within(&self.folder))?;
        for (path, bytes) in &contents.files {
            let is_program = contents.program.as_ref() == Some(path);
            named(&self.folder.join(path), create_file(&staged.path().join(path), bytes, is_program))?;
        }
        make_folders(staged.path(), contents)?;
        check(staged.path())?;

        // At each step the manifest lists every packed file that is there, so a pack that is cut short can be redone.
        self.remove_earlier()?;
        let manifest = self.folder.join(MANIFEST);
        named(&manifest, save_atomically(&manifest, Manifest::of(contents).to_json()?.as_bytes()))?;
        for (path, _) in &contents.files {
            let file = self.folder.join(path);
            named(&file, create_folder(&file.with_file_name("")))?;
            named(&file, rename(&staged.path().join(path), &file))?;
        }
        make_folders(&self.folder, contents)
    }

    /// The program is listed first. Windows will not remove it while it runs, and then nothing else is removed.
    fn remove_earlier(&self) -> Result<()> {
        for path in &self.earlier {
            let file = self.folder.join(path);
            named(&file, remove_file(&file))?;
        }
        let folders: BTreeSet<_> = self.earlier.iter().flat_map(|path| folders_above(path)).collect();
        for folder in folders.iter().rev() {
            // A folder that holds anything else stays.
            _ = remove_empty_folder(&self.folder.join(folder));
        }
        Ok(())
    }
}

fn make_folders(root: &Path, contents: &Contents) -> Result<()> {
    let mut folders = contents.folders.iter().map(|folder| root.join(folder));
    folders.try_for_each(|folder| named(&folder, create_folder(&folder)))
}
