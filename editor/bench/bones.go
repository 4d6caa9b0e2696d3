package bench

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/stage/render"
)

var (
	boneInk = color.NRGBA{R: 0xf4, G: 0xf6, B: 0xfa, A: 0xff}
	edgeInk = color.NRGBA{R: 0x16, G: 0x18, B: 0x1d, A: 0xd0}
)

// Drawn says which joints are shown and can be picked: those that move the mesh, are mapped, were added or are
// selected, and the bones between them. That leaves out an animator's handles, which would only clutter the view.
func (b *Bench) Drawn(s *Stood) []bool {
	parents := s.Model.Skeleton.Parents
	drawn, leads := make([]bool, len(parents)), make([]bool, len(parents))
	for _, c := range s.Model.Rig.Cylinders {
		drawn[c.Joint] = true
	}
	for _, joint := range s.Model.Rig.Map {
		drawn[joint] = true
	}
	for joint, parent := range slices.Backward(parents) {
		drawn[joint] = drawn[joint] || s.Shape.Was[joint] == "" || s.Shape.Bones[joint] && s.OnlyClips()
		if parent >= 0 {
			leads[parent] = leads[parent] || leads[joint] || drawn[joint]
		}
	}
	for joint, parent := range parents {
		drawn[joint] = drawn[joint] || parent >= 0 && drawn[parent] && (leads[joint] || s.Shape.Bones[joint])
	}
	if selected := b.Selected(); selected >= 0 {
		drawn[selected] = true
	}
	return drawn
}

// Under returns the joint at a point of the view, or else the one whose bone is there, or -1.
func (b *Bench) Under(lens viewport.Lens, p fyne.Position) int {
	s := b.Now()
	if s == nil {
		return -1
	}
	seen := func(joint int) (mgl64.Vec2, bool) {
		at, ahead := lens.Seen(s.At(joint))
		return mgl64.Vec2{float64(at.X - p.X), float64(at.Y - p.Y)}, ahead
	}
	const reach = 10 // Fyne's units; a bone counts as this much further off than a joint
	best, least, drawn := -1, 2.0*reach, b.Drawn(s)
	for joint, parent := range s.Model.Skeleton.Parents {
		at, ahead := seen(joint)
		if !drawn[joint] || !ahead {
			continue
		}
		if at.Len() < min(least, reach) {
			best, least = joint, at.Len()
		}
		if parent < 0 || !drawn[parent] {
			continue
		}
		if from, ahead := seen(parent); ahead && from != at {
			along := at.Sub(from)
			if off := from.Add(along.Mul(mgl64.Clamp(-from.Dot(along)/along.LenSqr(), 0, 1))).Len() + reach; off < least {
				best, least = parent, off
			}
		}
	}
	return best
}

// Handle takes a click, and names the joint under the pointer. It passes presses on, so that a drag turns the camera.
func (b *Bench) Handle(e ui.Event, lens viewport.Lens) bool {
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		was := b.hovered
		b.hovered = ""
		if joint := b.Under(lens, e.At); joint >= 0 && e.Kind == ui.Hover {
			b.hovered = b.Asset().Model.Skeleton.Names[joint]
		}
		return b.hovered != was
	case e.Click(ui.Left) || e.Click(ui.Right):
		b.OnPick(b.Under(lens, e.At))
	}
	return e.Click(ui.Left)
}

// Draw adds the bones, which show through the mesh. Each tapers from its joint to that joint's child.
func (b *Bench) Draw(into *render.Drawing, lens viewport.Lens) {
	s := b.Now()
	if s == nil {
		return
	}
	drawn, selected, hovered := b.Drawn(s), b.Selected(), s.Model.Skeleton.Find(b.hovered)
	_, _, forward := lens.Axes()
	ink := func(joint int) color.NRGBA {
		if joint == selected {
			return render.Accent
		}
		return boneInk
	}
	shown := func(joint int) bool {
		return joint >= 0 && drawn[joint] && (b.Bones || joint == selected || joint == hovered)
	}
	room := make([]float64, len(drawn)) // round each joint, so that the dots of fingers do not hide each other
	for joint, parent := range s.Model.Skeleton.Parents {
		if room[joint] = math.Inf(1); parent < 0 || !drawn[joint] {
			continue
		}
		from, to := s.At(parent), s.At(joint)
		room[joint] = to.Sub(from).Len()
		if side := to.Sub(from).Cross(forward); shown(parent) && side.Len() > 1e-9 {
			side = side.Normalize().Mul(min(0.12*room[joint], 5*lens.PixelSize(from, lens.Size)))
			waist := from.Add(to.Sub(from).Mul(0.15))
			outline := []mgl64.Vec3{from, waist.Add(side), to, waist.Sub(side), from}
			into.Polygon(ui.Fade(ink(parent), 0xb0), outline[:4]...)
			into.Path(0.8, ui.Fade(edgeInk, 0x80), outline...)
		}
	}
	for joint := range drawn {
		if shown(joint) {
			pixel := lens.PixelSize(s.At(joint), lens.Size)
			radius := mgl64.Clamp(room[joint]/4, 1.5*pixel, 3.5*pixel)
			if joint == selected || joint == hovered {
				radius = 5.5 * pixel
			}
			into.Polygon(edgeInk, render.Circle(s.At(joint), forward, radius+pixel)...)
			into.Polygon(ink(joint), render.Circle(s.At(joint), forward, radius)...)
		}
	}
}

// Handles names each joint that can be picked, as joint/NAME.
func (b *Bench) Handles(viewport.Lens) map[string]mgl64.Vec3 {
	places := map[string]mgl64.Vec3{}
	if s := b.Now(); s != nil {
		for joint, drawn := range b.Drawn(s) {
			if drawn {
				places["joint/"+s.Model.Skeleton.Names[joint]] = s.At(joint)
			}
		}
	}
	return places
}
