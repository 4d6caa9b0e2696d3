package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anatomy"
	"troupe/runtime/geom"
)

// Perch is where one body sits and lies on a seat or on the ground, in the world.
type Perch struct {
	Prop, Spot int       // what it claims; Prop is -1 for the ground
	Seat, Bed  geom.Pose // on the surface, under its hip; on four legs, under its middle
	Floor      float64   // the height from which it got there
	Pillow     float64
	// From Seat to the edges of what it is on.
	Ahead, Left, Right float64
}

// OnGround is the perch of a body that sits or lies just where it is.
func OnGround(at geom.Pose) Perch { return Perch{Prop: -1, Seat: at, Bed: at, Floor: at.Position[1]} }

// Takes reports whether a body has room on the seat in a stance.
func (s *Seat) Takes(body *anatomy.Body, stance Stance) bool {
	long, wide := s.Ahead+s.Behind, s.Left+s.Right
	if body.FourLegged() {
		return max(long, wide) >= float64(body.Wheelbase+0.4*body.Leg) && min(long, wide) >= float64(3*body.Hips)
	}
	return stance != Lying || long >= 0.7*float64(body.Height)
}

// Fit returns a body's perch on the seat, whose prop is at a pose. One that is to lie sits first on a side: 1 for the
// bed's left, -1 for its right, and 0 for whichever is nearer.
func (s *Seat) Fit(body *anatomy.Body, stance Stance, prop int, at geom.Pose, side float64) Perch {
	top := geom.Pose{Position: at.ToWorld(s.Position), Facing: geom.Wrap(at.Facing + s.Facing)}
	from := func(x, z, turn float64) geom.Pose {
		return geom.Pose{Position: top.ToWorld(mgl64.Vec3{x, 0, z}), Facing: geom.Wrap(top.Facing + turn)}
	}
	p := Perch{Prop: prop, Spot: s.Spot, Floor: at.Position[1], Left: s.Left, Right: s.Right}
	// It sits as far back as its knees allow.
	thigh := 0.7 * float64(body.Leg)
	if len(body.Legs) > 0 {
		thigh = max(float64(body.Legs[0].Above-1.1*body.Flesh), 0.5*float64(body.Legs[0].Above))
	}
	switch {
	case body.FourLegged():
		z := mgl64.Clamp(0, math.Min(float64(body.Wheelbase)-s.Behind, 0), s.Ahead)
		if p.Seat, p.Ahead = from(0, z, 0), s.Ahead; s.Ahead+s.Behind < float64(body.Wheelbase+0.4*body.Leg) {
			p.Seat = from(0, 0, 90)
		}
		p.Bed = p.Seat
	case stance == Lying:
		z := min(float64(body.Height-body.Hip[1])+0.08-s.Behind, max(0, s.Ahead-0.5*float64(body.Leg)))
		edge := s.Left
		if side == 0 {
			side = math.Copysign(1, s.Right-s.Left)
		}
		if side < 0 {
			edge = s.Right
		}
		p.Bed, p.Seat, p.Pillow = from(0, z, 0), from(side*max(edge-thigh, 0), z, side*90), 0.8*s.Pillow
		p.Ahead, p.Left, p.Right = min(edge, thigh), math.MaxFloat32, math.MaxFloat32
	default:
		p.Ahead = min(thigh, max(s.Ahead+s.Behind-float64(body.Rump), 0.4*(s.Ahead+s.Behind)))
		p.Seat = from(0, s.Ahead-p.Ahead, 0)
		p.Bed = p.Seat
	}
	return p
}

// Pose is where the body is once it has sat down, and has lain back by a share. While it sits, its base stays on the floor.
func (p *Perch) Pose(body *anatomy.Body, lie float64) geom.Pose {
	seat := p.Seat
	if !body.FourLegged() {
		seat.Position[1] = p.Floor
	}
	return geom.Pose{Position: geom.Lerp(seat.Position, p.Bed.Position, Ease(0.2, 1, lie)),
		Facing: geom.Wrap(seat.Facing + Ease(0.15, 0.85, lie)*geom.Swing(seat.Facing, p.Bed.Facing))}
}

// Repose is that of a body that has crouched, sat and lain so far.
func (p *Perch) Repose(crouch, sit, lie float64) Repose {
	r := Repose{Crouch: float32(crouch), Sit: float32(sit), Lie: float32(lie)}
	if sit+lie > 0 {
		at := p.Seat.Position
		r.Seat, r.Floor, r.Pillow = mgl32.Vec3{float32(at[0]), float32(at[1]), float32(at[2])}, float32(p.Floor), float32(p.Pillow)
	}
	return r
}

// Shares is how far a body in the stance has crouched, sat and lain.
func (s Stance) Shares() (crouch, sit, lie float64) {
	switch s {
	case Crouching:
		return 1, 0, 0
	case Sitting:
		return 0, 1, 0
	case Lying:
		return 0, 1, 1
	}
	return 0, 0, 0
}

// Anatomy returns a character's measures, with or without a look.
func (e *Entity) Anatomy() *anatomy.Body {
	if e.Look != nil && e.Look.Model != nil {
		return e.Look.Anatomy()
	} else if e.Bounds.Max[1] > 0 {
		return anatomy.Plain(e.Bounds.Max[1])
	}
	return anatomy.Plain(1.8)
}

// StartRepose is how a character is shown before play.
func (e *Entity) StartRepose() Repose {
	if e.Stance == Standing {
		return Repose{}
	}
	return e.Perch.Repose(e.Stance.Shares())
}
