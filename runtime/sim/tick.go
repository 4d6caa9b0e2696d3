package sim

import (
	"runtime"
	"sync"
	"sync/atomic"

	"troupe/runtime/body"
	"troupe/runtime/link"
	"troupe/runtime/mind"
)

// worker is the scratch space of one thread.
type worker struct {
	thinker mind.Thinker
	mover   body.Mover
	report  link.Report
}

// batch is how many actors a worker takes at a time. With fewer in all, waking another thread costs more than it saves.
const batch = 16

// Step plays one tick, and returns what happened in it. The slice is valid until the next Step.
//
// First every actor senses, thinks and moves, reading the world as the last tick left it and writing only to itself.
// Then the world grants their requests, in scene order.
func (s *Sim) Step() []Event {
	s.neighbours.Update(s.world)
	s.actAll()
	s.events = s.events[:0]
	s.world.BeginMoves()
	for i := range s.actors {
		s.grant(&s.actors[i], &s.requests[i])
	}
	s.world.EndMoves()
	s.tick++
	return s.events
}

func (s *Sim) actAll() {
	threads := 1
	if len(s.actors) > batch {
		threads = min(runtime.GOMAXPROCS(0), (len(s.actors)+batch-1)/batch)
	}
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker{})
	}
	if threads == 1 {
		s.act(s.workers[0], 0, len(s.actors))
		return
	}
	var taken atomic.Int64
	var group sync.WaitGroup
	work := func(w *worker) {
		for end := int(taken.Add(batch)); end-batch < len(s.actors); end = int(taken.Add(batch)) {
			s.act(w, end-batch, min(end, len(s.actors)))
		}
	}
	for _, w := range s.workers[1:threads] {
		group.Go(func() { work(w) })
	}
	work(s.workers[0])
	group.Wait()
}

// act takes a range of actors through the first phase.
func (s *Sim) act(w *worker, first, end int) {
	things := s.world.Things
	for i := first; i < end; i++ {
		a, r := &s.actors[i], &s.requests[i]
		r.Clear()
		if r.pose = things[a.entity].Pose; a.mind == nil {
			continue
		}
		w.report = link.Report{Tick: s.tick, Self: things[a.entity], World: things[len(things)-1], Seen: things}
		if a.body != nil {
			w.report.Seen, w.report.Exits = w.mover.Sense(a.body, s.world, &s.neighbours), a.body.Exits()
		}
		w.thinker.Think(a.mind, &w.report, &a.random, &r.Orders)
		if a.body != nil {
			r.pose = w.mover.Move(r.Commands, &a.random)
		}
	}
}

func (s *Sim) grant(a *actor, r *request) {
	self := &s.world.Things[a.entity]
	self.Pose = r.pose
	for _, note := range r.Notes {
		s.record(Event{Kind: string(note.Topic), Who: self.Name.Text(), Text: note.Text.String(), Status: note.Status, Place: note.Place})
	}
	for i := range r.Changes {
		change := &r.Changes[i]
		if v, changed := s.world.Apply(change); changed {
			owner := s.world.Things[change.Entity].Name.Text()
			s.record(Event{Kind: KindAttribute, Who: owner, Name: change.Name, Text: v.String(), Place: change.Place, value: v})
		}
	}
	if a.body != nil {
		for _, exit := range a.body.Exits() {
			s.record(Event{Kind: KindAction, Who: self.Name.Text(), Text: exit.Name, Status: string(exit.Status), Place: exit.Place})
		}
	}
}

func (s *Sim) record(e Event) {
	e.Tick, e.Time = s.tick, s.Time()
	s.events = append(s.events, e)
}
