package mind

import (
	"fmt"
	"slices"

	"troupe/runtime/belief"
	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// The methods here, with those on goals, make a Thinker the script.Host and the builtins.Mind of the mind that it is serving.

// Self returns the entity's own name.
func (t *Thinker) Self() value.Value { return t.role.Cast.Names[t.role.Self] }

// Random returns the entity's own stream.
func (t *Thinker) Random() *value.Random {
	t.machine.Stir()
	return t.random
}

// Seconds returns the time since the scene began.
func (t *Thinker) Seconds() float64 {
	t.machine.Stir()
	return float64(t.report.Tick) / script.TicksPerSecond
}

// Note records something for the trace.
func (t *Thinker) Note(n link.Note) { t.orders.Notes = append(t.orders.Notes, n) }

// Warn records a fault, unless it has been recorded before: one in a condition would otherwise come again every tick.
func (t *Thinker) Warn(d diag.Diagnostic) {
	if slices.Contains(t.warned, d.Place) {
		return
	}
	t.warned = append(t.warned, d.Place)
	t.Note(link.Note{Topic: link.Warning, Text: value.Text(d.Text()), Place: d.Place})
}

// Record notes what the machine has done.
func (t *Thinker) Record(topic script.Topic, text value.Value, status string, place *diag.Place) {
	t.Note(link.Note{Topic: link.Topic(topic), Text: text, Status: status, Place: *place})
}

// Belief returns the fact of a relation, or nil.
func (t *Thinker) Belief(relation value.Value) *belief.Fact {
	t.machine.Stir() // no rule knows that it rests on this
	return t.knowledge.Find(relation)
}

// Wording puts a meaning into words.
func (t *Thinker) Wording(meaning value.Value) string { return t.machine.Wording(meaning) }

// Address makes a message of a call's first two arguments, and reports whether the scene has its hearer.
func (t *Thinker) Address(call script.Call, manner link.Manner) (link.Message, bool) {
	to, found := t.role.Cast.Find(call.Args[0])
	if !found && call.Args[0].Text() == script.Everyone {
		to, found = link.Everyone, true
	}
	return link.Message{From: t.role.Self, To: to, Manner: manner, Meaning: call.Args[1], Source: call.Line}, found
}

// Send passes a message on.
func (t *Thinker) Send(message link.Message) { t.orders.Messages = append(t.orders.Messages, message) }

// Share passes on a change to a relation that all minds hold in common.
func (t *Thinker) Share(relation value.Value, believed bool, source *diag.Place) {
	manner := link.Withdrawn
	if believed {
		manner = link.Shared
	}
	t.Send(link.Message{From: t.role.Self, Manner: manner, Meaning: relation, Source: source})
}

// Recall returns an entity as it is remembered, or nil.
func (t *Thinker) Recall(name value.Value) *link.Percept {
	if entity, found := t.role.Cast.Find(name); found {
		return t.recall(entity)
	}
	return t.recallPart(name)
}

func (t *Thinker) recall(entity int) *link.Percept {
	if p := t.remembered(entity); p != nil && !p.Gone {
		return p
	}
	return nil
}

// remembered is recall, but gives also what is known to be gone.
func (t *Thinker) remembered(entity int) *link.Percept {
	switch {
	case entity == t.role.Self:
		t.machine.Stir()
		return &t.self
	case entity == t.role.Cast.World():
		t.machine.Stir()
		return &t.report.World
	}
	if t.watch(); t.bodiless {
		return &t.report.Seen[entity]
	}
	return t.memory.recall(t.role, entity)
}

// Is reports whether a known entity has a class.
func (t *Thinker) Is(entity value.Value, class string) bool {
	p := t.Recall(entity)
	return p != nil && p.Is(class)
}

// Attribute returns an entity's attribute as it is remembered.
func (t *Thinker) Attribute(owner value.Value, name string) value.Value {
	switch p := t.Recall(owner); {
	case p == nil:
		return value.Nothing
	case name == "name":
		return p.Name
	case name == "class" && len(p.Classes) > 0:
		return p.Classes[0]
	default:
		return p.Attributes.Get(name)
	}
}

// Assign asks the world to change an attribute. The mind sees a change to its own at once.
func (t *Thinker) Assign(owner value.Value, name string, v value.Value, add bool, place diag.Place) error {
	entity, found := t.role.Cast.Find(owner)
	if !found {
		return fmt.Errorf("the scene has nothing named %s", owner)
	}
	change := link.Change{Entity: entity, Name: name, Value: v, Add: add, Place: place}
	if p := t.recall(entity); p != nil {
		changed, ok := change.To(p.Attributes)
		if !ok {
			return fmt.Errorf("%s cannot be added to %s.%s, which is %s", v, owner, name, p.Attributes.Get(name).Describe())
		}
		if entity == t.role.Self {
			t.self.Attributes = changed
		} else if entity != t.role.Cast.World() && !t.bodiless {
			t.written = append(t.written, change)
			t.machine.Stir()
		}
	}
	t.orders.Changes = append(t.orders.Changes, change)
	return nil
}

// Apply carries out a built-in that takes no time.
func (t *Thinker) Apply(call script.Call) value.Value {
	if t.report.Relayed && builtins.Table[call.Builtin].Role == script.Command {
		t.relayCommand(call)
		return value.Nothing
	}
	return builtins.Table[call.Builtin].Apply(t, call)
}

// Begin sends an action to the body.
func (t *Thinker) Begin(call script.Call, started bool) (script.Ticket, error) {
	builtin := &builtins.Table[call.Builtin]
	if t.machine.Retracing {
		t.Reason(script.Reason{Kind: script.Began, Place: call.Place, Call: value.Relation(builtin.Name, slices.Clone(call.Args))})
	}
	if t.report.Relayed {
		return t.relayAction(call, started), nil
	}
	if builtin.Cue != nil {
		return t.beginCue(builtin.Cue(call.Args), builtin.Name, call), nil
	}
	if builtin.Effect != nil {
		effect, err := builtin.Effect(t, call)
		if err != nil {
			return 0, err
		}
		return t.beginEffect(effect, builtin.Name, call, started), nil
	}
	motion, refusal, err := builtin.Act(t, call)
	if err != nil {
		return 0, err
	} else if t.self.Kind == scene.Prop && motion.Motor.Flies() && !t.role.Moves {
		return 0, fmt.Errorf("%s needs a body, and %s is no character; a prop can fly if it is given a speed", builtin.Name, t.Self())
	} else if t.bodiless && !motion.Motor.Voiced() && (!motion.Motor.Flies() || !t.role.Moves) {
		return 0, fmt.Errorf("%s needs a body, and %s is no character", builtin.Name, t.Self())
	}
	for i := range motion.Targets {
		switch target := &motion.Targets[i]; {
		case target.Identity == nil || target.Part == "":
		case motion.Motor.Whole():
			*target = *t.recall(target.Index)
		default: // a body would follow the whole
			*target = link.Percept{Pose: target.Pose}
		}
	}
	t.lastTicket++
	command := link.Command{Action: link.Action{Owner: t.owner, Ticket: t.lastTicket, Name: builtin.Name, Place: call.Place, Resourceful: call.Achieving}, Motion: motion}
	switch {
	case refusal != "":
		command.Verb, command.Refusal = link.Refuse, t.excuse(refusal, call)
	case started:
		command.Verb = link.Start
	}
	t.orders.Commands = append(t.orders.Commands, command)
	return t.lastTicket, nil
}

// Cancel stops an action.
func (t *Thinker) Cancel(ticket script.Ticket) {
	t.orders.Commands = append(t.orders.Commands, link.Command{Verb: link.Cancel, Action: link.Action{Ticket: ticket}})
}

// Halt stops the body's started actions.
func (t *Thinker) Halt() { t.command(link.Halt, 0) }
