class_name HitframeBoxes
extends Node
## Gives its parent, an [AnimatedSprite2D], the animations of a Hitframe export, and keeps a
## [HitframeArea] on each box in force.

## A box of this sprite has begun to overlap a box of another.
signal touched(own: HitframeArea, other: HitframeArea)

const TICKS_PER_SECOND := 60.0
## The node runs after a game's own scripts, so that it sees their moves and flips.
const PRIORITY := 1000

## A file NAME.hitframe.json, whose sheet is in the project too.
@export var file: JSON
## One of the export's overrides, to use in place of its top-level boxes. Empty means none.
@export var override_name := ""
@export_flags_2d_physics var collision_layer := 1
@export_flags_2d_physics var collision_mask := 1

var _sprite: AnimatedSprite2D
var _export: Dictionary
## The frames of one whole cycle of each animation, in the order of the parent's frames.
var _cycles := {}
## The areas, by the kind and name of their boxes.
var _areas := {}


func _ready() -> void:
	_sprite = get_parent() as AnimatedSprite2D
	if _sprite == null or file == null or not _is_export(file.data):
		push_error("%s needs an AnimatedSprite2D as its parent, and an export of format 1" % name)
		process_mode = Node.PROCESS_MODE_DISABLED
		return
	_export = file.data
	process_priority = PRIORITY
	process_physics_priority = PRIORITY
	_sprite.sprite_frames = _make_frames()
	_sprite.centered = false
	_sprite.scale *= float(_export["scale"])
	_align_picture()


func _process(_delta: float) -> void:
	_align_picture()


func _physics_process(_delta: float) -> void:
	var mirrors := _mirrors()
	var stretch := _sprite.global_scale.abs() * mirrors * _flips()
	var turn := (_sprite.global_transform.x * mirrors.x).angle()
	var stale := _areas
	_areas = {}
	for hitbox: Dictionary in boxes_in_force():
		# A box keeps its area from frame to frame, so that one touch is one signal.
		var key := "%s %s" % [hitbox["kind"], hitbox.get("name", "")]
		while _areas.has(key):
			key += "+"
		var area: HitframeArea = stale[key] if stale.has(key) else _make_area()
		var turns: bool = _export.get("boxes_turn", false) and hitbox["kind"] != "solid"
		area.hitbox = hitbox
		area.collision_layer = collision_layer
		area.collision_mask = collision_mask
		area.place(_sprite.global_position, turn if turns else 0.0, stretch)
		_areas[key] = area
		stale.erase(key)
	for area: HitframeArea in stale.values():
		area.queue_free()


## The export's animation that is playing.
func current_animation() -> Dictionary:
	return _export["animations"][String(_sprite.animation)]


## The export's frame that is showing.
func current_frame() -> Dictionary:
	return _cycles[String(_sprite.animation)][_sprite.frame]


## The export's boxes that apply now. A character's own, while there are any, replace the frame's.
func boxes_in_force() -> Array:
	var top_level: Array = _export["boxes"]
	var character: Array = top_level
	if not override_name.is_empty():
		assert(_export["overrides"].has(override_name), "unknown override " + override_name)
		character = _export["overrides"].get(override_name, top_level)
	if not character.is_empty():
		return character
	# Where an export has top-level boxes, each frame's "boxes" repeat them.
	return current_frame().get("boxes" if top_level.is_empty() else "own_boxes", [])


## The areas of the boxes of one kind, such as "hurt", or a kind of the project's.
func areas_of(kind: String) -> Array[HitframeArea]:
	var found: Array[HitframeArea] = []
	for area: HitframeArea in _areas.values():
		if area.kind == kind:
			found.append(area)
	return found


## Where a point of the frame lies in the world. A frame that lacks the point gives its pivot.
func point(point_name: String) -> Vector2:
	var place: Array = current_frame()["points"].get(point_name, [0.0, 0.0])
	return _sprite.to_global(Vector2(place[0], place[1]) * _flips())


func _is_export(json: Variant) -> bool:
	return json is Dictionary and json.get("format") == 1.0


func _make_frames() -> SpriteFrames:
	var folder := file.resource_path.get_base_dir()
	var sheet := load(folder.path_join(_export["image"]).simplify_path()) as Texture2D
	var frames := SpriteFrames.new()
	frames.remove_animation(&"default")
	for animation_name: String in _export["animations"]:
		var animation: Dictionary = _export["animations"][animation_name]
		var cycle: Array = animation["frames"].duplicate()
		if animation["play"] == "ping-pong":
			for index in range(cycle.size() - 2, 0, -1):
				cycle.append(cycle[index])
		_cycles[animation_name] = cycle
		frames.add_animation(animation_name)
		frames.set_animation_speed(animation_name, TICKS_PER_SECOND)
		frames.set_animation_loop(animation_name, animation["play"] != "once")
		for frame: Dictionary in cycle:
			var source: Array = frame["source"]
			var picture := AtlasTexture.new()
			picture.atlas = sheet
			picture.region = Rect2(source[0], source[1], source[2], source[3])
			frames.add_frame(animation_name, picture, frame["ticks"])
	return frames


func _make_area() -> HitframeArea:
	var area := HitframeArea.new()
	area.boxes = self
	area.area_entered.connect(_on_area_entered.bind(area))
	add_child(area)
	return area


func _on_area_entered(entered: Area2D, own: HitframeArea) -> void:
	var other := entered as HitframeArea
	if other != null and other.boxes != self:
		touched.emit(own, other)


## Godot flips a picture in place, so the offset has to move with the pivot.
func _align_picture() -> void:
	var frame := current_frame()
	var pivot := Vector2(frame["pivot"][0], frame["pivot"][1])
	if _sprite.flip_h:
		pivot.x = frame["source"][2] - pivot.x
	if _sprite.flip_v:
		pivot.y = frame["source"][3] - pivot.y
	_sprite.offset = -pivot


func _flips() -> Vector2:
	return Vector2(-1.0 if _sprite.flip_h else 1.0, -1.0 if _sprite.flip_v else 1.0)


## The signs of the scale. A global transform cannot tell one mirror from the other and a half turn.
func _mirrors() -> Vector2:
	var signs := Vector2.ONE
	var node: Node2D = _sprite
	while node != null:
		signs *= node.scale.sign()
		node = null if node.top_level else node.get_parent() as Node2D
	return signs
