# Works an exported spring_surface.gd as SurfaceDriver.cs does, by the lines of the variable ORDERS.
extends SceneTree


func print_row(row):
	var line = ""
	for y in row:
		line += "%.9f," % y
	print(line.trim_suffix(","))


func _init():
	quit()
	print("heights")
	var solver = load("res://spring_surface.gd")
	var surface = solver.new()
	for order in OS.get_environment("ORDERS").split("\n"):
		var n = order.split_floats(",")
		match order.split(",")[0]:
			"width":
				surface = solver.new(n[1])
			"tap":
				surface.splash(Vector2(n[1], 0).x, n[2])
			"splash":
				surface.splash(n[1], n[2], n[3], n[4])
			"strike":
				surface.strike(n[1], n[2], n[3], n[4])
			"step":
				for _i in range(int(n[1])):
					surface.step()
			"frames":
				for _i in range(int(n[1])):
					surface.advance(n[2])
			"print":
				print_row(surface.heights)
			"drawn":
				var row = []
				for node in range(surface.heights.size()):
					row.append(surface.drawn_height(node))
				print_row(row)
