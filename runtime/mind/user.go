package mind

import (
	"math"
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// HandBack is the ticks for which an avatar's own goals and modes wait after the user has last driven it.
const HandBack = 3 * script.TicksPerSecond

// requested is the standing of a goal that the user has given.
const requested = math.MaxFloat32

// user is what the user is having a mind do. Its slices are replaced and never written to, so copies can share them.
type user struct {
	steering bool
	until    int            // the tick before which the mind's own intentions wait
	pressed  []int          // controls, since the last thought
	pressing []link.Owner   // for each control, the errand that last ran its line
	pointed  []link.Percept // at, since the last thought
}

func (u *user) digest(d *value.Digest) {
	if u.until == 0 && !u.steering && len(u.pressed)+len(u.pressing)+len(u.pointed) == 0 {
		return
	}
	d.Bool(u.steering)
	d.Int(u.until, len(u.pointed))
	d.Int(u.pressed...)
	for _, owner := range u.pressing {
		d.Int(int(owner))
	}
}

// Steered says whether the user is steering the body. Setting off gives up what they had requested.
func (m *Mind) Steered(steering bool) {
	if m.user.steering, m.wake = steering, 0; steering {
		m.dropRequests()
	}
}

func (m *Mind) dropRequests() {
	for _, in := range m.intentions {
		in.dropped = in.dropped || in.standing == requested
	}
}

// Press has the line of one of the role's controls run, beside whatever else the user has asked for.
func (m *Mind) Press(control int) {
	m.user.pressed, m.wake = append(slices.Clip(m.user.pressed), control), 0
}

// PointOut makes a thing known as it is, since the user sees more than the avatar does.
func (m *Mind) PointOut(p *link.Percept) {
	m.user.pointed, m.wake = append(slices.Clip(m.user.pointed), *p), 0
}

func (t *Thinker) learnPointed() {
	for i := 0; i < len(t.user.pointed) && !t.bodiless; i++ {
		t.memory.learn(t.role, &t.user.pointed[i], t.report.Tick)
	}
	t.user.pointed = nil
}

// Holds tests a condition in the mind that is being considered.
func (t *Thinker) Holds(q *script.Query) bool {
	_, holds := t.machine.Test(q, value.Table())
	return holds
}

// heedPresses makes an errand of each control that has been pressed. One that is still running begins again.
func (t *Thinker) heedPresses() {
	u := &t.user
	for _, control := range u.pressed {
		pressing := make([]link.Owner, len(t.role.Controls))
		copy(pressing, u.pressing)
		t.dropErrand(pressing[control])
		pressing[control] = t.newOwner()
		u.pressing, t.errands = pressing, append(t.errands, errand{pressing[control], t.role.Controls[control].Begin()})
	}
	u.pressed = nil
}

// driven reports whether the avatar's own intentions must wait for the user.
func (t *Thinker) driven() bool {
	u, now := &t.user, t.report.Tick
	if u.steering || slices.ContainsFunc(t.errands, func(e errand) bool { return slices.Contains(u.pressing, e.owner) }) ||
		slices.ContainsFunc(t.intentions, func(in *intention) bool { return in.standing == requested }) {
		u.until = math.MaxInt
		return true
	}
	if u.until == math.MaxInt {
		u.until = now + HandBack
	}
	if now < u.until {
		t.machine.WakeAt(u.until)
	}
	return now < u.until
}
