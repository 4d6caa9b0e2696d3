package skeleton

import (
	"errors"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/retarget"
	"troupe/runtime/scene"
)

// addJoint adds one that carries on from the selected joint, or else one in the middle of the model.
func (s *shop) addJoint() error {
	now, parent := s.bench.Now(), s.bench.Selected()
	box := now.AtRest().Bounds
	name, at := "joint", now.ToModel(scene.Widen(box.Centre()))
	if parent >= 0 {
		rest, skeleton := now.Shape.Rest(), &now.Model.Skeleton
		at, name = rest[parent].Col(3).Vec3(), skeleton.Names[parent]
		step := now.ToModel(mgl64.Vec3{0, 0.12 * float64(box.Size().Len()), 0}).Sub(now.ToModel(mgl64.Vec3{}))
		if above := skeleton.Parents[parent]; above >= 0 && now.Shape.Bones[above] && rest[above].Col(3).Vec3() != at {
			step = at.Sub(rest[above].Col(3).Vec3()).Mul(0.8)
		}
		at = at.Add(step)
	}
	return s.makeJoint("Add a joint", func(e rigging.Editor) (string, error) { return e.Add(name, parent, at), nil })
}

// makeJoint makes one step, and selects the joint that it names; with "", the model.
func (s *shop) makeJoint(step string, change func(rigging.Editor) (string, error)) error {
	return s.Make(step, func(ch *document.Change) (made core.Selection, err error) {
		err = s.rigged(ch, func(e rigging.Editor) error {
			name, err := change(e)
			made = s.ofJoint(name)
			return err
		})
		return made, err
	})
}

func (s *shop) renameJoint(ch *document.Change, old, name string) error {
	err := s.rigged(ch, func(e rigging.Editor) error { return e.Rename(e.Model.Skeleton.Find(old), name) })
	if err != nil {
		return err
	}
	return clips.RenameJoint(ch, s.Subject(), old, name)
}

// mirror first gives a side to the names that lack one, since twins are known by their names.
func (s *shop) mirror() error {
	a, top := s.bench.Asset(), s.bench.Selected()
	skeleton, twins := &a.Model.Skeleton, retarget.Twins(a.Model)
	return s.Make("Mirror "+skeleton.Names[top], func(ch *document.Change) (core.Selection, error) {
		names := slices.Clone(skeleton.Names)
		for joint, old := range skeleton.Names {
			if !skeleton.Under(joint, top) || twins[joint] != joint || !a.Shape.Bones[joint] && joint != top {
				continue
			}
			err := s.rigged(ch, func(e rigging.Editor) (err error) {
				names[joint], err = e.Sided(e.Model.Skeleton.Find(old))
				return err
			})
			if err == nil {
				err = s.renameJoint(ch, old, names[joint])
			}
			if err != nil {
				return core.Selection{}, err
			}
		}
		return s.ofJoint(names[top]), s.rigged(ch, func(e rigging.Editor) error {
			e.Mirror(e.Model.Skeleton.Find(names[top]))
			return nil
		})
	})
}

func (s *shop) setParent(joint, parent int) error {
	return s.Edit("Change the parent of "+s.bench.Asset().Model.Skeleton.Names[joint], func(ch *document.Change) error {
		return s.rigged(ch, func(e rigging.Editor) error { return e.SetParent(joint, parent) })
	})
}

// jointThings is the Edit menu for a joint. It is copied with the bones under it, as the lines of settings that
// would add them.
func (s *shop) jointThings() core.Things {
	copied := func() (string, error) {
		a, top := s.bench.Asset(), s.bench.Selected()
		skeleton, rest := &a.Model.Skeleton, a.Shape.Rest()
		var joints []document.JointEdit
		for joint, name := range skeleton.Names {
			if joint == top || a.Shape.Bones[joint] && skeleton.Under(joint, top) {
				joints = append(joints, document.JointEdit{Name: name, At: new(rigging.Written(rest[joint].Col(3).Vec3()))})
				if joint != top {
					joints[len(joints)-1].Parent = skeleton.Names[skeleton.Parents[joint]]
				}
			}
		}
		return settingsText(func(m *document.ModelSettings) { m.Joints = joints })
	}
	return core.Things{
		Applies: func() bool { return s.inFront() && s.bench.Selected() >= 0 },
		Copy:    copied,
		Paste:   func(text string) error { return s.pasteJoints("Paste", text, s.bench.Selected()) },
		Duplicate: func() error {
			text, err := copied()
			if err != nil {
				return err
			}
			return s.pasteJoints("Duplicate "+s.Selection().Name, text, s.bench.Asset().Model.Skeleton.Parents[s.bench.Selected()])
		},
		Delete: func() error {
			joint := s.bench.Selected()
			return s.makeJoint("Delete "+s.Selection().Name, func(e rigging.Editor) (next string, err error) {
				if parent := e.Model.Skeleton.Parents[joint]; parent >= 0 {
					next = e.Model.Skeleton.Names[parent]
				}
				return next, e.Delete(joint)
			})
		},
		Rename: func(name string) error {
			old := s.Selection().Name
			return s.Make("Rename "+old, func(ch *document.Change) (core.Selection, error) {
				return s.ofJoint(name), s.renameJoint(ch, old, name)
			})
		},
	}
}

const scratchFile = "models/scratch.yaml"

// settingsText writes some settings as they would stand in a file, for the clipboard.
func settingsText(fill func(*document.ModelSettings)) (string, error) {
	doc := document.New(document.NewSnapshot(map[string][]byte{scratchFile: nil}))
	err := doc.Edit("", func(ch *document.Change) error { return ch.EditSettings("scratch", fill) })
	return doc.Snapshot().Text(scratchFile), err
}

func readSettings(text string) *document.ModelSettings {
	read, _ := document.NewSnapshot(map[string][]byte{scratchFile: []byte(text)}).Settings("scratch")
	return read
}

func (s *shop) pasteJoints(step, text string, parent int) error {
	pasted := slices.DeleteFunc(slices.Clone(readSettings(text).Joints), func(j document.JointEdit) bool { return j.At == nil || strings.TrimSpace(j.Name) == "" })
	if len(pasted) == 0 {
		return errors.New("the clipboard holds no joint; copy one first")
	}
	now := s.bench.Now()
	aside := now.ToModel(mgl64.Vec3{0.03 * float64(now.AtRest().Bounds.Size().Len()), 0, 0}).Sub(now.ToModel(mgl64.Vec3{}))
	return s.makeJoint(step, func(e rigging.Editor) (string, error) {
		names := map[string]string{}
		for _, joint := range pasted {
			names[joint.Name] = e.Add(joint.Name, parent, scene.Narrow(*joint.At).Add(aside))
			if above := names[joint.Parent]; above != "" && joint.Parent != joint.Name {
				e.Joints[len(e.Joints)-1].Parent = above
			}
		}
		return names[pasted[0].Name], nil
	})
}
