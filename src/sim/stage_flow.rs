//! How a stage goes on: its waves enter, its bosses' attacks end, and it is cleared.

use super::projectiles::{EnemyBullets, Pickups};
use super::stage::StageState;
use super::tick::Tick;
use super::{Enemies, Event, Player, Schedule, Status};
use crate::content::Mode;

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
    if let Some(mode) = schedule.mode() {
        run_mode(tick, &content.rules.modes[mode], schedule, enemies);
    }
    while let Some(entrance) = schedule.take_due_entrance(content) {
        if entrance.on.has(tick.difficulty) {
            enemies.enter(content, entrance, schedule);
        }
    }
    schedule.advance(content, enemies.held_scroll(content));
    let goes_on = !schedule.has_let_all_in(content) || enemies.keep_stage_going(content, schedule);
    if goes_on && !schedule.is_time_up() {
        return false;
    }

    bullets.cancel_into_pickups(tick, pickups);
    schedule.count_outro();
    let is_anyone_flying = players.iter().any(|player| player.status() == Status::Flying);
    if schedule.outro() <= content.rules.outro_ticks || !is_anyone_flying {
        return false;
    }
    for player in players {
        player.score.add(player.bonus_for_lives(content) + player.bonus_for_bombs(content));
    }
    true
}

/// Hurries the next wave to an empty field, and destroys every enemy, for no points, when the time is up.
fn run_mode(tick: &mut Tick, mode: &Mode, schedule: &mut Schedule, enemies: &mut Enemies) {
    let content = tick.content;
    if let Some(gap) = mode.hurry_ticks
        && !enemies.keep_stage_going(content, schedule)
    {
        schedule.hurry(content, gap);
    }
    let is_past_limit = mode.time_limit.is_some_and(|limit| schedule.timed_ticks(tick.number) > limit);
    if is_past_limit && schedule.outro() == 0 {
        schedule.end_on_time();
        tick.events.push(Event::TimeUp);
    }
    if schedule.is_time_up() {
        enemies.destroy_all(tick);
    }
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
