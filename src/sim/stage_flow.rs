//! How a stage goes on: its waves enter, its bosses' attacks end, and it is cleared.

use super::projectiles::{EnemyBullets, Pickups};
use super::stage::StageState;
use super::tick::Tick;
use super::{Enemies, Event, Player, Status};

/// Lets in the enemies that are due, and scrolls. Returns whether the stage has been cleared.
pub(super) fn run_stage(
    tick: &mut Tick,
    stage: &mut StageState,
    players: &mut [Player],
    enemies: &mut Enemies,
    bullets: &mut EnemyBullets,
    pickups: &mut Pickups,
) -> bool {
    let content = tick.content;
    let schedule = stage.schedule_mut();
    while let Some(entrance) = schedule.take_due_entrance(content) {
        if entrance.on.has(tick.difficulty) {
            enemies.enter(content, entrance, schedule);
        }
    }
    schedule.advance(content, enemies.held_scroll(content));
    if !schedule.has_let_all_in(content) || enemies.keep_stage_going(content, schedule) {
        return false;
    }

    bullets.cancel_into_pickups(tick, pickups);
    schedule.count_outro();
    let is_anyone_flying = players.iter().any(|player| player.status() == Status::Flying);
    if schedule.outro() <= content.rules.outro_ticks || !is_anyone_flying {
        return false;
    }
    for player in players {
        let [for_lives, for_bombs] = player.clear_bonus(content);
        player.score.add(for_lives + for_bombs);
    }
    true
}

/// Runs the bosses' timers, and ends each attack that is beaten or out of time. Returns whether one ended.
pub(super) fn end_boss_attacks(
    tick: &mut Tick,
    players: &mut [Player],
    enemies: &mut Enemies,
    bullets: &mut EnemyBullets,
    pickups: &mut Pickups,
) -> bool {
    let mut has_ended = false;
    for index in 0..enemies.count() {
        let Some(end) = enemies.run_boss_timer(tick.content, enemies.handle_at(index)) else { continue };
        has_ended = true;
        match end.bonus {
            Some(bonus) => {
                let mut factor = 1;
                for player in players.iter_mut() {
                    let own_factor = player.score.bonus_factor(&tick.content.rules);
                    player.score.add((bonus.no_miss + bonus.time) * own_factor);
                    factor = factor.max(own_factor);
                }
                tick.events.push(Event::AttackBeaten { no_miss: bonus.no_miss * factor, time: bonus.time * factor });
                bullets.cancel_into_pickups(tick, pickups);
            }
            None => {
                tick.events.push(Event::AttackTimedOut);
                bullets.cancel(tick);
            }
        }
    }
    has_ended
}
