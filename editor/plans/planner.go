package plans

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/projects/recovery"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// planner is the pane that takes a goal, and shows the steps that the planner would take and what each changes.
type planner struct {
	*desk
	goal    string
	steps   []sim.PlanStep
	verdict string
	failed  bool
	cancel  context.CancelFunc // of the search in progress, or nil
	shown   func()
}

func (p *planner) stop(verdict string) {
	if p.cancel != nil {
		p.cancel()
	}
	p.cancel, p.steps, p.verdict, p.failed = nil, nil, verdict, false
	p.shown()
}

func (p *planner) plan() error {
	p.stop("")
	who := p.actor()
	if who == "" || p.goal == "" {
		return nil
	}
	search, err := p.Planner(who, p.goal)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	from := "the start of the scene"
	if p.Playing() {
		from = fmt.Sprintf("%.1f s into the play", p.Time())
	}
	p.cancel, p.verdict = cancel, "Searching…"
	p.shown()
	go func() {
		defer recovery.SaveFirst()
		steps, err := search(ctx)
		p.Post(func() {
			if ctx.Err() != nil {
				return
			}
			cancel()
			switch p.cancel, p.steps, p.failed = nil, steps, err != nil; {
			case err != nil:
				p.verdict = diag.From(err, "")[0].Text()
			case len(steps) == 0:
				p.verdict = "That holds already."
			default:
				p.verdict = fmt.Sprintf("From what %s knows at %s:", who, from)
			}
			p.shown()
		})
	}()
	return nil
}

func (p *planner) properties() []ui.Property {
	who := p.actor()
	if who == "" {
		return []ui.Property{{ID: "planner/none", Control: ui.Note, Text: "Select a character. The planner makes a plan from those of its tasks that say what they need and give."}}
	}
	goal := ui.Property{ID: "planner/goal", Control: ui.Code, Label: "Goal", Text: p.goal, Placeholder: "e.g. on(a, b)",
		SetText: func(typed string) error {
			p.goal = strings.TrimSpace(typed)
			return p.plan()
		}}
	offer(&goal, p.Core, phrase.Condition, who)
	actions := []ui.Action{{Label: "Plan", Do: func() error {
		if p.goal == "" {
			return errors.New("there is no goal yet; choose one above")
		}
		return p.plan()
	}}}
	if p.cancel != nil {
		actions = []ui.Action{{Label: "Cancel", Do: core.Surely(func() { p.stop("") })}}
	} else if len(p.steps) > 0 {
		actions = append(actions, ui.Action{Label: "Try it on " + who, Do: func() error { return p.TryLine(who, "achieve "+p.goal) }})
	}
	verdict := ui.Property{ID: "planner/verdict", Control: ui.Note, Text: p.verdict}
	if p.failed {
		goal.Fault, verdict.Text = p.verdict, ""
	} else if p.goal == "" {
		verdict.Text = "Say what " + who + " should make true."
	}
	return []ui.Property{goal, {ID: "planner/buttons", Control: ui.Buttons, Actions: actions}, verdict}
}

// rows lists each step, and under it what it makes true and what false.
func (p *planner) rows() (rows []ui.Row, places []diag.Place) {
	for i, step := range p.steps {
		rows = append(rows, ui.Row{Key: strconv.Itoa(i + 1), Lead: strconv.Itoa(i + 1), Text: step.Call})
		if len(step.Gives) > 0 {
			rows = append(rows, ui.Row{Key: fmt.Sprint(i+1, "/gives"), Lead: " ", Depth: 1, Text: "+ " + strings.Join(step.Gives, "  + ")})
		}
		if len(step.Takes) > 0 {
			rows = append(rows, ui.Row{Key: fmt.Sprint(i+1, "/takes"), Lead: " ", Depth: 1, Text: "− " + strings.Join(step.Takes, "  − ")})
		}
		for len(places) < len(rows) {
			places = append(places, step.Place)
		}
	}
	return rows, places
}

func newPlanner(d *desk) fyne.CanvasObject {
	var rows []ui.Row
	var places []diag.Place
	p, form := &planner{desk: d}, ui.NewForm()
	list := ui.NewList("steps", func() int { return len(rows) }, func(i int) ui.Row {
		row := rows[i]
		if strings.HasSuffix(row.Key, "/gives") {
			row.Ink = ui.Colours().Green
		} else if row.Depth > 0 {
			row.Ink = ui.Colours().Dim
		}
		return row
	})
	list.Mono, list.RowHeight, list.OnChoose = true, 20, func(i int) { d.visit(places[i]) }
	p.shown = func() {
		rows, places = p.rows()
		form.Present("planner", p.properties())
		list.Refresh()
	}
	who := "?"
	d.changed = append(d.changed, func() {
		if who != d.actor() {
			who = d.actor()
			p.stop("")
		}
	})
	return ui.NewSurface(func(paint *ui.Painter) {
		r := paint.Bounds
		paint.Place(r.CutLeft(min(r.W*0.45, 380)), form)
		paint.Fill(r.CutLeft(1), paint.Gap, 0)
		paint.Place(r, list)
	})
}
