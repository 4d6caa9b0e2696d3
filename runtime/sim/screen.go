package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"troupe/runtime/body"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
	"troupe/runtime/world"
)

// Limits on what is on the screen at once.
const (
	MostGauges  = 24
	MostPrompts = 100 // cards and asks that wait their turn
)

// screen is what scripts have put before the user in this scene. Its slices are replaced and never written to,
// so copying it is cloning it.
type screen struct {
	gauges  []scene.Gauge
	prompts []prompt     // oldest first
	chance  value.Random // which replies when there is no user
	shown   link.Action  // the prompt that is on top
	asker   int          // whose that is
	waited  int          // ticks for which it has been
}

// prompt is a card or an ask.
type prompt struct {
	link.Action
	asker     int
	card      *scene.Card
	replies   []scene.Reply
	indices   []int // of each reply, in its ask
	suspended bool

	speaker, said string // just before
}

func (sc *screen) digest(d *value.Digest) {
	if len(sc.gauges)+len(sc.prompts) == 0 {
		return
	}
	d.Uint(uint64(sc.chance))
	d.Int(sc.waited)
	for _, g := range sc.gauges {
		d.String(g.Label)
		d.String(g.Text)
		d.Float(g.Share)
	}
	for _, p := range sc.prompts {
		d.Int(p.asker, int(p.Ticket))
		d.Int(p.indices...)
		d.Bool(p.suspended)
	}
}

// top returns the index of the prompt that the user sees, or -1: the oldest card, or else the oldest ask.
func (sc *screen) top() int {
	if i := slices.IndexFunc(sc.prompts, func(p prompt) bool { return !p.suspended && p.card != nil }); i >= 0 {
		return i
	}
	return slices.IndexFunc(sc.prompts, func(p prompt) bool { return !p.suspended })
}

// Screen returns what scripts have put before the user. Its type is the application's own, and may change.
func (s *Sim) Screen() scene.Screen {
	shown := scene.Screen{Gauges: s.screen.gauges, Ending: s.story.ending}
	if i := s.screen.top(); i >= 0 && shown.Ending == nil {
		shown.Replies, shown.Card = s.screen.prompts[i].replies, s.screen.prompts[i].card
		shown.Speaker, shown.Said = s.screen.prompts[i].speaker, s.screen.prompts[i].said
	}
	return shown
}

// Replies lists the words of the replies that are on offer.
func (s *Sim) Replies() (words []string) {
	for _, r := range s.Screen().Replies {
		words = append(words, r.Words)
	}
	return words
}

// Attended reports whether there is a user, for whom cards and replies wait.
func (s *Sim) Attended() bool { return s.story.attended }

// takeCues carries out what an actor has asked of the screen. Its prompts follow its intentions, as actions do.
func (s *Sim) takeCues(a *actor, r *request) {
	for i := range r.Cues {
		switch cue := &r.Cues[i]; cue.Showing {
		case link.Offer, link.Card:
			s.prompt(a, cue)
		case link.Gauge, link.Ungauge:
			s.gauge(a, cue)
		default:
			s.leave(a, cue)
		}
	}
	for i := 0; i < len(r.Commands) && len(s.screen.prompts) > 0; i++ {
		c := &r.Commands[i]
		for k, p := range slices.Backward(s.screen.prompts) {
			switch {
			case p.asker != a.entity:
			case c.Verb == link.Cancel && p.Ticket == c.Ticket:
				s.screen.prompts = without(s.screen.prompts, k)
			case (c.Verb == link.Suspend || c.Verb == link.Resume) && p.Owner == c.Owner:
				p.suspended = c.Verb == link.Suspend
				s.screen.prompts = with(s.screen.prompts, k, p)
			}
		}
	}
}

// with returns a copy of a list with an item at an index, or at the end for -1.
func with[T any](list []T, at int, item T) []T {
	if at < 0 {
		return append(slices.Clip(list), item)
	}
	return slices.Concat(list[:at], []T{item}, list[at+1:])
}

func without[T any](list []T, at int) []T { return slices.Concat(list[:at], list[at+1:]) }

func (s *Sim) complain(a *actor, cue *link.Cue, text string) {
	if a.mind.Complain(cue.Action.Place) {
		s.record(Event{Kind: KindWarning, Who: s.world.Things[a.entity].Name.Text(), Text: text, Place: cue.Action.Place})
	}
}

// answer tells a mind how one of its cues has ended.
func (s *Sim) answer(asker int, action link.Action, status link.Status) {
	a := s.actor(asker)
	a.endings, s.due[s.actorOf[asker]] = append(a.endings, world.Ending{Asker: asker, Entity: -1, Exit: link.Exit{Action: action, Status: status}}), 0
}

func (s *Sim) prompt(a *actor, cue *link.Cue) {
	p := prompt{Action: cue.Action, asker: a.entity}
	for _, r := range cue.Replies {
		p.replies, p.indices = append(p.replies, scene.Reply{Words: r.Words, Place: r.Place}), append(p.indices, r.Index)
	}
	at := slices.IndexFunc(s.screen.prompts, func(o prompt) bool { return o.asker == p.asker && o.Ticket == p.Ticket })
	if at >= 0 {
		p.speaker, p.said = s.screen.prompts[at].speaker, s.screen.prompts[at].said
	} else if lines := s.story.lines; len(lines) > 0 && cue.Showing == link.Offer {
		const pause = 3 * TicksPerSecond
		last := &lines[len(lines)-1]
		if last.Kind == KindSay && s.Tick() < last.Tick+body.LineTicks(last.Text)+pause {
			p.speaker, p.said = last.Who, last.Text
		}
	}
	if cue.Showing == link.Card {
		if p.card = (&scene.Card{Text: cue.Text}); cue.Value.Bound() {
			p.card.Heading = cue.Value.String()
		}
		if len(s.screen.prompts) >= MostPrompts {
			s.complain(a, cue, fmt.Sprintf("%d cards are waiting to be read already; show this one less often", MostPrompts))
			s.answer(a.entity, cue.Action, link.Busy)
			return
		}
	}
	s.screen.prompts = with(s.screen.prompts, at, p)
}

func (s *Sim) gauge(a *actor, cue *link.Cue) {
	at := slices.IndexFunc(s.screen.gauges, func(g scene.Gauge) bool { return g.Label == cue.Text })
	if cue.Showing == link.Ungauge {
		if at >= 0 {
			s.screen.gauges = without(s.screen.gauges, at)
		}
		return
	}
	g := scene.Gauge{Label: cue.Text, Text: cue.Value.String()}
	if n := cue.Value.Number(); cue.Value.Kind() == value.NumberKind {
		const slack = 1e-9 // as when ten tenths are added up
		if g.Text = value.Number(math.Round(n*100) / 100).String(); cue.Most > 0 {
			g.Meter, g.Share, g.Text = true, min(max(n/cue.Most, 0), 1), g.Text+" / "+value.Number(cue.Most).String()
		} else if n >= -slack && n <= 1+slack {
			g.Meter, g.Share, g.Text = true, min(max(n, 0), 1), strconv.Itoa(int(math.Round(n*100)))+"%"
		}
	}
	switch {
	case at < 0 && len(s.screen.gauges) >= MostGauges:
		s.complain(a, cue, fmt.Sprintf("the screen has %d meters and lines already; take some off with unshow", MostGauges))
	case at < 0 || s.screen.gauges[at] != g:
		s.screen.gauges = with(s.screen.gauges, at, g)
	}
}

// attend ends a tick for the prompt on top. With no user, it is answered after the time that a quick one would take.
func (s *Sim) attend() {
	sc := &s.screen
	for k, p := range slices.Backward(sc.prompts) {
		if s.world.Things[p.asker].Gone {
			sc.prompts = without(sc.prompts, k)
		}
	}
	top := sc.top()
	if top < 0 {
		return
	}
	p := &sc.prompts[top]
	if p.Action != sc.shown || p.asker != sc.asker {
		if sc.shown, sc.asker, sc.waited = p.Action, p.asker, 0; p.card != nil {
			s.record(Event{Kind: KindCard, Who: s.world.Things[p.asker].Name.Text(), Name: p.card.Heading, Text: p.card.Text, Place: p.Place})
		}
	}
	if s.story.attended {
		return
	}
	const longestRead = 8 * TicksPerSecond
	switch sc.waited++; {
	case p.card != nil && sc.waited > min(TicksPerSecond+body.LineTicks(p.card.Text)/2, longestRead):
		s.settle(top, 0, BySeed)
	case p.card == nil && sc.waited > script.Ticks(1):
		s.settle(top, int(sc.chance.Float()*float64(len(p.replies))), BySeed)
	}
}

// settle dismisses a card, or chooses one of an ask's replies.
func (s *Sim) settle(at, reply int, by string) {
	p := s.screen.prompts[at]
	if s.screen.prompts = without(s.screen.prompts, at); p.card != nil {
		s.answer(p.asker, p.Action, link.Completed)
		return
	}
	s.answer(p.asker, p.Action, link.Status(strconv.Itoa(p.indices[reply])))
	s.record(Event{Kind: KindChoice, Who: s.world.Things[p.asker].Name.Text(), Text: p.replies[reply].Words, Status: by, Place: p.replies[reply].Place})
}

// respond takes an input that is about the screen.
func (s *Sim) respond(input Input) error {
	shown := s.Screen()
	switch input.Kind {
	case InputJoin, InputLeave:
		s.story.attended = input.Kind == InputJoin
	case InputDismiss:
		if shown.Card == nil {
			return errors.New("there is no card to dismiss")
		}
		s.settle(s.screen.top(), 0, ByUser)
	case InputReply:
		reply := slices.IndexFunc(shown.Replies, func(r scene.Reply) bool { return r.Words == input.Text })
		if reply < 0 {
			return fmt.Errorf("the reply %q is not on offer; those that are: %q", input.Text, s.Replies())
		}
		s.owe(func() { s.settle(s.screen.top(), reply, ByUser) })
	}
	return nil
}
