//! The F1 overlay: every box in force, from the same poses and pools that collide.

use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::BoxKind;

use super::terrain::TerrainView;
use super::{BoxColor, Canvas};
use crate::sim::{BeamPhase, Player, Trail, World};

impl Canvas<'_> {
    pub fn draw_box(&mut self, color: impl Into<BoxColor>, shape: RoundedRect) {
        let color = color.into();
        let opacity = if color == BoxColor::Sensor { 0.04 } else { 0.13 };
        let color = self.options.color_of(color);
        self.fill_shape(shape, color.faded(opacity));
        self.outline_shape(shape, color);
    }
}

pub fn draw_boxes(canvas: &mut Canvas, world: &World) {
    let content = world.content();
    if let Some(terrain) = TerrainView::of(world, world.schedule().scrolled()) {
        terrain.draw_boxes(canvas);
    }
    let enemies = world.enemies().iter().filter(|(_, actor)| actor.is_alive()).map(|(_, actor)| actor.pose(content));
    let players = world.players().iter().flat_map(|player| {
        [player.blast_pose(content), player.blade_pose(content), player.ship_pose(content, world.ticks())]
    });
    for pose in enemies.chain(players.flatten()) {
        for hitbox in pose.boxes.iter().filter(|hitbox| hitbox.kind != BoxKind::Custom) {
            canvas.draw_box(BoxColor::of(hitbox), pose.place(hitbox));
        }
    }
    for shape in world.pickups().world_boxes(content) {
        canvas.draw_box(BoxKind::Sensor, shape);
    }
    let shots = world.players().iter().flat_map(|player| player.shots().world_boxes(content));
    for shape in shots.chain(world.bullets().world_boxes(content)) {
        canvas.draw_box(BoxKind::Attack, shape);
    }
    for lasers in world.players().iter().map(Player::lasers).chain([world.lasers()]) {
        let burning = lasers.beams().filter(|beam| beam.phase(content) == BeamPhase::Burning);
        for shape in burning.map(|beam| beam.shape(content)).chain(lasers.trails().flat_map(Trail::capsules)) {
            canvas.draw_box(BoxKind::Attack, shape);
        }
    }
}
