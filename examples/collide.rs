//! Runs the game's collision pass on a scene in JSON, and prints the hits.
//!
//! ```sh
//! cargo run --release --no-default-features --example collide -- examples/scene.json
//! ```
//!
//! A second argument, such as `grid` or `list-threads`, makes it use one strategy. The hits are the same.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::{Context, Result};
use glam::Vec2;
use hitframe_core::collide::{Bullets, Collider, Shapes, Targets};
use hitframe_core::geom::{Placement, rotation_of};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};
use serde::Deserialize;
use serde_json::json;

/// A box, measured from its thing's position.
#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a box is [x, y, w, h], or has `rect`, and perhaps `angle` and `round`"
)]
enum SceneBox {
    Upright([f32; 4]),
    Any {
        rect: [f32; 4],
        #[serde(default)]
        angle: f32,
        #[serde(default)]
        round: f32,
    },
}

impl SceneBox {
    fn to_hitbox(&self) -> Hitbox {
        match *self {
            Self::Upright(rect) => Hitbox::new(BoxKind::Hurt, rect),
            Self::Any { rect, angle, round } => Hitbox::new(BoxKind::Hurt, rect).with_angle(angle).with_round(round),
        }
    }
}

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
    /// The degrees by which it is turned clockwise.
    #[serde(default)]
    angle: f32,
    boxes: Vec<SceneBox>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Target {
    at: Vec2,
    /// The degrees by which it is turned clockwise.
    #[serde(default)]
    angle: f32,
    #[serde(default)]
    flip_x: bool,
    #[serde(default)]
    frame_boxes: Vec<SceneBox>,
    #[serde(default)]
    character_boxes: Vec<SceneBox>,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let collider = match arguments.get(1) {
        Some(wanted) => Collider::variants().find(|(name, _)| name == wanted).map(|(_, collider)| collider),
        None => Some(Collider::default()),
    };
    let (Some(path), Some(collider)) = (arguments.first(), collider) else {
        let names: Vec<_> = Collider::variants().map(|(name, _)| name).collect();
        eprintln!("usage: collide SCENE.json [{}]", names.join(" | "));
        return ExitCode::from(2);
    };
    if let Err(error) = run(path, collider) {
        eprintln!("error: {path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(path: &str, mut collider: Collider) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    let scene: Scene = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;

    let hitboxes = |boxes: &[SceneBox]| boxes.iter().map(SceneBox::to_hitbox).collect::<Vec<_>>();

    // Bullets with the same boxes share a shape, whatever their angles.
    let (mut bullets, mut shapes, mut known) = (Bullets::default(), Shapes::default(), BTreeMap::new());
    for (index, Bullet { from, to, angle, boxes }) in scene.bullets.iter().enumerate() {
        let boxes = hitboxes(boxes);
        let turns = *angle != 0.0;
        let numbers = boxes.iter().flat_map(|hitbox| hitbox.rect.into_iter().chain([hitbox.angle, hitbox.round]));
        let key = (turns, numbers.map(f32::to_bits).collect::<Vec<_>>());
        let forms = boxes.iter().map(Hitbox::shape);
        let shape = known
            .entry(key)
            .or_insert_with(|| if turns { shapes.add_turning(forms) } else { shapes.add_rounded(forms) });
        bullets.push(*from, to - from, shape.context("more than 65,536 different lists of bullet boxes")?);
        bullets.set_rotation(index, rotation_of(*angle));
    }

    let mut targets = Targets::default();
    for target in &scene.targets {
        let frame = Frame::default().with_boxes(hitboxes(&target.frame_boxes));
        let own = hitboxes(&target.character_boxes);
        let placement =
            Placement::new(target.at, 1.0).flipped(target.flip_x, false).with_rotation(rotation_of(target.angle));
        targets.push_rounded(frame.boxes_in_force(&own).iter().map(|hitbox| hitbox.placed(placement)).enumerate());
    }

    let hits = collider.find(&bullets, &shapes, &targets).iter().map(|hit| {
        json!({ "bullet": hit.bullet, "target": hit.target, "box": hit.box_index, "time": (f64::from(hit.time) * 1e6).round() / 1e6 })
    });
    println!("{}", hits.collect::<serde_json::Value>());
    Ok(())
}
