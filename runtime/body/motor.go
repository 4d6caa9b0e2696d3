package body

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// motor is one node of an action's tree. In each tick a motor runs those of its children that it still needs, and each
// tells it whether it goes on, has completed or has failed. A child that is not run in a tick is stopped.
//
// Its slices are replaced and never written to, so copies can share them.
// What every tick reads lies together, from the end of the Motion to the start of the target.
type motor struct {
	clip *anim.Clip
	limb *limb
	link.Motion

	state       motorState
	passing     bool  // it is on its way to something else, and need not come to rest
	last        int32 // the body's tick in which it last ran
	phase       int
	ticks       int    // for which it has run in this phase, not counting this one
	first, next *motor // the first of its children, and the next of its parent's

	// What these mean is for its kind to say.
	point  mgl64.Vec3
	amount float64
	age    int
	path   []mgl64.Vec3 // corners still to pass

	leg    int          // how many of Targets it has taken up
	target link.Percept // the one that it is on, as last perceived
}

type motorState uint8

const (
	spare   motorState = iota // it has ended, and its memory waits to be used again
	waiting                   // for its turn in this tick
	ran
)

// activation is what a motor does when the action over it has ended, and when it has completed itself.
type activation uint8

const (
	once        activation = iota // it carries on from the phase that it had reached
	reactivated                   // it begins again, from wherever the body has got to
	repeated                      // likewise, and also each time that it completes: only failure or a stop ends it
)

// kind is what all motors of one sort share. Only run must be set.
type kind struct {
	name       string
	channels   channels // that it keeps to itself while it runs
	activation activation
	// claims returns the body parts that it cannot do without. One that holds the walk channel claims the legs too.
	claims func(*Mover, *motor) parts
	// run advances it by a tick, and returns its status if it has ended.
	run func(*Mover, *motor) link.Status
	// over is its termination test while it is covered.
	over func(*Mover, *motor) link.Status
	// stop lets go of what it holds, however it has ended.
	stop func(*Mover, *motor)
	// sense is offered a stimulus that no motor above has used, and reports whether it uses it.
	sense func(*Mover, *motor, link.Stimulus) bool
}

// kinds is filled in by the files that hold the motors, since they refer to it in turn.
var kinds [link.Motors]kind

// child returns the motor's child of a kind, which is new unless it was run in the last tick and goes on.
func (n *motor) child(of link.Motor) *motor {
	var free *motor
	end := &n.first
	for c := n.first; c != nil; c = c.next {
		if end = &c.next; c.state != spare && c.Motor == of {
			return c
		} else if c.state == spare && (free == nil || c.Motor == of) {
			free = c
		}
	}
	if free == nil {
		free = &motor{}
		*end = free
	}
	*free = motor{state: waiting, first: free.first, next: free.next, Motion: link.Motion{Motor: of}}
	return free
}

// towards is child, with a target.
func (n *motor) towards(of link.Motor, target *link.Percept) *motor {
	c := n.child(of)
	c.target = *target
	return c
}

// drive runs the child that makes a motion. The motion's settings are read only when the child is new.
func (m *Mover) drive(parent *motor, motion link.Motion) link.Status {
	c := parent.child(motion.Motor)
	if c.phase == 0 && c.ticks == 0 {
		c.Motion, c.leg = motion, 0
		c.nextTarget()
	}
	return m.run(c)
}

// then moves a motor to its next phase if a child's status is completed, and passes on any other.
func (n *motor) then(status link.Status) link.Status {
	if status != link.Completed {
		return status
	}
	n.enter(n.phase + 1)
	return ""
}

// enter moves a motor to a phase, whose first tick is the next.
func (n *motor) enter(phase int) { n.phase, n.ticks = phase, -1 }

// seconds is how long the motor will have run in its phase at the end of this tick.
func (n *motor) seconds() float64 { return float64(n.ticks+1) * tick }

// nextTarget reports whether there was one.
func (n *motor) nextTarget() bool {
	if n.leg == len(n.Targets) {
		return false
	}
	n.target = n.Targets[n.leg]
	n.leg++
	return true
}

// run advances a motor by a tick, and returns its status if it has ended. It waits while another action has its channel.
func (m *Mover) run(n *motor) link.Status {
	k := &kinds[n.Motor]
	if n.state = ran; k.channels&m.held != 0 || m.perch.on && m.mustRise(n) {
		m.stopChildren(n)
		return ""
	}
	if m.used |= k.channels; m.acting == nil || n != &m.acting.motor {
		m.recent.note(n)
	}
	m.track(n)
	var status link.Status
	run := k.run
	if m.self.Kind != scene.Character && flights[n.Motor] != nil {
		run = flights[n.Motor]
	}
	if n.last = m.ticks; m.motions != nil {
		status = m.runRecorded(run, n)
	} else {
		status = run(m, n)
	}
	n.ticks++
	for c := n.first; c != nil; c = c.next {
		switch c.state {
		case ran:
			c.state = waiting
		case waiting:
			m.stop(c)
		}
	}
	if status == link.Completed && k.activation == repeated {
		n.phase, n.ticks, status = 0, 0, ""
	} else if status != "" {
		m.stop(n)
	}
	return status
}

// stop ends a motor, and first those under it.
func (m *Mover) stop(n *motor) {
	if n.state == spare {
		return
	}
	m.stopChildren(n)
	if n.state = spare; kinds[n.Motor].stop != nil {
		kinds[n.Motor].stop(m, n)
	}
}

func (m *Mover) stopChildren(n *motor) {
	for c := n.first; c != nil; c = c.next {
		m.stop(c)
	}
}

// each visits a motor and then those under it, for as long as visit reports true.
func (n *motor) each(depth int, visit func(n *motor, depth int) bool) bool {
	if !visit(n, depth) {
		return false
	}
	for c := n.first; c != nil; c = c.next {
		if c.state != spare && !c.each(depth+1, visit) {
			return false
		}
	}
	return true
}

// clone copies a motor, those under it and those after it.
func (n *motor) clone() *motor {
	if n == nil {
		return nil
	}
	c := *n
	c.first, c.next = n.first.clone(), n.next.clone()
	return &c
}

func (n *motor) digest(d *value.Digest) {
	n.each(0, func(n *motor, depth int) bool {
		d.Int(depth, int(n.Motor), n.phase, n.ticks, n.leg, n.age, len(n.path))
		d.Bool(n.passing)
		d.Float(n.Speed, n.Distance, n.Degrees, n.Seconds, n.amount)
		d.String(n.Named)
		d.String(n.Spot)
		d.Value(n.Value)
		d.Vector(n.point)
		n.limb.digest(d)
		n.target.Digest(d)
		for i := range n.Targets {
			n.Targets[i].Digest(d)
		}
		for _, corner := range n.path {
			d.Vector(corner)
		}
		return true
	})
}
