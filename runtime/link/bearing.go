package link

import (
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// Bearing is how a character holds itself. The zero value stands upright and looks straight ahead.
type Bearing struct {
	Stance  scene.Stance
	Gaze    int16   // degrees from its facing to where its head points
	Lowered float32 // metres by which the top of its head is lower than when it stands
}

// Height is how far the entity reaches above its base, in its present stance.
func (p *Percept) Height() float64 { return p.Bounds.Max[1] - float64(p.Lowered) }

// GazeHeading is the way that a character's head points, in degrees like a facing.
func (p *Percept) GazeHeading() float64 { return p.Facing + float64(p.Gaze) }

func (b *Bearing) digest(d *value.Digest) {
	d.Int(int(b.Stance), int(b.Gaze))
	d.Float(float64(b.Lowered))
}
