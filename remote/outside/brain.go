package outside

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/sim"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// Think runs a project's own mind for a character of the play that a client is connected to, until that is over.
// Load gives the program of a scene, and warn is told of each fault in a script.
func Think(c *Client, who string, load func(scene string) (*sim.Program, error), warn func(string)) error {
	var b *brain
	for complaint := ""; ; {
		m, err := c.Receive()
		if errors.Is(err, ErrLost) && complaint != "" {
			return errors.New(complaint)
		} else if err != nil {
			return err
		}
		answer := Request{Type: "orders", Turn: m.Turn}
		switch {
		case m.Type == "end":
			return nil
		case m.Type == "error": // the last word of a connection that is closing, or else about one order
			if complaint != "" {
				warn(complaint)
			}
			complaint = m.Text
			continue
		case m.Type == "welcome":
			if b, err = newBrain(who, m, load); err != nil {
				return err
			}
		case m.Type == "tick" && b != nil:
			if answer.Orders, err = b.think(m, warn); err != nil {
				return err
			}
		default:
			continue
		}
		if complaint != "" {
			warn(complaint)
			complaint = ""
		}
		_ = c.Send(&answer) // the next line, or the lack of one, says what has gone wrong
	}
}

// brain is a mind apart from its body. Its world is no simulation: it holds things as they were last perceived.
type brain struct {
	mind    *mind.Mind
	self    int
	began   int
	random  value.Random
	anatomy world.Anatomy

	thinker mind.Thinker
	report  link.Report
	orders  link.Orders
	claims  []int // that the body has been told to keep
}

var fromPlay = diag.Place{File: "the play"}

func newBrain(who string, welcome *Message, load func(string) (*sim.Program, error)) (*brain, error) {
	p, err := load(welcome.Scene)
	if err != nil {
		return nil, err
	}
	layout, _ := program.Parts(p)
	b := &brain{self: p.Scene().Find(who), began: welcome.Began, random: value.NewRandom(welcome.Seed+uint64(welcome.Began), who+"'s mind")}
	if b.anatomy.World = world.New(layout); b.self < 0 {
		return nil, fmt.Errorf("the scene %s of this project has no character named %s; give the project that is being played", welcome.Scene, who)
	}
	b.mind = mind.New(program.RoleOf(p, scene.Origin{Index: b.self}, b.anatomy.World.Cast, b.self))
	return b, b.learn(welcome.Things)
}

// learn takes in things, to be remembered at the next thought.
func (b *brain) learn(things []Thing) error {
	w := b.anatomy.World
	for i := range things {
		if _, known := w.Cast.Find(value.Text(things[i].Name)); !known && things[i].Like != "" {
			w.Affect(indexOf(w.Cast, things[i].Maker), &link.Effect{Deed: link.Spawn, Like: things[i].Like, Named: things[i].Name})
			b.mind.Recast(w.Cast)
		}
	}
	for i := range things {
		entity, known := w.Cast.Find(value.Text(things[i].Name))
		if !known {
			return fmt.Errorf("the play has a thing named %s, and this project does not; give the project that is being played", things[i].Name)
		}
		if w.Things[entity] = things[i].perceive(w.Cast, entity); entity != b.self && entity != w.Cast.World() {
			b.report.Affected = append(b.report.Affected, w.Things[entity])
		}
	}
	return nil
}

func (b *brain) think(m *Message, warn func(string)) ([]sim.Order, error) {
	if err := b.learn(m.Things); err != nil {
		return nil, err
	}
	w, r := b.anatomy.World, &b.report
	*r = link.Report{Tick: m.Tick - b.began, Self: w.Things[b.self], World: w.Things[w.Cast.World()], Affected: r.Affected, Seen: r.Seen[:0],
		Anatomy: &b.anatomy, Terse: true, Relayed: true}
	b.sense(m)
	for _, e := range m.Exits {
		exit := link.Exit{Action: link.Action{Owner: link.Owner(e.Group), Ticket: script.Ticket(e.ID)}, Status: link.Status(e.Status)}
		for _, name := range e.Barriers {
			exit.Barriers = append(exit.Barriers, w.Things[indexOf(w.Cast, name)])
		}
		if r.Exits = append(r.Exits, exit); e.Text != "" {
			warn(e.Text)
		}
	}
	for prop, user := range m.Claims {
		r.Claims = append(r.Claims, link.Claim{Entity: indexOf(w.Cast, prop), Spot: link.Whole, User: indexOf(w.Cast, user)})
	}
	slices.SortFunc(r.Claims, link.Claim.Compare)
	b.orders.Clear()
	b.thinker.Think(b.mind, r, &b.random, &b.orders)
	r.Affected = r.Affected[:0]
	return b.word(warn), nil
}

// sense fills in what the body has seen, heard and felt.
func (b *brain) sense(m *Message) {
	w, r := b.anatomy.World, &b.report
	indices := func(names []string) (list []int32) {
		for _, name := range names {
			list = append(list, int32(indexOf(w.Cast, name)))
		}
		slices.Sort(list)
		return list
	}
	r.Sensation = link.Sensation{Limited: true, InView: indices(m.InView), Came: indices(m.Came), Went: indices(m.Went), Touching: indices(m.Touching)}
	for _, entity := range indices(m.Seen) {
		r.Seen = append(r.Seen, w.Things[entity])
	}
	for _, n := range m.Noises {
		r.Noises = append(r.Noises, link.Noise{Sound: n.Sound.Value, From: indexOf(w.Cast, n.From), Where: n.Where, Tick: n.Tick - b.began})
	}
	for _, news := range m.Stimuli {
		r.Stimuli = append(r.Stimuli, link.Stimulus{Sense: link.Sense(news.Sense), Entity: indexOf(w.Cast, news.Thing)})
	}
	for _, each := range m.Heard {
		r.Heard = append(r.Heard, link.Message{From: indexOf(w.Cast, each.From), To: b.self, Meaning: each.Value.Value, Source: &fromPlay})
	}
	for _, each := range m.Shared {
		message := link.Message{From: indexOf(w.Cast, each.From), Manner: link.Shared, Meaning: each.Value.Value, Source: &fromPlay}
		if each.Withdrawn {
			message.Manner = link.Withdrawn
		}
		r.Shared = append(r.Shared, message)
	}
}

var groupOrders = map[link.Verb]string{link.Suspend: link.OrderSuspend, link.Resume: link.OrderResume, link.Abandon: link.OrderAbandon}

// word turns what the mind wants into orders.
func (b *brain) word(warn func(string)) (orders []sim.Order) {
	names := b.anatomy.World.Cast.Names
	for _, n := range b.orders.Notes {
		note := sim.Order{Type: link.OrderNote, Name: string(n.Topic), Text: n.Text.String(), Status: n.Status}
		if n.Topic == link.Warning {
			note.Text = n.Place.String() + ": " + note.Text
			warn(note.Text)
		}
		orders = append(orders, note)
	}
	for i := range b.orders.Commands {
		c := &b.orders.Commands[i]
		o := sim.Order{Type: groupOrders[c.Verb], ID: uint32(c.Ticket), Group: uint32(c.Owner)}
		switch c.Verb {
		case link.Cancel:
			o.Type = link.OrderCancel
		case link.Begin, link.Start, link.Halt:
			o.Type, o.Name, o.Args, o.Start, o.Achieving = link.OrderDo, cmp.Or(c.Name, "stop"), value.Exactly(c.Motion.Value.Items()), c.Verb == link.Start, c.Resourceful
		}
		orders = append(orders, o)
	}
	for _, cue := range b.orders.Cues { // all but offers have been relayed as calls
		o := sim.Order{Type: link.OrderOffer, ID: uint32(cue.Action.Ticket), Group: uint32(cue.Action.Owner)}
		for _, reply := range cue.Replies {
			o.Args = append(append(o.Args, make([]value.Exact, reply.Index-len(o.Args))...), exact(value.Text(reply.Words)))
		}
		orders = append(orders, o)
	}
	for _, c := range b.orders.Changes {
		orders = append(orders, sim.Order{Type: link.OrderSet, Who: names[c.Entity].Text(), Name: c.Name, Value: exact(c.Value), Add: c.Add})
	}
	for _, message := range b.orders.Messages {
		o := sim.Order{Type: link.OrderShare, Value: exact(message.Meaning)}
		if message.Manner == link.Withdrawn {
			o.Type = link.OrderWithdraw
		}
		orders = append(orders, o)
	}
	claim, props := sim.Order{Type: link.OrderClaim}, []int(nil)
	for _, c := range b.orders.Claims {
		claim.Args, props = append(claim.Args, exact(names[c.Entity])), append(props, c.Entity)
	}
	if !slices.Equal(props, b.claims) {
		orders, b.claims = append(orders, claim), props
	}
	return orders
}
