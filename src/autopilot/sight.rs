//! What the pilot expects to be on the field at some tick: a world, carried on in straight lines from where it is.
//!
//! The full autopilot looks at a forecast of the tick itself, which needs no carrying on. The human one looks at a world
//! that is already in the past.

use glam::Vec2;
use hitframe_core::collide::Swing;
use hitframe_core::geom::{Rect, RoundedRect, rotation_of};
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::content::FIELD;
use crate::sim::{Actor, Beam, BeamPhase, Handle, World};

/// A wind-up shows where a strike will fall for this many ticks, which is the least warning that the game gives.
const WIND_UP_TICKS: usize = 20;
/// A beam's warning is taken to end up to this many ticks sooner than it does.
const BEAM_CAUTION_TICKS: f32 = 10.0;
/// A coming frame may reach this many units beyond the present one.
const FRAME_MARGIN: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub world: &'a World,
    /// The ticks for which everything is taken to go on moving and turning as it does.
    pub lead: usize,
}

/// One of an enemy's boxes, where it is expected.
#[derive(Clone, Copy)]
pub struct SeenBox<'a> {
    pub actor: Handle,
    pub hitbox: &'a Hitbox,
    pub shape: RoundedRect,
    /// Its move in the tick before.
    pub swing: Swing,
}

impl<'a> Sight<'a> {
    /// The `hurt` and `guard` boxes that reach into an area.
    pub fn targets(self, area: Rect) -> impl Iterator<Item = SeenBox<'a>> {
        let boxes = self.boxes(area, self.lead, Actor::is_alive).filter(|seen| seen.hitbox.stops_shots());
        boxes.filter(move |seen| seen.shape.overlaps(area.intersection(FIELD).into()))
    }

    /// The `attack` boxes of the enemies near an area that can touch the ship.
    pub fn bodies(self, area: Rect) -> impl Iterator<Item = SeenBox<'a>> {
        let can_ram = move |actor: &Actor| actor.can_ram(self.world.content());
        self.boxes(area, self.lead.min(WIND_UP_TICKS), can_ram).filter(|seen| seen.hitbox.kind == BoxKind::Attack)
    }

    /// The boxes of the `wanted` actors near an area, on the frames that they will show in `frames_ahead` ticks.
    fn boxes(
        self,
        area: Rect,
        frames_ahead: usize,
        wanted: impl Fn(&Actor) -> bool,
    ) -> impl Iterator<Item = SeenBox<'a>> {
        let content = self.world.content();
        let may_reach = move |actor: &Actor| {
            let reach = RoundedRect::from(actor.pose(content).picture()).reach_from(actor.at()) + FRAME_MARGIN;
            Rect::around(self.place_of(actor), Vec2::splat(2.0 * reach)).overlaps(area)
        };
        let actors = self.world.enemies().iter().filter(move |(_, actor)| wanted(actor));
        let near = actors.filter(move |(_, actor)| self.lead == 0 || may_reach(actor));
        near.flat_map(move |(handle, actor)| {
            let pose = match frames_ahead {
                0 => Some(actor.pose(content)),
                _ => self.world.foresee(handle).nth(frames_ahead),
            };
            let swing = Swing::new(self.place_of(actor), actor.step(), actor.swing(content).degrees());
            pose.into_iter().flat_map(move |pose| {
                let shape = move |hitbox| self.carry(pose.place(hitbox), actor.swing(content), actor.at());
                pose.boxes.iter().map(move |hitbox| SeenBox { actor: handle, hitbox, shape: shape(hitbox), swing })
            })
        })
    }

    fn place_of(self, actor: &Actor) -> Vec2 {
        actor.at() + actor.step() * self.lead as f32
    }

    /// Where a shape will be, if it goes on as in its last `swing` about its `pivot`.
    pub fn carry(self, shape: RoundedRect, swing: Swing, pivot: Vec2) -> RoundedRect {
        let ticks = self.lead as f32;
        let turned = if swing.degrees() * ticks == 0.0 {
            shape
        } else {
            shape.translated(-pivot).turned(rotation_of(swing.degrees() * ticks)).translated(pivot)
        };
        turned.translated(swing.step() * ticks)
    }

    /// The middle of a bullet at the end of its move.
    pub fn bullet_place(self, index: usize) -> Vec2 {
        let moves = self.world.bullets().moves();
        moves.end(index) + moves.step(index) * self.lead as f32
    }

    /// The bounds of all that a bullet passes over in its move.
    pub fn bullet_path(self, index: usize) -> Rect {
        let content = self.world.content();
        let bullets = self.world.bullets();
        let step = bullets.moves().step(index);
        let start = bullets.moves().start(index) + step * self.lead as f32;
        let shape = bullets.moves().shape(index);
        let bounds = if content.shapes.is_plain(shape) {
            content.shapes.bounds(shape).translated(start)
        } else {
            bullets.boxes_at(content, index, start).map(|own| own.bounds()).fold(Rect::NOTHING, Rect::union)
        };
        bounds.swept(step)
    }

    /// The beams that are expected to burn, each with its last move.
    pub fn beams(self) -> impl Iterator<Item = (RoundedRect, Swing)> {
        self.world.lasers().beams().filter_map(move |beam| self.beam(beam))
    }

    fn beam(self, beam: &Beam) -> Option<(RoundedRect, Swing)> {
        let content = self.world.content();
        let kind = &content.beams[beam.kind()];
        let ticks = self.lead as f32;
        let (turn, turning_ticks) = match beam.phase(content) {
            BeamPhase::Burning if self.lead == 0 => return Some((beam.shape(content), beam.swing())),
            BeamPhase::Burning => (beam.swing().degrees(), ticks),
            BeamPhase::Warning(share) if self.lead > 0 => {
                let lit_ticks = ticks - (1.0 - share) * kind.warning_ticks as f32;
                if lit_ticks < -BEAM_CAUTION_TICKS {
                    return None;
                }
                // The warning shows which way a beam will sweep.
                beam.own_turn(content).map_or((beam.swing().degrees(), ticks), |turn| (turn, lit_ticks.max(0.0)))
            }
            BeamPhase::Warning(_) | BeamPhase::Fading(_) => return None,
        };
        let origin = beam.origin() + beam.swing().step() * ticks;
        let tip = origin + rotation_of(turn * turning_ticks).rotate(beam.tip() - beam.origin());
        Some((RoundedRect::capsule(origin, tip, kind.width / 2.0), Swing::new(origin, beam.swing().step(), turn)))
    }

    /// The capsules of the trails that are near an area. A trail is taken to follow its head straight on.
    pub fn trails(self, area: Rect) -> impl Iterator<Item = RoundedRect> {
        self.world.lasers().trails().flat_map(move |trail| {
            let head = trail.places()[0];
            let ahead = head + trail.places().get(1).map_or(Vec2::ZERO, |&before| head - before) * self.lead as f32;
            let grown = (self.lead > 0).then(|| RoundedRect::capsule(head, ahead, trail.kind().width / 2.0));
            let left =
                if trail.bounds().overlaps(area) { (trail.kind().ticks as usize).saturating_sub(self.lead) } else { 0 };
            trail.capsules().take(left).chain(grown)
        })
    }

    /// How far the ground will have scrolled since the world that is looked at.
    pub fn scrolled(self) -> Vec2 {
        self.world.schedule().scroll_step() * self.lead as f32
    }
}
