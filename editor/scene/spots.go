package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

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
