package keyframes

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/keyframes/internal/plot"
	"troupe/editor/ui"
	"troupe/projects/keys"
)

// Sizes, in Fyne's units.
const (
	labelsWidth = 168
	rulerHeight = 26
	laneHeight  = 23
	sideRoom    = 22 // between the ends of a fitted clip and those of the view
	keyRadius   = 6
	keyPitch    = 5 // keys closer together than this are drawn as one
	mostNamed   = 60
)

// span is the part of time that is in sight. Both views share one.
type span struct {
	left      float64 // seconds
	perSecond float64 // units
	fitted    bool    // it follows the clip and the panel's size, until the user pans or zooms
	firstRow  int     // under the summary
	revealed  keys.ID // the last track that was scrolled into sight
}

// field is what a timeline shows beside its rows: the dope sheet's lanes, or curves.
type field interface {
	plot(on *plot.Plot, colours *ui.Palette)
	label(p *ui.Painter)
	// grab returns what a drag from a press does and the name of its step, or nil if the press is on nothing.
	grab(e ui.Event) (drag func(ui.Event), step string)
	// boxed returns a selection with the keys in a box added.
	boxed(s keys.Selection, box ui.Rect) keys.Selection
}

// timeline is the rows' names, the ruler, the trim and the playhead, round a field.
type timeline struct {
	ui.Pane
	*span
	w     *workbench
	a     *animator.Animator
	field field

	rows   []animator.Row // those in sight
	hidden int            // rows that are not
	plot   plot.Plot
	stale  bool
	raster *canvas.Raster
	head   *ui.Surface // apart from the rest, so that scrubbing draws no key again

	drag func(ui.Event)
	step string
	box  ui.Rect
}

func newTimeline(w *workbench, makeField func(*timeline) field) *timeline {
	t := &timeline{span: &w.span, w: w, a: w.animator}
	t.field = makeField(t)
	t.Init(t, t.draw, t.handle)
	t.raster = canvas.NewRaster(t.picture)
	t.raster.ScaleMode = canvas.ImageScalePixels
	t.head = ui.NewSurface(t.drawHead)
	return t
}

// lanes is where the field is.
func (t *timeline) lanes() ui.Rect {
	r := t.Extent()
	r.CutLeft(labelsWidth)
	r.CutTop(rulerHeight)
	return r
}

func (t *timeline) x(time float64) float32 {
	return labelsWidth + float32(max(-1e5, min((time-t.left)*t.perSecond, 1e5)))
}

func (t *timeline) time(x float32) float64 { return t.left + float64(x-labelsWidth)/t.perSecond }

// lane is the whole width of one of the rows in sight.
func (t *timeline) lane(row int) ui.Rect {
	return ui.Rect{Y: rulerHeight + float32(row)*laneHeight, W: t.Size().Width, H: laneHeight}
}

func (t *timeline) rowAt(y float32) int { return int(math.Floor(float64(y-rulerHeight) / laneHeight)) }

// show fills the view with the time between two moments.
func (t *timeline) show(from, to float64) {
	t.perSecond = float64(max(t.lanes().W-2*sideRoom, 50)) / max(to-from, 0.2)
	t.left = from - sideRoom/t.perSecond
}

// frame goes to the trimmed piece, or from there to the whole clip.
func (t *timeline) frame() {
	left, perSecond := t.left, t.perSecond
	t.show(t.a.Cut().From, t.a.Cut().To)
	t.fitted = t.a.File.Trim == nil || t.left == left && t.perSecond == perSecond
	t.Refresh()
}

// ticks returns the times in sight that have a line.
func (t *timeline) ticks() (times []float64) {
	pitch := max(0.1, plot.Pitch(46/t.perSecond))
	for n := math.Ceil(max(0, t.left) / pitch); t.x(n*pitch) < t.Size().Width; n++ {
		times = append(times, keys.Round(n*pitch))
	}
	return times
}

func (t *timeline) picture(width, height int) image.Image {
	if !t.stale && t.plot.Picture != nil && t.plot.Picture.Rect.Size() == image.Pt(width, height) {
		return t.plot.Picture
	}
	colours, on, lanes := ui.Colours(), &t.plot, t.lanes()
	on.Begin(width, height, float32(width)/max(t.Size().Width, 1), colours.Panel)
	if t.stale = false; t.a.Clip == nil {
		return on.Picture
	}
	cut := t.a.Cut()
	on.Fill(ui.Rect{W: t.x(cut.From), H: t.Size().Height}, colours.Well)
	on.Fill(ui.Rect{X: t.x(cut.To), W: 2e5, H: t.Size().Height}, colours.Well)
	for _, time := range t.ticks() {
		on.Fill(ui.Rect{X: t.x(time), Y: lanes.Y - 4, W: 1, H: lanes.H + 4}, colours.Line)
	}
	t.field.plot(on, colours)
	if t.a.File.Trim != nil {
		on.Fill(ui.Rect{W: t.x(cut.From), H: t.Size().Height}, ui.Fade(colours.Well, 0x90))
		on.Fill(ui.Rect{X: t.x(cut.To), W: 2e5, H: t.Size().Height}, ui.Fade(colours.Well, 0x90))
	}
	on.Fill(ui.Rect{W: labelsWidth, H: t.Size().Height}, colours.Panel)
	return on.Picture
}

func (t *timeline) draw(p *ui.Painter) {
	if t.a.Clip == nil {
		t.rows = nil
		p.Hint(p.Bounds, t.w.advice())
		p.Name(p.Bounds, "timeline", t.w.advice())
		return
	}
	if t.fitted && !t.a.Dragging() || t.perSecond == 0 {
		t.show(0, max(t.a.End(), 1))
	}
	all, room := t.a.Rows(), max(1, int(t.lanes().H/laneHeight)-1)
	t.hidden = max(0, len(all)-1-room)
	if i := slices.IndexFunc(all, func(row animator.Row) bool { return row.Leaf() && row.Track == t.a.Focus }); i > 0 && t.revealed != t.a.Focus {
		t.firstRow, t.revealed = min(max(t.firstRow, i-room), i-1), t.a.Focus
	}
	t.firstRow = max(0, min(t.firstRow, t.hidden))
	t.rows, t.stale = append(all[:1:1], all[1+t.firstRow:min(len(all), 2+t.firstRow+room)]...), true
	p.Place(p.Bounds, t.raster)
	t.raster.Refresh()
	p.Name(t.lanes(), "timeline", "")
	t.drawRows(p)
	t.drawRuler(p)
	t.field.label(p)
	if t.box.W > 0 {
		p.Box(t.box, ui.Fade(p.Accent, 0x22), p.Accent, 1, 0)
	}
	p.Place(p.Bounds, t.head)
	t.head.Refresh()
}

func (t *timeline) drawRows(p *ui.Painter) {
	for i, row := range t.rows {
		r, pen := t.lane(i), ui.Pen{Bold: i == 0}
		r.W = labelsWidth
		p.Name(r, "row/"+row.Key, row.Label)
		if row.Leaf() && row.Track == t.a.Focus {
			p.Fill(r.Inset(4, 0), p.Selected, 4)
		}
		switch r.CutLeft(6); {
		case row.Group && len(row.Tracks) > 0 && row.Open:
			p.Icon(r.CutLeft(16), ui.IconDown, p.Dim)
		case row.Group && len(row.Tracks) > 0:
			p.Icon(r.CutLeft(16), ui.IconRight, p.Dim)
		case row.Missing:
			p.Icon(r.CutLeft(26).Middle(13, 13), ui.IconWarning, p.Accent)
		case row.Leaf():
			r.CutLeft(26)
			pen.Size = ui.SmallSize
		default:
			r.CutLeft(16)
		}
		p.Text(r.Inset(2, 0), row.Label, pen)
	}
	if t.hidden > 0 {
		track := t.lanes().H - laneHeight
		p.Thumb(ui.Rect{Y: t.lane(1).Y, W: labelsWidth + 1, H: track}, track/(track+float32(t.hidden)*laneHeight), float32(t.firstRow)/float32(t.hidden))
	}
}

// trimGrips are the tabs just outside the trim's two ends.
func (t *timeline) trimGrips() [2]ui.Rect {
	cut := t.a.Cut()
	return [2]ui.Rect{{X: t.x(cut.From) - 19, Y: 3, W: 8, H: 18}, {X: t.x(cut.To) + 12, Y: 3, W: 8, H: 18}}
}

func (t *timeline) drawRuler(p *ui.Painter) {
	p.Name(ui.Rect{X: labelsWidth, W: t.lanes().W, H: rulerHeight}, "ruler", "")
	for _, time := range t.ticks() {
		r, text := ui.Rect{X: t.x(time) - 22, Y: 3, W: 45, H: 18}, strconv.FormatFloat(time, 'f', 1, 64)
		if r.X+12 >= labelsWidth && r.X+r.W-10 <= p.Bounds.W {
			p.Text(r, text, ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignCenter})
			p.Name(r, "tick/"+text, "")
		}
	}
	ink := p.Faint
	if t.a.File.Trim != nil {
		ink = p.Accent
	}
	for i, grip := range t.trimGrips() {
		if grip.X >= labelsWidth {
			p.Fill(grip, ink, 3)
			p.Fill(grip.Middle(2, 8), p.Panel, 1)
			p.Fill(ui.Rect{X: min(grip.X+8, t.x(t.a.Cut().To)), Y: 20, W: 12, H: 1}, p.Faint, 0)
			p.Name(grip, "trim/"+[]string{"start", "end"}[i], "")
		}
	}
}

func (t *timeline) drawHead(p *ui.Painter) {
	if t.a.Clip == nil {
		return
	}
	clock := fmt.Sprintf("%.2f s   frame %d", t.a.Time, int(math.Round(t.a.Time*keys.Rate)))
	pen, r := ui.Pen{Colour: p.Dim, Size: ui.SmallSize}, ui.Rect{X: 12, W: labelsWidth - 14, H: rulerHeight}
	if t.a.Unkeyed() {
		clock, pen.Colour = "Not keyed: press K", p.Accent
	}
	p.Text(r, clock, pen)
	p.Name(r, "playhead", clock)
	if x := t.x(t.a.Time); x >= labelsWidth {
		p.Fill(ui.Rect{X: x - 1, Y: rulerHeight - 6, W: 2, H: p.Bounds.H}, p.Blue, 0)
		p.Fill(ui.Rect{X: x - 4, Y: rulerHeight - 7, W: 8, H: 7}, p.Blue, 2)
	}
}
