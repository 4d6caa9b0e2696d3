package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// propSheet adds what a prop carries for those who use it.
type propSheet struct {
	*entitySheet
	prop  smart.Prop
	all   document.Smart
	built *scene.Entity
}

func addSmart(sheet *entitySheet, name string, built *scene.Entity) {
	c, prop := sheet.Core, smart.Of(sheet.Core, name)
	s, model := propSheet{sheet, prop, prop.All(), built}, prop.Entity.Prop
	s.Heading("How it is used")
	s.Add(ui.Property{ID: "every", Control: ui.Check, Label: "Changes", Text: "Go to every " + model, On: prop.Layer == smart.Model,
		Tip: "For the spots, moving parts, interactions and sounds below, in every scene. Otherwise a change is this one's own, or its template's.",
		SetOn: func(on bool) error {
			c.SharingModel = map[bool]string{true: model}[on]
			c.Reshow()
			return nil
		}})
	s.interactions()
	s.spots()
	s.movingParts()
	s.sounds()
}

// section is one of the four lists: a row for each item, and the details of the one that is unfolded.
type section[T any] struct {
	propSheet
	list    smart.List[T]
	summary func(*T) string
	details func(sheet *workspace.Sheet[T], id string, item T)
}

func (s section[T]) unfold(name string) {
	s.Core.Unfold(core.Unfolded{Entity: s.prop.Entity.Name, List: s.list.Key, Name: name})
}

func (s section[T]) edit(verb, name string, change func(*document.Change) error) error {
	return s.Core.Edit(fmt.Sprintf("%s %s %s of %s", verb, s.list.Noun, name, s.prop.Entity.Name), change)
}

// add makes an item, and unfolds it. It also gives the prop an attribute, if one is named.
func (s section[T]) add(item T, attribute string) error {
	err := s.edit("Add", s.list.Name(&item), func(ch *document.Change) error {
		if attribute != "" {
			if err := s.prop.Provide(ch, attribute); err != nil {
				return err
			}
		}
		return s.list.Put(s.prop, ch, item)
	})
	if err == nil {
		s.unfold(s.list.Name(&item))
	}
	return err
}

func (s section[T]) rows() {
	for _, item := range s.list.Shown(s.all) {
		name := s.list.Name(&item)
		id, u := s.list.Key+"/"+name, s.Core.Unfolded()
		unfolded := u.List == s.list.Key && u.Name == name
		fold := ui.Action{Label: "Edit", Icon: ui.IconDown, Do: core.Surely(func() { s.unfold(name) })}
		if unfolded {
			fold = ui.Action{Label: "Fold", Icon: ui.IconUp, Do: core.Surely(func() { s.Core.Unfold(core.Unfolded{}) })}
		}
		remove := ui.Action{Label: "Remove", Icon: ui.IconClose, Do: func() error {
			return s.edit("Remove", name, func(ch *document.Change) error { return s.list.Remove(s.prop, ch, name) })
		}}
		s.Add(ui.Property{ID: id, Control: ui.Item, Label: name, Text: s.summary(&item), On: unfolded, Actions: []ui.Action{fold, remove}})
		if unfolded {
			s.unfolded(item, name)
		}
	}
}

func (s section[T]) unfolded(item T, name string) {
	id := s.list.Key + "//"
	source, overrides := s.list.Source(s.prop, name)
	whose := s.Add(ui.Property{ID: id + "source", Control: ui.Note, Text: source})
	if overrides {
		whose.Actions = []ui.Action{{Label: "Revert", Do: func() error {
			return s.edit("Revert", name, func(ch *document.Change) error { return s.list.Revert(s.prop, ch, name) })
		}}}
	}
	s.Add(ui.Property{ID: id + "name", Control: ui.Line, Label: "Name", Text: name, SetText: func(typed string) error {
		typed = strings.TrimSpace(typed)
		if typed == name {
			return nil
		}
		err := s.edit("Rename", name, func(ch *document.Change) error { return s.list.Rename(s.prop, ch, name, typed) })
		if err == nil {
			s.unfold(typed)
		}
		return err
	}})
	sheet := workspace.Sheet[T]{Core: s.Core, Subject: s.prop.Entity.Name,
		Update: func(ch *document.Change, change func(*T)) error { return s.list.Change(s.prop, ch, name, change) }}
	s.details(&sheet, id, item)
	s.Properties = append(s.Properties, sheet.Properties...)
}

// unlessZero returns nil for a vector of zeros, so that its key is not written.
func unlessZero(v []float64) *mgl64.Vec3 {
	if mgl64.Vec3(v) == (mgl64.Vec3{}) {
		return nil
	}
	return (*mgl64.Vec3)(v)
}

func (s propSheet) spots() {
	type spot = document.Spot
	parts := []string{""}
	for _, part := range s.built.Moving {
		parts = append(parts, part.Name)
	}
	spots := section[spot]{s, smart.Spots, func(p *spot) string { return cmp.Or(p.Kind, scene.SpotKinds[0]) }, func(sheet *workspace.Sheet[spot], id string, p spot) {
		kind := sheet.Text(ui.Choice, id+"kind", "For", cmp.Or(p.Kind, scene.SpotKinds[0]), "", func(p *spot, v string) { p.Kind = v })
		kind.Options, kind.Tip = scene.SpotKinds, "Where feet stand, a hand grasps, someone sits or lies, or a thing is put"
		base, scale := compile.SpotBase(s.built, &p), document.Or(s.prop.Entity.Scale, 1)
		at := centimetres(base.Add(document.Or(p.At, mgl64.Vec3{}).Mul(scale)))
		sheet.Numbers(id+"at", "At", "m", 0.01, at[:], func(p *spot, v []float64) {
			p.At = unlessZero(centimetres(mgl64.Vec3(v).Sub(base).Mul(1 / scale))[:])
		}).Tip = "From the middle of the prop's underside. Or drag its dot in the view."
		sheet.Number(id+"facing", "Facing", "°", 1, p.Facing, func(p *spot, v float64) { p.Facing = math.Mod(v, 360) }).Tip = "0 is the way that the prop faces"
		if len(parts) > 1 || p.Part != "" {
			sheet.Text(ui.Choice, id+"part", "Goes with", p.Part, "no moving part", func(p *spot, v string) { p.Part = v }).Options = parts
		}
	}}
	s.Heading("Spots")
	spots.rows()
	s.Add(ui.Property{ID: "spots/", Control: ui.Choice, Placeholder: "Add a spot", Options: scene.SpotKinds, SetText: func(kind string) error {
		// Each begins where it is likeliest to be wanted: before the prop, on its front, or on its top.
		fresh := spot{Name: smart.Spots.Free(s.prop, kind), Kind: kind, From: &mgl64.Vec3{0, 1, 0}}
		switch scene.SpotKind(slices.Index(scene.SpotKinds, kind)) {
		case scene.StandSpot:
			fresh.From, fresh.At, fresh.Facing = &mgl64.Vec3{0, 0, 0.5}, &mgl64.Vec3{0, 0, 0.45}, 180
		case scene.GraspSpot:
			fresh.From = &mgl64.Vec3{0, 0.5, 0.5}
		}
		return spots.add(fresh, "")
	}})
}

var motionUnits = [...]string{scene.Turns: "°", scene.Slides: "m", scene.Spins: "°/s", scene.Scales: "×", scene.Glows: "×"}

func motionOf(p *document.MovingPart) scene.Motion {
	return scene.Motion(max(slices.Index(scene.Motions, p.Motion), 0))
}

func (s propSheet) movingParts() {
	type part = document.MovingPart
	if s.built.Look == nil {
		return
	}
	nodes := slices.DeleteFunc(slices.Clone(s.built.Look.Model.Skeleton.Names), func(name string) bool { return name == "" })
	parts := section[part]{s, smart.Moving, func(p *part) string { return scene.Motions[motionOf(p)] + "s by " + p.By }, func(sheet *workspace.Sheet[part], id string, p part) {
		s.movingPart(sheet, id, p, nodes)
	}}
	s.Heading("Moving parts")
	parts.rows()
	s.Add(ui.Property{ID: "moving/", Control: ui.Choice, Placeholder: "Add one of the model's nodes", Options: nodes, SetText: func(node string) error {
		fresh := part{Name: smart.Moving.Free(s.prop, document.Word(node)), By: "open", Motion: scene.Motions[scene.Turns]}
		if fresh.Name != node {
			fresh.Node = node
		}
		return parts.add(fresh, fresh.By)
	}})
}

func (s propSheet) movingPart(sheet *workspace.Sheet[document.MovingPart], id string, p document.MovingPart, nodes []string) {
	type part = document.MovingPart
	c, motion, node := s.Core, motionOf(&p), cmp.Or(p.Node, p.Name)
	sheet.Text(ui.Choice, id+"node", "Node", node, "", func(p *part, v string) { p.Node = v }).Options = nodes
	sheet.Text(ui.Choice, id+"motion", "Motion", scene.Motions[motion], "", func(p *part, v string) { p.Motion, p.Amount = v, nil }).Options = scene.Motions
	by := sheet.Text(ui.Choice, id+"by", "Follows", p.By, "", func(p *part, v string) { p.By = v })
	by.Tip = "The attribute that moves it. True counts as 1. Add another under Attributes."
	for _, a := range s.all.Attributes {
		if a.Value.Kind == scene.Bool || a.Value.Kind == scene.Number {
			by.Options = append(by.Options, a.Name)
		}
	}
	if motion != scene.Glows {
		sheet.Text(ui.Choice, id+"axis", "Axis", cmp.Or(p.Axis, "y"), "", func(p *part, v string) { p.Axis = v }).Options = []string{"x", "y", "z"}
	}
	step := map[bool]float64{true: 1, false: 0.01}[motion == scene.Turns || motion == scene.Spins]
	sheet.Number(id+"amount", "Amount", motionUnits[motion], step, document.Or(p.Amount, compile.DefaultAmounts[motion]), func(p *part, v float64) { p.Amount = &v }).
		Tip = "When its attribute is true, or 1"
	sheet.Number(id+"seconds", "Takes", "s", 0.02, document.Or(p.Seconds, compile.DefaultSeconds), func(p *part, v float64) { p.Seconds = new(max(v, 0)) })
	i := slices.IndexFunc(s.built.Moving, func(built scene.MovingPart) bool { return built.Name == p.Name })
	if i < 0 {
		return
	}
	built := &s.built.Moving[i]
	if motion == scene.Turns || motion == scene.Spins || motion == scene.Scales {
		scale := document.Or(s.prop.Entity.Scale, 1)
		origin := built.Pivot.Sub(document.Or(p.Pivot, mgl64.Vec3{}).Mul(scale))
		sheet.Numbers(id+"pivot", "Pivot", "m", 0.01, centimetres(built.Pivot)[:], func(p *part, v []float64) {
			p.Pivot = unlessZero(centimetres(mgl64.Vec3(v).Sub(origin).Mul(1 / scale))[:])
		}).Tip = "From the middle of the prop's underside. Or drag its dot in the view."
	}
	if motion == scene.Turns {
		sheet.Check(id+"away", "", "Swings away from whoever is near", p.Away, func(p *part, v bool) { p.Away = v })
	}
	most := 1.0
	if motion == scene.Slides {
		sheet.Check(id+"carries", "", "Carries what stands on it", p.Carries, func(p *part, v bool) { p.Carries = v })
		stops := sheet.Text(ui.Choice, id+"stops", "Stops", p.Stops, "none", func(p *part, v string) { p.Stops = v })
		stops.Options, stops.Tip = []string{""}, "A list of distances, such as a lift's floors. The attribute that it follows then says which, from 0."
		for _, a := range s.all.Attributes {
			if a.Value.Kind == scene.List {
				stops.Options = append(stops.Options, a.Name)
			}
			for _, item := range a.Value.Items {
				if a.Name == p.Stops {
					most = max(most, item.Number)
				}
			}
		}
	}
	u := c.Unfolded()
	if !u.Previewed {
		u.Preview = float64(s.built.Start()[i])
	}
	sheet.Add(ui.Property{ID: id + "preview", Control: ui.Slider, Label: "Preview", Max: most, Step: 0.01, Values: []float64{mgl64.Round(u.Preview, 2)},
		Tip: "Shows it moved in the view, and changes nothing", SetValues: func(v []float64) error {
			u.Preview, u.Previewed = v[0], true
			c.Unfold(u)
			return nil
		}})
}
