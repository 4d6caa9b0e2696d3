package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// machinery is the state of all moving parts.
type machinery struct {
	gears   []gear // by entity, and then by part
	counted int    // entities that have been given theirs
	restive bool   // one is moving, or has a new attribute to follow
}

// gear is one moving part.
type gear struct {
	entity, part  int
	value, speed  float64 // the speed is in values a second
	side          float64 // 1 or -1: which way it last set off
	shown, before float64 // as scene.Moved has it, now and a tick ago
}

func (m *machinery) digest(d *value.Digest) {
	for _, g := range m.gears {
		d.Float(g.value, g.speed, g.side, g.shown)
	}
}

// Wanted is the value that a moving part's attribute asks of it.
func Wanted(part *scene.MovingPart, attributes value.Value) float64 {
	const most = 1e6 // so that no attribute can make a position overflow
	by, v := attributes.Get(part.By), 0.0
	if by.Kind() == value.NumberKind {
		v = by.Number()
	} else if by.Equal(value.Bool(true)) {
		v = 1
	}
	if stops := attributes.Get(part.Stops).Items(); part.Stops != "" && len(stops) > 0 {
		v = stops[int(mgl64.Clamp(v, 0, float64(len(stops)-1)))].Number()
	}
	return mgl64.Clamp(v, -most, most)
}

// fitGears gives the entities that are new their moving parts, each where its attribute has it.
func (w *World) fitGears() {
	m := &w.machinery
	for ; m.counted < len(w.Things); m.counted++ {
		p := &w.Things[m.counted]
		for i := range p.Moving {
			g := gear{entity: m.counted, part: i, value: Wanted(&p.Moving[i], p.Attributes), side: 1}
			if p.Moving[i].Motion != scene.Spins {
				g.shown, g.before = g.value, g.value
			}
			m.gears, m.restive = append(m.gears, g), true
		}
	}
}

// MoveParts plays a tick of the moving parts. It is for the tick's second phase, once the attributes have changed.
func (w *World) MoveParts() {
	m := &w.machinery
	if w.fitGears(); !m.restive {
		return
	}
	m.restive = false
	for i := range m.gears {
		g := &m.gears[i]
		p := &w.Things[g.entity]
		part := &p.Moving[g.part]
		wanted := Wanted(part, p.Attributes)
		if g.value == 0 && wanted != 0 && part.Away {
			g.side = w.sideAway(p, part)
		}
		g.approach(wanted, part.Seconds)
		if g.before = g.shown; part.Motion == scene.Spins {
			g.shown += g.value * tick
		} else {
			g.shown = g.value * g.side
		}
		m.restive = m.restive || g.shown != g.before || g.value != wanted
		if part.Motion == scene.Turns || part.Motion == scene.Slides {
			w.moveSolids(p, part, g)
		}
	}
}

// approach gathers speed for a third of the time that a change of 1 takes, and sheds it in another third.
func (g *gear) approach(wanted, seconds float64) {
	gap := wanted - g.value
	if seconds > tick && gap != 0 {
		top, gain := 1.5/seconds, 4.5/(seconds*seconds)
		g.speed += mgl64.Clamp(math.Copysign(min(top, math.Sqrt(2*gain*math.Abs(gap))), gap)-g.speed, -2*gain*tick, 2*gain*tick)
		if g.speed*tick/gap < 1 {
			g.value += g.speed * tick
			return
		}
	}
	g.value, g.speed = wanted, 0
}

// sideAway is the way in which a part moves away from the nearest character.
func (w *World) sideAway(p *link.Percept, part *scene.MovingPart) float64 {
	middle := geom.Lerp(part.Min, part.Max, 0.5)
	heading := mgl64.TransformCoordinate(middle, part.Matrix(0.01)).Sub(middle)
	side, nearest := 1.0, 3.0 // metres, beyond which nobody is in its way
	for _, i := range w.mobile {
		if other := &w.Things[i]; other.Kind == scene.Character && !other.Gone {
			if apart := other.Position.Sub(p.Position).Len(); apart < nearest {
				side, nearest = math.Copysign(1, -p.ToLocal(other.Position).Sub(middle).Dot(heading)), apart
			}
		}
	}
	return side
}

func (w *World) moveSolids(p *link.Percept, part *scene.MovingPart, g *gear) {
	if g.shown == 0 && g.before == 0 {
		return
	}
	now := part.Matrix(g.shown)
	for _, piece := range part.Solids {
		w.MovePiece(g.entity, piece, geom.Posed(now.Col(3).Vec3(), mgl64.Mat4ToQuat(now)))
	}
	if !part.Carries || g.shown == g.before {
		return
	}
	w.begin()
	was := part.Matrix(g.before)
	back := was.Inv()
	for i := range w.Things {
		rider := &w.Things[i]
		if i == g.entity || !rider.Tangible() || rider.Gone || rider.Parent != nil || rider.Mass > 0 && rider.Kind == scene.Prop && len(part.Solids) > 0 {
			continue // the last is carried by physics
		}
		if at := mgl64.TransformCoordinate(p.ToLocal(rider.Position), back); part.Bears(at) {
			pose := rider.Pose
			if pose.Position = p.ToWorld(mgl64.TransformCoordinate(at, now)); rider.Kind == scene.Character {
				rider.Pose = pose
			} else {
				w.Move(i, pose)
			}
		}
	}
}

func (w *World) gearsOf(entity int) []gear {
	gears := w.machinery.gears
	first, found := slices.BinarySearchFunc(gears, entity, func(g gear, entity int) int { return cmp.Compare(g.entity, entity) })
	if !found {
		return nil
	}
	return gears[first : first+len(w.Things[entity].Moving)]
}

// Moved returns how far an entity's moving parts have come: between is 0 for the tick before, and 1 for the latest.
func (w *World) Moved(entity int, between float64) (moved scene.Moved) {
	for i, g := range w.gearsOf(entity) {
		v := g.before + (g.shown-g.before)*between
		if part := &w.Things[entity].Moving[i]; part.Motion == scene.Spins && part.Amount != 0 {
			v = math.Mod(v, 360/part.Amount)
		}
		moved[i] = float32(v)
	}
	return moved
}

// Lag is how far one of an entity's moving parts has yet to go, in values of its attribute.
func (w *World) Lag(entity, part int) float64 {
	p, gears := &w.Things[entity], w.gearsOf(entity)
	if part < 0 || part >= len(gears) {
		return 0
	}
	return math.Abs(Wanted(&p.Moving[part], p.Attributes) - gears[part].value)
}

// Carrier returns the entity with a moving part that carries whatever has its base at a point, or -1.
func (w *World) Carrier(base mgl64.Vec3) int {
	for _, g := range w.machinery.gears {
		p := &w.Things[g.entity]
		if part := &p.Moving[g.part]; part.Carries && !p.Gone && part.Bears(mgl64.TransformCoordinate(p.ToLocal(base), part.Matrix(g.shown).Inv())) {
			return g.entity
		}
	}
	return -1
}
