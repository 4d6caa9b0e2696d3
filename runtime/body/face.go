package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// expression is a face that is shown, or is on its way in or out.
type expression struct {
	face          int
	share, wanted float64
}

func (e *expression) advance() {
	const seconds = 0.3
	e.share += mgl64.Clamp(e.wanted-e.share, -tick/seconds, tick/seconds)
}

func init() { kinds[link.Express] = kind{name: "express", channels: faces, run: (*Mover).express} }

// express fades to a face at the strength Distance, or with no name back to the one that the style and clips give.
func (m *Mover) express(n *motor) link.Status {
	all := &m.now.faces
	last := &all[len(all)-1]
	if m.entity.Look == nil {
		return link.Unknown
	} else if n.Named == "" {
		last.wanted = 0
		return link.Completed
	}
	face := m.entity.Look.Model.Rig.Face(n.Named)
	if face < 0 {
		return link.Unknown
	} else if face != last.face {
		last.wanted = 0
		copy(all[:], all[1:])
		*last = expression{face: face}
		m.before.faces = *all
	}
	last.wanted = n.Distance
	return link.Completed
}

// blink is how far an entity's eyes are shut at a time. It blinks once in every spell, at a moment of its own.
func blink(entity int, seconds float64) float32 {
	const spell, closing, opening = 4.0, 0.07, 0.15 // seconds
	spells, into := math.Modf(seconds / spell)
	_, chance := math.Modf((spells*spells + 7*spells + 1) * float64(entity+1) * math.Phi)
	since := (into - 0.1 - 0.8*chance) * spell
	return float32(scene.Ease(0, closing, since) - scene.Ease(closing+tick, closing+tick+opening, since))
}
