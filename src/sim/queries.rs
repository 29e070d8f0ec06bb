//! What the view, the autopilot and the tools can read of a world.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::collide::PlacedMask;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::world::ships_to_aim_at;
use super::{
    Enemies, Event, Foresight, Handle, Lasers, Outcome, Player, Pool, RulesVersion, Schedule, Tally, TerrainState,
    Window, World,
};
use crate::content::{Brick, BulletKind, Content, Difficulty, PickupKind};

impl World {
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn rules_version(&self) -> RulesVersion {
        self.rules_version
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The ticks that have been played in the whole game.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The coming ticks for which a HITFRAME or a parry freezes the game.
    pub fn hit_stop_ticks(&self) -> u32 {
        self.hit_stop.ticks_left()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How this stage has ended. Once there is an outcome, steps do nothing until a request leads on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The first player.
    pub fn player(&self) -> &Player {
        &self.players[0]
    }

    /// The player whose ship is nearest to a place. A ship that is off the field counts only if all are.
    pub fn nearest_player(&self, place: Vec2) -> &Player {
        let remoteness = |player: &&Player| (!player.is_on_field(), player.at().distance(place) as u32);
        self.players.iter().min_by_key(remoteness).unwrap_or(self.player())
    }

    /// The points of all the players together.
    pub fn points(&self) -> u64 {
        self.players.iter().map(|player| player.score().points()).sum()
    }

    pub fn enemies(&self) -> &Enemies {
        &self.enemies
    }

    /// An actor's pose now and on the coming ticks, if nothing strikes it or moves.
    pub fn foresee(&self, actor: Handle) -> Foresight<'_> {
        let ship = self.enemies.target_of(&self.content, actor, &ships_to_aim_at(&self.players));
        self.enemies.foresee(&self.content, self.difficulty, actor, ship)
    }

    /// The windows that are open or announced: on `hurt` boxes for a strike, or on `attack` boxes for a parry.
    pub fn windows(&self, kind: BoxKind) -> impl Iterator<Item = Window> {
        let tell_ticks = self.content.rules.tell_ticks(kind);
        self.enemies.iter().filter_map(move |(handle, actor)| {
            let can_open = self.content.enemies[actor.kind()].has_window
                && if kind == BoxKind::Attack { actor.can_ram(&self.content) } else { actor.is_alive() };
            if can_open { self.foresee(handle).first_window(kind, tell_ticks?) } else { None }
        })
    }

    /// The enemies' bullets.
    pub fn bullets(&self) -> &Pool<BulletKind> {
        self.bullets.pool()
    }

    /// The enemies' lasers.
    pub fn lasers(&self) -> &Lasers {
        self.bullets.lasers()
    }

    pub fn pickups(&self) -> &Pool<PickupKind> {
        self.pickups.pool()
    }

    pub fn schedule(&self) -> &Schedule {
        self.stage.schedule()
    }

    /// The stage's file name, without its extension.
    pub fn stage_name(&self) -> &str {
        self.content.stages.name(self.schedule().stage())
    }

    pub fn terrain(&self) -> Option<&TerrainState> {
        self.stage.terrain()
    }

    /// The terrain's walls and standing bricks, where they now lie on the field.
    pub fn walls(&self) -> Option<PlacedMask<'_>> {
        self.stage.walls(&self.content)
    }

    /// The terrain's lethal cells, where they now lie on the field.
    pub fn hazards(&self) -> Option<PlacedMask<'_>> {
        self.stage.hazards(&self.content)
    }

    /// The brick that a cell of [`Self::walls`] belongs to, if it is not plain wall.
    pub fn brick_in(&self, cell: Rect) -> Option<Brick> {
        self.stage.brick_in(&self.content, cell)
    }
}
