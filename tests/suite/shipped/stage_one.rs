//! The first stage, whose idea is armour that opens.

use hitframe::content::Content;
use hitframe::sim::Outcome;
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::support::folder::{Folder, files_in};
use crate::support::play::{FIRE, MINUTE, run};

#[test]
fn with_every_hurt_box_turned_to_guard_nothing_dies() {
    let folder = Folder::copy_of("assets");
    for file in files_in(&folder.path("sprites"))
        .iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "toml"))
    {
        let text = std::fs::read_to_string(file).unwrap();
        std::fs::write(file, text.replace("\"hurt\"", "\"guard\"").replace("window = true", "window = false")).unwrap();
    }
    let mut world = folder.world();
    run(&mut world, 10 * MINUTE, FIRE);
    assert_eq!((world.outcome(), world.tally().kills, world.tally().deaths), (Some(Outcome::Cleared), 0, 0));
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
    let content = &*crate::support::shipped::SHIPPED;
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
        assert!(box_lists(content, sprite).any(exposed) && !box_lists(content, sprite).all(exposed), "{sprite}");
    }
}
