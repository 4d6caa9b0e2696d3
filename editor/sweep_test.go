package editor

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
)

var onlyIn = flag.String("situations", "", "sweep only these, with commas between")

// situation is what is selected in example:guard, and whether it is playing.
type situation struct {
	name     string
	selected core.Selection
	playing  bool
}

var situations = []situation{
	{"play", core.OfEntity("guard"), true},
	{"nothing", core.Selection{}, false},
	{"prop", core.OfEntity("chest"), false},
	{"character", core.OfEntity("guard"), false},
	{"mode", core.Selection{Kind: core.Mode, Entity: "guard", Graph: "watch", Name: "chase"}, false},
	{"edge", core.Selection{Kind: core.Edge, Entity: "guard", Graph: "watch"}, false},
	{"script", core.OfFile("scripts/guarding.act"), false},
	{"model", core.Selection{Kind: core.Model, Name: "human"}, false},
	{"joint", core.Selection{Kind: core.Joint, Model: "human", Name: "head"}, false},
	{"clip", core.Selection{Kind: core.Clip, Model: "human", Clip: "walk"}, false},
	{"play-nothing", core.Selection{}, true},
	{"play-joint", core.Selection{Kind: core.Joint, Model: "human", Name: "head"}, true},
}

// sweep presses one thing after another, each from the same beginning.
type sweep struct {
	*puppet
	situation
	workspace string
	first     *document.Snapshot
	ticked    map[string]bool
	tabs      [3]string // in front: left, right and bottom; "" for whichever is
	met       map[string]bool
}

// inEachSituation sweeps every workspace in the first few situations, or with -soak in all of them.
func inEachSituation(t *testing.T, few int, use func(*sweep)) {
	tried := situations
	if *onlyIn != "" {
		tried = slices.DeleteFunc(slices.Clone(tried), func(s situation) bool { return !slices.Contains(strings.Split(*onlyIn, ","), s.name) })
	} else if !*soak {
		tried = tried[:few]
	}
	met := map[string]bool{}
	for _, workspace := range Workspaces() {
		t.Run(workspace, func(t *testing.T) {
			withPuppet(t, "example:guard", func(p *puppet) {
				s := &sweep{puppet: p, workspace: workspace, first: p.core.Snapshot(), ticked: map[string]bool{}, met: met}
				p.must(p.core.SetRehearsal(1, 1))
				for _, s.situation = range tried {
					clear(s.ticked)
					s.tabs = [3]string{}
					s.begin()
					if got := p.core.Selection(); got != s.selected {
						p.Fatalf("%s selects %+v", s.name, got)
					}
					for _, cmd := range p.core.Commands() {
						s.ticked[cmd.ID] = cmd.Checked != nil && cmd.Checked()
					}
					use(s)
				}
			})
		})
	}
}

// complain reports a fault once, however many situations have it.
func (s *sweep) complain(format string, args ...any) {
	if fault := fmt.Sprintf(format, args...); !s.repeats(fault) {
		s.Errorf("%s: %s", s.name, fault)
		s.keep(fmt.Sprint(s.workspace, "-", s.name, "-", len(s.met)))
	}
}

// begin puts back whatever the last press changed.
func (s *sweep) begin() {
	c := s.core
	s.dismiss()
	s.canvas.Unfocus()
	c.Clipboard.SetContent("")
	c.Say("")
	if c.Unfolded() != (core.Unfolded{}) {
		c.Unfold(core.Unfolded{})
	}
	for c.Command("undo").Usable() {
		s.run("undo")
	}
	if !c.Snapshot().Equal(s.first) {
		c.Open("example:guard")
		s.settle()
	}
	c.ShowScene(s.first.StartScene())
	if c.Playing() && (!s.playing || c.Paused()) {
		s.run("stop")
	}
	s.showManual(false)
	if c.Workspace() != s.workspace || s.welcoming {
		s.switchTo(s.workspace)
	}
	if c.Select(s.selected); s.playing && !c.Playing() {
		s.run("play")
		s.wait(2)
	}
	for _, wanted := range []bool{true, false} { // ticking one of a set clears the others
		for _, cmd := range c.Commands() {
			if was, known := s.ticked[cmd.ID]; known && was == wanted && cmd.Checked != nil && cmd.Checked() != was {
				s.run(cmd.ID)
			}
		}
	}
	for i, tabs := range []*ui.Tabs{s.left, s.right, s.bottom} {
		if s.tabs[i] != tabs.Strip.Current {
			tabs.Choose(s.tabs[i])
		}
	}
	s.settle()
}

// checkFit complains of a menu or dialog that does not fit the window, and of any button, tab or label that is cut short.
func (s *sweep) checkFit() {
	whole := map[string]bool{}
	for _, spot := range ui.Spots(s.canvas) {
		if whole[spot.Text] = true; (spot.Name == "items" || spot.Name == "dialog") && spot.H > s.canvas.Size().Height-40 {
			s.complain("a menu or dialog fills the window: %v", s.spots()[:2])
		}
	}
	s.walk(func(o fyne.CanvasObject, at, clip ui.Rect) {
		if b, ok := o.(*ui.Button); ok && (at.X < clip.X || at.X+at.W > clip.X+clip.W+1 || at.W < 16) {
			s.complain("the button %s is cut short", b.Name)
		}
		if a, ok := o.(*ui.Area); ok && whole[a.Tip] && a.Tip != "" {
			return // the user's own words, which the tooltip gives in full
		}
		switch o.(type) {
		case *ui.Button, *ui.TabStrip, *ui.Area, *ui.MenuBar:
			for _, part := range test.WidgetRenderer(o.(fyne.Widget)).Objects() {
				if text, ok := part.(*canvas.Text); ok && strings.HasSuffix(text.Text, "…") && !whole[text.Text] {
					s.complain("the words %q are cut short", text.Text)
				}
			}
		}
	})
}

// alreadySo are the buttons that ask for a state of things, which the sweep may be in already.
var alreadySo = []string{"play", "tool/move", "layout/blocks", "history-whole", "console-clear", "modes/frame", "item/frame", "rehearse"}

// press clicks a place, and checks that something comes of it, and that one undo takes back any edit.
func (s *sweep) press(what string, at fyne.Position, compared uint64, idle bool) {
	before := s.core.Snapshot()
	s.failures = nil
	s.click(ui.Left, at)
	if s.looks() == compared && !idle && !slices.Contains(alreadySo, what[strings.LastIndex(what, " ")+1:]) {
		s.complain("%s does nothing in %s with %s", what, s.workspace, s.name)
	}
	if d, ok := s.spot("dialog"); ok && len(s.failures) > 0 && !s.repeats(d.Text) {
		s.Logf("%s says %q", what, d.Text)
	}
	s.checkFit()
	if !s.core.Snapshot().Equal(before) && s.core.Command("undo").Usable() {
		after := s.core.Snapshot()
		if s.run("undo"); !s.core.Snapshot().Equal(before) {
			s.complain("one undo does not take back %s", what)
		}
		if s.run("redo"); !s.core.Snapshot().Equal(after) {
			s.complain("%s cannot be redone", what)
		}
	} else if !s.core.Snapshot().Equal(before) && what != "new" && !strings.HasPrefix(what, "example.") {
		s.complain("%s cannot be undone", what)
	}
}

// again reports whether something has been tried before in this situation. Without -soak, any workspace counts.
func (s *sweep) again(what string) bool {
	if *soak {
		what += s.workspace
	}
	return s.repeats(what + s.name)
}

func (s *sweep) repeats(what string) bool {
	met := s.met[what]
	s.met[what] = true
	return met
}

// tedious reports whether a command has been tried enough. Those that are not always enabled never have.
func (s *sweep) tedious(cmd core.Command) bool {
	switch {
	case cmd.Enabled != nil:
		return false
	case strings.HasPrefix(cmd.ID, "example.") && !*soak:
		return s.repeats("example")
	case !*soak, cmd.ID == "new", cmd.ID == "theme", strings.HasPrefix(cmd.ID, "example."):
		return s.repeats(cmd.ID)
	case cmd.Menu == "Gallery":
		return s.repeats(cmd.ID + s.workspace)
	}
	return s.again(cmd.ID)
}

func TestEveryCommandDoesSomethingOrIsDisabled(t *testing.T) {
	inEachSituation(t, 3, func(s *sweep) {
		for _, cmd := range slices.Clone(s.core.Commands()) {
			if !cmd.Usable() || s.tedious(cmd) {
				continue
			}
			if view, shown := s.spot("viewport"); shown && cmd.Menu == "View" {
				s.wheel(view.Centre(), 1) // so that there is something to frame
			}
			before, ticked := s.looks(), s.ticked[cmd.ID]
			if !slices.Contains(menus, cmd.Menu) {
				s.key("Ctrl+Shift+P")
				s.typeText(cmd.Title())
				row, _ := s.spot("palette/" + cmd.ID)
				s.press(cmd.ID, row.Centre(), before, ticked)
				s.begin()
				continue
			}
			s.tap("menu/" + cmd.Menu)
			if cmd.Under != "" {
				s.tap("item/" + cmd.Under)
			}
			s.checkFit()
			item, listed := s.spot("item/" + cmd.ID)
			if !listed {
				s.Fatalf("%s is not in its menu", cmd.ID)
			}
			s.press(cmd.ID, item.Centre(), before, ticked)
			s.begin()
		}
	})
}

func TestEveryButtonDoesSomethingOrIsDisabled(t *testing.T) {
	inEachSituation(t, 1, func(s *sweep) {
		for side, tabs := range []*ui.Tabs{s.left, s.right, s.bottom} {
			for _, tab := range slices.Clone(tabs.Strip.Tabs) {
				s.tabs = [3]string{s.left.Strip.Tabs[0].ID, s.right.Strip.Tabs[0].ID, s.bottom.Strip.Tabs[0].ID}
				s.tabs[side] = tab.ID
				s.begin()
				s.checkFit()
				for _, name := range s.buttons() {
					if !s.again(name) {
						s.pressAll(name)
					}
				}
				for _, spot := range s.spots() {
					sort, _, part := strings.Cut(spot.Name, "/")
					if _, _, pane := under[fyne.Scrollable](s.puppet, spot.Centre()); pane && !spot.Outside && !s.again(fmt.Sprint("menu of ", sort, part)) {
						s.pressContextMenu(spot.Name)
					}
				}
			}
		}
	})
}

// buttons names the buttons that are not disabled, and the boxes, choices and chips of the forms.
func (s *sweep) buttons() []string {
	names := map[string]bool{}
	s.walk(func(o fyne.CanvasObject, _, _ ui.Rect) {
		if b, ok := o.(*ui.Button); ok && !b.Disabled {
			names[b.Name] = true
		}
	})
	for _, spot := range s.spots() {
		if sort, _, _ := strings.Cut(spot.Name, "/"); slices.Contains([]string{"field", "swatch", "chip"}, sort) {
			names[spot.Name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// pressAll presses a button, and then the last line of the menu that it opens, if it does.
func (s *sweep) pressAll(name string) {
	button, ok := s.reach(name)
	if !ok {
		if !strings.HasPrefix(name, "chip/") { // those of blocks are in no form, and those of the planner outlast an undo
			s.complain("%s is out of reach", name)
		}
		return
	}
	s.press(name, button.Centre(), s.looks(), false)
	if items := s.items(); len(items) > 0 {
		s.press(name+" "+items[len(items)-1].Name, items[len(items)-1].Centre(), s.looks(), false)
	}
	s.begin()
}

// items lists the lines of the open menu that are not disabled.
func (s *sweep) items() []ui.Spot {
	return slices.DeleteFunc(ui.Spots(s.canvas), func(spot ui.Spot) bool { return !strings.HasPrefix(spot.Name, "item/") || spot.Outside })
}

// pressContextMenu chooses each line of the menu that a right click on a part opens, unless it has met that menu before.
func (s *sweep) pressContextMenu(part string) {
	open := func() {
		if on, ok := s.spot(part); ok && !on.Outside {
			s.click(ui.Right, on.Centre())
		}
	}
	open()
	s.checkFit()
	var names []string
	for _, item := range s.items() {
		names = append(names, item.Name)
	}
	if s.again(fmt.Sprint(names, s.core.Selection().Kind)) {
		names = nil
	}
	s.begin()
	for _, name := range names {
		open()
		s.dismiss()
		before := s.looks() // with whatever the click selects
		open()
		if item, ok := s.spot(name); ok {
			id := strings.TrimPrefix(name, "item/")
			ticked := slices.ContainsFunc(s.core.Commands(), func(cmd core.Command) bool { return cmd.ID == id && cmd.Checked != nil && cmd.Checked() })
			s.press(part+" "+name, item.Centre(), before, ticked)
		}
		s.begin()
	}
}
