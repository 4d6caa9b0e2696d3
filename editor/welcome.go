package editor

import (
	"fmt"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/welcome"
)

// recentKey is the preference that lists recent projects.
const recentKey = "recent"

func (s *studio) recent() []string { return s.app.Preferences().StringList(recentKey) }

func (s *studio) openProject(where string) { s.leave(func() { s.core.Open(where) }) }

// buildWelcome makes the welcome screen, which gives way as soon as anything happens to the project.
func (s *studio) buildWelcome() {
	c, prefs := s.core, s.app.Preferences()
	s.welcome = welcome.New(welcome.Actions{
		New: func() { c.Run("new") }, Browse: s.pickProject, Close: func() { s.showWelcome(false) }, Open: s.openProject,
		Forget: func(path string) {
			prefs.SetStringList(recentKey, welcome.Forget(s.recent(), path))
			s.showWelcome(true)
		},
	}, s.darkroom)
	c.Listen(core.Opened|core.DocumentChanged|core.PlayChanged, func() { s.showWelcome(false) })
	var noted string
	note := func() {
		if path := c.Path(); path != noted && path != "" {
			prefs.SetStringList(recentKey, welcome.Remember(s.recent(), path))
		}
		noted = c.Path()
	}
	note()
	c.Listen(core.Opened|core.WorkChanged, note)
}

func (s *studio) showWelcome(shown bool) {
	if shown {
		s.window.Canvas().Unfocus()
		s.welcome.Present(welcome.Look(s.recent()))
	}
	if shown != s.welcoming {
		s.welcoming = shown
		s.content.Refresh()
	}
}

// recentItem is the line of the File menu that lists recent projects.
func (s *studio) recentItem() ui.MenuItem {
	var items []ui.MenuItem
	for i, r := range welcome.Look(s.recent()) {
		item := ui.MenuItem{Key: fmt.Sprint("recent.", i), Label: ui.Pen{}.Fit(r.Name(), 260), Disabled: r.Missing, Do: func() { s.openProject(r.Path) }}
		if r.Missing {
			item.Shortcut = "missing"
		}
		items = append(items, item)
	}
	return ui.MenuItem{Key: "recent", Label: "Open a recent project", Items: items, Disabled: items == nil}
}
