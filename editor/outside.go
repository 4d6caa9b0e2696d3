package editor

import (
	"fmt"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/remote/outside"
)

func (s *studio) outsideCommand() core.Command {
	listening := func() bool {
		address, _ := s.core.Listening()
		return address != ""
	}
	return core.Command{ID: "outside", Menu: "Play", Group: 4, Name: "Listen for outside minds…", Checked: listening, Run: core.Surely(func() {
		if listening() {
			s.showListening()
			return
		}
		const asking = "Other programs can then be the minds of characters that are ticked Remote, and can use the console. " +
			"Give a port, which only this machine can reach, or a host and a port."
		ui.AskText(s.window.Canvas(), "Listen for outside minds", asking, "Listen", "7410", func(typed string) error {
			err := s.core.ListenOutside(typed)
			if err == nil {
				s.core.Post(s.showListening)
			}
			return err
		})
	})}
}

func (s *studio) showListening() {
	address, token := s.core.Listening()
	ui.NewDialog("Listening at "+address, fmt.Sprintf("A program needs this token, in %s:\n\n%s", outside.TokenVariable, token),
		ui.Answer{Label: "Copy the token", Do: func() { s.app.Clipboard().SetContent(token) }},
		ui.Answer{Label: "Stop listening", Do: s.core.StopListening},
		ui.Answer{Label: "Close"}).Open(s.window.Canvas())
}
