package body

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Distances in metres.
const (
	atTheTable  = 0.8 // the gap up to which a chair belongs to it
	highestSeat = 0.9 // for a body of usual height or less
)

func classed(p *link.Percept, words ...string) bool {
	return slices.ContainsFunc(p.Classes, func(class value.Value) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(class.Text()), word) })
	})
}

// seatsOf returns a prop's places for a stance. With chairs set, only those of something that is plainly meant for it.
func (m *Mover) seatsOf(prop *link.Percept, stance scene.Stance, chairs bool) []scene.Seat {
	if prop.Kind != scene.Prop || !usable(prop) {
		return nil
	}
	meant := prop.HasSpot(scene.SitSpot) || prop.HasSpot(scene.LieSpot) || classed(prop, "chair", "stool", "bench", "seat", "couch", "sofa")
	if !meant && (classed(prop, "table", "desk", "counter") || len(prop.Spots) > 0 && chairs) {
		return nil
	}
	body := m.anatomy()
	return slices.DeleteFunc(m.world.Scene.Entities[prop.Index].Seats(stance), func(s scene.Seat) bool {
		return !meant && (s.Position[1] > max(highestSeat, 0.5*float64(body.Height)) || chairs && !s.Backed) || !s.Takes(body, stance)
	})
}

// chairsAt lists the props that stand by a table or a desk.
func (m *Mover) chairsAt(table *link.Percept) (near []int) {
	block := table.Block()
	for _, i := range m.neighbours.Around(block.Centre, block.Half.Len()+block.Round+atTheTable+0.3, nil) {
		p := &m.world.Things[i]
		if p.Kind == scene.Prop && i != table.Index && block.Apart(p.Position) < atTheTable+0.3 &&
			p.Position[1] < block.Top()-0.2 && p.Position[1] > block.Bottom()-1.2 {
			near = append(near, i)
		}
	}
	return near
}

// choosePerch finds the nearest free place on a prop, or else on a chair that stands at it, to which the body can walk.
// It returns link.Unknown if there is no place at all for it.
func (m *Mover) choosePerch(target *link.Percept, stance scene.Stance) (best perch, status link.Status) {
	least := math.Inf(1)
	status = link.Unknown
	consider := func(prop *link.Percept, seats []scene.Seat) {
		for i := range seats {
			if m.taken(prop.Index, &seats[i]) {
				status = link.Busy
				continue
			}
			if status == link.Unknown {
				status = link.Unreachable
			}
			for _, side := range []float64{1, -1}[:1+int(share(stance == scene.Lying))] {
				p := perch{Perch: seats[i].Fit(m.anatomy(), stance, prop.Index, prop.Pose, side), anchor: prop.Pose}
				if cost, found := m.findEntry(&p); found && cost < least {
					best, least = p, cost
				}
			}
		}
	}
	own := m.seatsOf(target, stance, true)
	if consider(target, own); len(own) == 0 && stance == scene.Sitting && target.Kind == scene.Prop && !m.anatomy().FourLegged() {
		for _, i := range m.chairsAt(target) {
			chair := &m.world.Things[i]
			consider(chair, slices.DeleteFunc(m.seatsOf(chair, stance, true), func(s scene.Seat) bool {
				at, block := chair.ToWorld(s.Position), target.Block()
				return block.Apart(at) > atTheTable+0.3 || math.Abs(geom.Swing(chair.Facing+s.Facing, geom.Heading(at, block.Nearest(at)))) > 80
			}))
		}
	}
	if status == link.Unknown {
		consider(target, m.seatsOf(target, stance, false))
	}
	if least < math.Inf(1) {
		return best, link.Completed
	}
	return best, status
}

// groundAtTable finds a place on the ground from which an animal faces a table: at the middle of the nearest side that has
// no chair and nobody by it. Anywhere else it could shut someone in among the chairs. It returns link.Unknown if there is none.
func (m *Mover) groundAtTable(table *link.Percept) (best perch, status link.Status) {
	from, standing := m.foothold()
	block, least, chairs := table.Block(), math.Inf(1), m.chairsAt(table)
	wide := block
	wide.Half = block.Half.Add(mgl64.Vec3{1, 0, 1}.Mul(max(m.self.Radius+standOff, 0.8*float64(m.anatomy().Wheelbase))))
	status = link.Unknown
	for _, side := range [...][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if !standing {
			break
		}
		spot, found := m.surface.NearestReachable(from, wide.At(side[0], -1, side[1]), nav.Range{Across: standOff, Down: 1, Up: nav.Climb})
		hemmed := slices.ContainsFunc(chairs, func(i int) bool { return m.world.Things[i].Block().Apart(spot.Position) < m.self.Radius+standOff })
		if apart := geom.Apart(m.self.Position, spot.Position); found && !hemmed && !m.crowded(spot.Position, 0) && apart < least {
			at := geom.Pose{Position: spot.Position, Facing: geom.Heading(spot.Position, block.Centre)}
			best, least, status = perch{Perch: scene.OnGround(at), approach: at, entry: at, known: true}, apart, link.Completed
		}
	}
	return best, status
}

// taken reports whether another has a place.
func (m *Mover) taken(prop int, seat *scene.Seat) bool {
	return slices.ContainsFunc(m.world.Claims.On(prop), func(c link.Claim) bool {
		return c.User != m.index && c.Spot != link.Whole && seat.Clashes(c.Spot)
	})
}

// findEntry gives a perch the way on to it: from the front or, where a table is in the way, from a side. It returns
// the metres to go, with a penalty for the awkward ways.
func (m *Mover) findEntry(p *perch) (cost float64, found bool) {
	here, standing := m.foothold()
	if m.perch.on {
		here, standing = m.surface.Nearest(m.perch.approach.Position, nav.Range{Across: 1, Down: 1, Up: 1})
	}
	if !standing {
		return 0, false
	}
	return m.entryBy(p, func(point mgl64.Vec3, within nav.Range) (nav.Spot, bool) {
		return m.surface.NearestReachable(here, point, within)
	})
}

func (m *Mover) entryBy(p *perch, nearest func(mgl64.Vec3, nav.Range) (nav.Spot, bool)) (least float64, found bool) {
	const longestSlide = 1.6 // metres along a bench
	body, seat := m.anatomy(), p.Seat
	leg, girth := float64(body.Leg), 0.7*m.self.Radius
	type way struct{ x, z, penalty float64 }
	ways := []way{{0, p.Ahead + max(0.2*leg, 0.8*float64(body.Rump)), 0}}
	for _, back := range [...]float64{-0.1, 0.1, 0.3} { // the further the chair is pushed in, the further back it must stand
		ways = append(ways, way{p.Left + girth, -back, 5 + 4*back}, way{-p.Right - girth, -back, 5 + 4*back})
	}
	if out := max(m.self.Radius, 0.8*float64(body.Wheelbase)); body.FourLegged() {
		ways = []way{{0, p.Ahead + out, 0}, {p.Left + out, 0, 0}, {-p.Right - out, 0, 0}}
	}
	for _, way := range ways {
		if math.Abs(way.x) > longestSlide {
			continue
		}
		entry := seat.ToWorld(mgl64.Vec3{way.x, 0, way.z})
		entry[1] = p.Floor
		outside := entry
		if p.Prop >= 0 && m.world.Things[p.Prop].Light() { // the surface leaves no room round it
			outside = entry.Add(entry.Sub(mgl64.Vec3{seat.Position[0], entry[1], seat.Position[2]}).Normalize().Mul(m.self.Radius))
		}
		spot, near := nearest(outside, nav.Range{Across: 2 * m.self.Radius, Down: 1, Up: nav.Climb})
		if entry[1] = spot.Position[1]; !near || !m.roomToStand(p, entry, spot.Position) {
			continue
		}
		cost := geom.Apart(m.self.Position, spot.Position) + way.penalty + 2*geom.Apart(entry, spot.Position) + math.Abs(way.x)
		if m.crowded(spot.Position, 0) { // they may be seated, and so not make way
			cost += 20
		}
		if found && cost >= least {
			continue
		}
		least, found = cost, true
		p.approach, p.entry = geom.Pose{Position: spot.Position, Facing: seat.Facing}, geom.Pose{Position: entry, Facing: seat.Facing}
		if body.FourLegged() {
			p.approach.Facing, p.entry = geom.Heading(spot.Position, seat.Position), seat
		}
	}
	if p.known = found; found {
		p.Floor = p.approach.Position[1]
	}
	return least, found
}

// roomToStand reports whether a body can stand at an entry, and get from there to its seat and to its approach.
func (m *Mover) roomToStand(p *perch, entry, approach mgl64.Vec3) bool {
	up := func(point mgl64.Vec3, height float64) mgl64.Vec3 { return mgl64.Vec3{point[0], height, point[2]} }
	knee, chest := entry[1]+nav.Climb+0.05, max(p.Seat.Position[1], entry[1])+0.4*m.self.Bounds.Max[1]
	belly := entry.Add(p.Seat.Forward().Mul(0.45 * m.self.Radius))
	return m.world.Clear(up(entry, chest), up(entry, knee), p.Prop) && m.world.Clear(up(belly, chest), up(belly, knee), p.Prop) &&
		m.world.Clear(up(p.Seat.Position, chest), up(belly, chest), p.Prop) && m.world.Clear(up(entry, knee), up(approach, knee), p.Prop)
}

// findWayOff gives an entry to a body that did not get on to its perch by one. If it is hemmed in, it climbs out.
func (m *Mover) findWayOff() {
	p := &m.perch
	if p.Prop >= 0 || p.Seat.Position[1] > p.Floor {
		if _, found := m.entryBy(p, m.surface.Nearest); found {
			return
		}
	}
	out := m.besideSeat(p.Seat)
	out.Position[1] = p.Floor
	if spot, found := m.surface.Nearest(out.Position, nav.Range{Across: 2, Down: 1, Up: nav.Climb}); found {
		out.Position = spot.Position
	}
	if p.approach, p.entry, p.known = out, out, true; m.anatomy().FourLegged() {
		p.entry = p.Seat
	}
}

// backwards is how far behind its heels a body comes down on the ground, in legs.
const backwards = 0.55

// besideSeat is where the body stands to sit on the ground at a pose.
func (m *Mover) besideSeat(seat geom.Pose) geom.Pose {
	if !m.anatomy().FourLegged() {
		seat.Position = seat.ToWorld(mgl64.Vec3{0, 0, backwards * float64(m.anatomy().Leg)})
	}
	return seat
}

// groundPerch is for sitting or lying where the body stands. It turns as little as it must to have room.
func (m *Mover) groundPerch(stance scene.Stance) perch {
	body, here := m.anatomy(), m.self.Pose
	if body.FourLegged() {
		return perch{Perch: scene.OnGround(here), approach: here, entry: here, known: true}
	}
	back := backwards * float64(body.Leg)
	behind := back + float64(body.Rump)
	if stance == scene.Lying {
		behind = back + float64(body.Height-body.Hip[1])
	}
	turns := [...]float64{0, 45, -45, 90, -90, 135, -135, 180}
	roomy := slices.IndexFunc(turns[:], func(turn float64) bool {
		at := geom.Pose{Position: here.Position, Facing: here.Facing + turn}
		_, floored := m.groundAt(at.ToWorld(mgl64.Vec3{0, 0, -behind}), here.Position[1], 0.1)
		return floored && m.world.Clear(at.ToWorld(mgl64.Vec3{0, 0.15, float64(body.Leg) - back}), at.ToWorld(mgl64.Vec3{0, 0.15, -behind}), m.index)
	})
	here.Facing = geom.Wrap(here.Facing + turns[max(roomy, 0)])
	seat := geom.Pose{Position: here.ToWorld(mgl64.Vec3{0, 0, -back * share(roomy >= 0)}), Facing: here.Facing}
	return perch{Perch: scene.OnGround(seat), approach: here, entry: here, known: true}
}

// rearrange changes between sitting and lying on what the body is on already, and reports whether that can be done.
func (m *Mover) rearrange(stance scene.Stance) bool {
	p, body := &m.perch, m.anatomy()
	if p.Prop < 0 || stance == scene.Sitting || body.FourLegged() || p.Bed != p.Seat {
		return true
	}
	prop := &m.world.Things[p.Prop]
	beds := slices.DeleteFunc(m.seatsOf(prop, stance, false), func(s scene.Seat) bool { return m.taken(p.Prop, &s) })
	if len(beds) == 0 {
		return false
	}
	bed := slices.MinFunc(beds, func(a, b scene.Seat) int {
		return cmp.Compare(geom.Apart(prop.ToWorld(a.Position), p.Seat.Position), geom.Apart(prop.ToWorld(b.Position), p.Seat.Position))
	})
	fitted := bed.Fit(body, stance, p.Prop, prop.Pose, 1)
	p.Bed, p.Pillow, p.Spot = fitted.Bed, fitted.Pillow, fitted.Spot
	return true
}
