package script

import "troupe/runtime/value"

// planning is an achieve that the planner has taken on. It is plain data; its methods take nil.
type planning struct{}

func (p *planning) clone() *planning { return p }

func (p *planning) digest(*value.Digest) {}

// checkPlanning reports what the planner cannot use in u.steps, and each of u.achieved that nothing can bring about.
func (u *Unit) checkPlanning() {}

// newPlanning returns nil if the mind has no steps to plan with. The goal is s.node.
func (m *Machine) newPlanning(*statement) *planning { return nil }

// followPlanner advances the search, or the step that is running, by a tick. The frame is its own: to run a task, put
// the task's variables in f.held and call m.enter; after it ends, call m.stop(f). On failure it sets m.status.
func (m *Machine) followPlanner(*planning, *frame, *statement, []value.Value) Outcome { return Failed }
