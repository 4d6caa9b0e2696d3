package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"troupe/editor/core"
	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/script"
	"troupe/runtime/sim"
	"troupe/runtime/value"
	"troupe/runtime/why"
)

// theWorld is the name under which the world thinks.
const theWorld = "world"

// tone is how a row stands. Its words say so too.
type tone uint8

const (
	plain tone = iota
	active
	quiet
	thought
)

// row is one line of the inspector. It is plain data, so two readings of a mind can be compared.
type row struct {
	key, text, note string
	depth           int
	tone            tone
	fresh           bool       // it has just changed
	place           diag.Place // where a click on the text leads
	thing           string     // or else what it selects
	moment          int        // 1 + the tick to which a click on the note goes back, or 0
	change          change     // what a click on the note, or else the menu, begins
	forget          string     // the line that takes a belief away
	subject         why.Subject
	plot            plot
}

// section is rows under a heading.
type section struct {
	title string
	rows  []row
	add   change
}

// reading is one look at one entity of the play.
type reading struct {
	core    *core.Core
	run     *sim.Sim
	who     string
	entity  int
	filter  string
	thinker *mind.Thinker // nil if it has no mind
}

// read describes an entity. It returns nothing if there is no play, or no such entity in it.
func read(c *core.Core, who, filter string) []section {
	r := reading{core: c, run: c.Watched(), who: who, filter: strings.ToLower(strings.TrimSpace(filter))}
	if r.run == nil {
		return nil
	}
	var found bool
	if r.entity, found = sim.Truth(r.run).Cast.Find(value.Text(who)); !found {
		return nil
	}
	r.thinker = sim.Consult(r.run, r.entity)
	all := []section{
		{rows: r.thoughts()}, {title: "Mode", rows: r.modes()}, {title: "Intentions", rows: r.intentions()},
		r.beliefs(), r.attributes(), {title: "Mistaken about", rows: r.mistakes()}, {title: "Body", rows: r.body()},
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.rows) == 0 && s.add.kind == noChange })
}

// age words how long ago one of the run's ticks was.
func (r *reading) age(tick int) string {
	seconds := float64(r.run.Tick()-tick) / sim.TicksPerSecond
	switch {
	case seconds < 10:
		return fmt.Sprintf("%.1f s", seconds)
	case seconds < 120:
		return fmt.Sprintf("%.0f s", seconds)
	}
	return fmt.Sprintf("%.0f min", seconds/60)
}

// lately reports whether one of the run's ticks is recent enough for its changes to flash. Nothing flashes at the start.
func (r *reading) lately(tick int) bool {
	return tick > sim.SceneBegan(r.run) && float64(r.run.Tick()-tick) <= sim.TicksPerSecond*max(1, r.core.Speed())
}

func (r *reading) thoughts() (rows []row) {
	const most = 2
	for _, e := range slices.Backward(r.core.Story()) {
		if e.Kind == sim.KindThink && e.Who == r.who {
			rows = append(rows, row{key: fmt.Sprint("thought/", len(rows)), text: "“" + e.Text + "”", note: r.age(e.Tick) + " ago", tone: thought,
				fresh: r.lately(e.Tick), place: e.Place, moment: e.Tick + 2})
			if len(rows) == most {
				break
			}
		}
	}
	return rows
}

func (r *reading) modes() (rows []row) {
	for _, m := range r.run.Modes(r.entity) {
		since := int(m.Since*sim.TicksPerSecond + 0.5)
		one := row{key: "mode/" + m.Name, text: m.Name, depth: m.Depth, tone: active, note: "for " + r.age(since), fresh: r.lately(since),
			moment: since + 2, subject: why.Subject{Kind: why.Mode, Name: m.Name},
			change: change{kind: modePriority, name: m.Name, now: number(r.thinker.OwnPriority(&mind.Intention{Mode: m.Name}))}}
		if graph, _ := r.core.Snapshot().Graph(m.Graph); graph != nil && graph.Find(m.Name) >= 0 {
			one.place = graph.Modes[graph.Find(m.Name)].Origin.Place()
		}
		if m.Interrupted {
			one.tone, one.note, one.moment = quiet, "interrupted", 0
		}
		rows = append(rows, one)
	}
	return rows
}

func number(n float64) string { return strconv.FormatFloat(n, 'g', 4, 64) }

func (r *reading) intentions() (rows []row) {
	if r.thinker == nil {
		return nil
	}
	for _, in := range r.thinker.Intentions() {
		head := row{text: in.Mode, note: number(in.Worth), tone: active, place: in.Place, subject: why.Subject{Kind: why.Mode, Name: in.Mode},
			change: change{kind: modePriority, name: in.Mode, now: number(r.thinker.OwnPriority(&in))}}
		if in.Goal.Bound() {
			head.text, head.subject = in.Goal.String(), why.Subject{Kind: why.Goal, Name: in.Goal.Text()}
			head.change.kind, head.change.name = goalPriority, head.text
		}
		if in.Requested() {
			head.note, head.change = "asked for", change{}
		}
		if head.key = "intention/" + head.text; in.Progress != mind.Running {
			head.tone, head.note = quiet, string(in.Progress)+", "+head.note
		}
		rows = append(rows, head)
		for i, level := range in.Stack {
			innermost := i+1 == len(in.Stack) || in.Stack[i+1].Depth <= level.Depth
			rows = append(rows, levelRows(head, i, level, innermost)...)
		}
	}
	return rows
}

// levelRows words one level of a call stack, with the planner's steps if it is the planner's.
func levelRows(head row, index int, l script.Level, innermost bool) []row {
	one := row{key: fmt.Sprint(head.key, "/", index), text: l.Words, note: string(l.Kind), depth: l.Depth + 1, place: l.Place}
	if head.tone == quiet || innermost {
		one.tone = head.tone
	}
	switch l.Kind {
	case script.ActionLevel:
		one.note = ""
	case script.WaitLevel:
		one.text, one.note = "wait", l.Words+" s more"
	case script.UntilLevel:
		one.text, one.note = "until "+l.Words, ""
	case script.AskLevel:
		one.text, one.note = "ask", "awaits a reply"
	case script.PlannerLevel:
		if one.text, one.note = "achieve "+l.Goal, "planning"; len(l.Steps) > 0 {
			one.note = fmt.Sprintf("step %d of %d", min(l.Next+1, len(l.Steps)), len(l.Steps))
		}
	}
	rows := []row{one}
	for i, step := range l.Steps {
		next := row{key: fmt.Sprint(one.key, "/step/", i), text: fmt.Sprintf("%d. %s", i+1, step), depth: one.depth + 1, place: l.Place, tone: quiet}
		if i < l.Next {
			next.note = "done"
		} else if i == l.Next {
			next.note, next.tone = "now", head.tone
		}
		rows = append(rows, next)
	}
	return rows
}

func (r *reading) mistakes() (rows []row) {
	const most = 12
	for _, m := range mistakes(r.run, r.entity) {
		if name := m.Name.Text(); len(rows) < most && r.passes(name) {
			truth := &sim.Truth(r.run).Things[m.Index]
			one := row{key: "mistake/" + name, text: fmt.Sprintf("%s, by %.1f m", name, truth.Position.Sub(m.Position).Len()), note: "never seen", thing: name}
			if truth.Gone {
				one.text, one.thing = name+", which is gone", ""
			}
			if tick := m.Tick + sim.SceneBegan(r.run); m.Tick >= 0 {
				one.note, one.moment = "seen "+r.age(tick)+" ago", tick+1
			}
			rows = append(rows, one)
		}
	}
	return rows
}

func (r *reading) passes(text string) bool { return strings.Contains(strings.ToLower(text), r.filter) }

// body lists the task stacks, the newest action first, each over its tree of motors.
func (r *reading) body() (rows []row) {
	for i, a := range r.run.Actions(r.entity) {
		head := row{key: fmt.Sprint("action/", i), text: a.Name, note: strings.Join(a.Channels, ", "), place: a.Place}
		if state := cmp.Or(when(a.Suspended, "suspended"), when(a.Covered, "covered"), when(a.Started, "started")); state != "" {
			head.note = strings.TrimSuffix(state+", "+head.note, ", ")
		}
		if a.Suspended || a.Covered {
			head.tone = quiet
		}
		rows = append(rows, head)
		for k, m := range a.Motors {
			rows = append(rows, row{key: fmt.Sprint(head.key, "/", k), text: m.Name, note: m.Target, depth: m.Depth + 1, tone: quiet, place: a.Place})
		}
	}
	return rows
}

func when(holds bool, word string) string {
	if holds {
		return word
	}
	return ""
}
