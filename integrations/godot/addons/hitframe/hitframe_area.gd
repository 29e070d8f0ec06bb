class_name HitframeArea
extends Area2D
## One box in force. A [HitframeBoxes] makes it, moves it and removes it.

## The straight pieces that stand for a round corner of a polygon.
const CORNER_STEPS := 6

## The node that this box belongs to.
var boxes: HitframeBoxes
## The box as the export has it.
var hitbox: Dictionary

var kind: String:
	get:
		return hitbox["kind"]

## The box's own values, with its project's defaults.
var data: Dictionary:
	get:
		return hitbox.get("data", {})

var _collision := CollisionShape2D.new()
var _size := Vector2.ZERO
var _radius := 0.0


func _init() -> void:
	# Godot's physics wants shapes that are not scaled, so the area must inherit no transform.
	top_level = true
	add_child(_collision)


## Puts the box in the world. It is stretched, then turned about the pivot, and then moved.
func place(pivot: Vector2, turn: float, stretch: Vector2) -> void:
	var rect: Array = hitbox["rect"]
	var size := Vector2(rect[2], rect[3])
	var center := Vector2(rect[0], rect[1]) + size / 2.0
	var angle := deg_to_rad(hitbox.get("angle", 0.0))
	var radius := minf(hitbox.get("round", 0.0), minf(size.x, size.y) / 2.0)
	position = pivot + (center * stretch).rotated(turn)
	# A mirror reverses the box's own angle.
	rotation = turn + angle * signf(stretch.x * stretch.y)
	_resize(size * stretch.abs(), radius * minf(absf(stretch.x), absf(stretch.y)))


func _resize(size: Vector2, radius: float) -> void:
	if size.is_equal_approx(_size) and is_equal_approx(radius, _radius):
		return
	_size = size
	_radius = radius
	_collision.rotation = 0.0
	if is_zero_approx(radius):
		var rectangle := RectangleShape2D.new()
		rectangle.size = size
		_collision.shape = rectangle
	elif size.is_equal_approx(Vector2.ONE * radius * 2.0):
		var circle := CircleShape2D.new()
		circle.radius = radius
		_collision.shape = circle
	elif is_equal_approx(minf(size.x, size.y), radius * 2.0):
		var capsule := CapsuleShape2D.new()
		capsule.radius = radius
		capsule.height = maxf(size.x, size.y)
		_collision.shape = capsule
		# Godot's capsule stands upright.
		if size.x > size.y:
			_collision.rotation = PI / 2.0
	else:
		_collision.shape = _rounded_rectangle(size, radius)


func _rounded_rectangle(size: Vector2, radius: float) -> ConvexPolygonShape2D:
	var core := size / 2.0 - Vector2.ONE * radius
	var points := PackedVector2Array()
	for quarter in 4:
		var corner := core * Vector2.from_angle((quarter + 0.5) * PI / 2.0).sign()
		for step in CORNER_STEPS + 1:
			var angle := (quarter + float(step) / CORNER_STEPS) * PI / 2.0
			points.append(corner + Vector2.from_angle(angle) * radius)
	var polygon := ConvexPolygonShape2D.new()
	polygon.points = points
	return polygon
