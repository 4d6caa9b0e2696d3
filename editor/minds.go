package editor

import (
	"troupe/editor/core"
	"troupe/editor/debugger"
	"troupe/editor/ui"
	"troupe/editor/viewport"
)

const propertiesID = "properties"

// minds is the window's means of seeing into one: the inspector beside Properties, its ghosts, and the console.
type minds struct {
	right     *ui.Tabs
	inspector *debugger.Inspector
	ghosts    viewport.Tool
	console   *debugger.Console
}

// buildMinds makes the right-hand panel. During play it turns to the Mind tab for each character that is selected,
// unless the user has chosen Properties, and back for whatever only Properties describes.
func (s *studio) buildMinds() {
	c := s.core
	s.inspector, s.console = debugger.NewInspector(c), debugger.NewConsole(c)
	s.ghosts = s.inspector.Ghosts(s.view)
	s.right = ui.NewTabs(ui.NewTab(propertiesID, "Properties", s.form), ui.NewTab(debugger.MindID, "Mind", s.inspector))
	s.inspector.Shown = func() bool { return s.right.Strip.Current == debugger.MindID && !s.rightDock.Folded() }
	s.inspector.Reveal = func() {
		s.rightDock.Fold(false)
		s.right.Choose(debugger.MindID)
	}
	var playing, declined bool
	var selected core.Selection
	s.right.Strip.OnChoose = func(id string) {
		declined = id == propertiesID
		s.right.Choose(id)
	}
	c.Listen(core.PlayChanged|core.SelectionChanged, func() {
		if playing == c.Playing() && (!playing || selected == c.Selection()) {
			return
		}
		playing, selected, declined = c.Playing(), c.Selection(), declined && playing
		switch kind := selected.Kind; {
		case !playing || kind != core.Entity && kind != core.World && kind != core.Text:
			s.right.Choose(propertiesID)
		case kind == core.Entity && !declined && s.inspector.HasMind():
			s.right.Choose(debugger.MindID)
		}
	})
	c.Register(core.Command{ID: "console", Menu: "Play", Group: 4, Name: "Console", Keys: []string{"Ctrl+K"}, Run: core.Surely(func() {
		s.showWelcome(false)
		s.bottomDock.Fold(false)
		s.bottom.Choose(debugger.ConsoleID)
		s.console.Edit()
	})})
}
