//! Data that would take seconds over a tick meets a limit, and the first rules keep their old limits.

use hitframe::pattern::Runaway;
use hitframe::sim::{Controls, Event, RulesVersion, Setup, World};

use crate::support::folder::Folder;
use crate::support::play::run;

fn first_rules(folder: &Folder) -> World {
    let setup = Setup { rules_version: RulesVersion::new(1).unwrap(), ..Setup::default() };
    World::new(folder.load().unwrap().content, setup).unwrap()
}

/// An enemy with one gun for each pattern, given by its name and its actions.
fn firing(patterns: &[(&str, String)]) -> Folder {
    let guns: Vec<_> = patterns.iter().map(|(name, _)| format!("{{ pattern = '{name}', bullet = 'dot' }}")).collect();
    let state = format!("states.only = {{ animation = 'still', guns = [{}] }}", guns.join(","));
    let mut folder = Folder::fixture().with_enemy("gun", "", &state).staging(&[("gun", [240, 99])]);
    for (name, actions) in patterns {
        folder = folder.with(format!("patterns/{name}.xml"), format!("<bulletml>{actions}</bulletml>"));
    }
    folder
}

/// An action that runs `element` so many times in every tick.
fn every_tick(times: u32, element: &str) -> String {
    let repeat = format!("<repeat><times>{times}</times><action>{element}</action></repeat>");
    format!("<action label='top'>{repeat}<wait>1</wait><actionRef label='top'/></action>")
}

/// The name of each pattern that was stopped in so many ticks, and why.
fn stopped(world: &mut World, ticks: u32) -> Vec<(String, Runaway)> {
    let events = run(world, ticks, Controls::default());
    let named = |event| match event {
        Event::PatternStopped { pattern, why } => Some((world.content().patterns.name(pattern).to_owned(), why)),
        _ => None,
    };
    events.into_iter().filter_map(named).collect()
}

#[test]
fn long_expressions_count_toward_the_limit_on_steps() {
    // Each wait has 999 terms, and so costs 125 steps.
    let folder = firing(&[("long", every_tick(16_001, &format!("<wait>{}</wait>", ["0"; 500].join("+"))))]);
    assert_eq!(stopped(&mut folder.world(), 1), [("long".to_owned(), Runaway::Steps)]);
    assert_eq!(stopped(&mut first_rules(&folder), 1), []);
}

#[test]
fn actions_that_only_wait_count_too() {
    let busy = every_tick(1_999_990, "");
    let folder = firing(&[("many", busy + &"<action label='top2'><wait>99</wait></action>".repeat(5))]);
    assert_eq!(stopped(&mut folder.world(), 1), [("many".to_owned(), Runaway::Steps)]);
    assert_eq!(stopped(&mut first_rules(&folder), 1), []);
}

#[test]
fn the_busiest_pattern_is_stopped_when_all_together_take_too_many_steps() {
    let shot = ("shot", "<action label='top'><fire><bullet/></fire></action>".to_owned());
    let busy =
        [("a", 1_300_000), ("b", 1_500_000), ("c", 1_300_000)].map(|(name, times)| (name, every_tick(times, "")));
    let folder = firing(&[&busy[..], &[shot]].concat());
    let mut world = folder.world();
    assert_eq!(stopped(&mut world, 3), [("b".to_owned(), Runaway::StepsOfAll)]);
    assert_eq!(world.bullets().len(), 1, "the pattern that had to wait goes on");
    assert_eq!(stopped(&mut first_rules(&folder), 2), []);
}

#[test]
fn an_enemy_that_carries_itself_makes_only_a_short_chain() {
    let itself = "states.only = { animation = 'still', spawns = [{ enemy = 'a', attached = true }] }";
    let folder = Folder::fixture().with_enemy("a", "", itself).staging(&[("a", [9, 9])]);
    for (mut world, count) in [(folder.world(), 65), (first_rules(&folder), 4096)] {
        world.step(Controls::default());
        assert_eq!(world.enemies().count(), count);
    }
}

#[test]
fn a_division_by_zero_is_reported_once_and_the_pattern_goes_on() {
    let shots = "<fire><speed>$1 / ($1 - 1)</speed><bullet/></fire><fire><bullet/></fire>";
    let mut world = firing(&[("zero", every_tick(1, shots))]).world();
    let events = run(&mut world, 5, Controls::default());
    assert_eq!(events.iter().filter(|event| matches!(event, Event::PatternNotFinite { .. })).count(), 1);
    assert_eq!(world.bullets().len(), 4);
}
