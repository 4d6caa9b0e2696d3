package keys

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// No edit writes to a slice of keys: it gives the track a new one. So a Copy of a clip is cheap, and stays as it was.

const (
	// Longest is the latest time that a key can have, in seconds.
	Longest = 3600
	// Near is how close two times must be to count as the same, in seconds.
	Near = 4e-4
)

// ID names a track.
type ID struct {
	Target  string
	Channel Channel
}

// ID names the track.
func (t *Track) ID() ID { return ID{t.Target, t.Channel} }

// Round brings a time into range, and to the precision with which it is saved.
func Round(time float64) float64 { return math.Round(max(0, min(time, Longest))*1e4) / 1e4 }

// Snap brings a time to the nearest frame.
func Snap(time float64) float64 { return Round(math.Round(time*Rate) / Rate) }

// Rest is a channel's value where it has no keys.
func (c Channel) Rest() [3]float64 {
	if c == Scale {
		return [3]float64{1, 1, 1}
	}
	return [3]float64{}
}

// Width is how many of a value's numbers the channel uses.
func (c Channel) Width() int { return [...]int{Turn: 3, Move: 3, Scale: 3, Morph: 1, Event: 0}[c] }

func (c Channel) String() string { return [...]string{"turn", "move", "scale", "morph", "event"}[c] }

func (e Ease) String() string { return [...]string{"eased", "linear", "step"}[e] }

// Copy returns a clip that can be edited without changing this one.
func (c *Clip) Copy() *Clip {
	copied := *c
	copied.Tracks = slices.Clone(c.Tracks)
	return &copied
}

// Find returns a track, or nil.
func (c *Clip) Find(id ID) *Track {
	for i := range c.Tracks {
		if c.Tracks[i].ID() == id {
			return &c.Tracks[i]
		}
	}
	return nil
}

// Ensure returns a track, which it adds if need be.
func (c *Clip) Ensure(id ID) *Track {
	if t := c.Find(id); t != nil {
		return t
	}
	c.Tracks = append(c.Tracks, Track{Target: id.Target, Channel: id.Channel})
	return &c.Tracks[len(c.Tracks)-1]
}

// Value returns a track's value at a time, whether or not the clip has that track.
func (c *Clip) Value(id ID, time float64) [3]float64 {
	if t := c.Find(id); t != nil && len(t.Keys) > 0 {
		return t.At(time, c.Loops)
	}
	return id.Channel.Rest()
}

// Between returns the range of the keys from one time to another, both included.
func (t *Track) Between(from, to float64) (first, end int) {
	first = sort.Search(len(t.Keys), func(i int) bool { return t.Keys[i].Time >= from-Near })
	return first, max(first, sort.Search(len(t.Keys), func(i int) bool { return t.Keys[i].Time > to+Near }))
}

// Set keys a value. A key that is there keeps its ease and handles; a new one takes the ease of the one before it.
func (c *Clip) Set(id ID, time float64, value [3]float64) {
	t := c.Ensure(id)
	first, end := t.Between(time, time)
	key := Key{Time: Round(time)}
	if first < end {
		key = t.Keys[first]
	} else if first > 0 {
		key.Ease = t.Keys[first-1].Ease
	}
	key.Value = value
	t.Keys = slices.Concat(t.Keys[:first], []Key{key}, t.Keys[end:])
	c.Length = max(c.Length, key.Time)
}

// Retime moves each selected key to pivot + (its time - pivot) * stretch + shift, and then to a frame if snap is set.
// A key that is landed on gives way. It returns the same keys' selection.
func (c *Clip) Retime(s Selection, pivot, stretch, shift float64, snap bool) Selection {
	after := Selection{}
	for i := range c.Tracks {
		t := &c.Tracks[i]
		if s[t.ID()] == nil {
			continue
		}
		chosen, rest := t.split(s)
		for k := range chosen {
			key := &chosen[k]
			if key.Time = Round(pivot + (key.Time-pivot)*stretch + shift); snap {
				key.Time = Snap(key.Time)
			}
			if key.Slopes != nil && stretch != 0 {
				slopes := *key.Slopes
				for axis := range 3 {
					slopes[0][axis], slopes[1][axis] = slopes[0][axis]/stretch, slopes[1][axis]/stretch
				}
				if stretch < 0 {
					slopes[0], slopes[1] = slopes[1], slopes[0]
				}
				key.Slopes = &slopes
			}
		}
		if stretch < 0 {
			// An ease belongs to the span after its key, which is now the span before it.
			slices.Reverse(chosen)
			for k := 1; k < len(chosen); k++ {
				chosen[k-1].Ease, chosen[k].Ease = chosen[k].Ease, chosen[k-1].Ease
			}
		}
		after[t.ID()] = c.lay(t, chosen, rest)
	}
	return after
}

// Change changes the selected keys in anything but their times.
func (c *Clip) Change(s Selection, change func(ID, *Key)) {
	for i := range c.Tracks {
		t := &c.Tracks[i]
		marks := s[t.ID()]
		if marks == nil {
			continue
		}
		t.Keys = slices.Clone(t.Keys)
		for k := range min(len(marks), len(t.Keys)) {
			if marks[k] {
				change(t.ID(), &t.Keys[k])
			}
		}
	}
}

// Delete takes out the selected keys. A track that loses its last stays, empty.
func (c *Clip) Delete(s Selection) {
	for i := range c.Tracks {
		if t := &c.Tracks[i]; s[t.ID()] != nil {
			_, t.Keys = t.split(s)
		}
	}
}

// Extract returns the selected keys as a clip that begins with the first of them.
func (c *Clip) Extract(s Selection) *Clip {
	from, to, _ := c.Span(s)
	piece := &Clip{Length: to - from}
	for _, t := range c.Tracks {
		if t.Keys, _ = t.split(s); len(t.Keys) > 0 {
			for k := range t.Keys {
				t.Keys[k].Time = Round(t.Keys[k].Time - from)
			}
			piece.Tracks = append(piece.Tracks, t)
		}
	}
	return piece
}

// Paste lays a clip's keys over this one's from a time on, and returns their selection.
func (c *Clip) Paste(piece *Clip, at float64) Selection {
	s := Selection{}
	for _, from := range piece.Tracks {
		pasted := slices.Clone(from.Keys)
		for k := range pasted {
			pasted[k].Time = Round(pasted[k].Time + at)
			// Thirtieths of a second do not add up once they are rounded.
			if frame := Snap(pasted[k].Time); math.Abs(frame-pasted[k].Time) < Near {
				pasted[k].Time = frame
			}
		}
		if len(pasted) > 0 {
			t := c.Ensure(from.ID())
			s[t.ID()] = c.lay(t, pasted, t.Keys)
		}
	}
	return s
}

// Thin takes out each selected key that a straight line between those kept would miss by no more than its track's
// tolerance. It returns the selection of the rest.
func (c *Clip) Thin(s Selection, tolerance func(ID) float64) Selection {
	after := Selection{}
	for i := range c.Tracks {
		t := &c.Tracks[i]
		if s[t.ID()] == nil || t.Channel == Event {
			continue
		}
		needed, last, within := make([]bool, len(t.Keys)), 0, tolerance(t.ID())
		for k, key := range t.Keys {
			if k == 0 || k == len(t.Keys)-1 || !s.Has(t.ID(), k) || key.Ease != Linear || t.Keys[k-1].Ease != Linear {
				needed[k] = true
				t.need(needed, last, k, within)
				last = k
			}
		}
		var kept []Key
		for k, key := range t.Keys {
			if needed[k] {
				kept, after[t.ID()] = append(kept, key), append(after[t.ID()], s.Has(t.ID(), k))
			}
		}
		if len(kept) < len(t.Keys) {
			t.Keys = kept
		}
	}
	return after
}

// need marks the key between two others that lies furthest from the line through them, and so on for each half.
func (t *Track) need(needed []bool, first, last int, within float64) {
	a, b, worst, miss := t.Keys[first], t.Keys[last], -1, within
	for k := first + 1; k < last; k++ {
		u := (t.Keys[k].Time - a.Time) / (b.Time - a.Time)
		for axis, v := range t.Keys[k].Value {
			if off := math.Abs(a.Value[axis] + (b.Value[axis]-a.Value[axis])*u - v); off > miss {
				worst, miss = k, off
			}
		}
	}
	if worst >= 0 {
		needed[worst] = true
		t.need(needed, first, worst, within)
		t.need(needed, worst, last, within)
	}
}

// Same reports whether two tracks' keys are the same.
func Same(a, b []Key) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.EqualFunc(a, b, func(a, b Key) bool {
		return a.Time == b.Time && a.Value == b.Value && a.Ease == b.Ease &&
			(a.Slopes == b.Slopes || a.Slopes != nil && b.Slopes != nil && *a.Slopes == *b.Slopes)
	}))
}

// Next returns the time of the nearest key after a time or, if way is negative, before it; failing that, the time itself.
func (c *Clip) Next(time, way float64) float64 {
	var found []float64
	for i := range c.Tracks {
		t := &c.Tracks[i]
		if first, end := t.Between(time, time); way < 0 && first > 0 {
			found = append(found, t.Keys[first-1].Time)
		} else if way > 0 && end < len(t.Keys) {
			found = append(found, t.Keys[end].Time)
		}
	}
	if found == nil {
		return time
	}
	return slices.MinFunc(found, func(a, b float64) int { return cmp.Compare(a*way, b*way) })
}
