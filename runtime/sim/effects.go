package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/link"
)

// skeletons is the run, as the world uses it to pose bodies.
type skeletons Sim

func (s *skeletons) Joints(entity int) []mgl32.Mat4 {
	if b := (*Sim)(s).actor(entity).body; b != nil {
		return b.Joints(&s.poser, s.world.Things[entity].Pose)
	}
	return nil
}

// affectAll does what the actors have asked of the world, in scene order, and then lets things move by themselves.
func (s *Sim) affectAll() {
	for _, i := range s.busy {
		a, r := &s.actors[i], &s.requests[i]
		for k := range r.Effects {
			s.world.Affect(a.entity, &r.Effects[k])
		}
		for k := range r.Commands {
			s.world.Obey(a.entity, &r.Commands[k])
		}
	}
	s.world.EndMoves((*skeletons)(s))
	s.passOutcome()
}

// passOutcome tells minds how their effects have ended, and bodies that they have been moved.
func (s *Sim) passOutcome() {
	outcome := &s.world.Outcome
	for _, ending := range outcome.Endings {
		a := s.actor(ending.Asker)
		a.endings, s.due[s.actorOf[ending.Asker]] = append(a.endings, ending), 0
		s.recordExits(&s.world.Things[ending.Asker], []link.Exit{ending.Exit})
	}
	for _, entity := range outcome.Displaced {
		if b := s.actor(entity).body; b != nil {
			b.Displaced()
		}
	}
	outcome.Endings, outcome.Displaced = outcome.Endings[:0], outcome.Displaced[:0]
}

// reportEndings adds to a report how an actor's effects ended, and what has become of the things that they were done to.
func (s *Sim) reportEndings(a *actor, report *link.Report) {
	report.Affected = report.Affected[:0]
	for _, ending := range a.endings {
		if report.Exits = append(report.Exits, ending.Exit); ending.Entity >= 0 && ending.Entity != a.entity {
			report.Affected = append(report.Affected, s.world.Things[ending.Entity])
		}
	}
	a.endings = a.endings[:0]
}
