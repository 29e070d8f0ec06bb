//! The overlay, the picture and the colliding box lie on the same pixels.

use std::io::Cursor;

use glam::{Vec2, vec2};
use hitframe_core::collide::{Bullets, Collider, Shapes, Targets};
use hitframe_core::geom::Rect;
use image::{ImageFormat, RgbImage, Rgba, RgbaImage};

use crate::commands::{hitframe, outcome};
use crate::folder::{FIRE, Folder, run};

const TICKS: u32 = 200;
const UNARMED: &str = "format = 1\nname = ''\nsprite = 'kestrel'\nbanks = ['level']\nspeed = 1\nfocus_speed = 1
    weapons = [{ spread = [], focus = [] }]\nbomb = { sprite = 'blast', animation = 'burst', damage = 1, safety = 1 }";

/// Makes a game whose one enemy has an off-centre box, on a picture that is magenta just there. The enemy is scaled by
/// 1.5, and flipped.
fn folder_with_marked_enemy() -> Folder {
    let sheet = RgbaImage::from_fn(80, 40, |x, y| {
        Rgba([255, 0, 255, 255 * u8::from((58..74).contains(&x) && (6..16).contains(&y))])
    });
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png).unwrap();
    let frame = "{ source = [40, 0, 40, 40], pivot = [10, 30], ticks = 1, boxes = [{ kind = 'hurt', rect = [8, -24, 16, 10] }] }";
    let wave = "{ at = 0, enemy = 'mark', from = [360, 200], mirror = true }";
    Folder::copy_of("assets")
        .with("sprites/mark.png", png.into_inner())
        .with(
            "sprites/mark.toml",
            format!("format = 1\nimage = 'mark.png'\nscale = 1.5\nanimations.still.frames = [{frame}]"),
        )
        .with("enemies/mark.toml", "format = 1\nsprite = 'mark'\nhp = 9\nflips = true\nstates.only.animation = 'still'")
        .with("ships/kestrel.toml", UNARMED)
        .with("scenery/plain.toml", "format = 1\nlayers = []")
        .with("stages/coast.toml", format!("format = 1\nname = ''\nscenery = 'plain'\nscroll = 0\nwaves = [{wave}]"))
}

fn screenshot(folder: &Folder, flags: &str) -> RgbImage {
    let mut command = hitframe(&format!("simulate --idle --ticks {TICKS} {flags}"));
    let (status, _, errors) =
        outcome(command.arg("--assets").arg(folder.path("")).arg("--screenshot").arg(folder.path("shot.png")));
    assert_eq!(status, 0, "{errors}");
    image::open(folder.path("shot.png")).unwrap().into_rgb8()
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_overlay_covers_just_the_pixels_that_collide_for_a_scaled_and_flipped_sprite() {
    let folder = folder_with_marked_enemy();
    let mut world = folder.world();
    run(&mut world, TICKS, FIRE);
    let mut targets = Targets::default();
    let mut shapes = Shapes::default();
    let mut collider = Collider::default();
    targets.push(world.enemies().iter().next().unwrap().1.exposed_boxes(world.content(), |_| true));
    assert_eq!(targets.rects(), [Rect::from_xywh([84.0, 164.0, 24.0, 15.0])]);
    let point_shape = shapes.add([Rect::around(Vec2::ZERO, Vec2::splat(0.01))]).unwrap();

    // Each case gives the window's size, the pixels to a unit, and the field's corner in pixels.
    for (size, zoom, origin) in [
        ("1700x1280", 2.0, vec2(370.0, 0.0)),
        ("480x900", 1.0, vec2(0.0, 130.0)),
        ("1280x720", 1.125, vec2(370.0, 0.0)),
    ] {
        let [plain, boxed] = ["", "--boxes"].map(|flag| screenshot(&folder, &format!("--size {size} {flag}")));
        let [min, max] = [vec2(60.0, 140.0), vec2(170.0, 230.0)].map(|corner| (origin + corner * zoom).as_uvec2());
        let mut colliding = 0;
        for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
            let centre = (vec2(x as f32, y as f32) + 0.5 - origin) / zoom;
            let [surely, maybe] =
                [-0.02, 0.02].map(|margin| targets.rects()[0].inflated(Vec2::splat(margin)).contains(centre));
            if surely != maybe {
                continue; // The pixel's centre is on the box's very edge.
            }
            let mut probe = Bullets::default();
            probe.push(centre, Vec2::ZERO, point_shape);
            let collides = !collider.find(&probe, &shapes, &targets).is_empty();
            assert_eq!(boxed[(x, y)] != plain[(x, y)], collides, "the overlay at {x}, {y} in {size}");
            // Filtering softens the picture's corners, so there only its presence is asked for.
            let red = plain[(x, y)][0];
            assert!(if collides { red > 64 } else { red < 128 }, "the picture at {x}, {y} in {size}");
            colliding += u32::from(collides);
        }
        assert!(colliding >= 24 * 15);
    }
}
