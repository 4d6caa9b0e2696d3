package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// machinery is the state of all moving parts.
type machinery struct {
	gears    []gear   // by entity, and then by part
	counted  int      // entities that have been given theirs
	restive  bool     // one is moving, or has a new attribute to follow
	carriers []int    // the gears that carry
	company  *company // no part of the state
}

// gear is one moving part.
type gear struct {
	entity, part  int
	value, speed  float64 // the speed is in values a second
	side          float64 // 1 or -1: which way it last set off
	shown, before float64 // as scene.Moved has it, now and a tick ago
	lap           float64 // the value in which it spins once round; 0 if it does not spin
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
		if len(p.Moving) > 0 {
			w.kin.edit(m.counted).gear = int32(len(m.gears) + 1)
		}
		for i := range p.Moving {
			g := gear{entity: m.counted, part: i, value: Wanted(&p.Moving[i], p.Attributes), side: 1}
			if p.Moving[i].Motion != scene.Spins {
				g.shown, g.before = g.value, g.value
			} else if p.Moving[i].Amount != 0 {
				g.lap = 360 / p.Moving[i].Amount
			}
			if p.Moving[i].Carries {
				m.carriers = append(m.carriers, len(m.gears))
			}
			m.gears, m.restive = append(withRoom(m.gears), g), true
		}
	}
}

// MoveParts plays a tick of the moving parts. It is for the tick's second phase, once the attributes have changed.
func (w *World) MoveParts() {
	m := &w.machinery
	if w.fitGears(); !m.restive {
		return
	}
	if m.company == nil {
		m.company = &company{}
	}
	m.restive, m.company.current = false, false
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
	for _, i := range w.near(p.Position, nearest) {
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
	w.carryRiders(p, part, g, now)
}

func (w *World) gearsOf(entity int) []gear {
	gears := w.machinery.gears
	first := int(w.kin.of(entity).gear) - 1
	if first < 0 {
		return nil
	}
	end := first + 1
	for end < len(gears) && gears[end].entity == entity {
		end++
	}
	return gears[first:end]
}

// Moved returns how far an entity's moving parts have come: between is 0 for the tick before, and 1 for the latest.
func (w *World) Moved(entity int, between float64) (moved scene.Moved) {
	for i, g := range w.gearsOf(entity) {
		v := g.before + (g.shown-g.before)*between
		if g.lap != 0 {
			v = math.Mod(v, g.lap)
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
