package anim

import "github.com/go-gl/mathgl/mgl32"

// At returns the value of a translation or scale track at a time. One with no keys is zero.
func (t *Track) At(time float32) (v mgl32.Vec3) {
	if len(t.Times) > 0 {
		at := locate(t.Times, time)
		t.addVector(&at, &v, &mgl32.Vec3{}, 1)
	}
	return v
}

// Over plays a clip on top of the pose: each property that it animates moves towards the clip's value by the layer's
// weight, and the rest stay as they are. If shares is not nil, it scales the weight for each joint.
func (p *Pose) Over(layer Layer, shares []float32) {
	if layer.Clip == nil {
		return
	}
	for i := range layer.Clip.Tracks {
		t, weight := &layer.Clip.Tracks[i], layer.Weight
		if shares != nil && t.Property != Weights {
			weight *= shares[t.Target]
		}
		if len(t.Times) == 0 || weight <= 0 {
			continue
		}
		at := locate(t.Times, layer.Time)
		switch t.Property {
		case Translation:
			was := p.Joints[t.Target].Translation
			t.addVector(&at, &p.Joints[t.Target].Translation, &was, weight)
		case Scale:
			was := p.Joints[t.Target].Scale
			t.addVector(&at, &p.Joints[t.Target].Scale, &was, weight)
		case Rotation:
			q := &p.Joints[t.Target].Rotation
			x, y, z, w := t.rotation(&at)
			kept := *q
			*q = mgl32.Quat{V: mgl32.Vec3{x, y, z}, W: w}.Scale(weight)
			addRotation(q, kept.V[0], kept.V[1], kept.V[2], kept.W, 1-weight)
			normalise(q)
		case Weights:
			width := t.Width()
			for k := range width {
				p.Weights[t.Target+k] += (t.number(&at, width, k) - p.Weights[t.Target+k]) * weight
			}
		}
	}
}

// Set makes the pose the same as another of its skeleton.
func (p *Pose) Set(other *Pose) {
	copy(p.Joints, other.Joints)
	copy(p.Weights, other.Weights)
}
