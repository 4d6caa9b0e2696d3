package sim

// InputEdit is the kind of input by which a run goes on with another program. Only EditInput can make one.
const InputEdit = "edit"

// EditInput returns the input that has a run go on with an edited version of the program that it began with.
func EditInput(p *Program) Input { return Input{Kind: InputEdit, program: p} }

// Edited returns the program of an InputEdit, or nil.
func Edited(input Input) *Program { return input.program }

// InputsSince returns a run's inputs but for the first so many, without copying them.
func InputsSince(s *Sim, count int) []Input { return s.inputs[count:] }

// Opening returns the program that a run began with, or the last that it was given by an edit.
func Opening(s *Sim) *Program { return s.story.opening }

// BelievedAt returns the run's tick at which an entity came to believe a fact, if it does.
func BelievedAt(s *Sim, entity int, fact string) (tick int, held bool) {
	if m := s.actor(entity).mind; m != nil {
		for _, f := range m.Beliefs() {
			if f.Relation.String() == fact {
				return s.story.before + f.Tick, true
			}
		}
	}
	return 0, false
}
