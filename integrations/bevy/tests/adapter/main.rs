//! Runs the plugin in an app with no window.

mod cases;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_hitframe::{Animator, HitframePlugin, HitframeSprite, Pose};
use cases::{Actor, EXAMPLE, TICKS, Touches, cases, mark};

const KINDS: [&str; 5] = ["attack", "grab", "guard", "hurt", "solid"];

/// An app in which each update is one tick.
struct Game(App);

impl Game {
    fn new(assets: impl AsRef<Path>) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin { file_path: assets.as_ref().display().to_string(), ..default() },
            #[cfg(feature = "draw")]
            ImagePlugin::default(),
            HitframePlugin,
        ));
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        app.finish();
        Self(app)
    }

    fn spawn(&mut self, path: &'static str, animation: &str) -> Entity {
        let sprite = self.0.world().load_asset(path);
        self.0.world_mut().spawn(Animator::new(sprite, animation)).id()
    }

    fn spawn_loaded(&mut self, path: &'static str, animation: &str) -> Entity {
        let entity = self.spawn(path, animation);
        self.until(path, |game| !game.pose(entity).boxes.is_empty());
        entity
    }

    fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(5));
            self.0.update();
        }
    }

    fn until_refused(&mut self, cause: &str) {
        self.until(cause, |game| {
            let mut failures = game.0.world_mut().resource_mut::<Messages<AssetLoadFailedEvent<HitframeSprite>>>();
            failures.drain().any(|failure| failure.error.to_string().contains(cause))
        });
    }

    fn animator(&mut self, entity: Entity) -> Mut<'_, Animator> {
        self.0.world_mut().get_mut(entity).unwrap()
    }

    fn pose(&self, entity: Entity) -> &Pose {
        self.0.world().get(entity).unwrap()
    }

    fn pose_at(&mut self, entity: Entity, age: u32) -> Pose {
        self.animator(entity).age = age;
        self.0.update();
        self.pose(entity).clone()
    }

    fn start(&mut self, entity: Entity, actor: &Actor) {
        let mut animator = self.animator(entity);
        animator.play(&actor.animation);
        animator.flip_x = actor.flip_x;
        animator.flip_y = actor.flip_y;
        animator.override_name = actor.override_name.clone();
    }

    fn place(&mut self, entity: Entity, actor: &Actor, tick: usize) {
        let transform = Transform::from_xyz(actor.at(tick).x, -actor.at(tick).y, 0.0)
            .with_rotation(Quat::from_rotation_z(-actor.angle(tick).to_radians()))
            .with_scale(vec3(actor.scale().x, actor.scale().y, 1.0));
        self.0.world_mut().entity_mut(entity).insert(transform);
    }
}

#[test]
fn hits_come_on_the_librarys_ticks_and_on_no_others() {
    let mut game = Game::new(EXAMPLE);
    let knight = game.spawn_loaded("knight.toml", "idle");
    let dummy = game.spawn_loaded("dummy.toml", "sway");
    for case in cases() {
        game.start(knight, &case.knight);
        game.start(dummy, &case.dummy);
        let mut found = Touches::new();
        for tick in 0..TICKS {
            game.place(knight, &case.knight, tick);
            game.place(dummy, &case.dummy, tick);
            game.0.update();
            for (kind, other_kind) in KINDS.into_iter().flat_map(|kind| KINDS.map(|other| (kind, other))) {
                if game.pose(knight).hits(kind, game.pose(dummy), other_kind).next().is_some() {
                    mark(&mut found, kind, other_kind, tick, "#");
                }
            }
        }
        let hits = case.touches.into_iter().filter(|(_, line)| line.contains('#'));
        assert_eq!(found, hits.map(|(pair, line)| (pair, line.replace('-', "."))).collect(), "{}", case.name);
    }
}

#[test]
fn a_pose_has_points_and_data_of_every_level() {
    let mut game = Game::new(EXAMPLE);
    let knight = game.spawn_loaded("knight.toml", "swing");
    let knockback = |pose: &Pose| pose.boxes_of("attack").next().unwrap().hitbox.data.number("knockback");
    let pose = game.pose_at(knight, 13);
    assert_eq!(pose.points.named("tip"), Some(&vec2(48.0, 68.0)));
    assert_eq!(pose.sprite_data.number("health"), Some(12.0));
    assert_eq!(pose.animation_data.number("stamina"), Some(1.5));
    assert_eq!(pose.frame_data.text("sound"), Some("whoosh"));
    assert_eq!(knockback(&pose), Some(2.0));
    assert_eq!(knockback(&game.pose_at(knight, 16)), Some(6.0));
    assert!(!game.pose_at(knight, 31).finished);
    assert!(game.pose_at(knight, 32).finished);
}

#[test]
fn a_box_follows_a_mirrored_parent_as_bevys_transforms_do() {
    let mut game = Game::new(EXAMPLE);
    let knight = game.spawn_loaded("knight.toml", "swing");
    let own = Transform::from_xyz(5.0, 7.0, 0.0).with_rotation(Quat::from_rotation_z(0.4));
    let outer =
        Transform::from_xyz(-30.0, 9.0, 0.0).with_rotation(Quat::from_rotation_z(1.1)).with_scale(vec3(-3.0, 3.0, 1.0));
    let parent = game.0.world_mut().spawn(outer).id();
    game.0.world_mut().entity_mut(knight).insert((own, ChildOf(parent)));

    // The sword of this frame has its centre at [18, -27] in the sheet, and points up and to the right.
    let pose = game.pose_at(knight, 13);
    let sword = pose.boxes_of("attack").next().unwrap();
    let global = outer.compute_affine() * own.compute_affine();
    let along = global.transform_vector3(vec3(1.0, 1.0, 0.0)).xy().normalize();
    assert!(sword.isometry().translation.abs_diff_eq(global.transform_point3(vec3(36.0, 54.0, 0.0)).xy(), 1e-3));
    assert!((sword.isometry().rotation * Vec2::X).abs_diff_eq(along, 1e-3));
    assert!(sword.size().abs_diff_eq(vec2(120.0, 24.0), 1e-3));
}

#[test]
fn an_unknown_name_leaves_no_boxes_and_says_why() {
    let mut game = Game::new(EXAMPLE);
    let knight = game.spawn_loaded("knight.toml", "idle");
    game.animator(knight).play("swign");
    let pose = game.pose_at(knight, 0);
    assert!(pose.boxes.is_empty());
    assert_eq!(pose.problem.unwrap(), "unknown animation `swign`; the nearest is `swing`");
    game.animator(knight).play("swing");
    game.animator(knight).override_name = Some("shield".into());
    assert_eq!(game.pose_at(knight, 0).problem.unwrap(), "unknown override `shield`; the nearest is `shielded`");
}

#[test]
fn a_change_to_the_sprite_or_its_project_reloads_it_and_a_mistake_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().canonicalize().unwrap();
    let write_project = |hold: &str| {
        let text = format!("format = 1\nkinds.grab.fields.hold = {{ type = 'number', default = {hold} }}");
        fs::write(assets.join("hitframe.toml"), text).unwrap();
    };
    let write_sprite = |width: i32| {
        let boxes = format!("boxes = [{{ kind = 'grab', rect = [0, 0, {width}, 1] }}]");
        let frames = "animations.idle.frames = [{ source = [0, 0, 8, 8], ticks = 1 }]";
        fs::write(assets.join("foes/crab.toml"), format!("format = 1\nimage = 'crab.png'\n{boxes}\n{frames}")).unwrap();
    };
    fs::create_dir(assets.join("foes")).unwrap();
    write_project("20");
    write_sprite(4);
    let mut game = Game::new(&assets);
    let crab = game.spawn_loaded("foes/crab.toml", "idle");
    let claw = |game: &Game| {
        let claw = &game.pose(crab).boxes[0];
        (claw.size().x, claw.hitbox.data.number("hold").unwrap())
    };
    assert_eq!(claw(&game), (4.0, 20.0));

    write_sprite(9);
    game.until("the new width", |game| claw(game) == (9.0, 20.0));
    write_project("30");
    game.until("the new default", |game| claw(game) == (9.0, 30.0));
    write_project("'long'");
    game.until_refused("hitframe.toml:2: the field's type is `number`");
    assert_eq!(claw(&game), (9.0, 30.0));
    write_project("40");
    game.until("the mended project", |game| claw(game) == (9.0, 40.0));
}

#[test]
fn a_kind_is_refused_until_a_project_declares_it() {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().canonicalize().unwrap();
    let copy = |name| fs::copy(Path::new(EXAMPLE).join(name), assets.join(name)).unwrap();
    copy("knight.toml");
    let mut game = Game::new(&assets);
    let knight = game.spawn("knight.toml", "idle");
    game.until_refused("unknown kind `grab`");
    copy("hitframe.toml");
    copy("knight.toml");
    game.until("the knight", |game| !game.pose(knight).boxes.is_empty());
}

#[cfg(feature = "draw")]
#[test]
fn a_flipped_picture_shows_the_frame_and_keeps_its_pivot() {
    let mut game = Game::new(EXAMPLE);
    let knight = game.spawn_loaded("knight.toml", "swing");
    game.animator(knight).flip_x = true;
    game.pose_at(knight, 13);
    let world = game.0.world();
    let picture = world.get::<Sprite>(knight).unwrap();
    assert_eq!(picture.image.path(), Some(&"knight.png".into()));
    assert_eq!(picture.custom_size, Some(vec2(128.0, 96.0)));
    let anchor = *world.get::<bevy::sprite::Anchor>(knight).unwrap();
    let pixel = picture.compute_pixel_space_point(vec2(-48.0, 68.0), anchor, world.resource(), &default());
    assert!(pixel.unwrap().abs_diff_eq(vec2(128.0 + 48.0, 48.0 + 12.0), 1e-3), "the sword's tip is at {pixel:?}");
}
