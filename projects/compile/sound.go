package compile

import (
	"cmp"
	"hash/fnv"
	"regexp"
	"slices"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// DefaultAmbience is the volume of an ambient sound, unless it has its own.
const DefaultAmbience = 0.5

// acoustics gives a scene its sounds, which its entities then refer to.
func (b *builder) acoustics(sc *scene.Scene, source *document.Scene) {
	all, problems := b.library.Sounds(b.project)
	b.problems.Add(problems...)
	b.heard, sc.Sounds, sc.Prepared = sc, all, assets.PreparedSpeech(b.project)
	sc.Narrator = *b.voice(source.Voice, "man", "")
	sc.NoBubbles = source.Speech == "subtitles" || source.Speech == "none"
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

var languageCode = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{1,8}){0,3}$`)

// voice builds a voice. With no pitch given, its owner's name puts it a little above or below its kind's.
func (b *builder) voice(written *document.Voice, kind, owner string) *scene.Voice {
	source := document.Or(written, document.Voice{})
	name := fnv.New32a()
	_, _ = name.Write([]byte(owner)) // a hash takes all that it is given
	v := &scene.Voice{Like: cmp.Or(source.Like, kind), Pace: document.Or(source.Pace, 1), Language: cmp.Or(source.Language, "en")}
	v.Pitch = document.Or(source.Pitch, 0.91+0.03*float64(name.Sum32()%7))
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

// usualVoice is the kind of voice that suits an entity's looks.
func usualVoice(e *scene.Entity, a *assets.Asset) string {
	kind, person := "man", true
	if a != nil && a.Design != nil {
		kind, person = cast.Voice(*a.Design), cast.TwoLegged(*a.Design)
	}
	switch height := e.Bounds.Size()[1]; {
	case e.Kind != scene.Character:
		return "robot"
	case person && height > 2.6:
		return "giant"
	case person && height > 0 && height < 1.45:
		return "child"
	}
	return kind
}

func (b *builder) giveVoice(e *scene.Entity, source *document.Entity) {
	if e.Kind == scene.Character || source.Voice != nil || !e.Mind.Empty() {
		e.Voice = b.voice(source.Voice, usualVoice(e, b.assets[assetKey{source.Character, source.Colour}]), source.Name)
	}
}

func (b *builder) cues(e *scene.Entity, sources []document.Cue) {
	names := map[string]bool{}
	for _, c := range sources {
		if c.Deleted || !b.named(names, "sound", c.Name, c.Origin) {
			continue
		}
		cue := scene.Cue{By: c.By, Trigger: scene.Trigger(max(slices.Index(scene.Triggers, c.When), 0)), Volume: document.Or(c.Volume, 1)}
		if c.Sound == "" {
			cue.Sound = b.sound(c.Name, c.Origin, "name")
		} else {
			cue.Sound = b.sound(c.Sound, c.Origin, "sound")
		}
		if c.By == "" && cue.Trigger != scene.While {
			b.lacks(c.Origin, "by", c.Name+" follows no attribute", "name one, such as by: open")
		} else if cue.Sound >= 0 {
			e.Cues = append(e.Cues, cue)
		}
	}
}

// checkClipSounds warns of a clip's events that name no sound.
func (b *builder) checkClipSounds(name string, sc *scene.Scene) {
	clip, _ := b.project.Clip(name)
	for _, e := range document.Or(clip, document.Clip{}).Events {
		if e.Kind == anim.SoundEvent && len(sc.Sounds) > 0 && sc.FindSound(e.Name) < 0 {
			unknown := sc.NoSuchSound(e.Name, e.Origin.Key("name").Place())
			unknown.Severity = diag.Warning
			b.problems.Add(unknown)
		}
	}
}
