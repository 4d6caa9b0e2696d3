package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/program"
	"troupe/runtime/scene"
)

// skeletons is the run, as the world uses it to pose bodies.
type skeletons Sim

func (s *skeletons) Joints(entity int) []mgl32.Mat4 {
	if b := (*Sim)(s).actor(entity).body; b != nil {
		return b.Joints(&s.poser, s.world.Things[entity].Pose)
	}
	return nil
}

func (s *skeletons) Figure(entity int, between float64, into *scene.Figure) {
	*into = scene.Figure{}
	into.Position, into.Rotation = s.world.Shown(entity, between)
	if b := (*Sim)(s).actor(entity).body; b != nil {
		b.Posture((float64(s.tick)+between)/TicksPerSecond, between, &into.Posture)
	}
}

func (s *skeletons) Handling(entity int) bool {
	b := (*Sim)(s).actor(entity).body
	return b != nil && b.AtWork()
}

// notePostures copies how each character stands, if scripts may ask, since bodies change while others think.
func (s *Sim) notePostures() {
	if s.figures = s.figures[:0]; !program.Posed(s.program) && len(s.inputs) == 0 {
		return
	}
	s.figures = slices.Grow(s.figures, len(s.world.Things))[:len(s.world.Things)]
	for i := range s.actors {
		if a := &s.actors[i]; a.body != nil {
			a.body.Posture(float64(s.tick)/TicksPerSecond, 1, &s.figures[a.entity].Posture)
		}
	}
}

// dissect lets a worker's minds ask where limbs are.
func (s *Sim) dissect(w *worker) {
	w.anatomy.World, w.anatomy.Figures, w.report.Anatomy = s.world, s.figures, &w.anatomy
}

// seatAttached draws what hangs from a joint exactly on it, since a joint does not move in a straight line between ticks.
func (s *Sim) seatAttached(frame *scene.Frame) {
	s.world.EachOnJoint(func(child, parent int, part scene.Part, offset geom.Pose) {
		e, figure := &s.world.Scene.Entities[parent], &frame.Figures[parent]
		pose := part.Pose(e, geom.Posed(figure.Position, figure.Rotation), s.poser.Joints(e.Look, figure)).Holding(offset)
		frame.Figures[child].Position, frame.Figures[child].Rotation = pose.Position, pose.Rotation()
	})
}

// affectAll does what the actors have asked of the world, in scene order, and then lets things move by themselves.
func (s *Sim) affectAll() {
	for _, i := range s.eventful {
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
	if len(outcome.Born) > 0 {
		s.welcome()
	}
	for _, entity := range outcome.Removed {
		s.record(Event{Kind: KindRemove, Who: s.world.Things[entity].Name.Text()})
	}
	for _, fault := range outcome.Faults {
		if m := s.actor(fault.Asker).mind; m != nil && m.Complain(fault.Place) {
			s.record(Event{Kind: KindWarning, Who: s.world.Things[fault.Asker].Name.Text(), Text: fault.Text, Place: fault.Place})
		}
	}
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
	outcome.Born, outcome.Removed, outcome.Faults = outcome.Born[:0], outcome.Removed[:0], outcome.Faults[:0]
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
