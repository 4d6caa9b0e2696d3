package skeleton

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
)

// list is one sort of fitting. A fitting that came with the model, or was worked out, is written into the settings
// whole at its first change.
type list struct {
	key, heading, one, name string
	// move copies a fitting into other settings under a name: from the model if it has it, or else from some settings.
	move func(into rigging.Editor, name string, a *assets.Asset, from *document.ModelSettings, was string) bool
	// drop takes a fitting out of the settings, and with mark says that the model is not to have its own either.
	drop func(e rigging.Editor, name string, mark bool)
}

// newList makes a list of a field of the settings. Parts returns where an item keeps its name and whether it is deleted.
func newList[T any](l list, field func(*document.ModelSettings) *[]T, parts func(*T) (*document.Origin, *string, *bool), whole func(*assets.Asset, string) T) list {
	named := func(name string) func(T) bool {
		return func(item T) bool { _, own, _ := parts(&item); return *own == name }
	}
	l.move = func(into rigging.Editor, name string, a *assets.Asset, from *document.ModelSettings, was string) bool {
		var item T
		switch i := slices.IndexFunc(*field(from), func(item T) bool { return was == "" || named(was)(item) }); {
		case i >= 0:
			item = (*field(from))[i]
		case a != nil:
			item = whole(a, was)
		default:
			return false
		}
		origin, own, _ := parts(&item)
		*origin, *own = document.Origin{}, name
		*field(into.ModelSettings) = append(slices.DeleteFunc(*field(into.ModelSettings), named(name)), item)
		return true
	}
	l.drop = func(e rigging.Editor, name string, mark bool) {
		var item T
		_, own, deleted := parts(&item)
		if *field(e.ModelSettings) = slices.DeleteFunc(*field(e.ModelSettings), named(name)); mark && deleted != nil {
			*own, *deleted = name, true
			*field(e.ModelSettings) = append(*field(e.ModelSettings), item)
		}
	}
	return l
}

var (
	chains = newList(list{key: assets.Chains, heading: "IK chains", one: "an IK chain", name: "chain"},
		func(m *document.ModelSettings) *[]document.Chain { return &m.Chains },
		func(c *document.Chain) (*document.Origin, *string, *bool) { return &c.Origin, &c.Name, &c.Deleted }, wholeChain)
	sockets = newList(list{key: assets.Sockets, heading: "Sockets", one: "a socket", name: "socket"},
		func(m *document.ModelSettings) *[]document.Socket { return &m.Sockets },
		func(s *document.Socket) (*document.Origin, *string, *bool) { return &s.Origin, &s.Name, &s.Deleted }, wholeSocket)
	bodyParts = newList(list{key: assets.BodyParts, heading: "Body parts", one: "a body part", name: "part"},
		func(m *document.ModelSettings) *[]document.BodyPart { return &m.Parts },
		func(p *document.BodyPart) (*document.Origin, *string, *bool) { return &p.Origin, &p.Name, &p.Deleted }, wholePart)
	faces = newList(list{key: assets.Faces, heading: "Faces", one: "a face", name: "face"},
		func(m *document.ModelSettings) *[]document.Face { return &m.Faces },
		func(f *document.Face) (*document.Origin, *string, *bool) { return &f.Origin, &f.Name, &f.Deleted }, wholeFace)
	styles = newList(list{key: assets.Styles, heading: "Styles", one: "a style", name: "style"},
		func(m *document.ModelSettings) *[]document.Style { return &m.Styles },
		func(s *document.Style) (*document.Origin, *string, *bool) { return &s.Origin, &s.Name, nil }, wholeStyle)

	lists = []list{styles, faces, chains, sockets, bodyParts}
)

func listOf(key string) list {
	return lists[slices.IndexFunc(lists, func(l list) bool { return l.key == key })]
}

func wholeChain(a *assets.Asset, name string) document.Chain {
	joints, names := a.Model.Rig.Chains[slices.Index(a.Fittings(assets.Chains), name)].Joints, a.Model.Skeleton.Names
	return document.Chain{Name: name, From: names[joints[0]], To: names[joints[len(joints)-1]]}
}

func wholeSocket(a *assets.Asset, name string) document.Socket {
	s := a.Model.Rig.Sockets[slices.Index(a.Fittings(assets.Sockets), name)]
	return document.Socket{Name: name, Joint: a.Model.Skeleton.Names[s.Joint], Offset: metres(a, s.Joint, s.Offset), Turn: millimetres(mgl64.Vec3(s.Turn))}
}

func wholePart(a *assets.Asset, name string) document.BodyPart {
	part := document.BodyPart{Name: name}
	for _, joint := range a.Model.Rig.Parts[slices.Index(a.Fittings(assets.BodyParts), name)].Joints {
		part.Joints = append(part.Joints, a.Model.Skeleton.Names[joint])
	}
	return part
}

func wholeFace(a *assets.Asset, name string) document.Face {
	face, morphs := document.Face{Name: name}, a.Model.MorphNames()
	for _, w := range a.Model.Rig.Faces[a.Model.Rig.Face(name)].Morphs {
		if !slices.ContainsFunc(face.Morphs, func(m document.MorphWeight) bool { return m.Morph == morphs[w.Index] }) {
			face.Morphs = append(face.Morphs, document.MorphWeight{Morph: morphs[w.Index], Weight: mgl64.Round(float64(w.Value), 3)})
		}
	}
	return face
}

func wholeStyle(a *assets.Asset, name string) document.Style {
	var given document.ModelSettings
	for _, slot := range assets.Slots {
		if c := a.Styles[slices.Index(a.Fittings(assets.Styles), name)].Clips[slot]; c != nil {
			*assets.Choice(&given, "copy", slot) = c.Name
		}
	}
	return append(given.Styles, document.Style{})[0]
}

func socketEntry(e rigging.Editor, a *assets.Asset, name string) *document.Socket {
	return entry(&e.Sockets, func(s document.Socket) bool { return s.Name == name }, wholeSocket(a, name))
}

func (s *shop) ofFitting(key, name string) core.Selection {
	return core.Selection{Kind: core.Fitting, Model: s.Subject(), List: key, Name: name}
}

func freeFitting(a *assets.Asset, key, name string) string {
	return rigging.FreeName(name, func(name string) bool { return slices.Contains(a.Fittings(key), name) })
}

// addFitting adds one at the selected joint, or else at the last of the bones.
func (s *shop) addFitting(l list) error {
	a, joint := s.bench.Asset(), s.bench.Selected()
	skeleton, name := &a.Model.Skeleton, freeFitting(a, l.key, l.name)
	for other := len(skeleton.Names) - 1; joint < 0 && other >= 0; other-- {
		if a.Shape.Bones[other] && (l.key != chains.key || skeleton.Parents[other] >= 0) || other == 0 {
			joint = other
		}
	}
	return s.Make("Add "+l.one, func(ch *document.Change) (core.Selection, error) {
		return s.ofFitting(l.key, name), s.rigged(ch, func(e rigging.Editor) error {
			l.drop(e, name, false)
			switch l.key {
			case chains.key:
				from := skeleton.Parents[joint]
				if from < 0 {
					return errors.New("a chain needs two joints; select the one at its end, such as a hand")
				} else if above := skeleton.Parents[from]; above >= 0 && a.Shape.Bones[above] {
					from = above
				}
				e.Chains = append(e.Chains, document.Chain{Name: name, From: skeleton.Names[from], To: skeleton.Names[joint]})
			case sockets.key:
				e.Sockets = append(e.Sockets, document.Socket{Name: name, Joint: skeleton.Names[joint]})
			case bodyParts.key:
				part := document.BodyPart{Name: name}
				for other, name := range skeleton.Names {
					if skeleton.Under(other, joint) {
						part.Joints = append(part.Joints, name)
					}
				}
				e.Parts = append(e.Parts, part)
			case faces.key:
				e.Faces = append(e.Faces, document.Face{Name: name})
			default:
				e.Styles = append(e.Styles, document.Style{Name: name})
			}
			return nil
		})
	})
}

// remove takes a fitting away, marking it deleted if the model would otherwise have its own.
func (s *shop) remove(ch *document.Change, l list, name string) error {
	drop := func(mark bool) error {
		return s.rigged(ch, func(e rigging.Editor) error {
			l.drop(e, name, mark)
			return nil
		})
	}
	if err := drop(false); err != nil {
		return err
	}
	if a, _ := s.AssetIn(ch.Snapshot, s.Subject()); a != nil && slices.Contains(a.Fittings(l.key), name) {
		return drop(true)
	}
	return nil
}

// fittingThings is the Edit menu for a fitting. Deleting one of the usual styles puts it back as it was.
func (s *shop) fittingThings() core.Things {
	// put adds a copy of the selection, or else of the first fitting in some other settings.
	put := func(ch *document.Change, l list, name string, from *document.ModelSettings) (core.Selection, error) {
		a, was := s.bench.Asset(), s.Selection().Name
		if from != nil {
			a, was = nil, ""
		}
		return s.ofFitting(l.key, name), s.rigged(ch, func(e rigging.Editor) error {
			if !l.move(e, name, a, cmp.Or(from, s.settings()), was) {
				return fmt.Errorf("the clipboard holds no %s; copy one first", l.name)
			}
			return nil
		})
	}
	another := func(step string, from *document.ModelSettings) error {
		at := s.Selection()
		return s.Make(step, func(ch *document.Change) (core.Selection, error) {
			return put(ch, listOf(at.List), freeFitting(s.bench.Asset(), at.List, at.Name), from)
		})
	}
	return core.Things{
		Applies: func() bool { return s.Selection().Kind == core.Fitting },
		Copy: func() (string, error) {
			at := s.Selection()
			return settingsText(func(m *document.ModelSettings) {
				listOf(at.List).move(rigging.Editor{ModelSettings: m}, at.Name, s.bench.Asset(), s.settings(), at.Name)
			})
		},
		Paste:     func(text string) error { return another("Paste", readSettings(text)) },
		Duplicate: func() error { return another("Duplicate "+s.Selection().Name, nil) },
		Delete: func() error {
			at := s.Selection()
			return s.Edit("Delete "+at.Name, func(ch *document.Change) error { return s.remove(ch, listOf(at.List), at.Name) })
		},
		Rename: func(name string) error {
			at := s.Selection()
			switch {
			case name == at.Name:
				return nil
			case at.List == styles.key && slices.Contains(assets.UsualStyles, at.Name):
				return fmt.Errorf("every character has the style %s; duplicate it to make one of your own", at.Name)
			case strings.TrimSpace(name) == "" || slices.Contains(s.bench.Asset().Fittings(at.List), name):
				return fmt.Errorf("the name %q cannot be used, or is taken; choose another", name)
			}
			return s.Make("Rename "+at.Name, func(ch *document.Change) (core.Selection, error) {
				made, err := put(ch, listOf(at.List), name, nil)
				if err != nil {
					return made, err
				}
				return made, s.remove(ch, listOf(at.List), at.Name)
			})
		},
	}
}
