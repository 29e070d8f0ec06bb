//! How far a beam reaches: to the first wall or `guard` box in its way, if its kind stops at those.

use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::content::Content;
use crate::sim::barriers::first_touch;
use crate::sim::stage::StageState;
use crate::sim::{Beam, Enemies};

/// A beam goes this many units into what stops it, so that it strikes that thing and what is flush with it.
const BITE: f32 = 0.25;

/// Cuts a beam short for this tick. Returns the cell of the walls that stopped it, if one did.
pub(super) fn stop_beam(content: &Content, beam: &mut Beam, stage: &StageState, enemies: &Enemies) -> Option<Rect> {
    let kind = &content.beams[beam.kind()];
    // The tip has the beam's full width in every phase, so that the warning shows how far the beam will reach.
    let tip = RoundedRect::circle(beam.origin(), kind.width / 2.0);
    let way = beam.heading() * kind.length;
    let wall = if kind.stops_at_walls { first_touch(tip, way, &stage.walls(content)) } else { None };
    let mut first = wall.map(|(time, cell)| (time, Some(cell)));
    if kind.stops_at_guards {
        for guard in guards_against(content, beam, enemies) {
            if let Some(time) = tip.time_of_contact(way, guard)
                && first.is_none_or(|(earliest, _)| (time as f32) < earliest)
            {
                first = Some((time as f32, None));
            }
        }
    }
    let (time, cell) = first?;
    beam.stop_at(kind.length * time + BITE);
    cell
}

/// The enemies' `guard` boxes, apart from those of the beam's own enemy and of what that is attached to.
fn guards_against<'a>(
    content: &'a Content,
    beam: &Beam,
    enemies: &'a Enemies,
) -> impl Iterator<Item = RoundedRect> + use<'a> {
    let owner = beam.owner().filter(|&owner| enemies.get(owner).is_some());
    let is_own = move |handle| owner.is_some_and(|owner| enemies.with_owners(owner).any(|own| own == handle));
    let is_guard = |hitbox: &Hitbox| hitbox.kind == BoxKind::Guard;
    let others = enemies.iter().filter(move |&(handle, _)| !is_own(handle));
    others.flat_map(move |(_, actor)| actor.exposed_boxes(content, is_guard)).map(|(_, guard)| guard)
}
