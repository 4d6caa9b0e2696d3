package debugger

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// changeKind is a sort of thing that the user can change during play.
type changeKind uint8

const (
	noChange changeKind = iota
	newBelief
	oldBelief
	attribute
	modePriority
	goalPriority
)

// change is something in a mind that the user can give another value.
type change struct {
	kind      changeKind
	name, now string // now is its value, as it would be typed
}

// label says what is to be typed.
func (ch change) label() string {
	switch ch.kind {
	case newBelief:
		return "A new belief, such as open(gate)"
	case oldBelief:
		return "In place of " + ch.name
	case attribute:
		return "The value of " + ch.name
	}
	return "The priority of " + ch.name
}

// apply makes the change as an input of the play, so that it is there again in a replay.
func (ch change) apply(c *core.Core, who, typed string) error {
	input := sim.Input{Kind: sim.InputRun, Who: who}
	typed = strings.TrimSpace(typed)
	n, notNumber := ui.ParseNumber(typed)
	if notNumber == nil {
		typed = spell(value.Number(n))
	} else if ch.kind == modePriority || ch.kind == goalPriority {
		return notNumber
	} else if _, problems := syntax.ParseExpr(typed, diag.Place{}); problems.HasErrors() {
		return briefly(problems)
	}
	switch ch.kind {
	case newBelief:
		input.Text = "believe " + typed
	case oldBelief:
		input.Text = "forget " + ch.name + "; believe " + typed
	case attribute:
		input.Text = fmt.Sprintf("self.%s = %s", ch.name, typed)
		if run := c.Watched(); run != nil && who != theWorld && !sim.HasMind(run, run.Scene().Find(who)) {
			input.Who, input.Text = theWorld, fmt.Sprintf("?it = %s; ?it.%s = %s", spell(value.Text(who)), ch.name, typed)
		}
	case modePriority:
		input.Text = fmt.Sprintf("set_priority(%s, %s)", spell(value.Text(ch.name)), typed)
	case goalPriority:
		input.Kind, input.Text, input.Priority = sim.InputRank, ch.name, n
	}
	return briefly(c.Meddle(input))
}

// briefly leaves out the place of a fault in a typed line, which is in no file.
func briefly(err error) error {
	if problems, ok := errors.AsType[diag.List](err); ok {
		for _, p := range problems {
			if p.Severity == diag.Error {
				return errors.New(p.Text())
			}
		}
	}
	return err
}

// spell writes a value as a script would.
func spell(v value.Value) string {
	items := make([]string, len(v.Items()))
	for i, item := range v.Items() {
		items[i] = spell(item)
	}
	switch text := v.Text(); {
	case v.Kind() == value.NumberKind:
		return strconv.FormatFloat(v.Number(), 'f', -1, 64)
	case v.Kind() == value.TextKind && (!syntax.IsWord(text) || text == "status"):
		return (&syntax.Expr{Kind: syntax.Quoted, Text: text}).String()
	case v.Kind() == value.VectorKind:
		p := v.Vector()
		return "(" + spell(value.Number(p[0])) + ", " + spell(value.Number(p[1])) + ", " + spell(value.Number(p[2])) + ")"
	case v.Kind() == value.ListKind:
		return "[" + strings.Join(items, ", ") + "]"
	case v.Kind() == value.RelationKind && len(items) > 0:
		return text + "(" + strings.Join(items, ", ") + ")"
	}
	return v.String()
}
