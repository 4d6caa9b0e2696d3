package body

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// berths lists the free places on something for what a grip holds: its put spots and then the rest, each nearest to a
// point first. They are valid until it is next called.
func (m *Mover) berths(g grip, onto *link.Percept, near mgl64.Vec3) []berth {
	a := &m.hands.hands[g.holder]
	load, block := &a.load, onto.Block()
	m.gatherClutter(a.thing, block.Centre, block.Half.Len()+1)
	m.places = m.places[:0]
	// Flat things of one class make a pile, where others would need a place each.
	piled, spots := false, 0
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
	half := standingRoom(load)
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
		spots = len(m.places)
		if max(block.Half[0], block.Half[2]) < 2*min(half[0], half[2])+0.05 {
			try(berth{block.At(0, 1, 0), geom.Heading(mgl64.Vec3{}, block.Forward), true}, 0)
		} else {
			if m.spread(block, half, 0, a.thing, try); half[0] != half[2] {
				m.spread(block, mgl64.Vec3{half[2], 0, half[0]}, 90, a.thing, try)
			}
		}
	}
	if piled {
		return slices.DeleteFunc(m.places, func(b berth) bool { return m.onBare(b.at) })
	}
	for _, places := range [...][]berth{m.places[:spots], m.places[spots:]} {
		slices.SortStableFunc(places, func(a, b berth) int { return cmp.Compare(a.at.Sub(near).LenSqr(), b.at.Sub(near).LenSqr()) })
	}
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
	m.clutter = slices.DeleteFunc(m.neighbours.Around(near, metres+1, m.clutter), func(i int) bool {
		p := &m.world.Things[i]
		return p.Kind != scene.Prop || i == except || p.Position.Sub(near).Len() >= metres+1 || m.world.Bearer(i) >= 0
	})
}

// cluttered returns one of them that stands where a load would on a berth, or within a gap of that; or nil.
func (m *Mover) cluttered(place berth, load *scene.Load, gap float64) *link.Percept {
	const slack = 0.003 // metres: less than a sheet of paper
	at, half := place.at, standingRoom(load)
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
