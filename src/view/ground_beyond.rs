//! Draws the ground above and below the field, so that the editor can show a stage as a map.

use glam::Vec2;

use super::terrain::TerrainView;
use super::{Backdrop, Canvas};
use crate::content::FIELD;
use crate::sim::World;

/// Draws `fields` heights of the field on each side of it.
pub fn draw_ground_beyond(canvas: &mut Canvas, world: &World, fields: i32) {
    let scrolled = world.schedule().scrolled();
    let scenery = &world.content().stages[world.schedule().stage()].scenery;
    let backdrop = Backdrop { scenery, scrolled, ticks: world.ticks() as f32 };
    for ahead in (-fields..=fields).filter(|&index| index != 0).map(|index| index as f32 * FIELD.max.y) {
        canvas.displaced(Vec2::NEG_Y * ahead, |canvas| {
            backdrop.draw_ground_ahead(canvas, ahead);
            if let Some(terrain) = TerrainView::of(world, scrolled + ahead)
                && canvas.options.terrain
            {
                terrain.draw(canvas);
            }
        });
    }
}
