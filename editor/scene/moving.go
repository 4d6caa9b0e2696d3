package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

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
