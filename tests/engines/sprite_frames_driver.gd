# Loads hit.tres as a game does, and prints what it holds. It runs in Godot 3 and in Godot 4.
extends SceneTree


func _init():
	var frames = load("res://hit.tres")
	var count = frames.get_frame_count("default")
	var getter = "get_frame_texture" if frames.has_method("get_frame_texture") else "get_frame"
	print("sheet")
	print("%d,%f,%d" % [count, frames.get_animation_speed("default"), int(frames.get_animation_loop("default"))])
	for index in range(count):
		var cell = frames.call(getter, "default", index)
		# Where the cell's top left is drawn, from the middle of a centred sprite.
		var corner = cell.margin.position - cell.get_size() / 2
		print("%d,%d,%d,%d,%f,%f,%d" % [cell.region.position.x, cell.region.position.y,
			cell.region.size.x, cell.region.size.y, corner.x, corner.y, int(cell.atlas != null)])
	quit()
