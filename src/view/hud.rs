//! A lone player's score, lives and the rest. They are on consoles beside the field in a wide window, and on the
//! field in a narrow one.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::boss_gauge::draw_boss_slot;
use super::hud_parts::{
    Console, baselines, current_ship, draw_bar, draw_icons, draw_key_rows, draw_lives, draw_multiplier_slot,
    draw_power, draw_stage_slot, multiplier_left, number,
};
use super::race::{Clock, Records};
use super::{BoxColor, Canvas, Paint, TextStyle, format_duration, palette, two_player_hud, with_commas};
use crate::content::FIELD;
use crate::input::{Action, Input};
use crate::sim::World;

/// The height that the compact HUD takes at the top of the field.
const COMPACT_HEIGHT: f32 = 34.0;
/// A ship that has no blueprint is shown at this size in its place.
const PORTRAIT_SIDE: f32 = 84.0;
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

/// How high the strip along the top of the field is drawn. It has a boss's gauge, and in a narrow window the score.
#[derive(PartialEq)]
pub(super) enum StripLayer {
    /// In a narrow window, while a ship is near enough for the strip to hide a threat.
    Ground,
    /// In a wide window, where the gauge is all that there is.
    OverEnemies,
    /// In a narrow window at other times, so that bullets do not bury the figures.
    OverFire,
}

impl StripLayer {
    pub fn of(canvas: &Canvas, world: &World) -> Self {
        if canvas.has_consoles() {
            Self::OverEnemies
        } else if world.players().iter().all(|player| player.at().y > STRIP_CLEARANCE || player.is_out()) {
            Self::OverFire
        } else {
            Self::Ground
        }
    }
}

/// What the HUD shows besides the world.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub records: Records,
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
            if world.players().len() > 1 {
                two_player_hud::draw_consoles(canvas, world, self.records, self.input);
            } else {
                draw_left_console(canvas, world, self);
                draw_right_console(canvas, world, self);
            }
        }
        canvas.clip(FIELD);
    }
}

fn draw_left_console(canvas: &mut Canvas, world: &World, hud: Hud) {
    let boxes = canvas.options.boxes;
    let console = Console::left(canvas);
    console.draw(canvas);
    let score = world.player().score();
    hud.records.draw_slot(canvas, &console, world);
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
    draw_multiplier_slot(canvas, &console, world, score);
    match Clock::of(world) {
        Some(clock) => clock.draw_slot(canvas, &console, hud.input),
        None => draw_blueprint(canvas, &console, world),
    }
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

fn draw_blueprint(canvas: &mut Canvas, console: &Console, world: &World) {
    console.slot(canvas, "blueprint", "", |canvas, area| {
        let Some(ship) = current_ship(canvas, world, world.player()) else { return };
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
    let console = Console::right(canvas);
    console.draw(canvas);
    draw_stage_slot(canvas, &console, "stage", world);
    let first_icon = |area: Rect| vec2(area.min.x + 11.0, area.center().y + 1.0);
    console.slot(canvas, "lives", "LIVES", |canvas, area| {
        draw_lives(canvas, world, world.player(), first_icon(area), 23.0)
    });
    let content = world.content();
    if content.has_bombs(player.ship()) {
        console.slot(canvas, "bombs", "BOMBS", |canvas, area| {
            draw_icons(canvas, interface.bomb, 1.0, player.bombs(), first_icon(area), 23.0)
        });
    } else {
        console.slot(canvas, "bombs", "TIME", |canvas, area| {
            let time = format_duration(world.ticks() as usize);
            canvas.text(&time, area.max - vec2(2.0, 3.0), TextStyle::large(0.62).right_aligned());
        });
    }
    let has_power = content.has_power_levels(player.ship());
    console.slot(canvas, "power", if has_power { "POWER" } else { "SHIP" }, |canvas, area| {
        let beside_blade = Rect { max: area.max - Vec2::X * 26.0, ..area };
        if has_power {
            draw_power(canvas, world, world.player(), beside_blade);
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
    if world.can_join()
        && let Some(key) = hud.input.join_key()
    {
        rows.push((key, "Player 2"));
    }
    draw_key_rows(canvas, area, rows);
}

/// Draws the score along the top of the field, if the window has no room for the consoles.
pub(super) fn draw_compact_score(canvas: &mut Canvas, world: &World, records: Records) {
    if canvas.has_consoles() {
        return;
    }
    let score = world.player().score();
    canvas.stretched(
        canvas.art.interface.fade,
        Rect::from_xywh([0.0, 0.0, FIELD.max.x, 60.0]),
        palette::INK.faded(0.7),
    );
    if world.players().len() > 1 {
        two_player_hud::draw_compact_scores(canvas, world, records);
        return;
    }
    canvas.text(&with_commas(score.points()), vec2(10.0, 26.0), TextStyle::large(0.7).max_width(150.0));
    records.draw_compact(canvas, world);
    canvas.text(&format!("CHAIN {}", score.chain()), vec2(350.0, 19.0), TextStyle::small(0.9).max_width(66.0));
    let multiplier = TextStyle::large(0.7).right_aligned().paint(palette::AMBER);
    if world.content().has_multiplier() {
        canvas.text(&format!("x{}", score.multiplier()), vec2(470.0, 22.0), multiplier);
    }
    draw_bar(canvas, Rect::from_xywh([350.0, 26.0, 120.0, 3.0]), multiplier_left(world, score), palette::AMBER);
}

/// Draws the lives, bombs and power along the bottom of the field, if the window has no room for the consoles.
pub(super) fn draw_stock(canvas: &mut Canvas, world: &World) {
    if canvas.has_consoles() {
        return;
    }
    if world.players().len() > 1 {
        two_player_hud::draw_stocks(canvas, world);
        return;
    }
    draw_lives(canvas, world, world.player(), vec2(18.0, 624.0), 21.0);
    draw_icons(canvas, canvas.art.interface.bomb, 1.0, world.player().bombs(), vec2(464.0, 624.0), -19.0);
    if world.content().has_power_levels(world.player().ship()) {
        draw_power(canvas, world, world.player(), Rect::around(vec2(240.0, 629.0), vec2(100.0, 10.0)));
    }
}
