// Package sim plays a scene, one tick at a time. With projects.Load, it is the API that Troupe offers to other programs.
//
// A run depends only on its program and its seed: with one version on one architecture, it gives the same events and
// the same Hash on any number of threads. A Sim is for one goroutine at a time; any number of them can share a Program.
package sim

import (
	"fmt"
	"slices"

	"troupe/runtime/body"
	"troupe/runtime/crowd"
	"troupe/runtime/diag"
	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// TicksPerSecond is the fixed rate of the simulation.
const TicksPerSecond = script.TicksPerSecond

// Program is a scene that has been checked and compiled.
type Program = program.Program

// Sim is one run of a program.
type Sim struct {
	// Terse leaves out the events of KindBelief and KindRule, which are many, and cost more than what they record.
	Terse bool
	// Stepwise has Statements kept, which is slow.
	Stepwise bool
	// Leaving, if set, is called within a Step, at the last moment of a scene that gives way to another. It may only look.
	Leaving func()

	program *Program
	state

	// Scratch space, which holds nothing from one tick to the next.
	requests   []request // for each actor
	busy       []int     // the actors that have something to do in this tick
	bodiless   bool      // some of them have no body
	eventful   []int     // those of them whose requests reach others
	holders    []int     // the entities that a frame has found to have something in hand
	workers    []*worker
	neighbours world.Neighbours
	crowd      crowd.Crowd
	audience   audience
	events     []Event
	traced     string // the entity whose reasons are kept
	asking     *asking
	motions    *motionView // nil until the bus is opened
	claims     []link.Claim
	poser      scene.Poser
	figures    []scene.Figure // of the characters, if scripts ask where limbs are
}

// state is all that changes in a run.
type state struct {
	seed    uint64
	tick    int // since the scene began
	world   *world.World
	actors  []actor // in scene order, then the world, and then those spawned
	actorOf []int   // for each entity, or -1
	// Due is, for each actor, the next tick in which it has anything to do. It is apart from the actors so that looking
	// through ten thousand that are waiting stays in the processor's cache.
	due    []int
	shared []link.Message // the last tick's changes to shared facts
	cues   []cue
	inputs []Input

	cut     scene.Cut
	miscuts []diag.Place // of cuts that have been warned of
	screen  screen
	story   story
}

// actor is an entity with a mind, a body or both.
type actor struct {
	entity  int
	origin  scene.Origin // what it is, or is a copy of
	mind    *mind.Mind
	body    *body.Body
	voice   body.Voice
	inbox   []link.Message
	random  value.Random
	endings []world.Ending // of its effects, in the last tick
	noises  []link.Noise   // that it hears

	presence body.Presence // its body's, kept here so that mustering a crowd reads no body
}

// request is what an actor wants of the world at the end of a tick.
type request struct {
	link.Orders
	motions []Motion

	// What its body has come to, so that the tick's second phase need not go back to every body in a crowd.
	pose     geom.Pose
	bearing  link.Bearing
	exits    []link.Exit
	offering bool
	walks    bool // it is a character's, whose pose is always granted
}

// moved ends the turn of an actor's body.
func (a *actor) moved(r *request, pose geom.Pose) {
	_, r.offering = a.body.Offering()
	r.pose, r.bearing, r.exits, a.presence = pose, a.body.Bearing(), a.body.Exits(), a.body.Presence()
}

// New begins a run.
func New(p *Program, seed uint64) *Sim {
	s := &Sim{}
	s.open(p, seed)
	s.story = story{opening: p, seed: seed, kept: value.Table()}
	return s
}

// open begins a scene.
func (s *Sim) open(p *Program, seed uint64) {
	layout, roles := program.Parts(p)
	s.program, s.state = p, state{seed: seed, world: world.New(layout)}
	s.screen.chance = value.NewRandom(seed, "") // which no entity is called
	count := 0
	for i, role := range roles {
		if role != nil || s.world.Things[i].Kind == scene.Character {
			count++
		}
	}
	s.actors, s.due, s.actorOf = make([]actor, 0, count), make([]int, 0, count), make([]int, 0, len(roles))
	for i, role := range roles {
		s.enlist(role, scene.Origin{Index: i})
	}
	s.requests = make([]request, len(s.actors))
	// Each starts with room for one message in and one out, side by side.
	room := make([]link.Message, 2*len(s.actors))
	for i := range s.actors {
		s.actors[i].inbox, s.requests[i].Messages = room[2*i:2*i:2*i+1], room[2*i+1:2*i+1:2*i+2]
	}
	s.reopenBus()
}

// Tick returns how many ticks have been played, in all the run's scenes.
func (s *Sim) Tick() int { return s.story.before + s.tick }

// Time returns how many seconds have been played.
func (s *Sim) Time() float64 { return float64(s.Tick()) / TicksPerSecond }

// Hash returns a digest of the whole state.
func (s *Sim) Hash() string {
	var d value.Digest
	d.Int(s.tick)
	s.world.Digest(&d)
	s.screen.digest(&d)
	s.story.digest(&d)
	for i := range s.shared {
		s.shared[i].Digest(&d)
	}
	for _, c := range s.cues {
		d.Int(c.began)
	}
	for _, a := range s.actors {
		d.Uint(uint64(a.random))
		a.voice.Digest(&d)
		for i := range a.endings {
			a.endings[i].Digest(&d)
		}
		for i := range a.inbox {
			a.inbox[i].Digest(&d)
		}
		for i := range a.noises {
			a.noises[i].Digest(&d)
		}
		if a.mind != nil {
			a.mind.Digest(&d)
		}
		if a.body != nil {
			a.body.Digest(&d)
		}
	}
	return fmt.Sprintf("%016x", d.Sum())
}

// Snapshot is a run at one tick. It never changes, and can be restored any number of times.
type Snapshot struct {
	program *Program
	state   state
}

// Snapshot copies the run's state.
func (s *Sim) Snapshot() *Snapshot { return &Snapshot{s.program, s.clone()} }

// Restore puts the run back, or forward, to a snapshot. One from another program brings that program with it.
func (s *Sim) Restore(snapshot *Snapshot) {
	s.program, s.state = snapshot.program, snapshot.state.clone()
	if len(s.requests) != len(s.actors) {
		s.requests = make([]request, len(s.actors))
	}
	s.reopenBus()
}

func (s state) clone() state {
	s.world, s.actors, s.due, s.shared = s.world.Clone(), slices.Clone(s.actors), slices.Clone(s.due), slices.Clone(s.shared)
	s.inputs, s.actorOf = slices.Clip(s.inputs), slices.Clip(s.actorOf)
	s.story.lines = slices.Clip(s.story.lines)
	s.cues = slices.Clone(s.cues)
	for i := range s.actors {
		a := &s.actors[i]
		a.endings = slices.Clone(a.endings)
		a.noises = slices.Clone(a.noises)
		if a.voice, a.inbox = a.voice.Clone(), slices.Clone(a.inbox); a.mind != nil {
			a.mind = a.mind.Clone()
		}
		if a.body != nil {
			a.body = a.body.Clone()
		}
	}
	return s
}
