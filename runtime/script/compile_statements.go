package script

import (
	"maps"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

func (c *compiler) body(b syntax.Block) Body {
	compiled := c.block(b)
	straight := !slices.ContainsFunc(compiled, func(s *statement) bool {
		command := s.kind == syntax.Call && s.task == nil && s.builtin >= 0 && c.setting.Builtins[s.builtin].Role == Command
		return !command && s.kind != syntax.Believe && s.kind != syntax.Forget && s.kind != syntax.Assign
	})
	return Body{Given: c.given, block: compiled, straight: straight, slots: len(c.bindable)}
}

func (c *compiler) block(b syntax.Block) block {
	defer c.scope()()
	compiled := make(block, len(b))
	for i, s := range b {
		compiled[i] = c.statement(s)
	}
	return compiled
}

func (c *compiler) statement(s *syntax.Stmt) *statement {
	if s.Kind == syntax.Achieve {
		s = c.inTurn(s)
	}
	if c.instant != "" && s.Kind == syntax.Call && c.guided(s.Expr) { // what takes no time starts its actions
		s = &syntax.Stmt{Kind: syntax.Start, Place: s.Place, Blocks: []syntax.Block{{s}}}
	}
	out := &statement{kind: s.Kind, place: s.Place}
	if c.instant != "" && slices.Contains([]syntax.StmtKind{syntax.Wait, syntax.WaitUntil, syntax.Until, syntax.Ask}, s.Kind) {
		c.problems.Add(cannotWait(s.Place, c.instant))
	}
	switch s.Kind {
	case syntax.If, syntax.While, syntax.For:
		end := c.scope()
		c.heading(s, out)
		out.blocks = []block{c.block(s.Blocks[0])}
		end()
		if len(s.Blocks) > 1 {
			out.blocks = append(out.blocks, c.block(s.Blocks[1]))
		}
	case syntax.Until:
		out.blocks = []block{c.block(s.Blocks[0])}
		c.heading(s, out)
	case syntax.Ask:
		c.ask(s, out)
	case syntax.Try:
		outer := c.status
		out.slots = []int{c.declare(syntax.Wildcard)}
		for _, b := range s.Blocks {
			out.blocks = append(out.blocks, c.block(b))
			c.status = out.slots[0]
		}
		c.status = outer
	default:
		c.heading(s, out)
		instant := c.instant
		if s.Kind == syntax.Start {
			c.instant = ""
		}
		for _, b := range s.Blocks {
			out.blocks = append(out.blocks, c.block(b))
		}
		c.instant = instant
	}
	return out
}

func cannotWait(place diag.Place, subject string) diag.Diagnostic {
	return diag.Errorf(place, "%s no time, and so cannot wait", subject).Suggest("put it in start { … }, or in a behaviour or a goal")
}

// heading compiles all of a statement but its blocks.
func (c *compiler) heading(s *syntax.Stmt, out *statement) {
	out.fresh[0], c.bound = len(c.bindable), nil
	switch s.Kind {
	case syntax.Call:
		c.call(s.Expr, out)
	case syntax.Assign:
		c.assignment(s, out)
	case syntax.Believe:
		out.node = c.fact(s.Expr, c.value)
	case syntax.Forget:
		end := c.scope()
		out.node = c.fact(s.Expr, c.pattern)
		c.noteTested(out.node)
		end()
	case syntax.Drop:
		end := c.scope()
		if out.words = value.Text(s.Expr.String()); named(s.Expr) || !c.isCondition(s.Expr) {
			out.node = c.fact(bare(s.Expr), c.pattern)
			c.want(s.Expr)
		}
		end()
	case syntax.If, syntax.While, syntax.For, syntax.Require, syntax.WaitUntil, syntax.Until:
		out.extra = c.number(s.Extra, "every")
		out.node = c.condition(s.Expr)
		out.slots = c.bound
	case syntax.Wait:
		out.node = c.number(s.Expr, "wait")
	case syntax.Fail:
		if s.Expr != nil {
			out.node = c.value(s.Expr)
		}
	case syntax.Choose:
		for _, weight := range s.Weights {
			out.args = append(out.args, c.number(weight, "choose"))
		}
	case syntax.Perform:
		c.perform(s.Expr, out)
	case syntax.Achieve:
		c.achieve(s.Expr, out)
	case syntax.Post:
		c.goal(s, out)
	}
	out.fresh[1] = len(c.bindable)
}

// named reports whether an expression spells out the name of a relation.
func named(e *syntax.Expr) bool { return e.Kind == syntax.Word || e.Kind == syntax.Relation }

func keyOf(e *syntax.Expr) Key { return Key{Name: e.Text, Arity: len(e.Args)} }

// number compiles a number that a statement needs. An absent one is nil.
func (c *compiler) number(e *syntax.Expr, what string) *node {
	if e == nil {
		return nil
	}
	n := c.value(e)
	if n.op == opConstant && n.constant.Bound() && !Number.Accepts(n.constant) {
		d := wrongType(e.Place, what, Param{Type: Number}, n.constant)
		if what == "wait" {
			d = d.Suggest("to wait for a condition, write wait until")
		}
		c.problems.Add(d)
	}
	return n
}

func (c *compiler) assignment(s *syntax.Stmt, out *statement) {
	out.sign = map[string]float64{"+=": 1, "-=": -1}[s.Operator]
	out.extra = c.value(s.Extra)
	target := s.Expr
	if target.Kind == syntax.Index {
		target = target.Args[0]
	}
	switch {
	case s.Expr.Kind == syntax.Variable && out.sign == 0:
		out.node = c.bind(s.Expr)
	case target.Kind == syntax.Attribute && (target.Text == "name" || target.Text == "class"):
		c.problems.Add(diag.Errorf(s.Place, "an entity's %s cannot be changed", target.Text).Suggest("use an attribute of your own"))
	case target.Kind == syntax.Attribute || s.Expr.Kind == syntax.Variable:
		out.node = c.value(s.Expr)
	case s.Expr.Kind == syntax.Word:
		c.problems.Add(diag.Errorf(s.Place, "%s is a word, which cannot be assigned", s.Expr.Text).
			Suggest("write ?" + s.Expr.Text + " for a variable, or self." + s.Expr.Text + " for an attribute"))
	default:
		c.problems.Add(diag.Errorf(s.Place, "only a variable or an attribute can be assigned"))
	}
}

func (c *compiler) call(e *syntax.Expr, out *statement) {
	key := keyOf(e)
	if out.task = c.tasks[key]; out.task != nil {
		if c.instant != "" {
			c.hurried = append(c.hurried, hurry{&out.task.Body, e.Place, c.instant})
		}
		for i, arg := range e.Args {
			if arg.Kind != syntax.Variable {
				out.args = append(out.args, c.argument(arg, key.Name, out.task.params[i], diag.Error))
				continue
			}
			if c.slot(arg.Text) < 0 && arg.Text != syntax.Wildcard {
				c.unbound = append(c.unbound, passing{out.task, i, arg})
			}
			out.args = append(out.args, c.bind(arg))
		}
		return
	}
	// A belief hides only what could stand in a condition, so it is not asked about here.
	out.builtin = c.signature(key)
	if out.builtin < 0 || c.setting.Builtins[out.builtin].Role > Command {
		c.problems.Add(c.unknownCall(e))
		for _, arg := range e.Args { // declared, so that one mistake earns one message
			c.pattern(arg)
		}
		return
	}
	for i, arg := range e.Args {
		out.args = append(out.args, c.argument(arg, key.Name, c.setting.Builtins[out.builtin].Param(i), diag.Error))
	}
	if c.guided(e) {
		c.checkUse(e)
	}
}

// guided reports whether a call is of the built-in use.
func (c *compiler) guided(e *syntax.Expr) bool {
	builtin := c.signature(keyOf(e))
	return builtin >= 0 && c.setting.Builtins[builtin].Guided && c.tasks[keyOf(e)] == nil
}

func (c *compiler) unknownCall(e *syntax.Expr) diag.Diagnostic {
	key, tasks := keyOf(e), slices.Collect(maps.Keys(c.tasks))
	if other, found := namesake(key, tasks); found {
		return diag.Errorf(e.Place, "%s takes %s, not %d", key.Name, diag.Counted(other.Arity, "argument"), key.Arity).
			Suggest("see " + lineOf(c.tasks[other].Place))
	}
	isCondition := diag.Errorf(e.Place, "%s asks something, and does nothing", key.Name).Suggest("use it in an if, a require or an assignment")
	if c.defines[key] != nil {
		return isCondition
	}
	goals := slices.AppendSeq(slices.Collect(maps.Keys(c.performs)), maps.Keys(c.achieves))
	if other, found := namesake(key, goals); slices.Contains(goals, key) {
		return diag.Errorf(e.Place, "%s is a goal that has plans, and no task", key.Name).Suggest("write perform or achieve before it")
	} else if found {
		return diag.Errorf(e.Place, "the plans for %s take %s, not %d", key.Name, diag.Counted(other.Arity, "argument"), key.Arity)
	}
	names := syntax.StatementWords()
	for _, s := range c.setting.Builtins {
		switch {
		case s.Role <= Command && s.Name == key.Name:
			return diag.Errorf(e.Place, "%s cannot take %s", key.Name, diag.Counted(key.Arity, "argument")).Suggest("write " + s.String())
		case s.Role <= Command:
			names = append(names, s.Name)
		case s.Name == key.Name:
			return isCondition
		}
	}
	for _, task := range append(tasks, goals...) {
		names = append(names, task.Name)
	}
	return diag.Errorf(e.Place, "there is no action or task named %s", key.Name).
		Suggest(diag.DidYouMean(key.Name, names, "write a task or a plan for it, or add its script to the character"))
}

// argument compiles a value for a parameter, and checks what can be known of it before play.
func (c *compiler) argument(e *syntax.Expr, callee string, param Param, unknown diag.Severity) *node {
	if param.Type == Meaning || param.Type == Told {
		return c.fact(e, c.value)
	}
	n := c.value(e)
	if n.op != opConstant || !n.constant.Bound() {
		return n
	}
	if !param.Type.Accepts(n.constant) {
		c.problems.Add(wrongType(e.Place, callee, param, n.constant))
	} else if param.Type == Entity || param.Type == Spot || param.Type == Way || param.Type == Audience && e.Text != Everyone {
		c.checkEntity(e, unknown)
	} else if param.Type == Class {
		c.checkClass(n.constant.Text(), e.Place)
	} else if param.Type >= ClipName {
		c.mentions = append(c.mentions, Mention{param.Type, n.constant.Text(), e.Place})
	}
	return n
}

// Numbered ends a name among a Setting's Entities that stands for all the copies of something: ball_1, ball_2 and so on.
const Numbered = "_N "

// checkEntity reports a name, or the names in a list, that the scene does not have.
func (c *compiler) checkEntity(e *syntax.Expr, severity diag.Severity) {
	if e.Kind == syntax.List {
		for _, item := range e.Args {
			c.checkEntity(item, severity)
		}
	}
	if (e.Kind != syntax.Word && e.Kind != syntax.Quoted) || c.setting.Entities == nil || c.setting.Entities[e.Text] || e.Text == "self" {
		return
	}
	if stem, isNumbered := strings.CutSuffix(strings.TrimRight(e.Text, "0123456789"), "_"); isNumbered && c.setting.Entities[stem+Numbered] {
		return
	}
	remedy := diag.DidYouMean(e.Text, slices.DeleteFunc(slices.Collect(maps.Keys(c.setting.Entities)), func(name string) bool { return strings.HasSuffix(name, Numbered) }), "add it to the scene")
	if c.slot("?"+e.Text) >= 0 {
		remedy = "did you mean ?" + e.Text + "?"
	}
	d := diag.Errorf(e.Place, "the scene has nothing named %s", e.Text).Suggest(remedy)
	d.Severity = severity
	c.problems.Add(d)
}

func wrongType(place diag.Place, callee string, param Param, got value.Value) diag.Diagnostic {
	wanted := param.Type.String()
	if param.Class != "" {
		wanted += " of class " + param.Class
	}
	if param.Name != "" {
		wanted += " for " + param.Name
	}
	return diag.Errorf(place, "%s needs %s, not %s", callee, wanted, got.Describe())
}
