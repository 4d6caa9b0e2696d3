package plans

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/plans/internal/outline"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/diag"
)

// entry is a row of the library: a script, a goal, or an item.
type entry struct {
	ui.Row
	script *outline.Script
	item   *outline.Item
}

// library lists the tasks, plans, rules and definitions, by script or by goal.
type library struct {
	*desk
	byGoal  bool
	search  string
	toggled map[string]bool // the rows that are not folded as they first are
	entries []entry
}

func colourOf(sort outline.Sort) color.NRGBA {
	switch p := ui.Colours(); sort {
	case outline.Plan:
		return p.Accent
	case outline.Rule, outline.Mode:
		return p.Purple
	case outline.Task, outline.Planner:
		return p.Blue
	case outline.Nothing:
		return p.Red
	default:
		return p.Dim
	}
}

// runs reports whether one of the running statements lies in an item.
func (d *desk) runs(item *outline.Item) bool {
	return slices.ContainsFunc(d.running, func(at diag.Place) bool {
		return at.File == item.Place.File && item.Place.Line <= at.Line && at.Line <= item.LastLine
	})
}

func (l *library) finds(texts ...string) bool {
	return strings.Contains(strings.ToLower(strings.Join(texts, " ")), strings.ToLower(strings.TrimSpace(l.search)))
}

func itemEntry(s *outline.Script, item *outline.Item, note string) entry {
	key := fmt.Sprintf("%s/%s", s.Name, item.Name)
	return entry{ui.Row{Key: key, Text: item.Title(), Note: note, Chip: true, Depth: 2}, s, item}
}

// group adds a row that folds, with those under it. A search opens all, and leaves out those with nothing found.
func (l *library) group(top entry, open bool, under []entry) {
	if l.search != "" && !l.finds(top.Text) {
		under = slices.DeleteFunc(under, func(e entry) bool { return !l.finds(e.Text, e.item.When) })
		if len(under) == 0 {
			return
		}
	}
	open = open != l.toggled[top.Key] || l.search != ""
	if top.Depth = 1; len(under) > 0 {
		top.Fold = map[bool]ui.Icon{true: ui.IconDown, false: ui.IconRight}[open]
	}
	if l.entries = append(l.entries, top); open {
		l.entries = append(l.entries, under...)
	}
}

func (l *library) heading(text string, fill func()) {
	at := len(l.entries)
	l.entries = append(l.entries, entry{Row: ui.Row{Heading: true, Text: text}})
	if fill(); len(l.entries) == at+1 {
		l.entries = l.entries[:at]
	}
}

func (l *library) listScripts(standard bool) {
	actor := l.Selection().Entity
	had := l.scriptsOf(actor)
	for _, s := range l.scripts {
		if s.Library != standard {
			continue
		}
		top := entry{Row: ui.Row{Key: s.Name, Text: s.Name, Icon: ui.IconScript}, script: s}
		if slices.Contains(had, s) {
			top.Icon, top.Note = ui.IconTick, actor
		}
		if s.Broken {
			top.Note = "problem"
		}
		under := make([]entry, len(s.Items))
		for i := range s.Items {
			under[i] = itemEntry(s, &s.Items[i], string(s.Items[i].Sort))
		}
		l.group(top, !standard, under)
	}
}

func (l *library) listGoals() {
	var order []entry
	under, had := map[string][]entry{}, l.scriptsOf(l.actor())
	for _, s := range l.scripts {
		for i := 0; i < len(s.Items) && (!s.Library || slices.Contains(had, s) || l.search != ""); i++ {
			item := &s.Items[i]
			top := entry{Row: ui.Row{Key: string(item.Sort), Text: string(item.Sort) + "s", Icon: ui.IconFolder}}
			if item.Sort == outline.Plan {
				top.Key, top.Text, top.Icon = fmt.Sprint(item.Goal), item.Purpose(), ui.IconMarker
			}
			if under[top.Key] == nil {
				order = append(order, top)
			}
			under[top.Key] = append(under[top.Key], itemEntry(s, item, s.Name))
		}
	}
	for i, title := range []string{"GOALS", "THE REST"} {
		l.heading(title, func() {
			for _, top := range order {
				if (top.Icon == ui.IconMarker) == (i == 0) {
					l.group(top, true, under[top.Key])
				}
			}
		})
	}
}

func (l *library) list() {
	if l.entries = nil; l.byGoal {
		l.listGoals()
		return
	}
	l.heading("THIS PROJECT", func() { l.listScripts(false) })
	l.heading("STANDARD LIBRARY", func() { l.listScripts(true) })
}

func (l *library) row(i int) ui.Row {
	e := l.entries[i]
	if e.item == nil {
		e.Colour, e.Selected = ui.Colours().Dim, e.script != nil && e.script.Path == l.path && (l.item() == nil || e.Fold != ui.IconDown)
		if e.Icon == ui.IconTick {
			e.Colour = ui.Colours().Green
		}
		return e.Row
	}
	if e.Colour, e.Selected = colourOf(e.item.Sort), e.item == l.item(); l.runs(e.item) {
		e.Ink, e.Note = ui.Colours().Green, "running"
	}
	return e.Row
}

func (l *library) choose(i int) {
	switch e := l.entries[i]; {
	case e.item != nil:
		l.visit(e.item.Place)
	case e.script != nil:
		l.line = 0
		l.visit(diag.Place{File: e.script.Path})
		l.Reshow()
	}
}

func newLibrary(d *desk) fyne.CanvasObject {
	l := &library{desk: d, toggled: map[string]bool{}}
	list := ui.NewList("library", func() int { return len(l.entries) }, l.row)
	list.Empty = "Nothing here. Add a task, plan or rule with New."
	update := func() {
		l.list()
		list.Refresh()
	}
	d.changed = append(d.changed, update)
	list.OnChoose, list.OnFold = l.choose, func(i int) {
		l.toggled[l.entries[i].Key] = !l.toggled[l.entries[i].Key]
		update()
	}
	list.OnMenu = func(i int, at fyne.Position) {
		ids, asking := newCommands, []ui.MenuItem(nil)
		if i >= 0 && l.entries[i].script != nil {
			ids = []string{"script.give", "script.copy", "", "rename", "delete"}
			if l.entries[i].item != nil {
				ids = []string{"try", "item.rename", "item.duplicate", "item.delete"}
			}
			item := l.entries[i].item
			l.choose(i)
			asking = d.whyNot(item)
		}
		ui.ShowMenu(list, at, append(asking, workspace.Menu(d.Core, ids...)...))
	}
	search := ui.NewField("library-search", "Search")
	search.OnChanged = func(typed string) {
		l.search = typed
		update()
	}
	var panel *ui.Surface
	grouping := [2]*ui.Button{}
	for i, label := range []string{"By script", "By goal"} {
		grouping[i] = ui.NewButton("library-"+strings.ToLower(label[3:]), label, ui.Flat, func() {
			l.byGoal = i == 1
			update()
			panel.Refresh()
		})
	}
	var add *ui.Button
	add = ui.NewButton("library-new", "New…", ui.Raised, func() {
		ui.ShowMenu(add, fyne.CurrentApp().Driver().AbsolutePositionForObject(add), workspace.Menu(d.Core, newCommands...))
	})
	panel = ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Place(r.CutTop(ui.FieldHeight+8).Inset(8, 4), search)
		row := r.CutTop(30).Inset(8, 3)
		for i, b := range grouping {
			b.On = l.byGoal == (i == 1)
			p.Place(row.CutLeft(b.Width()), b)
			b.Refresh()
			row.CutLeft(4)
		}
		p.Place(r.CutBottom(ui.FieldHeight+16).Inset(8, 8), add)
		p.Place(r, list)
	})
	d.Listen(core.DocumentChanged, list.Refresh)
	return panel
}
