// Package bench shows one model alone in the viewport, to be rigged or posed.
package bench

import (
	"image/color"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// Bench is one workspace's view of the core's Subject. It is that workspace's Stage, and one of its Tools.
// It holds no pose between pictures: it asks for one whenever it needs it.
type Bench struct {
	Posing func(a *assets.Asset, pose *anim.Pose)  // changes the pose from rest; may be nil
	Ghosts func(a *assets.Asset) []Ghost           // may be nil
	Dress  func(a *assets.Asset, o *render.Object) // has the last word on how the model is drawn; may be nil
	Labels func() []render.Label                   // may be nil
	OnPick func(joint int)                         // a click on a joint, or with -1 on nothing

	Bones bool       // whether they are drawn; they can be picked either way
	Ruler bool       // whether a figure 1.8 m tall stands beside the model
	Shift mgl32.Vec3 // moves the model, in its own space, as root motion does

	core    *core.Core
	hovered string // a joint
	pale    pale
}

// Ghost is another pose of the model, drawn faintly.
type Ghost struct {
	Pose   *anim.Pose
	Shift  mgl32.Vec3
	Colour mgl32.Vec3 // linear
}

// New makes a bench on which a click selects a joint.
func New(c *core.Core) *Bench {
	b := &Bench{core: c, Bones: true}
	b.OnPick = func(joint int) {
		s := core.Selection{Kind: core.Model, Name: c.Subject()}
		if clip := c.Selection().Clip; joint >= 0 {
			s = core.Selection{Kind: core.Joint, Model: c.Subject(), Clip: clip, Name: b.Asset().Model.Skeleton.Names[joint]}
		} else if clip != "" {
			s = core.Selection{Kind: core.Clip, Model: c.Subject(), Clip: clip}
		}
		c.Select(s)
	}
	return b
}

// Asset returns the model in hand, or nil if it cannot be read.
func (b *Bench) Asset() *assets.Asset {
	a, _ := b.core.Asset(b.core.Subject())
	return a
}

// Selected is the index of the selected joint, or -1.
func (b *Bench) Selected() int {
	if a, s := b.Asset(), b.core.Selection(); a != nil && s.Kind == core.Joint {
		return a.Model.Skeleton.Find(s.Name)
	}
	return -1
}

// Stood is the model as it stands on the bench at this moment.
type Stood struct {
	*assets.Asset
	Pose     *anim.Pose
	Matrices []mgl32.Mat4 // from each joint's space to the model's
	ToWorld  mgl32.Mat4   // from the model's space
}

// Now returns the model as it is shown, or nil if it cannot be read. The caller may change the result.
func (b *Bench) Now() *Stood {
	a := b.Asset()
	if a == nil {
		return nil
	}
	s := &Stood{Asset: a, Pose: anim.NewPose(&a.Model.Skeleton)}
	if b.Posing != nil {
		b.Posing(a, s.Pose)
	}
	s.Matrices, s.ToWorld = s.Pose.Matrices(nil), placed(a, b.Shift)
	return s
}

// placed stands a model by its rest pose, so that it stays where it is whatever is done to its idle clip.
func placed(a *assets.Asset, shift mgl32.Vec3) mgl32.Mat4 {
	return a.AtRest().Look.Fit.Mul4(mgl32.Translate3D(shift.Elem()))
}

// Point takes a point of a joint's own space to the world.
func (s *Stood) Point(joint int, p mgl32.Vec3) mgl64.Vec3 {
	return scene.Widen(model.Point(&s.ToWorld, model.Point(&s.Matrices[joint], p)))
}

// At is where a joint is in the world.
func (s *Stood) At(joint int) mgl64.Vec3 { return s.Point(joint, mgl32.Vec3{}) }

// ToModel takes a point of the world to the model's space.
func (s *Stood) ToModel(p mgl64.Vec3) mgl32.Vec3 {
	return model.Point(new(s.ToWorld.Inv()), scene.Narrow(p))
}

// Subject names what is shown, for the viewport, which frames each new one.
func (b *Bench) Subject() string { return b.core.Subject() }

// Bounds is the box of the model at rest, in the world.
func (b *Bench) Bounds() model.Box {
	if a := b.Asset(); a != nil {
		return a.AtRest().Bounds
	}
	return model.EmptyBox()
}

// Strayed is how far the hips have been carried over the floor, less the little that any gesture moves them.
func (b *Bench) Strayed() mgl64.Vec3 {
	const slack = 0.6 // metres
	s := b.Now()
	if s == nil {
		return mgl64.Vec3{}
	}
	hips := max(0, s.Model.Rig.Map.Joint(rig.Hips))
	gone := s.At(hips).Sub(scene.Widen(model.Point(&s.AtRest().Look.Fit, s.Shape.Rest()[hips].Col(3).Vec3())))
	gone[1] = 0
	return gone.Mul(1 - slack/max(gone.Len(), slack))
}

// Describe adds the model, its ghosts and the figure beside it to a frame.
func (b *Bench) Describe(into *render.Frame) {
	s := b.Now()
	if s == nil {
		into.Labels = append(into.Labels, Caption(b.core.Subject()+" cannot be shown: see Problems"))
		return
	}
	o := render.Object{Model: s.Model, Transform: s.ToWorld, Joints: s.Matrices, Weights: s.Pose.Weights, Hidden: s.Hidden, Tint: mgl32.Vec3{1, 1, 1}}
	if b.Dress != nil {
		b.Dress(s.Asset, &o)
	}
	into.Objects = append(into.Objects, o)
	if b.Ghosts != nil {
		for _, g := range b.Ghosts(s.Asset) {
			ghost := b.pale.of(s.Model)
			ghost.Transform, ghost.Joints, ghost.Weights = placed(s.Asset, g.Shift), g.Pose.Matrices(nil), slices.Clone(g.Pose.Weights)
			ghost.Hidden, ghost.Tint = s.Hidden, g.Colour
			into.Objects = append(into.Objects, ghost)
		}
	}
	if b.Ruler {
		figure, beside := ruler(), b.Bounds().Min[0]-0.6
		figure.Transform = mgl32.Translate3D(beside, 0, -0.3).Mul4(figure.Transform)
		label := Caption("1.8 m")
		label.Anchor, label.At, label.Offset = render.InWorld, mgl64.Vec3{float64(beside), rulerHeight, -0.3}, [2]float64{0, -4}
		into.Objects, into.Labels = append(into.Objects, figure), append(into.Labels, label)
	}
	if joint := s.Model.Skeleton.Find(b.hovered); joint >= 0 {
		label := Caption(b.hovered)
		label.Anchor, label.At, label.Offset = render.InWorld, s.At(joint), [2]float64{0, -12}
		into.Labels = append(into.Labels, label)
	}
	if b.Labels != nil {
		into.Labels = append(into.Labels, b.Labels()...)
	}
}

// Caption is a line of text at the top of the view.
func Caption(text string) render.Label {
	return render.Label{Text: text, Anchor: render.TopCentre, Offset: [2]float64{0, 10},
		Colour: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, Plate: color.NRGBA{R: 0x16, G: 0x18, B: 0x1d, A: 0xc0}}
}

const rulerHeight = 1.8

var ruler = sync.OnceValue(func() render.Object {
	m, _ := cast.Build(document.Design{Like: cast.Presets()[0]})
	scale := rulerHeight / m.Bounds(nil, nil).Max[1]
	for _, part := range m.Parts {
		for _, mesh := range part.Meshes {
			mesh.Colours = nil
		}
	}
	o := new(pale).of(m)
	o.Transform, o.Tint = mgl32.Scale3D(scale, scale, scale), mgl32.Vec3{0.1, 0.14, 0.25}
	return o
})

// pale keeps a copy of a model whose every material is swapped for a faint one.
type pale struct {
	from   *model.Model
	object render.Object
}

func (p *pale) of(m *model.Model) render.Object {
	if p.from != m {
		copied, faint := *m, model.Matte("", mgl32.Vec3{1, 1, 1})
		faint.Colour[3], faint.Alpha, faint.Unlit = 0.22, model.Blend, true
		copied.Materials = append(slices.Clip(m.Materials), faint)
		p.from, p.object = m, render.Object{Model: &copied}
		for i := -1; i < len(m.Materials); i++ {
			p.object.Swaps = append(p.object.Swaps, rig.Swap{Material: i, With: len(m.Materials)})
		}
	}
	return p.object
}
