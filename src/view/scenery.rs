//! Parallax scenery.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, palette};
use crate::content::{FIELD, Prop, SceneryLayer};

/// A stage's scenery at one moment.
#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    pub scenery: &'a str,
    /// Units.
    pub scrolled: f32,
    pub ticks: f32,
}

impl Backdrop<'_> {
    /// Draws the layers that are aloft, or those that are not.
    pub fn draw(self, canvas: &mut Canvas, aloft: bool) {
        let sceneries = &canvas.art.assets.presentation.sceneries;
        let Some(scenery) = sceneries.find(self.scenery) else {
            return canvas.fill(FIELD, Paint::rgb(0x1d3548).faded(f32::from(!aloft)));
        };
        for layer in sceneries[scenery].layers.iter().filter(|layer| layer.aloft == aloft) {
            let paint = palette::WHITE
                .faded(layer.opacity * if aloft { 1.0 - canvas.options.dimming } else { 1.0 })
                .blended(layer.blend);
            let travelled = layer.drift * self.ticks + Vec2::Y * self.scrolled * layer.parallax;
            if let Some(tile) = layer.tile {
                canvas.tiled(tile, self.ticks as u32, travelled, FIELD.translated(-canvas.shake), paint);
            }
            for prop in &layer.props {
                self.draw_prop(canvas, layer, prop, travelled.y, paint);
            }
        }
    }

    fn draw_prop(self, canvas: &mut Canvas, layer: &SceneryLayer, prop: &Prop, travelled: f32, paint: Paint) {
        let extent = canvas.extent(prop.clip);
        let extent = Rect { min: extent.min * prop.scale, max: extent.max * prop.scale };
        let first = FIELD.max.y - prop.at.y + travelled;
        // Copies lie further on, which is further up. These are the ones that show.
        let passed = first + extent.min.y - FIELD.max.y;
        let copies = match layer.repeat {
            Some(gap) => (passed / gap).ceil() as u32..((first + extent.max.y) / gap).ceil() as u32,
            None => 0..u32::from(passed < 0.0 && first + extent.max.y > 0.0),
        };
        let size = vec2(if prop.flip { -prop.scale } else { prop.scale }, prop.scale);
        for copy in copies.take(256) {
            let at = vec2(prop.at.x, first - copy as f32 * layer.repeat.unwrap_or(0.0));
            canvas.transformed(prop.clip, self.ticks as u32, at, size, Vec2::X, paint);
        }
    }
}
