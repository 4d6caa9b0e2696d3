package rehearsing

import (
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/rehearsal"
)

// Pick asks the user for a path. Pickers of one kind begin in the same folder.
type Pick func(kind string, picker ui.Picker)

// Commands returns those of rehearsals, replays and tests. Show brings the tab into sight.
func Commands(c *core.Core, pick Pick, show func()) []core.Command {
	commands := []core.Command{
		{ID: "rehearse", Menu: "Rehearse", Group: 5, Name: "Rehearse", Keys: []string{"Ctrl+R"}, Run: core.Surely(func() {
			show()
			c.Rehearse()
		})},
		{ID: "rehearse.cancel", Menu: "Rehearse", Group: 5, Name: "Cancel the rehearsal", Enabled: func() bool { return c.Rehearsal().Running() },
			Run: core.Surely(c.CancelRehearsal)},
		{ID: "test.save", Menu: "Rehearse", Group: 5, Name: "Keep this play as a test", Enabled: c.CanRecord, Run: core.Surely(c.SaveTest)},
		{ID: "replay.open", Menu: "File", Group: 2, Name: "Open a replay…", Run: core.Surely(func() {
			pick("replay", ui.Picker{Title: "Open a replay", Verb: "Open", Shows: ui.Ending(rehearsal.ReplayEnding),
				OnPick: func(path string) { c.Try("Opening the replay", c.OpenReplay(path)) }})
		})},
		{ID: "replay.save", Menu: "File", Group: 2, Name: "Save a replay…", Enabled: c.CanRecord, Run: core.Surely(func() {
			if c.Playing() && !c.Paused() {
				c.Run("pause")
			}
			pick("replay", ui.Picker{Title: "Save a replay", Verb: "Save", Saving: true, Name: c.Name() + rehearsal.ReplayEnding, Ending: rehearsal.ReplayEnding,
				Message: "Whoever has this project can open it at this very moment.", Shows: ui.Ending(rehearsal.ReplayEnding), OnPick: c.SaveReplay})
		})},
	}
	for _, format := range rehearsal.Formats {
		commands = append(commands, core.Command{ID: exportID(format), Menu: "Rehearse", Group: 6, Name: "Export the rehearsal as " + format.Title + "…",
			Enabled: func() bool { return c.Rehearsal().Report != nil }, Run: core.Surely(func() {
				pick("results", ui.Picker{Title: "Export the rehearsal", Verb: "Export", Saving: true, Name: c.Name() + "-rehearsal" + format.Ending,
					Ending: format.Ending, Shows: ui.Ending(format.Ending), OnPick: func(path string) { c.ExportRehearsal(format, path) }})
			})})
	}
	return commands
}

func exportID(format rehearsal.Format) string { return "rehearse." + format.Name }
