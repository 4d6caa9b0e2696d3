// Package clips turns the files of clips/ into the clips that play, and into keys that can be edited and saved again.
package clips

import (
	"cmp"
	"slices"
	"strconv"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Build makes a project's clip for the model that it is `on`. Under is the clip that `from` names, already on that
// model's skeleton, or nil. The clip is never nil: what has a fault is left out of it.
func Build(name string, c *document.Clip, m *model.Model, under *anim.Clip) (*anim.Clip, diag.List) {
	whole, problems := Whole(c, m, under)
	if c.Trim != nil && min(c.Trim[1], float64(whole.Duration))-c.Trim[0] < shortest {
		problems.Add(diag.Warningf(c.Origin.Key("trim").Place(), "the trim leaves nothing of a clip that lasts %.2f s, and is ignored", whole.Duration).
			Suggest("give a start and a later end, both within the clip"))
	}
	var parts []string
	for _, part := range m.Rig.Parts {
		parts = append(parts, part.Name)
	}
	for i, part := range c.Parts {
		if !slices.Contains(parts, part) {
			problems.Add(diag.Warningf(c.Origin.Key("parts").Item(i).Place(), "%s has no body part named %q", c.On, part).
				Suggest(diag.DidYouMean(part, parts, "add it in the Skeleton workspace, or take it from this list")))
		}
	}
	whole.Name = name
	return Finish(c, m, whole), problems
}

// Whole lays a clip's own keys over the clip under it, and stops short of trim, speed, reverse, loop and travel.
func Whole(c *document.Clip, m *model.Model, under *anim.Clip) (*anim.Clip, diag.List) {
	if under == nil {
		under = &anim.Clip{}
	} else if c.Mirror {
		mirror, root := NewMirror(m), under.Root
		under = mirror.Clip(keys.Lift(m, under)).Bake(m)
		under.Root = mirror.root(root)
	}
	own, problems := read(c, m, &keys.Clip{Length: float64(under.Duration), Loops: under.Loops, Parts: under.Parts, Events: under.Events})
	whole := own.Bake(m)
	whole.Root = under.Root
	morphs := m.MorphNames()
	for _, t := range under.Tracks {
		if t.Property != anim.Weights {
			channel := [...]keys.Channel{anim.Translation: keys.Move, anim.Rotation: keys.Turn, anim.Scale: keys.Scale}[t.Property]
			if own.Find(keys.ID{Target: m.Skeleton.Names[t.Target], Channel: channel}) == nil {
				whole.Tracks = append(whole.Tracks, t)
			}
			continue
		}
		// One track may hold several morphs, of which only some are changed.
		for k, width := 0, t.Width(); k < width; k++ {
			if own.Find(keys.ID{Target: morphs[t.Target+k], Channel: keys.Morph}) == nil {
				one := t
				one.Target, one.Values = t.Target+k, nil
				for i := k; i < len(t.Values); i += width {
					one.Values = append(one.Values, t.Values[i])
				}
				whole.Tracks = append(whole.Tracks, one)
			}
		}
	}
	return whole, problems
}

// fields gives the field of a file's track that names its target, for each channel.
func fields(t *document.Track) [4]*string {
	return [...]*string{keys.Turn: &t.Turn, keys.Move: &t.Move, keys.Scale: &t.Scale, keys.Morph: &t.Morph}
}

// identify names a file's track, and reports whether it has exactly one target.
func identify(t *document.Track) (id keys.ID, sound bool) {
	var targets int
	for channel, field := range fields(t) {
		if *field != "" {
			id, targets = keys.ID{Target: *field, Channel: keys.Channel(channel)}, targets+1
		}
	}
	return id, targets == 1
}

func parse(t *document.Track, channel keys.Channel) ([]keys.Key, diag.List) {
	text := t.Origin.Key("keys").Text(string(t.Keys))
	return keys.Parse(channel, text.Source, text.Place)
}

// read returns base with all that a file says of its keys.
func read(c *document.Clip, m *model.Model, base *keys.Clip) (*keys.Clip, diag.List) {
	var problems diag.List
	clip, seen := base.Copy(), map[keys.ID]int{}
	for i := range c.Tracks {
		t := &c.Tracks[i]
		id, sound := identify(t)
		at := t.Origin.Place()
		if !sound {
			problems.Add(diag.Errorf(at, "a track should name one joint or morph").Suggest("give it one of turn, move, scale and morph, as in turn: head"))
			continue
		}
		if line, twice := seen[id]; twice {
			problems.Add(diag.Errorf(at, "%s: %s has two tracks", id.Channel, id.Target).Suggest("join its keys to those of the one on line " + strconv.Itoa(line)))
			continue
		}
		seen[id] = at.Line
		noun, names := "joint", m.Skeleton.Names
		if id.Channel == keys.Morph {
			noun, names = "morph", m.MorphNames()
		}
		if !slices.Contains(names, id.Target) {
			// Only a warning: a newer file of the model may lack it, and a later one have it again.
			problems.Add(diag.Warningf(at, "%s has no %s named %q, so this track is kept but not played", c.On, noun, id.Target).
				Suggest(diag.DidYouMean(id.Target, names, "name another "+noun+", or delete the track's keys")))
		}
		own, faults := parse(t, id.Channel)
		problems.Add(faults...)
		if clip.Ensure(id).Keys = own; len(own) > 0 {
			clip.Length = max(clip.Length, own[len(own)-1].Time)
		}
	}
	clip.Length, clip.Loops = cmp.Or(c.Length, clip.Length), document.Or(c.Loop, clip.Loops)
	if c.Parts != nil {
		clip.Parts = c.Parts
	}
	if c.Events != nil {
		clip.Events = nil
		for _, e := range c.Events {
			if e.Kind != "" {
				clip.Events = append(clip.Events, anim.Event{Time: float32(e.Time), Kind: e.Kind, Name: e.Name})
			} else if !e.Origin.Has("kind") {
				problems.Add(diag.Errorf(e.Origin.Place(), "the event has no kind").Suggest("write it like {time: 0.5, kind: footstep, name: left}"))
			}
		}
		slices.SortStableFunc(clip.Events, func(a, b anim.Event) int { return cmp.Compare(a.Time, b.Time) })
	}
	return clip, problems
}
