package bus

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// View plays a bus's motions: it knows where each entity began, and nothing else but what it has been sent.
type View struct {
	clock   int
	figures []figure
}

// Progress is how far along its motions an entity is.
type Progress struct {
	geom.Pose
	// Paced is the sum, over the ticks so far, of the root of the metres covered in each. Strides are in proportion to it,
	// since a body that goes faster both lengthens and quickens them.
	Paced float64
	Speed float64 // metres a tick, eased so that a gait can fade by it
}

type figure struct {
	Progress // at the start of its motions
	motions  []Motion
}

// easing is the share of a change of speed that is left after one tick.
const easing = 0.7

// NewView returns the view of a bus with a clock, with no entities yet.
func NewView(clock int) *View { return &View{clock: max(clock, 1)} }

// Add gives the next entity its first pose.
func (v *View) Add(pose geom.Pose) {
	v.figures = append(v.figures, figure{Progress: Progress{Pose: pose}})
}

// Entities returns how many have been added.
func (v *View) Entities() int { return len(v.figures) }

// Play takes up the motions of the beat at a tick. Those of the beat before are over.
func (v *View) Play(tick int, motions []Motion) {
	for i := range v.figures {
		if f := &v.figures[i]; len(f.motions) > 0 || f.Speed > 0 {
			f.Progress, f.motions = f.after(float64(tick-v.clock), float64(v.clock), v.clock), f.motions[:0]
		}
	}
	for _, m := range motions {
		if m.Entity < len(v.figures) {
			v.figures[m.Entity].motions = append(v.figures[m.Entity].motions, m)
		}
	}
}

// At returns an entity's progress so many ticks after the last beat, which was at a tick. It is one clock behind the bodies.
func (v *View) At(entity, beat int, ticks float64) Progress {
	ticks = mgl64.Clamp(ticks, 0, float64(v.clock))
	return v.figures[entity].after(float64(beat-v.clock)+ticks, ticks, v.clock)
}

// after plays the figure's motions up to a moment, which is so many ticks into their beat.
func (f *figure) after(moment, ticks float64, clock int) Progress {
	p, pace := f.Progress, 0.0
	for i := range f.motions {
		m := &f.motions[i]
		share := mgl64.Clamp((moment-float64(m.From))/float64(m.To-m.From), 0, 1)
		if p.Position, p.Facing = p.Position.Add(m.Move.Mul(share)), p.Facing+m.Turn*share; m.Motor != Shift {
			metres := geom.Apart(m.Move, mgl64.Vec3{})
			p.Paced, pace = p.Paced+math.Sqrt(metres*float64(m.To-m.From))*share, pace+metres/float64(clock)
		}
	}
	if p.Speed = pace + (p.Speed-pace)*math.Pow(easing, ticks); p.Speed < 1e-5 {
		p.Speed = 0
	}
	p.Facing = geom.Wrap(p.Facing)
	return p
}
