package debugger

import (
	"context"
	"fmt"
	"strings"

	"troupe/editor/core"
	"troupe/projects/recovery"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

// question is a Why or a Why not, and its answer once that has come.
type question struct {
	who     string
	subject why.Subject // with no name for Why
	tick    int
	cancel  context.CancelFunc

	answered bool
	answer   why.Explanation
	err      error
}

// ask puts a question to a copy of the play, in the background, and calls done on the core's goroutine.
func ask(c *core.Core, who string, subject why.Subject, done func()) *question {
	ctx, cancel := context.WithCancel(context.Background())
	q := &question{who: who, subject: subject, tick: c.Watched().Tick(), cancel: cancel}
	run, past := c.CopyOfRun(), c.Past()
	go func() {
		defer recovery.SaveFirst()
		defer cancel()
		var answer why.Explanation
		var err error
		if subject.Name == "" {
			answer, err = why.Doing(ctx, run, past, who)
		} else {
			answer, err = why.NotDoing(ctx, run, past, who, subject)
		}
		if ctx.Err() == nil {
			c.Post(func() {
				q.answered, q.answer, q.err = true, answer, briefly(err)
				done()
			})
		}
	}()
	return q
}

// unowned answers a question about something that nobody in the play has.
func unowned(c *core.Core, subject why.Subject) *question {
	holder := "script"
	if subject.Kind == why.Mode || subject.Kind == why.Edge {
		holder = "graph"
	}
	words := fmt.Sprintf("Nobody in this play has the %s %s. Give its %s to a character, and mend any errors.", subject.Kind, subjectLabel(subject), holder)
	return &question{who: "nobody", subject: subject, tick: c.Tick(), cancel: func() {}, answered: true, answer: why.Explanation{{Parts: []why.Part{{Text: words}}}}}
}

func (q *question) title() string {
	if q.subject.Name == "" {
		return "Why?"
	}
	return "Why not " + subjectLabel(q.subject) + "?"
}

func subjectLabel(s why.Subject) string { return strings.Replace(s.Name, ">", " to ", 1) }

// lines returns what there is to say so far.
func (q *question) lines() why.Explanation {
	switch {
	case !q.answered:
		return why.Explanation{{Parts: []why.Part{{Text: "Looking back through the play…"}}}}
	case q.err != nil:
		return why.Explanation{{Parts: []why.Part{{Text: q.err.Error()}}}}
	}
	return q.answer
}

// leads reports whether a place is in one of the project's files.
func leads(place diag.Place) bool { return place.Line > 0 && !program.IsTyped(place) }

// follow goes where a part of a sentence about somebody leads.
func follow(c *core.Core, who string, part why.Part) {
	switch part.Link {
	case why.ToLine:
		c.Reveal(c.SourceOf(sim.Event{Who: who, Place: part.Place}))
	case why.ToMoment:
		c.Seek(part.Tick)
	case why.ToThing:
		c.Select(core.OfEntity(part.Text))
	}
}

// tipOf says where a part leads.
func tipOf(part why.Part) string {
	switch part.Link {
	case why.ToLine:
		return fmt.Sprintf("Go to line %d of %s", part.Place.Line, part.Place.Base())
	case why.ToMoment:
		return "Go back to " + tickClock(part.Tick)
	}
	return "Select " + part.Text
}
