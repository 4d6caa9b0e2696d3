package animator

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/keys"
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
