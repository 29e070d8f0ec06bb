//! The shipped game: that it can be won and lost, its size, and the fairness rules that can be measured.

use std::collections::BTreeSet;

use glam::Vec2;
use hitframe::autopilot::Autopilot;
use hitframe::content::{Content, Difficulty, Enemy, FIELD, Layer, Next, State};
use hitframe::sim::{Actor, Controls, Event, Outcome, Setup, StartAt, World};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{Animation, BoxKind, Hitbox, Id};

use crate::support::folder::{files_in, in_checkout};
use crate::support::play::{FIRE, MINUTE, run};
use crate::support::shipped::{SHIPPED, world};

/// Shots that start off the field or point-blank, and damage off the field, in the last tick.
fn assert_fair_fire(world: &World) {
    let rules = &world.content().rules;
    let is_hit = |actor: &Actor| actor.last_damaged() == Some(world.ticks()) && actor.is_alive();
    for (_, actor) in world.enemies().iter().filter(|(_, actor)| is_hit(actor)) {
        let pose = actor.pose(world.content());
        let shows = pose.boxes.iter().any(|hitbox| pose.place(hitbox).overlaps(FIELD.into()));
        assert!(shows, "{} was hit at {}", world.content().enemies.name(actor.kind()), actor.at());
    }
    for event in world.events() {
        let Event::EnemyFired { at } = *event else { continue };
        let is_a_return = world.events().iter().any(|other| matches!(*other, Event::Hit { at: hit, .. } if hit == at));
        let is_near = at.distance(world.player().at() - world.player().step()) < rules.hold_fire_within - 20.0
            || at.y > rules.hold_fire_below;
        let may_be_near = is_a_return || world.enemies().boss(world.content()).is_some();
        assert!(FIELD.contains(at) && (!is_near || may_be_near), "a shot from {at}");
    }
}

#[test]
fn the_autopilot_wins_with_fair_fire_in_stages_of_one_and_a_half_to_four_minutes_and_beats_the_secret_boss() {
    let (mut world, mut autopilot) = (world(Setup { ship: 1, ..Setup::default() }), Autopilot::default());
    for stage in 1..=7 {
        let start = world.ticks();
        while world.outcome().is_none() && world.ticks() < start + 4 * MINUTE {
            world.step(autopilot.controls(&world));
            assert_fair_fire(&world);
        }
        assert_eq!((world.outcome(), world.tally().bosses_killed), (Some(Outcome::Cleared), (2 * stage).min(13)));
        assert!(world.ticks() - start >= 3 * MINUTE / 2);
        assert_eq!(world.secret_in_play().is_some(), stage == 7);
        assert_eq!(world.next_stage(), stage < 7);
    }
    // One who only holds fire makes no strike, and so no HITFRAME.
    assert!(!world.secret_in_play().unwrap().is_earned(Difficulty::Normal, 0, 0));
}

#[test]
fn standing_still_and_holding_fire_loses_every_stage_and_no_death_follows_on_another() {
    for stage in 0..7 {
        let (mut world, mut last_death) = (world(Setup { stage, ..Setup::default() }), None);
        while world.outcome().is_none() && world.ticks() < 6 * MINUTE {
            if run(&mut world, 1, FIRE).iter().any(|event| matches!(event, Event::ShipLost { .. })) {
                assert_eq!(world.bullets().len(), 0);
                assert!(last_death.replace(world.ticks()).is_none_or(|last| world.ticks() - last >= 240));
            }
        }
        assert_eq!(world.outcome(), Some(Outcome::GameOver), "stage {}", stage + 1);
    }
}

fn frames<'a>(
    content: &'a Content,
    enemy: &Enemy,
    state: &State,
) -> impl Iterator<Item = (u32, &'a [Hitbox])> + use<'a> {
    let sprite = &content.sprites[enemy.sprite];
    let (own, animation): (_, &Animation) = (sprite.character_boxes(state.boxes), &sprite.animations[state.animation]);
    animation.frames.iter().map(move |frame| (frame.ticks, frame.boxes_in_force(own)))
}

fn attack_boxes(content: &Content, enemy: &Enemy, boxes: &[Hitbox]) -> Vec<Rect> {
    let placement = Placement::new(Vec2::ZERO, content.sprites[enemy.sprite].scale);
    boxes
        .iter()
        .filter(|hitbox| hitbox.kind == BoxKind::Attack)
        .map(|hitbox| hitbox.placed(placement).bounds())
        .collect()
}

/// The least that any owner waits before it sends a part this word.
fn wait_before_signal(content: &Content, part: Id<Enemy>, word: &str) -> Option<u32> {
    let owners = content.enemies.items().iter().flat_map(|owner| {
        owner.parts.iter().filter(move |(.., known)| known.enemy == part).map(move |(id, ..)| (owner, id.index()))
    });
    let waits = owners.flat_map(|(owner, part)| {
        let sends = move |state: &State| state.signals[part] == word;
        let ways = owner.states.items().iter().filter(move |state| !sends(state)).flat_map(|state| &state.next);
        ways.filter(move |next| matches!(next.to, Next::State(to) if sends(&owner.states[to]))).map(|next| next.after)
    });
    waits.min()
}

/// A strike is an `attack` box that reaches well beyond the body, as it first shows. Its wind-up is the ticks of its
/// own animation before it, and of the animation before that, unless that one is the rest.
fn short_wind_ups(content: &Content) -> Vec<String> {
    let mut found = Vec::new();
    for (kind, name, enemy) in content.enemies.iter().filter(|(.., enemy)| enemy.layer != Layer::Ground) {
        let (states, placement) =
            (enemy.states.items(), Placement::new(Vec2::ZERO, content.sprites[enemy.sprite].scale));
        let mut all = states.iter().flat_map(|state| frames(content, enemy, state)).map(|frame| frame.1);
        let at_rest = all.find(|boxes| boxes.iter().any(Hitbox::stops_shots)).unwrap_or_default();
        let body = at_rest.iter().map(|hitbox| hitbox.placed(placement).bounds()).fold(Rect::NOTHING, Rect::union);
        let reach = body.inflated(Vec2::splat(12.0));
        let strikes = |boxes| attack_boxes(content, enemy, boxes).iter().any(|rect| reach.union(*rect) != reach);
        let has_strike = |state| frames(content, enemy, state).any(|frame| strikes(frame.1));
        for (id, state_name, state) in
            enemy.states.iter().filter(|(.., state)| has_strike(state) && state.shove.is_none())
        {
            let own: u32 =
                frames(content, enemy, state).take_while(|frame| !strikes(frame.1)).map(|frame| frame.0).sum();
            let before = states.iter().filter(|before| !has_strike(before)).flat_map(|before| {
                let length: u32 = frames(content, enemy, before).map(|frame| frame.0).sum();
                let is_seen = before.animation != states[0].animation || at_rest.is_empty();
                before.next.iter().filter(move |next| next.to == Next::State(id)).map(move |next| {
                    let signalled = next.signal.as_ref().and_then(|word| wait_before_signal(content, kind, word));
                    let wait = next.after.max(length * u32::from(next.animation_ends)).max(signalled.unwrap_or(0));
                    u32::from(is_seen) * wait
                })
            });
            let least = before.chain((id.index() == 0).then_some(0)).min().map(|least| own + least);
            found.extend(least.filter(|&least| least < 20).map(|least| format!("{name}/{state_name}: {least}")));
        }
    }
    found
}

#[test]
fn every_strike_has_twenty_ticks_of_wind_up() {
    assert_eq!(short_wind_ups(&SHIPPED), [""; 0]);
    let mut hurried = Content::clone(&SHIPPED);
    hurried
        .sprites
        .items_mut()
        .iter_mut()
        .flat_map(|sprite| sprite.animations.items_mut())
        .flat_map(|animation| &mut animation.frames)
        .for_each(|frame| frame.ticks = 1);
    assert!(short_wind_ups(&hurried).len() >= 5, "the check should be able to fail");
}

#[test]
fn no_wave_comes_from_behind_and_bodies_are_smaller_than_their_pictures() {
    let content = &**SHIPPED;
    for (_, name, enemy) in content.enemies.iter() {
        let sprite = &content.sprites[enemy.sprite];
        for frame in sprite.animations.items().iter().flat_map(|animation| &animation.frames) {
            let picture = Placement::new(Vec2::ZERO, sprite.scale).rect(frame.picture());
            let bodies = attack_boxes(content, enemy, frame.boxes_in_force(&sprite.boxes));
            assert!(
                bodies.iter().all(|body| body.size().element_product() < picture.size().element_product()),
                "{name}"
            );
        }
    }
    for (_, name, stage) in content.stages.iter() {
        let low = stage.entrances.iter().find(|entrance| !entrance.site && entrance.at.y > 400.0);
        assert_eq!(low.map(|entrance| entrance.tick), None, "in {name}");
    }
}

/// Whether the boxes of an enemy, or of any part of it, differ between frames.
fn boxes_change(content: &Content, enemy: &Enemy) -> bool {
    let all = enemy.states.items().iter().flat_map(|state| frames(content, enemy, state));
    let mut lists = all.map(|(_, boxes)| boxes).filter(|boxes| !boxes.is_empty());
    lists.next().is_some_and(|first| lists.any(|other| other != first))
        || enemy.parts.items().iter().any(|part| boxes_change(content, &content.enemies[part.enemy]))
}

#[test]
fn it_has_the_enemies_bosses_and_attacks_of_a_whole_campaign() {
    let content = &**SHIPPED;
    let mut entering: Vec<_> =
        content.stages.items().iter().flat_map(|stage| &stage.entrances).map(|entrance| entrance.enemy).collect();
    entering.sort_by_key(|&enemy| content.enemies[enemy].sprite.index());
    entering.dedup_by_key(|enemy| content.enemies[*enemy].sprite);
    let (bosses, others): (Vec<_>, Vec<_>) =
        entering.iter().map(|&enemy| &content.enemies[enemy]).partition(|enemy| enemy.boss.is_some());
    let mut attacks: Vec<_> =
        bosses.iter().flat_map(|enemy| &enemy.boss).flat_map(|boss| &boss.attacks).map(|attack| &attack.name).collect();
    attacks.sort();
    attacks.dedup();
    println!("{} enemies, {} bosses, {} attacks", others.len(), bosses.len(), attacks.len());
    assert!(others.len() >= 24 && bosses.len() == 13 && attacks.len() >= 30);
    assert!(others.iter().filter(|enemy| boxes_change(content, enemy)).count() * 2 >= others.len());
    assert!(bosses.iter().all(|boss| boxes_change(content, boss)));
    assert!(
        files_in(&in_checkout("assets")).iter().map(|file| file.metadata().unwrap().len()).sum::<u64>() < 32_000_000
    );
}

#[test]
fn each_boss_has_a_radio_line_and_they_share_several_themes() {
    let bosses: Vec<_> = SHIPPED.enemies.items().iter().filter(|enemy| enemy.boss.is_some()).collect();
    assert!(bosses.iter().all(|boss| boss.states.items().iter().any(|state| state.radio.is_some())));
    let themes: BTreeSet<_> = bosses.iter().filter_map(|enemy| enemy.boss.as_ref()?.music.as_ref()).collect();
    assert!(themes.len() >= 3, "{themes:?}");
}

#[test]
fn no_music_loops_within_two_minutes() {
    for file in files_in(&in_checkout("assets/music")) {
        // Vorbis gives its sample rate in its first packet, and an Ogg file's last page counts all the samples.
        let bytes = std::fs::read(&file).unwrap();
        let rate = u32::from_le_bytes(bytes[40..44].try_into().unwrap());
        let last_page = bytes.windows(5).rposition(|start| start == b"OggS\0").unwrap();
        let samples = u64::from_le_bytes(bytes[last_page + 6..last_page + 14].try_into().unwrap());
        assert!(samples >= 120 * u64::from(rate), "{}", file.display());
    }
}

#[test]
fn the_fifth_stage_reaches_three_thousand_bullets_on_insane() {
    let setup =
        Setup { stage: 4, at: StartAt::Boss, attack: Some(3), difficulty: Difficulty::Insane, ..Setup::default() };
    let mut world = world(setup).fork_for_lookahead(1);
    run(&mut world, MINUTE / 2, Controls::default());
    assert!(world.tally().peak_bullets >= 3000, "{}", world.tally().peak_bullets);
}
