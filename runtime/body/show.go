package body

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/link"
	"troupe/runtime/nav"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// showing is all that a body looks like at one tick, besides where it is.
type showing struct {
	stride
	bearing        link.Bearing
	ticks          int     // that the body has moved for
	clip, lastClip playing // the last fades out under the one that plays
	faces          [2]expression
}

// expression is a face; the second of a body's two is the one that it is changing to.
type expression struct {
	face  int
	share float64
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

func (s *showing) digest(d *value.Digest) {
	d.Float(s.cycles, s.moving, s.running, s.restyling, s.faces[0].share, s.faces[1].share)
	d.Int(s.style, s.former, s.faces[0].face, s.faces[1].face)
	d.Bool(s.afoot)
	for _, p := range [...]*playing{&s.joining, &s.clip, &s.lastClip} {
		d.Int(p.ticks)
		d.Float(p.weight)
		d.Bool(p.stopped)
	}
}

func init() {
	kinds[link.Play] = kind{name: "play", channels: clips, claims: (*Mover).clipClaims, run: (*Mover).play}
	kinds[link.Express] = kind{name: "express", channels: faces, run: (*Mover).show}
	kinds[link.Style] = kind{name: "style", channels: styles, run: (*Mover).show}
}

func (m *Mover) clipClaims(n *motor) parts {
	if look := m.entity.Look; n.clip == nil && look != nil {
		if i := look.FindClip(n.Named); i >= 0 {
			n.clip = look.Clips[i].Get()
		}
	}
	if n.clip == nil {
		return 0
	}
	return partsNamed(n.clip.Parts)
}

// show changes the style or the face.
func (m *Mover) show(a *motor) link.Status {
	look, now := m.entity.Look, &m.now
	if look == nil {
		return link.Unknown
	}
	var found int
	switch a.Motor {
	case link.Style:
		if found = look.FindStyle(a.Named); found >= 0 {
			now.restyle(found)
		}
	case link.Express:
		if a.Named == "" { // back to the face that its style and clips give it
			if now.faces[1].share > 0 {
				now.faces = [2]expression{now.faces[1]}
			}
		} else if found = look.Model.Rig.Face(a.Named); found >= 0 && (found != now.faces[1].face || now.faces[1].share == 0) {
			now.faces = [2]expression{now.faces[1], {face: found, share: 1e-9}}
		}
	}
	if found < 0 {
		return link.Unknown
	}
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
		a.clip = m.entity.Look.Clips[i].Get()
	}
	if now.clip.clip != a.clip || now.clip.ticks != a.age || now.clip.stopped {
		if now.clip.clip != nil {
			now.lastClip = now.clip
		}
		now.clip = playing{clip: a.clip, ticks: a.age}
	}
	m.carry(a.clip, float32(a.age)*tick, float32(a.age+1)*tick)
	if a.age++; float64(a.age)*tick >= float64(a.clip.Duration)-1e-4 {
		return link.Completed
	}
	return ""
}

// carry moves the body by a clip's root motion between two times, as far as there is ground, unless it is walking.
func (m *Mover) carry(clip *anim.Clip, from, to float32) {
	if len(clip.Root.Times) == 0 || m.Body.has(walking) {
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
	if approach(&s.faces[0].share, 0); s.faces[1].share > 0 {
		approach(&s.faces[1].share, 1)
	}
}

// Posture fills in what the body shows at a time, which lies a fraction of the way from the tick before to the last.
func (b *Body) Posture(seconds, between float64, into *scene.Posture) {
	*into = scene.Posture{}
	look, was, now := b.entity.Look, &b.before, &b.now
	if look == nil {
		return
	}
	if len(look.Styles) > 0 {
		// Each breathes at a rate a little its own, so that a crowd falls out of step.
		rate := 0.92 + 0.16*math.Mod(float64(b.index)*math.Phi+0.5, 1)
		now.layers(&was.stride, look, seconds*rate, between, into)
	}
	lent := was.moving + (now.moving-was.moving)*between
	into.Over[1], into.Over[2] = now.lastClip.layer(&was.lastClip, between, lent), now.clip.layer(&was.clip, between, lent)
	for i, e := range now.faces {
		into.Faces[i] = scene.Expression{Face: e.face, Share: float32(e.share)}
	}
}
