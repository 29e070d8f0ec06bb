//! Tiled's maps. Each is 4 x 2 tiles of 8 pixels, so that a tile is one cell.

use glam::IVec2;
use hitframe::content::{Cell, Terrain};
use hitframe::formats::{load_image, load_terrain};
use image::RgbaImage;
use serde_json::json;

use super::{BLUE, RED};
use crate::support::folder::Folder;

/// The map is centred, so it starts at this cell.
const LEFT: i32 = 28;
/// The first tile is red and the second is blue.
const TILES: &str = "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='t.png'/>";
/// Its first tile, number 3, is 16 pixels square: red on the left and blue on the right.
const BIG_TILES: &str = "<tileset firstgid='3' tilewidth='16' tileheight='16' MORE><image source='t.png'/></tileset>";

struct Map {
    terrain: Terrain,
    sheet: RgbaImage,
    output: String,
}

fn folder() -> Folder {
    Folder::empty().with_picture("t.png", [16, 16], |x, _| if x < 8 { RED } else { BLUE })
}

fn layer(attributes: &str, ids: &str) -> String {
    format!("<layer width='4' height='2' {attributes}><data encoding='csv'>{ids}</data></layer>")
}

fn xml(attributes: &str, tiles: &str, body: &str) -> String {
    let size = "width='4' height='2' tilewidth='8' tileheight='8'";
    format!("<map orientation='orthogonal' {size} {attributes}>{TILES}{tiles}</tileset>\n{body}</map>")
}

fn import(text: &str, flags: &str) -> Map {
    Map::import(&folder().with("m.tmx", text), "m.tmx", flags)
}

impl Map {
    fn import(folder: &Folder, file: &str, flags: &str) -> Self {
        let (status, output, errors) = folder.import(file, flags);
        assert_eq!(status, 0, "{errors}");
        let terrain = load_terrain(&folder.path("out/m.toml")).unwrap();
        Self { terrain, sheet: load_image(&folder.path("out/m.png")).unwrap(), output: output + &errors }
    }

    fn rows(&self, letter: impl Fn(IVec2) -> char) -> String {
        let row = |y| (LEFT..LEFT + 4).map(|x| letter(IVec2::new(x, y))).collect::<String>();
        (0..self.terrain.cells.size().y as i32).map(row).collect::<Vec<_>>().join(" ")
    }

    fn walls(&self) -> String {
        self.rows(|cell| if self.terrain.cells.get(cell) == Cell::Wall { '#' } else { '.' })
    }

    fn color(&self, cell: IVec2) -> [u8; 4] {
        self.terrain.tile_source(self.terrain.tiles.get(cell)).map_or([0; 4], |[x, y, ..]| self.sheet[(x + 3, y + 3)].0)
    }

    fn picture(&self) -> String {
        self.rows(|cell| match self.color(cell) {
            RED => 'r',
            BLUE => 'b',
            [.., 0] => '.',
            _ => '?',
        })
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.output.contains(words), "no `{words}` in: {}", self.output);
    }
}

#[test]
fn a_property_or_a_class_marks_walls() {
    let property = |name, value| format!("<properties><property name='{name}' value='{value}'/></properties>");
    let ground = layer("name='ground'", "1,2,0,0,0,0,2,1");
    let cases = [
        (
            format!(
                "<tile id='0'>{}</tile><tile id='1'>{}</tile>",
                property("collides", "false"),
                property("collides", "true")
            ),
            "",
        ),
        (format!("<tile id='1'>{}</tile>", property("isSolid", "1")), ""),
        ("<tile id='1' type='Wall'/>".to_owned(), ""),
        (format!("<tile id='1'>{}</tile>", property("ice", "thick")), "--kind ice=solid"),
    ];
    for (tiles, flags) in cases {
        let map = import(&xml("", &tiles, &ground), flags);
        assert_eq!((map.walls(), map.output.contains("warning")), (".#.. ..#.".to_owned(), false), "{}", map.output);
    }
    let map = import(&xml("", &format!("<tile id='1'>{}</tile>", property("ice", "thick")), &ground), "");
    map.says("the class or property `ice` is not used");
    map.says("it has no walls");
    import(&xml("", "", &ground), "--kind gruond=solid").says("is named `gruond`");
    let marked = ground.replace("<data", &format!("{}<data", property("collides", "true")));
    assert_eq!(import(&xml("", "", &marked), "").walls(), "##.. ..##");
    let objects = "<objectgroup><object type='wall' x='8' width='16' height='8'/><object y='8' width='8' height='8'/></objectgroup>";
    assert_eq!(import(&xml("", "", objects), "").walls(), ".##. ....");
}

#[test]
fn a_marker_layer_makes_walls_and_is_not_drawn() {
    let text = xml("", "", &(layer("name='art'", "1,1,0,0,0,0,0,0") + &layer("name='Collision'", "0,2,2,0,0,0,0,0")));
    import(&text, "").says("--kind 'Collision=marker'");
    let map = import(&text, "--kind collision=marker");
    assert_eq!([map.picture(), map.walls()], ["rr.. ....", ".##. ...."]);
}

#[test]
fn hidden_art_makes_no_walls() {
    let shaped = "<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>";
    let hidden_group = format!("<group visible='0'>{}</group>", layer("name='draft'", "1,0,0,0,0,0,0,0"));
    let objects = "<objectgroup><object gid='1' x='8' y='8' visible='0'/><object gid='1' x='16' y='8'/></objectgroup>";
    let map = import(&xml("", shaped, &(hidden_group + objects)), "");
    assert_eq!([map.picture(), map.walls()], ["..r. ....", "..#. ...."]);
    map.says("the hidden layer `draft` is left out");
}

#[test]
fn a_polyline_is_a_thin_wall_and_a_polygon_is_filled() {
    let shape = |form| {
        format!("<objectgroup name='solid'><object><{form} points='1,1 1,15 31,15 31,1'/></object></objectgroup>")
    };
    assert_eq!(import(&xml("", "", &shape("polyline")), "").walls(), "#..# ####");
    assert_eq!(import(&xml("", "", &shape("polygon")), "").walls(), "#### ####");
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_tiles() {
    let chunks = "<chunk x='-4' y='-2' width='4' height='2'>0,0,0,0,0,0,1,2</chunk><chunk x='0' y='0' width='4' height='2'>0,0,0,0,0,2,0,0</chunk>";
    let empty = "<layer width='4' height='2'><data encoding='csv'/></layer>";
    let wall = "<objectgroup name='solid'><object x='-8' y='0' width='8' height='8'/></objectgroup>";
    let map = import(&xml("infinite='1'", "", &(layer("", chunks) + empty + wall)), "");
    assert_eq!([map.picture(), map.walls()], ["rb.. .... ...b", ".... .#.. ...."]);
}

#[test]
fn a_map_in_json_is_read_in_its_old_form_and_its_new() {
    let old = json!({ "tileproperties": { "1": { "collides": true } } });
    let new = json!({ "tiles": [{ "id": 1, "properties": [{ "name": "collides", "type": "bool", "value": true }] }] });
    for mut tileset in [old, new] {
        for (key, value) in [("tilewidth", json!(8)), ("tileheight", json!(8)), ("image", json!("../t.png"))] {
            tileset[key] = value;
        }
        let tiles =
            json!({ "type": "tilelayer", "width": 4, "height": 2, "x": 0, "y": 0, "data": [1, 2, 0, 0, 0, 0, 0, 0] });
        let line = json!({ "x": 20, "y": 12, "polyline": [{ "x": 0, "y": 0 }, { "x": 8, "y": 0 }] });
        let objects = json!({ "type": "objectgroup", "name": "solid", "objects": [line] });
        let text = json!({ "orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{ "firstgid": 1, "source": "sets/t.tsj" }], "layers": [{ "type": "group", "layers": [tiles, objects] }] });
        let map = Map::import(
            &folder().with("sets/t.tsj", tileset.to_string()).with("m.json", text.to_string()),
            "m.json",
            "",
        );
        assert_eq!([map.picture(), map.walls()], ["rb.. ....", ".#.. ..##"]);
        assert!(!map.output.contains("warning"), "{}", map.output);
    }
}

#[test]
fn tiles_and_objects_are_drawn_in_tileds_order() {
    let overlapping = BIG_TILES.replace("MORE", "") + &layer("", "0,0,0,0,3,3,0,0");
    assert_eq!(import(&xml("", "", &overlapping), "").picture(), "rrb. rrb.");
    assert_eq!(import(&xml("renderorder='left-down'", "", &overlapping), "").picture(), "rbb. rbb.");
    let objects = |order| format!("<objectgroup {order}><object gid='1' y='9'/><object gid='2' y='8'/></objectgroup>");
    assert_eq!(import(&xml("", "", &objects("")), "").picture(), "r... ....");
    assert_eq!(import(&xml("", "", &objects("draworder='index'")), "").picture(), "b... ....");
}

#[test]
fn a_tile_is_sized_aligned_and_turned_as_tiled_draws_it() {
    let with = |more, body: &str| import(&xml("", "", &(BIG_TILES.replace("MORE", more) + body)), "");
    let map = with("tilerendersize='grid'", &layer("name='solid'", "0,0,0,0,0,3,0,0"));
    assert_eq!([map.picture(), map.walls()], [".... .r..", ".... .#.."]);
    let object = |keys| format!("<objectgroup><object gid='3' {keys}/></objectgroup>");
    assert_eq!(with("", &object("y='16' width='32' height='16'")).picture(), "rrbb rrbb");
    assert_eq!(with("fillmode='preserve-aspect-fit'", &object("y='16' width='32' height='16'")).picture(), ".rb. .rb.");
    assert_eq!(with("objectalignment='center'", &object("x='24' y='8' rotation='90'")).picture(), "..rr ..bb");
}

#[test]
fn images_repeat_and_layers_are_blended_and_tinted_over_the_background() {
    let image = |keys| format!("<imagelayer {keys}><image source='t.png'/></imagelayer>");
    assert_eq!(import(&xml("", "", &image("repeatx='1' offsetx='8' offsety='8'")), "").picture(), ".... brbr");
    let text = xml("backgroundcolor='#0000ff'", "", &layer("mode='add' tintcolor='#80ffff'", "1,0,0,0,0,0,0,0"));
    let map = import(&text, "");
    assert_eq!((map.color(IVec2::new(LEFT, 0)), &*map.picture()), ([128, 0, 255, 255], "?bbb bbbb"));
    assert_eq!(map.color(IVec2::new(LEFT - 1, 0)), [0; 4]);
    assert_eq!(import(&text, "--kind backgroundcolor=skip").picture(), "?... ....");
}

#[test]
fn a_template_fills_in_its_objects_and_a_missing_one_costs_only_its_own() {
    let objects = "<objectgroup><object template='a.tx' x='8' y='8'/><object template='gone.tx'/></objectgroup>";
    let folder = folder()
        .with("t.tsx", TILES.replace("firstgid='1'", "") + "</tileset>")
        .with("a.tx", "<template><tileset firstgid='5' source='t.tsx'/><object gid='6' type='wall'/></template>")
        .with("m.tmx", xml("", "", objects));
    let map = Map::import(&folder, "m.tmx", "");
    assert_eq!([map.picture(), map.walls()], [".b.. ....", ".#.. ...."]);
    map.says("gone.tx");
    assert_eq!(map.output.matches("warning").count(), 1, "{}", map.output);
}

#[test]
fn an_element_or_an_attribute_that_is_not_used_is_reported() {
    let map = import(&xml("", "", &(layer("wobble='3' parallaxx='2'", "0,0,0,0,0,0,0,0") + "\n<weather/>")), "");
    map.says("m.tmx:2: `wobble` in `layer` is not used");
    map.says("m.tmx:3: `weather` in `map` is not used");
    map.says("the parallax of");
}

#[test]
fn space_before_the_declaration_is_accepted_and_a_flag_that_is_not_used_is_reported() {
    let text = format!("\n<?xml version='1.0'?>{}", xml("", "", &layer("name='solid'", "1,0,0,0,0,0,0,0")));
    let map = import(&text, "--grid 8x8 --pivot 1,1");
    assert_eq!(map.walls(), "#... ....");
    map.says("--grid is not used");
    map.says("--pivot is not used");
}

#[test]
#[cfg(feature = "editor")]
fn the_editor_puts_a_map_among_the_terrain_whatever_its_extension() {
    let map =
        json!({ "orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [] });
    let folder = Folder::fixture().with("m.tmj", map.to_string());
    crate::support::session::Session::on(&folder, Some("m.tmj")).click("Import");
    assert!(load_terrain(&folder.path("terrain/m.toml")).is_ok());
}
