package sim

import (
	"math"
	"slices"

	"troupe/runtime/bus"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

// Motion is what one of the lowest motors did to an entity, from one tick to another.
type Motion = bus.Motion

// motionView is the animation bus and the view that plays it. It is no part of a run's state.
type motionView struct {
	*bus.Bus
	view     *bus.View
	sent     []geom.Pose // where each entity is, by all that the bus has been sent
	beat     int         // the tick of the last
	released []Motion    // by the last Step
}

// SetClock opens the animation bus, with a beat every so many seconds. With 0 or less, that is every tick.
// A scene with coarse characters opens it by itself. It changes what is shown, and nothing of what happens.
func (s *Sim) SetClock(seconds float64) {
	const longest = 60
	if !(seconds > 0) {
		seconds = 0
	}
	s.openBus(script.Ticks(min(seconds, longest)))
}

func (s *Sim) openBus(clock int) {
	b := bus.New(clock)
	s.motions = &motionView{Bus: b, view: bus.NewView(clock), beat: s.tick - s.tick%b.Clock()}
	s.motions.admit(s)
}

// Motions returns what the bus let out in the last Step, which is nothing between beats. The slice is valid until the next Step.
func (s *Sim) Motions() []Motion {
	if s.motions == nil {
		return nil
	}
	return s.motions.released
}

// reopenBus starts the view afresh, from where everything is.
func (s *Sim) reopenBus() {
	if s.motions != nil {
		s.openBus(s.motions.Clock())
	} else if sc := s.world.Scene; slices.ContainsFunc(sc.Entities, func(e scene.Entity) bool { return e.Coarse }) {
		s.SetClock(sc.Clock)
	}
}

// admit adds the entities that the view has not met.
func (v *motionView) admit(s *Sim) {
	for _, thing := range s.world.Things[len(v.sent):] {
		v.view.Add(thing.Pose)
		v.sent = append(v.sent, thing.Pose)
	}
}

// sendMotions passes on those of the tick that has just been played, and whatever else has moved an entity.
func (s *Sim) sendMotions() {
	v := s.motions
	v.admit(s)
	for _, i := range s.busy {
		for _, m := range s.requests[i].motions {
			m.From, m.To = s.tick-1, s.tick
			v.Send(m)
			v.sent[m.Entity].Position = v.sent[m.Entity].Position.Add(m.Move)
			v.sent[m.Entity].Facing += m.Turn
		}
	}
	for i := range v.sent {
		const rounding = 1e-7
		was, is := &v.sent[i], &s.world.Things[i]
		if move, turn := is.Position.Sub(was.Position), geom.Swing(was.Facing, is.Facing); move.LenSqr() > rounding*rounding || math.Abs(turn) > rounding {
			v.Send(Motion{Entity: i, Motor: bus.Shift, From: s.tick - 1, To: s.tick, Move: move, Turn: turn})
			*was = is.Pose
		}
	}
	var beat bool
	if v.released, beat = v.Beat(s.tick); beat {
		v.beat = s.tick
		v.view.Play(s.tick, v.released)
	}
}

// showCoarse puts a coarse character's figure where the view has it, a fraction of the way through the last tick.
func (s *Sim) showCoarse(a *actor, between float64, into *scene.Frame) {
	v := s.motions
	if v == nil || a.entity >= v.view.Entities() || !s.world.Scene.Entities[a.entity].Coarse {
		return
	}
	progress, figure := v.view.At(a.entity, v.beat, float64(s.tick-v.beat)+between), &into.Figures[a.entity]
	figure.Position, figure.Rotation = progress.Position, scene.Turn(progress.Facing)
	a.body.AddGait(progress, into.Time, &figure.Posture)
}
