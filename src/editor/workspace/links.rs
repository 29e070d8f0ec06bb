//! Does what the editor of one file asks to have done with another.

use std::path::Path;

use glam::Vec2;
use hitframe_core::sprite::Sprite;

use super::dialog::Dialog;
use super::editor::Editor;
use super::new_file::create_file;
use super::open_file::FileEditor;
use crate::editor::pattern::recipe::{Recipe, Shape};
use crate::editor::shared::context::Link;
use crate::formats::{AssetKind, Assets};
use crate::platform::is_read_only;

impl Editor {
    pub(super) fn follow_link(&mut self, link: Link, assets: Option<&Assets>) {
        let folder = self.assets_folder.clone();
        let file_of = |kind: AssetKind, name: &str| match assets {
            Some(assets) => assets.file_of(kind, name),
            None => folder.join(kind.folder()).join(name).with_added_extension(kind.extension()),
        };
        match link {
            Link::Open(kind, name) => _ = self.open_too(&file_of(kind, &name)),
            Link::Terrain { name, distance } => {
                if self.open_too(&file_of(AssetKind::Terrain, &name))
                    && let Some(FileEditor::Terrain(editor)) = self.files.editor_mut()
                {
                    editor.distance = distance;
                }
            }
            Link::Pattern { name, gun, is_new } => {
                let path = file_of(AssetKind::Pattern, &name);
                if (!is_new || self.create_pattern(&path))
                    && self.open_too(&path)
                    && let Some(FileEditor::Pattern(editor)) = self.files.editor_mut()
                {
                    editor.chosen_gun = Some(gun);
                }
            }
            Link::PlacePoint { sprite, name, from, to } => {
                self.edit_behind(&file_of(AssetKind::Sprite, &sprite), |editor| {
                    if let FileEditor::Sprite(editor) = editor {
                        place_point(editor.document.change(), &name, from, to);
                    }
                })
            }
        }
    }

    /// Returns whether the file has been made. If not, the gun that names it gets its old pattern back.
    fn create_pattern(&mut self, path: &Path) -> bool {
        let Err(why) = create_file(path, Recipe::new(Shape::Ring).text().as_bytes()) else { return true };
        self.dialog = Some(if is_read_only(path) {
            Dialog::copy_built_in()
        } else {
            Dialog::message("It could not be made", why)
        });
        if let Some(file) = self.files.current_mut() {
            file.document_mut().undo();
        }
        false
    }

    /// Opens a file and edits it, while the one that shows goes on showing. If there is a question about the other
    /// file, that shows in its place and is not edited.
    pub(super) fn edit_behind(&mut self, path: &Path, edit: impl FnOnce(&mut FileEditor)) {
        let shown = self.files.current_index();
        if !self.open_too(path) || self.dialog.is_some() {
            return;
        }
        if let Some(editor) = self.files.editor_mut() {
            edit(editor);
        }
        if let Some(index) = shown {
            self.switch_to(index);
        }
    }
}

fn place_point(sprite: &mut Sprite, name: &str, from: Option<Vec2>, to: Vec2) {
    for frame in sprite.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames) {
        match frame.points.find(name) {
            Some(id) => frame.points[id] = from.map_or(to, |from| frame.points[id] + to - from),
            None => _ = frame.points.add(name, to),
        }
    }
}
