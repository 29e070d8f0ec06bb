//! What each command does, and when it can.

use glam::Vec2;
use hitframe_core::sprite::{Hitbox, Id};

use super::commands::Command;
use super::dialogs::{Dialog, Leave};
use super::{Editor, Request, Tab, Workbench};
use crate::editor::boxes::Scope;
use crate::editor::cursor::{Cursor, Level};
use crate::editor::document::OpenFile;
use crate::formats::boxes_text;

impl Editor {
    pub(super) fn run(&mut self, command: Command, context: &egui::Context) {
        match (command, &mut self.open.bench) {
            (Command::NewSprite, _) => self.dialog = Some(Dialog::new_sprite(None)),
            (Command::Quit, _) => self.leave(Leave::Quit),
            (Command::Help, _) => self.dialog = Some(Dialog::Help),
            (Command::Open, _) => self.choose_a_file(),
            (Command::Undo, _) => self.open.file_mut().into_iter().for_each(OpenFile::undo),
            (Command::Redo, _) => self.open.file_mut().into_iter().for_each(OpenFile::redo),
            (Command::Save, _) => self.save(None),
            (Command::Show(tab), _) => self.tab = tab,
            (Command::Use(tool), _) => (self.options.tool, self.tab) = (tool, Tab::Canvas),
            (Command::Onion, _) => self.options.onion ^= true,
            (Command::Flip, _) => self.options.flip_x ^= true,
            (Command::Copy | Command::Cut, Some(bench)) => {
                let (cursor, sprite) = (&bench.document.cursor, bench.document.sprite());
                let all = cursor.boxes(sprite).iter().enumerate();
                let chosen = all.filter(|(index, _)| cursor.selected.is_empty() || cursor.selected.contains(index));
                self.clipboard = chosen.map(|(_, hitbox)| hitbox.clone()).collect();
                context.copy_text(boxes_text(&self.clipboard));
                self.status = format!("Copied {} of this list's boxes.", self.clipboard.len());
                if command == Command::Cut {
                    bench.document.edit().delete();
                }
            }
            (Command::Paste, Some(bench)) => bench.document.edit().add(self.clipboard.iter().cloned()),
            (Command::Tween, Some(bench)) => {
                self.status = match bench.document.edit().tween(self.options.snap) {
                    0 => "Nothing was tweened: the range's other end has no box of the same kind and name.".to_owned(),
                    count => format!("Tweened {count} of this frame's boxes."),
                };
            }
            (Command::AddFrame, Some(bench)) => {
                let sheet = self.sheets.get(context, &bench.document.image_path());
                if let Ok(sheet) = &sheet {
                    bench.document.edit().add_frame(sheet.image.dimensions().into());
                }
            }
            (Command::Fit, Some(bench)) => {
                let sheet = self.sheets.get(context, &bench.document.image_path());
                if let Ok(sheet) = &sheet {
                    bench.document.edit().fit(self.options.fit, &sheet.image);
                }
            }
            (Command::Nudge(x, y), Some(bench)) => {
                bench.document.edit().nudge(Vec2::new(x.into(), y.into()) * self.options.flip())
            }
            (_, Some(bench)) => bench.run(command),
            (_, None) => self.run_on_terrain(command),
        }
    }

    fn run_on_terrain(&mut self, command: Command) {
        let Some(yard) = &mut self.open.yard else { return };
        match command {
            Command::Brush(brush) => yard.brush = brush,
            Command::Layer(layer) => yard.layer = layer,
            Command::Overlay => yard.overlay ^= true,
            Command::ZoomToFit => yard.zoom = None,
            Command::PlayFromHere => self.request = Some(Request::PlayFrom(yard.document.name(), yard.distance)),
            _ => {}
        }
    }

    pub(super) fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::NewSprite | Command::Open | Command::Quit | Command::Help => true,
            Command::Save | Command::ZoomToFit => self.open.file().is_some(),
            Command::Undo => self.open.file().is_some_and(OpenFile::can_undo),
            Command::Redo => self.open.file().is_some_and(OpenFile::can_redo),
            Command::Brush(_) | Command::Layer(_) | Command::Overlay | Command::PlayFromHere => {
                self.open.yard.is_some()
            }
            _ => self.open.bench.as_ref().is_some_and(|bench| bench.allows(command, &self.clipboard)),
        }
    }
}

impl Workbench {
    pub(super) fn allows(&self, command: Command, clipboard: &[Hitbox]) -> bool {
        let document = &self.document;
        let (cursor, sprite) = (&document.cursor, document.sprite());
        let (in_range, on_frames) = (cursor.range().count(), cursor.level == Level::Frame);
        match command {
            Command::Paste => !clipboard.is_empty(),
            Command::Copy | Command::SelectAll => !cursor.boxes(sprite).is_empty(),
            Command::Cut | Command::Duplicate | Command::Delete => !cursor.selected.is_empty(),
            Command::Mirror(_) | Command::Reorder { .. } | Command::Nudge(..) => !cursor.selected.is_empty(),
            Command::Apply(scope) => on_frames && (scope != Scope::Range || in_range > 1),
            Command::Tween => on_frames && in_range > 2,
            Command::DeleteFrames => in_range < sprite.animations[cursor.animation].frames.len(),
            _ => true,
        }
    }

    fn run(&mut self, command: Command) {
        let document = &mut self.document;
        let (cursor, sprite) = (document.cursor.clone(), document.sprite());
        let frames = sprite.animations[cursor.animation].frames.len();
        let around = |index: usize, by: isize, count: usize| (index + count).saturating_add_signed(by) % count;
        match command {
            Command::Duplicate => document.edit().duplicate(),
            Command::Delete => document.edit().delete(),
            Command::SelectAll => document.cursor.selected = (0..cursor.boxes(sprite).len()).collect(),
            Command::Deselect => document.cursor.selected.clear(),
            Command::Mirror(axis) => document.edit().mirror(axis),
            Command::Reorder { earlier } => document.edit().reorder(earlier),
            Command::Apply(scope) => document.edit().apply(scope),
            Command::Play => self.playing = self.playing.xor(Some(self.tick_of_cursor())),
            Command::Step(by) => self.go_to(Cursor::at(cursor.animation, around(cursor.frame, by, frames))),
            Command::Extend(by) => document.cursor.anchor = cursor.anchor.saturating_add_signed(by).min(frames - 1),
            Command::NextAnimation(by) => {
                let next = around(cursor.animation.index(), by, sprite.animations.items().len());
                self.go_to(Cursor::at(Id::new(next), 0));
            }
            Command::DuplicateFrames => document.edit().duplicate_frames(),
            Command::DeleteFrames => document.edit().delete_frames(),
            Command::MoveFrames(by) => document.edit().move_frames(cursor.range().start().saturating_add_signed(by)),
            Command::ZoomToFit => self.canvas.zoom_to_fit(),
            _ => {}
        }
    }
}
