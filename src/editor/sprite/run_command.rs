//! What each command does to an open sprite, and when it can.

use glam::Vec2;
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{BoxKind, Id};

use super::boxes::Scope;
use super::cursor::{Cursor, Level};
use super::editor::SpriteEditor;
use super::form::{Form, WHY_SOLID_IS_PLAIN};
use super::options::SpriteOptions;
use super::tool::{Pen, Tool};
use super::view::SpriteView;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::sheet::Sheets;
use crate::formats::boxes_text;

impl SpriteEditor {
    pub fn allows(&self, command: Command, options: &SpriteOptions) -> bool {
        let cursor = &self.document.cursor;
        let sprite = self.document.sprite();
        let frames_in_range = cursor.range().count();
        match command {
            Command::Paste => !options.clipboard.is_empty(),
            Command::Copy | Command::SelectAll => !cursor.boxes(sprite).is_empty(),
            Command::Cut | Command::Duplicate | Command::Delete | Command::Turn(_) => !cursor.selected.is_empty(),
            Command::Mirror(_) | Command::Reorder { .. } | Command::Nudge(..) => !cursor.selected.is_empty(),
            Command::Apply(scope) => cursor.level == Level::Frame && (scope != Scope::Range || frames_in_range > 1),
            Command::Tween => cursor.level == Level::Frame && frames_in_range > 2,
            Command::DeleteFrames => frames_in_range < sprite.animations[cursor.animation].frames.len(),
            Command::UseBrush(_) | Command::UseLayer(_) | Command::ToggleBothLayers | Command::PlayFromHere => false,
            _ => true,
        }
    }

    /// Runs a command that is allowed. Returns what to say in the status bar, if anything.
    pub fn run_command(
        &mut self,
        command: Command,
        options: &mut SpriteOptions,
        sheets: &mut Sheets,
        context: &egui::Context,
    ) -> Option<String> {
        let placement = Placement::new(Vec2::ZERO, 1.0).with_scale(options.flip()).with_rotation(self.rotation());
        let document = &mut self.document;
        let cursor = document.cursor.clone();
        let sprite = document.sprite();
        let frames = sprite.animations[cursor.animation].frames.len();
        let wrapped = |index: usize, by: isize, count: usize| (index + count).saturating_add_signed(by) % count;
        match command {
            Command::ShowTab(tab) => options.tab = tab,
            Command::UseSelectTool => options.use_tool(Tool::Select),
            Command::UseCellsTool => options.use_tool(Tool::Cells),
            Command::DrawKind(kind) => options.use_tool(Tool::Draw(Pen { kind, ..options.pen })),
            Command::DrawForm(chosen_form) => {
                options.use_tool(Tool::Draw(Pen { chosen_form, ..options.pen }));
                if options.pen.kind == BoxKind::Solid && chosen_form != Form::Rectangle {
                    return Some(WHY_SOLID_IS_PLAIN.to_owned());
                }
            }
            Command::ToggleOnionSkin => options.onion = !options.onion,
            Command::ToggleFlip => options.flip_x = !options.flip_x,
            Command::ZoomToFit => {
                self.canvas.camera = None;
                self.dial.take_if(|degrees| *degrees == 0.0);
            }

            Command::Copy | Command::Cut => {
                let boxes = cursor.boxes(sprite);
                options.clipboard = cursor.selected_or_all(boxes).map(|index| boxes[index].clone()).collect();
                context.copy_text(boxes_text(&options.clipboard));
                if command == Command::Cut {
                    document.edit().delete();
                }
                return Some(format!("Copied {} of this list's boxes.", options.clipboard.len()));
            }
            Command::Paste => document.edit().add(options.clipboard.iter().cloned()),
            Command::Duplicate => document.edit().duplicate(),
            Command::Delete => document.edit().delete(),
            Command::SelectAll => document.cursor.selected = (0..cursor.boxes(sprite).len()).collect(),
            Command::Deselect => document.cursor.selected.clear(),
            Command::Mirror(axis) => document.edit().mirror(axis),
            Command::Reorder { earlier } => document.edit().reorder(earlier),
            Command::Nudge(x, y) => {
                let view = SpriteView::new(sprite, placement);
                document.edit().nudge_as_seen(view, Vec2::new(x.into(), y.into()));
            }
            Command::Turn(degrees) => {
                let has_solid = cursor.selected.iter().any(|&index| cursor.boxes(sprite)[index].kind == BoxKind::Solid);
                document.edit().turn(f32::from(degrees) * options.flip().element_product());
                return has_solid.then(|| WHY_SOLID_IS_PLAIN.to_owned());
            }
            Command::Apply(scope) => document.edit().apply(scope),
            Command::Tween => {
                return Some(match options.tween.boxes(sprite, &cursor, options.snap) {
                    Ok(boxes) => format!("Tweened {} of this frame's boxes.", document.edit().put_tweened(boxes)),
                    Err(why) => format!("Nothing was tweened: {why}."),
                });
            }
            Command::Fit => {
                if let Ok(sheet) = sheets.get(context, &document.image_path()) {
                    document.edit().fit(options.fit, &sheet.image);
                }
            }

            Command::Play => self.toggle_playing(),
            Command::StepFrame(by) => self.go_to_frame(Cursor::at(cursor.animation, wrapped(cursor.frame, by, frames))),
            Command::ExtendRange(by) => {
                document.cursor.anchor = cursor.anchor.saturating_add_signed(by).min(frames - 1)
            }
            Command::NextAnimation(by) => {
                let next = wrapped(cursor.animation.index(), by, sprite.animations.items().len());
                self.go_to_frame(Cursor::at(Id::new(next), 0));
            }
            Command::AddFrame => {
                if let Ok(sheet) = sheets.get(context, &document.image_path()) {
                    document.edit().add_frame(sheet.image.dimensions().into());
                }
            }
            Command::DuplicateFrames => document.edit().duplicate_frames(),
            Command::DeleteFrames => document.edit().delete_frames(),
            Command::MoveFrames(by) => document.edit().move_frames(cursor.range().start().saturating_add_signed(by)),
            _ => {}
        }
        None
    }
}
