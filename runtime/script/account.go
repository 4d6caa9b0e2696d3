package script

import (
	"fmt"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// LevelKind is what a process is doing at one level.
type LevelKind string

// The kinds of level.
const (
	ActionLevel  LevelKind = "action"
	TaskLevel    LevelKind = "task"
	PlanLevel    LevelKind = "plan"    // Words is its name, and Goal what it is for
	PlannerLevel LevelKind = "planner" // Words is the step that is running, or "" while it searches
	WaitLevel    LevelKind = "wait"    // for Words seconds more
	UntilLevel   LevelKind = "until"   // a wait until, or a do until
	AskLevel     LevelKind = "ask"
)

// Level is one entry of a process's call stack. Each comes before those within it.
type Level struct {
	Kind      LevelKind
	Depth     int
	Words     string
	Goal      string
	Place     diag.Place // of the statement
	Steps     []string   // the planner's, of which Next is running or is to run
	Next      int
	Condition *Finding // of an until
}

// Levels lists what a process is in the middle of; then, from depth 0 again, what it has started.
func (e Examiner) Levels(p *Process) []Level {
	levels := e.levels(nil, p, &p.main.frame, p.main.vars, 0)
	for _, s := range p.started {
		levels = e.levels(levels, p, &s.frame, s.vars, 0)
	}
	return levels
}

func called(name string, args []value.Value) string {
	args = slices.Clone(args)
	for i := range args {
		args[i] = filled(args[i])
	}
	if len(args) == 0 {
		return name + "()"
	}
	return value.Relation(name, args).String()
}

func (e Examiner) levels(into []Level, p *Process, f *frame, vars []value.Value, depth int) []Level {
	s := f.now
	level := Level{Depth: depth}
	switch {
	case s == nil:
	case s.kind == syntax.Call && s.task != nil && f.body != nil:
		level.Kind, level.Words = TaskLevel, called(s.task.Name, f.held[:len(s.task.params)])
	case s.kind == syntax.Call && s.task == nil:
		level.Kind, level.Words = ActionLevel, e.unit.setting.Builtins[s.builtin].Name+"("+listed(s.args, vars)+")"
	case s.kind == syntax.Wait:
		level.Kind, level.Words = WaitLevel, fmt.Sprintf("%.1f", float64(max(f.mark-p.clock, 0))/TicksPerSecond)
	case s.kind == syntax.WaitUntil || s.kind == syntax.Until:
		fresh := slices.Clone(vars)
		clear(fresh[s.fresh[0]:s.fresh[1]])
		found := e.examine(conjuncts(s.node, nil), fresh)
		level.Kind, level.Words, level.Condition = UntilLevel, words(s.node, fresh), &found
	case s.kind == syntax.Ask && len(f.inner) == 0:
		level.Kind = AskLevel
	case f.goal != nil && len(f.inner) > 0:
		level = pursuitLevel(f.goal, &f.inner[0], depth)
	}
	if level.Kind != "" {
		level.Place = s.place
		into, depth = append(into, level), depth+1
	}
	if f.body != nil {
		vars = f.held
	}
	for i := range f.inner {
		into = e.levels(into, p, &f.inner[i], vars, depth)
	}
	return into
}

func pursuitLevel(g *pursuit, way *frame, depth int) Level {
	level := Level{Depth: depth, Goal: filled(g.goal).String()}
	switch p := g.planning; {
	case p != nil:
		level.Kind, level.Next = PlannerLevel, p.next
		for _, step := range p.plan {
			level.Steps = append(level.Steps, p.call(step).String())
		}
		if p.next < len(level.Steps) {
			level.Words = level.Steps[p.next]
		}
	case g.plan != nil:
		level.Kind, level.Words = PlanLevel, g.plan.Name
	case g.task != nil && len(way.held) >= len(g.task.params):
		level.Kind, level.Words = TaskLevel, called(g.task.Name, way.held[:len(g.task.params)])
	case g.action:
		level.Kind, level.Words = ActionLevel, level.Goal
	}
	return level
}

// Subgoals appends the goals that a process is pursuing, from the outermost.
func (p *Process) Subgoals(into []value.Value) []value.Value { return p.main.frame.subgoals(into) }

func (f *frame) subgoals(into []value.Value) []value.Value {
	if f.goal != nil {
		into = append(into, f.goal.goal)
	}
	for i := range f.inner {
		into = f.inner[i].subgoals(into)
	}
	return into
}

// Places appends those of the statements that a process is in the middle of, each before those within it.
func (p *Process) Places(into []diag.Place) []diag.Place {
	into = p.main.frame.places(into)
	for _, s := range p.started {
		into = s.frame.places(into)
	}
	return into
}

func (f *frame) places(into []diag.Place) []diag.Place {
	if f.now != nil {
		into = append(into, f.now.place)
	}
	for i := range f.inner {
		into = f.inner[i].places(into)
	}
	return into
}
