package cast

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// puppet is a figure at one frame of a clip. A clip is written as a function that poses it.
type puppet struct {
	*figure
	frame, frames float64

	turns  [maxJoints]vec // degrees, as in anim.Angles
	shift  vec            // of the hips
	morphs [12]float64    // as in expressions
}

// curve eases through pairs of a frame and a value, and returns its value now.
func (p *puppet) curve(pairs ...float64) float64 { return curveAt(p.frame, pairs...) }

func curveAt(at float64, pairs ...float64) float64 {
	t := keys.Track{Keys: make([]keys.Key, len(pairs)/2)}
	for i := range t.Keys {
		t.Keys[i] = keys.Key{Time: pairs[2*i], Value: [3]float64{pairs[2*i+1]}}
	}
	return t.At(at, false)[0]
}

// held rises from 0 to 1 over some frames at the start, and falls back over some at the end.
func (p *puppet) held(rise, fall float64) float64 {
	return scene.Ease(0, rise, p.frame) * scene.Ease(p.frames, p.frames-fall, p.frame)
}

// swing is a cosine that goes round some times in the clip, and lags by a share of one of them.
func (p *puppet) swing(times, lag float64) float64 { return cos(360 * (p.frame/p.frames*times - lag)) }

func (p *puppet) turn(joint int, x, y, z float64) { p.turns[joint] = p.turns[joint].Add(vec{x, y, z}) }

// turnSide turns a joint by angles that are given for the left side.
func (p *puppet) turnSide(side, joint int, x, y, z float64) {
	p.turn(joint, x, y*signs[side], z*signs[side])
}

func (p *puppet) show(name string, weight float64) {
	if i := slices.IndexFunc(expressions, func(e expression) bool { return e.name == name }); i >= 0 {
		p.morphs[i] = weight
	}
}

func (p *puppet) moody() bool {
	for i, e := range expressions {
		if p.morphs[i] != 0 && !e.laidOverOtherFeatures {
			return true
		}
	}
	return false
}

// world returns where a joint is, and how it is turned.
func (p *puppet) world(joint int) (vec, mgl64.Quat) {
	own, parent := turned(p.turns[joint].Elem()), p.parents[joint]
	if parent < 0 {
		return p.places[joint].Add(p.shift), own
	}
	at, turn := p.world(parent)
	return at.Add(turn.Rotate(p.places[joint].Sub(p.places[parent]))), turn.Mul(own)
}

// carried is where a joint has taken a point that is given at rest.
func (p *puppet) carried(joint int, point vec) vec {
	at, turn := p.world(joint)
	return at.Add(turn.Rotate(point.Sub(p.places[joint])))
}

// aim turns a joint, by a share, to lie some way in the world.
func (p *puppet) aim(joint int, q mgl64.Quat, share float64) {
	_, parent := p.world(p.parents[joint])
	q = parent.Conjugate().Mul(q)
	angles := anim.AnglesOf(mgl32.Quat{W: float32(q.W), V: scene.Narrow(q.V)}, anim.Angles(p.turns[joint]))
	p.turns[joint] = geom.Lerp(p.turns[joint], vec(angles), share)
}

// reach moves a limb by a share towards the pose that puts its tip on a target and its middle towards a pole.
// The middle is a hinge about X, which bends the way of a sign.
func (p *puppet) reach(tip int, target, pole vec, sign, share float64) {
	const straightest = 0.05 // radians; any less, and the limb would not show which way it bends
	middle := p.parents[tip]
	root := p.parents[middle]
	a, b := p.places[middle].Sub(p.places[root]), p.places[tip].Sub(p.places[middle])
	from, _ := p.world(root)
	span := target.Sub(from)
	along, across := a[1]*b[1]+a[2]*b[2], a[2]*b[1]-a[1]*b[2]
	cosine := ((span.LenSqr()-a.LenSqr()-b.LenSqr())/2 - a[0]*b[0]) / math.Hypot(along, across)
	bend := mgl64.RadToDeg(math.Atan2(across, along) + sign*max(math.Acos(mgl64.Clamp(cosine, -0.85, 1)), straightest))
	basis := func(x, y vec) mgl64.Mat3 {
		x = unit(x)
		z := unit(x.Cross(y))
		return mgl64.Mat3FromCols(x, z.Cross(x), z)
	}
	turn := basis(span, pole).Mul3(basis(a.Add(turned(bend, 0, 0).Rotate(b)), a).Transpose())
	p.aim(root, mgl64.Mat4ToQuat(turn.Mat4()), share)
	p.turns[middle] = geom.Lerp(p.turns[middle], vec{bend, 0, 0}, share)
}

// sink lowers the hips as far as it takes for a limb's tip to reach a target below them.
func (p *puppet) sink(tip int, target vec) {
	middle := p.parents[tip]
	root := p.parents[middle]
	length := 0.998 * (p.places[tip].Sub(p.places[middle]).Len() + p.places[middle].Sub(p.places[root]).Len())
	from, _ := p.world(root)
	span := from.Sub(target)
	p.shift[1] -= max(0, span[1]-math.Sqrt(max(length*length-span[0]*span[0]-span[2]*span[2], length*length/4)))
}

// gait is how a foot goes round.
type gait struct {
	stride, duty float64 // the ground covered in a cycle, and the share of it for which a foot is down
	lift, peak   float64 // how high the foot is raised, and at what share of its swing
}

// tread gives a foot's place at a share of the cycle since it landed, and how far it is through its swing.
func (g gait) tread(phase float64) (forward, lift, swung float64) {
	phase -= math.Floor(phase)
	half := g.stride * g.duty / 2
	if phase <= g.duty {
		return half - g.stride*phase, 0, 0
	}
	// It leaves and meets the ground at about the ground's speed.
	u := (phase - g.duty) / (1 - g.duty)
	carry := min(g.stride*(1-g.duty), 3*half)
	return mix(-half, half, u*u*(3-2*u)) - carry*u*(1-u)*(1-2*u), g.lift * curveAt(u, -0.1, -0.25, 0, 0, g.peak, 1, 1, 0, 1.1, -0.1), u
}
