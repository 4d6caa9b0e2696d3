package keyframes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
)

var travels = [][2]string{{"", "Keep"}, {document.RemoveTravel, "Remove"}, {document.RootTravel, "Root motion"}}

// form gathers the properties of the clip in hand, or of its selected joint.
type form struct {
	workspace.Sheet[document.Clip]
	a *animator.Animator
}

// origin says where a clip comes from.
func origin(clip *assets.Clip) string {
	return map[assets.Source]string{assets.Edited: "edited", assets.Own: "the model's own", assets.Motion: "motion file", assets.Gallery: "gallery"}[clip.Source]
}

func (w *workbench) properties() []ui.Property {
	a := w.animator
	a.Sync()
	f := &form{a: a}
	f.Core = w.core
	switch joint := a.Joint(); {
	case a.Clip == nil:
		f.Title(cmp.Or(a.Name(), a.Subject, "No clip"), "clip")
		if f.Note(w.advice()); a.Own() {
			f.Add(workspace.Source(w.core, w.core.Snapshot().Path(document.ClipFile, a.Entry.File)))
		}
	case joint >= 0:
		f.joint(joint)
		f.keys()
	default:
		f.Title(a.Name(), origin(a.Entry))
		f.keys()
		f.clip()
		f.uses()
		f.morphs()
		// A fault in a line of keys can be mended only in the text.
		if path := w.core.Snapshot().Path(document.ClipFile, a.Entry.File); a.Own() && w.faulty(path) {
			f.Add(workspace.Source(w.core, path))
		}
	}
	return f.Properties
}

func (f *form) numbers(id, label, unit string, step float64, values []float64, set func([]float64) error) *ui.Property {
	return f.Add(ui.Property{ID: id, Control: ui.Numbers, Label: label, Unit: unit, Step: step, Values: values, SetValues: set})
}

func (f *form) check(id, label, words string, on bool, set func(bool) error) *ui.Property {
	return f.Add(ui.Property{ID: id, Control: ui.Check, Label: label, Text: words, On: on, SetOn: set})
}

func (f *form) buttons(id string, labelsAndCommands ...string) {
	p := f.Add(ui.Property{ID: id, Control: ui.Buttons})
	for pair := range slices.Chunk(labelsAndCommands, 2) {
		p.Actions = append(p.Actions, ui.Action{Label: pair[0], Do: f.Core.Command(pair[1]).Run})
	}
}

func (f *form) joint(joint int) {
	a := f.a
	name := a.Model.Skeleton.Names[joint]
	f.Title(name, "in "+a.Name())
	channel := func(channel keys.Channel, unit string, step, times float64) *ui.Property {
		id := keys.ID{Target: name, Channel: channel}
		v := a.Value(id)
		return f.numbers(channel.String(), core.Titled(channel.String()), unit, step, []float64{v[0] * times, v[1] * times, v[2] * times}, func(v []float64) error {
			return a.SetValue(id, [3]float64{v[0] / times, v[1] / times, v[2] / times})
		})
	}
	channel(keys.Turn, "°", 0.5, 1).Tip = "From rest, about the joint's own X, Y and Z"
	metres := a.Asset.Scale
	if parent := a.Model.Skeleton.Parents[joint]; parent >= 0 {
		metres *= float64(anim.NewPose(&a.Model.Skeleton).Matrices(nil)[parent].Col(0).Len())
	}
	channel(keys.Move, "m", 0.002, cmp.Or(metres, 1)).Tip = "From rest, along its parent's X, Y and Z"
	channel(keys.Scale, "", 0.01, 1)
	if limit, limited := a.Model.Rig.Limits[joint]; limited {
		var ranges []string
		for axis, name := range axisNames {
			ranges = append(ranges, fmt.Sprintf("%s %.0f° to %.0f°", name, limit.Min[axis], limit.Max[axis]))
		}
		f.Note("It may turn " + strings.Join(ranges, ", ") + ".")
	}
	f.buttons("joint", "Key", "keys.key", "Back to rest", "keys.rest", "Show the clip", "clip.show")
}

func (f *form) keys() {
	a := f.a
	from, to, count := a.Clip.Span(a.Selected)
	if count == 0 {
		return
	}
	f.Add(ui.Property{ID: "keys", Control: ui.Heading, Label: diag.Counted(count, "key")})
	f.numbers("at", "At", "s", 0.02, []float64{from}, func(v []float64) error { return a.MoveKeys(v[0]) }).Tip = "Changing it moves the keys"
	if to > from {
		f.numbers("until", "Until", "s", 0.02, []float64{to}, func(v []float64) error { return a.StretchKeys(v[0]) }).Tip = "Changing it stretches the keys"
	}
	for id := range a.Selected {
		if kind, name, _ := strings.Cut(id.Target, " "); id.Channel == keys.Event && len(a.Selected) == 1 {
			f.Add(ui.Property{ID: "event", Control: ui.Line, Label: core.Titled(kind), Text: name, SetText: func(name string) error {
				return a.RenameEvents(id, kind, strings.TrimSpace(name))
			}})
			return
		}
	}
	p := f.Add(ui.Property{ID: "ease", Control: ui.Choice, Label: "Ease", Placeholder: "mixed", Options: []string{"eased", "linear", "step"},
		Tip: "How each goes on to the next key", SetText: func(word string) error { return f.Core.Command("keys." + word).Run() }})
	if ease, shared := a.EaseOfSelection(); shared {
		p.Text = ease.String()
	}
}

func (f *form) clip() {
	a, cut := f.a, f.a.Cut()
	edit := func(what string, change func(*document.Clip)) error {
		return a.EditFile(fmt.Sprintf("Change %s of %s", what, a.Name()), change)
	}
	if len(a.Selected) > 0 {
		f.Heading("Clip")
	}
	f.Add(ui.Property{ID: "name", Control: ui.Line, Label: "Name", Text: a.Name(), Tip: "Renaming changes every use of the name", SetText: a.Rename})
	f.numbers("length", "Length", "s", 0.02, []float64{a.Clip.Length}, func(v []float64) error {
		return edit("length", func(c *document.Clip) { c.Length = max(keys.Round(v[0]), 0.1) })
	})
	f.numbers("trim", "Trim", "s", 0.02, []float64{cut.From, cut.To}, func(v []float64) error { return a.Trim(v[0], v[1]) }).
		Tip = "The piece that plays. The keys outside it are kept"
	f.numbers("speed", "Speed", "×", 0.01, []float64{cut.Speed}, func(v []float64) error {
		return edit("speed", func(c *document.Clip) {
			if c.Speed = &v[0]; v[0] == 1 {
				c.Speed = nil
			}
		})
	})
	travel := f.Add(ui.Property{ID: "travel", Control: ui.Choice, Label: "Travel", Text: travels[0][1],
		Tip: "The ground that the hips cover: keep it, step on the spot, or let it carry the character"})
	for _, t := range travels {
		if travel.Options = append(travel.Options, t[1]); t[0] == a.File.Travel {
			travel.Text = t[1]
		}
	}
	options := travel.Options
	travel.SetText = func(word string) error {
		return edit("travel", func(c *document.Clip) { c.Travel = travels[slices.Index(options, word)][0] })
	}
	f.check("reverse", "Reverse", "Plays from its end", cut.Reverse, func(on bool) error { return edit("direction", func(c *document.Clip) { c.Reverse = on }) })
	f.check("loop", "Loop", "Its end meets its start", a.Clip.Loops, a.SetLoops)
	f.buttons("loop tools", "Find a loop", "clip.find", "Thin out keys…", "keys.thin")
	note := fmt.Sprintf("It plays for %.2f s.", cut.Duration())
	if !a.Own() {
		note += " The first change makes a file for it in clips/."
	}
	f.Note(note)
}

func (f *form) uses() {
	a := f.a
	f.Heading("Use as " + a.Subject + "'s")
	p := f.Add(ui.Property{ID: "use", Control: ui.Buttons})
	for _, g := range animator.Gaits {
		use := ui.Action{Label: core.Titled(string(g)), Do: func() error { return a.UseAs(g) }}
		if a.Is(g) {
			use.Icon = ui.IconTick
		}
		p.Actions = append(p.Actions, use)
	}
	if len(a.Model.Rig.Parts) > 0 {
		f.Heading("Over a walk it claims")
	}
	for _, part := range a.Model.Rig.Parts {
		f.check("parts/"+part.Name, "", core.Titled(part.Name), a.Claims(part.Name), func(on bool) error { return a.Claim(part.Name, on) })
	}
}

func (f *form) morphs() {
	var shown []string
	for _, name := range f.a.Model.MorphNames() {
		if name == "" || slices.Contains(shown, name) {
			continue
		}
		if shown = append(shown, name); len(shown) == 1 {
			f.Heading("Morphs")
		}
		id := keys.ID{Target: name, Channel: keys.Morph}
		f.numbers("morphs/"+name, name, "", 0.01, []float64{f.a.Value(id)[0]}, func(v []float64) error { return f.a.SetValue(id, [3]float64{v[0]}) }).
			Tip = name + ": its weight at the playhead"
	}
}
