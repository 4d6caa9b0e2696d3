// Package rigging lays a user's changes to a character over the model that it came as: its joints, its skin and its rig.
package rigging

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Shaped is a model with its joints edited. At rest it looks just as it did.
type Shaped struct {
	*model.Model
	// Bones says which joints are part of the skeleton proper, and are not there only to carry a mesh or a whole scene.
	Bones []bool
	Was   []string // each joint's name in the model as it came; "" for one that was added

	base          *model.Model
	heir          []int  // for each of the base's joints: its index here, or that of the joint that took its place
	gone          []bool // likewise
	before, after []mgl32.Mat4
}

// draft is a joint while the skeleton is being rebuilt.
type draft struct {
	name    string
	old     int // in the base, or -1
	parent  int // a draft
	world   mgl32.Mat4
	deleted bool
	edit    *document.JointEdit
}

func place(m mgl32.Mat4) mgl32.Vec3 { return m.Col(3).Vec3() }

// missing is only a warning, since a newer file of the model may simply lack the thing.
func missing(at document.Origin, what, name string, known []string) diag.Diagnostic {
	return diag.Warningf(at.Place(), "the model has no %s named %q", what, name).
		Suggest(diag.DidYouMean(name, known, "choose another, or remove this line"))
}

// Shape applies a model's joint edits. It also gives all skinned parts one skin if the settings change any weights.
func Shape(base *model.Model, s *document.ModelSettings) (*Shaped, diag.List) {
	copied := *base
	out := &Shaped{Model: &copied, base: base, before: anim.NewPose(&base.Skeleton).Matrices(nil)}
	drafts, problems := out.draft(s.Joints)
	problems.Add(hang(drafts)...)
	out.build(drafts)
	out.findBones()
	skinLost := slices.ContainsFunc(base.Skins, func(skin model.Skin) bool {
		return slices.ContainsFunc(skin.Joints, func(joint int) bool { return out.gone[joint] })
	})
	out.rehang(skinLost || len(s.Bind)+len(s.Strokes) > 0, s.Bind)
	if len(s.Joints) > 0 {
		out.Rig = Renumber(base.Rig, out.heir, out.gone)
		out.Clips = make([]anim.Clip, len(base.Clips))
		for i := range base.Clips {
			out.Clips[i] = *out.Carry(&base.Clips[i])
		}
	}
	return out, problems
}

func (s *Shaped) draft(edits []document.JointEdit) (drafts []draft, problems diag.List) {
	skeleton := &s.base.Skeleton
	for joint, name := range skeleton.Names {
		drafts = append(drafts, draft{name: name, old: joint, parent: skeleton.Parents[joint], world: s.before[joint]})
	}
	for i := range edits {
		e := &edits[i]
		joint := skeleton.Find(e.Was)
		switch {
		case e.Was == "" && e.Name == "":
			problems.Add(diag.Errorf(e.Origin.Place(), "a joint needs a name, or the name that it was").Suggest("write it like {name: tail, parent: hips, at: [0, 1, -0.2]}"))
			continue
		case e.Was == "":
			joint, drafts = len(drafts), append(drafts, draft{old: -1, parent: -1, world: s.base.Upright().Conjugate().Mat4()})
		case joint < 0:
			problems.Add(missing(e.Origin.Key("was"), "joint", e.Was, skeleton.Names))
			continue
		}
		d := &drafts[joint]
		if d.name, d.deleted, d.edit = cmp.Or(e.Name, e.Was), e.Deleted, e; e.At != nil {
			d.world.SetCol(3, scene.Narrow(*e.At).Vec4(1))
		}
	}
	if !slices.ContainsFunc(drafts, func(d draft) bool { return !d.deleted }) && len(drafts) > 0 {
		problems.Add(diag.Errorf(drafts[0].edit.Origin.Place(), "a model needs at least one joint").Suggest("keep this one"))
		drafts[0].deleted = false
	}
	return drafts, problems
}

// hang gives the drafts different names, and the parents that their edits ask for.
func hang(drafts []draft) (problems diag.List) {
	index, names := map[string]int{}, []string{}
	for _, edited := range []bool{false, true} {
		for i := range drafts {
			d := &drafts[i]
			if d.deleted || (d.edit != nil) != edited {
				continue
			}
			if _, taken := index[d.name]; taken && edited {
				problems.Add(diag.Errorf(d.edit.Origin.Place(), "two joints are named %s", d.name).Suggest("give this one another name"))
				d.name = FreeName(d.name, func(name string) bool { _, taken := index[name]; return taken })
			}
			index[d.name], names = i, append(names, d.name)
		}
	}
	var moved []int
	for i := range drafts {
		if e := drafts[i].edit; e != nil && e.Parent != "" {
			if _, there := index[e.Parent]; there || e.Parent == document.NoJoint {
				drafts[i].parent, moved = -1, append(moved, i)
			} else {
				problems.Add(missing(e.Origin.Key("parent"), "joint", e.Parent, names))
			}
		}
	}
	for _, i := range moved {
		parent, there := index[drafts[i].edit.Parent]
		above := parent
		for there && above >= 0 && above != i {
			above = drafts[above].parent
		}
		if there && above == i {
			problems.Add(diag.Errorf(drafts[i].edit.Origin.Key("parent").Place(), "%s would hang from itself", drafts[i].name).Suggest("choose another parent"))
		} else if there {
			drafts[i].parent = parent
		}
	}
	return problems
}

// build makes the skeleton, parents first and otherwise in the order of the drafts.
func (s *Shaped) build(drafts []draft) {
	skeleton, index := anim.Skeleton{Weights: s.base.Skeleton.Weights}, make([]int, len(drafts))
	for i := range index {
		index[i] = -2
	}
	var add func(i int) int
	add = func(i int) int {
		if i < 0 {
			return -1
		} else if index[i] > -2 {
			return index[i]
		}
		d, parent := &drafts[i], add(drafts[i].parent)
		if index[i] = parent; d.deleted {
			return parent
		}
		above, was := mgl32.Ident4(), ""
		if parent >= 0 {
			above = s.after[parent]
		}
		rest := anim.Decompose(above.Inv().Mul4(d.world))
		if d.old < 0 {
			rest.Scale = mgl32.Vec3{1, 1, 1}
		} else if was = s.base.Skeleton.Names[d.old]; d.world == s.before[d.old] && above == s.above(d.old) {
			rest = s.base.Skeleton.Rest[d.old]
		}
		if d.old < 0 {
			d.world = above.Mul4(rest.Matrix())
		}
		index[i], s.after, s.Was = len(s.after), append(s.after, d.world), append(s.Was, was)
		skeleton.Names, skeleton.Parents, skeleton.Rest = append(skeleton.Names, d.name), append(skeleton.Parents, parent), append(skeleton.Rest, rest)
		return index[i]
	}
	for i := range drafts {
		if joint := add(i); drafts[i].old >= 0 {
			s.heir, s.gone = append(s.heir, max(joint, 0)), append(s.gone, drafts[i].deleted)
		}
	}
	s.Skeleton = skeleton
}

// above is the matrix of the parent of one of the base's joints.
func (s *Shaped) above(old int) mgl32.Mat4 {
	if parent := s.base.Skeleton.Parents[old]; parent >= 0 {
		return s.before[parent]
	}
	return mgl32.Ident4()
}

func (s *Shaped) findBones() {
	s.Bones = make([]bool, len(s.Was))
	for joint, was := range s.Was {
		s.Bones[joint] = was == ""
	}
	rigged := s.base.RiggedJoints()
	for _, joint := range s.base.Rig.Map {
		rigged = append(rigged, joint)
	}
	if len(s.base.Skins) == 0 { // a jointed toy: whatever has something under it can turn
		for _, parent := range s.base.Skeleton.Parents {
			if parent >= 0 && s.base.Skeleton.Parents[parent] >= 0 {
				rigged = append(rigged, parent)
			}
		}
	}
	for _, old := range rigged {
		s.Bones[s.heir[old]] = true
	}
}

// Carry makes a clip of the model as it came play on the edited joints: each turns and moves as far from rest as it did.
func (s *Shaped) Carry(clip *anim.Clip) *anim.Clip {
	out := *clip
	out.Tracks = make([]anim.Track, 0, len(clip.Tracks))
	for _, track := range clip.Tracks {
		if old := track.Target; track.Property != anim.Weights {
			if s.gone[old] {
				continue
			}
			if track.Target = s.heir[old]; s.Skeleton.Rest[track.Target] != s.base.Skeleton.Rest[old] {
				track.Values = s.rebased(&track, old)
			}
		}
		out.Tracks = append(out.Tracks, track)
	}
	return &out
}

func (s *Shaped) rebased(track *anim.Track, old int) []float32 {
	was, is, values := s.base.Skeleton.Rest[old], s.Skeleton.Rest[track.Target], slices.Clone(track.Values)
	axes := s.above(old).Mat3()
	if parent := s.Skeleton.Parents[track.Target]; parent >= 0 {
		axes = s.after[parent].Mat3().Inv().Mul3(axes)
	}
	for i, width := 0, track.Width(); i*width < len(values); i++ {
		v, tangent := values[i*width:], track.Interpolation == anim.Cubic && i%3 != 1
		switch {
		case track.Property == anim.Rotation:
			q := is.Rotation.Mul(was.Rotation.Conjugate()).Mul(mgl32.Quat{V: mgl32.Vec3(v), W: v[3]})
			v[0], v[1], v[2], v[3] = q.V[0], q.V[1], q.V[2], q.W
		case track.Property == anim.Scale:
			for axis, scale := range was.Scale {
				if scale != 0 {
					v[axis] *= is.Scale[axis] / scale
				}
			}
		case tangent:
			v[0], v[1], v[2] = axes.Mul3x1(mgl32.Vec3(v)).Elem()
		default:
			v[0], v[1], v[2] = axes.Mul3x1(mgl32.Vec3(v).Sub(was.Translation)).Add(is.Translation).Elem()
		}
	}
	return values
}
