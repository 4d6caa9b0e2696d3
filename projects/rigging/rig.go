package rigging

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// Renumber returns a rig for a skeleton in which each joint has a new index, or is gone. Gone may be nil.
func Renumber(r rig.Rig, index []int, gone []bool) (out rig.Rig) {
	kept := func(joint int) bool { return gone == nil || !gone[joint] }
	all := func(joints []int) (moved []int) {
		for _, joint := range joints {
			if kept(joint) {
				moved = append(moved, index[joint])
			}
		}
		return moved
	}
	out.Map, out.Limits, out.Faces = rig.Map{}, map[int]rig.Limit{}, r.Faces
	for bone, joint := range r.Map {
		if kept(joint) {
			out.Map[bone] = index[joint]
		}
	}
	for joint, limit := range r.Limits {
		if kept(joint) {
			out.Limits[index[joint]] = limit
		}
	}
	for _, chain := range r.Chains {
		if chain.Joints = all(chain.Joints); len(chain.Joints) >= 2 {
			out.Chains = append(out.Chains, chain)
		}
	}
	for _, socket := range r.Sockets {
		if kept(socket.Joint) {
			socket.Joint = index[socket.Joint]
			out.Sockets = append(out.Sockets, socket)
		}
	}
	for _, part := range r.Parts {
		out.Parts = append(out.Parts, rig.Part{Name: part.Name, Joints: all(part.Joints)})
	}
	for _, c := range r.Cylinders {
		if kept(c.Joint) {
			c.Joint = index[c.Joint]
			out.Cylinders = append(out.Cylinders, c)
		}
	}
	return out
}

// Map returns the standard body's joints: those that were guessed, but for those that the settings name.
func (s *Shaped) Map(settings *document.ModelSettings) (mapped rig.Map, problems diag.List) {
	mapped = retarget.Guess(s.Model)
	for _, given := range settings.Map {
		bone, joint := rig.Bone(given.Bone), s.Skeleton.Find(given.Joint)
		switch {
		case !slices.Contains(rig.Bones, bone):
			var names []string
			for _, known := range rig.Bones {
				names = append(names, string(known))
			}
			problems.Add(diag.Errorf(given.Origin.Key("bone").Place(), "the standard body has no bone named %q", bone).
				Suggest(diag.DidYouMean(given.Bone, names, "its bones have names like hips, head and left_forearm")))
		case joint >= 0:
			delete(mapped, mapped.Bone(joint))
			mapped[bone] = joint
		case given.Joint == document.NoJoint:
			delete(mapped, bone)
		default:
			problems.Add(missing(given.Origin.Key("joint"), "joint", given.Joint, s.Skeleton.Names))
		}
	}
	return mapped, problems
}

// rigger is the making of one rig.
type rigger struct {
	*Shaped
	scale    float64 // metres for each of the model's units
	problems diag.List
}

func (r *rigger) joint(at document.Origin, name string) int {
	joint := r.Skeleton.Find(name)
	if joint < 0 {
		r.problems.Add(missing(at, "joint", name, r.Skeleton.Names))
	}
	return joint
}

// Metres is how many of them one unit of a joint's own space comes to, at a scale of the whole model.
func (s *Shaped) Metres(joint int, scale float64) float64 {
	if size := math.Cbrt(math.Abs(float64(s.after[joint].Mat3().Det()))); size > 0 {
		return size * scale
	}
	return scale
}

// Rest returns each joint's matrix at rest. It must not be changed.
func (s *Shaped) Rest() []mgl32.Mat4 { return s.after }

// replace puts an item in place of the one with its name, or at the end. With keep false, it only takes that one out.
func replace[T any](list []T, nameOf func(T) string, item T, keep bool) []T {
	i := slices.IndexFunc(list, func(other T) bool { return nameOf(other) == nameOf(item) })
	switch list = slices.Clone(list); {
	case i >= 0 && keep:
		list[i] = item
	case i >= 0:
		list = slices.Delete(list, i, i+1)
	case keep:
		list = append(list, item)
	}
	return list
}

// Complete returns the rest of a rig, given its map and faces: the maker's, or else what can be worked out, with
// the settings laid over. Back turns the upright model's space into its own.
func (s *Shaped) Complete(given rig.Rig, back mgl32.Quat, settings *document.ModelSettings, scale float64, hidden []bool) (rig.Rig, diag.List) {
	r := &rigger{Shaped: s, scale: scale}
	out := rig.Rig{Map: given.Map, Faces: given.Faces, Limits: map[int]rig.Limit{}, Chains: s.Rig.Chains, Sockets: s.Rig.Sockets, Parts: s.BodyParts(given.Map)}
	if len(out.Chains) == 0 || len(settings.Map) > 0 && len(given.Map) > 0 {
		out.Chains = chains(given.Map, back)
	}
	out.Chains = slices.DeleteFunc(slices.Clone(out.Chains), func(c rig.Chain) bool { return !s.unbroken(c.Joints) })
	if len(out.Sockets) == 0 {
		out.Sockets = s.sockets(given.Map)
	}
	maps.Copy(out.Limits, s.Rig.Limits)
	for _, l := range settings.Limits {
		r.limit(out.Limits, l)
	}
	for _, c := range settings.Chains {
		chain, sound := r.chain(c, out.Chains)
		out.Chains = replace(out.Chains, func(c rig.Chain) string { return c.Name }, chain, sound)
	}
	for _, given := range settings.Sockets {
		socket := rig.Socket{Name: given.Name, Joint: -1, Turn: anim.Angles(given.Turn)}
		if !given.Deleted {
			if socket.Joint = r.joint(given.Origin.Key("joint"), given.Joint); socket.Joint >= 0 {
				socket.Offset = scene.Narrow(given.Offset.Mul(1 / s.Metres(socket.Joint, scale)))
			}
		}
		out.Sockets = replace(out.Sockets, func(s rig.Socket) string { return s.Name }, socket, socket.Joint >= 0)
	}
	for _, given := range settings.Parts {
		part := rig.Part{Name: given.Name}
		for i, name := range given.Joints {
			if joint := r.joint(given.Origin.Key("joints").Item(i), name); joint >= 0 {
				part.Joints = append(part.Joints, joint)
			}
		}
		out.Parts = replace(out.Parts, func(p rig.Part) string { return p.Name }, part, !given.Deleted)
	}
	out.Cylinders = s.cylinders(hidden)
	for _, given := range settings.Cylinders {
		out.Cylinders = r.cylinder(out.Cylinders, given)
	}
	return out, r.problems
}

// unbroken reports whether each of some joints hangs from the one before.
func (s *Shaped) unbroken(joints []int) bool {
	for i := range joints[1:] {
		if !s.Skeleton.Under(joints[i+1], joints[i]) {
			return false
		}
	}
	return true
}

func (r *rigger) limit(limits map[int]rig.Limit, given document.Limit) {
	joint, limit := r.joint(given.Origin.Key("joint"), given.Joint), rig.Free
	for axis, span := range []*[2]float64{given.X, given.Y, given.Z} {
		if span != nil {
			limit.Min[axis], limit.Max[axis] = min(span[0], span[1]), max(span[0], span[1])
		}
	}
	if delete(limits, joint); joint >= 0 && limit != rig.Free {
		limits[joint] = limit
	}
}

func (r *rigger) chain(given document.Chain, known []rig.Chain) (chain rig.Chain, sound bool) {
	if chain.Name = given.Name; given.Deleted {
		return chain, false
	}
	from, to := r.joint(given.Origin.Key("from"), given.From), r.joint(given.Origin.Key("to"), given.To)
	if from < 0 || to < 0 {
		return chain, false
	}
	if from == to || !r.Skeleton.Under(to, from) {
		r.problems.Add(diag.Warningf(given.Origin.Place(), "the chain %s leads nowhere, as %s does not hang from %s", given.Name, given.To, given.From).
			Suggest("begin it at a joint above its end"))
		return chain, false
	}
	for joint := to; joint != r.Skeleton.Parents[from]; joint = r.Skeleton.Parents[joint] {
		chain.Joints = slices.Insert(chain.Joints, 0, joint)
	}
	if i := slices.IndexFunc(known, func(c rig.Chain) bool { return c.Name == given.Name }); i >= 0 {
		chain.Bend = known[i].Bend
	}
	return chain, true
}

func (r *rigger) cylinder(fitted []rig.Cylinder, given document.Cylinder) []rig.Cylinder {
	c := rig.Cylinder{Joint: r.joint(given.Origin.Key("joint"), given.Joint)}
	if c.Joint < 0 {
		return fitted
	}
	if i := slices.IndexFunc(fitted, func(other rig.Cylinder) bool { return other.Joint == c.Joint }); i >= 0 {
		c = fitted[i]
	}
	units := 1 / r.Metres(c.Joint, r.scale)
	if given.From != nil {
		c.From = scene.Narrow(given.From.Mul(units))
	}
	if given.To != nil {
		c.To = scene.Narrow(given.To.Mul(units))
	}
	if given.Radius != nil {
		c.Radius = float32(*given.Radius * units)
	}
	return replace(fitted, func(c rig.Cylinder) string { return r.Skeleton.Names[c.Joint] }, c, c.Radius > 0)
}

// Faces gives a model its faces, and the materials and pictures that they swap in. Picture returns nil for an unknown name.
func Faces(m *model.Model, given []document.Face, picture func(name string) []byte) (problems diag.List) {
	found, morphs := faces(m), m.MorphNames()
	var materials []string
	for i := range m.Materials {
		materials = append(materials, MaterialName(m, i))
	}
	for _, g := range given {
		face := rig.Face{Name: g.Name}
		for _, w := range g.Morphs {
			if !slices.Contains(morphs, w.Morph) {
				problems.Add(missing(w.Origin.Key("morph"), "morph", w.Morph, morphs))
			}
			for i, name := range morphs {
				if name == w.Morph {
					face.Morphs = append(face.Morphs, rig.Weight{Index: i, Value: float32(w.Weight)})
				}
			}
		}
		switch material, data := slices.Index(materials, g.Material), picture(g.Picture); {
		case g.Picture == "":
		case material < 0:
			problems.Add(missing(g.Origin.Key("material"), "material", g.Material, materials))
		case data == nil:
			problems.Add(diag.Errorf(g.Origin.Key("picture").Place(), "there is no picture named %q", g.Picture).Suggest("import a PNG or JPEG file of that name"))
		default:
			face.Swaps = []rig.Swap{{Material: material, With: len(m.Materials)}}
			swapped, texture := m.Materials[material], model.Texture{Transform: mgl32.Ident3()}
			if swapped.ColourMap != nil {
				texture = *swapped.ColourMap
			} else {
				swapped.Colour = mgl32.Vec4{1, 1, 1, swapped.Colour[3]}
			}
			texture.Image, swapped.ColourMap, swapped.Name = len(m.Images), &texture, materials[material]+" "+g.Name
			m.Materials, m.Images = append(slices.Clip(m.Materials), swapped), append(slices.Clip(m.Images), model.Image{Name: g.Picture, Data: data})
		}
		found = replace(found, func(f rig.Face) string { return f.Name }, face, !g.Deleted)
	}
	m.Rig.Faces = found
	return problems
}
