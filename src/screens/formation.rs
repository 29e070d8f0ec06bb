//! The ships that fly over the title screen and the ending.

use glam::{Vec2, vec2};

use crate::content::Clip;
use crate::sim::World;
use crate::view::{Canvas, palette};

/// Each ship's index after the chosen one, its place, its size and the phase of its sway, from back to front.
const SHIPS: [(usize, Vec2, f32, f32); 3] =
    [(1, vec2(140.0, 308.0), 1.1, 1.0), (2, vec2(340.0, 308.0), 1.1, 2.2), (0, vec2(240.0, 272.0), 1.6, 0.0)];

/// Draws the player's ship between the next two in the game's list, if it has so many, weaving gently. `shift` moves them down.
pub fn draw_formation(canvas: &mut Canvas, world: &World, ticks: f32, shift: f32) {
    let ships = &world.content().rules.ships;
    let chosen = ships.iter().position(|&ship| ship == world.player().ship()).unwrap_or(0);
    let content = canvas.art.content();
    let scenery = canvas.art.assets.presentation.sceneries.named(&content.stages[content.rules.stages[0]].scenery);
    let casts_shadows = scenery.is_some_and(|scenery| !scenery.distant);
    for (offset, place, size, phase) in SHIPS.into_iter().filter(|&(offset, ..)| offset < ships.len()) {
        let ship = &world.content().ships[ships[(chosen + offset) % ships.len()]];
        let (sway, lean) = (ticks * 0.014 + phase).sin_cos();
        let bank = ((ship.banks.len() / 2) as f32 + lean * 0.8).round() as usize;
        let clip = Clip { sprite: ship.sprite, animation: ship.banks[bank.min(ship.banks.len() - 1)] };
        let at = place + vec2(sway * 20.0, (ticks * 0.023 + phase).sin() * 6.0 + shift);
        if casts_shadows {
            let shadow = at + vec2(20.0, 30.0) * size;
            canvas.transformed(clip, ticks as u32, shadow, Vec2::splat(size * 0.8), Vec2::X, palette::INK.faded(0.3));
        }
        canvas.transformed(clip, ticks as u32, at, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
}
