//! Live reload: the assets are loaded again whenever their files change, and the last good version stays in use.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use hitframe_core::files::Problem;

use super::load_job::{LazyEdits, LoadJob, LoadResult, Loaded, Stamps};
use crate::formats::Assets;
use crate::platform::{ABILITIES, Instant, Task, Waker, WatchEvent, Watched, Watcher, is_read_only};
use crate::render::Atlas;
use crate::view::Art;

/// Where a load stalls the frames, it waits until the edits have paused for this long.
const PAUSE_IN_EDITS: Duration = Duration::from_millis(600);

/// What the next job has to do. A later variant includes the earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Nothing,
    LoadIfChanged,
    Load,
}

pub struct LiveAssets {
    folder: PathBuf,
    assets: Option<Assets>,
    /// The art is packed only once there is a game to draw.
    art: Option<Arc<Art>>,
    /// An atlas that the renderer has not taken yet.
    new_atlas: Option<Atlas>,
    /// A stage whose pictures could not be read. They are not tried again until something changes.
    unreadable_stage: Option<String>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    edits: Option<LazyEdits>,
    last_edit: Option<Instant>,
    /// The pictures and the font that the assets name, apart from those that cannot change.
    pictures: Vec<PathBuf>,
    /// The files as they were at the last load, and at the last good one.
    stamps: Arc<Stamps>,
    good_stamps: Arc<Stamps>,
    watcher: Watcher,
    also_watched: Vec<Watched>,
    watch_failure: Option<String>,
    due: Due,
    job: Option<Task<Option<LoadResult>>>,
    loads: u64,
    disk_changes: u64,
    reloads: bool,
}

impl LiveAssets {
    /// Starts with no assets, and loads them in the background.
    pub fn in_folder(folder: &Path) -> Self {
        let mut live = Self {
            folder: folder.to_owned(),
            assets: None,
            art: None,
            new_atlas: None,
            unreadable_stage: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            edits: None,
            last_edit: None,
            pictures: Vec::new(),
            stamps: Arc::default(),
            good_stamps: Arc::default(),
            watcher: Watcher::default(),
            also_watched: Vec::new(),
            watch_failure: None,
            due: Due::Load,
            job: None,
            loads: 0,
            disk_changes: 0,
            reloads: true,
        };
        live.update_watches();
        live
    }

    /// Starts with assets that have just been loaded.
    pub fn with_art(art: Art, atlas: Atlas) -> Self {
        let mut live = Self::in_folder(&art.assets.folder);
        live.due = Due::Nothing;
        live.warnings = art.assets.warnings();
        live.set_assets(art.assets.clone());
        live.stamps = Arc::new(Stamps::read(&live.folder, &live.pictures));
        live.good_stamps = Arc::clone(&live.stamps);
        live.art = Some(Arc::new(art));
        live.new_atlas = Some(atlas);
        live
    }

    /// Keeps the assets as they are, whatever happens to their files.
    pub fn stop_reloading(&mut self) {
        self.reloads = false;
        self.watcher.watch(Vec::new());
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The last version that loaded, with the edits in it.
    pub fn assets(&self) -> Option<&Assets> {
        self.assets.as_ref()
    }

    pub fn art(&self) -> Option<&Art> {
        self.art.as_deref()
    }

    /// The problems of the last load, if it failed.
    pub fn errors(&self) -> &[Problem] {
        &self.errors
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Says why changes to files may go unnoticed, if they may.
    pub fn watch_failure(&self) -> Option<&str> {
        self.watch_failure.as_deref()
    }

    /// Counts the good loads.
    pub fn loads(&self) -> u64 {
        self.loads
    }

    /// Counts the times that any watched file may have changed.
    pub fn disk_changes(&self) -> u64 {
        self.disk_changes
    }

    /// Whether a load is due or under way. Until it ends, [`Self::update`] should be called often.
    pub fn is_busy(&self) -> bool {
        self.due != Due::Nothing || self.job.is_some()
    }

    pub fn has_edits(&self) -> bool {
        self.edits.is_some()
    }

    pub fn take_atlas(&mut self) -> Option<Atlas> {
        self.new_atlas.take()
    }

    /// Has `waker` called when files change, after which [`Self::update`] has work to do.
    pub fn set_waker(&self, waker: Waker) {
        self.watcher.set_waker(waker);
    }

    /// Lays these over the folder from now on.
    pub fn set_edits(&mut self, edits: Option<LazyEdits>) {
        self.edits = edits;
        self.last_edit = Some(Instant::now());
        self.due = Due::Load;
    }

    /// Goes on with the assets of another folder.
    pub fn move_to(&mut self, folder: PathBuf) {
        self.folder = folder;
        self.job = None;
        self.set_edits(None);
        self.update_watches();
    }

    /// Watches these too, in place of any earlier ones. Their changes count in [`Self::disk_changes`].
    pub fn also_watch(&mut self, list: Vec<Watched>) {
        self.also_watched = list;
        self.update_watches();
    }

    /// Compares the files with what was loaded, without waiting for a notification.
    pub fn check_disk(&mut self) {
        self.disk_changes += 1;
        self.due = self.due.max(Due::LoadIfChanged);
    }

    /// Takes in a load that has ended, and starts one that is due. Returns whether there are new assets.
    pub fn update(&mut self) -> bool {
        if !self.reloads {
            self.due = Due::Nothing;
            return false;
        }
        while let Some(event) = self.watcher.next_event() {
            match event {
                WatchEvent::Changed => self.check_disk(),
                WatchEvent::Failed(cause) => {
                    self.watch_failure = Some(format!("Files cannot be watched, so edits may go unnoticed: {cause}"));
                }
            }
        }
        let loads_before = self.loads;
        if self.job.as_ref().is_some_and(Task::is_finished) {
            self.finish_job();
        }
        let may_start = ABILITIES.has_threads || self.last_edit.is_none_or(|time| time.elapsed() > PAUSE_IN_EDITS);
        if may_start && self.job.is_none() && self.due != Due::Nothing {
            self.start_job();
        }
        self.loads != loads_before
    }

    /// Loads the assets, and returns only when that has ended.
    pub fn load_now(&mut self) {
        self.due = Due::Load;
        self.start_job();
        self.finish_job();
    }

    /// Makes sure that the atlas has this stage's pictures, unless they are known to be unreadable.
    pub fn show_stage(&mut self, stage: &str) {
        let has_stage = self.art().is_some_and(|art| art.stage == stage && art.is_whole);
        if !has_stage && self.unreadable_stage.as_deref() != Some(stage) {
            self.pack(stage);
        }
    }

    fn pack(&mut self, stage: &str) {
        let Some(assets) = self.assets.clone() else { return };
        match Art::new(assets, stage) {
            Ok((art, atlas)) => {
                self.art = Some(Arc::new(art));
                self.new_atlas = Some(atlas);
            }
            Err(problems) => {
                self.errors = problems.to_vec();
                self.unreadable_stage = Some(stage.to_owned());
            }
        }
    }

    fn start_job(&mut self) {
        let job = LoadJob {
            folder: self.folder.clone(),
            pictures: self.pictures.clone(),
            edits: self.edits.clone(),
            skip_if: (self.due == Due::LoadIfChanged).then(|| Arc::clone(&self.stamps)),
            art: self.art.clone().map(|art| (art, Arc::clone(&self.good_stamps))),
        };
        self.job = Some(Task::spawn(|| job.run()));
        self.due = Due::Nothing;
    }

    fn finish_job(&mut self) {
        let Some((stamps, result)) = self.job.take().and_then(Task::wait).flatten() else { return };
        self.stamps = Arc::new(stamps);
        match result {
            Ok(loaded) => self.accept(loaded),
            Err(problems) => self.errors = problems.to_vec(),
        }
    }

    fn accept(&mut self, Loaded { assets, warnings, art }: Loaded) {
        self.set_assets(assets);
        self.errors.clear();
        self.warnings = warnings;
        self.good_stamps = Arc::clone(&self.stamps);
        self.unreadable_stage = None;
        self.loads += 1;
        let Some(old_art) = self.art.clone() else { return };
        match art {
            Some((art, Some(atlas))) => {
                self.art = Some(Arc::new(art));
                self.new_atlas = Some(atlas);
            }
            Some((art, None)) if art.shares_atlas_with(&old_art) => self.art = Some(Arc::new(art)),
            // The atlas was replaced while the job ran.
            _ => self.pack(&old_art.stage),
        }
    }

    fn set_assets(&mut self, assets: Assets) {
        self.pictures = pictures_of(&assets);
        self.assets = Some(assets);
        self.update_watches();
    }

    fn update_watches(&mut self) {
        let is_in_folder = |watched: &Watched| {
            let inner = watched.path().strip_prefix(&self.folder);
            inner.is_ok_and(|inner| inner.components().all(|step| matches!(step, Component::Normal(_))))
        };
        let pictures = self.pictures.iter().cloned().map(Watched::File);
        let mut list: Vec<_> = pictures.chain(self.also_watched.iter().cloned()).collect();
        list.retain(|watched| !is_in_folder(watched));
        list.push(Watched::Tree(self.folder.clone()));
        self.watcher.watch(list);
    }
}

fn pictures_of(assets: &Assets) -> Vec<PathBuf> {
    let content = &assets.content;
    let of_sprites = content.sprites.iter().map(|(id, ..)| assets.sprite_sheet(id));
    let of_terrain = content.terrains.iter().map(|(id, ..)| assets.terrain_sheet(id));
    of_sprites.chain(of_terrain).chain(assets.font_file()).filter(|path| !is_read_only(path)).collect()
}
