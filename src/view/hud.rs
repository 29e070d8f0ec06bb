//! Score, lives and the rest: on consoles beside the field in a wide window, and on the field in a narrow one.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::{Canvas, Paint, Pen, palette, with_commas};
use crate::content::{Clip, FIELD, Ship};
use crate::input::{Action, Input};
use crate::sim::World;

const LABEL: Pen = Pen::small(0.9).paint(palette::LABEL);
/// Between a well's edge and what it holds.
const INSET: f32 = 7.0;
/// The height that the folded HUD takes at the top of the field.
const FOLDED_HEIGHT: f32 = 34.0;
const KEYS: [(Action, &str); 7] = [
    (Action::Shoot, "Shoot"),
    (Action::Focus, "Focus"),
    (Action::Blade, "Blade"),
    (Action::Bomb, "Bomb"),
    (Action::Pause, "Pause"),
    (Action::Boxes, "Boxes"),
    (Action::Edit, "Edit boxes"),
];
const COLOUR_CODE: [(&str, Paint); 4] = [
    ("Weak point", palette::AMBER),
    ("Armour", palette::STEEL),
    ("Coming strike", palette::RED),
    ("Enemy fire", palette::PINK),
];

fn has_consoles(canvas: &Canvas) -> bool {
    -canvas.bounds.min.x >= canvas.extent(canvas.art.skin.left_console).size().x
}

/// The first line of the field that the HUD leaves free.
pub(super) fn top_margin(canvas: &Canvas) -> f32 {
    if has_consoles(canvas) { 0.0 } else { FOLDED_HEIGHT }
}

/// What the HUD shows besides the world.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub best: u64,
    pub input: &'a Input,
}

impl Hud<'_> {
    /// Draws all around the field, and leaves the canvas clipped to it.
    pub fn draw_around(self, canvas: &mut Canvas, world: &World) {
        let (bounds, wide) = (canvas.bounds, has_consoles(canvas));
        let covered = FIELD
            .inflated(Vec2::X * if wide { canvas.extent(canvas.art.skin.left_console).size().x - 8.0 } else { 0.0 });
        let margins = [
            Rect { max: bounds.max.with_x(covered.min.x), ..bounds },
            Rect { min: bounds.min.with_x(covered.max.x), ..bounds },
            Rect { max: bounds.max.with_y(0.0), ..bounds },
            Rect { min: bounds.min.with_y(FIELD.max.y), ..bounds },
        ];
        for margin in margins.into_iter().filter(|margin| margin.overlaps(bounds)) {
            canvas.clip(margin);
            canvas.tiled(canvas.art.skin.wall, 0, Vec2::ZERO, margin, palette::WHITE);
        }
        if wide {
            canvas.clip(bounds);
            left_console(canvas, world, self.best);
            right_console(canvas, world, self.input);
        }
        canvas.clip(FIELD);
    }
}

/// A console, whose wells are marked by points on its sprite.
struct Console {
    clip: Clip,
    at: Vec2,
}

impl Console {
    fn draw(canvas: &mut Canvas, clip: Clip, at: Vec2) -> Self {
        canvas.sprite(clip, 0, at, palette::WHITE);
        Self { clip, at }
    }

    /// Labels a well, and has `fill` draw in the room below the label.
    fn well(&self, canvas: &mut Canvas, name: &str, label: &str, fill: impl FnOnce(&mut Canvas, Rect)) {
        let Some(well) = canvas.marked_area(self.clip, name) else { return };
        let inside = well.translated(self.at).inflated(Vec2::splat(-INSET));
        canvas.text(label, inside.min + Vec2::Y * 7.0, LABEL);
        fill(canvas, Rect { min: inside.min + Vec2::Y * 13.0, ..inside });
    }
}

fn left_console(canvas: &mut Canvas, world: &World, best: u64) {
    let (clip, boxes) = (canvas.art.skin.left_console, canvas.style.boxes);
    let console = Console::draw(canvas, clip, -canvas.extent(clip).max.with_y(0.0));
    let number = |value: u64, pen: Pen| {
        move |canvas: &mut Canvas, room: Rect| {
            canvas.text(&with_commas(value), room.max - Vec2::X * 2.0, pen.right().within(room.size().x))
        }
    };
    console.well(
        canvas,
        "best",
        "BEST",
        number(best.max(world.player().score().points()), Pen::large(0.62).paint(palette::STEEL)),
    );
    console.well(canvas, "score", "SCORE", number(world.player().score().points(), Pen::large(0.85)));
    console.well(canvas, "graze", "GRAZE", number(world.tally().grazes.into(), Pen::large(0.62)));
    console.well(canvas, "chain", "CHAIN", |canvas, room| {
        let baseline = room.max.y - 13.0;
        canvas.text(
            &world.player().score().chain().to_string(),
            vec2(room.max.x - 2.0, baseline),
            Pen::large(0.95).right(),
        );
        let paint = if world.player().score().multiplier() > 1 { palette::AMBER } else { palette::DIM };
        canvas.text(
            &format!("x{}", world.player().score().multiplier()),
            vec2(room.min.x, baseline),
            Pen::large(0.7).paint(paint),
        );
        bar(canvas, Rect { min: room.min.with_y(room.max.y - 5.0), ..room }, chain_left(world), palette::AMBER);
    });
    console.well(canvas, "blueprint", "", |canvas, room| {
        let blueprint = ship_today(canvas, world).and_then(|ship| ship.blueprint);
        blueprint.inspect(|&clip| canvas.sprite(clip, 0, room.center() - Vec2::Y * 6.5, palette::WHITE));
    });
    console.well(canvas, "legend", if boxes { "BOXES" } else { "READ THE ENEMY" }, |canvas, room| {
        let kinds: smallvec::SmallVec<[_; 8]> =
            BoxKind::NAMES.iter().map(|&(name, kind)| (name, canvas.style.color_of(kind))).collect();
        let rows = if boxes { &kinds[..] } else { &COLOUR_CODE[..] };
        for (&(meaning, paint), at) in rows.iter().zip(lines(room, rows.len())) {
            canvas.fill(Rect::from_xywh([at.x + 1.0, at.y - 8.5, 8.0, 8.0]), paint);
            canvas.text(meaning, at + Vec2::X * 17.0, Pen::small(1.0).paint(paint));
        }
    });
}

fn right_console(canvas: &mut Canvas, world: &World, input: &Input) {
    let (skin, player) = (&canvas.art.skin, world.player());
    let console = Console::draw(canvas, skin.right_console, FIELD.max.with_y(0.0));
    let stage = &world.content().stages[world.schedule().stage()];
    console.well(canvas, "stage", &format!("STAGE {}", world.schedule().number() + 1), |canvas, room| {
        canvas.text(
            &world.difficulty().name().to_uppercase(),
            vec2(room.max.x, room.min.y - 6.0),
            LABEL.right().paint(palette::AMBER),
        );
        canvas.text(&stage.name, room.min + Vec2::Y * 15.0, Pen::small(1.15).within(room.size().x));
        let progress = world.schedule().clock() as f32 / stage.length().max(1) as f32;
        bar(canvas, Rect { min: room.min.with_y(room.max.y - 5.0), ..room }, progress, palette::CYAN);
    });
    let first_icon = |room: Rect| vec2(room.min.x + 11.0, room.center().y + 1.0);
    console.well(canvas, "lives", "LIVES", |canvas, room| lives(canvas, world, first_icon(room), 23.0));
    console.well(canvas, "bombs", "BOMBS", |canvas, room| {
        icons(canvas, skin.bomb, 1.0, player.bombs(), first_icon(room), 23.0)
    });
    console.well(canvas, "power", "POWER", |canvas, room| {
        power(canvas, world, Rect { max: room.max - Vec2::X * 26.0, ..room });
        let ready = if player.blade_cooldown() == 0 { 1.0 } else { 0.25 };
        canvas.sprite(skin.blade, 0, vec2(room.max.x - 10.0, room.center().y), palette::WHITE.faded(ready));
    });
    console.well(canvas, "keys", "KEYS", |canvas, room| {
        let [steer, ..] = input.hints();
        let keys = KEYS.into_iter().map(|(action, name)| (input.hint(action), name)).filter(|(key, _)| key != "-");
        for ((key, action), at) in [(steer, "Move")].into_iter().chain(keys).zip(lines(room, KEYS.len() + 1)) {
            canvas.text(&key, at, Pen::small(0.95).within(52.0).paint(palette::AMBER));
            canvas.text(action, at + Vec2::X * 58.0, Pen::small(0.95).paint(palette::STEEL));
        }
    });
}

/// The HUD of a window that has no room for the consoles.
pub(super) fn draw_folded(canvas: &mut Canvas, world: &World, best: u64) {
    if has_consoles(canvas) {
        return;
    }
    let (skin, score) = (&canvas.art.skin, world.player().score());
    canvas.stretched(skin.fade, Rect::from_xywh([0.0, 0.0, FIELD.max.x, 60.0]), palette::INK.faded(0.7));
    canvas.text(&with_commas(score.points()), vec2(10.0, 26.0), Pen::large(0.7).within(150.0));
    canvas.text("BEST", vec2(240.0, 14.0), LABEL.centred());
    canvas.text(&with_commas(best.max(score.points())), vec2(240.0, 28.0), Pen::small(1.1).centred());
    canvas.text(&format!("CHAIN {}", score.chain()), vec2(425.0, 18.0), Pen::small(1.1).right());
    canvas.text(&format!("x{}", score.multiplier()), vec2(470.0, 20.0), Pen::large(0.55).right().paint(palette::AMBER));
    bar(canvas, Rect::from_xywh([350.0, 25.0, 120.0, 3.0]), chain_left(world), palette::AMBER);
    lives(canvas, world, vec2(18.0, 624.0), 21.0);
    icons(canvas, skin.bomb, 1.0, world.player().bombs(), vec2(464.0, 624.0), -19.0);
    power(canvas, world, Rect::around(vec2(240.0, 629.0), vec2(100.0, 10.0)));
}

fn chain_left(world: &World) -> f32 {
    world.player().score().chain_timer() as f32 / world.content().rules.scoring.chain_ticks as f32
}

/// The starts of `count` baselines, spread over the room.
fn lines(room: Rect, count: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |line| room.min + Vec2::Y * (room.size().y * (line as f32 + 0.5) / count as f32 + 5.5))
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, paint: Paint) {
    canvas.fill(area, palette::LABEL.faded(0.2));
    canvas.fill(Rect { max: area.max.with_x(area.min.x + area.size().x * share.min(1.0)), ..area }, paint);
}

/// The ship as today's assets have it; a replay's may be gone.
fn ship_today<'a>(canvas: &Canvas<'a>, world: &World) -> Option<&'a Ship> {
    let ships = &canvas.art.content().ships;
    ships.find(world.content().ships.name(world.player().ship())).map(|ship| &ships[ship])
}

fn lives(canvas: &mut Canvas, world: &World, first: Vec2, gap: f32) {
    let ship = ship_today(canvas, world).unwrap_or(&canvas.art.content().ships.items()[0]);
    let clip = ship.level_flight();
    icons(canvas, clip, gap / canvas.extent(clip).size().x, world.player().lives(), first, gap);
}

/// A row of up to six; more are one icon and a number.
fn icons(canvas: &mut Canvas, icon: Clip, size: f32, count: u32, first: Vec2, gap: f32) {
    for index in 0..if count > 6 { 1 } else { count } {
        canvas.turned(icon, 0, first + Vec2::X * gap * index as f32, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
    if count > 6 {
        canvas.text(&count.to_string(), first + vec2(gap * 1.3, 7.0), Pen::large(0.6).centred());
    }
}

fn power(canvas: &mut Canvas, world: &World, room: Rect) {
    let (skin, levels) = (&canvas.art.skin, world.content().ships[world.player().ship()].weapons.len());
    let size = vec2(room.size().x / levels as f32, room.size().y.min(14.0));
    for level in 0..levels {
        let middle = vec2(room.min.x + size.x * (level as f32 + 0.5), room.center().y + 1.0);
        let segment = if level <= world.player().power() { skin.power_on } else { skin.power_off };
        canvas.stretched(segment, Rect::around(middle, size), palette::WHITE);
    }
}
