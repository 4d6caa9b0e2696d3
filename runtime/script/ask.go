package script

import (
	"slices"
	"strconv"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// reply is one of an ask's. Its block is the statement's of the same index.
type reply struct {
	place diag.Place
	fresh span // the variables that its condition brings into being
	when  *node
	words *node
	once  bool
}

// Reply is one that is on offer. The action of offering it ends with its Index, in figures, as the status.
type Reply struct {
	Index int // among all those of its ask
	Words string
	Place diag.Place
}

func (c *compiler) ask(s *syntax.Stmt, out *statement) {
	for i, r := range s.Replies {
		end := c.scope()
		compiled := reply{place: r.Words.Place, once: r.Once, fresh: span{len(c.bindable)}}
		if r.When != nil {
			compiled.when = c.condition(r.When)
		}
		compiled.fresh[1], compiled.words = len(c.bindable), c.value(r.Words)
		same := func(o syntax.Reply) bool { return o.When == nil && !o.Once && o.Words.String() == r.Words.String() }
		if r.Words.Kind == syntax.Quoted && r.Words.Text == "" {
			c.problems.Add(diag.Warningf(compiled.place, "this reply has no words").Suggest("write what the user can choose to say or do"))
		} else if r.Words.Kind == syntax.Quoted && slices.ContainsFunc(s.Replies[:i], same) {
			c.problems.Add(diag.Warningf(compiled.place, "an earlier reply has the same words, so this one is never offered").Suggest("reword one of them"))
		}
		out.replies, out.blocks = append(out.replies, compiled), append(out.blocks, c.block(s.Blocks[i]))
		end()
	}
}

// converse keeps the replies that apply on offer until one is chosen, and then runs its block. With none, it does nothing.
//
// While it waits, the frame holds two values for each reply: its words, if it is on offer; and whether that is settled,
// as it is if chance had a part in it, so that it does not flicker.
func (m *Machine) converse(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	switch {
	case first && m.instant():
		return m.waitFor(false, s)
	case first:
		f.held = append(f.held[:0], make([]value.Value, 2*len(s.replies))...)
	case f.exit.Bound():
		f.mark, _ = strconv.Atoi(f.exit.Text())
		r := &s.replies[f.mark]
		if r.once {
			m.knows.replied = append(slices.Clip(m.knows.replied), r.place)
		}
		m.knows.lastReply, f.exit, f.held = f.held[2*f.mark], value.Value{}, f.held[:0]
		fallthrough
	case len(f.held) == 0:
		return m.chosen(f, s, vars)
	}
	if changed := m.review(f, s, vars, first); !changed && !first || m.fault != nil {
		return Running
	}
	var offered []Reply
	for i, r := range s.replies {
		words := f.held[2*i]
		if words.Bound() && !slices.ContainsFunc(offered, func(o Reply) bool { return o.Words == words.Text() }) {
			offered = append(offered, Reply{i, words.Text(), r.place})
		}
	}
	if len(offered) == 0 {
		return Succeeded
	}
	m.steps -= outsideCost
	f.ticket = m.host.Offer(f.ticket, offered)
	return Running
}

// review works out which replies apply now, and reports whether that has changed.
func (m *Machine) review(f *frame, s *statement, vars []value.Value, first bool) (changed bool) {
	for i := range s.replies {
		r, before := &s.replies[i], value.Random(0)
		if f.held[2*i+1].True() {
			continue
		} else if first {
			before = *m.host.Random()
		}
		var words value.Value
		clear(vars[r.fresh[0]:r.fresh[1]])
		if spent := r.once && slices.Contains(m.knows.replied, r.place); !spent && (r.when == nil || m.first(r.when, vars)) {
			if words = m.eval(r.words, vars); words.Kind() != value.TextKind {
				words = value.Text(words.String())
			}
		}
		if !words.Equal(f.held[2*i]) {
			f.held[2*i], changed = words, true
		}
		f.held[2*i+1] = value.Bool(first && before != *m.host.Random())
	}
	return changed
}

// LastReply returns the words of the reply that was last chosen from one of the mind's asks.
func (k *Knowledge) LastReply() value.Value {
	if !k.lastReply.Bound() {
		return value.Nothing
	}
	return k.lastReply
}
