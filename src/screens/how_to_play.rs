//! The pages that explain how to play.

use glam::{Vec2, vec2};
use hitframe_core::sprite::{BoxKind, Play};

use super::dialog::{draw_bare_page, draw_pager};
use super::footer::{BACK, CONFIRM, draw_footer};
use super::menu::{Menu, MenuAction, cycle};
use super::ship_select::chosen_ship;
use super::tips::{Tip, enemy_tips, flying_tips, hitframe_tips, own_tips, score_tips};
use super::{Screen, ScreenContext, Transition};
use crate::content::{Blend, Clip, Content, PickupKind, Ship};
use crate::sim::Pose;
use crate::view::{Art, BoxColor, Canvas, TextStyle, draw_window, palette};

/// A tip takes at least this many units. Its heading and the gap below it take that many.
const TIP_HEIGHT: f32 = 66.0;
const TIP_MARGIN: f32 = 34.0;
const LINE_HEIGHT: f32 = 16.0;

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

/// The pages with their titles.
fn pages(content: &Content) -> Vec<(Page, &str)> {
    let rules = &content.rules;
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
    pages.retain(|&(page, _)| page != Page::Score || !score_tips(content).is_empty());
    pages
}

fn tips(page: Page, content: &Content, context: &ScreenContext) -> Vec<Tip> {
    match page {
        Page::Own(index) => own_tips(&content.rules.identity.help[index], context),
        Page::Fly => flying_tips(content, context),
        Page::ReadTheEnemy => enemy_tips(content, context),
        Page::Hitframe => hitframe_tips(content, context),
        Page::Score => score_tips(content),
    }
}

impl Screen for HowToPlay {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let count = pages(art.content()).len();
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
        let pages = pages(content);
        let (page, title) = pages[self.page.min(pages.len() - 1)];
        let area = draw_bare_page(canvas, title);
        draw_footer(canvas, context, &[&[(CONFIRM, "go on"), (BACK, "back")]]);
        let tips = tips(page, content, context);
        let max_lines = (((area.size().y - 30.0) / tips.len() as f32 - TIP_MARGIN) / LINE_HEIGHT) as usize;
        let mut at = area.min + Vec2::Y * 24.0;
        for Tip { heading, paint, text } in tips {
            let (lines, style) = canvas.wrap_within(&text, TextStyle::small(1.1).max_width(area.size().x), max_lines);
            canvas.text(&heading, at, TextStyle::large(0.55).max_width(area.size().x).paint(paint));
            canvas.lines(&lines, at + Vec2::Y * 19.0, LINE_HEIGHT, style);
            at.y += (TIP_MARGIN + LINE_HEIGHT * lines.len() as f32).max(TIP_HEIGHT);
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
    let content = canvas.art.content();
    let is_useless = |kind: &PickupKind| {
        (kind.bombs > 0 && !content.any_ship(Content::has_bombs))
            || (kind.power > 0 && !content.any_ship(Content::has_power_levels))
    };
    let pickups: Vec<_> =
        content.pickups.iter().filter(|(.., kind)| !kind.homing && !is_useless(kind)).take(5).collect();
    for (index, (_, name, kind)) in pickups.iter().enumerate() {
        let at = at + vec2((index as f32 - (pickups.len() - 1) as f32 / 2.0) * 90.0, -30.0);
        canvas.transformed(kind.shaped_clip.clip, ticks, at, Vec2::splat(1.4), Vec2::X, palette::WHITE);
        canvas.text(name, at + Vec2::Y * 38.0, TextStyle::small(1.05).centred().max_width(86.0).paint(palette::LABEL));
    }
}
