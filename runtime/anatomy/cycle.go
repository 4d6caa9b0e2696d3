package anatomy

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// Cycle says when and where each foot is down in a looping clip. Its times are shares of the loop, counted from the
// landing of the first foot, so that the cycles of one body can be blended.
type Cycle struct {
	Start float64 // the share of the clip at which the first foot lands
	Feet  [MostLegs]Footfall
}

// Footfall is one foot's part in a cycle.
type Footfall struct {
	Lands, Down float64 // when it lands, and for how long it stays
	X, Z        float64 // of its ball, half way through that
}

// Backwards returns the cycle of the same clip played backwards. Its times are to be taken away from Start.
func (c Cycle) Backwards() Cycle {
	first := c.Feet[0].Down
	c.Start += first
	for i := range c.Feet {
		f := &c.Feet[i]
		f.Lands = wrap(first - f.Lands - f.Down)
	}
	return c
}

func wrap(share float64) float64 { return share - math.Floor(share) }

// Stands returns how the feet are placed at the start of a clip, which may be nil.
func (b *Body) Stands(clip *anim.Clip) (steps [MostLegs]Step) {
	if len(b.Legs) == 0 {
		return steps
	}
	pose := anim.NewPose(&b.model.Skeleton)
	pose.Sample(clip, 0)
	var f rig.Figure
	f.Set(pose, &b.model.Rig, b.fit)
	for i := range b.Legs {
		steps[i] = b.Legs[i].Step(&f)
	}
	return steps
}

const samples = 60 // of a loop

// Cycle measures a gait. Drift is how far the clip itself travels each second, in the model's units; way is 1 if it goes
// forwards and -1 if backwards. Each foot is taken to be down for at least a share of it.
func (b *Body) Cycle(clip *anim.Clip, drift mgl32.Vec3, way float32, least float64) (c Cycle) {
	if len(b.Legs) == 0 || clip == nil {
		return c
	}
	var paths [MostLegs][samples]mgl32.Vec3
	var f rig.Figure
	pose := anim.NewPose(&b.model.Skeleton)
	for k := range samples {
		time := clip.Duration * float32(k) / samples
		pose.Sample(clip, time)
		f.Set(pose, &b.model.Rig, b.fit)
		for i := range b.Legs {
			paths[i][k] = b.Legs[i].Step(&f).Ball.Sub(b.fit.Mat3().Mul3x1(drift.Mul(time)))
		}
	}
	for i := range b.Legs {
		// The feet of some clips hover, or sink and rise as they go back.
		first, down := 0, 0
		for tolerance := 0.025 * b.Leg; down < int(least*samples) && tolerance < 0.3*b.Leg; tolerance *= 1.5 {
			first, down = contact(&paths[i], way, tolerance)
		}
		const steadiest = samples * 7 / 10
		kept := min(max(down, int(least*samples)), steadiest)
		c.Feet[i] = footfall(&paths[i], first+samples+(down-kept)/2, kept)
	}
	c.Start = c.Feet[0].Lands
	for i := range b.Legs {
		c.Feet[i].Lands = wrap(c.Feet[i].Lands - c.Start)
	}
	return c
}

// contact finds the longest stretch in which a foot is low, within a tolerance, and is being left behind.
func contact(path *[samples]mgl32.Vec3, way, tolerance float32) (first, longest int) {
	back := func(k int) bool { return way*(path[(k+1)%samples][2]-path[k%samples][2]) < 0 }
	// Feet dip through the floor in many clips, so anything below it counts as on it.
	lowest := float32(math.MaxFloat32)
	for k := range path {
		if back(k) {
			lowest = min(lowest, max(path[k][1], 0))
		}
	}
	for k, run := 0, 0; k < 2*samples; k++ {
		if run++; !back(k) || max(path[k%samples][1], path[(k+1)%samples][1]) > lowest+tolerance {
			run = 0
		} else if run > longest {
			first, longest = k+1-run, run
		}
	}
	return first, longest
}

func footfall(path *[samples]mgl32.Vec3, first, down int) Footfall {
	var middle mgl32.Vec3
	for k := range down + 1 {
		middle = middle.Add(path[(first+k)%samples].Mul(1 / float32(down+1)))
	}
	return Footfall{Lands: wrap(float64(first) / samples), Down: float64(down) / samples, X: float64(middle[0]), Z: float64(middle[2])}
}
