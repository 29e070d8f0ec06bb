//! Screens that are only read: how to play, the credits and the ending.

use glam::{Vec2, vec2};

use super::menu::{Menu, Pick, draw_hint, draw_page, round};
use super::name::NameEntry;
use super::start::chosen_ship;
use super::title::draw_formation;
use super::{Screen, Shared, Turn};
use crate::content::Clip;
use crate::geom::{FIELD, Rect};
use crate::input::Action;
use crate::sim::World;
use crate::view::{Art, Canvas, Paint, Pen, palette, with_commas};

const PAGES: [&str; 3] = ["Fly", "Read the enemy", "Score"];

#[derive(Default)]
pub struct HowToPlay {
    page: usize,
}

/// A heading, its colour, and a sentence or two.
type Point = (String, Paint, &'static str);

impl HowToPlay {
    fn points(&self, shared: &Shared) -> Vec<Point> {
        let key = |name: &str, action, text| (format!("{name}: {}", shared.input.hint(action)), palette::AMBER, text);
        let point = |name: &str, paint, text| (name.to_owned(), paint, text);
        match self.page {
            0 => vec![
                (
                    format!("Move: {}", shared.input.hints()[0]),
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
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        match Menu::default().tick(shared, 1) {
            Some(Pick::Turned(by)) => self.page = round(self.page, by, PAGES.len()),
            Some(Pick::Chosen) if self.page + 1 < PAGES.len() => self.page += 1,
            Some(_) => return Turn::Back,
            None => {}
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let (room, content) = (draw_page(canvas, shared, PAGES[self.page]), canvas.art.content());
        for (index, (heading, paint, text)) in self.points(shared).into_iter().enumerate() {
            let (at, pen) = (room.min + vec2(0.0, 24.0 + 66.0 * index as f32), Pen::small(1.1).within(room.size().x));
            canvas.text(&heading, at, Pen::large(0.55).within(room.size().x).paint(paint));
            canvas.lines(&canvas.wrap(text, pen), at + Vec2::Y * 19.0, 16.0, pen);
        }
        let (at, ship) = (vec2(240.0, room.max.y - 62.0), chosen_ship(content, shared).1);
        if self.page == 0 {
            let level = Clip { sprite: ship.sprite, animation: ship.banks[ship.banks.len() / 2] };
            canvas.sprite(level, shared.ticks, at, palette::WHITE);
            canvas.sprite(canvas.art.skin.core, shared.ticks, at, palette::WHITE);
            for blade in ship.blade.iter().filter(|blade| shared.ticks % 70 < content.animation(blade.clip).length()) {
                canvas.sprite(
                    blade.clip,
                    shared.ticks % 70,
                    at,
                    palette::WHITE.blended(crate::content::Blend::Additive),
                );
            }
        } else if self.page == 1 {
            draw_examples(canvas, at - Vec2::Y * 18.0, shared.ticks);
        } else {
            let pickups: Vec<_> = content.pickups.iter().filter(|(.., kind)| !kind.homing).take(5).collect();
            for (index, (_, name, kind)) in pickups.iter().enumerate() {
                let at = at + vec2((index as f32 - (pickups.len() - 1) as f32 / 2.0) * 90.0, -30.0);
                canvas.turned(kind.flipbook.clip, shared.ticks, at, Vec2::splat(1.4), Vec2::X, palette::WHITE);
                canvas.text(name, at + Vec2::Y * 38.0, Pen::small(1.05).centred().paint(palette::LABEL));
            }
        }
        let page = format!("<  {} / {}  >", self.page + 1, PAGES.len());
        canvas.text(&page, vec2(240.0, room.max.y), Pen::small(1.0).centred().paint(palette::LABEL));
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
        let length = if animation.play == crate::content::Play::Once { animation.length().min(240) } else { 50 };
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

const CREDITS: [(&str, &str); 5] = [
    ("Design, code, art and music", "The Hitframe developers"),
    ("Bullet patterns are written in", "BulletML, by Kenta Cho"),
    ("Built with", "Rust, wgpu, winit, egui, kira and gilrs"),
    ("Licence", "MIT or Apache-2.0"),
    ("Version", env!("CARGO_PKG_VERSION")),
];

fn draw_credits(canvas: &mut Canvas, top: f32) {
    canvas.turned(canvas.art.skin.logo, 0, vec2(240.0, top + 50.0), Vec2::splat(0.7), Vec2::X, palette::WHITE);
    for (index, (role, name)) in CREDITS.into_iter().enumerate() {
        let at = vec2(240.0, top + 150.0 + 64.0 * index as f32);
        canvas.text(role, at, Pen::small(1.05).centred().paint(palette::LABEL));
        canvas.text(name, at + Vec2::Y * 22.0, Pen::small(1.4).centred().within(380.0));
    }
}

pub struct Credits;

impl Screen for Credits {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        if matches!(Menu::default().tick(shared, 1), Some(Pick::Chosen | Pick::Back)) { Turn::Back } else { Turn::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let room = draw_page(canvas, shared, "Credits");
        draw_credits(canvas, room.min.y + 14.0);
    }

    fn caption(&self) -> &str {
        "Credits"
    }
}

/// Ticks for each line of the ending's story.
const STORY_TICKS: f32 = 270.0;
/// Units a tick at which the credits roll.
const ROLL: f32 = 0.9;

/// The flight home over the title's scenery: the game's story, its credits, and the final score.
pub struct Ending {
    world: World,
    name_entry: Option<NameEntry>,
    ticks: u32,
}

impl Ending {
    pub fn new(world: World, name_entry: Option<NameEntry>) -> Self {
        Self { world, name_entry, ticks: 0 }
    }
}

impl Screen for Ending {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        self.ticks += 1;
        if self.ticks > 60 && matches!(Menu::default().tick(shared, 1), Some(Pick::Chosen | Pick::Back)) {
            return self.name_entry.take().map_or(Turn::Back, Turn::replace);
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        let (ticks, story) = (self.ticks as f32 - lag, &self.world.content.rules.ending);
        draw_formation(canvas, &self.world, ticks);
        canvas.stretched(
            canvas.art.skin.fade,
            Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 340.0) },
            palette::INK.faded(0.95),
        );
        let told = ticks / STORY_TICKS;
        if let Some(line) = story.get(told as usize) {
            let shown = (told.fract().min(1.0 - told.fract()) * 8.0).min(1.0);
            let pen = Pen::small(1.45).centred().within(400.0).paint(palette::WHITE.faded(shown));
            canvas.lines(&canvas.wrap(line, pen), vec2(240.0, 500.0), 24.0, pen);
        } else {
            let rolled = ((ticks - story.len() as f32 * STORY_TICKS) * ROLL).min(1180.0);
            canvas.fill(FIELD, palette::INK.faded((rolled / 200.0).min(0.55)));
            draw_credits(canvas, 640.0 - rolled);
            let (at, world) = (vec2(240.0, 1620.0 - rolled), &self.world);
            let feat = if world.tally.continues == 0 { "with no continue" } else { "" };
            canvas.text("Thank you for playing", at, Pen::large(0.9).centred());
            let cleared = format!("{} cleared {feat}", super::menu::capitalised(world.difficulty.name()));
            canvas.text(cleared.trim(), at + Vec2::Y * 36.0, Pen::small(1.3).centred().paint(palette::CYAN));
            canvas.text(
                &with_commas(world.score.points),
                at + Vec2::Y * 80.0,
                Pen::large(1.0).centred().paint(palette::AMBER),
            );
        }
        canvas.fill(FIELD, palette::INK.faded(1.0 - ticks / 90.0));
        draw_hint(canvas, &format!("{}: go on", shared.input.hints()[1]));
    }

    fn music(&self) -> Option<&'static str> {
        Some("ending")
    }

    fn caption(&self) -> &str {
        "The end"
    }
}
