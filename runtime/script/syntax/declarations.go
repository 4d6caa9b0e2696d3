package syntax

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
)

// declarationWords start what has a name, and so can be told from a statement wherever they stand.
var declarationWords = []string{"task", "define", "plan", "rule", "sentence", "share"}

// file = { task | define | plan | rule | sentence | "share" head | "believe" expr | "post" goal }
func (p *parser) file() *File {
	file := &File{}
	for p.peek().kind != endToken {
		start, column := p.at, p.peek().place.Column
		if p.declaration(file); !p.lost {
			continue
		}
		p.at = max(p.at, start+1)
		for t := p.peek(); t.kind != endToken && !p.atDeclaration(); t = p.peek() {
			if t.firstOnRow && t.place.Column <= column && (t.is("believe") || t.is("post")) {
				break
			}
			p.next()
		}
		p.lost, p.brackets = false, 0
	}
	return file
}

func (p *parser) declaration(file *File) {
	switch t := p.peek(); {
	case p.accept(";"):
	case p.accept("task"):
		p.task(file, t.start)
	case p.accept("define"):
		p.define(file, t.start)
	case p.accept("plan"):
		p.plan(file, t.start)
	case p.accept("rule"):
		p.rule(file, t.start)
	case p.accept("sentence"):
		p.sentence(file, t.start)
	case p.accept("share"):
		head := p.head()
		if p.endStatement(); !p.lost {
			head.Span = p.since(t.start)
			file.Shares = append(file.Shares, &head)
		}
	case (t.is("believe") || t.is("post")) && !p.second().is("."):
		s := p.statement()
		if p.endStatement(); !p.lost {
			file.Opening = append(file.Opening, s)
		}
	case t.kind == badToken:
		p.lost = true
	case t.is("}"):
		p.fail(t.place, `this "}" closes nothing`, "remove it, or look for a missing { above")
	case t.is("on") || t.is("finally"):
		p.fail(t.place, "this handler belongs to no task or plan", "put it straight after the body of one")
	default:
		p.fail(t.place, "expected task, plan, rule or define, but found "+t.String(),
			diag.DidYouMean(t.text, append([]string{"believe", "post"}, declarationWords...), "put statements inside a task, as in task main() { … }"))
	}
}

// atDeclaration tells "task name" at the start of a line from a relation or a call that is named task.
func (p *parser) atDeclaration() bool {
	t, name := p.peek(), p.second()
	return t.firstOnRow && slices.ContainsFunc(declarationWords, t.is) && name.kind == wordToken && !name.firstOnRow
}

// task = "task" head { with | ( "needs" | "gives" | "cost" ) expr } block { handler }
func (p *parser) task(file *File, start int) {
	task := &Task{Head: p.head()}
	if slices.Contains(statementWords, task.Name) {
		p.fail(task.Place, "a task cannot be named "+task.Name+", which starts a statement", "give it another name")
	}
	if p.routine("task", &task.Routine, task.clauses()) {
		task.Span = p.since(start)
		file.Tasks = append(file.Tasks, task)
	}
}

// plan = "plan" word "for" ( "perform" | "achieve" ) expr { with | ( "when" | "while" | "utility" ) expr } block { handler }
func (p *parser) plan(file *File, start int) {
	plan := &Plan{Place: p.peek().place, Name: p.word("the plan's name")}
	const form = "write plan NAME for perform GOAL, or for achieve GOAL"
	switch t := p.peek(); {
	case t.kind == badToken:
		p.lost = true
	case !p.accept("for"):
		p.fail(plan.Place, "a plan needs a name and a goal", form)
	case p.accept("perform"):
		plan.Kind = Perform
	case p.accept("achieve"):
		plan.Kind = Achieve
	case p.peek().is("maintain"):
		p.fail(p.peek().place, "a plan cannot be for maintain", "write for achieve: a maintain goal uses those plans")
	default:
		p.fail(t.place, "expected perform or achieve after for", form)
	}
	plan.Goal = p.expr()
	if p.routine("plan", &plan.Routine, plan.clauses()) {
		plan.Span = p.since(start)
		file.Plans = append(file.Plans, plan)
	}
}

// rule = "rule" word { with | ( "priority" | "every" | "when" | "for" ) expr } block
func (p *parser) rule(file *File, start int) {
	rule := &Rule{Place: p.peek().place, Name: p.word("the rule's name")}
	if t := p.peek(); rule.Name == "when" && !t.is("with") && !slices.ContainsFunc(rule.clauses(), func(c clause) bool { return t.is(c.word) }) {
		p.fail(rule.Place, "a rule needs a name", "write rule NAME when CONDITION { … }")
	}
	var r Routine
	if !p.routine("rule", &r, rule.clauses()) {
		return
	}
	if rule.When == nil {
		p.problems.Add(diag.Errorf(rule.Place, "the rule %s has no condition", rule.Name).Suggest("write when and a condition before its body"))
		return
	}
	rule.With, rule.Body, rule.Braces, rule.Span = r.With, r.Body, r.Braces[0], p.since(start)
	file.Rules = append(file.Rules, rule)
}

// clause is a word of a header, and where the expression after it is kept.
type clause struct {
	word string
	expr **Expr
}

func (t *Task) clauses() []clause {
	return []clause{{"needs", &t.Needs}, {"gives", &t.Gives}, {"cost", &t.Cost}}
}

func (p *Plan) clauses() []clause {
	return []clause{{"when", &p.When}, {"while", &p.While}, {"utility", &p.Utility}}
}

func (r *Rule) clauses() []clause {
	return []clause{{"priority", &r.Priority}, {"every", &r.Every}, {"when", &r.When}, {"for", &r.For}}
}

// routine reads the rest of a task, plan or rule, and reports whether it got as far as the body.
//
// with = "with" param { "," param }
func (p *parser) routine(kind string, r *Routine, clauses []clause) bool {
	words := []string{"with"}
	for _, c := range clauses {
		words = append(words, c.word)
	}
	var seen []string
	for !p.lost && !p.peek().is("{") {
		t := p.peek()
		index := slices.IndexFunc(words, t.is)
		switch {
		case p.handler(kind, r):
			continue
		case index < 0 && t.kind == wordToken && !p.atDeclaration():
			p.fail(t.place, `expected "{" or a word of a `+kind+"'s header, but found "+t.String(),
				diag.DidYouMean(t.text, words, "a "+kind+" can have "+strings.Join(words, ", ")))
		case index < 0:
			p.unexpected(`"{"`)
		case slices.Contains(seen, t.text):
			p.fail(t.place, "this "+kind+" has "+t.text+" already", "write it once; join conditions with and")
		case index == 0:
			for p.next(); p.param(&r.With, "a variable") && p.accept(","); {
			}
		default:
			p.next()
			*clauses[index-1].expr = p.expr()
		}
		seen = append(seen, t.text)
	}
	if p.lost {
		return false
	}
	r.Body, r.Braces[0] = p.block()
	for !p.lost && p.handler(kind, r) {
	}
	return true
}

// handler = ( "on" ( "success" | "fail" | "suspend" | "resume" ) | "finally" ) block
func (p *parser) handler(kind string, r *Routine) bool {
	t := p.peek()
	if !p.accept("on") && !p.accept("finally") {
		return false
	}
	label := t.text
	if t.is("on") {
		label += " " + p.word("success, fail, suspend or resume")
		p.tokens[p.at-1].named = false
	}
	switch index := slices.Index(partLabels[:], label); {
	case kind == "rule":
		p.fail(t.place, "a rule has no handlers", "use try { } or { } in its body")
	case index < 0:
		p.fail(t.place, "there is no handler "+label, diag.DidYouMean(label, partLabels[1:], "write on success, on fail, on suspend or on resume"))
	case *r.Parts()[index] != nil:
		p.fail(t.place, "this "+kind+" has "+label+" already", "join the two blocks")
	default:
		*r.Parts()[index], r.Braces[index] = p.block()
	}
	return true
}

// define = "define" head "=" expr
func (p *parser) define(file *File, start int) {
	define := &Define{Head: p.head()}
	if p.expect("="); !p.lost {
		define.Condition = p.expr()
		define.Span = p.since(start)
		file.Defines = append(file.Defines, define)
		p.endStatement()
	}
}

// sentence = "sentence" postfix [ "when" expr ] "=" expr
func (p *parser) sentence(file *File, start int) {
	s := &Sentence{Place: p.peek().place, Meaning: p.postfix()}
	if s.Meaning.Kind != Word && s.Meaning.Kind != Relation {
		p.fail(s.Place, "a sentence is for a relation", `write it as in sentence hello(?who) = "Hello, I am " + ?who`)
	}
	if p.accept("when") {
		s.When = p.expr()
	}
	p.expect("=")
	s.Words = p.expr()
	if p.endStatement(); !p.lost {
		s.Span = p.since(start)
		file.Sentences = append(file.Sentences, s)
	}
}

// head = word [ "(" [ param { "," param } ] ")" ]
func (p *parser) head() Head {
	head := Head{Place: p.peek().place, Name: p.word("a name")}
	if p.accept("(") {
		p.separated(")", func() { p.param(&head.Params, `a variable or ")"`) })
	}
	return head
}

// param = variable [ ":" word ]
func (p *parser) param(params *[]Param, wanted string) bool {
	t := p.peek()
	if t.kind == wordToken {
		p.fail(t.place, "a parameter is a variable", "write ?"+t.text)
	}
	if t.kind != variableToken {
		p.unexpected(wanted)
		return false
	}
	param := Param{Place: t.place, Name: p.next().text}
	if p.accept(":") {
		param.Type = p.word("a type or class")
	}
	param.Span = p.since(t.start)
	*params = append(*params, param)
	return !p.lost
}
