package mind

import (
	"slices"

	"troupe/runtime/builtins"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Known appends the entities that the mind knows, but for groups and the world, which are nowhere.
func (t *Thinker) Known(into []value.Value) []value.Value { return t.known("", into) }

// known is Known for those of a class, unless that is "". It takes no longer for all that the mind does not know.
func (t *Thinker) known(class string, into []value.Value) []value.Value {
	t.machine.Stir()
	t.maybe = t.mayKnow(class, t.maybe[:0])
	for _, entity := range t.maybe {
		if p := t.recall(entity); p != nil && p.Kind != scene.Group && (class == "" || p.Is(class)) {
			into = append(into, p.Name)
		}
	}
	return into
}

// mayKnow appends, in scene order, all the entities of a class that the mind knows, and some others.
func (t *Thinker) mayKnow(class string, maybe []int) []int {
	cast, knows := t.role.Cast, &t.role.Knows
	all := t.bodiless || knows.All
	if all && class == "" {
		for entity := range cast.Start {
			maybe = append(maybe, entity)
		}
		return maybe
	}
	maybe = append(append(maybe, t.role.Self), cast.All(link.Places, class)...)
	if all || knows.Scenery {
		maybe = append(maybe, cast.All(link.Props, class)...)
	}
	if all {
		maybe = append(maybe, cast.All(link.Characters, class)...)
	}
	if !t.bodiless {
		maybe = append(append(maybe, knows.Listed...), cast.MadeBy(t.role.Self)...)
		for _, trace := range t.memory.traces {
			maybe = append(maybe, int(trace.entity))
		}
	}
	slices.Sort(maybe)
	return slices.Compact(maybe)
}

// Candidates appends what an unbound argument of a question may be.
func (t *Thinker) Candidates(call script.Call, argument int, into []value.Value) []value.Value {
	if narrow := builtins.Table[call.Builtin].Candidates; narrow != nil {
		if candidates, narrowed := narrow(t, call, argument, into); narrowed {
			return candidates
		}
	}
	if call.Class.Kind() == value.TextKind {
		return t.known(call.Class.Text(), into)
	}
	return t.Known(into)
}
