//! A player's bomb: it cancels every bullet and trail, and damages each enemy once through the first `hurt` box that it meets.

use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::BoxKind;

use super::damage::{Blow, PlayerTargets};
use crate::content::Bomb;
use crate::sim::Player;
use crate::sim::tick::Tick;

pub(super) fn resolve(tick: &mut Tick, player: &mut Player, targets: &mut PlayerTargets) {
    let content = tick.content;
    let Some(blast) = player.blast_pose(content) else { return };
    let Some(Bomb { damage, .. }) = content.ships[player.ship()].bomb else { return };
    targets.bullets.cancel_into_pickups(tick, targets.pickups);
    for index in 0..targets.enemies.count() {
        let handle = targets.enemies.handle_at(index);
        let actor = &targets.enemies[handle];
        let step = actor.step();
        let reaches = |hurt: RoundedRect| {
            blast.boxes_of(BoxKind::Attack).any(|(_, own)| hurt.translated(-step).time_of_contact(step, own).is_some())
        };
        let met = actor.exposed_boxes(content, |hitbox| hitbox.kind == BoxKind::Hurt).find(|&(_, hurt)| reaches(hurt));
        if let Some((box_index, hurt)) = met
            && player.bomb.add_victim(handle)
        {
            let blow = Blow { actor: handle, box_index, damage, at: hurt.center(), by_blade: false };
            targets.strike_enemy(tick, &mut player.score, blow);
        }
    }
}
