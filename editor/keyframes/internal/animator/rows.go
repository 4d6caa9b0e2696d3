package animator

import (
	"cmp"
	"math"
	"slices"

	"troupe/editor/core"
	"troupe/projects/keys"
)

// The groups of rows that are not body parts.
const (
	otherGroup  = "other joints"
	faceGroup   = "face"
	eventsGroup = "events"
	fewTracks   = 2 // a group of no more starts unfolded, if it moves
)

// Row is one line of the dope sheet: every track, a group of them, or one.
type Row struct {
	Key, Label  string
	Tracks      []*keys.Track
	Group, Open bool
	Track       keys.ID // of a row that is one
	Missing     bool    // the model has no such joint or morph
}

// Leaf reports whether the row is one track.
func (r Row) Leaf() bool { return r.Track.Target != "" }

func (a *Animator) partOf(joint int) string {
	for _, part := range a.Model.Rig.Parts {
		if slices.Contains(part.Joints, joint) {
			return part.Name
		}
	}
	return otherGroup
}

// Rows lists the summary, and then each body part over those of its tracks that have keys.
func (a *Animator) Rows() []Row {
	all, grouped := Row{Key: "all", Label: "All"}, map[string][]*keys.Track{}
	for i := range a.Clip.Tracks {
		t, group := &a.Clip.Tracks[i], eventsGroup
		if t.Channel == keys.Morph {
			group = faceGroup
		} else if t.Channel != keys.Event {
			group = a.partOf(a.Model.Skeleton.Find(t.Target))
		}
		if len(t.Keys) > 0 {
			all.Tracks, grouped[group] = append(all.Tracks, t), append(grouped[group], t)
		}
	}
	var groups []string
	for _, part := range a.Model.Rig.Parts {
		groups = append(groups, part.Name)
	}
	rows := []Row{all}
	for _, group := range append(groups, otherGroup, faceGroup, eventsGroup) {
		tracks := grouped[group]
		if delete(grouped, group); len(tracks) == 0 && group != eventsGroup {
			continue
		}
		open, chosen := a.unfolded[group]
		open = open || !chosen && len(tracks) <= fewTracks && slices.ContainsFunc(tracks, func(t *keys.Track) bool { return len(t.Keys) > 1 })
		rows = append(rows, Row{Key: group, Label: core.Titled(group), Tracks: tracks, Group: true, Open: open})
		if !open {
			continue
		}
		for _, t := range slices.SortedFunc(slices.Values(tracks), func(x, y *keys.Track) int {
			find := a.Model.Skeleton.Find
			return cmp.Or(cmp.Compare(find(x.Target), find(y.Target)), cmp.Compare(x.Target, y.Target), cmp.Compare(x.Channel, y.Channel))
		}) {
			row := Row{Key: t.Channel.String() + "/" + t.Target, Label: t.Target, Tracks: []*keys.Track{t}, Track: t.ID(), Missing: !a.has(t.ID())}
			if t.Channel == keys.Move || t.Channel == keys.Scale {
				row.Label += ": " + t.Channel.String()
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// Fold shows a group's tracks, or hides them.
func (a *Animator) Fold(group Row) {
	a.unfolded[group.Key] = !group.Open
	a.OnChange()
}

// Mark stands for the keys of a row that are too close together to be told apart.
type Mark struct {
	From, To float64 // the times of the first and the last
	Ease     keys.Ease
	Selected bool // any of them is
}

// Marks returns a row's keys between two times, with one mark at most for each stretch of some seconds.
func (a *Animator) Marks(row Row, from, to, seconds float64) []Mark {
	// The stretches are counted from 0, so that the marks stay put as the view pans.
	origin := math.Floor(max(0, from) / seconds)
	cells := make([]Mark, max(0, int((to+2*keys.Near)/seconds-origin)+1))
	used := make([]bool, len(cells))
	for _, t := range row.Tracks {
		first, end := t.Between(from, to)
		selected := a.Selected[t.ID()]
		for i := first; i < end; i++ {
			key := &t.Keys[i]
			n := max(0, int(key.Time/seconds-origin))
			cell := &cells[n]
			if !used[n] {
				*cell, used[n] = Mark{From: key.Time, To: key.Time, Ease: key.Ease}, true
			} else if key.Time < cell.From {
				cell.From = key.Time
			} else if key.Time > cell.To {
				cell.To = key.Time
			}
			if cell.Ease != key.Ease {
				cell.Ease = keys.Smooth
			}
			cell.Selected = cell.Selected || i < len(selected) && selected[i]
		}
	}
	marks := cells[:0]
	for n, cell := range cells {
		if used[n] {
			marks = append(marks, cell)
		}
	}
	return marks
}
