//! The consoles, figures, bars and icons that the HUD is made of, for one player or for two.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::banner::stage_title;
use super::{Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::{Clip, FIELD, Ship};
use crate::sim::{Player, Score, World};

pub const LABEL: TextStyle = TextStyle::small(0.9).paint(palette::LABEL);
/// The gap between a slot's edge and what it holds.
const INSET: f32 = 7.0;
const MAX_ICONS: u32 = 6;

/// A panel beside the field. Points on its sprite mark the slots in which figures are shown.
pub struct Console {
    clip: Clip,
    at: Vec2,
    /// It is -1 if the picture is mirrored about `at`, and otherwise 1.
    flip: f32,
}

impl Console {
    pub fn left(canvas: &Canvas) -> Self {
        let clip = canvas.art.interface.left_console;
        Self { clip, at: -canvas.extent(clip).max.with_y(0.0), flip: 1.0 }
    }

    pub fn right(canvas: &Canvas) -> Self {
        Self { clip: canvas.art.interface.right_console, at: FIELD.max.with_y(0.0), flip: 1.0 }
    }

    /// The mirror image of this console, on the other side of the field.
    pub fn mirrored(&self) -> Self {
        Self { clip: self.clip, at: self.at.with_x(FIELD.max.x - self.at.x), flip: -self.flip }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.transformed(self.clip, 0, self.at, vec2(self.flip, 1.0), Vec2::X, palette::WHITE);
    }

    /// Labels a slot, and has `draw_contents` draw in the area below the label.
    pub fn slot(&self, canvas: &mut Canvas, name: &str, label: &str, draw_contents: impl FnOnce(&mut Canvas, Rect)) {
        let Some(slot) = canvas.marked_area(self.clip, name) else { return };
        let flip = vec2(self.flip, 1.0);
        let inside = Rect::spanning(slot.min * flip, slot.max * flip).translated(self.at).inflated(Vec2::splat(-INSET));
        canvas.text(label, inside.min + Vec2::Y * 7.0, LABEL);
        draw_contents(canvas, Rect { min: inside.min + Vec2::Y * 13.0, ..inside });
    }
}

/// The contents of a slot that holds one figure.
pub fn number(value: u64, style: TextStyle) -> impl Fn(&mut Canvas, Rect) {
    move |canvas, area| {
        canvas.text(&with_commas(value), area.max - Vec2::X * 2.0, style.right_aligned().max_width(area.size().x))
    }
}

pub fn draw_multiplier_slot(canvas: &mut Canvas, console: &Console, world: &World, score: &Score) {
    let has_multiplier = world.content().has_multiplier();
    console.slot(canvas, "chain", if has_multiplier { "MULTIPLIER" } else { "CHAIN" }, |canvas, area| {
        let bar = Rect { min: area.min.with_y(area.max.y - 5.0), ..area };
        draw_bar(canvas, bar, multiplier_left(world, score), palette::AMBER);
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
}

pub fn draw_stage_slot(canvas: &mut Canvas, console: &Console, slot: &str, world: &World) {
    let stage = &world.content().stages[world.schedule().stage()];
    console.slot(canvas, slot, "", |canvas, area| {
        // A mode's name may be long, and shares its line with the difficulty.
        let title = stage_title(world).to_uppercase();
        canvas.text(&title, area.min - Vec2::Y * 6.0, LABEL.max_width(area.size().x * 0.58));
        canvas.text(
            &world.difficulty().name().to_uppercase(),
            vec2(area.max.x, area.min.y - 6.0),
            LABEL.right_aligned().paint(palette::AMBER),
        );
        canvas.text(
            &stage.name,
            area.min + Vec2::Y * (area.size().y - 7.0).min(15.0),
            TextStyle::small(1.15).max_width(area.size().x),
        );
        let progress = match world.mode() {
            Some(mode) if mode.bosses_only => world.schedule().number() as f32 / world.round_count().max(1) as f32,
            _ => world.schedule().clock() as f32 / stage.length().max(1) as f32,
        };
        draw_bar(
            canvas,
            Rect { min: area.min.with_y((area.max.y - 5.0).max(area.min.y + 15.0)), ..area },
            progress,
            palette::CYAN,
        );
    });
}

/// Draws each key beside what it does, except where there is no key.
pub fn draw_key_rows(canvas: &mut Canvas, area: Rect, mut rows: Vec<(String, &str)>) {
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

/// The share of the time that is left before the multiplier falls.
pub fn multiplier_left(world: &World, score: &Score) -> f32 {
    let rules = &world.content().rules;
    match rules.multiplier {
        Some(_) if score.multiplier() == 1 => 0.0,
        Some(multiplier) => score.multiplier_timer() as f32 / multiplier.lasts_ticks as f32,
        None => score.chain_timer() as f32 / rules.scoring.chain_ticks as f32,
    }
}

/// The starts of `count` baselines, spread evenly down an area.
pub fn baselines(area: Rect, count: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |line| area.min + Vec2::Y * (area.size().y * (line as f32 + 0.5) / count as f32 + 5.5))
}

pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, paint: Paint) {
    canvas.fill(area, palette::LABEL.faded(0.2));
    canvas.fill(Rect { max: area.max.with_x(area.min.x + area.size().x * share.min(1.0)), ..area }, paint);
}

/// The player's ship as the current assets have it. A replay's ship may be gone from them.
pub fn current_ship<'a>(canvas: &Canvas<'a>, world: &World, player: &Player) -> Option<&'a Ship> {
    let ships = &canvas.art.content().ships;
    ships.find(world.content().ships.name(player.ship())).map(|ship| &ships[ship])
}

pub fn draw_lives(canvas: &mut Canvas, world: &World, player: &Player, first: Vec2, gap: f32) {
    let ship = current_ship(canvas, world, player).unwrap_or(&canvas.art.content().ships.items()[0]);
    let clip = ship.level_flight();
    draw_icons(canvas, clip, gap.abs() / canvas.extent(clip).size().x, player.lives(), first, gap);
}

/// Draws a row of icons, or one icon and a number if there are too many.
pub fn draw_icons(canvas: &mut Canvas, icon: Clip, size: f32, count: u32, first: Vec2, gap: f32) {
    let shown = if count > MAX_ICONS { 1 } else { count };
    for index in 0..shown {
        canvas.transformed(icon, 0, first + Vec2::X * gap * index as f32, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
    if count > MAX_ICONS {
        canvas.text(&count.to_string(), first + vec2(gap * 1.3, 7.0), TextStyle::large(0.6).centred());
    }
}

pub fn draw_power(canvas: &mut Canvas, world: &World, player: &Player, area: Rect) {
    let interface = &canvas.art.interface;
    let levels = world.content().ships[player.ship()].weapons.len();
    let size = vec2(area.size().x / levels as f32, area.size().y.min(14.0));
    for level in 0..levels {
        let middle = vec2(area.min.x + size.x * (level as f32 + 0.5), area.center().y + 1.0);
        let segment = if level <= player.power() { interface.power_on } else { interface.power_off };
        canvas.stretched(segment, Rect::around(middle, size), palette::WHITE);
    }
}
