// Package debugger shows what a play did and what is wrong with a project: the mind inspector with its Why and Why not,
// the timeline, and the Console, Log, Breaks and Problems tabs.
package debugger

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

// MindID is the ID of the inspector's tab.
const MindID = "mind"

// lookPause is the least time between two looks at a mind while the play runs.
const lookPause = 250 * time.Millisecond

// Inspector is the panel that shows one mind during play, and asks it why.
type Inspector struct {
	ui.Surface
	Shown  func() bool // whether the panel is in sight; it reads nothing while it is not
	Reveal func()      // brings it into sight

	core     *core.Core
	who      string
	sections []section
	looked   time.Time
	stale    bool
	question *question // or nil

	sheet       *sheet
	why, whyNot *ui.Button
	filter      *ui.Field
	editor      *ui.Field
	changing    change
	fault       string // of what was typed in the editor
}

// NewInspector makes the panel, and registers its commands.
func NewInspector(c *core.Core) *Inspector {
	in := &Inspector{core: c, who: theWorld, filter: ui.NewField("mind-filter", "Filter beliefs and attributes"), editor: ui.NewField("mind-change", "")}
	in.sheet = newSheet(in)
	in.why = ui.NewButton("why.doing", "Why?", ui.Raised, func() { c.Run("why.doing") })
	in.whyNot = ui.NewButton("why.not", "Why not…?", ui.Raised, func() { c.Run("why.not") })
	in.why.Tip, in.whyNot.Tip = "Why is it doing what it does? (Ctrl+Shift+W)", "Why is it not in some mode, or following some plan, rule or goal? (Ctrl+Shift+N)"
	in.filter.OnChanged = func(string) { in.look() }
	in.editor.TextStyle.Monospace, in.editor.OnKey = true, in.editorKey
	in.Init(in, in.draw)
	c.WhyNot = in.askWhoeverHas
	c.Register(
		core.Command{ID: "why.doing", Menu: "Play", Group: 4, Name: "Why?", Keys: []string{"Ctrl+Shift+W"}, Enabled: c.Playing, Run: core.Surely(func() { in.Ask(why.Subject{}) })},
		core.Command{ID: "why.not", Menu: "Play", Group: 4, Name: "Why not…?", Keys: []string{"Ctrl+Shift+N"}, Enabled: in.HasMind, Run: core.Surely(in.chooseSubject)})
	c.Listen(core.SelectionChanged|core.PlayChanged|core.Opened, func() {
		if in.followSelection(); !c.Playing() {
			in.dismiss()
			in.changing = change{}
		}
		in.look()
	})
	c.Listen(core.Ticked, func() {
		if c.Paused() || time.Since(in.looked) >= lookPause {
			in.look()
		}
	})
	return in
}

// followSelection turns to the selected entity, or to the world. A script that was reached by way of nobody keeps whoever was there.
func (in *Inspector) followSelection() {
	who := in.who
	switch s := in.core.Selection(); s.Kind {
	case core.World:
		who = theWorld
	case core.Entity, core.Graph, core.Mode, core.Edge, core.Text:
		who = cmp.Or(in.core.Actor(), who)
	}
	in.turnTo(who)
}

func (in *Inspector) turnTo(who string) {
	if who != in.who {
		in.who, in.core.Inspected, in.changing, in.sheet.offset = who, who, change{}, 0
	}
}

func (in *Inspector) entity() int {
	if in.who == theWorld {
		return sim.Truth(in.core.Watched()).Cast.World()
	}
	return in.core.Watched().Scene().Find(in.who)
}

// HasMind reports whether a play is in progress, in which the inspected entity has a mind.
func (in *Inspector) HasMind() bool {
	return in.core.Playing() && sim.HasMind(in.core.Watched(), in.entity())
}

// look reads the mind again if the panel is in sight, and repaints it if that differs.
func (in *Inspector) look() {
	before := in.sections
	if in.stale, in.looked = true, time.Now(); in.Shown == nil || !in.Shown() {
		return
	}
	in.read()
	if in.core.Paused() || !slices.EqualFunc(before, in.sections, func(a, b section) bool { return slices.Equal(a.rows, b.rows) }) || len(before) == 0 {
		in.Refresh()
	}
}

func (in *Inspector) read() { in.sections, in.stale = read(in.core, in.who, in.filter.Text), false }

func (in *Inspector) advice() string {
	switch i := in.entity(); {
	case in.who == theWorld:
		return "Click a character to see into its mind."
	case i < 0:
		return in.who + " is not in this play."
	case in.HasMind():
		return ""
	case in.core.Watched().Scene().Entities[i].Kind == scene.Character:
		return in.who + " has no modes, scripts or goals. Give it some in the Modes or Plans workspace."
	}
	return in.who + " has no mind."
}

func (in *Inspector) draw(p *ui.Painter) {
	if !in.core.Playing() {
		p.Hint(p.Bounds, "Press Play (F5) and click a character, to see what it thinks and believes, and to ask it why.")
		return
	}
	if in.stale {
		in.read()
	}
	r := p.Bounds
	top := r.CutTop(34).Inset(ui.Margin, 5)
	for _, b := range []*ui.Button{in.whyNot, in.why} {
		if in.who != theWorld && b == in.why || in.HasMind() {
			p.Place(top.CutRight(b.Width()), b)
			top.CutRight(4)
		}
	}
	p.Text(top, in.who, ui.Pen{Bold: true, Size: 15})
	p.Name(top, "mind/who", in.who)
	if in.changing.kind != noChange {
		in.drawEditor(p, &r)
	} else {
		p.Place(r.CutBottom(ui.FieldHeight+12).Inset(ui.Margin, 6), in.filter)
	}
	p.Place(r, in.sheet)
	in.sheet.Refresh()
}

func (in *Inspector) drawEditor(p *ui.Painter, rest *ui.Rect) {
	pen := ui.Pen{Size: ui.SmallSize}
	if in.fault != "" {
		pen.Colour = p.Red
	}
	lines := pen.Wrap(cmp.Or(in.fault, in.changing.label()+". Enter changes it in this play only; Esc leaves it."), rest.W-2*ui.Margin)
	box := rest.CutBottom(ui.FieldHeight + float32(len(lines))*pen.LineHeight() + 18)
	p.Fill(box, p.Card, 0)
	p.Name(box, "mind/fault", in.fault)
	box = box.Inset(ui.Margin, 6)
	p.Place(box.CutBottom(ui.FieldHeight), in.editor)
	p.Lines(box, lines, pen)
}

// begin opens the field in which something is changed.
func (in *Inspector) begin(ch change) {
	in.changing, in.fault, in.editor.Complete = ch, "", nil
	if ch.kind == newBelief || ch.kind == oldBelief {
		in.editor.Complete = workspace.Completer(in.core, assist.Where{Entity: in.who}, assist.Fact)
	}
	in.editor.Present(ch.now)
	in.Refresh()
	in.editor.Edit()
}

// editorKey keeps Enter from the field only if what was typed is refused.
func (in *Inspector) editorKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		if err := in.changing.apply(in.core, in.who, in.editor.Text); err != nil {
			in.fault = "Not changed: " + err.Error()
			in.Refresh()
			return true
		}
		fallthrough
	case fyne.KeyEscape:
		in.changing = change{}
		in.Refresh()
	}
	return false
}

// Ask explains why the inspected entity is not doing something or, for the zero subject, why it does what it does.
func (in *Inspector) Ask(subject why.Subject) {
	if in.core.Playing() {
		in.show(ask(in.core, in.who, subject, in.Refresh))
	}
}

func (in *Inspector) show(q *question) {
	in.dismiss()
	in.question, in.sheet.offset = q, 0
	in.Reveal()
	in.look()
	in.Refresh()
}

func (in *Inspector) dismiss() {
	if in.question != nil {
		in.question.cancel()
		in.question = nil
		in.Refresh()
	}
}

// askWhoeverHas asks an entity if it has the subject, or else the inspected one, or else the first that does.
func (in *Inspector) askWhoeverHas(likeliest string, subject why.Subject) {
	run := in.core.Watched()
	if run == nil {
		return
	}
	names := []string{likeliest, in.who}
	for _, e := range run.Entities() {
		names = append(names, e.Name)
	}
	names = append(names, theWorld)
	i := slices.IndexFunc(names, func(who string) bool { return slices.Contains(why.Subjects(run, who), subject) })
	if i < 0 && subject.Kind == why.Goal && likeliest != "" { // one that is left to the planner has no declaration
		i = 0
	}
	if i < 0 {
		in.show(unowned(in.core, subject))
		return
	}
	if s := in.core.Selection(); s.Entity != names[i] && s.Kind != core.Entity && s.Kind != core.World {
		s.Entity = names[i]
		in.core.Select(s)
	}
	in.turnTo(names[i])
	in.Ask(subject)
}

func (in *Inspector) chooseSubject() {
	var options []ui.Option
	subjects := why.Subjects(in.core.Watched(), in.who)
	for _, kind := range []struct {
		why.SubjectKind
		help string
	}{{why.Mode, "in this mode"}, {why.Edge, "taking this edge"}, {why.Goal, "pursuing this goal or task"}, {why.Plan, "following this plan"}, {why.Rule, "firing this rule"}} {
		for _, s := range subjects {
			if s.Kind == kind.SubjectKind {
				options = append(options, ui.Option{Key: string(s.Kind) + "/" + s.Name, Label: subjectLabel(s), Group: string(s.Kind) + "s",
					Help: "Why is " + in.who + " not " + kind.help + "?", Do: core.Surely(func() { in.Ask(s) })})
			}
		}
	}
	in.Reveal()
	ui.ShowChooser(in, in.Under(ui.Rect{H: 30}), ui.Chooser{Hint: "Why not…?", Options: func(typed string) []ui.Option {
		if found := ui.Matching(options, typed); len(found) > 0 || typed == "" {
			return found
		}
		// A goal to achieve has no declaration to list.
		return []ui.Option{{Key: "typed", Label: typed, Help: "Ask about a goal of this name.", Do: core.Surely(func() { in.Ask(why.Subject{Name: typed}) })}}
	}})
}
