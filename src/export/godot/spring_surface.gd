# Exported by Springwater. Exporting again replaces this file. MIT licence.
#
# A pool's surface: a row of nodes on damped springs, each pulling on its neighbours. Positions are
# those of the scene, in units, with y up. It is untyped so that Godot 3 and 4 both run it.

const TICK_RATE = ${tick_rate}
const LEFT = ${left}
const EXPORTED_WIDTH = ${width}
const TOP = ${top}
const BOTTOM = ${bottom}
const NODE_DENSITY = ${node_density}
const SPLASH_WIDTH = ${splash_width} # The node spacing at which SPREAD and PASSES are stated.
const SPRING_CONSTANT = ${springconstant}
const DAMPING = ${damping}
const SPREAD = ${scene/spread}
const PASSES = ${scene/passes}
const LIQUID_DENSITY = ${liquid_density}
const INTEGRATOR = ${integrator} # euler or verlet
const IMPACT = ${impact} # add, set or momentum
const ENDS = ${ends} # reflecting, fixed, absorbing or wrapping
const BODY_RULE = ${body_rule} # momentum or article

# Ambient waves: amplitude, wavelength, units per second, phase in degrees.
const WAVES = [
	[${waves/*/amplitude}, ${waves/*/wavelength}, ${waves/*/speed}, ${waves/*/phase}],
]

const WRAPS = ENDS == "wrapping"
const PINNED = ENDS == "fixed"
const LOWEST = -0.999 * (TOP - BOTTOM)
const HIGHEST = 1000.0

var heights # Each node's y after the last tick, from left to right.
var width
var spacing
var ticks = 0

var _edges
var _hidden = 0 # Nodes beyond each absorbing end, in which waves die away.
var _offsets # From TOP, without the ambient waves.
var _velocities # Units per tick.
var _taps
var _padded
var _previous
var _phase = 0.0 # The part of a tick that advance() has not yet made.
var _at_rest = true


func _init(pool_width = EXPORTED_WIDTH):
	width = float(pool_width)
	_edges = int(_max(1.0, round(width * NODE_DENSITY)))
	spacing = width / _edges
	if ENDS == "absorbing":
		var pace = SPLASH_WIDTH * sqrt(PASSES * SPREAD)
		_hidden = int(_clamp(128.0 * pace / spacing, 4.0, 20000.0))
	_offsets = _zeros(_edges + 1 + 2 * _hidden)
	_velocities = _zeros(_offsets.size())
	_taps = _make_taps()
	_padded = _zeros(_offsets.size() + 2 * (_taps.size() - 1))
	heights = _zeros(_edges + 1)
	_update_heights()
	_previous = heights.duplicate()


# Hits the surface at x. Velocity is in units per tick, and negative pushes down. Mass counts only
# under the momentum rule. A splash outside the pool is ignored.
func splash(x, velocity, splash_width = SPLASH_WIDTH, mass = 1.0):
	# Allow for x having come from a vector: the ends count, and a tie goes to the even node.
	var slack = _clamp(1.2e-7 * abs(x) / spacing, 5e-7, 1e-3)
	var along = (x - LEFT) / spacing
	if not (along >= -slack and along <= _edges + slack):
		return
	var node = round(along)
	if abs(along - floor(along) - 0.5) < slack:
		node = 2.0 * round(along / 2.0)

	var cells = float(_edges if WRAPS else _edges + 1)
	var covered = _min(splash_width / spacing, cells)
	var from = node + 0.5 - covered / 2.0
	if not WRAPS:
		from = _clamp(from, 0.0, cells - covered)
	var strength = float(mass) / (mass + splash_width) if IMPACT == "momentum" else 1.0
	_push(from, from + covered, strength * velocity, 0.0 if IMPACT == "add" else strength)


# A body comes down on the surface between two x, at a speed in units per second. Returns the
# velocity of the splash whose spray it throws.
func strike(left, right, vertical_speed, mass):
	var from = _max(left - LEFT, 0.0)
	var to = _min(right - LEFT, width)
	if not (to > from and mass > 0):
		return 0.0
	if BODY_RULE == "article":
		var velocity = vertical_speed * mass / 40.0
		var trigger = width / _max(1.0, round(width / SPLASH_WIDTH))
		for i in range(int(from / trigger + 1e-4), int(ceil(to / trigger - 1e-4))):
			splash(LEFT + trigger * (i + i % 2), velocity, SPLASH_WIDTH, mass)
		return velocity
	# It shares its momentum with a half disc of water.
	var water = LIQUID_DENSITY * (to - from) * PI / 8.0 * _max(to - from, SPLASH_WIDTH)
	var kept = mass / (mass + water)
	var speed = vertical_speed / TICK_RATE
	_push(from / spacing + 0.5, to / spacing + 0.5, kept * speed, 0.0)
	return (1.0 + 1.5 * kept) * speed


# Makes as many ticks as are due after a frame of any length, up to a second.
func advance(seconds):
	_phase += _clamp(seconds, 0.0, 1.0) * TICK_RATE
	while _phase > 1.0 - 1e-4:
		step()
		_phase -= 1.0


# Makes one tick, which is 1 / TICK_RATE seconds.
func step():
	if not _at_rest:
		_tie_ends()
		_integrate()
		_blur()
		_absorb()
		_tie_ends()
		_rest_if_still()
	ticks += 1
	_previous = heights.duplicate()
	_update_heights()


# Where to draw a node: between the last two ticks, as far as advance() has come.
func drawn_height(node):
	return lerp(_previous[node], heights[node], _phase)


# The y of the surface at x, after the last tick.
func height_at(x):
	var along = _clamp((x - LEFT) / spacing, 0.0, float(_edges))
	var node = int(_min(along, _edges - 1.0))
	return lerp(heights[node], heights[node + 1], along - node)


# Godot 3's own min, max and clamp round to single precision.
func _min(a, b):
	return a if a < b else b


func _max(a, b):
	return a if a > b else b


func _clamp(value, low, high):
	return _min(_max(value, low), high)


func _zeros(count):
	var row = []
	for _i in range(count):
		row.append(0.0)
	return row


# Node i's cell is [i, i + 1], and it is pushed by the share of that which is covered.
func _push(from, to, added, replaced):
	for cell in range(int(floor(from)), int(ceil(to - 1e-9))):
		var i = _hidden + ((cell + _edges) % _edges if WRAPS else cell)
		var share = _min(to, cell + 1.0) - _max(from, float(cell))
		_velocities[i] += share * (added - replaced * _velocities[i])
	_at_rest = false


# All of a tick's neighbour passes as one blur, equally wide at any node density. These are its
# weights, from the centre outward: the inverse Fourier transform of the passes' gain.
func _make_taps():
	var total = PASSES * SPREAD * pow(SPLASH_WIDTH / spacing, 2.0)
	var count = _max(float(PASSES), ceil(4.0 * total * (1.0 - 1e-9)))
	var reach = _min(count, _max(32.0, ceil(7.0 * sqrt(2.0 * total))))
	var repeat = _edges if WRAPS else 2 * (_edges if PINNED else _offsets.size())
	var period = int(_min(float(repeat), 2.0 * reach + 2.0))

	var taps = _zeros((period >> 1) + 1)
	for wave in range(taps.size()):
		var angle = TAU * wave / period
		var gain = pow(_max(0.0, 1.0 - 4.0 * total / count * pow(sin(angle / 2.0), 2.0)), count)
		if gain < 1e-13:
			break
		if wave > 0 and 2 * wave < period:
			gain *= 2.0
		for tap in range(taps.size()):
			taps[tap] += gain * cos(angle * tap) / period
	if period % 2 == 0:
		taps[-1] /= 2.0

	var dropped = 0.0
	while taps.size() > 1 and dropped + abs(taps[-1]) < 1e-9:
		dropped += abs(taps.pop_back())
	taps[0] = 1.0
	for tap in range(1, taps.size()):
		taps[0] -= 2.0 * taps[tap]
	return taps


func _tie_ends():
	for row in [_offsets, _velocities]:
		if PINNED:
			row[0] = 0.0
		if PINNED or WRAPS:
			row[-1] = row[0]


func _integrate():
	var leapfrog = INTEGRATOR == "verlet"
	for i in range(_offsets.size()):
		var before = _velocities[i]
		_velocities[i] -= SPRING_CONSTANT * _offsets[i] + DAMPING * before
		_offsets[i] += _velocities[i] if leapfrog else before


func _blur():
	var radius = _taps.size() - 1
	var last = _offsets.size() - 1
	for i in range(last + 1):
		_padded[radius + i] = _offsets[i]
	for n in range(1, radius + 1):
		if WRAPS:
			_padded[radius - n] = _offsets[last - n]
			_padded[radius + last + n] = _offsets[n]
		elif PINNED:
			_padded[radius - n] = -_offsets[n]
			_padded[radius + last + n] = -_offsets[last - n]
		else:
			_padded[radius - n] = _offsets[n - 1]
			_padded[radius + last + n] = _offsets[last + 1 - n]
	for i in range(last + 1):
		var centre = radius + i
		var sum = _taps[0] * _offsets[i]
		for tap in range(1, radius + 1):
			sum += _taps[tap] * (_padded[centre - tap] + _padded[centre + tap])
		_velocities[i] += sum - _offsets[i]
		_offsets[i] = sum
		if sum < LOWEST or sum > HIGHEST:
			_offsets[i] = _clamp(sum, LOWEST, HIGHEST)
			# A node that passes a bound stops there, unless rounding alone took it past.
			if sum / _offsets[i] > 1.00001:
				_velocities[i] = 0.0


func _absorb():
	for n in range(1, _hidden + 1):
		var kept = 1.0 - 0.08 * pow(float(n) / _hidden, 2.0)
		for i in [_hidden - n, _hidden + _edges + n]:
			_offsets[i] *= kept
			_velocities[i] *= kept


func _rest_if_still():
	for i in range(_offsets.size()):
		if abs(_offsets[i]) >= 1e-6 or abs(_velocities[i]) >= 1e-6:
			return
	_offsets = _zeros(_offsets.size())
	_velocities = _zeros(_offsets.size())
	_at_rest = true


func _update_heights():
	var swell = _zeros(_edges + 1)
	for wave in WAVES:
		var length = width / _max(1.0, round(width / wave[1])) if WRAPS else wave[1]
		# A wave with too few nodes under it would show as a false, longer one.
		var amplitude = wave[0] * _clamp(length / spacing - 2.0, 0.0, 1.0)
		var turns = LEFT / length - ticks / TICK_RATE * wave[2] / wave[1] + wave[3] / 360.0
		for i in range(_edges + 1):
			swell[i] += amplitude * sin(TAU * (turns + i * spacing / length))
	var taper = _min(1.0, width / 2.0)
	for i in range(_edges + 1):
		var share = _min(1.0, _min(i, _edges - i) * spacing / taper) if PINNED else 1.0
		heights[i] = TOP + _max(_offsets[_hidden + i] + swell[i] * share * (2.0 - share), LOWEST)
