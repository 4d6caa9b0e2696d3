package outside

import (
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/link"
	"troupe/runtime/sim"
)

// Limits on a mind's orders. They count in ticks, so that lock-step stays repeatable.
const (
	ordersATick = 32
	mostOrders  = 1024 // that can be saved up
)

// mindState is what the host keeps for a guest that is a mind.
type mindState struct {
	driving  bool // its character is its own
	turn     int  // of the last message that wants an answer
	first    int  // the turn of its last welcome
	answered bool
	waiting  []sim.Order
	spent    int    // of its allowance of orders
	refused  []Exit // to be told with the next tick
	known    int    // how much of the cast it has been told of, if it knows it
}

func (h *Host) welcomeMind(s *sim.Sim, g *guest, m *Message) bool {
	who := g.hello.Who
	entity := s.Scene().Find(who)
	if !slices.Contains(h.remote, who) || s.Give(sim.Input{Kind: sim.InputOutside, Who: who}) != nil {
		if g.driving = false; !g.greeted { // one that has been left out of a later scene waits for its next
			g.drop(fmt.Sprintf("%q is no remote character of this scene; %s", who, remoteWords(h.remote)))
		}
		return false
	}
	for _, other := range h.guests {
		if other != g && other.hello.Role == RoleMind && other.hello.Who == who && other.greeted {
			other.driving, other.left = false, true
			other.drop("another connection has taken its character")
		}
	}
	g.mindState = mindState{driving: true, turn: g.turn + 1, first: g.turn + 1}
	truth := sim.Truth(s)
	g.told.add(s, &truth.Things[entity], m)
	g.told.add(s, &truth.Things[truth.Cast.World()], m)
	g.tellKnown(s, entity, m)
	m.Turn = g.turn
	return true
}

func remoteWords(remote []string) string {
	if len(remote) == 0 {
		return "tick Remote in its properties, or name it with --remote"
	}
	return "those that are: " + strings.Join(remote, ", ")
}

// tellKnown adds what the character knows of the entities that are new since it was last called.
func (g *guest) tellKnown(s *sim.Sim, entity int, m *Message) {
	truth, mind := sim.Truth(s), sim.OutsideMind(s, entity)
	for ; g.known < len(truth.Things); g.known++ {
		if p := mind.Knows(g.known); p != nil && !g.told.has(g.known) {
			g.told.add(s, p, m)
		}
	}
}

func (g *guest) takeOrders(r *Request) error {
	switch {
	case r.Type != "orders":
		return fmt.Errorf("a mind sends only orders, and not %q", r.Type)
	case !g.driving || r.Turn != 0 && r.Turn < g.first:
		return nil // they were meant for a scene that is over
	}
	g.answered = g.answered || r.Turn == g.turn
	room := max(mostOrders-g.spent, 0)
	if len(r.Orders) > room {
		g.drop(fmt.Sprintf("a mind gives at most %d orders a tick, or %d at once", ordersATick, mostOrders))
		return nil
	}
	g.waiting, g.spent = append(g.waiting, r.Orders...), g.spent+len(r.Orders)
	return nil
}

// giveOrders passes the minds' orders to the play in scene order, whichever came first.
func (h *Host) giveOrders(s *sim.Sim) {
	for _, who := range h.remote {
		g := h.mindOf(who)
		if g == nil {
			continue
		}
		for i := range g.waiting {
			o := &g.waiting[i]
			if err := s.Give(sim.Input{Kind: sim.InputOrder, Who: who, Order: o}); err != nil && o.ID != 0 {
				g.refused = append(g.refused, Exit{ID: o.ID, Group: o.Group, Status: Refused, Text: err.Error()})
			} else if err != nil {
				g.send(&Message{Type: "error", Tick: s.Tick(), Time: s.Time(), Text: err.Error()})
			}
		}
		g.waiting = nil // the input log has them now
	}
}

func (h *Host) mindOf(who string) *guest {
	for _, g := range h.guests {
		if g.driving && g.hello.Who == who {
			return g
		}
	}
	return nil
}

func (g *guest) tellMind(s *sim.Sim) {
	entity, cast := s.Scene().Find(g.hello.Who), sim.Truth(s).Cast
	r := sim.OutsideMind(s, entity).Told()
	if r.Tick != s.Tick()-1-sim.SceneBegan(s) || r.Self.Identity == nil { // it has been removed, or the play has finished
		return
	}
	g.turn, g.answered, g.spent = g.turn+1, false, max(g.spent-ordersATick, 0)
	m := &Message{Type: "tick", Turn: g.turn, Tick: s.Tick() - 1, Time: seconds(s.Tick() - 1), Exits: g.refused}
	name := func(entity int) string { return cast.Names[entity].Text() }
	names := func(entities []int32) (list []string) {
		for _, e := range entities {
			list = append(list, name(int(e)))
		}
		return list
	}
	g.refused, m.InView, m.Came, m.Went, m.Touching = nil, names(r.InView), names(r.Came), names(r.Went), names(r.Touching)
	g.told.add(s, &r.Self, m)
	g.told.add(s, &r.World, m)
	for i := range r.Affected {
		g.told.add(s, &r.Affected[i], m)
	}
	for i := range r.Seen {
		g.told.add(s, &r.Seen[i], m)
		m.Seen = append(m.Seen, name(r.Seen[i].Index))
	}
	for _, e := range r.Exits {
		exit := Exit{ID: uint32(e.Ticket), Group: link.GroupOf(e.Owner), Status: string(e.Status)}
		for i := range e.Barriers {
			g.told.add(s, &e.Barriers[i], m)
			exit.Barriers = append(exit.Barriers, name(e.Barriers[i].Index))
		}
		m.Exits = append(m.Exits, exit)
	}
	g.tellKnown(s, entity, m)
	tellNews(r, sim.SceneBegan(s), name, m)
	g.send(m)
}

// tellNews adds what has been heard and noticed, and how the mind's claims stand.
func tellNews(r *link.Report, began int, name func(int) string, m *Message) {
	for _, n := range r.Noises {
		m.Noises = append(m.Noises, Noise{exact(n.Sound), name(n.From), n.Where, began + n.Tick})
	}
	for _, news := range r.Stimuli {
		m.Stimuli = append(m.Stimuli, Stimulus{string(news.Sense), name(news.Entity)})
	}
	meanings := func(messages []link.Message) (list []Meaning) {
		for _, each := range messages {
			list = append(list, Meaning{name(each.From), exact(each.Meaning), each.Manner == link.Spoken, each.Manner == link.Withdrawn})
		}
		return list
	}
	m.Heard, m.Shared = meanings(r.Heard), meanings(r.Shared)
	for _, c := range r.Claims {
		if m.Claims == nil {
			m.Claims = map[string]string{}
		}
		m.Claims[name(c.Entity)] = name(c.User)
	}
}
