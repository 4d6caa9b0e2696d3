// Package tools is what the Scene workspace does in the viewport: its gizmos and handles, the drawing of walls, routes
// and zones, its overlays, and the strip of buttons that chooses among them.
package tools

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/smart"
	"troupe/editor/scene/internal/survey"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

type (
	vec  = mgl64.Vec3
	lens = viewport.Lens
)

var up = vec{0, 1, 0}

// mode is what the left button does.
type mode string

const (
	moving   mode = "move"
	rotating mode = "rotate"
	scaling  mode = "scale"
	walling  mode = "wall"
	piercing mode = "door"
	routing  mode = "route"
	zoning   mode = "zone"
)

// site is the open scene, as something to measure and build in.
type site struct{ core *core.Core }

// Kit is all of the tools, as one.
type Kit struct {
	site
	view *viewport.Viewport
	mode mode

	move   *viewport.Move
	pick   *viewport.Pick
	grips  *grips
	pencil *pencil
	holder viewport.Tool // took the press of the gesture in progress

	point    int // of the selected route, chosen by a click; -1 for none
	surveyor survey.Surveyor
	solids   [][2]vec // the colliders' edges, while they are shown
	ways     [][]vec  // along the legs of the selected routes
	blocked  []survey.Leg
	strip    []key
}

// New makes the tools of a viewport.
func New(c *core.Core, view *viewport.Viewport) *Kit {
	k := &Kit{site: site{c}, view: view, mode: moving, move: viewport.NewMove(c), pick: viewport.NewPick(c), point: -1}
	k.grips, k.pencil = &grips{core: c, list: k.listGrips}, &pencil{Kit: k}
	k.move.Gripped = k.gripped
	k.surveyor = survey.Surveyor{Post: func(f func()) { c.Post(f) }, OnAnswer: view.Redraw}
	c.Listen(core.SelectionChanged, func() { k.point = -1 })
	c.Listen(core.Reshown, view.Redraw)
	c.Listen(core.DocumentChanged, k.pencil.follow)
	c.Listen(core.Opened|core.PlayChanged, func() {
		if k.drawing() {
			k.choose(moving)
		}
	})
	c.Offer(k.pointThings())
	return k
}

// gripped has a doorway that is moved by itself slide in its wall.
func (k *Kit) gripped() (put func(to vec) error) {
	if p, one := k.only(); one {
		if s := k.settingOf(p); len(s.walls) > 0 {
			return func(to vec) error { return k.slide(s, to) }
		}
	}
	return nil
}

func (k *Kit) drawing() bool { return k.mode != moving && k.mode != rotating && k.mode != scaling }

func (k *Kit) choose(m mode) {
	k.mode, k.holder, k.point, *k.pencil = m, nil, -1, pencil{Kit: k}
	k.view.Redraw()
}

// inUse lists the tools of the mode, the uppermost first.
func (k *Kit) inUse() []viewport.Tool {
	switch {
	case k.core.Playing():
		return []viewport.Tool{k.pick}
	case k.drawing():
		return []viewport.Tool{k.pencil}
	case k.mode == moving && k.core.Unfolded().List != smart.Spots.Key && k.core.Unfolded().List != smart.Moving.Key:
		return []viewport.Tool{k.grips, k.move, k.pick}
	}
	return []viewport.Tool{k.grips, k.pick}
}

// Handle offers an event to each tool of the mode in turn.
func (k *Kit) Handle(e ui.Event, view lens) (taken bool) {
	offered, holder := k.inUse(), k.holder
	switch {
	case e.Kind == ui.Hover || e.Kind == ui.Leave:
		for _, tool := range offered {
			taken = tool.Handle(e, view) || taken
		}
		return taken
	case e.Kind == ui.Wheel:
		return false
	case e.Kind == ui.Press:
		k.holder, k.point = nil, -1
	case e.Kind == ui.Drag:
		return holder != nil && holder.Handle(e, view)
	case holder != nil:
		k.holder = nil
		return holder.Handle(e, view) || k.pick.Handle(e, view) // a mere click may be passed on
	}
	for _, tool := range offered {
		if tool.Handle(e, view) {
			if e.Kind == ui.Press {
				k.holder = tool
			}
			return true
		}
		if e.Click(ui.Right) && k.point >= 0 {
			break // the context menu is the point's, whatever stands before it
		}
	}
	return false
}

// Draw adds the colliders and the handles.
func (k *Kit) Draw(into *render.Drawing, view lens) {
	k.drawFindings(into, view)
	k.drawSmart(into, view)
	for _, tool := range slices.Backward(k.inUse()) {
		tool.Draw(into, view)
	}
}

// Annotate adds the overlays, and what the tools have to say.
func (k *Kit) Annotate(into *viewport.Notes, view lens) {
	k.overlay(into)
	for _, tool := range k.inUse() {
		if a, ok := tool.(viewport.Annotator); ok {
			a.Annotate(into, view)
		}
	}
}

// Handles names every place that can be gripped.
func (k *Kit) Handles(view lens) map[string]vec {
	all := map[string]vec{}
	for _, tool := range k.inUse() {
		maps.Copy(all, tool.Handles(view))
	}
	return all
}

// placed is an entity of the scene at rest, and its pose in the world.
type placed struct {
	*scene.Entity
	at     vec
	facing float64
}

func (p placed) toWorld(own vec) vec { return scene.Turn(p.facing).Rotate(own).Add(p.at) }
func (p placed) toOwn(world vec) vec { return scene.Turn(-p.facing).Rotate(world.Sub(p.at)) }

func (k site) placed(name string) (placed, bool) {
	sc := k.core.Compiled()
	i := sc.Find(name)
	if i < 0 {
		return placed{}, false
	}
	at, facing := sc.Start(i)
	return placed{&sc.Entities[i], at, facing}, true
}

// only returns the selected entity, if there is just one.
func (k *Kit) only() (placed, bool) {
	p, ok := k.placed(k.core.Selection().Entity)
	return p, ok && len(k.core.Entities()) == 1
}

// rounded rounds a length to the snap's step, if the event snaps, and else to a finer one.
func rounded(metres, fine float64, e ui.Event, view lens) float64 {
	if view.Snap.Snaps(e) {
		fine = view.Snap.Step
	}
	return viewport.Round(metres, fine)
}

// tidy rounds to a millimetre, which keeps files readable.
func tidy(v vec) vec {
	return vec{viewport.Round(v[0], 1e-3), viewport.Round(v[1], 1e-3), viewport.Round(v[2], 1e-3)}
}

func middleOf(points []vec) (middle vec) {
	for _, p := range points {
		middle = middle.Add(p.Mul(1 / float64(len(points))))
	}
	return middle
}

func metres(v float64) string { return ui.FormatNumber(viewport.Round(v, 0.01)) + " m" }
