//! The forms of the boxes that a Tiled tileset gives.

use glam::{Vec2, vec2};
use hitframe_core::sprite::Hitbox;

use serde_json::json;

use super::{Imported, RED};
use crate::support::folder::Folder;

/// Imports a tile with one object, and returns its boxes as measured from the tile's top left.
fn import(object: &str) -> (Vec<Hitbox>, Imported) {
    let tileset = format!(
        "<tileset tilewidth='32' tileheight='32'><image source='t.png'/><tile id='0'><objectgroup>{object}</objectgroup></tile></tileset>"
    );
    let folder = Folder::empty().with_picture("t.png", [32, 32], |_, _| RED);
    let made = folder.with("t.tsx", tileset).imported("t.tsx", "--pivot 0,0");
    (made.animation("tile-0").frames[0].boxes.clone(), made)
}

fn covers(boxes: &[Hitbox], point: Vec2, margin: f32) -> bool {
    boxes.iter().any(|hitbox| hitbox.shape().distance_to(point) <= margin)
}

#[test]
fn capsules_circles_and_turned_rectangles_keep_their_form() {
    let cases = [
        ("<object x='2' y='4' width='20' height='6'><capsule/></object>", [2.0, 4.0, 20.0, 6.0], 3.0, 0.0),
        ("<object x='2' y='4' width='8' height='8'><ellipse/></object>", [2.0, 4.0, 8.0, 8.0], 4.0, 0.0),
        ("<object x='10' y='0' width='20' height='6' rotation='90'/>", [4.0, 0.0, 6.0, 20.0], 0.0, 0.0),
        // The centre is (10, 3) from the corner, which a turn of 30 degrees takes to (7.1603, 7.5981).
        ("<object width='20' height='6' rotation='30'/>", [-2.8397, 4.5981, 20.0, 6.0], 0.0, 30.0),
        ("<object width='20' height='6' rotation='30'><capsule/></object>", [-2.8397, 4.5981, 20.0, 6.0], 3.0, 30.0),
        ("<object x='1' y='1'><polygon points='0,0 0,5 9,5 9,0'/></object>", [1.0, 1.0, 9.0, 5.0], 0.0, 0.0),
    ];
    for (object, rect, round, angle) in cases {
        let (boxes, made) = import(object);
        assert_eq!((boxes.len(), boxes[0].rect, boxes[0].round, boxes[0].angle), (1, rect, round, angle));
        made.has_no_warning();
    }
}

#[test]
fn an_ellipse_becomes_a_capsule_and_a_polyline_stays_open() {
    let (boxes, made) = import("<object name='egg' width='6' height='20'><ellipse/></object>");
    assert_eq!((boxes[0].rect, boxes[0].round), ([0.0, 0.0, 6.0, 20.0], 3.0));
    made.says("`egg` has a form that no box has");
    let (boxes, _) = import("<object><polyline points='0,0 10,20 20,0'/></object>");
    assert_eq!(
        [vec2(5.0, 10.0), vec2(15.0, 10.0), vec2(10.0, 5.0)].map(|at| covers(&boxes, at, 0.0)),
        [true, true, false]
    );
}

#[test]
fn a_polygon_becomes_a_few_boxes_that_fit_it() {
    let (boxes, _) = import("<object x='2' y='3'><polygon points='0,0 6,0 6,18 24,18 24,24 0,24'/></object>");
    assert_eq!(boxes.len(), 2);
    assert_eq!(
        [vec2(5.0, 5.0), vec2(24.0, 24.0), vec2(16.0, 12.0)].map(|at| covers(&boxes, at, 0.5)),
        [true, true, false]
    );
    let (boxes, _) = import("<object><polygon points='200,0 400,200 200,400 0,200'/></object>");
    assert_eq!(boxes.len(), 1);
    assert_eq!(
        [vec2(200.0, 30.0), vec2(370.0, 200.0), vec2(60.0, 60.0)].map(|at| covers(&boxes, at, 0.0)),
        [true, true, false]
    );
}

#[test]
fn a_solid_shape_becomes_its_bounds_with_a_warning() {
    for form in ["<ellipse/>", "<capsule/>", "<polygon points='0,0 20,3 4,6'/>"] {
        let (boxes, made) = import(&format!("<object name='solid' x='2' y='4' width='20' height='6'>{form}</object>"));
        assert_eq!((boxes.len(), boxes[0].rect, boxes[0].round), (1, [2.0, 4.0, 20.0, 6.0], 0.0));
        made.says("`solid` becomes its bounds");
    }
}

#[test]
fn a_tileset_in_json_is_read_with_its_properties() {
    let tileset = r#"{ "tilewidth": 4, "tileheight": 4, "image": "t.png", "tiles": [{ "id": 1,
        "properties": [{ "name": "hp", "value": 3 }], "animation": [{ "tileid": 1, "duration": 50 }, { "tileid": 0, "duration": 100 }],
        "objectgroup": { "objects": [{ "x": 0, "y": 0, "width": 4, "height": 4, "ellipse": true }] } }] }"#;
    let folder = Folder::empty().with_picture("t.png", [8, 4], |x, _| [x as u8, 0, 0, 255]);
    let made = folder.with("t.tsj", tileset).imported("t.tsj", "");
    assert_eq!((made.reds("tile-1"), made.ticks("tile-1")), (vec![4, 0], vec![3, 6]));
    assert_eq!(made.animation("tile-1").frames[1].boxes[0].round, 2.0);
    assert_eq!(made.exported()["animations"]["tile-1"]["data"], json!({ "hp": 3 }));
    made.has_no_warning();
}

#[test]
fn the_properties_of_a_tileset_its_tiles_and_their_shapes_become_data() {
    let tileset = r#"<tileset tilewidth="4" tileheight="4"><image source="t.png"/>
      <properties><property name="code" value="007"/><property name="note">two
lines</property></properties>
      <tile id="0"><properties><property name="step" type="bool" value="true"/></properties></tile>
      <tile id="1"><properties><property name="hp" type="int" value="3"/></properties>
        <animation><frame tileid="1" duration="50"/><frame tileid="0" duration="50"/></animation>
        <objectgroup><object width="4" height="4"><properties>
          <property name="push" type="class" propertytype="Vector">
            <properties><property name="x" type="float" value="0.1"/></properties>
          </property>
        </properties></object></objectgroup></tile></tileset>"#;
    let made =
        Folder::empty().with_picture("t.png", [8, 4], |_, _| [9; 4]).with("t.tsx", tileset).imported("t.tsx", "");
    made.has_no_warning();
    let sprite = made.exported();
    let animation = &sprite["animations"]["tile-1"];
    assert_eq!(sprite["data"], json!({ "code": "007", "note": "two\nlines" }));
    assert_eq!([&animation["data"], &animation["frames"][1]["data"]], [&json!({ "hp": 3 }), &json!({ "step": true })]);
    assert_eq!(animation["frames"][0]["boxes"][0]["data"], json!({ "push.x": 0.1 }));
}

#[test]
fn a_shape_takes_the_projects_kind_of_its_name_and_data_of_the_wrong_type_is_not_written() {
    let tileset = r#"<tileset tilewidth="4" tileheight="4"><image source="t.png"/><tile id="0"><objectgroup>
        <object name="Grab" width="4" height="4"><properties><property name="hold" type="int" value="4"/></properties></object>
        </objectgroup></tile></tileset>"#;
    let project = "format = 1\nkinds.grab.fields.hold.type = 'number'";
    let folder = Folder::empty().with_picture("t.png", [4, 4], |_, _| [9; 4]).with("hitframe.toml", project);
    let folder = folder.with("t.tsx", tileset).with("text.tsx", tileset.replace("int", "string"));
    assert!(folder.refused("text.tsx", "").contains("gives `hold` the type `number`, not `text`"));
    let made = folder.imported("t.tsx", "");
    made.says("Grab=grab");
    assert_eq!(made.animation("tile-0").frames[0].boxes[0].kind_name(), "grab");
}
