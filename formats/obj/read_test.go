package obj_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/readtest"
	"troupe/formats/obj"
	"troupe/runtime/model"
)

const roof = `# two slopes and a floor
mtllib my paints.mtl
v 0 0 0 1 0 0
v 0 0 1
v 1 1 1 # the ridge
v 1 1 0
v 2 0 1
v 2 0 0
vt 0.25 0.25
g Dächer
usemtl Material #25
s 1
f 1/1 2/1 3/1 4/1
f -3 -4 \
  -2 -1
g floor
s off
usemtl glass
f 1 6 5 2
`

const paints = `newmtl Material #25
Kd 0 0 0
map_Kd -s 2 2 1 -o 0.5 0 -clamp on maps\old tiles.tga
newmtl glass
Kd 0.5
Tr 0.25
`

// tiles is a TGA picture of two red pixels, in one run.
const tiles = "\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x18\x00\x81\x00\x00\xff"

var folder = readtest.Folder{"my paints.mtl": paints, "maps/old tiles.tga": tiles}

func read(t *testing.T, source string) *model.Model {
	t.Helper()
	m, warnings, err := obj.Read("a.obj", []byte(source), folder.Open)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return m
}

func TestGroupsSmoothingColoursAndMaterials(t *testing.T) {
	m := read(t, roof)
	if len(m.Parts) != 2 || m.Parts[0].Name != "Dächer" || m.Parts[1].Name != "floor" {
		t.Fatalf("got %+v", m.Parts)
	}
	slopes, floor := m.Parts[0].Meshes[0], m.Parts[1].Meshes[0]
	for i, p := range slopes.Positions {
		if up := readtest.Near(slopes.Normals[i], mgl32.Vec3{0, 1, 0}); up != (p.Y() == 1) {
			t.Errorf("the normal at %v is %v", p, slopes.Normals[i])
		}
		if red := slopes.Colours[i] == (mgl32.Vec4{1, 0, 0, 1}); red != (p.Len() == 0) {
			t.Errorf("the colour at %v is %v", p, slopes.Colours[i])
		}
	}
	if floor.Normals[0] != (mgl32.Vec3{0, -1, 0}) {
		t.Errorf("the floor faces %v", floor.Normals[0])
	}
	tiled, glass := m.Materials[slopes.Material], m.Materials[floor.Material]
	// (0.25, 0.25) is scaled and moved to (1, 0.5), counted from the bottom.
	if uv := tiled.ColourMap.Transform.Mul3x1(slopes.UVs[0][0].Vec3(1)); !readtest.Near(uv, mgl32.Vec3{1, 0.5, 1}) || tiled.ColourMap.WrapU != model.Clamp {
		t.Errorf("got %v by %+v", uv, tiled.ColourMap)
	}
	if tiled.Colour[0] != 1 || !strings.HasPrefix(string(m.Images[0].Data), "\x89PNG") || glass.Alpha != model.Blend || glass.Colour[3] != 0.75 {
		t.Errorf("got %+v and %+v", tiled, glass)
	}
}

func TestItReadsTheSameHoweverSaved(t *testing.T) {
	readtest.SameHoweverSaved(t, roof, func(data []byte) *model.Model { return read(t, string(data)) })
	readtest.SameHoweverSaved(t, paints, func(data []byte) *model.Model {
		m, _, _ := obj.Read("a.obj", []byte(roof), readtest.Folder{"a.mtl": string(data), "maps/old tiles.tga": tiles}.Open)
		return m
	})
}

func TestTheTrianglesOfAConcavePolygonCoverItExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		corners, source, face, want := 4+random.IntN(40), "", "f", 0.0
		radii, step, way := make([]float64, corners), 2*math.Pi/float64(corners), float64(1-2*random.IntN(2))
		for i := range radii {
			radii[i] = 0.1 + random.Float64()
			sin, cos := math.Sincos(way * step * float64(i))
			source, face = source+fmt.Sprintln("v", radii[i]*cos, 3, radii[i]*sin), face+fmt.Sprint(" ", i+1)
		}
		for i, radius := range radii {
			want += radius * radii[(i+1)%corners] * math.Sin(step) / 2
		}
		if area, _ := readtest.Measure(read(t, source+face)); math.Abs(float64(area)-want) > 1e-4 {
			t.Fatalf("got an area of %v, want %v:\n%s", area, want, source)
		}
	}
	const framed = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5"
	if area, _ := readtest.Measure(read(t, framed)); area != 8 {
		t.Errorf("a square with a hole has an area of %v", area)
	}
}

func TestATextureThatCannotBeHadIsAPlaceholderAndNoAddressIsAskedFor(t *testing.T) {
	for named, want := range map[string]string{"gone.png": "is missing", `C:\art\gone.png`: `"gone.png" is missing`, "http://example.invalid/a.png": "is an address"} {
		m, warnings, err := obj.Read("a.obj", []byte(roof), func(path string) ([]byte, error) {
			if strings.Contains(path, "/") {
				t.Errorf("asked for %s", path)
			}
			return readtest.Folder{"my paints.mtl": "newmtl glass\nnewmtl Material #25\nmap_Kd " + named}.Open(path)
		})
		if err != nil || !strings.Contains(warnings.Error(), "my paints.mtl:3: warning") || !strings.Contains(warnings.Error(), want) ||
			string(m.Images[m.Materials[0].ColourMap.Image].Data) != string(beside.Placeholder().Data) {
			t.Errorf("%s: got %v, %v", named, warnings, err)
		}
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"v 0 0 0\nf 1 2 3": "a.obj:2: error: the face names vertex 2 of only 1", "v 0 0 0\nf 1 -2 1": "a.obj:2: error: the face names vertex -2",
		"\nv 0 x 0": `a.obj:2: error: found "x"`, "v 0 0": "a.obj:1: error: v has 2 numbers", "f 0 1 2": "counted from 1", "v 0 0 0": "no faces",
		"\x64\x86\x03\x00\x00\x00\x01": "not text",
	} {
		if _, _, err := obj.Read("a.obj", []byte(source), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(roof, paints, tiles)
	f.Fuzz(func(t *testing.T, source, paints, tiles string) {
		m, _, err := obj.Read("a.obj", []byte(source), readtest.Folder{"a.mtl": paints, "maps/old tiles.tga": tiles}.Open)
		readtest.Sound(t, m, err)
	})
}
