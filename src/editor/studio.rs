//! All that one window holds: the game, the editor over it, and the assets that both follow as they change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{UVec2, Vec2Swizzles, vec2};
use hitframe_core::files::{Problem, Problems};
use hitframe_core::geom::Rect;

use super::Recovery;
use super::reload::{Loaded, Reloader};
use super::rewind::Rewind;
use super::ui::{Editor, Request, Surroundings};
use crate::content::TICKS_PER_SECOND;
use crate::formats::Assets;
use crate::input::Action;
use crate::render::{Atlas, DrawList};
use crate::saves::Rotation;
use crate::screens::{Launch, Play, Screens, Shared};
use crate::sim::{Setup, StartAt};
use crate::view::{Art, Canvas, GameView, Pen, palette};

pub struct Studio {
    pub(crate) shared: Shared,
    /// How many times the assets have been loaded again.
    pub(crate) loadings: u64,
    /// Empty if there is only the editor.
    screens: Screens,
    editor: Editor,
    editing: bool,
    rewind: Option<Rewind>,
    folder: PathBuf,
    reloader: Reloader,
    /// The last good version, and its art if there is a game.
    assets: Option<Assets>,
    art: Option<Arc<Art>>,
    /// For the renderer to take.
    atlas: Option<Atlas>,
    /// A stage whose pictures could not be read, and are not tried again until something changes.
    unreadable: Option<String>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The document and the revision of it that the reloader has in place of its file.
    draft: Option<(PathBuf, u64)>,
    finished: bool,
}

impl Studio {
    fn new(folder: &Path, art: Option<Arc<Art>>, recovery: Recovery) -> Self {
        Self {
            shared: Shared::default(),
            loadings: 0,
            screens: Screens::default(),
            editor: Editor::new(folder.join("sprites"), recovery),
            editing: false,
            rewind: None,
            folder: folder.to_owned(),
            reloader: Reloader::new(folder, art.clone()),
            assets: art.as_ref().map(|art| art.assets.clone()),
            art,
            atlas: None,
            unreadable: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            draft: None,
            finished: false,
        }
    }

    pub(crate) fn playing(art: Art, atlas: Atlas, screens: Screens, shared: Shared, recovery: Recovery) -> Self {
        let (folder, warnings) = (art.assets.folder.clone(), art.assets.warnings());
        Self { screens, shared, atlas: Some(atlas), warnings, ..Self::new(&folder, Some(Arc::new(art)), recovery) }
    }

    /// The editor alone: on a sprite or terrain file, on a file to make one from, or on the list of all.
    pub fn editing(folder: &Path, file: Option<&Path>, recovery: Recovery) -> Self {
        let mut studio = Self { editing: true, ..Self::new(folder, None, recovery) };
        studio.editor.start(file, true);
        studio
    }

    pub fn is_editing(&self) -> bool {
        self.editing
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn caption(&self) -> String {
        if self.editing { self.editor.caption() } else { self.screens.caption().to_owned() }
    }

    /// The window's close button. With unsaved edits, the editor asks first.
    pub fn close(&mut self) {
        if self.editor.has_unsaved_edits() {
            self.freeze();
            self.editor.ask_to_quit();
        } else {
            self.finished = true;
        }
    }

    /// As the program ends.
    pub(crate) fn leave(&mut self) {
        self.screens.each().for_each(|screen| screen.leave(&mut self.shared));
        std::iter::from_fn(|| self.shared.saves.take_notice()).for_each(|notice| eprintln!("warning: {notice}"));
    }

    pub(crate) fn interrupt(&mut self) {
        self.screens.each().for_each(|screen| screen.interrupt());
    }

    #[cfg(feature = "pads")]
    pub(crate) fn pad(&mut self, pad: usize, event: crate::input::PadEvent) {
        if event == crate::input::PadEvent::Unplugged && self.shared.input.on_pad {
            self.interrupt();
        }
        self.shared.input.pad(pad, event);
    }

    /// The files of the sounds, and the name of the music that should be playing.
    #[cfg(feature = "sound")]
    pub(crate) fn sound_and_music(&self) -> Option<(&crate::content::Presentation, Option<&str>)> {
        self.art
            .as_deref()
            .map(|art| (&art.assets.presentation, self.screens.scene(art).music.filter(|_| !self.editing)))
    }

    pub(crate) fn take_atlas(&mut self) -> Option<Atlas> {
        self.atlas.take()
    }

    /// Takes in whatever has been loaded since the last call, and the pictures of a stage that has come up.
    pub fn follow_assets(&mut self) {
        while let Some(result) = self.reloader.poll() {
            match result {
                Ok(loaded) => self.adopt(loaded),
                Err(problems) => self.report(problems),
            }
        }
        let stage = self.art.as_deref().map(|art| (&art.stage, self.screens.scene(art).stage));
        if let Some((_, stage)) =
            stage.filter(|&(has, wanted)| has != wanted && self.unreadable.as_deref() != Some(wanted))
        {
            self.pack(stage.to_owned());
        }
    }

    fn report(&mut self, problems: Problems) {
        let errors = problems.to_vec();
        if errors != self.errors {
            errors.iter().filter(|_| !self.editing).for_each(|error| eprintln!("error: {error}"));
            self.errors = errors;
        }
    }

    fn pack(&mut self, stage: String) {
        match self.assets.clone().map(|assets| Art::new(assets, &stage)) {
            Some(Ok((art, atlas))) => {
                self.reloader.set_art(Arc::clone(self.art.insert(Arc::new(art))));
                self.atlas = Some(atlas);
            }
            Some(Err(problems)) => {
                self.report(problems);
                self.unreadable = Some(stage);
            }
            None => {}
        }
    }

    fn adopt(&mut self, Loaded { assets, warnings, art }: Loaded) {
        if let Some(rewind) = &mut self.rewind {
            rewind.run_again(Arc::clone(&assets.content));
        }
        (self.assets, self.errors, self.warnings) = (Some(assets), Vec::new(), warnings);
        (self.loadings, self.unreadable) = (self.loadings + 1, None);
        let Some(old) = self.art.clone() else { return };
        match art.filter(|(art, atlas)| atlas.is_some() || art.shares_atlas_with(&old)) {
            Some((art, atlas)) => (self.art, self.atlas) = (Some(art), atlas.or(self.atlas.take())),
            // It was loaded for an atlas that has been replaced meanwhile.
            None => self.pack(old.stage.clone()),
        }
        self.art.iter().for_each(|art| self.screens.each().for_each(|screen| screen.adopt(art)));
    }

    pub(crate) fn tick(&mut self) {
        if let Some(art) = self.art.as_ref().filter(|_| !self.editing) {
            self.screens.play().into_iter().filter(|_| self.draft.is_some()).for_each(|play| play.run.spoil());
            if self.shared.input.was_pressed(Action::Edit) {
                self.freeze();
            } else if !self.screens.tick(art, &mut self.shared) {
                self.close();
            }
        }
        self.shared.input.end_tick();
    }

    fn freeze(&mut self) {
        if !std::mem::replace(&mut self.editing, true) {
            self.rewind = self.screens.play().map(|play| Rewind::new(&play.run.tape, &play.run.world));
            self.editor.start(None, false);
        }
    }

    fn play_on(&mut self) {
        if let (Some(play), Some(rewind)) = (self.screens.play(), self.rewind.take()) {
            play.resume_from(rewind.world(), rewind.tape());
        }
        self.editor.keep_recovery_copy();
        self.editing = self.screens.is_empty();
    }

    /// Starts the first stage that has this terrain, with the field's bottom edge at that distance.
    fn play_from(&mut self, terrain: &str, distance: f32) -> Result<(), String> {
        let content = Arc::clone(&self.assets.as_ref().ok_or("The assets have not loaded.")?.content);
        let terrain = content.terrains.find(terrain);
        let mut stages = content.rules.stages.iter().enumerate();
        let found = stages.find(|&(_, &stage)| terrain.is_some() && content.stages[stage].terrain == terrain);
        let (number, &id) = found.ok_or("No stage in game.toml has this terrain.")?;
        let ticks = (distance / content.stages[id].scroll).max(0.0).min(content.stages[id].length() as f32);
        let settings = self.shared.settings();
        let setup = Setup {
            stage: number,
            at: StartAt::Seconds(ticks / TICKS_PER_SECOND as f32),
            ship: settings.ship.min(content.rules.ships.len() - 1),
            difficulty: settings.difficulty,
            ..Setup::default()
        };
        self.pack(content.stages.name(id).to_owned());
        let art = self.art.as_deref().ok_or("The game's pictures could not be read.")?;
        let play = Play::new(art, Launch { setup, practice: Some(1.0), ..Launch::default() });
        self.screens.cut_to(&mut self.shared, play.map_err(|why| why.to_string())?);
        self.rewind = None;
        self.play_on();
        Ok(())
    }

    /// One frame of the editor.
    pub fn ui(&mut self, ui: &mut egui::Ui) {
        let surroundings = Surroundings {
            assets: self.assets.as_ref(),
            errors: &self.errors,
            warnings: &self.warnings,
            rewind: self.rewind.as_mut(),
            has_game: !self.screens.is_empty(),
        };
        match self.editor.show(ui, surroundings) {
            Some(Request::PlayOn) => self.play_on(),
            Some(Request::PlayFrom(terrain, distance)) => {
                self.editor.status = self.play_from(&terrain, distance).err().unwrap_or_default()
            }
            Some(Request::Quit) => self.finished = true,
            Some(Request::UseFolder(folder)) => {
                (self.reloader, self.folder, self.draft) = (Reloader::new(&folder, self.art.clone()), folder, None);
                // This also has the new folder loaded.
                self.reloader.set_draft(None);
            }
            None => {}
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.share_draft();
        }
    }

    /// Lets the game and the lint see edits before they are saved.
    fn share_draft(&mut self) {
        let file = self.editor.file_in(&self.folder).filter(|file| file.is_unsaved());
        let draft = file.map(|file| (file.path().to_owned(), file.revision()));
        if draft != self.draft {
            self.reloader.set_draft(file.map(|file| file.draft(&self.folder)));
            self.draft = draft;
        }
    }

    /// What the game's renderer draws: the game, or under the editor its frozen field.
    pub(crate) fn draw(&self, list: &mut DrawList, size: UVec2, lag: f32) {
        list.clear();
        let Some(art) = &self.art else { return };
        if !self.editing {
            let rotation = self.shared.settings().rotation;
            let upright = if rotation == Rotation::None { size } else { size.yx() };
            let mut canvas = Canvas::new(art, list, upright);
            self.screens.draw(&mut canvas, &self.shared, lag);
            self.errors.first().inspect(|error| self.draw_error(&mut canvas, error));
            if rotation != Rotation::None {
                list.turn(upright, rotation == Rotation::Right);
            }
        } else if let Some((rewind, area)) = self.rewind.as_ref().zip(self.editor.field_pixels()) {
            GameView::draw_still(&mut Canvas::within(art, list, area), rewind.world());
        }
    }

    fn draw_error(&self, canvas: &mut Canvas, error: &Problem) {
        let file = error.file.strip_prefix(&self.folder).unwrap_or(&error.file).to_owned();
        let pen = Pen::small(1.0).within(452.0);
        let lines = canvas.wrap(&error.clone().with_path(file).to_string(), pen);
        canvas.fill(Rect::from_xywh([0.0, 76.0, 480.0, 29.0 + 15.0 * lines.len() as f32]), palette::INK.faded(0.85));
        canvas.text("Not reloaded; the last good version is in use.", vec2(14.0, 95.0), pen.paint(palette::RED));
        canvas.lines(&lines, vec2(14.0, 110.0), 15.0, pen);
    }
}
