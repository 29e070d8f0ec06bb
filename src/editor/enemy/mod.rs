//! The enemy editor: forms for an enemy's states, guns, parts and attacks, beside a preview that can be shot at.

mod boss_form;
pub mod editor;
mod edits;
mod enemy_form;
mod gun_form;
mod layout;
mod names;
mod parts;
mod parts_form;
mod state_form;
pub mod templates;
mod transition_form;
