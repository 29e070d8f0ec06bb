//! A knight swings at a dummy, with no window, and each hit is printed.

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;
use bevy_hitframe::{Animator, HitframePlugin, HitframeSprite, HitframeSystems, Pose};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../example");

#[derive(Component)]
struct Knight;

#[derive(Component)]
struct Dummy;

fn main() -> AppExit {
    App::new()
        .add_plugins((
            MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(4))),
            AssetPlugin { file_path: ASSETS.into(), ..default() },
            #[cfg(feature = "draw")]
            ImagePlugin::default_nearest(),
            HitframePlugin,
        ))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, fight.after(HitframeSystems))
        .add_systems(Update, quit_on_bad_file)
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    commands.spawn((Knight, Animator::new(assets.load("knight.toml"), "idle")));
    commands.spawn((Dummy, Animator::new(assets.load("dummy.toml"), "sway"), Transform::from_xyz(52.0, 0.0, 0.0)));
}

fn fight(
    knight: Single<(&mut Animator, &Pose), With<Knight>>,
    dummy: Single<&Pose, With<Dummy>>,
    mut exit: MessageWriter<AppExit>,
) {
    let (mut animator, pose) = knight.into_inner();
    if animator.animation == "idle" && !dummy.boxes.is_empty() {
        animator.play("swing");
    }
    for (sword, part) in pose.hits("attack", &dummy, "hurt") {
        let name = part.hitbox.name.as_deref().unwrap_or("dummy");
        let knockback = sword.hitbox.data.number("knockback").unwrap_or_default();
        println!("tick {}, frame {}: the {name} is hit, with knockback {knockback}", pose.age, pose.frame);
    }
    if pose.finished {
        exit.write(AppExit::Success);
    }
}

fn quit_on_bad_file(
    mut failures: MessageReader<AssetLoadFailedEvent<HitframeSprite>>,
    mut exit: MessageWriter<AppExit>,
) {
    for failure in failures.read() {
        eprintln!("{}", failure.error);
        exit.write(AppExit::error());
    }
}
