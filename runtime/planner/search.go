package planner

import (
	"slices"

	"troupe/runtime/value"
)

type phase uint8

const (
	grounding phase = iota
	translating
	reaching
	pruning
	explaining
	pairing
	ordering
	searching
	trimming
	widening
)

// attempt is one way to look for a plan. They are tried in this order, and the best plan is kept.
type attempt uint8

const (
	inLayers attempt = iota
	goalByGoal
	allAtOnce // the only one that misses nothing; skipped if there is a plan by then
	hopefully
	forLess
	nearby
)

// Search is the state of one search for a plan.
type Search struct {
	options Options
	result  Result
	phase   phase
	work    int
	granted int // the work that has been allowed so far

	grounder  *grounder  // changes until the phase of reaching
	cutShort  bool       // grounding met its limit, so finding no plan proves nothing
	operators []operator // while translating
	task      *task
	form      int32 // the goal's action, if it has just one form
	explainer explainer
	pairs     *pairs    // while pairing and ordering
	earlier   [][]int32 // while ordering
	order     *goalOrder

	attempt  attempt
	deadline int // the work at which pairing, or the present attempt, is dropped
	agenda   agenda
	frontier *frontier
	around   *neighbourhood
	draft    []int32 // the plan being trimmed
	trimmed  int     // how many of its steps are needed
	best     []int32 // nil until there is a plan
	polished int     // the work at which the best plan will do

	relaxer *relaxer
}

// New starts a search.
func New(p *Problem, options Options) *Search {
	return &Search{options: options, grounder: newGrounder(p)}
}

// Result returns how the search stands.
func (s *Search) Result() Result { return s.result }

// CutShort reports whether grounding has met its limit. The search goes on among the actions that it has, if they might do.
func (s *Search) CutShort() bool { return s.cutShort }

// Work returns how much work has been done.
func (s *Search) Work() int { return s.work }

// Advance does about so much more work, and reports whether the search is over. It may overdraw by one turn, the longest
// of which is a pass over the actions (several, for an optimal plan); later calls pay that back. The result does not
// depend on how the work is divided.
func (s *Search) Advance(w World, work int) bool {
	for s.granted += work; s.result.Outcome == Searching && s.work < s.granted; {
		s.turn(w)
		if s.work++; s.relaxer != nil {
			s.work, s.relaxer.work = s.work+s.relaxer.work, 0
		}
		if s.result.Outcome == Searching && s.best == nil && s.phase != trimming && s.phase != explaining && s.work > s.options.Work {
			s.result.Outcome = TooMuchWork
		}
		if s.cutShort && (s.result.Outcome > Found || s.phase == explaining) {
			s.result = Result{Outcome: TooManyActions, Largest: s.grounder.largest()}
		}
	}
	return s.result.Outcome != Searching
}

// Clone returns a copy that goes on by itself.
func (s *Search) Clone() *Search {
	c := *s
	if s.phase < reaching {
		c.grounder = s.grounder.clone()
	}
	c.operators, c.earlier = slices.Clip(s.operators), slices.Clip(s.earlier)
	c.pairs, c.frontier, c.around, c.relaxer = s.pairs.clone(), s.frontier.clone(), s.around.clone(), nil
	return &c
}

// Digest adds the search's state. All of it follows from what the world answered and how much work has been done.
func (s *Search) Digest(d *value.Digest) {
	answers := s.grounder.digest
	d.Uint(answers.Sum())
	d.Int(int(s.phase), int(s.result.Outcome), s.work, s.granted, len(s.best))
}

func (s *Search) relaxed() *relaxer {
	if s.relaxer == nil || s.relaxer.task != s.task {
		s.relaxer = newRelaxer(s.task)
	}
	return s.relaxer
}

func (s *Search) turn(w World) {
	switch s.phase {
	case grounding, translating:
		s.ground(w)
	case reaching:
		s.reach()
	case pruning:
		s.prune()
	case explaining:
		whole, work := s.explainer.turn(s.grounder)
		if s.work += work; whole {
			s.result = Result{Outcome: Impossible, Unreachable: s.explainer.chain}
		}
	case pairing:
		s.pair()
	case ordering:
		s.orderGoals()
	case searching:
		s.search()
	case trimming:
		s.trim()
	case widening:
		s.widen()
	}
}

func (s *Search) ground(w World) {
	g := s.grounder
	switch {
	case !s.cutShort && g.exceeds(s.options.Actions):
		// The actions nearest the start were made first, and may be enough; a count that can grow for ever ends up here.
		if s.cutShort = true; s.options.Optimal || !slices.ContainsFunc(g.actions, func(a grounded) bool { return a.Step >= g.goals }) {
			s.result.Outcome = TooManyActions
		}
	case !s.cutShort && len(g.ready) > 0:
		g.turn(w)
	case len(s.operators) < len(g.actions):
		s.phase, s.operators = translating, append(s.operators, g.operator(len(s.operators), w))
	default:
		s.phase, s.task, s.operators = reaching, g.wholeTask(s.operators), nil
		s.work += 8 * (s.task.size + len(s.task.literals))
	}
	s.work, g.work = s.work+g.work, 0
}

func (s *Search) reach() {
	r := s.relaxed()
	r.explore(s.task.start, nil, false)
	if s.explainer.reached, s.phase = r.reached(), pruning; r.distance[arrived] == never {
		s.phase = explaining
	}
}

func (s *Search) prune() {
	s.work += 16 * s.task.size
	s.task, s.form = s.task.pruned(s.explainer.reached)
	switch t := s.task; {
	case t.start.hasAll(t.goal):
		s.best = []int32{}
		s.finish()
	case len(t.goal) > 1 && len(t.literals) <= maxPaired:
		s.phase, s.pairs, s.deadline = pairing, newPairs(t), s.work+s.options.Work/pairShare
	default:
		s.begin(inLayers)
	}
}

func (s *Search) pair() {
	t, p := s.task, s.pairs
	if s.work += p.turn(t); s.work > s.deadline {
		s.pairs = nil
		s.begin(inLayers)
	}
	if s.pairs == nil || p.idle < len(t.operators) {
		return
	}
	s.phase, s.work = ordering, s.work+len(t.goal)*len(t.goal)
	if !p.single.hasAll(t.goal) {
		s.impossible(p.single, t.goal)
		return
	}
	for i, a := range t.goal {
		for _, b := range t.goal[:i] {
			if !p.rows[a].has(b) {
				s.impossible(p.single, []int32{b, a})
				return
			}
		}
	}
}

// impossible ends the search, naming one of some goals that never holds, or else all of them.
func (s *Search) impossible(seen set, goals []int32) {
	s.result.Outcome = Impossible
	if s.form < 0 {
		return
	}
	for _, c := range goals {
		l := s.grounder.literal(s.task.literals[c])
		if !seen.has(c) {
			s.result.Unreachable, s.result.Conflict = []Literal{l}, nil
			return
		}
		s.result.Conflict = append(s.result.Conflict, l)
	}
}

func (s *Search) orderGoals() {
	t := s.task
	if s.earlier = append(s.earlier, s.pairs.earlier(t.goal[len(s.earlier)], s.relaxed())); len(s.earlier) == len(t.goal) {
		s.order, s.pairs, s.earlier = newGoalOrder(t, s.pairs, s.earlier), nil, nil
		s.begin(inLayers)
	}
}

func (s *Search) finish() {
	g := s.grounder
	s.result, s.frontier, s.around = Result{Outcome: Found}, nil, nil
	form, cost := s.form, int64(0)
	for _, at := range s.best {
		o := &s.task.operators[at]
		if a := g.actions[o.action]; a.Step >= g.goals {
			form = o.action
			break
		}
		s.result.Plan, cost = append(s.result.Plan, g.actions[o.action].Action), cost+o.cost
	}
	s.result.Goal, s.result.Cost = Action{g.actions[form].Step - g.goals, g.actions[form].Args}, float64(cost)/costUnit
}
