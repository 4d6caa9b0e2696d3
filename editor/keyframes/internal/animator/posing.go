package animator

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/clips"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// onionReach is how far from the playhead a ghost is, in seconds, where keys are closer together than that.
const onionReach = 4.0 / keys.Rate

// Value is a track's value at the playhead, as it is posed.
func (a *Animator) Value(id keys.ID) [3]float64 {
	if value, ok := a.held[id]; ok {
		return value
	}
	return id.Channel.Tidy(a.Clip.Value(id, a.Time))
}

// Unkeyed reports whether there is posing that moving the playhead would lose.
func (a *Animator) Unkeyed() bool { return len(a.held) > 0 && a.before == nil }

// Pose returns the character as it is shown. While it plays, that is the finished clip, as a scene has it.
func (a *Animator) Pose() *anim.Pose { return a.poseAt(a.Time, a.held) }

// Carried is how far root motion has taken the character. That is shown only in play, so that it is posed on the spot.
func (a *Animator) Carried() mgl32.Vec3 {
	if !a.Playing || a.Clip == nil || a.OverWalk {
		return mgl32.Vec3{}
	}
	return a.Entry.Get().Root.At(float32(a.Cut().Played(a.Time)))
}

func (a *Animator) poseAt(time float64, held map[keys.ID][3]float64) *anim.Pose {
	pose := anim.NewPose(&a.Model.Skeleton)
	if a.Clip == nil {
		return pose
	}
	played := a.Cut().Played(time)
	if a.Playing {
		pose.Sample(a.Entry.Get(), float32(played))
	} else {
		a.sample(pose, time)
		for id, value := range held {
			id.Write(pose, a.morphs, value)
		}
		a.travel.Apply(pose, time)
	}
	walk := a.gait(Walk)
	if !a.OverWalk || walk == nil {
		return pose
	}
	// The clip at this moment, as a clip, so that it lies over the walk just as it will in a scene.
	still := &keys.Clip{Parts: a.Clip.Parts}
	for _, t := range a.Clip.Tracks {
		if len(t.Keys) > 0 {
			a.hold(still, pose, t.ID())
		}
	}
	for id := range held {
		a.hold(still, pose, id)
	}
	under, over := walk.Get(), still.Bake(a.Model)
	pose.Sample(under, under.Loop(a.laps+played))
	shares := a.Model.Rig.Shares(over, len(pose.Joints), 0, nil)
	for id := range held { // what is being posed must be seen, claimed or not
		if joint := pose.Skeleton.Find(id.Target); joint >= 0 {
			shares[joint] = 1
		}
	}
	pose.Over(anim.Layer{Clip: over, Weight: 1}, shares)
	return pose
}

// hold keys what a pose has for a track at the start of a clip.
func (a *Animator) hold(c *keys.Clip, pose *anim.Pose, id keys.ID) {
	target := a.Model.Skeleton.Find(id.Target)
	if id.Channel == keys.Morph {
		target = slices.Index(a.morphs, id.Target)
	}
	if target >= 0 && id.Channel != keys.Event {
		c.Set(id, 0, keys.Read(pose, id.Channel, target, [3]float64{}))
	}
}

// Ghosts returns the onion skin: the poses at the keys before and after the playhead. Either may be nil.
func (a *Animator) Ghosts() (before, after *anim.Pose) {
	if !a.Onion || a.Playing || a.Clip == nil {
		return nil, nil
	}
	if time := a.Clip.Next(a.Time, -1); time != a.Time {
		before = a.poseAt(max(0, min(time, a.Time-onionReach)), nil)
	}
	if time := a.Clip.Next(a.Time, 1); time != a.Time {
		after = a.poseAt(max(time, a.Time+onionReach), nil)
	}
	return before, after
}

// within brings some of a value's numbers inside its joint's limits, and rounds them all.
func (a *Animator) within(id keys.ID, value [3]float64, axes ...int) [3]float64 {
	if id.Channel == keys.Turn {
		clamped := a.Model.Rig.Limit(a.Model.Skeleton.Find(id.Target)).Clamp(value)
		for _, axis := range axes {
			value[axis] = clamped[axis]
		}
	}
	return id.Channel.Tidy(value)
}

// SetValue poses one track, as a number field does.
func (a *Animator) SetValue(id keys.ID, value [3]float64) error {
	a.Playing, a.Focus = false, id
	held := map[keys.ID][3]float64{}
	maps.Copy(held, a.held)
	held[id] = a.within(id, value, 0, 1, 2)
	if a.held = held; a.AutoKey {
		return a.keyHeld("Pose " + id.Target)
	}
	a.OnChange()
	return nil
}

// Key keys what has been posed, and the selected joint. With neither, it keys every track.
func (a *Animator) Key() error {
	var ids []keys.ID
	for _, t := range a.Clip.Tracks {
		if t.Channel != keys.Event && len(t.Keys) > 0 && a.has(t.ID()) &&
			(a.Joint() < 0 && len(a.held) == 0 || a.Joint() >= 0 && t.Target == a.selection.Name) {
			ids = append(ids, t.ID())
		}
	}
	if a.Joint() >= 0 {
		ids = append(ids, keys.ID{Target: a.selection.Name})
	} else if hips := clips.Hips(a.Model); len(ids)+len(a.held) == 0 && hips >= 0 {
		ids = append(ids, keys.ID{Target: a.Model.Skeleton.Names[hips]})
	}
	if a.Playing {
		a.Play(false)
	}
	held := map[keys.ID][3]float64{}
	for _, id := range slices.AppendSeq(ids, maps.Keys(a.held)) {
		held[id] = a.Value(id)
	}
	a.held = held
	return a.keyHeld("Key the pose")
}

func (a *Animator) keyHeld(name string) error {
	held := a.held
	a.held = nil
	ids := slices.SortedFunc(maps.Keys(held), func(x, y keys.ID) int {
		return cmp.Or(cmp.Compare(x.Target, y.Target), cmp.Compare(x.Channel, y.Channel))
	})
	return a.Edit(name, func(c *keys.Clip) keys.Selection {
		s := keys.Selection{}
		for _, id := range ids {
			// A first key later on would change the track all through; this keeps the start as it was.
			if t := c.Find(id); a.Time > 0 && (t == nil || len(t.Keys) == 0) {
				c.Set(id, 0, id.Channel.Rest())
			}
			// The two ends of a loop are one moment.
			if c.Loops && a.File.Trim == nil && (a.Time == 0 || a.Time == a.opened.Length) {
				c.Set(id, a.opened.Length-a.Time, held[id])
			}
			c.Set(id, a.Time, held[id])
			s.Mark(c.Find(id), a.Time, a.Time, true)
		}
		return s
	})
}

// repose drafts a change to the pose as it was when the drag began. The change returns the joints that it turned.
func (a *Animator) repose(moved int, change func(*anim.Pose) []int) {
	a.begin()
	pose := a.poseAt(a.Time, a.before.held)
	turned := change(pose)
	a.travel.Restore(pose, a.Time)
	a.held = map[keys.ID][3]float64{}
	maps.Copy(a.held, a.before.held)
	names := a.Model.Skeleton.Names
	for _, joint := range turned {
		id := keys.ID{Target: names[joint]}
		near := a.Value(id)
		if limit, limited := a.Model.Rig.Limits[joint]; limited {
			near = limit.Clamp(near)
		}
		a.held[id] = a.within(id, keys.Read(pose, keys.Turn, joint, near), 0, 1, 2)
	}
	if moved >= 0 {
		a.held[keys.ID{Target: names[moved], Channel: keys.Move}] = keys.Read(pose, keys.Move, moved, [3]float64{})
	}
	a.OnTime()
}

// DraftTurn drags a joint round, by a rotation in the model's space.
func (a *Animator) DraftTurn(joint int, by mgl32.Quat) {
	a.repose(-1, func(pose *anim.Pose) []int {
		rig.Turn(pose, pose.Matrices(nil), joint, by)
		return []int{joint}
	})
}
