package mind

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Cue passes a request on to the screen.
func (t *Thinker) Cue(cue link.Cue) { t.orders.Cues = append(t.orders.Cues, cue) }

// LastReply returns the words of the reply that was last chosen.
func (t *Thinker) LastReply() value.Value {
	t.machine.Stir() // no rule knows that it rests on this
	return t.knowledge.LastReply()
}

// Offer puts replies before the user, in place of those that have the ticket, unless that is zero.
func (t *Thinker) Offer(ticket script.Ticket, replies []script.Reply) script.Ticket {
	if ticket == 0 {
		t.lastTicket++
		ticket = t.lastTicket
	}
	t.Cue(link.Cue{Showing: link.Offer, Replies: replies, Action: link.Action{Owner: t.owner, Ticket: ticket, Name: "ask"}})
	return ticket
}

func (t *Thinker) beginCue(cue link.Cue, name string, call script.Call) script.Ticket {
	t.lastTicket++
	cue.Action = link.Action{Owner: t.owner, Ticket: t.lastTicket, Name: name, Place: call.Place}
	t.Cue(cue)
	return t.lastTicket
}
