package compile

import (
	"fmt"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// avatar gives a scene the user's character, and that its controls. With no avatar, the controls are the world's.
func (b *builder) avatar(sc *scene.Scene, source *document.Scene) {
	mind, at := &sc.Mind, source.Origin.Key("avatar")
	var characters []string
	for i := range sc.Entities {
		if sc.Entities[i].Kind == scene.Character {
			characters = append(characters, sc.Entities[i].Name)
		}
	}
	if slices.Contains(characters, source.Avatar) {
		e := &sc.Entities[sc.Find(source.Avatar)]
		sc.Avatar, mind, e.Mind.Avatar = source.Avatar, &e.Mind, true
	} else if source.Avatar != "" {
		b.fault(at, fmt.Sprintf("the scene has no character named %s to be the avatar", source.Avatar), diag.DidYouMean(source.Avatar, characters, "name one of its characters"))
		return
	}
	for i := range source.Controls {
		c := &source.Controls[i]
		sc.Controls, mind.Controls = append(sc.Controls, b.control(sc, c)), append(mind.Controls, c.Origin.Key("do").Text(c.Do))
	}
}

func (b *builder) control(sc *scene.Scene, source *document.Control) scene.Control {
	c, at := scene.Control{Key: strings.ToLower(source.Key), Button: strings.ToLower(source.Button), Label: source.Label, Picture: source.Picture}, source.Origin
	c.Colour = source.Colour.NRGBA()
	switch {
	case c.Key == "":
	case !slices.Contains(scene.Keys, c.Key):
		b.fault(at.Key("key"), "there is no key named "+source.Key+" for a control", "write a letter, a digit, space, enter or backspace")
	case slices.ContainsFunc(sc.Controls, func(other scene.Control) bool { return other.Key == c.Key }):
		b.fault(at.Key("key"), "another control has the key "+c.Key, "choose another key")
	case sc.Avatar != "" && len(c.Key) == 1 && strings.Contains("wasd", c.Key):
		b.warn(at.Key("key"), "with a control on "+c.Key+", that key no longer steers", "choose another key")
	}
	switch {
	case c.Button == "":
	case !slices.Contains(scene.PadButtons, c.Button):
		b.fault(at.Key("button"), "a gamepad has no button named "+source.Button, "choose from "+strings.Join(scene.PadButtons, ", "))
	case slices.ContainsFunc(sc.Controls, func(other scene.Control) bool { return other.Button == c.Button }):
		b.fault(at.Key("button"), "another control has the button "+c.Button, "choose another button")
	}
	if c.Picture != "" && b.project.Path(document.PictureFile, c.Picture) == "" {
		b.problems.Add(b.project.Unknown(document.PictureFile, c.Picture, at.Key("picture").Place()))
	}
	if c.Key == "" && c.Button == "" && !c.OnScreen() {
		b.warn(at, "nothing works this control", "give it a key, a button or a label")
	} else if strings.TrimSpace(source.Do) == "" {
		b.warn(at, "this control does nothing", "give it a line to do, such as do: play(wave)")
	}
	return c
}
