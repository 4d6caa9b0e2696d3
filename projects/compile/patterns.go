package compile

import (
	"slices"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/runtime/scene"
)

// vocabulary is the words that a scene's scripts and attributes have in them.
type vocabulary struct {
	texts []string
	seen  map[string]bool
}

func (v *vocabulary) add(texts ...string) {
	for _, text := range texts {
		if !v.seen[text] {
			v.seen[text], v.texts = true, append(v.texts, text)
		}
	}
}

func (v *vocabulary) addMind(m *scene.Mind, attributes []scene.Attribute) {
	for _, script := range m.Scripts {
		v.add(script.Text.Source)
	}
	for _, text := range slices.Concat(m.Beliefs, m.Goals, m.Controls) {
		v.add(text.Source)
	}
	for _, a := range attributes {
		v.addLiteral(a.Value)
	}
	v.addGraph(m.Graph)
}

func (v *vocabulary) addSteps(interactions []scene.Interaction) {
	for _, in := range interactions {
		for _, step := range slices.Concat(in.Steps, in.Finally) {
			v.add(step.Source)
		}
	}
}

func (v *vocabulary) addLiteral(l scene.Literal) {
	v.add(l.Word)
	for _, item := range l.Items {
		v.addLiteral(item)
	}
}

func (v *vocabulary) addGraph(g *scene.Graph) {
	for i := 0; g != nil && i < len(g.Modes); i++ {
		mode := &g.Modes[i]
		v.add(mode.Enter.Source, mode.Exit.Source)
		for _, behaviour := range mode.Behaviours {
			v.add(behaviour.Do.Source)
		}
		v.addGraph(mode.Graph)
	}
}

// has reports whether a name stands anywhere as a whole word.
func (v *vocabulary) has(name string) bool {
	return slices.ContainsFunc(v.texts, func(text string) bool { return assets.Says(text, name) })
}

// stock gives a scene its pictures and, if it spawns anything, a pattern for each template and model that it names.
// What is spawned may be in a variable, so a name anywhere in a script or an attribute counts.
func (b *builder) stock(sc *scene.Scene) {
	for _, name := range b.project.Names(document.PictureFile) {
		data, problems := assets.Picture(b.project, name)
		b.problems.Add(problems...)
		sc.Pictures = append(sc.Pictures, scene.Picture{Name: name, Data: data})
	}
	words, names := vocabulary{seen: map[string]bool{}}, roster{}
	words.addMind(&sc.Mind, sc.Attributes)
	for i := range sc.Entities {
		words.addMind(&sc.Entities[i].Mind, sc.Entities[i].Attributes)
		names[sc.Entities[i].Name] = i
	}
	words.addSteps(b.interactions)
	if !words.has("spawn") {
		return
	}
	sc.Stock = slices.Concat(b.project.Names(document.TemplateFile), b.models, cast.Presets(), gallery.Props())
	for known := -1; known < len(sc.Patterns); {
		known = len(sc.Patterns)
		for _, name := range sc.Stock {
			if _, found := sc.FindOrigin(name); found || !words.has(name) {
				continue
			}
			if source, usable := b.pattern(name); usable {
				e := scene.Entity{Name: name}
				b.entity(&e, &source, names)
				e.Parent, sc.Patterns = -1, append(sc.Patterns, e)
				words.addMind(&e.Mind, e.Attributes)
				words.addSteps(b.interactions)
			}
		}
	}
}

// pattern returns the entity that a name stands for: a template, or else a plain one of a model.
func (b *builder) pattern(name string) (source document.Entity, usable bool) {
	switch own := slices.Contains(b.models, name); {
	case b.project.Path(document.TemplateFile, name) != "":
		source, problems := b.project.Resolve(document.Entity{Name: name, Like: name})
		b.problems.Add(problems...)
		source.Parent = ""
		return source, true
	case own:
		a, _ := b.library.Asset(b.project, name)
		if a == nil || a.OnlyClips() {
			return source, false
		} else if !a.Figure {
			return document.Entity{Prop: name}, true
		}
	case !slices.Contains(cast.Presets(), name):
		source.Prop = name
		if mass := gallery.UsualMass(name); mass > 0 {
			source.Mass = &mass
		}
		return source, name != gallery.Route
	}
	return document.Entity{Character: name}, true
}
