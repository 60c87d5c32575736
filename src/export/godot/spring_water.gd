# Exported by Springwater. Exporting again replaces this file. MIT licence.
@tool
extends Node2D
## Draws a spring surface, splashes it when a body falls in, and throws spray. It needs Godot 4.2.
## The middle of the resting surface is at this node's position.

## [param at] is a global position, and [param velocity] is in units per tick, negative for down.
signal splashed(at: Vector2, velocity: float)

const SpringSurface := preload("spring_surface.gd")

const SURFACE_COLOR := Color(${look/color})
const DEEP_COLOR := Color(${look/deep_color})
const LINE_COLOR := Color(${look/line_color})
const LINE_WIDTH := ${look/line_width}
const OPACITY := ${look/opacity}
const ABSORPTION := ${look/absorption}

const DROPLET_RULE := ${droplets/rule} # strength or article
const DROPLET_COLOR := Color(${droplets/color})
const DROPLET_AMOUNT := ${droplets/amount}
const DROPLET_SIZE := ${droplets/size}
const DROPLET_SPEED := ${droplets/speed}
const DROPLET_AIM := ${droplets/aim} # Degrees to the right.
const DROPLET_SPREAD := ${droplets/angle_spread} # Degrees to each side.
const DROPLET_GRAVITY := ${droplets/gravity}
const DROPLET_DRAG := ${droplets/drag}
const DROPLET_STRETCH := ${droplets/stretch}

const DEPTH: float = SpringSurface.TOP - SpringSurface.BOTTOM
const GENTLE_SPEED := 0.8 # Units per second. A slower body throws no spray.
const LONGEST_FLIGHT := 10.0
const DISC_PIXELS := 32

## How large one of the scene's units is. Read once, when the game starts.
@export_range(1.0, 1000.0) var pixels_per_unit := 64.0:
	set(value):
		pixels_per_unit = value
		queue_redraw()
## In units. Read once, when the game starts.
@export_range(0.2, 200.0, 0.01, "or_greater") var width: float = SpringSurface.EXPORTED_WIDTH:
	set(value):
		width = value
		queue_redraw()
## The layers of the bodies that splash.
@export_flags_2d_physics var collision_mask := 1
## The most droplets that one splash throws.
@export_range(1, 100000) var max_droplets := 4000

var surface: SpringSurface

var _air: Control # Clips the spray at the resting level.


func _ready() -> void:
	set_process(not Engine.is_editor_hint())
	if Engine.is_editor_hint():
		return
	surface = SpringSurface.new(width)
	_add_trigger()
	_air = Control.new()
	_air.clip_contents = true
	_air.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_air.show_behind_parent = true
	_air.size = Vector2(width + 200.0, 100.0) * pixels_per_unit
	_air.position = -_air.size * Vector2(0.5, 1.0)
	add_child(_air)


func _process(delta: float) -> void:
	surface.advance(delta)
	queue_redraw()


func _draw() -> void:
	var line := PackedVector2Array([_pixels(-width / 2.0, 0.0), _pixels(width / 2.0, 0.0)])
	if surface:
		line.resize(surface.heights.size())
		for node in line.size():
			var y: float = surface.drawn_height(node) - SpringSurface.TOP
			line[node] = _pixels(node * surface.spacing - width / 2.0, y)

	var shallow := SURFACE_COLOR * Color(1, 1, 1, OPACITY)
	var deep := DEEP_COLOR * Color(1, 1, 1, 1.0 - (1.0 - OPACITY) * exp(-ABSORPTION * DEPTH))
	var floor_y := DEPTH * pixels_per_unit
	for edge in line.size() - 1:
		var a := line[edge]
		var b := line[edge + 1]
		# The colour goes by depth below the resting level, so that neighbours agree.
		var colors := [shallow.lerp(deep, maxf(a.y / floor_y, 0.0)),
				shallow.lerp(deep, maxf(b.y / floor_y, 0.0)), deep, deep]
		draw_primitive([a, b, Vector2(b.x, floor_y), Vector2(a.x, floor_y)], colors, [])
	if LINE_WIDTH > 0.0:
		draw_polyline(line, LINE_COLOR, LINE_WIDTH * pixels_per_unit, true)


## Hits the water at a global x. Velocity is in units per tick, and negative pushes down; try -0.5.
func splash(global_x: float, velocity: float, splash_width := SpringSurface.SPLASH_WIDTH) -> void:
	var x := _units_x(global_x)
	if absf(x) <= width / 2.0:
		surface.splash(_scene_x(x), velocity, splash_width)
		_announce(x, velocity, splash_width)


## The global y of the surface at a global x, for floating things.
func height_at(global_x: float) -> float:
	var x := _units_x(global_x)
	return to_global(_pixels(x, _height(x))).y


func _pixels(x: float, y: float) -> Vector2:
	return Vector2(x, -y) * pixels_per_unit


func _units_x(global_x: float) -> float:
	return to_local(Vector2(global_x, global_position.y)).x / pixels_per_unit


func _scene_x(x: float) -> float:
	return SpringSurface.LEFT + width / 2.0 + x


func _height(x: float) -> float:
	return surface.height_at(_scene_x(x)) - SpringSurface.TOP


func _add_trigger() -> void:
	var box := RectangleShape2D.new()
	box.size = Vector2(width, DEPTH) * pixels_per_unit
	var collider := CollisionShape2D.new()
	collider.shape = box
	collider.position.y = box.size.y / 2.0
	var trigger := Area2D.new()
	trigger.collision_mask = collision_mask
	trigger.add_child(collider)
	trigger.body_entered.connect(_on_body_entered)
	add_child(trigger)


func _on_body_entered(body: Node2D) -> void:
	var velocity: Vector2
	if body is RigidBody2D:
		velocity = body.linear_velocity
	elif body is CharacterBody2D:
		velocity = body.velocity
	else:
		return
	var fall := global_transform.affine_inverse().basis_xform(velocity).y / pixels_per_unit
	var bounds := _bounds_of(body)
	# What came in through a side or the floor has not crossed the surface.
	if fall <= 0.0 or bounds.position.y > 3.0 * fall * get_physics_process_delta_time():
		return

	var left := maxf(bounds.position.x, -width / 2.0)
	var right := minf(bounds.end.x, width / 2.0)
	var mass: float = body.mass if body is RigidBody2D else bounds.get_area()
	var hit: float = surface.strike(_scene_x(left), _scene_x(right), -fall, mass)
	if fall > GENTLE_SPEED and hit != 0.0:
		_announce((left + right) / 2.0, hit, right - left)


# Around all of a body's shapes, in units from this node, with y down.
func _bounds_of(body: CollisionObject2D) -> Rect2:
	var to_units := global_transform.affine_inverse().scaled(Vector2.ONE / pixels_per_unit)
	var bounds := Rect2()
	for id in body.get_shape_owners():
		var place := to_units * body.global_transform * body.shape_owner_get_transform(id)
		for index in body.shape_owner_get_shape_count(id):
			var box := place * body.shape_owner_get_shape(id, index).get_rect()
			bounds = bounds.merge(box) if bounds.has_area() else box
	return bounds


func _announce(x: float, velocity: float, across: float) -> void:
	var origin := Vector2(x, _height(x))
	var speed := absf(velocity)
	if DROPLET_RULE == "article":
		# From under the surface, toward a point 8 units above the pool's middle.
		var from := origin - Vector2(0.0, 0.35)
		var slowest := 8.0 + 2.0 * sqrt(speed)
		_throw(60.0, from, 0.0, atan2(-x, 8.0 - from.y), slowest, slowest + 1.0, 0.93 + 0.07 * speed)
	else:
		var force := speed * SpringSurface.TICK_RATE / 50.0
		var breadth := minf(across, width) / 0.2
		var fastest := 8.0 * sqrt(force) * pow(breadth, 0.2)
		_throw(150.0 * force * sqrt(breadth), origin, across, 0.0, 0.25 * fastest, fastest, INF)
	splashed.emit(to_global(_pixels(origin.x, origin.y)), velocity)


func _throw(wanted: float, origin: Vector2, across: float, aim: float, slowest: float,
		fastest: float, lifetime: float) -> void:
	# A fraction of a droplet is a chance of one.
	var count := mini(int(wanted * DROPLET_AMOUNT + 0.999 * randf()), max_droplets)
	if count == 0:
		return
	var typical_speed := DROPLET_SPEED * (slowest + fastest) / 2.0
	var flight := 2.0 * DROPLET_SPEED * fastest / maxf(DROPLET_GRAVITY, 0.001)

	var burst := CPUParticles2D.new()
	burst.emitting = false
	burst.one_shot = true
	burst.explosiveness = 1.0
	burst.local_coords = true
	burst.amount = count
	burst.lifetime = clampf(minf(lifetime, flight * (1.0 + DROPLET_DRAG)), 0.05, LONGEST_FLIGHT)
	burst.position = _pixels(origin.x, origin.y) - _air.position
	burst.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE
	burst.emission_rect_extents = _pixels(across / 2.0, 0.0)
	burst.direction = Vector2.UP.rotated(aim + deg_to_rad(DROPLET_AIM))
	burst.spread = DROPLET_SPREAD
	burst.initial_velocity_min = DROPLET_SPEED * slowest * pixels_per_unit
	burst.initial_velocity_max = DROPLET_SPEED * fastest * pixels_per_unit
	burst.gravity = _pixels(0.0, -DROPLET_GRAVITY)
	# Godot's damping is a steady braking, which must stay under gravity for droplets to fall.
	var braking := minf(DROPLET_DRAG * typical_speed / 2.0, 0.8 * DROPLET_GRAVITY)
	burst.damping_max = braking * pixels_per_unit
	burst.damping_min = burst.damping_max
	burst.texture = _disc(1.0 + DROPLET_STRETCH * typical_speed / DROPLET_SIZE)
	burst.particle_flag_align_y = true
	burst.scale_amount_min = 0.6 * DROPLET_SIZE * pixels_per_unit / DISC_PIXELS
	burst.scale_amount_max = 1.2 * DROPLET_SIZE * pixels_per_unit / DISC_PIXELS
	burst.color = DROPLET_COLOR
	burst.finished.connect(burst.queue_free)
	_air.add_child(burst)
	burst.emitting = true


func _disc(elongation: float) -> Texture2D:
	var disc := GradientTexture2D.new()
	disc.width = DISC_PIXELS
	disc.height = int(DISC_PIXELS * minf(elongation, 16.0))
	disc.fill = GradientTexture2D.FILL_RADIAL
	disc.fill_from = Vector2(0.5, 0.5)
	disc.fill_to = Vector2(1.0, 0.5)
	disc.gradient = Gradient.new()
	disc.gradient.offsets = [0.8, 1.0]
	disc.gradient.colors = [Color.WHITE, Color.TRANSPARENT]
	return disc
