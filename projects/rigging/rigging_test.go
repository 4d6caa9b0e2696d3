package rigging

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

var person = sync.OnceValue(func() *model.Model {
	design := document.Design{Like: "farmer"}
	m, _ := cast.Build(design)
	for _, clip := range cast.Clips(design) {
		if clip.Name == "walk" {
			m.Clips = append(m.Clips, *clip.Bake(m))
		}
	}
	return m
})

// statue is the person as one rigid part.
func statue() *model.Model {
	part := model.Part{Name: "statue", Skin: -1}
	for _, own := range person().Parts {
		for _, mesh := range own.Meshes {
			part.Meshes = append(part.Meshes, &model.Mesh{Positions: mesh.Positions, Indices: mesh.Indices})
		}
	}
	return &model.Model{Parts: []model.Part{part}, Skeleton: anim.Skeleton{Names: []string{"statue"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}}}
}

func shape(t *testing.T, m *model.Model, s *document.ModelSettings) Editor {
	t.Helper()
	shaped, problems := Shape(m, s)
	problems.Add(shaped.Bind(s)...)
	shaped, more := shaped.Paint(s.Strokes)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	return Editor{ModelSettings: s, Shaped: shaped, Model: shaped.Model}
}

func apart(a, b [][3]mgl32.Vec3) (most float32) {
	for i := range a {
		for k := range a[i] {
			most = max(most, a[i][k].Sub(b[i][k]).Len())
		}
	}
	return most
}

func TestNoEditOfJointsMovesTheMesh(t *testing.T) {
	base := person()
	rest := base.Triangles(nil, mgl32.Ident4())
	for seed := range uint64(6) {
		random, settings := rand.New(rand.NewPCG(seed, 1)), &document.ModelSettings{}
		for step := range 25 {
			e := shape(t, base, settings)
			joint, other := random.IntN(len(e.Shaped.Was)), random.IntN(len(e.Shaped.Was))
			at := mgl32.Vec3{random.Float32(), random.Float32(), random.Float32()}
			if moved := apart(rest, e.Model.Triangles(nil, mgl32.Ident4())); moved > 1e-4 {
				t.Fatalf("seed %d, step %d: the mesh moved %v m", seed, step, moved)
			}
			switch random.IntN(5) {
			case 0:
				e.Add("extra", joint, at)
			case 1:
				e.Move(joint, at, step%2 == 0)
			case 2:
				if err := e.SetParent(joint, other); (err != nil) != e.Model.Skeleton.Under(other, joint) {
					t.Fatal(err)
				}
			case 3:
				_ = e.Rename(joint, fmt.Sprint("joint_", step))
			default:
				_ = e.Delete(joint)
			}
		}
	}
}

func TestClipsOutliveARenamedOrAddedJoint(t *testing.T) {
	base, settings := person(), &document.ModelSettings{}
	posed := func(m *model.Model) [][3]mgl32.Vec3 {
		pose := anim.NewPose(&m.Skeleton)
		pose.Sample(&m.Clips[0], 0.3)
		return m.PosedTriangles(pose, nil, mgl32.Ident4())
	}
	e := shape(t, base, settings)
	if err := e.Rename(base.Skeleton.Find("left_shin"), "calf"); err != nil {
		t.Fatal(err)
	}
	e.Add("between", base.Skeleton.Find("hips"), mgl32.Vec3{0.3, 0.2, 0.1})
	e = shape(t, base, settings)
	if err := e.SetParent(e.Model.Skeleton.Find("left_thigh"), e.Model.Skeleton.Find("between")); err != nil {
		t.Fatal(err)
	}
	e = shape(t, base, settings)
	if moved := apart(posed(base), posed(e.Model)); moved > 1e-4 || e.Model.Skeleton.Names[e.Model.Rig.Map["left_shin"]] != "calf" {
		t.Errorf("the walk differs by %v m, and the map is %v", moved, e.Model.Rig.Map)
	}
}

func TestFaultyEditsAreNamed(t *testing.T) {
	for want, edits := range map[string][]document.JointEdit{
		`no joint named "hipz"; did you mean hips`: {{Was: "hipz", Deleted: true}},
		"hips would hang from itself":              {{Was: "hips", Parent: "head"}},
		"two joints are named head":                {{Name: "head"}},
		"a joint needs a name":                     {{Parent: "head"}},
	} {
		if shaped, problems := Shape(person(), &document.ModelSettings{Joints: edits}); !strings.Contains(problems.Error(), want) || shaped.Skeleton.Find("hips") < 0 {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func bound(t *testing.T) Editor {
	base, settings := statue(), &document.ModelSettings{}
	if err := shape(t, base, settings).AddStandard(nil); err != nil {
		t.Fatal(err)
	}
	settings.Bind = []string{"statue"}
	return shape(t, base, settings)
}

func TestAStandardSkeletonFitsAndBinds(t *testing.T) {
	e, made := bound(t), person()
	mapped, wanted := retarget.Guess(e.Model), anim.NewPose(&made.Skeleton).Matrices(nil)
	for _, bone := range []rig.Bone{rig.Hips, rig.Head, "left_upper_arm", "right_forearm", "left_hand", "right_thigh", "left_shin", "right_foot"} {
		if off := place(e.Shaped.after[mapped[bone]]).Sub(place(wanted[made.Rig.Map[bone]])).Len(); off > 0.1 {
			t.Errorf("the %s is %.2f m from the maker's", bone, off)
		}
	}
	part := &e.Model.Parts[0]
	for _, mesh := range part.Meshes {
		for v, p := range mesh.Positions {
			w := mesh.Weights[v]
			if sum := w[0] + w[1] + w[2] + w[3]; mgl32.Abs(sum-1) > 1e-4 {
				t.Fatalf("the weights at %v add up to %v", p, sum)
			}
			var other float32
			for _, bone := range []rig.Bone{"right_thigh", "right_shin", "right_foot", "left_hand"} {
				other += e.Shaped.Hold(part, mesh, v, mapped[bone])
			}
			if p[0] > 0.01 && p[1] < 0.45 && other > 0 {
				t.Fatalf("the left leg is %v held by another limb at %v", other, p)
			}
		}
	}
}

func TestTheBrush(t *testing.T) {
	e := bound(t)
	spot := slices.MaxFunc(e.Model.Parts[0].Meshes[0].Positions, func(a, b mgl32.Vec3) int { return int(1e4 * (a[0] - b[0])) })
	vertex := slices.Index(e.Model.Parts[0].Meshes[0].Positions, spot)
	hold := func(e Editor) float32 {
		return e.Shaped.Hold(&e.Model.Parts[0], e.Model.Parts[0].Meshes[0], vertex, e.Model.Skeleton.Find("hips"))
	}
	for _, step := range []struct {
		brush       string
		strength    float64
		least, most float32
	}{{AddBrush, 0.5, 0.499, 0.501}, {AddBrush, 1, 0.999, 1}, {SmoothBrush, 1, 0.3, 0.99}, {RemoveBrush, 1, 0, 0}} {
		radius := map[bool]float64{true: 0.15, false: 0.05}[step.brush == SmoothBrush]
		e.Strokes = append(e.Strokes, document.Stroke{Joint: "hips", Brush: step.brush, Radius: radius, Strength: step.strength, Points: []mgl64.Vec3{Written(spot)}})
		if got := hold(shape(t, statue(), e.ModelSettings)); got < step.least || got > step.most {
			t.Errorf("after %+v the weight is %v", step, got)
		}
	}
	if hold(e) != 0 {
		t.Error("painting changed the model that it was given")
	}
}

func TestMirroringAddsTwinsWithTheirLimits(t *testing.T) {
	base, settings := person(), &document.ModelSettings{}
	e := shape(t, base, settings)
	e.Add("wing.L", base.Skeleton.Find("chest"), mgl32.Vec3{0.2, 1.2, -0.1})
	e = shape(t, base, settings)
	wing := e.Model.Skeleton.Find("wing.L")
	e.Add("tip.L", wing, mgl32.Vec3{0.6, 1.4, -0.2})
	e = shape(t, base, settings)
	e.Model.Rig.Limits = map[int]rig.Limit{wing: {Min: anim.Angles{-10, -20, -30}, Max: anim.Angles{1, 2, 3}}}
	e.Mirror(wing)
	e = shape(t, base, settings)
	tip := e.Model.Skeleton.Find("tip.R")
	if tip < 0 || e.name(e.Model.Skeleton.Parents[tip]) != "wing.R" || place(e.Shaped.after[tip]).Sub(mgl32.Vec3{-0.6, 1.4, -0.2}).Len() > 1e-4 {
		t.Fatalf("the joints are %+v", settings.Joints)
	}
	if l := settings.Limits[0]; l.Joint != "wing.R" || *l.X != [2]float64{-10, 1} || *l.Y != [2]float64{-2, 20} || *l.Z != [2]float64{-3, 30} {
		t.Errorf("the limit is %v %v %v", l.X, l.Y, l.Z)
	}
	if _, err := e.Sided(e.Model.Skeleton.Find("head")); err == nil {
		t.Error("the head has a side")
	}
}

func TestCylindersBoundTheLimbs(t *testing.T) {
	e := shape(t, person(), &document.ModelSettings{Cylinders: []document.Cylinder{{Joint: "head", Radius: new(0.0)}, {Joint: "hips", Radius: new(0.5)}}})
	r, problems := e.Shaped.Complete(e.Model.Rig, mgl32.QuatIdent(), e.ModelSettings, 2, nil)
	radii := map[string]float32{}
	for _, c := range r.Cylinders {
		if radii[e.name(c.Joint)] = c.Radius; e.name(c.Joint) == "left_shin" && mgl32.Abs(c.To.Sub(c.From).Normalize()[1]) < 0.95 {
			t.Errorf("the shin's lies along %v", c.To.Sub(c.From))
		}
	}
	if problems != nil || radii["head"] != 0 || radii["hips"] != 0.25 || radii["left_shin"] < 0.04 || radii["left_shin"] > 0.12 {
		t.Errorf("the radii are %v: %v", radii, problems)
	}
}

func TestSegmentsThatShareVerticesDoNotCrackAtAJoint(t *testing.T) {
	// Two tubes, each a part of its own, meet in a ring at the height 1.
	m := &model.Model{Skeleton: anim.Skeleton{Names: []string{"file"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}}}
	for i, name := range []string{"lower", "upper"} {
		mesh := &model.Mesh{}
		for ring := range uint32(5) {
			for side, at := range [4][2]float32{{0.1, 0}, {0, -0.1}, {-0.1, 0}, {0, 0.1}} {
				mesh.Positions = append(mesh.Positions, mgl32.Vec3{at[0], float32(i) + float32(ring)/4, at[1]})
				if a, b := 4*ring+uint32(side), 4*ring+uint32(side+1)%4; ring < 4 {
					mesh.Indices = append(mesh.Indices, a, b, b+4, a, b+4, a+4)
				}
			}
		}
		m.Parts = append(m.Parts, model.Part{Name: name, Skin: -1, Meshes: []*model.Mesh{mesh}})
	}
	bound := shape(t, m, &document.ModelSettings{Bind: []string{"lower", "upper"}, Joints: []document.JointEdit{
		{Name: "base", Parent: "none", At: &mgl64.Vec3{}}, {Name: "hinge", Parent: "base", At: &mgl64.Vec3{0, 1, 0}},
	}}).Model
	pose := anim.NewPose(&bound.Skeleton)
	pose.SetAngles(slices.Index(bound.Skeleton.Names, "hinge"), anim.Angles{70, 0, 0})
	rest, bent := bound.Triangles(nil, mgl32.Ident4()), bound.PosedTriangles(pose, nil, mgl32.Ident4())
	goesTo := map[mgl32.Vec3]mgl32.Vec3{}
	for i := range rest {
		for k, corner := range rest[i] {
			if other, met := goesTo[corner]; met && other.Sub(bent[i][k]).Len() > 1e-5 {
				t.Fatalf("the point %v parts, to %v and %v", corner, other, bent[i][k])
			}
			goesTo[corner] = bent[i][k]
		}
	}
	if moved := apart(rest, bent); len(goesTo) != 9*4 || moved < 1 {
		t.Errorf("there are %d points, and the furthest has moved %v m", len(goesTo), moved)
	}
}
