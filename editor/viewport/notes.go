package viewport

import (
	"image/color"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/stage/render"
)

// Annotator is a Tool that has more to show in the scene than handles.
type Annotator interface {
	Annotate(into *Notes, lens Lens)
}

// Notes is what tools add to one picture of the scene.
type Notes struct {
	Guides  render.Drawing // hidden by what stands before it
	Labels  []render.Label
	Marks   []Mark
	Hint    string // what to do next, at the foot of the view
	Waiting bool   // more is being worked out, and another picture will be asked for
}

// Mark names a place in the world that is no handle, and says what is there.
type Mark struct {
	Name, Text string
	At         mgl64.Vec3
}

// Strip is a Tool with buttons, which lie over the top of the view.
type Strip interface {
	DrawStrip(p *ui.Painter)
}

var (
	paper = color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}
	slate = color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xe0}
)

// Say writes over a place in the world.
func (n *Notes) Say(text string, at mgl64.Vec3) {
	if text != "" {
		n.Labels = append(n.Labels, render.Label{Text: text, At: at, Offset: [2]float64{0, -14}, Size: 13, Colour: paper, Plate: slate})
	}
}

// Before returns a point of the world that is seen at a point of the view.
func (l Lens) Before(p fyne.Position) mgl64.Vec3 { return l.Through(p).At(l.Distance) }

func (v *Viewport) annotate() {
	v.notes.Guides.Reset()
	v.notes = Notes{Guides: v.notes.Guides}
	for _, tool := range v.inUse() {
		if a, ok := tool.(Annotator); ok {
			a.Annotate(&v.notes, v.lens())
		}
	}
}

func (v *Viewport) drawNotes(p *ui.Painter) {
	for _, tool := range v.inUse() {
		if s, ok := tool.(Strip); ok {
			s.DrawStrip(p)
		}
	}
	if v.staged() {
		return
	}
	for _, m := range v.notes.Marks {
		if at, ahead := v.lens().Seen(m.At); ahead && p.Bounds.Has(at) {
			p.Name(ui.Around(at, 2), m.Name, m.Text)
		}
	}
	if v.notes.Hint == "" {
		return
	}
	room, pen := p.Bounds.Inset(8, 8), ui.Pen{Size: ui.SmallSize}
	lines := pen.Wrap(v.notes.Hint, room.W-20)
	box := room.CutBottom(float32(len(lines))*pen.LineHeight() + 10)
	box.W = 0
	for _, line := range lines {
		box.W = max(box.W, pen.Width(line)+21)
	}
	p.Fill(box, ui.Fade(p.Card, 0xe8), 6)
	p.Lines(box.Inset(10, 5), lines, pen)
	p.Name(box, "viewport/hint", v.notes.Hint)
}
