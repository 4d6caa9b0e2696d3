package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anatomy"
	"troupe/runtime/anim"
)

// Repose is how far a figure has crouched, sat down and lain back, each from 0 to 1. It sits before it lies.
type Repose struct {
	Crouch, Sit, Lie float32
	Afoot            float32    // how far it is stepping, for which it rises a little from a crouch
	Seat             mgl32.Vec3 // the point under its hip when it is seated, in the world
	Floor            float32    // the height in the world at which it stood
	Pillow           float32    // metres by which the head is raised
}

func (r *Repose) weight() float32 { return max(r.Crouch, r.Sit, r.Lie) }

// The crouch of two legs: how much of the leg's length the hip stays above the ankle, and how the trunk bends.
const (
	squat, creep             = 0.36, 0.62
	crouchTilt, crouchStoop  = 24 * degree, 30 * degree
	beastCrouch, steepestSit = 0.55, 42 * degree
)

// Lowered is by how much less than when it stands a body reaches above its base, which is a height in the world.
func (r Repose) Lowered(body *anatomy.Body, base float32) float32 {
	top, above := body.Height, body.Height-body.Hip[1]
	seat := r.Seat[1] - base
	if body.FourLegged() {
		drop := body.Hip[1] - body.Flesh
		return drop * max(beastCrouch*r.Crouch*(1-r.Sit), r.Lie)
	}
	if len(body.Legs) > 0 {
		top -= r.Crouch * (1 - mix(squat, creep, r.Afoot)) * body.Leg
	}
	top -= r.Crouch * 0.2 * above
	top = mix(top, seat+body.Flesh+above, Ease(0, 1, r.Sit))
	return body.Height - mix(top, seat+r.Pillow+2*max(body.Rump, body.Nape), Ease(0, 1, r.Lie))
}

// Recline is how many radians the trunk lies back from upright. A large head keeps it from lying flat.
func (r Repose) Recline(body *anatomy.Body) float32 {
	if r.Lie == 0 || body.FourLegged() {
		return 0
	}
	propped := math.Atan2(float64(max(0, 0.9*body.Nape-0.75*body.Rump)+r.Pillow), float64(body.Eye[1]-body.Hip[1]))
	return (math.Pi/2 - float32(propped)) * Ease(0.1, 1, r.Lie)
}

// swing is the turn from hanging of a leg that cannot bend.
func (r *Repose) swing() float32 { return -85 * degree * Ease(0, 1, r.Sit) }

// carry changes a carriage by the repose of a figure whose base is at some height in the world.
func (r *Repose) carry(c *carriage, body *anatomy.Body, base float32) {
	switch {
	case r.weight() == 0:
	case body.FourLegged():
		r.onAllFours(c, body)
	default:
		r.crouch(c, body)
		r.sit(c, body, r.Seat[1]-base, r.Floor-base)
		r.lie(c, body, r.Seat[1]-base)
	}
}

func (r *Repose) crouch(c *carriage, body *anatomy.Body) {
	low := Ease(0, 1, r.Crouch) * (1 - Ease(0, 1, r.Sit))
	if len(body.Legs) > 0 {
		c.hip = c.hip.Sub(mgl32.Vec3{0, 1 - mix(squat, creep, r.Afoot), mix(0.24, 0.14, r.Afoot)}.Mul(low * body.Leg))
	}
	c.tilt, c.stoop, c.nod = c.tilt+low*crouchTilt, c.stoop+low*crouchStoop, c.nod-0.7*low*(crouchTilt+crouchStoop)
	c.hands = low * (1 - r.Afoot)
	for i := range body.Legs {
		c.feet[i].splay = low * 18 * degree
	}
}

func (r *Repose) sit(c *carriage, body *anatomy.Body, seat, floor float32) {
	if r.Sit == 0 {
		return
	}
	// The trunk leans over the feet on the way, and further for a low seat. One that is too high is hopped on to.
	hip, seated, passing := mgl32.Vec3{0, seat + body.Flesh, 0}, Ease(0, 1, r.Sit), sine(math.Pi*r.Sit)
	low := 1 - mgl32.Clamp((hip[1]-floor)/body.Hip[1], 0, 1)
	hop := Ease(-0.15*body.Leg, 0, hip[1]-floor-body.Hip[1])
	height := mix(c.hip[1], hip[1], mix(seated, Ease(0.1, 0.6, r.Sit), hop)) + hop*0.12*body.Leg*passing*sine(2*math.Pi*(r.Sit-0.25))
	c.hip = between(c.hip, hip, seated)
	c.hip[1], c.sag, c.hands = height, 1-Ease(0, 0.2, r.Sit), max(c.hands, Ease(0.15, 0.8, r.Sit))
	lean := passing * passing * (16 + 50*low) * degree
	c.tilt += 0.6*lean - seated*(3+14*low*low)*degree
	c.stoop += 0.4*lean + seated*(5+26*low*low)*degree
	c.nod -= 0.5*lean + seated*(2+10*low*low)*degree
	for i := range body.Legs {
		leg, h := &body.Legs[i], &c.feet[i]
		to := foothold{yaw: leg.Side * 6 * degree, ankle: mgl32.Vec3{leg.Side * (body.Hips + 0.04*body.Leg), floor - leg.Ball[1], 0}}
		if drop := hip[1] - to.ankle[1]; drop > leg.Below+0.4*leg.Above { // it dangles
			to.ankle[1], to.ankle[2], to.pitch = hip[1]-0.1*leg.Above-0.95*leg.Below, leg.Above+0.3*leg.Below, 8*degree
		} else {
			to.ankle[2] = mix(0.8*body.Leg, leg.Above+0.05*leg.Below, Ease(0, leg.Below, drop))
		}
		if r.Sit < 1 {
			// The figure is still on its way to where it will sit, and the feet go ahead to where they will stay.
			to.ankle = to.ankle.Add(c.rest)
		}
		// One foot moves after the other, and is lifted if it has far to go.
		lag := 0.35 * float32(i) * (1 - hop)
		share := Ease(0.2+lag, 0.65+lag, r.Sit)
		way := to.ankle.Sub(h.ankle)
		h.move(&to, share)
		h.ankle[1] += 0.25 * sine(math.Pi*share) * min(root(way[0]*way[0]+way[2]*way[2]), 0.4*body.Leg)
		h.splay = mix(h.splay, (4+16*low*low)*degree, seated)
	}
}

func (h *foothold) move(to *foothold, share float32) {
	h.ankle, h.yaw, h.pitch, h.tiptoe = between(h.ankle, to.ankle, share), mix(h.yaw, to.yaw, share), mix(h.pitch, to.pitch, share), h.tiptoe*(1-share)
}

func (r *Repose) lie(c *carriage, body *anatomy.Body, seat float32) {
	if r.Lie == 0 {
		return
	}
	flat, curl := Ease(0.1, 1, r.Lie), sine(math.Pi*r.Lie)
	c.hip[1], c.recline = mix(c.hip[1], seat+0.75*body.Rump, flat), r.Recline(body)
	c.tilt, c.stoop, c.nod = c.tilt*(1-flat)-c.recline, c.stoop*(1-flat)+curl*14*degree, c.nod*(1-flat)+curl*16*degree
	c.hands *= 1 - Ease(0.3, 0.9, r.Lie)
	for i := range body.Legs {
		leg, h := &body.Legs[i], &c.feet[i]
		to := foothold{yaw: leg.Side * 8 * degree, pitch: -62 * degree}
		to.ankle = mgl32.Vec3{leg.Side * (body.Hips + 0.05*body.Leg), seat + max(-leg.Heel[2], 0.06*body.Leg) - 0.4*leg.Heel[1], 0}
		drop := c.hip[1] - to.ankle[1]
		to.ankle[2] = root(0.975*body.Leg*body.Leg - drop*drop)
		// The feet come up above the bed before they swing over it.
		height := mix(h.ankle[1], to.ankle[1], Ease(0, 0.4, r.Lie)) + 0.1*body.Leg*curl
		h.move(&to, Ease(0.2, 1, r.Lie))
		h.ankle[1] = height
	}
}

// onAllFours lowers the rump to sit, with the front legs straight, and the belly to lie, with the paws ahead.
func (r *Repose) onAllFours(c *carriage, body *anatomy.Body) {
	drop, lying := max(0, body.Hip[1]-body.Flesh), Ease(0, 1, r.Lie)
	rump := Ease(0, 1, r.Sit)
	low := beastCrouch * Ease(0, 1, r.Crouch)
	hind, front := drop*max(rump, low), drop*max(lying, low*(1-rump))
	front = max(front, hind-body.Wheelbase*sine(steepestSit))
	pitch := float32(math.Asin(float64(mgl32.Clamp((hind-front)/body.Wheelbase, -0.7, 0.7))))
	c.tilt, c.nod = c.tilt-pitch, c.nod+0.85*pitch+30*degree*low*(1-rump)
	forward := body.Wheelbase * (1 - root(1-sine(pitch)*sine(pitch)))
	c.hip = c.hip.Add(mgl32.Vec3{0, -hind, forward})
	c.sag = 1 - rump
	for i := range body.Legs {
		leg, h := &body.Legs[i], &c.feet[i]
		to, share := *h, lying
		if to.ankle[1] = c.floor - 0.8*leg.Ball[1]; i < 2 {
			to.ankle[2], to.pitch = to.ankle[2]+0.96*leg.Length(), -65*degree
		} else {
			to.ankle, share = to.ankle.Add(mgl32.Vec3{leg.Side * 0.42 * leg.Length(), 0, 0.72*leg.Length() + forward}), rump
			to.yaw, to.pitch = leg.Side*28*degree, -45*degree
		}
		h.move(&to, Ease(0.15, 1, share))
		h.ankle[1] += 0.06 * body.Leg * sine(math.Pi*share)
	}
}

// restArms lets the arms hang from a bent back, and lays the hands that no clip is using on the knees.
func (p *Poser) restArms() {
	c := &p.carriage
	if c.hands == 0 && c.stoop == 0 {
		return
	}
	body, f := p.look.Anatomy(), p.upright()
	for i := range body.Arms {
		arm := &body.Arms[i]
		free := 1 - p.played(arm.Upper.Joint)
		f.Turn(arm.Upper.Joint, mgl32.QuatRotate(-(c.tilt+c.recline+c.stoop)*free, leftward))
		if c.hands*free == 0 || len(body.Legs) == 0 {
			continue
		}
		joints := p.pose.Joints
		was := [...]anim.Transform{joints[arm.Upper.Joint], joints[arm.Lower.Joint], joints[arm.End.Joint]}
		leg := &body.Legs[i]
		hip, knee := f.At(leg.Upper.Joint), f.At(leg.Lower.Joint)
		// The palm is to lie on the thigh, so the wrist is a hand short of the knee.
		raised := Ease(-0.25*leg.Above, 0.15*leg.Above, knee[1]-hip[1]+0.3*leg.Above*(c.tilt+c.stoop))
		lap := between(hip, knee, mix(0.55, 0.95, raised)).Add(mgl32.Vec3{arm.Side * mix(0.6, 1.1, raised), mix(1.7, 1.1, raised), 0}.Mul(body.Flesh))
		p.span(arm, lap, mgl32.Vec3{mix(0.55, 0.3, raised) * arm.Side, -0.2 - raised, -1}, mgl32.Vec3{})
		forearm := f.At(arm.End.Joint).Sub(f.At(arm.Lower.Joint)).Normalize()
		f.Turn(arm.End.Joint, mgl32.QuatRotate(mix(-25, 22, raised)*degree, leftward).Mul(mgl32.QuatRotate(arm.Side*55*degree, forearm)))
		for k, joint := range [...]int{arm.Upper.Joint, arm.Lower.Joint, arm.End.Joint} {
			p.keep(joint, was[k], 1-c.hands*free)
		}
	}
}
