package rigging

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

// Editor changes a model's settings. Shaped and Model are what they made before the change, and joints are theirs.
type Editor struct {
	*document.ModelSettings
	Shaped *Shaped
	Model  *model.Model
}

// Written is a point as settings hold it: to five figures of its largest part, so that a file stays readable.
func Written(p mgl32.Vec3) (out mgl64.Vec3) {
	largest := float64(max(mgl32.Abs(p[0]), mgl32.Abs(p[1]), mgl32.Abs(p[2])))
	if largest < 1e-9 {
		return out
	}
	unit := math.Pow(10, 4-math.Floor(math.Log10(largest)))
	for axis, v := range p {
		out[axis] = math.Round(float64(v)*unit)/unit + 0
	}
	return out
}

func (e Editor) name(joint int) string {
	if joint < 0 {
		return document.NoJoint
	}
	return e.Shaped.Skeleton.Names[joint]
}

// entry returns a joint's edit, adding one if it has none. It is good until the next is added.
func (e Editor) entry(joint int) *document.JointEdit {
	name, was := e.name(joint), e.Shaped.Was[joint]
	i := slices.IndexFunc(e.Joints, func(edit document.JointEdit) bool { return edit.Was == was && (was != "" || edit.Name == name) })
	if i < 0 {
		i, e.Joints = len(e.Joints), append(e.Joints, document.JointEdit{Was: was})
	}
	return &e.Joints[i]
}

// taken reports whether a joint has a name, or has been given it by this change.
func (e Editor) taken(name string) bool {
	return name == document.NoJoint || e.Shaped.Skeleton.Find(name) >= 0 ||
		slices.ContainsFunc(e.Joints, func(edit document.JointEdit) bool { return edit.Name == name && !edit.Deleted })
}

// Add adds a joint under another, or with -1 under none, at a point of the model's space. It returns the name that
// it was given.
func (e Editor) Add(name string, parent int, at mgl32.Vec3) string {
	edit := document.JointEdit{Name: FreeName(name, e.taken), At: new(Written(at))}
	if parent >= 0 {
		edit.Parent = e.name(parent)
	}
	e.Joints = append(e.Joints, edit)
	return edit.Name
}

// Move puts a joint at a point of the model's space. Those under it keep their distance, or else stay where they are.
func (e Editor) Move(joint int, to mgl32.Vec3, carry bool) {
	shift := to.Sub(place(e.Shaped.after[joint]))
	for other, bone := range e.Shaped.Bones {
		if other == joint || carry && bone && e.Shaped.Skeleton.Under(other, joint) {
			e.entry(other).At = new(Written(place(e.Shaped.after[other]).Add(shift)))
		}
	}
}

// SetParent hangs a joint from another, or with -1 from none, and leaves it where it is.
func (e Editor) SetParent(joint, parent int) error {
	if e.Shaped.Skeleton.Under(parent, joint) {
		return fmt.Errorf("%s cannot hang from %s, which hangs from it; give %s another parent first", e.name(joint), e.name(parent), e.name(parent))
	}
	if e.Shaped.Skeleton.Parents[joint] != parent {
		e.entry(joint).Parent = e.name(parent)
	}
	return nil
}

// uses lists everywhere that the settings name a joint.
func (e Editor) uses() (uses []*string) {
	for i := range e.Joints {
		uses = append(uses, &e.Joints[i].Parent)
	}
	for i := range e.Map {
		uses = append(uses, &e.Map[i].Joint)
	}
	for i := range e.Limits {
		uses = append(uses, &e.Limits[i].Joint)
	}
	for i := range e.Chains {
		uses = append(uses, &e.Chains[i].From, &e.Chains[i].To)
	}
	for i := range e.Sockets {
		uses = append(uses, &e.Sockets[i].Joint)
	}
	for _, part := range e.Parts {
		for i := range part.Joints {
			uses = append(uses, &part.Joints[i])
		}
	}
	for i := range e.Cylinders {
		uses = append(uses, &e.Cylinders[i].Joint)
	}
	for i := range e.Strokes {
		uses = append(uses, &e.Strokes[i].Joint)
	}
	return uses
}

// Rename renames a joint, here and wherever else the settings name it.
func (e Editor) Rename(joint int, name string) error {
	old := e.name(joint)
	switch {
	case name == old:
		return nil
	case strings.TrimSpace(name) == "":
		return errors.New("a joint needs a name")
	case e.taken(name):
		return fmt.Errorf("the name %s is taken; choose another", name)
	}
	if bone := e.Model.Rig.Map.Bone(joint); bone != "" && len(e.Shaped.base.Rig.Map) == 0 {
		e.SetBone(bone, joint) // it was found by its name, and must not be lost with it
	}
	e.entry(joint).Name = name
	for _, use := range e.uses() {
		if *use == old {
			*use = name
		}
	}
	return nil
}

// Delete takes out a joint, and all that the settings say of it. Its children, and the flesh that it moved, go to its parent.
func (e Editor) Delete(joint int) error {
	if len(e.Shaped.Was) == 1 {
		return errors.New("a model needs at least one joint")
	}
	name, was := e.name(joint), e.Shaped.Was[joint]
	edit := e.entry(joint)
	if *edit = (document.JointEdit{Origin: edit.Origin, Was: was, Parent: edit.Parent, Deleted: true}); was == "" {
		e.Joints = slices.DeleteFunc(e.Joints, func(edit document.JointEdit) bool { return edit.Deleted && edit.Was == "" })
	}
	for i := range e.Joints {
		if e.Joints[i].Parent == name {
			e.Joints[i].Parent = e.name(e.Shaped.Skeleton.Parents[joint])
		}
	}
	e.Map = slices.DeleteFunc(e.Map, func(m document.Mapping) bool { return m.Joint == name })
	e.Limits = slices.DeleteFunc(e.Limits, func(l document.Limit) bool { return l.Joint == name })
	e.Chains = slices.DeleteFunc(e.Chains, func(c document.Chain) bool { return c.From == name || c.To == name })
	e.Sockets = slices.DeleteFunc(e.Sockets, func(s document.Socket) bool { return s.Joint == name })
	e.Cylinders = slices.DeleteFunc(e.Cylinders, func(c document.Cylinder) bool { return c.Joint == name })
	e.Strokes = slices.DeleteFunc(e.Strokes, func(s document.Stroke) bool { return s.Joint == name })
	for i := range e.Parts {
		e.Parts[i].Joints = slices.DeleteFunc(e.Parts[i].Joints, func(other string) bool { return other == name })
	}
	return nil
}

// SetBone makes a joint, or with -1 none, stand for a bone of the standard body.
func (e Editor) SetBone(bone rig.Bone, joint int) {
	e.Map = slices.DeleteFunc(e.Map, func(m document.Mapping) bool { return m.Bone == string(bone) || joint >= 0 && m.Joint == e.name(joint) })
	e.Map = append(e.Map, document.Mapping{Bone: string(bone), Joint: e.name(joint)})
}

// SetLimit gives a joint, by its name, a limit.
func (e Editor) SetLimit(joint string, limit rig.Limit) {
	given := document.Limit{Joint: joint}
	for axis, span := range []**[2]float64{&given.X, &given.Y, &given.Z} {
		if limit.Max[axis]-limit.Min[axis] < 360 {
			*span = &[2]float64{limit.Min[axis] + 0, limit.Max[axis] + 0}
		}
	}
	if i := slices.IndexFunc(e.Limits, func(l document.Limit) bool { return l.Joint == joint }); i >= 0 {
		given.Origin = e.Limits[i].Origin
	}
	e.Limits = replace(e.Limits, func(l document.Limit) string { return l.Joint }, given, true)
}

// Sided returns a name for a joint that says which side of the body it is on, which is its own if that does.
// One on the middle line has no side, and is an error.
func (e Editor) Sided(joint int) (string, error) {
	name, at := e.name(joint), place(e.Shaped.after[joint]).Sub(e.middle(joint))
	left := e.Model.Upright().Rotate(at)[0]
	switch {
	case retarget.TwinName(name) != name:
		return name, nil
	case mgl32.Abs(left) <= 1e-3*at.Len():
		return "", fmt.Errorf("%s is on the middle line, so it has no other side; move it to the left or right first", name)
	case left > 0:
		return FreeName(string(rig.Left)+"_"+name, e.taken), nil
	}
	return FreeName(string(rig.Right)+"_"+name, e.taken), nil
}

// middle is a point of the plane in which a joint is mirrored: the topmost bone above it, or else the origin.
func (e Editor) middle(joint int) (at mgl32.Vec3) {
	for above := e.Shaped.Skeleton.Parents[joint]; above >= 0; above = e.Shaped.Skeleton.Parents[above] {
		if name := e.name(above); e.Shaped.Bones[above] && retarget.TwinName(name) == name {
			at = place(e.Shaped.after[above])
		}
	}
	return at
}

// Mirror makes the other side like a joint and the bones under it, in place and in limits, adding twins that are
// missing. Their names must be Sided.
func (e Editor) Mirror(joint int) {
	skeleton, twins, middle := &e.Shaped.Skeleton, retarget.Twins(e.Model), e.middle(joint)
	names := map[int]string{}
	for each := joint; each < len(twins); each++ {
		if !skeleton.Under(each, joint) || !e.Shaped.Bones[each] && each != joint {
			continue
		}
		at := retarget.Reflect(e.Model, place(e.Shaped.after[each]).Sub(middle)).Add(middle)
		axes := e.Shaped.base.Upright().Conjugate().Mat4()
		if twin := twins[each]; twin != each {
			names[each], e.entry(twin).At, axes = e.name(twin), new(Written(at)), e.Shaped.after[twin]
		} else {
			parent := skeleton.Parents[each]
			if parent >= 0 {
				parent = twins[parent]
			}
			names[each] = e.Add(retarget.TwinName(e.name(each)), parent, at)
			added := &e.Joints[len(e.Joints)-1]
			added.Parent = cmp.Or(names[skeleton.Parents[each]], added.Parent)
		}
		if limit, limited := e.Model.Rig.Limits[each]; limited {
			// An axis of rotation is reflected the other way from a direction.
			var toOwn mgl32.Mat3
			for axis := range 3 {
				toOwn.SetCol(axis, e.Shaped.after[each].Mat3().Inv().Mul3x1(retarget.Reflect(e.Model, axes.Col(axis).Vec3()).Mul(-1)))
			}
			e.SetLimit(names[each], ownLimit(limit, toOwn))
		}
	}
}

// Tidy drops the lists that have become empty, so that their keys are not written.
func Tidy(s *document.ModelSettings) {
	s.Styles = slices.DeleteFunc(s.Styles, func(style document.Style) bool { return style.Name == "" })
	s.Joints, s.Map, s.Limits, s.Chains, s.Sockets = orNil(s.Joints), orNil(s.Map), orNil(s.Limits), orNil(s.Chains), orNil(s.Sockets)
	s.Parts, s.Cylinders, s.Faces, s.Bind, s.Strokes, s.Styles = orNil(s.Parts), orNil(s.Cylinders), orNil(s.Faces), orNil(s.Bind), orNil(s.Strokes), orNil(s.Styles)
}

func orNil[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}
