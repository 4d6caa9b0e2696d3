package keys

import (
	"slices"
)

// Selection marks keys, by their places in their tracks.
type Selection map[ID][]bool

// Has reports whether a key is selected.
func (s Selection) Has(id ID, i int) bool { return i < len(s[id]) && s[id][i] }

// Mark selects a track's keys from one time to another, or unselects them.
func (s Selection) Mark(t *Track, from, to float64, on bool) {
	first, end := t.Between(from, to)
	if first == end {
		return
	}
	marks := make([]bool, len(t.Keys))
	copy(marks, s[t.ID()])
	for i := first; i < end; i++ {
		marks[i] = on
	}
	if s[t.ID()] = marks; !slices.Contains(marks, true) {
		delete(s, t.ID())
	}
}

// All selects every key.
func (c *Clip) All() Selection {
	s := Selection{}
	for i := range c.Tracks {
		s.Mark(&c.Tracks[i], 0, Longest, true)
	}
	return s
}

// Span returns the times of the first and last selected keys, and how many are selected.
func (c *Clip) Span(s Selection) (from, to float64, count int) {
	from = Longest
	for _, t := range c.Tracks {
		for i, on := range s[t.ID()] {
			if on && i < len(t.Keys) {
				from, to, count = min(from, t.Keys[i].Time), max(to, t.Keys[i].Time), count+1
			}
		}
	}
	return min(from, to), to, count
}

// split parts a track's keys into those that are selected and the rest.
func (t *Track) split(s Selection) (chosen, rest []Key) {
	marks := s[t.ID()]
	for i, key := range t.Keys {
		if i < len(marks) && marks[i] {
			if chosen == nil {
				chosen = make([]Key, 0, len(t.Keys)-i)
			}
			chosen = append(chosen, key)
		} else {
			rest = append(rest, key)
		}
	}
	return chosen, rest
}

// lay makes a track of some keys, which are in order, and as many of others as do not share a time with one of them.
// It returns the marks of the first.
func (c *Clip) lay(t *Track, upper, lower []Key) []bool {
	laid, marks := make([]Key, 0, len(upper)+len(lower)), make([]bool, 0, len(upper)+len(lower))
	for _, key := range upper {
		for ; len(lower) > 0 && lower[0].Time <= key.Time+Near; lower = lower[1:] {
			if lower[0].Time < key.Time-Near {
				laid, marks = append(laid, lower[0]), append(marks, false)
			}
		}
		if last := len(laid) - 1; last >= 0 && key.Time-laid[last].Time <= Near {
			laid, marks = laid[:last], marks[:last]
		}
		laid, marks = append(laid, key), append(marks, true)
		c.Length = max(c.Length, key.Time)
	}
	t.Keys = append(laid, lower...)
	return append(marks, make([]bool, len(lower))...)
}
