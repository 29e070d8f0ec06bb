//! The F1 overlay: every box in force, from the same poses and pools that collide.

use super::land::Ground;
use super::{Canvas, Paint};
use crate::content::BoxKind;
use crate::geom::Rect;
use crate::sim::World;

/// As `0xrrggbb`.
pub fn box_color(kind: BoxKind) -> u32 {
    match kind {
        BoxKind::Hurt => 0x2f8cff,
        BoxKind::Guard => 0xffe030,
        BoxKind::Attack => 0xff2424,
        BoxKind::Solid => 0xb0b0b0,
        BoxKind::Sensor => 0x30f060,
    }
}

pub fn color_of(kind: BoxKind) -> Paint {
    Paint::rgb(box_color(kind))
}

pub fn draw_box(canvas: &mut Canvas, kind: BoxKind, rect: Rect) {
    canvas.fill(rect, color_of(kind).faded(if kind == BoxKind::Sensor { 0.04 } else { 0.13 }));
    canvas.outline(rect, color_of(kind));
}

pub fn draw_boxes(canvas: &mut Canvas, world: &World) {
    let content = &*world.content;
    Ground::of(world, world.schedule.scrolled).into_iter().for_each(|ground| ground.draw_boxes(canvas));
    let actors = world.cast.iter().filter(|(_, actor)| actor.alive).map(|(_, actor)| actor.pose(content));
    for pose in actors.chain(world.blast_pose(content)).chain(world.blade_pose(content)).chain(world.ship_pose(content))
    {
        for hitbox in pose.boxes {
            draw_box(canvas, hitbox.kind, hitbox.placed(pose.placement));
        }
    }
    for rect in world.pickups.world_boxes(content) {
        draw_box(canvas, BoxKind::Sensor, rect);
    }
    for rect in world.shots.world_boxes(content).chain(world.bullets.world_boxes(content)) {
        draw_box(canvas, BoxKind::Attack, rect);
    }
}
