//! The windows that the pilot can see coming, and whether a strike would reach one.

use glam::{Vec2, vec2};
use hitframe_core::collide::Obstacles;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::BoxKind;

use super::sight::Sight;
use crate::content::{FIELD, Strike};
use crate::sim::{Handle, Player, World};

/// A window must lie this many units above the ship's line to be worth going for.
const MIN_HEIGHT: f32 = 50.0;
/// A shot is aimed to overlap a window by this many units, and to pass armour by as many.
const AIM_MARGIN: f32 = 1.5;

/// A window as the pilot expects it. Its ticks are counted from the present, and are negative in the past.
#[derive(Clone, Copy)]
pub struct Opening {
    pub actor: Handle,
    pub first_tick: i32,
    pub last_tick: i32,
    /// Where its box is expected halfway through it.
    pub bounds: Rect,
}

impl Opening {
    pub fn middle_tick(self) -> f32 {
        (self.first_tick + self.last_tick) as f32 / 2.0
    }
}

/// The windows that are announced in a `seen` world, which is `delay` ticks old, and that a player has not taken.
pub fn openings(seen: &World, player: usize, delay: usize, lowest_line: f32) -> Vec<Opening> {
    let mut found = Vec::new();
    for window in seen.windows(BoxKind::Hurt) {
        let actor = &seen.enemies()[window.actor];
        let is_taken = window.opens_in == 0 && actor.opening().is_some_and(|opening| opening.is_taken_by(player));
        let sight = Sight { world: seen, lead: ((window.opens_in + window.closes_in) as usize / 2).max(delay) };
        let bounds = sight.carry(window.shape, actor.swing(seen.content()), actor.at()).bounds();
        let first_tick = window.opens_in as i32 - delay as i32;
        let last_tick = window.closes_in as i32 - 1 - delay as i32;
        if !is_taken && FIELD.contains(bounds.center()) && bounds.max.y < lowest_line - MIN_HEIGHT {
            found.push(Opening { actor: window.actor, first_tick, last_tick, bounds });
        }
    }
    found
}

/// The tick, counted from the present, on which a strike that is pressed for now gets as far as a box.
pub fn arrival_tick(now: &World, player: &Player, strike: &Strike, bounds: Rect) -> i32 {
    1 + ((muzzle(now, player, strike).y - bounds.max.y).max(0.0) / strike.speed) as i32
}

fn muzzle(now: &World, player: &Player, strike: &Strike) -> Vec2 {
    let pose = player.ship_pose(now.content(), now.ticks());
    player.at() + pose.map_or(Vec2::ZERO, |pose| pose.offset_to(Some(&strike.from)))
}

/// Whether one of a strike's straight shots, fired from where the ship is, reaches a window. `sight` is of the tick on
/// which it would arrive, and the pilot misjudges every place by `error`.
pub fn is_lined_up(now: &World, player: &Player, strike: &Strike, opening: Opening, sight: Sight, error: Vec2) -> bool {
    let content = now.content();
    let Some(actor) = sight.world.enemies().get(opening.actor) else { return false };
    let Some(window) = sight.world.foresee(opening.actor).first_window(BoxKind::Hurt, u32::from(u8::MAX)) else {
        return false;
    };
    let window = sight.carry(window.shape, actor.swing(content), actor.at());
    let mut straight = strike.shots.iter().filter(|shot| shot.direction == 0.0);
    straight.any(|shot| {
        let shaped_clip = &content.bullets[shot.bullet].shaped_clip;
        let width = content.shapes.bounds(shaped_clip.shape_at(0, || content.animation(shaped_clip.clip))).size().x;
        let from = muzzle(now, player, strike) + shot.offset + player.step() - error;
        let nose = |width: f32| RoundedRect::from(Rect::around(from, vec2(width.max(1.0), 1.0)));
        let climb = Vec2::NEG_Y * from.y;
        let Some(time) = nose(width - 2.0 * AIM_MARGIN).time_of_contact(climb, window) else { return false };
        let lane = nose(width).rect().swept(climb * time as f32 + Vec2::Y * AIM_MARGIN);
        let mut is_walled = false;
        now.walls().near(lane, &mut |cell| is_walled |= cell.overlaps(lane));
        !is_walled && !sight.targets(lane).any(|seen| seen.hitbox.kind == BoxKind::Guard)
    })
}
