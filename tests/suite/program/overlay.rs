//! The overlay, the picture and the colliding box lie on the same pixels.

use std::io::Cursor;

use glam::{Vec2, vec2};
use hitframe_core::collide::{Bullets, Collider, Shapes, Targets};
use hitframe_core::geom::{Rect, RoundedRect};
use image::{ImageFormat, RgbImage, Rgba, RgbaImage};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, run};
use crate::support::program::{hitframe, outcome};

const TICKS: u32 = 200;
const UNARMED: &str = "format = 1\nname = ''\nsprite = 'kestrel'\nbanks = ['level']\nspeed = 1\nfocus_speed = 1
    weapons = [{ spread = [], focus = [] }]\nbomb = { sprite = 'blast', animation = 'burst', damage = 1, safety = 1 }";

/// Makes a game whose one enemy has an off-centre box, on a picture that is magenta just there. The enemy is scaled by
/// 1.5, and flipped. `is_marked` is asked about the middle of each pixel, measured from the pivot.
fn folder_with_marked_enemy(keys: &str, is_marked: impl Fn(Vec2) -> bool) -> Folder {
    let sheet = RgbaImage::from_fn(80, 40, |x, y| {
        Rgba([255, 0, 255, 255 * u8::from(is_marked(vec2(x as f32 - 49.5, y as f32 - 29.5)))])
    });
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png).unwrap();
    let frame =
        format!("{{ source = [40, 0, 40, 40], pivot = [10, 30], ticks = 1, boxes = [{{ kind = 'hurt', {keys} }}] }}");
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
    let folder = folder_with_marked_enemy("rect = [8, -24, 16, 10]", |at| {
        Rect::from_xywh([8.0, -24.0, 16.0, 10.0]).contains(at)
    });
    let mut world = folder.world();
    run(&mut world, TICKS, FIRE);
    let mut targets = Targets::default();
    let mut shapes = Shapes::default();
    let mut collider = Collider::default();
    targets.push_rounded(world.enemies().iter().next().unwrap().1.exposed_boxes(world.content(), |_| true));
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
                [-0.49, 0.49].map(|pixels| targets.rects()[0].inflated(Vec2::splat(pixels / zoom)).contains(centre));
            if surely != maybe {
                continue; // The box's edge runs through this pixel, and is smoothed.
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

#[test]
#[ignore = "needs a graphics adapter"]
fn the_overlay_and_the_picture_lie_on_the_shape_that_collides_for_a_scaled_flipped_and_turned_sprite() {
    // The picture is a capsule from (4, -20) to (20, -8), which is 20 long at 36.87 degrees.
    let in_capsule = |at: Vec2| {
        let (from, along) = (vec2(4.0, -20.0), vec2(0.8, 0.6));
        at.distance(from + along * (at - from).dot(along).clamp(0.0, 20.0)) < 5.0
    };
    let folder = folder_with_marked_enemy("rect = [-3, -19, 30, 10], round = 5, angle = 36.87", in_capsule)
        .turning("mark")
        .edited("enemies/mark.toml", "'still'", "'still'\nstates.only.turn = { to = 65, ticks = 10 }");
    let mut world = folder.world();
    run(&mut world, TICKS, FIRE);
    let boxes: Vec<_> = world.enemies().iter().next().unwrap().1.exposed_boxes(world.content(), |_| true).collect();
    let mut targets = Targets::default();
    targets.push_rounded(boxes.iter().copied());
    let mut shapes = Shapes::default();
    let point_shape = shapes.add_rounded([RoundedRect::circle(Vec2::ZERO, 0.01)]).unwrap();
    let mut collider = Collider::default();

    let zoom = 2.0;
    let [plain, boxed] = ["", "--boxes"].map(|flag| screenshot(&folder, &format!("--size 960x1280 {flag}")));
    let mut colliding = 0;
    for (x, y) in (300..500).flat_map(|y| (140..340).map(move |x| (x, y))) {
        let centre = (vec2(x as f32, y as f32) + 0.5) / zoom;
        let mut probe = Bullets::default();
        probe.push(centre, Vec2::ZERO, point_shape);
        let collides = !collider.find(&probe, &shapes, &targets).is_empty();
        colliding += u32::from(collides);
        // The overlay's edge is smoothed over a pixel, and the picture's own pixels are 1.5 units wide.
        let to_edge = boxes[0].1.distance_to(centre).abs();
        if to_edge > 0.5 / zoom {
            assert_eq!(boxed[(x, y)] != plain[(x, y)], collides, "the overlay at {x}, {y}");
        }
        if to_edge > 1.0 {
            assert_eq!(plain[(x, y)][0] > 128, collides, "the picture at {x}, {y}");
        }
    }
    // The capsule's area is 278.5 pixels of the sheet, each of which covers nine of the window.
    assert!((2490..2525).contains(&colliding), "{colliding}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_frame_that_is_larger_than_a_page_is_drawn_with_no_seam() {
    let frame = "{ source = [0, 0, 4100, 2100], ticks = 1 }";
    let folder = folder_with_marked_enemy("rect = [0, 0, 1, 1]", |_| false)
        .with(
            "sprites/mark.toml",
            format!("format = 1\nimage = 'mark.png'\nscale = 0.05\nanimations.still.frames = [{frame}]"),
        )
        .edited("enemies/mark.toml", "hp = 9", "states.only.turn = { to = 30, ticks = 1 }");
    RgbaImage::from_pixel(4100, 2100, Rgba([255, 0, 255, 255])).save(folder.path("sprites/mark.png")).unwrap();
    let shot = screenshot(&folder, "--size 480x640");
    // The enemy is mirrored, so it stands at (120, 200) and has turned the other way.
    let picture = RoundedRect::from(Rect::around(Vec2::ZERO, vec2(205.0, 105.0)))
        .turned(hitframe_core::geom::rotation_of(-30.0))
        .translated(vec2(120.0, 200.0));
    for (x, y, pixel) in shot.enumerate_pixels().filter(|&(_, y, _)| (80..320).contains(&y)) {
        let gap = RoundedRect::circle(vec2(x as f32 + 0.5, y as f32 + 0.5), 0.01).separation(picture).distance;
        assert!(gap.abs() < 1.0 || (gap < 0.0) == (pixel.0 == [255, 0, 255]), "{pixel:?} at {x}, {y}");
    }
}
