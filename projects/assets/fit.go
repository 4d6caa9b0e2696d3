package assets

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Fitted is a model placed in an entity's own space.
type Fitted struct {
	Look   *scene.Look
	Bounds model.Box
}

func isFigure(m *model.Model, walk int) bool { return len(m.Skins) > 0 || walk >= 0 }

func hiddenParts(m *model.Model, settings *document.ModelSettings, problems *diag.List) []bool {
	if len(settings.Hidden) == 0 {
		return nil
	}
	names, hidden := make([]string, len(m.Parts)), make([]bool, len(m.Parts))
	for i, part := range m.Parts {
		names[i] = part.Name
	}
	for i, name := range settings.Hidden {
		if part := slices.Index(names, name); part >= 0 {
			hidden[part] = true
		} else if name != "" {
			// Only a warning: a newer file of the model may simply lack the part.
			problems.Add(diag.Warningf(settings.Origin.Key("hidden").Item(i).Place(), "the model has no part named %q", name).
				Suggest(diag.DidYouMean(name, names, "its parts are "+document.Listed(names))))
		}
	}
	return hidden
}

// autoScale takes a file's units to be metres if that gives a plausible size, then centimetres, then millimetres.
// Failing those, it is made as tall as a human, but no more than twice as long.
func autoScale(size mgl32.Vec3, figure bool) float64 {
	const humanHeight = 1.8
	height, longest := float64(size[1]), float64(max(size[0], size[1], size[2]))
	plausible := func(scale float64) bool {
		switch {
		case scale < 1: // a guess at other units must land on an everyday size
			return longest*scale >= 0.5 && (longest*scale <= 3 || !figure && longest*scale <= 100)
		case figure:
			return longest >= 0.25 && height <= 2.2 && longest <= 10
		}
		return longest >= 0.01 && longest <= 100
	}
	for _, scale := range []float64{1, 0.01, 0.001} {
		if longest == 0 || plausible(scale) {
			return scale
		}
	}
	return humanHeight / max(height, longest/2)
}

// fit scales and turns the model, and puts the middle of its underside on the origin.
func (a *Asset) fit(character bool, idle *Clip) Fitted {
	pose := anim.NewPose(&a.Model.Skeleton)
	if idle != nil {
		pose.Sample(idle.Get(), 0)
	}
	scale := float32(a.Scale)
	fit := a.Model.Upright().Mat4().Mul4(mgl32.Scale3D(scale, scale, scale))
	box := bounds(a.Model, pose, a.Hidden).Transformed(fit)
	if box.Empty() {
		box = model.Box{}
	}
	base := mgl32.Vec3{box.Centre()[0], box.Min[1], box.Centre()[2]}
	// A character turns about the spot that its maker stood it on, not about the middle of its sword or tail.
	if character && box.Min[0] < 0 && box.Max[0] > 0 && box.Min[2] < 0 && box.Max[2] > 0 {
		base[0], base[2] = 0, 0
	}
	look := &scene.Look{Model: a.Model, Fit: mgl32.Translate3D(base.Mul(-1).Elem()).Mul4(fit), Hidden: a.Hidden, Tint: mgl32.Vec3{1, 1, 1}}
	for _, c := range a.Clips {
		look.Clips = append(look.Clips, scene.Clip{Name: c.Name, Get: c.Get})
	}
	for _, style := range a.Styles {
		look.Styles = append(look.Styles, style.played(a.figure))
	}
	look.Measure()
	return Fitted{Look: look, Bounds: model.Box{Min: box.Min.Sub(base), Max: box.Max.Sub(base)}}
}

// bounds is the box of a model's meshes, or of its joints if it has none.
func bounds(m *model.Model, pose *anim.Pose, hidden []bool) model.Box {
	box := m.Bounds(pose, hidden)
	if len(m.Parts) == 0 {
		for _, at := range m.JointPositions(pose) {
			box = box.Add(at)
		}
	}
	return box
}
