package planner

// firstNeighbourhood is how many states are gathered round a plan at first, for each of its steps.
const firstNeighbourhood = 16

// begin starts an attempt, or the first one after it that can be of use.
func (s *Search) begin(a attempt) {
	t, r := s.task, s.relaxed()
	s.phase, s.attempt, s.deadline = searching, a, s.options.Work
	if s.best != nil {
		s.deadline = s.work + (s.polished-s.work)/2
	}
	switch {
	case s.options.Optimal:
		s.attempt, s.frontier = allAtOnce, newFrontier(t.start, t.goal, cheapest, never)
	case a <= goalByGoal && len(t.goal) > 1:
		s.agenda = agenda{singly: a == goalByGoal, state: t.start}
		s.frontier = s.agenda.stage(r, s.order)
	case a <= allAtOnce && s.best == nil:
		s.attempt, s.frontier = allAtOnce, newFrontier(t.start, t.goal, greedy, never)
	case a <= hopefully:
		s.attempt, s.frontier = hopefully, newFrontier(t.start, t.goal, hopeful, t.price(s.best))
	case a <= forLess:
		s.attempt, s.frontier = forLess, newFrontier(t.start, t.goal, weighted, t.price(s.best))
	default:
		size := firstNeighbourhood * len(s.best)
		if s.around != nil {
			size = s.around.size
		}
		s.phase, s.attempt, s.frontier, s.around = widening, nearby, nil, newNeighbourhood(r, s.best, size)
	}
}

// stageStates is how many states one stage of an agenda may expand with no progress before the attempt is dropped.
// Where goals get in each other's way, several at once are soon given up for one at a time.
func (s *Search) stageStates() int {
	if s.attempt == inLayers && s.order != nil && s.order.matters {
		return patience
	}
	return 1000
}

func (s *Search) search() {
	f, r := s.frontier, s.relaxed()
	full := f.bytes() > s.options.Memory
	switch {
	case f.found >= 0 && s.attempt <= goalByGoal:
		if s.frontier = s.agenda.follow(f, r, s.order); s.frontier == nil {
			s.phase, s.draft, s.trimmed = trimming, s.agenda.plan, 0
		}
	case f.found >= 0:
		s.phase, s.draft, s.trimmed, s.frontier = trimming, f.path(f.found), 0, nil
	case s.attempt == allAtOnce && f.exhausted():
		s.impossible(f.seen, s.task.goal)
	case s.attempt == allAtOnce && full:
		s.result.Outcome = TooManyStates
	case s.attempt == forLess && f.exhausted(): // nothing is cheaper
		s.finish()
	case s.attempt != allAtOnce && (f.exhausted() || full || s.work > s.deadline || (s.attempt <= goalByGoal && f.stalled > s.stageStates())):
		s.begin(s.attempt + 1)
	default:
		f.turn(r, s.order)
	}
}

// trim tries the draft without one step. When every step is needed, it keeps the draft if it is the best so far.
func (s *Search) trim() {
	if s.trimmed < len(s.draft) {
		if shorter, reaches := s.relaxed().without(s.draft, s.trimmed); reaches {
			s.draft = shorter
		} else {
			s.trimmed++
		}
		return
	}
	if s.best == nil {
		s.polished = s.work + s.options.Polish
	}
	if s.best == nil || s.task.price(s.draft) < s.task.price(s.best) {
		s.best = s.draft
	} else if s.around != nil {
		s.around.size *= 2
	}
	if s.options.Optimal || s.work >= s.polished || (s.around != nil && s.around.whole()) {
		s.finish()
	} else {
		s.begin(s.attempt + 1)
	}
}

func (s *Search) widen() {
	switch n := s.around; {
	case n.found >= 0:
		s.phase, s.draft, s.trimmed = trimming, n.path(n.found), 0
	case s.work >= s.polished || n.bytes() > s.options.Memory:
		s.finish()
	default:
		n.turn(s.relaxed())
	}
}
