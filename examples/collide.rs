//! Runs the game's collision pass on a scene in JSON, and prints the hits.
//!
//! ```sh
//! cargo run --release --no-default-features --example collide -- examples/scene.json
//! ```

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::{Context, Result};
use glam::Vec2;
use hitframe_core::collide::{Bullets, Collider, Shapes, Targets};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};
use serde::Deserialize;
use serde_json::json;

/// `[x, y, width, height]`, from the thing's position.
type Boxes = Vec<[f32; 4]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    bullets: Vec<Bullet>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bullet {
    from: Vec2,
    to: Vec2,
    boxes: Boxes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Target {
    at: Vec2,
    #[serde(default)]
    flip_x: bool,
    #[serde(default)]
    frame_boxes: Boxes,
    #[serde(default)]
    character_boxes: Boxes,
}

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: collide SCENE.json");
        return ExitCode::from(2);
    };
    let result = run(&path).inspect_err(|error| eprintln!("error: {path}: {error}"));
    ExitCode::from(u8::from(result.is_err()))
}

fn run(path: &str) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    let scene: Scene = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;

    // Bullets with the same boxes share a shape.
    let (mut bullets, mut shapes, mut known) = (Bullets::default(), Shapes::default(), BTreeMap::new());
    for Bullet { from, to, boxes } in &scene.bullets {
        let key: Vec<_> = boxes.as_flattened().iter().map(|number| number.to_bits()).collect();
        let shape = known.entry(key).or_insert_with(|| shapes.add(boxes.iter().copied().map(Rect::from_xywh)));
        bullets.push(*from, to - from, shape.context("more than 65,536 different lists of bullet boxes")?);
    }

    let mut targets = Targets::default();
    let hurt_boxes = |boxes: &Boxes| boxes.iter().map(|&rect| Hitbox::new(BoxKind::Hurt, rect)).collect::<Vec<_>>();
    for target in &scene.targets {
        let frame = Frame::default().with_boxes(hurt_boxes(&target.frame_boxes));
        let own = hurt_boxes(&target.character_boxes);
        let placement = Placement::new(target.at, 1.0).flipped(target.flip_x, false);
        targets.push(frame.boxes_in_force(&own).iter().map(|hitbox| hitbox.placed(placement)).enumerate());
    }

    let mut collider = Collider::default();
    let hits = collider.find(&bullets, &shapes, &targets).iter().map(|hit| {
        json!({ "bullet": hit.bullet, "target": hit.target, "box": hit.box_index, "time": (f64::from(hit.time) * 1e6).round() / 1e6 })
    });
    println!("{}", hits.collect::<serde_json::Value>());
    Ok(())
}
