package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// showing is all that a body looks like at one tick, besides where it and its feet are.
type showing struct {
	stride
	bearing        link.Bearing
	ticks          int           // that the body has moved for
	clip, lastClip playing       // the last fades out under the one that plays
	faces          [3]expression // oldest first
	repose         repose
	gaze           gaze
}

// playing is a clip over the gait, which fades in at its start and out after its end.
type playing struct {
	clip    *anim.Clip // nil for none
	ticks   int        // since it began
	weight  float64
	stopped bool
}

// linger is how many ticks a clip holds before it fades, so that one played straight after it follows with no dip.
const linger = 2

func (p *playing) seconds() float64 { return float64(p.ticks) * tick }

func (p *playing) over() bool {
	return p.stopped || p.seconds() >= float64(p.clip.Duration)+linger*tick
}

func (p *playing) advance() {
	switch p.ticks++; {
	case p.clip == nil:
		*p = playing{}
	case !p.over():
		approach(&p.weight, 1)
	default:
		if approach(&p.weight, 0); p.weight == 0 {
			*p = playing{}
		}
	}
}

func (p *playing) layer(was *playing, between, lent float64) scene.Layer {
	if p.clip == nil {
		return scene.Layer{}
	}
	weight, time := p.weight, max(0, p.seconds()-(1-between)*tick)
	if was.clip == p.clip && was.ticks == p.ticks-1 {
		weight += (was.weight - weight) * (1 - between)
	}
	if p.clip.Loops {
		time = float64(p.clip.Loop(time))
	}
	return scene.Layer{Layer: anim.Layer{Clip: p.clip, Time: float32(time), Weight: float32(weight * weight * (3 - 2*weight))}, Lent: float32(lent)}
}

func (s *showing) digest(d *value.Digest, feet []foot) {
	s.stride.digest(d, feet)
	s.gaze.digest(d)
	d.Float(s.repose.crouch, s.repose.sit, s.repose.lie)
	for _, e := range s.faces {
		d.Int(e.face)
		d.Float(e.share, e.wanted)
	}
	for _, p := range [...]*playing{&s.joining, &s.clip, &s.lastClip} {
		d.Int(p.ticks)
		d.Float(p.weight)
		d.Bool(p.stopped)
	}
}

func init() {
	kinds[link.Play] = kind{name: "play", channels: clips, claims: (*Mover).clipClaims, run: (*Mover).play}
	kinds[link.Style] = kind{name: "style", channels: styles, run: (*Mover).changeStyle}
}

func (m *Mover) clipClaims(n *motor) parts {
	if look := m.entity.Look; n.clip == nil && look != nil {
		if i := look.FindClip(n.Named); i >= 0 {
			n.clip = m.withFreeHand(look.Clips[i].Get())
		}
	}
	if n.clip == nil {
		return 0
	}
	return partsNamed(n.clip.Parts)
}

func (m *Mover) changeStyle(n *motor) link.Status {
	if m.entity.Look == nil || m.entity.Look.FindStyle(n.Named) < 0 {
		return link.Unknown
	}
	m.now.restyle(m.entity.Look.FindStyle(n.Named))
	return link.Completed
}

// play goes through a clip once. One that was covered or suspended takes up again where it left off.
func (m *Mover) play(a *motor) link.Status {
	now := &m.now
	if m.entity.Look == nil {
		return link.Unknown
	} else if a.clip == nil {
		i := m.entity.Look.FindClip(a.Named)
		if i < 0 {
			return link.Unknown
		}
		a.clip = m.withFreeHand(m.entity.Look.Clips[i].Get())
	}
	if now.clip.clip != a.clip || now.clip.ticks != a.age || now.clip.stopped {
		if now.clip.clip != nil {
			now.lastClip = now.clip
		}
		now.clip = playing{clip: a.clip, ticks: a.age}
	}
	m.carry(a.clip, float32(a.age)*tick, float32(a.age+1)*tick)
	m.soundEvents(a.clip, a.age)
	if a.age++; float64(a.age)*tick >= float64(a.clip.Duration)-1e-4 {
		return link.Completed
	}
	return ""
}

// carry moves the body by a clip's root motion between two times, as far as there is ground, unless it is walking.
func (m *Mover) carry(clip *anim.Clip, from, to float32) {
	if len(clip.Root.Times) == 0 || m.has(walking) || m.perch.on {
		return
	}
	step := m.entity.Look.Fit.Mat3().Mul3x1(clip.Root.At(to).Sub(clip.Root.At(from)))
	there := m.self.ToWorld(mgl64.Vec3{float64(step[0]), 0, float64(step[2])})
	if ground, found := m.surface.Nearest(there, nav.Range{Across: 0.01, Down: nav.Climb, Up: nav.Climb}); found {
		m.self.Position = ground.Position
	}
}

// advanceClips fades clips and faces. Played says whether an action is still behind the clip.
func (s *showing) advanceClips(played bool) {
	s.ticks++
	if c := &s.clip; c.clip != nil && !played && c.seconds()+tick < float64(c.clip.Duration)-1e-4 {
		c.stopped = true
	}
	s.clip.advance()
	// The last clip waits until the next has covered it, or the gait would show through between the two.
	held := s.lastClip.weight
	s.lastClip.stopped = true
	if covering := s.clip.clip != nil && s.clip.weight < 1 && !s.clip.over(); covering && s.lastClip.clip != nil {
		s.lastClip.ticks, s.lastClip.weight = s.lastClip.ticks+1, held
	} else {
		s.lastClip.advance()
	}
	for i := range s.faces {
		s.faces[i].advance()
	}
}

// advanceShowing follows the motors: it settles the body on its seat, and has the legs and the eyes keep up with it.
func (m *Mover) advanceShowing(before geom.Pose) {
	m.advanceStance(before)
	m.advanceGait(before)
	m.attend()
	m.advanceGaze()
	m.now.advanceClips(m.used&clips != 0)
}

// Posture fills in what the body shows at a time, which lies a fraction of the way from the tick before to the last.
func (b *Body) Posture(seconds, between float64, into *scene.Posture) {
	into.Clear()
	b.showHands(between, into)
	if b.flexes.joints != nil {
		into.Flexing = scene.Flexing{Joints: b.flexes.joints, Between: float32(between)}
	}
	look, was, now := b.entity.Look, &b.before, &b.now
	if look == nil {
		return
	}
	if len(look.Styles) > 0 {
		// Each breathes at a rate a little its own, so that a crowd falls out of step.
		rate := 0.92 + 0.16*math.Mod(float64(b.index)*math.Phi+0.5, 1)
		now.layers(&was.stride, look, seconds*rate, between, into)
	}
	seated := max(now.repose.sit, now.repose.lie)
	lent := max(mix(was.stepping, now.stepping, between), min(1, 4*seated))
	into.Over[1], into.Over[2] = now.lastClip.layer(&was.lastClip, between, lent), now.clip.layer(&was.clip, between, lent)
	for i, e := range now.faces {
		if e.face == was.faces[i].face {
			e.share = mix(was.faces[i].share, e.share, between)
		}
		into.Faces[i] = scene.Expression{Face: e.face, Share: float32(e.share)}
	}
	into.Blink, into.Gaze = blink(b.index, seconds), now.gaze.shown(&was.gaze, between)
	into.Repose = b.perch.Repose(mix(was.repose.crouch, now.repose.crouch, between), mix(was.repose.sit, now.repose.sit, between), mix(was.repose.lie, now.repose.lie, between))
	into.Repose.Afoot = float32(mix(was.stepping, now.stepping, between))
	b.showFeet(between, &into.Footing)
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }
