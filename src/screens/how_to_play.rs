//! How to play.

use glam::{Vec2, vec2};

use super::menu::{Menu, MenuAction, cycle, draw_page};
use super::ship_select::chosen_ship;
use super::{Screen, ScreenContext, Transition};
use crate::content::Clip;
use crate::input::Action;
use crate::view::{Art, Canvas, Paint, TextStyle, palette};

const PAGES: [&str; 3] = ["Fly", "Read the enemy", "Score"];

#[derive(Default)]
pub struct HowToPlay {
    page: usize,
}

/// A heading, its colour, and a sentence or two.
type Point = (String, Paint, &'static str);

impl HowToPlay {
    fn points(&self, context: &ScreenContext) -> Vec<Point> {
        let key = |name: &str, action, text| (format!("{name}: {}", context.input.hint(action)), palette::AMBER, text);
        let point = |name: &str, paint, text| (name.to_owned(), paint, text);
        match self.page {
            0 => vec![
                (
                    format!("Move: {}", context.input.hints()[0]),
                    palette::AMBER,
                    "Only the dot in your cockpit can be hit.",
                ),
                key("Shoot", Action::Shoot, "Hold it. Catch P for more power."),
                key("Focus", Action::Focus, "Fly slowly, with a tight stream of fire."),
                key("Blade", Action::Blade, "Cuts bullets, knocks enemies back, and bats ringed balls at them."),
                key("Bomb", Action::Bomb, "Clears every bullet. Just after a hit, it still saves you."),
            ],
            1 => vec![
                point(
                    "Amber is a weak point",
                    palette::AMBER,
                    "It takes extra damage. Most show only while they fire.",
                ),
                point(
                    "Steel is armour",
                    palette::STEEL,
                    "It stops your shots. Wait for it to open, or bank a shot round it.",
                ),
                point("Red is a coming strike", palette::RED, "Get clear, then hit back while it recovers."),
                point(
                    "Walls do not hurt",
                    palette::CYAN,
                    "But they crush you against the bottom edge. Shoot through bricks.",
                ),
                key("What hit me", Action::WhatHitMe, "After a death, see the two boxes that met."),
            ],
            _ => vec![
                point("Chain", palette::CYAN, "Each kill is worth more than the last, while you keep hitting things."),
                point("Multiplier", palette::AMBER, "Weak-point and blade kills raise it. It ends with the chain."),
                point("Graze", palette::PINK, "Bullets that pass close by earn points."),
                point("Boss attacks", palette::RED, "End one quickly, with no ship lost and no bomb, for its bonus."),
                point("Extra lives", palette::GREEN, "A high score earns them."),
            ],
        }
    }
}

impl Screen for HowToPlay {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        match Menu::default().tick(context, 1) {
            Some(MenuAction::Adjusted(by)) => self.page = cycle(self.page, by, PAGES.len()),
            Some(MenuAction::Chosen) if self.page + 1 < PAGES.len() => self.page += 1,
            Some(_) => return Transition::Back,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let (area, content) = (draw_page(canvas, context, PAGES[self.page]), canvas.art.content());
        for (index, (heading, paint, text)) in self.points(context).into_iter().enumerate() {
            let (at, style) =
                (area.min + vec2(0.0, 24.0 + 66.0 * index as f32), TextStyle::small(1.1).max_width(area.size().x));
            canvas.text(&heading, at, TextStyle::large(0.55).max_width(area.size().x).paint(paint));
            canvas.lines(&canvas.wrap(text, style), at + Vec2::Y * 19.0, 16.0, style);
        }
        let (at, ship) = (vec2(240.0, area.max.y - 62.0), chosen_ship(content, context).1);
        if self.page == 0 {
            let level = ship.level_flight();
            canvas.sprite(level, context.ticks, at, palette::WHITE);
            canvas.sprite(canvas.art.interface.hurt_marker, context.ticks, at, palette::WHITE);
            for blade in ship.blade.iter().filter(|blade| context.ticks % 70 < content.animation(blade.clip).length()) {
                canvas.sprite(
                    blade.clip,
                    context.ticks % 70,
                    at,
                    palette::WHITE.blended(crate::content::Blend::Additive),
                );
            }
        } else if self.page == 1 {
            draw_examples(canvas, at - Vec2::Y * 18.0, context.ticks);
        } else {
            let pickups: Vec<_> = content.pickups.iter().filter(|(.., kind)| !kind.homing).take(5).collect();
            for (index, (_, name, kind)) in pickups.iter().enumerate() {
                let at = at + vec2((index as f32 - (pickups.len() - 1) as f32 / 2.0) * 90.0, -30.0);
                canvas.transformed(kind.shaped_clip.clip, context.ticks, at, Vec2::splat(1.4), Vec2::X, palette::WHITE);
                canvas.text(name, at + Vec2::Y * 38.0, TextStyle::small(1.05).centred().paint(palette::LABEL));
            }
        }
        let page = format!("<  {} / {}  >", self.page + 1, PAGES.len());
        canvas.text(&page, vec2(240.0, area.max.y), TextStyle::small(1.0).centred().paint(palette::LABEL));
    }

    fn caption(&self) -> &str {
        "How to play"
    }
}

/// The first enemy of the game that has a weak point, going through its states: as it looks, and with its boxes.
fn draw_examples(canvas: &mut Canvas, at: Vec2, ticks: u32) {
    let content = canvas.art.content();
    let stage = &content.stages[content.rules.stages[0]];
    let has_weak_point = |enemy: &&crate::content::Enemy| {
        let mut frames =
            content.sprites[enemy.sprite].animations.items().iter().flat_map(|animation| &animation.frames);
        enemy.boss.is_none() && frames.any(|frame| frame.boxes.iter().any(|hitbox| hitbox.is_weak_point()))
    };
    let Some(enemy) = stage.entrances.iter().map(|entrance| &content.enemies[entrance.enemy]).find(has_weak_point)
    else {
        return;
    };
    let animations = &content.sprites[enemy.sprite].animations;
    let shown = animations.iter().flat_map(|(id, _, animation)| {
        let length = if animation.play == hitframe_core::sprite::Play::Once { animation.length().min(240) } else { 50 };
        (0..length).map(move |age| (id, age))
    });
    let shown: Vec<_> = shown.collect();
    let (animation, age) = shown[ticks as usize % shown.len()];
    for side in [-1.0, 1.0] {
        let pose = crate::sim::Pose::new(
            content,
            Clip { sprite: enemy.sprite, animation },
            age,
            at + Vec2::X * side * 70.0,
            None,
        );
        canvas.frame(pose.clip, pose.frame_index, pose.placement, Vec2::X, palette::WHITE);
        pose.boxes
            .iter()
            .filter(|_| side > 0.0)
            .for_each(|hitbox| canvas.draw_box(hitbox.kind, hitbox.placed(pose.placement)));
    }
}
