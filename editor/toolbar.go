package editor

import (
	"fmt"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/debugger"
	"troupe/editor/ui"
	"troupe/editor/workspace"
)

// toolbar is the workspaces, the play controls and Export.
type toolbar struct {
	ui.Surface
	workspaces *ui.TabStrip
	clock      *ui.Surface
}

func newToolbar(s *studio) *toolbar {
	c, t := s.core, &toolbar{}
	t.workspaces = ui.NewTabStrip("workspace", func(id string) { c.Run("workspace." + id) })
	for _, w := range workspaces {
		t.workspaces.Tabs = append(t.workspaces.Tabs, ui.NewTab(w.id, w.title, nil))
	}
	button := func(id string, icon ui.Icon) *ui.Button {
		cmd := c.Command(id)
		return ui.NewIconButton(id, icon, fmt.Sprintf("%s (%s)", cmd.Name, workspace.Shortcut(cmd)), func() { c.Run(id) })
	}
	play, pause, step, stop := button("play", ui.IconPlay), button("pause", ui.IconPause), button("step", ui.IconStep), button("stop", ui.IconStop)
	export := button("export", "")
	export.Label = "Export"
	speed := ui.NewIconButton("speed", "", "Speed of play", nil)
	speed.Do = func() { ui.ShowMenu(speed, speed.Under(speed.Extent()), workspace.Menu(c, core.SpeedCommands()...)) }
	seed := ui.NewIconButton("seed", "", "The same seed gives the same play", func() { c.Run("seed") })
	speed.Quiet, seed.Quiet = true, true
	volume := newVolumeButton(c)
	t.clock = ui.NewSurface(func(p *ui.Painter) {
		text := debugger.Clock(c.Time())
		p.Text(p.Bounds, text, ui.Pen{Colour: p.Dim, Align: fyne.TextAlignCenter})
		p.Name(p.Bounds, "time", text)
	})
	t.Init(t, func(p *ui.Painter) {
		r := p.Bounds.Inset(6, 0)
		p.Place(r.CutLeft(r.W/2-130), t.workspaces)
		r = r.Inset(0, 6)
		p.Place(r.CutRight(export.Width()), export)
		for _, b := range []*ui.Button{play, pause, step, stop, speed} {
			p.Place(r.CutLeft(b.Width()), b)
			r.CutLeft(2)
		}
		p.Place(r.CutLeft(56), t.clock)
		p.Place(r.CutLeft(seed.Width()), seed)
		p.Place(r.CutLeft(volume.Width()), volume)
	})
	update := func() {
		lit := map[bool]ui.ButtonLook{true: ui.Primary, false: ui.Flat}
		play.Look, pause.Look = lit[c.Playing() && !c.Paused()], lit[c.Paused()]
		pause.Disabled, stop.Disabled = !c.Playing(), !c.Playing()
		speed.Label, seed.Label = ui.FormatNumber(c.Speed())+"×", fmt.Sprint("seed ", c.Seed())
		for _, o := range []fyne.CanvasObject{play, pause, stop, speed, seed, t.clock, t} {
			o.Refresh()
		}
	}
	c.Listen(core.PlayChanged, update)
	update()
	return t
}
