package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/rig"
)

// inPalm is the metres between a grip and the skin of the palm.
const inPalm = 0.02

// Load is a prop, as something to hold.
type Load struct {
	Shape
	Handle mgl32.Vec3 // where it is best taken, in its own space
	Named  bool       // a grasp spot says so
}

// LoadOf takes a prop by its first grasp spot that is on no moving part, or else by its bounds.
func LoadOf(e *Entity) Load {
	l := Load{Shape: Shape{Centre: e.Bounds.Centre(), Half: e.Bounds.Size().Mul(0.5), Form: e.Form}}
	if e.Bounds.Empty() {
		l.Centre = mgl32.Vec3{}
	}
	if l.Handle = l.Centre; l.Long() && l.Half[l.longest()] > 0.2 {
		l.Handle[l.longest()] -= 0.6 * l.Half[l.longest()]
	}
	for _, spot := range e.Spots {
		if spot.Kind == GraspSpot && spot.Part < 0 && !l.Bulky() && l.Half[1] > 0.035 {
			l.Handle, l.Named = Narrow(spot.At), true
			break
		}
	}
	return l
}

func (l *Load) longest() (axis int) {
	for i := range l.Half {
		if l.Half[i] > l.Half[axis] {
			axis = i
		}
	}
	return axis
}

// Long reports whether it is like a stick or a bottle, which a fist closes round.
func (l *Load) Long() bool {
	i := l.longest()
	return l.Half[i] > 2.2*max(l.Half[(i+1)%3], l.Half[(i+2)%3])
}

// Bulky reports whether it takes both hands.
func (l *Load) Bulky() bool { return min(l.Half[0], l.Half[2]) > 0.105 && l.Half[1] > 0.035 }

// Tip is the point by which it touches things: the far end of a long one, and otherwise its top.
func (l *Load) Tip() mgl32.Vec3 {
	tip, axis := l.Centre, 1
	if l.Long() {
		axis = l.longest()
	}
	tip[axis] += l.Half[axis]
	return tip
}

// Extent is how far it stands out from its centre in a direction of its own space.
func (s *Shape) Extent(way mgl32.Vec3) float32 {
	switch s.Form {
	case geom.Sphere:
		return s.Half[1]
	case geom.Cylinder:
		return s.Half[1]*mgl32.Abs(way[1]) + (s.Half[0]+s.Half[2])/2*mgl32.Vec2{way[0], way[2]}.Len()
	}
	return s.Half[0]*mgl32.Abs(way[0]) + s.Half[1]*mgl32.Abs(way[1]) + s.Half[2]*mgl32.Abs(way[2])
}

// square returns the rotation, of those that are square to a thing's faces, that is nearest to facing a level way.
func (l *Load) square(turn mgl32.Quat, way mgl32.Vec3) mgl32.Quat {
	if l.Form == geom.Sphere || l.Form == geom.Cylinder && turn.Rotate(upward)[1] > 0.95 {
		return rig.Facing(way, upward)
	}
	nearest := func(to, not mgl32.Vec3) (best mgl32.Vec3) {
		for _, axis := range [...]mgl32.Vec3{leftward, upward, onward} {
			if axis = turn.Rotate(axis); axis.Dot(to) < 0 {
				axis = axis.Mul(-1)
			}
			if axis.Dot(to) >= best.Dot(to) && mgl32.Abs(axis.Dot(not)) < 0.5 {
				best = axis
			}
		}
		return best
	}
	up := nearest(upward, mgl32.Vec3{})
	return rig.Facing(nearest(way, up), up)
}

// Grasp is how a holder takes hold of the load where it lies, coming at it along a level way. A hand takes a low thing
// from above, and any other by its side.
func (l *Load) Grasp(at Locus, holder int, way mgl32.Vec3) Arm {
	square := l.square(at.Turn, way)
	own := at.Turn.Conjugate().Mul(square)
	half := mgl32.Vec3{l.Extent(own.Rotate(leftward)), l.Extent(own.Rotate(upward)), l.Extent(own.Rotate(onward))}
	from := own.Conjugate().Rotate(l.Handle.Sub(l.Centre)) // the grip, from the middle and square to the thing
	turn := square
	switch {
	case holder == Mouth:
		from = mgl32.Vec3{0, max(half[1]-0.04, 0) / 2, -max(half[2]-0.04, 0)}
	case half[1] <= 0.035 || half[1] < 0.06 && l.Long() && half[1] < 0.5*max(half[0], half[2]):
		turn = square.Mul(mgl32.QuatRotate(-Palm(holder)[0]*math.Pi/2, onward))
		from[1], from[2] = max(half[1]-inPalm, 0), -max(half[2]-0.04, 0)
	case l.Bulky():
		from[0], from[2] = -Palm(holder)[0]*(half[0]-inPalm), -max(half[2]-0.15, 0)
	default:
		from[0], from[2] = -Palm(holder)[0]*max(half[0]-inPalm, 0), -max(half[2]-0.05, 0)
	}
	grip := Locus{at.Point(l.Centre).Add(square.Rotate(from)), turn}
	return Arm{Locus: grip, Slip: mgl32.QuatIdent(), Weight: 1, Feel: 1, Closed: 1, Exact: 1, Thing: grip.Inverse().Holding(at), Shape: l.Shape}
}

// Hold is how the load is best carried: a long thing through the fist or across the mouth, and any other the right way up.
func (l *Load) Hold(holder int) Locus {
	if !l.Long() {
		return l.Grasp(Nowhere, holder, onward).Thing
	}
	var axis mgl32.Vec3
	axis[l.longest()] = 1
	if holder == Mouth {
		turn := rig.Arc(axis, leftward)
		return Locus{turn.Rotate(l.Centre).Mul(-1), turn}
	}
	turn := rig.Arc(axis, upward)
	thick := l.Extent(turn.Conjugate().Rotate(leftward))
	if l.Named { // a broom or a spade is no thicker at its handle than its head is thin
		thick = min(l.Half[0], l.Half[1], l.Half[2])
	}
	return Locus{Palm(holder).Mul(max(thick-inPalm, 0)).Sub(turn.Rotate(l.Handle)), turn}
}

// Opposite is where the other hand goes, for a thing that is held in both.
func (a *Arm) Opposite() Arm {
	other, across := *a, leftward.Mul(2*a.Thing.Point(a.Shape.Centre)[0])
	other.At, other.Thing.At = a.Point(across), a.Thing.At.Sub(across)
	return other
}

// Carry is where a hand bears a load that it holds so, before the body and clear of it.
func (p *Physique) Carry(t *Trunk, stoop Stoop, holder int, l *Load, hold Locus, both bool) Arm {
	most, out := p.Holders[holder].Most, Palm(holder).Mul(-1)
	shoulder, centre := t.Shoulders[holder], hold.Point(l.Centre)
	clear := p.Front + l.Extent(hold.Turn.Conjugate().Rotate(onward)) + 0.02
	// All is from the shoulder, and as if the chest were at rest.
	rest := p.Holders[holder].Shoulder
	at := out.Mul(0.1 * most).Add(onward.Mul(0.55 * most))
	if both {
		at = mgl32.Vec3{-centre[0] - rest[0], 0, max(clear-centre[2]-rest[2], 0.5*most)}
	} else if level := rest.Add(at).Add(centre); math.Hypot(float64(level[0]), float64(level[2])) < float64(clear) {
		level[1] = 0
		at = at.Add(level.Add(out.Mul(0.05)).Normalize().Mul(clear).Sub(level))
	}
	at[1] = -min(0.56*most, root(0.8*most*most-at.LenSqr()))
	// It goes with the chest only when that is far from upright, as in bed, and so is not swung at each step.
	chest := turnToward(mgl32.QuatIdent(), t.Chest, mgl32.Clamp(1.3-1.4*t.Chest.Rotate(upward)[1], 0, 1))
	grip := Locus{t.Stooped(stoop).Point(shoulder).Add(chest.Rotate(at)), mgl32.QuatIdent()}
	return Arm{Locus: grip, Slip: mgl32.QuatIdent(), Weight: 1, Feel: 1, Closed: 1, Thing: hold, Shape: l.Shape}
}

// Ease is how far a hand turns about what it holds, so as to be more in line with its forearm.
func (h *Holder) Ease(side int, shoulder mgl32.Vec3, grip Locus) mgl32.Quat {
	line := grip.At.Sub(shoulder)
	if !h.jointed || side == Mouth || line.Len() == 0 {
		return mgl32.QuatIdent()
	}
	out := line.Cross(h.elbowWay(side, line)).Cross(line)
	if out.Len() > 0 {
		out = out.Normalize().Mul(0.42 * root(h.Most*h.Most-line.LenSqr()))
	}
	forearm := grip.Turn.Conjugate().Rotate(line.Mul(0.58).Sub(out)).Normalize()
	// Sines, and not angles, so that nothing flips when the forearm comes from behind the fingers.
	return mgl32.QuatRotate(-forearm[1], leftward).Mul(mgl32.QuatRotate(0.5*forearm[0], upward))
}

// elbowWay is where an elbow points when its hand is some way from the shoulder: down, and a little out and back.
// It goes further out as the hand rises, so that the forearm does not cross the face.
func (h *Holder) elbowWay(side int, hand mgl32.Vec3) mgl32.Vec3 {
	raised := mgl32.Clamp(2*hand[1]/h.Most+0.2, 0, 1)
	return mgl32.Vec3{0, -0.75, -0.55 + 0.6*raised}.Sub(Palm(side).Mul(0.5 + 0.7*raised))
}
