package script

import (
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// chosen runs the block that a statement has picked in f.mark, if there is such a block.
func (m *Machine) chosen(f *frame, s *statement, vars []value.Value) Outcome {
	if f.mark < 0 || f.mark >= len(s.blocks) || m.fault != nil {
		return Succeeded
	}
	if len(f.inner) == 0 {
		f.branch(1)
	}
	return m.block(&f.inner[0], s.blocks[f.mark], vars)
}

func (m *Machine) conditional(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first && !m.test(s, vars) {
		f.mark = 1
	}
	return m.chosen(f, s, vars)
}

func (m *Machine) choose(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		weights := make([]float64, 0, 8)
		for _, weight := range s.args {
			if weight == nil {
				weights = append(weights, 1)
			} else {
				weights = append(weights, m.number(weight, "choose", vars))
			}
		}
		f.mark = m.host.Random().Pick(weights)
	}
	return m.chosen(f, s, vars)
}

func (m *Machine) alternatives(f *frame, s *statement, vars []value.Value) Outcome {
	for {
		outcome := m.chosen(f, s, vars)
		if outcome != Failed || m.fault != nil || f.mark == len(s.blocks)-1 {
			return outcome
		}
		vars[s.slots[0]], m.process.caught = m.status, m.status
		f.mark++
		f.branch(1)
	}
}

func (m *Machine) uninterrupted(f *frame, s *statement, vars []value.Value) Outcome {
	m.atomic++
	outcome := m.chosen(f, s, vars)
	m.atomic--
	m.process.atomic = m.process.atomic || outcome == Running
	return outcome
}

func (m *Machine) par(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	if first {
		f.branch(len(s.blocks))
	}
	all := Succeeded
	for i, b := range s.blocks {
		switch outcome := m.share(&f.inner[i], b, vars); outcome {
		case Succeeded:
		case Running:
			all = Running
		default:
			return outcome
		}
	}
	return all
}

// loop runs while, for and do-until. Between passes, the frame has no inner one.
func (m *Machine) loop(f *frame, s *statement, vars []value.Value, first bool) Outcome {
	switch {
	case s.kind == syntax.For && first:
		m.collect(f, s, vars)
	case s.kind == syntax.Until && first:
		f.branch(1)
		m.schedule(f, s, vars)
	case s.kind == syntax.Until && m.process.clock >= f.mark:
		if m.schedule(f, s, vars); m.test(s, vars) {
			return Succeeded
		}
	}
	if s.kind == syntax.Until && s.extra != nil {
		m.wakeBy(f.mark)
	}
	passes := 0
	for ; m.fault == nil; passes++ {
		if len(f.inner) == 0 {
			if m.stirred = true; m.paused() {
				break
			}
			if m.steps--; !m.another(f, s, vars) {
				return Succeeded
			}
			f.branch(1)
		}
		outcome := m.block(&f.inner[0], s.blocks[0], vars)
		if outcome == Running {
			break
		} else if outcome != Succeeded {
			return outcome
		}
		f.inner = f.inner[:0]
	}
	// Blame for a spent budget goes to the outermost loop that came round in this tick. A for always ends.
	if m.steps <= 0 && s.kind != syntax.For && (m.spinning == nil || passes > 1) {
		m.spinning = s
	}
	return Running
}

// schedule sets when a do-until next tests its condition while its block is running.
func (m *Machine) schedule(f *frame, s *statement, vars []value.Value) {
	if f.mark = m.process.clock + 1; s.extra != nil {
		f.mark = m.process.clock + Ticks(m.number(s.extra, "every", vars))
	}
}

// another reports whether a loop has another pass, and binds its variables.
func (m *Machine) another(f *frame, s *statement, vars []value.Value) bool {
	if s.kind != syntax.For {
		return m.test(s, vars) == (s.kind == syntax.While) && m.fault == nil
	}
	if f.mark == len(f.held) {
		return false
	}
	clear(vars[s.fresh[0]:s.fresh[1]])
	for i, slot := range s.slots {
		if v := f.held[f.mark+i]; v.Bound() {
			vars[slot] = v
		}
	}
	f.mark += max(len(s.slots), 1)
	return true
}

// collect keeps every solution of a for: one row each, of what the condition bound. A row is never empty.
func (m *Machine) collect(f *frame, s *statement, vars []value.Value) {
	clear(vars[s.fresh[0]:s.fresh[1]])
	before := m.push(len(s.slots))
	defer m.pop(len(before))
	for i, slot := range s.slots {
		before[i] = vars[slot]
	}
	m.trail = m.trail[:0]
	m.solve(s.node, vars, func() bool {
		row := len(f.held)
		f.held = append(f.held, make([]value.Value, max(len(s.slots), 1))...)
		for i, slot := range s.slots {
			if !before[i].Bound() {
				f.held[row+i] = vars[slot]
			}
		}
		return false
	})
}
