package sim

import (
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/script"
	"troupe/runtime/world"
)

// What is here serves the debugger. Its types are the application's own, and may change.

// Consult returns a copy of an entity's mind that can be questioned until the next Step, or nil if it has none.
func Consult(s *Sim, entity int) *mind.Thinker {
	if a := s.actor(entity); a.mind != nil {
		return s.consider(a, &link.Orders{})
	}
	return nil
}

// Truth returns the world as it is, which must not be changed.
func Truth(s *Sim) *world.World { return s.world }

// Retrace returns a run from a snapshot that keeps one entity's Reasons.
// The entity is named, since the run may change scene.
func Retrace(from *Snapshot, who string) *Sim {
	s := &Sim{traced: who}
	s.Restore(from)
	return s
}

// Reasons returns those that the retraced entity had in the last tick.
func Reasons(s *Sim) []script.Reason {
	for _, i := range s.busy {
		if i < len(s.requests) && len(s.requests[i].Reasons) > 0 {
			return s.requests[i].Reasons
		}
	}
	return nil
}

// SceneBegan returns the run's tick at which the present scene began. A mind counts its own from there.
func SceneBegan(s *Sim) int { return s.story.before }
