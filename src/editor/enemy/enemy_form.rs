//! The form for the keys at the top of an enemy's file.

use egui::Ui;
use lucide_icons::Icon;

use super::names::Names;
use crate::editor::shared::context::{GameContext, Link};
use crate::editor::shared::field::{POSITIVE, field};
use crate::editor::shared::pick::as_strs;
use crate::editor::shared::widgets::heading;
use crate::formats::AssetKind;
use crate::formats::values::{FRACTION, POINTS};
use crate::formats::written::{EnemyFile, LAYERS, Name};

pub fn enemy_form(ui: &mut Ui, enemy: &mut EnemyFile, names: &Names, context: &mut GameContext) {
    let old_sprite = enemy.sprite.clone();
    let buttons = [(Icon::Pencil, "Edit the sprite")];
    if field("Sprite").name_with_buttons(ui, &mut enemy.sprite, &context.names(AssetKind::Sprite), &buttons).is_some() {
        context.links.push(Link::Open(AssetKind::Sprite, enemy.sprite.value.clone()));
    }
    if enemy.sprite != old_sprite
        && let Some(sprite) = context.content().and_then(|content| content.sprites.named(&enemy.sprite.value))
    {
        // A state whose animation the new sprite lacks shows its first.
        for state in
            enemy.states.items_mut().iter_mut().filter(|state| sprite.animations.find(&state.animation.value).is_none())
        {
            state.animation = Name::new(&sprite.animations.names()[0]);
        }
    }
    if enemy.boss.is_none() {
        field("HP").hint("Without any, damage passes to its owner").optional_number(ui, &mut enemy.hp, 10.0, POSITIVE);
    }
    field("Layer").hint("Ground enemies and obstacles scroll").choice_or_default(ui, &mut enemy.layer, &LAYERS);

    heading(ui, "When it is killed");
    field("Score").unit("points").number_or(ui, &mut enemy.score, 0, POINTS);
    field("Explosion").optional_name(ui, &mut enemy.explosion, &context.names(AssetKind::Effect), "none");
    field("Drops").names(ui, &mut enemy.drops, &context.pickups());
    field("Dying").hint("The state that it then enters").optional_name(
        ui,
        &mut enemy.dying,
        &as_strs(&names.states),
        "it is removed at once",
    );

    heading(ui, "Looks");
    field("Flips").hint("Mirroring flips its picture and boxes too").flag(ui, &mut enemy.flips);
    field("Under").hint("As a part, it is drawn beneath its owner").flag(ui, &mut enemy.under);
    field("Shade").hint("How far its picture is darkened").fine().number_or(ui, &mut enemy.shade, 0.0, FRACTION);
    let recoil = if enemy.boss.is_some() { 0.0 } else { 1.0 };
    field("Recoil").hint("How far the blade knocks it back").fine().number_or(
        ui,
        &mut enemy.recoil,
        recoil,
        0.0..=100.0,
    );
}
