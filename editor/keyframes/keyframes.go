// Package keyframes is the Keyframes workspace: a clip's keys in a dope sheet and as curves, and posing in the viewport.
package keyframes

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/editor/bench"
	"troupe/editor/core"
	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
)

// ID is the workspace's id.
const ID = "keyframes"

const beat = time.Second / 60 // how often a playing clip catches up with the clock

// While the workspace is in front it shows the clip in hand for any of these.
var kinds = []core.Kind{core.Clip, core.Joint, core.Model, core.Entity, core.World}

// workbench joins the animator to the window.
type workbench struct {
	core     *core.Core
	animator *animator.Animator
	redraw   func() // the viewport
	bench    *bench.Bench

	span      span
	timelines []*timeline
	toolbars  []*toolbar
	shown     [2]string // the model and clip that the span was set for
	beating   bool
	clock     *time.Time // of the last beat
}

// New makes the workspace.
func New(c *core.Core, view *viewport.Viewport) workspace.Workspace { return assemble(c, view.Redraw) }

func assemble(c *core.Core, redraw func()) workspace.Workspace {
	w := &workbench{core: c, animator: animator.New(c), redraw: redraw, bench: bench.New(c)}
	a := w.animator
	a.OnChange, a.OnTime = w.changed, w.moved
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.PlayChanged, func() {
		if w.inFront() {
			a.Sync()
		} else if a.Playing {
			a.Play(false)
		}
		for _, bar := range w.toolbars { // whose buttons depend on being in front
			bar.Refresh()
		}
	})
	w.setBench()
	w.offer()
	return workspace.Workspace{
		Bottom: []ui.Tab{
			w.tab("sheet", "Dope sheet", func(t *timeline) field { return &sheet{timeline: t} }),
			w.tab("curves", "Curves", func(t *timeline) field { return &curves{timeline: t} }),
		},
		BottomHeight: 300,
		Stage:        w.bench,
		Menu: func() []ui.MenuItem {
			return workspace.Menu(c, "keys.key", "keys.rest", "", "copy", "paste", "keys.paste.mirrored", "", "clip.onion", "clip.walk", "clip.bones")
		},
		Tools:      []viewport.Tool{&poser{workbench: w}, w.bench},
		Commands:   slices.Concat(w.clipCommands(), w.keyCommands()),
		Kinds:      kinds,
		Properties: w.properties,
		Frame: func() bool {
			i := slices.IndexFunc(w.timelines, func(t *timeline) bool { return t.Hovered && a.Clip != nil })
			if i >= 0 {
				w.timelines[i].frame()
			}
			return i >= 0
		},
	}
}

func (w *workbench) tab(id, title string, makeField func(*timeline) field) ui.Tab {
	t, bar := newTimeline(w, makeField), newToolbar(w)
	w.timelines, w.toolbars = append(w.timelines, t), append(w.toolbars, bar)
	return ui.NewTab(id, title, ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		r.CutTop(2)
		p.Place(r.CutTop(32), bar)
		p.Place(r, t)
		t.Refresh() // the other tab may have moved the span
	}))
}

func (w *workbench) inFront() bool { return w.core.Workspace() == ID && !w.core.Playing() }

func (w *workbench) setBench() {
	a := w.animator
	w.bench.Bones = false
	w.bench.Posing = func(asset *assets.Asset, pose *anim.Pose) {
		if a.Sync(); asset.Model == a.Model {
			pose.Set(a.Pose())
			w.bench.Shift = a.Carried()
		}
	}
	w.bench.Ghosts = func(*assets.Asset) (ghosts []bench.Ghost) {
		before, after := a.Ghosts()
		if before != nil {
			ghosts = append(ghosts, bench.Ghost{Pose: before, Colour: mgl32.Vec3{1, 0.15, 0.1}})
		}
		if after != nil {
			ghosts = append(ghosts, bench.Ghost{Pose: after, Colour: mgl32.Vec3{0.05, 0.35, 1}})
		}
		return ghosts
	}
	w.bench.OnPick = func(joint int) {
		if joint < 0 {
			a.SelectJoint("")
		} else {
			a.SelectJoint(a.Model.Skeleton.Names[joint])
		}
	}
}

// offer gives the Edit menu to the selected keys; failing those, to the clip if that is what was chosen last,
// and else to the pose.
func (w *workbench) offer() {
	a, c := w.animator, w.core
	ours := func() bool {
		s := c.Selection()
		return w.editing() && slices.Contains(kinds, s.Kind) && (s.Kind != core.Model || s.Name == a.Subject)
	}
	pose := core.Things{Applies: ours,
		Copy:  func() (string, error) { return a.Copied(), nil },
		Paste: func(text string) error { return a.Paste(text, false) }}
	keys, clip := pose, pose
	keys.Applies = func() bool { return ours() && w.keysSelected() }
	keys.Delete, keys.Duplicate = a.DeleteKeys, func() error { return a.Paste(a.Copied(), false) }
	clip.Applies = func() bool { return ours() && c.Selection().Kind == core.Clip && !a.AmongKeys }
	clip.Delete, clip.Duplicate, clip.Rename = a.Delete, a.Duplicate, a.Rename
	c.Offer(keys)
	c.Offer(clip)
	c.Offer(pose)
}

// changed draws everything again.
func (w *workbench) changed() {
	a := w.animator
	if now := [2]string{a.Subject, a.Name()}; now != w.shown {
		w.shown, w.span = now, span{fitted: true}
	}
	for i, t := range w.timelines {
		t.Refresh()
		w.toolbars[i].Refresh()
	}
	w.redraw()
	w.core.Reshow()
}

// moved draws again only what follows the playhead and the pose.
func (w *workbench) moved() {
	a := w.animator
	if a.Playing != w.beating {
		if w.beating = a.Playing; a.Playing {
			w.keepBeat(new(time.Now()))
		}
		for _, bar := range w.toolbars {
			bar.Refresh()
		}
	}
	for _, t := range w.timelines {
		t.head.Refresh()
	}
	if w.redraw(); !a.Playing {
		w.core.Reshow()
	}
}

// keepBeat plays the clip until it is stopped, or started again with another clock.
func (w *workbench) keepBeat(last *time.Time) {
	w.clock = last
	time.AfterFunc(beat, func() {
		w.core.Post(func() {
			if w.clock != last {
				return
			}
			if w.beating = w.animator.Playing; w.beating {
				seconds := time.Since(*last).Seconds()
				*last = time.Now()
				w.animator.Advance(seconds)
				w.keepBeat(last)
			}
		})
	})
}

// advice says what to do when there is no clip to edit.
func (w *workbench) advice() string {
	switch a := w.animator; {
	case a.Asset == nil:
		return a.Subject + " cannot be read. See Problems, or choose another character."
	case a.Entry == nil:
		return a.Subject + " has no clips yet. Press + to make one, or drop a motion file on the window."
	}
	return "The clip's file cannot be read. See Problems."
}

// faulty reports whether a file has an error.
func (w *workbench) faulty(path string) bool {
	return slices.ContainsFunc(w.core.Problems(), func(p core.Problem) bool { return p.Place.File == path && p.Severity == diag.Error })
}

// characters lists the models that can be animated: the project's, and then the gallery's.
func (w *workbench) characters() (rows []ui.Row) {
	own := assets.Names(w.core.Snapshot())
	for _, name := range own {
		if asset, _ := w.core.Asset(name); asset != nil && !asset.OnlyClips() {
			rows = append(rows, ui.Row{Key: name, Text: name, Selected: name == w.animator.Subject})
		}
	}
	for _, name := range cast.Presets() {
		if !slices.Contains(own, name) {
			rows = append(rows, ui.Row{Key: name, Text: name, Note: "gallery", Selected: name == w.animator.Subject})
		}
	}
	return rows
}
