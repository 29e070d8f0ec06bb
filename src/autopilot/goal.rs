//! Where the autopilot would like to be, danger aside.

use glam::{Vec2, vec2};
use hitframe_core::collide::{CELL, Obstacles};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::openings::Opening;
use super::sight::{SeenBox, Sight};
use super::wall_map::{Distances, UNREACHED, WallMap, Waypoint};
use crate::content::FIELD;
use crate::sim::{Player, World};

/// The ship fights between these two lines of the field.
const MIN_Y: f32 = 400.0;
pub const MAX_Y: f32 = 560.0;
/// The ship keeps this many units below its target.
const STAND_OFF: f32 = 240.0;
/// Among walls that scroll, the ship keeps above this line, to have time to get round them.
const MAX_Y_AMONG_WALLS: f32 = 470.0;
/// The ship fetches no pick-up from above this line.
const MIN_PICKUP_Y: f32 = 200.0;
/// A target with this much HP is worth the focused stream.
const TOUGH_HP: f32 = 12.0;
/// The ship slows down to aim when a window is this many units to its side.
const FOCUS_WITHIN: f32 = 24.0;
/// What a target loses in worth when armour lies below it.
const COVERED_PENALTY: f32 = 350.0;
/// One of two ships waits this many units to its own side.
const IDLE_SHIFT: f32 = 60.0;
/// What a target gains in worth for each unit that it lies to a ship's own side.
const SIDE_WORTH: f32 = 0.7;
/// Half the width of the ship's fire, in units.
const STREAM_HALF_WIDTH: f32 = 3.0;
/// The worths of a pick-up with a life, of one with power or a bomb, and of any other.
const LIFE_WORTH: f32 = 900.0;
const POWER_WORTH: f32 = 600.0;
const POINTS_WORTH: f32 = 60.0;
/// The places across a `hurt` box that the ship may fire at, as shares of its width.
const AIM_SHARES: [f32; 3] = [0.5, 0.15, 0.85];
/// The ship fires at nothing that is fewer than this many units above it.
const MIN_RANGE: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Vec2,
    pub focus: bool,
    /// Whether fire from there would do damage.
    pub is_target: bool,
}

/// The paths through the walls.
struct Paths {
    from_ship: Distances,
    /// The path from the ship to the top of the field.
    to_top: Vec<Waypoint>,
}

/// A goal's worth, in units that the ship would travel for it, and the goal.
type Candidate = (f32, Goal);

pub struct GoalChooser<'a> {
    now: &'a World,
    player: &'a Player,
    /// The present as the pilot sees it.
    seen: Sight<'a>,
    paths: Option<Paths>,
    max_y: f32,
}

impl<'a> GoalChooser<'a> {
    pub fn new(now: &'a World, player: &'a Player, seen: Sight<'a>, wall_map: Option<&WallMap>) -> Self {
        let paths = wall_map.map(|wall_map| Paths {
            from_ship: wall_map.distances_from(player.at()),
            to_top: wall_map.path_to_top(player.at()),
        });
        let among_walls = paths.is_some() && now.schedule().scroll_speed() > 0.0;
        Self { now, player, seen, paths, max_y: if among_walls { MAX_Y_AMONG_WALLS } else { MAX_Y } }
    }

    /// The side that the ship prefers, so that two spread out: -1 for the left, 1 for the right, or 0 if it is alone.
    fn side(&self) -> f32 {
        if self.now.players().iter().filter(|player| player.is_on_field()).count() < 2 {
            return 0.0;
        }
        2.0 * self.player.number() as f32 - 1.0
    }

    /// Where to wait when there is nothing to do: low in the middle, or on the path through the walls.
    pub fn idle_goal(&self) -> Goal {
        let middle = vec2(FIELD.center().x + self.side() * IDLE_SHIFT, self.max_y - 40.0);
        let mut path = self.paths.iter().flat_map(|paths| &paths.to_top).take_while(|point| !point.is_brick);
        let is_near =
            self.detour(middle).is_some_and(|detour| detour < 40.0) && self.is_clear(middle, middle.y - 150.0);
        let on_path = path.find(|point| point.at.y <= middle.y).map(|point| point.at.with_y(middle.y));
        let at = if is_near { middle } else { on_path.unwrap_or(middle) };
        Goal { at, focus: false, is_target: false }
    }

    /// Chooses the best goal among the pick-ups, the `hurt` boxes, the bricks in the way, and a coming window with its
    /// worth.
    pub fn choose(&self, sight: Sight, window: Option<(f32, Opening)>) -> Option<Goal> {
        let window = window.map(|(worth, opening)| (worth, self.below_window(opening)));
        let reachable = self.pickups().chain(self.targets(sight)).chain(self.brick_in_the_way()).chain(window);
        let candidates = reachable.filter_map(|(worth, goal)| Some((worth - self.detour(goal.at)?, goal)));
        candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, goal)| goal)
    }

    fn below_window(&self, opening: Opening) -> Goal {
        let at = vec2(opening.bounds.center().x, self.line_below(opening.bounds));
        Goal { at, focus: (at.x - self.player.at().x).abs() < FOCUS_WITHIN, is_target: false }
    }

    /// Whether the ship can get below a window, with no wall between them.
    pub fn can_face(&self, opening: Opening) -> bool {
        let at = self.below_window(opening).at;
        self.detour(at).is_some() && self.is_clear(at, opening.bounds.max.y)
    }

    /// The line from which the ship fires at a box.
    fn line_below(&self, target: Rect) -> f32 {
        (target.max.y + STAND_OFF).clamp(MIN_Y.min(self.max_y), self.max_y)
    }

    /// The cost of going round walls to a place, or `None` if they shut it off.
    fn detour(&self, to: Vec2) -> Option<f32> {
        let Some(paths) = &self.paths else { return Some(0.0) };
        let cells = paths.from_ship.at(to);
        if cells == UNREACHED {
            return None;
        }
        Some(2.0 * (f32::from(cells) * CELL - (to - self.player.at()).abs().element_sum()).max(0.0))
    }

    /// Whether fire from a place gets up to a height, through bricks if need be.
    fn is_clear(&self, from: Vec2, y: f32) -> bool {
        let line = line_of_fire(from, y);
        let mut clear = true;
        self.now.walls().near(line, &mut |cell| clear &= !cell.overlaps(line) || self.now.brick_in(cell).is_some());
        clear
    }

    /// The pick-ups are taken from the present, as the forecast may have collected them already.
    fn pickups(&self) -> impl Iterator<Item = Candidate> {
        let pool = self.seen.world.pickups();
        let ship = self.player.at();
        pool.items().iter().enumerate().filter_map(move |(index, item)| {
            let kind = &self.now.content().pickups[item.kind()];
            let at = pool.moves().end(index) + pool.moves().step(index) * self.seen.lead as f32;
            let worth = if kind.lives > 0 {
                LIFE_WORTH
            } else if kind.power + kind.bombs > 0 {
                POWER_WORTH
            } else {
                POINTS_WORTH
            };
            let in_reach = at.y > MIN_PICKUP_Y && (self.paths.is_none() || at.y < self.max_y + 60.0);
            if kind.homing || !in_reach {
                return None;
            }
            Some((worth - at.distance(ship), Goal { at, focus: false, is_target: false }))
        })
    }

    /// The best place from which to shoot at each `hurt` box that is expected.
    fn targets(&self, sight: Sight) -> impl Iterator<Item = Candidate> {
        let (guards, hurts): (Vec<_>, Vec<_>) =
            sight.targets(FIELD).partition(|seen| seen.hitbox.kind == BoxKind::Guard);
        hurts.into_iter().filter_map(move |hurt| self.place_to_shoot(sight, hurt, &guards))
    }

    /// Tough enemies and weak points are worth most. Places that are far off, or have armour above them, are worth less.
    fn place_to_shoot(&self, sight: Sight, hurt: SeenBox, guards: &[SeenBox]) -> Option<Candidate> {
        let enemies = sight.world.enemies();
        let rect = hurt.shape.bounds().intersection(FIELD);
        let hp: f32 = enemies.with_owners(hurt.actor).map(|owner| enemies[owner].hp()).sum();
        let worth = hp.min(100.0) + 100.0 * hurt.hitbox.damage.min(2.0);
        let y = self.line_below(rect);
        let candidate = |at: Vec2| {
            let is_covered = guards.iter().any(|guard| guard.shape.overlaps(line_of_fire(at, rect.max.y).into()));
            let off_centre = (at.x - rect.center().x).abs() * 2.0;
            let worth = worth + self.side() * (at.x - FIELD.center().x) * SIDE_WORTH
                - (at.x - self.player.at().x).abs()
                - off_centre
                - COVERED_PENALTY * f32::from(is_covered);
            (worth, Goal { at, focus: hp >= TOUGH_HP, is_target: !is_covered })
        };
        let places = AIM_SHARES.map(|share| vec2(rect.min.x + rect.size().x * share, y));
        let usable = places.into_iter().filter(|&at| rect.max.y < y - MIN_RANGE && self.is_clear(at, rect.max.y));
        usable.map(candidate).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// A place under the first brick on the path to the top. It is worth more the nearer the brick has come.
    fn brick_in_the_way(&self) -> Option<Candidate> {
        let path = &self.paths.as_ref()?.to_top;
        if self.now.schedule().scroll_speed() <= 0.0 {
            return None;
        }
        let first = path.iter().position(|point| point.is_brick)?;
        let ahead = Rect::around(path[first].at, Vec2::splat(28.0));
        let mut lowest = None::<Rect>;
        self.now.walls().near(ahead, &mut |cell| {
            let order = |cell: Rect| (cell.max.y, -(cell.center().x - ahead.center().x).abs());
            if cell.overlaps(ahead)
                && self.now.brick_in(cell).is_some()
                && lowest.is_none_or(|old| order(cell) > order(old))
            {
                lowest = Some(cell);
            }
        });
        let brick = lowest?.center();
        let below = (3..=30).map(|cells| brick + Vec2::Y * CELL * cells as f32);
        let open = below.take_while(|&at| self.detour(at).is_some() && self.is_clear(at, brick.y));
        let at = open.min_by_key(|at| (at.y - self.max_y).abs() as u32).unwrap_or(path[first.saturating_sub(1)].at);
        Some((brick.y * 4.0 - 300.0, Goal { at, focus: true, is_target: true }))
    }
}

fn line_of_fire(from: Vec2, y: f32) -> Rect {
    Rect { min: vec2(from.x - STREAM_HALF_WIDTH, y), max: vec2(from.x + STREAM_HALF_WIDTH, from.y) }
}
