// Package skeleton is the Skeleton workspace: a model's joints, skin, standard body, fittings and styles.
package skeleton

import (
	"time"

	"troupe/editor/bench"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/anim"
	"troupe/runtime/rig"
	"troupe/stage/render"
)

// ID names the workspace.
const ID = "skeleton"

// shop is the workspace's state. None of it is the project's.
type shop struct {
	*core.Core
	bench *bench.Bench
	brush brush

	carry, cylinders, weights bool     // moving a joint moves those under it; what is drawn
	mending                   rig.Bone // the next joint that is clicked will stand for this

	trying    string // the clip that is being tried on the model
	tryingFor string // the model that it was chosen for
	began     time.Time
	beating   bool
	changed   func() // after any of the above has
}

func newShop(c *core.Core) *shop {
	s := &shop{Core: c, bench: bench.New(c), changed: func() {}}
	s.brush = brush{shop: s, kind: rigging.AddBrush, radius: 0.08, strength: 0.5}
	s.bench.Ruler, s.bench.Posing, s.bench.Dress, s.bench.Labels, s.bench.OnPick = true, s.pose, s.dress, s.labels, s.pick
	c.Offer(s.jointThings())
	c.Offer(s.fittingThings())
	c.Offer(s.builtThings())
	c.Listen(core.SelectionChanged, func() { s.mending = "" })
	return s
}

// New makes the workspace.
func New(c *core.Core, view *viewport.Viewport) workspace.Workspace {
	s := newShop(c)
	panel := newPanel(s)
	s.changed = func() {
		panel.update()
		view.Redraw()
		s.beat(view.Redraw)
	}
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.PlayChanged, func() {
		if s.inFront() {
			s.changed()
		}
	})
	w := s.workspace()
	w.Bottom = []ui.Tab{{ID: ID, Title: func() string { return c.Subject() + " skeleton" }, Content: panel}}
	return w
}

func (s *shop) workspace() workspace.Workspace {
	return workspace.Workspace{
		BottomHeight: 290, Stage: s.bench, Commands: s.commands(), Menu: s.menu,
		Tools:      []viewport.Tool{&s.brush, viewport.NewMover(s.Core, mover{s}), marks{s}, s.bench},
		Kinds:      []core.Kind{core.World, core.Entity, core.Model, core.Joint, core.Fitting},
		Properties: s.properties,
	}
}

func (s *shop) inFront() bool { return s.Workspace() == ID }

func (s *shop) properties() []ui.Property {
	switch a := s.bench.Asset(); {
	case a != nil && s.Selection().Kind == core.Joint:
		return s.jointProperties(a, s.bench.Selected())
	case a != nil && s.Selection().Kind == core.Fitting:
		return s.fittingProperties(a)
	}
	return s.modelProperties()
}

// rigged makes a change to the settings of the model in hand, as they are in a change that is being made.
func (s *shop) rigged(ch *document.Change, change func(rigging.Editor) error) error {
	a, problems := s.AssetIn(ch.Snapshot, s.Subject())
	if a == nil {
		return problems
	}
	var refusal error
	err := ch.EditSettings(a.Name, func(settings *document.ModelSettings) {
		refusal = change(rigging.Editor{ModelSettings: settings, Shaped: a.Shape, Model: a.Model})
		rigging.Tidy(settings)
	})
	if err != nil {
		return err
	}
	return refusal
}

// edit makes one step of such a change.
func (s *shop) edit(name string, change func(rigging.Editor)) error {
	return s.Edit(name, func(ch *document.Change) error {
		return s.rigged(ch, func(e rigging.Editor) error {
			change(e)
			return nil
		})
	})
}

// sheet begins properties whose every change is an edit of the model in hand.
func (s *shop) sheet(subject string) *workspace.Sheet[rigging.Editor] {
	return &workspace.Sheet[rigging.Editor]{Core: s.Core, Subject: subject, Update: func(ch *document.Change, change func(*rigging.Editor)) error {
		return s.rigged(ch, func(e rigging.Editor) error {
			change(&e)
			return nil
		})
	}}
}

func (s *shop) ofJoint(name string) core.Selection {
	return core.Selection{Kind: core.Joint, Model: s.Subject(), Clip: s.Selection().Clip, Name: name}
}

func (s *shop) ofModel() core.Selection { return core.Selection{Kind: core.Model, Name: s.Subject()} }

// pick selects a joint that was clicked, having first given it to the bone that is waiting for one.
func (s *shop) pick(joint int) {
	if joint < 0 {
		s.mending = ""
		s.Select(s.ofModel())
		s.changed()
		return
	}
	name := s.bench.Asset().Model.Skeleton.Names[joint]
	if bone := s.mending; bone != "" {
		s.mending = ""
		s.Try("Map", s.edit("Map "+string(bone)+" to "+name, func(e rigging.Editor) { e.SetBone(bone, joint) }))
	}
	s.Select(s.ofJoint(name))
	s.changed()
}

// tried returns the clip that the model is shown in: the one chosen, or the selected style's walk. It may be nil.
func (s *shop) tried(a *assets.Asset) *assets.Clip {
	if at := s.Selection(); at.Kind == core.Fitting && at.List == assets.Styles {
		for _, style := range a.Styles {
			if style.Name == at.Name {
				return style.Clips[assets.Walk]
			}
		}
	}
	if s.tryingFor != a.Name {
		return nil
	}
	return a.Clip(s.trying)
}

func (s *shop) pose(a *assets.Asset, pose *anim.Pose) {
	if c := s.tried(a); c != nil {
		if idle := a.Styles[0].Clips[assets.Idle]; idle != nil {
			pose.Sample(idle.Get(), 0)
		}
		clip := c.Get()
		pose.Over(anim.Layer{Clip: clip, Time: clip.Loop(time.Since(s.began).Seconds()), Weight: 1}, nil)
	}
	if at := s.Selection(); at.Kind == core.Fitting && at.List == assets.Faces {
		a.Model.Rig.Faces[a.Model.Rig.Face(at.Name)].Show(pose, 1)
	}
}

// beat redraws for as long as a clip is being tried.
func (s *shop) beat(redraw func()) {
	if a := s.bench.Asset(); s.beating || a == nil || s.tried(a) == nil || !s.inFront() || s.Playing() {
		return
	}
	s.beating = true
	time.AfterFunc(time.Second/30, func() {
		s.Post(func() {
			s.beating = false
			redraw()
			s.beat(redraw)
		})
	})
}

func (s *shop) labels() []render.Label {
	switch {
	case s.mending != "":
		return []render.Label{bench.Caption("Click the joint that is the " + spoken(s.mending) + ". Click nothing to leave it as it is.")}
	case s.weights && s.bench.Selected() < 0:
		return []render.Label{bench.Caption("Select a joint to see what it moves.")}
	case s.weights:
		return []render.Label{bench.Caption("Red moves with " + s.Selection().Name + " and blue does not. Drag on the skin to paint.")}
	}
	return nil
}
