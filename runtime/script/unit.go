package script

import (
	"fmt"
	"maps"
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// Setting is what a unit is compiled against.
type Setting struct {
	Builtins []Signature
	// Believed is every relation that the character's own lines believe, with a place where one does.
	Believed map[Key]diag.Place
	// Heard is every relation that anyone in the scene may say or send, and Shared those that all minds hold in common.
	Heard, Shared map[Key]bool
	// Entities is the names in the scene. If it is nil, names are not checked.
	Entities map[string]bool
	// Classes is those that the entities have.
	Classes []string
	// Props is what the scene offers. If it is nil, the names of interactions are not checked.
	Props *Props
}

// Unit is the scripts that one mind has, compiled together with its other lines.
type Unit struct {
	setting            Setting
	tasks              map[Key]*Task
	defines            map[Key]*define
	performs, achieves map[Key][]*plan
	steps              []*Task // those with gives, in the order written
	rules              []*rule // in the order in which they fire
	watches            value.HeadMap[[]watch]
	standing           bool // one of the rules has no patterns, and so may match with no fact
	sentences          map[Key][]*sentence
	borrowed           bool // its code is run by other minds, whose plans and tasks it cannot know
	testsGoals         bool // it asks how its goals went

	built map[Key]bool          // relations that some line makes as data, and so might believe
	named map[string]diag.Place // rules and plans
	checks
}

// checks is what is gathered from the lines, to be checked once all are there.
type checks struct {
	achieved []*statement
	mentions []Mention
	hurried  []hurry
	tested   []use
	data     []use // relations that stand as values or, with no place, within patterns
	wanted   []use // goals that are dropped or asked about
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

// hurry is a call of a task or plan from something that takes no time.
type hurry struct {
	body    *Body
	place   diag.Place
	subject string
}

// Mention is the name of a clip, face, style or mode. Only whoever has the unit can say whether there is one.
type Mention struct {
	Type  Type
	Name  string
	Place diag.Place
}

// Mentions lists those in all the lines so far.
func (u *Unit) Mentions() []Mention { return u.mentions }

// Everyone is the Audience of all.
const Everyone = "all"

// NewUnit compiles scripts. More lines can be compiled into it until Finish.
func NewUnit(setting Setting, files []*syntax.File) *Unit {
	u := &Unit{setting: setting, tasks: map[Key]*Task{}, defines: map[Key]*define{}, built: map[Key]bool{}, named: map[string]diag.Place{},
		performs: map[Key][]*plan{}, achieves: map[Key][]*plan{}, sentences: map[Key][]*sentence{}}
	var bodies []func()
	for _, file := range files {
		for _, d := range file.Defines {
			bodies = append(bodies, u.declareDefine(d))
		}
		for _, t := range file.Tasks {
			bodies = append(bodies, u.declareTask(t))
		}
		for _, p := range file.Plans {
			bodies = append(bodies, u.declarePlan(p))
		}
		for _, r := range file.Rules {
			bodies = append(bodies, func() { u.rules = append(u.rules, u.compileRule(r)) })
		}
		for _, s := range file.Sentences {
			bodies = append(bodies, func() { u.compileSentence(s) })
		}
	}
	for _, compile := range bodies {
		compile()
	}
	u.indexRules()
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
	key := Key{Name: t.Name, Arity: len(t.Params)}
	task := &Task{Body: Body{Name: t.Name, Place: t.Place}}
	for _, p := range t.Params {
		task.params = append(task.params, u.param(p))
	}
	if other := u.tasks[key]; other != nil {
		u.problems.Add(diag.Errorf(t.Place, "there is already a task %s, on %s", t.Name, lineOf(other.Place)).Suggest("rename one of them"))
	} else {
		u.tasks[key] = task
	}
	u.warnIfHiding(key, t.Place, "task")
	return func() {
		c := u.compiler(u.paramNames(t.Head))
		if c.planningParts(t, task); t.Gives != nil {
			u.steps = append(u.steps, task)
		}
		c.declareAll(t.With)
		task.Body = c.routine(&t.Routine, nil)
		task.Name, task.Place = t.Name, t.Place
		task.binds = c.bindable[:len(t.Params)]
	}
}

func (u *Unit) param(p syntax.Param) Param {
	param := Param{Name: p.Name, Type: typeWords[p.Type]}
	if param.Type == Anything && p.Type != "" {
		param.Type, param.Class = Entity, p.Type
		if meant := diag.Nearest(p.Type, slices.Collect(maps.Keys(typeWords))); len(meant) > 4 {
			u.problems.Add(diag.Warningf(p.Place, "%s is taken as a class of entity", p.Type).Suggest("did you mean " + meant + "?"))
		} else {
			u.checkClass(p.Type, p.Place)
		}
	}
	return param
}

// planningParts compiles a task's needs, cost and gives.
func (c *compiler) planningParts(t *syntax.Task, task *Task) {
	if t.Needs != nil {
		task.needs = c.condition(t.Needs)
	}
	task.settled, task.cost = len(c.bindable), c.number(t.Cost, "cost")
	if t.Gives != nil {
		end, tested := c.scope(), c.tested
		task.gives = c.condition(t.Gives)
		c.tested = tested
		end()
	}
}

func (u *Unit) declareDefine(d *syntax.Define) func() {
	key := Key{Name: d.Name, Arity: len(d.Params)}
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

// InstantLine compiles statements that must take no time, for Machine.AtOnce.
func (u *Unit) InstantLine(b syntax.Block, given []string) *Body {
	c := u.compiler(given)
	c.instant = "enter and exit lines take"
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
	trial.checks = checks{}
	return trial.Query(e, given).Names
}
