package keyframes

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/clips"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// Sizes in Fyne's units, whatever the distance.
const (
	ringRadius = 54
	discRadius = 8
	gripReach  = 7
	snapTurn   = 15 * math.Pi / 180 // with Ctrl held
)

var (
	reachInk   = color.NRGBA{R: 0xf2, G: 0xa5, B: 0x41, A: 0xff}
	grippedInk = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

// grip is one place to take hold of the character: a ring that turns a joint, or a disc that drags one.
type grip struct {
	name  string
	joint int
	at    mgl64.Vec3 // the joint, in the world
	axis  mgl64.Vec3 // of a ring; zero for a disc
	ink   color.NRGBA
	limb  *animator.Limb // that a disc bends; nil for the hips
}

// poser is the viewport's tool: rings round the selected joint, and discs on the hips and on the end of each chain.
type poser struct {
	*workbench
	hovered string
	held    grip
	angle   float64    // radians turned so far
	toModel mgl32.Mat4 // from the world
}

func (t *poser) grips() []grip {
	a := t.animator
	stood := t.bench.Now()
	if stood == nil || a.Clip == nil || a.Playing || len(stood.Matrices) == 0 {
		return nil
	}
	t.toModel = clips.Invert(stood.ToWorld)
	at := stood.At
	var grips []grip
	for _, limb := range a.Limbs() {
		tip := scene.Widen(mgl32.TransformCoordinate(limb.At(stood.Matrices), stood.ToWorld))
		grips = append(grips, grip{name: "reach/" + limb.Name, joint: limb.Last(), at: tip, ink: reachInk, limb: &limb})
	}
	hips := clips.Hips(a.Model)
	grips = append(grips, grip{name: "hips", joint: hips, at: at(hips), ink: reachInk})
	for axis := 0; axis < 3 && a.Joint() >= 0; axis++ {
		if along := stood.ToWorld.Mul4(stood.Matrices[a.Joint()]).Col(axis).Vec3(); along.Len() > 0 {
			grips = append(grips, grip{name: "turn/" + axisNames[axis], joint: a.Joint(), at: at(a.Joint()), axis: scene.Widen(along).Normalize(), ink: viewport.AxisInks[axis]})
		}
	}
	return grips
}

func (g grip) ring() bool { return g.axis != mgl64.Vec3{} }

// rim returns a ring's points, and for each whether it is on the near side, where it can be gripped.
func (g grip) rim(lens viewport.Lens) (points []mgl64.Vec3, near []bool) {
	radius := ringRadius * lens.PixelSize(g.at, lens.Size)
	points, toEye := render.Circle(g.at, g.axis, radius), lens.Eye().Sub(g.at).Normalize()
	for _, p := range points {
		near = append(near, p.Sub(g.at).Dot(toEye) > -0.3*radius)
	}
	return points, near
}

// gripped returns the grip at a point of the view.
func (t *poser) gripped(lens viewport.Lens, p fyne.Position) (found grip) {
	least := float64(gripReach)
	offer := func(g grip, place mgl64.Vec3, slack float64) {
		seen, ahead := lens.Seen(place)
		if off := ui.Distance(seen, p) - slack; ahead && off < least {
			found, least = g, off
		}
	}
	for _, g := range t.grips() {
		if !g.ring() {
			offer(g, g.at, discRadius-3)
			continue
		}
		points, near := g.rim(lens)
		for i := 1; i < len(points); i++ {
			for _, u := range []float64{0, 0.33, 0.67} {
				if near[i] {
					offer(g, points[i].Add(points[i-1].Sub(points[i]).Mul(u)), 0)
				}
			}
		}
	}
	return found
}

// Handle takes a press on a grip, and the drag that follows.
func (t *poser) Handle(e ui.Event, lens viewport.Lens) bool {
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		g := t.gripped(lens, e.At)
		changed := g.name != t.hovered
		t.hovered = g.name
		return changed
	case e.Kind == ui.Press:
		if t.held, t.angle = (grip{}), 0; e.Button == ui.Left && !e.Held(fyne.KeyModifierAlt) {
			t.held = t.gripped(lens, e.At)
		}
		return t.held.name != ""
	case t.held.name == "" || e.Kind == ui.Wheel:
		return false
	case e.Kind == ui.Drag && t.held.ring():
		t.turn(e, lens)
	case e.Kind == ui.Drag:
		t.pull(e, lens)
	default:
		a, held := t.animator, t.held
		t.held = grip{}
		name := a.Model.Skeleton.Names[held.joint]
		if t.core.Try("Pose "+name, a.Drop("Pose "+name, e.Kind == ui.Release)); e.Click(ui.Left) {
			a.SelectJoint(name)
		}
	}
	return true
}

// turn follows the pointer round a ring that faces the eye, and along one that is seen from its edge.
func (t *poser) turn(e ui.Event, lens viewport.Lens) {
	g := t.held
	middle, _ := lens.Seen(g.at)
	if facing := g.axis.Dot(lens.Eye().Sub(g.at).Normalize()); math.Abs(facing) > 0.35 {
		bearing := func(p fyne.Position) float64 { return math.Atan2(float64(middle.Y-p.Y), float64(p.X-middle.X)) }
		t.angle += math.Remainder((bearing(e.At)-bearing(e.Start))*math.Copysign(1, facing)-t.angle, 2*math.Pi)
	} else {
		ahead, _ := lens.Seen(g.at.Add(g.axis.Cross(lens.Eye().Sub(g.at)).Normalize().Mul(lens.PixelSize(g.at, lens.Size))))
		way, moved := ahead.Subtract(middle), e.At.Subtract(e.Start)
		t.angle = float64(way.X*moved.X+way.Y*moved.Y) / ringRadius
	}
	angle := t.angle
	if e.Held(fyne.KeyModifierShortcutDefault) {
		angle = snapTurn * math.Round(angle/snapTurn)
	}
	axis := t.toModel.Mat3().Mul3x1(scene.Narrow(g.axis)).Normalize()
	t.animator.DraftTurn(g.joint, mgl32.QuatRotate(float32(angle), axis))
}

// pull drags a disc across the view, no nearer and no further.
func (t *poser) pull(e ui.Event, lens viewport.Lens) {
	g, toModel := t.held, t.toModel
	_, _, forward := lens.Axes()
	from, _ := lens.Through(e.Start).Plane(g.at, forward)
	to, _ := lens.Through(e.At).Plane(g.at, forward)
	if by := scene.Narrow(to.Sub(from)); g.limb != nil {
		t.animator.DraftReach(*g.limb, mgl32.TransformCoordinate(scene.Narrow(g.at).Add(by), toModel))
	} else {
		t.animator.DraftShift(g.joint, toModel.Mat3().Mul3x1(by), !e.Held(fyne.KeyModifierShift))
	}
}

// Draw adds the rings and the discs.
func (t *poser) Draw(into *render.Drawing, lens viewport.Lens) {
	_, _, forward := lens.Axes()
	for _, g := range t.grips() {
		if g.name == t.held.name || t.held.name == "" && g.name == t.hovered {
			g.ink = grippedInk
		}
		if !g.ring() {
			rim := render.Circle(g.at, forward, discRadius*lens.PixelSize(g.at, lens.Size))
			into.Polygon(ui.Fade(g.ink, 0x90), rim...)
			into.Path(1.5, g.ink, rim...)
			continue
		}
		points, near := g.rim(lens)
		for i := 1; i < len(points); i++ {
			if near[i] {
				into.Path(2.5, g.ink, points[i-1], points[i])
			} else {
				into.Path(1, ui.Fade(g.ink, 0x50), points[i-1], points[i])
			}
		}
	}
}

// Handles names the discs' middles, and a point on the near side of each ring.
func (t *poser) Handles(lens viewport.Lens) map[string]mgl64.Vec3 {
	places := map[string]mgl64.Vec3{}
	for _, g := range t.grips() {
		if places[g.name] = g.at; !g.ring() {
			continue
		}
		points, near := g.rim(lens)
		for i := 4; i < len(points); i += 8 {
			if near[i] {
				places[g.name] = points[i]
			}
		}
	}
	return places
}
