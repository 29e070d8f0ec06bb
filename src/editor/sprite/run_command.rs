//! What each command does to an open sprite, and when it can.

use glam::Vec2;
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{BoxKind, Id};

use super::boxes::{Axis, Scope};
use super::cursor::{Cursor, Level};
use super::editor::SpriteEditor;
use super::form::{Form, WHY_SOLID_IS_PLAIN};
use super::kind_filter::KindFilter;
use super::options::SpriteOptions;
use super::tool::Tool;
use super::view::SpriteView;
use crate::editor::shared::commands::Command;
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
            Command::MirrorX | Command::MirrorY | Command::Reorder { .. } | Command::Nudge(..) => {
                !cursor.selected.is_empty()
            }
            Command::Apply(scope) => cursor.level == Level::Frame && (scope != Scope::Range || frames_in_range > 1),
            Command::Tween => cursor.level == Level::Frame && frames_in_range > 2,
            Command::HideKind | Command::LockKind | Command::SoloKind => !cursor.selected.is_empty(),
            Command::ShowAllKinds => options.filter.is_active(),
            Command::Fit => options.filter.can_edit(&options.fit.kind_name),
            Command::DeleteFrames => frames_in_range < sprite.animations[cursor.animation].frames.len(),
            Command::UseBrush(_) | Command::UseLayer(_) | Command::ToggleBothLayers | Command::PlayFromHere => false,
            Command::NextItem(_) | Command::DrawPath | Command::FlyStage | Command::Restart => false,
            _ => true,
        }
    }

    fn select_all(&mut self, filter: &KindFilter) {
        let (cursor, sprite) = self.document.cursor_and_contents();
        cursor.selected = (0..cursor.boxes(sprite).len()).collect();
        self.deselect_filtered(filter);
    }

    /// Only selected boxes are edited, so this keeps hidden and locked ones safe.
    pub(super) fn deselect_filtered(&mut self, filter: &KindFilter) {
        let (cursor, sprite) = self.document.cursor_and_contents();
        let boxes = cursor.boxes(sprite);
        cursor.selected.retain(|&index| boxes.get(index).is_some_and(|hitbox| filter.can_edit(hitbox.kind_name())));
    }

    /// Runs a command that is allowed. Returns what to say in the status bar, if anything.
    pub fn run_command(
        &mut self,
        command: Command,
        options: &mut SpriteOptions,
        sheets: &mut Sheets,
        context: &egui::Context,
    ) -> Option<String> {
        let acts_on_all =
            matches!(command, Command::Apply(_) | Command::Tween) && self.document.cursor.selected.is_empty();
        if acts_on_all && options.filter.is_active() {
            self.select_all(&options.filter);
            if self.document.cursor.selected.is_empty() {
                return Some("Every box here is hidden or locked.".to_owned());
            }
        }
        let placement = Placement::new(Vec2::ZERO, 1.0).with_scale(options.flip()).with_rotation(self.rotation());
        let document = &mut self.document;
        let cursor = document.cursor.clone();
        let sprite = document.sprite();
        let frames = sprite.animations[cursor.animation].frames.len();
        let selected_kind = cursor.selected.first().map(|&index| cursor.boxes(sprite)[index].kind_name());
        let wrapped = |index: usize, by: isize, count: usize| (index + count).saturating_add_signed(by) % count;
        match command {
            Command::ShowTab(tab) => options.tab = tab,
            Command::UseSelectTool => options.use_tool(Tool::Select),
            Command::UseCellsTool => options.use_tool(Tool::Cells),
            Command::DrawKind(place) => {
                options.pen.kind_name = options.project.kind_names().nth(place)?.to_owned();
                options.use_tool(Tool::Draw);
            }
            Command::DrawNextKind => {
                let later = options.project.kind_names().skip_while(|&name| name != options.pen.kind_name).nth(1);
                options.pen.kind_name = later.unwrap_or(BoxKind::default().name()).to_owned();
                options.use_tool(Tool::Draw);
            }
            Command::HideKind => options.filter.toggle_shown(selected_kind?),
            Command::LockKind => options.filter.toggle_locked(selected_kind?),
            Command::SoloKind => options.filter.toggle_solo(selected_kind?),
            Command::ShowAllKinds => options.filter = KindFilter::default(),
            Command::DrawForm(chosen_form) => {
                options.pen.chosen_form = chosen_form;
                options.use_tool(Tool::Draw);
                if options.pen.kind() == BoxKind::Solid && chosen_form != Form::Rectangle {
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
                    // The clipboard has only this frame's boxes, so the range's others stay.
                    document.edit().delete_on_this_frame();
                }
                return Some(format!("Copied {} of this list's boxes.", options.clipboard.len()));
            }
            Command::Paste => document.edit().add(options.clipboard.iter().cloned()),
            Command::Duplicate => document.edit().duplicate(),
            Command::Delete => document.edit().delete(),
            Command::SelectAll => self.select_all(&options.filter),
            Command::Deselect => document.cursor.selected.clear(),
            Command::MirrorX => document.edit().mirror(Axis::X),
            Command::MirrorY => document.edit().mirror(Axis::Y),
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
                    document.edit().fit(&options.fit, &sheet.image);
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
