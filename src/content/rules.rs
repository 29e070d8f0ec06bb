//! The numbers of the game as a whole. Distances are in units, and speeds are in units per tick.

use std::ops::Range;

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Id, Table};

use super::two_players::{DoubleRules, TwoPlayerRules};
use super::{
    BulletKind, Enemy, FIELD, HitframeRules, Identity, Mode, MultiplierRules, ParryRules, PickupKind, Secret, Ship,
    Stage, SteelRules,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub identity: Identity,
    /// Whether pictures are drawn with square texels, and not smoothed.
    pub pixel_art: bool,
    /// The names of the sprites that are smoothed all the same.
    pub smooth_sprites: Vec<String>,
    /// The seconds that repeat, of the pieces of music with these names. An infinite end is that of the piece.
    pub music_loops: Table<Range<f64>>,
    /// Whether the other pieces loop as their files' tags say.
    pub music_loop_tags: bool,
    /// The ships in the order of the menu. There is at least one.
    pub ships: Vec<Id<Ship>>,
    /// The stages in the order of play. There is at least one.
    pub stages: Vec<Id<Stage>>,
    /// The value of BulletML's `$rank` on each difficulty.
    pub ranks: [f32; 4],

    pub lives: u32,
    /// The bombs with which each life starts.
    pub bombs: u32,
    /// The largest stock that collecting bombs can reach.
    pub max_bombs: u32,
    /// The place at which the ship starts each stage and each life.
    pub start: Vec2,
    /// How near the ship's pivot may come to the field's edge.
    pub edge_margin: f32,
    /// The ticks of steering after which the ship shows its next banking animation.
    pub bank_ticks: u32,
    /// The ticks after a hit during which a bomb still saves the ship.
    pub deathbomb_ticks: u32,
    /// The ticks for which a destroyed ship stays off the field.
    pub respawn_ticks: u32,
    /// The ticks for which the ship is invulnerable when it comes back.
    pub invulnerable_ticks: u32,
    /// How far a squeezed ship or ground enemy may be moved aside to find it room.
    pub max_squeeze_distance: f32,
    /// The degrees by which a batted shot leans for each unit that it was to the side of the ship.
    pub bat_degrees_per_unit: f32,

    /// Enemies other than bosses hold their fire while they are nearer to the ship than this.
    pub hold_fire_within: f32,
    /// Enemies other than bosses hold their fire while they are lower on the field than this y.
    pub hold_fire_below: f32,
    /// The degrees per tick at which an enemy turns to face the ship.
    pub turn_rate: f32,
    /// The ticks that the scrolling takes to change speed for a boss.
    pub scroll_ease_ticks: u32,
    /// The ticks between the end of a stage's last enemy and the end of the stage.
    pub outro_ticks: u32,

    /// The pick-up that the ship drops when it loses a power level.
    pub lost_power: Id<PickupKind>,
    /// The pick-up that a cancelled bullet turns into.
    pub cancelled_bullet: Id<PickupKind>,
    /// The highest speed at which a dropped pick-up is thrown upward.
    pub pickup_toss: f32,
    /// The speed at which a pick-up then falls.
    pub pickup_fall: f32,
    /// The speed at which a homing pick-up flies to the ship.
    pub pickup_home: f32,
    /// The fraction of the difference from either speed that a pick-up makes up in each tick.
    pub pickup_ease: f32,

    pub scoring: Scoring,
    pub hitframe: Option<HitframeRules>,
    pub parry: Option<ParryRules>,
    pub multiplier: Option<MultiplierRules>,
    pub steel: Option<SteelRules>,
    pub two_players: Option<TwoPlayerRules>,

    /// The stage that teaches the game. It is not one of `stages`.
    pub lesson: Option<Id<Stage>>,
    /// The story that is told before the first stage, a line at a time.
    pub opening: Vec<String>,
    /// The story that is told after the last stage, a line at a time.
    pub ending: Vec<String>,
    pub secret: Option<Secret>,
    /// The modes in the order of the menu.
    pub modes: Table<Mode>,
    pub stress: Option<Stress>,
}

/// The enemy and the shot that the stress test uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stress {
    pub enemy: Id<Enemy>,
    pub shot: Id<BulletKind>,
}

impl Rules {
    /// The seconds of a piece of music that repeat, or `None` if that is left to its file's tags.
    pub fn music_loop(&self, music: &str) -> Option<Range<f64>> {
        match self.music_loops.named(music) {
            Some(seconds) => Some(seconds.clone()),
            None if self.music_loop_tags => None,
            None => Some(0.0..f64::INFINITY),
        }
    }

    /// The ticks for which a window on this kind of box is announced, if the game has a use for one.
    pub fn tell_ticks(&self, kind: BoxKind) -> Option<u32> {
        match kind {
            BoxKind::Hurt => Some(self.hitframe.as_ref()?.tell_ticks),
            BoxKind::Attack => Some(self.parry?.tell_ticks),
            _ => None,
        }
    }

    pub fn double(&self) -> Option<DoubleRules> {
        self.two_players?.double
    }

    /// The area that the ship's pivot cannot leave.
    pub fn ship_area(&self) -> Rect {
        FIELD.inflated(Vec2::splat(-self.edge_margin))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoring {
    /// The name of the high-score table that these scores enter. Games without a name share one.
    pub table: Option<String>,
    /// The chain breaks this many ticks after the last kill or damaging hit.
    pub chain_ticks: u32,
    /// The points added to a kill for each link of the chain.
    pub chain_link: u32,
    /// The length beyond which a chain adds no more points.
    pub max_links: u32,
    pub max_multiplier: u32,
    /// The points for each bullet that passes close to the ship.
    pub graze: u32,
    /// The points for each hit on a weak point.
    pub weak_hit: u32,
    /// The points for each second left on the timer when a boss's attack is beaten.
    pub second_left: u32,
    /// The points for each life left at the end of a stage.
    pub life_left: u32,
    /// The points for each bomb left at the end of a stage.
    pub bomb_left: u32,
    /// The scores that earn an extra life.
    pub extends: Vec<u32>,
}
