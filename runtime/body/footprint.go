package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anatomy"
	"troupe/runtime/geom"
	"troupe/runtime/nav"
)

// flush is the most metres by which two heights differ and still count as one.
const flush = 0.004

// groundAt returns the height of the first thing under a point, from some metres above a height to a step below it.
func (m *Mover) groundAt(point mgl64.Vec3, height, above float64) (float64, bool) {
	top, bottom := height+above, height-nav.Climb-0.05
	entity, along, hit := m.world.Ray(mgl64.Vec3{point[0], top, point[2]}, mgl64.Vec3{point[0], bottom, point[2]}, m.index)
	if !hit || along <= 0 || entity >= 0 && m.world.Things[entity].Light() {
		return height, false
	}
	return mix(top, bottom, along), true
}

// footprint finds a place for a foot as near as can be to a point: on ground that can be reached from where the other
// foot stands, a stair above or below it at most, along any slope, and not across an edge.
func (m *Mover) footprint(leg *anatomy.Leg, stands, aim mgl64.Vec3, facing float64) footprint {
	p := footprint{ball: mgl64.Vec3{aim[0], stands[1], aim[2]}, facing: facing}
	forward := geom.Pose{Facing: facing}.Forward()
	heel, toe := float64(leg.Heel[2]-leg.Ball[2]), float64(leg.Toe)
	at := func(along float64) mgl64.Vec3 { return p.ball.Add(forward.Mul(along)) }
	level := func(along float64) bool {
		height, found := m.groundAt(at(along), stands[1], 1)
		return found && math.Abs(height-stands[1]) < flush
	}
	if level(toe) && level(heel) {
		return p
	}
	// It goes there by small steps, so as to stop short of a seat, a wall or a drop.
	reached, grounded := stands, false
	if reached[1], grounded = m.groundAt(stands, stands[1], nav.Climb+0.02); !grounded || m.world.Carrier(m.self.Position) >= 0 {
		p.ball[1] = m.self.Position[1]
		return p
	}
	steps, most := math.Ceil(geom.Apart(stands, aim)/0.06)+1, max(nav.Climb-0.01, 0.3*float64(leg.Length()))
	for i := 1.0; i <= steps; i++ {
		next, found := geom.Lerp(stands, aim, i/steps), false
		if next[1], found = m.groundAt(next, reached[1], nav.Climb+0.02); !found || math.Abs(next[1]-stands[1]) > most {
			break
		}
		reached = next
	}
	p.ball = reached
	height := func(along float64) float64 {
		h, _ := m.groundAt(at(along), p.ball[1], nav.Climb+0.02)
		return h
	}
	back, middle, front := height(heel), height((heel+toe)/2), height(toe)
	sloped := func() footprint {
		if math.Abs(front-back) > flush {
			p.slope = mgl64.RadToDeg(math.Atan2(front-back, toe-heel))
		}
		p.ball[1] = max(p.ball[1], mix(back, front, -heel/(toe-heel+1e-9)))
		return p
	}
	if math.Abs(back+front-2*middle) < flush {
		return sloped()
	}
	edge, beyond := heel, toe
	for range 5 {
		if half := (edge + beyond) / 2; math.Abs(height(half)-back) < math.Abs(front-back)/2 {
			edge = half
		} else {
			beyond = half
		}
	}
	if math.Abs(height(beyond)-height(edge)) < 0.02 { // the foot or the head of a ramp
		return sloped()
	}
	// A foot may hang a little over the edge of the upper stair, but must be clear of it on the lower.
	const clearance = 0.025
	length := toe - heel
	onward, backward := beyond-heel+clearance+0.1*length, toe-edge+clearance
	if front > back {
		onward = beyond - heel - 0.15*length
	} else {
		backward = toe - edge - 0.2*length
	}
	if math.Abs(back-stands[1]) > most || onward < backward && math.Abs(front-stands[1]) <= most {
		p.ball = at(max(onward, 0))
		p.ball[1] = front
	} else {
		p.ball = at(-max(backward, 0))
		p.ball[1] = back
	}
	return p
}
