//! The F1 overlay: every box in force, from the same poses and pools that collide.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::Canvas;
use super::terrain::TerrainView;
use crate::sim::World;

impl Canvas<'_> {
    pub fn draw_box(&mut self, kind: BoxKind, rect: Rect) {
        let color = self.options.color_of(kind);
        self.fill(rect, color.faded(if kind == BoxKind::Sensor { 0.04 } else { 0.13 }));
        self.outline(rect, color);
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
        for hitbox in pose.boxes {
            canvas.draw_box(hitbox.kind, hitbox.placed(pose.placement));
        }
    }
    for rect in world.pickups().world_boxes(content) {
        canvas.draw_box(BoxKind::Sensor, rect);
    }
    let shots = world.players().iter().flat_map(|player| player.shots().world_boxes(content));
    for rect in shots.chain(world.bullets().world_boxes(content)) {
        canvas.draw_box(BoxKind::Attack, rect);
    }
}
