//! A program written against release 0f7b291, which uses every item that its documentation showed. It must keep
//! compiling, and giving these answers, without a change.

use std::path::{Path, PathBuf};

use hitframe::collide::{
    Bullets, CELL, CellMask, Collider, Hit, MOST_BOUNCES, Mover, Obstacles, PlacedMask, Ricochet, ShapeId, Shapes,
    Sweep, Targets, Victims, nested_loop, time_of_contact,
};
use hitframe::files::{Problem, Problems, load_sprite, load_walls, parse_sprite};
use hitframe::geom::{FIELD, Placement, Rect};
use hitframe::glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
use hitframe::sprite::{Animation, BoxKind, Frame, Hitbox, Id, Play, Sprite, Table};

const SPRITE: &str = "format = 1
image = 'sheet.png'
scale = 2
overrides.shut = [{ kind = 'guard', rect = [-4, -4, 8, 8] }]
animations.open.play = 'once'
animations.open.frames = [
  { source = [0, 0, 8, 8], ticks = 2 },
  { source = [0, 0, 8, 4], ticks = 3, pivot = [1, 2], points = { gun = [0, 3] }, boxes = [
    { kind = 'hurt', rect = [0, 0, 2, 1], name = 'eye', damage = 3 },
  ] },
]";

/// A folder with a blank sheet of 64 x 64 pixels.
fn folder_with_sheet() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    image::RgbaImage::new(64, 64).save(folder.path().join("sheet.png")).unwrap();
    folder
}

fn is_plain_data<T: Clone + std::fmt::Debug + PartialEq + Send + Sync + 'static>() {}
fn is_copied<T: Copy + std::fmt::Debug>() {}
fn has_default<T: Clone + Default + Send + Sync>() {}
fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
fn is_eq<T: Eq>() {}

#[test]
fn the_types_keep_their_traits() {
    let _ = [is_plain_data::<Rect>, is_plain_data::<Placement>, is_plain_data::<Hit>, is_plain_data::<ShapeId>];
    let _ = [is_plain_data::<Shapes>, is_plain_data::<CellMask>, is_plain_data::<Problem>, is_plain_data::<Problems>];
    let _ = [is_plain_data::<Hitbox>, is_plain_data::<Frame>, is_plain_data::<Animation>, is_plain_data::<Sprite>];
    let _ =
        [is_plain_data::<Table<Vec2>>, is_plain_data::<Id<Sprite>>, is_eq::<BoxKind>, is_eq::<Play>, is_eq::<ShapeId>];
    let _ =
        [is_copied::<Rect>, is_copied::<Placement>, is_copied::<Hit>, is_copied::<ShapeId>, is_copied::<Id<Sprite>>];
    let _ =
        [is_copied::<BoxKind>, is_copied::<Play>, is_copied::<Mover>, is_copied::<Ricochet>, is_copied::<PlacedMask>];
    let _ = [has_default::<Rect>, has_default::<Bullets>, has_default::<Shapes>, has_default::<Targets>];
    let _ = [has_default::<Collider>, has_default::<CellMask>, has_default::<ShapeId>, has_default::<Id<Sprite>>];
    let _ = [has_default::<Frame>, has_default::<Animation>, has_default::<Sprite>, has_default::<Table<Sprite>>];
    let _ = [is_error::<Problem>, is_error::<Problems>];
    assert_eq!((BoxKind::default(), Play::default()), (BoxKind::Hurt, Play::Loop));
    // Its `glam` has serde and bytemuck.
    assert_eq!(serde_json::to_string(&vec2(1.0, 2.0)).unwrap(), "[1.0,2.0]");
    assert_eq!(bytemuck::bytes_of(&Vec2::ZERO), [0; 8]);
}

#[test]
fn geometry() {
    let rect = Rect { min: vec2(1.0, 2.0), max: vec2(5.0, 4.0) };
    let Rect { min, max } = rect;
    assert_eq!([Rect::from_xywh([1.0, 2.0, 4.0, 2.0]), Rect::spanning(max, min)], [rect; 2]);
    assert_eq!([Rect::around(rect.center(), rect.size()), rect.union(Rect::NOTHING)], [rect; 2]);
    assert!(rect.overlaps(FIELD) && rect.contains(min) && FIELD.max == vec2(480.0, 640.0));
    assert_eq!(rect.nearest_to(Vec2::ZERO), min);
    assert_eq!(rect.translated(-Vec2::ONE).swept(Vec2::splat(2.0)), rect.inflated(Vec2::ONE));

    let placement = Placement { at: vec2(10.0, 10.0), scale: vec2(-2.0, 2.0) };
    let Placement { at, scale } = placement;
    assert_eq!(Placement::new(at, scale.y).flipped(true, false), placement);
    assert_eq!((placement.point(min), placement.rect(rect)), (vec2(8.0, 14.0), Rect::from_xywh([0.0, 14.0, 8.0, 4.0])));
}

#[test]
fn sprites_are_built_with_literals_and_read_from_files() {
    let eye = Hitbox { kind: BoxKind::Hurt, rect: [0.0, 0.0, 2.0, 1.0], name: Some("eye".to_owned()), damage: 3.0 };
    let closed = Frame { source: [0, 0, 8, 8], pivot: vec2(4.0, 4.0), ticks: 2, ..Frame::default() };
    let points: Table<Vec2> = [("gun", vec2(0.0, 3.0))].into_iter().collect();
    let open = Frame { source: [0, 0, 8, 4], pivot: vec2(1.0, 2.0), ticks: 3, boxes: vec![eye.clone()], points };
    let animation = Animation { play: Play::Once, frames: vec![closed, open.clone()] };
    let mut overrides = Table::default();
    let shut: Id<Vec<Hitbox>> = overrides.add("shut", vec![Hitbox::new(BoxKind::Guard, [-4.0, -4.0, 8.0, 8.0])]);
    let sprite = Sprite {
        image: "sheet.png".to_owned(),
        image_size: UVec2::splat(64),
        scale: 2.0,
        boxes: Vec::new(),
        overrides,
        animations: [("open", animation.clone())].into_iter().collect(),
    };
    let folder = folder_with_sheet();
    let path = folder.path().join("clam.toml");
    std::fs::write(&path, SPRITE).unwrap();
    assert_eq!((load_sprite(&path), parse_sprite(&path, SPRITE)), (Ok(sprite.clone()), Ok(sprite.clone())));

    assert_eq!((animation.length(), animation.cursor_at(3), animation.index_at(99)), (5, (1, 1), 1));
    assert_eq!(animation.frame_at(2), &open);
    assert_eq!(open.boxes_in_force(sprite.character_boxes(None)), std::slice::from_ref(&eye));
    assert_eq!(open.boxes_in_force(sprite.character_boxes(Some(shut)))[0].kind, BoxKind::Guard);
    assert_eq!((open.point("gun"), open.picture()), (Some(vec2(0.0, 3.0)), Rect::from_xywh([-1.0, -2.0, 8.0, 4.0])));
    assert_eq!(eye.placed(Placement::new(Vec2::ONE, 2.0)), Rect::from_xywh([1.0, 1.0, 4.0, 2.0]));
    assert!(eye.stops_shots() && eye.is_weak_point() && eye.damage_from(2.0) == 6.0);

    let adrift = Sprite { boxes: vec![Hitbox::new(BoxKind::Hurt, [90.0, 0.0, 1.0, 1.0])], ..sprite };
    assert!(adrift.doubts(&[])[0].cause.contains("wholly off its picture"));
}

#[test]
fn enums_are_matched_with_no_wildcard() {
    let kinds: [(&str, BoxKind); 5] = BoxKind::NAMES;
    for (name, kind) in kinds {
        let spelled = match kind {
            BoxKind::Hurt => "hurt",
            BoxKind::Guard => "guard",
            BoxKind::Attack => "attack",
            BoxKind::Solid => "solid",
            BoxKind::Sensor => "sensor",
        };
        assert_eq!([name, kind.name()], [spelled; 2]);
    }
    let plays: [(&str, Play); 3] = Play::NAMES;
    for (name, play) in plays {
        let spelled = match play {
            Play::Loop => "loop",
            Play::Once => "once",
            Play::PingPong => "ping-pong",
        };
        assert_eq!([name, play.name()], [spelled; 2]);
    }
}

#[test]
fn tables() {
    let mut table: Table<u8> = [("a", 1), ("b", 2)].into_iter().collect();
    let b = table.find("b").unwrap();
    table[b] += 1;
    table.items_mut()[0] = 7;
    assert_eq!((b, b.index(), table[b], table.name(b)), (Id::new(1), 1, 3, "b"));
    assert_eq!((table.named("a"), table.get(Id::new(2))), (Some(&7), None));
    assert_eq!((table.names(), table.items()), (&["a".to_owned(), "b".to_owned()][..], &[7, 3][..]));
    assert_eq!(table.iter().last(), Some((b, "b", &3)));
}

#[test]
fn problems() {
    let Problems(problems) = parse_sprite(Path::new("x.toml"), "format = 9").unwrap_err();
    let Problem { file, line, cause } = problems[0].clone();
    assert_eq!((file, line), (PathBuf::from("x.toml"), Some(1)));
    assert_eq!(problems[0].to_string(), format!("x.toml:1: {cause}"));
    let whole = Problem { file: "y".into(), line: None, cause: "bad".to_owned() };
    assert_eq!(Problems::from(Problem::with_file(Path::new("y"), "bad")), Problems(vec![whole.clone()]));
    assert_eq!(Problems(vec![whole.clone(), whole]).to_string(), "y: bad\ny: bad");
}

/// Targets that die of one hit.
struct Fragile(Vec<Hit>);

impl Victims for Fragile {
    fn is_alive(&self, target: usize) -> bool {
        self.0.iter().all(|hit| hit.target != target)
    }

    fn take(&mut self, hit: Hit) {
        self.0.push(hit);
    }
}

#[test]
fn the_pass() {
    let dot = Rect::from_xywh([-1.0, -1.0, 2.0, 2.0]);
    let mut shapes = Shapes::default();
    let shape: ShapeId = shapes.add([dot]).unwrap();
    assert_eq!((shapes.boxes(shape), shapes.bounds(shape)), (&[dot][..], dot));

    let mut bullets = Bullets::default();
    assert!(bullets.is_empty());
    (0..3).for_each(|_| bullets.push(vec2(5.0, 111.0), vec2(0.0, -10.0), ShapeId::default()));
    bullets.swap_remove(0);
    bullets.advance();
    for bullet in 0..bullets.len() {
        bullets.set_step(bullet, vec2(0.0, -100.0));
        bullets.set_shape(bullet, shape);
    }
    assert_eq!(
        [bullets.start(1), bullets.step(1), bullets.end(1)],
        [vec2(5.0, 101.0), vec2(0.0, -100.0), vec2(5.0, 1.0)]
    );
    let ([_, y, _, _], ids): ([&[f32]; 4], &[ShapeId]) = bullets.columns();
    assert_eq!((y, ids[0]), (&[101.0; 2][..], bullets.shape(0)));

    let (near, far) = (Rect::from_xywh([0.0, 65.0, 10.0, 10.0]), Rect::from_xywh([0.0, 40.0, 10.0, 10.0]));
    let mut targets = Targets::default();
    targets.push([(0, FIELD)]);
    targets.clear();
    assert!(targets.is_empty());
    targets.push([(0, far)]);
    targets.push([(4, near)]);
    targets.set_moved(Vec2::ZERO);
    assert_eq!((targets.len(), targets.rects()), (2, &[far, near][..]));

    let first = Hit { bullet: 0, target: 1, box_index: 4, time: 0.25 };
    let Hit { bullet, target, box_index, time } = first;
    let both = [first, Hit { bullet: bullet + 1, target, box_index, time }];
    assert_eq!(nested_loop(&bullets, &shapes, &targets).collect::<Vec<_>>(), both);
    for mut collider in [Collider::default(), Collider::without_simd().clone()] {
        let found: &[Hit] = collider.find(&bullets, &shapes, &targets);
        assert_eq!(found, both);
        let mut hits = vec![first];
        collider.find_into(&bullets, &shapes, &targets, &mut hits);
        assert_eq!(hits[1..], both);
        let mut victims = Fragile(Vec::new());
        collider.apply(&bullets, &shapes, &targets, &mut victims);
        assert_eq!(victims.0, [first, Hit { bullet: 1, target: 0, box_index: 0, time: 0.5 }]);
    }
    let mut sweep = Sweep::new(0, &bullets, &shapes, &targets);
    sweep.test(1);
    assert_eq!((sweep.hit(), sweep.bounds()), (Some(first), Rect::from_xywh([4.0, 0.0, 2.0, 102.0])));
    assert_eq!(first.place(&bullets, near), vec2(5.0, 75.0));
    assert_eq!(time_of_contact(dot.translated(vec2(5.0, 101.0)), vec2(0.0, -100.0), near), Some(0.25_f64));
}

/// A floor, as a user's own kind of obstacle.
struct Floor;

impl Obstacles for Floor {
    fn near(&self, _: Rect, visit: &mut dyn FnMut(Rect)) {
        visit(Rect::from_xywh([-99.0, 20.0, 999.0, 9.0]));
    }
}

#[test]
fn walls_and_movers() {
    let folder = folder_with_sheet();
    let (tiles, cells) = (". ".repeat(60), format!("#{}", ".".repeat(59)));
    let terrain = format!("format = 1\nimage = 'sheet.png'\ntile = 8\n[map]\ntiles = '{tiles}'\ncells = '{cells}'");
    std::fs::write(folder.path().join("map.toml"), terrain).unwrap();
    let mut mask: CellMask = load_walls(&folder.path().join("map.toml")).unwrap();
    assert_eq!(mask, CellMask::from_fn(uvec2(60, 1), |cell: IVec2| cell.x == 0));
    mask.set(ivec2(1, 0), true);
    assert!(mask.get(ivec2(1, 0)));
    assert_eq!(mask.boxes(), [Rect::from_xywh([0.0, 0.0, 2.0 * CELL, CELL])]);

    let walls: PlacedMask = mask.at(Vec2::ZERO);
    let cell = walls.rect_of(walls.cell_at(vec2(9.0, 1.0)));
    let ball = [Rect::from_xywh([-1.0, -1.0, 2.0, 2.0])];
    let mover = Mover::new(&ball, vec2(27.0, 4.0));
    assert!(!mover.is_blocked(&(Some(walls), &ball[..])) && Mover::new(&ball, Vec2::ZERO).is_blocked(&ball));
    assert_eq!(mover.first_touch(vec2(-20.0, 0.0), &walls), Some((0.5, cell)));
    assert_eq!(mover.slide(vec2(5.0, 50.0), &Floor), vec2(32.0, 19.0));
    assert_eq!(Mover::new(&ball, vec2(0.0, 21.0)).way_out(&Floor, 5.0, |_| true), Some(vec2(0.0, 19.0)));

    let mut flight = Ricochet::new(&ball, vec2(0.0, 9.0), vec2(0.0, 20.0));
    assert!(flight.bounce(&Floor) && !flight.bounce(&Floor));
    assert_eq!([flight.at(), flight.rest(), flight.velocity()], [vec2(0.0, 19.0), vec2(0.0, -10.0), vec2(0.0, -20.0)]);
    assert_eq!((flight.end(&Floor), MOST_BOUNCES), (vec2(0.0, 9.0), 16_u32));
}
