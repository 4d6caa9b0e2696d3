package script

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Interaction is something that can be done with a prop, as written. The task's first parameter is the prop.
type Interaction struct {
	Task     *syntax.Task
	Optional []Optional // parameters after the task's own
	Shared   bool       // it does not claim the prop
	Props    []string   // the entities that have it
}

// Optional is a parameter that may be left out, and what it then is.
type Optional struct {
	syntax.Param
	Value *syntax.Expr
}

// OverridePrefix, before an interaction's name, names the task that a character runs in place of its steps.
const OverridePrefix = "use_"

// Props is what a scene offers every mind: its props' interactions, and the everyday steps of planning. It is compiled
// once, apart from anyone's scripts, so that no name of theirs changes what it means.
type Props struct {
	unit         *Unit
	interactions []*interaction
	placed       map[string]bool // the entities that are there from the start
}

type interaction struct {
	Task
	index    int
	shared   bool
	props    []string
	optional []optional
}

type optional struct {
	Param
	slot  int
	value *node
}

// NewProps compiles interactions, which keep their indices, and the script of everyday steps.
// Placed is the entities that are there from the start.
func NewProps(setting Setting, sources []Interaction, everyday *syntax.File, placed map[string]bool) *Props {
	p := &Props{placed: placed}
	for i, source := range sources {
		in := &interaction{index: i, shared: source.Shared, props: source.Props}
		in.Name, in.interaction, in.params = source.Task.Name, in, make([]Param, len(source.Task.Params))
		in.optional = make([]optional, len(source.Optional))
		p.interactions = append(p.interactions, in)
	}
	setting.Props = p
	p.unit = NewUnit(setting, []*syntax.File{everyday})
	p.unit.borrowed = true
	for i, source := range sources {
		p.unit.compileInteraction(p.interactions[i], &source)
	}
	return p
}

func (u *Unit) compileInteraction(in *interaction, source *Interaction) {
	t := source.Task
	for i, p := range t.Params {
		in.params[i] = u.param(p)
	}
	in.params[0].offers = in
	c := u.compiler(u.paramNames(t.Head))
	c.planningParts(t, &in.Task)
	for i, o := range source.Optional {
		in.optional[i] = optional{Param: u.param(o.Param), value: c.value(o.Value)}
		in.optional[i].slot = c.declare(o.Name)
	}
	in.Body = c.routine(&t.Routine, nil)
	in.Name, in.Place = t.Name, t.Place
}

// Finish returns the problems of the interactions. Believed is what any of their users may believe.
func (p *Props) Finish(believed map[Key]bool) diag.List {
	for key := range believed {
		p.unit.built[key] = true
	}
	p.unit.problems.Add(lift(p.steps()).problems...)
	p.unit.achieved = nil // what can be achieved depends on who tries
	return p.unit.Finish()
}

// Mentions lists those in the interactions' steps.
func (p *Props) Mentions() []Mention { return p.unit.mentions }

// Gives notes the relations that interactions make their users believe.
func (p *Props) Gives(into map[Key]bool) {
	for _, t := range p.steps() {
		for _, s := range givenBy(t) {
			if s.op == opBelieves {
				into[s.key] = true
			}
		}
	}
}

func (p *Props) steps() (steps []*Task) {
	for _, in := range p.interactions {
		if in.gives != nil {
			steps = append(steps, &in.Task)
		}
	}
	return steps
}

func (in *interaction) takes(count int) bool {
	return count >= len(in.params) && count <= len(in.params)+len(in.optional)
}

// usage shows how the interaction is used on a prop.
func (in *interaction) usage(prop string) string {
	parts := []string{prop, in.Name}
	for _, p := range in.params[1:] {
		parts = append(parts, strings.TrimPrefix(p.Name, "?"))
	}
	for _, o := range in.optional {
		parts = append(parts, "["+strings.TrimPrefix(o.Name, "?")+"]")
	}
	return "use(" + strings.Join(parts, ", ") + ")"
}

// checkUse notes a call of use, to be checked once the interactions are all compiled.
func (u *Unit) checkUse(e *syntax.Expr) {
	literal := func(arg *syntax.Expr) bool { return arg.Kind == syntax.Word || arg.Kind == syntax.Quoted }
	if u.setting.Props == nil || !literal(e.Args[1]) {
		return
	}
	prop, name, severity := "", e.Args[1].Text, diag.Warning // a script may be written for scenes that have more
	if literal(e.Args[0]) && u.setting.Props.placed[e.Args[0].Text] {
		prop, severity = e.Args[0].Text, diag.Error
	}
	var names []string
	var misfit *interaction
	for _, in := range u.setting.Props.interactions {
		switch {
		case prop != "" && !slices.Contains(in.props, prop):
		case in.Name != name:
			names = append(names, in.Name)
		case in.takes(len(e.Args) - 1):
			return
		default:
			misfit = in
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	d := diag.Errorf(e.Args[1].Place, "no prop in the scene has an interaction named %s", name).Suggest(diag.DidYouMean(name, names, "give one that interaction"))
	switch {
	case misfit != nil:
		d = diag.Errorf(e.Place, "%s cannot take %s more", name, diag.Counted(len(e.Args)-2, "argument")).Suggest("write " + misfit.usage(e.Args[0].String()))
	case prop != "" && len(names) > 0:
		d = diag.Errorf(e.Args[1].Place, "%s has no interaction named %s", prop, name).Suggest(diag.DidYouMean(name, names, "it has "+strings.Join(names, ", ")))
	case prop != "":
		d = diag.Errorf(e.Args[1].Place, "%s has no interactions", prop).Suggest("give it one named " + name)
	}
	d.Severity = severity
	u.problems.Add(d)
}

// checkOverrides reports a task that is named to take an interaction's place, and has the wrong number of parameters.
func (u *Unit) checkOverrides() {
	for key, task := range u.tasks {
		name, overrides := strings.CutPrefix(key.Name, OverridePrefix)
		if !overrides || u.setting.Props == nil {
			continue
		}
		all := u.setting.Props.interactions
		named := slices.IndexFunc(all, func(in *interaction) bool { return in.Name == name })
		if named >= 0 && !slices.ContainsFunc(all, func(in *interaction) bool { return in.Name == name && in.takes(key.Arity) }) {
			u.problems.Add(diag.Warningf(task.Place, "%s is not run for %s, as it takes %s", key.Name, all[named].usage("…"), diag.Counted(key.Arity, "argument")).
				Suggest("give it a parameter for the prop, and one for each that follows the interaction's name"))
		}
	}
}
