//! Which of the program's features a game has, so that its menus and its HUD speak of no others.

use hitframe_core::sprite::{BoxKind, Hitbox, Id};

use super::{Content, Rules, Ship};

impl Rules {
    /// Whether the game's art can be taken to follow Hitframe's colours, such as amber for a weak point.
    pub fn has_colour_code(&self) -> bool {
        self.identity.title.is_none() || self.hitframe.is_some()
    }
}

impl Content {
    /// Whether any of the ships on the menu passes the test.
    pub fn any_ship(&self, test: impl Fn(&Self, Id<Ship>) -> bool) -> bool {
        self.rules.ships.iter().any(|&ship| test(self, ship))
    }

    /// Whether a player of this ship can ever have a bomb.
    pub fn has_bombs(&self, ship: Id<Ship>) -> bool {
        self.ships[ship].bomb.is_some() && (self.rules.bombs > 0 || self.rules.max_bombs > 0)
    }

    pub fn has_blade(&self, ship: Id<Ship>) -> bool {
        self.ships[ship].blade.is_some()
    }

    pub fn has_power_levels(&self, ship: Id<Ship>) -> bool {
        self.ships[ship].weapons.len() > 1
    }

    pub fn can_graze(&self, ship: Id<Ship>) -> bool {
        let is_graze = |hitbox: &Hitbox| hitbox.kind == BoxKind::Sensor && hitbox.name.as_deref() == Some("graze");
        self.sprites[self.ships[ship].sprite].box_lists().flatten().any(is_graze)
    }

    /// Whether any enemy has a box that passes the test.
    pub fn any_enemy_box(&self, test: impl Fn(&Hitbox) -> bool) -> bool {
        self.enemies.items().iter().flat_map(|enemy| self.sprites[enemy.sprite].box_lists()).flatten().any(test)
    }

    /// Whether anything can raise the multiplier.
    pub fn has_multiplier(&self) -> bool {
        let can_rise = self.rules.multiplier.is_some()
            || self.any_ship(Self::has_blade)
            || self.any_enemy_box(Hitbox::is_weak_point);
        can_rise && self.rules.scoring.max_multiplier > 1
    }

    pub fn has_bosses(&self) -> bool {
        self.enemies.items().iter().any(|enemy| enemy.boss.is_some())
    }

    pub fn has_terrain(&self) -> bool {
        self.stages.items().iter().any(|stage| stage.terrain.is_some())
    }
}
