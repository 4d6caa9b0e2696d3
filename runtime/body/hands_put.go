package body

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

func init() { kinds[link.Put] = handed("put", (*Mover).put) }

// berth is a place where a thing's base can go.
type berth struct {
	at     mgl64.Vec3
	facing float64 // of what it is on, to which it is set square
	square bool
}

// footprint is half the room that a load takes on a table. It is square unless the load is much longer than wide.
func footprint(load *scene.Load) mgl64.Vec3 {
	x, z := float64(load.Half[0]), float64(load.Half[2])
	if max(x, z) < 1.5*min(x, z) {
		x, z = max(x, z), max(x, z)
	}
	return mgl64.Vec3{x, 0, z}
}

// put keeps the berth in its point and its Degrees, which are NaN for a thing that may face any way.
func (m *Mover) put(n *motor) link.Status {
	const choosing, going, lowering, leaving = 0, 1, 2, 3
	h := m.hands
	if n.passing { // it has let go
		return h.recovered(0.6)
	}
	if n.leg == 1 {
		n.nextTarget()
	}
	if n.phase > going && h.with(n.Targets[0].Index) < 0 {
		return link.Vanished
	}
	g, status := m.inHand(n)
	if status != link.Completed {
		return status
	}
	a := &h.hands[g.holder]
	if n.phase == choosing {
		if status := m.chooseBerth(n, g); status != "" {
			return status
		}
		n.phase, n.ticks = going, 0
	}
	if n.phase == going {
		if status := m.drawNear(n, m.delivery(g, n.point)); status != link.Completed {
			return status
		} else if n.target.Identity != nil && m.meet(n) != "" {
			return link.Vanished
		}
		// Only now is it certain what lies there.
		if !slices.ContainsFunc(m.berths(g, &n.target, n.point), func(b berth) bool { return b.at.Sub(n.point).Len() < 1e-3 }) {
			return n.again(link.Blocked)
		}
		n.Degrees = m.squareUp(g, n.point, n.Degrees)
		return n.then(link.Completed)
	}
	pose := m.resting(g, n.point, n.Degrees)
	goal, stoop, reaches := m.grasping(g, a.thing, &a.load, pose)
	if !reaches {
		return n.again(link.Unreachable)
	}
	if m.eyeOn(g, n.point); n.ticks == 0 {
		n.amount = h.pace(g, goal.At, stoop) + 0.15
	}
	if !m.sweep(n, g, goal, stoop, n.amount, 0.05) {
		return ""
	}
	if m.gatherClutter(a.thing, n.point, 1); m.cluttered(berth{n.point, n.Degrees, true}, &a.load, 0) != nil && n.target.Identity != nil {
		return n.again(link.Blocked)
	}
	m.affect(link.Effect{Deed: link.Carry, Entity: a.thing, Pose: pose})
	m.release(g.holder, mgl64.Vec3{})
	n.enter(leaving)
	n.passing = true
	return ""
}

// delivery is the errand of bringing what a grip holds to stand at a point.
func (m *Mover) delivery(g grip, at mgl64.Vec3) errand {
	a := &m.hands.hands[g.holder]
	at[1] += float64(a.load.Handle[1] - a.load.Centre[1] + a.load.Half[1])
	return errand{grip: g, point: at, bulk: min(a.load.Half[0], a.load.Half[2]), thing: a.thing}
}

// resting is the pose of what a grip holds, were it to stand at a point with a facing. A ball is not turned upright.
func (m *Mover) resting(g grip, at mgl64.Vec3, facing float64) geom.Pose {
	a := &m.hands.hands[g.holder]
	pose := geom.Pose{Facing: facing}
	if a.load.Form == sphere {
		pose = pose.Holding(scene.Locus{Turn: a.hold.Turn}.Pose())
	}
	at[1] += float64(a.load.Half[1])
	pose.Position = at.Sub(pose.ToWorld(scene.Widen(a.load.Centre)))
	return pose
}

// squareUp picks the facing at which to set a thing down that least turns it in the hand. With a facing to be square
// to, it is one of four.
func (m *Mover) squareUp(g grip, at mgl64.Vec3, square float64) (facing float64) {
	h := m.hands
	a, way := &h.hands[g.holder], h.wayTo(g, m.inOwn(at))
	step, best := 90.0, float32(-1)
	if math.IsNaN(square) || a.load.Form != geom.Cuboid {
		step, square = 10, m.self.Facing
	} else if half := footprint(&a.load); half[0] != half[2] {
		step = 180
	}
	for turn := 0.0; turn < 360; turn += step {
		grasp := a.load.Grasp(scene.LocusOf(m.self.Relative(m.resting(g, at, square+turn))), g.holder, way)
		if fit := mgl32.Abs(grasp.Thing.Turn.Dot(a.hold.Turn)) + 0.1*grasp.Turn.Rotate(mgl32.Vec3{0, 0, 1}).Dot(way); fit > best {
			facing, best = geom.Wrap(square+turn), fit
		}
	}
	return facing
}

// chooseBerth picks the nearest free place that the body can get a hand to.
func (m *Mover) chooseBerth(n *motor, g grip) link.Status {
	const mostSearches = 8
	before := m.inWorld(mgl32.Vec3{0, 0, m.hands.physique.Front + 0.25})
	before[1] += 0.85 * float64(m.hands.felt.Trunk.Shoulders[g.holder][1])
	berths := m.berths(g, &n.target, before)
	if len(berths) == 0 {
		return link.Blocked
	}
	// One who is seated stays so, if any place is within reach.
	i := -1
	if m.seated() {
		i = slices.IndexFunc(berths[:min(len(berths), 3*mostSearches)], func(b berth) bool {
			e := m.delivery(g, b.at)
			_, near := m.atHand(&e)
			return near
		})
	}
	for k := 0; i < 0 && k < min(len(berths), mostSearches); k++ {
		at := k * max(1, k*len(berths)/mostSearches/mostSearches) // the first few, and then further and further down the list
		e := m.delivery(g, berths[at].at)
		if _, found := m.findStation(&e); found {
			i = at
		}
	}
	if i < 0 {
		return link.Unreachable
	}
	if n.point, n.Degrees = berths[i].at, berths[i].facing; !berths[i].square {
		n.Degrees = math.NaN()
	}
	return ""
}

// berths lists the free places on something for what a grip holds, nearest to a point first.
// They are valid until it is next called.
func (m *Mover) berths(g grip, onto *link.Percept, near mgl64.Vec3) []berth {
	a := &m.hands.hands[g.holder]
	load, block := &a.load, onto.Block()
	m.gatherClutter(a.thing, block.Centre, block.Half.Len()+1)
	m.places = m.places[:0]
	// Flat things of one class make a pile, where others would need a place each.
	piled := false
	try := func(b berth, gap float64) {
		for range len(m.clutter) + 1 {
			p := m.cluttered(b, load, gap)
			if p == nil {
				m.places = append(m.places, b)
				return
			}
			own := &m.world.Things[a.thing]
			if load.Half[1] > 0.02 || p.Block().Half[1] > 0.02 || len(own.Classes) == 0 || !p.Is(own.Classes[0].Text()) {
				return
			}
			if b = (berth{p.Block().At(0, 1, 0), p.Facing, true}); !piled {
				m.places, piled = m.places[:0], true
			}
		}
	}
	half := footprint(load)
	if onto.Identity == nil || !onto.Tangible() {
		at := onto.Position
		if ground, found := m.under(at.Add(mgl64.Vec3{0, 0.1, 0}), 2.1, a.thing); found {
			at = ground
		}
		if try(berth{at: at}, 0); len(m.places) == 0 && onto.Identity != nil && onto.Kind == scene.Zone {
			block.Centre[1], block.Half[1] = at[1], 0
			m.spread(block, half, 0, a.thing, try)
		}
	} else {
		for _, spot := range onto.Spots {
			if spot.Kind == scene.PutSpot {
				try(berth{onto.ToWorld(spot.At), onto.Facing + spot.Facing, true}, 0.01)
			}
		}
		if max(block.Half[0], block.Half[2]) < 2*min(half[0], half[2])+0.05 && len(m.places) == 0 {
			try(berth{block.At(0, 1, 0), geom.Heading(mgl64.Vec3{}, block.Forward), true}, 0)
		} else if len(m.places) == 0 || m.seated() {
			if m.spread(block, half, 0, a.thing, try); half[0] != half[2] {
				m.spread(block, mgl64.Vec3{half[2], 0, half[0]}, 90, a.thing, try)
			}
		}
	}
	if piled {
		return slices.DeleteFunc(m.places, func(b berth) bool { return m.onBare(b.at) })
	}
	slices.SortStableFunc(m.places, func(a, b berth) int { return cmp.Compare(a.at.Sub(near).LenSqr(), b.at.Sub(near).LenSqr()) })
	return m.places
}

// onBare reports whether a place is on top of none of the flat things that lie about.
func (m *Mover) onBare(at mgl64.Vec3) bool {
	return !slices.ContainsFunc(m.clutter, func(thing int) bool {
		block := m.world.Things[thing].Block()
		return block.Half[1] <= 0.02 && block.At(0, 1, 0).Sub(at).Len() < 1e-6
	})
}

// spread tries a grid of places over the top of a block, wherever that is level for a thing with a footprint, which is turned by some degrees.
func (m *Mover) spread(block geom.Block, half mgl64.Vec3, turn float64, thing int, try func(berth, float64)) {
	const pitch, margin, most = 0.1, 0.06, 10 // metres; and places each way from the middle
	roomX, roomZ := max(block.Half[0]-half[0]-margin, 0), max(block.Half[2]-half[2]-margin, 0)
	countX, countZ := min(math.Ceil(roomX/pitch), most), min(math.Ceil(roomZ/pitch), most)
	top := geom.Pose{Position: block.At(0, 1, 0).Add(mgl64.Vec3{0, 0.001, 0}), Facing: geom.Heading(mgl64.Vec3{}, block.Forward)}
	for x := -countX; x <= countX; x++ {
		for z := -countZ; z <= countZ; z++ {
			from := mgl64.Vec3{x * roomX / max(countX, 1), 0, z * roomZ / max(countZ, 1)}
			at, level := m.under(top.ToWorld(from), 2*block.Half[1]-0.01, thing)
			if block.Half[1] == 0 || !level && block.Half[1] < 0.05 { // there is nothing solid to it
				at, level = top.ToWorld(from).Sub(mgl64.Vec3{0, 0.001, 0}), true
			} else {
				for _, corner := range [...]mgl64.Vec3{{1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1}} {
					beside, found := m.under(top.ToWorld(from.Add(mgl64.Vec3{corner[0] * min(half[0], block.Half[0]), 0, corner[2] * min(half[2], block.Half[2])}.Mul(0.6))), 2*block.Half[1], thing)
					level = level && found && math.Abs(beside[1]-at[1]) < 0.01
				}
			}
			if level {
				try(berth{at, top.Facing + turn, true}, margin)
			}
		}
	}
}

// under finds the first solid point within some metres below another.
func (m *Mover) under(from mgl64.Vec3, metres float64, except int) (mgl64.Vec3, bool) {
	to := from.Sub(mgl64.Vec3{0, metres, 0})
	_, along, hit := m.world.Ray(from, to, except)
	return geom.Lerp(from, to, along), hit
}

// gatherClutter finds the props that lie within some metres of a point, other than one.
func (m *Mover) gatherClutter(except int, near mgl64.Vec3, metres float64) {
	m.clutter = m.clutter[:0]
	for i := range m.world.Things {
		if p := &m.world.Things[i]; p.Kind == scene.Prop && i != except && !p.Gone && p.Position.Sub(near).Len() < metres+1 && m.world.Bearer(i) < 0 {
			m.clutter = append(m.clutter, i)
		}
	}
}

// cluttered returns one of them that stands where a load would on a berth, or within a gap of that; or nil.
func (m *Mover) cluttered(place berth, load *scene.Load, gap float64) *link.Percept {
	const slack = 0.003 // metres: less than a sheet of paper
	at, half := place.at, footprint(load)
	if !place.square {
		half[0], half[2] = max(half[0], half[2]), max(half[0], half[2])
	}
	own := geom.BlockAt(geom.Pose{Position: at, Facing: place.facing}, geom.Box{Min: half.Mul(-1), Max: half}, 0)
	own.Half = own.Half.Add(mgl64.Vec3{gap - slack, 1e3, gap - slack})
	for _, i := range m.clutter {
		p := &m.world.Things[i]
		// What begins well below the place is what the place is on, or in.
		if b := p.Block(); b.Top() > at[1]+slack && b.Bottom() > at[1]-0.05 && b.Bottom() < at[1]+2*float64(load.Half[1])-slack &&
			(b.Half[0] < 2 || b.Half[2] < 2) && own.Gap(b) == 0 {
			return p
		}
	}
	return nil
}
