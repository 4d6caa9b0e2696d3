package editor

import (
	"troupe/editor/core"
	"troupe/editor/ui"
)

// inputsEnding is that of an input log.
const inputsEnding = ".jsonl"

func (s *studio) inputCommands() []core.Command {
	c := s.core
	isLog := ui.Ending(inputsEnding)
	return []core.Command{
		{ID: "camera.next", Menu: "Play", Group: 2, Name: "Next camera (C)", Enabled: c.Playing, Run: core.Surely(func() {
			c.Desk().NextCamera()
			s.view.Redraw()
		})},
		{ID: "inputs.save", Menu: "Play", Group: 2, Name: "Save the inputs…", Enabled: c.HasInputs, Run: core.Surely(func() {
			s.pick("inputs", ui.Picker{Title: "Save what you did in this play", Verb: "Save", Saving: true, Name: c.Name() + "-inputs" + inputsEnding,
				Ending: inputsEnding, Shows: isLog, OnPick: c.SaveInputs})
		})},
		{ID: "inputs.play", Menu: "Play", Group: 2, Name: "Play back inputs…", Run: core.Surely(func() {
			s.pick("inputs", ui.Picker{Title: "Play back inputs", Verb: "Play", Shows: isLog, OnPick: func(path string) {
				if err := c.PlayInputs(path); err != nil {
					s.fail("The inputs cannot be played back", err)
				}
			}})
		})},
	}
}
