package body

import (
	"troupe/runtime/bus"
	"troupe/runtime/diag"
	"troupe/runtime/geom"
	"troupe/runtime/link"
)

// ActionStatus is an action on a body's stacks.
type ActionStatus struct {
	Name     string
	Place    diag.Place
	Owner    link.Owner
	Channels []string
	// A Started one goes on beside its script. A Covered one waits under another, and a Suspended one for its intention.
	Started, Covered, Suspended bool
	Motors                      []MotorStatus // each before those under it
}

// MotorStatus is one motor of an action's tree.
type MotorStatus struct {
	Name   string
	Depth  int
	Target string // the entity, clip or face that it is about, if any
}

// Actions lists what is on the body's stacks, the newest first.
func (b *Body) Actions() (actions []ActionStatus) {
	for i := len(b.stack) - 1; i >= 0; i-- {
		a := &b.stack[i]
		status := ActionStatus{Name: a.Name, Place: a.Place, Owner: a.Owner, Started: a.started, Covered: a.covered && !a.suspended, Suspended: a.suspended}
		for bit, name := range channelNames {
			if a.channels()&(1<<bit) != 0 {
				status.Channels = append(status.Channels, name)
			}
		}
		if a.Motor.Flexes() {
			status.Channels = []string{"joints"}
		}
		status.Motors = a.list(status.Motors, 0, b.ticks)
		actions = append(actions, status)
	}
	return actions
}

// list takes in the motors that ended in the last tick, as a step always does.
func (n *motor) list(into []MotorStatus, depth int, now int32) []MotorStatus {
	into = append(into, MotorStatus{kinds[n.Motor].name, depth, n.subject()})
	for c := n.first; c != nil; c = c.next {
		if c.state != spare || c.last == now {
			into = c.list(into, depth+1, now)
		}
	}
	return into
}

func (n *motor) subject() string {
	if n.Named == "" && n.target.Identity != nil {
		return n.target.Name.Text()
	}
	return n.Named
}

// Record has the motions of the lowest motors appended to a list, until it is called with nil. They have no times.
func (m *Mover) Record(into *[]bus.Motion) { m.motions = into }

// runRecorded runs a motor, and puts what it has done on the bus if none under it has.
func (m *Mover) runRecorded(run func(*Mover, *motor) link.Status, n *motor) link.Status {
	before, sent := m.self.Pose, len(*m.motions)
	status := run(m, n)
	motion := bus.Motion{
		Entity: m.index, Motor: kinds[n.Motor].name, Named: n.subject(),
		Move: m.self.Position.Sub(before.Position), Turn: geom.Swing(before.Facing, m.self.Facing),
	}
	if len(*m.motions) == sent && (kinds[n.Motor].channels != walking || m.self.Pose != before) {
		*m.motions = append(*m.motions, motion)
	}
	return status
}

// LastSensation fills in what the body saw and touched at its last glance.
func (b *Body) LastSensation(into *link.Sensation) {
	into.Limited, into.InView, into.Touching = true, b.senses.view, b.senses.touching
}

// Underway reports whether the body is following a path.
func (b *Body) Underway() (underway bool) {
	b.eachMotor(func(n *motor) { underway = underway || n.Motor == link.FollowPath })
	return underway
}

// Perched reports whether the body is on a seat or a bed, or getting on or off one.
func (b *Body) Perched() bool { return b.perch.on || b.now.repose.off() }
