package editor

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/internal/shipping"
	"troupe/projects/export"
	"troupe/projects/recovery"
)

func (e *exportDialog) pickFile() {
	if e.flush(); e.weight != nil && e.weight.Fault != nil {
		e.fail("There is no player for "+systemName(e.system), e.weight.Fault)
		return
	}
	e.dialog.Close()
	ending := export.Ending(e.system)
	e.pick("export", ui.Picker{Title: "Export a player for " + systemName(e.system), Verb: "Export", Saving: true, Name: e.core.Name() + "-player" + ending,
		Ending: ending, Shows: func(name string) bool { return filepath.Ext(name) == ending }, OnPick: e.ship})
}

// ship exports in the background, behind a bar that shows how far it has come.
func (e *exportDialog) ship(path string) {
	var shipment *core.Shipment
	dialog := ui.NewDialog("Exporting "+filepath.Base(path), "", ui.Answer{Label: "Cancel", Do: func() { shipment.Cancel() }})
	dialog.BodyHeight, dialog.Body = 36, ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Name(r, "export-progress", shipment.Step)
		p.Text(r.CutTop(20), shipment.Step+"…", ui.Pen{})
		r.CutTop(6)
		bar := r.CutTop(8)
		p.Fill(bar, p.Well, 4)
		p.Fill(bar.CutLeft(max(8, bar.W*float32(shipment.Share))), p.Accent, 4)
	})
	shipment = e.core.Export(path, e.system, func(s *core.Shipment) {
		if !s.Over {
			dialog.Body.Refresh()
			return
		}
		if dialog.Close(); s.Receipt != nil {
			e.showReceipt(s.Receipt)
		}
	})
	dialog.Open(e.window.Canvas())
}

func (e *exportDialog) showReceipt(r *shipping.Receipt) {
	message, answers := r.Program+"\n"+r.Summary(), []ui.Answer{{Label: "Close"}}
	if e.system == runtime.GOOS {
		answers = slices.Insert(answers, 0, ui.Answer{Label: "Run it", Do: func() { e.core.Try("Running the player", e.runPlayer(r.Program)) }})
	} else {
		message += "\nCopy it to a computer with " + systemName(e.system) + " to play it."
	}
	ui.NewDialog("The player is ready", message, answers...).Open(e.window.Canvas())
}

// runPlayer starts a player that may outlive the studio. If it fails, what it printed is shown.
func (s *studio) runPlayer(program string) error {
	program, err := filepath.Abs(program)
	if err != nil {
		return err
	}
	printed, err := os.CreateTemp("", "troupe-player-*.txt") // a pipe would end with the studio, and take the player with it
	if err != nil {
		return err
	}
	discard := func() {
		_ = printed.Close() // nothing in it is wanted any more
		_ = os.Remove(printed.Name())
	}
	cmd := exec.Command(program)
	cmd.Dir, cmd.Stderr = filepath.Dir(program), printed
	if err := cmd.Start(); err != nil {
		discard()
		return err
	}
	go func() {
		defer recovery.SaveFirst()
		defer discard()
		if err := cmd.Wait(); err != nil {
			text, _ := os.ReadFile(printed.Name()) // without it, the status will have to do
			s.core.Post(func() { s.fail("The player stopped", errors.New(cmp.Or(strings.TrimSpace(string(text)), err.Error()))) })
		}
	}()
	return nil
}
