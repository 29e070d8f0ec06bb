//! The shipped stage.

use hitframe::autopilot::Autopilot;
use hitframe::content::{BoxKind, Content, Hitbox};
use hitframe::formats::Assets;
use hitframe::geom::FIELD;
use hitframe::sim::{Outcome, Setup, World};

use crate::folder::{FIRE, Folder, files_in, in_checkout, run};

const MINUTE: u32 = 3600;

fn world() -> World {
    World::new(Assets::load(&in_checkout("assets")).unwrap().content, Setup { seed: 1, ..Setup::default() }).unwrap()
}

#[test]
fn the_autopilot_clears_it_in_two_to_four_minutes_with_no_dead_air() {
    let (mut world, mut autopilot) = (world(), Autopilot::default());
    let (mut quiet, mut longest_quiet) = (0, 0);
    while world.outcome.is_none() && world.ticks < 5 * MINUTE {
        world.step(autopilot.controls(&world));
        let enemy_shows =
            world.cast.iter().any(|(_, actor)| (actor.alive || actor.fight.is_some()) && FIELD.contains(actor.at));
        quiet = if enemy_shows || world.schedule.outro > 0 { 0 } else { quiet + 1 };
        longest_quiet = longest_quiet.max(quiet);
    }
    assert_eq!((world.outcome, world.tally.bosses_killed), (Some(Outcome::Cleared), 2));
    assert!((2 * MINUTE..=4 * MINUTE).contains(&world.ticks), "{} ticks", world.ticks);
    assert!(longest_quiet <= 180, "{longest_quiet} ticks with no enemy");
}

#[test]
fn standing_still_and_holding_fire_loses() {
    let mut world = world();
    run(&mut world, 2 * MINUTE, FIRE);
    assert_eq!(world.outcome, Some(Outcome::GameOver));
}

#[test]
fn with_every_hurt_box_turned_to_guard_nothing_dies() {
    let folder = Folder::copy_of("assets");
    for file in files_in(&folder.path("sprites"))
        .iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "toml"))
    {
        std::fs::write(file, std::fs::read_to_string(file).unwrap().replace("\"hurt\"", "\"guard\"")).unwrap();
    }
    let mut world = folder.world();
    run(&mut world, 10 * MINUTE, FIRE);
    assert_eq!((world.outcome, world.tally.kills, world.tally.deaths), (Some(Outcome::Cleared), 0, 0));
}

fn box_lists<'a>(content: &'a Content, sprite: &str) -> impl Iterator<Item = &'a [Hitbox]> {
    let sprite = &content.sprites[content.sprites.find(sprite).unwrap()];
    sprite
        .animations
        .items()
        .iter()
        .flat_map(|animation| &animation.frames)
        .map(|frame| frame.boxes_in_force(&sprite.boxes))
}

#[test]
fn the_shelled_enemies_have_frames_that_shield_and_frames_that_expose() {
    let content = world().content;
    // Whether a shot from below, at some x, meets a hurt box first.
    let exposed = |boxes: &[Hitbox]| {
        (-150..150).map(|x| x as f32).any(|x| {
            let stops = |hitbox: &&Hitbox| {
                matches!(hitbox.kind, BoxKind::Hurt | BoxKind::Guard)
                    && (hitbox.rect[0] - 6.0..hitbox.rect[0] + hitbox.rect[2] + 6.0).contains(&x)
            };
            let lowest =
                boxes.iter().filter(stops).max_by(|a, b| (a.rect[1] + a.rect[3]).total_cmp(&(b.rect[1] + b.rect[3])));
            lowest.is_some_and(|hitbox| hitbox.kind == BoxKind::Hurt)
        })
    };
    for sprite in ["clam", "limpet", "manta", "urchin", "hermit", "hermit-claw-left", "carrier-core", "carrier-bay"] {
        assert!(box_lists(&content, sprite).any(exposed) && !box_lists(&content, sprite).all(exposed), "{sprite}");
    }
}
