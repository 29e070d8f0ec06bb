//! The ship against walls and `solid` boxes: sliding, being pushed, and being crushed (rule 12).

use glam::Vec2;
use hitframe_core::collide::{Mover, Obstacles};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;
use smallvec::SmallVec;

use super::{Cause, Status, World};
use crate::content::{Content, Knock, Layer};

/// Knock-back that is under way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recoil {
    step: Vec2,
    /// Counts down to 0, which is its last tick.
    ticks: Option<u32>,
}

impl Recoil {
    /// `away` is of any length; with none, it goes down the field.
    pub fn new(knock: Knock, share: f32, away: Vec2) -> Self {
        let step = away.normalize_or(Vec2::Y) * (knock.distance * share / knock.ticks as f32);
        Self { step, ticks: (step != Vec2::ZERO).then_some(knock.ticks) }
    }

    /// This tick's share.
    pub fn spend(&mut self) -> Option<Vec2> {
        self.ticks = self.ticks?.checked_sub(1);
        self.is_felt().then_some(self.step)
    }

    pub fn is_felt(self) -> bool {
        self.ticks.is_some()
    }
}

/// Enemies' `solid` boxes that block the ship.
#[derive(Clone, Debug, Default)]
pub(super) struct Solids {
    rects: Vec<Rect>,
    /// The last move of each, and its enemy's layer.
    movers: Vec<(Vec2, Layer)>,
}

/// Some of the solids, by their step and layer, and moved by an offset.
struct Chosen<'a, F>(&'a Solids, F, Vec2);

impl<F: Fn(Vec2, Layer) -> bool> Obstacles for Chosen<'_, F> {
    fn near(&self, _: Rect, visit: &mut dyn FnMut(Rect)) {
        let Self(solids, is_chosen, offset) = self;
        let chosen = solids.rects.iter().zip(&solids.movers).filter(|&(_, &(step, layer))| is_chosen(step, layer));
        chosen.for_each(|(rect, _)| visit(rect.translated(*offset)));
    }
}

impl Solids {
    /// Those of obstacles, carried on by the scrolling.
    pub fn on_ground(&self, scroll: Vec2) -> impl Obstacles {
        Chosen(self, |_, layer| layer == Layer::Obstacle, scroll)
    }
}

impl World {
    pub(super) fn find_solids(&mut self, content: &Content) {
        self.solids.rects.clear();
        self.solids.movers.clear();
        for (_, actor) in self.cast.iter().filter(|(_, actor)| actor.alive) {
            let layer = content.enemies[actor.kind].layer;
            for (_, rect) in actor.pose(content).boxes_of(BoxKind::Solid).filter(|_| layer != Layer::Ground) {
                self.solids.rects.push(rect);
                self.solids.movers.push((actor.step, layer));
            }
        }
    }

    /// Those of enemies, as they were when the ship was last pushed.
    pub fn solid_boxes(&self) -> &[Rect] {
        &self.solids.rects
    }

    pub(super) fn barriers(&self) -> impl Obstacles {
        (self.walls(), self.solid_boxes())
    }

    /// Where the ship ends if it goes by `step`. One that is safely inside a wall flies out as it likes.
    pub(super) fn slide_ship(&self, content: &Content, step: Vec2) -> Vec2 {
        let (at, room, hull) = (self.player.at, content.rules.room(), self.hull(content));
        let (to, mover) = ((at + step).clamp(room.min, room.max), Mover::new(&hull, at));
        let is_clear = mover.first_touch(to - at, &self.barriers()).is_none();
        let is_ghost = self.player.safety > 0 && mover.is_blocked(&self.barriers());
        if is_clear || is_ghost { to } else { mover.slide(to - at, &self.barriers()) }
    }

    fn hull(&self, content: &Content) -> super::pose::OwnBoxes {
        self.ship_pose(content).map(|pose| pose.own_boxes(BoxKind::Solid)).unwrap_or_default()
    }

    /// Whatever has moved onto the ship carries it along, as far as there is room.
    pub(super) fn push_ship(&mut self, content: &Content) {
        self.find_solids(content);
        let (hull, room) = (self.hull(content), content.rules.room());
        let mut at = self.player.at;
        let (solids, scroll) = (&self.solids, Vec2::Y * self.schedule.scroll_speed);
        let mut steps = SmallVec::<[Vec2; 32]>::from_slice(&[scroll]);
        for &(step, _) in &solids.movers {
            steps.extend((!steps.contains(&step)).then_some(step));
        }
        for step in steps {
            // All that moves alike pushes as one body. As that sees it, the ship comes from where it was and slides.
            let walls = |is_among: bool| is_among.then(|| self.walls());
            let pusher = (walls(step == scroll), Chosen(solids, |other, _| other == step, Vec2::ZERO));
            let others = (walls(step != scroll), Chosen(solids, |other, _| other != step, Vec2::ZERO));
            let from = Mover::new(&hull, at + step);
            if from.first_touch(-step, &pusher).is_some() {
                let to = from.slide(-step, &pusher).clamp(room.min, room.max);
                at = Mover::new(&hull, at).slide(to - at, &others);
            }
        }

        let mover = Mover::new(&hull, at);
        let free = mover.way_out(&self.barriers(), content.rules.slip, |place| room.contains(place));
        let crusher = mover.first_touch(Vec2::ZERO, &self.barriers()).filter(|_| free.is_none());
        let at = free.unwrap_or(at);
        (self.player.step, self.player.at) = (self.player.step + (at - self.player.at), at);
        if let Some((_, threat)) = crusher.filter(|_| self.player.status == Status::Flying && self.player.safety == 0) {
            let met = hull.iter().map(|own| own.translated(at)).find(|own| own.overlaps(threat));
            self.strike_ship(content, met.unwrap_or(threat), threat, Cause::Crushed);
        }
    }

    /// The free place nearest to the start, for a ship that comes back.
    pub(super) fn place_ship(&mut self, content: &Content) {
        let (hull, room) = (self.hull(content), content.rules.room());
        let free = Mover::new(&hull, self.player.at).way_out(&self.barriers(), room.size().y, |at| room.contains(at));
        self.player.at = free.unwrap_or(self.player.at);
    }
}
