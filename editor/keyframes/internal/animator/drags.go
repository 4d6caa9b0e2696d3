package animator

import (
	"slices"

	"troupe/projects/document"
	"troupe/projects/keys"
)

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
	return a.retime("Move keys", func(c *keys.Clip, s keys.Selection) keys.Selection {
		from, _, _ := c.Span(s)
		return a.move(c, s, time-from)
	})
}

// StretchKeys stretches the selected keys so that the last is at a time.
func (a *Animator) StretchKeys(time float64) error {
	return a.retime("Stretch keys", func(c *keys.Clip, s keys.Selection) keys.Selection { return a.stretch(c, s, true, time) })
}

// retime is Edit for a number field. Each step of its drag starts from the keys as they were at the first,
// so that those passed on the way are not run over.
func (a *Animator) retime(name string, change func(*keys.Clip, keys.Selection) keys.Selection) error {
	if a.undragged.clip == nil || !a.core.Dragging() {
		a.undragged.clip, a.undragged.selected = a.opened, a.Selected
	}
	edited := a.undragged.clip.Copy()
	return a.commit(name, edited, change(edited, a.undragged.selected), nil)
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
		if t == nil || index >= len(t.Keys) {
			return s
		}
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
