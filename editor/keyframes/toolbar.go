package keyframes

import (
	"cmp"
	"strings"

	"troupe/editor/ui"
	"troupe/editor/workspace"
)

const (
	iconKey     ui.Icon = `<path d="M8 3L13 8L8 13L3 8Z" fill="INK"/>`
	iconEarlier ui.Icon = `<path d="M4.5 4.5L1.5 8L4.5 11.5M10.5 4.5L14 8L10.5 11.5L7 8Z"/>`
	iconLater   ui.Icon = `<path d="M11.5 4.5L14.5 8L11.5 11.5M5.5 4.5L9 8L5.5 11.5L2 8Z"/>`
	iconLoop    ui.Icon = `<path d="M3 8.5V7.5C3 6 4 5 5.5 5H13M11 3L13 5L11 7M13 7.5V8.5C13 10 12 11 10.5 11H3M5 9L3 11L5 13"/>`
	iconAuto    ui.Icon = `<circle cx="8" cy="8" r="5.8"/><circle cx="8" cy="8" r="2.2" fill="INK"/>`
	iconSnap    ui.Icon = `<path d="M3.5 2.5V8C3.5 14.5 12.5 14.5 12.5 8V2.5H10V8C10 11 6 11 6 8V2.5Z"/>`
	iconOnion   ui.Icon = `<circle cx="10" cy="8" r="4.2"/><path d="M4.8 3.9C0.8 5 0.8 11 4.8 12.1"/>`
	iconMirror  ui.Icon = `<path d="M8 1.8V14.2M5.5 4.5V11.5H1.8Z"/><path d="M10.5 4.5V11.5H14.2Z" fill="INK"/>`
)

// toolbar is the row of buttons over a timeline. Each runs a command.
type toolbar struct {
	ui.Surface
	w                 *workbench
	model, clip, play *ui.Button
	left, right       []*ui.Button
	words             map[*ui.Button]string // shown in place of the icons on the right where there is room
	icons             map[*ui.Button]ui.Icon
}

func newToolbar(w *workbench) *toolbar {
	t := &toolbar{w: w, words: map[*ui.Button]string{}, icons: map[*ui.Button]ui.Icon{}}
	button := func(id string, icon ui.Icon, word string) *ui.Button {
		b := ui.NewIconButton("button/"+id, icon, "", func() { w.core.Run(id) })
		t.words[b], t.icons[b] = word, icon
		return b
	}
	t.model, t.clip = button("clip.character", ui.IconHuman, ""), button("clip.choose", ui.IconDown, "")
	t.play = button("keys.play", ui.IconPlay, "")
	t.model.Look, t.clip.Look = ui.Raised, ui.Raised
	t.left = []*ui.Button{t.model, t.clip, button("clip.new", ui.IconAdd, ""),
		button("keys.previous", iconEarlier, ""), t.play, button("keys.next", iconLater, ""), button("keys.key", iconKey, "")}
	t.right = []*ui.Button{button("clip.loop", iconLoop, "Loop"), button("keys.auto", iconAuto, "Auto-key"), button("keys.snapping", iconSnap, "Snap"),
		button("clip.onion", iconOnion, "Onion skin"), button("clip.walk", ui.IconRoute, "Over walk"), button("clip.mirror", iconMirror, "Mirror")}
	t.Init(t, t.draw)
	return t
}

func (t *toolbar) draw(p *ui.Painter) {
	a, r := t.w.animator, p.Bounds.Inset(8, 3)
	place := func(at ui.Rect, b *ui.Button) {
		cmd := t.w.core.Command(strings.TrimPrefix(b.Name, "button/"))
		b.Disabled, b.On, b.Tip = !cmd.Usable(), cmd.Checked != nil && cmd.Checked(), strings.TrimSuffix(cmd.Title(), "…")
		if key := workspace.Shortcut(cmd); key != "" {
			b.Tip += " (" + key + ")"
		}
		p.Place(at, b)
		b.Refresh()
	}
	t.model.Label, t.clip.Label = ui.Pen{}.Fit(cmp.Or(a.Subject, "Character"), 90), ui.Pen{}.Fit(cmp.Or(a.Name(), "Clip"), 150)
	if t.play.Icon = ui.IconPlay; a.Playing {
		t.play.Icon = ui.IconPause
	}
	for i, b := range t.left {
		if b.Width() > r.W {
			return // the rest are in the menus
		}
		place(r.CutLeft(b.Width()), b)
		r.CutLeft([]float32{4, 2, 10, 0, 0, 0, 6}[i])
	}
	var wanted float32
	for _, b := range t.right {
		b.Label, b.Icon, b.Quiet = t.words[b], "", true
		wanted += b.Width() + 2
	}
	wordy := wanted <= r.W
	for i := len(t.right) - 1; i >= 0 && r.W >= 30; i-- {
		b := t.right[i]
		if !wordy {
			b.Label, b.Icon = "", t.icons[b]
		}
		place(r.CutRight(b.Width()), b)
		r.CutRight(2)
	}
}
