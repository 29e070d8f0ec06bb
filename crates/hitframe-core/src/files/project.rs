//! The reader of `hitframe.toml`, which declares kinds of box for the sprites in and below its folder.

use std::fs::File;
use std::path::Path;

use toml::de::DeTable;

use super::document::{Fields, Value, parse_toml};
use super::{Problem, Problems, read_text, unknown_name};
use crate::sprite::{BoxKind, Data, Datum, MAX_DATA_KEYS, Sprite, Table};

/// The name of a project's file.
pub const PROJECT_FILE: &str = "hitframe.toml";
/// The most kinds that a project can declare.
pub const MAX_KINDS: usize = 256;

/// All that a project's file holds. The default is what holds where there is no such file.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Project {
    /// The project's own kinds, and the built-in ones to which it gives a colour or fields.
    pub kinds: Table<KindDeclaration>,
    /// What the editor and the `export` command write.
    pub export: ExportSettings,
}

/// What a project says about one kind of box.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct KindDeclaration {
    /// The red, green and blue in which such boxes are drawn.
    pub color: Option<[u8; 3]>,
    /// The default of each field. A box's own value for a field must have the default's type.
    pub fields: Data,
}

/// How a project's sprites are exported.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ExportSettings {
    /// The folder for exports, from the project's folder. Without one, each lies beside its sprite.
    pub folder: Option<String>,
    /// Whether the editor exports a sprite whenever it saves it.
    pub on_save: bool,
    /// Whether an export includes an animated picture with the boxes drawn in.
    pub gif: bool,
}

impl Project {
    /// Reads the nearest project file in or above the folder of the sprite file at `sprite`, if there is one. If the
    /// folder is reached through a link and has none where it really lies, one above the link counts.
    pub fn for_sprite(sprite: &Path) -> Result<Self, Problems> {
        let as_typed = sprite.ancestors().take_while(|path| path.file_name().is_some()).filter_map(Path::parent);
        let starts: Vec<_> = as_typed.filter_map(|folder| folder.join(".").canonicalize().ok()).collect();
        let folders = starts.iter().flat_map(|start| start.ancestors());
        for path in folders.map(|folder| folder.join(PROJECT_FILE)).filter(|path| path.is_file()) {
            let text = read_text(&path, File::open(&path).map_err(|error| Problem::with_file(&path, error))?)?;
            if is_project(&text) {
                return parse_project(&path, &text);
            }
        }
        Ok(Self::default())
    }

    /// The names of all the kinds that a box can have: the built-in ones, and then the project's own.
    pub fn kind_names(&self) -> impl Iterator<Item = &str> {
        let own = self.kinds.names().iter().map(String::as_str).filter(|name| BoxKind::named(name) == BoxKind::Custom);
        BoxKind::NAMES.iter().map(|&(name, _)| name).chain(own)
    }

    /// Gives each box the default of every field of its kind for which it has no value.
    pub fn fill_defaults(&self, sprite: &mut Sprite) {
        for hitbox in sprite.box_lists_mut().flatten() {
            if let Some(kind) = self.kinds.named(hitbox.kind_name()) {
                hitbox.data.fill_from(&kind.fields);
            }
        }
    }
}

/// Whether the text of a file named [`PROJECT_FILE`] is a project's. With an `image`, it is a sprite named `hitframe`.
pub fn is_project(text: &str) -> bool {
    !DeTable::parse_recoverable(text).0.get_ref().contains_key("image")
}

/// Reads `text` as though it were the project file at `path`.
///
/// ```
/// let text = "format = 1\n[kinds.grab]\ncolor = '#c060ff'\nfields.hold = { type = 'number', default = 20 }";
/// let project = hitframe_core::files::parse_project("hitframe.toml".as_ref(), text)?;
/// assert_eq!(project.kinds.named("grab").unwrap().fields.number("hold"), Some(20.0));
/// # Ok::<(), hitframe_core::files::Problems>(())
/// ```
pub fn parse_project(path: &Path, text: &str) -> Result<Project, Problems> {
    parse_toml(path, text, |file| Project {
        kinds: kinds(file),
        export: file.get("export").map(|export| export_settings(&export.fields())).unwrap_or_default(),
    })
}

fn kinds(file: &Fields) -> Table<KindDeclaration> {
    let mut entries = file.each_named("kinds");
    let kinds = entries.by_ref().take(MAX_KINDS).map(|(name, value)| (name, kind(name, &value))).collect();
    if let Some((_, extra)) = entries.next() {
        extra.refuse(format!("more kinds than the limit of {MAX_KINDS}"));
    }
    kinds
}

fn kind(name: &str, value: &Value) -> KindDeclaration {
    let built_in = BoxKind::named(name);
    if name.trim().is_empty() {
        value.refuse("a kind needs a name");
    } else if built_in != BoxKind::Custom && name != built_in.name() {
        value.refuse(format!("`{name}` is the built-in kind `{0}`, so write `{0}`", built_in.name()));
    }
    let declared = value.fields();
    let mut entries = declared.each_named("fields");
    let defaults = entries.by_ref().take(MAX_DATA_KEYS);
    let fields = defaults.filter_map(|(key, field)| Some((key, field_default(&field.fields())?))).collect();
    if let Some((_, extra)) = entries.next() {
        extra.refuse(format!("more fields than the limit of {MAX_DATA_KEYS}"));
    }
    KindDeclaration { color: declared.get("color").and_then(|value| color(&value)), fields }
}

fn field_default(field: &Fields) -> Option<Datum> {
    let default = field.get("default").and_then(|value| value.datum());
    let type_value = field.need("type");
    let type_name = type_value.text()?;
    let Some(empty) = Datum::EMPTY.iter().find(|empty| empty.type_name().eq_ignore_ascii_case(type_name)) else {
        type_value.refuse(unknown_name("type", type_name, Datum::EMPTY.iter().map(Datum::type_name)));
        return None;
    };
    let default = default.unwrap_or_else(|| empty.clone());
    if default.type_name() != empty.type_name() {
        field.refuse(format!("the field's type is `{type_name}`, but its default's is `{}`", default.type_name()));
    }
    Some(default)
}

fn color(value: &Value) -> Option<[u8; 3]> {
    let text = value.text()?;
    let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|c| c.is_ascii_hexdigit()));
    let Some(number) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) else {
        value.refuse(format!("`color` needs `#` and six hex digits, as in \"#c060ff\", not `{text:.60}`"));
        return None;
    };
    let [_, red, green, blue] = number.to_be_bytes();
    Some([red, green, blue])
}

fn export_settings(fields: &Fields) -> ExportSettings {
    ExportSettings {
        folder: fields.get("folder").and_then(|folder| export_folder(&folder)),
        on_save: fields.flag("on_save"),
        gif: fields.flag("gif"),
    }
}

fn export_folder(value: &Value) -> Option<String> {
    let folder = value.file_path()?;
    if folder.starts_with('~') || folder.contains("://") {
        value.refuse(format!("`folder` needs a plain path from the project's folder, not `{folder:.60}`"));
    }
    Some(folder)
}
