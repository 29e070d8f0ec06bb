//! Draws a stage's scenery, in layers that scroll at different speeds.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, palette};
use crate::content::{FIELD, Prop, SceneryLayer};

/// A stage's scenery at one moment.
#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    pub scenery: &'a str,
    /// How far the stage has scrolled, in units.
    pub scrolled: f32,
    pub ticks: f32,
}

impl Backdrop<'_> {
    /// Draws the layers that lie under everything else.
    pub fn draw_ground(self, canvas: &mut Canvas) {
        self.draw_layers(canvas, false, 0.0);
    }

    /// Draws the same layers as they lie `ahead` units further up than the field.
    pub(super) fn draw_ground_ahead(self, canvas: &mut Canvas, ahead: f32) {
        self.draw_layers(canvas, false, ahead);
    }

    /// Draws the layers that lie between the ground and what flies, such as clouds.
    pub fn draw_aloft(self, canvas: &mut Canvas) {
        self.draw_layers(canvas, true, 0.0);
    }

    fn draw_layers(self, canvas: &mut Canvas, aloft: bool, ahead: f32) {
        let sceneries = &canvas.art.assets.presentation.sceneries;
        let shown = if canvas.options.scenery { sceneries.find(self.scenery) } else { None };
        let Some(scenery) = shown else {
            if !aloft {
                canvas.fill(FIELD, Paint::rgb(0x1d3548));
            }
            return;
        };
        for layer in sceneries[scenery].layers.iter().filter(|layer| layer.aloft == aloft) {
            let paint = palette::WHITE
                .faded(layer.opacity * if aloft { 1.0 - canvas.options.dimming } else { 1.0 })
                .blended(layer.blend);
            let travelled =
                canvas.tile_origin(layer.drift * self.ticks + Vec2::Y * (self.scrolled * layer.parallax + ahead));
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
        // A repeating prop has copies further up the stage. Only those in view are drawn.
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
