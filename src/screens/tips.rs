//! What the pages of help say. A game is told only of the rules that it has.

use hitframe_core::sprite::{BoxKind, Hitbox};

use super::ScreenContext;
use crate::content::{Content, HelpPage};
use crate::input::Action;
use crate::view::{Paint, palette, with_keys};

pub struct Tip {
    pub heading: String,
    pub paint: Paint,
    /// A sentence or two.
    pub text: String,
}

fn tip(heading: &str, paint: Paint, text: &str) -> Tip {
    Tip { heading: heading.to_owned(), paint, text: text.to_owned() }
}

fn key_tip(name: &str, action: Action, context: &ScreenContext, text: &str) -> Tip {
    tip(&format!("{name}: {}", context.input.hint(action)), palette::AMBER, text)
}

fn filled_in(text: &str, context: &ScreenContext) -> String {
    with_keys(text, &context.input, context.has_auto_fire())
}

/// Keeps the tips that hold for the game.
fn those_that_hold(tips: impl IntoIterator<Item = (bool, Tip)>) -> Vec<Tip> {
    tips.into_iter().filter(|&(holds, _)| holds).map(|(_, tip)| tip).collect()
}

pub fn own_tips(page: &HelpPage, context: &ScreenContext) -> Vec<Tip> {
    page.tips
        .iter()
        .map(|own| tip(&filled_in(&own.heading, context), palette::AMBER, &filled_in(&own.text, context)))
        .collect()
}

pub fn flying_tips(content: &Content, context: &ScreenContext) -> Vec<Tip> {
    let [hurt_box, power, focus, blade] = match content.rules.identity.title {
        None => [
            "Only the dot in your cockpit can be hit.",
            "Catch P for more power.",
            "Fly slowly, with a tight stream that does more damage.",
            "Cuts bullets, knocks enemies back, and bats green balls at them.",
        ],
        Some(_) => [
            "The dot marks where your ship can be hit.",
            "Catch power-ups for a stronger weapon.",
            "Fly with more care, and see the dot.",
            "Cuts bullets, and strikes enemies that are close.",
        ],
    };
    let shooting = if content.any_ship(Content::has_power_levels) { power } else { "Your shots never run out." };
    let bomb = match content.rules.deathbomb_ticks {
        0 => "Clears every bullet.",
        _ => "Clears every bullet. Just after a hit, it still saves you.",
    };
    those_that_hold([
        (true, tip(&format!("Move: {}", context.input.steering_hint()), palette::AMBER, hurt_box)),
        (true, tip(&filled_in("Shoot: {fire}", context), palette::AMBER, shooting)),
        (true, key_tip("Focus", Action::Focus, context, focus)),
        (content.any_ship(Content::has_blade), key_tip("Blade", Action::Blade, context, blade)),
        (content.any_ship(Content::has_bombs), key_tip("Bomb", Action::Bomb, context, bomb)),
    ])
}

pub fn enemy_tips(content: &Content, context: &ScreenContext) -> Vec<Tip> {
    let rules = &content.rules;
    let (weak_point, extra_damage, armour) = match rules.has_colour_code() {
        true => ("Amber is a weak point", "It takes extra damage. Most show only while they fire.", "Steel is armour"),
        false => ("Weak points", "Some parts of an enemy take extra damage.", "Armour"),
    };
    let stops_shots = match (&rules.steel, rules.has_colour_code()) {
        (Some(_), _) => "It stops your shots, and drains your multiplier. Hold your fire until it opens.",
        (None, true) => "It stops your shots. Wait for it to open, or bank a shot round it.",
        (None, false) => "Some parts of an enemy stop your shots.",
    };
    let has_beams =
        content.enemies.items().iter().flat_map(|enemy| enemy.states.items()).any(|state| !state.beam_guns.is_empty());
    let crush = "But they crush you against the bottom edge. Shoot through bricks.";
    those_that_hold([
        (content.any_enemy_box(Hitbox::is_weak_point), tip(weak_point, palette::AMBER, extra_damage)),
        (content.any_enemy_box(|hitbox| hitbox.kind == BoxKind::Guard), tip(armour, palette::STEEL, stops_shots)),
        (rules.has_colour_code(), tip("Red is a coming strike", palette::RED, "Get clear of it, and of red ground.")),
        (
            has_beams && !rules.has_colour_code(),
            tip("Beams", palette::RED, "A thin line is a warning. Get clear before it widens."),
        ),
        (content.has_terrain(), tip("Walls do not hurt", palette::CYAN, crush)),
        (true, key_tip("What hit me", Action::WhatHitMe, context, "After a death, see the two boxes that met.")),
    ])
}

pub fn hitframe_tips(content: &Content, context: &ScreenContext) -> Vec<Tip> {
    let mut tips = vec![
        tip(
            &filled_in("Charge: {charge}", context),
            palette::CYAN,
            "A ring closes on a weak point. Stop firing, and get below it.",
        ),
        tip(
            "White is the window",
            palette::WHITE,
            "As the ring closes, the weak point flashes for a fifth of a second.",
        ),
        tip(
            &filled_in("Strike: {strike}", context),
            palette::AMBER,
            "In the window it is a HITFRAME: great damage, and that enemy's bullets turn to medals.",
        ),
        tip(
            "Keep the rhythm",
            palette::GREEN,
            "A HITFRAME leaves you charged for a moment. Tap again for the next in the row.",
        ),
    ];
    if content.rules.parry.is_some() {
        let parry = "A red diamond marks a blow that you can meet with the blade. The enemy staggers open.";
        tips.push(tip(&filled_in("Parry: {blade}", context), palette::RED, parry));
    }
    tips
}

pub fn score_tips(content: &Content) -> Vec<Tip> {
    let scoring = &content.rules.scoring;
    let has_weak_points = content.any_enemy_box(Hitbox::is_weak_point);
    let raised_by = match (content.rules.multiplier, has_weak_points, content.any_ship(Content::has_blade)) {
        (Some(_), ..) => "Only HITFRAMEs and parries raise it, and it fades. It multiplies kills, medals and bonuses.",
        (None, true, true) => "Weak-point and blade kills raise it. It ends with the chain.",
        (None, true, false) => "Kills through a weak point raise it. It ends with the chain.",
        (None, false, _) => "Blade kills raise it. It ends with the chain.",
    };
    let bonus = match content.any_ship(Content::has_bombs) {
        true => "End one quickly, with no ship lost and no bomb, for its bonus.",
        false => "End one quickly, with no ship lost, for its bonus.",
    };
    let chain = "Each kill is worth more than the last, while you keep hitting things.";
    let grazing_pays = scoring.graze > 0 && content.any_ship(Content::can_graze);
    those_that_hold([
        (content.has_multiplier(), tip("Multiplier", palette::AMBER, raised_by)),
        (scoring.chain_link > 0, tip("Chain", palette::CYAN, chain)),
        (grazing_pays, tip("Graze", palette::PINK, "Bullets that pass close by earn points.")),
        (content.has_bosses(), tip("Boss attacks", palette::WHITE, bonus)),
        (!scoring.extends.is_empty(), tip("Extra lives", palette::GREEN, "A high score earns them.")),
    ])
}
