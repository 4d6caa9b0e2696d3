package clips

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/model"
)

// EventTrack names the track in which an open clip holds the events of one kind and name.
func EventTrack(kind, name string) keys.ID {
	return keys.ID{Target: strings.TrimSpace(kind + " " + name), Channel: keys.Event}
}

// Open returns the keys of a file lying over those of base, which is the clip under it, already mirrored if the file
// says so. Its events are tracks too, so that they are edited as keys are.
func Open(c *document.Clip, m *model.Model, base *keys.Clip) *keys.Clip {
	clip, _ := read(c, m, base)
	length := clip.Length
	for _, e := range clip.Events {
		clip.Set(EventTrack(e.Kind, e.Name), float64(e.Time), [3]float64{})
	}
	clip.Events, clip.Length = nil, length
	return clip
}

// Events lists the events of an open clip, in order of time.
func Events(clip *keys.Clip) []document.ClipEvent {
	events := []document.ClipEvent{}
	for _, t := range clip.Tracks {
		if t.Channel != keys.Event {
			continue
		}
		kind, name, _ := strings.Cut(t.Target, " ")
		for _, key := range t.Keys {
			events = append(events, document.ClipEvent{Time: key.Time, Kind: kind, Name: name})
		}
	}
	slices.SortFunc(events, func(a, b document.ClipEvent) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	return events
}

// Save writes into a file what an edit has changed in the clip that was opened from it. A track that is once more
// as base has it leaves the file. One whose text has a fault is not written over, since that would lose its line.
func Save(c *document.Clip, base, opened, edited *keys.Clip) error {
	keysOf := func(clip *keys.Clip, id keys.ID) []keys.Key {
		if t := clip.Find(id); t != nil {
			return t.Keys
		}
		return nil
	}
	for _, t := range slices.Concat(edited.Tracks, opened.Tracks) {
		id := t.ID()
		if id.Channel == keys.Event || keys.Same(keysOf(opened, id), keysOf(edited, id)) {
			continue
		}
		if now := keysOf(edited, id); keys.Same(now, t.Keys) || edited.Find(id) == nil {
			if err := saveTrack(c, keys.Track{Target: id.Target, Channel: id.Channel, Keys: now}, keys.Same(now, keysOf(base, id))); err != nil {
				return err
			}
		}
	}
	if len(c.Tracks) == 0 {
		c.Tracks = nil
	}
	same := func(a, b document.ClipEvent) bool { return a.Time == b.Time && a.Kind == b.Kind && a.Name == b.Name }
	if events := Events(edited); !slices.EqualFunc(events, Events(opened), same) {
		for i, e := range events {
			if was := slices.IndexFunc(c.Events, func(old document.ClipEvent) bool { return same(old, e) }); was >= 0 {
				events[i] = c.Events[was] // with its comments
			}
		}
		if c.Events = events; len(events)+len(base.Events) == 0 {
			c.Events = nil
		}
	}
	if edited.Length != opened.Length || c.Length == 0 && edited.Length != base.Length {
		c.Length = edited.Length
	}
	if !slices.Equal(edited.Parts, opened.Parts) {
		if c.Parts = append([]string{}, edited.Parts...); slices.Equal(edited.Parts, base.Parts) {
			c.Parts = nil
		}
	}
	if edited.Loops != opened.Loops {
		if c.Loop = &edited.Loops; edited.Loops == base.Loops {
			c.Loop = nil
		}
	}
	return nil
}

func saveTrack(c *document.Clip, t keys.Track, unchanged bool) error {
	i := slices.IndexFunc(c.Tracks, func(old document.Track) bool { id, sound := identify(&old); return sound && id == t.ID() })
	if i < 0 {
		i, c.Tracks = len(c.Tracks), append(c.Tracks, document.Track{})
		*fields(&c.Tracks[i])[t.Channel] = t.Target
	}
	if _, faults := parse(&c.Tracks[i], t.Channel); len(faults) > 0 {
		faults[0].Message = fmt.Sprintf("the keys of %s cannot be changed until this is mended: %s", t.Target, faults[0].Message)
		return faults[0]
	}
	if unchanged {
		c.Tracks = slices.Delete(c.Tracks, i, i+1)
	} else {
		c.Tracks[i].Keys = document.KeyText(t.Text())
	}
	return nil
}

// RenameJoint makes the clips that are on a model follow one of its joints to a new name.
func RenameJoint(ch *document.Change, model, old, name string) error {
	for _, file := range ch.Names(document.ClipFile) {
		if c, _ := ch.Clip(file); c == nil || c.On != model {
			continue
		}
		err := ch.EditClip(file, func(c *document.Clip) {
			for i := range c.Tracks {
				for channel, field := range fields(&c.Tracks[i]) {
					if *field == old && keys.Channel(channel) != keys.Morph {
						*field = name
					}
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
