package sim

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"troupe/runtime/body"
	"troupe/runtime/internal/ahead"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/world"
)

// worker is the scratch space of one thread.
type worker struct {
	thinker mind.Thinker
	mover   body.Mover
	report  link.Report
	anatomy world.Anatomy
	touched int // kept only so that the compiler keeps the reading
}

// batch is the fewest actors that a worker takes at a time. With fewer in all, waking another thread costs more than it saves.
const batch = 16

// Step plays one tick, and returns what happened in it. The slice is valid until the next Step.
//
// First every actor senses, thinks and moves, reading the world as the last tick left it and writing only to itself.
// Then the world grants their requests, in scene order.
func (s *Sim) Step() []Event {
	s.busy, s.eventful = s.busy[:0], s.eventful[:0]
	s.events, s.story.owed = append(s.events[:0], s.story.owed...), nil
	if s.story.ending != nil {
		s.tick++
		return s.events
	}
	bodies := false
	s.bodiless = false
	for i, due := range s.due {
		if (due <= s.tick || len(s.shared) > 0) && !s.world.Things[s.actors[i].entity].Gone {
			has := s.actors[i].body != nil
			s.busy, bodies, s.bodiless = append(s.busy, i), bodies || has, s.bodiless || !has
		}
	}
	if bodies {
		s.neighbours.Update(s.world)
		s.world.Survey()
		s.muster()
		s.notePostures()
	}
	s.actAll()
	if s.shared = s.shared[:0]; bodies || s.world.Restless() {
		s.world.BeginMoves()
	}
	for n, i := range s.busy {
		if bodies && n+lead < len(s.busy) {
			ahead.Fetch(&s.requests[s.busy[n+lead]])
			ahead.Between(&s.actors[s.busy[n+lead]].entity, &s.actors[s.busy[n+lead]].voice)
			ahead.Fetch(&s.world.Things[s.actors[s.busy[n+lead/2]].entity])
		}
		r := &s.requests[i]
		if s.grant(&s.actors[i], r); r.offering || r.ReachOthers() {
			s.eventful = append(s.eventful, i)
		}
	}
	s.world.MoveParts()
	s.affectAll()
	s.exchangeOffers()
	s.audience.open, s.audience.asked = true, 0
	for _, i := range s.eventful {
		for k := range s.requests[i].Messages {
			s.deliver(&s.requests[i].Messages[k])
		}
		for _, noise := range s.requests[i].Noises {
			s.spread(noise)
		}
		if len(s.requests[i].Noises) > 0 {
			s.converse(&s.actors[i])
		}
	}
	s.playCues()
	s.audience.open = false
	s.grantClaims()
	for _, i := range s.eventful {
		s.takeCues(&s.actors[i], &s.requests[i])
	}
	if len(s.screen.prompts) > 0 && s.story.ending == nil {
		s.attend()
	}
	if s.tick++; s.motions != nil {
		s.sendMotions()
	}
	if s.story.next != nil {
		s.changeScene()
	}
	return s.events
}

// muster indexes the characters, for keeping out of each other's way.
func (s *Sim) muster() {
	members := slices.Grow(s.crowd.Members[:0], len(s.busy))
	for n, i := range s.busy {
		if n+lead < len(s.busy) {
			s.world.Things[s.actors[s.busy[n+lead]].entity].FetchBounds()
			ahead.Fetch(&s.actors[s.busy[n+lead]].presence)
		}
		if a := &s.actors[i]; a.body != nil && s.world.Things[a.entity].Radius > 0 {
			members = members[:len(members)+1]
			a.presence.Member(&s.world.Things[a.entity], &members[len(members)-1])
		}
	}
	s.crowd.Members = members
	s.crowd.Index(s.tick)
}

func (s *Sim) actAll() {
	threads := 1
	if len(s.busy) > batch {
		threads = min(runtime.GOMAXPROCS(0), (len(s.busy)+batch-1)/batch)
	}
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker{})
	}
	if threads == 1 {
		s.act(s.workers[0], 0, len(s.busy))
		return
	}
	var taken atomic.Int64
	var group sync.WaitGroup
	const turns = 8 // for each thread in a large crowd, where a longer batch lets more be fetched ahead
	size := batch * max(len(s.busy)/(batch*turns*threads), 1)
	work := func(w *worker) {
		for end := int(taken.Add(int64(size))); end-size < len(s.busy); end = int(taken.Add(int64(size))) {
			s.act(w, end-size, min(end, len(s.busy)))
		}
	}
	for _, w := range s.workers[1:threads] {
		group.Go(func() { work(w) })
	}
	work(s.workers[0])
	group.Wait()
}

// act takes a range of the busy actors through the first phase.
func (s *Sim) act(w *worker, first, end int) {
	things := s.world.Things
	w.mover.Among(&s.crowd)
	w.report = link.Report{Tick: s.tick, World: things[s.world.Cast.World()], Exits: w.report.Exits, Affected: w.report.Affected, Shared: s.shared, Terse: s.Terse, Stepwise: s.Stepwise, Claims: s.world.Claims}
	s.dissect(w)
	for n, i := range s.busy[first:end] {
		if n%batch == 0 && s.bodiless {
			w.touched += s.touch(s.busy[first+n : min(first+n+batch, end)])
		}
		a, r := &s.actors[i], &s.requests[i]
		if r.Clear(); a.body != nil {
			s.fetch(s.busy[first:end], n)
		}
		if w.mover.Record(nil); s.motions != nil {
			r.motions = r.motions[:0]
			w.mover.Record(&r.motions)
		}
		if r.pose, r.walks, s.due[i] = things[a.entity].Pose, false, math.MaxInt; a.body != nil {
			r.walks, s.due[i] = things[a.entity].Kind == scene.Character, 0
		}
		if a.mind == nil {
			w.mover.Unminded(a.body, s.world, &s.neighbours)
			a.moved(r, w.mover.Move(&r.Orders, &a.random))
			continue
		}
		w.report.Self, w.report.Seen, w.report.Heard, w.report.Exits = things[a.entity], things, a.inbox, append(w.report.Exits[:0], a.voice.Exits()...)
		if s.sense(w, a, a.body); a.body != nil {
			w.report.Exits = append(w.report.Exits, a.body.Exits()...)
		}
		s.reportEndings(a, &w.report)
		w.report.Retraced = s.traced != "" && s.traced == w.report.Self.Name.Text()
		w.thinker.Think(a.mind, &w.report, &a.random, &r.Orders)
		if a.inbox = a.inbox[:0]; a.body != nil && w.report.Self.Kind == scene.Prop {
			a.moved(r, w.mover.Fly(&r.Orders, &a.random))
		} else if a.body != nil {
			s.fetchShown(s.busy[first:end], n)
			a.moved(r, w.mover.Move(&r.Orders, &a.random))
		}
		if a.voice.Speak(s.world.Scene, &things[a.entity], a.body, &r.Orders); !a.voice.Idle() || len(a.noises) > 0 {
			s.due[i] = 0
		}
		s.due[i] = min(s.due[i], a.mind.Wake())
	}
}

// sense adds what an actor hears to the worker's report, and all that its body perceives if it has one.
func (s *Sim) sense(w *worker, a *actor, b *body.Body) {
	r := &w.report
	if len(a.noises) > 0 {
		a.fade(s.tick)
	}
	if b != nil {
		w.mover.Sense(b, s.world, &s.neighbours)
		seen := w.mover.Hear(a.noises, s.tick)
		if w.mover.Sensation(&r.Sensation); r.Self.Kind == scene.Character {
			r.Seen = seen
		}
	} else if r.Limited {
		r.Sensation = link.Sensation{}
	}
	r.Noises = a.noises
}

func (s *Sim) grant(a *actor, r *request) {
	self := &s.world.Things[a.entity]
	if r.walks {
		self.Pose = r.pose
	} else if a.body != nil && self.Pose != r.pose {
		s.world.Move(a.entity, r.pose)
	}
	for _, note := range r.Notes {
		if note.Topic == link.Cut {
			s.noteCut(self.Name.Text(), &note)
			continue
		}
		s.record(Event{Kind: string(note.Topic), Who: self.Name.Text(), Text: note.Text.String(), Status: note.Status, Place: note.Place, Edge: note.Edge})
	}
	for i := range r.Changes {
		s.change(&r.Changes[i])
	}
	s.recordExits(self, a.voice.Exits())
	if a.body != nil {
		self.Bearing = r.bearing
		s.recordExits(self, r.exits)
	}
}

func (s *Sim) grantClaims() {
	s.claims = s.claims[:0]
	for _, i := range s.eventful {
		s.claims = append(s.claims, s.requests[i].Claims...)
	}
	s.world.GrantClaims(s.claims)
}

// exchangeOffers carries each giver's offer to its taker, in scene order.
func (s *Sim) exchangeOffers() {
	for _, i := range s.eventful {
		if giver := s.actors[i].body; giver != nil {
			if to, offering := giver.Offering(); offering {
				body.Exchange(giver, s.actor(to).body, s.world.Scene.Entities)
			}
		}
	}
}

func (s *Sim) change(change *link.Change) {
	v, changed := s.world.Apply(change)
	if change.Entity == s.world.Cast.World() && !v.Equal(s.story.kept.Get(change.Name)) && len(program.Leads(s.program)) > 0 {
		s.story.kept = s.story.kept.With(change.Name, v)
	}
	if changed {
		owner := s.world.Things[change.Entity].Name.Text()
		s.record(Event{Kind: KindAttribute, Who: owner, Name: change.Name, Text: v.String(), Place: change.Place, value: v})
	}
}

func (s *Sim) recordExits(self *link.Percept, exits []link.Exit) {
	for _, exit := range exits {
		s.record(Event{Kind: KindAction, Who: self.Name.Text(), Text: exit.Name, Status: string(exit.Status), Place: exit.Place})
	}
}

func (s *Sim) record(e Event) {
	e.Tick, e.Time = s.Tick(), s.Time()
	if len(s.events) == cap(s.events) { // in few steps, each of which leaves garbage
		s.events = slices.Grow(s.events, len(s.events))
	}
	s.events = append(s.events, e)
	switch e.Kind {
	case KindSay, KindChoice, KindCard, KindScene:
		e.Time = s.Played()
		s.story.transcribe(e)
	}
}
