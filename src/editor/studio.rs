//! All that one window holds: the game, the editor over it, and the assets that both follow as they change.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{UVec2, vec2};

use super::Recovery;
use super::reload::{Loaded, Reloader};
use super::rewind::Rewind;
use super::ui::{Editor, Request, Surroundings};
use crate::formats::{Assets, Problem, Problems};
use crate::geom::Rect;
use crate::input::{Action, Input};
use crate::render::{Atlas, DrawList};
use crate::screens::Screen;
use crate::view::{Art, Canvas, Pen, Show, palette};

/// Characters in a line of an error on the field.
const ERROR_WIDTH: usize = 60;

pub struct Studio {
    /// `None` if there is only the editor.
    screen: Option<Box<dyn Screen>>,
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
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The document and the revision of it that the reloader has in place of its file.
    draft: Option<(PathBuf, u64)>,
    finished: bool,
}

impl Studio {
    fn new(folder: &Path, art: Option<Arc<Art>>, recovery: Recovery) -> Self {
        Self {
            screen: None,
            editor: Editor::new(folder.join("sprites"), recovery),
            editing: false,
            rewind: None,
            folder: folder.to_owned(),
            reloader: Reloader::new(folder, art.clone()),
            assets: art.as_ref().map(|art| art.assets.clone()),
            art,
            atlas: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            draft: None,
            finished: false,
        }
    }

    pub(crate) fn playing(art: Art, atlas: Atlas, screen: impl Screen + 'static, recovery: Recovery) -> Self {
        let (folder, warnings) = (art.assets.folder.clone(), art.assets.warnings());
        Self {
            screen: Some(Box::new(screen)),
            atlas: Some(atlas),
            warnings,
            ..Self::new(&folder, Some(Arc::new(art)), recovery)
        }
    }

    /// The editor alone, on a sprite file, on a picture to make one from, or on the list of all.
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
        match &self.screen {
            Some(screen) if !self.editing => screen.caption().to_owned(),
            _ => self.editor.caption(),
        }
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

    pub(crate) fn interrupt(&mut self) {
        if let Some(screen) = &mut self.screen {
            screen.interrupt();
        }
    }

    pub(crate) fn take_atlas(&mut self) -> Option<Atlas> {
        self.atlas.take()
    }

    /// Takes in whatever has been loaded since the last call.
    pub fn follow_assets(&mut self) {
        while let Some(result) = self.reloader.poll() {
            match result {
                Ok(loaded) => self.adopt(loaded),
                Err(Problems(errors)) if errors == self.errors => {}
                Err(Problems(errors)) => {
                    errors.iter().filter(|_| !self.editing).for_each(|error| eprintln!("error: {error}"));
                    self.errors = errors;
                }
            }
        }
    }

    fn adopt(&mut self, Loaded { assets, warnings, art }: Loaded) {
        if let Some(rewind) = &mut self.rewind {
            rewind.run_again(Arc::clone(&assets.content));
        }
        if let Some((screen, (art, atlas))) = self.screen.as_mut().zip(art) {
            screen.adopt(&art);
            (self.art, self.atlas) = (Some(art), atlas.or(self.atlas.take()));
        }
        (self.assets, self.errors, self.warnings) = (Some(assets), Vec::new(), warnings);
    }

    pub(crate) fn tick(&mut self, input: &Input) {
        let (Some(screen), Some(art), false) = (&mut self.screen, &self.art, self.editing) else { return };
        if let Some(play) = screen.play() {
            play.practice |= self.draft.is_some();
        }
        if input.pressed().contains(&Action::Edit) {
            self.freeze();
        } else if screen.tick(art, input) == ControlFlow::Break(()) {
            self.close();
        }
    }

    fn freeze(&mut self) {
        if !std::mem::replace(&mut self.editing, true) {
            self.rewind =
                self.screen.as_mut().and_then(|screen| screen.play()).map(|play| Rewind::new(&play.tape, &play.world));
            self.editor.start(None, false);
        }
    }

    fn play_on(&mut self) {
        let Some(screen) = &mut self.screen else { return };
        if let (Some(play), Some(rewind)) = (screen.play(), self.rewind.take()) {
            play.resume_from(rewind.world(), rewind.tape());
        }
        self.editor.keep_recovery_copy();
        self.editing = false;
    }

    /// One frame of the editor.
    pub fn ui(&mut self, ui: &mut egui::Ui) {
        let surroundings = Surroundings {
            assets: self.assets.as_ref(),
            errors: &self.errors,
            warnings: &self.warnings,
            rewind: self.rewind.as_mut(),
            has_game: self.screen.is_some(),
        };
        match self.editor.show(ui, surroundings) {
            Some(Request::PlayOn) => self.play_on(),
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
        let document = self.editor.document_in(&self.folder.join("sprites")).filter(|document| document.is_unsaved());
        let draft = document.map(|document| (document.path.clone(), document.revision()));
        if draft != self.draft {
            self.reloader.set_draft(document.map(|document| (document.name(), document.sprite().clone())));
            self.draft = draft;
        }
    }

    /// What the game's renderer draws: the game, or under the editor its frozen field.
    pub(crate) fn draw(&self, list: &mut DrawList, size: UVec2, lag: f32) {
        list.clear();
        let (Some(screen), Some(art)) = (&self.screen, &self.art) else { return };
        if !self.editing {
            let mut canvas = Canvas::new(art, list, size);
            screen.draw(&mut canvas, lag);
            if let Some(error) = self.errors.first() {
                self.draw_error(&mut canvas, error);
            }
        } else if let Some((rewind, area)) = self.rewind.as_ref().zip(self.editor.field_pixels()) {
            Show::draw_still(&mut Canvas::within(art, list, area), rewind.world());
        }
    }

    fn draw_error(&self, canvas: &mut Canvas, error: &Problem) {
        let file = error.file.strip_prefix(&self.folder).unwrap_or(&error.file).to_owned();
        let mut lines = vec!["Not reloaded; the last good version is in use.".to_owned(), String::new()];
        for word in (Problem { file, ..error.clone() }).to_string().split(' ').take(100) {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < ERROR_WIDTH => line.extend([word, " "]),
                _ => lines.push(format!("{word} ")),
            }
        }
        canvas.fill(Rect::from_xywh([0.0, 76.0, 480.0, 14.0 + 15.0 * lines.len() as f32]), palette::INK.faded(0.85));
        for (index, line) in lines.iter().enumerate() {
            let paint = if index == 0 { palette::RED } else { palette::WHITE };
            canvas.text(line, vec2(14.0, 95.0 + 15.0 * index as f32), Pen::small(1.0).paint(paint));
        }
    }
}
