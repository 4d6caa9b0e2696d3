package body

import (
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// The attributes by which doors and lifts are worked.
const (
	openName   = "open"
	lockedName = "locked"
	floorName  = "floor"
)

// doorHandle is claimed, as if it were a spot, by whoever is opening a door on their way.
const doorHandle = scene.MaxSpots + 1

// queueing is how many seconds a body waits for a lift that others are using.
const queueing = 120

func init() {
	kinds[link.Pass] = kind{name: "pass", channels: walking, activation: reactivated, run: (*Mover).passThrough}
	kinds[link.Ride] = kind{name: "ride", channels: walking, activation: reactivated, run: (*Mover).ride}
}

func flagged(p *link.Percept, attribute string) bool {
	return p.Attributes.Get(attribute).Equal(value.Bool(true))
}

// passThrough opens the door that is its first target, or rides the lift to where its third is.
func (m *Mover) passThrough(n *motor) link.Status {
	const ajar = 0.3 // of its swing that a door may still have to go when it is walked through
	p := &m.world.Things[n.Targets[0].Index]
	if p.Floors() != nil {
		floor, _ := p.Storey(n.Targets[2].Position)
		return m.drive(n, link.Motion{Motor: link.Ride, Targets: []link.Percept{*p, n.Targets[2]}, Value: value.Number(float64(floor))})
	}
	if n.phase == 0 {
		switch {
		case p.Gone || flagged(p, openName) && m.lag(p, openName) <= ajar:
			return link.Completed
		case flagged(p, openName):
			return ""
		case flagged(p, lockedName):
			return m.barredBy(p)
		case m.claim(p.Index, doorHandle) == link.Completed:
			n.enter(1)
		}
		return ""
	}
	if m.claim(p.Index, doorHandle); flagged(p, lockedName) && !flagged(p, openName) {
		return m.barredBy(p)
	}
	open := n.towards(link.Operate, p)
	open.Named, open.Value, open.Distance = openName, value.Bool(true), ajar
	return m.run(open)
}
