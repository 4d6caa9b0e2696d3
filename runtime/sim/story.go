package sim

import (
	"fmt"
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/value"
)

// MostLines is how much of a transcript is sure to be kept: the latest so many events.
const MostLines = 10_000

// story is what lasts from one scene of a run to the next. Copying it is cloning it, once its slices are clipped.
type story struct {
	opening  *Program // where restart leads
	seed     uint64   // the run's own; each later scene has one made from it
	before   int      // ticks played in earlier scenes
	began    int      // the tick of the last restart
	attended bool
	kept     value.Value // a table of the world's attributes that scripts have assigned
	lines    []Event     // the transcript
	owed     []Event     // that inputs have caused since the last tick

	ending *scene.Ending
	frozen int      // the scene's tick at the ending
	next   *Program // that begins when this tick is over
	afresh bool
}

// Ending is how a play has finished: its Outcome, its Score if it is Scored, and its Time in seconds.
type Ending = scene.Ending

// Ending returns how the play has finished, or nil if it has not. From then on, a Step only counts time.
func (s *Sim) Ending() *Ending { return s.story.ending }

// Transcript lists what has been said, chosen and shown on cards since the play last started, and its changes of scene.
func (s *Sim) Transcript() []Event { return slices.Clone(s.story.lines) }

// Seed returns the one that the run began with.
func (s *Sim) Seed() uint64 { return s.story.seed }

func (st *story) transcribe(e Event) {
	if len(st.lines) >= 2*MostLines {
		st.lines = slices.Clone(st.lines[MostLines:])
	}
	st.lines = append(st.lines, e)
}

func (st *story) digest(d *value.Digest) {
	if st.before > 0 {
		d.Int(st.before)
		d.Value(st.kept)
	}
	if st.ending != nil {
		d.String(st.ending.Outcome)
		d.Float(st.ending.Score)
	}
}

// leave takes a cue that ends the scene. Of several in one tick, the first counts.
func (s *Sim) leave(a *actor, cue *link.Cue) {
	st, self := &s.story, &s.world.Things[a.entity]
	switch {
	case st.ending != nil || st.next != nil:
		return
	case cue.Showing == link.Finish:
		st.frozen = s.tick + 1
		st.ending = &Ending{Outcome: cue.Text, Score: cue.Value.Number(), Scored: cue.Value.Bound(), Time: s.Played()}
		s.record(Event{Kind: KindFinish, Who: self.Name.Text(), Text: cue.Text, Place: cue.Action.Place, value: cue.Value})
		return
	case cue.Showing == link.Restart:
		st.next, st.afresh = st.opening, true
	default:
		if st.next = program.Next(s.program, cue.Text); st.next == nil {
			s.complain(a, cue, missingScene(s.program, cue.Text))
			s.answer(a.entity, cue.Action, link.Unknown)
			return
		}
	}
	s.recordExits(self, []link.Exit{{Action: cue.Action, Status: link.Completed}})
	s.record(Event{Kind: KindScene, Who: self.Name.Text(), Text: st.next.Scene().Name, Place: cue.Action.Place})
}

func missingScene(p *Program, name string) string {
	if slices.Contains(p.Scene().Scenes, name) {
		return fmt.Sprintf("no script of this play goes to the scene %s, so it has not been made ready; play it by itself", name)
	}
	return fmt.Sprintf("the project has no scene named %s", name)
}

// changeScene begins the next scene. Its chances differ from those of its last playing, so a play that restarts varies.
func (s *Sim) changeScene() {
	if s.Leaving != nil {
		s.Leaving()
	}
	st, inputs := s.story, s.inputs
	p := st.next
	if st.before, st.next = s.Tick(), nil; st.afresh {
		st.afresh, st.began, st.kept, st.lines = false, st.before, value.Table(), nil
	}
	var seed value.Digest
	seed.Uint(st.seed)
	seed.Int(st.before)
	s.open(p, seed.Sum())
	s.story, s.inputs, s.asking = st, inputs, nil
	for _, name := range st.kept.Keys() {
		s.world.Apply(&link.Change{Entity: s.world.Cast.World(), Name: name, Value: st.kept.Get(name)})
	}
}

// Played returns the seconds since the play last started.
func (s *Sim) Played() float64 { return float64(s.Tick()-s.story.began) / TicksPerSecond }
