package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

func init() {
	kinds[link.DrawNear] = kind{name: "draw near", channels: handling | walking, activation: reactivated, run: (*Mover).runDrawNear}
}

// errand is a point of the world that a grip must get to.
type errand struct {
	grip
	point  mgl64.Vec3
	bulk   float32 // metres from the point to the outside of what is there
	longer float32 // metres that a held thing adds to the arm
	berth  float64 // metres to keep from other people, besides both radii
	thing  int     // that may lie in the way, or -1
}

// station is where a body has chosen to stand for an errand.
type station struct {
	errand
	planned mgl64.Vec3 // the errand's point at the time
	spot    mgl64.Vec3 // on the walkable surface
	place   geom.Pose  // from there it steps in, nearer to a table than it could walk
}

func (s *station) digest(d *value.Digest) {
	d.Int(s.holder, s.thing)
	d.Vector(s.point)
	d.Vector(s.planned)
	d.Vector(s.spot)
	link.DigestPose(d, s.place)
}

// Efforts, in units of about one deep bow.
const (
	easy     = 0.35 // no more than this is not worth a step
	hopeless = math.MaxFloat32
)

func (m *Mover) seated() bool { return m.perch.on }

// open reports whether an arm has a way to an errand's point: straight, or over the edge of a table.
func (m *Mover) open(e *errand, t *scene.Trunk, s scene.Stoop, at geom.Pose) bool {
	shoulder := at.ToWorld(scene.Widen(t.Stooped(s).Point(t.Shoulders[e.holder])))
	point := geom.Lerp(e.point, shoulder, 0.06)
	thing, along, hit := m.world.Ray(shoulder, point, e.thing)
	if !hit {
		return true
	}
	// A shelf may be one solid box, with its places inside. Those are come to from its front.
	if inner, at, inside := m.world.Ray(e.point, point, e.thing); inside && at == 0 && inner == thing && thing >= 0 {
		p := &m.world.Things[thing]
		return p.ToLocal(geom.Lerp(shoulder, point, along))[2] > p.Bounds.Max[2]-0.03
	}
	shoulder[1], point[1] = max(shoulder[1], e.point[1])+0.1, e.point[1]+0.02
	return m.world.Clear(shoulder, point, e.thing)
}

// bearing is the facing at which a body that stands somewhere has a point before a grip.
func (m *Mover) bearing(g grip, from, point mgl64.Vec3) float64 {
	aside := 0.55 * float64(m.hands.physique.Holders[g.holder].Shoulder[0])
	if g.both {
		aside = 0
	}
	return geom.Wrap(geom.Heading(from, point) - mgl64.RadToDeg(math.Atan2(aside, geom.Apart(from, point))))
}

// elbowRoom is the least metres from a body's middle to an errand's point. Toes and knees need more than a belly does.
func (m *Mover) elbowRoom(e *errand, feet mgl64.Vec3) float64 {
	p := m.hands.physique
	if e.point[1]-feet[1] < 0.6*float64(p.Leg) {
		return float64(max(p.Front, 0.48*p.Leg)+e.bulk) + 0.03
	}
	return float64(p.Front+e.bulk) + 0.03
}

// findStation looks all round an errand's point for the place from which it is least trouble.
func (m *Mover) findStation(e *errand) (best station, found bool) {
	const ways = 16
	from, standing := m.foothold()
	if !standing {
		return best, false
	}
	p := m.hands.physique
	holder, least := &p.Holders[e.holder], math.Inf(1)
	m.upright = p.Upright()
	nearest, height := m.elbowRoom(e, from.Position), m.self.Bounds.Max[1]
	within := nav.Range{Across: float64(holder.Most+e.longer) + m.self.Radius + 0.3, Down: 1.25 * height, Up: 0.45}
	for k := range ways * 3 {
		// It tries the side that it is on first, which lets most of the rest be ruled out by their distance alone.
		heading := geom.Heading(e.point, m.self.Position) + float64((k/3+1)/2*(k/3%2*2-1))*360/ways
		apart := max(nearest, float64(holder.Shoulder[2]+e.longer+holder.Most*[...]float32{0.78, 0.55, 0.97}[k%3]))
		ideal := geom.Pose{Position: e.point, Facing: heading}.ToWorld(mgl64.Vec3{0, 0, apart})
		if 0.25*(geom.Apart(ideal, m.self.Position)-within.Across) > least {
			continue
		}
		spot, walkable := m.surface.NearestReachable(from, ideal, within)
		if !walkable {
			continue
		}
		s := station{errand: *e, planned: e.point, spot: spot.Position}
		s.place.Position, ideal[1] = spot.Position, spot.Position[1]
		if gap := geom.Apart(spot.Position, ideal); gap > 1e-6 {
			s.place.Position = geom.Lerp(spot.Position, ideal, mgl64.Clamp((m.self.Radius-float64(p.Front)-0.03)/gap, 0, 1))
		}
		s.place.Facing = m.bearing(e.grip, s.place.Position, e.point)
		cost := 0.25 * geom.Apart(s.place.Position, m.self.Position)
		if cost >= least || geom.Apart(s.place.Position, e.point) < nearest-0.02 || m.crowded(s.place.Position, e.berth) || !m.roomy(s.place) {
			continue
		}
		stoop, effort := m.stoopFor(e, &m.upright, s.place, false)
		if cost += float64(effort); effort < hopeless && cost < least && m.open(e, &m.upright, stoop, s.place) {
			best, least, found = s, cost, true
		}
	}
	return best, found
}

// roomy reports whether a body that is longer than its radius, as a cow is, has room for its chest.
func (m *Mover) roomy(at geom.Pose) bool {
	p := m.hands.physique
	for _, share := range [...]float32{0.5, 0.7, 0.9} {
		y := float64(share * p.Holders[scene.Mouth].Shoulder[1])
		if p.Animal && !m.world.Clear(at.ToWorld(mgl64.Vec3{0, y, 0}), at.ToWorld(mgl64.Vec3{0, y, float64(p.Front)}), -1) {
			return false
		}
	}
	return true
}

// crowded reports whether someone stands where the body would.
func (m *Mover) crowded(at mgl64.Vec3, berth float64) bool {
	for _, entity := range m.senses.view {
		if p := &m.world.Things[entity]; p.Kind == scene.Character && math.Abs(p.Position[1]-at[1]) < 1 && geom.Apart(p.Position, at) < p.Radius+m.self.Radius+0.02+berth {
			return true
		}
	}
	return false
}

// drawNear brings the body to where it can do an errand.
func (m *Mover) drawNear(n *motor, e errand) link.Status {
	m.hands.station.errand = e
	return m.run(n.child(link.DrawNear))
}

// atHand reports whether an errand can be done from where the body is, and the facing for that.
func (m *Mover) atHand(e *errand) (facing float64, near bool) {
	at, t := m.self.Pose, &m.hands.felt.Trunk
	facing = m.bearing(e.grip, at.Position, e.point)
	if !m.seated() && (math.Abs(geom.Swing(at.Facing, facing)) > 30 || e.both || e.holder == scene.Mouth) {
		at.Facing = facing
	}
	stoop, effort := m.stoopFor(e, t, at, m.seated())
	if !m.seated() && (effort > easy || e.berth > 0 && m.crowded(at.Position, e.berth) || geom.Apart(at.Position, e.point) < m.elbowRoom(e, at.Position)-0.05) {
		return 0, false
	}
	return at.Facing, effort < hopeless && m.open(e, t, stoop, at)
}

func (m *Mover) runDrawNear(n *motor) link.Status {
	const choosing, going, stepping = 0, 1, 2
	s := &m.hands.station
	if n.phase != choosing && s.planned.Sub(s.point).Len() > 0.25 && n.ticks > 10 {
		m.stopChildren(n)
		n.phase = choosing
	}
	if n.phase == choosing {
		if facing, near := m.atHand(&s.errand); near {
			if facing == m.self.Facing {
				return link.Completed
			}
			s.planned, s.place, n.phase = s.point, geom.Pose{Position: m.self.Position, Facing: facing}, stepping
		} else if chosen, found := m.findStation(&s.errand); !found {
			return link.Unreachable
		} else if *s, n.phase = chosen, going; !m.seated() && geom.Apart(m.self.Position, s.place.Position) < 0.3 &&
			math.Abs(m.self.Position[1]-s.place.Position[1]) < 0.05 {
			n.phase = stepping
		}
		n.ticks = 0
	}
	if n.phase == going {
		// The last of the walk runs on into the step.
		if geom.Apart(m.self.Position, s.spot) > 0.12 || math.Abs(m.self.Position[1]-s.spot[1]) > 0.05 || m.seated() {
			status := m.run(n.towards(link.GoTo, &link.Percept{Pose: geom.Pose{Position: s.spot}}))
			if status == link.Completed && geom.Apart(m.self.Position, s.spot) > 0.5 {
				return link.Blocked
			}
			return n.then(status)
		}
		n.phase, n.ticks = stepping, 0
	}
	return m.stepIn(n, s.place)
}

// stepIn shuffles straight to a place close by, at the speed in its amount, and turns meanwhile.
func (m *Mover) stepIn(n *motor, place geom.Pose) link.Status {
	turn := n.child(link.Turn)
	turn.Degrees, turn.passing = place.Facing, true
	m.run(turn)
	turned := math.Abs(geom.Swing(m.self.Facing, place.Facing)) < 0.5
	left := place.Position.Sub(m.self.Position).Len()
	if n.amount = min(max(n.amount, m.speed)+4*tick, math.Sqrt(3*left)+0.05); left > n.amount*tick {
		m.self.Position = geom.Lerp(m.self.Position, place.Position, n.amount*tick/left)
		return ""
	}
	if m.self.Position = place.Position; turned {
		return link.Completed
	}
	return ""
}

// wayTo is the level direction, in the body's own space, along which a grip comes at a point.
func (h *handwork) wayTo(g grip, point mgl32.Vec3) mgl32.Vec3 {
	way := point.Sub(h.felt.Trunk.Shoulders[g.holder])
	if way[1], way[2] = 0, max(way[2], 0)+0.15; g.both {
		way[0] = 0
	}
	return way.Normalize()
}

// touch is an empty grip that comes at a point with its palm to the side.
func (h *handwork) touch(g grip, point mgl32.Vec3) scene.Arm {
	return scene.Arm{
		Locus: scene.Locus{At: point, Turn: rig.Facing(h.wayTo(g, point), mgl32.Vec3{0, 1, 0})},
		Slip:  mgl32.QuatIdent(), Weight: 1, Feel: 1, Closed: 0.2, Exact: 1, Thing: scene.Locus{At: mgl32.Vec3{0, 1, 0}, Turn: mgl32.QuatIdent()},
	}
}

// pace is the seconds that a grip takes to get to a goal with a stoop.
func (h *handwork) pace(g grip, goal mgl32.Vec3, s scene.Stoop) float64 {
	now := h.now.Stoop
	return float64(0.35 + 0.45*min(goal.Sub(h.felt.Grips[g.holder].At).Len(), 0.6) +
		0.25*mgl32.Abs(s.Lean-now.Lean)/60 + 0.3*mgl32.Abs(s.Drop-now.Drop)/max(h.physique.Leg, 0.1))
}
