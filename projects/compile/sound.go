package compile

import (
	"cmp"
	"hash/fnv"
	"regexp"
	"slices"

	"troupe/projects/document"
	"troupe/projects/gallery/sounds"
	"troupe/runtime/scene"
)

// DefaultAmbience is the volume of an ambient sound, unless it has its own.
const DefaultAmbience = 0.5

// acoustics gives a scene its sounds, which its entities then refer to.
func (b *builder) acoustics(sc *scene.Scene, source *document.Scene) {
	b.heard, sc.Sounds = sc, sounds.All()
	sc.Narrator = *b.voice(source.Voice, "man", "")
	sc.Bubbles = source.Speech == "" || source.Speech == "bubbles" || source.Speech == "both"
	sc.Subtitles = source.Speech == "subtitles" || source.Speech == "both"
	if a := source.Ambient; a != nil && b.sound(a.Sound, a.Origin, "sound") >= 0 {
		sc.Ambient, sc.Ambience = a.Sound, document.Or(a.Volume, DefaultAmbience)
	}
}

// sound returns the index of the sound that a key names, or reports it and returns -1.
func (b *builder) sound(name string, at document.Origin, key string) int {
	index := b.heard.FindSound(name)
	if name == "" {
		b.lacks(at, key, "no sound is named", "name one, such as sound: birds")
	} else if index < 0 {
		b.problems.Add(b.heard.NoSuchSound(name, at.Key(key).Place()))
	}
	return index
}

// pitches are those of the kinds of voice, in hertz.
var pitches = map[string]float64{
	"man": 112, "woman": 205, "child": 285, "old_man": 125, "old_woman": 185, "giant": 72, "robot": 100,
	"cow": 105, "sheep": 260, "dog": 170, "babble": 170, "silent": 140,
}

var languageCode = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{1,8}){0,3}$`)

// voice builds a voice. With no pitch given, its owner's name puts it a little above or below its kind's.
func (b *builder) voice(written *document.Voice, kind, owner string) *scene.Voice {
	source := document.Or(written, document.Voice{})
	name := fnv.New32a()
	_, _ = name.Write([]byte(owner)) // a hash takes all that it is given
	v := &scene.Voice{Like: cmp.Or(source.Like, kind), Pace: document.Or(source.Pace, 1), Language: cmp.Or(source.Language, "en")}
	v.Pitch = pitches[v.Like] * document.Or(source.Pitch, 0.88+0.04*float64(name.Sum32()%7))
	if !languageCode.MatchString(v.Language) {
		b.fault(source.Origin.Key("language"), "the language is not a code", "write one such as en, en-us, fr or de")
	}
	for _, r := range source.Recordings {
		if r.Line == "" {
			b.lacks(r.Origin, "line", "the recording is of no line", "give the words just as they are said")
		} else if index := b.sound(r.Sound, r.Origin, "sound"); index >= 0 {
			v.Recordings = append(v.Recordings, scene.Recording{Words: r.Line, Sound: index})
		}
	}
	return v
}

// UsualVoice is the kind of voice that an entity has, unless it is given one.
func UsualVoice(e *scene.Entity) string {
	for _, animal := range []string{"cow", "sheep", "dog"} {
		if slices.Contains(e.Classes, animal) {
			return animal
		}
	}
	switch height := e.Bounds.Size()[1]; {
	case e.Kind != scene.Character, slices.Contains(e.Classes, "robot"):
		return "robot"
	case slices.Contains(e.Classes, "woman"):
		return "woman"
	case height > 2.6:
		return "giant"
	case height > 0 && height < 1.4:
		return "child"
	}
	return "man"
}

func (b *builder) giveVoice(e *scene.Entity, source *document.Entity) {
	if e.Kind == scene.Character || source.Voice != nil || len(e.Mind.Scripts) > 0 || e.Mind.Graph != nil {
		e.Voice = b.voice(source.Voice, UsualVoice(e), source.Name)
	}
}
