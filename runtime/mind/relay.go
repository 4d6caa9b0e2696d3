package mind

import (
	"slices"

	"troupe/runtime/builtins"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// A mind whose body is in another process calls no built-in that acts. It passes on the call, as a command that has the
// built-in's name, and the list of its arguments as the Value of its motion.

func (t *Thinker) relayAction(call script.Call, started bool) script.Ticket {
	t.lastTicket++
	t.relay(call, t.lastTicket, started)
	return t.lastTicket
}

func (t *Thinker) relay(call script.Call, ticket script.Ticket, started bool) {
	command := link.Command{Motion: link.Motion{Value: value.List(slices.Clone(call.Args))},
		Action: link.Action{Owner: t.owner, Ticket: ticket, Name: builtins.Table[call.Builtin].Name, Resourceful: call.Achieving}}
	if started {
		command.Verb = link.Start
	}
	t.orders.Commands = append(t.orders.Commands, command)
}

// relayCommand carries out one that takes no time as far as it concerns the mind, and passes it on if it goes further.
func (t *Thinker) relayCommand(call script.Call) {
	var trial link.Orders
	orders := t.orders
	t.orders = &trial
	builtins.Table[call.Builtin].Apply(t, call)
	if t.orders = orders; len(trial.Commands)+len(trial.Effects)+len(trial.Messages)+len(trial.Notes)+len(trial.Noises)+len(trial.Cues) > 0 {
		t.relay(call, 0, false)
	}
}
