//! The figures that are opacity at a stage's end.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use crate::sim::{Outcome, Tally, World};
use crate::view::{Canvas, TextStyle, palette, with_commas};

const LINE_HEIGHT: f32 = 20.0;

/// The label and value of each figure, with the score last. There are none until the stage has ended.
pub fn lines(world: &World, at_start: Tally) -> Vec<(&'static str, u64)> {
    let Some(outcome) = world.outcome() else { return Vec::new() };
    let tally = world.tally();
    let since = |count: fn(&Tally) -> u32| count(tally).saturating_sub(count(&at_start)).into();
    let mut lines = vec![
        ("Enemies down", since(|tally| tally.kills)),
        ("Grazes", since(|tally| tally.grazes)),
        ("Ships lost", since(|tally| tally.deaths)),
        ("Best chain", tally.best_chain.into()),
    ];
    if outcome == Outcome::Cleared && world.schedule().outro() > 0 {
        let [for_lives, for_bombs] = world.player().clear_bonus(world.content());
        lines.push(("Bonus for lives", for_lives));
        lines.push(("Bonus for bombs", for_bombs));
    }
    lines.push(("SCORE", world.player().score().points()));
    lines
}

pub fn height(lines: &[(&str, u64)]) -> f32 {
    if lines.is_empty() { 0.0 } else { LINE_HEIGHT * lines.len() as f32 + 36.0 }
}

/// Draws the figures, which fade in one by one as `ticks` pass.
pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[(&str, u64)], ticks: u32) {
    let Some((&(score_label, score), others)) = lines.split_last() else { return };
    let mut at = area.min + vec2(10.0, 16.0);
    let width = Vec2::X * (area.size().x - 20.0);
    for (index, &(label, value)) in (1..).zip(others) {
        let opacity = (ticks as f32 - index as f32 * 7.0) / 7.0;
        canvas.text(label, at, TextStyle::small(1.15).paint(palette::LABEL.faded(opacity)));
        canvas.text(
            &with_commas(value),
            at + width,
            TextStyle::small(1.15).right_aligned().paint(palette::WHITE.faded(opacity)),
        );
        at.y += LINE_HEIGHT;
    }
    canvas.fill(Rect::from_xywh([at.x, at.y - 9.0, width.x, 1.0]), palette::LABEL.faded(0.4));
    canvas.text(score_label, at + Vec2::Y * 18.0, TextStyle::small(1.3).paint(palette::AMBER));
    canvas.text(&with_commas(score), at + width + Vec2::Y * 20.0, TextStyle::large(0.8).right_aligned());
}
