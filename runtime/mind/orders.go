package mind

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/value"
)

// order is one that has been checked, with what its names stand for. It never changes.
type order struct {
	link.Order
	builtin int
	args    []value.Value
	line    *script.Body
	given   value.Value // the line's variables
	replies []script.Reply
	props   []int
}

// notable is the kinds of event that an outside mind can put in the trace, besides those of log and think.
var notable = []string{string(link.Mode), string(link.Resumed), string(link.Goal), string(script.PlanTopic), string(script.ActionTopic), string(link.Warning)}

// Order gives an outside mind's order to what is left of it here, to be carried out at the next thought.
// One that is refused changes nothing.
func (m *Mind) Order(given *link.Order) (err error) {
	o := order{Order: *given, args: value.Plain(given.Args), given: value.Table()}
	switch {
	case o.Group > link.MostGroup:
		return fmt.Errorf("a group is at most %d", link.MostGroup)
	case o.Type == link.OrderDo:
		err = m.readCall(&o)
	case o.Type == link.OrderRun:
		block, problems := syntax.ParseLine(o.Text, fromOutside)
		if err = problems.Err(); err == nil {
			err = m.compileLine(&o, block)
		}
	case o.Type == link.OrderOffer:
		err = o.readReplies()
	case o.Type == link.OrderClaim:
		err = m.readProps(&o)
	case o.Type == link.OrderCancel:
		err = need(o.ID != 0, "cancel needs the id of what it stops")
	case o.Type == link.OrderSuspend, o.Type == link.OrderResume, o.Type == link.OrderAbandon:
		err = need(o.Group != 0, o.Type+" needs a group")
	case o.Type == link.OrderShare, o.Type == link.OrderWithdraw:
		err = need(o.Value.Kind() == value.RelationKind, `the value of a fact is like {"relation": "alarm", "args": []}`)
	case o.Type == link.OrderNote:
		err = need(slices.Contains(notable, o.Name), "the name of a note is one of "+strings.Join(notable, ", "))
	default:
		err = fmt.Errorf("%q is no type of order", o.Type)
	}
	if err == nil {
		m.outside.orders, m.wake = append(m.outside.orders, o), 0
	}
	return err
}

func need(met bool, otherwise string) error {
	if met {
		return nil
	}
	return errors.New(otherwise)
}

func (m *Mind) readCall(o *order) error {
	var names, forms []string
	for i := range builtins.Signatures {
		s := &builtins.Signatures[i]
		if s.Role != script.Action && s.Role != script.Command {
			continue
		} else if names = append(names, s.Name); s.Name != o.Name {
			continue
		} else if forms = append(forms, s.String()); !s.Takes(len(o.args)) {
			continue
		}
		if o.builtin = i; s.Guided { // its steps are run here, as a line
			return m.compileCall(o)
		}
		return o.fit(s)
	}
	if forms != nil {
		return fmt.Errorf("%s cannot take %d arguments; it is %s", o.Name, len(o.args), strings.Join(forms, " or "))
	}
	return fmt.Errorf("there is no action %q; %s", o.Name, diag.DidYouMean(o.Name, names, "a character's own task is called with run"))
}

// fit checks the arguments, and makes of them what the language would have: a word is a fact where one is wanted.
func (o *order) fit(s *script.Signature) error {
	const farthest = 1e9
	for i, arg := range o.args {
		param := s.Param(i)
		if !param.Type.Accepts(arg) || arg.Kind() == value.Missing && param.Type != script.Anything {
			return fmt.Errorf("the %s of %s should be %s, and is %s", param.Name, s.Name, param.Type, arg.Describe())
		} else if math.Abs(arg.Number()) > farthest && param.Type != script.Anything || !(arg.Vector().Len() <= farthest) {
			return fmt.Errorf("the %s of %s is too large", param.Name, s.Name)
		} else if (param.Type == script.Meaning || param.Type == script.Told) && arg.Kind() == value.TextKind {
			o.args[i] = value.Relation(arg.Text(), nil)
		}
	}
	return nil
}

// compileCall makes a line of a call. The arguments are its variables, so no text among them is ever read as script.
func (m *Mind) compileCall(o *order) error {
	call := &syntax.Expr{Kind: syntax.Relation, Text: o.Name, Place: fromOutside}
	for i, arg := range o.args {
		name := "?argument" + strconv.Itoa(i+1)
		call.Args, o.given = append(call.Args, &syntax.Expr{Kind: syntax.Variable, Text: name, Place: fromOutside}), o.given.With(name, arg)
	}
	return m.compileLine(o, syntax.Block{{Kind: syntax.Call, Place: fromOutside, Expr: call}})
}

func (m *Mind) compileLine(o *order, block syntax.Block) error {
	unit := m.role.Unit.Aside()
	o.line = unit.Line(block, o.given.Keys())
	return unit.Problems().Err()
}

// readReplies leaves out each null, so that the others keep their indices as replies come and go.
func (o *order) readReplies() error {
	const most = 100
	for i, words := range o.args {
		if words.Kind() != value.Missing {
			o.replies = append(o.replies, script.Reply{Index: i, Words: words.String(), Place: fromOutside})
		}
	}
	return need(len(o.replies) > 0 && len(o.replies) <= most, fmt.Sprintf("an offer has from 1 to %d replies as its args", most))
}

func (m *Mind) readProps(o *order) error {
	for _, name := range o.args {
		prop, found := m.role.Cast.Find(name)
		if !found {
			return fmt.Errorf("the scene has nothing named %s", name.Describe())
		}
		o.props = append(o.props, prop)
	}
	slices.Sort(o.props)
	o.props = slices.Compact(o.props)
	return nil
}
