package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// gaze is where a body looks. Angles are in degrees to the left and upward, from the front of its hips.
type gaze struct {
	point   mgl64.Vec3
	left    int // ticks until it lets go
	weight  float64
	head    [2]float64 // yaw and pitch
	rate    [2]float64 // degrees a second
	eyes    [2]float64 // from the head
	trunk   float64
	settled bool // the head has turned as far as it is going to
	beyond  bool // and that is not far enough
}

// How far each part turns, in degrees.
const (
	neckRange, trunkRange = 70, 35
	upRange, downRange    = 38, 38
	glanceRange           = 12  // that the eyes keep for themselves once the head has come round
	headSpeed             = 320 // a second
)

// lingering is for how many seconds a look is kept after its action, so that what follows it is done while looking.
const lingering = 1.5

// dismissed is the phase of a look that is to end as soon as it is uncovered.
const dismissed = 1

func init() {
	kinds[link.LookAt] = kind{name: "look at", channels: looking, run: (*Mover).lookAt}
	kinds[link.LookAhead] = kind{name: "look ahead", channels: looking, run: (*Mover).lookAhead}
}

// gazeAt turns the eyes, the head and the trunk towards a point, and is called in every tick for as long as that is
// wanted. It reports whether they have got there, or as near as they can.
func (m *Mover) gazeAt(point mgl64.Vec3) bool {
	g := &m.now.gaze
	there := g.left > 0 && g.settled && g.point.Sub(point).Len() < 0.5
	g.point, g.left, m.attention.looking = point, 2, false
	return there
}

// sightOf is the point of something that is looked at: a character's eyes, or the middle of a prop.
func sightOf(p *link.Percept) mgl64.Vec3 {
	if p.Identity != nil && p.Kind == scene.Character {
		return p.Position.Add(mgl64.Vec3{0, 0.86 * p.Height(), 0})
	}
	return p.Block().Centre
}

// lookAt completes once it has looked for Distance seconds. With nothing else for its legs to do, a standing body
// turns round to what is behind it.
func (m *Mover) lookAt(n *motor) link.Status {
	if n.phase == dismissed {
		return link.Superseded
	}
	point := sightOf(&n.target)
	if n.target.Identity != nil && !n.target.Tangible() { // a marker names a place on the ground, but is looked towards
		point[1] = max(point[1], n.target.Position[1]+0.5*m.self.Height())
	}
	there := m.gazeAt(point) && n.ticks > 0
	turning := n.amount > 0 || m.now.gaze.beyond && n.ticks > 3
	if n.amount = 0; turning && !m.perch.on && !m.has(walking) {
		turn := n.child(link.Turn)
		turn.Degrees, turn.Speed = geom.Heading(m.self.Position, point), 200
		n.amount = share(m.run(turn) == "")
		return ""
	}
	switch {
	case !there && n.age == 0 && n.seconds() < 1.5: // something close and quick is never quite caught up with
		return ""
	case there && !m.now.gaze.beyond && (!m.found(n) || n.target.Identity != nil && m.world.Things[n.target.Index].Gone):
		return link.Vanished
	}
	if n.age++; float64(n.age)*tick < n.Distance {
		return ""
	} else if n.Distance == 0 {
		m.now.gaze.left = script.Ticks(lingering)
	}
	return link.Completed
}

// lookAhead lets go of the gaze, and ends the looks that were started.
func (m *Mover) lookAhead(*motor) link.Status {
	m.now.gaze.left, m.attention = 0, attention{}
	for i := range m.stack {
		if a := &m.stack[i]; a.started && a.Motor == link.LookAt && !a.suspended {
			a.phase = dismissed
		}
	}
	if m.now.gaze.weight > 0 {
		return ""
	}
	return link.Completed
}

// advanceGaze sends the eyes to the point at once, and the head and the trunk after them.
func (m *Mover) advanceGaze() {
	g := &m.now.gaze
	if g.left == 0 && g.weight == 0 {
		return
	}
	body, r := m.anatomy(), &m.now.repose
	var wanted, head [2]float64
	reach := float64(neckRange)
	if !body.FourLegged() && r.lie == 0 {
		reach += trunkRange * (1 - 0.5*m.now.stepping)
	}
	if g.left > 0 {
		g.left--
		recline := float64(scene.Repose{Lie: float32(r.lie), Pillow: float32(m.perch.Pillow)}.Recline(body))
		sin, cos := math.Sincos(recline)
		eye := mgl64.Vec3{0, float64(body.Eye[1] - m.now.bearing.Lowered), float64(body.Eye[2]) - sin*float64(body.Eye[1]-body.Hip[1])}
		way := m.self.ToLocal(g.point).Sub(eye)
		way = mgl64.Vec3{way[0], way[1]*cos - way[2]*sin, way[1]*sin + way[2]*cos}
		wanted = [2]float64{mgl64.RadToDeg(math.Atan2(way[0], way[2])), mgl64.RadToDeg(math.Atan2(way[1], math.Hypot(way[0], way[2])))}
		if math.Abs(wanted[0]) > 160 && wanted[0]*g.head[0] < 0 { // straight behind, it keeps to the shoulder that it has chosen
			wanted[0] = -wanted[0]
		}
	}
	eyed := share(len(body.Eyes)+len(body.Glances[0]) > 0)
	for axis, limits := range [2][2]float64{{-reach, reach}, {-downRange, upRange}} {
		head[axis] = mgl64.Clamp(wanted[axis]-eyed*mgl64.Clamp(0.2*wanted[axis], -glanceRange, glanceRange), limits[0], limits[1])
		g.rate[axis] = mix(g.rate[axis], mgl64.Clamp(8*(head[axis]-g.head[axis]), -headSpeed, headSpeed), 0.55)
		g.head[axis] += g.rate[axis] * tick
		g.eyes[axis] = mix(g.eyes[axis], mgl64.Clamp(wanted[axis]-g.head[axis], -scene.EyeRange, scene.EyeRange), 0.8)
	}
	const onMark = 5 // degrees
	g.trunk = mix(g.trunk, math.Copysign((reach-neckRange)*scene.Ease(15, reach, math.Abs(g.head[0])), g.head[0]), 0.4)
	g.settled = math.Abs(head[0]-g.head[0]) < onMark && math.Abs(head[1]-g.head[1]) < onMark
	g.beyond = math.Abs(wanted[0]) > reach+glanceRange
	if approach(&g.weight, share(g.left > 0 || !g.settled)); g.weight == 0 {
		*g = gaze{}
	}
	m.now.bearing.Gaze = int16(math.Round(g.head[0]))
}

func (g *gaze) shown(was *gaze, between float64) scene.Gaze {
	part := func(from, to float64) float32 { return float32(mix(from, to, between)) }
	return scene.Gaze{Weight: part(was.weight, g.weight), Trunk: part(was.trunk, g.trunk), Yaw: part(was.head[0], g.head[0]), Pitch: part(was.head[1], g.head[1]),
		EyeYaw: part(was.eyes[0], g.eyes[0]), EyePitch: part(was.eyes[1], g.eyes[1])}
}

func (g *gaze) digest(d *value.Digest) {
	d.Vector(g.point)
	d.Int(g.left)
	d.Bool(g.settled, g.beyond)
	d.Float(g.weight, g.head[0], g.head[1], g.rate[0], g.rate[1], g.eyes[0], g.eyes[1], g.trunk)
}
