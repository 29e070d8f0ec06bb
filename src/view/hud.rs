//! The first player's score, lives and the rest. They are on consoles beside the field in a wide window, and on the
//! field in a narrow one.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::banner::stage_title;
use super::boss_gauge::draw_boss_slot;
use super::{BoxColor, Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::{Clip, FIELD, Ship, TICKS_PER_SECOND};
use crate::input::{Action, Input};
use crate::sim::World;

const LABEL: TextStyle = TextStyle::small(0.9).paint(palette::LABEL);
/// The gap between a slot's edge and what it holds.
const INSET: f32 = 7.0;
/// The height that the compact HUD takes at the top of the field.
const COMPACT_HEIGHT: f32 = 34.0;
/// A ship that has no blueprint is shown at this size in its place.
const PORTRAIT_SIDE: f32 = 84.0;
const MAX_ICONS: u32 = 6;
/// In a narrow window the top of the HUD lies over the bullets only while every ship is below this y.
const STRIP_CLEARANCE: f32 = 230.0;
const COLOUR_CODE: [(&str, Paint); 4] = [
    ("Weak point", palette::AMBER),
    ("Window: strike!", palette::WHITE),
    ("Steel: hold off", palette::STEEL),
    ("Coming strike", palette::RED),
];
/// The colour code of a game that has no HITFRAME.
const PLAIN_COLOUR_CODE: [(&str, Paint); 3] =
    [("Weak point", palette::AMBER), ("Armour", palette::STEEL), ("Coming strike", palette::RED)];

/// The y below which the HUD leaves the field free.
pub(super) fn top_margin(canvas: &Canvas) -> f32 {
    if canvas.has_consoles() { 0.0 } else { COMPACT_HEIGHT }
}

/// Whether the score and a boss's timer are drawn over everything on the field, so that bullets do not bury them. That
/// is so only in a narrow window, and only while no ship is near enough for them to hide a threat.
pub(super) fn lies_over_field(canvas: &Canvas, world: &World) -> bool {
    !canvas.has_consoles() && world.players().iter().all(|player| player.at().y > STRIP_CLEARANCE)
}

/// What the HUD shows besides the world.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub best: u64,
    pub input: &'a Input,
    /// Whether the ship fires while Shoot is not held.
    pub auto_fire: bool,
}

impl Hud<'_> {
    /// Draws all around the field, and leaves the canvas clipped to it.
    pub fn draw_around(self, canvas: &mut Canvas, world: &World) {
        let bounds = canvas.bounds;
        let wide = canvas.has_consoles();
        let console_width = if wide { canvas.extent(canvas.art.interface.left_console).size().x - 8.0 } else { 0.0 };
        let covered = FIELD.inflated(Vec2::X * console_width);
        let margins = [
            Rect { max: bounds.max.with_x(covered.min.x), ..bounds },
            Rect { min: bounds.min.with_x(covered.max.x), ..bounds },
            Rect { max: bounds.max.with_y(0.0), ..bounds },
            Rect { min: bounds.min.with_y(FIELD.max.y), ..bounds },
        ];
        for margin in margins.into_iter().filter(|margin| margin.overlaps(bounds)) {
            canvas.clip(margin);
            canvas.tiled(canvas.art.interface.wall, 0, Vec2::ZERO, margin, palette::WHITE);
        }
        if wide {
            canvas.clip(bounds);
            draw_left_console(canvas, world, self.best);
            draw_right_console(canvas, world, self);
        }
        canvas.clip(FIELD);
    }
}

/// A panel beside the field. Points on its sprite mark the slots in which figures are shown.
struct Console {
    clip: Clip,
    at: Vec2,
}

impl Console {
    fn draw(canvas: &mut Canvas, clip: Clip, at: Vec2) -> Self {
        canvas.sprite(clip, 0, at, palette::WHITE);
        Self { clip, at }
    }

    /// Labels a slot, and has `draw_contents` draw in the area below the label.
    fn slot(&self, canvas: &mut Canvas, name: &str, label: &str, draw_contents: impl FnOnce(&mut Canvas, Rect)) {
        let Some(slot) = canvas.marked_area(self.clip, name) else { return };
        let inside = slot.translated(self.at).inflated(Vec2::splat(-INSET));
        canvas.text(label, inside.min + Vec2::Y * 7.0, LABEL);
        draw_contents(canvas, Rect { min: inside.min + Vec2::Y * 13.0, ..inside });
    }
}

fn draw_left_console(canvas: &mut Canvas, world: &World, best: u64) {
    let clip = canvas.art.interface.left_console;
    let boxes = canvas.options.boxes;
    let console = Console::draw(canvas, clip, -canvas.extent(clip).max.with_y(0.0));
    let number = |value: u64, style: TextStyle| {
        move |canvas: &mut Canvas, area: Rect| {
            canvas.text(&with_commas(value), area.max - Vec2::X * 2.0, style.right_aligned().max_width(area.size().x))
        }
    };
    let score = world.player().score();
    console.slot(
        canvas,
        "best",
        "BEST",
        number(best.max(score.points()), TextStyle::large(0.62).paint(palette::STEEL)),
    );
    console.slot(canvas, "score", "SCORE", number(score.points(), TextStyle::large(0.85)));
    let content = world.content();
    let tally = world.tally();
    let has_hitframes = content.rules.hitframe.is_some();
    let (label, count) = if has_hitframes {
        ("HITFRAMES", tally.hitframes)
    } else if content.can_graze(world.player().ship()) {
        ("GRAZE", tally.grazes)
    } else {
        ("BEST CHAIN", tally.best_chain)
    };
    console.slot(canvas, "graze", label, number(count.into(), TextStyle::large(0.62)));
    let has_multiplier = content.has_multiplier();
    console.slot(canvas, "chain", if has_multiplier { "MULTIPLIER" } else { "CHAIN" }, |canvas, area| {
        let bar = Rect { min: area.min.with_y(area.max.y - 5.0), ..area };
        draw_bar(canvas, bar, multiplier_left(world), palette::AMBER);
        if !has_multiplier {
            number(score.chain().into(), TextStyle::large(0.85))(canvas, area.translated(Vec2::Y * -13.0));
            return;
        }
        let baseline = area.max.y - 13.0;
        let paint = if score.multiplier() > 1 { palette::AMBER } else { palette::DIM };
        canvas.text(
            &format!("x{}", score.multiplier()),
            vec2(area.min.x, baseline),
            TextStyle::large(1.1).paint(paint),
        );
        canvas.text("CHAIN", vec2(area.max.x - 2.0, baseline - 17.0), LABEL.right_aligned());
        canvas.text(
            &score.chain().to_string(),
            vec2(area.max.x - 2.0, baseline),
            TextStyle::large(0.5).right_aligned(),
        );
    });
    console.slot(canvas, "blueprint", "", |canvas, area| {
        let Some(ship) = current_ship(canvas, world) else { return };
        let at = area.center() - Vec2::Y * 6.5;
        match ship.blueprint {
            Some(blueprint) => canvas.sprite(blueprint, 0, at, palette::WHITE),
            None => {
                let extent = canvas.extent(ship.level_flight());
                let size = extent.size() * PORTRAIT_SIDE / extent.size().max_element();
                canvas.stretched(
                    ship.level_flight(),
                    Rect::around(at, size),
                    palette::WHITE.flashed(palette::CYAN, 0.35).faded(0.7),
                );
            }
        }
    });
    if !boxes && !content.rules.has_colour_code() {
        console.slot(canvas, "legend", "THIS GAME", |canvas, area| draw_tally(canvas, area, world));
        return;
    }
    console.slot(canvas, "legend", if boxes { "BOXES" } else { "READ THE ENEMY" }, |canvas, area| {
        let kinds = BoxColor::NAMES.map(|(name, color)| (name, canvas.options.color_of(color)));
        let colour_code = if has_hitframes { &COLOUR_CODE[..] } else { &PLAIN_COLOUR_CODE[..] };
        let rows = if boxes { &kinds[..] } else { colour_code };
        for (&(meaning, paint), at) in rows.iter().zip(baselines(area, rows.len())) {
            canvas.fill(Rect::from_xywh([at.x + 1.0, at.y - 8.5, 8.0, 8.0]), paint);
            canvas.text(meaning, at + Vec2::X * 17.0, TextStyle::small(1.0).paint(paint));
        }
    });
}

fn draw_tally(canvas: &mut Canvas, area: Rect, world: &World) {
    let tally = world.tally();
    let rows = [("Enemies down", tally.kills), ("Ships lost", tally.deaths), ("Continues", tally.continues)];
    for ((label, count), at) in rows.into_iter().zip(baselines(area, rows.len())) {
        canvas.text(label, at, TextStyle::small(0.95).paint(palette::STEEL));
        canvas.text(&with_commas(count.into()), at.with_x(area.max.x - 2.0), TextStyle::small(1.0).right_aligned());
    }
}

/// A slot that the game has no use for shows something else, so that it is not left empty.
fn draw_right_console(canvas: &mut Canvas, world: &World, hud: Hud) {
    let interface = &canvas.art.interface;
    let player = world.player();
    let console = Console::draw(canvas, interface.right_console, FIELD.max.with_y(0.0));
    let stage = &world.content().stages[world.schedule().stage()];
    console.slot(canvas, "stage", &stage_title(world).to_uppercase(), |canvas, area| {
        canvas.text(
            &world.difficulty().name().to_uppercase(),
            vec2(area.max.x, area.min.y - 6.0),
            LABEL.right_aligned().paint(palette::AMBER),
        );
        canvas.text(&stage.name, area.min + Vec2::Y * 15.0, TextStyle::small(1.15).max_width(area.size().x));
        let progress = world.schedule().clock() as f32 / stage.length().max(1) as f32;
        draw_bar(canvas, Rect { min: area.min.with_y(area.max.y - 5.0), ..area }, progress, palette::CYAN);
    });
    let first_icon = |area: Rect| vec2(area.min.x + 11.0, area.center().y + 1.0);
    console.slot(canvas, "lives", "LIVES", |canvas, area| draw_lives(canvas, world, first_icon(area), 23.0));
    let content = world.content();
    if content.has_bombs(player.ship()) {
        console.slot(canvas, "bombs", "BOMBS", |canvas, area| {
            draw_icons(canvas, interface.bomb, 1.0, player.bombs(), first_icon(area), 23.0)
        });
    } else {
        console.slot(canvas, "bombs", "TIME", |canvas, area| {
            let seconds = world.ticks() / TICKS_PER_SECOND;
            let time = format!("{}:{:02}", seconds / 60, seconds % 60);
            canvas.text(&time, area.max - vec2(2.0, 3.0), TextStyle::large(0.62).right_aligned());
        });
    }
    let has_power = content.has_power_levels(player.ship());
    console.slot(canvas, "power", if has_power { "POWER" } else { "SHIP" }, |canvas, area| {
        let beside_blade = Rect { max: area.max - Vec2::X * 26.0, ..area };
        if has_power {
            draw_power(canvas, world, beside_blade);
        } else {
            let style = TextStyle::small(1.15).max_width(beside_blade.size().x);
            canvas.text(&content.ships[player.ship()].name, area.min + Vec2::Y * 15.0, style);
        }
        if content.has_blade(player.ship()) {
            let ready = if player.blade_cooldown() == 0 { 1.0 } else { 0.25 };
            canvas.sprite(interface.blade, 0, vec2(area.max.x - 10.0, area.center().y), palette::WHITE.faded(ready));
        }
    });
    match world.enemies().boss(world.content()).filter(|(actor, ..)| actor.is_alive()) {
        Some((_, boss, fight)) => {
            console.slot(canvas, "keys", "BOSS", |canvas, area| draw_boss_slot(canvas, area, boss, fight))
        }
        None => console.slot(canvas, "keys", "KEYS", |canvas, area| draw_keys(canvas, area, world, hud)),
    }
}

fn draw_keys(canvas: &mut Canvas, area: Rect, world: &World, hud: Hud) {
    let ship = &world.content().ships[world.player().ship()];
    let steer = hud.input.steering_hint();
    let mut rows =
        vec![(steer, "Move"), (hud.input.hint(Action::Shoot), if hud.auto_fire { "Hold fire" } else { "Shoot" })];
    if ship.strike.is_some() {
        let (charge, strike) = if hud.auto_fire { ("  hold", "  let go") } else { ("  let go", "  press") };
        rows.extend([(charge.to_owned(), "Charge"), (strike.to_owned(), "Strike")]);
    }
    let blade = if world.content().rules.parry.is_some() { "Blade, parry" } else { "Blade" };
    rows.push((hud.input.hint(Action::Focus), "Focus"));
    if ship.blade.is_some() {
        rows.push((hud.input.hint(Action::Blade), blade));
    }
    if world.content().has_bombs(world.player().ship()) {
        rows.push((hud.input.hint(Action::Bomb), "Bomb"));
    }
    rows.push((hud.input.hint(Action::Pause), "Pause"));
    rows.retain(|(key, _)| key != "-");
    for ((key, action), at) in rows.iter().zip(baselines(area, rows.len())) {
        canvas.text(key, at, TextStyle::small(0.95).max_width(52.0).paint(palette::AMBER));
        canvas.text(
            action,
            at + Vec2::X * 58.0,
            TextStyle::small(0.95).max_width(area.size().x - 58.0).paint(palette::STEEL),
        );
    }
}

/// Draws the score along the top of the field, if the window has no room for the consoles.
pub(super) fn draw_compact_score(canvas: &mut Canvas, world: &World, best: u64) {
    if canvas.has_consoles() {
        return;
    }
    let score = world.player().score();
    canvas.stretched(
        canvas.art.interface.fade,
        Rect::from_xywh([0.0, 0.0, FIELD.max.x, 60.0]),
        palette::INK.faded(0.7),
    );
    canvas.text(&with_commas(score.points()), vec2(10.0, 26.0), TextStyle::large(0.7).max_width(150.0));
    canvas.text("BEST", vec2(240.0, 14.0), LABEL.centred());
    canvas.text(&with_commas(best.max(score.points())), vec2(240.0, 28.0), TextStyle::small(1.1).centred());
    canvas.text(&format!("CHAIN {}", score.chain()), vec2(350.0, 19.0), TextStyle::small(0.9).max_width(66.0));
    let multiplier = TextStyle::large(0.7).right_aligned().paint(palette::AMBER);
    if world.content().has_multiplier() {
        canvas.text(&format!("x{}", score.multiplier()), vec2(470.0, 22.0), multiplier);
    }
    draw_bar(canvas, Rect::from_xywh([350.0, 26.0, 120.0, 3.0]), multiplier_left(world), palette::AMBER);
}

/// Draws the lives, bombs and power along the bottom of the field, if the window has no room for the consoles.
pub(super) fn draw_stock(canvas: &mut Canvas, world: &World) {
    if canvas.has_consoles() {
        return;
    }
    draw_lives(canvas, world, vec2(18.0, 624.0), 21.0);
    draw_icons(canvas, canvas.art.interface.bomb, 1.0, world.player().bombs(), vec2(464.0, 624.0), -19.0);
    if world.content().has_power_levels(world.player().ship()) {
        draw_power(canvas, world, Rect::around(vec2(240.0, 629.0), vec2(100.0, 10.0)));
    }
}

/// The share of the time that is left before the multiplier falls.
fn multiplier_left(world: &World) -> f32 {
    let rules = &world.content().rules;
    let score = world.player().score();
    match rules.multiplier {
        Some(_) if score.multiplier() == 1 => 0.0,
        Some(multiplier) => score.multiplier_timer() as f32 / multiplier.lasts_ticks as f32,
        None => score.chain_timer() as f32 / rules.scoring.chain_ticks as f32,
    }
}

/// The starts of `count` baselines, spread evenly down an area.
fn baselines(area: Rect, count: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |line| area.min + Vec2::Y * (area.size().y * (line as f32 + 0.5) / count as f32 + 5.5))
}

fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, paint: Paint) {
    canvas.fill(area, palette::LABEL.faded(0.2));
    canvas.fill(Rect { max: area.max.with_x(area.min.x + area.size().x * share.min(1.0)), ..area }, paint);
}

/// The player's ship as the current assets have it. A replay's ship may be gone from them.
fn current_ship<'a>(canvas: &Canvas<'a>, world: &World) -> Option<&'a Ship> {
    let ships = &canvas.art.content().ships;
    ships.find(world.content().ships.name(world.player().ship())).map(|ship| &ships[ship])
}

fn draw_lives(canvas: &mut Canvas, world: &World, first: Vec2, gap: f32) {
    let ship = current_ship(canvas, world).unwrap_or(&canvas.art.content().ships.items()[0]);
    let clip = ship.level_flight();
    draw_icons(canvas, clip, gap / canvas.extent(clip).size().x, world.player().lives(), first, gap);
}

/// Draws a row of icons, or one icon and a number if there are too many.
fn draw_icons(canvas: &mut Canvas, icon: Clip, size: f32, count: u32, first: Vec2, gap: f32) {
    let shown = if count > MAX_ICONS { 1 } else { count };
    for index in 0..shown {
        canvas.transformed(icon, 0, first + Vec2::X * gap * index as f32, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
    if count > MAX_ICONS {
        canvas.text(&count.to_string(), first + vec2(gap * 1.3, 7.0), TextStyle::large(0.6).centred());
    }
}

fn draw_power(canvas: &mut Canvas, world: &World, area: Rect) {
    let interface = &canvas.art.interface;
    let levels = world.content().ships[world.player().ship()].weapons.len();
    let size = vec2(area.size().x / levels as f32, area.size().y.min(14.0));
    for level in 0..levels {
        let middle = vec2(area.min.x + size.x * (level as f32 + 0.5), area.center().y + 1.0);
        let segment = if level <= world.player().power() { interface.power_on } else { interface.power_off };
        canvas.stretched(segment, Rect::around(middle, size), palette::WHITE);
    }
}
