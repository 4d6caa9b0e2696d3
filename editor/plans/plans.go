// Package plans is the Plans workspace: a library of the project's scripts, one of them as blocks and as text,
// the tree of a character's goals, its talk, and the planner.
package plans

import (
	"cmp"
	"path"
	"slices"
	"time"

	"troupe/editor/core"
	"troupe/editor/plans/internal/outline"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/why"
)

// ID names the workspace.
const ID = "plans"

// rereadPause is how long after an edit the scripts are outlined again, so that typing never waits for it.
const rereadPause = 300 * time.Millisecond

// desk is what the workspace's panels share: the script that is open, and where in it the user is.
type desk struct {
	*core.Core
	shelf   outline.Shelf
	scripts []*outline.Script
	readAt  *document.Snapshot
	waiting bool // to read them again

	path    string
	line    int
	running []diag.Place
	tried   map[string]string // for each task or plan, the line with which it was last tried
	goTo    func(diag.Place)
	changed []func()
}

func newDesk(c *core.Core) *desk {
	d := &desk{Core: c, tried: map[string]string{}, goTo: func(diag.Place) {}}
	c.Listen(core.Opened|core.SelectionChanged|core.Reshown, d.follow)
	c.Listen(core.DocumentChanged, func() {
		if d.script() == nil || d.Snapshot().Path(document.ScriptFile, d.script().Name) != d.path && std.At(d.path) == nil {
			d.follow()
		} else if !d.waiting {
			d.waiting = true
			time.AfterFunc(rereadPause, func() { c.Post(d.catchUp) })
		}
	})
	return d
}

func (d *desk) catchUp() {
	d.waiting = false
	if d.follow(); d.Workspace() == ID {
		d.Reshow()
	}
}

// follow opens the selected script. For an entity, that is the one that is open if it has it, or else its first.
func (d *desk) follow() {
	s := d.Selection()
	if d.Workspace() != ID && !isScript(s) {
		return
	}
	d.read()
	before := d.path
	renamed := before != "" && d.script() == nil && isScript(s)
	switch had := d.scriptsOf(s.Entity); {
	case isScript(s):
		d.path = s.Name
	case s.Entity != "" && !slices.Contains(had, d.script()):
		if d.path = ""; len(had) > 0 {
			d.path = had[0].Path
		}
	case d.script() == nil:
		if d.path = ""; !d.scripts[0].Library {
			d.path = d.scripts[0].Path
		}
	}
	line := d.line
	if d.path != before {
		d.line = 0
	}
	if d.tell(); renamed {
		d.show(core.Source{Place: diag.Place{File: d.path, Line: line, Column: 1}})
	}
}

func (d *desk) read() {
	if d.readAt != d.Snapshot() {
		d.readAt, d.scripts = d.Snapshot(), d.shelf.Scripts(d.Snapshot())
	}
}

func (d *desk) tell() {
	for _, call := range d.changed {
		call()
	}
}

func isScript(s core.Selection) bool {
	kind, _, known := document.Identify(s.Name)
	return s.Kind == core.Text && (known && kind == document.ScriptFile || std.At(s.Name) != nil)
}

// script returns the one that is open, or nil.
func (d *desk) script() *outline.Script {
	if i := slices.IndexFunc(d.scripts, func(s *outline.Script) bool { return s.Path == d.path }); i >= 0 {
		return d.scripts[i]
	}
	return nil
}

// item returns the task, plan, rule or definition that the user is in, or nil.
func (d *desk) item() *outline.Item {
	if s := d.script(); s != nil {
		return s.At(d.line)
	}
	return nil
}

// scriptsOf returns those that an entity has, in its own order.
func (d *desk) scriptsOf(entity string) (had []*outline.Script) {
	e, _ := d.Entity(entity)
	for _, name := range e.Scripts {
		if i := slices.IndexFunc(d.scripts, func(s *outline.Script) bool { return s.Name == name }); i >= 0 {
			had = append(had, d.scripts[i])
		}
	}
	return had
}

// actor names the entity whose mind is shown: the selected one, or else the inspected one if it has the open script,
// or else the first that does.
func (d *desk) actor() string {
	name := d.Selection().Entity
	if name == "" && d.Playing() && slices.Contains(d.scriptsOf(d.Inspected), d.script()) {
		return d.Inspected
	}
	if s := d.script(); s != nil {
		for _, use := range d.Snapshot().Uses(document.ScriptFile, s.Name) {
			if use.Scene == d.SceneName {
				name = cmp.Or(name, use.Entity)
			}
		}
	}
	return name
}

// whyNot offers to ask about a declaration, which may be nil.
func (d *desk) whyNot(item *outline.Item) []ui.MenuItem {
	if item == nil || item.Sort == outline.Definition {
		return nil
	}
	kind := map[outline.Sort]why.SubjectKind{outline.Task: why.Goal, outline.Plan: why.Plan, outline.Rule: why.Rule}[item.Sort]
	return workspace.WhyNot(d.Core, d.actor(), kind, item.Name)
}

// whyNotAt offers to ask about whatever a line of the open script lies in.
func (d *desk) whyNotAt(line int) []ui.MenuItem {
	if d.read(); d.script() == nil {
		return nil
	}
	return d.whyNot(d.script().At(line))
}

// visit shows a place, in a script or elsewhere, and keeps the selected character.
func (d *desk) visit(place diag.Place) {
	at := d.Locate(place)
	if at.Selection.Kind != core.Entity && at.Selection.Kind != core.World {
		at.Selection.Entity = d.Selection().Entity
	}
	d.Reveal(at)
}

// show takes the user to a place in the selected script.
func (d *desk) show(at core.Source) {
	if at.Place.Line > 0 {
		d.arrive(at.Place)
		d.goTo(at.Place)
	}
}

// arrive notes where the user is.
func (d *desk) arrive(place diag.Place) {
	before := d.item()
	if d.line = place.Line; d.item() != before {
		d.Reshow()
	}
}

// New makes the workspace.
func New(c *core.Core) workspace.Workspace {
	d := newDesk(c)
	page := newPage(d)
	c.Offer(d.things()) // after the views' own, which come first
	c.Listen(core.Ticked|core.PlayChanged|core.SelectionChanged|core.Reshown, func() {
		if c.Workspace() != ID {
			return
		}
		if now := c.Running(d.actor()); !slices.Equal(now, d.running) {
			d.running = now
			d.tell()
		}
	})
	title := func() string {
		if s := d.script(); s != nil && s.Library {
			return s.Name
		} else if s != nil {
			return path.Base(s.Path)
		}
		return "Script"
	}
	return workspace.Workspace{
		Side: new(ui.NewTab("library", "Library", newLibrary(d))),
		Bottom: []ui.Tab{
			{ID: "script", Title: title, Content: page, Switches: page.switches},
			ui.NewTab("goals", "Goal tree", newGoalTree(d)),
			ui.NewTab("talk", "Talk", newTalker(d)),
			ui.NewTab("planner", "Planner", newPlanner(d)),
		},
		BottomHeight: 400,
		Commands:     slices.Concat(d.commands(), page.commands()),
		Takes:        isScript,
		Properties:   d.properties,
		Show:         d.show,
	}
}
