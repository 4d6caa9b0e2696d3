// Package animator is the Keyframes workspace without its window: the clip in hand, the playhead, the selected keys,
// and every edit that can be made to them.
package animator

import (
	"cmp"
	"maps"
	"math"

	"troupe/editor/core"
	"troupe/projects/assets"
	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// Animator follows the core's selection. All but its switches and its selection of keys is read-only to others.
type Animator struct {
	AutoKey, Snap, Onion, OverWalk bool

	Subject string // the model in hand
	Asset   *assets.Asset
	Model   *model.Model
	Entry   *assets.Clip   // nil if there is no clip to edit
	File    *document.Clip // the clip's file, or the one that its first change will make
	Clip    *keys.Clip     // as it is shown: during a drag, a draft. It is nil if there is no clip, or its file does not parse.

	Selected keys.Selection
	Focus    keys.ID // the track whose curves are shown
	Time     float64 // of the playhead, among the keys: before trim, speed and reverse
	Playing  bool
	// AmongKeys is whether the user has worked on keys since choosing the clip. Delete then never means the clip.
	AmongKeys bool

	OnChange func() // after anything but the playhead or the pose has changed
	OnTime   func() // after those have

	core         *core.Core
	snapshot     *document.Snapshot
	selection    core.Selection
	base, opened *keys.Clip
	lifted       lifting // what base was made of
	morphs       []string
	travel       *clips.Travel
	held         map[keys.ID][3]float64 // posed, and not yet keyed
	unfolded     map[string]bool
	before       *gesture
	undragged    struct { // as the drag of a number began
		clip     *keys.Clip
		selected keys.Selection
	}
	laps float64 // seconds played before this time round, so that the walk underneath does not jump
}

type lifting struct {
	model  *model.Model
	under  *anim.Clip
	mirror bool
}

// gesture is what a drag began with.
type gesture struct {
	selected keys.Selection
	held     map[keys.ID][3]float64
	file     *document.Clip
}

// New makes an animator, which has no clip until Sync.
func New(c *core.Core) *Animator {
	return &Animator{core: c, AutoKey: true, Snap: true, OnChange: func() {}, OnTime: func() {}, unfolded: map[string]bool{}}
}

// Name is the name of the clip in hand, or "".
func (a *Animator) Name() string {
	if a.Entry == nil {
		return ""
	}
	return a.Entry.Name
}

// Sync catches up with the document and the selection. It costs nothing if neither has changed.
func (a *Animator) Sync() {
	now, s := a.core.Snapshot(), a.core.Selection()
	if !a.core.Dragging() {
		a.undragged.clip = nil
	}
	if now == a.snapshot && s == a.selection {
		return
	}
	subject, name, reread := a.Subject, a.Name(), now != a.snapshot
	if a.Subject = a.core.Subject(); a.Subject != subject {
		reread, name = true, ""
	}
	a.snapshot, a.selection = now, s
	if reread || s.Clip != "" && s.Clip != name {
		a.open(cmp.Or(s.Clip, name))
	}
	if a.Subject != subject || a.Name() != name {
		a.Selected, a.held, a.Focus, a.Playing = nil, nil, keys.ID{}, false
		clear(a.unfolded)
		a.Time, a.AmongKeys = a.Cut().From, false
	}
	if joint := a.Joint(); joint >= 0 {
		if a.unfolded[a.partOf(joint)] = true; a.Focus.Target != s.Name {
			a.Focus = keys.ID{Target: s.Name}
		}
	}
	a.OnChange()
}

func (a *Animator) open(name string) {
	a.Asset, a.Model, a.Entry, a.File, a.Clip, a.opened, a.travel, a.before = nil, nil, nil, &document.Clip{}, nil, nil, nil, nil
	if a.Subject != "" {
		a.Asset, _ = a.core.Asset(a.Subject)
	}
	if a.Asset == nil {
		return
	}
	a.Model, a.morphs = a.Asset.Model, a.Asset.Model.MorphNames()
	if a.Entry = cmp.Or(a.Asset.Clip(name), a.gait(Idle)); a.Entry == nil && len(a.Asset.Clips) > 0 {
		a.Entry = a.Asset.Clips[0]
	}
	if a.Entry == nil {
		return
	}
	file, under := &document.Clip{On: a.Subject, From: a.Entry.From}, a.Entry.Under()
	if a.Entry.Source == assets.Edited {
		if file, _ = a.snapshot.Clip(a.Entry.File); file == nil {
			return
		}
		if file.On != a.Subject {
			if file = clips.Bring(file, a.Subject, a.Entry.From, a.Model, a.Entry.Get(), under); file.From == "" {
				under = nil
			}
		}
	}
	if from := (lifting{a.Model, under, file.Mirror}); from != a.lifted {
		switch a.lifted = from; {
		case under == nil:
			a.base = &keys.Clip{}
		case a.Entry.Keys != nil:
			a.base = a.Entry.Keys()
		default:
			a.base = keys.Lift(a.Model, under)
		}
		if file.Mirror {
			a.base = clips.NewMirror(a.Model).Clip(a.base)
		}
	}
	a.File, a.opened = file, clips.Open(file, a.Model, a.base)
	a.Clip = a.opened
	a.prune()
	a.follow()
}

// prune drops the selection in each track that no longer has the keys that it was made for.
func (a *Animator) prune() {
	maps.DeleteFunc(a.Selected, func(id keys.ID, marks []bool) bool {
		return a.opened == nil || a.opened.Find(id) == nil || len(a.opened.Find(id).Keys) != len(marks)
	})
}

func (a *Animator) follow() {
	a.travel = clips.Follow(a.Model, a.File.Travel, a.Cut(), a.Clip.Loops, a.sample)
}

// sample sets a pose to the keys alone.
func (a *Animator) sample(pose *anim.Pose, time float64) {
	pose.Reset()
	a.Clip.Pose(pose, a.morphs, time)
}

// Cut is the piece of the clip that plays.
func (a *Animator) Cut() clips.Cut {
	if a.Clip == nil {
		return clips.Cut{Speed: 1}
	}
	return clips.CutOf(a.File, a.Clip.Length)
}

// End is the latest time at which there is anything.
func (a *Animator) End() float64 {
	if a.opened == nil {
		return 0
	}
	end := a.Clip.Length
	for _, t := range a.Clip.Tracks {
		if len(t.Keys) > 0 {
			end = max(end, t.Keys[len(t.Keys)-1].Time)
		}
	}
	return end
}

// Own reports whether the clip has a file for this model.
func (a *Animator) Own() bool {
	if a.Entry == nil || a.Entry.Source != assets.Edited {
		return false
	}
	file, _ := a.snapshot.Clip(a.Entry.File)
	return file == nil || file.On == a.Subject
}

// Joint is the selected joint, or -1.
func (a *Animator) Joint() int {
	if a.selection.Kind != core.Joint || a.Model == nil {
		return -1
	}
	return a.Model.Skeleton.Find(a.selection.Name)
}

// SelectJoint selects a joint or, for "", the clip itself.
func (a *Animator) SelectJoint(name string) {
	s := core.Selection{Kind: core.Joint, Model: a.Subject, Clip: a.Name(), Name: name}
	if name == "" {
		s.Kind = core.Clip
	}
	a.core.Select(s)
	a.Sync()
}

// Seek moves the playhead, which lets go of a pose that has not been keyed.
func (a *Animator) Seek(time float64) {
	if time = keys.Round(time); time != a.Time || a.Playing {
		a.core.Flush()
		a.Time, a.held, a.Playing, a.laps = time, nil, false, 0
		a.OnTime()
	}
}

// Snapped brings a time to a frame, if snapping is on.
func (a *Animator) Snapped(time float64) float64 {
	if a.Snap {
		return keys.Snap(time)
	}
	return keys.Round(time)
}

// Step moves the playhead by some frames.
func (a *Animator) Step(frames float64) { a.Seek(keys.Snap(a.Time + frames/keys.Rate)) }

// Play starts playing, or stops on a frame.
func (a *Animator) Play(on bool) {
	if !on {
		a.Seek(keys.Snap(a.Time))
		return
	}
	if cut := a.Cut(); a.Time < cut.From || a.Time > cut.To {
		a.Time = cut.Keyed(0)
	}
	a.Playing, a.held = true, nil
	a.OnTime()
}

// Advance plays on for some seconds, round and round.
func (a *Animator) Advance(seconds float64) {
	cut := a.Cut()
	if !a.Playing || cut.Duration() <= 0 {
		return
	}
	played := cut.Played(a.Time) + seconds
	again := math.Mod(played, cut.Duration())
	a.Time, a.laps = cut.Keyed(again), a.laps+played-again
	a.OnTime()
}
