package script

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

func constant(e *syntax.Expr, v value.Value) *node {
	return &node{op: opConstant, place: e.Place, constant: v}
}

// over makes a node from an expression's arguments, each compiled in the given way.
func over(op op, e *syntax.Expr, compile func(*syntax.Expr) *node) *node {
	n := &node{op: op, place: e.Place, name: e.Text, head: value.HeadOf(e.Text, len(e.Args))}
	for _, arg := range e.Args {
		n.args = append(n.args, compile(arg))
	}
	return n
}

// folded turns a vector, list or relation of constants into a constant, so that using it allocates nothing.
func folded(n *node) *node {
	items := make([]value.Value, len(n.args))
	for i, arg := range n.args {
		if arg.op != opConstant || !arg.constant.Bound() || (n.op == opVector && !Number.Accepts(arg.constant)) {
			return n
		}
		items[i] = arg.constant
	}
	return &node{op: opConstant, place: n.place, constant: assemble(n, items)}
}

// assemble makes the vector, list or relation that a node describes, from its parts.
func assemble(n *node, items []value.Value) value.Value {
	switch n.op {
	case opVector:
		return value.Vector(mgl64.Vec3{items[0].Number(), items[1].Number(), items[2].Number()})
	case opList:
		return value.List(items)
	}
	return value.Relation(n.name, items)
}

// isCondition reports whether an expression is a condition wherever it stands.
func (c *compiler) isCondition(e *syntax.Expr) bool {
	switch e.Kind {
	case syntax.Unary, syntax.Binary:
		return slices.Contains(comparisons, e.Text) || slices.Contains([]string{"and", "or", "not", "in"}, e.Text)
	case syntax.Relation:
		return c.defines[keyOf(e)] != nil || c.builtin(keyOf(e), Question) >= 0 || c.isForm(e, "believes", "exists", "pursues")
	}
	return false
}

func (c *compiler) isForm(e *syntax.Expr, names ...string) bool {
	return e.Kind == syntax.Relation && slices.Contains(names, e.Text) && c.builtin(keyOf(e), Form) >= 0
}

func (c *compiler) isData(e *syntax.Expr) bool {
	return e.Kind == syntax.Relation && !c.isCondition(e) && c.builtin(keyOf(e), Function, Form) < 0
}

func (c *compiler) value(e *syntax.Expr) *node {
	if c.isForm(e, "exists") {
		return &node{op: opKeeps, place: e.Place, args: []*node{c.condition(e)}}
	} else if c.isCondition(e) {
		defer c.scope()()
		return &node{op: opHolds, place: e.Place, args: []*node{c.condition(e)}}
	}
	switch e.Kind {
	case syntax.Number:
		return constant(e, value.Number(e.Number))
	case syntax.Quoted:
		return constant(e, value.Text(e.Text))
	case syntax.Word:
		return word(e)
	case syntax.Variable:
		return c.read(e)
	case syntax.Vector:
		return folded(over(opVector, e, func(part *syntax.Expr) *node { return c.number(part, "a vector") }))
	case syntax.List:
		return folded(over(opList, e, c.value))
	case syntax.Attribute:
		c.checkEntity(e.Args[0], diag.Warning)
		return over(opAttribute, e, c.value)
	case syntax.Index:
		return over(opIndex, e, c.value)
	case syntax.Unary:
		return c.checkedSum(over(opNegate, e, c.value))
	case syntax.Binary:
		return c.checkedSum(over(opArithmetic, e, c.value))
	case syntax.Relation:
		return c.relationValue(e)
	}
	return &node{place: e.Place}
}

// checkedSum reports arithmetic on what is plainly no number. Only text can be added to a truth or a relation.
func (c *compiler) checkedSum(n *node) *node {
	numbers := n.name != "+" || slices.ContainsFunc(n.args, func(arg *node) bool { return Number.Accepts(arg.constant) })
	for _, arg := range n.args {
		switch kind := arg.constant.Kind(); {
		case numbers && kind == value.BoolKind, n.name != "+" && kind == value.TextKind:
			c.problems.Add(diag.Errorf(arg.place, "%s is no number, so %s cannot be worked out", arg.constant.Describe(), n.name).Suggest("a variable begins with ?"))
		case numbers && (kind == value.RelationKind || arg.op == opData):
			key := patternKey(arg)
			c.problems.Add(diag.Errorf(arg.place, "there is no function %s", key).Suggest(diag.DidYouMean(key.Name, c.functionNames(), "see the list of built-ins")))
		}
	}
	return n
}

func (u *Unit) functionNames() (names []string) {
	for _, s := range u.setting.Builtins {
		if s.Role == Function || s.Role == Form {
			names = append(names, s.Name)
		}
	}
	return names
}

func word(e *syntax.Expr) *node {
	switch e.Text {
	case "self":
		return &node{op: opSelf, place: e.Place}
	case "true", "false":
		return constant(e, value.Bool(e.Text == "true"))
	}
	return constant(e, value.Text(e.Text))
}

func (c *compiler) relationValue(e *syntax.Expr) *node {
	if c.isData(e) {
		c.built[keyOf(e)], c.data = true, append(c.data, use{keyOf(e), e.Place})
		return folded(over(opData, e, c.value))
	}
	builtin := c.builtin(keyOf(e), Function)
	if builtin < 0 {
		return c.form(e)
	}
	n := &node{op: opFunction, place: e.Place, name: e.Text, index: builtin}
	for i, arg := range e.Args {
		n.args = append(n.args, c.argument(arg, e.Text, c.setting.Builtins[builtin].Param(i), diag.Warning))
	}
	return n
}

// form compiles status() and the built-ins that range over a condition's solutions.
// Their nodes hold the condition, then what is taken from each solution, then its score.
func (c *compiler) form(e *syntax.Expr) *node {
	switch e.Text {
	case "status":
		return &node{op: opStatus, place: e.Place, index: c.status}
	case "wording":
		return &node{op: opWording, place: e.Place, args: []*node{c.fact(e.Args[0], c.value)}}
	}
	defer c.scope()()
	last := len(e.Args) - 1
	if last > 0 && e.Args[0].Kind == syntax.Variable {
		c.declare(e.Args[0].Text) // the one that ranges is always new
	}
	ops := map[string]op{"count": opCount, "sum": opSum, "all": opAll, "lowest": opLowest, "nearest": opLowest}
	n := &node{op: ops[e.Text], place: e.Place, name: e.Text, args: []*node{c.condition(e.Args[last])}}
	for _, arg := range e.Args[:last] {
		n.args = append(n.args, c.value(arg))
	}
	if e.Text == "nearest" {
		between := []*node{{op: opSelf}, n.args[1]}
		n.args = append(n.args, &node{op: opFunction, place: e.Place, name: e.Text, index: c.signature(Key{Name: "distance", Arity: 2}), args: between})
	}
	return n
}

// pattern compiles a value whose variables may be unbound, to be matched against another.
func (c *compiler) pattern(e *syntax.Expr) *node {
	switch {
	case e.Kind == syntax.Variable:
		return c.bind(e)
	case e.Kind == syntax.List:
		return folded(over(opList, e, c.pattern))
	case c.isData(e):
		c.data = append(c.data, use{keyOf(e), diag.Place{}})
		return folded(over(opData, e, c.pattern))
	}
	return c.value(e)
}

// fact compiles an expression where a relation is expected: only its arguments are evaluated.
func (c *compiler) fact(e *syntax.Expr, argument func(*syntax.Expr) *node) *node {
	if named(e) {
		n := over(opData, e, argument)
		if key := keyOf(e); (key == goalSucceeded || key == goalFailed) && e.Args[0].Kind == syntax.Word {
			n.args[0] = c.fact(e.Args[0], argument) // a goal, in which a bare word is a relation
		}
		return folded(n)
	}
	n := &node{op: opHolds}
	if !c.isCondition(e) {
		n = c.value(e)
	}
	if n.op == opHolds || (n.op == opConstant && n.constant.Bound() && !Relation.Accepts(n.constant)) {
		c.problems.Add(diag.Errorf(e.Place, "one relation is needed here").Suggest("write a name with its arguments, as in open(gate)"))
	}
	return &node{op: opFact, place: e.Place, args: []*node{n}}
}

func (c *compiler) noteTested(fact *node) {
	switch fact.op {
	case opData:
		c.tested = append(c.tested, use{patternKey(fact), fact.place})
	case opConstant:
		c.tested = append(c.tested, use{KeyOf(fact.constant), fact.place})
	}
}

func (c *compiler) beliefs(e *syntax.Expr) *node {
	fact := c.fact(e, c.pattern)
	c.noteTested(fact)
	return &node{op: opBelieves, place: e.Place, args: []*node{fact}}
}

func (c *compiler) condition(e *syntax.Expr) *node {
	operator := e.Kind == syntax.Binary || e.Kind == syntax.Unary
	switch {
	case operator && e.Text == "and":
		return c.narrowed(over(opAnd, e, c.condition))
	case operator && e.Text == "or":
		return over(opOr, e, c.condition)
	case operator && e.Text == "not":
		defer c.scope()()
		return over(opNot, e, c.condition)
	case named(e) && c.defines[keyOf(e)] != nil:
		n := over(opDefine, e, c.pattern)
		n.define = c.defines[keyOf(e)]
		return n
	case named(e) && c.builtin(keyOf(e), Question) >= 0:
		return c.question(e)
	case c.isForm(e, "believes"):
		return c.beliefs(e.Args[0])
	case c.isForm(e, "pursues"):
		c.want(e.Args[0])
		return &node{op: opPursues, place: e.Place, args: []*node{c.fact(bare(e.Args[0]), c.pattern)}}
	case c.isForm(e, "exists"):
		return c.afresh(e)
	case c.isForm(e, "lowest", "nearest") && e.Args[0].Kind == syntax.Variable:
		best := c.form(e)
		return &node{op: opMatch, place: e.Place, args: []*node{c.bind(e.Args[0]), best}}
	case e.Kind == syntax.Relation && c.builtin(keyOf(e), Function) >= 0 && c.obtainable(keyOf(e)):
		return c.beliefs(e) // a value is no condition, so a new function never hides a fact that is heard or achieved
	case c.isData(e) || (e.Kind == syntax.Word && e.Text != "true" && e.Text != "false"):
		return c.beliefs(e)
	}
	ranges := c.entityVariables(e, nil)
	n := c.test(e)
	for _, entity := range slices.Backward(ranges) {
		n = &node{op: opAnd, place: e.Place, args: []*node{entity, n}}
	}
	return n
}

// narrowed notes the class in "sees(?x) and is(?x, thief)", so that the first question need not offer all that is seen.
func (c *compiler) narrowed(and *node) *node {
	first, second := and.args[0], and.args[1]
	if first.op == opQuestion && second.op == opQuestion && second.name == "is" && len(first.args) == 1 &&
		first.args[0].op == opVariable && second.args[0].op == opVariable && first.args[0].index == second.args[0].index && second.args[1].op == opConstant {
		and.constant = second.args[1].constant
	}
	return and
}

func (c *compiler) afresh(e *syntax.Expr) *node {
	n, last := &node{op: opAfresh, place: e.Place}, len(e.Args)-1
	for _, arg := range e.Args[:last] {
		if arg.Kind != syntax.Variable {
			c.problems.Add(diag.Errorf(arg.Place, "exists takes variables, and then a condition").Suggest("write it like exists(?who, sees(?who))"))
			continue
		}
		n.args = append(n.args, c.bind(arg))
	}
	n.args = append(n.args, c.condition(e.Args[last]))
	return n
}

// test compiles a condition that is decided by evaluating values.
func (c *compiler) test(e *syntax.Expr) *node {
	switch {
	case e.Kind == syntax.Binary && e.Text == "in":
		list := c.value(e.Args[1])
		return &node{op: opIn, place: e.Place, args: []*node{c.pattern(e.Args[0]), list}}
	case e.Kind == syntax.Binary && slices.Contains(comparisons, e.Text):
		return over(opCompare, e, c.value)
	}
	n := c.value(e)
	if n.op == opArithmetic || (n.op == opConstant && n.constant.Bound() && !Bool.Accepts(n.constant)) {
		c.problems.Add(diag.Errorf(e.Place, "this is a value, not a condition").Suggest("compare it with something"))
	}
	return &node{op: opTrue, place: e.Place, args: []*node{n}}
}

// entityVariables finds the variables that a test uses as entities, as in ?e.calm or distance(self, ?e).
// Where one is unbound, the test is tried for each known entity.
func (c *compiler) entityVariables(e *syntax.Expr, found []*node) []*node {
	function := -1
	if e.Kind == syntax.Relation {
		if function = c.builtin(keyOf(e), Function); function < 0 {
			return found
		}
	}
	for i, arg := range e.Args {
		entity := e.Kind == syntax.Attribute
		if function >= 0 {
			t := c.setting.Builtins[function].Param(i).Type
			entity = t == Entity || t == Spot
		}
		if entity && arg.Kind == syntax.Variable && arg.Text != syntax.Wildcard {
			found = append(found, &node{op: opEntity, place: arg.Place, args: []*node{c.bind(arg)}})
		} else if !c.isCondition(arg) {
			found = c.entityVariables(arg, found)
		}
	}
	return found
}

func (c *compiler) question(e *syntax.Expr) *node {
	n := &node{op: opQuestion, place: e.Place, name: e.Text, index: c.builtin(keyOf(e), Question)}
	for i, arg := range e.Args {
		param := c.setting.Builtins[n.index].Param(i)
		if arg.Kind == syntax.Variable && (param.Found || param.Type == Entity || param.Type == Spot || param.Type == Class) {
			n.args = append(n.args, c.bind(arg))
		} else {
			n.args = append(n.args, c.argument(arg, e.Text, param, diag.Warning))
		}
	}
	return n
}
