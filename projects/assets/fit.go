package assets

import (
	"fmt"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Asset is a model with its settings applied. It is read-only.
type Asset struct {
	Model           *model.Model
	Figure          bool    // it has a skin or a walk, and so is likely to be a character
	Scale           float64 // metres for each of the file's units
	Hidden          []bool  // for each part; nil hides none
	Idle, Walk, Run int     // clips; -1 for none

	// The model as it stands in a scene: at rest, or at the start of its idle clip. Each is worked out once.
	AsProp, AsCharacter func() Fitted
}

// Fitted is a model placed in an entity's own space.
type Fitted struct {
	Look   *scene.Look
	Bounds model.Box
}

// stride is a clip's measured speed and travel, in the file's units.
type stride struct {
	speed float64
	drift mgl32.Vec3
}

// maxFits bounds the fits kept for one model; dragging its scale makes a new one at each step.
const maxFits = 8

// Asset returns a model of a project, or nil if it is missing or cannot be read.
// The same files and settings give the same pointer.
func (l *Library) Asset(s *document.Snapshot, name string) (*Asset, diag.List) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.asset(s, name, diag.Place{}, nil)
}

func (l *Library) asset(s *document.Snapshot, name string, named diag.Place, through []string) (*Asset, diag.List) {
	file := s.Path(document.ModelFile, name)
	if file == "" {
		return nil, diag.List{s.Unknown(document.ModelFile, name, named)}
	}
	source := l.load(s, file)
	settings, problems := s.Settings(name)
	problems = slices.Concat(problems, s.Clash(document.ModelFile, name), source.problems)
	if source.model == nil {
		return nil, problems
	}
	a := &Asset{Model: source.model, Figure: isFigure(source.model, source.gaits[1]), Scale: document.Or(settings.Scale, 0)}
	a.Hidden = hiddenParts(a.Model, settings, &problems)
	a.Idle = chooseClip(a.Model, settings.Idle, source.gaits[0], settings.Origin.Key("idle"), &problems)
	a.Walk = chooseClip(a.Model, settings.Walk, source.gaits[1], settings.Origin.Key("walk"), &problems)
	a.Run = chooseClip(a.Model, settings.Run, source.gaits[2], settings.Origin.Key("run"), &problems)

	switch at := settings.Origin.Key("scale_like").Place(); {
	case settings.ScaleLike == "":
	case settings.Scale != nil:
		problems.Add(diag.Errorf(at, "scale and scale_like are both given").Suggest("keep one of them"))
	case settings.ScaleLike == name || slices.Contains(through, settings.ScaleLike):
		problems.Add(diag.Errorf(at, "%s is scaled like itself", name).Suggest("remove one scale_like"))
	default:
		other, more := l.asset(s, settings.ScaleLike, at, append(through, name))
		if problems.Add(more...); other != nil {
			a.Scale = other.Scale
		}
	}

	key := fmt.Sprint(a.Scale, settings.Turn, a.Hidden, a.Idle, a.Walk, a.Run)
	if known := source.fits[key]; known != nil {
		return known, problems
	}
	if len(source.fits) >= maxFits {
		clear(source.fits)
	}
	source.fits[key] = a
	if a.Scale == 0 {
		a.Scale = autoScale(a.Model.Bounds(nil, a.Hidden).Size(), a.Figure)
	}
	gaits := [3]scene.Gait{{Clip: a.Idle}, source.gait(a.Walk, a.Scale), source.gait(a.Run, a.Scale)}
	a.AsProp = sync.OnceValue(func() Fitted { return a.fit(settings.Turn, gaits, false) })
	a.AsCharacter = sync.OnceValue(func() Fitted { return a.fit(settings.Turn, gaits, true) })
	return a, problems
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

func chooseClip(m *model.Model, name string, guessed int, origin document.Origin, problems *diag.List) int {
	switch clip := m.FindClip(name); {
	case name == "":
		return guessed
	case name == document.NoClip:
		return -1
	case clip >= 0:
		return clip
	}
	names := []string{document.NoClip}
	for _, clip := range m.Clips {
		names = append(names, clip.Name)
	}
	problems.Add(diag.Errorf(origin.Place(), "the model has no clip named %q", name).
		Suggest(diag.DidYouMean(name, names, "choose from "+document.Listed(names))))
	return guessed
}

func (l *loaded) gait(clip int, scale float64) scene.Gait {
	s, known := l.measured[clip]
	if !known {
		s.speed, s.drift = l.model.MeasureGait(clip)
		l.measured[clip] = s
	}
	return scene.Gait{Clip: clip, Speed: s.speed * scale, Drift: s.drift}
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
func (a *Asset) fit(turn float64, gaits [3]scene.Gait, character bool) Fitted {
	pose := anim.NewPose(&a.Model.Skeleton)
	if character && a.Idle >= 0 {
		pose.Sample(&a.Model.Clips[a.Idle], 0)
	}
	scale := float32(a.Scale)
	fit := mgl32.HomogRotate3DY(mgl32.DegToRad(float32(turn))).Mul4(mgl32.Scale3D(scale, scale, scale))
	box := a.Model.Bounds(pose, a.Hidden).Transformed(fit)
	if box.Empty() {
		box = model.Box{}
	}
	base := mgl32.Vec3{box.Centre()[0], box.Min[1], box.Centre()[2]}
	// A character turns about the spot that its maker stood it on, not about the middle of its sword or tail.
	if character && box.Min[0] < 0 && box.Max[0] > 0 && box.Min[2] < 0 && box.Max[2] > 0 {
		base[0], base[2] = 0, 0
	}
	return Fitted{
		Bounds: model.Box{Min: box.Min.Sub(base), Max: box.Max.Sub(base)},
		Look: &scene.Look{
			Model: a.Model, Fit: mgl32.Translate3D(base.Mul(-1).Elem()).Mul4(fit), Hidden: a.Hidden, Tint: mgl32.Vec3{1, 1, 1},
			Idle: gaits[0], Walk: gaits[1], Run: gaits[2],
		},
	}
}
