package assets

import (
	"cmp"
	"slices"
	"sync"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Slot is one of the clips of a style. The words are the keys of the settings.
type Slot string

// The slots.
const (
	Idle      Slot = "idle"
	Walk      Slot = "walk"
	Run       Slot = "run"
	Start     Slot = "start"
	Stop      Slot = "stop"
	TurnLeft  Slot = "turn_left"
	TurnRight Slot = "turn_right"
)

// Slots lists them all. The first three are found by name if they are not given.
var Slots = []Slot{Idle, Walk, Run, Start, Stop, TurnLeft, TurnRight}

// UsualStyles are those that every character has.
var UsualStyles = []string{scene.PlainStyle, "proud", "angry", "meek", "sulking"}

// Style is the clips with which a model stands and moves in one manner.
type Style struct {
	Name  string
	Clips map[Slot]*Clip // as they will play
	Found map[Slot]*Clip // as they would if the settings named none
}

// Choice returns where the settings name the clip of one slot of a style, adding the style if it is not there.
func Choice(settings *document.ModelSettings, style string, slot Slot) *string {
	fields := []*string{&settings.Idle, &settings.Walk, &settings.Run, &settings.Start, &settings.Stop, &settings.TurnLeft, &settings.TurnRight}
	if style != scene.PlainStyle {
		i := slices.IndexFunc(settings.Styles, func(s document.Style) bool { return s.Name == style })
		if i < 0 {
			i, settings.Styles = len(settings.Styles), append(slices.Clip(settings.Styles), document.Style{Name: style})
		}
		s := &settings.Styles[i]
		fields = []*string{&s.Idle, &s.Walk, &s.Run, &s.Start, &s.Stop, &s.TurnLeft, &s.TurnRight}
	}
	return fields[slices.Index(Slots, slot)]
}

// found returns the plain style's clips by their names: the model's own, or those of a file made for its skeleton,
// or else the gallery's.
func (a *Asset) found() map[Slot]*Clip {
	var packed model.Model
	for _, c := range a.Clips {
		if c.native && c.Source == Motion {
			packed.Clips = append(packed.Clips, anim.Clip{Name: c.Name})
		}
	}
	var fromPack [3]int
	fromPack[0], fromPack[1], fromPack[2] = packed.GuessGaits()
	found := map[Slot]*Clip{}
	for i, own := range a.figure.base.gaits() {
		name := string(Slots[i])
		if own >= 0 {
			name = a.Model.Clips[own].Name
		} else if fromPack[i] >= 0 {
			name = packed.Clips[fromPack[i]].Name
		}
		found[Slots[i]] = a.Clip(name)
	}
	return found
}

func (a *Asset) chooseStyles(given document.ModelSettings) (problems diag.List) {
	names, origins := slices.Clone(UsualStyles), map[string]document.Origin{scene.PlainStyle: given.Origin}
	for _, style := range given.Styles {
		if style.Name == "" || style.Name == scene.PlainStyle {
			problems.Add(diag.Errorf(style.Origin.Place(), "a style needs a name of its own").Suggest("write it like {name: tired, walk: shuffle}"))
		} else if origins[style.Name] = style.Origin; !slices.Contains(names, style.Name) {
			names = append(names, style.Name)
		}
	}
	for _, name := range names {
		style := Style{Name: name, Clips: map[Slot]*Clip{}, Found: map[Slot]*Clip{}}
		if name == scene.PlainStyle {
			style.Found = a.found()
		}
		for _, slot := range Slots {
			if name != scene.PlainStyle {
				style.Found[slot] = cmp.Or(a.Clip(string(slot)+"_"+name), a.Styles[0].Clips[slot])
			}
			switch chosen := *Choice(&given, name, slot); {
			case chosen == document.NoClip:
			case a.Clip(chosen) != nil:
				style.Clips[slot] = a.Clip(chosen)
			case chosen != "":
				offered := append([]string{document.NoClip}, a.Clips.Names()...)
				problems.Add(diag.Errorf(origins[name].Key(string(slot)).Place(), "the model has no clip named %q", chosen).
					Suggest(diag.DidYouMean(chosen, offered, "choose from "+document.Listed(offered))))
				fallthrough
			default:
				style.Clips[slot] = style.Found[slot]
			}
		}
		a.Styles = append(a.Styles, style)
	}
	return problems
}

// played returns the style as the runtime takes it.
func (s Style) played(f *figure) scene.Style {
	clip := func(slot Slot) func() *anim.Clip {
		if c := s.Clips[slot]; c != nil {
			return c.Get
		}
		return func() *anim.Clip { return nil }
	}
	gait := func(slot Slot) func() scene.Gait {
		return sync.OnceValue(func() scene.Gait { return f.gait(clip(slot)()) })
	}
	return scene.Style{Name: s.Name, Idle: clip(Idle), Walk: gait(Walk), Run: gait(Run),
		Start: clip(Start), Stop: clip(Stop), TurnLeft: clip(TurnLeft), TurnRight: clip(TurnRight)}
}
