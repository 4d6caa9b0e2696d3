package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// repose is how far a body has crouched, sat and lain, each from 0 to 1.
type repose struct {
	crouch, sit, lie float64
	hopping          bool // on to a seat, or off it
}

// off reports whether the body's weight is not simply on its feet.
func (r *repose) off() bool { return r.sit > 0 || r.hopping }

// perch is the stance that a body wants, and the way into it. Motors only choose: the body gets there by itself, so it
// is never left half seated by an action that was stopped.
type perch struct {
	wanted scene.Stance
	on     bool // it has stepped off the approach, and not come back yet
	scene.Perch

	// The approach can be walked to. From there it shuffles to the entry, whence it lowers itself.
	approach, entry geom.Pose
	known           bool    // those two are; one that starts out seated finds them as it rises
	near            float64 // from 0 at the approach to 1 at the entry
	anchor, left    geom.Pose
}

func (p *perch) digest(d *value.Digest) {
	d.Int(p.Prop, p.Spot, int(p.wanted))
	d.Bool(p.on, p.known)
	d.Float(p.near, p.Floor, p.Pillow, p.Ahead, p.Left, p.Right)
	for _, pose := range [...]*geom.Pose{&p.Seat, &p.Bed, &p.approach, &p.entry, &p.anchor, &p.left} {
		d.Vector(pose.Position)
		d.Float(pose.Facing)
	}
}

// takeStartStance puts a new body in the stance that the scene gives it.
func (b *Body) takeStartStance(start []link.Percept) {
	e := b.entity
	if b.perch.wanted = e.Stance; e.Stance == scene.Standing {
		return
	}
	r := &b.now.repose
	r.crouch, r.sit, r.lie = e.Stance.Shares()
	if e.Stance >= scene.Sitting {
		b.perch = perch{Perch: e.Perch, wanted: e.Stance, on: true, near: 1, left: e.Perch.Pose(e.Anatomy(), r.lie)}
		if e.Perch.Prop >= 0 {
			b.perch.anchor = start[e.Perch.Prop].Pose
		}
	}
	b.before = b.now
}

// reached reports whether the body is wholly in the stance that it wants.
func (m *Mover) reached() bool {
	crouch, sit, lie := m.perch.wanted.Shares()
	return m.now.repose == repose{crouch: crouch, sit: sit, lie: lie} && m.perch.on == (m.perch.wanted >= scene.Sitting)
}

// mustRise reports whether a motor has to wait for the body to get up, and has it do so.
func (m *Mover) mustRise(n *motor) bool {
	if kinds[n.Motor].channels != walking || n.Motor == link.Sit || n.Motor == link.Lie || n.Motor == link.Face {
		return false
	}
	if m.perch.wanted >= scene.Sitting {
		m.perch.wanted = scene.Standing
	}
	return true
}

// slide takes a share towards another, at a rate that would take it all the way in some seconds, and reports whether it was there.
func slide(share *float64, wanted, seconds float64) bool {
	if *share == wanted {
		return true
	} else if math.Abs(wanted-*share) <= tick/seconds {
		*share = wanted
	} else {
		*share += math.Copysign(tick/seconds, wanted-*share)
	}
	return false
}

// advanceStance takes the body a tick towards the stance that it wants.
func (m *Mover) advanceStance(before geom.Pose) {
	p, r := &m.perch, &m.now.repose
	if !p.on && p.wanted == scene.Standing && m.now.bearing.Lowered == 0 && r.crouch == 0 && m.now.bearing.Stance == scene.Standing {
		return
	}
	if p.on {
		m.followSeat(before)
	}
	crouch, _, _ := p.wanted.Shares()
	if p.wanted >= scene.Sitting && p.Prop < 0 && r.sit < 1 { // from a crouch, it does not rise to sit on the ground
		crouch = r.crouch
	}
	if slide(&r.crouch, crouch, 0.45); p.on {
		m.shiftOnSeat()
	}
	stance := scene.Standing
	switch {
	case r.lie > 0.5:
		stance = scene.Lying
	case r.sit > 0.5:
		stance = scene.Sitting
	case r.crouch > 0.5:
		stance = scene.Crouching
	}
	shown := p.Repose(r.crouch, r.sit, r.lie)
	shown.Afoot = float32(m.now.stepping)
	m.now.bearing.Stance, m.now.bearing.Lowered = stance, shown.Lowered(m.anatomy(), float32(m.self.Position[1]))
}

// followSeat keeps the body's claim, and takes its perch along with a seat that has moved. It gets up from one that
// has gone or fallen over, and is at once standing if it has itself been put elsewhere.
func (m *Mover) followSeat(before geom.Pose) {
	const nudge = 0.3 // metres
	p := &m.perch
	was := p.left.Position
	if p.Prop >= 0 {
		if seat := &m.world.Things[p.Prop]; !usable(seat) || m.claim(p.Prop, p.Spot) == link.Busy {
			p.wanted, p.Prop = scene.Standing, -1
		} else if seat.Pose != p.anchor {
			for _, pose := range [...]*geom.Pose{&p.Seat, &p.Bed, &p.approach, &p.entry, &p.left} {
				*pose = geom.Pose{Position: seat.ToWorld(p.anchor.ToLocal(pose.Position)), Facing: geom.Wrap(pose.Facing + seat.Facing - p.anchor.Facing)}
			}
			p.Floor += seat.Position[1] - p.anchor.Position[1]
			p.anchor, p.known, m.now.placed = seat.Pose, p.known && m.now.repose.sit < 1 && p.wanted < scene.Sitting, false
		}
	}
	if before.Position.Sub(was).Len() > nudge && before.Position.Sub(p.left.Position).Len() > nudge {
		*p, m.now.repose, m.before.repose, m.now.placed = perch{}, repose{}, repose{}, false
	}
}

func usable(seat *link.Percept) bool {
	return !seat.Gone && !seat.Held && seat.Rotation().Rotate(mgl64.Vec3{0, 1, 0})[1] > 0.95
}

// shiftOnSeat goes through the stages of sitting and lying, or back through them, and sets the body's pose.
func (m *Mover) shiftOnSeat() {
	const shuffling = 0.7 // m/s
	p, r, body := &m.perch, &m.now.repose, m.anatomy()
	_, sit, lie := p.wanted.Shares()
	down := p.wanted >= scene.Sitting
	if !p.known && (!down || p.near < 1) {
		m.findWayOff()
	}
	// The further its hips have to go, the longer it takes.
	sitting := 0.75 + 0.6*math.Abs(p.Floor+float64(body.Hip[1])-p.Seat.Position[1]) + 0.5*geom.Apart(p.entry.Position, p.Seat.Position)
	hop := math.Abs(p.entry.Position[1]-p.approach.Position[1]) > 0.1
	stepping := max(tick, 0.15*share(p.approach != p.entry)+geom.Apart(p.approach.Position, p.entry.Position)/shuffling)
	if body.FourLegged() {
		sitting = 0.8
	}
	if hop {
		stepping = 0.7
	}
	switch {
	case down && !slide(&p.near, 1, stepping):
	case r.sit == 1 && !slide(&r.lie, lie, mix(1.5, 0.8, share(body.FourLegged()))):
	case !down && r.sit == 1:
		m.placeFeet(p.entry)
		slide(&r.sit, 0, sitting)
	case slide(&r.sit, sit, sitting) && !down:
		p.on = !slide(&p.near, 0, stepping)
	}
	p.left = blend(p.approach, p.entry, scene.Ease(0, 1, p.near))
	if r.hopping = hop && p.near > 0 && p.near < 1; r.hopping {
		p.left.Position[1] += (0.15*float64(body.Leg) + 0.45*math.Abs(p.entry.Position[1]-p.approach.Position[1])) * math.Sin(math.Pi*p.near)
	} else if body.FourLegged() && p.near == 1 {
		p.left = p.Seat
	} else if r.off() {
		p.left = blend(p.entry, p.Pose(body, r.lie), scene.Ease(0, 1, r.sit))
	}
	m.self.Pose, m.speed, m.spin = p.left, 0, 0
}

func blend(from, to geom.Pose, share float64) geom.Pose {
	if share == 1 {
		return to
	}
	return geom.Pose{Position: geom.Lerp(from.Position, to.Position, share), Facing: geom.Wrap(from.Facing + share*geom.Swing(from.Facing, to.Facing))}
}
