//! What passes between the workspace and the editor of a stage, an enemy, a pattern or the game, in one frame.

use glam::Vec2;
use hitframe_core::files::Problem;

use super::commands::Command;
use super::sheet::Sheets;
use crate::content::Content;
use crate::formats::{AssetKind, Assets};
use crate::view::Art;

pub struct GameContext<'a> {
    /// The last assets that loaded, with the drafts in them.
    pub assets: Option<&'a Assets>,
    pub art: Option<&'a Art>,
    /// The problems of the last load, if it failed.
    pub errors: &'a [Problem],
    pub sheets: &'a mut Sheets,
    pub commands: &'a mut Vec<Command>,
    pub links: &'a mut Vec<Link>,
}

/// One of the pattern guns of an enemy's state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GunPlace {
    pub enemy: String,
    pub state: String,
    /// Its index among the state's guns that fire patterns.
    pub index: usize,
}

/// What an editor asks the workspace to do with another file.
pub enum Link {
    Open(AssetKind, String),
    /// Opens a terrain at a distance along it.
    Terrain {
        name: String,
        distance: f32,
    },
    /// Opens a pattern as this gun fires it. If it `is_new`, its file is made first.
    Pattern {
        name: String,
        gun: GunPlace,
        is_new: bool,
    },
    /// Adds a point to every frame of a sprite, or moves it on each frame by as much as `to` differs from `from`. The
    /// places are in sheet pixels from the pivot.
    PlacePoint {
        sprite: String,
        name: String,
        from: Option<Vec2>,
        to: Vec2,
    },
}

impl<'a> GameContext<'a> {
    pub fn content(&self) -> Option<&'a Content> {
        self.assets.map(|assets| &*assets.content)
    }

    pub fn names(&self, kind: AssetKind) -> Vec<&'a str> {
        self.assets.iter().flat_map(|assets| assets.names_of(kind)).collect()
    }

    /// The patterns that a gun can fire, which leaves out those that only share their actions.
    pub fn firing_patterns(&self) -> Vec<&'a str> {
        let only_shares = |name: &str| {
            self.content()
                .and_then(|content| content.patterns.named(name))
                .is_some_and(|pattern| pattern.tops.is_empty())
        };
        self.names(AssetKind::Pattern).into_iter().filter(|name| !only_shares(name)).collect()
    }

    /// A kind of bullet to start with: one that an enemy fires already, if there is any.
    pub fn enemy_bullet(&self) -> &'a str {
        let Some(content) = self.content() else { return "" };
        let fired = content.guns.items().iter().find_map(|gun| gun.bullets.first());
        let first = content.bullets.names().first().map_or("", String::as_str);
        fired.map_or(first, |&kind| content.bullets.name(kind))
    }

    pub fn pickups(&self) -> Vec<&'a str> {
        self.content().iter().flat_map(|content| content.pickups.names()).map(String::as_str).collect()
    }
}
