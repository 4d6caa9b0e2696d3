package editor

import (
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
)

func (s *studio) viewCommands() []core.Command {
	var commands []core.Command
	for i, w := range workspaces {
		commands = append(commands, core.Command{
			ID: "workspace." + w.id, Menu: "View", Name: w.title + " workspace", Keys: []string{fmt.Sprint("Ctrl+", i+1)},
			Checked: func() bool { return s.current == i }, Run: core.Surely(func() { s.switchTo(w.id) })})
	}
	panel := func(name, key string, dock **ui.Dock) core.Command {
		return core.Command{ID: "panel." + strings.ToLower(name), Menu: "View", Group: 3, Name: name + " panel", Keys: []string{key},
			Checked: func() bool { return !(*dock).Folded() }, Run: core.Surely(func() { (*dock).Fold(!(*dock).Folded()) })}
	}
	commands = append(commands, s.view.OverlayCommands()...)
	light := func() bool { return s.app.Preferences().Bool("light") }
	return append(commands,
		core.Command{ID: "frame", Menu: "View", Group: 1, Name: "Frame the selection", Keys: []string{"F"}, Run: core.Surely(func() {
			if own := s.workspaces[s.current].Frame; own == nil || !own() {
				s.view.Frame(s.core.Entities()...)
			}
		})},
		core.Command{ID: "frame.all", Menu: "View", Group: 1, Name: "Frame everything", Keys: []string{"Home"}, Run: core.Surely(func() { s.view.Frame() })},
		core.Command{ID: "camera.opening", Menu: "View", Group: 1, Name: "Go to the opening view", Run: core.Surely(s.view.Open)},
		panel("Left", "Ctrl+B", &s.leftDock),
		panel("Right", "Ctrl+Shift+B", &s.rightDock),
		panel("Bottom", "Ctrl+J", &s.bottomDock),
		core.Command{ID: "theme", Menu: "View", Group: 4, Name: "Light theme", Checked: light, Run: core.Surely(func() {
			s.app.Preferences().SetBool("light", !light())
			s.applyTheme()
		})},
		core.Command{ID: "deselect", Menu: "Edit", Group: 2, Name: "Select nothing", Keys: []string{"Escape"},
			Enabled: func() bool { return s.core.Selection() != core.Selection{} }, Run: core.Surely(func() { s.core.Select(core.Selection{}) })},
		core.Command{ID: "seed", Menu: "Play", Group: 2, Name: "Seed…", Run: core.Surely(s.askSeed)},
		core.Command{ID: core.SaveResultsID, Menu: "Play", Group: 2, Name: "Save the results…", Enabled: s.core.Playing, Run: core.Surely(s.pickResults)},
		s.outsideCommand(),
	)
}

// menu lists a menu's commands, with a line between groups.
func (s *studio) menu(title string) (items []ui.MenuItem) {
	var group int
	for _, cmd := range s.core.Commands() {
		if cmd.Menu != title {
			continue
		}
		if items != nil && cmd.Group != group {
			items = append(items, ui.MenuItem{})
		}
		list := &items
		if group = cmd.Group; cmd.Under != "" {
			if !slices.ContainsFunc(items, func(item ui.MenuItem) bool { return item.Key == cmd.Under }) {
				items = append(items, ui.MenuItem{Key: cmd.Under, Label: cmd.Under})
			}
			list = &items[slices.IndexFunc(items, func(item ui.MenuItem) bool { return item.Key == cmd.Under })].Items
		}
		*list = append(*list, workspace.Menu(s.core, cmd.ID)...)
		if cmd.ID == "open" {
			items = append(items, s.recentItem())
		}
	}
	return items
}

func (s *studio) askSeed() {
	ui.AskText(s.window.Canvas(), "Seed", "The same seed gives the same play; another gives other chances.", "Set",
		fmt.Sprint(s.core.Seed()), s.core.SetSeed)
}

// showPalette lists the commands that match what is typed, and runs the one chosen.
func (s *studio) showPalette() {
	find := func(typed string) (rows []ui.Row, current int) {
		for _, cmd := range s.core.Search(typed) {
			rows = append(rows, ui.Row{Key: cmd.ID, Lead: cmd.Menu, Text: cmd.Title(), Note: workspace.Shortcut(&cmd)})
		}
		return rows, 0
	}
	ui.SearchList{Name: "palette", Title: "Find a command", Hint: "Type part of its name", Empty: "No command has those words.",
		Find: find, OnChoose: s.core.Run}.Open(s.window.Canvas())
}
