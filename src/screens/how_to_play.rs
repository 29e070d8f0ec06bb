//! The pages that explain how to play.

use glam::{Vec2, vec2};
use hitframe_core::sprite::{BoxKind, Play};

use super::footer::{BACK, CONFIRM, draw_footer};
use super::menu::{Menu, MenuAction, cycle, draw_bare_page, draw_pager};
use super::ship_select::chosen_ship;
use super::{Screen, ScreenContext, Transition};
use crate::content::{Blend, Clip, Content, Rules, Ship};
use crate::input::Action;
use crate::sim::Pose;
use crate::view::{Art, BoxColor, Canvas, Paint, TextStyle, draw_window, palette, with_keys};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Fly,
    ReadTheEnemy,
    Hitframe,
    Score,
    /// The page at this index among the game's own.
    Own(usize),
}

#[derive(Default)]
pub struct HowToPlay {
    /// An index into the game's [`pages`].
    page: usize,
}

/// A heading, its colour, and a sentence or two.
type Tip = (String, Paint, String);

/// The pages with their titles. A game is told only of the rules that it has.
fn pages(rules: &Rules) -> Vec<(Page, &str)> {
    if !rules.identity.help.is_empty() {
        return rules.identity.help.iter().enumerate().map(|(index, page)| (Page::Own(index), &*page.title)).collect();
    }
    let mut pages = vec![
        (Page::Fly, "Fly"),
        (Page::ReadTheEnemy, "Read the enemy"),
        (Page::Hitframe, "The HITFRAME"),
        (Page::Score, "Score"),
    ];
    pages.retain(|&(page, _)| page != Page::Hitframe || rules.hitframe.is_some());
    pages
}

fn tips(page: Page, content: &Content, context: &ScreenContext) -> Vec<Tip> {
    let rules = &content.rules;
    let tip = |name: &str, paint, text: &str| (name.to_owned(), paint, text.to_owned());
    let key = |name: &str, action, text| tip(&format!("{name}: {}", context.input.hint(action)), palette::AMBER, text);
    let with_keys = |name| with_keys(name, &context.input, context.has_auto_fire());
    match page {
        Page::Own(index) => {
            let own = rules.identity.help[index].tips.iter();
            own.map(|own| tip(&with_keys(&own.heading), palette::AMBER, &with_keys(&own.text))).collect()
        }
        Page::Fly => {
            let steering = format!("Move: {}", context.input.steering_hint());
            let mut tips = vec![
                tip(&steering, palette::AMBER, "Only the dot in your cockpit can be hit."),
                tip(&with_keys("Shoot: {fire}"), palette::AMBER, "Catch P for more power."),
                key("Focus", Action::Focus, "Fly slowly, with a tight stream that does more damage."),
            ];
            if rules.ships.iter().any(|&ship| content.ships[ship].blade.is_some()) {
                tips.push(key(
                    "Blade",
                    Action::Blade,
                    "Cuts bullets, knocks enemies back, and bats green balls at them.",
                ));
            }
            if rules.has_bombs() {
                tips.push(key("Bomb", Action::Bomb, "Clears every bullet. Just after a hit, it still saves you."));
            }
            tips
        }
        Page::ReadTheEnemy => vec![
            tip("Amber is a weak point", palette::AMBER, "It takes extra damage. Most show only while they fire."),
            tip(
                "Steel is armour",
                palette::STEEL,
                match rules.steel {
                    Some(_) => "It stops your shots, and drains your multiplier. Hold your fire until it opens.",
                    None => "It stops your shots. Wait for it to open, or bank a shot round it.",
                },
            ),
            tip("Red is a coming strike", palette::RED, "Get clear of it, and of red ground."),
            tip(
                "Walls do not hurt",
                palette::CYAN,
                "But they crush you against the bottom edge. Shoot through bricks.",
            ),
            key("What hit me", Action::WhatHitMe, "After a death, see the two boxes that met."),
        ],
        Page::Hitframe => {
            let mut tips = vec![
                tip(
                    &with_keys("Charge: {charge}"),
                    palette::CYAN,
                    "A ring closes on a weak point. Stop firing, and get below it.",
                ),
                tip(
                    "White is the window",
                    palette::WHITE,
                    "As the ring closes, the weak point flashes for a fifth of a second.",
                ),
                tip(
                    &with_keys("Strike: {strike}"),
                    palette::AMBER,
                    "In the window it is a HITFRAME: great damage, and that enemy's bullets turn to medals.",
                ),
                tip(
                    "Keep the rhythm",
                    palette::GREEN,
                    "A HITFRAME leaves you charged for a moment. Tap again for the next in the row.",
                ),
            ];
            if rules.parry.is_some() {
                let parry = "A red diamond marks a blow that you can meet with the blade. The enemy staggers open.";
                tips.push(tip(&with_keys("Parry: {blade}"), palette::RED, parry));
            }
            tips
        }
        Page::Score => vec![
            tip(
                "Multiplier",
                palette::AMBER,
                match rules.multiplier {
                    Some(_) => {
                        "Only HITFRAMEs and parries raise it, and it fades. It multiplies kills, medals and bonuses."
                    }
                    None => "Weak-point and blade kills raise it. It ends with the chain.",
                },
            ),
            tip("Chain", palette::CYAN, "Each kill is worth more than the last, while you keep hitting things."),
            tip("Graze", palette::PINK, "Bullets that pass close by earn points."),
            tip("Boss attacks", palette::WHITE, "End one quickly, with no ship lost and no bomb, for its bonus."),
            tip("Extra lives", palette::GREEN, "A high score earns them."),
        ],
    }
}

impl Screen for HowToPlay {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let count = pages(&art.content().rules).len();
        match Menu::default().tick(context, 1) {
            Some(MenuAction::Adjusted(by)) => self.page = cycle(self.page, by, count),
            Some(MenuAction::Chosen) if self.page + 1 < count => self.page += 1,
            Some(_) => return Transition::Back,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let content = canvas.art.content();
        let pages = pages(&content.rules);
        let (page, title) = pages[self.page.min(pages.len() - 1)];
        let area = draw_bare_page(canvas, title);
        draw_footer(canvas, context, &[&[(CONFIRM, "go on"), (BACK, "back")]]);
        for (index, (heading, paint, text)) in tips(page, content, context).into_iter().enumerate() {
            let at = area.min + vec2(0.0, 24.0 + 66.0 * index as f32);
            let style = TextStyle::small(1.1).max_width(area.size().x);
            canvas.text(&heading, at, TextStyle::large(0.55).max_width(area.size().x).paint(paint));
            canvas.lines(&canvas.wrap(&text, style), at + Vec2::Y * 19.0, 16.0, style);
        }
        let at = vec2(240.0, area.max.y - 62.0);
        let ship = chosen_ship(content, context).1;
        match page {
            Page::Fly => draw_example_ship(canvas, ship, at, context.ticks),
            Page::ReadTheEnemy | Page::Hitframe => draw_example_enemy(canvas, at - Vec2::Y * 18.0, context.ticks),
            Page::Score => draw_example_pickups(canvas, at, context.ticks),
            Page::Own(_) => {}
        }
        let page = format!("{} / {}", self.page + 1, pages.len());
        draw_pager(canvas, &page, area.max.y, TextStyle::small(1.0).paint(palette::LABEL));
    }

    fn caption(&self) -> &str {
        "How to play"
    }
}

/// Plays the animations of the game's example enemy, once as it looks and once with its boxes.
fn draw_example_enemy(canvas: &mut Canvas, at: Vec2, ticks: u32) {
    let content = canvas.art.content();
    let Some(enemy) = content.example_enemy() else { return };
    let animations = &content.sprites[enemy.sprite].animations;
    let timeline = animations.iter().flat_map(|(id, _, animation)| {
        let length = if animation.play == Play::Once { animation.length().min(240) } else { 50 };
        (0..length).map(move |age| (id, age))
    });
    let timeline: Vec<_> = timeline.collect();
    let (animation, age) = timeline[ticks as usize % timeline.len()];
    for side in [-1.0, 1.0] {
        let pose = Pose::new(content, Clip { sprite: enemy.sprite, animation }, age, at + Vec2::X * side * 70.0, None);
        canvas.frame(pose.clip, pose.frame_index, pose.placement, palette::WHITE);
        if side > 0.0 {
            for hitbox in pose.boxes {
                canvas.draw_box(BoxColor::of(hitbox), pose.place(hitbox));
            }
        } else if let Some(rules) = &content.rules.hitframe {
            let coming = timeline.iter().cycle().skip(ticks as usize % timeline.len()).zip(0..=rules.tell_ticks);
            let mut windows = coming.filter_map(|(&(animation, age), opens_in)| {
                let mut boxes = animations[animation].frame_at(age).boxes.iter();
                Some((boxes.find(|hitbox| hitbox.window && hitbox.kind == BoxKind::Hurt)?, opens_in))
            });
            if let Some((hitbox, opens_in)) = windows.next() {
                draw_window(canvas, pose.place(hitbox), opens_in as f32 / (rules.tell_ticks + 1) as f32);
            }
        }
    }
}

/// Draws a ship that swings its blade now and then.
fn draw_example_ship(canvas: &mut Canvas, ship: &Ship, at: Vec2, ticks: u32) {
    canvas.sprite(ship.level_flight(), ticks, at, palette::WHITE);
    canvas.sprite(canvas.art.interface.hurt_marker, ticks, at, palette::WHITE);
    let swing_age = ticks % 70;
    if let Some(blade) = &ship.blade
        && swing_age < canvas.art.content().animation(blade.clip).length()
    {
        canvas.sprite(blade.clip, swing_age, at, palette::WHITE.blended(Blend::Additive));
    }
}

/// Draws a row of the pick-ups that the player has to catch.
fn draw_example_pickups(canvas: &mut Canvas, at: Vec2, ticks: u32) {
    let pickups: Vec<_> = canvas.art.content().pickups.iter().filter(|(.., kind)| !kind.homing).take(5).collect();
    for (index, (_, name, kind)) in pickups.iter().enumerate() {
        let at = at + vec2((index as f32 - (pickups.len() - 1) as f32 / 2.0) * 90.0, -30.0);
        canvas.transformed(kind.shaped_clip.clip, ticks, at, Vec2::splat(1.4), Vec2::X, palette::WHITE);
        canvas.text(name, at + Vec2::Y * 38.0, TextStyle::small(1.05).centred().paint(palette::LABEL));
    }
}
