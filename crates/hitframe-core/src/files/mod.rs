//! Reads sprite files, and reports every mistake in one with its line.
//!
//! A sprite file is TOML. Its top level has these keys.
//!
//! | Key | Default | Meaning |
//! |---|---|---|
//! | `format` | required | The version of the format, which is 1 |
//! | `image` | required | The sheet's path, from the sprite file's folder |
//! | `scale` | 1 | World units to a pixel of the sheet |
//! | `boxes_turn` | `false` | Whether the boxes turn with the picture |
//! | `boxes` | none | The character's own boxes. While there are any, they replace every frame's |
//! | `overrides.NAME` | none | Another list of the character's own boxes, which a game can switch to |
//! | `animations.NAME.play` | `"loop"` | `"loop"`, `"once"` or `"ping-pong"` |
//! | `animations.NAME.frames` | required | The animation's frames, in order |
//!
//! A frame has these keys.
//!
//! | Key | Default | Meaning |
//! |---|---|---|
//! | `source` | required | `[x, y, width, height]` in the sheet |
//! | `ticks` | required | How long the frame shows |
//! | `pivot` | the middle | `[x, y]` from the top left of `source` |
//! | `boxes` | none | The frame's boxes |
//! | `points.NAME` | none | `[x, y]` from the pivot, such as a gun's muzzle |
//!
//! A box has these keys.
//!
//! | Key | Default | Meaning |
//! |---|---|---|
//! | `kind` | required | `"hurt"`, `"guard"`, `"attack"`, `"solid"`, `"sensor"`, or a kind of the project's |
//! | `rect` | required | `[x, y, width, height]` from the pivot, before any turn |
//! | `angle` | 0 | Degrees clockwise about the centre of `rect`, up to 3,600 either way. Not for a `solid` box |
//! | `round` | 0 | The radius of the corners. Half the shorter side or more makes a circle or a capsule. Not for a `solid` box |
//! | `name` | none | A name for a game to know the box by |
//! | `damage` | 1 | The factor on the damage that a `hurt` box takes |
//! | `window` | `false` | Whether a `hurt` or `attack` box marks a moment that rewards timing |
//!
//! The top level, an animation, a frame and a box can each have `data`: a table of numbers, text, flags and lists,
//! which means nothing to the library. See [`Data`](crate::sprite::Data).
//!
//! A project's file is the nearest `hitframe.toml` in or above a sprite's folder. It has these keys.
//!
//! | Key | Default | Meaning |
//! |---|---|---|
//! | `format` | required | The version of the format, which is 1 |
//! | `kinds.NAME` | none | A kind of box. It may be a built-in one, to give it a colour or fields |
//! | `kinds.NAME.color` | the editor's choice | `"#rrggbb"` |
//! | `kinds.NAME.fields.KEY.type` | required | `"number"`, `"text"`, `"flag"` or `"list"` |
//! | `kinds.NAME.fields.KEY.default` | zero, empty or false | The value of `data.KEY` for a box that gives none |
//! | `export.folder` | beside each sprite | Where exports go, from the project's folder |
//! | `export.on_save` | `false` | Whether the editor exports a sprite when it saves it |
//! | `export.gif` | `false` | Whether an export includes an animated picture |

pub mod document;
mod problem;
mod project;
mod sprite;
#[cfg(test)]
mod tests;
mod text;

pub use problem::{Problem, Problems, printable, unknown_name};
pub use project::{ExportSettings, KindDeclaration, MAX_KINDS, PROJECT_FILE, Project, is_project, parse_project};
pub use sprite::{Kinds, load_sprite, parse_sprite, parse_sprite_in, parse_sprite_with};
pub use text::{check_text_length, read_text};
