package bake

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/stage/render"
)

const (
	mostLooks = 64 // of one thing, for a script that changes its colour without end
	glowSteps = 4  // to a strength of 1
)

// thing is an entity: a node with its name, which is where the trace says it is.
type thing struct {
	*node
	looks map[lookKey]*look
	last  *look
	at    mgl32.Vec3
	full  bool // it has been warned of
}

// look is a copy of a thing's model as it appears for a time. glTF cannot animate a colour, a picture or whether a
// part is there, so a change in any of those is a change from one copy to another.
type look struct {
	root, fit   *node
	source      *model.Model
	stretch     mgl32.Mat4 // that lies between those two
	joints      []*node
	restJoints  []mgl32.Mat4
	faces       []*face
	firstWeight int
	worn        bool // in this frame
}

// face is the weights of one part's morphs.
type face struct {
	curve
	first, count int // in the source's weights
}

type lookKey struct {
	model *model.Model
	fit   mgl32.Mat4
	tint  mgl32.Vec3
	dress string
}

func (b *baker) keepThing(name string, place, fit mgl32.Mat4, o *render.Object) {
	t := b.things[name]
	if t == nil {
		t = &thing{node: b.addNode(name, -1), looks: map[lookKey]*look{}}
		b.things[name] = t
	}
	where := anim.Decompose(place)
	where.Scale = mgl32.Vec3{1, 1, 1}
	t.put(b.clock, where.Translation.Sub(t.at).Len() > leap, where)
	t.at = where.Translation

	for i := range o.Glows {
		o.Glows[i].Strength = float32(math.Round(float64(o.Glows[i].Strength)*glowSteps)) / glowSteps
	}
	key := lookKey{model: o.Model, fit: fit, tint: o.Tint}
	if len(o.Hidden)+len(o.Tints)+len(o.Swaps)+len(o.Glows) > 0 {
		key.dress = fmt.Sprint(o.Hidden, o.Tints, o.Swaps, o.Glows)
	}
	l := t.looks[key]
	if l == nil && len(t.looks) >= mostLooks && slices.Equal(t.last.source.Skeleton.Parents, o.Model.Skeleton.Parents) && len(t.last.source.Skeleton.Weights) == len(o.Model.Skeleton.Weights) {
		if l = t.last; !t.full {
			t.full, b.warnings = true, append(b.warnings, fmt.Sprintf("%s takes more than %d looks, and from %.1f s keeps to those", name, mostLooks, b.now))
		}
	} else if l == nil {
		l = b.addLook(name, t, fit, o)
		t.looks[key], b.looks = l, append(b.looks, l)
	}
	t.last, l.worn = l, true
	l.fit.put(b.clock, false, anim.Decompose(place.Mul4(l.stretch).Inv().Mul4(o.Transform)))
	l.pose(b.clock, o)
}

func (l *look) pose(when clock, o *render.Object) {
	joints, weights := o.Joints, o.Weights
	if len(joints) == 0 {
		joints = l.restJoints
	}
	if len(weights) == 0 {
		weights = l.source.Skeleton.Weights
	}
	for i, parent := range l.source.Skeleton.Parents {
		own := joints[i]
		if parent >= 0 {
			own = joints[parent].Inv().Mul4(own)
		}
		l.joints[i].put(when, false, anim.Decompose(own))
	}
	for _, f := range l.faces {
		f.add(when, false, weights[f.first:][:f.count]...)
	}
}

func (b *baker) addLook(name string, t *thing, fit mgl32.Mat4, o *render.Object) *look {
	if len(t.looks) > 0 {
		name = fmt.Sprint(name, "#", len(t.looks)+1)
	}
	m, all := o.Model, &b.model
	l := &look{root: b.addNode(name+":look", t.index), source: m, stretch: mgl32.Ident4(), firstWeight: len(all.Skeleton.Weights),
		restJoints: anim.NewPose(&m.Skeleton).Matrices(nil)}
	above := l.root
	// A node scales before it turns, so a model that is turned and then stretched needs two.
	if !anim.Decompose(fit).Matrix().ApproxFuncEqual(fit, func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-5 }) {
		l.stretch = mgl32.Scale3D(fit.Row(0).Vec3().Len(), fit.Row(1).Vec3().Len(), fit.Row(2).Vec3().Len())
		above = b.addNode(name+":size", above.index)
		above.put(b.clock, false, anim.Decompose(l.stretch))
	}
	l.fit = b.addNode(name+":model", above.index)
	first, firstSkin := len(b.nodes), len(all.Skins)
	for i, parent := range m.Skeleton.Parents {
		l.joints = append(l.joints, b.addNode(name+":"+m.Skeleton.Names[i], first+parent)) // for a root, that is the fit
	}
	all.Skeleton.Weights = append(all.Skeleton.Weights, m.Skeleton.Weights...)
	for _, skin := range m.Skins {
		skin.Joints = slices.Clone(skin.Joints)
		for i := range skin.Joints {
			skin.Joints[i] += first
		}
		all.Skins = append(all.Skins, skin)
	}
	for i, source := range m.Parts {
		if !model.Shown(o.Hidden, i) {
			continue
		}
		part := model.Part{Name: name + ":" + source.Name, Joint: first + source.Joint, Skin: source.Skin, FirstWeight: l.firstWeight + source.FirstWeight}
		if part.Skin >= 0 {
			part.Skin += firstSkin
		}
		morphs := 0
		for _, mesh := range source.Meshes {
			part.Meshes, morphs = append(part.Meshes, b.dressed(all, o, i, mesh)), max(morphs, len(mesh.Morphs))
		}
		if all.Parts = append(all.Parts, part); morphs > 0 {
			l.faces = append(l.faces, &face{first: source.FirstWeight, count: morphs})
		}
	}
	return l
}
