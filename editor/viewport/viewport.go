// Package viewport is the 3D view as a widget: its camera, its picture, and the tools that work in it.
package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
	"troupe/stage/screen"
)

// Viewport shows the scene, or the play in progress.
type Viewport struct {
	ui.Pane
	Overlays Overlays
	Menu     func() []ui.MenuItem // for a right click
	OnFrame  func()               // after each new picture

	core      *core.Core
	camera    camera.Camera
	opening   bool // the camera is the scene's opening one, and is worked out again if the view changes shape
	ride      ride
	driving   driving
	stage     Stage
	closeUp   camera.Camera // for a stage
	framed    string        // the subject that closeUp was set for
	strayed   mgl64.Vec3
	tools     []Tool
	holder    Tool // took the press of the gesture in progress
	picture   *picture
	describer stage.Describer
	screen    screen.Layer
	pictured  fyne.Size
	notes     Notes
	snap      Snap
	prefs     fyne.Preferences // nil until Remember
}

// New makes the viewport. It shows nothing until Start.
func New(c *core.Core) *Viewport {
	v := &Viewport{core: c, opening: true, snap: DefaultSnap, Overlays: Overlays{Sight: true, Beliefs: true, Names: true, Grid: true}}
	v.Init(v, v.draw, v.handle)
	v.picture = newPicture(v.Describe, func() {
		v.Refresh()
		v.OnFrame()
	})
	c.Listen(core.Opened, v.Open)
	v.camera = camera.LookAt(mgl64.Vec3{4, 9, 9}, mgl64.Vec3{}, 0) // until it is first shown
	c.Listen(core.Opened, func() { v.ride, v.driving = ride{}, driving{} })
	c.Listen(core.PlayChanged, v.drive)
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.PlayChanged|core.Ticked, v.Redraw)
	c.Listen(core.DocumentChanged, func() { v.opening = v.opening && !c.Dirty() })
	return v
}

// Start begins to draw. It must be called on the main goroutine, once Fyne is running.
func (v *Viewport) Start() { v.picture.start() }

// Close ends the drawing. It must be called before Fyne stops.
func (v *Viewport) Close() { v.picture.close() }

// Redraw asks for a new picture. Nothing is drawn until something asks.
func (v *Viewport) Redraw() {
	if v.picture != nil { // the zero Viewport shows nothing
		v.picture.invalidate()
	}
}

// Showing reports whether there is a picture yet.
func (v *Viewport) Showing() bool { return v.picture.shown != nil }

// Settled reports whether the picture is the scene as it is now, at its best, so that no more will be drawn.
func (v *Viewport) Settled() bool {
	p := v.picture
	return !v.notes.Waiting && !p.stale && !p.busy && p.quality == render.Best && p.shown != nil
}

// Rate is how many pictures a second have been shown lately.
func (v *Viewport) Rate() float64 { return v.picture.rate }

// SetTools replaces the tools.
func (v *Viewport) SetTools(tools []Tool) {
	v.tools, v.holder = tools, nil
	v.Redraw()
}

// Uses reports whether a tool is one of those in use.
func (v *Viewport) Uses(tool Tool) bool { return slices.Contains(v.inUse(), tool) }

// Camera returns the view as it is now.
func (v *Viewport) Camera() camera.Camera { return v.camera }

func (v *Viewport) lens() Lens {
	return Lens{v.following(), camera.Size{Width: float64(v.Size().Width), Height: float64(v.Size().Height)}, v.snap}
}

// find returns the indices of those entities that a scene has.
func find(sc *scene.Scene, names []string) (found []int) {
	for _, name := range slices.Backward(names) { // the last picked comes first
		if i := sc.Find(name); i >= 0 {
			found = append(found, i)
		}
	}
	return found
}

// Describe says what the next picture is to hold, at some pixels to a point. It needs no OpenGL.
func (v *Viewport) Describe(into *render.Frame, scale float64) {
	if v.staged() {
		v.notes = Notes{}
		v.describeStage(into, scale)
		return
	}
	v.rideOn()
	v.drive()
	c := v.core
	sc, frame := c.Stage()
	options := stage.Options{Scale: scale, Grid: v.Overlays.Grid && !c.Playing(), Helpers: !c.Playing(), Names: v.Overlays.Names}
	options.Selected, options.Sight, options.AllSight = find(sc, c.InFocus()), v.Overlays.Sight, v.Overlays.AllSight
	if options.Sight && len(options.Selected) > 0 {
		options.Path = c.Walk(options.Selected[0])
	}
	options.Size, options.Screen, v.screen.Top = v.picture.size, &v.screen, 34 // under the tools' buttons
	v.annotate()
	for _, i := range options.Selected {
		if options.Sight && sc.Entities[i].Kind == scene.Character {
			v.notes.Marks = append(v.notes.Marks, Mark{Name: "cone/" + sc.Entities[i].Name, At: frame.Figures[i].Position})
		}
	}
	options.Guides, options.Labels = v.notes.Guides, v.notes.Labels
	if options.Focus = v.Overlays.Focus; c.Playing() {
		c.Desk().Show(&options)
	}
	for _, tool := range v.inUse() {
		tool.Draw(&options.Overlay, v.lens())
	}
	v.describer.Describe(into, sc, frame, v.camera, options)
	v.haunt(into, sc, frame)
}

func (v *Viewport) draw(p *ui.Painter) {
	if v.pictured != v.Size() {
		if v.pictured = v.Size(); v.opening {
			v.Open()
		}
	}
	if err := v.picture.err; err != nil {
		p.Fill(p.Bounds, p.Canvas, 0)
		p.Hint(p.Bounds, "The scene cannot be shown: "+err.Error()+".\n\nYou can still edit, play, save and export.")
		p.Name(p.Bounds, "viewport", err.Error())
		return
	}
	p.Place(p.Bounds, v.picture.raster)
	p.Name(p.Bounds, "viewport", "")
	v.drawNotes(p)
	v.nameScreen(p)
	for _, tool := range v.inUse() {
		for name, place := range tool.Handles(v.lens()) {
			if at, ahead := v.lens().Seen(place); ahead {
				p.Name(ui.Around(at, 2), "handle/"+name, "")
			}
		}
	}
}

func (v *Viewport) handle(e ui.Event) {
	if v.pointAtScreen(e) {
		return
	}
	if v.driveClick(e) {
		e.Kind = ui.Cancel
	}
	offered := v.inUse()
	if v.holder != nil && e.Kind != ui.Wheel {
		offered = []Tool{v.holder}
	}
	if e.Kind == ui.Release || e.Kind == ui.Cancel {
		if v.holder != nil && !e.Moved {
			offered = v.inUse()[max(0, slices.Index(v.inUse(), v.holder)):] // it may pass a mere click on
		}
		v.holder = nil
	}
	for _, tool := range offered {
		if tool.Handle(e, v.lens()) {
			if e.Kind == ui.Press {
				v.holder = tool
			}
			v.Redraw()
			return
		}
	}
	dx, dy := float64(e.Delta.DX), float64(e.Delta.DY)
	switch {
	case e.Click(ui.Right):
		ui.ShowMenu(v, e.InWindow, v.Menu())
		return
	case v.steerView(e):
		return
	case e.Kind == ui.Wheel:
		v.eye().Zoom(dy)
	case e.Kind == ui.Drag && e.Held(fyne.KeyModifierShift):
		v.eye().Pan(dx, dy, v.lens().Size)
	case e.Kind == ui.Drag:
		v.eye().Orbit(dx, dy)
	default:
		return
	}
	v.opening = v.opening && v.staged()
	v.Redraw()
}
