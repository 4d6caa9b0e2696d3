package player

import (
	"fmt"
	"time"

	"troupe/runtime/sim"
)

// cost is the real time that a run's ticks have taken.
type cost struct {
	total, worst time.Duration
	ticks, when  int // the last is the worst's tick
}

// step plays a tick and times it.
func (c *cost) step(s *sim.Sim) []sim.Event {
	began := time.Now()
	events := s.Step()
	took := time.Since(began)
	if c.total, c.ticks = c.total+took, c.ticks+1; took > c.worst {
		c.worst, c.when = took, s.Tick()-1
	}
	return events
}

func (c *cost) String() string {
	if c.total == 0 {
		return "no tick took any time"
	}
	mean := c.total.Seconds() / float64(c.ticks)
	return fmt.Sprintf("a tick took %.3f ms on average, and %.3f ms at worst, at %.2f s; that is %.1f times as fast as real time",
		1000*mean, 1000*c.worst.Seconds(), float64(c.when)/sim.TicksPerSecond, 1/(mean*sim.TicksPerSecond))
}
