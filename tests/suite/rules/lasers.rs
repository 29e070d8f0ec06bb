//! Beams and trails, in play. The ship stands at (240, 560) with a hurt box of 4 x 4, and grazes within 20 units.

use glam::{Vec2, vec2};
use hitframe::sim::{BeamPhase, Cause, Controls, Event, World};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, REST, causes, hp, run};

const STILL: &str = "states.only.animation = 'still'";
const HURT: &str = "{ kind = 'hurt', rect = [-10, -10, 20, 20] }";
const PLATE: &str = "{ kind = 'guard', rect = [-30, -5, 60, 10] }";
/// A beam that burns at its full width from its first tick.
const INSTANT: &str = "warning = 0, grow = 0";

/// A game with the beam `ray`, and with the enemy `turret` that fires it.
fn with_turret(beam: &str, gun: &str) -> Folder {
    Folder::fixture()
        .with("beams/all.toml", format!("format = 1\nbeams.ray = {{ width = 10, {beam} }}"))
        .with_enemy("turret", HURT, &format!("hp = 2\n{STILL}\nstates.only.guns = [{{ beam = 'ray', {gun} }}]"))
        .with_enemy("plate", PLATE, STILL)
        .with_enemy("dummy", HURT, &format!("hp = 100\n{STILL}"))
}

/// A game whose ship fires the beam `ray`.
fn with_beam_ship(beam: &str) -> Folder {
    let barrel = "bullet = \"bolt\", from = \"nose\", speed = 50, every = 4";
    with_turret(&format!("{INSTANT}, {beam}"), "").edited("ships/ship.toml", barrel, "beam = 'ray', from = 'nose'")
}

/// A game whose enemy `snake` fires one bullet with a trail, to the right at 10 units a tick.
fn with_snake(at: [i32; 2]) -> Folder {
    let pattern = "<bulletml><action label='top'><fire><direction type='absolute'>90</direction><speed>10</speed>
        <bullet/></fire></action></bulletml>";
    Folder::fixture()
        .with(
            "bullets/snake.toml",
            "format = 1\n[bullets.snake]\nsprite = 'small'\nanimation = 'dot'\ntrail = { ticks = 20, width = 8 }",
        )
        .with("patterns/right.xml", pattern)
        .edited("game.toml", "hold_fire_below = 470", "hold_fire_below = 999")
        .with_enemy(
            "snake",
            HURT,
            &format!("hp = 9\n{STILL}\nstates.only.guns = [{{ pattern = 'right', bullet = 'snake' }}]"),
        )
        .staging(&[("snake", at)])
}

fn ticks_until_struck(world: &mut World, limit: u32) -> Option<u32> {
    (1..=limit).find(|_| !causes(&run(world, 1, REST)).is_empty())
}

fn tip(world: &World) -> Vec2 {
    world.lasers().beams().next().unwrap().tip().round()
}

#[test]
fn a_beam_warns_widens_burns_and_fades() {
    let mut world =
        with_turret("warning = 2, grow = 1, burn = 2, fade = 1", "").staging(&[("turret", [40, 100])]).world();
    let mut seen = Vec::new();
    for _ in 0..7 {
        world.step(REST);
        let beam = world.lasers().beams().next();
        seen.push(beam.map(|beam| (beam.phase(world.content()), beam.shape(world.content()).radius())));
    }
    use BeamPhase::{Burning, Fading, Warning};
    let wanted =
        [(Warning(0.0), 0.0), (Warning(0.5), 0.0), (Burning, 2.5), (Burning, 5.0), (Burning, 5.0), (Fading(0.5), 5.0)];
    assert_eq!(seen[..6], wanted.map(Some));
    assert_eq!(seen[6], None);
}

#[test]
fn a_beam_is_harmless_until_its_warning_is_over() {
    let mut world = with_turret("warning = 30", "").staging(&[("turret", [240, 100])]).world();
    assert_eq!(ticks_until_struck(&mut world, 99), Some(31));
    assert!(matches!(causes(world.events())[..], [Cause::Beam(_)]));
}

#[test]
fn a_beam_of_400_units_that_turns_15_degrees_a_tick_cannot_jump_the_ship() {
    // At its tip the beam goes 104 units in a tick. Whatever angle it starts from, it must strike as it passes.
    for distance in [30, 200, 395] {
        for tenths in (500..650).step_by(13) {
            let start = tenths as f32 / 10.0;
            let mut world =
                with_turret(&format!("{INSTANT}, length = 400, turn = 15"), &format!("direction = -{start}"))
                    .staging(&[("turret", [240, 560 - distance])])
                    .world();
            let passes_on = 1 + (start / 15.0).ceil() as u32;
            let struck = ticks_until_struck(&mut world, passes_on);
            assert!(struck.is_some_and(|tick| tick + 1 >= passes_on), "from {start} degrees at {distance}: {struck:?}");
        }
    }
    let mut too_far =
        with_turret(&format!("{INSTANT}, length = 400, turn = 15"), "").staging(&[("turret", [240, 150])]).world();
    assert_eq!(ticks_until_struck(&mut too_far, 60), None);
}

#[test]
fn a_beam_stays_on_its_point_and_turns_with_its_owner() {
    let mut world = with_turret("length = 100", "from = 'side'")
        .edited("enemies/turret.toml", "hp = 2", "hp = 2\nstates.only.turn = { to = 90, ticks = 5 }")
        .staging(&[("turret", [240, 100])])
        .world();
    run(&mut world, 9, REST);
    assert_eq!(tip(&world), vec2(140.0, 140.0));
}

#[test]
fn a_gun_aims_waits_and_repeats() {
    let gun = "aim = true, after = 5, every = 20";
    let mut world = with_turret("length = 50, warning = 9, burn = 1", gun).staging(&[("turret", [120, 400])]).world();
    let warns = |world: &mut World| run(world, 1, REST).iter().any(|event| matches!(event, Event::BeamWarned { .. }));
    assert_eq!((0..50).filter(|_| warns(&mut world)).collect::<Vec<_>>(), [5, 25, 45]);
    assert_eq!(tip(&world), vec2(150.0, 440.0));
}

#[test]
fn a_beam_can_stop_at_armour_or_a_wall_and_the_ship_is_safe_behind_those() {
    let plate = |beam: &str| with_turret(beam, "").staging(&[("turret", [240, 100]), ("plate", [240, 300])]).world();
    let wall = |beam: &str| {
        with_turret(beam, "").staging(&[("turret", [240, 100])]).among(&[('#', [200, 296, 80, 8])], 0.0).world()
    };
    for (mut world, end) in [(plate("stops_at_guards = true"), 290.0), (wall("stops_at_walls = true"), 291.0)] {
        assert_eq!(ticks_until_struck(&mut world, 90), None);
        assert_eq!(tip(&world), vec2(240.0, end));
    }
    for mut world in [plate("stops_at_walls = true"), wall("stops_at_guards = true")] {
        assert_eq!(ticks_until_struck(&mut world, 90), Some(41));
    }
}

#[test]
fn a_beam_passes_the_armour_of_its_own_enemy() {
    let folder = with_turret("stops_at_guards = true", "").edited("sprites/turret.toml", "'hurt'", "'guard'");
    assert_eq!(ticks_until_struck(&mut folder.staging(&[("turret", [240, 100])]).world(), 90), Some(41));
}

#[test]
fn a_beam_goes_out_with_its_enemy() {
    let mut world = with_turret("warning = 5", "direction = 90").staging(&[("turret", [240, 100])]).world();
    run(&mut world, 20, REST);
    assert!(run(&mut world, 11, FIRE).iter().any(|event| matches!(event, Event::Killed { .. })));
    assert!(matches!(world.lasers().beams().next().unwrap().phase(world.content()), BeamPhase::Fading(_)));
    run(&mut world, 10, REST);
    assert_eq!(world.lasers().beams().count(), 0);
}

#[test]
fn a_laser_grazes_again_and_again() {
    let mut world = with_turret(INSTANT, "").staging(&[("turret", [260, 100])]).world();
    assert_eq!(causes(&run(&mut world, 60, REST)), []);
    assert_eq!(world.tally().grazes, 10);
}

#[test]
fn the_player_s_beam_burns_all_in_its_way_on_each_tick_until_armour_stops_it() {
    let column = [("dummy", [240, 400]), ("dummy", [240, 300]), ("plate", [240, 200]), ("dummy", [240, 100])];
    for (stops, last) in [(true, 100.0), (false, 95.0)] {
        let mut world = with_beam_ship(&format!("damage = 0.5, stops_at_guards = {stops}")).staging(&column).world();
        run(&mut world, 10, FIRE);
        run(&mut world, 20, REST);
        assert_eq!(hp(&world), [95.0, 95.0, 0.0, last]);
        assert_eq!(world.player().lasers().beams().count(), 0);
    }
}

#[test]
fn the_player_s_beam_breaks_a_brick() {
    let folder = with_beam_ship("stops_at_walls = true").staging(&[("dummy", [232, 100])]);
    let mut world =
        folder.edited("game.toml", "[240, 560]", "[232, 560]").among(&[('a', [224, 296, 16, 8])], 0.0).world();
    assert!(run(&mut world, 5, FIRE).iter().any(|event| matches!(event, Event::BrickBroken { .. })));
    assert_eq!(hp(&world)[0], 100.0);
    run(&mut world, 3, FIRE);
    assert_eq!(hp(&world)[0], 97.0);
}

#[test]
fn a_trail_follows_its_head_and_runs_out_when_that_has_gone() {
    let mut world = with_snake([40, 100]).world();
    run(&mut world, 31, REST);
    let places = world.lasers().trails().next().unwrap().places();
    assert_eq!((places.len(), places[0].round(), places[20].round()), (21, vec2(340.0, 100.0), vec2(140.0, 100.0)));
    run(&mut world, 25, REST);
    assert_eq!((world.bullets().len(), world.lasers().trails().count()), (0, 1));
    run(&mut world, 20, REST);
    assert_eq!(world.lasers().trails().count(), 0);
}

#[test]
fn a_trail_s_body_strikes_a_ship_that_its_head_has_passed_and_a_bomb_clears_it() {
    let up = Controls { steer: glam::I8Vec2::new(0, -127), ..REST };
    let mut world = with_snake([40, 540]).world();
    assert_eq!(causes(&run(&mut world, 24, REST)), []);
    let mut bombed = world.clone();
    assert!(matches!(causes(&run(&mut world, 5, up))[..], [Cause::Trail(_)]));
    bombed.step(Controls { bomb: true, ..REST });
    assert_eq!(bombed.lasers().trails().count(), 0);
}

#[test]
fn the_trail_of_a_player_s_shot_does_damage_on_each_tick() {
    // The shot itself passes 8 units from the enemy's box.
    let folder = with_turret("", "").staging(&[("dummy", [260, 400])]);
    let mut world = folder.shooting("trail = { ticks = 10, width = 30, damage = 3 }", "speed = 20").world();
    run(&mut world, 60, FIRE);
    let lost = 100.0 - hp(&world)[0];
    assert!(lost % 3.0 == 0.0 && (24.0..=36.0).contains(&lost), "{lost}");
}

#[test]
fn a_beam_keeps_burning_through_an_edit_and_goes_when_its_kind_does() {
    let folder = with_turret(INSTANT, "").staging(&[("turret", [40, 100])]);
    let mut world = folder.world();
    run(&mut world, 5, REST);
    let folder =
        folder.edited("beams/all.toml", "beams.ray = { width = 10", "beams.first.width = 1\nbeams.ray = { width = 30");
    world.hot_reload(folder.load().unwrap().content);
    run(&mut world, 30, REST);
    assert_eq!(world.lasers().beams().next().unwrap().shape(world.content()).radius(), 15.0);
    let folder = folder.edited("beams/all.toml", "ray", "other").edited("enemies/turret.toml", "'ray'", "'other'");
    world.hot_reload(folder.load().unwrap().content);
    run(&mut world, 1, REST);
    assert_eq!(world.lasers().beams().count(), 0);
}

#[test]
fn a_wrong_laser_is_an_error_with_its_file_and_line() {
    for (folder, place, cause) in [
        (with_turret("length = -1", ""), "all.toml:2", "length"),
        (with_turret("color = 'red'", ""), "all.toml:2", "#rrggbb"),
        (with_turret("", "pattern = 'aimed'"), "turret.toml:5", "pattern"),
        (with_turret("", "frame = 0, every = 9"), "turret.toml:5", "every"),
        (with_turret("", "").edited("enemies/turret.toml", "'ray'", "'rey'"), "turret.toml:5", "`ray`"),
        (with_snake([0, 0]).edited("bullets/snake.toml", "ticks = 20", "ticks = 65"), "snake.toml:5", "64"),
    ] {
        let problems = folder.load().err().unwrap().to_string();
        assert!(problems.contains(place) && problems.contains(cause), "{problems}");
    }
}
