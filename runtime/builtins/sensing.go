package builtins

import (
	"slices"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Senser is what a built-in can ask of a mind's senses.
type Senser interface {
	Senses() *link.Sensation
	// News is Senses, for reading what holds for a moment only: what came, went, or was heard or noticed.
	News() *link.Sensation
	Identify(entity int) *link.Identity
	IndexOf(name value.Value) (int, bool)
	Unperceived(entity int) (seconds float64, ever bool)
	Sound(name value.Value, metres float64)
}

var (
	sound = script.Param{Name: "sound", Type: script.Text, Found: true}
	where = script.Param{Name: "where", Type: script.Vector, Found: true}
)

// touchGap is the metres within which two things touch, for a mind that sees the truth.
const touchGap = 0.06

var sensing = []Builtin{
	sensed("sees", "Whether a prop or character is in its cone of sight now, with nothing solid in the way.",
		func(s *link.Sensation) []int32 { return s.InView }, func(_, _ *link.Percept) bool { return true }),
	sensed("comes_into_view", "Whether it sees a thing in this tick that it did not in the last.",
		func(s *link.Sensation) []int32 { return s.Came }, nil),
	sensed("goes_out_of_view", "Whether it has lost sight of a thing in this tick.",
		func(s *link.Sensation) []int32 { return s.Went }, nil),
	sensed("touches", "Whether its body is against a thing, or it holds it.",
		func(s *link.Sensation) []int32 { return s.Touching }, func(self, p *link.Percept) bool { return self.Block().Gap(p.Block()) <= touchGap }),
	{
		Signature: signature(script.Function, "last_seen", "Where a thing was when it was last seen, touched or heard to speak. Missing if it never was.", thing),
		Apply: func(m Mind, call script.Call) value.Value {
			if p := m.Recall(call.Args[0]); p != nil {
				if _, ever := m.Unperceived(p.Index); ever {
					return value.Vector(p.Position)
				}
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Function, "unseen_for", "The seconds since then.", thing),
		Apply: func(m Mind, call script.Call) value.Value {
			if p := m.Recall(call.Args[0]); p != nil {
				if _, inView := slices.BinarySearch(m.Senses().InView, int32(p.Index)); inView {
					return value.Number(0)
				} else if seconds, ever := m.Unperceived(p.Index); ever {
					return value.Number(seconds)
				}
			}
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Command, "noise", "Makes a noise that others hear within so many metres, or half as far through a wall. It plays no sound.",
			sound, param("metres", script.Number)),
		Apply: func(m Mind, call script.Call) value.Value {
			if metres := call.Args[1].Number(); metres > 0 {
				m.Sound(call.Args[0], metres)
			}
			return value.Nothing
		},
	},
	hearing("Whether it has heard a noise in the last half second. A spoken line is the noise speech.", sound),
	hearing("Likewise, and where it came from.", sound, where),
	hearing("Likewise, and who made it.", sound, where, param("who", script.Entity)),
	{
		Signature: signature(script.Question, "notices", "Whether a thing has just come into its sight, hearing or touch, and no rule or task has heeded that yet.",
			script.Param{Name: "sense", Type: script.Text, Found: true}, thing),
		Apply: func(m Mind, call script.Call) value.Value {
			return value.Bool(slices.ContainsFunc(m.News().Stimuli, func(s link.Stimulus) bool {
				return !s.Used && call.Args[0].Text() == string(s.Sense) && call.Args[1].Equal(m.Identify(s.Entity).Name)
			}))
		},
		Candidates: func(m Mind, _ script.Call, argument int, into []value.Value) ([]value.Value, bool) {
			return distinct(into, m.News().Stimuli, func(s *link.Stimulus) value.Value {
				return [...]value.Value{value.Text(string(s.Sense)), m.Identify(s.Entity).Name}[argument]
			}), true
		},
	},
	{
		Signature: signature(script.Command, "heed", "Uses up what it has just noticed of a thing, so that the tasks and motors under this one are not offered it.", thing),
		Apply: func(m Mind, call script.Call) value.Value {
			stimuli := m.News().Stimuli
			for i := range stimuli {
				stimuli[i].Used = stimuli[i].Used || call.Args[0].Equal(m.Identify(stimuli[i].Entity).Name)
			}
			return value.Nothing
		},
	},
}

// sensed makes the question whether a thing is among those that the senses list. For a mind that has none, and sees the
// truth, truly answers instead; if that is nil, the answer is no.
func sensed(name, help string, list func(*link.Sensation) []int32, truly func(self, p *link.Percept) bool) Builtin {
	senses := Mind.Senses
	if truly == nil {
		senses = Mind.News
	}
	return Builtin{
		Signature: signature(script.Question, name, help, thing),
		Apply: func(m Mind, call script.Call) value.Value {
			entity, exists := m.IndexOf(call.Args[0])
			if s := senses(m); s.Limited || !exists || truly == nil {
				_, listed := slices.BinarySearch(list(s), int32(entity))
				return value.Bool(exists && listed)
			}
			self, p := m.Recall(m.Self()), m.Recall(call.Args[0])
			return value.Bool(p != nil && p.Tangible() && p.Index != self.Index && truly(self, p))
		},
		Candidates: func(m Mind, call script.Call, _ int, into []value.Value) ([]value.Value, bool) {
			s := senses(m)
			for _, entity := range list(s) {
				if id := m.Identify(int(entity)); !call.Class.Bound() || slices.ContainsFunc(id.Classes, call.Class.Equal) {
					into = append(into, id.Name)
				}
			}
			return into, s.Limited || truly == nil
		},
	}
}

func hearing(help string, params ...script.Param) Builtin {
	aspect := func(m Mind, n *link.Noise, argument int) value.Value {
		return [...]value.Value{n.Sound, value.Vector(n.Where), m.Identify(n.From).Name}[argument]
	}
	return Builtin{
		Signature: signature(script.Question, "hears", help, params...),
		Apply: func(m Mind, call script.Call) value.Value {
			return value.Bool(slices.ContainsFunc(m.News().Noises, func(n link.Noise) bool {
				for i, given := range call.Args {
					if !given.Equal(aspect(m, &n, i)) {
						return false
					}
				}
				return true
			}))
		},
		Candidates: func(m Mind, _ script.Call, argument int, into []value.Value) ([]value.Value, bool) {
			return distinct(into, m.News().Noises, func(n *link.Noise) value.Value { return aspect(m, n, argument) }), true
		},
	}
}

// distinct appends a value for each item, unless it has appended that already.
func distinct[Item link.Noise | link.Stimulus](into []value.Value, items []Item, of func(*Item) value.Value) []value.Value {
	first := len(into)
	for i := range items {
		if v := of(&items[i]); !slices.ContainsFunc(into[first:], v.Equal) {
			into = append(into, v)
		}
	}
	return into
}
