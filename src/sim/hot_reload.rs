//! Carries a running game over to content that has been edited.

use std::sync::Arc;

use super::World;
use super::content_change::ContentChange;
use crate::content::Content;

impl World {
    /// Everything is found again by its name. What the new content no longer has leaves the game, or falls back on the
    /// first of its kind. Returns whether the content differs.
    pub fn hot_reload(&mut self, content: Arc<Content>) -> bool {
        let old = std::mem::replace(&mut self.content, content);
        if old == self.content {
            return false;
        }
        let change = ContentChange { old: &old, new: &self.content };
        self.events.clear();
        self.stage.hot_reload(change);
        for player in &mut self.players {
            player.hot_reload(change);
        }
        self.enemies.hot_reload(change);
        self.bullets.hot_reload(change);
        self.pickups.hot_reload(change);
        true
    }
}
