//! Writes edited settings back into the text of a project's file, leaving all that did not change as it was typed.

use std::path::Path;

use hitframe_core::files::{ExportSettings, KindDeclaration, Problems, Project, parse_project};
use hitframe_core::sprite::Datum;

use super::text::{new_text, not_read_back, rewrite_text};
use super::tree::{Tree, entry, named};

/// Edits `text`, which reads as `old`, so that it reads as `new`. The result is read back, and refused if it does not.
pub fn rewrite_project(path: &Path, text: &str, old: &Project, new: &Project) -> Result<String, Problems> {
    if old == new {
        return Ok(text.to_owned());
    }
    let rewritten = rewrite_text(path, text, text, &project(old), &project(new))?;
    if parse_project(path, &rewritten)? != *new {
        return Err(not_read_back(path));
    }
    Ok(rewritten)
}

/// The text of a new project file.
pub fn project_text(new: &Project) -> String {
    new_text(&project(new))
}

fn project(project: &Project) -> Tree {
    let entries = vec![
        entry("format", Tree::Number(1.0), false),
        entry("kinds", named(&project.kinds, true, kind), project.kinds.items().is_empty()),
        entry("export", export(&project.export), project.export == ExportSettings::default()),
    ];
    Tree::Fields { entries, section: true }
}

fn kind(kind: &KindDeclaration) -> Tree {
    let color = kind.color.map(|[red, green, blue]| Tree::Text(format!("#{red:02x}{green:02x}{blue:02x}")));
    let fields = kind.fields.iter().map(|(key, default)| entry(key, field(default), false)).collect();
    let mut entries = Vec::from_iter(color.map(|color| entry("color", color, false)));
    entries.push(entry("fields", Tree::Names { entries: fields, section: true }, kind.fields.is_empty()));
    Tree::Fields { entries, section: true }
}

fn field(default: &Datum) -> Tree {
    let entries = vec![
        entry("type", Tree::Text(default.type_name().to_owned()), false),
        entry("default", Tree::Datum(default.clone()), Datum::EMPTY.contains(default)),
    ];
    Tree::Fields { entries, section: false }
}

fn export(settings: &ExportSettings) -> Tree {
    let mut entries = Vec::from_iter(settings.folder.clone().map(|folder| entry("folder", Tree::Text(folder), false)));
    entries.push(entry("on_save", Tree::Flag(settings.on_save), !settings.on_save));
    entries.push(entry("gif", Tree::Flag(settings.gif), !settings.gif));
    Tree::Fields { entries, section: true }
}
