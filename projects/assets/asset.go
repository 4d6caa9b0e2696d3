package assets

import (
	"crypto/sha256"
	"slices"
	"sync"

	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// Asset is a model with its settings applied. It is read-only.
type Asset struct {
	Name   string
	Model  *model.Model     // with its joints edited, and its rig complete
	Shape  *rigging.Shaped  // how those joints came about
	Body   *retarget.Body   // nil unless it is mapped to the standard body
	Design *document.Design // nil unless the builder made it
	Figure bool             // it has a skin, a walk or two legs, and so is likely to be a character
	Scale  float64          // metres for each of the file's units
	Hidden []bool           // for each part; nil hides none
	Clips  Clips
	Styles []Style // the first is the plain one

	// The model as it stands in a scene. A character is at the start of its idle clip, unless it is AtRest.
	// Each is worked out once.
	AsProp, AsCharacter, AtRest func() Fitted

	figure   *figure
	problems diag.List
}

// Clip returns the clip that a name means for this model, or nil.
func (a *Asset) Clip(name string) *Clip { return a.Clips.Find(name) }

// OnlyClips reports whether it came from a file of motion, which has nothing to show.
func (a *Asset) OnlyClips() bool { return len(a.Model.Parts) == 0 }

// The lists of a model's fittings, by their keys in its settings.
const (
	Chains    = "chains"
	Sockets   = "sockets"
	BodyParts = "body_parts"
	Faces     = "faces"
	Styles    = "styles"
)

func names[T any](list []T, nameOf func(T) string) []string {
	all := make([]string, len(list))
	for i, item := range list {
		all[i] = nameOf(item)
	}
	return all
}

// Fittings names what is in one of those lists.
func (a *Asset) Fittings(list string) []string {
	switch r := &a.Model.Rig; list {
	case Chains:
		return names(r.Chains, func(c rig.Chain) string { return c.Name })
	case Sockets:
		return names(r.Sockets, func(s rig.Socket) string { return s.Name })
	case BodyParts:
		return names(r.Parts, func(p rig.Part) string { return p.Name })
	case Faces:
		return names(r.Faces, func(f rig.Face) string { return f.Name })
	}
	return names(a.Styles, func(s Style) string { return s.Name })
}

// rigged is a figure at a size, with its rig complete.
type rigged struct {
	model    *model.Model
	scale    float64
	problems diag.List
}

type assetKey struct {
	on      *rigged
	project [sha256.Size]byte // all that its clips could depend on
}

// Asset returns a model of a project or of the gallery, or nil if it is missing or cannot be read.
// The same models, settings and clips give the same pointer.
func (l *Library) Asset(s *document.Snapshot, name string) (*Asset, diag.List) {
	return l.Dressed(s, name, "", diag.Place{})
}

// Dressed is Asset for an entity that names the model at a place. A built character wears the colour, if one is given.
func (l *Library) Dressed(s *document.Snapshot, name string, colour document.Colour, named diag.Place) (*Asset, diag.List) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.turnTo(s); s.Path(document.ModelFile, name) != "" {
		colour = ""
	}
	return l.asset(s, wearing{name, colour}, named, nil)
}

func (l *Library) asset(s *document.Snapshot, who wearing, named diag.Place, through []string) (*Asset, diag.List) {
	f, problems := l.figure(s, who, named)
	if f == nil {
		return nil, problems
	}
	settings, _ := s.Settings(who.name)
	hidden, scale := hiddenParts(f.model, settings, &problems), l.givenScale(s, who.name, append(through, who.name), &problems)
	type fitting struct {
		Scale     float64
		Hidden    []bool
		Limits    []document.Limit
		Chains    []document.Chain
		Sockets   []document.Socket
		Parts     []document.BodyPart
		Cylinders []document.Cylinder
	}
	st, character := l.stagesOf(who), f.body != nil || isFigure(f.model, f.base.gaits()[1])
	depends := fitting{scale, hidden, settings.Limits, settings.Chains, settings.Sockets, settings.Parts, settings.Cylinders}
	r := st.rigs.get(stageKey[figure]{f, fingerprint(depends)}, func() *rigged { return f.rig(settings, scale, hidden) })
	key := assetKey{on: r, project: s.Sum(s.Path(document.SettingsFile, who.name))}
	if character || slices.Contains(f.Bones, true) {
		key.project = l.sum
	}
	a := st.assets.get(key, func() *Asset {
		a := &Asset{Name: who.name, Model: r.model, Shape: f.Shaped, Body: f.body, Design: f.base.design, Figure: character,
			Scale: r.scale, Hidden: hidden, Clips: l.repertoire(s, who.name, f), figure: f}
		a.problems = a.chooseStyles(*settings)
		a.AsProp = sync.OnceValue(func() Fitted { return a.fit(false, nil) })
		a.AtRest = sync.OnceValue(func() Fitted { return a.fit(true, nil) })
		a.AsCharacter = sync.OnceValue(func() Fitted { return a.fit(true, a.Styles[0].Clips[Idle]) })
		return a
	})
	return a, slices.Concat(problems, r.problems, a.problems)
}

// givenScale returns the scale that a model's settings give, or 0. Through lists the models that are scaled like it.
func (l *Library) givenScale(s *document.Snapshot, name string, through []string, problems *diag.List) float64 {
	settings, _ := s.Settings(name)
	switch at := settings.Origin.Key("scale_like").Place(); {
	case settings.ScaleLike == "":
	case settings.Scale != nil:
		problems.Add(diag.Errorf(at, "scale and scale_like are both given").Suggest("keep one of them"))
	case slices.Contains(through, settings.ScaleLike):
		problems.Add(diag.Errorf(at, "%s is scaled like itself", name).Suggest("remove one scale_like"))
	default:
		other, more := l.asset(s, wearing{name: settings.ScaleLike}, at, through)
		if problems.Add(more...); other != nil {
			return other.Scale
		}
	}
	return document.Or(settings.Scale, 0)
}

func (f *figure) rig(settings *document.ModelSettings, scale float64, hidden []bool) *rigged {
	m := *f.model
	switch {
	case scale > 0:
	case f.base.design != nil:
		scale = 1
	default:
		// The size is judged by the model as it came, so that binding a skin to a statue does not shrink it.
		size := bounds(&m, nil, hidden).Transformed(m.Upright().Mat4()).Size()
		scale = autoScale(size, isFigure(f.base.model, f.base.gaits()[1]))
	}
	r := &rigged{model: &m, scale: scale}
	m.Rig, r.problems = f.Complete(m.Rig, m.Upright().Conjugate(), settings, scale, hidden)
	return r
}
