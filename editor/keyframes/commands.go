package keyframes

import (
	"errors"
	"fmt"
	"strings"

	"troupe/editor/core"
	"troupe/editor/keyframes/internal/animator"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
)

// editing reports whether there is a clip in sight to edit.
func (w *workbench) editing() bool { return w.inFront() && w.animator.Clip != nil }

func (w *workbench) keysSelected() bool { return w.editing() && len(w.animator.Selected) > 0 }

// toggle makes the command of one of the animator's switches.
func (w *workbench) toggle(cmd core.Command, on *bool) core.Command {
	cmd.Checked, cmd.Run = func() bool { return *on }, core.Surely(func() { *on = !*on; w.animator.OnChange() })
	return cmd
}

// inMenu puts commands in a menu. Those that do not say when they can run need a clip in sight.
func (w *workbench) inMenu(menu string, commands ...core.Command) []core.Command {
	for i := range commands {
		if commands[i].Menu = menu; commands[i].Enabled == nil {
			commands[i].Enabled = w.editing
		}
	}
	return commands
}

func (w *workbench) clipCommands() []core.Command {
	a := w.animator
	hasModel := func() bool { return w.inFront() && a.Asset != nil }
	travel := func(manner, name string) core.Command {
		return core.Command{ID: "clip.travel." + strings.ToLower(strings.Fields(name)[0]), Group: 3, Name: name,
			Checked: func() bool { return w.editing() && strings.TrimPrefix(a.File.Travel, document.KeepTravel) == manner },
			Run:     func() error { return a.EditFile(name, func(c *document.Clip) { c.Travel = manner }) }}
	}
	commands := []core.Command{
		{ID: "clip.character", Name: "Choose a character…", Enabled: func() bool { return true }, Run: core.Surely(w.chooseCharacter)},
		{ID: "clip.choose", Name: "Choose a clip…", Keys: []string{"Ctrl+L"}, Enabled: hasModel, Run: core.Surely(w.chooseClip)},
		{ID: "clip.show", Name: "Show the clip's properties", Enabled: func() bool { return w.editing() && a.Joint() >= 0 },
			Run: core.Surely(func() { a.SelectJoint("") })},
		{ID: "clip.new", Group: 1, Name: "New clip…", Enabled: hasModel, Run: core.Surely(func() {
			ui.AskText(ui.Window(), "New clip", "Scripts play it by this name.", "Add", a.FreeName("clip"), a.Create)
		})},
		{ID: "clip.duplicate", Group: 1, Name: "Duplicate clip", Run: a.Duplicate},
		{ID: "clip.rename", Group: 1, Name: "Rename clip", Run: w.rename},
		{ID: "clip.revert", Group: 1, Name: "Revert clip", Enabled: func() bool { return w.inFront() && a.CanRevert() }, Run: a.Revert},
		{ID: "clip.delete", Group: 1, Name: "Delete clip", Enabled: func() bool { return w.inFront() && a.Own() }, Run: a.Delete},
		{ID: "clip.start", Group: 2, Name: "Trim the start to the playhead", Keys: []string{"["}, Run: func() error { return a.Trim(a.Time, a.Cut().To) }},
		{ID: "clip.end", Group: 2, Name: "Trim the end to the playhead", Keys: []string{"]"}, Run: func() error { return a.Trim(a.Cut().From, a.Time) }},
		{ID: "clip.find", Group: 2, Name: "Find a loop", Run: a.FindLoop},
		{ID: "clip.close", Group: 2, Name: "Close the loop", Run: a.CloseLoop},
		{ID: "clip.loop", Group: 2, Name: "Loop", Checked: func() bool { return w.editing() && a.Clip.Loops }, Run: func() error { return a.SetLoops(!a.Clip.Loops) }},
		{ID: "clip.reverse", Group: 2, Name: "Reverse", Checked: func() bool { return w.editing() && a.File.Reverse },
			Run: func() error {
				return a.EditFile("Reverse "+a.Name(), func(c *document.Clip) { c.Reverse = !c.Reverse })
			}},
		{ID: "clip.mirror", Group: 2, Name: "Mirror the clip", Run: a.Mirror},
		travel("", "Keep the travel"), travel(document.RemoveTravel, "Remove the travel"), travel(document.RootTravel, "Make the travel root motion"),
		w.toggle(core.Command{ID: "clip.onion", Group: 5, Name: "Onion skin", Keys: []string{"O"}}, &a.Onion),
		w.toggle(core.Command{ID: "clip.walk", Group: 5, Name: "Preview over the walk", Enabled: func() bool { return w.editing() && a.Walks() }}, &a.OverWalk),
		w.toggle(core.Command{ID: "clip.bones", Group: 5, Name: "Show bones"}, &w.bench.Bones),
	}
	for _, g := range animator.Gaits {
		commands = append(commands, core.Command{ID: "clip.as." + string(g), Group: 4, Name: "Use as " + string(g),
			Checked: func() bool { return w.editing() && a.Is(g) }, Run: func() error { return a.UseAs(g) }})
	}
	return w.inMenu("Clip", commands...)
}

func (w *workbench) keyCommands() []core.Command {
	a := w.animator
	ease := func(ease keys.Ease) core.Command {
		return core.Command{ID: "keys." + ease.String(), Group: 3, Name: core.Titled(ease.String()), Enabled: w.keysSelected,
			Run: func() error { return a.Ease(ease) },
			Checked: func() bool {
				if !w.keysSelected() {
					return false
				}
				has, shared := a.EaseOfSelection()
				return shared && has == ease
			}}
	}
	footstep := func(side string) core.Command {
		return core.Command{ID: "keys.footstep." + side, Group: 5, Name: "Add a " + side + " footstep", Run: func() error { return a.AddEvent(anim.FootstepEvent, side) }}
	}
	return w.inMenu("Keys",
		core.Command{ID: "keys.play", Name: "Play the clip", Keys: []string{"Space"}, Run: core.Surely(func() { a.Play(!a.Playing) }),
			Label: func() string {
				if a.Playing {
					return "Pause the clip"
				}
				return "Play the clip"
			}},
		core.Command{ID: "keys.back", Name: "Back a frame", Keys: []string{","}, Run: core.Surely(func() { a.Step(-1) })},
		core.Command{ID: "keys.on", Name: "On a frame", Keys: []string{"."}, Run: core.Surely(func() { a.Step(1) })},
		core.Command{ID: "keys.previous", Name: "Back to a key", Keys: []string{"Left"}, Run: core.Surely(func() { a.Seek(a.Clip.Next(a.Time, -1)) })},
		core.Command{ID: "keys.next", Name: "On to a key", Keys: []string{"Right"}, Run: core.Surely(func() { a.Seek(a.Clip.Next(a.Time, 1)) })},
		core.Command{ID: "keys.key", Group: 1, Name: "Key the pose", Keys: []string{"K", "I"}, Run: a.Key},
		core.Command{ID: "keys.rest", Group: 1, Name: "Turn the joint back to rest", Enabled: func() bool { return w.editing() && a.Joint() >= 0 },
			Run: func() error { return a.SetValue(keys.ID{Target: a.Model.Skeleton.Names[a.Joint()]}, keys.Turn.Rest()) }},
		w.toggle(core.Command{ID: "keys.auto", Group: 1, Name: "Auto-key"}, &a.AutoKey),
		w.toggle(core.Command{ID: "keys.snapping", Group: 1, Name: "Snap to frames"}, &a.Snap),
		core.Command{ID: "keys.all", Group: 2, Name: "Select all keys", Keys: []string{"Ctrl+A"}, Run: core.Surely(func() { a.Select(a.Clip.All()) })},
		core.Command{ID: "keys.none", Group: 2, Name: "Select no keys", Keys: []string{"Escape"}, Enabled: w.keysSelected, Run: core.Surely(func() { a.Select(nil) })},
		core.Command{ID: "keys.paste.mirrored", Group: 2, Name: "Paste mirrored", Keys: []string{"Ctrl+Shift+V"},
			Run: func() error { return a.Paste(w.core.Clipboard.Content(), true) }},
		ease(keys.Smooth), ease(keys.Linear), ease(keys.Step),
		core.Command{ID: "keys.snap", Group: 4, Name: "Move keys to frames", Enabled: w.keysSelected, Run: a.SnapKeys},
		core.Command{ID: "keys.reverse", Group: 4, Name: "Reverse keys", Enabled: w.keysSelected, Run: a.ReverseKeys},
		core.Command{ID: "keys.thin", Group: 4, Name: "Thin out keys…", Run: core.Surely(w.askThin)},
		footstep("left"), footstep("right"),
		core.Command{ID: "keys.sound", Group: 5, Name: "Add a sound…", Run: core.Surely(func() {
			ui.AskText(ui.Window(), "Add a sound", "The name of the sound at the playhead: one of the project's, or of the gallery's such as knock.", "Add", "", func(name string) error {
				if sc := w.core.Compiled(); w.core.PlaySound(strings.TrimSpace(name), "") != nil {
					return errors.New(sc.NoSuchSound(name, diag.Place{}).Text())
				}
				return a.AddEvent(anim.SoundEvent, strings.TrimSpace(name))
			})
		})},
	)
}

func (w *workbench) askThin() {
	a := w.animator
	_, _, count := a.Clip.Span(a.Selected)
	if count == 0 {
		_, _, count = a.Clip.Span(a.Clip.All())
	}
	message := fmt.Sprintf("Of %d keys, the linear ones that make less difference than this many degrees will go.", count)
	ui.AskText(ui.Window(), "Thin out keys", message, "Thin out", "1", func(typed string) error {
		degrees, err := ui.ParseNumber(typed)
		if err != nil {
			return err
		}
		return a.Thin(degrees)
	})
}

func (w *workbench) rename() error {
	w.animator.SelectJoint("")
	w.core.Reveal(core.Source{Selection: w.core.Selection(), Field: "name"})
	return nil
}

func (w *workbench) chooseClip() {
	a := w.animator
	var rows []ui.Row
	for _, clip := range a.Asset.Clips {
		rows = append(rows, ui.Row{Key: clip.Name, Text: clip.Name, Note: origin(clip), Selected: clip == a.Entry})
	}
	choose("Clips for "+a.Subject, rows, func(name string) { a.Choose(a.Subject, name) })
}

func (w *workbench) chooseCharacter() {
	a := w.animator
	choose("Characters", w.characters(), func(model string) {
		a.Choose(model, a.Name())
		w.core.Run("workspace." + ID)
	})
}
