package body

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/rig"
	"troupe/runtime/value"
)

// action is a tree of motors on a stack.
type action struct {
	link.Action
	motor
	started, suspended bool
	covered            bool           // a newer action has one of its channels, or a part that it claims
	barriers           []link.Percept // that it has met; replaced, and never written to
}

// channels is a set of the body's activities, each of which does one thing at a time.
type channels uint8

const (
	walking channels = 1 << iota
	looking
	handling
	clips
	faces
	styles
)

var channelNames = [...]string{"walk", "look", "hands", "clip", "face", "style"}

// parts is a set of body parts.
type parts uint8

const (
	legs parts = 1 << iota
	trunk
	head
	leftArm
	rightArm
)

var partNames = [...]string{rig.Legs, rig.Trunk, rig.HeadPart, rig.LeftArm, rig.RightArm}

func partsNamed(names []string) (set parts) {
	for i, name := range partNames {
		if slices.Contains(names, name) {
			set |= 1 << i
		}
	}
	return set
}

func (a *action) channels() channels { return kinds[a.Motor].channels }

func (m *Mover) claims(a *action) (claimed parts) {
	if a.channels()&walking != 0 {
		claimed = legs
	}
	if claims := kinds[a.Motor].claims; claims != nil {
		claimed |= claims(m, &a.motor)
	}
	return claimed
}

func (a *action) digest(d *value.Digest) {
	d.Int(int(a.Owner), int(a.Ticket))
	d.Bool(a.started, a.suspended, a.covered)
	d.Int(len(a.barriers))
	a.motor.digest(d)
}

// has reports whether an action that is not suspended is on one of some channels.
func (b *Body) has(on channels) bool {
	for i := range b.stack {
		if a := &b.stack[i]; !a.suspended && a.channels()&on != 0 {
			return true
		}
	}
	return false
}

// eachMotor visits the motors of every action.
func (b *Body) eachMotor(visit func(*motor)) {
	for i := range b.stack {
		b.stack[i].each(0, func(n *motor, _ int) bool {
			visit(n)
			return true
		})
	}
}

// runStacks goes down the actions from the newest. The top one of each channel runs; those under it only have their
// termination tests, and the suspended nothing.
func (m *Mover) runStacks() {
	var claimed, flexed parts // the latter by actions that turn single joints, which can share a part
	m.used = 0
	for i := len(m.stack) - 1; i >= 0; i-- {
		a := &m.stack[i]
		m.acting, m.held = a, m.used
		var claims parts
		if len(m.stack) > 1 {
			claims = m.claims(a)
		}
		var status link.Status
		switch flexes := a.Motor.Flexes(); {
		case a.suspended, a.channels()&m.held != 0, claims&claimed != 0, !flexes && claims&flexed != 0, flexes && m.jointTaken(i):
			status = m.cover(a)
		case flexes:
			a.covered, flexed = false, flexed|claims
			status = m.run(&a.motor)
		default:
			a.covered, claimed = false, claimed|claims
			status = m.run(&a.motor)
		}
		if status != "" {
			m.end(i, status)
		}
	}
	m.acting, m.held = nil, 0
}

// cover sets an action aside for this tick, and returns its status if it has ended all the same.
func (m *Mover) cover(a *action) link.Status {
	k := &kinds[a.Motor]
	if m.track(&a.motor); !a.covered {
		a.covered = true
		if m.stopChildren(&a.motor); k.activation != once {
			a.phase, a.ticks = 0, 0
		}
	}
	if a.suspended || k.over == nil {
		return ""
	}
	return k.over(m, &a.motor)
}

func (m *Mover) end(i int, status link.Status) {
	m.acting = &m.stack[i]
	m.stop(&m.acting.motor)
	exit := link.Exit{Action: m.acting.Action, Status: status}
	if status == link.Unreachable {
		exit.Barriers = m.acting.barriers
	}
	m.exits = append(m.exits, exit)
	m.stack, m.acting = slices.Delete(m.stack, i, i+1), nil
}

func (m *Mover) supersede(which func(*action) bool) {
	for i := len(m.stack) - 1; i >= 0; i-- {
		if which(&m.stack[i]) {
			m.end(i, link.Superseded)
		}
	}
}

func (m *Mover) obey(c *link.Command) {
	if c.Motion.Motor.Voiced() {
		return
	}
	switch c.Verb {
	case link.Begin, link.Start:
		m.begin(c)
	case link.Refuse:
		m.exits = append(m.exits, link.Exit{Action: c.Action, Status: c.Refusal})
	case link.Cancel:
		m.supersede(func(a *action) bool { return a.Ticket == c.Ticket })
	case link.Abandon:
		m.supersede(func(a *action) bool { return a.Owner == c.Owner })
	case link.Halt:
		m.supersede(func(a *action) bool { return a.started && !a.suspended })
	case link.Suspend, link.Resume:
		for i := range m.stack {
			if m.stack[i].Owner == c.Owner {
				m.stack[i].suspended = c.Verb == link.Suspend
			}
		}
	}
}

// clash reports whether two actions cannot run at once.
func (m *Mover) clash(a, b *action) bool {
	if a.Motor.Flexes() && b.Motor.Flexes() {
		return m.sharesJoint(a, b)
	} else if m.bendsReachingChain(a, b) || m.bendsReachingChain(b, a) {
		return true
	}
	return a.channels()&b.channels() != 0 || m.claims(a)&m.claims(b) != 0
}

func (m *Mover) begin(c *link.Command) {
	m.stack = append(m.stack, action{Action: c.Action, motor: motor{state: waiting, Motion: c.Motion}, started: c.Verb == link.Start})
	a := &m.stack[len(m.stack)-1]
	if a.nextTarget(); a.started {
		newest := *a // since ending the others moves it
		m.supersede(func(other *action) bool {
			return other.Ticket != c.Ticket && other.started && !other.suspended && (other.channels()&newest.channels() != 0 || m.sharesJoint(other, &newest))
		})
		return
	}
	for i := range m.stack[:len(m.stack)-1] {
		// One intention awaits two actions only from two branches of a par.
		other := &m.stack[i]
		if other.Owner != c.Owner || other.started {
			continue
		}
		if m.besideReach(a, other) {
			a.Motor = link.ReachBeside
		}
		if m.clash(a, other) {
			m.stack, m.exits = m.stack[:len(m.stack)-1], append(m.exits, link.Exit{Action: c.Action, Status: link.Busy})
			return
		}
	}
}
