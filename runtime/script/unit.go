package script

import (
	"fmt"
	"maps"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Setting is what a unit is compiled against.
type Setting struct {
	Builtins []Signature
	// Believed is every relation that the character's own lines believe, with a place where one does.
	Believed map[Key]diag.Place
	// Entities is the names in the scene. If it is nil, names are not checked.
	Entities map[string]bool
}

// Unit is the scripts that one mind has, compiled together with its other lines.
type Unit struct {
	setting  Setting
	tasks    map[Key]*Task
	defines  map[Key]*define
	built    map[Key]bool // relations that some line makes as data, and so might believe
	tested   []use
	unbound  []passing
	problems diag.List
}

// use is a mention of a relation.
type use struct {
	key   Key
	place diag.Place
}

// passing is a variable with no value that is handed to a task.
type passing struct {
	task     *Task
	param    int
	variable *syntax.Expr
}

// NoteBelieved adds to believed the relations that a block believes.
func NoteBelieved(believed map[Key]diag.Place, b syntax.Block) {
	b.Walk(func(s *syntax.Stmt) {
		if s.Kind != syntax.Believe || (s.Expr.Kind != syntax.Relation && s.Expr.Kind != syntax.Word) {
			return
		}
		key := Key{s.Expr.Text, len(s.Expr.Args)}
		if _, noted := believed[key]; !noted {
			believed[key] = s.Expr.Place
		}
	})
}

// NewUnit compiles scripts. More lines can be compiled into it until Finish.
func NewUnit(setting Setting, files []*syntax.File) *Unit {
	u := &Unit{setting: setting, tasks: map[Key]*Task{}, defines: map[Key]*define{}, built: map[Key]bool{}}
	var bodies []func()
	for _, file := range files {
		for _, d := range file.Defines {
			bodies = append(bodies, u.declareDefine(d))
		}
		for _, t := range file.Tasks {
			bodies = append(bodies, u.declareTask(t))
		}
	}
	for _, compile := range bodies {
		compile()
	}
	for key, place := range setting.Believed {
		if u.defines[key] != nil {
			u.problems.Add(diag.Warningf(place, "%s is a define, so conditions do not look for this belief", key.Name).
				Suggest("rename one of them, or test it with believes()"))
		} else {
			u.warnIfHiding(key, place, "belief")
		}
	}
	return u
}

// declareTask makes a task's name known, and returns what compiles its body once all names are.
func (u *Unit) declareTask(t *syntax.Task) func() {
	key := Key{t.Name, len(t.Params)}
	task := &Task{Name: t.Name, Place: t.Place}
	for _, p := range t.Params {
		param := Param{Name: p.Name, Type: typeWords[p.Type]}
		if param.Type == Anything && p.Type != "" {
			param.Type, param.Class = Entity, p.Type
			if meant := diag.Nearest(p.Type, slices.Collect(maps.Keys(typeWords))); len(meant) > 4 {
				u.problems.Add(diag.Warningf(p.Place, "%s is taken as a class of entity", p.Type).Suggest("did you mean " + meant + "?"))
			}
		}
		task.params = append(task.params, param)
	}
	if other := u.tasks[key]; other != nil {
		u.problems.Add(diag.Errorf(t.Place, "there is already a task %s, on %s", t.Name, lineOf(other.Place)).Suggest("rename one of them"))
	} else {
		u.tasks[key] = task
	}
	u.warnIfHiding(key, t.Place, "task")
	return func() {
		c := u.compiler(u.paramNames(t.Head))
		task.Body = c.body(t.Body)
		task.binds = c.bindable[:len(t.Params)]
	}
}

func (u *Unit) declareDefine(d *syntax.Define) func() {
	key := Key{d.Name, len(d.Params)}
	compiled := &define{place: d.Place}
	if other := u.defines[key]; other != nil {
		u.problems.Add(diag.Errorf(d.Place, "%s is already defined, on %s", d.Name, lineOf(other.place)).Suggest("join the two conditions with or"))
	} else {
		u.defines[key] = compiled
	}
	for _, p := range d.Params {
		if p.Type != "" {
			u.problems.Add(diag.Errorf(p.Place, "a define's parameters have no types").Suggest(fmt.Sprintf("test is(%s, %s) in the condition", p.Name, p.Type)))
		}
	}
	u.warnIfHiding(key, d.Place, "define")
	return func() {
		c := u.compiler(u.paramNames(d.Head))
		compiled.test = c.condition(d.Condition)
		compiled.slots = len(c.bindable)
	}
}

func (u *Unit) paramNames(head syntax.Head) []string {
	var names []string
	for _, p := range head.Params {
		if p.Name != syntax.Wildcard && slices.Contains(names, p.Name) {
			u.problems.Add(diag.Errorf(p.Place, "%s has two parameters named %s", head.Name, p.Name).Suggest("rename one of them"))
		}
		names = append(names, p.Name)
	}
	return names
}

func (u *Unit) warnIfHiding(key Key, place diag.Place, what string) {
	if u.signature(key) >= 0 {
		u.problems.Add(diag.Warningf(place, "this %s hides the built-in %s", what, key.Name).Suggest("rename it if you want both"))
	}
}

// signature returns the index of the built-in with a key, hidden or not, or -1.
func (u *Unit) signature(key Key) int {
	return slices.IndexFunc(u.setting.Builtins, func(s Signature) bool { return s.Name == key.Name && s.Takes(key.Arity) })
}

// builtin returns the built-in that a key means in this unit, if it has one of the roles, or -1.
func (u *Unit) builtin(key Key, roles ...Role) int {
	_, believed := u.setting.Believed[key]
	i := u.signature(key)
	if i < 0 || believed || u.tasks[key] != nil || u.defines[key] != nil || !slices.Contains(roles, u.setting.Builtins[i].Role) {
		return -1
	}
	return i
}

// Line compiles statements that start with some variables given.
func (u *Unit) Line(b syntax.Block, given []string) *Body {
	body := u.compiler(given).body(b)
	return &body
}

// InstantLine compiles statements that must take no time, for Process.Instant.
func (u *Unit) InstantLine(b syntax.Block, given []string) *Body {
	c := u.compiler(given)
	c.instant = true
	body := c.body(b)
	return &body
}

// Query compiles a condition that starts with some variables given.
func (u *Unit) Query(e *syntax.Expr, given []string) *Query {
	c := u.compiler(given)
	q := &Query{Given: given, Place: e.Place, test: c.condition(e)}
	q.slots = len(c.bindable)
	for _, v := range c.visible {
		q.Names, q.named = append(q.Names, v.name), append(q.named, v.slot)
	}
	return q
}

// Binds returns the Names that Query would give, and reports no problems.
func (u *Unit) Binds(e *syntax.Expr, given []string) []string {
	trial := *u
	trial.tested, trial.unbound, trial.problems = nil, nil, nil
	return trial.Query(e, given).Names
}

// Finish makes the checks that need every line, and returns all of the unit's problems.
func (u *Unit) Finish() diag.List {
	for _, p := range u.unbound {
		if !p.task.binds[p.param] {
			u.problems.Add(diag.Errorf(p.variable.Place, "%s has no value here, and %s gives it none", p.variable.Text, p.task.Name).
				Suggest("assign it first"))
		}
	}
	for _, t := range u.tested {
		if _, believed := u.setting.Believed[t.key]; !believed && !u.built[t.key] {
			u.problems.Add(diag.Warningf(t.place, "nothing ever believes %s", t.key).Suggest(u.explainRelation(t.key)))
		}
	}
	return u.problems.Sorted()
}

// explainRelation guesses what was meant by a relation that nothing gives.
func (u *Unit) explainRelation(key Key) string {
	var names []string
	for _, s := range u.setting.Builtins {
		switch {
		case s.Role == Action || s.Role == Command:
			if s.Name == key.Name {
				return s.Name + " is something to do, not a condition"
			}
		case s.Name == key.Name && !s.Takes(key.Arity):
			return "the built-in is " + s.String()
		default:
			names = append(names, s.Name)
		}
	}
	others := slices.AppendSeq(slices.Collect(maps.Keys(u.setting.Believed)), maps.Keys(u.defines))
	if other, found := namesake(key, others); found {
		return "elsewhere it has " + arguments(other.Arity)
	}
	for _, other := range others {
		names = append(names, other.Name)
	}
	return diag.DidYouMean(key.Name, names, "believe it somewhere, or list it among the character's beliefs")
}

// namesake returns, of the keys with the same name, the one with the fewest arguments.
func namesake(key Key, keys []Key) (best Key, found bool) {
	for _, other := range keys {
		if other.Name == key.Name && (!found || other.Arity < best.Arity) {
			best, found = other, true
		}
	}
	return best, found
}

// lineOf names a line without its folder, so that a message reads the same wherever the project lies.
func lineOf(place diag.Place) string { return fmt.Sprintf("line %d of %s", place.Line, place.Base()) }
