//! The editor, through its interface.

mod enemies;
mod files;
mod modding;
mod projects;
mod round_boxes;
mod sprites;
mod stages;
mod subfolders;
mod terrain;
