package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/tools"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/gallery/cast"
	"troupe/runtime/scene"
)

type (
	entity      = document.Entity
	entitySheet = workspace.Sheet[entity]
)

func entityMind(e *entity) mind {
	return mind{&e.Scripts, &e.Goals, &e.Beliefs, &e.Attributes, &e.Modes, nil}
}

func entityProperties(c *core.Core, name string) []ui.Property {
	e, _ := c.Entity(name)
	built := &c.Compiled().Entities[c.Scene().Find(name)] // has the defaults filled in
	s := &entitySheet{Core: c, Subject: name,
		Update: func(ch *document.Change, change func(*entity)) error { return c.EditEntity(ch, name, change) }}
	s.Title(name, map[scene.Kind]string{
		scene.Group: "group", scene.Character: "character", scene.Prop: "prop", scene.Marker: "marker", scene.Route: "route", scene.Zone: "zone",
		scene.Light: "light", scene.Viewpoint: "camera",
	}[built.Kind])
	s.Name(name)
	addTemplate(s, e)
	parents := []string{""}
	for _, other := range c.Scene().Entities {
		if other.Name != name {
			parents = append(parents, other.Name)
		}
	}
	s.Add(ui.Property{ID: "parent", Control: ui.Choice, Label: "Parent", Text: e.Parent, Placeholder: "none", Options: parents,
		SetText: func(parent string) error { return setParent(c, name, parent) }})
	addPlace(s, e, built)
	addShape(s, e, built)
	s.Text(ui.Line, "class", "Class", e.Class, "none", func(e *entity, v string) { e.Class = v }).Tip = "What scripts test with is(thing, class)"
	switch built.Kind {
	case scene.Character:
		addCharacter(s, e, built)
	case scene.Prop:
		addLife(s, built)
		addMatter(s, e, built)
	case scene.Route:
		addRoute(s, e)
	case scene.Zone:
		s.Heading("Trigger")
		s.Note(fmt.Sprintf("To react to someone in it, give an edge or a behaviour the condition inside(self, %s). Any name can stand in place of self.", name))
	case scene.Viewpoint:
		addLens(s, e, built.Lens)
	}
	if built.Voice != nil {
		addVoice(s, name, e.Voice, func(e *entity) **document.Voice { return &e.Voice })
	}
	if built.Shine != nil {
		addLight(s, e)
	}
	if built.Kind == scene.Prop {
		addSmart(s, name, built)
	}
	shown := entityMind(&e)
	shown.given = built.Attributes
	addMind(s, shown, entityMind)
	return s.Properties
}

func addShape(s *entitySheet, e entity, built *scene.Entity) {
	c, model := s.Core, cmp.Or(e.Character, e.Prop)
	models := slices.DeleteFunc(assets.Names(c.Snapshot()), func(name string) bool {
		a, _ := c.Asset(name)
		return a != nil && a.OnlyClips()
	})
	imported := slices.Contains(models, model)
	if !imported && (built.Kind == scene.Prop || built.Kind == scene.Zone) || e.Size != nil {
		size := document.Or(e.Size, gallery.DefaultSize(e.Prop))
		s.Numbers("size", "Size", "m", 0.02, size[:], func(e *entity, v []float64) { e.Size = (*mgl64.Vec3)(v) }).Tip = "Width, height and depth"
	}
	if built.Kind != scene.Character && built.Kind != scene.Prop {
		return
	}
	if imported || e.Character != "" || e.Scale != nil {
		s.Number("scale", "Scale", "×", 0.01, document.Or(e.Scale, 1), func(e *entity, v float64) { e.Scale = &v })
	}
	var choice *ui.Property
	if e.Character != "" {
		choice = s.Text(ui.Choice, "character", "Model", model, "", func(e *entity, v string) { e.Character = v })
		choice.Options = slices.Concat(cast.Presets(), slices.DeleteFunc(models, func(name string) bool { return slices.Contains(cast.Presets(), name) }))
	} else {
		choice = s.Text(ui.Choice, "prop", "Model", model, "", func(e *entity, v string) { e.Prop = v })
		choice.Options = slices.Concat(slices.DeleteFunc(slices.Clone(gallery.Props()), func(p string) bool { return isHelper(entity{Prop: p}) }), models)
	}
	if assets.Has(c.Snapshot(), model) {
		choice.Actions = []ui.Action{{Label: "Its parts, clips and scale", Icon: ui.IconRight,
			Do: core.Surely(func() { c.Reveal(core.Source{Selection: core.Selection{Kind: core.Model, Name: model}}) })}}
	}
	if !imported {
		e.Colour = cmp.Or(e.Colour, document.Colour(gallery.Find(e.Prop).Colour))
	}
	s.Text(ui.Swatch, "colour", "Colour", string(e.Colour), "#rrggbb", func(e *entity, v string) { e.Colour = document.Colour(v) })
	if built.Kind == scene.Prop {
		colliders := []string{scene.NoCollider: "none", scene.BoxCollider: "box", scene.MeshCollider: "mesh", scene.PartsCollider: "parts"}
		p := s.Text(ui.Choice, "collider", "Collider", colliders[built.Collider], "", func(e *entity, v string) { e.Collider = v })
		p.Options, p.Tip = colliders, "The shape by which it blocks walking and sight. Parts are the few boxes that a prop of the gallery has."
	}
}

func addCharacter(s *entitySheet, e entity, built *scene.Entity) {
	c := s.Core
	s.Heading("Character")
	modes := s.Text(ui.Choice, "modes", "Modes", e.Modes, "none", func(e *entity, v string) { e.Modes = v })
	modes.Options = append([]string{""}, c.Snapshot().Names(document.GraphFile)...)
	modes.Actions = []ui.Action{{Label: "New", Do: func() error {
		err := c.Edit("New mode graph", func(ch *document.Change) error {
			_, err := c.GiveGraph(ch, e.Name)
			return err
		})
		if graph, _ := c.Graph(); err == nil {
			c.Show(core.Source{Selection: core.Selection{Kind: core.Graph, Graph: graph}})
		}
		return err
	}}}
	addStance(s, e, built)
	s.Number("speed", "Speed", "m/s", 0.02, built.Speed, func(e *entity, v float64) { e.Speed = &v })
	s.Number("radius", "Radius", "m", 0.01, built.Radius, func(e *entity, v float64) { e.Radius = &v }).Tip = "How far it keeps from what is solid"
	addSenses(s, built)
	addDriving(s, built)
	s.Check("coarse", "Coarse", "Simulate only its outline", built.Coarse, func(e *entity, v bool) { e.Coarse = &v })
	s.Check("remote", "Remote", "Its mind is another program", built.Remote, func(e *entity, v bool) { e.Remote = &v })
}

// addLife offers a prop senses and a speed.
func addLife(s *entitySheet, built *scene.Entity) {
	s.Check("lively", "Lively", "It has senses and can fly", built.Lively(), func(e *entity, v bool) {
		if e.Speed, e.Sight, e.Hearing = nil, nil, nil; v {
			e.Speed = new(1.0)
		}
	})
	if built.Lively() {
		s.Number("speed", "Speed", "m/s", 0.02, built.Speed, func(e *entity, v float64) { e.Speed = &v }).Tip = "At which walk_to, follow and wander carry it through the air"
		addSenses(s, built)
	}
}

func addSenses(s *entitySheet, built *scene.Entity) {
	c := s.Core
	p := s.Numbers("sight", "Sight", "m °", 0.5, []float64{built.Sight.Range, built.Sight.Angle}, func(e *entity, v []float64) {
		e.Sight = &document.Sight{Range: &v[0], Angle: &v[1]}
	})
	p.Tip = "How far it sees, and the angle from edge to edge"
	s.Number("hearing", "Hearing", "m", 0.1, tools.Hearing(c.Compiled(), built), func(e *entity, v float64) { e.Hearing = &v }).
		Tip = "How far away it hears what others say"
}

func addRoute(s *entitySheet, route entity) {
	points := route.Points
	s.Check("loop", "Loop", "Back to the first point", document.Or(route.Loop, false), func(e *entity, v bool) { e.Loop = &v })
	s.Heading("Points").Actions = []ui.Action{{Label: "Add a point", Icon: ui.IconAdd, Do: func() error {
		next := mgl64.Vec3{}
		if n := len(points); n > 0 {
			// Two metres on, in the way that the last leg leads.
			way := points[n-1].Sub(points[max(n-2, 0)])
			sin, cos := math.Sincos(math.Atan2(way[0], way[2]))
			next = points[n-1].Add(mgl64.Vec3{math.Round(2 * sin), 0, math.Round(2 * cos)})
		}
		return s.Edit("points", func(e *entity) { e.Points = append(slices.Clone(points), next) })
	}}}
	for i, point := range points {
		s.Numbers(fmt.Sprint("points/", i), "", "m", 0.02, point[:], func(e *entity, v []float64) {
			e.Points = slices.Replace(slices.Clone(points), i, i+1, mgl64.Vec3(v))
		}).Actions = []ui.Action{s.Remove("points", func(e *entity) { e.Points = without(points, i) })}
	}
}
