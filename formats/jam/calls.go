package jam

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"troupe/formats/internal/lex"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// sender is the goal by which the Puppet report's plans command the body.
const sender = "send_action"

// call = word { value }
func (r *reader) call(t lex.Token) syntax.Block {
	name, args := r.named()
	switch {
	case name.Text == "print" || name.Text == "println":
		return syntax.Block{t.Stmt(syntax.Call, name.Apply("log", printed(name, args)))}
	case name.Text == "noop":
		return nil
	case name.Text == "fail" && len(args) == 0:
		return syntax.Block{t.Stmt(syntax.Fail, nil)}
	case name.Text == "wait" && len(args) == 1:
		return syntax.Block{t.Stmt(syntax.Wait, args[0])}
	case name.Text == "sleep" && len(args) == 1:
		const perSecond = 1000
		return syntax.Block{t.Stmt(syntax.Wait, lex.Chain("/", args[0], t.Numeral(perSecond)))}
	case name.Text == sender:
		return r.send(t, args)
	}
	return syntax.Block{t.Stmt(syntax.Call, name.Apply(syntax.TaskName(name.Text), args...))}
}

// printed joins what is printed into one text. The log has its own line ends.
func printed(at lex.Token, args []*syntax.Expr) *syntax.Expr {
	if len(args) == 0 || (len(args) > 1 && args[0].Kind != syntax.Quoted) {
		args = append([]*syntax.Expr{at.Expr(syntax.Quoted, "")}, args...)
	}
	if first := args[0]; first.Kind == syntax.Quoted {
		first.Text = strings.TrimLeft(first.Text, "\n")
	}
	last := args[len(args)-1]
	for last.Kind == syntax.Binary && last.Text == "+" {
		last = last.Args[1]
	}
	if last.Kind == syntax.Quoted {
		if last.Text = strings.TrimRight(last.Text, "\n"); last.Text == "" && len(args) > 2 && last == args[len(args)-1] {
			args = args[:len(args)-1]
		}
	}
	return lex.Chain("+", args...)
}

// send runs a command that is given as text. With a variable for the exit status, it never fails.
func (r *reader) send(t lex.Token, args []*syntax.Expr) (block syntax.Block) {
	if len(args) == 0 || len(args) > 2 || (len(args) == 2 && args[1].Kind != syntax.Variable) {
		r.Fail(t, sender+" takes a command, and a variable for its status", `write PERFORM send_action "face cow" $STATUS;`)
		return nil
	}
	var run *syntax.Stmt
	if call := r.spelledOut(t, args[0]); call != nil {
		run = t.Stmt(syntax.Call, call)
	} else {
		command := r.helper(t, "?command")
		block, run = syntax.Block{t.Assign(command, t.Apply("to_relation", args[0]))}, r.dispatch(t, command)
	}
	if len(args) == 2 {
		completed := append(syntax.Block{run}, set(t, args[1], string(link.Completed))...)
		run = t.Stmt(syntax.Try, nil, completed, syntax.Block{t.Assign(args[1], t.Apply("status"))})
	}
	return append(block, run)
}

// dispatch runs a command that is known only in play. It is meant for the body, so it must not reach a plan that has its
// name: that is often the very plan that sent it.
func (r *reader) dispatch(t lex.Token, command *syntax.Expr) *syntax.Stmt {
	planned := t.Expr(syntax.List, "")
	for _, name := range slices.Sorted(maps.Keys(r.plans)) {
		planned.Args = append(planned.Args, t.Expr(syntax.Quoted, name))
	}
	run := t.Stmt(syntax.If, lex.Chain("in", t.Apply("relation_name", command), planned),
		syntax.Block{t.Stmt(syntax.Fail, t.Word(string(link.Unknown)))}, syntax.Block{t.Stmt(syntax.Perform, command)})
	for _, name := range planned.Args {
		const most = 4 // arguments of an action
		for count := most; count >= 0; count-- {
			if !lex.IsBuiltin(name.Text, count, script.Action) {
				continue
			}
			call := t.Apply(name.Text)
			for range count {
				call.Args = append(call.Args, r.helper(t, "?argument"))
			}
			run = t.Stmt(syntax.If, lex.Chain("in", call, t.Expr(syntax.List, "", command)), syntax.Block{t.Stmt(syntax.Call, call)}, syntax.Block{run})
		}
	}
	return run
}

// spelledOut returns the call of a built-in that a command makes, if each of its words is either written out or one value.
// Such a call is checked before play, and keeps a name with spaces in it whole.
func (r *reader) spelledOut(t lex.Token, command *syntax.Expr) *syntax.Expr {
	var words []*syntax.Expr
	parted := true // a space comes last
	for _, part := range summands(command) {
		if part.Kind != syntax.Quoted {
			if !parted {
				return nil
			}
			words, parted = append(words, part), false
			continue
		}
		if (!parted && !strings.HasPrefix(part.Text, " ")) || strings.ContainsAny(part.Text, `(),"'[]`) {
			return nil
		}
		words, parted = append(words, r.words(part)...), strings.HasSuffix(part.Text, " ")
	}
	if len(words) == 0 || words[0].Kind != syntax.Quoted {
		return nil
	}
	name := strings.ReplaceAll(words[0].Text, "-", "_")
	if !lex.IsBuiltin(name, len(words)-1, script.Action, script.Command) {
		return nil
	}
	return t.Apply(name, words[1:]...)
}

func summands(e *syntax.Expr) []*syntax.Expr {
	if e.Kind == syntax.Binary && e.Text == "+" && len(e.Args) == 2 {
		return append(summands(e.Args[0]), e.Args[1])
	}
	return []*syntax.Expr{e}
}

// words splits a quoted text at its spaces. Each word has its own span, so that an entity can be renamed inside a command.
func (r *reader) words(text *syntax.Expr) (words []*syntax.Expr) {
	at := text.Span.Start + 1
	plain := text.Span.End-at-1 == len(text.Text)
	for word := range strings.SplitSeq(text.Text, " ") {
		t := lex.Token{Kind: lex.Quoted, Text: word, Place: text.Place, Span: syntax.Span{Start: text.Span.Start, End: text.Span.Start}}
		if plain {
			t.Span = syntax.Span{Start: at, End: at + len(word)}
		}
		if n, err := strconv.ParseFloat(word, 64); err == nil && strings.ContainsAny(word, "0123456789") {
			t.Kind, t.Number = lex.Number, n
		}
		if at += len(word) + 1; word != "" {
			words = append(words, t.Value())
		}
	}
	return words
}
