package vrml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/polygons"
	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// owner is what makes shapes one part: the joint that carries them, and the nearest name above them.
type owner struct {
	joint int
	name  string
}

// frame is where a node stands. Only Joint nodes, and transforms that move, become joints; the others go into the
// matrix, and so into the vertices.
type frame struct {
	owner
	matrix mgl32.Mat4 // to the joint's space
}

// placement is one use of a node as a joint. The shift is added to its translation.
type placement struct {
	joint int
	shift mgl32.Vec3
}

// unseen lists the nodes that are left out with no warning, since they are not part of a model's shape.
var unseen = strings.Fields(`WorldInfo NavigationInfo Viewpoint Background Fog TimeSensor TouchSensor PlaneSensor CylinderSensor SphereSensor
	ProximitySensor VisibilitySensor PositionInterpolator OrientationInterpolator ScalarInterpolator ColorInterpolator CoordinateInterpolator
	NormalInterpolator Appearance Material ImageTexture Coordinate`)

// figurePart returns a kind of node without the prefix that H-Anim's later versions give it.
func figurePart(kind string) string { return strings.TrimPrefix(kind, "HAnim") }

// isJoint tells H-Anim's Joint, whose meaning is known with or without its prototype, from another of that name.
func isJoint(n *node) bool {
	return figurePart(n.kind) == "Joint" && (n.proto == nil || n.proto.defaults.get("children").given)
}

func (r *reader) walk(nodes []*node, f frame) {
	for _, n := range nodes {
		if n.building {
			r.warnings.Add(n.at, exportAgain, "a file that names itself is read only once")
		}
		if r.enter(n.at, 1) && !n.building {
			n.building = true
			r.visit(n, f)
			n.building = false
		}
		r.leave()
	}
}

func (r *reader) visit(n *node, f frame) {
	// On a joint, shapes go by the joint's name or a group's, and not by those of the pieces.
	if f.joint < 0 || f.name == "" || n.kind != "Shape" && n.kind != "Transform" {
		f.name = cmp.Or(n.name, f.name)
	}
	children := n.get("children").nodes
	switch kind := figurePart(n.kind); {
	case isJoint(n):
		r.robot = r.robot || n.get("jointType").given
		inside := r.joint(n, f, cmp.Or(n.text("name"), n.name))
		r.figure = append(r.figure, inside.joint)
		r.weigh(n)
		r.walk(children, inside)
	case n.proto != nil && (kind != "Humanoid" || len(n.get("skin").nodes) == 0):
		r.walk(n.body[:min(len(n.body), 1)], f)
	case kind == "Transform", kind == "Site", kind == "Humanoid":
		if r.driven[n] {
			f = r.joint(n, f, cmp.Or(n.name, f.name))
		} else {
			rest, inner := transformOf(n)
			f.matrix = f.matrix.Mul4(rest.Matrix()).Mul4(inner)
		}
		if kind == "Humanoid" {
			r.humanoid(n, f)
		} else {
			r.walk(children, f)
		}
	case kind == "Group", kind == "Anchor", kind == "Billboard", kind == "Collision", kind == "Segment":
		r.walk(children, f)
	case kind == "Switch":
		if choices, chosen := slices.Concat(n.get("choice").nodes, children), nth(n.ints("whichChoice"), 0, -1); chosen >= 0 && chosen < len(choices) {
			r.walk(choices[chosen:][:1], f)
		}
	case kind == "LOD":
		levels := slices.Concat(n.get("level").nodes, children)
		r.walk(levels[:min(len(levels), 1)], f)
	case kind == "Inline":
		r.inline(n, f)
	case kind == "Shape":
		r.place(n, f)
	case strings.HasSuffix(kind, "Light"):
		r.warnings.Add(n.at, "", "lights are skipped")
	case !slices.Contains(unseen, kind):
		r.warnings.Add(n.at, "", "%s nodes are skipped", reading.Short(n.kind))
	}
}

func (r *reader) inline(n *node, f frame) {
	var first error
	for _, url := range n.get("url").strings {
		known := len(r.clocks)
		file, err := r.parseNamed(n.folder, beside.Unescape(url))
		if err == nil {
			if len(r.clocks) > known {
				r.traceRoutes()
			}
			f.name = cmp.Or(f.name, reading.Stem(file.file))
			r.walk(file.nodes, f)
			return
		}
		first = cmp.Or(first, err)
	}
	if first != nil {
		r.warnings.Add(n.at, beside.Keep, "%v, so that part of the model is left out", first)
	}
}

// transformOf splits a transform in two: one about its centre, which may move, and a fixed one inside that.
func transformOf(n *node) (outer anim.Transform, inner mgl32.Mat4) {
	centre, scale := vector(n, "center", mgl32.Vec3{}), vector(n, "scale", mgl32.Vec3{1, 1, 1})
	outer = anim.Transform{Translation: vector(n, "translation", mgl32.Vec3{}).Add(centre), Rotation: turn(vector(n, "rotation", mgl32.Vec4{})), Scale: scale}
	inner = mgl32.Translate3D(centre.Mul(-1).Elem())
	if axes := turn(vector(n, "scaleOrientation", mgl32.Vec4{})); axes != mgl32.QuatIdent() && (scale[0] != scale[1] || scale[1] != scale[2]) {
		outer.Scale, inner = mgl32.Vec3{1, 1, 1}, axes.Mat4().Mul4(mgl32.Scale3D(scale.Elem())).Mul4(axes.Conjugate().Mat4()).Mul4(inner)
	}
	return outer, inner
}

func (r *reader) addJoint(name string, parent int, rest anim.Transform) int {
	s := &r.model.Skeleton
	s.Names = append(s.Names, r.jointNames.Claim(name, "node", len(s.Names)))
	s.Parents, s.Rest = append(s.Parents, parent), append(s.Rest, rest)
	return len(s.Names) - 1
}

// joint makes a joint of a node, and returns the frame of its children.
func (r *reader) joint(n *node, f frame, name string) frame {
	shift := f.matrix.Col(3).Vec3()
	if f.matrix.Mat3() != mgl32.Ident3() {
		f.joint, shift = r.addJoint("", f.joint, anim.Decompose(f.matrix)), mgl32.Vec3{}
	}
	rest, inner := transformOf(n)
	rest.Translation = rest.Translation.Add(shift)
	joint := r.addJoint(name, f.joint, rest)
	r.placements[n] = append(r.placements[n], placement{joint, shift.Add(vector(n, "center", mgl32.Vec3{}))})
	return frame{owner{joint, name}, inner}
}

// place adds a shape's triangles to its part.
func (r *reader) place(shape *node, f frame) {
	source, seen := r.shapes[shape]
	if !seen {
		source = r.buildShape(shape)
		r.shapes[shape] = source
	}
	if source == nil || !r.spend(shape, len(source.Indices)) {
		return
	}
	index, seen := r.parts[f.owner]
	if !seen {
		index = len(r.model.Parts)
		r.parts[f.owner] = index
		name := r.partNames.Claim(cmp.Or(f.name, reading.Stem(r.name)), "part", index)
		r.model.Parts = append(r.model.Parts, model.Part{Name: name, Joint: f.joint, Skin: -1})
	}
	part := &r.model.Parts[index]
	// Shapes that are drawn alike share a mesh, as a file may have thousands.
	recent := part.Meshes[max(0, len(part.Meshes)-16):]
	alike := slices.IndexFunc(recent, func(m *model.Mesh) bool {
		return m.Material == source.Material && (m.Colours == nil) == (source.Colours == nil) && (m.UVs[0] == nil) == (source.UVs[0] == nil)
	})
	if alike < 0 {
		part.Meshes = append(part.Meshes, &model.Mesh{Material: source.Material})
		recent, alike = part.Meshes, len(part.Meshes)-1
	}
	addMoved(recent[alike], source, f.matrix)
}

func addMoved(m, source *model.Mesh, by mgl32.Mat4) {
	x, y, z := by.Col(0).Vec3(), by.Col(1).Vec3(), by.Col(2).Vec3()
	first, normals, second, third := uint32(len(m.Positions)), mgl32.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y)), 1, 2
	if x.Cross(y).Dot(z) < 0 {
		normals, second, third = normals.Mul(-1), 2, 1
	}
	for i, p := range source.Positions {
		m.Positions, m.Normals = append(m.Positions, model.Point(&by, p)), append(m.Normals, polygons.Unit(normals.Mul3x1(source.Normals[i])))
	}
	m.UVs[0], m.Colours = append(m.UVs[0], source.UVs[0]...), append(m.Colours, source.Colours...)
	for c := range slices.Chunk(source.Indices, 3) {
		m.Indices = append(m.Indices, first+c[0], first+c[second], first+c[third])
	}
}

// buildSkeleton gives a joint to each part that has none, and lists a figure's joints in a skin.
func (r *reader) buildSkeleton() {
	m := r.model
	for i := range m.Parts {
		if part := &m.Parts[i]; part.Joint < 0 {
			part.Joint = r.addJoint(part.Name, -1, anim.Identity())
		}
	}
	if len(r.figure) > limit.SkinJoints {
		r.fail(diag.Errorf(diag.Place{File: r.name}, "the model has more than %d joints", limit.SkinJoints).Suggest("simplify it"))
	}
	if len(r.figure) == 0 || r.err != nil {
		return
	}
	skin, matrices := model.Skin{Joints: r.figure}, anim.NewPose(&m.Skeleton).Matrices(nil)
	for _, joint := range r.figure {
		skin.InverseBind = append(skin.InverseBind, matrices[joint].Inv())
	}
	m.Skins = []model.Skin{skin}
	for _, p := range r.skinned {
		p.bind(&m.Parts[p.part], matrices[m.Parts[p.part].Joint])
	}
	// OpenHRP's robots stand on Z and face +X, though its earliest ones stand on Y, as H-Anim's figures do.
	if size := m.Bounds(nil, nil).Size(); r.robot && size.Z() > size.Y() {
		m.ZUp, m.Turn = true, -90
	}
}
