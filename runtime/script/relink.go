package script

import (
	"reflect"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// Relinker carries what is running in one unit over to an edited one. It pairs each body with the one that has taken
// its place, if the two are alike but for where they stand in their files. What they call may differ.
type Relinker struct {
	to           *Unit
	statements   map[*statement]*statement
	blocks       map[*statement]block // by their first
	bodies       map[*Body]*Body
	tasks        map[*Task]*Task
	plans        map[*plan]*plan
	interactions map[*interaction]*interaction
}

// NewRelinker pairs the tasks, plans, rules and interactions of two units.
func NewRelinker(from, to *Unit) *Relinker {
	r := &Relinker{to, map[*statement]*statement{}, map[*statement]block{}, map[*Body]*Body{}, map[*Task]*Task{}, map[*plan]*plan{}, map[*interaction]*interaction{}}
	r.pairUnits(from, to)
	if a, b := from.setting.Props, to.setting.Props; a != nil && b != nil {
		r.pairUnits(a.unit, b.unit)
		for i, in := range a.interactions[:min(len(a.interactions), len(b.interactions))] {
			if now := b.interactions[i]; in.Name == now.Name && r.Pair(&in.Body, &now.Body) {
				r.interactions[in], r.tasks[&in.Task] = now, &now.Task
			}
		}
	}
	return r
}

// pairUnits walks maps, but no pair depends on the order.
func (r *Relinker) pairUnits(from, to *Unit) {
	for key, task := range from.tasks {
		if now := to.tasks[key]; now != nil && r.Pair(&task.Body, &now.Body) {
			r.tasks[task] = now
		}
	}
	for _, kind := range [][2]map[Key][]*plan{{from.performs, to.performs}, {from.achieves, to.achieves}} {
		for key, plans := range kind[0] {
			for _, p := range plans {
				for _, now := range kind[1][key] {
					if p.Name == now.Name && r.Pair(&p.Body, &now.Body) {
						r.plans[p] = now
					}
				}
			}
		}
	}
	for _, was := range from.rules {
		for _, now := range to.rules {
			if was.Name == now.Name {
				r.Pair(&was.Body, &now.Body)
			}
		}
	}
}

// Pair takes one body to have become another, if they are alike, and reports whether they are.
func (r *Relinker) Pair(was, now *Body) bool {
	if was == nil || now == nil || !alike(reflect.ValueOf(was), reflect.ValueOf(now)) {
		return false
	}
	r.bodies[was] = now
	r.pairBlocks([]block{was.block, was.onSuccess, was.onFail, was.onSuspend, was.onResume, was.finally},
		[]block{now.block, now.onSuccess, now.onFail, now.onSuspend, now.onResume, now.finally})
	return true
}

func (r *Relinker) pairBlocks(was, now []block) {
	for i, b := range was {
		for k, s := range b {
			if r.statements[s] = now[i][k]; k == 0 {
				r.blocks[s] = now[i]
			}
			r.pairBlocks(s.blocks, now[i][k].blocks)
		}
	}
}

// alike compares code field by field, so that a new field is never forgotten.
func alike(a, b reflect.Value) bool {
	switch a.Type() {
	case reflect.TypeFor[diag.Place](), reflect.TypeFor[*diag.Place](), reflect.TypeFor[*define]():
		return true
	case reflect.TypeFor[value.Value]():
		x, y := (*value.Value)(a.Addr().UnsafePointer()), (*value.Value)(b.Addr().UnsafePointer())
		return x.Kind() == y.Kind() && x.String() == y.String()
	case reflect.TypeFor[*Task]():
		return a.IsNil() == b.IsNil() && (a.IsNil() || (*Task)(a.UnsafePointer()).Name == (*Task)(b.UnsafePointer()).Name)
	}
	switch a.Kind() {
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || alike(a.Elem(), b.Elem()))
	case reflect.Slice, reflect.Array:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = alike(a.Index(i), b.Index(i))
		}
		return same
	case reflect.Struct:
		same := true
		for i := 0; same && i < a.NumField(); i++ {
			same = alike(a.Field(i), b.Field(i))
		}
		return same
	}
	return a.Comparable() && a.Equal(b)
}

// relink changes a pointer, which may be nil, to its pair, and reports whether it has one.
func relink[T any](pairs map[*T]*T, at **T) bool {
	was := *at
	*at = pairs[was]
	return was == nil || *at != nil
}

// Process returns a process as it goes on in the new unit, or nil if it is in the middle of something that has changed.
func (r *Relinker) Process(p *Process) *Process {
	p = p.Clone()
	for _, s := range append([]*strand{&p.main}, p.started...) {
		if len(s.block) > 0 {
			if s.block = r.blocks[s.block[0]]; s.block == nil {
				return nil
			}
		}
		if !r.frame(&s.frame) {
			return nil
		}
	}
	return p
}

func (r *Relinker) frame(f *frame) bool {
	if !relink(r.statements, &f.now) || !relink(r.bodies, &f.body) || !relink(r.tasks, &f.own) || !relink(r.interactions, &f.using) {
		return false
	}
	if g := f.goal; g != nil {
		// The planner's steps rest on every task's needs and gives, so it plans afresh.
		if g.planning != nil || !relink(r.plans, &g.plan) || !relink(r.tasks, &g.task) {
			return false
		}
		for i, tried := range g.tried {
			g.tried[i] = r.plans[tried]
		}
		g.tried = slices.DeleteFunc(g.tried, func(p *plan) bool { return p == nil }) // one that has been changed deserves another try
	}
	for i := range f.inner {
		if !r.frame(&f.inner[i]) {
			return false
		}
	}
	return true
}

// Goal returns a goal as the new unit pursues it. One whose line has changed or gone is kept as it was posted.
func (r *Relinker) Goal(g Goal) Goal {
	was := g.pursuit[0]
	if r.blocks[was] == nil {
		now := *was
		now.node = r.redefine(was.node)
		if was.task != nil {
			now.task = r.to.tasks[Key{Name: was.task.Name, Arity: len(was.task.params)}]
		}
		if now.task == nil {
			now.task = was.task
		}
		r.statements[was], r.blocks[was] = &now, block{&now}
	}
	g.pursuit, g.priority = r.blocks[was], r.redefine(g.priority)
	return g
}

// redefine returns a copy of a condition or value that uses the new unit's defines.
func (r *Relinker) redefine(n *node) *node {
	if n == nil {
		return nil
	}
	c := *n
	if d := r.to.defines[Key{Name: n.name, Arity: len(n.args)}]; n.define != nil && d != nil {
		c.define = d
	}
	c.args = slices.Clone(n.args)
	for i, arg := range c.args {
		c.args[i] = r.redefine(arg)
	}
	return &c
}
