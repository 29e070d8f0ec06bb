//! A player's blade against enemies' announced strikes, which are `attack` boxes that are marked as windows.

use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use crate::sim::tick::Tick;
use crate::sim::{Enemies, Event, Handle, Player};

pub(super) fn resolve(tick: &mut Tick, player: &mut Player, enemies: &mut Enemies) {
    let content = tick.content;
    let (Some(rules), Some(blade)) = (content.rules.parry, player.blade_pose(content)) else { return };
    // Two limbs of one enemy that meet the blade at once are one blow.
    let mut parried = SmallVec::<[Handle; 4]>::new();
    for index in 0..enemies.count() {
        let handle = enemies.handle_at(index);
        let actor = &enemies[handle];
        if !actor.can_ram(content) {
            continue;
        }
        let swing = actor.swing(content).relative_to(player.step());
        let meets_blade =
            |strike| blade.boxes_of(BoxKind::Attack).any(|(_, edge)| swing.time_of_contact(strike, edge).is_some());
        let is_announced = |hitbox: &Hitbox| hitbox.window && hitbox.kind == BoxKind::Attack;
        let met = actor.pose(content).world_boxes(is_announced).find(|&(_, strike)| meets_blade(strike));
        let Some((_, strike)) = met else { continue };

        if enemies.parry(handle) {
            player.score.add_multiplied(&content.rules, rules.score);
            player.score.raise_multiplier(&content.rules, |steps| steps.parry);
        }
        if parried.contains(&enemies.root_of(handle)) {
            continue;
        }
        parried.push(enemies.root_of(handle));
        player.blade.refund_cooldown();
        player.strike.stay_charged(content);
        tick.tally.parries += 1;
        tick.events
            .push(Event::Parried { at: strike.nearest_to(player.at()), multiplier: player.score().multiplier() });
    }
}
