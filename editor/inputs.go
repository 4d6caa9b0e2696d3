package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/core"
	"troupe/editor/ui"
)

// inputsEnding is that of an input log.
const inputsEnding = ".jsonl"

func (s *studio) inputCommands() []core.Command {
	c := s.core
	isLog := func(name string) bool { return strings.HasSuffix(strings.ToLower(name), inputsEnding) }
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

// bindPlayKeys tells the viewport of bare keys as they go down and up, which is before any becomes a command.
func (s *studio) bindPlayKeys() {
	canvas, ok := s.window.Canvas().(desktop.Canvas)
	driver, alike := s.app.Driver().(desktop.Driver)
	if !ok || !alike {
		return
	}
	canvas.SetOnKeyDown(func(e *fyne.KeyEvent) {
		if s.window.Canvas().Overlays().Top() == nil && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift == 0 {
			s.view.KeyDown(e.Name)
		}
	})
	canvas.SetOnKeyUp(func(e *fyne.KeyEvent) { s.view.KeyUp(e.Name) })
}
