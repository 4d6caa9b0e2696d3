package body

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/value"
)

// action is a motion on a stack. The slices in it are replaced and never written to, so copies can share them.
type action struct {
	link.Action
	link.Motion
	started, suspended bool

	target  link.Percept // the one of Targets that it is on, as last perceived
	leg     int          // how many of Targets it has taken up
	path    []mgl64.Vec3 // corners still to pass; nil until planned
	planned mgl64.Vec3   // where the target was then
	age     int          // ticks since then; for a clip, that it has played
	clip    *anim.Clip
}

// channel is a part of the body's activity that does one thing at a time.
type channel uint8

const (
	walking channel = iota
	clips
	faces
	styles
)

func (a *action) channel() channel {
	switch a.Motor {
	case link.Play:
		return clips
	case link.Express:
		return faces
	case link.Style:
		return styles
	}
	return walking
}

// track keeps the action's target up to date with what is in view.
func (a *action) track(seen []link.Percept) {
	if a.target.Identity == nil {
		return
	}
	if i, found := slices.BinarySearchFunc(seen, a.target.Index, link.ByIndex); found {
		a.target = seen[i]
	}
}

// nextTarget reports whether there was one.
func (a *action) nextTarget() bool {
	if a.leg == len(a.Targets) {
		return false
	}
	a.target, a.path = a.Targets[a.leg], nil
	a.leg++
	return true
}

func (a *action) digest(d *value.Digest) {
	d.Int(int(a.Owner), int(a.Ticket), int(a.Motor), a.leg, a.age, len(a.path))
	d.Bool(a.started, a.suspended)
	d.Float(a.Speed, a.Distance, a.Degrees)
	d.String(a.Named)
	d.Vector(a.planned)
	a.target.Digest(d)
	for i := range a.Targets {
		a.Targets[i].Digest(d)
	}
	for _, corner := range a.path {
		d.Vector(corner)
	}
}

// top returns the index of the action that runs on a channel, or -1.
func (b *Body) top(on channel) int {
	for i := len(b.stack) - 1; i >= 0; i-- {
		if a := &b.stack[i]; !a.suspended && a.channel() == on {
			return i
		}
	}
	return -1
}

func (b *Body) end(i int, status link.Status) {
	b.exits = append(b.exits, link.Exit{Action: b.stack[i].Action, Status: status})
	b.stack = slices.Delete(b.stack, i, i+1)
}

func (b *Body) supersede(which func(*action) bool) {
	for i := len(b.stack) - 1; i >= 0; i-- {
		if which(&b.stack[i]) {
			b.end(i, link.Superseded)
		}
	}
}

func (b *Body) obey(c *link.Command) {
	if c.Motion.Motor == link.Say { // which is for the Voice
		return
	}
	switch c.Verb {
	case link.Begin, link.Start:
		b.begin(c)
	case link.Refuse:
		b.exits = append(b.exits, link.Exit{Action: c.Action, Status: c.Refusal})
	case link.Cancel:
		b.supersede(func(a *action) bool { return a.Ticket == c.Ticket })
	case link.Abandon:
		b.supersede(func(a *action) bool { return a.Owner == c.Owner })
	case link.Halt:
		b.supersede(func(a *action) bool { return a.started && !a.suspended })
	case link.Suspend, link.Resume:
		for i := range b.stack {
			if b.stack[i].Owner == c.Owner {
				b.stack[i].suspended = c.Verb == link.Suspend
			}
		}
	}
}

func (b *Body) begin(c *link.Command) {
	a := action{Action: c.Action, Motion: c.Motion, started: c.Verb == link.Start}
	if a.started {
		b.supersede(func(other *action) bool { return other.started && !other.suspended && other.channel() == a.channel() })
	} else if slices.ContainsFunc(b.stack, func(other action) bool {
		return other.Owner == c.Owner && !other.started && (other.channel() == a.channel() || b.needsLegs(&other) && b.needsLegs(&a))
	}) {
		// One intention awaits two actions only from two branches of a par.
		b.exits = append(b.exits, link.Exit{Action: c.Action, Status: link.Busy})
		return
	}
	a.nextTarget()
	b.stack = append(b.stack, a)
}

// needsLegs reports whether an action is a walk, or a clip that claims the legs, as a kick does.
func (b *Body) needsLegs(a *action) bool {
	if look := b.entity.Look; a.Motor == link.Play && look != nil {
		i := look.FindClip(a.Named)
		return i >= 0 && slices.Contains(look.Clips[i].Get().Parts, rig.Legs)
	}
	return a.channel() == walking
}
