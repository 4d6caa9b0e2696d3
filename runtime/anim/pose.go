package anim

import "github.com/go-gl/mathgl/mgl32"

// Pose is a skeleton at one moment. Its owner may reuse it: only NewPose allocates.
type Pose struct {
	Skeleton *Skeleton
	Joints   []Transform // each in its parent's space
	Weights  []float32   // of the morph targets

	turned []float32 // during a blend, how much weight each joint's rotation has been given
}

// Layer is a clip at a moment, and its share of a blend. Times outside the clip hold its first or last keys.
type Layer struct {
	Clip         *Clip
	Time, Weight float32
}

// NewPose returns a skeleton's rest pose.
func NewPose(s *Skeleton) *Pose {
	p := &Pose{
		Skeleton: s,
		Joints:   make([]Transform, len(s.Rest)),
		Weights:  make([]float32, len(s.Weights)),
		turned:   make([]float32, len(s.Rest)),
	}
	p.Reset()
	return p
}

// Reset goes back to the rest pose.
func (p *Pose) Reset() {
	copy(p.Joints, p.Skeleton.Rest)
	copy(p.Weights, p.Skeleton.Weights)
}

// Sample sets the pose to one clip at a time in seconds. What the clip does not animate is at rest.
func (p *Pose) Sample(clip *Clip, time float32) {
	p.Blend([]Layer{{Clip: clip, Time: time, Weight: 1}})
}

// Blend sets the pose to the weighted mean of layers. Where the weights fall short of 1, or a clip leaves
// something out, the rest pose makes up the difference; weights that add up to more are scaled down.
func (p *Pose) Blend(layers []Layer) {
	p.Reset()
	clear(p.turned)
	var total float32
	for _, layer := range layers {
		if layer.Clip != nil && layer.Weight > 0 {
			total += layer.Weight
		}
	}
	for _, layer := range layers {
		if layer.Clip != nil && layer.Weight > 0 {
			p.add(layer.Clip, layer.Time, layer.Weight/max(total, 1))
		}
	}
	for i, weight := range p.turned {
		if weight == 0 {
			continue
		}
		q := &p.Joints[i].Rotation
		if weight < 0.9999 {
			rest := &p.Skeleton.Rest[i].Rotation
			addRotation(q, rest.V[0], rest.V[1], rest.V[2], rest.W, 1-weight)
		}
		normalise(q)
	}
}

// add mixes in one clip. Everything but rotation is summed as its difference from rest.
// Nearly all tracks are linear, with keys close together; that case is written out here, as calls would double its cost.
func (p *Pose) add(clip *Clip, time, weight float32) {
	var at span
	var located []float32
	var bendA, bendB float32
	for i := range clip.Tracks {
		t := &clip.Tracks[i]
		if len(t.Times) == 0 {
			continue
		}
		// Tracks commonly share one array of times.
		if len(t.Times) != len(located) || &t.Times[0] != &located[0] {
			at, located = locate(t.Times, time), t.Times
			u, v := at.along, 1-at.along
			bendA, bendB = v*(1-v*v)/3, u*(1-u*u)/3
		}
		switch t.Property {
		case Translation, Scale:
			sum, rest := &p.Joints[t.Target].Translation, &p.Skeleton.Rest[t.Target].Translation
			if t.Property == Scale {
				sum, rest = &p.Joints[t.Target].Scale, &p.Skeleton.Rest[t.Target].Scale
			}
			if t.Interpolation != Linear {
				t.addVector(&at, sum, rest, weight)
				continue
			}
			a, b, u := (*[3]float32)(t.Values[at.from*3:]), (*[3]float32)(t.Values[at.to*3:]), at.along
			sum[0] += (a[0] - rest[0] + (b[0]-a[0])*u) * weight
			sum[1] += (a[1] - rest[1] + (b[1]-a[1])*u) * weight
			sum[2] += (a[2] - rest[2] + (b[2]-a[2])*u) * weight
		case Rotation:
			var x, y, z, w float32
			a, b := (*[4]float32)(t.Values[at.from*4:]), (*[4]float32)(t.Values[at.to*4:])
			if cosine := a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3]; t.Interpolation == Linear && cosine > 0.97 {
				// Two terms of the series for sin(uθ)/sin θ are exact to 1e-4 here, and need no trigonometry.
				ofA, ofB := 1-at.along+bendA*(1-cosine), at.along+bendB*(1-cosine)
				x, y, z, w = a[0]*ofA+b[0]*ofB, a[1]*ofA+b[1]*ofB, a[2]*ofA+b[2]*ofB, a[3]*ofA+b[3]*ofB
			} else {
				x, y, z, w = t.rotation(&at)
			}
			if q := &p.Joints[t.Target].Rotation; p.turned[t.Target] == 0 {
				q.V[0], q.V[1], q.V[2], q.W = x*weight, y*weight, z*weight, w*weight
			} else {
				addRotation(q, x, y, z, w, weight)
			}
			p.turned[t.Target] += weight
		case Weights:
			width := t.Width()
			for k := range width {
				p.Weights[t.Target+k] += (t.number(&at, width, k) - p.Skeleton.Weights[t.Target+k]) * weight
			}
		}
	}
}

// addRotation adds whichever of a rotation's two signs lies nearer the sum, so that a blend turns the short way.
func addRotation(sum *mgl32.Quat, x, y, z, w, weight float32) {
	if sum.V[0]*x+sum.V[1]*y+sum.V[2]*z+sum.W*w < 0 {
		weight = -weight
	}
	sum.V[0] += x * weight
	sum.V[1] += y * weight
	sum.V[2] += z * weight
	sum.W += w * weight
}
