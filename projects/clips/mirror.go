package clips

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
)

// Mirror reflects keys left for right, track by track, so that they keep their times, eases and handles.
type Mirror struct {
	body    *body
	twins   []int
	reflect mgl32.Mat3 // in the model's space
}

// NewMirror makes a model's mirror.
func NewMirror(m *model.Model) *Mirror {
	b := bodyOf(m)
	return &Mirror{b, retarget.Twins(m), b.upright.Transpose().Mul3(mgl32.Diag3(mgl32.Vec3{-1, 1, 1})).Mul3(b.upright)}
}

// Clip returns a clip's reflection.
func (r *Mirror) Clip(c *keys.Clip) *keys.Clip {
	mirrored, morphs := c.Copy(), r.body.MorphNames()
	mirrored.Parts, mirrored.Events = slices.Clone(c.Parts), slices.Clone(c.Events)
	for i, part := range c.Parts {
		mirrored.Parts[i] = retarget.TwinName(part)
	}
	for i, e := range c.Events {
		if e.Kind == anim.FootstepEvent {
			mirrored.Events[i].Name = retarget.TwinName(e.Name)
		}
	}
	for i := range mirrored.Tracks {
		t := &mirrored.Tracks[i]
		other, joint := retarget.TwinName(t.Target), r.body.Skeleton.Find(t.Target)
		switch {
		case t.Channel == keys.Morph && slices.Contains(morphs, other), t.Channel == keys.Event && strings.HasPrefix(t.Target, anim.FootstepEvent):
			t.Target = other
		case t.Channel < keys.Morph && joint >= 0:
			r.track(t, joint)
		}
	}
	return mirrored
}

func (r *Mirror) track(t *keys.Track, joint int) {
	b, twin := r.body, r.twins[joint]
	if t.Target = b.Skeleton.Names[twin]; t.Channel == keys.Scale {
		return
	}
	// Across takes the axes that the channel is given in to the twin's.
	from, to := b.above(joint), b.above(twin)
	if t.Channel == keys.Turn {
		from, to = axes(b.rest[joint]), axes(b.rest[twin])
	}
	across := Invert(to.Mat4()).Mat3().Mul3(r.reflect).Mul3(from)
	if t.Channel == keys.Turn {
		across = across.Mul(across.Det()) // a reflected turn goes the other way about its axis
	}
	carry := func(v [3]float64) (carried [3]float64) {
		for row := range 3 {
			for column := range 3 {
				carried[row] += float64(across.At(row, column)) * v[column]
			}
		}
		return carried
	}
	reflect := carry
	var was, became [3]float64
	if t.Channel == keys.Turn {
		reflect = func(v [3]float64) [3]float64 {
			q, near := anim.Angles(v).Quat(), carry([3]float64{v[0] - was[0], v[1] - was[1], v[2] - was[2]})
			q.V = across.Mul3x1(q.V)
			return anim.AnglesOf(q, anim.Angles{became[0] + near[0], became[1] + near[1], became[2] + near[2]})
		}
	}
	t.Keys = slices.Clone(t.Keys)
	for i := range t.Keys {
		key := &t.Keys[i]
		was, became = key.Value, reflect(key.Value)
		if key.Value = t.Channel.Tidy(became); key.Slopes != nil {
			key.Slopes = &[2][3]float64{t.Channel.Tidy(carry(key.Slopes[0])), t.Channel.Tidy(carry(key.Slopes[1]))}
		}
	}
}

func axes(m mgl32.Mat4) mgl32.Mat3 {
	return mgl32.Mat3FromCols(m.Col(0).Vec3().Normalize(), m.Col(1).Vec3().Normalize(), m.Col(2).Vec3().Normalize())
}

func (r *Mirror) root(t anim.Track) anim.Track {
	t.Values = slices.Clone(t.Values)
	for values := range slices.Chunk(t.Values, 3) {
		v := r.reflect.Mul3x1(mgl32.Vec3(values))
		copy(values, v[:])
	}
	return t
}

// File reflects a clip's file: its own keys, events and body parts, and by its mirror field the clip under it.
// If one of its tracks has a fault, it changes nothing.
func (r *Mirror) File(c *document.Clip) error {
	own, problems := read(c, r.body.Model, &keys.Clip{})
	if problems.HasErrors() {
		return problems
	}
	own = r.Clip(own)
	c.Mirror, c.Parts = !c.Mirror && c.From != "", own.Parts
	for i, t := range own.Tracks {
		*fields(&c.Tracks[i])[t.Channel], c.Tracks[i].Keys = t.Target, document.KeyText(t.Text())
	}
	for i, e := range c.Events {
		if e.Kind == anim.FootstepEvent {
			c.Events[i].Name = retarget.TwinName(e.Name)
		}
	}
	return nil
}
