package editor

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
)

// statusBar says whether the project is saved and sound, what is going on, and how fast it plays.
type statusBar struct {
	ui.Surface
	speed *ui.Surface
}

func statusText(c *core.Core) string {
	parts := []string{"Saved"}
	switch {
	case c.Dirty():
		parts[0] = "Unsaved changes"
	case c.Path() == "":
		parts[0] = "Not saved yet"
	}
	errorCount, warnings := c.Count()
	if errorCount > 0 {
		parts = append(parts, diag.Counted(errorCount, "error"))
	}
	if warnings > 0 {
		parts = append(parts, diag.Counted(warnings, "warning"))
	}
	if errorCount+warnings == 0 {
		parts = append(parts, "no problems")
	}
	if notice := c.Notice(); notice != "" {
		parts = append(parts, notice)
	}
	return strings.Join(parts, "   ·   ")
}

func newStatusBar(s *studio) *statusBar {
	c, b := s.core, &statusBar{}
	cancel := ui.NewButton("cancel", "Cancel", ui.Flat, c.Cancel)
	b.speed = ui.NewSurface(func(p *ui.Painter) {
		if c.Playing() {
			text := fmt.Sprintf("tick %.2f ms", c.TickCost().Seconds()*1000)
			if rate := s.view.Rate(); rate > 0 && !c.Paused() {
				text = fmt.Sprintf("%.0f fps   ·   %s", rate, text)
			}
			p.Text(p.Bounds, text, ui.Pen{Colour: p.Dim, Size: ui.SmallSize, Align: fyne.TextAlignTrailing})
			p.Name(p.Bounds, "rate", text)
		}
	})
	b.Init(b, func(p *ui.Painter) {
		p.Fill(p.Bounds, p.Well, 0)
		r, text, pen := p.Bounds.Inset(ui.Margin, 2), statusText(c), ui.Pen{Colour: p.Dim, Size: ui.SmallSize}
		p.Place(r.CutRight(170), b.speed)
		p.Name(r, "status", text)
		p.Text(r.CutLeft(min(pen.Width(text)+8, r.W-70)), text, pen)
		if c.CanCancel() {
			p.Place(r.CutLeft(cancel.Width()), cancel)
		}
	})
	c.Listen(core.DocumentChanged|core.PlayChanged|core.WorkChanged, func() {
		b.Refresh()
		b.speed.Refresh()
	})
	return b
}
