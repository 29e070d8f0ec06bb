//! Reads a map's layers into one list, from the bottom up, with their groups' settings folded in.

use anyhow::{Result, bail};
use glam::{BVec2, Vec2, Vec4};
use hitframe_core::sprite::BoxKind;

use super::map_tilesets::{MapTilesets, TileUse, is_empty_tile};
use super::object::{Object, ObjectKeys};
use super::pictures::{Image, read_color};
use super::tile_data::{Chunk, read_chunks};
use super::wall_marks::{Mark, wall_role};
use crate::import::blend::{Blend, color_of};
use crate::import::document::Node;
use crate::import::naming_rules::{is_wall_name, kind_from_name};
use crate::import::options::{Options, Role};
use crate::import::report::Report;

const LAYER_ELEMENTS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];
const SOLID: Role = Role::Box(BoxKind::Solid);

pub struct Layer {
    pub name: String,
    pub style: Style,
    pub content: Content,
}

/// How a layer or an object is drawn, and whether it is a wall.
#[derive(Clone, Copy)]
pub struct Style {
    pub offset: Vec2,
    /// Each pixel's channels are multiplied by these. The opacity is part of the last.
    pub tint: Vec4,
    pub blend: Blend,
    pub is_visible: bool,
    /// Only `solid` and `marker` make walls of all that is on the layer.
    pub role: Role,
}

pub enum Content {
    Tiles(Vec<Chunk>),
    /// The objects are in the order in which they are drawn.
    Objects(Vec<MapObject>),
    Image {
        image: Image,
        repeats: BVec2,
    },
}

pub struct MapObject {
    pub object: Object,
    pub tile: Option<TileUse>,
    pub style: Style,
}

pub fn read_layers(
    map: &Node,
    tilesets: &mut MapTilesets,
    options: &Options,
    report: &mut Report,
) -> Result<Vec<Layer>> {
    let is_infinite = map.or("infinite", false)?;
    let mut reader = LayerReader { layers: Vec::new(), is_infinite, tile_count: 0, tilesets, options, report };
    let style = Style { offset: Vec2::ZERO, tint: Vec4::ONE, blend: Blend::Normal, is_visible: true, role: Role::Art };
    reader.read_group(map, style)?;
    Ok(reader.layers)
}

struct LayerReader<'a> {
    layers: Vec<Layer>,
    is_infinite: bool,
    tile_count: u64,
    tilesets: &'a mut MapTilesets,
    options: &'a Options,
    report: &'a mut Report,
}

impl LayerReader<'_> {
    fn read_group(&mut self, group: &Node, style: Style) -> Result<()> {
        for layer in [group.all(&LAYER_ELEMENTS), group.items("layers")].concat() {
            self.read_layer(layer, style)?;
        }
        Ok(())
    }

    fn read_layer(&mut self, node: &Node, group: Style) -> Result<()> {
        let name = node.text("name").to_owned();
        let style = self.read_style(node, &name, group)?;
        if style.role == Role::Skip {
            node.ignore_all();
            return Ok(());
        }
        // Only a layer of tiles has a size, and old versions of Tiled wrote one for the others too.
        node.ignore(&["id", "locked", "color", "width", "height"]);
        let content = match layer_type(node) {
            "group" => return self.read_group(node, style),
            "layer" | "tilelayer" => Content::Tiles(read_chunks(node, self.is_infinite, &mut self.tile_count)?),
            "objectgroup" => Content::Objects(self.read_objects(node, style)?),
            "imagelayer" => {
                let repeats = BVec2::new(node.or("repeatx", false)?, node.or("repeaty", false)?);
                let Some(image) = Image::read(node)? else { return Ok(()) };
                Content::Image { image, repeats }
            }
            other => bail!(node.problem(format!("the type of layer `{other:.40}` is unknown"))),
        };
        self.layers.push(Layer { name, style, content });
        Ok(())
    }

    fn read_style(&mut self, node: &Node, name: &str, group: Style) -> Result<Style> {
        let mut marks = Mark::properties_of(node);
        marks.push(Mark::class(node.text("class")));
        let by_marks = wall_role(&marks, self.options, self.report);
        let by_name = kind_from_name(name, false).map(Role::Box);
        let role = match self.options.role_of(name).or(by_marks).or(by_name).unwrap_or(group.role) {
            role if role.makes_walls() || role == Role::Skip => role,
            _ => Role::Art,
        };
        // A layer in a group of markers is a marker too, even if its own name means `solid`.
        let is_in_markers = group.role == Role::Marker && self.options.role_of(name).is_none();
        let role = if role == SOLID && is_in_markers { Role::Marker } else { role };
        self.report.choose(name, role);

        let is_visible = node.or("visible", true)? && group.is_visible;
        let blend = Blend::named(node.text("mode")).unwrap_or_else(|| {
            self.report.warn(format!("`{name}` has the unknown blend mode `{}`", node.text("mode")));
            Blend::Normal
        });
        if layer_type(node) == "group" && blend != Blend::Normal {
            self.report
                .warn(format!("the blend mode of the group `{name}` is not used; give it to the group's layers"));
        }
        if [node.or("parallaxx", 1.0)?, node.or("parallaxy", 1.0)?] != [1.0_f32; 2] {
            self.report.warn(format!("the parallax of `{name}` is dropped, as all terrain scrolls together"));
        }
        // Tiled has always written 0 for these, except on the image layers of its old versions.
        let place = node.pair("x", "y")?;
        let is_image = layer_type(node) == "imagelayer";
        if place != Vec2::ZERO && !is_image {
            self.report.warn(format!("the `x` and `y` of `{name}` are not used"));
        }
        let offset = group.offset + node.pair("offsetx", "offsety")? + if is_image { place } else { Vec2::ZERO };
        let color = read_color(node, "tintcolor")?.map_or(Vec4::ONE, color_of);
        let tint = group.tint * color * Vec4::ONE.with_w(node.or("opacity", 1.0_f32)?.clamp(0.0, 1.0));
        Ok(Style { offset, tint, blend, is_visible, role })
    }

    fn read_objects(&mut self, layer: &Node, style: Style) -> Result<Vec<MapObject>> {
        let mut objects = Vec::new();
        for node in layer.list("object", "objects") {
            if let Some(keys) = ObjectKeys::open(node, self.report) {
                objects.push(self.read_object(&keys, style)?);
            }
        }
        if layer.choice("draworder", &[("topdown", true), ("index", false)])? {
            objects.sort_by(|a, b| a.object.at.y.total_cmp(&b.object.at.y));
        }
        Ok(objects)
    }

    fn read_object(&mut self, keys: &ObjectKeys, layer: Style) -> Result<MapObject> {
        let object = Object::read(keys)?;
        let mut marks: Vec<_> = keys.nodes().into_iter().flat_map(Mark::properties_of).collect();
        marks.extend([keys.text("type"), keys.text("class")].map(Mark::class));
        // Most objects have names of their own, which mark nothing and would flood the report.
        let chosen = self.options.role_of(&object.name);
        if chosen.is_some() || is_wall_name(&object.name) {
            marks.push(Mark::class(&object.name));
        }
        let by_marks = wall_role(&marks, self.options, self.report);
        let role = match (chosen, by_marks) {
            (Some(role), _) if !object.name.is_empty() => role,
            (_, Some(role)) if layer.role != Role::Marker => role,
            _ => layer.role,
        };
        let style = Style {
            tint: layer.tint * Vec4::ONE.with_w(keys.or("opacity", 1.0_f32)?.clamp(0.0, 1.0)),
            is_visible: keys.or("visible", true)? && layer.is_visible,
            role,
            ..layer
        };
        let global_id = keys.or("gid", 0)?;
        let tile = match keys.template_tileset() {
            _ if is_empty_tile(global_id) => None,
            Some(tileset) => Some(self.tilesets.find_in(tileset, global_id, self.options, self.report)?),
            None => self.tilesets.find(global_id, self.report),
        };
        Ok(MapObject { object, tile, style })
    }
}

/// XML gives a layer's type as the name of its element, and JSON as a key.
fn layer_type(layer: &Node) -> &str {
    if layer.name.is_empty() { layer.text("type") } else { &layer.name }
}
