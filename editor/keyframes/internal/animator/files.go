package animator

import (
	"errors"
	"fmt"
	"strings"

	"troupe/editor/core"
	"troupe/projects/assets"
	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Gait is one of the clips with which a character gets about.
type Gait string

// The gaits.
const (
	Idle Gait = "idle"
	Walk Gait = "walk"
	Run  Gait = "run"
)

// Gaits lists them.
var Gaits = []Gait{Idle, Walk, Run}

// setting is where a model's settings name the gait's clip.
func (g Gait) setting(s *document.ModelSettings) *string {
	return assets.Choice(s, scene.PlainStyle, assets.Slot(g))
}

func (a *Animator) gait(g Gait) *assets.Clip {
	return a.Asset.Styles[0].Clips[assets.Slot(g)]
}

// Is reports whether the clip in hand is one of the character's gaits.
func (a *Animator) Is(g Gait) bool { return a.Entry != nil && a.gait(g) == a.Entry }

// Walks reports whether the character has a walk to preview a clip over.
func (a *Animator) Walks() bool { return a.Asset != nil && a.gait(Walk) != nil }

// UseAs makes the clip one of the character's gaits.
func (a *Animator) UseAs(g Gait) error {
	defer a.Sync()
	return a.core.Edit(fmt.Sprintf("Use %s as %s", a.Name(), g), func(ch *document.Change) error {
		return ch.EditSettings(a.Subject, func(s *document.ModelSettings) {
			*g.setting(s) = a.Name()
		})
	})
}

// Choose takes up a model and one of its clips, or its idle if it has none of that name.
func (a *Animator) Choose(subject, clip string) {
	a.AmongKeys = false
	a.core.Select(core.Selection{Kind: core.Model, Name: subject})
	a.Sync()
	if a.Asset != nil && a.Asset.Clip(clip) != nil {
		a.core.Select(core.Selection{Kind: core.Clip, Model: subject, Clip: a.Asset.Clip(clip).Name})
		a.Sync()
	} else if a.Entry != nil {
		a.SelectJoint("")
	}
}

// taken reports whether one of the model's clips, other than the gallery's, has a name. A gallery clip gives way.
func (a *Animator) taken(name string) bool {
	for _, clip := range a.Asset.Clips {
		if model.Loose(clip.Name) == model.Loose(name) && clip.Source != assets.Gallery && (clip.Source != assets.Edited || a.isOn(clip)) {
			return true
		}
	}
	return false
}

func (a *Animator) isOn(clip *assets.Clip) bool {
	file, _ := a.snapshot.Clip(clip.File)
	return file == nil || file.On == a.Subject
}

// FreeName returns a name, or the next like it that none of the model's clips has.
func (a *Animator) FreeName(name string) string {
	free := name
	for n := 2; a.taken(free); n++ {
		free = fmt.Sprint(name, "_", n)
	}
	return free
}

// makeClip makes an edit that leaves a clip of a new name, which may replace the one in hand, and selects it.
func (a *Animator) makeClip(step, name string, replaces bool, change func(*document.Change) error) error {
	if a.taken(name) && (!replaces || model.Loose(name) != model.Loose(a.Name())) {
		return fmt.Errorf("%s already has a clip named %s; choose another name", a.Subject, name)
	}
	defer a.Sync()
	return a.core.Make(step, func(ch *document.Change) (core.Selection, error) {
		return core.Selection{Kind: core.Clip, Model: a.Subject, Clip: name}, change(ch)
	})
}

// Create makes a clip of a second, in which the character stands as it does when idle.
func (a *Animator) Create(name string) error {
	name = strings.TrimSpace(name)
	file, empty, start := document.Clip{On: a.Subject}, &keys.Clip{}, &keys.Clip{Length: 1}
	if idle := a.gait(Idle); idle != nil {
		pose := anim.NewPose(&a.Model.Skeleton)
		pose.Sample(idle.Get(), 0)
		for joint, target := range a.Model.Skeleton.Names {
			for _, channel := range []keys.Channel{keys.Turn, keys.Move} {
				if value := keys.Read(pose, channel, joint, [3]float64{}); value != channel.Rest() && a.Model.Skeleton.Under(joint, clips.Hips(a.Model)) {
					start.Set(keys.ID{Target: target, Channel: channel}, 0, value)
				}
			}
		}
	}
	if err := clips.Save(&file, empty, empty, start); err != nil {
		return err
	}
	return a.makeClip("Add the clip "+name, name, false, func(ch *document.Change) error {
		_, err := ch.CreateClip(name, file)
		return err
	})
}

// Duplicate makes a copy of the clip under the next free name.
func (a *Animator) Duplicate() error {
	name := a.FreeName(a.Name() + "_copy")
	return a.makeClip("Duplicate "+a.Name(), name, false, func(ch *document.Change) error {
		_, err := ch.CreateClip(name, *a.File)
		return err
	})
}

// users lists the models with settings for which the clip's name means this clip.
func (a *Animator) users() []string {
	users := []string{a.Subject}
	for _, name := range a.snapshot.Names(document.SettingsFile) {
		if other, _ := a.core.Asset(name); other != nil && name != a.Subject && a.Own() {
			if clip := other.Clip(a.Name()); clip != nil && clip.Source == assets.Edited && clip.File == a.Entry.File {
				users = append(users, name)
			}
		}
	}
	return users
}

// Rename renames the clip, and its uses in models' settings and in scripts.
func (a *Animator) Rename(name string) error {
	if name = strings.TrimSpace(name); name == a.Name() {
		return nil
	}
	users := a.users()
	return a.makeClip("Rename "+a.Name(), name, true, func(ch *document.Change) error {
		// A gait that was found by its name would be lost with it.
		err := ch.EditSettings(a.Subject, func(s *document.ModelSettings) {
			for _, g := range Gaits {
				if a.Is(g) {
					*g.setting(s) = a.Name()
				}
			}
		})
		if err != nil {
			return err
		}
		file, err := a.ensure(ch)
		if err == nil {
			_, err = ch.RenameClip(file, name, users)
		}
		return err
	})
}

// Delete removes the clip's file. If no other clip then has its name, settings that named it find their own.
func (a *Animator) Delete() error {
	if !a.Own() {
		return errors.New("this clip has no file of its own to delete; it comes with the model, a motion file or the gallery")
	}
	var uses []string
	if !a.hides() {
		uses = a.core.Naming(a.Name())
	}
	return a.core.AfterWarning(a.Name(), uses, func() error {
		defer a.Sync()
		users := a.users()
		return a.core.Edit("Delete "+a.Name(), func(ch *document.Change) error {
			if ch.Remove(ch.Path(document.ClipFile, a.Entry.File)); a.hides() {
				return nil
			}
			return ch.RedirectClip(a.Name(), "", users)
		})
	})
}

// hides reports whether the clip under this one has the same name, and so would answer in its place.
func (a *Animator) hides() bool {
	return model.Loose(a.File.From) == model.Loose(a.Name())
}

// CanRevert reports whether the clip is changes that lie over another.
func (a *Animator) CanRevert() bool { return a.Own() && a.Clip != nil && a.File.From != "" }

// Revert drops every change, and leaves the clip as it came.
func (a *Animator) Revert() error {
	defer a.Sync()
	return a.core.Edit("Revert "+a.Name(), func(ch *document.Change) error {
		if a.hides() {
			ch.Remove(ch.Path(document.ClipFile, a.Entry.File))
			return nil
		}
		return ch.EditClip(a.Entry.File, func(c *document.Clip) {
			*c = document.Clip{Origin: c.Origin, Name: c.Name, On: c.On, From: c.From}
		})
	})
}
