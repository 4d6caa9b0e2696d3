package animator

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/rig"
)

// Select replaces the selection of keys.
func (a *Animator) Select(s keys.Selection) {
	a.core.Flush()
	a.Selected, a.AmongKeys = s, true
	a.OnChange()
}

// Marked returns a selection with some rows' keys between two times added, or taken away.
func (a *Animator) Marked(s keys.Selection, rows []Row, from, to float64, on bool) keys.Selection {
	marked := keys.Selection{}
	maps.Copy(marked, s)
	for _, row := range rows {
		for _, t := range row.Tracks {
			marked.Mark(t, from, to, on)
		}
	}
	return marked
}

// chosen is the selected keys or, with none, all of them.
func (a *Animator) chosen() keys.Selection {
	if len(a.Selected) > 0 {
		return a.Selected
	}
	return a.Clip.All()
}

// DraftMove drags the selected keys by some seconds. Snapping is by whole frames, so that the keys of a capture,
// which lie between frames, are not run together.
func (a *Animator) DraftMove(seconds float64) {
	a.Draft(func(c *keys.Clip, s keys.Selection) keys.Selection { return a.move(c, s, seconds) })
}

func (a *Animator) move(c *keys.Clip, s keys.Selection, seconds float64) keys.Selection {
	from, to, _ := c.Span(s)
	seconds = min(a.Snapped(from+seconds)-from, keys.Longest-to)
	return c.Retime(s, 0, 1, seconds, a.Snap && onFrames(c, s))
}

func onFrames(c *keys.Clip, s keys.Selection) bool {
	for _, t := range c.Tracks {
		for i, on := range s[t.ID()] {
			if on && t.Keys[i].Time != keys.Snap(t.Keys[i].Time) {
				return false
			}
		}
	}
	return true
}

// DraftStretch drags the first or the last of the selected keys to a time, while the other end stays.
func (a *Animator) DraftStretch(last bool, time float64) {
	a.Draft(func(c *keys.Clip, s keys.Selection) keys.Selection { return a.stretch(c, s, last, time) })
}

func (a *Animator) stretch(c *keys.Clip, s keys.Selection, last bool, time float64) keys.Selection {
	pivot, end, _ := c.Span(s)
	if pivot == end {
		return s
	}
	whole := last && end >= c.Length-keys.Near
	if time = a.Snapped(time); last {
		time = max(time, pivot+1.0/keys.Rate)
	} else {
		pivot, end, time = end, pivot, min(time, end-1.0/keys.Rate)
	}
	_, _, count := c.Span(s)
	stretch, snapped := (time-pivot)/(end-pivot), c.Copy()
	after := snapped.Retime(s, pivot, stretch, 0, a.Snap && onFrames(c, s))
	// Keys go to frames only if that loses none of them.
	if _, _, left := snapped.Span(after); left == count {
		*c = *snapped
	} else {
		after = c.Retime(s, pivot, stretch, 0, false)
	}
	if whole { // the clip's end goes with its last key
		_, c.Length, _ = c.Span(c.All())
	}
	return after
}

// MoveKeys moves the selected keys so that the first is at a time.
func (a *Animator) MoveKeys(time float64) error {
	return a.Edit("Move keys", func(c *keys.Clip) keys.Selection {
		from, _, _ := c.Span(a.Selected)
		return a.move(c, a.Selected, time-from)
	})
}

// StretchKeys stretches the selected keys so that the last is at a time.
func (a *Animator) StretchKeys(time float64) error {
	return a.Edit("Stretch keys", func(c *keys.Clip) keys.Selection { return a.stretch(c, a.Selected, true, time) })
}

// DraftValue drags the selected keys of the Focus by some seconds, and one of their numbers by an amount.
func (a *Animator) DraftValue(axis int, seconds, amount float64) {
	a.Draft(func(c *keys.Clip, s keys.Selection) keys.Selection {
		s = keys.Selection{a.Focus: s[a.Focus]}
		c.Change(s, func(id keys.ID, key *keys.Key) {
			key.Value[axis] += amount
			key.Value = a.within(id, key.Value, axis)
		})
		if seconds == 0 {
			return s
		}
		return a.move(c, s, seconds)
	})
}

// DraftSlope drags a handle of one of the Focus's keys: side 0 is before it and 1 after. Unless it is broken off,
// the other handle stays in line. The spans that it shapes become eased.
func (a *Animator) DraftSlope(index, side, axis int, slope float64, broken bool) {
	a.Draft(func(c *keys.Clip, s keys.Selection) keys.Selection {
		t := c.Find(a.Focus)
		slopes := t.Slopes(index, c.Loops)
		t.Keys = slices.Clone(t.Keys)
		for i := range slopes {
			if i == side || !broken {
				slopes[i][axis], t.Keys[max(0, index-1+i)].Ease = slope, keys.Smooth
			}
		}
		t.Keys[index].Slopes = &slopes
		return s
	})
}

// DraftTrim drags the ends of the trim.
func (a *Animator) DraftTrim(from, to float64) {
	a.begin()
	drafted := *a.before.file
	drafted.Trim = a.trim(from, to)
	a.File = &drafted
	a.follow()
	a.OnChange()
}

func (a *Animator) trim(from, to float64) *[2]float64 {
	const frame = 1.0 / keys.Rate
	to = keys.Round(min(max(to, frame), a.Clip.Length))
	if from = keys.Round(min(from, to-frame)); from == 0 && to >= a.Clip.Length-keys.Near {
		return nil
	}
	return &[2]float64{from, to}
}

// Trim plays only the piece between two times. No key is lost.
func (a *Animator) Trim(from, to float64) error {
	trim := a.trim(from, to)
	return a.EditFile("Trim "+a.Name(), func(c *document.Clip) { c.Trim = trim })
}

// Ease gives the selected keys an ease, and the handles that are worked out.
func (a *Animator) Ease(ease keys.Ease) error {
	return a.Edit(fmt.Sprintf("Make keys %s", ease), func(c *keys.Clip) keys.Selection {
		c.Change(a.Selected, func(_ keys.ID, key *keys.Key) { key.Ease, key.Slopes = ease, nil })
		return a.Selected
	})
}

// EaseOfSelection returns the ease that all the selected keys have, if they have one.
func (a *Animator) EaseOfSelection() (ease keys.Ease, shared bool) {
	for _, t := range a.Clip.Tracks {
		for i, on := range a.Selected[t.ID()] {
			if !on || t.Channel == keys.Event {
				continue
			}
			if shared && t.Keys[i].Ease != ease {
				return 0, false
			}
			ease, shared = t.Keys[i].Ease, true
		}
	}
	return ease, shared
}

// SnapKeys moves each selected key to its nearest frame.
func (a *Animator) SnapKeys() error {
	return a.Edit("Snap keys", func(c *keys.Clip) keys.Selection { return c.Retime(a.Selected, 0, 1, 0, true) })
}

// ReverseKeys turns the selected keys round in time.
func (a *Animator) ReverseKeys() error {
	return a.Edit("Reverse keys", func(c *keys.Clip) keys.Selection {
		from, to, _ := c.Span(a.Selected)
		return c.Retime(a.Selected, (from+to)/2, -1, 0, onFrames(c, a.Selected))
	})
}

// DeleteKeys deletes the selected keys.
func (a *Animator) DeleteKeys() error {
	return a.Edit("Delete keys", func(c *keys.Clip) keys.Selection { c.Delete(a.Selected); return nil })
}

// Thin takes out those of the selected keys, or of all, that make less than some degrees of difference.
func (a *Animator) Thin(degrees float64) error {
	if !(degrees > 0 && degrees <= 45) {
		return errors.New("give more than 0 degrees, and 45 at most")
	}
	return a.Edit("Thin out keys", func(c *keys.Clip) keys.Selection {
		if kept := c.Thin(a.chosen(), clips.Tolerance(a.Model, degrees)); len(a.Selected) > 0 {
			return kept
		}
		return nil
	})
}

// Copied returns the selected keys as text or, with none selected, the pose at the playhead.
func (a *Animator) Copied() string {
	if len(a.Selected) > 0 {
		return a.Clip.Extract(a.Selected).Text()
	}
	pose := &keys.Clip{}
	for _, t := range a.Clip.Tracks {
		if len(t.Keys) > 0 && t.Channel != keys.Event {
			pose.Set(t.ID(), 0, a.Value(t.ID()))
		}
	}
	return pose.Text()
}

// Paste lays copied keys down from the playhead on, as they are or left for right.
func (a *Animator) Paste(text string, mirrored bool) error {
	piece, err := keys.ParseClip(text)
	if err != nil {
		return err
	}
	if piece.Tracks = slices.DeleteFunc(piece.Tracks, func(t keys.Track) bool { return !a.has(t.ID()) }); len(piece.Tracks) == 0 {
		return fmt.Errorf("%s has none of the joints that those keys are for; choose their clip for it, which brings the whole clip over", a.Subject)
	}
	name := "Paste keys"
	if mirrored {
		name, piece = "Paste keys mirrored", clips.NewMirror(a.Model).Clip(piece)
	}
	a.held = nil
	return a.Edit(name, func(c *keys.Clip) keys.Selection { return c.Paste(piece, a.Time) })
}

// has reports whether the model has a track's joint or morph.
func (a *Animator) has(id keys.ID) bool {
	if id.Channel == keys.Morph {
		return slices.Contains(a.morphs, id.Target)
	}
	return id.Channel == keys.Event || a.Model.Skeleton.Find(id.Target) >= 0
}

// Mirror reflects the whole clip. The clip under it is not copied: the file says that it is mirrored.
func (a *Animator) Mirror() error {
	mirror := clips.NewMirror(a.Model)
	var refused error
	err := a.EditFile("Mirror "+a.Name(), func(c *document.Clip) { refused = mirror.File(c) })
	a.Select(nil)
	return errors.Join(refused, err)
}

// SetLoops makes the clip repeat, its end brought smoothly to its start, or play once.
func (a *Animator) SetLoops(on bool) error {
	return a.Edit("Change loop of "+a.Name(), func(c *keys.Clip) keys.Selection { c.Loops = on; return a.Selected })
}

// CloseLoop makes the clip repeat, and keys its first pose at its end. A track that is keyed at every frame is left
// to the loop, which closes it smoothly where one key would make it jump.
func (a *Animator) CloseLoop() error {
	cut := a.Cut()
	return a.Edit("Close the loop of "+a.Name(), func(c *keys.Clip) keys.Selection {
		for _, t := range a.opened.Tracks {
			first, end := t.Between(cut.To-3.0/keys.Rate, cut.To)
			if start := a.opened.Value(t.ID(), cut.From); t.Channel != keys.Event && end-first < 3 && a.opened.Value(t.ID(), cut.To) != start {
				c.Set(t.ID(), cut.From, start)
				c.Set(t.ID(), cut.To, start)
			}
		}
		c.Loops = true
		return nil
	})
}

// FindLoop trims the clip to its best cycle, and makes that repeat on the spot.
func (a *Animator) FindLoop() error {
	cut := a.Cut()
	from, to, err := clips.FindLoop(a.Model, cut.From, cut.To, a.sample)
	if err != nil {
		return err
	}
	edited, trim := a.opened.Copy(), a.trim(from, to)
	edited.Loops = true
	travels := clips.Follow(a.Model, document.RemoveTravel, clips.Cut{From: from, To: to}, true, a.sample).Goes()
	defer a.Seek(from)
	return a.commit("Find a loop in "+a.Name(), edited, a.Selected, func(c *document.Clip) {
		if c.Trim = trim; c.Travel == "" && travels {
			c.Travel = document.RemoveTravel
		}
	})
}

// AddEvent puts a sound or a footstep at the playhead.
func (a *Animator) AddEvent(kind, name string) error {
	id := clips.EventTrack(kind, name)
	a.unfolded[eventsGroup] = true
	return a.Edit("Add a "+kind, func(c *keys.Clip) keys.Selection {
		return c.Paste(&keys.Clip{Tracks: []keys.Track{{Target: id.Target, Channel: id.Channel, Keys: []keys.Key{{}}}}}, a.Time)
	})
}

// RenameEvents gives the selected events of a track another name.
func (a *Animator) RenameEvents(id keys.ID, kind, name string) error {
	return a.Edit("Rename a "+kind, func(c *keys.Clip) keys.Selection {
		s := keys.Selection{id: a.Selected[id]}
		from, _, _ := c.Span(s)
		piece := c.Extract(s)
		c.Delete(s)
		piece.Tracks[0].Target = clips.EventTrack(kind, name).Target
		return c.Paste(piece, from)
	})
}

// moving lists the body parts in which a clip has keys that differ.
func (a *Animator) moving(c *keys.Clip) (parts []string) {
	for _, part := range a.Model.Rig.Parts {
		if slices.ContainsFunc(c.Tracks, func(t keys.Track) bool {
			return t.Channel < keys.Morph && slices.Contains(part.Joints, a.Model.Skeleton.Find(t.Target)) &&
				slices.ContainsFunc(t.Keys, func(k keys.Key) bool { return k.Value != t.Keys[0].Value })
		}) {
			parts = append(parts, part.Name)
		}
	}
	return parts
}

// claim makes a clip that lies over no other claim the body parts that it moves, until the user chooses others.
func (a *Animator) claim(edited *keys.Clip) {
	sorted := func(parts []string) []string { return slices.Sorted(slices.Values(parts)) }
	if a.File.From == "" && slices.Equal(edited.Parts, a.opened.Parts) && slices.Equal(sorted(edited.Parts), sorted(a.moving(a.opened))) && edited != a.opened {
		edited.Parts = a.moving(edited)
	}
}

// Claims reports whether the clip takes a body part from a walk.
func (a *Animator) Claims(part string) bool {
	return slices.Contains(a.Clip.Parts, part) || len(a.Clip.Parts) == 0 && part != rig.Legs
}

// Claim takes a body part from a walk, or leaves it.
func (a *Animator) Claim(name string, on bool) error {
	var parts []string
	for _, part := range a.Model.Rig.Parts {
		if part.Name == name && on || part.Name != name && a.Claims(part.Name) {
			parts = append(parts, part.Name)
		}
	}
	if parts == nil {
		return errors.New("a clip must claim something; tick another part first")
	}
	return a.EditFile("Change body parts of "+a.Name(), func(c *document.Clip) { c.Parts = parts })
}
