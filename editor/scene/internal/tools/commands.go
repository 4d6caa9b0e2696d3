package tools

import (
	"fmt"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
)

// modes is in the order of the strip.
var modes = []struct {
	mode              mode
	button, name, key string
}{
	{moving, "Move", "Move", "W"}, {rotating, "Rotate", "Rotate", "E"}, {scaling, "Scale", "Scale", "R"},
	{walling, "Wall", "Draw walls", ""}, {piercing, "Door", "Put doorways and doors in walls", ""},
	{routing, "Route", "Draw a route", ""}, {zoning, "Zone", "Draw a trigger zone", ""},
}

// Commands are the tools' part of the Scene menu.
func (k *Kit) Commands() []core.Command {
	c := k.core
	editing := func() bool { return k.view.Uses(k) && !c.Playing() }
	selected := func() bool { return c.Selection().Kind == core.Entity }
	var commands []core.Command
	for _, m := range modes {
		cmd := core.Command{ID: "tool." + string(m.mode), Menu: "Scene", Group: 2, Name: m.name, Enabled: editing,
			Checked: func() bool { return k.mode == m.mode }, Run: core.Surely(func() { k.choose(m.mode) })}
		if m.key != "" {
			cmd.Keys, cmd.Group = []string{m.key}, 1
		}
		commands = append(commands, cmd)
	}
	return append(commands,
		core.Command{ID: "tool.finish", Menu: "Scene", Group: 2, Name: "Finish drawing", Keys: []string{"Return", "KP_Enter", "Escape"},
			Enabled: func() bool { return editing() && k.drawing() }, Run: core.Surely(func() { k.choose(moving) })},
		core.Command{ID: "group", Menu: "Scene", Group: 3, Name: "Group", Keys: []string{"Ctrl+G"}, Enabled: selected, Run: c.Group},
		core.Command{ID: "drop", Menu: "Scene", Group: 3, Name: "Drop to the floor", Keys: []string{"End"},
			Enabled: func() bool { return selected() && editing() }, Run: k.drop},
		core.Command{ID: "snap", Menu: "Scene", Group: 4, Name: "Snap", Checked: func() bool { return k.view.Snap().On },
			Run: core.Surely(func() {
				snap := k.view.Snap()
				snap.On = !snap.On
				k.view.SetSnap(snap)
			})},
		k.stepCommand("snap.step", "Snap step", "metres", 0.001, 100, func(s *viewport.Snap) *float64 { return &s.Step }),
		k.stepCommand("snap.angle", "Snap angle", "degrees", 0.1, 180, func(s *viewport.Snap) *float64 { return &s.Angle }),
	)
}

// stepCommand asks for one of the snap's steps.
func (k *Kit) stepCommand(id, name, unit string, least, most float64, of func(*viewport.Snap) *float64) core.Command {
	now := func() string { return ui.FormatNumber(*of(new(k.view.Snap()))) }
	accept := func(typed string) error {
		v, err := ui.ParseNumber(typed)
		if err != nil {
			return err
		} else if v < least || v > most {
			return fmt.Errorf("write a number from %v to %v", least, most)
		}
		snap := k.view.Snap()
		*of(&snap) = v
		k.view.SetSnap(snap)
		return nil
	}
	return core.Command{ID: id, Menu: "Scene", Group: 4, Name: name + "…",
		Label: func() string { return fmt.Sprintf("%s: %s %s…", name, now(), unit) },
		Run: core.Surely(func() {
			ui.AskText(ui.Window(), name, "How many "+unit+" a snapped drag goes at a time. Ctrl does the opposite of the Snap switch.", "Set", now(), accept)
		})}
}

// key is one button of the strip.
type key struct {
	*ui.Button
	command string // whose state it shows; "" for none
	divided bool   // a line comes before it
}

func (k *Kit) makeStrip() {
	c := k.core
	add := func(name, label, command, tip string, divided bool) *ui.Button {
		b := ui.NewButton("tool/"+name, label, ui.Flat, func() { c.Run(command) })
		b.Tip, k.strip = tip, append(k.strip, key{b, command, divided})
		return b
	}
	for _, m := range modes {
		tip := m.name
		if m.key != "" {
			tip += " (" + m.key + ")"
		}
		add(string(m.mode), m.button, "tool."+string(m.mode), tip, m.mode == walling)
	}
	opens := func(b *ui.Button, ids ...string) {
		b.Do = func() { ui.ShowMenu(b, b.Under(b.Extent()), workspace.Menu(c, ids...)) }
	}
	var overlays []string
	for _, cmd := range k.view.OverlayCommands() {
		overlays = append(overlays, cmd.ID)
	}
	opens(add("overlays", "Overlays", "", "What is drawn besides the scene", true), overlays...)
	add("snap", "Snap", "snap", "Drag in steps. Ctrl does the opposite.", false)
	steps := add("steps", "", "", "The size of the steps", false)
	steps.Icon, steps.Quiet = ui.IconDown, true
	opens(steps, "snap.step", "snap.angle")
}

// DrawStrip puts the buttons at the top left, in as many rows as the view's width needs.
func (k *Kit) DrawStrip(p *ui.Painter) {
	const margin, pad, height, gap = 8, 3, 24, 9
	if k.strip == nil {
		k.makeStrip()
	}
	rects := make([]ui.Rect, len(k.strip))
	at, right := ui.Rect{X: margin + pad, Y: margin + pad, H: height}, float32(0)
	for i, b := range k.strip {
		if at.W = max(20, b.Width()-6); b.divided {
			at.X += gap
		}
		if at.X+at.W > p.Bounds.W-margin-pad {
			at.X, at.Y = margin+pad, at.Y+height+pad
		}
		rects[i], right = at, max(right, at.X+at.W)
		at.X += at.W + 1
	}
	p.Fill(ui.Rect{X: margin, Y: margin, W: right + pad - margin, H: at.Y + height + pad - margin}, p.Card, 6)
	for i, b := range k.strip {
		if b.divided && rects[i].X > margin+pad {
			p.Fill(ui.Rect{X: rects[i].X - gap/2 - 1, Y: rects[i].Y + 5, W: 1, H: height - 10}, p.Faint, 0)
		}
		if b.command != "" {
			if cmd := k.core.Command(b.command); b.On != cmd.Checked() || b.Disabled == cmd.Usable() {
				b.On, b.Disabled = cmd.Checked(), !cmd.Usable()
				b.Refresh()
			}
		}
		p.Place(rects[i], b.Button)
	}
}
