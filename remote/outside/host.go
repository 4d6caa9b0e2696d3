package outside

import (
	"fmt"
	"slices"
	"time"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// Everybody, among the names of remote characters, stands for every character but the avatar.
const Everybody = "all"

// Options say where a Host listens, and how the play goes.
type Options struct {
	Address string
	Token   string   // "" has one made
	Remote  []string // characters whose minds are outside, besides those that the scene marks

	// For Await.
	LockStep bool          // a tick waits for every mind's answer to the last
	Held     bool          // no tick is played until a controller asks
	Patience time.Duration // the longest wait for a client

	Say     func(string) // is told who comes and goes
	Arrived func()       // is called, on any goroutine, when Heed has something to do
}

// Host is the play's side of the protocol. Its methods are for the goroutine that steps the play.
type Host struct {
	Options
	door   *door
	news   chan struct{}
	guests []*guest
	course course
	pace

	entities int      // how many the scene had when remote was listed
	remote   []string // the characters whose minds are outside, in scene order
}

// guest is a client that has been let in.
type guest struct {
	*connection
	hello    Request
	greeted  bool // it has had a first welcome
	welcomed bool // to the play as it now goes
	left     bool

	told told
	mindState
	stepping *Message // the answer to a controller's step, which gathers events until that is over
	steps    int      // that are left of it
}

// course tells one stretch of play from another. When it changes, what clients know is out of date.
type course struct {
	run         *sim.Sim
	program     *sim.Program
	began, tick int
}

func courseOf(s *sim.Sim) course { return course{s, sim.Opening(s), sim.SceneBegan(s), s.Tick()} }

// Listen begins to let clients in.
func Listen(o Options) (*Host, error) {
	h := &Host{Options: o, news: make(chan struct{}, 1), pace: pace{held: o.Held}}
	var err error
	h.door, err = openDoor(o.Address, o.Token, h.comeBack)
	if err != nil {
		return nil, err
	}
	h.Address, h.Token = h.door.listener.Addr().String(), h.door.token
	return h, nil
}

// Close tells every client that the play is over, and why.
func (h *Host) Close(why string) {
	_ = h.door.listener.Close()
	close(h.door.shut)
	h.admit()
	for _, g := range h.guests {
		g.finishSteps(h.course.tick)
		g.part(&Message{Type: "end", Tick: h.course.tick, Time: seconds(h.course.tick), Text: why}, "")
	}
	for _, g := range h.guests {
		<-g.closed // within partingTime
	}
	h.guests = nil
}

func seconds(tick int) float64 { return float64(tick) / sim.TicksPerSecond }

func (h *Host) say(format string, args ...any) {
	if h.Say != nil {
		h.Say(fmt.Sprintf(format, args...))
	}
}

// RemoteIn lists the characters of a scene whose minds are outside: those that it marks, and those that are named.
func RemoteIn(sc *scene.Scene, named []string) (names []string) {
	for i := range sc.Entities {
		e := &sc.Entities[i]
		if e.Kind == scene.Character && (e.Remote || slices.Contains(named, e.Name) || slices.Contains(named, Everybody) && e.Name != sc.Avatar) {
			names = append(names, e.Name)
		}
	}
	return names
}

// CheckNames refuses a name that is no character of a scene.
func CheckNames(sc *scene.Scene, named []string) error {
	var cast []string
	for i := range sc.Entities {
		if sc.Entities[i].Kind == scene.Character {
			cast = append(cast, sc.Entities[i].Name)
		}
	}
	for _, name := range named {
		if name != Everybody && !slices.Contains(cast, name) {
			return fmt.Errorf("the scene has no character named %q; %s", name, diag.DidYouMean(name, cast, "name one, or "+Everybody))
		}
	}
	return nil
}

// Heed takes in what clients have sent, and never waits. Call it before each tick, and whenever else they should be answered.
func (h *Host) Heed(s *sim.Sim) {
	select {
	case <-h.news:
	default:
	}
	if now := courseOf(s); now != h.course {
		h.course = now
		for _, g := range h.guests {
			g.welcomed = false
		}
		h.entities = 0
	}
	if count := len(s.Scene().Entities); count != h.entities {
		h.entities, h.remote = count, RemoteIn(s.Scene(), h.Remote)
		for _, name := range h.remote {
			if sim.OutsideMind(s, s.Scene().Find(name)) == nil {
				_ = s.Give(sim.Input{Kind: sim.InputOutside, Who: name}) // refused only for one that has been removed
			}
		}
	}
	h.admit()
	for _, g := range h.guests {
		if !g.welcomed && !g.left {
			h.welcome(s, g)
		}
		h.serve(s, g)
	}
	h.guests = slices.DeleteFunc(h.guests, func(g *guest) bool { return g.left && h.farewell(s, g) })
	if !h.LockStep {
		h.giveOrders(s)
	}
}

func (h *Host) admit() {
	for len(h.door.guests) > 0 {
		h.guests = append(h.guests, <-h.door.guests)
	}
}

func (h *Host) welcome(s *sim.Sim, g *guest) {
	m := &Message{Type: "welcome", Version: Version, Tick: s.Tick(), Time: s.Time(), Scene: s.Scene().Name, Began: sim.SceneBegan(s),
		Seed: s.Seed(), LockStep: h.LockStep, Remote: h.remote}
	g.welcomed, g.told = true, told{}
	switch g.hello.Role {
	case RoleMind:
		if !h.welcomeMind(s, g, m) {
			return
		}
	case RoleBus:
		h.welcomeListener(s, g, m)
	case RoleController:
		if g.greeted { // it asks what it wants to know
			return
		}
	}
	if g.send(m); !g.greeted {
		h.say("%s has connected", g)
	}
	g.greeted = true
}

func (g *guest) String() string {
	switch g.hello.Role {
	case RoleMind:
		return fmt.Sprintf("the mind of %q", g.hello.Who)
	case RoleBus:
		return "a listener to the bus"
	}
	return "a controller"
}

// serve takes a client's requests for a short time at most, so that no flood of them holds up the play.
func (h *Host) serve(s *sim.Sim, g *guest) {
	const share = 2 * time.Millisecond
	for began := time.Now(); !g.left; {
		if _, g.left = g.dropped(); g.left || g.stepping != nil || g.answered && h.LockStep {
			return
		} else if time.Since(began) > share {
			h.comeBack()
			return
		}
		select {
		case r, open := <-g.requests:
			if g.left = !open; open {
				h.take(s, g, &r)
			}
		default:
			return
		}
	}
}

// comeBack has Heed called again soon. It is for any goroutine.
func (h *Host) comeBack() {
	select {
	case h.news <- struct{}{}:
		if h.Arrived != nil {
			h.Arrived()
		}
	default:
	}
}

func (h *Host) take(s *sim.Sim, g *guest, r *Request) {
	err := r.fault
	switch {
	case err != nil:
	case g.hello.Role == RoleMind:
		err = g.takeOrders(r)
	case g.hello.Role == RoleController:
		err = h.control(s, g, r)
	default:
		err = fmt.Errorf("a listener to the bus only listens; connect as a %s to do more", RoleController)
	}
	if err != nil {
		g.send(&Message{Type: "error", ID: r.ID, Tick: s.Tick(), Time: s.Time(), Text: err.Error()})
	}
}

// farewell stops the body of a mind that has gone. It reports true.
func (h *Host) farewell(s *sim.Sim, g *guest) bool {
	why, _ := g.dropped()
	if g.part(&Message{Type: "end", Tick: s.Tick(), Time: s.Time()}, ""); why != "" {
		h.say("%s has been dropped: %s", g, why)
	} else {
		h.say("%s has gone", g)
	}
	if g.driving {
		_ = s.Give(sim.Input{Kind: sim.InputOutside, Who: g.hello.Who})
	}
	return true
}

// Tell passes on what has come of a tick. Call it after each.
func (h *Host) Tell(s *sim.Sim, events []sim.Event) {
	h.course.tick++
	same := courseOf(s) == h.course
	for _, g := range h.guests {
		switch {
		case g.stepping != nil:
			h.noteStep(s, g, events)
		case !same || !g.welcomed:
		case g.driving:
			g.tellMind(s)
		case g.hello.Role == RoleBus:
			g.tellListener(s)
		}
	}
}
