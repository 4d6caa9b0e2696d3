package script

import "slices"

// offeredSteps lists the tasks to plan with for a goal: the unit's own, and those of the scene's that bear on it.
// An everyday step is offered only for what no other gives, so a script's own account of moving or holding stands.
func (u *Unit) offeredSteps(goal *node) []*Task {
	props := u.setting.Props
	if props == nil {
		return u.steps
	}
	steps, wants := slices.Clip(u.steps), wants{tested: map[subject]bool{}, wanted: map[subject]bool{}, seen: map[*define]bool{}}
	wants.add(goal, true)
	for _, t := range steps {
		wants.add(t.needs, true)
	}
	offer := func(t *Task) {
		steps = append(steps, t)
		wants.add(t.needs, true)
	}
	for count := -1; count < len(steps); {
		count = len(steps)
		for _, t := range props.steps() {
			if !slices.Contains(steps, t) && slices.ContainsFunc(givenBy(t), func(s subject) bool { return wants.tested[s] }) {
				offer(t)
			}
		}
		for _, t := range props.unit.steps {
			s := givenBy(t)[0]
			if wants.wanted[s] && !slices.Contains(steps, t) && !slices.ContainsFunc(u.steps, func(own *Task) bool { return slices.Contains(givenBy(own), s) }) {
				offer(t)
			}
		}
	}
	return steps
}

// givenBy lists what a step changes.
func givenBy(t *Task) (subjects []subject) {
	changes, _ := changesOf(t)
	for _, c := range changes {
		s, _ := subjectOf(c.node)
		subjects = append(subjects, s)
	}
	return subjects
}

// wants is what conditions ask about.
type wants struct {
	tested map[subject]bool
	wanted map[subject]bool // to hold, of the mind itself
	seen   map[*define]bool
}

func (w *wants) add(n *node, positive bool) {
	if n == nil {
		return
	}
	if s, args := subjectOf(n); s != (subject{}) {
		w.tested[s] = true
		w.wanted[s] = w.wanted[s] || positive && (len(args) < 2 || args[0].op == opSelf)
	}
	if n.op == opDefine && !w.seen[n.define] {
		w.seen[n.define] = true
		w.add(n.define.test, positive)
	}
	for _, arg := range n.args {
		w.add(arg, positive != (n.op == opNot))
	}
}
