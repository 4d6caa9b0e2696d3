package outside

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"troupe/runtime/sim"
)

// pace is when the ticks of a play with no window are played.
type pace struct {
	paced      bool // Await is in use
	begun      bool
	held, quit bool
	due        time.Time // of the next tick, in real time
}

const tickTime = time.Second / sim.TicksPerSecond

// Await is Heed for a play that has no clock of its own. It waits until the next tick may be played, and reports false
// if a controller has ended the play, or the context has. No client can make it wait for longer than the Patience, but
// for a controller that holds the play.
func (h *Host) Await(ctx context.Context, s *sim.Sim) bool {
	h.paced = true
	h.Heed(s)
	if !h.begun && h.LockStep && !h.until(ctx, s, h.Patience, func() bool { return len(h.absent()) == 0 }) {
		h.say("playing without the minds of %s", strings.Join(h.absent(), ", "))
	}
	h.begun = true
	for h.held && !h.quit && !h.stepped() && ctx.Err() == nil {
		if !h.until(ctx, s, h.Patience, func() bool { return !h.held || h.quit || h.stepped() }) && !h.controlled() && ctx.Err() == nil {
			h.say("no controller has come to the held play, so it ends")
			h.quit = true
		}
	}
	if h.quit || ctx.Err() != nil {
		return false
	}
	// In lock-step there is no hurry either while a mind is away: it needs time to come back.
	if !h.stepped() && (!h.LockStep || len(h.absent()) > 0) {
		h.until(ctx, s, time.Until(h.due), func() bool { return false })
	}
	if h.due = h.due.Add(tickTime); time.Until(h.due) < -tickTime || time.Until(h.due) > tickTime {
		h.due = time.Now().Add(tickTime)
	}
	if h.LockStep {
		h.awaitAnswers(ctx, s)
	}
	return !h.quit && ctx.Err() == nil
}

func (h *Host) awaitAnswers(ctx context.Context, s *sim.Sim) {
	silent := func(g *guest) bool { return g.driving && !g.answered }
	if !h.until(ctx, s, h.Patience, func() bool { return !slices.ContainsFunc(h.guests, silent) }) {
		for _, g := range h.guests {
			if silent(g) {
				g.drop(fmt.Sprintf("it has not answered turn %d within %v", g.turn, h.Patience))
			}
		}
		h.Heed(s)
	}
	h.giveOrders(s)
}

// until serves clients until something is so, and reports whether that was in time.
func (h *Host) until(ctx context.Context, s *sim.Sim, most time.Duration, so func() bool) bool {
	if so() {
		return true
	}
	timer := time.NewTimer(most)
	defer timer.Stop()
	for !so() {
		select {
		case <-h.news:
			h.Heed(s)
		case <-timer.C:
			return false
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// absent lists the remote characters that have no mind.
func (h *Host) absent() []string {
	return slices.DeleteFunc(slices.Clone(h.remote), func(who string) bool { return h.mindOf(who) != nil })
}

func (h *Host) stepped() bool {
	return slices.ContainsFunc(h.guests, func(g *guest) bool { return g.stepping != nil })
}

func (h *Host) controlled() bool {
	return slices.ContainsFunc(h.guests, func(g *guest) bool { return g.hello.Role == RoleController })
}
