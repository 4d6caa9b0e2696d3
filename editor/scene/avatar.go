package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// addAvatar adds the choice of the user's character, and the scene's controls.
func addAvatar(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	s.Heading("The user")
	p := s.Text(ui.Choice, "avatar", "Avatar", sc.Avatar, "nobody", setAvatar)
	p.Options, p.Tip = []string{""}, "The character that the user drives, with the keyboard, the mouse or a gamepad"
	for _, e := range s.Core.Compiled().Entities {
		if e.Kind == scene.Character {
			p.Options = append(p.Options, e.Name)
		}
	}
	addControls(s, sc)
}

func setAvatar(sc *document.Scene, name string) {
	if sc.Avatar = name; name == "" && scene.Rides(sc.StartCamera) && sc.Find(sc.StartCamera) < 0 {
		sc.StartCamera = ""
	}
}

// addDriving adds to a character's properties its focus and whether it is the avatar.
func addDriving(s *entitySheet, built *scene.Entity) {
	c := s.Core
	focus := []float64{cmp.Or(built.Focus.Range, scene.UsualFocusRange), cmp.Or(built.Focus.Angle, scene.UsualFocusAngle)}
	s.Numbers("focus", "Focus", "× °", 0.1, focus, func(e *entity, v []float64) { e.Focus = &document.Focus{Range: &v[0], Angle: &v[1]} }).
		Tip = "What in_focus counts as having its attention: how many body lengths ahead, and the angle from edge to edge"
	if sc := c.Scene(); sc.Find(built.Name) >= 0 && c.Selection().Entity == built.Name {
		s.Add(ui.Property{ID: "avatar", Control: ui.Check, Label: "Avatar", Text: "The user drives it", On: sc.Avatar == built.Name,
			Tip: "Its keys and buttons are in the scene's properties", SetOn: func(on bool) error {
				return c.Edit("Change avatar", func(ch *document.Change) error {
					return ch.EditScene(c.SceneName, func(w *document.Scene) { setAvatar(w, map[bool]string{true: built.Name}[on]) })
				})
			}})
	}
}

func addControls(s *workspace.Sheet[document.Scene], sc *document.Scene) {
	type world = document.Scene
	c := s.Core
	s.Heading("Controls").Actions = []ui.Action{{Label: "Add a control", Icon: ui.IconAdd, Do: func() error {
		fresh := document.Control{Label: fmt.Sprint("Button ", len(sc.Controls)+1), Do: `say("Hello!")`}
		if free := unbound(strings.Split("1234567890", ""), sc.Controls, -1, keyOf); len(free) > 1 {
			fresh.Key = free[1]
		}
		err := s.Edit("controls", func(w *world) { w.Controls = append(slices.Clone(w.Controls), fresh) })
		if err == nil {
			c.Unfold(core.Unfolded{List: "controls", Name: fmt.Sprint(len(sc.Controls))})
		}
		return err
	}}}
	if len(sc.Controls) == 0 {
		s.Note("A control is a key, a gamepad's button or a big button on the screen, which has the avatar run a line of script.")
	}
	for i, control := range sc.Controls {
		id, unfolded := fmt.Sprint("controls/", i), core.Unfolded{List: "controls", Name: fmt.Sprint(i)}
		open, fold := c.Unfolded() == unfolded, ui.Action{Label: "Edit", Icon: ui.IconDown, Do: core.Surely(func() { c.Unfold(unfolded) })}
		if open {
			fold = ui.Action{Label: "Fold", Icon: ui.IconUp, Do: core.Surely(func() { c.Unfold(core.Unfolded{}) })}
		}
		s.Add(ui.Property{ID: id, Control: ui.Item, Label: cmp.Or(control.Label, control.Key, control.Button, control.Picture, "unnamed"), Text: control.Do, On: open,
			Actions: []ui.Action{fold, s.Remove("controls", func(w *world) { w.Controls = without(w.Controls, i) })}})
		if !open {
			continue
		}
		field := func(kind ui.Control, key, label, text, empty string, of func(*document.Control) *string) *ui.Property {
			return s.Text(kind, id+"/"+key, label, text, empty, func(w *world, v string) {
				w.Controls = slices.Clone(w.Controls)
				*of(&w.Controls[i]) = v
			})
		}
		do := field(ui.Code, "do", "Does", control.Do, "e.g. play(wave)", func(c *document.Control) *string { return &c.Do })
		assisted(do, c, phrase.Line, assist.Where{Entity: sc.Avatar})
		field(ui.Choice, "key", "Key", control.Key, "none", keyOf).Options = unbound(scene.Keys, sc.Controls, i, keyOf)
		field(ui.Choice, "button", "Gamepad", control.Button, "none", buttonOf).Options = unbound(scene.PadButtons, sc.Controls, i, buttonOf)
		field(ui.Line, "label", "Words", control.Label, "none", func(c *document.Control) *string { return &c.Label }).
			Tip = "With words, a colour or a picture, it has a button on the screen"
		field(ui.Swatch, "colour", "Colour", string(control.Colour), "#rrggbb", func(c *document.Control) *string { return (*string)(&c.Colour) })
		picture := field(ui.Choice, "picture", "Picture", control.Picture, "none", func(c *document.Control) *string { return &c.Picture })
		picture.Options, picture.Tip = append([]string{""}, c.Snapshot().Names(document.PictureFile)...), "Import a PNG or JPEG file to have it here"
	}
}

func keyOf(c *document.Control) *string    { return &c.Key }
func buttonOf(c *document.Control) *string { return &c.Button }

// unbound lists "", and the names that no control but one has.
func unbound(names []string, controls []document.Control, own int, of func(*document.Control) *string) []string {
	free := append([]string{""}, names...)
	for i := range controls {
		if taken := *of(&controls[i]); i != own && taken != "" {
			free = slices.DeleteFunc(free, func(name string) bool { return strings.EqualFold(name, taken) })
		}
	}
	return free
}
