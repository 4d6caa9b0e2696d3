package skeleton

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/projects/rigging"
	"troupe/runtime/rig"
)

// figure is the standard body, seen from the front: a dot for each bone, filled if a joint stands for it.
// Clicking a dot and then a joint mends the map.
type figure struct {
	ui.Area
	shop    *shop
	hovered rig.Bone
}

func newFigure(s *shop) *figure {
	f := &figure{shop: s}
	f.Init(f, f.draw, f.handle)
	return f
}

// spots places the middle line and the left side, in a square that is 100 across, with 0 in the middle of its top.
var spots = func() map[rig.Paired][2]float32 {
	spots := map[rig.Paired][2]float32{
		"head": {0, 4}, "jaw": {0, 12}, "neck": {0, 20}, "upper_chest": {0, 29}, "chest": {0, 38}, "spine": {0, 47}, "hips": {0, 56},
		rig.Eye: {8, 5}, rig.Shoulder: {9, 25}, rig.UpperArm: {18, 27}, rig.Forearm: {27, 40}, rig.Hand: {36, 53},
		rig.Thigh: {8, 62}, rig.Shin: {9, 78}, rig.Foot: {9, 94}, rig.Toes: {17, 97},
	}
	for i, finger := range rig.Fingers {
		for knuckle := 1; knuckle <= 3; knuckle++ {
			_, paired := rig.Left.Finger(finger, knuckle).Split()
			spots[paired] = [2]float32{24 + 6*float32(i), 57 + 6*float32(knuckle)}
		}
	}
	return spots
}()

const captionHeight = 36

func (f *figure) place(bone rig.Bone) fyne.Position {
	r := f.Extent().Inset(10, 8)
	r.CutBottom(captionHeight)
	side, paired := bone.Split()
	x := spots[paired][0] * min(r.W, 1.35*r.H) / 100
	if side == rig.Right {
		x = -x
	}
	return fyne.NewPos(r.Centre().X+x, r.Y+spots[paired][1]*r.H/100)
}

func isFinger(b rig.Bone) bool { return b[len(b)-1] <= '9' }

func (f *figure) under(p fyne.Position) (found rig.Bone) {
	least := 11.0
	for _, bone := range rig.Bones {
		if at := f.place(bone); ui.Distance(at, p) < least {
			found, least = bone, ui.Distance(at, p)
		}
	}
	return found
}

func (f *figure) handle(e ui.Event) {
	a, bone := f.shop.bench.Asset(), f.under(e.At)
	switch {
	case a == nil:
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		if e.Kind == ui.Leave {
			bone = ""
		}
		if bone != f.hovered {
			f.hovered = bone
			f.Refresh()
		}
	case e.Click(ui.Left):
		f.shop.await(bone)
	case e.Click(ui.Right) && bone != "":
		ui.ShowMenu(f, e.InWindow, []ui.MenuItem{
			{Key: "pick", Label: "Choose its joint", Do: func() { f.shop.await(bone) }},
			{Key: "unmap", Label: "No joint is the " + spoken(bone), Disabled: a.Model.Rig.Map.Joint(bone) < 0, Do: func() {
				f.shop.Try("Map", f.shop.edit("Unmap "+string(bone), func(e rigging.Editor) { e.SetBone(bone, -1) }))
			}},
		})
	}
}

// await shows the joint that stands for a bone, and gives the bone to the next one that is clicked.
func (s *shop) await(bone rig.Bone) {
	m := s.bench.Asset().Model
	if joint := m.Rig.Map.Joint(bone); joint >= 0 {
		s.Select(s.ofJoint(m.Skeleton.Names[joint]))
	}
	s.mending = bone
	s.changed()
}

func (f *figure) draw(p *ui.Painter) {
	p.Fill(p.Bounds, p.Canvas, 0)
	a := f.shop.bench.Asset()
	if a == nil {
		return
	}
	mapped, names := a.Model.Rig.Map, a.Model.Skeleton.Names
	for _, bone := range rig.Bones {
		if parent := bone.Parent(); parent != "" {
			p.Stroke(f.place(parent), f.place(bone), p.Line, map[bool]float32{true: 1.5, false: 5}[isFinger(bone)])
		}
	}
	for _, bone := range rig.Bones {
		joint, size := mapped.Joint(bone), map[bool]float32{true: 7, false: 11}[isFinger(bone)]
		if bone == f.shop.mending || f.shop.mending == "" && joint >= 0 && joint == f.shop.bench.Selected() {
			p.Box(ui.Around(f.place(bone), size+7), p.Canvas, p.Accent, 2, size)
		}
		dot := ui.Around(f.place(bone), size)
		switch {
		case joint >= 0:
			p.Fill(dot, p.Green, size/2)
			p.Name(dot, "bone/"+string(bone), names[joint])
			continue
		case len(mapped) > 0 && slices.Contains(mapped.Missing(), bone):
			p.Box(dot, p.Canvas, p.Red, 2, 0)
		default:
			p.Box(dot, p.Canvas, p.Faint, 1.5, size/2)
		}
		p.Name(dot, "bone/"+string(bone), "")
	}
	text := "The standard body. Click a dot, and then the joint that it should be."
	if bone := f.hovered; bone != "" && mapped.Joint(bone) >= 0 {
		text = "The " + spoken(bone) + " is " + names[mapped[bone]] + "."
	} else if bone != "" {
		text = "No joint is the " + spoken(bone) + "."
	}
	r, pen := p.Bounds.Inset(8, 2), ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignCenter}
	lines := pen.Wrap(text, r.W)
	if len(lines) > 2 { // there is room for no more
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	p.Lines(r.CutBottom(captionHeight), lines, pen)
}
