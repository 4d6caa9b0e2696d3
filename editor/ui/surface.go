package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Surface is a widget that is painted by a function, whenever it is resized or refreshed.
type Surface struct {
	widget.BaseWidget
	Least fyne.Size // its smallest size

	self     fyne.Widget
	paint    func(*Painter)
	painter  Painter
	painting bool
}

// NewSurface makes a surface that takes no input.
func NewSurface(paint func(*Painter)) *Surface {
	s := &Surface{}
	s.Init(s, paint)
	return s
}

// Init sets up a surface that is embedded in the widget self.
func (s *Surface) Init(self fyne.Widget, paint func(*Painter)) {
	s.self, s.paint = self, paint
	s.ExtendBaseWidget(self)
}

// CreateRenderer is for Fyne.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer { return surfaceRenderer{s} }

// MinSize is for Fyne, which asks every object at every frame.
func (s *Surface) MinSize() fyne.Size { return s.Least }

// InSight reports whether the widget is part of what the window shows now.
func (s *Surface) InSight() bool { return holds(s.canvas().Content(), s.self) }

func holds(whole, part fyne.CanvasObject) bool {
	s, ok := whole.(interface{ surface() *Surface })
	return whole == part || ok && slices.ContainsFunc(s.surface().painter.objects, func(o fyne.CanvasObject) bool { return holds(o, part) })
}

func (s *Surface) surface() *Surface { return s }

func (s *Surface) canvas() fyne.Canvas { return canvasOf(s.self) }

// canvasOf also answers for an object that has not been drawn yet, since the editor has one window.
func canvasOf(o fyne.CanvasObject) fyne.Canvas {
	if c := fyne.CurrentApp().Driver().CanvasForObject(o); c != nil {
		return c
	}
	return Window()
}

// Window is where dialogs open.
func Window() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

// Under returns the place in the window just below a part of the surface, where a menu would open.
func (s *Surface) Under(part Rect) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(s.self).AddXY(part.X, part.Y+part.H+2)
}

// Extent is the whole surface, in its own coordinates.
func (s *Surface) Extent() Rect { return Rect{W: s.Size().Width, H: s.Size().Height} }

type surfaceRenderer struct{ *Surface }

func (surfaceRenderer) Destroy()                       {}
func (r surfaceRenderer) Objects() []fyne.CanvasObject { return r.painter.objects }

func (r surfaceRenderer) Layout(size fyne.Size) {
	if r.painting || size.Width <= 0 || size.Height <= 0 {
		return
	}
	r.painting = true
	r.painter.begin(size)
	r.paint(&r.painter)
	r.painting = false
	canvas.Refresh(r.self)
}

func (r surfaceRenderer) Refresh() { r.Layout(r.Size()) }
