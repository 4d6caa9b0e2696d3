package cast

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// designs returns the presets, and then some random designs, with each slider often at an end.
func designs(more int) (all []design) {
	for _, name := range Presets() {
		all = append(all, design{Like: name})
	}
	random := rand.New(rand.NewPCG(3, 4))
	for i := range more {
		d := design{Like: []string{"human", "cow"}[i%2]}
		for _, c := range Controls(d) {
			if c.Number != nil {
				*c.Number(&d) = new([]float64{c.Min, c.Max, mix(c.Min, c.Max, random.Float64())}[random.IntN(3)])
			} else if c.Word != nil {
				*c.Word(&d) = c.Options[random.IntN(len(c.Options))]
			}
		}
		all = append(all, d)
	}
	return all
}

func describe(d design) string {
	text := d.Like
	for _, c := range Controls(d) {
		if c.Given(d) && c.Number != nil {
			text += fmt.Sprintf(" %s=%.2f", c.Key, **c.Number(&d))
		} else if c.Given(d) && c.Word != nil {
			text += " " + c.Key + "=" + *c.Word(&d)
		}
	}
	return text
}

func build(t *testing.T, d design) *model.Model {
	t.Helper()
	m, problems := Build(d)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return m
}

// topology welds a mesh by position, and counts the edges that lack exactly one opposite, and Euler's characteristic.
func topology(mesh *model.Mesh) (open, pieces, euler int) {
	welded, edges, next := map[mgl32.Vec3]int{}, map[edge]int{}, map[int][]int{}
	for _, p := range mesh.Positions {
		if _, seen := welded[p]; !seen {
			welded[p] = len(welded)
		}
	}
	for i, index := range mesh.Indices {
		from, to := welded[mesh.Positions[index]], welded[mesh.Positions[mesh.Indices[i/3*3+(i+1)%3]]]
		edges[edge{from, to}]++
		next[from] = append(next[from], to)
	}
	for e, count := range edges {
		if count != 1 || edges[edge{e[1], e[0]}] != 1 {
			open++
		}
	}
	for start := range len(welded) {
		if next[start] != nil {
			pieces++
		}
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			queue, next[queue[0]] = append(queue, next[queue[0]]...), nil
		}
	}
	return open, pieces, len(welded) - len(edges)/2 + len(mesh.Indices)/3
}

func TestEveryDesignIsASoundBody(t *testing.T) {
	for _, d := range designs(60) {
		m := build(t, d)
		skin := m.Parts[0].Meshes[0]
		if open, pieces, euler := topology(skin); open != 0 || pieces != 1 || euler != 2 {
			t.Errorf("%s: the skin has %d open edges and %d pieces, and its characteristic is %d", describe(d), open, pieces, euler)
		}
		// Copies of a vertex must move as one, or the skin would crack along a change of colour.
		first := map[mgl32.Vec3]int{}
		for i, p := range skin.Positions {
			if j, seen := first[p]; seen && (skin.Joints[i] != skin.Joints[j] || skin.Weights[i] != skin.Weights[j]) {
				t.Fatalf("%s: the copies of %v are weighted differently", describe(d), p)
			}
			first[p] = i
		}
		triangles := 0
		for _, part := range m.Parts {
			mesh := part.Meshes[0]
			triangles += len(mesh.Indices) / 3
			for i, p := range mesh.Positions {
				w := mesh.Weights[i]
				if !(p.Len() < 10 && mgl32.Abs(mesh.Normals[i].Len()-1) < 1e-4 && mgl32.Abs(w[0]+w[1]+w[2]+w[3]-1) < 1e-4) {
					t.Fatalf("%s: %s has a vertex at %v with normal %v and weights %v", describe(d), part.Name, p, mesh.Normals[i], w)
				}
			}
		}
		whole, _ := Complete(d)
		body := m.Bounds(anim.NewPose(&m.Skeleton), []bool{false, true, true})
		if mgl32.Abs(body.Min[1]) > 0.002 || TwoLegged(d) && math.Abs(float64(body.Max[1]) / *whole.Height - 1) > 0.02 || triangles > 10000 {
			t.Errorf("%s: %d triangles, from %g m to %g m", describe(d), triangles, body.Min[1], body.Max[1])
		}
	}
}

func TestEveryControlChangesTheBody(t *testing.T) {
	for _, base := range []design{{Like: "farmer", Clothes: "suit"}, {Like: "cow"}} {
		for _, c := range Controls(base) {
			var seen []string
			for i := range max(2, len(c.Options)) {
				d := base
				switch {
				case c.Number != nil:
					*c.Number(&d) = new(mix(c.Min, c.Max, float64(i)))
				case c.Word != nil:
					d.Hat = ""
					*c.Word(&d) = c.Options[i]
				case i > 0:
					*c.Colour(&d) = "#123456"
				}
				var shape []any
				for _, part := range build(t, d).Parts[:2] {
					shape = append(shape, part.Meshes[0].Positions, part.Meshes[0].Colours)
				}
				text, _ := json.Marshal(shape)
				if slices.Contains(seen, string(text)) {
					t.Errorf("value %d of %s changes nothing on %s", i, c.Key, base.Like)
				}
				seen = append(seen, string(text))
			}
		}
	}
}

func TestRigs(t *testing.T) {
	cow := build(t, design{Like: "cow"})
	for _, d := range designs(0) {
		m := build(t, d)
		var claimed []int
		for _, part := range m.Rig.Parts {
			claimed = append(claimed, part.Joints...)
		}
		if slices.Sort(claimed); len(slices.Compact(claimed)) != len(m.Skeleton.Names) {
			t.Errorf("%s has joints in no part", d.Like)
		}
		for _, name := range rig.Expressions {
			pose := anim.NewPose(&m.Skeleton)
			m.Rig.Faces[m.Rig.Face(name)].Show(pose, 1)
			if i := slices.Index(pose.Weights, 1); (i < 0) != (name == "neutral") || i >= 0 && m.MorphNames()[i] != name {
				t.Errorf("%s shows %s as %v", d.Like, name, pose.Weights)
			}
		}
		if !TwoLegged(d) {
			if !slices.Equal(m.Skeleton.Names, cow.Skeleton.Names) || len(m.Rig.Chains) != 5 || m.Rig.Map != nil {
				t.Errorf("%s is not rigged as a cow is", d.Like)
			}
			continue
		}
		for joint, name := range m.Skeleton.Names {
			if m.Rig.Map.Bone(joint) != rig.Bone(name) {
				t.Errorf("%s of %s is not a standard bone", name, d.Like)
			}
		}
		pose := anim.NewPose(&m.Skeleton)
		for _, chain := range m.Rig.Chains {
			tip := pose.Matrices(nil)[chain.Joints[2]].Col(3).Vec3()
			if miss := new(rig.Solver).Reach(pose, &m.Rig, chain, tip.Add(mgl32.Vec3{0, 0.12, 0.12})); miss > 0.005 {
				t.Errorf("%s of %s misses a near point by %g m", chain.Name, d.Like, miss)
			}
		}
	}
}

func TestEveryPresetWearsTheColourThatItIsDressedIn(t *testing.T) {
	const worn = "#123456"
	for _, d := range designs(0) {
		if !slices.Contains(build(t, Dressed(d, worn)).Parts[0].Meshes[0].Colours, hex(worn).Vec4(1)) {
			t.Errorf("%s does not wear it", d.Like)
		}
	}
}

func TestFaultsAreNamedAndTheBodyIsStillBuilt(t *testing.T) {
	for want, d := range map[string]design{
		"farmer":             {Like: "framer"},
		"from 1 to 2.2 m":    {Height: new(18.0)},
		"from 0 to 1":        {Like: "cow", Wool: new(math.NaN())},
		"curly":              {Hair: "curley"},
		"hat does nothing":   {Like: "dog", Hat: "top"},
		"horns does nothing": {Horns: new(1.0)},
	} {
		if m, problems := Build(d); len(problems) != 1 || !strings.Contains(problems[0].Text(), want) || len(m.Parts) == 0 {
			t.Errorf("got %v; want %q", problems, want)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		_, _ = Build(design{Like: "farmer"})
	}
}

func BenchmarkClips(b *testing.B) {
	for b.Loop() {
		Clips(design{Like: "farmer"})
	}
}

func TestTheManualNamesEveryPresetKeyWordAndGesture(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/cast.md")
	if err != nil {
		t.Fatal(err)
	}
	names := Presets()
	for _, d := range []design{{Like: "human"}, {Like: "cow"}} {
		for _, c := range Controls(d) {
			names = append(append(names, c.Key), c.Options...)
		}
		for _, clip := range Clips(d) {
			if !clip.Loops {
				names = append(names, clip.Name)
			}
		}
	}
	for _, name := range names {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("docs/cast.md does not mention %s", name)
		}
	}
}
