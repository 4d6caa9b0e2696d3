package tools

import (
	"fmt"
	"image/color"
	"slices"

	"troupe/editor/core"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/render"
)

var spotInks = [...]color.NRGBA{
	scene.StandSpot: {R: 0x4f, G: 0xd6, B: 0xc8, A: 0xff}, scene.GraspSpot: {R: 0xff, G: 0x8a, B: 0xc4, A: 0xff},
	scene.SitSpot: {R: 0xb9, G: 0xa0, B: 0xff, A: 0xff}, scene.LieSpot: {R: 0xb9, G: 0xa0, B: 0xff, A: 0xff},
	scene.PutSpot: {R: 0xff, G: 0xe2, B: 0x7a, A: 0xff},
}

// spotSizes is the radius of each kind's ring, in metres.
var spotSizes = [...]float64{scene.StandSpot: 0.22, scene.GraspSpot: 0.05, scene.SitSpot: 0.16, scene.LieSpot: 0.22, scene.PutSpot: 0.09}

// moved is how far the prop's moving parts are shown.
func (k *Kit) moved(p placed) *scene.Moved {
	sc, frame := k.core.Stage()
	return &frame.Figures[sc.Find(p.Name)].Moved
}

func faces(kind scene.SpotKind) bool { return kind != scene.GraspSpot && kind != scene.PutSpot }

// drawSmart marks the selected prop's spots, and boxes the moving part whose details are shown.
func (k *Kit) drawSmart(into *render.Drawing, view lens) {
	p, one := k.only()
	if !one || k.core.Playing() || k.drawing() {
		return
	}
	for i, spot := range p.Spots {
		at, ink, size, normal := p.toWorld(p.SpotAt(i, k.moved(p))), spotInks[spot.Kind], spotSizes[spot.Kind], up
		if spot.Kind == scene.GraspSpot {
			_, _, normal = view.Axes()
		}
		ring := render.Circle(at, normal, size)
		into.Polygon(ui.Fade(ink, 0x38), ring...)
		into.Path(1.5, ink, ring...)
		if faces(spot.Kind) {
			rim := func(degrees, metres float64) vec {
				return at.Add(scene.Turn(p.facing + spot.Facing + degrees).Rotate(vec{0, 0, metres}))
			}
			into.Polygon(ink, rim(-22, size), rim(0, 1.5*size), rim(22, size))
		}
	}
	if i := k.unfoldedPart(p); i >= 0 {
		part := &p.Moving[i]
		m := part.Matrix(float64(k.moved(p)[i]))
		corner := func(bits int) vec {
			own := part.Min
			for axis := range own {
				if bits>>axis&1 == 1 {
					own[axis] = part.Max[axis]
				}
			}
			return p.toWorld(m.Mul4x1(own.Vec4(1)).Vec3())
		}
		for bits := range 8 {
			for axis := range 3 {
				if bits>>axis&1 == 0 {
					into.Path(1.5, hearingInk, corner(bits), corner(bits|1<<axis))
				}
			}
		}
	}
}

func (k *Kit) unfoldedPart(p placed) int {
	u := k.core.Unfolded()
	return slices.IndexFunc(p.Moving, func(part scene.MovingPart) bool { return u.List == smart.Moving.Key && part.Name == u.Name })
}

// smartGrips are those of the spots, or of a moving part's pivot, while Properties shows the details of one.
func (k *Kit) smartGrips(p placed, view lens) (all []grip) {
	c, u := k.core, k.core.Unfolded()
	if u.List != smart.Spots.Key {
		return k.pivotGrips(p, view)
	}
	prop := smart.Of(c, p.Name)
	for _, source := range smart.Spots.Shown(prop.All()) {
		i := p.FindSpot(source.Name)
		if i < 0 {
			continue
		}
		spot, at := p.Spots[i], p.toWorld(p.SpotAt(i, k.moved(p)))
		unfold := func() { c.Unfold(core.Unfolded{Entity: p.Name, List: u.List, Name: spot.Name}) }
		edit := func(verb string, change func(*document.Spot)) error {
			unfold()
			return c.Edit(verb+" spot "+spot.Name+" of "+p.Name, func(ch *document.Change) error {
				return smart.Spots.Change(smart.Of(c, p.Name), ch, spot.Name, func(s *document.Spot) {
					*s = source
					change(s)
				})
			})
		}
		shift := func(by vec) error {
			return edit("Move", func(s *document.Spot) { s.At = new(shifted(s.At, by, prop)) })
		}
		dot := grip{name: "spot/" + spot.Name, at: at, ink: spotInks[spot.Kind], label: spot.Name, chosen: spot.Name == u.Name, click: unfold,
			tip: "Drag to move this spot.", take: k.sliding(p, at, spot.Kind != scene.StandSpot, shift)}
		if all = append(all, dot); spot.Name != u.Name {
			continue
		}
		all = append(all, k.raising(p, at, view, shift))
		if faces(spot.Kind) {
			all = append(all, grip{name: "spot-facing", shape: diamond, ink: dot.ink, tip: "Drag to turn this spot.",
				at: at.Add(scene.Turn(p.facing + spot.Facing).Rotate(vec{0, 0, max(1.5*spotSizes[spot.Kind], 30*view.PixelSize(at, view.Size))})),
				take: func(ui.Event, lens) pull {
					return func(e ui.Event, view lens) (string, error) {
						to, ok := view.Level(e.At, at)
						if !ok {
							return "", nil
						}
						facing := viewport.Round(viewport.Bearing(p.toOwn(to).Sub(p.toOwn(at))), 5)
						return fmt.Sprintf("facing %v°", facing), edit("Turn", func(s *document.Spot) { s.Facing = facing })
					}
				}})
		}
	}
	return all
}

func shifted(offset *vec, by vec, prop smart.Prop) vec {
	return tidy(document.Or(offset, vec{}).Add(by.Mul(1 / document.Or(prop.Entity.Scale, 1))))
}

func (k *Kit) pivotGrips(p placed, view lens) []grip {
	i := k.unfoldedPart(p)
	if i < 0 || p.Moving[i].Motion == scene.Slides || p.Moving[i].Motion == scene.Glows {
		return nil
	}
	c, part, prop := k.core, &p.Moving[i], smart.Of(k.core, p.Name)
	source, _ := smart.Moving.Find(prop.All(), part.Name)
	shift := func(by vec) error {
		return c.Edit("Move pivot of "+part.Name, func(ch *document.Change) error {
			return smart.Moving.Change(smart.Of(c, p.Name), ch, part.Name, func(m *document.MovingPart) { m.Pivot = new(shifted(source.Pivot, by, prop)) })
		})
	}
	at, half := p.toWorld(part.Pivot), scene.Turn(p.facing).Rotate(part.Axis).Mul(24*view.PixelSize(p.at, view.Size))
	return []grip{
		{name: "pivot", at: at, line: []vec{at.Sub(half), at.Add(half)}, ink: hearingInk, label: "pivot", tip: "Drag to move the pivot.", take: k.sliding(p, at, false, shift)},
		k.raising(p, at, view, shift),
	}
}

// sliding makes a drag that shifts a point at its own height or, if it clings, over the prop's surface where that is
// under the pointer. The shift is in the prop's own space.
func (k *Kit) sliding(p placed, at vec, clings bool, shift func(by vec) error) func(ui.Event, lens) pull {
	return func(ui.Event, lens) pull {
		return func(e ui.Event, view lens) (string, error) {
			to, ok := view.Level(e.At, at)
			sc, frame := k.core.Stage()
			if hit, found := stage.Pick(sc, frame, view.Through(e.At), false); clings && found && sc.Entities[hit.Entity].Name == p.Name {
				to, ok = hit.Point, true
			}
			if !ok {
				return "", nil
			}
			own := p.toOwn(to)
			own = vec{viewport.Round(own[0], 0.01), viewport.Round(own[1], 0.01), viewport.Round(own[2], 0.01)}
			return fmt.Sprintf("x %.2f   y %.2f   z %.2f", own[0], own[1], own[2]), shift(own.Sub(p.toOwn(at)))
		}
	}
}

// raising is the grip over a point that changes its height.
func (k *Kit) raising(p placed, at vec, view lens, shift func(by vec) error) grip {
	knob := at.Add(up.Mul(52 * view.PixelSize(at, view.Size)))
	return grip{name: "height", at: knob, shape: square, ink: viewport.AxisInks[1], tip: "Drag to raise or lower it.", take: func(press ui.Event, view lens) pull {
		from, _ := view.Through(press.At).Along(at, up)
		return func(e ui.Event, view lens) (string, error) {
			to, _ := view.Through(e.At).Along(at, up)
			by := viewport.Round(to-from, 0.01)
			return "y " + metres(p.toOwn(at)[1]+by), shift(up.Mul(by))
		}
	}}
}
