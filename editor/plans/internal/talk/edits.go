package talk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

const unit = "  " // of indentation

// Edit is a script's text after a change, and the byte at which the reply in hand now starts, or -1.
type Edit struct {
	Source string
	At     int
}

func (t *Talk) indent(at int) string {
	line := t.source[strings.LastIndexByte(t.source[:at], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (t *Talk) splice(s syntax.Span, text string, at int) Edit {
	return Edit{t.source[:s.Start] + text + t.source[s.End:], at}
}

func quoted(words string) string { return (&syntax.Expr{Kind: syntax.Quoted, Text: words}).String() }

// expression refuses text that is not one whole value or condition, so that it cannot spill over into the script.
func expression(text string) error {
	_, problems := syntax.ParseExpr(text, diag.Place{})
	if len(problems) > 0 {
		return errors.New(problems[0].Text())
	}
	return nil
}

// SetWords changes what a reply says: to plain words if it has such, and else to some script.
func (t *Talk) SetWords(r *Reply, words string) (Edit, error) {
	if words = strings.TrimSpace(words); words == "" {
		return Edit{}, errors.New("a reply needs some words")
	}
	if _, plain := t.Words(r); plain {
		words = quoted(words)
	}
	return t.splice(r.Words.Span, words, r.Span.Start), expression(words)
}

// SetTerms changes the condition on which a reply is offered, which may be "", and whether that is only once.
func (t *Talk) SetTerms(r *Reply, when string, once bool) (edit Edit, err error) {
	terms := ""
	if when = strings.TrimSpace(when); when != "" {
		terms, err = " when "+when, expression(when)
	}
	if once {
		terms += " once"
	}
	return t.splice(syntax.Span{Start: r.Words.Span.End, End: r.Span.End}, terms, r.Span.Start), err
}

// SetSteps changes what follows a reply.
func (t *Talk) SetSteps(r *Reply, steps string) (Edit, error) {
	if _, problems := syntax.ParseLine(steps, diag.Place{}); len(problems) > 0 {
		return Edit{}, errors.New(problems[0].Text())
	}
	braces := r.ask.Braces[r.index]
	steps = strings.TrimSpace(steps)
	text, indent := "{ "+steps+" }", t.indent(braces.Start)
	if steps == "" {
		text = "{ }"
	} else if strings.ContainsAny(steps, "\n#") || strings.Contains(t.text(braces), "\n") {
		text = "{\n" + indent + unit + strings.ReplaceAll(strings.ReplaceAll(steps, "\n", "\n"+indent+unit), indent+unit+"\n", "\n") + "\n" + indent + "}"
	}
	return t.splice(braces, text, r.Span.Start), nil
}

// piece is a reply as it is written, with the comments that go with it.
type piece struct {
	above []string
	text  string
	after string // on its last line
}

// pieces takes an ask apart. Comments below its last reply are apart.
func (t *Talk) pieces(ask *syntax.Stmt) (all []piece, below []string) {
	at := ask.Span.Start
	between := func(end int) (own []string) {
		for _, c := range t.file.Comments {
			switch {
			case c.Span.Start < at || c.Span.Start >= end:
			case len(all) > 0 && !strings.Contains(t.source[at:c.Span.Start], "\n"):
				all[len(all)-1].after = t.text(c.Span)
			default:
				own = append(own, t.text(c.Span))
			}
		}
		return own
	}
	for i, r := range ask.Replies {
		p := piece{above: between(r.Span.Start), text: t.source[r.Span.Start:ask.Braces[i].End]}
		p.text = strings.ReplaceAll(p.text, "\n"+t.indent(r.Span.Start), "\n"+t.indent(ask.Span.Start)+unit)
		all, at = append(all, p), ask.Braces[i].End
	}
	below = between(ask.Span.End)
	return all, below
}

// rewrite puts an ask together again, as the printer would, with one of its pieces in hand.
func (t *Talk) rewrite(ask *syntax.Stmt, all []piece, below []string, inHand int) Edit {
	indent, at := t.indent(ask.Span.Start), -1
	var text strings.Builder
	line := func(s string) { text.WriteString("\n" + indent + unit + s) }
	text.WriteString("ask {")
	for i, p := range all {
		for _, comment := range p.above {
			line(comment)
		}
		switch {
		case i == 0:
			line("")
		case len(p.above) == 0 && all[i-1].after == "" && strings.Contains(all[i-1].text, "\n"):
			text.WriteString(" or ")
		default:
			line("or ")
		}
		if i == inHand {
			at = ask.Span.Start + text.Len()
		}
		if text.WriteString(p.text); p.after != "" {
			text.WriteString(" " + p.after)
		}
	}
	for _, comment := range below {
		line(comment)
	}
	return t.splice(ask.Span, text.String()+"\n"+indent+"}", at)
}

// fresh returns a reply whose words no other has.
func (t *Talk) fresh() string {
	words := "New reply"
	for n := 2; strings.Contains(t.source, quoted(words)); n++ {
		words = fmt.Sprint("New reply ", n)
	}
	return quoted(words) + " { }"
}

// Add puts a new reply after another.
func (t *Talk) Add(after *Reply) Edit {
	all, below := t.pieces(after.ask)
	return t.rewrite(after.ask, slices.Insert(all, after.index+1, piece{text: t.fresh()}), below, after.index+1)
}

// AddUnder makes a new reply that is offered after another has been chosen.
func (t *Talk) AddUnder(r *Reply) Edit {
	for _, s := range slices.Backward(r.ask.Blocks[r.index]) {
		if s.Kind == syntax.Ask {
			return t.Add(&Reply{ask: s, index: len(s.Replies) - 1})
		}
	}
	edit, _ := t.SetSteps(r, t.Steps(r)+"\nask {\n"+unit+t.fresh()+"\n}") // which parse, as they did before
	edit.At = strings.LastIndex(edit.Source, t.fresh())
	return edit
}

// Begin adds a task that asks something.
func (t *Talk) Begin() Edit {
	name := "talk"
	for n := 2; slices.ContainsFunc(t.file.Tasks, func(task *syntax.Task) bool { return task.Name == name }); n++ {
		name = fmt.Sprint("talk_", n)
	}
	before := strings.TrimLeft(strings.TrimRight(t.source, "\n")+"\n\n", "\n") + "task " + name + "() {\n  ask {\n    "
	return Edit{before + t.fresh() + "\n  }\n}\n", len(before)}
}

// Move takes a reply so many places down its ask.
func (t *Talk) Move(r *Reply, by int) Edit {
	all, below := t.pieces(r.ask)
	moved, to := all[r.index], min(max(r.index+by, 0), len(all)-1)
	return t.rewrite(r.ask, slices.Insert(slices.Delete(all, r.index, r.index+1), to, moved), below, to)
}

// Delete takes out a reply, with all that follows from it. The last one takes its ask with it.
func (t *Talk) Delete(r *Reply) Edit {
	if all, below := t.pieces(r.ask); len(all) > 1 {
		return t.rewrite(r.ask, slices.Delete(all, r.index, r.index+1), below, min(r.index, len(all)-2))
	}
	gone := r.ask.Span
	if before := strings.TrimRight(t.source[:gone.Start], " \t"); strings.HasSuffix(before, "\n") && strings.HasPrefix(t.source[gone.End:], "\n") {
		gone.Start = len(before) - 1
	}
	return t.splice(gone, "", -1)
}
