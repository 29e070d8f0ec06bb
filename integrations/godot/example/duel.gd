extends Node2D
## A knight swings at a dummy. The arrows walk, the space bar swings, and Down raises a shield.

const SPEED := 60.0

@onready var knight: AnimatedSprite2D = $Knight
@onready var knight_boxes: HitframeBoxes = $Knight/Boxes
@onready var dummy: AnimatedSprite2D = $Dummy


func _ready() -> void:
	knight_boxes.touched.connect(_on_knight_touched)
	knight.animation_finished.connect(knight.play.bind(&"idle"))
	knight.play(&"swing")
	dummy.play(&"sway")


func _physics_process(delta: float) -> void:
	var way := Input.get_axis(&"ui_left", &"ui_right")
	if way != 0.0:
		knight.flip_h = way < 0.0
		knight.position.x += way * SPEED * delta
	if Input.is_action_just_pressed(&"ui_accept"):
		knight.play(&"swing")
	knight_boxes.override_name = "shielded" if Input.is_action_pressed(&"ui_down") else ""


func _on_knight_touched(own: HitframeArea, other: HitframeArea) -> void:
	if own.kind == "attack" and other.kind == "hurt":
		print("the %s is hit, with knockback %s" % [other.hitbox["name"], own.data["knockback"]])
