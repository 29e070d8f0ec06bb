//! Watches an asset folder, and loads it again on a thread of its own whenever anything in it changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, SystemTime};

use hitframe_core::files::{Problem, Problems};

use super::document::LazyDraft;
use crate::formats::{Assets, Draft, MAX_SUBFOLDER_DEPTH, has_extension};
use crate::import::is_picture;
use crate::render::Atlas;
use crate::view::Art;

/// Asking the file system sees every way of saving on every kind of drive, which change notifications do not.
const POLL: Duration = Duration::from_millis(100);

/// When a file was last written, and its length.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|metadata| Ok((metadata.modified()?, metadata.len()))).ok()
}

pub struct Loaded {
    pub assets: Assets,
    pub warnings: Vec<Problem>,
    /// If there is a game to draw. It comes with an atlas unless the last one still serves.
    pub art: Option<(Arc<Art>, Option<Atlas>)>,
}

enum Order {
    Draft(Option<LazyDraft>),
    Art(Arc<Art>),
}

pub struct Reloader {
    orders: Sender<Order>,
    results: Receiver<Result<Loaded, Problems>>,
}

impl Reloader {
    /// With no `art` to start from, no pictures are packed.
    pub fn new(folder: &Path, art: Option<Arc<Art>>) -> Self {
        let ((orders, order_receiver), (result_sender, results)) = (channel(), channel());
        let mut watcher =
            Watcher { folder: folder.to_owned(), files: Vec::new(), pictures: Vec::new(), draft: None, art };
        (watcher.files, watcher.pictures) = watcher.stamps();
        std::thread::spawn(move || watcher.run(&order_receiver, &result_sender));
        Self { orders, results }
    }

    /// From now on, loads this in place of its file.
    pub fn set_draft(&self, draft: Option<LazyDraft>) {
        // The thread ends only when this is dropped.
        drop(self.orders.send(Order::Draft(draft)));
    }

    /// This is the art in use now.
    pub fn set_art(&self, art: Arc<Art>) {
        drop(self.orders.send(Order::Art(art)));
    }

    pub fn poll(&self) -> Option<Result<Loaded, Problems>> {
        self.results.try_recv().ok()
    }
}

type Stamps = Vec<(PathBuf, Stamp)>;

struct Watcher {
    folder: PathBuf,
    files: Stamps,
    /// As they were when the last good art was packed.
    pictures: Stamps,
    draft: Option<Draft>,
    art: Option<Arc<Art>>,
}

impl Watcher {
    fn run(mut self, orders: &Receiver<Order>, results: &Sender<Result<Loaded, Problems>>) {
        let mut stale = self.art.is_none();
        loop {
            let (files, pictures) = self.stamps();
            if (std::mem::take(&mut stale) | (files != self.files)) && results.send(self.load(pictures)).is_err() {
                return;
            }
            self.files = files;
            match orders.recv_timeout(POLL) {
                Ok(first) => {
                    let mut newest = None;
                    for order in [first].into_iter().chain(orders.try_iter()) {
                        match order {
                            Order::Draft(draft) => newest = Some(draft),
                            Order::Art(art) => self.art = Some(art),
                        }
                    }
                    stale = newest.map(|draft| self.draft = draft.map(|make| make())).is_some();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Of all the files that are read, and of the pictures among them, of which a sprite's may lie outside the folder.
    fn stamps(&self) -> (Stamps, Stamps) {
        let inside = walkdir::WalkDir::new(&self.folder)
            .max_depth(MAX_SUBFOLDER_DEPTH + 2)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let read = inside
            .map(walkdir::DirEntry::into_path)
            .filter(|path| is_picture(path) || ["toml", "xml", "ogg"].iter().any(|kind| has_extension(path, kind)));
        let outside = self.art.iter().flat_map(|art| {
            let sprites = art.content().sprites.iter();
            let outside = sprites
                .filter(|(_, _, sprite)| sprite.image.starts_with("..") || Path::new(&sprite.image).is_absolute());
            outside.map(|(id, ..)| art.assets.sprite_sheet(id))
        });
        let paths = read.chain(outside);
        let files: Stamps = paths.map(|path| (path.clone(), stamp(&path))).collect();
        let pictures = files.iter().filter(|(path, _)| is_picture(path)).cloned().collect();
        (files, pictures)
    }

    fn load(&mut self, pictures: Stamps) -> Result<Loaded, Problems> {
        let assets = Assets::load_with(&self.folder, self.draft.as_ref())?;
        let warnings = assets.warnings();
        let Some(last) = &mut self.art else { return Ok(Loaded { assets, warnings, art: None }) };
        let (art, atlas) = match last.reused_for(&assets).filter(|_| pictures == self.pictures) {
            Some(art) => (art, None),
            None => Art::new(assets.clone(), &last.stage).map(|(art, atlas)| (art, Some(atlas)))?,
        };
        (*last, self.pictures) = (Arc::new(art), pictures);
        Ok(Loaded { assets, warnings, art: Some((Arc::clone(last), atlas)) })
    }
}
